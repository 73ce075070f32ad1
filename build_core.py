"""Describes `pytoep._core`, the compiled binding of csrc/, to cffi."""

import os
import re
import sys
from pathlib import Path

from cffi import FFI

CSRC = Path("csrc")
INCLUDE = re.compile(r'#include "(.+)"')

# cffi lets go of the GIL around every call, and beside one busy thread each would then wait 5 ms to get it back.
# Only the long calls, whose names end in _run, let go here. The compiler decides which from the wrapper's name.
PREAMBLE = """
#include <string.h>
#include "pytoep.h"
#undef Py_BEGIN_ALLOW_THREADS
#undef Py_END_ALLOW_THREADS
#define IS_LONG_CALL (memcmp(&__func__[sizeof __func__ - sizeof "_run"], "_run", 4) == 0)
#define Py_BEGIN_ALLOW_THREADS { PyThreadState *released = IS_LONG_CALL ? PyEval_SaveThread() : NULL;
#define Py_END_ALLOW_THREADS if (released) PyEval_RestoreThread(released); }
"""

# The one cache that all Tock rules share. It is static so that it outlives threads that still search as Python exits.
SEVENS = "pt_tock_cache cache_of_sevens;"


def declarations() -> str:
    """The parts that pytoep.h includes. cffi has no preprocessor, so their tables of options are expanded here."""
    parts = INCLUDE.findall((CSRC / "pytoep.h").read_text())
    text = "\n".join((CSRC / part).read_text() for part in parts)
    text = INCLUDE.sub(lambda table: (CSRC / "api" / table[1]).read_text(), text)
    return re.sub(r"^PT_OPTION\((\w+), (\w+),.*", r"\1 \2;", text, flags=re.MULTILINE)


def files(pattern: str) -> list[str]:
    return sorted(path.as_posix() for path in CSRC.rglob(pattern))


def flags() -> list[str]:
    if sys.platform == "win32":
        return ["/std:c11"]
    # Debugging information is a third of the build's time, and setup.py keeps -O3 for the files with hot loops.
    # Whoever sets CFLAGS makes these two choices instead.
    return ["-std=c11", "-fvisibility=hidden", *([] if "CFLAGS" in os.environ else ["-O3", "-g0"])]


builder = FFI()
builder.cdef(f"{declarations()} extern {SEVENS}")
builder.set_source(
    "pytoep._core",
    f"{PREAMBLE}static {SEVENS}",
    sources=files("*.c"),
    depends=files("*.h") + files("*.inc"),
    include_dirs=[str(CSRC)],
    extra_compile_args=flags(),
)
