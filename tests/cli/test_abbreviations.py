"""Every shortened flag that version 0.1.0 took still means the same."""

import pytest

from pytoep.cli import _parse

RULES = ["--preset=full", "--set=players=3", "--seed=3"]
SETUP = ["--hands=7h", "--stock=8h", "--scores=1", "--dealer=1", "--pawns=12", "--turn=1", "--giving"]
PLAY = ["--level=hard", "--seat=1", "--name=Ann", "--resume=a", "--save=b", "--step"]
RELEASED = {
    "arena toepen rule": [*RULES, "--games=8", "--max-moves=9", "--out=a", "--workers=2", "--dask=b"],
    "bench": ["--preset=full", "--seconds=1", "--json=a", "--signature"],
    "demo": [*RULES, "--lang=nl", "--pace=2"],
    "perft toepen 1": [*RULES, *SETUP, "--moves=7h"],
    "play": [*RULES, *PLAY, "--lang=nl", "--pace=2"],
    "replay save": ["--seat=1", "--spectator", "--lang=nl", "--pace=2"],
}


@pytest.mark.parametrize("command", RELEASED)
def test_each_start_that_named_one_flag_still_does(command):
    for given in RELEASED[command]:
        flag, equals, value = given.partition("=")
        expected = _parse([*command.split(), given])
        assert expected != _parse(command.split())
        for start in (flag[:length] for length in range(3, len(flag))):
            if sum(other.startswith(start) for other in ["--help", *RELEASED[command]]) == 1:
                assert _parse([*command.split(), start + equals + value]) == expected
                assert _parse([*command.split(), start, *value.split()]) == expected


def test_later_flags_keep_their_own_names():
    arguments = _parse(["perft", "tock", "1", "--deal", "6", "--dea", "2", "--seen=K", "--see=4", "--sta=2"])
    assert (arguments.deal, arguments.dealer, arguments.seen, arguments.seed, arguments.stake) == (6, 2, "K", 4, 2)
