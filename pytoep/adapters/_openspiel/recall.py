"""What one seat has seen of a game tree's history, deal by deal, without any hidden card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from pytoep._base.engine import CData, members
from pytoep._base.moves import BaseMove
from pytoep._base.rules import BaseRules
from pytoep._core import lib
from pytoep.adapters._openspiel.tree import Node

_FACE_UP = (lib.PT_EVENT_CARD_PLAYED, lib.PT_EVENT_CARDS_DISCARDED, lib.PT_EVENT_CARDS_SHOWN)
# The asking for a blind knock lies between these two, and so becomes a `Deal` of its own, without hands.
_OPENS_DEAL = (lib.PT_EVENT_DEAL_STARTED, lib.PT_EVENT_CARDS_DEALT)


@dataclass(slots=True)
class Turn:
    """One move. Here and in `Deal`, a card that the viewer did not see is `NO_CARD`."""

    seat: int
    move: BaseMove | None  # None for a gift, which then has no actions either
    actions: tuple[int, ...]
    face_up: tuple[int, ...] = ()
    drawer: int | None = None
    drawn: tuple[int, ...] = ()
    # With Tock's `refill`: how many of those came from the old stock, and the ranks that no card kept can have.
    before_shuffle: int | None = None
    ruled_out: tuple[int, ...] = ()


@dataclass(slots=True)
class Deal:
    """From one deal to the next: a round, in Toepen."""

    hands: dict[int, tuple[int, ...]] = field(default_factory=dict)  # in the order of dealing
    turns: list[Turn] = field(default_factory=list)
    exchange: list[tuple[int, int, int]] = field(default_factory=list)  # giver, taker and card, once they have arrived
    view: Any = None  # the viewer's last: from before the last move, if the deal is finished
    is_finished: bool = False

    def record(self, event: CData) -> None:
        cards = tuple(event.items[0 : event.count])
        if event.type == lib.PT_EVENT_CARDS_DEALT:
            self.hands[event.seat] = cards
        elif event.type == lib.PT_EVENT_CARD_RECEIVED:
            self.exchange.append((event.other, event.seat, cards[0]))
        elif event.type == lib.PT_EVENT_CARDS_DRAWN:
            self.turns[-1].drawer = event.seat
            self.turns[-1].drawn += cards
        elif event.type == lib.PT_EVENT_SHUFFLED:
            self.turns[-1].before_shuffle = len(self.turns[-1].drawn)
        elif event.type in _FACE_UP:
            self.turns[-1].face_up += cards


def _moves(rules: BaseRules, history: Sequence[int]) -> Iterator[tuple[Node, tuple[int, ...], tuple[int, ...], Node]]:
    """The first deal and each whole move: the node before, the actions, the cards that chance chose, the node after."""
    node = before = Node.root(rules)
    actions: tuple[int, ...] = ()
    cards: tuple[int, ...] = ()
    for choice in history:
        if node.pool:
            node, cards = node.after_card(choice), (*cards, choice)
        else:
            node, actions = node.after_action(choice), (*actions, choice)
        if node.state is not before.state:
            yield before, actions, cards, node
            before, actions, cards = node, (), ()


@lru_cache(maxsize=1)  # a search resamples one state many times in a row
def recalled(rules: BaseRules, history: tuple[int, ...], viewer: int) -> list[Deal]:
    deals = [Deal()]
    for before, actions, cards, after in _moves(rules, history):
        move = before.move_of(actions)
        *_, log = before.tried(move, cards)
        lib.pt_log_blank(log, viewer)
        if move:
            is_gift = log.events[0].type == lib.PT_EVENT_CARD_GIVEN
            deals[-1].turns.append(Turn(before.state.turn, None if is_gift else move, () if is_gift else actions))
        for event in log.events[0 : log.count]:
            if event.type in _OPENS_DEAL and deals[-1].turns:
                deals[-1].is_finished = True
                deals.append(Deal())
            deals[-1].record(event)
        view = deals[-1].view = after.state.view(viewer)
        if move and getattr(rules, "refill", False):
            turn = deals[-1].turns[-1]
            if turn.drawn and (kept := view.hand_sizes[turn.seat] - len(turn.drawn)):
                turn.ruled_out = members(view._c.seen.lacks[turn.seat][kept - 1])
    return deals
