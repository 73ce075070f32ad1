"""How the tests of the rules check that a move is refused."""

import pytest

from pytoep import IllegalMoveError


def refusal(state, move, seat=None):
    """The reason and the sentence, as "reason: sentence", of a move that must be refused and change nothing."""
    before = state.to_json(), state.key(), str(state)
    assert not state.is_legal(move, seat)
    with pytest.raises(IllegalMoveError) as raised:
        state.play(move, seat)
    assert (state.to_json(), state.key(), str(state)) == before
    assert str(state.why_illegal(move, seat)) == str(raised.value)
    return f"{raised.value.reason}: {raised.value}"
