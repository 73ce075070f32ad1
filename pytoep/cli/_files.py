"""Saves on disk."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytoep

_MOST_BYTES = 2**26 + 1  # enough for `from_json` to see that a file is too big, without reading an endless one


def load(path: str) -> Any:
    """The state or view in a file."""
    with open(path, "rb") as file:
        data = file.read(_MOST_BYTES)
    try:
        return pytoep.from_json(data)
    except pytoep.RecordError as error:
        raise pytoep.RecordError(f"{path}: {error}") from None


def check_target(path: str) -> None:
    """A save replaces nothing but another save."""
    target = Path(path)
    if not target.exists() or (target.is_file() and not target.stat().st_size):
        return
    with suppress(pytoep.RecordError):
        if target.is_file() and load(path):
            return
    raise FileExistsError(f"{path} exists and is not a saved game")


def store(path: str, text: str) -> None:
    """Writes beside the file and then takes its place, so that it is never half written."""
    import tempfile

    target = Path(os.path.realpath(path))
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".pytoep-") as folder:
            draft = Path(folder, "save")
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None  # the draft's name means nothing to the user


def free_name(game: str) -> str:
    """`tock.json`, or else `tock-2.json` and so on."""
    name, number = f"{game}.json", 1
    while os.path.lexists(name):
        number += 1
        name = f"{game}-{number}.json"
    return name
