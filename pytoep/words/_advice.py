"""The words of hints and reviews, each in the order of `LANGUAGES`. A `Speaker` fills them in."""

from pytoep.words._catalogue import in_language

_PHRASES = {
    # Hints in both games
    "untried": (
        "The search measured nothing more about this move.",
        "Over deze zet is verder niets gemeten.",
        "La recherche n'a rien mesuré de plus sur ce coup.",
    ),
    # Toepen
    "last trick": (
        "You take the last trick {chance:%} of the time.",
        "Je haalt de laatste slag in {chance:%} van de gevallen.",
        "Vous faites le dernier pli dans {chance:%} des cas.",
    ),
    "all fold": (
        "The others all fold {chance:%} of the time.",
        "In {chance:%} van de gevallen passen alle anderen.",
        "Tous les autres se couchent dans {chance:%} des cas.",
    ),
    "cost": (
        "The round costs you {cost:point|points} on average.",
        "De ronde kost je gemiddeld {cost:punt|punten}.",
        "La donne vous coûte {cost:point|points} en moyenne.",
    ),
    "money": (
        "The round changes your balance by {money:+.1f} on average.",
        "Je saldo verandert deze ronde gemiddeld met {money:+.1f}.",
        "La donne change votre solde de {money:+.1f} en moyenne.",
    ),
    "call or fold": (
        "Calling takes the last trick {chance:%} of the time, and costs {call:point|points} on average. "
        "Folding costs {fold:point|points}.",
        "Wie meegaat, haalt de laatste slag in {chance:%} van de gevallen, en dat kost gemiddeld {call:punt|punten}. "
        "Passen kost {fold:punt|punten}.",
        "Suivre fait le dernier pli dans {chance:%} des cas, et coûte {call:point|points} en moyenne. "
        "Se coucher coûte {fold:point|points}.",
    ),
    # Tock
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
    "exposed": (
        "It leaves the pawn on {place} exposed: captured before your next turn {chance:%} of the time.",
        "De pion op {place} loopt gevaar: in {chance:%} van de gevallen is hij voor je volgende beurt geslagen.",
        "Le pion en {place} reste exposé : il est pris avant votre prochain tour dans {chance:%} des cas.",
    ),
    "safe": (
        "No pawn of yours is in much danger before your next turn.",
        "Tot je volgende beurt loopt geen van je pionnen veel gevaar.",
        "Aucun de vos pions ne risque grand-chose d'ici votre prochain tour.",
    ),
    "keeps": ("You keep {cards}.", "Je houdt {cards} over.", "Vous gardez {cards}."),
    "empty": ("It empties your hand.", "Daarna heb je geen kaarten meer.", "Ce coup vide votre main."),
    # Reviews
    "title": ("Review of a game of {game}", "Nabespreking van een potje {game}", "Analyse d'une partie de {game}"),
    "chances": ("Chance of winning", "Kans op winst", "Chances de gagner"),
    "balance": ("Expected balance", "Verwacht saldo", "Solde espéré"),
    "chart": (
        "Each line is as its players could judge at their turns. A ring marks one of the worst mistakes.",
        "Elke lijn is zoals de spelers het bij hun beurt konden inschatten. Een ring is een van de grootste fouten.",
        "Chaque courbe suit ce que ses joueurs pouvaient savoir à leur tour. Un cercle marque une des pires erreurs.",
    ),
    "move": ("move {number}", "zet {number}", "coup {number}"),
    "player": ("Player", "Speler", "Joueur"),
    "moves": ("Choices", "Keuzes", "Choix"),
    "mistakes": ("Mistakes", "Fouten", "Erreurs"),
    "accuracy": ("Accuracy", "Precisie", "Précision"),
    "skill": ("Skill", "Spel", "Jeu"),
    "luck": ("Luck", "Geluk", "Chance"),
    "unfinished": ("The game is not over.", "Het spel is nog niet uit.", "La partie n'est pas finie."),
    "about accuracy": (
        "Accuracy compares a player's choices with the best moves (100%) and with moves at random (0%).",
        "Precisie vergelijkt iemands keuzes met de beste zetten (100%) en met willekeurige zetten (0%).",
        "La précision compare les choix d'un joueur aux meilleurs coups (100\u00a0%) et au hasard (0\u00a0%).",
    ),
    "about chances": (
        "Gains and losses are in the chance of winning the game: a fall from 50% to 40% is a loss of 10%.",
        "Winst en verlies gaan over de kans om het spel te winnen: van 50% naar 40% is een verlies van 10%.",
        "Gains et pertes portent sur les chances de gagner la partie\u00a0: "
        "passer de 50\u00a0% à 40\u00a0%, c'est perdre 10\u00a0%.",
    ),
    "about balance": (
        "Gains and losses are in the balance that a player can expect at the end of the game.",
        "Winst en verlies gaan over het saldo dat een speler aan het eind van het spel kan verwachten.",
        "Gains et pertes portent sur le solde qu'un joueur peut espérer en fin de partie.",
    ),
    "about skill": (
        "Skill is what a side won or lost by everybody's choices, and luck is the rest of its result.",
        "Spel is wat een partij won of verloor door ieders keuzes, en geluk is de rest van de uitslag.",
        "Le jeu est ce qu'un camp a gagné ou perdu par les choix de tous, et la chance est le reste de son résultat.",
    ),
    "withheld": (
        "The moves since the cards were last dealt are left out, because those hands are still secret.",
        "De zetten sinds de laatste keer delen zijn weggelaten, want die kaarten zijn nog geheim.",
        "Les coups joués depuis la dernière distribution sont omis, car ces mains sont encore secrètes.",
    ),
    "worst": ("The worst mistakes", "De grootste fouten", "Les pires erreurs"),
    "flawless": (
        "No move was clearly worse than the best.",
        "Geen zet was duidelijk slechter dan de beste.",
        "Aucun coup n'était nettement moins bon que le meilleur.",
    ),
    "lost chances": (
        "{seat} lost {loss} in winning chances at move {number}.",
        "{seat} verloor {loss} winstkans bij zet {number}.",
        "{seat} a perdu {loss} de chances de gagner au coup {number}.",
    ),
    "lost balance": (
        "{seat} lost {loss} in expected balance at move {number}.",
        "{seat} verloor {loss} aan verwacht saldo bij zet {number}.",
        "{seat} a perdu {loss} de solde espéré au coup {number}.",
    ),
    "played": ("Played: {move}", "Gespeeld: {move}", "Joué : {move}"),
    "better": ("Better: {move}", "Beter: {move}", "Mieux : {move}"),
}


def advice(lang: str) -> dict[str, str]:
    return in_language(_PHRASES, lang)
