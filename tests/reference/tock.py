"""A game of Tock: deals, the exchange, turns and the win. The pawns' moves are in `tock_board`."""

from functools import lru_cache
from typing import NamedTuple

from tests.reference.common import SUITS, Table, rank_of
from tests.reference.tock_board import RANKS, Rules, effects, on_track, pawns_home, places_of, played_owner, read_board

PRESETS = {
    "standard": {},
    "quebec": {
        "gate": 2,
        "jokers": 2,
        "ace": [1, 11],
        "king_sweeps": True,
        "five_moves_any": True,
        "swap_own": False,
        "stuck": "fold",
    },
    "dog": {
        "side": 16,
        "gate": 0,
        "decks": 2,
        "jokers": 6,
        "joker": "wild",
        "deals": [6, 5, 4, 3, 2],
        "dealer_moves": "deal",
        "ace": [1, 11],
        "four": [-4, 4],
        "swap_own": False,
        "home_entry": "optional",
        "stuck": "fold",
    },
    "keezen": {
        "side": 16,
        "exchange": False,
        "dealer_moves": "deal",
        "king": [],
        "seven_sweeps": False,
        "seven_pawns": 2,
        "swap_own": False,
        "swap_guard": True,
        "guard_returns": True,
        "overshoot": "illegal",
        "stuck": "fold",
    },
    "jackaroo": {
        "exchange": False,
        "deals": [4, 4, 5],
        "ace": [1, 11],
        "king_sweeps": True,
        "five_moves_any": True,
        "seven_pawns": 2,
        "seven_sweeps": False,
        "swap_own": False,
        "burn_ranks": ["10", "Q"],
        "own_pawns": "block",
    },
}


class Outcome(NamedTuple):
    """The rank spent (None for a fold), each seat's `State.pawns` afterwards, and whether the next seat burns."""

    rank: str | None
    pawns: tuple
    burns: bool = False


class Move(NamedTuple):
    """A spelling, the card that it spends, the board afterwards, and whether the next seat burns."""

    text: str
    card: str | None
    board: frozenset
    burns: bool = False


@lru_cache(maxsize=4096)
def outcome(rank, board, burns, seats):
    return Outcome(rank, tuple(places_of(board, seat) for seat in seats), burns)


def pack_of(rules):
    """The sorted pack, for the options of the model or of the core. A fifth suit starts a second pack."""
    suits = rules.suits or len(SUITS) * rules.decks
    packs = (SUITS[:suits], SUITS[: max(suits - len(SUITS), 0)])
    return [rank + suit for pack in packs for rank in RANKS for suit in pack] + ["X"] * rules.jokers


