"""The binding, rules, moves, state, view and history, written once. Nothing here imports a game."""
