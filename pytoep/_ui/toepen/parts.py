"""What both of Toepen's pictures show: the cards on the table, the scores, and the notes about each seat."""

from typing import NamedTuple

from pytoep._ui.scene import Scene
from pytoep._ui.svg import CARD, GOLD, INK, PAPER, STAR, at, box, card_shape, glyph, label, tag, width_of
from pytoep.cards import Card
from pytoep.toepen._engine import ENGINE
from pytoep.toepen.state import State, View
from pytoep.toepen.table import Round

FELT = "#1d6b4a"
_SHADE = box(CARD, 5, fill=FELT, opacity=0.3)
_RING = box(CARD + 3 + 3j, 6, fill=GOLD, stroke=GOLD, stroke_width=3)
_TOOK = tag("circle", r=10, fill=GOLD, stroke=INK) + glyph(STAR, 0, 0.75, INK)


class Laid(NamedTuple):
    """The cards in front of a seat, each with the attributes that name it, and a note to go with them."""

    cards: list[tuple[str, dict[str, Card]]]
    note: str


def _face(card: Card, scene: Scene, ringed: bool, took: bool, clear: bool = False) -> str:
    face = _RING * ringed + card_shape(card, scene.lang)
    return face + (at(-14 + 23j, _TOOK, data_took=card) if took else "" if ringed or clear else _SHADE)


def _played(table: State | View, scene: Scene, seat: int) -> Laid:
    """The card of the open trick is ringed, and the one that took the trick before has a star."""
    trick, is_taker = dict(table.trick).values(), seat == ENGINE.trick_taker(table.rules._c, table._look())
    cards = [
        (_face(card, scene, card in trick, is_taker and number == table.tricks), {"data_played": card})
        for number, card in enumerate(table.played[seat], 1)
    ]
    return Laid(cards, scene.say("led") if table.trick and table.trick[0][0] == seat else "")


def _ended(ended: Round, scene: Scene, seat: int) -> Laid:
    """The last trick of a round that is over stands out, and the winner's card or shown hand is ringed."""
    played, won = ended.played[seat], seat == ended.winner
    last = played[max(map(len, ended.played)) - 1 :]
    if won and not played:
        played = last = ended.shown
    cards = [
        (_face(card, scene, won and card in last, False, card in last), {"data_last_round": card}) for card in played
    ]
    return Laid(cards, scene.say("won round", ended.number) if won else "")


def laid(table: State | View, scene: Scene, seat: int, last_round: bool) -> Laid:
    ended = table.last_round if last_round and not any(table.played) and not table.is_over else None
    return _ended(ended, scene, seat) if ended else _played(table, scene, seat)


def notes(table: State | View, scene: Scene, seat: int) -> list[str]:
    """What there is to say about a seat beyond its cards."""
    look, found = table._look(), [scene.say("knocked")] if seat == table.knocker else []
    found += [scene.say("has bet", table.bets[seat])] if table.bets[seat] else []
    if shown := table.shown[seat]:
        found.append(scene.say("showed", " ".join(card.short(scene.lang) for card in shown)))
    elif look.seen.declared[seat] == ENGINE.constant("laundry"):
        found.append(scene.say("laundry"))
    return found


def absence(table: State | View, scene: Scene, seat: int) -> str:
    return "" if seat in table.live or table.is_over else scene.say("folded" if seat in table.in_game else "out")


def score_badge(table: State | View, seat: int, smallest: int) -> tuple[str, float]:
    """The badge and its width. A long balance is written in the `smallest` size."""
    score = table.scores[seat]
    points = (f"{score:+}" if table.rules.pot and score else str(score)).replace("-", "\u2212")
    size = 16 if len(points) < 6 else smallest
    room = max(28, width_of(points, size) + 10)
    return box(complex(room, 28), 14, fill=PAPER) + label(points, 0, size, INK, bold=True), room


def title(table: State | View, scene: Scene) -> str:
    rules = table.rules
    if rules.pot:
        return scene.say("round of", table.round, rules.pot.rounds)
    if rules.max_rounds:
        return scene.say("round of, to limit", table.round, rules.max_rounds, rules.limit)
    return scene.say("round to limit", table.round, rules.limit)
