"""Matches against SearchBot of the first release, which is built beside this one and follows each game in a process
of its own. It needs git and a C compiler.
"""

import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

from pytoep import ArenaResult
from pytoep._games import GAMES
from pytoep.matches import Game

ROOT = Path(__file__).parent.parent
COMMIT = "e082d5d"
FOLDER = ROOT / "build" / COMMIT
OURS, THEIRS = "ours", "released"

# Run by the release. Each line has the moves since the last, and is answered with one seat's move or with null.
FOLLOWER = """
import json, sys, pytoep
for line in sys.stdin:
    start, moves, seat = json.loads(line)
    if start:
        game, preset, options, seed, seconds = start
        game = getattr(pytoep, game)
        state = game.State(game.Rules.preset(preset, **options), seed)
        bots = [pytoep.bots.SearchBot(seconds=seconds, seed=8 * seed + seat) for seat in range(state.rules.players)]
    for mover, move in moves:
        state.play(move, mover)
    move = (bots[seat].choose if seat == state.turn else bots[seat].interject)(state.view(seat))
    print(json.dumps(move and str(move)), flush=True)
"""


def export(commit: str, folder: Path, *paths: str) -> None:
    archive = subprocess.run(["git", "archive", commit, *paths], cwd=ROOT, capture_output=True, check=True)
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def install() -> None:
    if not (FOLDER / "built").exists():
        export(COMMIT, FOLDER)
        subprocess.run([sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"], cwd=FOLDER, check=True)
        (FOLDER / "built").touch()


@cache
def _follower() -> "subprocess.Popen[str]":
    """Python looks in its working folder first, so this one imports the release."""
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-c", FOLLOWER], cwd=FOLDER, stdin=pipe, stdout=pipe, text=True)


class _Table:
    def __init__(self, game: str, preset: str, options: dict[str, Any], seed: int, seconds: float) -> None:
        self.state = GAMES[game].State(GAMES[game].Rules.preset(preset, **options), seed)
        self._start: Any = [game, preset, options, seed, seconds]
        self._unsent: list[tuple[int, str]] = []

    def _ask(self, seat: int, bot: Any) -> Any:
        if bot is not None:
            return (bot.choose if seat == self.state.turn else bot.interject)(self.state.view(seat))
        process = _follower()
        assert process.stdin and process.stdout
        print(json.dumps([self._start, self._unsent, seat]), file=process.stdin, flush=True)
        self._start, self._unsent = None, []
        return json.loads(process.stdout.readline())

    def play(self, bots: list[Any]) -> None:
        """As the arena does: before each move the other seats may knock. None stands for the release."""
        state = self.state
        while (turn := state.turn) is not None:
            for seat in [(turn + step) % len(bots) for step in range(1, len(bots) + 1)]:
                if state.legal_moves(seat) and (move := self._ask(seat, bots[seat])) is not None:
                    state.play(move, seat)
                    self._unsent.append((seat, str(move)))
                    break


def _play(game: str, preset: str, options: dict[str, Any], bot: Any, seconds: float, seed: int, number: int) -> Game:
    teams = _Table(game, preset, options, 0, seconds).state.teams
    deal, rotation = divmod(number, len(teams))
    table = _Table(game, preset, options, seed + deal, seconds)
    state = table.state
    names = tuple(OURS if seat in teams[rotation] else THEIRS for seat in range(state.rules.players))
    table.play([bot.with_seed(8 * number + seat) if name == OURS else None for seat, name in enumerate(names)])
    return Game(number, deal, seed + deal, names, state.winners, state.scores, state.ply, state.payoffs)


def match(
    game: str,
    preset: str,
    options: dict[str, Any],
    bot: Any,
    seconds: float,
    games: int,
    seed: int,
    workers: int | None,
) -> ArenaResult:
    """`bot` takes each team in turn, and the release, thinking for `seconds`, takes the others."""
    install()
    state = _Table(game, preset, options, 0, seconds).state
    with ProcessPoolExecutor(workers) as pool:
        played = list(pool.map(partial(_play, game, preset, options, bot, seconds, seed), range(games)))
    return ArenaResult(state.rules, (OURS, *[THEIRS] * (len(state.teams) - 1)), seed, games, played)
