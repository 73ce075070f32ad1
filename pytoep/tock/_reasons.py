"""The reason for a hint in Tock: what the move captures and brings home, and what it leaves exposed."""

from collections.abc import Iterator, Sequence

from pytoep._base.descriptor import Measured
from pytoep.tock._drafts import Effect, Preview, bare
from pytoep.tock.events import PawnCaptured, PawnMoved
from pytoep.tock.moves import Kind, Move
from pytoep.tock.places import Place
from pytoep.tock.state import View
from pytoep.words._sentences import Speaker

_WORTH_TELLING = 0.05


def _done(view: View, effect: Effect, say: Speaker) -> Iterator[str]:
    events = [event for leg in effect.legs for event in leg]
    ways = [event._way() for event in events if isinstance(event, PawnMoved)]
    for event in events:
        if isinstance(event, PawnCaptured):
            yield say("captures.own" if event.seat == view.seat else "captures", seat=event.seat, place=event.place)
    if "home" in ways:
        yield say("home", count=ways.count("home"))
    if "out" in ways:
        yield say("out")
    if effect.burned is not None:
        yield say("burns", seat=effect.burned)


def _exposure(pawns: Sequence[Place], in_base_later: Sequence[float], say: Speaker) -> list[str]:
    risks = [(chance, bare(p)) for chance, p in zip(in_base_later, pawns, strict=True) if p.square is not None]
    exposed = [say("exposed", place=p, chance=chance) for chance, p in sorted(risks)[::-1] if chance >= _WORTH_TELLING]
    return exposed[:2] or [say("safe")] * bool(risks)


def _kept(view: View, move: Move, say: Speaker) -> str:
    cards = list(view.rules.in_order(view.hand)) if move.card else []
    if move.card:
        cards.remove(move.card)
    return say("keeps", cards=tuple(cards)) if cards else say("empty")


def reason(view: View, move: Move, measured: Measured, say: Speaker) -> str:
    if move.kind is Kind.GIVE:
        return _kept(view, move, say)
    effect = Preview(view).effect(move)
    sentences = list(_done(view, effect, say))
    if move.kind is Kind.BURN:
        sentences.append(say("burns", seat=((view.seat or 0) + 1) % view.rules.players))
    if move in measured:
        sentences += _exposure(effect.pawns[view.played_seat() or 0], measured[move], say)
    return " ".join(sentences) or _kept(view, move, say)
