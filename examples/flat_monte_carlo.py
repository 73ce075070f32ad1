"""A bot for either game: it plays the move after which random games pay best."""

import pytoep


class FlatMonteCarlo:
    def __init__(self, games=1000):
        self.games = games

    def choose(self, view):
        results = pytoep.playouts_by_move(view, self.games, seed=view.ply)
        return max(results, key=lambda move: results[move].payoffs[view.seat])


if __name__ == "__main__":
    print(pytoep.arena(pytoep.toepen.Rules(), [FlatMonteCarlo(), pytoep.bots.RandomBot()], 40, seed=1))
