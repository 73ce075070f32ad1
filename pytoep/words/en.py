"""English. The other languages have the same names and keys."""

AND, OR = "and", "or"
SEAT = "seat {}"
SINGULAR = (1, -1)
DECIMAL, PERCENT = ".", "%"

CARD = "{rank} of {suit}"
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
RANKS = {"2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight", "9": "nine"}
RANKS |= {"10": "ten", "J": "jack", "Q": "queen", "K": "king", "A": "ace", "X": "joker"}

# Spellings accepted besides the names and the notation, with commas between. Output uses the first of each.
SHORT_RANKS = {"2": "2,deuce", "10": "10,T", "J": "J,knave"}
SHORT_SUITS = {"c": "c,club", "d": "d,diamond", "h": "h,heart", "s": "s,spade"}
SUIT_FIRST = True
OF = "of"
LEAD_INS = "i,ll,m,will,am,have,play,the"  # filler words that may come before a card or a move
ONE = "one"
YES, NO = "yes,y,on,true", "no,n,off,false"
TOEPEN_MOVES = {
    "knock": "knock,toep,raise,knock again",
    "call": "call,stay,stay in,in",
    "fold": "fold,drop,drop out,give up,out",
    "show": "show,four of a kind",
    "keep": "keep,keep them,keep my hand,stand,stand pat",
    "draw": "draw,draw one,three of a kind",
    "laundry": "laundry,dirty laundry,dirty wash",
    "trust": "trust,trust you,believe,believe you,believe it,accept",
    "check": "check,challenge,doubt,doubt it",
    "pass": "pass,no bet",
    "bet": "bet,wager,stake",
    "look": "look,look first,look at my cards,not blind",
}
# What words mean in one phase alone, which only `read` can know. As a bet they are for the whole pot.
TOEPEN_PHASES = {
    "show": {"show": "toep"},
    "check": {"check": "call,see,look,show,show me"},
    "answer": {"call": "see,see you,look,play", "fold": "pass"},
    "bet": {"pass": "check", "bet": "pot,whole pot,bet the pot,bet pot"},
    "blind": {"knock": "blind,knock blind,blind knock", "look": "see,pass"},
}
TOCK_MOVES = {
    "out": "out,start,enter,come out,bring out",
    "give": "give,gift",
    "discard": "discard,throw away",
    "fold": "fold,pass",
    "burn": "burn,burn a card",
}
TOCK_LINKS = {"from": "from", "to": "to", "and": "and,then", "with": "with", "swap": "swap,switch", "as": "as"}

NOTATION = {
    "card": "{text} is not a card: write a rank and a suit, as in 7h, 10s or Qd",
    "ambiguous": "{text} could be {cards}: write {spellings}",
    "long": "{text} is not a card or a move: it has more than {most} characters",
    "several": "{text} could be {moves}: say which",
    "none": "{text} fits no move that you can make now",
    "hidden": "{text} names no card: write another player's move with its card, as in 9h:12-21",
    "toepen": "{text} is not a Toepen move: write a card from 7 to ace, as in 10h, or one of {moves}",
    "tock": "{text} is not a Tock move: write one like Ks:out, 9h:12-21, 7c:12-15,69-h2, Js:12=40 or 9h:give",
}


def the(card: str) -> str:
    return f"the {card}"


def of(name: str) -> str:
    return f"{name}'s"


def to(name: str) -> str:
    return f"to {name}"


