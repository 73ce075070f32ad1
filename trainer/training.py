"""The training loop: self-play and one pass over its samples, in turns."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from time import process_time

import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from pytoep import tock, toepen
from pytoep._base.rules import BaseRules
from trainer.model import Model, divergence, policy_loss, value_loss
from trainer.selfplay import Samples, SelfPlay
from trainer.tables import draw_tables

TABLES = 3000  # each game of self-play is at one of so many
FIRST_ENTROPY_BONUS, LAST_ENTROPY_BONUS = 0.12, 0.03  # the last is ENTROPY_BONUS in csrc/ai/toepen_bots.c
LAST_RATE = 0.02  # of the first learning rate
# Plain self-play circles round an equilibrium: more bluffs, then more calls, then fewer bluffs. A pull towards a moving
# average of the network, the magnet of magnetic mirror descent, damps that. This much of it lasts each generation.
MAGNET_DECAY = 0.98
SAVED_PARTS = "model", "magnet", "optimizer"


@dataclass(frozen=True)
class Recipe:
    """`generations` is the length of the shipped network's training, and `table` is where strength is measured."""

    loss: Callable[[Tensor, Tensor, Tensor, float], Tensor]
    generations: int
    generation_size: int
    batches: int
    learning_rate: float
    table: BaseRules
    match_games: int
    magnet_weight: float = 0


RECIPES = {
    "toepen": Recipe(policy_loss, 5000, 16384, 8, 2e-3, toepen.Rules(), 4000, magnet_weight=0.5),
    "tock": Recipe(value_loss, 6000, 32768, 16, 2e-3, tock.Rules(), 1000),
}


def _batches(samples: Samples, count: int, random: torch.Generator) -> Iterator[tuple[Tensor, ...]]:
    """The samples in shuffled batches, since those of one game are alike."""
    inputs, offsets = torch.from_numpy(samples.inputs), torch.from_numpy(samples.offsets)
    targets, trained = torch.from_numpy(samples.targets), torch.from_numpy(samples.trained)
    for rows in torch.randperm(len(targets), generator=random).chunk(count):
        starts, sizes = offsets[rows], offsets[rows + 1] - offsets[rows]
        packed = torch.nn.functional.pad(sizes.cumsum(0, dtype=torch.int32), (1, 0))
        places = torch.arange(packed[-1].item(), dtype=torch.int32) + (starts - packed[:-1]).repeat_interleave(sizes)
        yield inputs.index_select(0, places), packed, targets[rows], trained[rows]


@dataclass
class Progress:
    """`strength` holds the samples seen and the win rate, at each checkpoint."""

    generation: int = 0
    samples: int = 0
    seconds: float = 0.0
    strength: list[tuple[int, float]] = field(default_factory=list)


class Training:
    """A network in training. With a `rival`, it learns to beat that network at a table of two."""

    def __init__(self, game: str, seed: int, generations: int, rival: bytes | None = None) -> None:
        torch.set_num_threads(1)  # more would make the result depend on the machine's cores
        torch.manual_seed(seed)
        self.game, self.seed, self.generations, self.rival = game, seed, generations, rival
        self.recipe, self.play, self.progress = RECIPES[game], SelfPlay(game), Progress()
        self.table = toepen.Rules(players=2) if rival else self.recipe.table
        self.tables = [self.table] if rival else draw_tables(game, Random(seed), TABLES)
        self.even = 1 / 2 if game == "tock" else 1 / self.table.players
        self.model = Model(self.play.shape)
        self.magnet = AveragedModel(self.model, multi_avg_fn=get_ema_multi_avg_fn(MAGNET_DECAY)).requires_grad_(False)
        self.optimizer = torch.optim.Adam(self.model.parameters(), betas=(0.9, 0.99), fused=True)

    def _anneal(self, first: float, last: float) -> float:
        return last + (first - last) * (1 + math.cos(math.pi * self.progress.generation / self.generations)) / 2

    def _loss(self, inputs: Tensor, offsets: Tensor, targets: Tensor, trained: Tensor) -> Tensor:
        """A frozen rival gives nothing to circle round, so the magnet would only slow the learner down."""
        outputs = self.model(inputs, offsets)
        loss = self.recipe.loss(outputs, targets, trained, self._anneal(FIRST_ENTROPY_BONUS, LAST_ENTROPY_BONUS))
        if self.rival or not self.recipe.magnet_weight:
            return loss
        return loss + self.recipe.magnet_weight * divergence(outputs, self.magnet(inputs, offsets), trained)

    def run_generation(self) -> None:
        started, recipe, random = process_time(), self.recipe, Random(f"{self.seed}/{self.progress.generation}")
        learner = self.model.to_bytes({})
        samples = self.play.samples(self.tables, learner, self.rival, random.getrandbits(64), recipe.generation_size)
        self.optimizer.param_groups[0]["lr"] = recipe.learning_rate * self._anneal(1, LAST_RATE)
        for batch in _batches(samples, recipe.batches, torch.Generator().manual_seed(random.getrandbits(63))):
            self.optimizer.zero_grad()
            self._loss(*batch).backward()
            self.optimizer.step()
            self.model.clip_weights()
        self.magnet.update_parameters(self.model)
        self.progress.generation += 1
        self.progress.samples += len(samples.targets)
        self.progress.seconds += process_time() - started

    def measure(self, games: int) -> float:
        """Plays a match against the heuristic or the rival, and records the win rate."""
        seed = Random(f"{self.seed}/match/{self.progress.generation}").getrandbits(64)
        rate = self.play.win_rate(self.table, self.model.to_bytes({}), self.rival, seed, games)
        self.progress.strength.append((self.progress.samples, rate))
        return rate

    def save(self, path: Path) -> None:
        state = {part: getattr(self, part).state_dict() for part in SAVED_PARTS}
        torch.save(state | {"progress": vars(self.progress), "run": self._run()}, path.with_suffix(".new"))
        path.with_suffix(".new").replace(path)

    def _run(self) -> tuple[str, int, int, bool]:
        return self.game, self.seed, self.generations, bool(self.rival)

    def resume(self, path: Path) -> None:
        state = torch.load(path)
        if state["run"] != self._run():
            raise ValueError(f"{path} is the checkpoint of another run: remove it, or choose another folder")
        for part in SAVED_PARTS:
            getattr(self, part).load_state_dict(state[part])
        self.progress = Progress(**state["progress"])
