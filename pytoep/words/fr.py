"""French, with the words of the Tock table."""

AND, OR = "et", "ou"
SEAT = "le joueur {}"
SINGULAR = (0, 1, -1)
DECIMAL, PERCENT = ",", "\u00a0%"

CARD = "{rank} de {suit}"
SUITS = {"c": "trèfle", "d": "carreau", "h": "cœur", "s": "pique"}
RANKS = {"2": "deux", "3": "trois", "4": "quatre", "5": "cinq", "6": "six", "7": "sept", "8": "huit", "9": "neuf"}
RANKS |= {"10": "dix", "J": "valet", "Q": "dame", "K": "roi", "A": "as", "X": "joker"}

SHORT_RANKS = {"J": "V", "Q": "D,reine", "K": "R", "A": "As,1", "10": "10,T"}
SHORT_SUITS = {"c": "t,tr,trèfles", "d": "ca,k,c,carreaux", "h": "co,c,cœurs", "s": "p,pi,piques"}
SUIT_FIRST = False
OF = "de"
LEAD_INS = "je,j,ai,joue,le,la,l,un,une,du"
ONE = "un"
YES, NO = "oui,o,vrai,avec", "non,faux,sans"
TOEPEN_MOVES = {
    "knock": "toquer,toque,je toque,toc,frapper,frappe,toep,relancer,relance",
    "call": "suivre,suis,je suis,suivi,tenir,tiens,rester,reste",
    "fold": "se coucher,coucher,couché,me couche,je me couche,abandonner,abandonne",
    "show": "montrer,montre,carré",
    "keep": "garder,garde,je garde,servi,servie",
    "draw": "piocher,pioche,tirer,tire,brelan",
    "laundry": "linge sale,linge,vuile was",
    "trust": "croire,crois,je crois,y crois,te crois,vous crois",
    "check": "vérifier,vérifie,contrôler,contrôle,menteur",
    "pass": "passer,passe,je passe,parole",
    "bet": "miser,mise,je mise,parier,parie",
    "look": "regarder,regarde,regarde mes cartes",
}
TOEPEN_PHASES = {
    "show": {"show": "toep"},
    "check": {"check": "voir,vois,pour voir,montre,montrez"},
    "answer": {"call": "voir,vois,pour voir,jouer,joue", "fold": "passer,passe"},
    "bet": {"bet": "pot,tout le pot,mise le pot"},
    "blind": {"knock": "aveugle,à l'aveugle,toquer à l'aveugle,toque à l'aveugle", "look": "voir,vois,passer,passe"},
}
TOCK_MOVES = {
    "out": "sortir,sortie,sort,sors,départ,démarrer,sortir un pion,sors un pion",
    "give": "donner,donne",
    "discard": "jeter,jette,défausser,défausse,se défausser",
    "fold": "passer,passe,se coucher,me couche",
    "burn": "faire jeter,fais jeter,faire défausser,brûler,brûle",
}
TOCK_LINKS = {
    "from": "de",
    "to": "à,vers",
    "and": "et,puis",
    "with": "avec",
    "swap": "échange,échanger,permute,permuter",
    "as": "comme",
}

NOTATION = {
    "card": "{text} n'est pas une carte : écrivez une valeur et une couleur, comme 7co, 10p ou Dca",
    "ambiguous": "{text} peut être {cards} : écrivez {spellings}",
    "long": "{text} n'est pas une carte ni un coup : il y a plus de {most} caractères",
    "several": "{text} peut être {moves} : précisez",
    "none": "{text} ne correspond à aucun coup possible en ce moment",
    "hidden": "{text} ne nomme aucune carte : écrivez le coup d'un autre avec sa carte, comme 9co:12-21",
    "toepen": "{text} n'est pas un coup du toepen : écrivez une carte du 7 à l'as, comme 10co ou Vp, ou bien {moves}",
    "tock": "{text} n'est pas un coup du tock : écrivez par exemple R:sortir, 9:12-21, 7:12-15,69-h2 ou V:12=40",
}


