"""Hypothesis runs the same examples every time. PYTOEP_EFFORT=20 makes the random tests twenty times as long."""

import signal
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from tests.games import EFFORT

settings.register_profile(
    "pytoep",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100 * EFFORT,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("pytoep")

# A shell starts a background job with Ctrl-C ignored, and the programs that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

_folders = count()


@pytest.fixture(autouse=True)
def unfinished_games(tmp_path_factory, monkeypatch):
    """The folder in which the commands keep games, so that no test writes to the home folder."""
    folder = tmp_path_factory.getbasetemp() / f"state-{next(_folders)}"
    monkeypatch.setenv("XDG_STATE_HOME", str(folder))
    return folder / "pytoep"
