"""Both games for other tools: `pettingzoo` and `openspiel`. Each needs the extra of that name."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from pytoep.adapters import openspiel, pettingzoo
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'pytoep.adapters' has no attribute {name!r}")
        return _import_module(f"pytoep.adapters.{name}")


__all__ = ["openspiel", "pettingzoo"]
