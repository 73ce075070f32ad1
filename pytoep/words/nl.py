"""Dutch, with the words of the Toepen table."""

AND, OR = "en", "of"
SEAT = "speler {}"
SINGULAR = (1, -1)
DECIMAL, PERCENT = ",", "%"

CARD = "{suit}{rank}"
SUITS = {"c": "klaveren", "d": "ruiten", "h": "harten", "s": "schoppen"}
RANKS = {"2": "twee", "3": "drie", "4": "vier", "5": "vijf", "6": "zes", "7": "zeven", "8": "acht", "9": "negen"}
RANKS |= {"10": "tien", "J": "boer", "Q": "vrouw", "K": "heer", "A": "aas", "X": "joker"}

SHORT_RANKS = {"J": "B,zot", "Q": "V,dame,koningin", "K": "H,koning", "10": "10,T"}
SHORT_SUITS = {"c": "k,klaver,klavers,kl", "d": "r,ruit,ru,koeken", "h": "h,hart", "s": "s,schop,sch,schuppen"}
SUIT_FIRST = True
OF = "van"
LEAD_INS = "ik,ga,wil,heb,speel,de,het,een"
ONE = "één"
YES, NO = "ja,j,aan,waar,wel", "nee,neen,uit,onwaar,niet,geen"
TOEPEN_MOVES = {
    "knock": "toep,toepen,klop,kloppen,overtoep,overtoepen,overklop,overkloppen,afkloppen,toep over,klop over",
    "call": "mee,meegaan,ga mee,ik ga mee,meedoen,doe mee,meespelen,blijf,blijven",
    "fold": "pas,passen,ik pas,weg,gepast,niet mee,eruit",
    "show": "tonen,toon,laten zien,laat zien,vier gelijke,vier dezelfde",
    "keep": "houden,houd,hou,hou ze,houd ze",
    "draw": "kans op toep,kans,trek,trekken",
    "laundry": "vuile was,was",
    "trust": "geloven,geloof,vertrouwen,vertrouw,geloof het,geloof je,vertrouw het,vertrouw je",
    "check": "checken,kijken,kijk,controleren,controleer,omdraaien,geloof het niet,geloof je niet",
    "pass": "geen inzet,niet inzetten,zet niets in",
    "bet": "inzet,inzetten,zet,zet in,voor",
    "look": "bekijken,bekijk,kaarten bekijken,eerst kijken,inzien,niet blind,toep niet blind",
}
TOEPEN_PHASES = {
    "show": {"show": "toep"},
    "check": {"check": "zien,laten zien,laat zien"},
    "answer": {"call": "kijken,kijk,zien,spelen,speel"},
    "bet": {"bet": "pot,hele pot,voor de pot,voor de hele pot"},
    "blind": {
        "knock": "blind,blind toepen,blinde toep,toep blind,blind kloppen,klop blind",
        "look": "kijken,kijk,pas,passen",
    },
}
TOCK_MOVES = {
    "out": "op,opzetten,uit,eruit,zet op,erop,opkomen,start,starten,pion opzetten",
    "give": "geef,geven,doorgeven",
    "discard": "weg,weggooien,afleggen,gooi weg,wegleggen",
    "fold": "pas,passen,kan niet",
    "burn": "laten weggooien,laat weggooien,verbranden,verbrand,branden,brand",
}
TOCK_LINKS = {
    "from": "van",
    "to": "naar",
    "and": "en,dan",
    "with": "met",
    "swap": "ruil,ruilen,omruilen,wissel,wisselen",
    "as": "als",
}

NOTATION = {
    "card": "{text} is geen kaart: schrijf een waarde en een kleur, zoals 7h, 10s of Vr",
    "ambiguous": "{text} kan {cards} zijn: schrijf {spellings}",
    "long": "{text} is geen kaart of zet: het heeft meer dan {most} tekens",
    "several": "{text} kan {moves} zijn: zeg welke je bedoelt",
    "none": "{text} past bij geen zet die je nu kunt doen",
    "hidden": "{text} noemt geen kaart: schrijf de zet van een ander met de kaart erbij, zoals 9h:12-21",
    "toepen": "{text} is geen zet bij toepen: schrijf een kaart van 7 tot aas, zoals 10h of Vr, of kies uit {moves}",
    "tock": "{text} is geen zet bij tock: schrijf bijvoorbeeld H:op, 9:12-21, 7:12-15,69-h2, B:12=40 of 9:geef",
}


