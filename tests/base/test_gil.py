"""A call whose name ends in `_run` lets go of the GIL, and no other does. Nothing here is timed."""

import importlib.util
import runpy
import sys
import threading
from contextlib import contextmanager
from inspect import isbuiltin
from pathlib import Path

import pytest
from cffi import FFI

from pytoep import toepen
from pytoep._core import ffi, lib

ROOT = Path(__file__).parents[2]
FUNCTIONS = {name: ffi.typeof(value) for name in dir(lib) if isbuiltin(value := getattr(lib, name))}


def zero(kind):
    return f"({kind.cname}){'{0}' if kind.kind == 'struct' else 0}"


def binding_of_stubs(folder):
    """The real binding, around a core in which each function only notes whether it holds the GIL."""
    recipe, builder = runpy.run_path("build_core.py"), FFI()
    builder.cdef(recipe["declarations"]() + "extern int holds_gil;")
    stubs = [
        f"#define {name}(...) (holds_gil = PyGILState_Check(), {zero(kind.result)})" for name, kind in FUNCTIONS.items()
    ]
    builder.set_source(
        "stubs",
        "\n".join([recipe["PREAMBLE"], "static int holds_gil;", *stubs]),
        include_dirs=[str(ROOT / "csrc")],
        define_macros=[("_CFFI_NO_LIMITED_API", None)],  # which lacks PyGILState_Check
        py_limited_api=False,
        extra_compile_args=["-O0", "-g0", "-w"],
    )
    spec = importlib.util.spec_from_file_location("stubs", builder.compile(str(folder)))
    return importlib.util.module_from_spec(spec)


def test_just_the_run_functions_release_the_gil(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    stubs, releasing = binding_of_stubs(tmp_path), set()
    for name, kind in FUNCTIONS.items():
        stubs.lib.holds_gil = -1
        getattr(stubs.lib, name)(*(ffi.NULL if argument.kind == "pointer" else 0 for argument in kind.args))
        assert stubs.lib.holds_gil in (0, 1)
        if not stubs.lib.holds_gil:
            releasing.add(name)
    assert releasing == {name for name in FUNCTIONS if name.endswith("_run")}
    assert 0 < len(releasing) < len(FUNCTIONS)


@contextmanager
def a_thread_waiting_for_the_gil():
    """Yields a list that the thread fills when it gets the GIL, which Python will not take from this one."""
    usual, gate, has_run = sys.getswitchinterval(), threading.Lock(), []
    gate.acquire()
    thread = threading.Thread(target=lambda: has_run.append(gate.acquire()))
    sys.setswitchinterval(1000)
    try:
        thread.start()
        gate.release()
        yield has_run
    finally:
        sys.setswitchinterval(usual)
        thread.join()


@pytest.mark.parametrize("is_long", [False, True])
def test_the_compiled_binding_does_the_same(is_long):
    state = toepen.State(seed=1)
    rules, work = state.rules._c, ffi.new("pt_toepen_state *")
    with a_thread_waiting_for_the_gil() as has_run:
        for _ in range(20_000):
            if has_run:
                break
            if is_long:
                lib.pt_toepen_playouts_run(rules, state._state, ffi.new("pt_playouts *", [1, 0, 99, 999]), work, 9999)
            else:
                state.play(state.legal_moves()[0])
                state.undo()
        assert bool(has_run) == is_long
