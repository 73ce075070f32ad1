"""Players for both games. Each is given one seat's view, and so cannot see a hidden card."""

from pytoep.bots._hint import Hint
from pytoep.bots._levels import LevelBot, level
from pytoep.bots._network import Network
from pytoep.bots._search import SearchBot
from pytoep.bots._simple import Bot, NetBot, RandomBot, RuleBot

__all__ = ["Bot", "Hint", "LevelBot", "NetBot", "Network", "RandomBot", "RuleBot", "SearchBot", "level"]
