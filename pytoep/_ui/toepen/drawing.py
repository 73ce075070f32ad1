"""A Toepen table as SVG, wide or upright."""

import math

from pytoep._ui.scene import Scene
from pytoep._ui.svg import CARD, GOLD, PAPER, SLATE, at, box, label, sticker, tag, turned, width_of
from pytoep._ui.toepen import parts
from pytoep._ui.upright import LINE, MARGIN, WIDTH, Band, line, name_tag, open_hand, picture, wrapped
from pytoep.toepen.rules import Rules
from pytoep.toepen.state import State, View
from pytoep.toepen.table import Round

_NAMES = 170  # the width that is left of the cards
_PAST = "#4d4468"  # instead of the felt, under the cards of the round before
_ROWS = 352  # the height that the seats share, so that eight fit a small phone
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
    drawn += [at(38j, sticker(laid.verdict))] if laid.verdict else []
    return "".join(drawn) + (at(spots[-1] + 38j if spots else 0, sticker(laid.note)) if laid.note else "")


def _seat(table: State | View, scene: Scene, seat: int) -> str:
    cards = scene.hand(seat, max(172, 26 + 23 * table.hand_sizes[seat]))
    if absence := parts.absence(table, scene, seat):
        cards += label(absence, 8j, 16, "#cfe8da")
    fill, notes = SLATE if seat in table.in_game else "#5d666e", ", ".join(parts.notes(table, scene, seat))
    plate = scene.plate(seat, 168, fill, *parts.score_badge(table, seat, 10))
    return at(-25j, cards) + at(30j, plate) + at(59j, sticker(notes) if notes else "")


def _seat_row(table: State | View, scene: Scene, seat: int, ended: Round | None) -> Band:
    """In a low row the cards keep their size, and the next row covers their lower ends."""
    laid, share = parts.laid(table, scene, seat, ended), min(74, _ROWS // table.rules.players)
    notes = [parts.absence(table, scene, seat), laid.note, *parts.notes(table, scene, seat)]
    notes += [scene.say("dealer") * (seat == table.dealer and not ended), *open_hand(scene, seat)]
    lines, scale = wrapped(filter(None, notes), _NAMES), 0.94 if share == 74 else 0.74
    card, lines = CARD * scale, [""] * bool(laid.verdict) + lines
    height = max(card.imag + 8 if seat == scene.nearest else 0, share, 27 + LINE * len(lines))
    left, most = _NAMES + 2 * MARGIN + card.real / 2, max(4, len(laid.cards), *map(len, table.played))
    step = min(card.real + 4, (WIDTH - MARGIN - 2 - card.real / 2 - left) / (most - 1))
    cards = [
        at(complex(left + step * index, max(height / 2, card.imag / 2 + 4)), face, scale=scale, **names)
        for index, (face, names) in enumerate(laid.cards)
    ]
    fill = _PAST if ended else parts.FELT if seat in table.live else "#3b4751"
    felt = at(1j * (10 - height / 2), box(WIDTH - MARGIN + 20j, 0, fill=SLATE)) + box(
        complex(WIDTH - MARGIN, height - 2), 10, fill=fill
    )
    name = name_tag(scene, seat, _NAMES, *parts.score_badge(table, seat, 12, 24), lines)
    name += at(complex(_NAMES / 2, 34), sticker(laid.verdict)) if laid.verdict else ""
    top = 1 if height < 27 + LINE * max(len(lines), 1) + 8 else 5
    return Band(height, at(complex(WIDTH, height) / 2, felt) + at(complex(MARGIN + 2, top), name) + "".join(cards))


def _upright(table: State | View, scene: Scene, width: int | None, ended: Round | None) -> str:
    """For phones: a row for each seat in the order of play, with the viewer's last."""
    rows = [_seat_row(table, scene, seat, ended) for seat in scene.from_the_left()]
    money = scene.say("pot of", table.pot) if table.rules.pot else scene.say("stake of", table.stake)
    headline = parts.headline(table, scene, ended)
    title = headline or f"{parts.title(table, scene)} · {money}"
    return picture(scene, width, title, [line(title, GOLD if headline else PAPER), *rows])


def draw(table: State | View, scene: Scene, width: int | None, last_round: bool) -> str:
    rules, ended = table.rules, parts.ended_round(table) if last_round else None
    if scene.layout != "wide":
        return _upright(table, scene, width, ended)
    size, seats, cards = _layout(rules)
    drawn = [_table_top(size), _middle(table, scene)]
    for seat in scene.seats:
        direction = 1j * turned(360 * (seat - scene.nearest) / rules.players)
        drawn.append(at(_around(direction, cards, 2), _row(parts.laid(table, scene, seat, ended))))
        drawn.append(at(_around(direction, seats, 2.8), _seat(table, scene, seat)))
    return scene.picture(size, width, parts.headline(table, scene, ended) or parts.title(table, scene), drawn)
