"""Telling a tracker what one seat of a hosted game sees."""

import pytest

from pytoep import IllegalMoveError, Need, Tracker

_ARRIVALS = {"cards_dealt": "dealt", "cards_drawn": "drawn", "card_received": "gift"}


class Followed:
    """A hosted game, and a tracker that is told only what one seat sees of it, as objects or as text."""

    def __init__(self, state, seat, as_text=False, spell=str, **joining):
        self.state, self.seat, self.as_text, self.spell = state, seat, as_text, spell
        self.tracker = Tracker(state.rules, seat, state.dealer, **joining)
        events = state.view(seat).events()
        self._tell_cards(events[max(at for at, event in enumerate(events) if event.kind == "deal_started") :], None)

    def play(self, move, seat):
        ply = self.state.ply
        known = len(self.state.view(self.seat).events(ply))  # the first deal shares its ply with the first move
        self.state.play(move, seat)
        seen = "?:give" if move.kind == "give" and seat != self.seat else self.spell(str(move))
        self.tracker.play(seen if self.as_text else move, seat)
        self._tell_cards(self.state.view(self.seat).events(ply)[known:], move.kind)

    def _tell_cards(self, events, move_kind):
        """Checks that it asks for just the cards that come into its seat's sight."""
        for event in events:
            is_shown = event.kind == "cards_shown" or (event.kind == "cards_discarded" and move_kind == "fold")
            if not (event.kind in _ARRIVALS or is_shown) or is_shown == (event.seat == self.seat):
                continue
            cards = [event.card] if event.kind == "card_received" else event.cards
            if not (is_shown and move_kind == "draw"):  # it cannot know that another seat's draw has won
                assert self.tracker.needs == Need(_ARRIVALS.get(event.kind, "shown"), event.seat, len(cards))
            self.tracker.receive(self.spell(" ".join(map(str, cards))) if self.as_text else cards)
        assert self.tracker.needs is None

    def awaits_show(self):
        return self.state.phase == "show" and self.state.turn != self.seat


def told(rules, entries, seat=0, dealer=None):
    """A tracker after entries between bars: `+7h 8h` for cards, `knock@2` for a move of seat 2, or just a move."""
    tracker = Tracker(rules, seat, dealer)
    for entry in filter(None, entries.split("|")):
        tell(tracker, entry)
    return tracker


def tell(tracker, entry):
    text, _, seat = entry.strip().partition("@")
    if text.startswith("+"):
        tracker.receive(text[1:])
    else:
        tracker.play(text, int(seat) if seat else None)


def refusal(tracker, entry):
    """The error for an entry that must be refused and change nothing."""
    before = tracker.to_json(), tracker.view.key(), tracker.needs
    with pytest.raises(IllegalMoveError) as raised:
        tell(tracker, entry)
    assert (tracker.to_json(), tracker.view.key(), tracker.needs) == before
    return raised.value
