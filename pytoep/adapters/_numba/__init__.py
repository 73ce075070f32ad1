"""Positions and views under numba. Importing this package registers them."""

from pytoep.adapters._numba import children, comparisons, moves, positions, views  # noqa: F401

__all__ = ["init"]


def init() -> None:
    """numba's entry point. Loading it has already done the work."""
