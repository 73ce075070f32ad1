"""Toepen's rules for players, in the order of the account and of `LANGUAGES`. `_accounts` explains the keys."""

SENTENCES = {
    "goal": (
        "Only the last trick counts. Follow suit if you can; there are no trumps.",
        "Alleen de laatste slag telt. Beken kleur als je kunt; er is geen troef.",
        "Seul le dernier pli compte. Fournissez si vous le pouvez ; il n'y a pas d'atout.",
    ),
    "players": (
        "{players} players get {hand_size:card|cards} each from a pack of {pack}. From high to low: {order}.",
        "{players} spelers krijgen elk {hand_size:kaart|kaarten} uit een spel van {pack}. Van hoog naar laag: {order}.",
        "{players} joueurs reçoivent {hand_size:carte|cartes} d'un jeu de {pack}. Ordre décroissant : {order}.",
    ),
    "limit": (
        "Losing a round costs {base_stake:point|points}. At {limit} you are out.",
        "Wie een ronde verliest, krijgt {base_stake:strafpunt|strafpunten}. Bij {limit} ben je af.",
        "Perdre une donne coûte {base_stake:point|points}. À {limit}, vous êtes hors jeu.",
    ),
    "knocking=any": (
        "You may knock at any time, to raise the stake. The others call, or fold and pay the old stake.",
        "Je mag op elk moment toepen om de inzet te verhogen. De anderen gaan mee, of passen voor de oude inzet.",
        "Vous pouvez toquer à tout moment pour monter l'enjeu. Les autres suivent, ou se couchent pour l'ancien enjeu.",
    ),
    "knocking=turn": (
        "You may knock only on your turn, to raise the stake. The others call, or fold and pay the old stake.",
        "Je mag alleen in je beurt toepen om de inzet te verhogen. De anderen gaan mee, of passen voor de oude inzet.",
        "Vous ne toquez qu'à votre tour, pour monter l'enjeu. Les autres suivent, ou se couchent pour l'ancien enjeu.",
    ),
    "knocking=off": ("Nobody may knock.", "Er wordt niet getoept.", "Personne ne peut toquer."),
    "blind_knock": (
        "You may knock blind, before you see your cards, for a stake of {blind_stake}.",
        "Je mag blind toepen, voordat je je kaarten ziet, voor een inzet van {blind_stake}.",
        "Vous pouvez toquer à l'aveugle, avant de voir vos cartes, pour un enjeu de {blind_stake}.",
    ),
    "folded_cards_win": (
        "A card can still take the trick after its owner has folded.",
        "Een kaart kan de slag nog halen als de eigenaar al gepast heeft.",
        "Une carte peut encore faire le pli quand son joueur s'est couché.",
    ),
    "four_of_a_kind": (
        "Four of a kind wins the round at once, and costs the others 3 points.",
        "Vier gelijke kaarten winnen de ronde meteen, en kosten de anderen 3 strafpunten.",
        "Un carré gagne la donne aussitôt, et coûte 3 points aux autres.",
    ),
    "toep_chance": (
        "With three of a kind you may draw one card for the fourth.",
        "Met drie gelijke kaarten heb je kans op toep: je mag één kaart trekken.",
        "Avec un brelan, vous pouvez piocher une carte pour tenter le carré.",
    ),
    "dirty_laundry": (
        "Four pictures are dirty laundry: claim it for a new hand. If it is checked, whoever was wrong takes a point.",
        "Vier plaatjes zijn vuile was: meld het voor nieuwe kaarten. Bij controle krijgt wie ongelijk had een punt.",
        "Quatre figures ou as sont du linge sale, qui s'échange. En cas de contrôle, qui a tort prend un point.",
    ),
    "laundry_seven": (
        "Three pictures and a seven are laundry too.",
        "Drie plaatjes met een zeven zijn ook vuile was.",
        "Trois figures ou as avec un sept sont aussi du linge sale.",
    ),
    "poverty": (
        "Poverty: when a player is one round from going out, the others play for double or fold.",
        "Armoede: is iemand na één verloren ronde af, dan spelen de anderen voor het dubbele of passen ze.",
        "Misère : quand un joueur est à une donne de sortir, les autres jouent le double ou se couchent.",
    ),
    "poor_leads": ("The poor player leads.", "Wie op armoede staat, komt uit.", "Le joueur dans la misère entame."),
    "jack_win=bonus": (
        "Winning with a jack takes a point off your score.",
        "Wie met een boer wint, mag een punt aftrekken.",
        "Gagner avec un valet efface un point.",
    ),
    "jack_win=credit": (
        "Winning with a jack takes a point off your score, even below zero.",
        "Wie met een boer wint, mag een punt aftrekken, ook onder nul.",
        "Gagner avec un valet efface un point, même en dessous de zéro.",
    ),
    "jack_win=double": (
        "Losing to a jack costs double.",
        "Verliezen van een boer kost dubbel.",
        "Perdre contre un valet coûte double.",
    ),
    "final": (
        "When four players or fewer are left, all one round from going out, they play a final with eight cards.",
        "Zijn er nog hoogstens vier spelers, allemaal bijna af, dan spelen ze een finale met acht kaarten.",
        "S'il reste au plus quatre joueurs, tous à une donne de sortir, ils jouent une finale à huit cartes.",
    ),
    "ante": (
        "Each player puts {ante} in the pot, and {top_up} more until it holds at least {floor}.",
        "Iedereen legt {ante} in de pot, en spekt hem met {top_up} tot er minstens {floor} in zit.",
        "Chacun met {ante} au pot, puis remet {top_up} jusqu'à ce qu'il contienne au moins {floor}.",
    ),
    "pot": (
        "Pass, or bet up to the pot. The last trick wins your bet from the pot, and otherwise you pay it in.",
        "Pas, of zet hoogstens de pot in. Met de laatste slag win je je inzet uit de pot, en anders betaal je hem.",
        "Passez, ou misez jusqu'au pot. Le dernier pli vous rapporte votre mise ; sinon, vous la versez au pot.",
    ),
    "max_bet": ("A bet is at most {max_bet}.", "Een inzet is hoogstens {max_bet}.", "La mise est d'au plus {max_bet}."),
    "pass_penalty": (
        "If all pass, taking the last trick costs {pass_penalty}.",
        "Als iedereen past, kost de laatste slag {pass_penalty}.",
        "Si tous passent, le dernier pli coûte {pass_penalty}.",
    ),
    "dealer=winner": ("A round's winner deals the next.", "Wie de ronde wint, deelt.", "Qui gagne la donne distribue."),
    "dealer=rotate": ("The deal goes round.", "Er wordt om de beurt gedeeld.", "Chacun distribue à son tour."),
    "ends=last_standing": (
        "The last player left wins.",
        "Wie als laatste overblijft, wint.",
        "Le dernier en jeu gagne.",
    ),
    "ends=first_out": (
        "The game ends as soon as somebody is out, and the fewest points win.",
        "Het spel is uit zodra er iemand af is, en de minste strafpunten winnen.",
        "La partie finit dès qu'un joueur est hors jeu, et le plus petit score gagne.",
    ),
    "max_rounds": (
        "After {max_rounds:round|rounds} at the latest, the fewest points win.",
        "Na hoogstens {max_rounds:ronde|rondes} winnen de minste strafpunten.",
        "Après {max_rounds:donne|donnes} au plus, le plus petit score gagne.",
    ),
    "rounds": (
        "After {rounds:round|rounds} the pot is shared, and the most money wins.",
        "Na {rounds:ronde|rondes} wordt de pot verdeeld, en wint wie het meeste geld heeft.",
        "Après {rounds:donne|donnes}, on partage le pot, et le plus riche gagne.",
    ),
}
