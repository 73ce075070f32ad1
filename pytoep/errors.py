"""The errors that pytoep raises. None of their messages shows a hidden card."""

from enum import StrEnum, auto

from pytoep.words import Names

__all__ = [
    "IllegalMoveError",
    "NotationError",
    "PytoepError",
    "Reason",
    "RecordError",
    "RulesError",
    "SetupError",
]


class PytoepError(Exception):
    """The base of pytoep's own errors."""


class RulesError(PytoepError, ValueError):
    """An unknown option or preset, a value out of range, or options that cannot go together."""


class NotationError(PytoepError, ValueError):
    """Text that is not a card, a place or a move."""


class SetupError(PytoepError, ValueError):
    """An impossible position, given to `State.setup` or sampled from a view."""


class RecordError(PytoepError, ValueError):
    """A save or a view that cannot be read. The message says where and why."""


class Reason(StrEnum):
    """Why a move is refused: the `reason` of an `IllegalMoveError`.

    Each value is its name in lower case, and never changes. The members up to `CARD_NOT_HELD` apply to both games,
    those up to `MUST_LOOK_OR_KNOCK` to Toepen, those up to `NO_RANK_MOVES` to Tock, and the rest to a `Tracker`.
    `IllegalMoveError.describe` gives each a sentence.
    """

    UNREADABLE_MOVE = auto()
    OTHER_GAME = auto()
    STALE_MOVE = auto()
    NOT_YOUR_SEAT = auto()
    GAME_OVER = auto()
    NO_SUCH_SEAT = auto()
    NOT_YOUR_TURN = auto()
    MALFORMED_MOVE = auto()
    CARD_NOT_HELD = auto()

    # Toepen
    AMBIGUOUS_CARD = auto()
    MUST_FOLLOW_SUIT = auto()
    MUST_PLAY_CARD = auto()
    MUST_ANSWER = auto()
    MUST_SHOW = auto()
    MUST_DECLARE = auto()
    MUST_TRUST_OR_CHECK = auto()
    MUST_BET_OR_PASS = auto()
    MUST_CALL = auto()
    NOT_IN_RULES = auto()
    NOT_LIVE = auto()
    CANNOT_KNOCK_NOW = auto()
    KNOCKED_LAST = auto()
    PLAYING_FOR_LIFE = auto()
    NEEDS_THREE_OF_A_KIND = auto()
    STOCK_TOO_SMALL = auto()
    BET_OUT_OF_RANGE = auto()
    MUST_LOOK_OR_KNOCK = auto()

    # Tock
    MUST_GIVE = auto()
    NOT_GIVING = auto()
    MUST_MOVE = auto()
    MUST_DISCARD = auto()
    MUST_FOLD = auto()
    JOKER_NEEDS_RANK = auto()
    NOT_WILD = auto()
    CANNOT_COME_OUT = auto()
    CANNOT_SWAP = auto()
    CANNOT_SPLIT = auto()
    BASE_EMPTY = auto()
    NO_SUCH_PLACE = auto()
    NO_PAWN = auto()
    NOT_YOUR_PAWN = auto()
    WRONG_DISTANCE = auto()
    GUARD_BLOCKS = auto()
    GUARD_PROTECTED = auto()
    LANE_BLOCKED = auto()
    LANE_FORWARD_ONLY = auto()
    MUST_GO_HOME = auto()
    CANNOT_PASS_GATE = auto()
    PAWN_MOVED_TWICE = auto()
    TOO_MANY_LEGS = auto()
    NOT_SEVEN_STEPS = auto()
    SWAP_IN_LANE = auto()
    SWAP_OWN_PAWNS = auto()
    OWN_PAWN_BLOCKS = auto()
    MUST_BURN = auto()
    CANNOT_BURN = auto()
    NOTHING_TO_BURN = auto()
    NO_PAWN_ON_TRACK = auto()
    LANE_TOO_SHORT = auto()
    STEPS_LEFT_OVER = auto()
    TAKES_NO_STEPS = auto()
    NOTHING_TO_SWAP = auto()
    NOTHING_TO_PUSH = auto()
    NO_RANK_MOVES = auto()

    # A tracker
    NEEDS_CARDS = auto()
    NO_CARDS_DUE = auto()
    WRONG_CARD_COUNT = auto()
    NEEDS_SUIT = auto()
    NOT_IN_PACK = auto()
    CARD_SEEN = auto()
    SUIT_RULED_OUT = auto()
    RANK_RULED_OUT = auto()
    CANNOT_SHOW_NOW = auto()
    NOT_FOUR_OF_A_KIND = auto()
    NO_DEAL_FITS = auto()


class IllegalMoveError(PytoepError, ValueError):
    """A refused move. Its message is a sentence for the player.

    `reason` is the stable cause, and `detail` the seat, suit, cards, place or number that the sentence names, as text.
    """

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail

    def describe(self, lang: str = "en", names: Names | None = None) -> str:
        """The sentence in the language `lang`. `names` are the players' by seat."""
        from pytoep.words._sentences import describe_refusal

        return describe_refusal(self.reason, self.detail, lang, names)

    def __str__(self) -> str:
        return self.describe()


class IllegalActionError(IllegalMoveError):
    """An action that the mask rules out. It stands for no move, so `detail` is the whole message."""

    def __str__(self) -> str:
        return self.detail
