"""Rules that 0.1.0 had keep their action numbers and names, their arrays' shapes and their observations' bytes.

released.jsonl has its presets and random mixes of its options, each with the `summary` that 0.1.0 gave.
"""

import json
from hashlib import sha256
from pathlib import Path

import numpy as np
import pytest

from pytoep import Batch, spaces, tock, toepen

GAMES = {"toepen": toepen, "tock": tock}


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:12]


def summary(rules):
    """The actions are chosen here, since the stream of `random_actions` may change."""
    batch, played = Batch(rules, 4, seed=7, max_moves=900), sha256()
    for step in range(1000):
        number = (step * 2654435761 >> 16) % batch.masks.sum(axis=1, keepdims=True)
        rewards, *ends = batch.step((batch.masks.cumsum(axis=1) > number).argmax(axis=1))
        for array in (rewards.astype("<f8"), *ends, batch.observations, batch.masks, batch.turns):
            played.update(array.tobytes())
    parts = spaces.fields(rules, np.arange(spaces.observation_size(rules)))
    return {
        "shapes": [list(array.shape) for array in (batch.observations, batch.masks, rewards)],
        "names": digest(spaces.action_names(rules)),
        "fields": digest({name: part.tolist() for name, part in parts.items()}),
        "played": played.hexdigest()[:16],
    }


@pytest.mark.parametrize("name", GAMES)
def test_batches_are_those_of_the_release(name):
    lines = Path(__file__).with_name("released.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["game"] == name]
    assert len(cases) == 24
    for case in cases:
        assert summary(GAMES[name].Rules.from_dict(case["rules"])) == case["summary"], case["rules"]
