"""What lies on a Tock board: the pawns, the marks of the last moves, and what a picker offers."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pytoep._ui.scene import Scene
from pytoep._ui.svg import GOLD, INK, PAPER, STAR, at, box, card_shape, glyph, label, remembered, tag, turned, xy
from pytoep._ui.tock.parts import Board, point_of
from pytoep._ui.tock.recent import Recent, Turn
from pytoep.cards import Card
from pytoep.tock.events import PawnMoved, PawnsSwapped
from pytoep.tock.moves import Kind, Move
from pytoep.tock.places import Place
from pytoep.tock.state import State, View

if TYPE_CHECKING:
    from pytoep._ui.picker import Picker

_TARGET = "#5ff0e0"
_BURST = "M" + "L".join(xy((20 if tip % 2 else 33) * turned(18 * tip)) for tip in range(20)) + "Z"


@remembered
def _placed(board: Board, seat: int, pawn: int, place: Place) -> str:
    name, shape = str(place).rstrip("*"), board.pawn(seat, place.is_guard)
    return at(board.point(seat, place, pawn), shape, data_pawn=name, data_seat=seat, data_index=pawn)


def _pawns(table: State | View, scene: Scene, board: Board) -> Iterator[str]:
    for seat in scene.seats:
        for pawn, place in enumerate(scene.picker.pawns[seat] if scene.picker else table.pawns(seat)):
            yield _placed(board, seat, pawn, place)


@remembered
def _arrow(board: Board, origin: complex, target: complex, colour: str, zoom: float, swaps: bool = False) -> str:
    """An arc from the edge of one square to the edge of another. It bends inwards, unless that hides a square."""
    middle, length, weight = (origin + target) / 2, abs(target - origin), round((1 + zoom) / 2, 1)
    aside = (target - origin) / length * 1j * max(44, length / 4)
    in_way = [any(abs(middle + side / 2 - point) < 20 for point in board.squares) for side in (aside, -aside)]
    bend = middle - aside if in_way == [True, False] and not swaps else middle + aside  # a swap's two must bend apart
    leaving, arriving = (bend - origin) / abs(bend - origin), (target - bend) / abs(target - bend)
    point = target - 16 * arriving
    neck, barb = point - 11 * weight * arriving, 5.5j * weight * arriving
    shaft = f"M{xy(origin + 15 * leaving)}Q{xy(bend)} {xy(neck)}"
    head = f"M{xy(point)}L{xy(neck + barb)} {xy(neck - barb)}Z"
    ring = tag("circle", r=16, fill="none", stroke=colour, stroke_width=f"{2 * weight:g}", stroke_dasharray="4 3.2")
    return at(origin, ring) + "".join(
        tag("path", d=shaft, fill="none", stroke=fill, stroke_width=f"{(width + 2) * weight:g}")
        + tag("path", d=head, fill=fill, stroke=fill, stroke_width=f"{width * weight:g}")
        for fill, width in ((PAPER, 4), (colour, 1))
    )


def _overlay(drawn: str, **attributes: object) -> str:
    return tag("g", drawn, **attributes, stroke_linejoin="round", pointer_events="none")


def _middle_card(scene: Scene, board: Board, seat: int, card: Card, zoom: float, struck: bool = False) -> str:
    face = box(56 + 76j, 8, fill=board.colours[seat]) + card_shape(card, scene.lang)
    strike = tag("path", d="M-22 31L22-31", stroke=board.colours[seat], stroke_width=4) * struck
    return at(0, face, strike, at(24 - 34j, board.pawn(seat), scale=0.7), scale=max(round(0.72 * zoom, 2), 1))


# The last move alone, which a view knows even without its events


def _arrow_ends(table: State | View, board: Board, seat: int, move: Move) -> list[tuple[complex, complex]]:
    """Where each pawn of the last move came from and went to."""
    if move.kind is Kind.OUT:
        owner = table._last_move_owner(0)
        start = table.rules.starts[owner]
        pawn = [place.square for place in table.pawns(owner)].index(start)
        return [(board.point(owner, Place("base"), pawn), board.squares[start])]
    if move.kind is Kind.SWAP:
        one, two = (board.point(seat, place) for place in move.swapped)
        return [(one, two), (two, one)]
    legs = [(table._last_move_owner(index), *leg) for index, leg in enumerate(move.legs)]
    return [(board.point(owner, origin), board.point(owner, target)) for owner, origin, target in reversed(legs)]


def _last_move(table: State | View, scene: Scene, board: Board, zoom: float) -> str:
    """Arrows for the last move that moved pawns, and its card in the middle. A move that is being picked hides them."""
    if table.last_move is None or (scene.picker and scene.picker.card):
        return ""
    seat, move = table.last_move
    assert move.card
    arrows = [_arrow(board, *ends, INK, zoom, bool(move.swapped)) for ends in _arrow_ends(table, board, seat, move)]
    return _overlay(_middle_card(scene, board, seat, move.card, zoom) + "".join(arrows), data_last_move=move)


# All since the viewer's last turn


def _turn_arrows(board: Board, turn: Turn, zoom: float) -> Iterator[str]:
    colour = board.colours[turn.seat]
    for event in turn.events:
        if isinstance(event, PawnMoved):
            ends = (board.point(event.seat, place, event.pawn) for place in (event.origin, event.path[-1]))
            yield _arrow(board, *ends, colour, zoom)
        elif isinstance(event, PawnsSwapped):
            one, two = board.point(event.seat, event.place), board.point(event.other_seat, event.other_place)
            yield _arrow(board, one, two, colour, zoom, True) + _arrow(board, two, one, colour, zoom, True)


def _arm_card(scene: Scene, board: Board, turn: Turn, zoom: float) -> str:
    """A small card on its seat's arm. It has only its rank, since suits mean nothing here."""
    colour, rank = board.colours[turn.seat], Card(turn.card.rank).short(scene.lang)
    face = glyph(STAR, 0, 0.8, INK) if turn.card.rank == "X" else label(rank, 0, 15, INK, bold=True)
    strike = tag("path", d="M-10 12L10-12", stroke=colour, stroke_width=2) * (not turn.is_played)
    blank = box(23 + 28j, 4, fill=PAPER, stroke=colour, stroke_width=2.5)
    return at(board._arms[turn.seat] * 1j * (board._tip - 5.55), blank, strike, face, scale=max(round(zoom, 2), 1.5))


