"""What a Tock view's cards can do, in every spelling, and what a move would do."""

from collections.abc import Iterator
from typing import NamedTuple

from pytoep._util.lazy import cached_property
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError
from pytoep.tock.events import BurnDemanded, PawnCaptured, PawnMoved, PawnsSwapped
from pytoep.tock.moves import Kind, Move, _encode
from pytoep.tock.places import Leg, Place
from pytoep.tock.state import State, View

BASE = Place("base")

Pawns = tuple[tuple[Place, ...], ...]


def bare(place: Place) -> Place:
    """Without a guard's star."""
    return place if place.square is None else Place(place.square)


class Way(NamedTuple):
    """A pawn's way from one place to another, and the move so far once it has gone."""

    origin: Place
    target: Place
    move: Move


class Effect(NamedTuple):
    """The board after a move so far, and what happened in it, leg by leg."""

    pawns: Pawns
    legs: list[list[PawnMoved | PawnCaptured | PawnsSwapped | BurnDemanded]]

    @property
    def arrival(self) -> tuple[Place, int]:
        """Where the last pawn to move has gone, and whose it is."""
        event = self.legs[-1][0]
        assert isinstance(event, PawnMoved | PawnsSwapped)
        return event.path[-1] if isinstance(event, PawnMoved) else event.place, event.seat

    @property
    def burned(self) -> int | None:
        return next((e.other_seat for events in self.legs for e in events if isinstance(e, BurnDemanded)), None)


class Draft:
    """A card that has been picked, the rank that it plays as, and the legs that a seven has taken."""

    def __init__(self, table: "Preview", card: Card, rank: str, legs: tuple[Leg, ...] = ()) -> None:
        self.view, self.card, self.rank, self.legs = table.view, card, rank, legs
        self.is_seven = rank == "7"
        self.owner = self.view.played_seat(legs) or 0
        self.pawns = table.effect(Move.seven(card, legs)).pawns if legs else table.pawns
        self.own = [bare(place) for place in self.pawns[self.owner] if not place.in_base]

    def spell(self, kind: Kind, *ends: Place) -> Move:
        places = [*(end for leg in self.legs for end in leg), *ends]
        return Move._of(_encode(kind, self.card, self.rank, [place._code for place in places]))

    def seat_on(self, place: Place) -> int | None:
        """Whose pawn is on a square, or in the lane of the played seat."""
        if place.square is None:
            return self.owner if place in self.pawns[self.owner] else None
        return self._track.get(place)

    @cached_property
    def _track(self) -> dict[Place, int]:
        return {bare(p): seat for seat, places in enumerate(self.pawns) for p in places if p.square is not None}

    @cached_property
    def next_steps(self) -> list[Move]:
        """`legal_moves` would not do, since it keeps one spelling of each outcome."""
        return self.view._next_steps(self.spell(Kind.STEP))

    def ways(self) -> Iterator[Way]:
        for move in self.next_steps:
            if move.kind is Kind.OUT:
                yield Way(BASE, Place(self.view.rules.starts[self.owner]), move)
            elif move.kind is not Kind.BURN:
                yield Way(*move._pairs()[-1], move)

    def burn(self) -> Move | None:
        return next((move for move in self.next_steps if move.kind is Kind.BURN), None)

    def refusal(self, move: Move) -> IllegalMoveError | None:
        """None for legs that break no rule, even if the seven cannot be completed after them."""
        if move.kind is not Kind.SEVEN:
            return self.view.why_illegal(move)
        try:
            self.view.next_legs(self.card, move.legs)
        except IllegalMoveError as error:
            return error
        return None

    def obstacles(self, place: Place | None) -> tuple[IllegalMoveError, ...]:
        """What stops the pawn on a place, or with None every pawn."""
        return self.view._obstacles(self.spell(Kind.STEP), place)


class Preview:
    """Plays moves in a game sampled from the view. What they do to the board depends on no hidden card."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.pawns: Pawns = tuple(view.pawns(seat) for seat in range(view.rules.players))

    @cached_property
    def world(self) -> State:
        return self.view.sample(seed=0)

    def _completed(self, move: Move) -> Move:
        while move.kind is Kind.SEVEN and move.card and (more := self.view.next_legs(move.card, move.legs)):
            move = Move.seven(move.card, (*move.legs, more[-1]))
        return move

    def effect(self, move: Move) -> Effect:
        """For a legal move, or the first legs of one."""
        world, pawns = self.world.copy(), [list(places) for places in self.pawns]
        world.play(self._completed(move), self.view.seat)
        legs: list[list[PawnMoved | PawnCaptured | PawnsSwapped | BurnDemanded]] = []
        for event in world.view(None).events(self.world.ply):
            if isinstance(event, PawnMoved):
                if move.legs and len(legs) == len(move.legs):
                    break
                pawns[event.seat][event.pawn] = event.path[-1]
                legs.append([event])
            elif isinstance(event, PawnsSwapped):
                pawns[event.seat][event.pawn] = event.place
                pawns[event.other_seat][event.other_pawn] = event.other_place
                legs.append([event])
            elif isinstance(event, PawnCaptured):
                pawns[event.seat][event.pawn] = BASE
                legs[-1].append(event)
            elif isinstance(event, BurnDemanded) and legs:
                legs[-1].append(event)
        return Effect(tuple(map(tuple, pawns)), legs)
