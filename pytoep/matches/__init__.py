"""Matches between bots. `arena`, `tournament`, their results and their errors are also in `pytoep` itself."""

import lazy_loader as _lazy_loader

# `__init__.pyi` lists the names, and each loads on first use.
__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)
