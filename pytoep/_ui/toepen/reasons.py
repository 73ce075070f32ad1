"""The reason for a hint in Toepen: the chance of winning the round, and what the round costs."""

from collections.abc import Mapping, Sequence
from typing import Any

from pytoep.toepen._engine import ENGINE
from pytoep.toepen.moves import Move
from pytoep.toepen.state import View
from pytoep.words._sentences import Speaker

_BY_CARDS, _BY_FOLDS = ENGINE.constant("won_by_cards"), ENGINE.constant("won_by_folds")
_SCORE, _OTHERS = ENGINE.constant("score_change"), ENGINE.constant("others_change")
_CALL, _FOLD = Move("call"), Move("fold")
_WORTH_TELLING = 0.05


def _chance(measures: Sequence[float]) -> float:
    return float(measures[_BY_CARDS] + measures[_BY_FOLDS])


def _cost(measures: Sequence[float], say: Speaker) -> str:
    """A jack's bonus can make it negative."""
    return say("earns" if measures[_SCORE] < -_WORTH_TELLING else "costs", points=abs(measures[_SCORE]))


def reason(
    view: View, move: Move | None, rival: Move | None, measured: Mapping[Any, Sequence[float]], say: Speaker
) -> str:
    if move not in measured:
        return say("untried")
    if _CALL in measured and _FOLD in measured:
        call, fold = measured[_CALL], measured[_FOLD]
        return say("call or fold", chance=_chance(call), cost=_cost(call, say), fold=fold[_SCORE])
    own = measured[move]
    if view.rules.pot:
        return say("pot", chance=_chance(own), money=own[_SCORE])
    sentences = [say("round", chance=_chance(own))]
    if own[_BY_FOLDS] >= _WORTH_TELLING:
        sentences.append(say("all fold", chance=own[_BY_FOLDS]))
    sentences.append(say("rest", cost=_cost(own, say)))
    if own[_OTHERS] >= 0 and abs(own[_OTHERS] - measured.get(rival, own)[_OTHERS]) >= 2 * _WORTH_TELLING:
        sentences.append(say("others", points=own[_OTHERS]))
    return " ".join(sentences)
