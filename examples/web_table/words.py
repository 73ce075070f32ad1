"""The pages' own words, in the order of `LANGUAGES`. All that is about the game itself comes from pytoep."""

from pytoep.words import LANGUAGES

WORDS = {
    # The lobby
    "title": ("Toepen and Tock", "Toepen en Tock", "Toepen et Tock"),
    "language": ("Language", "Taal", "Langue"),
    "en": ("English",) * 3,
    "nl": ("Nederlands",) * 3,
    "fr": ("Français",) * 3,
    "game": ("Game", "Spel", "Jeu"),
    "toepen": ("Toepen",) * 3,
    "tock": ("Tock",) * 3,
    "preset": ("Variant", "Variant", "Variante"),
    "seats": ("Seats", "Spelers", "Joueurs"),
    "house": ("House rules", "Huisregels", "Règles maison"),
    "box.hand_size": ("Hands of five cards.", "Ieder krijgt vijf kaarten.", "Des mains de cinq cartes."),
    "box.ranks": ("No jacks or queens.", "Zonder boeren en vrouwen.", "Sans valets ni dames."),
    "box.burn": (
        "A card that burns moves a pawn too.",
        "Met een kaart die de volgende een kaart kost, loop je ook.",
        "Une carte qui en coûte une au suivant fait aussi avancer.",
    ),
    "box.suits": (
        "The pack has a suit for each player.",
        "Het spel kaarten heeft een kleur per speler.",
        "Le paquet a une couleur par joueur.",
    ),
    "dropped": (
        "A house rule does not fit this number of players, and is now off.",
        "Een huisregel past niet bij dit aantal spelers en staat nu uit.",
        "Une règle maison ne convient pas à ce nombre de joueurs : elle est retirée.",
    ),
    "bad name": (
        "each name needs 1 to {} printable characters",
        "elke naam moet 1 tot {} leesbare tekens hebben",
        "chaque nom doit avoir de 1 à {} caractères lisibles",
    ),
    "name": ("Name", "Naam", "Nom"),
    "player": ("Played by", "Gespeeld door", "Joué par"),
    "person": ("A person", "Een mens", "Une personne"),
    "level": ("Bot, level {}", "Bot, niveau {}", "Robot, niveau {}"),
    "open": ("Open the table", "Open de tafel", "Ouvrir la table"),
    "nobody": ("A table needs a person.", "Er moet een mens meespelen.", "Il faut au moins une personne."),
    "tables": ("Your tables", "Jouw tafels", "Vos tables"),
    "links": (
        "Take your seat, and send the others their links. Whoever has a link sees that seat's cards.",
        "Neem plaats en stuur de anderen hun link. Wie een link heeft, ziet de kaarten van die speler.",
        "Prenez place et envoyez leur lien aux autres. Qui a un lien voit les cartes de ce joueur.",
    ),
    "play as": ("Play as {}", "Speel als {}", "Jouer comme {}"),
    "link": ("Link", "Link", "Lien"),
    "forget": ("Forget these links", "Vergeet deze links", "Oublier ces liens"),
    # The presets: a name, and after the colon what it is
    "standard": ("Standard: the plain game.", "Standaard: het gewone spel.", "Classique : le jeu de base."),
    "full": (
        "Full: with four of a kind, dirty laundry, poverty and the jack's bonus.",
        "Compleet: met vier gelijke, vuile was, armoede en winnen met een boer.",
        "Complet : avec le carré, le linge sale, la misère et la prime du valet.",
    ),
    "cafe": (
        "Café: to 15 points with laundry and poverty, until the first player is out.",
        "Café: tot 15 punten met vuile was en armoede, tot de eerste af is.",
        "Café : en 15 points avec linge sale et misère, jusqu'au premier éliminé.",
    ),
    "pot": (
        "Pot: twelve rounds for money, with bets instead of knocks.",
        "Pottoepen: twaalf rondes om geld, met inzetten in plaats van toepen.",
        "Pot : douze donnes pour de l'argent, où l'on mise au lieu de toquer.",
    ),
    "tuppen": (
        "Tuppen: the German game, to 7 points, with a blind knock.",
        "Tuppen: het Duitse spel, tot 7 punten, met blind toepen.",
        "Tuppen : le jeu allemand, en 7 points, où l'on peut toquer à l'aveugle.",
    ),
    "tiny": (
        "Tiny: one round with six cards, to try it out.",
        "Mini: één ronde met zes kaarten, om te oefenen.",
        "Mini : une donne à six cartes, pour essayer.",
    ),
    "quebec": (
        "Québec: with jokers, a king that sweeps and a five that moves any pawn.",
        "Québec: met jokers, een heer die alles slaat en een vijf voor elke pion.",
        "Québec : avec jokers, un roi qui balaie et un cinq qui pousse tout pion.",
    ),
    "dog": (
        "Dog: the Swiss game, with two packs and wild jokers.",
        "Dog: het Zwitserse spel, met twee spellen kaarten en jokers voor alles.",
        "Dog : le jeu suisse, à deux paquets, où le joker remplace toute carte.",
    ),
    "keezen": (
        "Keezen: the Dutch game, where a seven moves two pawns at most.",
        "Keezen: het Nederlandse spel, met een zeven voor hoogstens twee pionnen.",
        "Keezen : le jeu néerlandais, où le sept déplace au plus deux pions.",
    ),
    "jackaroo": (
        "Jackaroo: a ten or a queen can cost the next player a card.",
        "Jackaroo: een tien of een vrouw kan de volgende een kaart kosten.",
        "Jackaroo : un dix ou une dame peut coûter une carte au joueur suivant.",
    ),
    # A seat
    "rules": ("Rules", "Regels", "Règles"),
    "hint": ("Hint", "Hint", "Conseil"),
    "best": ("Best", "De beste", "Le meilleur"),
    "equal": ("Equally good", "Even goed", "Équivalent"),
    "worse": ("Worse", "Minder goed", "Moins bon"),
    "chance": ("{} to win", "{} kans op winst", "{} de chances de gagner"),
    "payoff": ("expected balance {}", "verwacht saldo {}", "solde espéré {}"),
    "less chance": ("{} less to win", "{} minder kans op winst", "{} de chances en moins"),
    "less payoff": ("expected balance {} lower", "verwacht saldo {} lager", "solde espéré inférieur de {}"),
    "close": ("Close", "Sluiten", "Fermer"),
    "amount": ("Another amount", "Ander bedrag", "Autre montant"),
    "bet": ("Bet", "Inzetten", "Miser"),
    "review": ("Review", "Nabespreking", "Analyse"),
    "reviewing": (
        "Reviewing the game. This can take half a minute.",
        "Het spel wordt nagekeken. Dat kan een halve minuut duren.",
        "Analyse en cours. Cela peut prendre une demi-minute.",
    ),
    "earlier": ("Earlier games", "Eerdere potjes", "Parties précédentes"),
    "review of": ("Review of game {}", "Nabespreking van potje {}", "Analyse de la partie {}"),
    "rematch": ("Play again", "Nog een potje", "Rejouer"),
    "rematched": (
        "The next game is ready when you are.",
        "Het volgende potje staat voor je klaar.",
        "La partie suivante vous attend.",
    ),
    "lobby": ("Tables", "Tafels", "Tables"),
    # When something goes wrong
    "late": (
        "The game had moved on, so that tap did not count.",
        "Het spel was al verder, dus die tik telde niet.",
        "La partie avait avancé : ce geste n'a pas compté.",
    ),
    "failed": (
        "That did not get through. Please try again.",
        "Dat is niet gelukt. Probeer het nog eens.",
        "Cela n'a pas abouti. Veuillez réessayer.",
    ),
    "offline": (
        "No connection with the table. Trying again…",
        "Geen verbinding met de tafel. We blijven het proberen…",
        "Pas de connexion à la table. Nouvel essai…",
    ),
    "closed": ("This table has been closed.", "Deze tafel is gesloten.", "Cette table a été fermée."),
}


def words(lang: str) -> dict[str, str]:
    return {key: texts[LANGUAGES.index(lang)] for key, texts in WORDS.items()}
