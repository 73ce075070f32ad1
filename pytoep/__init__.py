"""Toepen and Tock, on a small, fast C core.

The games are `pytoep.toepen` and `pytoep.tock`. The functions and classes here work with either.
"""

import lazy_loader as _lazy_loader

from pytoep._formats import older as _older

__version__ = "0.2.0"

# `__init__.pyi` lists the names, and each loads on first use. No package may import its public modules itself: Python
# locks a module before its package, so two threads that each began with one of the two would deadlock.
__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)
__all__ = [name for name in __all__ if name not in ("cards", "errors")]  # it has their names instead
_older.redirect_moved_modules()
