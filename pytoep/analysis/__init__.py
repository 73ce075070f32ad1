"""Reviews of games that have been played."""

from pytoep.analysis._judging import review
from pytoep.analysis._results import Decision, Performance
from pytoep.analysis._review import Review

__all__ = ["Decision", "Performance", "Review", "review"]
