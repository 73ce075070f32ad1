"""Either game as a tree with a chance node for every card that leaves the stock."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias

from pytoep import spaces
from pytoep._base.engine import SPECTATOR, CData
from pytoep._base.rules import BaseRules
from pytoep._core import ffi, lib
from pytoep._games import game_of
from pytoep._util.pickles import exported_from
from pytoep.training._actions import Entry

# A text in pieces. A node shares all but the last piece with its parent, so a long game does not fill the memory.
Record: TypeAlias = tuple[str, ...]
_PIECE = 1000

# A record needs only the moves and these events: all other events follow from them.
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


@exported_from("pytoep.adapters.openspiel")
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
        return cls(rules, (*records, ("spectator",))).after_move(None, (), ())

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def chances(self) -> list[tuple[int, float]]:
        return [(card, copies / len(self.pool)) for card, copies in sorted(Counter(self.pool).items())]

    def after_card(self, card: int) -> Self:
        if card not in range(256) or card not in self.pool:
            raise ValueError(f"chance outcome {card} is not a card in the stock")
        return self.after_cards((card,))

    def after_cards(self, cards: tuple[int, ...]) -> Self:
        return self.after_move(self.move_of(self.entered), self.entered, self.cards + cards)

    def after_action(self, action: int) -> Self:
        entered = (*self.entered, action)
        move = self.move_of(entered)
        return replace(self, entered=entered) if move is None else self.after_move(move, entered, ())

    def after_move(self, move: Any, actions: tuple[int, ...], cards: tuple[int, ...]) -> Self:
        """After a legal move, or with None the first deal: a chance node, if that needs more cards than these."""
        rules, (game, chance, log) = self.rules, self.tried(move, cards)
        if chance.pool_size:
            return replace(self, entered=actions, cards=cards, pool=ffi.buffer(chance.pool, chance.pool_size)[:])
        return type(self)(
            rules,
            self._records_after(move, log),
            game_of(rules).State._of(rules, game),
            self.moves + bool(move),
        )

    def move_of(self, actions: tuple[int, ...]) -> Any:
        """None if more actions must follow, and before the first deal."""
        return self.state and Entry(self.state, actions).move

    def stock(self) -> list[int]:
        state = self.state._state
        return list(state.stock[0 : state.stock_size])

    def tried(self, move: Any, cards: tuple[int, ...]) -> tuple[CData, CData, CData]:
        """The core's game, chance and log after a move with these cards."""
        engine = self.rules._engine
        game = engine.new("game", self.state._game[0] if move else None)
        chance, log = ffi.new("pt_chance *", [len(cards), cards]), ffi.new("pt_log *")
        engine.play_chance(self.rules._c, game, engine.read("move", move._code) if move else ffi.NULL, chance, log)
        return game, chance, log

    def _records_after(self, move: Any, log: CData) -> tuple[Record, ...]:
        """The records, with what each viewer saw of the move."""
        names = self.rules._engine.card_names
        is_open = move and log.events[0].type != lib.PT_EVENT_CARD_GIVEN
        texts = [f"\n{self.state.turn}: {move}" if is_open else ""] * len(self.records)
        for event in log.events[0 : log.count]:
            if verb := _CARD_EVENTS.get(event.type):
                cards = " ".join([names[card] for card in event.items[0 : event.count]])
                for viewer in range(len(texts)):
                    sees = lib.pt_event_is_visible(ffi.addressof(event), viewer)  # no seat has the spectator's number
                    texts[viewer] += f"\n{event.seat} {verb} {cards if sees else '?'}"
        return tuple(map(_extended, self.records, texts))

    def entered_by(self, seat: int | None) -> tuple[int, ...]:
        return self.entered if self.state and seat == self.state.turn else ()

    def _entering(self, seat: int | None) -> str:
        names = spaces.action_names(self.rules)
        return "".join([f"\nentered {names[action]}" for action in self.entered_by(seat)])

    def recall(self, seat: int | None) -> str:
        """All that a seat, or a spectator, has seen and done."""
        return "".join(self.records[SPECTATOR if seat is None else seat]) + self._entering(seat)

    def describe(self, seat: int | None) -> str:
        """The table as a seat, or a spectator, sees it now."""
        return f"{self.state.view(seat)}{self._entering(seat)}" if self.state else "dealing"

    def recall_secrets(self, seat: int) -> str:
        """What a seat recalls and a spectator does not, each with its line's number in `recall`."""
        own, public = ("".join(self.records[viewer]).splitlines() for viewer in (seat, SPECTATOR))
        lines = [f"\n{number}: {own[number]}" for number in range(1, len(own)) if own[number] != public[number]]
        return own[0] + "".join(lines) + self._entering(seat)

    def describe_secrets(self, seat: int) -> str:
        """What a seat sees of the table now and a spectator does not."""
        hand = self.state.hand(seat) if self.state else ()
        return f"seat {seat} holds {' '.join(map(str, hand)) or '-'}{self._entering(seat)}"

    def observe(self, seat: int) -> Any:
        """A seat's observation, which at a chance node is that from before the move."""
        return spaces.observe(self.state.view(seat), () if self.pool else self.entered_by(seat)) if self.state else 0

    def __str__(self) -> str:
        table = f"{self.state}{self._entering(self.state.turn)}" if self.state else "dealing"
        return table + "".join([f"\nchance chose {self.rules._engine.card_names[card]}" for card in self.cards])
