"""Tock's rules for players, in the order of the account and of `LANGUAGES`. `_accounts` explains the keys."""

DIRECTIONS = {
    "back": ("{} back", "{} achteruit", "{} en arrière"),
    "forwards": ("{} forwards", "{} vooruit", "{} en avant"),
}

SENTENCES = {
    "teams=False": (
        "Each of the {players} players races four pawns round the board. The first with all four home wins.",
        "Elk van de {players} spelers brengt vier pionnen het bord rond. Wie ze het eerst thuis heeft, wint.",
        "Chacun des {players} joueurs fait le tour avec quatre pions. Le premier à les rentrer tous gagne.",
    ),
    "team_size": (
        "{players} play in teams of {team_size}, to bring all their pawns home. With yours home, you move a partner's.",
        "{players} spelers brengen in teams van {team_size} hun pionnen thuis. Ben je klaar, dan help je je maat.",
        "{players} joueurs, par équipes de {team_size}, rentrent leurs pions. Les vôtres rentrés, vous aidez l'équipe.",
    ),
    "board=at start": (
        "The track has {track} squares. Your lane turns off at your start.",
        "De baan heeft {track} vakken. Je ingang ligt bij je startvak.",
        "La piste a {track} cases. Votre entrée est à votre case de départ.",
    ),
    "board=before start": (
        "The track has {track} squares. Your lane turns off {gate:square|squares} before your start.",
        "De baan heeft {track} vakken. Je ingang ligt {gate:vak|vakken} voor je startvak.",
        "La piste a {track} cases. Votre entrée est à {gate:case|cases} avant votre départ.",
    ),
    "deals": (
        "Hands of {deals} are dealt in turn, from {pack} cards.",
        "Er worden beurtelings {deals} kaarten gedeeld, uit {pack}.",
        "On distribue tour à tour {deals} cartes, sur {pack}.",
    ),
    "dealer_moves=deal": (
        "The dealer changes with every deal.",
        "Elke ronde deelt de volgende.",
        "Le donneur change à chaque donne.",
    ),
    "exchange": (
        "After each deal you give your partner a card.",
        "Na het delen geef je je maat een kaart.",
        "Après chaque donne, vous donnez une carte à votre partenaire.",
    ),
    "out": (
        "An ace or a king brings a pawn out. Until it moves it is a guard, which nobody can pass.",
        "Met een aas of heer zet je een pion op. Tot hij loopt is hij een wachter, waar niemand langs kan.",
        "Un as ou un roi sort un pion. Tant qu'il ne bouge pas, c'est un pieu, que personne ne dépasse.",
    ),
    "guard_returns": (
        "A pawn that ends on its own start is a guard again.",
        "Een pion die op zijn startvak eindigt, is weer een wachter.",
        "Un pion qui s'arrête sur son départ redevient un pieu.",
    ),
    "numbers": (
        "Number cards move their value, and a queen 12. A pawn that you land on goes back to its base.",
        "Cijferkaarten lopen hun waarde, en een vrouw 12. Een pion waar je op landt, gaat van het bord.",
        "Les cartes avancent de leur valeur, et la dame de 12. Un pion sur lequel vous tombez est pris.",
    ),
    "ace": ("An ace moves {ace}.", "Een aas loopt {ace}.", "L'as déplace de {ace}."),
    "king": ("A king moves {king}.", "Een heer loopt {king}.", "Le roi déplace de {king}."),
    "king_sweeps": (
        "A king captures every pawn that it passes.",
        "Een heer slaat elke pion die hij passeert.",
        "Le roi prend tous les pions qu'il dépasse.",
    ),
    "four": ("A four moves {four}.", "Een vier loopt {four}.", "Le quatre déplace de {four}."),
    "five_moves_any": (
        "A five can move anybody's pawn.",
        "Met een vijf mag je ook andermans pion verzetten.",
        "Le cinq peut déplacer le pion de n'importe qui.",
    ),
    "seven": (
        "A seven can be split among your pawns.",
        "Een zeven mag je over je pionnen verdelen.",
        "Le sept se partage entre vos pions.",
    ),
    "seven_pawns": (
        "It moves at most {seven_pawns:pawn|pawns}.",
        "Hij verzet hoogstens {seven_pawns:pion|pionnen}.",
        "Il déplace au plus {seven_pawns:pion|pions}.",
    ),
    "seven_sweeps": (
        "A seven captures every pawn that it passes.",
        "Een zeven slaat elke pion die hij passeert.",
        "Le sept prend tous les pions qu'il dépasse.",
    ),
    "jack": ("A jack moves {jack}.", "Een boer loopt {jack}.", "Le valet déplace de {jack}."),
    "jack_swaps": (
        "A jack swaps one of your pawns with another on the track.",
        "Met een boer ruil je een eigen pion met een andere op de baan.",
        "Le valet échange un de vos pions avec un autre sur la piste.",
    ),
    "swap_own=False": (
        "You cannot swap two of your own.",
        "Twee eigen pionnen ruilen mag niet.",
        "Vous ne pouvez pas échanger deux des vôtres.",
    ),
    "swap_guard": (
        "You may swap your own guard.",
        "Je eigen wachter mag je ruilen.",
        "Vous pouvez échanger votre pieu.",
    ),
    "joker=run": (
        "A joker brings a pawn out or moves 18, and then you draw a card and play again.",
        "Een joker zet een pion op of loopt 18; daarna trek je een kaart en speel je nog eens.",
        "Le joker sort un pion ou avance de 18, puis vous piochez et rejouez.",
    ),
    "joker=wild": (
        "A joker stands for any card.",
        "Een joker telt voor elke kaart.",
        "Le joker remplace n'importe quelle carte.",
    ),
    "burn=instead": (
        "Instead of moving, the {burn_ranks} can make the next player burn a card and lose a turn.",
        "In plaats van te lopen kun je met een {burn_ranks} de volgende een kaart en een beurt laten verliezen.",
        "Au lieu d'avancer, ces cartes peuvent coûter une carte et un tour au joueur suivant : {burn_ranks}.",
    ),
    "burn=also": (
        "Moving with the {burn_ranks} also makes the next player burn a card and lose a turn.",
        "Loop je met een {burn_ranks}, dan verliest de volgende ook een kaart en een beurt.",
        "Avancer avec ces cartes coûte aussi une carte et un tour au joueur suivant : {burn_ranks}.",
    ),
    "own_pawns=spare": (
        "A pawn cannot capture its own colour.",
        "Een pion kan zijn eigen kleur niet slaan.",
        "Un pion ne peut pas prendre sa propre couleur.",
    ),
    "own_pawns=block": (
        "A pawn can neither capture nor pass its own colour.",
        "Een pion kan zijn eigen kleur niet slaan of passeren.",
        "Un pion ne peut ni prendre ni dépasser sa propre couleur.",
    ),
    "home_entry=forced": (
        "A pawn goes home by the exact count, and has to if it can.",
        "Een pion gaat naar binnen als het precies past, en dan moet het ook.",
        "Un pion rentre si le compte est exact, et il y est alors obligé.",
    ),
    "home_entry=optional": (
        "A pawn goes home by the exact count, but you may choose to pass the lane.",
        "Een pion kan naar binnen als het precies past, maar dat hoeft niet.",
        "Un pion peut rentrer si le compte est exact, sans y être obligé.",
    ),
    "overshoot=lap": (
        "If the card does not fit, the pawn starts another lap.",
        "Past de kaart niet, dan begint de pion aan een nieuw rondje.",
        "Si le compte est mauvais, le pion repart pour un tour.",
    ),
    "overshoot=illegal": (
        "A pawn can never move on past its lane.",
        "Een pion mag zijn ingang nooit voorbij.",
        "Un pion ne peut jamais dépasser son entrée.",
    ),
    "stuck=discard": (
        "You must move if you can. If not, you discard one card.",
        "Kun je lopen, dan moet dat. Zo niet, dan gooi je één kaart weg.",
        "Vous devez jouer si vous le pouvez. Sinon, vous jetez une carte.",
    ),
    "stuck=fold": (
        "You must move if you can. If not, you give up your whole hand.",
        "Kun je lopen, dan moet dat. Zo niet, dan gooi je al je kaarten weg.",
        "Vous devez jouer si vous le pouvez. Sinon, vous jetez toute votre main.",
    ),
    "idle_jack": (
        "With a pawn on the track, you may discard a jack instead of your hand.",
        "Met een pion op de baan mag je een boer weggooien in plaats van alles.",
        "Avec un pion sur la piste, vous pouvez jeter un valet au lieu de votre main.",
    ),
}
