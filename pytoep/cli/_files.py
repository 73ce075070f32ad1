"""Saves on disk."""

import os
import tempfile
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

import pytoep
from pytoep._util.output import copy_permissions, errors_naming, holds_data, moved_aside

_MOST_BYTES = 2**26 + 1  # enough for `from_json` to see that a file is too big, without reading an endless one


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(_MOST_BYTES)


def load(path: str) -> Any:
    """The state, view or tracker in a file."""
    return _parse(_read(path), path)


def _parse(data: bytes, path: str) -> Any:
    try:
        return pytoep.from_json(data)
    except pytoep.RecordError as error:
        raise pytoep.RecordError(f"{path}: {error}") from None


def check_target(path: str) -> None:
    """A save takes the place of nothing but another save."""
    target = Path(path)
    if not target.exists() or (target.is_file() and not target.stat().st_size):
        return
    with suppress(pytoep.RecordError):
        if target.is_file() and load(path):
            return
    raise FileExistsError(f"{path} exists and is not a saved game")


class Saves:
    """The files of one game. A save replaces what this game last read or wrote there, and moves all else aside."""

    def __init__(self) -> None:
        self._own: dict[str, tuple[bytes, ...]] = {}

    def resume(self, path: str) -> Any:
        data = _read(path)
        self._own[os.path.realpath(path)] = (data,)
        return _parse(data, path)

    def store(self, path: str, text: str) -> str | None:
        """Writes beside the file and then takes its place, so that it is never half written.

        Returns the new name of a file that was moved aside.
        """
        target, data = os.path.realpath(path), text.encode()
        with errors_naming(path), tempfile.TemporaryDirectory(dir=os.path.dirname(target), prefix=".pytoep-") as folder:
            draft = os.path.join(folder, "save")
            with open(draft, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            copy_permissions(target, draft)
            old = _read(target) if holds_data(target) else data
            is_own = old in (data, *self._own.get(target, ()))
            self._own[target] = (data, old) if is_own else (data,)  # Ctrl-C may leave either one there
            with nullcontext() if is_own else moved_aside(target) as aside:
                os.replace(draft, target)
        return aside


def free_name(game: str) -> str:
    """`tock.json`, or else `tock-2.json` and so on."""
    name, number = f"{game}.json", 1
    while os.path.lexists(name):
        number += 1
        name = f"{game}-{number}.json"
    return name
