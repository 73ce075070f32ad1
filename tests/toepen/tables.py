"""Toepen rounds in one line. Hands are written seat by seat, with a bar between them."""

from pytoep import toepen

# Seat 0 holds the clubs, seat 1 the diamonds and so on: whoever leads first takes every trick.
SUITS = ["Jc Qc 9c 10c", "Jd Qd 9d 10d", "Jh Qh 9h 10h", "Js Qs 9s 10s"]


def table(hands=3, *, scores=None, stock="", last_dealer=None, blind=None, **options):
    """The moment after a deal. `hands` may be the number of seats, which then hold `SUITS`."""
    hands = SUITS[:hands] if isinstance(hands, int) else hands.split("|")
    rules = toepen.Rules(players=len(hands), **options)
    return toepen.State.setup(rules, hands=hands, scores=scores, dealer=last_dealer, stock=stock, seed=1, blind=blind)


def play(state, text):
    """Plays moves such as "10h knock@2 call bet3", where @2 names the seat, and returns the state."""
    for entry in text.split():
        move, _, seat = entry.partition("@")
        state.play(move, int(seat) if seat else None)
    return state


def play_out(state, last="10"):
    """Plays the round's remaining tricks, in which each seat keeps a card of the rank `last` to the end."""
    round_number = state.round
    while state.round == round_number and not state.is_over:
        cards = [move for move in state.legal_moves() if move.card]
        state.play(min(cards, key=lambda move: (move.card.rank == last, move.card)))
    return state


def moves(state, seat=None):
    return {str(move) for move in state.legal_moves(seat)}


def hand(state, seat):
    return " ".join(map(str, state.hand(seat)))
