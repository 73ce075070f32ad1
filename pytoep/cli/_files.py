"""Saves on disk."""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytoep
from pytoep._formats.documents import MOST_BYTES, with_checksum
from pytoep._util.output import holds_data, remove_drafts, replace


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(MOST_BYTES + 1)  # enough for `from_json` to refuse a file that is too big, or endless


def load(path: str) -> Any:
    """The state, view or tracker in a file."""
    return _parse(_read(path), path)


def _parse(data: bytes, path: str) -> Any:
    try:
        return pytoep.from_json(data)
    except pytoep.RecordError as error:
        raise pytoep.RecordError(f"{path}: {error}") from None


def with_flags(save: str, flags: list[str]) -> str:
    """A save that also has the flags that it is played with, such as `--seat=2`."""
    if not flags:
        return save
    fields = json.loads(save)
    del fields["checksum"]
    return with_checksum(fields | {"flags": flags})


def _folder() -> str:
    """Where unfinished games wait that have no file of the person's choosing."""
    return os.path.join(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state", "pytoep")


def unfinished(command: str, game: str | None) -> list[str]:
    """The games that wait there, the latest first."""
    found = []
    with suppress(OSError, RuntimeError):  # there may be no home folder
        for path in Path(_folder()).glob(f"{command}-{game or '*'}-*.json"):
            with suppress(FileNotFoundError):
                found.append((path.stat().st_mtime_ns, str(path)))
    return [path for _, path in sorted(found, reverse=True)]


def free_name(game: str) -> str:
    """`tock.json`, or else `tock-2.json` and so on."""
    name, number = f"{game}.json", 1
    while os.path.lexists(name):
        number += 1
        name = f"{game}-{number}.json"
    return name


class Saves:
    """The files of one game. A save replaces what this game last read or wrote there, and nothing else."""

    def __init__(self) -> None:
        self._own: dict[str, tuple[bytes, ...]] = {}
        self._spares: list[str] = []  # the files that the person did not name

    def resume(self, path: str) -> tuple[Any, object]:
        """The game, and the flags that were saved with it."""
        data, target = _read(path), os.path.realpath(path)
        game, self._own[target] = _parse(data, path), (data,)
        remove_drafts(target)
        with suppress(RuntimeError):
            if os.path.dirname(target) == os.path.realpath(_folder()):
                self._spares.append(path)
        with suppress(ValueError):
            return game, json.loads(data).get("flags", [])
        return game, []

    def is_spare(self, path: str) -> bool:
        return os.path.realpath(path) in map(os.path.realpath, self._spares)

    def spares(self, command: str, game: str) -> Iterator[str]:
        """Where a game can go that has no file: among the unfinished games, or failing that in the working folder."""
        with suppress(OSError, RuntimeError):
            os.makedirs(_folder(), 0o700, exist_ok=True)
            path = os.path.join(_folder(), f"{command}-{game}-{secrets.token_hex(4)}.json")
            remove_drafts(path)
            self._spares.append(path)
            yield path
        self._spares.append(free_name(game))
        yield self._spares[-1]

    def is_own(self, path: str) -> bool:
        """Whether the file still holds what this game left there."""
        with suppress(OSError):
            return holds_data(path) and _read(path) in self._own.get(os.path.realpath(path), ())
        return False

    def disown(self, path: str) -> None:
        """What the file holds counts as another game from now on."""
        self._own.pop(os.path.realpath(path), None)

    def store(self, path: str, text: str, *, displace: bool) -> str | None:
        """With `displace` another save is moved aside, and its new name returned. Any other file is refused."""
        data, old = text.encode(), _read(path) if holds_data(path) else b""
        is_free = old in (b"", data, *self._own.get(target := os.path.realpath(path), ()))
        if os.path.exists(path) and not (os.path.isfile(path) and (is_free or _is_save(old))):
            raise FileExistsError(f"{path} exists and is not a saved game")
        if not (is_free or displace):
            raise FileExistsError(f"{path} now holds another game")
        self._own[target] = (data, old) if is_free else (data,)  # Ctrl-C may leave either one there
        return replace(path, data, keep_old=not is_free)

    def remove_spares(self, *, but: str | None = None) -> None:
        for path in self._spares:
            if os.path.realpath(path) != (but and os.path.realpath(but)) and self.is_own(path):
                with suppress(OSError):
                    os.remove(path)
        self._spares = [but] if but and self.is_spare(but) else []


def _is_save(data: bytes) -> bool:
    with suppress(pytoep.RecordError):
        return bool(pytoep.from_json(data))
    return False
