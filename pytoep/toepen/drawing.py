"""A Toepen table as SVG."""

import math
from collections.abc import Collection, Sequence

from pytoep._render.svg import (
    CARD,
    GOLD,
    INK,
    PAPER,
    SLATE,
    Scene,
    at,
    box,
    card_shape,
    label,
    sticker,
    tag,
    turned,
    width_of,
    xy,
)
from pytoep.cards import Card
from pytoep.toepen.rounds import Round
from pytoep.toepen.rules import Rules
from pytoep.toepen.state import State, View
from pytoep.words import Names

_FELT, _CHALK = "#1d6b4a", "#cfe8da"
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
    layers = [(0, "#4a2c17"), (6, "#7d4e2a"), (30, "#14503a"), (38, _FELT)]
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


def _row(cards: Sequence[Card], scene: Scene, clear: Collection[Card], ringed: bool, note: str, mark: str) -> str:
    """Cards in front of a seat, with a note beneath. They are shaded, except the `clear` ones."""
    shade, ring = box(CARD, 5, fill=_FELT, opacity=0.3), box(CARD + 3 + 3j, 6, fill=GOLD, stroke=GOLD, stroke_width=3)
    first = complex(-12.5 * (min(len(cards), _ROW) - 1), -21 * (len(cards) > _ROW))
    spots = [first + complex(25 * (index % _ROW), 42 * (index // _ROW)) for index in range(len(cards))]
    drawn = []
    for spot, card in zip(spots, cards, strict=True):
        face = card_shape(card, scene.lang)
        drawn.append(
            tag(
                "g",
                ring * ringed + face if card in clear else face + shade,
                transform=f"translate({xy(spot)})",
                **{mark: card},
            )
        )
    if note:
        drawn.append(at(spots[-1] + 38j if spots else 0, sticker(note)))
    return "".join(drawn)


def _played(table: State | View, scene: Scene, seat: int) -> str:
    """The card of the open trick is ringed."""
    led = scene.say("led") if table.trick and table.trick[0][0] == seat else ""
    return _row(table.played[seat], scene, dict(table.trick).values(), True, led, "data_played")


def _ended(ended: Round, scene: Scene, seat: int) -> str:
    """The last trick of a round that is over stands out, and the winner's card or shown hand is ringed."""
    cards, won = ended.played[seat], seat == ended.winner
    clear = cards[max(map(len, ended.played)) - 1 :]
    if won and not cards:
        cards = clear = ended.shown
    return _row(cards, scene, clear, won, scene.say("won round", ended.number) if won else "", "data_last_round")


def _note(table: State | View, scene: Scene, seat: int) -> str:
    """What there is to say about a seat beyond its cards."""
    notes = [scene.say("knocked")] if seat == table.knocker else []
    notes += [scene.say("has bet", table.bets[seat])] if table.bets[seat] else []
    if shown := table.shown[seat]:
        notes.append(scene.say("showed", " ".join(card.short(scene.lang) for card in shown)))
    return sticker(", ".join(notes)) if notes else ""


def _seat(table: State | View, scene: Scene, seat: int) -> str:
    score = table.scores[seat]
    points = (f"{score:+}" if table.rules.pot and score else str(score)).replace("-", "\u2212")
    size = 16 if len(points) < 6 else 10
    room = max(28, width_of(points, size) + 10)
    badge = box(complex(room, 28), 14, fill=PAPER) + label(points, 0, size, INK, bold=True)
    cards = scene.hand(seat, max(172, 26 + 23 * table.hand_sizes[seat]))
    if seat not in table.live and not table.is_over:
        cards += label(scene.say("folded" if seat in table.in_game else "out"), 8j, 16, _CHALK)
    plate = scene.plate(seat, 168, SLATE if seat in table.in_game else "#5d666e", badge, room)
    return at(-25j, cards) + at(30j, plate) + at(59j, _note(table, scene, seat))


def _title(table: State | View, scene: Scene) -> str:
    rules = table.rules
    if rules.pot:
        return scene.say("round of", table.round, rules.pot.rounds)
    if rules.max_rounds:
        return scene.say("round of, to limit", table.round, rules.max_rounds, rules.limit)
    return scene.say("round to limit", table.round, rules.limit)


def draw(table: State | View, names: Names | None, lang: str, width: int | None, last_round: bool = False) -> str:
    scene, rules = Scene(table, names, lang), table.rules
    size, seats, cards = _layout(rules)
    ended = table.last_round if last_round and not any(table.played) and not table.is_over else None
    parts = [_table_top(size), _middle(table, scene)]
    for seat in scene.seats:
        direction = 1j * turned(360 * (seat - scene.nearest) / rules.players)
        parts.append(
            at(_around(direction, cards, 2), _ended(ended, scene, seat) if ended else _played(table, scene, seat))
        )
        parts.append(at(_around(direction, seats, 2.8), _seat(table, scene, seat)))
    return scene.picture(size, width, _title(table, scene), table.phase, parts)
