"""Both games by name, for code that is given a name and not a game."""

from pytoep import tock, toepen
from pytoep._base.descriptor import AnyDescriptor
from pytoep._formats.records import from_json  # exported from here, since it finds only games that have been imported

__all__ = ["GAMES", "from_json"]

GAMES: dict[str, AnyDescriptor] = {"toepen": toepen.State._descriptor, "tock": tock.State._descriptor}
