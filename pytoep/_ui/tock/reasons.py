"""The reason for a hint in Tock: what the move does and risks, and what sets it apart from a rival move."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from pytoep._ui.tock.drafts import Preview, bare
from pytoep.cards import Card
from pytoep.tock.events import PawnCaptured, PawnMoved, PawnsSwapped
from pytoep.tock.moves import Kind, Move
from pytoep.tock.places import Place
from pytoep.tock.state import State, View
from pytoep.words._sentences import Speaker

_WORTH_TELLING = 0.05
_MOST_DIFFERENCES = 2
_GOALS = ("win", "home", "capture", "out", "move")  # the most telling first


def _goals(table: State, move: Move, seat: int) -> set[str]:
    """What a move achieves for its seat."""
    after, team = table.copy(), next(seats for seats in table.teams if seat in seats)
    after.play(move, seat)
    events = after.events(table.ply)
    found = {event._way() for event in events if isinstance(event, PawnMoved)}
    others = {
        "win": after.is_over,
        "capture": any(isinstance(event, PawnCaptured) and event.seat not in team for event in events),
        "move": any(isinstance(event, PawnMoved | PawnsSwapped) for event in events),
    }
    return found | {goal for goal, is_reached in others.items() if is_reached}


def _first_difference(own: Collection[str], other: Collection[str]) -> str | None:
    return next((goal for goal in _GOALS if (goal in own) != (goal in other)), None)


class _Outcome:
    """A move, and the table as it leaves it."""

    def __init__(self, preview: Preview, move: Move, measured: Mapping[Any, Sequence[float]], say: Speaker) -> None:
        view = self.view = preview.view
        self.move, self.say, self.seat = move, say, view.seat or 0
        self.before, self.effect = preview.pawns, preview.effect(move)
        self.goals = _goals(preview.world, move, self.seat)
        self.kept = list(view.rules.in_order(view.hand)) if move.card else []
        if move.card:
            self.kept.remove(move.card)
        runs = move.card == Card("X") and view.rules.joker == "run" and "move" in self.goals
        self.goes_again = runs and view.stock_size > 0
        in_base_later = () if self.goes_again or move.kind is Kind.GIVE else measured.get(move, ())
        pawns = zip(in_base_later, self.effect.pawns[view.played_seat() or 0], strict=False)
        self.risks = sorted(((chance, bare(p)) for chance, p in pawns if p.square is not None), reverse=True)

    def deeds(self) -> Iterator[str]:
        say, events = self.say, [event for leg in self.effect.legs for event in leg]
        ways = [event._way() for event in events if isinstance(event, PawnMoved)]
        for event in events:
            if isinstance(event, PawnCaptured):
                yield say("captures.own" if event.seat == self.seat else "captures", seat=event.seat, place=event.place)
        if "home" in ways:
            yield say("home", count=ways.count("home"))
        if "out" in ways:
            yield say("out")
        if self.move.kind is Kind.BURN or self.effect.burned is not None:
            yield say("burns", seat=(self.seat + 1) % self.view.rules.players)
        if self.goes_again:
            yield say("again")

    def _until(self) -> str:
        """The search looks as far as the seat's next turn in this deal."""
        return self.say("next turn" if self.kept or self.view.rules.refill else "next deal")

    def dangers(self) -> list[str]:
        worst = [(chance, place) for chance, place in self.risks[:2] if chance >= _WORTH_TELLING]
        return [self.say("exposed", place=place, chance=chance, until=self._until()) for chance, place in worst]

    def uses(self, seat: int, cards: Sequence[Card]) -> dict[str, Card]:
        """For each goal that `seat` could reach on the board after the move, a card that does it."""
        if not cards or "win" in self.goals:
            return {}
        hands = [cards if other == seat else () for other in range(self.view.rules.players)]
        table = State.setup(self.view.rules, pawns=self.effect.pawns, hands=hands, turn=seat, seed=0)
        return {goal: move.card for move in table.legal_moves() if move.card for goal in _goals(table, move, seat)}

    def _steps_home(self, seat: int, place: Place) -> int:
        return self.view.rules._steps_to_gate(seat, place._code) + 1

    def changes(self) -> Iterator[str]:
        """Where the pawns that moved are now, and which cards are left."""
        for seat, (before, after) in enumerate(zip(self.before, self.effect.pawns, strict=True)):
            for old, new in zip(before, after, strict=True):
                if old.in_base or new.in_base or (old in after and new in before):
                    continue
                if old != bare(old):
                    yield self.say("unguards", place=bare(old))
                if new.square is None:
                    yield self.say("lane", place=new)
                else:
                    steps = {"steps": self._steps_home(seat, new), "before": self._steps_home(seat, old)}
                    key = "distance.own" if seat == self.seat else "distance"
                    yield self.say(key, seat=seat, place=bare(new), **steps)
        yield self.say("keeps", cards=tuple(self.kept)) if self.kept else self.say("empty")

    def _use_against(self, key: str, own: dict[str, Card], other: dict[str, Card]) -> Iterator[str]:
        if goal := _first_difference(own, other):
            yield self.say(key if goal in own else f"{key}.not", goal=self.say(f"to {goal}"), card=own.get(goal))

    def differences(self, rival: "_Outcome") -> Iterator[str]:
        """What is true of this move and not of the rival, the most telling first."""
        say, seat, card, other_card = self.say, self.seat, self.move.card, rival.move.card
        if (goal := _first_difference(self.goals, rival.goals)) in rival.goals:
            yield say("misses", goal=say(f"to {goal}"))
        if self.risks and rival.dangers() and not self.dangers():
            yield say("safe", until=self._until())
        if self.move.kind is Kind.GIVE and card and other_card:
            partner = self.view.rules._partner(seat)
            yield from self._use_against("given", self.uses(partner, [card]), self.uses(partner, [other_card]))
        if "win" not in rival.goals:
            yield from self._use_against("kept", self.uses(seat, self.kept), rival.uses(seat, rival.kept))
        shared = set(rival.changes())
        yield from (sentence for sentence in self.changes() if sentence not in shared)


def reason(view: View, move: Move, rival: Move, measured: Mapping[Any, Sequence[float]], say: Speaker) -> str:
    preview = Preview(view)
    own = _Outcome(preview, move, measured, say)
    if "win" in own.goals:
        return say("wins")
    differences = own.differences(_Outcome(preview, rival, measured, say))
    sentences = [*own.deeds(), *own.dangers(), *islice(differences, _MOST_DIFFERENCES)]
    return " ".join(sentences) or next(own.changes())
