"""What importing the package and a game loads."""

import pytest

from tests.test_process import run


def test_the_package_alone_does_not_load_the_core():
    assert run("import sys, pytoep; print('pytoep._core' in sys.modules)") == "False\n"


@pytest.mark.parametrize("game", ["toepen", "tock"])
def test_a_game_loads_neither_the_other_nor_the_layers_above_it(game):
    code = f"""
import sys, pytoep.{game}
state = pytoep.{game}.State()
state.play(str(state.view(state.turn).legal_moves()[0]))
parts = "toepen tock _games _formats.records _ui bots"
print([part for part in parts.split() if f"pytoep.{{part}}" in sys.modules])
"""
    assert run(code) == f"['{game}']\n"