def the(card: str) -> str:
    return f"de {card}"


def of(name: str) -> str:
    return f"van {name}"


def to(name: str) -> str:
    return f"aan {name}"


EVENTS = {
    "deal_started": "Ronde {number}: {dealer} deelt.",
    "cards_dealt": "{seat} krijgt {cards}.",
    "cards_dealt.hidden": "{seat} krijgt {count:kaart|kaarten}.",
    "cards_drawn": "{seat} trekt {cards}.",
    "cards_drawn.hidden": "{seat} trekt {count:kaart|kaarten}.",
    "card_played": "{seat} speelt {card}.",
    "card_played.wild": "{seat} speelt {card} als {acts_as}.",
    "game_won": "{winners} wint het spel.",
    "game_won.several": "{winners} winnen het spel.",
    # Toepen
    "knocked": "{seat} toept: de inzet is nu {stake}.",
    "poverty_called": "{poor} staat op armoede: de inzet is {stake}.",
    "poverty_called.several": "{poor} staan op armoede: de inzet is {stake}.",
    "said.knock": "{seat} toept blind.",
    "said.look": "{seat} toept niet blind.",
    "said.call": "{seat} gaat mee.",
    "said.fold": "{seat} past.",
    "said.show": "{seat} heeft een toep: vier gelijke kaarten.",
    "said.keep": "{seat} houdt de kaarten.",
    "said.draw": "{seat} heeft kans op toep.",
    "said.laundry": "{seat} meldt vuile was.",
    "said.trust": "{seat} gelooft het.",
    "said.check": "{seat} controleert de vuile was.",
    "said.pass": "{seat} past en zet niets in.",
    "bet_placed": "{seat} zet {amount} in.",
    "cards_shown": "{seat} laat {cards} zien.",
    "cards_put_away": "{seat} legt {cards} weg.",
    "cards_put_away.hidden": "{seat} legt {count:kaart|kaarten} gedekt weg.",
    "trick_taken": "{seat} haalt de slag met {card}.",
    "score_changed.setup": "{seat} begint op {score}.",
    "score_changed.lost_round": "{seat} krijgt {amount:strafpunt|strafpunten} en staat op {score}.",
    "score_changed.folded": "{seat} krijgt {amount:strafpunt|strafpunten} voor het passen en staat op {score}.",
    "score_changed.four_of_a_kind": "{seat} krijgt {amount:strafpunt|strafpunten} door de toep en staat op {score}.",
    "score_changed.wrong_check": "De was is vuil: {seat} krijgt {amount:strafpunt|strafpunten} en staat op {score}.",
    "score_changed.false_laundry": "Het was bluf: {seat} krijgt {amount:strafpunt|strafpunten} en staat op {score}.",
    "score_changed.jack_bonus": "{seat} wint met een boer, mag {amount:punt|punten} aftrekken en staat op {score}.",
    "score_changed.lost_to_jack": "{seat} verliest van een boer, krijgt {amount:punt|punten} en staat op {score}.",
    "score_changed.ante": "{seat} legt {amount} in de pot (saldo {score}).",
    "score_changed.top_up": "{seat} spekt de pot met {amount} (saldo {score}).",
    "score_changed.bet_won": "{seat} wint {amount} uit de pot (saldo {score}).",
    "score_changed.bet_lost": "{seat} verliest {amount} aan de pot (saldo {score}).",
    "score_changed.pass_penalty": "{seat} haalt de laatste slag van de pasronde en betaalt {amount} (saldo {score}).",
    "score_changed.pot_shared": "{seat} krijgt {amount} bij het verdelen van de pot (saldo {score}).",
    "seat_out": "{seat} is af.",
    "round_won": "{seat} wint de ronde.",
    # Tock
    "shuffled": "Alle kaarten worden geschud.",
    "card_given": "{seat} geeft {card} {partner:to}.",
    "card_given.hidden": "{seat} geeft een kaart {partner:to}.",
    "card_received": "{seat} krijgt {card} {partner:of}.",
    "card_received.hidden": "{seat} krijgt een kaart {partner:of}.",
    "cards_discarded": "{seat} kan niet en gooit {cards} weg.",
    "burn_demanded": "{seat} laat {other_seat} een kaart weggooien.",
    "card_burned": "{seat} slaat een beurt over en gooit {card} weg.",
    "pawn_moved.out": "Een pion {seat:of} komt op het bord en bewaakt {target}.",
    "pawn_moved.forward": "De pion {seat:of} loopt van {origin} naar {target}.",
    "pawn_moved.back": "De pion {seat:of} gaat achteruit van {origin} naar {target}.",
    "pawn_moved.home": "De pion {seat:of} komt thuis, van {origin} naar {target}.",
    "pawn_captured": "{player} slaat de pion {seat:of} op {place}.",
    "pawn_captured.own": "{player} slaat een eigen pion op {place}.",
    "pawns_swapped": "De pion {seat:of} op {other_place} ruilt met die {other_seat:of} op {place}.",
    "pawns_swapped.own": "De pionnen {seat:of} op {other_place} en {place} ruilen van plaats.",
    "pawn_moved.out.for": "{player} zet een pion {seat:of} op, die {target} bewaakt.",
    "pawn_moved.forward.for": "{player} verzet de pion {seat:of} van {origin} naar {target}.",
    "pawn_moved.back.for": "{player} zet de pion {seat:of} achteruit van {origin} naar {target}.",
    "pawn_moved.home.for": "{player} brengt de pion {seat:of} thuis, van {origin} naar {target}.",
    "pawns_swapped.for": "{player} ruilt de pion {seat:of} op {other_place} met die {other_seat:of} op {place}.",
    "pawns_swapped.own.for": "{player} verwisselt de pionnen {seat:of} op {other_place} en {place}.",
}

