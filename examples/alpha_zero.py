"""A search in the manner of AlphaZero, for either game, which asks your network about a batch of leaves at a time.

Each sampled world has a tree. The trees grow side by side, so every step has one leaf from each of them.
"""

import numpy as np

import pytoep
from pytoep import spaces, toepen

EXPLORATION = 1.5


class Node:
    def __init__(self, position, rng):
        self.position = position.next_deal(rng.integers(2**63)) if position.phase == "deal" else position
        self.children = {}

    def open(self, priors):
        """Moves that begin with one action, as the sevens of Tock do, share its prior."""
        firsts = np.array([self.position.actions(index)[0] for index in range(self.position.count())])
        self.priors = priors[firsts] / np.bincount(firsts)[firsts]
        self.visits, self.totals = np.zeros((2, len(firsts)))

    def descend(self, rng):
        """The steps that PUCT takes to a new node or the end of the game, and that node."""
        bonus = EXPLORATION * self.priors * np.sqrt(1 + self.visits.sum()) / (1 + self.visits)
        usual = self.totals.sum() / max(self.visits.sum(), 1)  # stands in for a move that has not been tried
        index = int(((self.totals + usual) / (1 + self.visits) + bonus).argmax())
        if index in self.children and self.children[index].position.in_play:
            steps, leaf = self.children[index].descend(rng)
            return [(self, index), *steps], leaf
        return [(self, index)], self.children.setdefault(index, Node(self.position.child(index), rng))


def evaluate(nodes, network):
    """Opens the nodes with one call of the network, and returns each one's value by seat."""
    leaves = pytoep.Positions([node.position for node in nodes])
    values, turns = leaves.payoffs().astype(float), leaves.turns()
    if (playing := np.flatnonzero(turns >= 0)).size:
        answers = network(leaves[playing].observe(), leaves[playing].masks())
        for at, priors, value in zip(playing, *answers, strict=True):
            nodes[at].open(priors)
            values[at] = np.roll(value, turns[at])
    return values


def search(view, network, worlds=16, steps=32, seed=None):
    """The visits of each legal move, added up over the worlds."""
    rng = np.random.default_rng(seed)
    roots = [Node(world, rng) for world in view.positions(worlds, seed)]
    evaluate(roots, network)
    for _ in range(steps):
        paths, leaves = zip(*[root.descend(rng) for root in roots], strict=True)
        for path, value in zip(paths, evaluate(leaves, network), strict=True):
            for node, index in path:
                node.visits[index] += 1
                node.totals[index] += value[node.position.turn]
    return sum(root.visits for root in roots)


RULES = toepen.Rules(players=2, limit=5)


def network(observations, masks):
    """Put yours here. For each row: a prior for each action, and each seat's payoff, counted from the seat on turn."""
    points = spaces.fields(RULES, observations)["points"][:, : RULES.players].astype(float)
    return masks / masks.sum(axis=1, keepdims=True), np.tanh(points.mean(axis=1, keepdims=True) - points)


class AlphaZero:
    def choose(self, view):
        return view.legal_moves()[search(view, network, seed=view.ply).argmax()]


if __name__ == "__main__":
    print(pytoep.arena(RULES, [AlphaZero(), pytoep.bots.RandomBot()], 10, seed=1))
