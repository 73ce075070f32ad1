"""The words of reviews, each in the order of `LANGUAGES`. A `Speaker` fills them in."""

from pytoep.words._catalogue import in_language

_PHRASES = {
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
