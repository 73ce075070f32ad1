"""One recorded game for each preset. Seeded deals may never change, so neither may these.

`python -m tests.test_golden` records a game for any preset that has none.
"""

import textwrap

import pytest

from pytoep import tock
from tests.cases import DATA
from tests.games import PRESETS, deal_of, name_of, played
from tests.twins import TWINS

SEED = 7


def path_of(game, preset):
    return DATA / "golden" / f"{name_of(game)}-{preset}.txt"


def standing(state):
    if isinstance(state, tock.State):
        pawns = [
            [str(place) for place in sorted(state.pawns(seat)) if not place.in_base]
            for seat in range(state.rules.players)
        ]
        return "pawns " + " | ".join(" ".join(places) or "-" for places in pawns)
    return "scores " + " ".join(map(str, state.scores)) + (f", pot {state.pot}" if state.rules.pot else "")


def transcript(twins, history):
    """Plays the moves on the core and the reference, and writes down each deal, its moves and where they led."""
    state, lines, moves = twins.core, [], []
    for seat, move in history:
        deal, undealt = deal_of(state), state.phase == "blind"
        if not moves and not undealt:
            hands = " | ".join(" ".join(map(str, state.hand(seat))) or "-" for seat in range(state.rules.players))
            lines.append(f"deal {deal} by seat {state.dealer}: {hands}")
        moves.append(f"{str(move).replace(' ', '_')}@{seat}")
        twins.play(move, seat)
        if state.is_over or deal_of(state) != deal or (undealt and state.phase != "blind"):
            lines += textwrap.wrap(
                " ".join(moves), 120, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
            )
            lines += [] if undealt else [standing(state)]
            moves = []
    return "\n".join([*lines, f"winners {' '.join(map(str, state.winners))}", ""])


@pytest.mark.parametrize("game, preset", PRESETS)
def test_the_golden_game_plays_out_as_recorded(game, preset):
    text = path_of(game, preset).read_text(encoding="utf-8")
    entries = [entry.split("@") for line in text.splitlines() if line.startswith(" ") for entry in line.split()]
    twins = TWINS[game](game.Rules.preset(preset), SEED)
    assert transcript(twins, [(int(seat), move.replace("_", " ")) for move, seat in entries]) == text
    assert twins.core.is_over


def record(game, preset):
    """Tock's is the shortest of many random games, to keep it readable; Toepen's is the longest, to show the most."""
    rules = game.Rules.preset(preset)
    games = (played(game.State(rules, SEED), seed) for seed in range(300))
    chosen = (min if game is tock else max)(games, key=lambda state: state.ply)
    path_of(game, preset).write_text(transcript(TWINS[game](rules, SEED), chosen.history), encoding="utf-8")


if __name__ == "__main__":
    for case in PRESETS:
        if not path_of(*case.values).exists():
            record(*case.values)
