"""Tock's house rules. docs/tock.md says what each option means."""

from collections.abc import Mapping
from dataclasses import Field, dataclass
from typing import Any, ClassVar, Literal

from pytoep._base.engine import CData, c_text, members, rank_of
from pytoep._base.rules import BaseRules, initialised_once
from pytoep._util.checks import integer
from pytoep.errors import RulesError
from pytoep.tock._engine import ENGINE, RANKS
from pytoep.tock._rows import Rows, text_of, write_rows

__all__ = ["Rules"]

_NO_ROWS = Rows({})


@initialised_once
@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(BaseRules):
    """A Tock table's house rules: frozen, and checked when made.

    Give the options by name. The manual's page on Tock has a row for each. A wrong one raises `RulesError`. Left at
    None, `teams` becomes True for 4, 6 or 8 players, and `exchange` follows `teams`.
    """

    players: int = 4
    teams: bool | None = None
    side: int = 18
    gate: int = 1
    decks: int = 1
    jokers: int = 0
    deals: tuple[int, ...] = (5, 4, 4)
    dealer_moves: Literal["shuffle", "deal"] = "shuffle"
    exchange: bool | None = None
    ace: tuple[int, ...] = (1,)
    king: tuple[int, ...] = (13,)
    jack: tuple[int, ...] = ()
    four: tuple[int, ...] = (-4,)
    joker: Literal["run", "wild"] = "run"
    king_sweeps: bool = False
    seven_sweeps: bool = True
    seven_pawns: int = 7
    five_moves_any: bool = False
    swap_own: bool = True
    swap_guard: bool = False
    guard_returns: bool = False
    home_entry: Literal["forced", "optional"] = "forced"
    overshoot: Literal["lap", "illegal"] = "lap"
    stuck: Literal["discard", "fold"] = "discard"
    team_size: int = 2
    suits: int | None = None
    burn_ranks: tuple[Literal["8", "10", "Q"], ...] = ()
    burn: Literal["instead", "also"] = "instead"
    own_pawns: Literal["capture", "spare", "block"] = "capture"
    jack_swaps: bool = True
    idle_jack: bool = False
    cards: Mapping[str, str] = _NO_ROWS
    refill: bool = False

    _engine = ENGINE
    _presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "quebec": {
            "gate": 2,
            "jokers": 2,
            "ace": (1, 11),
            "king_sweeps": True,
            "five_moves_any": True,
            "swap_own": False,
            "stuck": "fold",
        },
        "dog": {
            "side": 16,
            "gate": 0,
            "decks": 2,
            "jokers": 6,
            "joker": "wild",
            "deals": (6, 5, 4, 3, 2),
            "dealer_moves": "deal",
            "ace": (1, 11),
            "four": (-4, 4),
            "swap_own": False,
            "home_entry": "optional",
            "stuck": "fold",
        },
        "keezen": {
            "side": 16,
            "exchange": False,
            "dealer_moves": "deal",
            "king": (),
            "seven_sweeps": False,
            "seven_pawns": 2,
            "swap_own": False,
            "swap_guard": True,
            "guard_returns": True,
            "overshoot": "illegal",
            "stuck": "fold",
        },
        "jackaroo": {
            "exchange": False,
            "deals": (4, 4, 5),
            "ace": (1, 11),
            "king_sweeps": True,
            "five_moves_any": True,
            "seven_pawns": 2,
            "seven_sweeps": False,
            "swap_own": False,
            "burn_ranks": ("10", "Q"),
            "own_pawns": "block",
        },
    }

    def __post_init__(self) -> None:
        integer(self.players, "players", RulesError)
        for name in ("teams", "exchange"):
            if getattr(self, name) is None:
                self._set(name, self._default(Rules.__dataclass_fields__[name]))
        self._check_types()
        self._set("cards", Rows(self.cards))
        self._compile()

    def _write(self, options: CData) -> None:
        super()._write(options)
        write_rows(self.cards, options.cards)

    def _refusal(self, why: CData) -> RulesError:
        if c_text(why.subject) != "cards":
            return super()._refusal(why)
        ranks = [RANKS[rank_of(bit)] for bit in members(why.value)]
        rows = [f"{rank} is {self.cards[rank]!r}" for rank in ranks if rank in self.cards]
        rows += [f"{rank} does so until it has a row of its own" for rank in ranks if rank not in self.cards]
        return RulesError(f"cards: {c_text(why.text)}" + (f": {', and '.join(rows)}" if rows else ""))

    def _default(self, field: Field[Any]) -> object:
        return {"teams": int(self.players) in (4, 6, 8), "exchange": self.teams}.get(field.name, field.default)

    def _partner(self, seat: int) -> int:
        """Who gets this seat's gift."""
        return int(self._c.partners[seat])

    def _steps_to_gate(self, seat: int, place: int) -> int:
        return int(self._c.squares[seat][place].to_gate)

    @property
    def powers(self) -> dict[str, str]:
        """What each rank but the seven and the joker can do, as a row for `cards`, whichever options made it so."""
        return {rank: text_of(row) for rank, row in zip(RANKS, self._c.rows, strict=True) if rank not in ("7", "X")}

    @property
    def track(self) -> int:
        """How many squares the track has."""
        return int(self._c.track)

    @property
    def starts(self) -> tuple[int, ...]:
        """Each seat's start square."""
        return tuple(self._c.starts[0 : self.players])

    @property
    def gates(self) -> tuple[int, ...]:
        """The square from which each seat's lane leaves the track."""
        return tuple(self._steps_to_gate(seat, 0) for seat in range(self.players))
