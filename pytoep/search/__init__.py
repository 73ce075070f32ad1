"""Counting lines of play, playing random games and solving open hands, in C. These names are also in `pytoep`."""

import lazy_loader as _lazy_loader

# `__init__.pyi` lists the names, and each loads on first use.
__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)