def the(card: str) -> str:
    return f"l'{card}" if card.startswith("as") else f"la {card}" if card.startswith("dame") else f"le {card}"


def of(name: str) -> str:
    if name.startswith("le "):
        return f"du {name[3:]}"
    return f"d'{name}" if name.lower().startswith(tuple("aeiouàâéèêîôœ")) else f"de {name}"


def to(name: str) -> str:
    return f"au {name[3:]}" if name.startswith("le ") else f"à {name}"


EVENTS = {
    "deal_started": "Donne {number} : {dealer} distribue.",
    "cards_dealt": "{seat} reçoit {cards}.",
    "cards_dealt.hidden": "{seat} reçoit {count:carte|cartes}.",
    "cards_drawn": "{seat} pioche {cards}.",
    "cards_drawn.hidden": "{seat} pioche {count:carte|cartes}.",
    "card_played": "{seat} joue {card}.",
    "card_played.wild": "{seat} joue {card} comme {acts_as}.",
    "game_won": "{winners} gagne la partie.",
    "game_won.several": "{winners} gagnent la partie.",
    # Toepen
    "knocked": "{seat} toque : l'enjeu passe à {stake}.",
    "poverty_called": "{poor} est dans la misère (armoede) : l'enjeu est de {stake}.",
    "poverty_called.several": "{poor} sont dans la misère (armoede) : l'enjeu est de {stake}.",
    "said.knock": "{seat} toque à l'aveugle.",
    "said.look": "{seat} ne toque pas à l'aveugle.",
    "said.call": "{seat} suit.",
    "said.fold": "{seat} se couche.",
    "said.show": "{seat} a un carré.",
    "said.keep": "{seat} garde sa main.",
    "said.draw": "{seat} a un brelan et tente le carré.",
    "said.laundry": "{seat} annonce du linge sale (vuile was).",
    "said.trust": "{seat} y croit.",
    "said.check": "{seat} vérifie le linge.",
    "said.pass": "{seat} passe.",
    "bet_placed": "{seat} mise {amount}.",
    "cards_shown": "{seat} montre {cards}.",
    "cards_put_away": "{seat} écarte {cards}.",
    "cards_put_away.hidden": "{seat} écarte {count:carte|cartes}.",
    "trick_taken": "{seat} remporte le pli avec {card}.",
    "score_changed.setup": "{seat} commence à {score}.",
    "score_changed.lost_round": "{seat} prend {amount:point|points} et passe à {score}.",
    "score_changed.folded": "{seat} prend {amount:point|points} en se couchant et passe à {score}.",
    "score_changed.four_of_a_kind": "{seat} prend {amount:point|points} à cause du carré et passe à {score}.",
    "score_changed.wrong_check": "Le linge était bien sale : {seat} prend {amount:point|points} et passe à {score}.",
    "score_changed.false_laundry": "C'était du bluff : {seat} prend {amount:point|points} et passe à {score}.",
    "score_changed.jack_bonus": "{seat} gagne avec un valet, efface {amount:point|points} et revient à {score}.",
    "score_changed.lost_to_jack": "{seat} perd contre un valet, prend {amount:point|points} et passe à {score}.",
    "score_changed.ante": "{seat} met {amount} au pot (solde {score}).",
    "score_changed.top_up": "{seat} remet {amount} au pot (solde {score}).",
    "score_changed.bet_won": "{seat} gagne sa mise et prend {amount} dans le pot (solde {score}).",
    "score_changed.bet_lost": "{seat} perd sa mise et verse {amount} au pot (solde {score}).",
    "score_changed.pass_penalty": "Tous ont passé : le dernier pli coûte {amount} {seat:to} (solde {score}).",
    "score_changed.pot_shared": "{seat} reçoit {amount} au partage du pot (solde {score}).",
    "seat_out": "{seat} est hors jeu.",
    "round_won": "{seat} gagne la manche.",
    # Tock
    "shuffled": "Les cartes sont ramassées et mélangées.",
    "card_given": "{seat} donne {card} {partner:to}.",
    "card_given.hidden": "{seat} donne une carte {partner:to}.",
    "card_received": "{seat} reçoit {card} de la part {partner:of}.",
    "card_received.hidden": "{seat} reçoit une carte de la part {partner:of}.",
    "cards_discarded": "{seat} ne peut pas jouer et jette {cards}.",
    "burn_demanded": "{seat} oblige {other_seat} à jeter une carte.",
    "card_burned": "{seat} perd son tour et jette {card}.",
    "pawn_moved.out": "Un pion {seat:of} sort, en pieu sur la case {target}.",
    "pawn_moved.forward": "Le pion {seat:of} avance de {origin} à {target}.",
    "pawn_moved.back": "Le pion {seat:of} recule de {origin} à {target}.",
    "pawn_moved.home": "Le pion {seat:of} rentre, de {origin} à {target}.",
    "pawn_captured": "{player} prend le pion {seat:of} en {place}.",
    "pawn_captured.own": "{player} prend son propre pion en {place}.",
    "pawns_swapped": "Le pion {seat:of} en {other_place} échange sa place avec celui {other_seat:of} en {place}.",
    "pawns_swapped.own": "Les pions {seat:of} en {other_place} et {place} échangent leurs places.",
    "pawn_moved.out.for": "{player} sort un pion {seat:of}, en pieu sur la case {target}.",
    "pawn_moved.forward.for": "{player} avance le pion {seat:of} de {origin} à {target}.",
    "pawn_moved.back.for": "{player} recule le pion {seat:of} de {origin} à {target}.",
    "pawn_moved.home.for": "{player} rentre le pion {seat:of}, de {origin} à {target}.",
    "pawns_swapped.for": "{player} échange le pion {seat:of} en {other_place} avec celui {other_seat:of} en {place}.",
    "pawns_swapped.own.for": "{player} échange les pions {seat:of} en {other_place} et {place}.",
}

