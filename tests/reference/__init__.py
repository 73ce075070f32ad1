"""Both games once more in slow, plain Python, for the tests to play against the core.

The model shares no code with pytoep and speaks only text. It never shuffles: whenever `awaiting_deal` is
true, nobody is on turn until `take_deal` hands it the cards. It trusts its options and setups, and raises
ValueError for an illegal move or a deal of the wrong cards. Hands and pawns come sorted as plain strings.
"""

from tests.reference import tock, toepen
from tests.reference.common import perft

__all__ = ["perft", "tock", "toepen"]
