"""The bot that searches, and its settings."""

import math
from collections.abc import Sequence
from numbers import Real
from time import perf_counter
from typing import TYPE_CHECKING, Any

from pytoep._base.engine import fast_seed
from pytoep._base.moves import M
from pytoep._base.rules import BaseRules
from pytoep._core import ffi, lib
from pytoep._util.checks import quote, truth, within
from pytoep._util.jobs import MOST_THREADS, thread_count
from pytoep._util.pickles import exported_from
from pytoep.bots._hint import Findings, Hint
from pytoep.bots._network import CoreBot, NetworkChoice, checked_choice, chosen_network
from pytoep.bots._simple import BaseBot, View, is_forced, is_on_turn, require_turn
from pytoep.bots._trees import Root, Tree, grow

if TYPE_CHECKING:
    from pytoep.bots._leaves import Evaluate

_USUAL_ITERATIONS = 10_000
_MOST_ITERATIONS = 2**62
_USUAL_MEMORY_MB = 64
_MEGABYTE = 2**20
_SMALLEST_TREE = 2000  # iterations
_SEED_STEP = 0x2545F4914F6CDD1D  # any large odd number: it gives each ply a seed of its own
_FIRST_COMPARING_TREE = MOST_THREADS  # a tree's number decides its worlds


def _positive_seconds(seconds: float) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise TypeError(f"seconds must be a number, not {quote(seconds)}")
    if not 0 < seconds < 1e9:
        raise ValueError(f"seconds must be above 0 and finite, not {quote(seconds)}")
    return float(seconds)