def _turns(scene: Scene, board: Board, turns: list[Turn], zoom: float) -> Iterator[str]:
    """The latest card lies in the middle. One that was thrown in is struck through."""
    for turn in turns:
        if turn is turns[-1]:
            card = _middle_card(scene, board, turn.seat, turn.card, zoom, not turn.is_played)
        else:
            card = _arm_card(scene, board, turn, zoom)
        arrows = _overlay("".join(_turn_arrows(board, turn, zoom)), opacity=0.4 if _is_picking(scene) else None)
        yield _overlay(card + arrows, data_recent=turn.card, data_seat=turn.seat)


def _captures(table: State | View, board: Board, recent: Recent) -> Iterator[str]:
    """A burst in the colour of the pawn where it was hit, and another round it in its base."""
    for capture in recent.captures:
        seat, now = capture.seat, table.pawns(capture.seat)[capture.pawn]
        burst = tag("path", d=_BURST, fill=board.colours[seat], stroke=PAPER, stroke_width=3)
        cross = tag("path", d="M-9-9L9 9M9-9L-9 9", stroke=PAPER, stroke_width=5, stroke_linecap="round")
        places = [capture.place, now] if now.in_base else [capture.place]
        drawn = "".join(at(board.point(seat, place, capture.pawn), burst, cross) for place in places)
        yield _overlay(drawn, data_captured=str(capture.place).rstrip("*"), data_seat=seat)


# A picker's move


def _is_picking(scene: Scene) -> bool:
    return bool(scene.picker and scene.picker.card)


def _mark(words: str, fill: str, rim: str, zoom: float) -> str:
    size = math.ceil(12.5 * zoom)
    disc = tag("circle", r=max(17, round(0.3 * size * len(words) + 5)), fill=fill, stroke=rim, stroke_width=5)
    return disc + (label(words, 0, size, INK if fill == _TARGET else "#fff", bold=True) if words else "")


def _draft(table: State | View, board: Board, picker: "Picker", zoom: float) -> str:
    """Arrows for the legs so far, and from the pawn that is picked up to its targets if those are few."""
    ends = []
    for index, (origin, target) in enumerate(picker.legs):
        owner = table.played_seat(picker.legs[:index]) or 0
        ends.append((board.point(owner, origin), board.point(owner, target)))
    points = {spot.tap: point_of(spot) for spot in board.spots}
    targets = [points[choice.tap] for choice in picker.choices if choice.kind == "target" and choice.steps]
    if picker.selected and len(targets) <= 2:
        ends += [(points[picker.selected], target) for target in targets]
    return _overlay("".join(_arrow(board, *way, INK, zoom) for way in ends), data_draft=len(ends)) if ends else ""


def _offers(scene: Scene, board: Board, picker: "Picker", zoom: float) -> Iterator[str]:
    """A pawn that can move has a gold ring and its square's number. A target has its steps, unless a pawn is there.

    A reason names pawns by their squares, so with one every pawn on the track has its number.
    """
    if not (picker.card or picker.reason):
        return
    standing = {board.spot(place, s, i): s for s in scene.seats for i, place in enumerate(picker.pawns[s])}
    for spot in board.spots:
        choice, seat = scene.offered.get(spot.tap), standing.get(spot)
        if choice and choice.kind == "target":
            steps = str(choice.steps or "").replace("-", "\u2212")
            mark = _mark(steps, _TARGET, _TARGET, zoom) if seat is None else _mark("", "none", _TARGET, zoom)
        elif seat is None:
            continue
        elif choice or spot.tap == picker.selected:
            words, fill = ("", "none") if spot.place.in_base else (str(spot.place), board.colours[seat])
            mark = _mark(words, fill, GOLD, zoom)
        elif picker.reason and not spot.place.in_base:
            mark = _mark(str(spot.place), board.colours[seat], "none", zoom)
        else:
            continue
        yield at(point_of(spot), mark, data_tap=choice and spot.tap, pointer_events="all")


def pieces(table: State | View, scene: Scene, board: Board, recent: Recent | None, zoom: float = 1) -> list[str]:
    """All that lies on the board. `zoom` enlarges what has to be read, for a board that is drawn small."""
    pawns = _pawns(table, scene, board)
    if recent and recent.turns:
        drawn = [*_captures(table, board, recent), *_turns(scene, board, recent.turns, zoom), *pawns]
    else:
        drawn = [*pawns, _last_move(table, scene, board, zoom)]
    if picker := scene.picker:
        drawn += [_draft(table, board, picker, zoom), *_offers(scene, board, picker, zoom)]
    return drawn
