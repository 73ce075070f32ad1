"""Either game as a tree with a chance node for every card that leaves the stock."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias

from pytoep import spaces
from pytoep._actions import Entry
from pytoep._core import ffi, lib
from pytoep._engine import SPECTATOR, CData
from pytoep._rules import BaseRules, state_type

# A text in pieces. A node shares all but the last piece with its parent, so a long game does not fill the memory.
Record: TypeAlias = tuple[str, ...]
_PIECE = 1000

# The moves and these events settle all other events.
_CARD_EVENTS = {
    lib.PT_EVENT_CARDS_DEALT: "is dealt",
    lib.PT_EVENT_CARDS_DRAWN: "draws",
    lib.PT_EVENT_CARDS_SHOWN: "shows",
    lib.PT_EVENT_CARD_GIVEN: "gives",
    lib.PT_EVENT_CARD_RECEIVED: "receives",
    lib.PT_EVENT_CARDS_DISCARDED: "throws in",
}


def _extended(record: Record, text: str) -> Record:
    return (*record[:-1], record[-1] + text) if len(record[-1]) < _PIECE else (*record, text)


@dataclass(frozen=True, slots=True)
class Node:
    """A point in the tree. A move that needs cards waits in `entered` until chance has chosen them all.

    The order of the stock in `state` means nothing, and its generator is never used.
    """

    rules: BaseRules
    records: tuple[Record, ...]  # all that each seat has seen, and last a spectator
    state: Any = None  # None until the first deal is complete; never played on
    moves: int = 0
    entered: tuple[int, ...] = ()
    cards: tuple[int, ...] = ()
    pool: bytes = b""  # what chance chooses from; empty at any other node

    @classmethod
    def root(cls, rules: BaseRules) -> Self:
        records = tuple((f"seat {seat}",) for seat in range(rules.players))
        return cls(rules, (*records, ("spectator",)))._played(None, ())

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def chances(self) -> list[tuple[int, float]]:
        return [(card, copies / len(self.pool)) for card, copies in sorted(Counter(self.pool).items())]

    def after_card(self, card: int) -> Self:
        if card not in range(256) or card not in self.pool:
            raise ValueError(f"chance outcome {card} is not a card in the stock")
        return self._played(self.state and Entry(self.state, self.entered).move, (*self.cards, card))

    def after_action(self, action: int) -> Self:
        node = replace(self, entered=(*self.entered, action))
        move = Entry(self.state, node.entered).move
        return node if move is None else node._played(move, ())

    def _played(self, move: Any, cards: tuple[int, ...]) -> Self:
        """Tries a move, or the first deal, with these cards."""
        rules, engine = self.rules, self.rules._engine
        game = engine.new("game", self.state._game[0] if move else None)
        supply, log = ffi.new("pt_supply *", [len(cards), cards]), ffi.new("pt_log *")
        engine.play_supplied(rules._c, game, engine.read("move", move._code) if move else ffi.NULL, supply, log)
        if supply.pool_size:
            return replace(self, cards=cards, pool=ffi.buffer(supply.pool, supply.pool_size)[:])
        return type(self)(rules, self._told(move, log), state_type(rules)._of(rules, game), self.moves + bool(move))

    def _told(self, move: Any, log: CData) -> tuple[Record, ...]:
        """The records, with what each viewer saw of the move."""
        names = self.rules._engine.card_names
        is_open = move and log.events[0].type != lib.PT_EVENT_CARD_GIVEN
        texts = [f"\n{self.state.turn}: {move}" if is_open else ""] * len(self.records)
        for event in log.events[0 : log.count]:
            if verb := _CARD_EVENTS.get(event.type):
                cards = " ".join([names[card] for card in event.items[0 : event.count]])
                for viewer in range(len(texts)):
                    hidden = event.secret and not event.secret >> viewer & 1
                    texts[viewer] += f"\n{event.seat} {verb} {'?' if hidden else cards}"
        return tuple(map(_extended, self.records, texts))

    def resampled(self, seat: int, seed: int) -> Self:
        """A node that `seat` cannot tell from this one, made of nothing but what it knows.

        The other seats remember what a spectator saw, and their own views of the new world.
        """
        state, public = self.state.view(seat).sample(seed), self.records[SPECTATOR]
        records = [
            self.records[seat] if other == seat else (*public, f"\nseat {other} knows {state.view(other).to_json()}")
            for other in range(self.rules.players)
        ]
        return type(self)(self.rules, (*records, public), state, self.moves, self._entered_by(seat))

    def _entered_by(self, seat: int | None) -> tuple[int, ...]:
        return self.entered if self.state and seat == self.state.turn else ()

    def _entering(self, seat: int | None) -> str:
        names = spaces.action_names(self.rules)
        return "".join([f"\nentered {names[action]}" for action in self._entered_by(seat)])

    def recall(self, seat: int | None) -> str:
        """All that a seat, or a spectator, has seen and done."""
        return "".join(self.records[SPECTATOR if seat is None else seat]) + self._entering(seat)

    def describe(self, seat: int | None) -> str:
        """The table as a seat, or a spectator, sees it now."""
        return f"{self.state.view(seat)}{self._entering(seat)}" if self.state else "dealing"

    def observe(self, seat: int) -> Any:
        """A seat's observation, which at a chance node is that from before the move."""
        return spaces.observe(self.state.view(seat), () if self.pool else self._entered_by(seat)) if self.state else 0

    def __str__(self) -> str:
        table = f"{self.state}{self._entering(self.state.turn)}" if self.state else "dealing"
        return table + "".join([f"\nchance chose {self.rules._engine.card_names[card]}" for card in self.cards])
