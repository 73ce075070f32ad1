"""Positions and views under numba. Importing this package registers them."""

from pytoep.adapters._numba import arrays, children, comparisons, moves, positions, rules, views  # noqa: F401

__all__ = ["init"]


def init() -> None:
    """numba's entry point. Loading it has already done the work."""
