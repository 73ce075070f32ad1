"""The core and the reference model, side by side in one game."""

import random
from collections import Counter
from itertools import pairwise

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from pytoep import perft, tock, toepen
from tests import reference
from tests.games import EFFORT, random_move
from tests.reference.toepen_rules import PACK

TOEPEN_WORDS = ("knock", "call", "fold", "show", "keep", "draw", "laundry", "trust", "check", "pass", "look")


def for_random(examples):
    """Runs a test with this many seeded generators as its `rng`. A smaller seed is no simpler, so none is sought."""
    seeded = given(rng=st.integers(0, 2**64).map(random.Random))
    return lambda test: settings(max_examples=examples * EFFORT, phases=[Phase.generate])(seeded(test))


def texts(things):
    return tuple(sorted(map(str, things)))


def stock_of(state):
    """The stock from the top down, which no public member shows."""
    return [state._engine.card_names[card] for card in state._state.stock[0 : state.stock_size]][::-1]


def board_of(state):
    return tuple(texts(state.pawns(seat)) for seat in range(state.rules.players))


def outcome_of(state, move):
    """The rank that a Tock move spends, the board that it leaves and whether it burns, as in the reference."""
    after, card = state.copy(), tock.Move(move).card
    after.play(move)
    return card and card.rank, board_of(after), after.phase == "burn"


class Twins:
    """One game in both implementations. The core shuffles, and the model is handed the same cards."""

    members = ("turn", "ply", "dealer", "scores", "is_over", "winners", "payoffs", "teams", "resigned")

    def __init__(self, rules, seed=0, setup=None):
        self.origin = f"{rules!r}, seed={seed}, setup={setup}"
        if setup is None:
            self.core, self.model = self.game.State(rules, seed), self.models.State(rules.to_dict())
            if self.model.awaiting_deal:
                self._deal()
        else:
            self.core = self.game.State.setup(rules, **setup, seed=seed)
            assert stock_of(self.core)[: len(setup.get("stock", "").split())] == setup.get("stock", "").split()
            self.model = self.models.State.setup(rules.to_dict(), **{**setup, "stock": " ".join(stock_of(self.core))})
        self.compare_tables()

    def _deal(self):
        hands = [" ".join(texts(self.core.hand(seat))) for seat in self.model.seats]
        self.model.take_deal(hands, " ".join(stock_of(self.core)))

    def _where(self):
        return f"{self.origin}\n{self.core}"

    def play(self, move, seat=None):
        self.core.play(move, seat)
        self.model.play(str(move), seat)
        if self.model.awaiting_deal:
            self._deal()
        self.compare_tables()

    def play_on(self, rng, max_moves):
        """Plays at random, and compares the moves before each."""
        for _ in range(max_moves):
            self.compare_moves(rng)
            if self.core.is_over:
                return
            if rng.random() < 0.1:
                self.compare_endings(rng.choice([None, *self.model.seats]))
            seat, move = self.choose(rng)
            self.play(move, seat)

    def compare_endings(self, resigned):
        """Ends the game in both, and takes that back."""
        playing, self.model = self.model, self.model.copy()
        self.core.end(resigned)
        self.model.end(resigned)
        self.compare_tables()
        self.core.undo()
        self.model = playing

    def compare_tables(self):
        for member in self.members:
            assert getattr(self.core, member) == getattr(self.model, member), f"{member}: {self._where()}"
        if not self.core.is_over:
            assert self.core.hand_sizes == self.model.hand_sizes, self._where()
            assert [texts(self.core.hand(seat)) for seat in self.model.seats] == [
                self.model.hand(seat) for seat in self.model.seats
            ], self._where()
            self._compare_stocks()

    def _compare_stocks(self):
        assert stock_of(self.core) == self.model.stock, self._where()

    def _assert_dealt_from(self, stock):
        """The cards came off `stock` one at a time, from the dealer's left."""
        sizes = self.model.sizes_due
        seats, top = [seat for seat in self.model.left_of(self.model.dealer) if sizes[seat]], stock[: sum(sizes)]
        for first, seat in enumerate(seats):
            assert texts(self.core.hand(seat)) == texts(top[first :: len(seats)]), self._where()
        assert stock_of(self.core) == stock[len(top) :], self._where()


class ToepenTwins(Twins):
    game, models = toepen, reference.toepen
    members = (*Twins.members, "round", "pot", "in_game")
    undealt = None  # the core's stock while it asks for a blind knock, which the model is not shown

    def _deal(self):
        if self.undealt:
            self._assert_dealt_from(self.undealt)
        super()._deal()

    def _compare_stocks(self):
        self.undealt = stock_of(self.core) if self.model.phase == "blind" else None
        if self.undealt is None:
            super()._compare_stocks()
        else:
            assert texts(self.undealt) == texts(self.model.pack), self._where()

    def compare_tables(self):
        super().compare_tables()
        core, model = self.core, self.model
        if not core.is_over:
            assert (core.stake, core.live, core.knocker) == (model.stake, model.live, model.knocker), self._where()
            assert tuple((seat, str(card)) for seat, card in core.trick) == model.trick, self._where()
            assert core.phase.replace("poverty", "answer") == model.phase, self._where()

    def _bets(self, rng):
        cap = min(self.core.pot, self.core.rules.pot.max_bet) if self.core.rules.pot else 1
        return [f"bet {amount}" for amount in (0, rng.randint(0, cap), cap, cap + 1)]

    def compare_moves(self, rng):
        core, model = self.core, self.model
        assert texts(core.legal_moves()) == texts(model.legal_moves()), self._where()
        for seat in model.seats:
            assert texts(core.legal_moves(seat)) == texts(model.legal_moves(seat)), f"{seat}: {self._where()}"
        for seat in (core.turn or 0, rng.choice(model.seats)):
            tries = [*model.hand(seat), rng.choice(PACK), *TOEPEN_WORDS, *self._bets(rng)]
            for text in rng.sample(tries, 6):
                assert core.is_legal(text, seat) == model.is_legal(text, seat), f"{text}@{seat}: {self._where()}"

    def choose(self, rng):
        """Left to chance, most rounds would end in folds before the last trick."""
        seat, move = random_move(self.core, rng)
        if move.kind in ("knock", "fold") and rng.random() < 0.5:
            return random_move(self.core, rng)
        return seat, self._bets(rng)[1].replace("bet 0", "pass") if move.kind == "bet" else move


