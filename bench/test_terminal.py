"""How long a person waits for the first prompt, from starting the process."""

import pytest

from tests.cli.terminal import on_terminal


@pytest.mark.parametrize("game", ["toepen", "tock"])
def test_first_prompt(game, measure, report):
    def start():
        with on_terminal("play", game, "--seed=1") as terminal:
            terminal.expect(" > ")
        return 1

    report(f"{game}: the terminal's first prompt", 1000 / measure(start), "ms", at_most=500)
