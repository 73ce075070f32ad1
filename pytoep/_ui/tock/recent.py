"""What has happened at a Tock table since a seat's last turn."""

from itertools import groupby
from typing import NamedTuple

from pytoep.cards import Card
from pytoep.events import CardPlayed, Event
from pytoep.tock.events import CardBurned, CardReceived, CardsDiscarded, PawnCaptured
from pytoep.tock.state import State, View

_LAPS = 12  # a seat that has thrown in its hand sits out the rest of a deal, and then the exchange


class Turn(NamedTuple):
    ply: int
    seat: int
    card: Card  # the first, if it threw in several
    is_played: bool  # and not discarded or burned
    events: list[Event]


class Recent(NamedTuple):
    turns: list[Turn]  # each seat's last, in order
    captures: list[PawnCaptured]
    gift: Card | None


def _turns(table: State | View, since: int) -> tuple[list[Turn], tuple[Event, ...]]:
    turns, events = [], table.events(max(0, since))
    for ply, group in groupby(events, lambda event: event.ply):
        for event in (of_ply := list(group)):
            if isinstance(event, CardPlayed | CardBurned | CardsDiscarded):
                card = event.cards[0] if isinstance(event, CardsDiscarded) else event.card
                turns.append(Turn(ply, event.seat, card, isinstance(event, CardPlayed), of_ply))
    return turns, events


def recent(table: State | View) -> Recent:
    """From the viewer's last finished turn on. For a state or a spectator, it is one lap of the table."""
    viewer, players = table.seat if isinstance(table, View) else None, table.rules.players
    for laps in (1,) if viewer is None else (1, _LAPS):  # one lap is usually enough, and is quicker to replay
        turns, events = _turns(table, table.ply - laps * players)
        ended = {turn.ply for turn in turns if turn.seat == viewer}
        ply = table.ply - 1
        while table.turn == viewer and ply in ended:  # after a running joker, the turn goes on
            ended.remove(ply)
            ply -= 1
        if ended:
            break
    since = max(ended, default=0)
    events = tuple(event for event in events if event.ply >= since)
    gifts = [event.card for event in events if isinstance(event, CardReceived) and event.seat == viewer]
    return Recent(
        sorted({turn.seat: turn for turn in turns if turn.ply >= since}.values()),
        [event for event in events if isinstance(event, PawnCaptured)],
        gifts[-1] if gifts and isinstance(table, View) and gifts[-1] in table.hand else None,
    )
