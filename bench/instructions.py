"""Instructions for each playout move under callgrind, beside those of an earlier commit.

    python -m bench.instructions [COMMIT]

Unlike a time, the count is the same in every run. It needs git, valgrind and a C compiler.
"""

import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from bench.released import COMMIT, ROOT, export
from pytoep import tock, toepen
from pytoep._core import ffi

GAMES: dict[str, Any] = {"toepen": toepen, "tock": tock}
PLAYOUTS = {"toepen": 2000, "tock": 150}
FLAGS = ["-std=c11", "-O3", "-fwrapv", "-fPIC", "-fvisibility=hidden"]  # as for the wheel

PROGRAM = """
#include "pytoep.h"
#include <stdio.h>
int main(void) {
    static pt_GAME_rules rules;
    pt_GAME_options options;
    pt_GAME_game game;
    pt_GAME_state work;
    const pt_generator generator = {{1}, 0};
    pt_playouts job = {.seed = 1, .end = PLAYOUTS, .max_moves = 100000};
    pt_GAME_standard(&options);
    CHANGES
    if (pt_GAME_make_rules(&rules, &options, NULL)) return 1;
    pt_GAME_start(&rules, &game, &generator);
    while (!pt_GAME_playouts_run(&rules, &game.state, &job, &work, 100000)) continue;
    printf("%llu", (unsigned long long)job.moves);
}
"""


def changes(rules: Any) -> str:
    """C statements that turn the standard options into these."""
    own, standard, lines = rules._c.options, type(rules)()._c.options, []
    for name, _ in ffi.typeof(own).fields:
        value, usual = getattr(own, name), getattr(standard, name)
        if isinstance(value, int):
            lines += [f"options.{name} = {value};"] * (value != usual)
        elif list(value.items) != list(usual.items):
            lines.append(f"options.{name} = (pt_tock_numbers){{{value.count}, {{{str(list(value.items))[1:-1]}}}}};")
    return " ".join(lines)


def compile_core(csrc: Path, folder: Path) -> None:
    """The rules alone. In 0.1.0 their folders also held the bots and the batches."""
    found = [source for part in ("common", *GAMES) for source in (csrc / part).glob("*.c")]
    sources = [source for source in found if not re.search("bots|batch", source.name)]
    subprocess.run(["cc", *FLAGS, "-c", *sources], cwd=folder, check=True)


def count(csrc: Path, folder: Path, game: str, rules: Any) -> float | None:
    """None if that core does not have these rules."""
    program = PROGRAM.replace("GAME", game).replace("PLAYOUTS", str(PLAYOUTS[game])).replace("CHANGES", changes(rules))
    (folder / "main.c").write_text(program)
    build = ["cc", "-I", str(csrc), "main.c", *map(str, folder.glob("*.o")), "-o", "main"]
    if subprocess.run(build, cwd=folder, capture_output=True).returncode:
        return None
    valgrind = ["valgrind", "--tool=callgrind", "--toggle-collect=pt_*_playouts_run", "./main"]
    done = subprocess.run(valgrind, cwd=folder, capture_output=True, text=True)
    return None if done.returncode else int(re.findall(r"Collected : (\d+)", done.stderr)[0]) / int(done.stdout)


def measure(csrc: Path) -> dict[str, float | None]:
    with tempfile.TemporaryDirectory() as folder:
        compile_core(csrc, Path(folder))
        return {
            f"{name} {preset}": count(csrc, Path(folder), name, game.Rules.preset(preset))
            for name, game in GAMES.items()
            for preset in game.Rules.presets()
        }


def main(commit: str = COMMIT) -> None:
    with tempfile.TemporaryDirectory() as old, ThreadPoolExecutor() as pool:
        export(commit, Path(old), "csrc")
        now, before = pool.map(measure, [ROOT / "csrc", Path(old, "csrc")])
    for name, instructions in now.items():
        assert instructions is not None
        earlier = before[name]
        change = f"{earlier:8.1f} at {commit}  {instructions / earlier - 1:+.1%}" if earlier else ""
        print(f"{name:<18}{instructions:8.1f} {change}")


if __name__ == "__main__":
    main(*sys.argv[1:])
