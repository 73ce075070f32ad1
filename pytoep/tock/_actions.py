"""The names of Tock's actions."""

from pytoep._base.engine import CData
from pytoep._core import lib
from pytoep.tock._engine import RANKS

_NAMES = {
    lib.PT_TOCK_ACTION_GIVE: "{rank}:give",
    lib.PT_TOCK_ACTION_DISCARD: "{rank}:discard",
    lib.PT_TOCK_ACTION_FOLD: "fold",
    lib.PT_TOCK_ACTION_WILD: "{rank}:wild",
    lib.PT_TOCK_ACTION_OUT: "{rank}:out",
    lib.PT_TOCK_ACTION_STEP: "{rank}:{second}step {pawn}",
    lib.PT_TOCK_ACTION_LEG: "{rank}:leg {steps} {pawn}",
    lib.PT_TOCK_ACTION_SWAP: "{rank}:swap {pawn} with {other}",
    lib.PT_TOCK_ACTION_BURN: "{rank}:burn",
    lib.PT_TOCK_ACTION_PUSH: "{rank}:push {other}",
}


def action_name(action: CData) -> str:
    return _NAMES[action.group].format(
        rank=RANKS[action.rank],
        second="second " * action.second,
        steps=action.steps,
        pawn=f"pawn {action.pawn}{' past' * action.declines}",
        other=f"pawn {action.other % 4} of seat +{action.other // 4}",
    )
