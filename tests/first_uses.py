"""A script: runs each command and each threaded use in a process of its own, where nothing has been loaded yet.

The test suite cannot see a race to a first use, since earlier tests have made that use. .ci/packages runs this on the
installed wheel, with the extra `web`. Words on the command line pick the uses whose names contain them.
"""

import json
import os
import pickle
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

import pytoep

COMMANDS = [
    "demo --seed 1 --pace 0",
    "play toepen --seed 1 --seat 3 --level 6 --pace 0 --save played.json",
    "advise tock --save advised.json",
    "replay tock.json --pace 0",
    "review toepen.json --iterations 20",
    "review tock.json --iterations 20 --html review.html",
    "arena toepen net rule --games 4 --workers 2",
    "perft tock 2 --check",
    "solve toepen --seed 1",
    "bench toepen --seconds 0.001 --repeats 3",
]
USES = {}


def use(function):
    USES[function.__name__] = function
    return function


def at_once(*calls):
    """What each call returns, when all start together on threads that take short turns."""
    start = threading.Barrier(len(calls))
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (start.wait(), call())[1], calls))


def agree(*calls):
    """Each call gives the same on two threads as it does afterwards."""
    assert at_once(*calls, *calls) == [call() for call in calls] * 2


def saved(game):
    return pytoep.from_json(Path(f"{game}.json").read_text())


def for_both_games(call):
    agree(lambda: call(saved("toepen")), lambda: call(saved("tock")))


@use
def review():
    for_both_games(lambda state: list(pytoep.review(state, bot=pytoep.bots.SearchBot(20, seed=1), threads=2)))


@use
def hints():
    def told(state):
        found = pytoep.bots.SearchBot(100, seed=1).analyse(state.view(state.turn))
        return [(hint.value, hint.label("nl"), hint.reason("fr")) for hint in found]

    for_both_games(told)


@use
def search_bot():
    for_both_games(lambda state: pytoep.bots.SearchBot(200, threads=2, seed=1).choose(state.view(state.turn)))


@use
def searches():
    states = [lambda: pytoep.toepen.State(seed=1), lambda: saved("tock")]
    calls = [lambda state: pytoep.playouts(state, 20, 1, threads=2), lambda state: pytoep.solve(state, 1000)]
    agree(*[lambda call=call, state=state: call(state()) for call in calls for state in states])


@use
def batch():
    def stepped(state):
        games = pytoep.Batch(state.rules, 1024, seed=1, threads=2, opponents=pytoep.bots.NetBot())
        games.step(games.random_actions())
        return games.observations.tobytes()

    agree(lambda: pytoep.spaces.VERSION, lambda: stepped(saved("toepen")), lambda: stepped(saved("tock")))


@use
def arena():
    def match():
        lineup = [pytoep.bots.NetBot(), pytoep.bots.RuleBot()]
        with ThreadPoolExecutor(2) as pool:
            return list(pytoep.arena(pytoep.toepen.Rules(), lineup, games=4, seed=1, executor=pool).games)

    agree(match)


@use
def showing():
    def shown(state):
        view = state.view(state.turn)
        return str(state), view.to_svg(), view.picker(lang="fr").prompt, [event.describe() for event in view.events()]

    for_both_games(shown)


@use
def unpickling():
    agree(*[lambda data=data: pickle.loads(data) for data in pickle.loads(Path("pickles").read_bytes())])


@use
def unpickling_older():
    """They name the modules within a package."""
    folder = Path(__file__).parent / "data" / "0.2.0" / "pickles"
    names = ["values", "bots", "events", "matches", "tock-game", "toepen-game", "tock-hints", "toepen-review"]
    at_once(*[lambda name=name: pickle.loads((folder / f"{name}.pickle").read_bytes()) for name in names])


@use
def browser_table():
    """The first looks at several tables of searching bots."""
    shutil.copytree(Path(__file__).parents[1] / "examples" / "web_table", "web_table")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def ask(path, body=None):
        request = Request(f"http://127.0.0.1:{port}{path}", body and json.dumps(body).encode())
        request.add_header("Content-Type", "application/json")
        with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
            return json.load(answer)

    def look(link):
        first = ask(f"{link}/news")
        assert ask(f"{link}/news?revision={first['revision']}")["revision"] != first["revision"]

    with subprocess.Popen([sys.executable, "-m", "web_table", f"--port={port}"]) as server:
        try:
            while True:
                try:
                    strongest = ask("/options")["levels"][-1]
                    break
                except URLError:
                    assert server.poll() is None
                    time.sleep(0.1)
            seats = [{"name": "Sam", "player": strongest}, {"name": "Kim", "player": "person"}]
            table = {"game": "toepen", "preset": "standard", "lang": "en", "seats": seats}
            links = [ask("/tables", table)[0]["link"] for _ in range(3)]
            at_once(*[lambda link=link: look(link) for link in links])
            assert server.poll() is None
        finally:
            server.terminate()


def write_inputs(folder):
    values = []
    for name, plies in ("toepen", 12), ("tock", 24):
        state = getattr(pytoep, name).State(seed=1)
        for _ in range(plies):
            state.play(state.legal_moves()[-1])
        (folder / f"{name}.json").write_text(state.to_json())
        values += [state.legal_moves()[0], state.rules, state.position(), state.events()[-1], state.view(0), state]
    (folder / "pickles").write_bytes(pickle.dumps([pickle.dumps(value) for value in values]))


def main(words):
    from pytoep.cli import _COMMANDS

    assert {command.split()[0] for command in COMMANDS} == set(_COMMANDS)
    runs = {f"pytoep {command}": ["-m", "pytoep", *command.split()] for command in COMMANDS}
    runs |= {name: [os.path.abspath(__file__), "--use", name] for name in USES}
    failed = []
    with tempfile.TemporaryDirectory() as folder:
        write_inputs(Path(folder))
        environment = os.environ | {"HOME": folder, "XDG_STATE_HOME": folder, "XDG_DATA_HOME": folder}
        for name, arguments in runs.items():
            if words and not any(word in name for word in words):
                continue
            command = [sys.executable, "-X", "faulthandler", *arguments]
            done = subprocess.run(command, cwd=folder, env=environment, input=b"", capture_output=True, timeout=300)
            print(f"{name}: exit status {done.returncode}", flush=True)
            if done.returncode or b"Traceback" in done.stderr:
                failed.append(name)
                print(done.stderr.decode())
    sys.exit(f"failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    USES[sys.argv[2]]() if sys.argv[1:2] == ["--use"] else main(sys.argv[1:])
