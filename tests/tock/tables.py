"""Tock positions in one line. A board is written seat by seat, as in "0* 12 | 20 | | h4"."""

from pytoep import tock


def _by_seat(text, rules):
    parts = text.split("|")
    return parts + [""] * (rules.players - len(parts))


def table(pawns, hands, *, turn=0, giving=False, stock="", **options):
    """Unless `hands` says otherwise, seat 1 holds a card, so that one move does not end the deal."""
    rules = tock.Rules(**options)
    hands = _by_seat(hands if "|" in hands else f"{hands} | 2c", rules)
    return tock.State.setup(
        rules, pawns=_by_seat(pawns, rules), hands=hands, turn=turn, giving=giving, stock=stock, seed=1
    )


def board(state):
    seats = [sorted(state.pawns(seat)) for seat in range(state.rules.players)]
    words = [word for places in seats for word in [*map(str, places), "|"] if word != "base"]
    return " ".join(words).rstrip(" |")


def after(state, *moves):
    """The board once these moves are played, on a copy."""
    state = state.copy()
    for move in moves:
        state.play(move)
    return board(state)


def moves(state):
    return {str(move) for move in state.legal_moves()}


def hand(state, seat):
    return " ".join(map(str, state.hand(seat)))
