"""Players for both games. Each is given one seat's view, and so cannot see a hidden card."""

from pytoep.bots._search import Hint, SearchBot
from pytoep.bots._simple import Bot, RandomBot, RuleBot

__all__ = ["Bot", "Hint", "RandomBot", "RuleBot", "SearchBot"]
