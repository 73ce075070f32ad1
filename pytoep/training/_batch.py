"""Many games in NumPy arrays, stepped together."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import prod
from threading import Lock, current_thread, main_thread
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from pytoep._base._loop import run_stages
from pytoep._base.engine import CData, fast_seed, new_generator
from pytoep._base.position_array import Positions
from pytoep._base.rules import BaseRules, checked_rules
from pytoep._core import ffi, lib
from pytoep._games import game_of
from pytoep._util.checks import within
from pytoep._util.jobs import run_aside, thread_count
from pytoep._util.pickles import exported_from
from pytoep.training._actions import USUAL_MAX_MOVES, action_names_of, illegal_action, spell
from pytoep.training._setting import Setting, core_bot
from pytoep.training._stages import Stages

if TYPE_CHECKING:
    from pytoep._base.state import AnyState
    from pytoep.bots import Bot

# Without search, a bot has moved in this many games before anyone misses Ctrl-C.
_QUICK_SIZE = 16_384


@exported_from("pytoep")
class Batch:
    """`size` games of one kind, from 1 to 1,048,576. A game that ends, or reaches `max_moves`, starts again at once.

    Every step writes over the same arrays, so copy what you keep. They are outputs only: writing into them changes no
    game. Under one seed, game `i` is the same whatever the size and the number of threads.

    `opponents` is a built-in bot, which plays every seat outside the team of `seat` within `step`. From a list of up
    to 256 bots, each of those seats draws one for each game, and with `seat=None` each game draws your seat. The
    batch's seed fixes the draws and the bots' choices. A `SearchBot` needs `iterations`, and neither `seconds` nor
    `evaluate`. A game that ends before your first turn is passed over. Without opponents every seat is yours.

    `starts` are up to `size` states under the same rules: game `i` then always starts from number `i % len(starts)`,
    with the stock shuffled anew. None may be over, or have an opponent on turn.
    """

    def __init__(
        self,
        rules: BaseRules,
        size: int,
        seed: int | None = None,
        *,
        threads: int = 1,
        max_moves: int = USUAL_MAX_MOVES,
        opponents: "Bot | Sequence[Bot] | None" = None,
        seat: int | None = 0,
        starts: "Iterable[AnyState] | None" = None,
    ) -> None:
        if hasattr(self, "_c"):  # the core may be at work in this batch's memory
            raise TypeError("a batch cannot be started twice: reset it, or make a new one")
        self._rules, self._engine, self._tables = checked_rules(rules), rules._engine, rules._c
        self._size = size = within(size, "size", 1, lib.PT_MAX_BATCH)
        thread_count(threads)
        seeds = new_generator(seed), fast_seed(seed)
        self._c = ffi.new("pt_batch *", [size, within(max_moves, "max_moves", 1, 2**63 - 1)])
        self._lock = Lock()
        slot = f"pt_{self._engine.name}_slot"
        self._c.slots = self._slots = ffi.from_buffer(f"{slot}[]", bytearray(size * ffi.sizeof(slot)))
        self._memory: list[CData] = [self._slots]
        self._setting = Setting(rules, size, opponents, seat, starts)
        options, observation = self._setting.options, self._engine.observation_size(self._tables)
        self._observations = self._output(self._c, "observations", np.uint8, observation)
        self._masks = self._output(self._c, "masks", np.bool_, len(action_names_of(rules)))
        self._turns = self._output(self._c, "turns", np.int8)
        self._final_observations = self._output(options, "final_observations", np.uint8, observation)
        self._final_turns = self._output(options, "final_turns", np.int8)
        self._results = (
            self._output(self._c, "rewards", np.float64, self._tables.options.players),
            self._output(self._c, "terminated", np.bool_),
            self._output(self._c, "truncated", np.bool_),
        )
        self._paused = self._output(self._c, "paused", np.bool_)
        self.threads = threads
        self._play(partial(self._engine.batch_seed, self._c, *seeds), b"")

    def _output(self, struct: CData, name: str, dtype: DTypeLike, *row: int) -> NDArray[Any]:
        """An array that the core uses. The batch holds its memory, so NumPy cannot move or free it."""
        memory = ffi.new("char[]", self._size * prod(row) * np.dtype(dtype).itemsize)
        self._memory.append(memory)
        setattr(struct, name, ffi.cast("void *", memory))
        return np.frombuffer(ffi.buffer(memory), dtype).reshape(self._size, *row)

    def _play(self, first: Callable[[], object] | None, actions: Any) -> bool:
        """Steps or restarts every game. Opponents' searches can take hours, so Ctrl-C stops those and undoes it all."""
        stages = self._stages
        playing = stages.step if len(actions) else stages.restart
        if not stages.searches or current_thread() is not main_thread():
            return run_stages(self._lock, first, playing, actions)
        options, stop, saved = self._setting.options, ffi.new("bool *"), list[bytes]()

        def save() -> None:
            saved.extend([ffi.buffer(memory)[:] for memory in self._memory])
            if first:
                first()
            options.stop = stop

        def restore() -> None:
            options.stop = ffi.NULL
            if stop[0]:
                for memory, data in zip(self._memory, saved, strict=True):
                    ffi.buffer(memory)[:] = data

        return run_aside(
            lambda: run_stages(self._lock, save, playing, actions, restore),
            lambda: stop.__setitem__(0, True),
        )

    @property
    def rules(self) -> BaseRules:
        """The house rules of every game."""
        return self._rules

    @property
    def size(self) -> int:
        """How many games there are."""
        return self._size

    @property
    def threads(self) -> int:
        """The most threads that share a step, each with 512 games or more unless a bot searches. It may be set.

        They spin for about 0.1 ms after a step, and end after a second without one.
        """
        return self._stages.threads

    @threads.setter
    def threads(self, threads: int) -> None:
        self._stages = Stages(self._rules, self._c, self._setting.options, self._setting.bots, thread_count(threads))

    @property
    def observations(self) -> NDArray[np.uint8]:
        """A row for each game: what the seat on turn knows. `pytoep.spaces.fields` names the parts."""
        return self._observations

    @property
    def masks(self) -> NDArray[np.bool_]:
        """A row for each game: which actions are legal. There is always one."""
        return self._masks

    @property
    def turns(self) -> NDArray[np.int8]:
        """The seat on turn in each game."""
        return self._turns

    @property
    def final_observations(self) -> NDArray[np.uint8]:
        """A row for each game: its last observation, if the latest step terminated or truncated it.

        That is what the seat in `final_turns` knew. The rows of the other games are left as they were.
        """
        return self._final_observations

    @property
    def final_turns(self) -> NDArray[np.int8]:
        """The seat of each final observation: the one on turn if truncated, or else the last of yours to move."""
        return self._final_turns

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        """Takes one action in each game, and returns `(rewards, terminated, truncated)`.

        Rewards are by game and seat: the payoffs of a game that has just ended, else 0. If any action is illegal,
        this raises `IllegalMoveError` and changes nothing.
        """
        given = np.asarray(actions)
        if given.shape != (self._size,):
            raise ValueError(f"actions must have the shape {(self._size,)}, one for each game, not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers of at most 64 bits, not {given.dtype}")
        own = given.astype(np.int64)  # a copy, which nobody can change once it is checked
        while not self._play(None, own):
            game = self._engine.batch_check(self._c, ffi.from_buffer("int64_t[]", own))
            if game < self._size:  # else another thread has stepped meanwhile
                raise illegal_action(self._rules, int(given[game]), f"in game {game}")
        return self._results

    def random_actions(self) -> NDArray[np.int64]:
        """A new array with one of each game's legal actions, all equally likely."""
        actions, stages = np.empty(self._size, np.int64), self._stages
        run_stages(self._lock, None, stages.random, actions)
        return actions

    def bot_actions(self, bot: "Bot") -> NDArray[np.int64]:
        """A new array with a built-in bot's action for the seat on turn in each game, chosen from that seat's view.

        The bot finishes a move that is partly `entered` as well as it can. The batch's seed fixes its choices, and
        nothing changes: it gives the same answer until a game is stepped.
        """
        bots, actions = [core_bot(bot, "bot", self._rules)], np.empty(self._size, np.int64)
        stop = ffi.new("bool *")
        stages = Stages(self._rules, self._c, ffi.new("pt_batch_options *", {"stop": stop}), bots, self.threads)
        ask = partial(run_stages, self._lock, None, stages.bot, actions)
        if (stages.searches or self._size > _QUICK_SIZE) and current_thread() is main_thread():
            run_aside(ask, lambda: stop.__setitem__(0, True))
        else:
            ask()
        return actions

    def reset(self, seed: int | None = None) -> None:
        """Restarts every game. With a seed they are those of a new batch, and without one they get new deals."""
        first = (
            None if seed is None else partial(self._engine.batch_seed, self._c, new_generator(seed), fast_seed(seed))
        )
        self._play(first, b"")

    def _reset_each(self, seeds: dict[int, int]) -> None:
        """Restarts the games that are not paused. One that has a seed here is then game 0 of a batch with that seed."""
        seedings = [
            (ffi.new("pt_batch *", {"size": 1, "slots": self._slots + game}), new_generator(seed), fast_seed(seed))
            for game, seed in seeds.items()
        ]
        self._play(lambda: [self._engine.batch_seed(*seeding) for seeding in seedings], b"")

    def _slot(self, game: int) -> CData:
        game = within(game, "the game's number", 0, self._size - 1)
        slot = self._engine.new("slot")
        run_stages(self._lock, partial(ffi.memmove, slot, self._slots + game, ffi.sizeof(slot[0])), (), b"")
        return slot

    def state(self, game: int) -> Any:
        """One game as a `State` of its own, with the same future deals and no history.

        A move that is partly `entered` has not been played in it.
        """
        slot = self._slot(game)
        return game_of(self._rules).State._of(self._rules, ffi.addressof(slot, "game"))

    def positions(self) -> Positions[Any, Any]:
        """Every game as it stands, as `Positions`. A move that is partly `entered` has not been played in them."""
        kind, made = game_of(self._rules).Position, list[Positions[Any, Any]]()
        run_stages(self._lock, lambda: made.append(Positions._of_games(kind, self._rules, self._slots)), (), b"")
        return made[0]

    def entered(self, game: int) -> tuple[int, ...]:
        """The actions that one game has taken so far of an incomplete Tock move."""
        slot = self._slot(game)
        if not any(ffi.buffer(ffi.addressof(slot, "draft"))[:]):
            return ()
        return spell(self._rules, ffi.addressof(slot, "game", "state"), ffi.addressof(slot, "draft"))

    def __len__(self) -> int:
        return self._size

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a batch cannot be copied or pickled: make one in each process, or keep batch.state(i)")

    def __repr__(self) -> str:
        return f"<Batch of {self._size} games of {self._engine.name}>"
