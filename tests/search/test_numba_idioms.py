"""Searches as people write them give the same results under numba as in plain Python."""

import heapq
from types import FunctionType

import numpy as np
import pytest

from pytoep import tock, toepen
from pytoep.toepen import Phase

numba = pytest.importorskip("numba")
prange = numba.prange

ROOT = toepen.State(toepen.Rules(players=2), seed=1).position()


def negamax(position, depth, alpha=-1000, beta=1000):
    if depth == 0 or not position.children():
        return position.score(1) - position.score(0) + position.key() % 7
    best = None
    for child in position.children():
        value = -negamax(child, depth - 1, alpha=-beta, beta=-alpha)
        if best is None or value > best:
            best = value
        alpha = max(alpha, value)
        if alpha >= beta:
            break
    return 0 if best is None else best + 0


def best_line(position, depth):
    if depth == 0 or not position.in_play:
        return position.key() % 100, position
    best, end = -1, position
    for child in position.children():
        value, leaf = best_line(child, depth - 1)
        if value > best:
            best, end = value, leaf
    return best, end


def best_child_or_none(position, least):
    best, before, changes = None, None, 0
    for child in position.children():
        if child.count() >= least and (not best or child.key() > best.key()):
            best = child
        changes += (best != before) + 10 * (child == best)
        before = best
    return best, changes, 1 if best else 0, position is position, position.playout(1 if best else None, max_moves=0)


def ordered_moves(position, count):
    children = position.children()
    children.sort(key=lambda child: child.key(), reverse=True)
    children[0], children[-1] = children[-1], children[0]
    last = children.pop()
    children.append(position)
    return children[:count], children[::-1], children[-2], children.index(position), last in position.children()


def scores_of_children(position, seat):
    scores = [child.score(seat=seat) + child.count() for child in position.children()]
    pairs = [(child.move_key, score) for child, score in zip(position.children(), scores)]  # noqa: B905
    numbered = [number * child.turn for number, child in enumerate(position.children(), 1)]
    best = position.children()[np.argmax(np.array(scores))]
    return max(scores), min(scores), sum(numbered), len(position.children()), pairs, best


def explicit_stack(position, most):
    stack, seen, table = [position], {position.key()}, {position: 0}
    while stack and len(seen) < most:
        node = stack.pop()
        stack.extend([child for child in node.children() if child.key() not in seen])
        seen.add(node.key())
        table[node] = table.get(node, 0) + 1
    return len(stack), len(table), table[position], stack[-1]


def beam(position, width):
    level = position.children() if position.in_play else [position]
    for _ in range(2):
        below = level[0].children()
        for node in level[1:]:
            below += node.children()
        level = below[:width] + below[-1:]
    return level, level == position.children()


def best_first(position, steps):
    heap, number = [(0, 0, position)], 0
    for _ in range(steps):
        _, _, node = heapq.heappop(heap)
        for child in node.children():
            number += 1
            heapq.heappush(heap, (child.count(), number, child))
    return heap[0], max(heap)


def by_phase(position, phase):
    answers = [child.move_key for child in position.children() if child.phase == Phase.ANSWER]
    now = position.phase
    return answers, now == phase, now != toepen.Phase.PLAY, phase == "play", now in (Phase.BET, Phase.PLAY)


def best_move(position, killer):
    best, moves = None, position.legal_moves()
    scores = {moves[-1]: 0}
    for move, child in zip(moves, position.children()):  # noqa: B905
        scores[move] = child.count()
        if child.move != killer and (best is None or child.move == moves[1]):
            best = child.move
    tied = max([(child.turn, child.move) for child in position.children()])
    found = position.move_of(position.child(0).move_key)
    return best, position.move, scores[found], len(moves), list(moves), tied, killer in moves, position.move in moves


def greedy(position, _):
    most = max(position.children(), key=lambda child: child.key())
    return most, min(position.children(), key=lambda child: child.count()).move, most in {position, most}


def random_games(position, winners):
    wins = 0
    for seed in range(20):
        end = position.playout(seed=seed, whole_game=True)
        wins += len([seat for seat in range(end.players) if end.won(seat) and seat in winners])
    return wins


def in_parallel(position, _):
    children, total = position.children(), 0
    for index in prange(len(children)):
        for grandchild in children[index].children():
            total += grandchild.count()
    return total


def compiled(function, **options):
    """A recursive function then calls its compiled self, and the plain one stays plain."""
    names = dict(function.__globals__)
    twin = FunctionType(function.__code__, names, None, function.__defaults__)
    names[function.__name__] = numba.njit(**options)(twin)
    return names[function.__name__]


@pytest.mark.parametrize(
    "search, values",
    [
        (negamax, [4]),
        (best_line, [3]),
        (best_child_or_none, [0, 99]),
        (ordered_moves, [2]),
        (scores_of_children, [1]),
        (explicit_stack, [50]),
        (beam, [3]),
        (best_first, [4]),
        (by_phase, [Phase.PLAY, Phase.BET]),
        (best_move, [ROOT.legal_moves()[0], toepen.Move("fold")]),
        (greedy, [0]),
        (random_games, [(0, 2)]),
        (in_parallel, [0]),
    ],
)
def test_a_search_gives_the_same_result_compiled(search, values):
    fast = compiled(search, parallel=search is in_parallel)
    assert [fast(ROOT, value) for value in values] == [search(ROOT, value) for value in values]


def test_tocks_phases_and_moves_compare_too():
    def ask(position, move):
        return position.phase == tock.Phase.PLAY, move in position.legal_moves(), position.child(0).move

    position = tock.State.setup(pawns=["5 20", "", "", ""], hands=["7c", "2c", "", ""]).position()
    for move in tock.Move("7c:5-8,20-24"), tock.Move("7c:20-24,5-8"):  # only one spelling is listed
        assert compiled(ask)(position, move) == (True, True, position.legal_moves()[0])


def test_a_views_seat_is_a_seat_unless_it_is_none():
    @numba.njit
    def ask(view):
        world = view.positions(count=1, seed=1)[0]
        return world.turn == view.seat, world.hand_size(seat=view.seat)

    assert ask(toepen.State(seed=1).view(0)) == (True, 4)
    with pytest.raises(TypeError, match="None"):
        ask(toepen.State(seed=1).view(None))


def test_positions_have_no_order():
    def tied(position):
        return (0, position) < (0, position.child(0))

    for function in (tied, numba.njit(tied)):
        with pytest.raises(TypeError):
            function(ROOT)


def test_a_loop_over_the_children_builds_no_list():
    def count(position):
        children, total = position.children(), 0
        if not children:
            return 0
        for number, child in enumerate(children):
            for grandchild in child.children():
                total += number * grandchild.turn
        return total + len(children)

    assert compiled(count, _nrt=False)(ROOT) == count(ROOT)  # without its runtime, numba cannot allocate


def test_another_types_children_are_left_alone():
    @numba.experimental.jitclass([])
    class Tree:
        def __init__(self):
            pass

        def children(self):
            return 1, 2

    assert numba.njit(lambda tree: sum([child for child in tree.children()]))(Tree()) == 3  # noqa: C416
