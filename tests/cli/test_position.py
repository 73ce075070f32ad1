"""The arguments that set a position up on the command line."""

import inspect
import shlex

import pytest

from pytoep import tock, toepen
from pytoep.cli import main


@pytest.mark.parametrize("game", [toepen, tock])
def test_every_argument_of_a_setup_has_a_flag(game, capsys):
    with pytest.raises(SystemExit):
        main(["perft", "--help"])
    flags = capsys.readouterr().out.split()
    assert [name for name in inspect.signature(game.State.setup).parameters if f"--{name}" not in flags] == ["rules"]


@pytest.mark.parametrize(
    "command, line",
    [
        (
            "solve toepen --set players=3 --hands As 'Jh Js' 9c --trick '7h 9h' --knocker 2 --stake 3 --round 4",
            "Toepen, round 4, stake 3, limit 10: seat 1 to play",
        ),
        (
            "perft toepen 1 --set players=3 --hands As '' 9c --live 0 2 --knocker 0 --waiting 2 --tricks 3",
            "Toepen, round 1, stake 2, limit 10: seat 2 to answer",
        ),
        ("perft tock 1 --hands 7 2 3 5 --deal 6 --seen 'K K'", "Tock, deal 6: seat 1 to play"),
        ("perft tock 1 --hands 7 '2 2' '3 3' '5 5' --giving --gifts K '' '' ''", "Tock, deal 1: seat 1 to give"),
    ],
)
def test_a_position_in_the_middle_of_play(command, line, capsys):
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out.splitlines()[0] == line


def test_an_argument_of_the_other_game_is_refused(capsys):
    assert main(shlex.split("perft tock 1 --hands 7 2 3 5 --stake 2")) == 2
    assert "--stake has no meaning in Tock" in capsys.readouterr().err
