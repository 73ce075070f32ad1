"""The words in pictures, each in the order of `LANGUAGES`. A phase's caption has the phase as its key."""

from pytoep.words._catalogue import in_language

_PHRASES = {
    "seat": ("Seat {}", "Speler {}", "Joueur {}"),
    "round": ("Round {}", "Ronde {}", "Donne {}"),
    "round to limit": ("Round {}, out at {}", "Ronde {}, af bij {}", "Donne {}, éliminé à {}"),
    "round of": ("Round {} of {}", "Ronde {} van {}", "Donne {} sur {}"),
    "round of, to limit": ("Round {} of {}, out at {}", "Ronde {} van {}, af bij {}", "Donne {} sur {}, éliminé à {}"),
    "team": ("team {}", "team {}", "équipe {}"),
    "partner": ("partner", "maat", "partenaire"),
    "dealer": ("dealer", "deler", "donneur"),
    "card": ("{} card", "{} kaart", "{} carte"),
    "cards": ("{} cards", "{} kaarten", "{} cartes"),
    "stake of": ("stake {}", "inzet {}", "enjeu {}"),
    "pot of": ("pot {}", "pot {}", "pot {}"),
    "laundry": ("claimed laundry", "meldde vuile was", "linge sale annoncé"),
    "burns": ("must burn", "moet weggooien", "doit jeter"),
    "stake": ("STAKE", "INZET", "ENJEU"),
    "pot": ("POT", "POT", "POT"),
    "face down": ("a card, face down", "een dichte kaart", "une carte face cachée"),
    "won round": ("won round {}", "won ronde {}", "a gagné la donne {}"),
    "led": ("led", "uitkomst", "entame"),
    "knocked": ("knocked", "toepte", "a toqué"),
    "has bet": ("bet {}", "inzet {}", "mise {}"),
    "showed": ("showed {}", "toonde {}", "a montré {}"),
    "folded": ("folded", "gepast", "couché"),
    "out": ("out", "af", "éliminé"),
    "play": ("{} to play", "{} is aan de beurt", "{} joue"),
    "give": ("{} to give a card", "{} geeft een kaart", "{} donne une carte"),
    "show": ("{} to show four of a kind", "{} heeft een toep", "{} montre son carré"),
    "declare": ("{} to declare", "{} mag melden", "{} annonce"),
    "check": ("{} to trust or check", "{} gelooft het of controleert", "{} croit ou vérifie"),
    "poverty": ("Poverty: {} to call or fold", "Armoede: {} gaat mee of past", "Misère : {} suit ou se couche"),
    "bet": ("{} to bet or pass", "{} zet in of past", "{} mise ou passe"),
    "answer": ("{} to call or fold", "{} gaat mee of past", "{} suit ou se couche"),
    "blind": ("{} to knock blind or look", "{} toept blind of kijkt", "{} toque à l'aveugle ou regarde"),
    "burn": ("{} to burn a card", "{} moet een kaart weggooien", "{} doit jeter une carte"),
    "over": ("Won by {}", "Gewonnen door {}", "Victoire : {}"),
}


def phrases(lang: str) -> dict[str, str]:
    return in_language(_PHRASES, lang)