@exported_from("pytoep.bots")
class SearchBot(BaseBot):
    """Plays by information-set Monte Carlo tree search.

    It thinks for `iterations` or for `seconds` a move: with both, until either runs out, and with neither, for
    10,000 iterations. Without `seconds`, the same seed and view give the same answer on any number of `threads`.
    A search never takes more than `memory_mb` megabytes: a tree that fills its share goes on without growing.

    The shipped network steers it, or the `network` given, or with False the heuristic.

    `evaluate` takes their place, and they then have no say unless `network` is True or a `Network`. It gets a `uint8`
    array of observations, and returns for each the chance that the viewer's team wins, or with a pot or `max_rounds`
    the viewer's expected payoff. It is called on the caller's thread, and the search uses no other.
    """

    # A pickle from version 0.1.0 has neither.
    _network: NetworkChoice = True
    _evaluate: "Evaluate | None" = None

    def __init__(
        self,
        iterations: int | None = None,
        seconds: float | None = None,
        threads: int = 1,
        seed: int | None = None,
        memory_mb: int = _USUAL_MEMORY_MB,
        *,
        network: NetworkChoice | None = None,
        evaluate: "Evaluate | None" = None,
    ) -> None:
        if iterations is None and seconds is None:
            iterations = _USUAL_ITERATIONS
        if evaluate is not None and not callable(evaluate):
            raise TypeError(f"evaluate must be a function, not {quote(evaluate)}")
        self._iterations = None if iterations is None else within(iterations, "iterations", 1, _MOST_ITERATIONS)
        self._seconds = None if seconds is None else _positive_seconds(seconds)
        self._threads = thread_count(threads)
        self._memory_mb = within(memory_mb, "memory_mb", 1, 2**16)
        self._network = evaluate is None if network is None else checked_choice(network)
        self._evaluate = evaluate
        super().__init__(seed)

    def _reseed(self, seed: int | None) -> None:
        self._seed = fast_seed(seed)

    def _core_bot(self, rules: BaseRules) -> CoreBot:
        if self._seconds or self._evaluate is not None:
            raise ValueError(f"{self} cannot play inside the core: give it iterations, without seconds or evaluate")
        return CoreBot(chosen_network(self._network, rules), within(self._iterations, "iterations", 1, 10**6))

    def _tree_count(self, total: int) -> int:
        if self._evaluate is not None:
            return 1
        if self._seconds:
            return self._threads
        # It depends on the iterations alone, so that threads cannot change the result.
        return next((count for count in (8, 4, 2) if count * _SMALLEST_TREE <= total), 1)

    def _make_trees(self, view: View[M], first: int = 0) -> list[Tree]:
        """Trees numbered from `first` on, which share the iterations and the memory evenly."""
        total, memory = self._iterations or _MOST_ITERATIONS, self._memory_mb * _MEGABYTE
        room_for = memory // view._engine.search_bytes(view.rules._c, view._c, 0)
        count = min(self._tree_count(total), total, room_for)
        seed = (self._seed + view.ply * _SEED_STEP) % 2**64
        root = Root(view, chosen_network(self._network, view.rules), seed)
        return [Tree(root, first + number, (total + number) // count, memory // count) for number in range(count)]

    def _search(self, view: View[M], pair: Sequence[M] = ()) -> Tree:
        """With a `pair` of moves it tries only those, in worlds of its own."""
        deadline = perf_counter() + (self._seconds or math.inf)
        trees = self._make_trees(view, first=_FIRST_COMPARING_TREE if pair else 0)
        if self._evaluate is not None and self._network is False:
            view._engine.search_unguide(trees[0].head)
        if pair:
            for tree in trees:
                view._engine.search_compare(tree.head, *(view._engine.read("move", move._code) for move in pair))
        if self._evaluate is None:
            grow(trees, self._threads, deadline)
        else:
            from pytoep.bots._leaves import LeafJudge  # which needs NumPy

            LeafJudge(view.rules, self._evaluate).grow(trees[0].head, trees[0].left, deadline)
        return trees[0]

    def _decide(self, view: View[M]) -> M | None:
        moves = view.legal_moves()
        if is_forced(view):
            return moves[0]
        tree = self._search(view)
        best = lib.pt_search_best(tree.head)
        return moves[best] if best < len(moves) else None

    def _hints(self, view: View[M], moves: Sequence[Any], tree: Tree) -> tuple[Hint[M], ...]:
        head, found = tree.head, ffi.new("pt_hint[]", len(moves))
        lib.pt_search_hints(head, found)
        # Of moves that are equally good, the policy's comes first.
        ranked = sorted(zip(moves, found, strict=True), key=lambda pair: (pair[1].loss, pair[0] != moves[head.usual]))
        findings = Findings.of(view, ranked, has_measures=self._evaluate is None)
        return tuple(
            Hint(move, h.chance, h.visits, h.payoff if head.unit else None, h.error, h.loss, h.loss_error, findings)
            for move, h in ranked
        )

    def analyse(self, view: View[M], *, out_of_turn: bool = False) -> tuple[Hint[M], ...]:
        """A `Hint` for every entry of `view.legal_moves()`, best first. `view.listed` finds any move's entry.

        With `out_of_turn`, a seat that may knock out of turn can ask too. Its hint for waiting has None for a move.
        """
        if truth(out_of_turn, "out_of_turn") and not is_on_turn(view) and view.legal_moves():
            return self._hints(view, [*view.legal_moves(), None], self._search(view))
        require_turn(view)
        return self._hints(view, view.legal_moves(), self._search(view))

    def _compare(self, view: View[M], *pair: M) -> tuple[Hint[M], ...]:
        """Hints for two legal moves alone, whether they are listed or not."""
        return self._hints(view, pair, self._search(view, pair))

    def __repr__(self) -> str:
        usual_network = self._evaluate is None
        settings = {
            "iterations": self._iterations,
            "seconds": self._seconds,
            "threads": self._threads if self._threads > 1 else None,
            "memory_mb": self._memory_mb if self._memory_mb != _USUAL_MEMORY_MB else None,
            "network": None if self._network is usual_network else self._network,
            "evaluate": None if self._evaluate is None else getattr(self._evaluate, "__name__", "..."),
        }
        shown = ", ".join(f"{name}={value}" for name, value in settings.items() if value is not None)
        return f"{type(self).__name__}({shown})"