class TockTwins(Twins):
    game, models = tock, reference.tock
    members = (*Twins.members, "deal", "phase", "waiting")

    def _deal(self):
        if self.model.owed:
            seat = self.model.owed[0]
            drawn = Counter(texts(self.core.hand(seat))) - Counter(self.model.hands[seat])
            self.model.take_stock([*drawn.elements(), *stock_of(self.core)])
            return
        if not self.model.shuffle_due:
            self._assert_dealt_from(self.model.stock)
        super()._deal()

    def compare_tables(self):
        super().compare_tables()
        assert board_of(self.core) == tuple(map(self.model.pawns, self.model.seats)), self._where()

    def compare_moves(self, rng, most_spellings=6):
        """The core lists each outcome once, plays other spellings alike, and refuses what is nearly a move."""
        spellings = self.model.legal_moves()
        listed = texts(self.core.legal_moves())
        assert not set(listed) - set(spellings), f"listed, but illegal: {self._where()}"
        assert Counter(spellings[text] for text in listed) == Counter(set(spellings.values())), self._where()
        assert perft(self.core, 1) == len(listed), self._where()
        for seat in self.model.seats if self.model.waiting else ():
            ranks = {outcome.rank for outcome in self.model.legal_moves(seat).values()}
            assert texts(move.card.rank for move in self.core.legal_moves(seat)) == texts(ranks), self._where()
        for text in rng.sample(list(spellings), min(most_spellings, len(spellings))):
            assert outcome_of(self.core, text) == spellings[text], f"{text}: {self._where()}"
        for _ in range(0 if self.core.is_over else min(most_spellings, 40)):
            text = self._near_miss(rng, spellings)
            assert self.core.is_legal(text) == (text in spellings), f"{text}: {self._where()}"

    def compare_next_legs(self, rng, name):
        """Builds a seven leg by leg with the card `name`, such as 7c or X/7."""
        spellings = [text for text in self.model.legal_moves() if text.startswith(f"{name}:") and "-" in text]
        sevens, legs = [text.partition(":")[2].split(",") for text in spellings], []
        while True:
            following = {seven[len(legs)] for seven in sevens if seven[: len(legs)] == legs and seven != legs}
            assert texts(self.core.next_legs(name.removesuffix("/7"), legs)) == texts(following), self._where()
            if not following:
                return
            legs.append(rng.choice(sorted(following)))

    def _any_leg(self, rng, lengths):
        """A pawn's way along the track or into the lane, whoever owns it and whatever stands between."""
        rules, board = self.model.rules, self.model.board
        played = reference.tock_board.played_owner(rules, board, self.model.turn)
        pawns = [pawn for pawn in sorted(board, key=repr) if pawn.owner == played or rng.random() < 0.1]
        if not pawns:
            return "0-1"
        pawn, steps = rng.choice(pawns), rng.choice(lengths or (1,))
        path = reference.tock_board.lane_path(rules, pawn._replace(guard=False), steps)
        if pawn.in_lane or (path and rng.random() < 0.6):
            return f"{pawn.place}-{path[-1] if path else 'h1'}"
        return f"{pawn.place}-{(pawn.place + steps) % rules.track}"

    def _near_miss(self, rng, spellings):
        """Text that may or may not be legal: a legal move with one thing changed, or a move that ignores the board."""
        card = rng.choice(self.model.hand(self.model.turn))
        rank = rng.choice(reference.tock.RANKS) if card == "X" and rng.random() < 0.5 else card.rstrip("cdhs")
        name = f"X/{rank}" if card == "X" and rank != "X" else card
        head, _, action = rng.choice(list(spellings)).partition(":")
        legs = action.split(",")
        if len(legs) > 1 and rng.random() < 0.6:
            rng.shuffle(legs)
            legs[0] = rng.choice([legs[0], legs[0], self._any_leg(rng, range(1, 7))])
            return f"{head}:{','.join(legs)}"
        if rng.random() < 0.3:
            plain = ["fold", f"{name}:out", f"{name}:burn", f"{card}:give", f"{card}:discard"]
            return rng.choice([*plain, f"{name}:{action or 'out'}"])
        places = sorted({str(pawn.place) for pawn in self.model.board} | {"0", "1"})
        if rng.random() < (0.6 if self.model.rules.may(rank, "swap") else 0.03):
            return f"{name}:{'='.join(rng.sample(places, 2))}"
        if rank == "7":
            cuts = [0, *sorted(rng.sample(range(1, 7), rng.randrange(3))), 7]
            return f"{name}:{','.join(self._any_leg(rng, [end - start]) for start, end in pairwise(cuts))}"
        return f"{name}:{self._any_leg(rng, self.model.rules.distances(rank))}"

    def choose(self, rng):
        seat = rng.choice(self.model.waiting or [self.model.turn])
        return seat, rng.choice(list(self.model.legal_moves(seat)))


TWINS = {toepen: ToepenTwins, tock: TockTwins}
