"""The terminal's own words, each in English, Dutch and French. What the games say is in `pytoep.words`."""

PHRASES = {
    # The table
    "round": ("round {}", "ronde {}", "donne {}"),
    "round_of": ("round {} of {}", "ronde {} van {}", "donne {} sur {}"),
    "stake": ("stake {}, out at {}", "inzet {}, af bij {}", "enjeu {}, hors jeu à {}"),
    "pot": ("pot {}", "pot {}", "pot {}"),
    "points": ("points", "punten", "points"),
    "balance": ("balance", "saldo", "solde"),
    "played": ("played", "gespeeld", "joué"),
    "hand": ("hand", "hand", "main"),
    "you": ("you", "jij", "vous"),
    "dealer": ("dealer", "deler", "donneur"),
    "knocker": ("knocked", "toepte", "a toqué"),
    "folded": ("folded", "gepast", "couché"),
    "out": ("out", "af", "hors jeu"),
    "bet": ("bets {}", "zet {} in", "mise {}"),
    "home": ("home: {}", "thuis: {}", "rentrés : {}"),
    "about_toepen": (
        "Follow suit, and win the last trick. From low to high: {}.",
        "Beken kleur en haal de laatste slag. Van laag naar hoog: {}.",
        "Fournissez, et gagnez le dernier pli. Ordre croissant : {}.",
    ),
    "about_tock": (
        "Race clockwise to h1-h4. [{0}] is {1}'s pawn; *{0}* is a guard: none may pass.",
        "Loop met de klok mee naar h1-h4. [{0}] is van {1}; wachter *{0}* blokkeert.",
        "Faites le tour jusqu'à h1-h4. [{0}] est un pion de {1} ; le pieu *{0}* bloque.",
    ),
    "seed": ("To see it again: {}", "Nog eens bekijken: {}", "Pour la revoir : {}"),
    "your_go": ("To play yourself: {}", "Zelf spelen: {}", "Pour jouer vous-même : {}"),
    "unfinished": (
        "The game stops here, unfinished.",
        "Het spel stopt hier en is nog niet uit.",
        "La partie s'arrête ici, inachevée.",
    ),
    # Commands
    "hint": ("hint", "hint", "conseil"),
    "undo": ("undo", "herstel", "annuler"),
    "save": ("save", "bewaar", "sauver"),
    "help": ("help", "hulp", "aide"),
    "quit": ("quit", "stop", "quitter"),
    "welcome": (
        "Pick a move by its number, or type it. Also: hint, undo, save, help, quit.",
        "Kies een zet met zijn nummer of typ hem. Ook: hint, herstel, bewaar, hulp, stop.",
        "Tapez un numéro ou un coup, ou bien : conseil, annuler, sauver, aide, quitter.",
    ),
    "commands": (
        "hint         what a strong bot would play\n"
        "undo         take back your last move\n"
        "save [FILE]  save the game, to resume or replay\n"
        "quit         leave",
        "hint              wat een sterke bot zou spelen\n"
        "herstel           neem je laatste zet terug\n"
        "bewaar [BESTAND]  bewaar het spel, om verder te gaan of terug te kijken\n"
        "stop              stoppen",
        "conseil           ce que jouerait un bon robot\n"
        "annuler           reprendre votre dernier coup\n"
        "sauver [FICHIER]  enregistrer la partie, pour la reprendre ou la revoir\n"
        "quitter           partir",
    ),
    "typing_toepen": (
        "Type a number from the list, a card such as 10h or Qs, or a word such as knock.",
        "Typ een nummer uit de lijst, een kaart zoals 10h of Vs, of een woord zoals toep.",
        "Tapez un numéro, une carte comme 10co ou Dp, ou un mot comme toquer.",
    ),
    "typing_tock": (
        "Type a number from the list, a card such as Ks to see its moves, or a move:\n"
        "K:out, 9:12-21, 7:12-15,69-h2 or J:12=40. In the list, xB captures a pawn of B.",
        "Typ een nummer uit de lijst, een kaart zoals Hs voor haar zetten, of een zet:\n"
        "H:op, 9:12-21, 7:12-15,69-h2 of B:12=40. In de lijst slaat xC een pion van C.",
        "Tapez un numéro, une carte comme Rp pour voir ses coups, ou un coup :\n"
        "R:sortir, 9:12-21, 7:12-15,69-h2 ou V:12=40. Dans la liste, xB prend un pion B.",
    ),
    "knock_help": (
        "To knock out of turn, press Enter while the others play.",
        "Wil je buiten je beurt toepen, druk dan op Enter terwijl de anderen spelen.",
        "Pour toquer hors de votre tour, appuyez sur Entrée quand les autres jouent.",
    ),
    # Prompts
    "ask": ("Your move", "Jouw zet", "À vous"),
    "ask_give": ("Give your partner a card", "Geef je maat een kaart", "Donnez une carte à votre partenaire"),
    "ask_give_to": ("Give {} a card", "Geef {} een kaart", "Donnez une carte à {}"),
    "ask_burn": ("Burn a card", "Je moet een kaart weggooien", "Vous devez jeter une carte"),
    "ask_blind": ("Knock blind, or look", "Blind toepen of je kaarten bekijken", "Toquer à l'aveugle ou regarder"),
    "ask_answer": ("Call or fold", "Meegaan of passen", "Suivre ou se coucher"),
    "ask_waiting": ("{} is next", "{} is aan de beurt", "{} va jouer"),
    "ask_leg": ("{} then", "{} en dan", "{} puis"),
    "go_on": ("go on", "verder", "continuer"),
    "anyway": ("play it anyway", "toch doen", "jouer quand même"),
    "back": ("back", "terug", "retour"),
    "split": ("step by step", "stap voor stap", "pas à pas"),
    "moves": ("{} moves", "{} zetten", "{} coups"),
    "burns": ("{} burns", "{} gooit weg", "{} jette"),
    "idles": ("(keep the rest)", "(houd de rest)", "(garder le reste)"),
    # Following a real table
    "advise_toepen": (
        "Type your cards, as in 10h 7c 8c Js, and then each card or word at the table.",
        "Typ je kaarten, zoals 10h 7k 8r Bs, en dan elke kaart en elk woord aan tafel.",
        "Tapez vos cartes, comme 10co 7t 8ca Vp, puis chaque carte ou mot de la table.",
    ),
    "advise_tock": (
        "Type your cards, as in Ks 7c 4d 9h, and then each move: Ks:out, 9h:12-21,\n"
        "7c:12-15,69-h2, Js:12=40, 9h:discard or fold.\n"
        "The card alone will do if it has only one move.",
        "Typ je kaarten, zoals Hs 7k 4r 9h, en dan elke zet: Hs:op, 9h:12-21,\n"
        "7k:12-15,69-h2, Bs:12=40, 9h:weg of pas.\n"
        "Kan een kaart maar één ding, dan is de kaart genoeg.",
        "Tapez vos cartes, comme Rp 7t 4ca 9co, puis chaque coup : Rp:sortir, 9co:12-21,\n"
        "7t:12-15,69-h2, Vp:12=40, 9co:jeter ou passer.\n"
        "La carte suffit si elle n'a qu'un coup.",
    ),
    "advise_knock": (
        "Out of turn, say who knocks: {} knock, or I knock.",
        "Toept iemand buiten de beurt, zeg dan wie: {} toep, of ik toep.",
        "Hors tour, dites qui toque : {} toque, ou je toque.",
    ),
    "advise_show": (
        "If somebody has four of a kind after the deal or a draw: {} show.",
        "Heeft iemand vier gelijke na het delen of trekken: {} tonen.",
        "Si quelqu'un a un carré après la donne ou une pioche : {} montre.",
    ),
    "advise_welcome": (
        "Enter alone shows the table. Also: hint, undo, save, help, quit.",
        "Alleen Enter toont de tafel. Ook: hint, herstel, bewaar, hulp, stop.",
        "Entrée seule affiche la table. Aussi : conseil, annuler, sauver, aide, quitter.",
    ),
    "advise_commands": (
        "hint         what a strong bot would do, also out of turn\n"
        "undo         take back the last thing that you typed\n"
        "save [FILE]  save the game, to resume it\n"
        "quit         leave",
        "hint              wat een sterke bot zou doen, ook buiten je beurt\n"
        "herstel           neem terug wat je het laatst typte\n"
        "bewaar [BESTAND]  bewaar het spel, om later verder te gaan\n"
        "stop              stoppen",
        "conseil           ce que ferait un bon robot, même hors de votre tour\n"
        "annuler           reprendre votre dernière saisie\n"
        "sauver [FICHIER]  enregistrer la partie, pour la reprendre\n"
        "quitter           partir",
    ),
    "addressed": ("{}: {}", "{}: {}", "{} : {}"),
    "myself": ("i,me", "ik", "je,moi"),
    "ask_over": (
        "The game is over: undo, save or quit",
        "Het spel is uit: herstel, bewaar of stop",
        "La partie est finie : annuler, sauver ou quitter",
    ),
    "nothing_typed": ("there is nothing to take back", "er valt niets terug te nemen", "il n'y a rien à annuler"),
    # Answers
    "pick": ("pick a number from 1 to {}", "kies een nummer van 1 tot en met {}", "choisissez un numéro de 1 à {}"),
    "two_readings": ("{} has two readings: type {}", "{} kan meer betekenen: typ {}", "{} est ambigu : tapez {}"),
    "square_or_card": (
        "{} is a square or a card: type the whole move, or {} for the card",
        "{} is een vak of een kaart: typ de hele zet, of {} voor de kaart",
        "{} est une case ou une carte : tapez le coup entier, ou {} pour la carte",
    ),
    "for": ("{} for {}", "{} voor {}", "{} pour {}"),
    "or": (", or ", ", of ", ", ou "),
    "less": ("{} less", "{} minder", "{} de moins"),
    "hinted_money": (
        "Hint, with your expected balance: {}",
        "Hint, met je verwachte saldo: {}",
        "Conseil, avec votre solde espéré : {}",
    ),
    "hinted_odds": (
        "Hint, with your chance to win: {}",
        "Hint, met je kans op winst: {}",
        "Conseil, avec vos chances de gagner : {}",
    ),
    "undone": ("Taken back: {}", "Teruggenomen: {}", "Coup annulé : {}"),
    "no_undo": ("you have no move to take back", "je hebt nog geen zet gedaan", "vous n'avez aucun coup à annuler"),
    "saved": ("Saved. To go on: {}", "Bewaard. Verder spelen: {}", "Enregistré. Pour reprendre : {}"),
    "kept": (
        "The game is saved as you go. To go on later: {}",
        "Het spel wordt steeds bewaard. Later verder spelen: {}",
        "La partie est enregistrée à chaque coup. Pour la reprendre : {}",
    ),
    "waiting": (
        "An earlier game is unfinished: {}",
        "Een eerder spel is nog niet uit: {}",
        "Une autre partie est inachevée : {}",
    ),
    "save_elsewhere": (
        "The game goes on unsaved. To keep it somewhere else, type: save FILE",
        "Het spel gaat onbewaard verder. Ergens anders bewaren: bewaar BESTAND",
        "La partie continue sans être enregistrée. Pour la garder : sauver FICHIER",
    ),
    "quit_unsaved": (
        "the game is not saved: type save FILE, or quit again to lose it",
        "het spel is niet bewaard: typ bewaar BESTAND, of weer stop om het op te geven",
        "partie non enregistrée : tapez sauver FICHIER, ou encore quitter pour la perdre",
    ),
    "moved_aside": (
        "The earlier {} is kept as {}",
        "Het eerdere {} is bewaard als {}",
        "L'ancien {} est conservé sous le nom {}",
    ),
    "not_saved": ("not saved: {}", "niet bewaard: {}", "non enregistré : {}"),
    "won": ("You win!", "Je hebt gewonnen!", "Vous avez gagné !"),
    "bye": ("Goodbye.", "Tot ziens.", "Au revoir."),
}
