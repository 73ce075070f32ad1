"""A Toepen table as SVG, wide or upright."""

import math

from pytoep._ui.scene import Scene
from pytoep._ui.svg import CARD, PAPER, SLATE, at, box, label, sticker, tag, turned, width_of
from pytoep._ui.toepen import parts
from pytoep._ui.upright import LINE, MARGIN, WIDTH, Band, name_tag, open_hand, picture, wrapped
from pytoep.toepen.rules import Rules
from pytoep.toepen.state import State, View

_NAMES = 170  # the width that is left of the cards
_ROW = 4  # played cards side by side


def _around(direction: complex, reach: complex, squareness: float) -> complex:
    """The point in a direction on an oval. A squareness of 2 is an ellipse, and more fills out the corners."""
    direction /= (abs(direction.real) ** squareness + abs(direction.imag) ** squareness) ** (1 / squareness)
    return complex(direction.real * reach.real, direction.imag * reach.imag)


def _layout(rules: Rules) -> tuple[complex, complex, complex]:
    """The table's size, and how far out its seats and played cards lie. Two rows of cards need a deeper table."""
    size = 860 + 660j if rules.players <= 4 else 940 + 700j if rules.players <= 6 else 1000 + 760j
    is_deep = rules.final or rules.hand_size > _ROW
    size += 88j * is_deep
    return size, size / 2 - (128 + 94j), size / 2 - (290 + 216j + 14j * is_deep)


def _table_top(size: complex) -> str:
    layers = [(0, "#4a2c17"), (6, "#7d4e2a"), (30, "#14503a"), (38, parts.FELT)]
    return "".join(box(size - complex(inset, inset), 150 - inset / 2, fill=fill) for inset, fill in layers)


def _middle(table: State | View, scene: Scene) -> str:
    """A chip with the stake or the pot."""
    word, amount = ("pot", table.pot) if table.rules.pot else ("stake", table.stake)
    size = min(32, int(64 / width_of(str(amount), 1)))
    colour = "#c2352f" if table.knocker is not None else "#14503a"
    dashes = f"{math.tau * 42 / 24:.2f} {math.tau * 42 / 12:.2f}"
    return (
        tag("circle", r=46, fill=colour)
        + tag("circle", r=42, fill="none", stroke=PAPER, stroke_width=8, stroke_dasharray=dashes)
        + tag("circle", r=46, fill="none", stroke="#0c3325", stroke_width=1.5)
        + label(scene.say(word), -17j, 11, PAPER, bold=True)
        + label(amount, 7j, size, PAPER, bold=True)
    )


def _row(laid: parts.Laid) -> str:
    """The cards in front of a seat, with their note beneath."""
    count = len(laid.cards)
    first = complex(-12.5 * (min(count, _ROW) - 1), -21 * (count > _ROW))
    spots = [first + complex(25 * (index % _ROW), 42 * (index // _ROW)) for index in range(count)]
    drawn = [at(spot, face, scale=1, **names) for spot, (face, names) in zip(spots, laid.cards, strict=True)]
    return "".join(drawn) + (at(spots[-1] + 38j if spots else 0, sticker(laid.note)) if laid.note else "")


def _seat(table: State | View, scene: Scene, seat: int) -> str:
    cards = scene.hand(seat, max(172, 26 + 23 * table.hand_sizes[seat]))
    if absence := parts.absence(table, scene, seat):
        cards += label(absence, 8j, 16, "#cfe8da")
    fill, notes = SLATE if seat in table.in_game else "#5d666e", ", ".join(parts.notes(table, scene, seat))
    plate = scene.plate(seat, 168, fill, *parts.score_badge(table, seat, 10))
    return at(-25j, cards) + at(30j, plate) + at(59j, sticker(notes) if notes else "")


def _seat_row(table: State | View, scene: Scene, seat: int, last_round: bool) -> Band:
    laid, scale = parts.laid(table, scene, seat, last_round), 0.94 if table.rules.players <= 4 else 0.72
    notes = [parts.absence(table, scene, seat), laid.note, *parts.notes(table, scene, seat)]
    notes += [scene.say("dealer") * (seat == table.dealer), *open_hand(scene, seat)]
    lines = wrapped(filter(None, notes), _NAMES)
    height, card = max(CARD.imag * scale + 8, 36 + LINE * len(lines)), CARD.real * scale
    left, most = _NAMES + 2 * MARGIN + card / 2, max(4, len(laid.cards), *map(len, table.played))
    step = min(card + 4, (WIDTH - MARGIN - 2 - card / 2 - left) / (most - 1))
    cards = [
        at(complex(left + step * index, height / 2), face, scale=scale, **names)
        for index, (face, names) in enumerate(laid.cards)
    ]
    felt = box(complex(WIDTH - MARGIN, height - 2), 10, fill=parts.FELT if seat in table.live else "#3b4751")
    name = name_tag(scene, seat, _NAMES, *parts.score_badge(table, seat, 12), lines)
    return Band(height, at(complex(WIDTH, height) / 2, felt) + at(MARGIN + 2 + 5j, name) + "".join(cards))


def _upright(table: State | View, scene: Scene, width: int | None, last_round: bool) -> str:
    """For phones: a row for each seat in the order of play, with the viewer's last."""
    rows = [_seat_row(table, scene, seat, last_round) for seat in scene.from_the_left()]
    money = scene.say("pot of", table.pot) if table.rules.pot else scene.say("stake of", table.stake)
    return picture(scene, width, f"{parts.title(table, scene)} · {money}", rows)


def draw(table: State | View, scene: Scene, width: int | None, last_round: bool) -> str:
    rules = table.rules
    if scene.layout != "wide":
        return _upright(table, scene, width, last_round)
    size, seats, cards = _layout(rules)
    drawn = [_table_top(size), _middle(table, scene)]
    for seat in scene.seats:
        direction = 1j * turned(360 * (seat - scene.nearest) / rules.players)
        drawn.append(at(_around(direction, cards, 2), _row(parts.laid(table, scene, seat, last_round))))
        drawn.append(at(_around(direction, seats, 2.8), _seat(table, scene, seat)))
    return scene.picture(size, width, parts.title(table, scene), drawn)