EVENTS = {
    "deal_started": "Round {number}: {dealer} deals.",
    "cards_dealt": "{seat} is dealt {cards}.",
    "cards_dealt.hidden": "{seat} is dealt {count:card|cards}.",
    "cards_drawn": "{seat} draws {cards}.",
    "cards_drawn.hidden": "{seat} draws {count:card|cards}.",
    "card_played": "{seat} plays {card}.",
    "card_played.wild": "{seat} plays {card} as the {acts_as}.",
    "game_won": "{winners} wins the game.",
    "game_won.several": "{winners} win the game.",
    # Toepen
    "knocked": "{seat} knocks: the stake is now {stake}.",
    "poverty_called": "Poverty: {poor} is one round from going out, so the stake is {stake}.",
    "poverty_called.several": "Poverty: {poor} are one round from going out, so the stake is {stake}.",
    "said.knock": "{seat} knocks blind.",
    "said.look": "{seat} does not knock blind.",
    "said.call": "{seat} calls.",
    "said.fold": "{seat} folds.",
    "said.show": "{seat} has four of a kind.",
    "said.keep": "{seat} keeps the hand.",
    "said.draw": "{seat} has three of a kind and tries for the fourth.",
    "said.laundry": "{seat} claims dirty laundry.",
    "said.trust": "{seat} trusts the claim.",
    "said.check": "{seat} checks the laundry.",
    "said.pass": "{seat} passes.",
    "bet_placed": "{seat} bets {amount}.",
    "cards_shown": "{seat} shows {cards}.",
    "cards_put_away": "{seat} puts away {cards}.",
    "cards_put_away.hidden": "{seat} puts away {count:card|cards}.",
    "trick_taken": "{seat} takes the trick with {card}.",
    "score_changed.setup": "{seat} starts on {score}.",
    "score_changed.lost_round": "{seat} takes {amount:point|points}, and has {score}.",
    "score_changed.folded": "{seat} takes {amount:point|points} for folding, and has {score}.",
    "score_changed.four_of_a_kind": "{seat} takes {amount:point|points} for the four of a kind, and has {score}.",
    "score_changed.wrong_check": "The laundry was dirty: {seat} takes {amount:point|points}, and has {score}.",
    "score_changed.false_laundry": "It was a bluff: {seat} takes {amount:point|points}, and has {score}.",
    "score_changed.jack_bonus": "{seat} drops {amount:point|points} for winning with a jack, and has {score}.",
    "score_changed.lost_to_jack": "{seat} takes {amount:point|points} for losing to a jack, and has {score}.",
    "score_changed.ante": "{seat} antes {amount} (balance {score}).",
    "score_changed.top_up": "{seat} tops up the pot with {amount} (balance {score}).",
    "score_changed.bet_won": "{seat} wins {amount} from the pot (balance {score}).",
    "score_changed.bet_lost": "{seat} loses {amount} to the pot (balance {score}).",
    "score_changed.pass_penalty": "All passed, so the last trick costs {seat} {amount} (balance {score}).",
    "score_changed.pot_shared": "{seat} gets {amount} as the pot is shared (balance {score}).",
    "seat_out": "{seat} is out.",
    "round_won": "{seat} wins the round.",
    # Tock
    "shuffled": "The cards are gathered and shuffled.",
    "card_given": "{seat} gives {card} {partner:to}.",
    "card_given.hidden": "{seat} gives a card {partner:to}.",
    "card_received": "{seat} receives {card} from {partner}.",
    "card_received.hidden": "{seat} receives a card from {partner}.",
    "cards_discarded": "{seat} cannot move, and discards {cards}.",
    "burn_demanded": "{seat} makes {other_seat} burn a card.",
    "card_burned": "{seat} burns {card}.",
    "pawn_moved.out": "{seat:of} pawn comes out and guards {target}.",
    "pawn_moved.forward": "{seat:of} pawn moves from {origin} to {target}.",
    "pawn_moved.back": "{seat:of} pawn moves back from {origin} to {target}.",
    "pawn_moved.home": "{seat:of} pawn comes home, from {origin} to {target}.",
    "pawn_captured": "{player} captures {seat:of} pawn on {place}.",
    "pawn_captured.own": "{player} captures their own pawn on {place}.",
    "pawns_swapped": "{seat:of} pawn on {other_place} swaps with {other_seat:of} on {place}.",
    "pawns_swapped.own": "{seat:of} pawns on {other_place} and {place} swap.",
    # The same, when the pawn is not the player's
    "pawn_moved.out.for": "{player} brings {seat:of} pawn out, and it guards {target}.",
    "pawn_moved.forward.for": "{player} moves {seat:of} pawn from {origin} to {target}.",
    "pawn_moved.back.for": "{player} moves {seat:of} pawn back from {origin} to {target}.",
    "pawn_moved.home.for": "{player} brings {seat:of} pawn home, from {origin} to {target}.",
    "pawns_swapped.for": "{player} swaps {seat:of} pawn on {other_place} with {other_seat:of} on {place}.",
    "pawns_swapped.own.for": "{player} swaps {seat:of} pawns on {other_place} and {place}.",
}

