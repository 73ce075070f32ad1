"""Telling a tracker what one seat of a hosted game sees."""

from pytoep import Tracker


def tell_cards(tracker, events):
    """Gives it the cards that come into its seat's sight, and checks that it asked for just those."""
    for event in events:
        is_own = getattr(event, "seat", None) == tracker.seat
        cards = [event.card] if event.kind == "card_received" else getattr(event, "cards", None)
        if is_own and event.kind in ("cards_dealt", "cards_drawn", "card_received"):
            kind = {"cards_dealt": "dealt", "cards_drawn": "drawn", "card_received": "gift"}[event.kind]
        elif not is_own and (event.kind == "cards_shown" or (event.kind == "cards_discarded" and is_folding(tracker))):
            kind = "shown"
        else:
            continue
        if kind == "shown" and not tracker.needs:
            tracker.play("show", event.seat)  # a draw that won
        assert (tracker.needs.kind, tracker.needs.seat, tracker.needs.count) == (kind, event.seat, len(cards))
        tracker.receive(cards)
    assert tracker.needs is None


def is_folding(tracker):
    return tracker.needs is not None and tracker.needs.kind == "shown"


class Followed:
    """A hosted game, and a tracker that is told only what one seat sees of it."""

    def __init__(self, state, seat, spell=lambda move: move):
        self.state, self.seat, self.spell = state, seat, spell
        self.tracker = Tracker(state.rules, seat, state.dealer)
        tell_cards(self.tracker, state.view(seat).events())

    def play(self, move, seat):
        ply = self.state.ply
        known = len(self.state.view(self.seat).events(ply))  # the first deal shares its ply with the first move
        self.state.play(move, seat)
        is_hidden = move.kind == "give" and seat != self.seat
        self.tracker.play("?:give" if is_hidden else self.spell(move), seat)
        tell_cards(self.tracker, self.state.view(self.seat).events(ply)[known:])

    def awaits_show(self):
        return self.state.phase == "show" and self.state.turn != self.seat
