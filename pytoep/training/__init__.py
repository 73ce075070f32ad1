"""Many games stepped together, for reinforcement learning. `pytoep.spaces` describes their actions and observations."""

from pytoep.training._batch import Batch

__all__ = ["Batch"]