REASONS = {
    "unreadable_move": "dat is niet te lezen als een zet",
    "other_game": "dat is een zet uit een ander spel",
    "stale_move": "het spel is al verder: het staat op zet {detail}",
    "not_your_seat": "je kunt alleen voor jezelf spelen",
    "game_over": "het spel is afgelopen",
    "no_such_seat": "er is geen speler {detail}",
    "not_your_turn": "{seat} is aan de beurt",
    "malformed_move": "dat is geen volledige zet",
    "card_not_held": "die kaart heb je niet",
    "ambiguous_card": "je kunt meer kaarten spelen ({cards}): noem ook de kleur",
    "must_follow_suit": "je moet {suit} bekennen",
    "must_play_card": "er valt niets te antwoorden: je moet een kaart spelen",
    "must_answer": "je moet eerst meegaan of passen",
    "must_show": "je moet je toep laten zien",
    "must_declare": "je moet eerst zeggen of je je kaarten houdt",
    "must_trust_or_check": "je moet de vuile was eerst geloven of checken",
    "must_bet_or_pass": "je moet eerst inzetten of zeggen dat je geen inzet doet",
    "must_call": "als je past ben je af, dus je kunt alleen meegaan",
    "not_in_rules": "die zet bestaat niet in de regels van deze tafel",
    "not_live": "je doet deze ronde niet meer mee",
    "cannot_knock_now": "toepen kan niet zolang iemand nog moet antwoorden of melden",
    "knocked_last": "je mag je eigen toep niet overtoepen",
    "playing_for_life": "je speelt voor je dood en mag niet toepen",
    "needs_three_of_a_kind": "voor kans op toep heb je drie gelijke kaarten nodig",
    "stock_too_small": "daarvoor liggen er te weinig kaarten op de stapel",
    "bet_out_of_range": "je kunt 1 tot en met {detail} inzetten",
    "must_look_or_knock": "je moet eerst blind toepen of je kaarten bekijken",
    "must_give": "je moet je maat eerst een kaart geven",
    "not_giving": "er worden nu geen kaarten geruild",
    "must_move": "je kunt een zet doen, dus dat moet",
    "must_discard": "je moet één kaart weggooien, niet je hele hand",
    "must_fold": "je moet passen en al je kaarten weggooien",
    "joker_needs_rank": "zeg voor welke kaart de joker telt, zoals in X/H:op",
    "not_wild": "die kaart kan hier niet voor een andere tellen",
    "cannot_come_out": "met die kaart kun je geen pion opzetten",
    "cannot_swap": "alleen met een boer kun je pionnen ruilen",
    "cannot_split": "alleen een zeven kun je splitsen",
    "base_empty": "er is geen pion meer om op te zetten",
    "no_such_place": "dit bord heeft geen vak {detail}",
    "no_pawn": "er staat geen pion op {detail}",
    "not_your_pawn": "de pion op {detail} mag jij niet verzetten",
    "wrong_distance": "met die kaart komt de pion op {detail} daar niet",
    "guard_blocks": "de wachter op {detail} verspert de weg",
    "guard_protected": "de wachter op {detail} mag zo niet verzet worden",
    "lane_blocked": "de pion op {detail} verspert de thuisvakken",
    "lane_forward_only": "een pion die thuis is, kan alleen verder naar binnen",
    "must_go_home": "de zet past precies, dus de pion moet naar binnen, naar {detail}",
    "cannot_pass_gate": "een pion mag zijn eigen ingang niet voorbij",
    "pawn_moved_twice": "de pion op {detail} heeft zijn deel van de zeven al gelopen",
    "too_many_legs": "met een zeven kun je hoogstens {detail} van je pionnen verzetten",
    "not_seven_steps": "de stappen moeten samen 7 zijn, niet {detail}",
    "own_pawn_blocks": "de pion op {detail} heeft dezelfde kleur en staat in de weg",
    "must_burn": "je slaat deze beurt over en moet één kaart weggooien",
    "cannot_burn": "met die kaart laat je niemand een kaart weggooien",
    "nothing_to_burn": "de volgende speler heeft geen kaart om weg te gooien",
    "swap_in_lane": "een pion die thuis is, kan niet geruild worden",
    "swap_own_pawns": "je kunt niet twee eigen pionnen ruilen",
    "no_pawn_on_track": "je hebt geen pion op de baan om te verzetten",
    "lane_too_short": "de pion op {detail} heeft te weinig thuisvakken voor zich",
    "steps_left_over": "er zouden stappen van de zeven overblijven",
    "takes_no_steps": "aan deze tafel loopt een pion niet met die kaart",
    "nothing_to_swap": "er is geen pion om mee te ruilen",
    "nothing_to_push": "er is geen pion van een andere kleur die je kunt verzetten",
    "no_rank_moves": "voor welke kaart de joker ook telt, je kunt er niets mee",
    "needs_cards": "noem eerst de kaarten die nog ontbreken",
    "no_cards_due": "er worden nu geen kaarten gedeeld of getoond",
    "wrong_card_count": "het aantal kaarten moet {detail} zijn",
    "needs_suit": "noem ook de kleur van {cards}",
    "not_in_pack": "{cards} zit niet in dit spel",
    "card_seen": "{cards} is al gezien",
    "suit_ruled_out": "die speler bekende eerder geen {suit}, en heeft die kleur dus niet",
    "rank_ruled_out": "die speler gooide eerder een kaart weg, terwijl {cards} toen speelbaar was",
    "cannot_show_now": (
        "vier gelijke kaarten tellen alleen als de regels dat zeggen, meteen na het delen of het trekken"
    ),
    "not_four_of_a_kind": "dat zijn geen vier gelijke kaarten",
    "no_deal_fits": "geen enkele verdeling van de kaarten past daarbij en bij wat eerder gebeurde",
}

NEEDS = {
    "dealt": "Wat heb je gekregen ({count:kaart|kaarten})?",
    "drawn": "Wat heb je getrokken ({count:kaart|kaarten})?",
    "gift": "Welke kaart heb je van je maat gekregen?",
    "shown": "Wat liet {seat} zien ({count:kaart|kaarten})?",
}
