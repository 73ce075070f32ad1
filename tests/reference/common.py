"""What the two models share: cards as text, the seats round a table, and perft."""

import copy
from collections import Counter
from math import gcd

SUITS = "cdhs"


def rank_of(card):
    return card.rstrip(SUITS)


def suit_of(card):
    return card[-1]


def stock_after(hands, top, cards):
    """What is left of `cards` once `hands` are dealt: `top` first, the others beneath in their old order."""
    named = [card for hand in hands for card in hand] + top
    if missing := Counter(named) - Counter(cards):
        raise ValueError(f"not there to be dealt: {' '.join(missing.elements())}")
    rest = list(cards)
    for card in named:
        rest.remove(card)
    return top + rest


class Table:
    """The members that both games have. A game adds its moves, `deal`, `sizes_due` and `_apply`."""

    def __init__(self, rules):
        self.rules = rules
        self.seats = range(rules.players)
        self.hands = [[] for _ in self.seats]
        self.stock = []
        self.dealer = self.seats[-1]
        self.phase = "deal"
        self.turn = None
        self.ply = 0
        self.winners = ()
        self.resigned = None

    @property
    def is_over(self):
        return self.phase == "over"

    @property
    def awaiting_deal(self):
        return self.phase == "deal"

    @property
    def hand_sizes(self):
        return tuple(len(hand) for hand in self.hands)

    @property
    def payoffs(self):
        """Each loser pays each winner alike, in the smallest whole numbers."""
        winners, losers = len(self.winners), len(self.seats) - len(self.winners)
        return tuple((losers if seat in self.winners else -winners) // gcd(winners, losers) for seat in self.seats)

    def hand(self, seat):
        return tuple(sorted(self.hands[seat]))

    def left_of(self, seat):
        """Every seat, clockwise from the left of `seat`, which itself comes last."""
        return [(seat + 1 + step) % len(self.seats) for step in self.seats]

    def copy(self):
        """An independent state. Whatever changes in place is a list, or a hand in the list of hands."""
        twin = copy.copy(self)
        vars(twin).update({name: list(value) for name, value in vars(self).items() if type(value) is list})
        twin.hands = [list(hand) for hand in self.hands]
        return twin

    def play(self, text, seat=None):
        """Play a move for `seat`, by default the seat on turn. An illegal one changes nothing."""
        if not self.is_legal(text, seat):
            raise ValueError(f"illegal move: {text}")
        self._apply(text, self.turn if seat is None else seat)
        self.ply += 1

    def end(self, resigned=None):
        """The host ends the game where it stands."""
        self.resigned = resigned
        self._settle()

    def _hand_out(self, hands, stock, cards):
        hands = [hand.split() for hand in hands]
        self.stock = stock_after(hands, stock.split(), cards)
        self.hands = hands

    def _check_sizes(self, hands):
        sizes = tuple(len(hand.split()) for hand in hands)
        if sizes != self.sizes_due:
            raise ValueError(f"hands of {sizes} cards were dealt, but {self.sizes_due} are due")

    def _end_game(self, winners):
        self.phase, self.turn, self.winners = "over", None, tuple(winners)


def perft(state, depth):
    """Count the lines of exactly `depth` moves. None outlasts its deal, or goes on while the model waits for cards."""
    if depth == 0:
        return 1
    moves = state.distinct_moves()
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        child = state.copy()
        child.play(move)
        if child.deal == state.deal:
            total += perft(child, depth - 1)
    return total
