"""The reason for a hint in Toepen: the chance of the last trick, and what the round costs."""

from pytoep._base.descriptor import Measured
from pytoep._core import lib
from pytoep.toepen.moves import Move
from pytoep.toepen.state import View
from pytoep.words._sentences import Speaker

_TRICK, _ALL_FOLD, _SCORE = lib.PT_TOEPEN_LAST_TRICK, lib.PT_TOEPEN_ALL_FOLD, lib.PT_TOEPEN_SCORE_CHANGE
_CALL, _FOLD = Move("call"), Move("fold")
_WORTH_TELLING = 0.05


def reason(view: View, move: Move | None, measured: Measured, say: Speaker) -> str:
    if move not in measured:
        return say("untried")
    if _CALL in measured and _FOLD in measured:
        call, fold = measured[_CALL], measured[_FOLD]
        return say("call or fold", chance=call[_TRICK], call=call[_SCORE], fold=fold[_SCORE])
    own = measured[move]
    sentences = [say("last trick", chance=own[_TRICK])]
    if own[_ALL_FOLD] >= _WORTH_TELLING:
        sentences.append(say("all fold", chance=own[_ALL_FOLD]))
    sentences.append(say("money", money=own[_SCORE]) if view.rules.pot else say("cost", cost=own[_SCORE]))
    return " ".join(sentences)
