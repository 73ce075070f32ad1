"""What both games share: the binding, rules, moves, state, view, position and history. Nothing here imports a game."""
