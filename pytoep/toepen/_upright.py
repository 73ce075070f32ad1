"""A Toepen table for phones: a row for each seat in the order of play, with the viewer's last."""

from pytoep._render.scene import Scene
from pytoep._render.svg import CARD, at, box
from pytoep._render.upright import LINE, MARGIN, WIDTH, Band, name_tag, open_hand, picture, wrapped
from pytoep.toepen import _parts
from pytoep.toepen.state import State, View

_NAMES = 170  # the width that is left of the cards


def _row(table: State | View, scene: Scene, seat: int, last_round: bool) -> Band:
    laid, scale = _parts.laid(table, scene, seat, last_round), 0.94 if table.rules.players <= 4 else 0.72
    notes = [_parts.absence(table, scene, seat), laid.note, *_parts.notes(table, scene, seat)]
    notes += [scene.say("dealer") * (seat == table.dealer), *open_hand(scene, seat)]
    lines = wrapped(filter(None, notes), _NAMES)
    height, card = max(CARD.imag * scale + 8, 36 + LINE * len(lines)), CARD.real * scale
    left, most = _NAMES + 2 * MARGIN + card / 2, max(4, len(laid.cards), *map(len, table.played))
    step = min(card + 4, (WIDTH - MARGIN - 2 - card / 2 - left) / (most - 1))
    cards = [
        at(complex(left + step * index, height / 2), face, scale=scale, **names)
        for index, (face, names) in enumerate(laid.cards)
    ]
    felt = box(complex(WIDTH - MARGIN, height - 2), 10, fill=_parts.FELT if seat in table.live else "#3b4751")
    name = name_tag(scene, seat, _NAMES, *_parts.score_badge(table, seat, 12), lines)
    return Band(height, at(complex(WIDTH, height) / 2, felt) + at(MARGIN + 2 + 5j, name) + "".join(cards))


def draw(table: State | View, scene: Scene, width: int | None, last_round: bool) -> str:
    rows = [_row(table, scene, seat, last_round) for seat in scene.from_the_left()]
    money = scene.say("pot of", table.pot) if table.rules.pot else scene.say("stake of", table.stake)
    return picture(scene, width, f"{_parts.title(table, scene)} · {money}", rows)
