"""The command: trains one network, and writes its weights, a checkpoint and a plot of its strength."""

import argparse
import math
import platform
import sys
from pathlib import Path

import torch
from matplotlib.figure import Figure
from rich.progress import track

from trainer.training import RECIPES, Training

CHECKPOINTS = 25
FINAL_MATCH = 10  # times as many games as at a checkpoint


def parse(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m trainer", description="Trains a network by self-play.")
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--generations", type=int, help="the default is the shipped network's")
    parser.add_argument(
        "--out", type=Path, default=Path("build/networks"), help="a run goes on from its checkpoint there"
    )
    parser.add_argument(
        "--against", type=Path, metavar="WEIGHTS", help="learn to beat this Toepen network, at a table of two"
    )
    args = parser.parse_args(argv)
    if args.generations is None:
        args.generations = RECIPES[args.game].generations
    if args.generations < 1 or not 0 <= args.seed < 2**63:
        parser.error("--generations must be 1 or more, and --seed 0 or more")
    if args.against and args.game != "toepen":
        parser.error("--against is for toepen")
    return args


def plot(training: Training, path: Path) -> None:
    samples, rates = zip(*training.progress.strength, strict=True)
    figure = Figure(figsize=(5, 3), layout="constrained")
    axes = figure.subplots()
    axes.plot([count / 1e6 for count in samples], [100 * rate for rate in rates], marker=".")
    axes.axhline(100 * training.even, color="grey", linestyle=":", label="even")
    rival = "the frozen network" if training.rival else "RuleBot"
    axes.set(title=f"{training.game.title()} against {rival}", xlabel="millions of samples", ylabel="games won, %")
    axes.legend()
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def provenance(training: Training) -> dict[str, object]:
    options = (
        f"--seed {training.seed} --generations {training.generations}{' --against WEIGHTS' * bool(training.rival)}"
    )
    progress = training.progress
    return {
        "command": f"python -m trainer {training.game} {options}",
        "samples": progress.samples,
        "cpu_minutes": round(progress.seconds / 60, 1),
        "torch": torch.__version__,
        "processor": platform.machine(),
        "win_rate": progress.strength[-1][1],
    }


def checkpoint(training: Training, stem: Path, games: int) -> None:
    rate = training.measure(games)
    stem.with_suffix(".weights").write_bytes(training.model.to_bytes(provenance(training)))
    plot(training, stem.with_suffix(".svg"))
    training.save(stem.with_suffix(".pt"))
    print(f"generation {training.progress.generation}: wins {rate:.1%}, where {training.even:.0%} is even", flush=True)


def train(training: Training, stem: Path) -> None:
    total, games = training.generations, training.recipe.match_games
    if stem.with_suffix(".pt").exists():
        training.resume(stem.with_suffix(".pt"))
    for generation in track(range(training.progress.generation + 1, total + 1), "Training"):
        training.run_generation()
        if generation == total:
            checkpoint(training, stem, games * FINAL_MATCH)
        elif generation % math.ceil(total / CHECKPOINTS) == 0:
            checkpoint(training, stem, games)
    print(f"The weights are in {stem}.weights, and a plot of their strength is in {stem}.svg.")


def main(argv: list[str] | None = None) -> None:
    args = parse(argv)
    try:
        rival = args.against and args.against.read_bytes()
        args.out.mkdir(parents=True, exist_ok=True)
        train(Training(args.game, args.seed, args.generations, rival), args.out / ("exploiter" if rival else args.game))
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from the last checkpoint.")


if __name__ == "__main__":
    main()
