"""Compiles one game's self-play for this processor, and calls it."""

import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np
from cffi import FFI
from numpy.typing import NDArray

import pytoep
from pytoep._base.rules import BaseRules
from pytoep._core import ffi as core_ffi

HERE = Path(__file__).parent
INPUTS_PER_SAMPLE = 96  # room on average; self-play stops early if it runs out


@dataclass(frozen=True)
class Shape:
    layout: int
    inputs: int
    wide: int
    narrow: int
    outputs: int


@dataclass(frozen=True)
class Samples:
    """See selfplay.h."""

    inputs: NDArray[np.int32]
    offsets: NDArray[np.int32]
    targets: NDArray[np.float32]
    trained: NDArray[np.bool_]


def _compile(game: str, library: Path) -> None:
    csrc = Path(pytoep.get_include())
    rest = [*csrc.glob("common/*.c"), *csrc.glob(f"{game}/*.c"), csrc / "ai" / "hints.c"]
    start = [os.environ.get("CC", "cc"), "-std=c11", "-march=native", "-fPIC", f"-I{csrc}"]
    subprocess.run([*start, "-O3", "-c", HERE / f"{game}_selfplay.c", "-o", library.with_suffix(".o")], check=True)
    subprocess.run([*start, "-O0", "-shared", library.with_suffix(".o"), *rest, "-o", library], check=True)


class SelfPlay:
    """One game's self-play. Networks are given as the bytes of their files."""

    def __init__(self, game: str) -> None:
        self._ffi: Any = FFI()
        self._ffi.cdef((HERE / "selfplay.h").read_text())
        with tempfile.TemporaryDirectory() as folder:
            _compile(game, Path(folder, "selfplay.so"))
            self._lib = cast("Any", self._ffi.dlopen(f"{folder}/selfplay.so"))
        shape = self._lib.network_shape()
        self.shape = Shape(shape.layout, shape.inputs, shape.wide, shape.narrow, shape.outputs)
        self._memory = [self._ffi.new("char[]", self._lib.network_bytes()) for _ in ("network", "rival")]

    def _load(self, *files: bytes | None) -> list[Any]:
        networks = []
        for file, memory in zip(files, self._memory, strict=True):
            networks.append(self._ffi.NULL if file is None else self._lib.load_network(file, len(file), memory))
            if file is not None and not networks[-1]:
                raise ValueError("the core refuses these weights")
        return networks

    def _address(self, rules: BaseRules) -> Any:
        return self._ffi.cast("void *", int(core_ffi.cast("uintptr_t", rules._c)))

    def samples(
        self, tables: Sequence[BaseRules], learner: bytes, rival: bytes | None, seed: int, size: int
    ) -> Samples:
        """At most `size` samples, from games under rules drawn from `tables`."""
        inputs, offsets = np.empty(size * INPUTS_PER_SAMPLE, np.int32), np.empty(size + 1, np.int32)
        targets = np.empty((size, self.shape.outputs), np.float32)
        trained = np.empty(targets.shape, np.bool_)
        arrays = zip(("int32_t[]", "int32_t[]", "float[]", "bool[]"), (inputs, offsets, targets, trained), strict=True)
        out: Any = self._ffi.new("Samples *", [size, len(inputs), *(self._ffi.from_buffer(*pair) for pair in arrays)])
        self._lib.self_play(list(map(self._address, tables)), len(tables), *self._load(learner, rival), seed, out)
        return Samples(inputs, offsets[: out.count + 1], targets[: out.count], trained[: out.count])

    def win_rate(self, rules: BaseRules, network: bytes, rival: bytes | None, seed: int, games: int) -> float:
        """Against the `rival` network, or the heuristic. Nobody knocks out of turn in these games."""
        return float(self._lib.win_rate(self._address(rules), *self._load(network, rival), seed, games))
