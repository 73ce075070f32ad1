"""Many games stepped together, for reinforcement learning. `pytoep.spaces` describes their actions and observations."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from pytoep._util import lazy as _lazy

if _TYPE_CHECKING:
    from pytoep.training._batch import Batch
else:  # a thread that imports `spaces` would otherwise deadlock with one that imports this package
    __getattr__ = _lazy.loader(__name__, {"Batch": "_batch"})

__all__ = ["Batch"]
