"""The weights of the learned networks."""

import json
import os
import struct
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self, TypeAlias

from pytoep._base.engine import c_text
from pytoep._base.rules import BaseRules, checked_rules
from pytoep._core import ffi, lib
from pytoep._util.checks import quote
from pytoep._util.pickles import exported_from
from pytoep.errors import RecordError

_GAMES = ("toepen", "tock")
_GAME_AT = 9  # the byte of the header that names the game: 1 for Toepen and 2 for Tock
_NOTE_SIZE = struct.Struct("<28xI")  # the end of the header, which the note follows
_PT_BOT = ffi.typeof("pt_bot *")
_LARGEST_FILE = 2**24


@exported_from("pytoep.bots")
class Network:
    """One game's weights, from a file that the trainer wrote or from its bytes. Damaged ones raise `RecordError`."""

    def __init__(self, weights: str | os.PathLike[str] | bytes) -> None:
        if isinstance(weights, bytes):
            self._file, name = weights, "the weights"
        elif isinstance(weights, str | os.PathLike):
            with open(weights, "rb") as file:
                self._file, name = file.read(_LARGEST_FILE), f"the weights in {os.fspath(weights)}"
        else:
            raise TypeError(f"weights must be a path or bytes, not {quote(weights)}")
        self._game = "tock" if self._file.startswith(b"\2", _GAME_AT) else "toepen"  # whose loader refuses all else
        fault = ffi.new("const char **")
        self._memory = ffi.new("char[]", getattr(lib, f"pt_{self._game}_network_bytes")())
        self._c = getattr(lib, f"pt_{self._game}_network_load")(self._file, len(self._file), self._memory, fault)
        if not self._c:
            raise RecordError(f"{name} cannot be used: {c_text(fault[0])}")

    @staticmethod
    def shipped(game: str) -> "Network":
        """The network that comes with pytoep, for "toepen" or "tock". It is read when it is first asked for."""
        if game not in _GAMES:
            raise ValueError(f"game must be 'toepen' or 'tock', not {quote(game)}")
        if game not in _shipped:
            _shipped.setdefault(game, Network(Path(__file__).parents[1] / "data" / f"{game}.weights"))
        return _shipped[game]

    @property
    def game(self) -> str:
        """The game that it plays: "toepen" or "tock"."""
        return self._game

    @property
    def made_by(self) -> Mapping[str, Any]:
        """The trainer's note in the file: its command, the samples and the time that it took."""
        (size,) = _NOTE_SIZE.unpack_from(self._file)
        note: Mapping[str, Any] = json.loads(self._file[_NOTE_SIZE.size :][:size])
        return note

    def covers(self, rules: BaseRules) -> bool:
        """Whether `NetBot` can play these rules by it."""
        return checked_rules(rules)._engine.name == self._game and uncovered_option(rules) is None

    def __reduce__(self) -> tuple[type[Self], tuple[bytes]]:
        return type(self), (self._file,)

    def __repr__(self) -> str:
        return f"<Network for {self._game}>"


# True stands for the shipped networks, and False for the heuristic.
NetworkChoice: TypeAlias = Network | bool


_shipped: dict[str, Network] = {}  # threads that load one at the same time all get the first


def checked_choice(network: NetworkChoice) -> NetworkChoice:
    if not isinstance(network, Network | bool):
        raise TypeError(f"network must be a Network, True or False, not {quote(network)}")
    return network


def uncovered_option(rules: BaseRules) -> str | None:
    """The name of an option under which a network plays no better than the heuristic."""
    name = rules._engine.uncovered_option(rules._c)
    return c_text(name) if name else None


def chosen_network(choice: NetworkChoice, rules: BaseRules) -> Network | None:
    """A network that was given is always used, and the shipped one where it covers the rules."""
    if choice is False or (choice is True and uncovered_option(rules)):
        return None
    network = Network.shipped(rules._engine.name) if choice is True else choice
    if network.game != rules._engine.name:
        raise ValueError(f"this bot's network plays {network.game}, not {rules._engine.name}")
    return network


class CoreBot:
    """A `pt_bot`, with the network that it points into."""

    def __init__(
        self, network: Network | None = None, iterations: int = 0, lapses: float = 0, is_random: bool = False
    ) -> None:
        self.network = network
        self.c = ffi.new(_PT_BOT, [network._c if network else ffi.NULL, iterations, lapses, is_random])