class State(Table):
    """A new game, waiting for its first deal. `phase` is "deal", "give", "play", "burn" or "over"."""

    def __init__(self, options=None):
        super().__init__(Rules.from_dict(options or {}))
        self.board = frozenset()
        self.deal = 1
        self.shuffle_due = True
        self.gifts = []  # (giver, card), on their way
        self.owed = None  # with refill, while a shuffle is due: the seat, its missing cards and whether it burns

    @classmethod
    def setup(cls, options=None, *, pawns, hands, turn=0, giving=False, stock=""):
        """A position in the first deal. Cards that are not named lie beneath `stock` in the pack's order."""
        state = cls(options)
        state.board = read_board(pawns)
        state._hand_out(hands, stock, state.pack)
        state.shuffle_due = False
        before_turn = (turn - 1) % len(state.seats)
        if giving:
            state.phase, state.turn, state.dealer = "give", turn, before_turn
        else:
            state._pass_turn(before_turn)
        state._end_if_won()
        return state

    @property
    def pack(self):
        return pack_of(self.rules)

    @property
    def teams(self):
        return tuple(sorted({tuple(sorted(self.rules.team_from(seat))) for seat in self.seats}))

    @property
    def scores(self):
        return tuple(pawns_home(self.board, seat) for seat in self.seats)

    @property
    def waiting(self):
        return tuple(seat for seat in self.seats if self.phase == "give" and seat not in dict(self.gifts))

    def pawns(self, seat):
        return places_of(self.board, seat)

    @property
    def sizes_due(self):
        """The hand sizes of the deal that is awaited, or None."""
        if not self.awaiting_deal:
            return None
        return (self.rules.deals[(self.deal - 1) % len(self.rules.deals)],) * len(self.seats)

    def take_deal(self, hands, stock=""):
        """Start the deal that is due. Unless `shuffle_due`, its cards must all come from the old stock."""
        self._check_sizes(hands)
        self._hand_out(hands, stock, self.pack if self.shuffle_due else self.stock)
        self.shuffle_due = False
        self.phase = "give" if self.rules.exchange else "play"
        self.turn = self.left_of(self.dealer)[0]

    def take_stock(self, stock):
        """With refill, goes on after the shuffle that is due. `stock` has the cards that lay face up, from the top."""
        if sorted(stock + [card for hand in self.hands for card in hand]) != sorted(self.pack):
            raise ValueError(f"these are not the cards that lay face up: {stock}")
        self.stock = stock
        self._end_turn(*self.owed)

    def legal_moves(self, seat=None):
        """Every legal spelling, with the card's suit, mapped to its `Outcome`."""
        moves = self._moves(seat)
        return {text: outcome(card and rank_of(card), board, burns, self.seats) for text, card, board, burns in moves}

    def distinct_moves(self):
        """One spelling for each outcome of the seat on turn."""
        return list({result: text for text, result in self.legal_moves().items()}.values())

    def is_legal(self, text, seat=None):
        return self._find(text, seat) is not None

    def _moves(self, seat):
        if self.turn is None or seat not in (None, self.turn, *self.waiting):
            return []
        cards = sorted(set(self.hands[self.turn if seat is None else seat]))
        if self.phase == "give":
            return self._parting_with(cards, "give")
        if self.phase == "burn":
            return self._parting_with(cards, "discard")
        if moves := [move for card in cards for move in self._moves_of(card)]:
            return moves
        if self.rules.stuck == "fold":
            return [Move("fold", None, self.board), *self._parting_with(self._idle_jacks(cards), "discard")]
        return self._parting_with(cards, "discard")

    def _parting_with(self, cards, action):
        return [Move(f"{card}:{action}", card, self.board) for card in cards]

    def _idle_jacks(self, cards):
        owner = played_owner(self.rules, self.board, self.turn)
        if self.rules.idle_jack and any(pawn.owner == owner for pawn in on_track(self.board)):
            return [card for card in cards if rank_of(card) == "J"]
        return []

    def _moves_of(self, card):
        if card == "X" and self.rules.joker == "wild":
            guises = {f"X/{rank}": rank for rank in RANKS}
        else:
            guises = {card: rank_of(card)}
        for name, rank in guises.items():
            may_burn = self.rules.may(rank, "burn") and bool(self.hands[self.left_of(self.turn)[0]])
            for action, board in effects(self.rules, self.board, self.turn, rank):
                burns = may_burn and self.rules.burn == "also" and not self._team_home(board)
                yield Move(f"{name}:{action}", card, board, burns)
            if may_burn and self.rules.burn == "instead":
                yield Move(f"{name}:burn", card, self.board, burns=True)

    def _find(self, text, seat):
        """The move that `text` spells. Without a suit it means the first card held of that rank."""
        name, _, action = text.partition(":")
        if name in RANKS and self.turn is not None:
            held = [card for card in self.hand(self.turn if seat is None else seat) if rank_of(card) == name]
            text = f"{held[0]}:{action}" if held else text
        return next((move for move in self._moves(seat) if move.text == text), None)

    def _apply(self, text, seat):
        text, card, self.board, burns = self._find(text, seat)
        spent = len(self.hands[seat]) if text == "fold" else 1
        if text == "fold":
            self.hands[seat].clear()
        else:
            self.hands[seat].remove(card)
        if self.phase == "give":
            self._give(seat, card)
            return
        if self._end_if_won():
            return
        if card == "X" and self.rules.joker == "run" and text != "X:discard" and self.stock:
            self.hands[seat].append(self.stock.pop(0))
        else:
            self._end_turn(seat, spent if self.rules.refill else 0, burns)

    def _end_turn(self, seat, owed, burns):
        drawn, self.stock = self.stock[:owed], self.stock[owed:]
        self.hands[seat] += drawn
        self.owed = (seat, owed - len(drawn), burns) if len(drawn) < owed else None
        if self.owed:
            self.phase, self.turn = "deal", None
            self.deal += 1
        elif burns:
            self.phase, self.turn = "burn", self.left_of(seat)[0]
        else:
            self._pass_turn(seat)

    def _give(self, seat, card):
        self.gifts.append((seat, card))
        if not self.waiting:
            for giver, gift in self.gifts:
                self.hands[self.rules.team_from(giver)[1]].append(gift)
            self.gifts, self.phase = [], "play"
        self.turn = next(other for other in self.left_of(self.dealer) if other in (self.waiting or self.seats))

    def _settle(self):
        home = {team: sum(self.scores[seat] for seat in team) for team in self.teams if self.resigned not in team}
        self._end_game(sorted(seat for team in home if home[team] == max(home.values()) for seat in team))

    def _team_home(self, board):
        """The team that has all its pawns home on this board, or None."""
        return next((team for team in self.teams if all(pawns_home(board, seat) == 4 for seat in team)), None)

    def _end_if_won(self):
        if team := self._team_home(self.board):
            self._end_game(team)
        return self.is_over

    def _pass_turn(self, seat):
        if holders := [other for other in self.left_of(seat) if self.hands[other]]:
            self.phase, self.turn = "play", holders[0]
            return
        self.phase, self.turn = "deal", None
        self.deal += 1
        self.shuffle_due = len(self.stock) < sum(self.sizes_due)
        if self.shuffle_due or self.rules.dealer_moves == "deal":
            self.dealer = self.left_of(self.dealer)[0]
