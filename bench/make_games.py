"""Writes the bot games whose positions `pytoep bench` times: `python -m bench.make_games`.

A preset that has games keeps them, since other positions would make all earlier figures incomparable.
"""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from pytoep._games import GAMES
from pytoep.bots import SearchBot

DATA = Path(__file__).parents[1] / "pytoep" / "data"


def bot_games(game: str, preset: str) -> Iterator[str]:
    """Whole games, until there are enough positions to vary the work and still few enough to stay in the cache."""
    wanted = 2000 if preset == "standard" else 1000
    for seed in count():
        state = GAMES[game].State(GAMES[game].Rules.preset(preset), seed)
        bot = SearchBot(iterations=300, seed=seed)
        while not state.is_over:
            state.play(bot.choose(state.view(state.turn)))
        yield json.dumps({"preset": preset, "seed": seed, "moves": ";".join(str(move) for _, move in state.history)})
        if (wanted := wanted - state.ply) <= 0:
            return


def main() -> None:
    for game in GAMES:
        path = DATA / f"{game}-games.jsonl"
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        done = {json.loads(line)["preset"] for line in lines}
        for preset in GAMES[game].Rules.presets():
            if preset not in done:
                lines += bot_games(game, preset)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
