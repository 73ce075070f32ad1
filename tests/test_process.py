"""What pytoep costs the program that hosts it: imports, memory, and a way to stop."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pytoep._core import ffi

# The signal is sent once the main thread is seen inside the search, so that no test depends on the machine's speed.
INTERRUPTED = """
import os, signal, sys, threading, time
import pytoep
from pytoep import tock, toepen

def interrupt():
    while not searching(sys._current_frames()[threading.main_thread().ident]):
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)

def searching(frame):
    return frame is not None and (frame.f_code.co_name in ("run_jobs", "run_aside") or searching(frame.f_back))

crowd = tock.State.setup(
    pawns=["5 12 24 30", "20 27 33 40", "44 48 52 58", "60 63 66 70"],
    hands=[" ".join(rank + suit for rank in "7J2345") for suit in "cdhs"],
)
endless = toepen.State(toepen.Rules(pot=toepen.Pot(rounds=10**6)))
threading.Thread(target=interrupt, daemon=True).start()
try:
    {call}
except KeyboardInterrupt:
    print("stopped", pytoep.perft(crowd, 1) == len(crowd.legal_moves()))
"""


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60, check=True).stdout


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs POSIX signals")
@pytest.mark.parametrize(
    "call",
    [
        "pytoep.perft(crowd, 20)",
        "pytoep.playouts(crowd, 10**15)",
        "pytoep.playouts(endless, 10**9, threads=2, max_moves=10**15)",
        "pytoep.bots.SearchBot(10**15, threads=2).choose(crowd.view(0))",
    ],
)
def test_ctrl_c_stops_a_search_that_would_take_years(call):
    assert run(INTERRUPTED.format(call=call)) == "stopped True\n"


def test_playing_and_searching_import_neither_numpy_nor_rich():
    code = """
import sys, pytoep
for game in pytoep.tock, pytoep.toepen:
    state = game.State()
    state.play(state.legal_moves()[0])
    pytoep.perft(state, 2), pytoep.playouts(state, 1), str(state)
print(sorted({"numpy", "rich"} & set(sys.modules)))
"""
    assert run(code) == "[]\n"


def test_the_extension_counts_references_without_macros():
    """Built with the headers of Python 3.12, `Py_RETURN_NONE` takes no reference, which kills Python 3.11."""
    source = "".join(path.read_text() for path in (Path(__file__).parents[1] / "pytoep").rglob("*.[ch]"))
    assert "Py_DecRef" in source
    assert re.findall(r"\bPy_(?:RETURN_\w+|X?INCREF|X?DECREF|X?NewRef|X?SETREF|CLEAR)\b", source) == []


@pytest.mark.parametrize(("name", "most"), [("pt_toepen_state", 256), ("pt_tock_state", 328)])
def test_the_state_that_search_copies_is_small(name, most):
    assert ffi.sizeof(name) <= most
