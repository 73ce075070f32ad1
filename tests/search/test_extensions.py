"""C and Cython extensions build from the shipped header alone, and call the installed core."""

import importlib.util
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import pytoep
from pytoep import tock, toepen
from tests.search.test_position import crowded

INCLUDE = Path(pytoep.get_include())
IN_C = Path(__file__).with_name("extension.c")
MANUAL = Path(__file__).parents[2] / "docs" / "own-search.md"
STATES = [toepen.State(seed=1), tock.State(seed=1), crowded()]

pytestmark = pytest.mark.skipif(not shutil.which("cc") or sys.platform != "linux", reason="needs cc on Linux")


def build(name, source, folder, *flags, include=INCLUDE):
    built, includes = folder / f"{name}.so", ["-I", include, "-I", sysconfig.get_path("include")]
    subprocess.run(["cc", "-shared", "-fPIC", *flags, *includes, source, "-o", built], check=True)
    return importlib.util.module_from_spec(importlib.util.spec_from_file_location(name, built))


def test_c(tmp_path):
    module = build("in_c", IN_C, tmp_path, "-Wall", "-Wextra", "-Werror", "-DPy_LIMITED_API=0x030b0000")
    for state in STATES:
        position, end = state.position(), state.position().child(2).playout(7)
        assert module.lines(position, 3) == pytoep.perft(state, 3)
        assert module.play_out(position, 2) == (end, end.key(), end.observe(1).tobytes())
        assert module.first_seats_wins(position) == pytoep.playouts(state, 40, 7).wins[0]
        actions, later = position.actions(position.count() - 1), position.playout(7, policy="rule").next_deal(8)
        expected = position.mask().tobytes(), len(actions), actions[0], later, later.info_key(1), 4
        assert module.go_on(position) == expected
        assert module.play_out(position, -1) is module.play_out(position, position.count()) is None
    with pytest.raises(TypeError, match="expected a Position, not State"):
        module.lines(STATES[0], 1)
    with pytest.raises(ValueError, match="this is not a position"):
        module.wrap_zeros()


def test_an_extension_for_a_later_table_is_refused(tmp_path):
    later = shutil.copytree(INCLUDE, tmp_path / "later")
    header = later / "api" / "position.h"
    header.write_text(header.read_text().replace("PT_POSITION_VERSION = ", "PT_POSITION_VERSION = 1 + "))
    with pytest.raises(ImportError, match="built for a newer pytoep"):
        build("in_c", IN_C, tmp_path, include=later).lines(STATES[0].position(), 1)


def test_the_manuals_cython(tmp_path):
    pytest.importorskip("Cython")
    source = tmp_path / "in_cython.pyx"
    source.write_text(re.search(r"```cython\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1])
    subprocess.run([sys.executable, "-m", "cython", "-3", "-I", INCLUDE, source], check=True)
    module = build("in_cython", source.with_suffix(".c"), tmp_path)
    module.__spec__.loader.exec_module(module)
    for state in STATES:
        assert module.lines(state.position(), 3) == pytoep.perft(state, 3)
    with pytest.raises(TypeError, match="expected a Position"):
        module.lines(None, 1)


def test_cython_is_told_of_every_field():
    header, pxd = ((INCLUDE / name).read_text() for name in ("api/position.h", "pytoep_capi.pxd"))
    assert set(re.findall(r"PT_FIELD_\w+", header)) == set(re.findall(r"PT_FIELD_\w+", pxd))
