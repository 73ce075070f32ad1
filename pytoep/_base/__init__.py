"""What both games share: the binding, rules, moves, state, view and history. Nothing here imports a game."""
