"""Both games for other tools: `pettingzoo` and `openspiel`. Each needs the extra of that name."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from pytoep._util import lazy as _lazy

if _TYPE_CHECKING:
    from pytoep.adapters import openspiel, pettingzoo
else:
    __getattr__ = _lazy.loader(__name__, {})

__all__ = ["openspiel", "pettingzoo"]
