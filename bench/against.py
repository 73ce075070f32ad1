"""This build's speed as a ratio to another commit's, for the rows of bench/rows.py.

    python -m bench.against COMMIT [WORD...]

COMMIT is built under build/, once; a folder in which one is built will do too. Only the rows whose names have every
WORD are timed. Each build runs in a process of its own, and the two take turns, since a machine's speed drifts.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles

from bench import rows

ROOT = Path(__file__).parent.parent


def built(commit: str) -> Path:
    if Path(commit, "pytoep").is_dir():
        return Path(commit).resolve()
    name = subprocess.check_output(["git", "rev-parse", "--verify", f"{commit}^{{commit}}"], cwd=ROOT, text=True)
    folder = ROOT / "build" / name.strip()
    if not (folder / "built").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", folder.name], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        subprocess.run([sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"], cwd=folder, check=True)
        (folder / "built").touch()
    return folder


def start(folder: Path, seconds: float) -> "subprocess.Popen[str]":
    """This commit's rows, run on the pytoep in that folder."""
    command = [sys.executable, rows.__file__, str(folder), str(seconds)]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def rate(process: "subprocess.Popen[str]", name: str) -> float:
    assert process.stdout
    print(name, file=process.stdin, flush=True)
    return float(process.stdout.readline() or sys.exit(f"{name}: one of the builds cannot run this row"))


def summary(name: str, pairs: list[tuple[float, float]]) -> str:
    ours, theirs = (median(rates) / 1e6 for rates in zip(*pairs, strict=True))
    low, ratio, high = quantiles([a / b for a, b in pairs], method="inclusive")
    line = f"{name:<52}{ours:9.3f}{theirs:9.3f}{ratio:7.2f}  {low:.2f} to {high:.2f}"
    target = rows.ROWS[name].target
    return line if target is None else f"{line}  at least {target:g}{'  MISSED' * (ratio < target)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commit")
    parser.add_argument("words", nargs="*")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.05, help="of each round, at least")
    arguments = parser.parse_args()
    names = [name for name in rows.ROWS if all(word in name for word in arguments.words)]
    if not names or arguments.rounds < 2:
        parser.error("--rounds must be at least 2" if names else "no row has all those words")
    other = built(arguments.commit)
    print(f"{'Millions a second of CPU time':<52}{'this':>9}{'that':>9}{'ratio':>7}  quartiles")
    with start(ROOT, arguments.seconds) as ours, start(other, arguments.seconds) as theirs:
        for name in names:
            print(summary(name, [(rate(ours, name), rate(theirs, name)) for _ in range(arguments.rounds)]), flush=True)


if __name__ == "__main__":
    main()
