"""What both of Toepen's pictures show: the cards on the table, the scores, and the notes about each seat."""

from typing import NamedTuple

from pytoep._ui.scene import Scene
from pytoep._ui.svg import CARD, GOLD, INK, PAPER, STAR, at, box, card_shape, glyph, label, tag, width_of
from pytoep.cards import Card
from pytoep.toepen.state import State, View
from pytoep.toepen.table import Phase, Round

FELT = "#1d6b4a"
_SHADE = box(CARD, 5, fill=FELT, opacity=0.3)
_RING = box(CARD + 3 + 3j, 6, fill=GOLD, stroke=GOLD, stroke_width=3)
_TOOK = tag("circle", r=10, fill=GOLD, stroke=INK) + glyph(STAR, 0, 0.75, INK)


class Laid(NamedTuple):
    """The cards in front of a seat, each with the attributes that name it, and a note to go with them."""

    cards: list[tuple[str, dict[str, Card]]]
    note: str
    verdict: str = ""  # on a hand that was checked


def _face(card: Card, scene: Scene, ringed: bool, took: bool, clear: bool = False) -> str:
    face = _RING * ringed + card_shape(card, scene.lang)
    corner = 13 - 22j if scene.layout != "wide" and len(scene.seats) > 5 else -14 + 23j  # one that is not covered
    return face + (at(corner, _TOOK, data_took=card) if took else "" if ringed or clear else _SHADE)


def _played(table: State | View, scene: Scene, seat: int) -> Laid:
    """The card of the open trick is ringed, and the one that took the trick before has a star."""
    trick, is_taker = dict(table.trick).values(), seat == table._taker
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


def _verdict(table: State | View, seat: int) -> str:
    """The key of what a check of this seat's laundry found, if there was one. True laundry has been put away."""
    if not table.shown[seat] or seat not in (claims := table._laundry_claims):
        return ""
    return "true laundry" if claims[seat] else "bluff"


def _checked(table: State | View, scene: Scene, seat: int, verdict: str) -> Laid:
    rim = box(CARD + 4 + 4j, 7, fill="#ff6b5e" if verdict == "bluff" else "#7cc4ff")
    cards = [(rim + card_shape(card, scene.lang), {"data_shown": card}) for card in table.shown[seat]]
    return Laid(cards, "", scene.say(verdict))


def ended_round(table: State | View) -> Round | None:
    """The round before, for as long as nothing of this one would have to be shown beside it."""
    has_begun = any(table.played) or any(table.bets) or table.knocker is not None or table.live != table.in_game
    return None if table._laundry_claims or has_begun or table.is_over else table.last_round


def laid(table: State | View, scene: Scene, seat: int, ended: Round | None) -> Laid:
    """A hand that was checked lies there until its seat plays."""
    if ended:
        return _ended(ended, scene, seat)
    if not table.played[seat] and (verdict := _verdict(table, seat)):
        return _checked(table, scene, seat, verdict)
    return _played(table, scene, seat)


def notes(table: State | View, scene: Scene, seat: int) -> list[str]:
    """What there is to say about a seat beyond its cards."""
    found = [scene.notes[seat], scene.say("knocked") * (seat == table.knocker)]
    found += [scene.say("has bet", table.bets[seat])] if table.bets[seat] else []
    if shown := table.shown[seat]:
        if table.played[seat] or not _verdict(table, seat):
            found.append(scene.say("showed", " ".join(card.short(scene.lang) for card in shown)))
    elif seat in table._laundry_claims:
        found.append(scene.say("laundry"))
    return list(filter(None, found))


def pass_penalty(table: State | View) -> int:
    """What the last trick costs while nobody has bet, or else 0."""
    return table.rules.pot.pass_penalty if table.rules.pot and not table.is_over and not any(table.bets) else 0


def absence(table: State | View, scene: Scene, seat: int) -> str:
    return "" if seat in table.live or table.is_over else scene.say("folded" if seat in table.in_game else "out")


def score_badge(table: State | View, seat: int, smallest: int, height: int = 28) -> tuple[str, float]:
    """The badge and its width. A long balance is written in the `smallest` size."""
    score = table.scores[seat]
    points = (f"{score:+}" if table.rules.pot and score else str(score)).replace("-", "\u2212")
    size = 16 if len(points) < 6 else smallest
    room = max(height, width_of(points, size) + 10)
    return box(complex(room, height), height / 2, fill=PAPER) + label(points, 0, size, INK, bold=True), room


def headline(table: State | View, scene: Scene, ended: Round | None) -> str:
    """What takes the place of the title, if anything does."""
    if ended:
        return scene.say("end of round", ended.number)
    penalty = pass_penalty(table) if table.phase is Phase.PLAY else 0
    return scene.say("pass round", penalty) if penalty else ""


def title(table: State | View, scene: Scene) -> str:
    rules = table.rules
    if rules.pot:
        return scene.say("round of", table.round, rules.pot.rounds)
    if rules.max_rounds:
        return scene.say("round of, to limit", table.round, rules.max_rounds, rules.limit)
    return scene.say("round to limit", table.round, rules.limit)
