"""Running the command, in this process or in one of its own."""

import io
import os
import subprocess
import sys
import time
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

import pytoep
from pytoep.cli import main

COMMAND = [sys.executable, "-m", "pytoep"]
_PATIENCE = 50  # seconds, after which a test fails rather than hangs
_STYLING = ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE")


class Result(NamedTuple):
    status: int
    out: str
    err: str


def environment(**changes):
    usual = {name: value for name, value in os.environ.items() if name not in _STYLING}
    usual["PYTHONPATH"] = str(Path(pytoep.__file__).parent.parent)
    return usual | {"COLUMNS": "80", "LINES": "24", "TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | changes


def run(*argv, typed=(), encoding="utf-8"):
    """With the lines `typed`, text or bytes, piped in."""
    lines = b"".join((line if isinstance(line, bytes) else line.encode(encoding)) + b"\n" for line in typed)
    keys, out, err = (
        io.TextIOWrapper(io.BytesIO(lines), encoding),
        io.TextIOWrapper(io.BytesIO(), encoding),
        io.StringIO(),
    )
    with (
        mock.patch.dict(os.environ, environment(), clear=True),
        mock.patch("sys.stdin", keys),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            status = main([str(word) for word in argv])
        except SystemExit as stop:
            status = stop.code
    out.flush()
    return Result(status, out.buffer.getvalue().decode(encoding).replace("\r\n", "\n"), err.getvalue())


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard, self.seen = process, keyboard, b""
        self._read = 0

    def type(self, text):
        os.write(self._keyboard, text.encode())

    def expect(self, text):
        import select

        deadline = time.monotonic() + _PATIENCE
        while text.encode() not in self.seen[self._read :]:
            assert select.select([self._keyboard], [], [], max(deadline - time.monotonic(), 0))[0], (text, self.seen)
            self.seen += os.read(self._keyboard, 65536)
        self._read = self.seen.index(text.encode(), self._read) + len(text.encode())


@contextmanager
def on_terminal(*argv, **variables):
    """The command in a process of its own, with a pseudo-terminal for its keyboard and screen."""
    keyboard, screen = pytest.importorskip("pty").openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], screen)
    with subprocess.Popen([*COMMAND, *map(str, argv)], env=environment(**variables), **streams) as process:
        try:
            yield Terminal(process, keyboard)
        finally:
            process.kill()
            os.close(keyboard)
            os.close(screen)
