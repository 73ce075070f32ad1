"""The words of hints, each in the order of `LANGUAGES`. A `Speaker` fills them in.

A phrase without a capital goes into the sentences beside it, as their `cost`, `goal` or `until`.
"""

from pytoep.words._catalogue import in_language

_PHRASES = {
    # Toepen
    "untried": (
        "The search has no reliable figures for this move.",
        "Voor deze zet zijn er geen betrouwbare cijfers.",
        "La recherche n'a pas de chiffres fiables pour ce coup.",
    ),
    "round": (
        "You win the round {chance:%} of the time.",
        "Je wint de ronde in {chance:%} van de gevallen.",
        "Vous gagnez la manche dans {chance:%} des cas.",
    ),
    "all fold": (
        "That includes the {chance:%} in which all the others fold.",
        "Daarbij hoort de {chance:%} waarin alle anderen passen.",
        "Cela comprend les {chance:%} où tous les autres se couchent.",
    ),
    "costs": (
        "costs you {points:point|points} on average",
        "kost je gemiddeld {points:punt|punten}",
        "vous coûte {points:point|points} en moyenne",
    ),
    "earns": (
        "takes {points:point|points} off your score on average",
        "haalt gemiddeld {points:punt|punten} van je score af",
        "vous retire {points:point|points} en moyenne",
    ),
    "rest": ("The rest of it {cost}.", "De rest van de ronde {cost}.", "Le reste de la manche {cost}."),
    "others": (
        "The others get {points:point|points} in all, on average.",
        "De anderen krijgen samen gemiddeld {points:punt|punten}.",
        "Les autres prennent en tout {points:point|points} en moyenne.",
    ),
    "call or fold": (
        "Calling wins the round {chance:%} of the time, and {cost}. Folding costs {fold:point|points}.",
        "Meegaan wint de ronde in {chance:%} van de gevallen, en {cost}. Passen kost {fold:punt|punten}.",
        "Suivre gagne la manche dans {chance:%} des cas, et {cost}. Se coucher coûte {fold:point|points}.",
    ),
    "pot": (
        "You take the last trick {chance:%} of the time. The round changes your balance by {money:+.1f} on average.",
        "Je haalt de laatste slag in {chance:%} van de gevallen. "
        "Je saldo verandert deze ronde gemiddeld met {money:+.1f}.",
        "Vous faites le dernier pli dans {chance:%} des cas. La manche change votre solde de {money:+.1f} en moyenne.",
    ),
    # Tock: what a move does
    "wins": ("It wins the game.", "Hiermee win je het spel.", "Ce coup gagne la partie."),
    "captures": (
        "It captures {seat:of} pawn on {place}.",
        "Dit slaat de pion {seat:of} op {place}.",
        "Ce coup prend le pion {seat:of} en {place}.",
    ),
    "captures.own": (
        "It captures your own pawn on {place}.",
        "Dit slaat je eigen pion op {place}.",
        "Ce coup prend votre propre pion en {place}.",
    ),
    "home": (
        "It brings {count:pawn|pawns} home.",
        "Dit brengt {count:pion|pionnen} thuis.",
        "Ce coup rentre {count:pion|pions}.",
    ),
    "out": ("It brings a pawn out.", "Dit zet een pion op.", "Ce coup sort un pion."),
    "burns": (
        "It makes {seat} burn a card.",
        "Hierdoor moet {seat} een kaart weggooien.",
        "Ce coup fait jeter une carte {seat:to}.",
    ),
    "again": (
        "You draw a card and play again.",
        "Je pakt een kaart en mag nog een keer.",
        "Vous piochez une carte et rejouez.",
    ),
    "unguards": (
        "It gives up the guard on {place}.",
        "Daarna wordt {place} niet meer bewaakt.",
        "Ce coup abandonne le pieu en {place}.",
    ),
    "lane": (
        "It takes a pawn to {place} in the lane.",
        "Dit brengt een pion naar thuisvak {place}.",
        "Ce coup amène un pion en {place}, dans la zone d'arrivée.",
    ),
    "distance": (
        "{seat:of} pawn is then {steps:step|steps} from home, on {place}, instead of {before}.",
        "De pion {seat:of} staat dan op {place}, {steps:stap|stappen} van huis in plaats van {before}.",
        "Le pion {seat:of}, en {place}, est alors à {steps:pas|pas} de l'arrivée au lieu de {before}.",
    ),
    "distance.own": (
        "Your pawn is then {steps:step|steps} from home, on {place}, instead of {before}.",
        "Je pion staat dan op {place}, {steps:stap|stappen} van huis in plaats van {before}.",
        "Votre pion, en {place}, est alors à {steps:pas|pas} de l'arrivée au lieu de {before}.",
    ),
    # Tock: what it risks
    "next turn": ("by your next turn", "bij je volgende beurt", "à votre prochain tour"),
    "next deal": ("by the next deal", "als er weer gedeeld wordt", "à la prochaine donne"),
    "exposed": (
        "It leaves the pawn on {place} exposed: {chance:%} of the time it is back in its base {until}.",
        "De pion op {place} loopt gevaar: in {chance:%} van de gevallen is hij weer terug bij af {until}.",
        "Le pion en {place} reste exposé : dans {chance:%} des cas, il est de retour au départ {until}.",
    ),
    "safe": (
        "No pawn of the colour that you play is likely to be captured {until}.",
        "Van de kleur waarmee je speelt is waarschijnlijk geen pion geslagen {until}.",
        "Aucun pion de la couleur que vous jouez ne risque vraiment d'avoir été pris {until}.",
    ),
    # Tock: what it passes up, keeps or gives away
    "to win": ("to win the game", "om te winnen", "gagner la partie"),
    "to home": ("to bring a pawn home", "om een pion thuis te brengen", "rentrer un pion"),
    "to capture": ("to capture an opponent's pawn", "om een tegenstander te slaan", "prendre un pion adverse"),
    "to out": ("to bring a pawn out", "om een pion op te zetten", "sortir un pion"),
    "to move": ("to move a pawn", "om een pion te verzetten", "déplacer un pion"),
    "misses": (
        "It passes up the chance {goal}.",
        "Dit laat de kans liggen {goal}.",
        "Ce coup laisse passer l'occasion de {goal}.",
    ),
    "kept": (
        "As the board then stands, you keep {card} {goal}.",
        "Zoals het bord dan staat, houd je {card} over {goal}.",
        "Dans la position obtenue, vous gardez {card} pour {goal}.",
    ),
    "kept.not": (
        "As the board then stands, you keep no card {goal}.",
        "Zoals het bord dan staat, houd je geen kaart over {goal}.",
        "Dans la position obtenue, vous ne gardez aucune carte pour {goal}.",
    ),
    "given": (
        "As the board stands, your partner can use it {goal}.",
        "Zoals het bord staat, kan je partner deze kaart gebruiken {goal}.",
        "Dans cette position, votre partenaire peut s'en servir pour {goal}.",
    ),
    "given.not": (
        "As the board stands, your partner cannot use it {goal}.",
        "Zoals het bord staat, kan je partner deze kaart niet gebruiken {goal}.",
        "Dans cette position, votre partenaire ne peut pas s'en servir pour {goal}.",
    ),
    "keeps": ("You keep {cards}.", "Je houdt {cards} over.", "Vous gardez {cards}."),
    "empty": ("You keep none of your cards.", "Je houdt geen van je kaarten over.", "Vous ne gardez aucune carte."),
}


def hint_words(lang: str) -> dict[str, str]:
    return in_language(_PHRASES, lang)
