"""Both games by name, for code that serves either."""

from typing import Any, Protocol

from pytoep import tock, toepen
from pytoep._base.moves import BaseMove
from pytoep._base.position import AnyPosition
from pytoep._base.rules import BaseRules
from pytoep._base.state import AnyState
from pytoep._base.view import AnyView


class Game(Protocol):
    """The module `toepen` or `tock`."""

    @property
    def Rules(self) -> type[BaseRules]: ...
    @property
    def Move(self) -> type[BaseMove]: ...
    @property
    def State(self) -> type[AnyState]: ...
    @property
    def View(self) -> type[AnyView]: ...
    @property
    def Position(self) -> type[AnyPosition]: ...


GAMES: dict[str, Game] = {"toepen": toepen, "tock": tock}


def game_of(thing: Any) -> Game:
    """The game of some rules, a state, a view or a position."""
    return GAMES[thing._engine.name]
