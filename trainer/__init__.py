"""Trains the networks that pytoep ships: `python -m trainer toepen --seed 1`. docs/networks.md has the method."""
