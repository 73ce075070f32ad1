"""Solves the `tiny` preset of Toepen with OpenSpiel's CFR+, and prints when the equilibrium bluffs.

    python examples/solve_tiny_toepen.py

It needs `pip install ".[openspiel]"`. Two seats get two cards each from the 8, 9 and 10 of clubs and diamonds, for one
round.

A solver goes through the whole tree in every iteration, and the adapter's states are Python objects. So this walks the
tree once, and hands OpenSpiel a copy in Gambit's format, which its C++ solver reads.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

import pyspiel

from pytoep import toepen
from pytoep.adapters import openspiel

TARGET = 0.002  # the points a game that a best response may gain, averaged over the seats

# For each information state, the chance of each move.
Strategy: TypeAlias = dict[str, dict[str, float]]


@dataclass
class Node:
    """A decision, or without `children` the end of a game."""

    seat: int
    known: str  # the information state: all that the seat has seen
    children: dict[str, "Node"]
    payoffs: list[float]


def walk(state: Any) -> Node:
    children = {state.action_to_string(action): walk(state.child(action)) for action in state.legal_actions()}
    known = state.information_state_string().replace("\n", ", ") if children else ""
    return Node(state.current_player(), known, children, state.returns())


def deals(state: Any) -> Iterator[Any]:
    """Each deal once. With a chance node for every card, the adapter has it in each of four orders."""
    if not state.is_chance_node():
        yield state
        return
    dealt, seats = state.history(), state.num_players()
    for card in state.legal_actions():
        if len(dealt) < seats or card > dealt[-seats]:
            yield from deals(state.child(card))


def as_gambit(trees: list[Node]) -> str:
    """A game that starts with one of these trees, all equally likely."""
    chances = " ".join(f'"{deal}" 1/{len(trees)}' for deal in range(len(trees)))
    lines = ['EFG 2 R "Toepen" { "0" "1" }', f'c "" 1 "" {{ {chances} }} 0']
    numbers: list[dict[str, int]] = [{}, {}]  # of each seat's information states

    def write(node: Node) -> None:
        if node.children:
            number = numbers[node.seat].setdefault(node.known, len(numbers[node.seat]) + 1)
            moves = " ".join(f'"{move}"' for move in node.children)
            lines.append(f'p "" {node.seat + 1} {number} "{node.known}" {{ {moves} }} 0')
        else:
            lines.append(f't "" {len(lines)} "" {{ {node.payoffs[0]} {node.payoffs[1]} }}')
        for child in node.children.values():
            write(child)

    for tree in trees:
        write(tree)
    return "\n".join(lines)


def read_policy(state: Any, policy: Any) -> Iterator[tuple[str, dict[str, float]]]:
    """The copy numbers its actions anew, and puts three numbers before the name of each information state."""
    if state.is_player_node():
        name = state.information_state_string()
        chances = {state.action_to_string(action): chance for action, chance in policy.get_state_policy(name)}
        yield name.split("-", 3)[3], chances
    for action in state.legal_actions():
        yield from read_policy(state.child(action), policy)


def solve(trees: list[Node]) -> Strategy:
    game = pyspiel.load_efg_game(as_gambit(trees))
    solver, iterations, exploitability = pyspiel.CFRPlusSolver(game), 0, TARGET
    while exploitability >= TARGET:
        for _ in range(20):
            solver.evaluate_and_update_policy()
        iterations, policy = iterations + 20, solver.tabular_average_policy()
        exploitability = pyspiel.exploitability(game, policy)
        print(f"{iterations:4} iterations: exploitability {exploitability:.4f} points")
    value = pyspiel.expected_returns(game.new_initial_state(), policy, -1, True)[0]
    print(f"\nSeat 0 leads, and can expect {value:+.3f} points a game.")
    return dict(read_policy(game.new_initial_state(), policy))


def last_trick_winner(node: Node) -> int:
    """Who takes the last trick if the cards are open and nobody knocks or folds."""
    if not node.children:
        return node.payoffs.index(max(node.payoffs))
    winners = [last_trick_winner(child) for move, child in node.children.items() if move not in ("knock", "fold")]
    return node.seat if node.seat in winners else winners[0]


def decisions(node: Node, strategy: Strategy, reach: float) -> Iterator[tuple[Node, float]]:
    """Each decision from here on, with the chance that it comes up."""
    if node.children:
        yield node, reach
    for move, child in node.children.items():
        yield from decisions(child, strategy, reach * strategy[node.known][move])


def print_bluffs(trees: list[Node], strategy: Strategy) -> None:
    reached: dict[str, float] = defaultdict(float)
    ahead: dict[str, float] = defaultdict(float)
    for tree in trees:
        for node, reach in decisions(tree, strategy, 1 / len(trees)):
            reached[node.known] += reach
            ahead[node.known] += reach * (last_trick_winner(node) == node.seat)
    knocks = {known: reach * strategy[known].get("knock", 0) for known, reach in reached.items()}
    bluffs = [known for known in knocks if ahead[known] < reached[known] / 2]
    share = sum(knocks[known] for known in bluffs) / sum(knocks.values())
    print(f"{share:.0%} of all knocks are bluffs: with open cards, the knocker would more often lose the last trick.")
    print("These come up at least once in 500 games:\n\nknocks  would win  when")
    for known in sorted(known for known in bluffs if knocks[known] >= 1 / 500):
        print(f"{strategy[known]['knock']:6.0%}  {ahead[known] / reached[known]:9.0%}  {in_words(known)}")


def in_words(known: str) -> str:
    seat, *seen = known.split(", ")
    hand = next(line for line in seen if "dealt" in line and "?" not in line).split(" dealt ")[1]
    moves = ", ".join(line for line in seen if "dealt" not in line)
    return f"{seat} was dealt {hand}, {f'after {moves}' if moves else 'at once'}"


def tiny_trees() -> list[Node]:
    return [walk(state) for state in deals(openspiel.load(toepen.Rules.preset("tiny")).new_initial_state())]


if __name__ == "__main__":
    all_deals = tiny_trees()
    print_bluffs(all_deals, solve(all_deals))