REASONS = {
    "unreadable_move": "ce texte ne désigne aucun coup",
    "other_game": "c'est un coup d'un autre jeu",
    "stale_move": "la partie a continué : elle en est au coup {detail}",
    "not_your_seat": "vous ne pouvez jouer que pour vous-même",
    "game_over": "la partie est terminée",
    "no_such_seat": "il n'y a pas de joueur {detail}",
    "not_your_turn": "c'est au tour {seat:of}",
    "malformed_move": "ce coup est incomplet",
    "card_not_held": "vous n'avez pas cette carte",
    "ambiguous_card": "vous pouvez jouer plusieurs cartes ({cards}) : précisez la couleur",
    "must_follow_suit": "vous devez fournir à {suit}",
    "must_play_card": "il n'y a rien à répondre : vous devez jouer une carte",
    "must_answer": "vous devez d'abord suivre ou vous coucher",
    "must_show": "vous devez montrer votre carré",
    "must_declare": "vous devez d'abord dire si vous gardez votre main",
    "must_trust_or_check": "vous devez d'abord croire au linge sale ou le vérifier",
    "must_bet_or_pass": "vous devez d'abord miser ou passer",
    "must_call": "vous coucher vous éliminerait : vous ne pouvez que suivre",
    "not_in_rules": "ce coup n'existe pas dans les règles de cette table",
    "not_live": "vous n'êtes plus dans cette manche",
    "cannot_knock_now": "on ne peut pas toquer tant qu'un joueur doit encore répondre ou annoncer",
    "knocked_last": "vous avez toqué en dernier : c'est à quelqu'un d'autre de le faire",
    "playing_for_life": "vous jouez votre survie et ne pouvez pas toquer",
    "needs_three_of_a_kind": "il faut un brelan pour piocher",
    "stock_too_small": "il ne reste pas assez de cartes dans la pioche",
    "bet_out_of_range": "la mise doit aller de 1 à {detail}",
    "must_look_or_knock": "vous devez d'abord toquer à l'aveugle ou regarder vos cartes",
    "must_give": "vous devez d'abord donner une carte à votre partenaire",
    "not_giving": "ce n'est pas le moment d'échanger des cartes",
    "must_move": "vous pouvez jouer, donc vous devez le faire",
    "must_discard": "vous devez jeter une carte, pas toute votre main",
    "must_fold": "vous devez passer et jeter toute votre main",
    "joker_needs_rank": "précisez la carte que le joker remplace, comme dans X/R:sortir",
    "not_wild": "cette carte ne peut pas en remplacer une autre ici",
    "cannot_come_out": "cette carte ne fait pas sortir de pion",
    "cannot_swap": "seul le valet échange deux pions",
    "cannot_split": "seul le sept se partage",
    "base_empty": "il ne reste aucun pion à sortir",
    "no_such_place": "ce plateau n'a pas de case {detail}",
    "no_pawn": "il n'y a pas de pion en {detail}",
    "not_your_pawn": "ce n'est pas à vous de déplacer le pion en {detail}",
    "wrong_distance": "cette carte ne mène pas le pion en {detail} à cette case",
    "guard_blocks": "le pieu en {detail} barre le passage",
    "guard_protected": "le pieu en {detail} ne peut pas être déplacé ainsi",
    "lane_blocked": "le pion en {detail} bloque la zone d'arrivée",
    "lane_forward_only": "un pion rentré ne peut qu'avancer dans la zone d'arrivée",
    "must_go_home": "le compte est bon : le pion doit rentrer en {detail}",
    "cannot_pass_gate": "un pion ne peut pas dépasser l'entrée de sa zone d'arrivée",
    "pawn_moved_twice": "le pion en {detail} a déjà eu sa part du sept",
    "too_many_legs": "un sept déplace au plus {detail} de vos pions",
    "not_seven_steps": "le total des pas doit faire 7, et non {detail}",
    "own_pawn_blocks": "le pion en {detail} est de la même couleur et barre le passage",
    "must_burn": "vous perdez votre tour : jetez une carte",
    "cannot_burn": "cette carte ne fait pas jeter de carte",
    "nothing_to_burn": "le joueur suivant n'a aucune carte à jeter",
    "swap_in_lane": "un pion rentré ne peut pas être échangé",
    "swap_own_pawns": "vous ne pouvez pas échanger deux de vos pions",
    "no_pawn_on_track": "vous n'avez aucun pion à déplacer sur la piste",
    "lane_too_short": "la zone d'arrivée est trop courte pour le pion en {detail}",
    "steps_left_over": "il resterait des pas du sept à faire",
    "takes_no_steps": "à cette table, cette carte ne fait ni avancer ni reculer un pion",
    "nothing_to_swap": "il n'y a aucun pion avec lequel échanger",
    "nothing_to_push": "aucun pion d'une autre couleur ne peut être poussé",
    "no_rank_moves": "aucune des cartes que le joker remplace ne peut être jouée",
    "needs_cards": "il faut d'abord nommer les cartes attendues",
    "no_cards_due": "aucune carte n'est distribuée ni montrée en ce moment",
    "wrong_card_count": "le nombre de cartes doit être {detail}",
    "needs_suit": "précisez aussi la couleur pour {cards}",
    "not_in_pack": "{cards} ne fait pas partie de ce jeu",
    "card_seen": "on a déjà vu {cards}",
    "suit_ruled_out": "ce joueur n'a pas fourni à {suit} plus tôt, et n'en a donc pas",
    "rank_ruled_out": "ce joueur s'est défaussé plus tôt, alors qu'il aurait pu jouer {cards}",
    "cannot_show_now": (
        "un carré ne compte que si les règles le prévoient, juste après la donne ou la pioche de ce joueur"
    ),
    "not_four_of_a_kind": "ces cartes ne forment pas un carré",
    "no_deal_fits": "aucune répartition des cartes cachées ne s'accorde avec cela et avec ce qui précède",
}

NEEDS = {
    "dealt": "Quelle est votre main de {count:carte|cartes} ?",
    "drawn": "Qu'avez-vous pioché ({count:carte|cartes}) ?",
    "gift": "Quelle carte vous a-t-on donnée ?",
    "shown": "Que montre {seat} ({count:carte|cartes}) ?",
}