REASONS = {
    "unreadable_move": "{detail}",
    "other_game": "that is a move of another game",
    "stale_move": "the game has moved on: it is at ply {detail}",
    "not_your_seat": "a view can only speak for its own seat",
    "game_over": "the game is over",
    "no_such_seat": "there is no seat {detail}",
    "not_your_turn": "it is {seat:of} turn",
    "malformed_move": "that is not a complete move",
    "card_not_held": "you do not hold that card",
    "ambiguous_card": "you could play more than one card ({cards}): name the suit",
    "must_follow_suit": "you must follow {suit}",
    "must_play_card": "there is nothing to answer: you must play a card",
    "must_answer": "you must call or fold first",
    "must_show": "you must show your four of a kind",
    "must_declare": "you must first declare whether you keep your hand",
    "must_trust_or_check": "you must trust or check the dirty laundry first",
    "must_bet_or_pass": "you must bet or pass first",
    "must_call": "folding would put you out, so you can only call",
    "not_in_rules": "this table's rules do not have that move",
    "not_live": "you are no longer in this round",
    "cannot_knock_now": "nobody can knock until all have answered or declared",
    "knocked_last": "you knocked last, so somebody else must knock first",
    "playing_for_life": "you are playing for your life, and cannot knock",
    "needs_three_of_a_kind": "you need three of a kind to draw",
    "stock_too_small": "the stock has too few cards for that",
    "bet_out_of_range": "a bet must be from 1 to {detail}",
    "must_look_or_knock": "you must first say whether you knock blind or look",
    "must_give": "you must first give your partner a card",
    "not_giving": "cards are not being exchanged now",
    "must_move": "you have a move, so you must make one",
    "must_discard": "you must discard one card, not your whole hand",
    "must_fold": "you must fold your whole hand",
    "joker_needs_rank": "a wild joker must name the rank that it acts as, as in X/K:out",
    "not_wild": "that card cannot act as another rank here",
    "cannot_come_out": "that card does not bring a pawn out",
    "cannot_swap": "only a jack swaps pawns",
    "cannot_split": "only a seven can be split",
    "base_empty": "no pawn is left in the base",
    "no_such_place": "this board has no place {detail}",
    "no_pawn": "there is no pawn on {detail}",
    "not_your_pawn": "the pawn on {detail} is not yours to move",
    "wrong_distance": "that card cannot take the pawn on {detail} there",
    "guard_blocks": "the guard on {detail} blocks the way",
    "guard_protected": "the guard on {detail} cannot be moved that way",
    "lane_blocked": "the pawn on {detail} blocks the lane",
    "lane_forward_only": "a pawn in the lane can only move further in",
    "must_go_home": "the move fits the lane, so the pawn must go in to {detail}",
    "cannot_pass_gate": "a pawn cannot go past its own gate",
    "pawn_moved_twice": "the pawn on {detail} has already had its part of the seven",
    "too_many_legs": "a seven can move at most {detail} of your pawns",
    "not_seven_steps": "the steps must add up to 7, not {detail}",
    "own_pawn_blocks": "the pawn on {detail} is of the same colour, and is in the way",
    "must_burn": "you must burn a card: choose one to discard",
    "cannot_burn": "that card does not make anyone burn a card",
    "nothing_to_burn": "the next player has no card to burn",
    "swap_in_lane": "a pawn in the lane cannot be swapped",
    "swap_own_pawns": "you cannot swap two of your own pawns",
    "no_pawn_on_track": "you have no pawn on the track to move",
    "lane_too_short": "the lane ends too soon for the pawn on {detail}",
    "steps_left_over": "some of the seven steps would be left over",
    "takes_no_steps": "at this table that card moves no pawn forward or back",
    "nothing_to_swap": "there is no pawn to swap with",
    "nothing_to_push": "no pawn of another colour can be pushed",
    "no_rank_moves": "no card that the joker can stand for has a move",
    "needs_cards": "some cards must be named first",
    "no_cards_due": "no cards are dealt or shown now",
    "wrong_card_count": "the number of cards must be {detail}",
    "needs_suit": "name the suit of {cards} too",
    "not_in_pack": "{cards} is not in this pack",
    "card_seen": "{cards} has already been seen",
    "suit_ruled_out": "that player did not follow {suit} earlier, and so has none",
    "rank_ruled_out": "that player discarded earlier, when {cards} could have been played",
    "cannot_show_now": "four of a kind counts only if the rules have it, straight after the deal or that player's draw",
    "not_four_of_a_kind": "those cards are not four of a kind",
    "no_deal_fits": "no deal of the hidden cards fits that and all that went before",
}

# What a tracker asks for.
NEEDS = {
    "dealt": "What were you dealt ({count:card|cards})?",
    "drawn": "What did you draw ({count:card|cards})?",
    "gift": "Which card were you given?",
    "shown": "What did {seat} show ({count:card|cards})?",
}
