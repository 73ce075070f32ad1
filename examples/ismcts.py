"""A Tock bot: information-set Monte Carlo tree search, to the end of the deal. It runs with or without numba."""

import math

import pytoep
from pytoep import tock

try:
    from numba import njit
except ImportError:
    njit = lambda function: function  # noqa: E731


@njit
def reward(end, team):
    """From 0 to 1, by how much less far the team's pawns have to go than the others'."""
    lead = 0.0
    for seat in range(end.players):
        for pawn in range(4):
            steps = end.distance(seat, pawn) + 30 * (end.square(seat, pawn) < 0 and not end.lane(seat, pawn))
            lead += -steps if end.team(seat) == team else steps
    return 1 / (1 + math.exp(-lead / 100))


@njit
def search(view, iterations, seed):
    """The most visited first move, as its key. One tree serves all worlds, since a move has one key in them all."""
    nodes, visits, available, rewards = {(-1, -1): 0}, [0], [0], [0.0]  # a node is found by its parent and its move
    worlds = view.positions(iterations, seed)
    for number, position in enumerate(worlds):
        node, path = 0, [(0, 0)]
        while position.in_play and (visits[node] or not node):
            parent, team, highest = node, position.team(position.turn), -1.0
            for child in position.children():
                if (parent, child.move_key) not in nodes:
                    nodes[parent, child.move_key] = len(visits)
                    visits.append(0), available.append(0), rewards.append(0.0)
                at = nodes[parent, child.move_key]
                available[at] += 1
                tries = visits[at]
                bound = rewards[at] / tries + 0.3 * math.sqrt(math.log(available[at]) / tries) if tries else math.inf
                if bound > highest:
                    position, node, highest = child, at, bound
            path.append((node, team))
        end = position.playout(seed + number)
        for node, team in path[1:]:
            visits[node] += 1
            rewards[node] += reward(end, team)
    return max([(visits[nodes[0, child.move_key]], child.move_key) for child in worlds[0].children()])[1]


class Ismcts:
    def choose(self, view):
        return view.positions(1)[0].move_of(search(view, 200, view.ply))


if __name__ == "__main__":
    print(pytoep.arena(tock.Rules(), [Ismcts(), pytoep.bots.RandomBot()], 4, seed=1))
