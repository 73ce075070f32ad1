"""What one seat has seen of a game tree's history, deal by deal, without any hidden card."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pytoep._base.deals import Deal, Turn
from pytoep._base.rules import BaseRules
from pytoep._core import lib
from pytoep.adapters._tree import Node

# The asking for a blind knock lies between these two, and so becomes a `Deal` of its own, without hands.
_OPENS_DEAL = (lib.PT_EVENT_DEAL_STARTED, lib.PT_EVENT_CARDS_DEALT)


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
        deals[-1].view = after.state.view(viewer)
    return deals
