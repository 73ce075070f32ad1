"""Writing to a path without losing what is there."""

import os
import re
import stat
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from io import FileIO
from itertools import count
from pathlib import Path

from pytoep._util.checks import printable

_STANDARD = {"/dev/stdout": "/dev/fd/1", "/dev/stderr": "/dev/fd/2"}
_DRAFT = ".pytoep-draft"
_LONGEST_WRITE = 60  # seconds


def holds_data(path: str) -> bool:
    try:
        return os.path.isfile(path) and os.path.getsize(path) > 0
    except FileNotFoundError:  # another process has just moved it
        return False


def _reserve(path: str) -> str:
    """Creates `games.old.jsonl`, or else `games.old2.jsonl` and so on, so that no other process takes that name."""
    stem, suffix = os.path.splitext(path)
    numbers = count(2)
    name = f"{stem}.old{suffix}"
    while True:
        with suppress(FileExistsError), open(name, "x"):
            return name
        name = f"{stem}.old{next(numbers)}{suffix}"


@contextmanager
def _moved_aside(path: str) -> Iterator[str | None]:
    """Renames a file and yields its new name, or None if it is gone. Undone if the block writes no replacement."""
    aside = _reserve(path)
    try:
        with suppress(FileNotFoundError):
            os.replace(path, aside)
        yield aside if os.path.getsize(aside) else None
    finally:
        if not holds_data(aside):
            os.remove(aside)
        elif not holds_data(path):
            os.replace(aside, path)


def _copy_permissions(source: str, target: str) -> None:
    """Copies the owner and mode, as far as the file system and this user's rights allow."""
    with suppress(OSError):
        old = os.stat(source)
        for owner in ((-1, old.st_gid), (old.st_uid, -1)) if hasattr(os, "chown") else ():
            with suppress(OSError):
                os.chown(target, *owner)
        os.chmod(target, stat.S_IMODE(old.st_mode))


@contextmanager
def _errors_naming(path: str) -> Iterator[None]:
    """Makes an OSError name the user's path instead of a temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None


def _check_writable(target: str) -> None:
    """Renaming would get round a file that is read-only."""
    with suppress(FileNotFoundError):
        open(target, "r+b").close()


def _draft_prefix(target: str) -> str:
    return f".{os.path.basename(target)[:40]}."  # short enough for any file system


def replace(path: str, data: bytes, *, keep_old: bool = True) -> str | None:
    """Writes a draft that then takes the file's place and permissions, so that the file is never half written.

    Returns the name to which an earlier file was moved.
    """
    target = os.path.realpath(path)
    with _errors_naming(path):
        _check_writable(target)
        descriptor, draft = tempfile.mkstemp(_DRAFT, _draft_prefix(target), os.path.dirname(target))
        try:
            with FileIO(descriptor, "w") as file:
                _append(file, data)
                os.fsync(descriptor)
            _copy_permissions(target, draft)
            with _moved_aside(target) if keep_old and holds_data(target) else nullcontext() as aside:
                os.replace(draft, target)
        finally:
            Path(draft).unlink(missing_ok=True)
    return aside


def remove_drafts(target: str) -> None:
    """Clears what killed processes left in a file's folder: its own drafts, and any that are too old to be in use."""
    with suppress(OSError):
        for draft in Path(target).parent.glob(f".*{_DRAFT}"):
            if draft.name.startswith(_draft_prefix(target)) or draft.stat().st_mtime < time.time() - _LONGEST_WRITE:
                draft.unlink()


def _append(file: FileIO, data: bytes, *, is_stream: bool = False) -> None:
    """Adds all of the data to a file, or none of it."""
    start, rest = os.fstat(file.fileno()).st_size, data
    try:
        while rest:
            rest = rest[os.write(file.fileno(), rest) :]
    finally:
        if rest and not is_stream and start < os.fstat(file.fileno()).st_size < start + len(data):
            file.truncate(start)


def _open_stream(path: str) -> FileIO | None:
    """Opens a device, a pipe or a descriptor such as /dev/stdout, which is never moved aside. None for a file."""
    if descriptor := re.fullmatch(r"/(?:dev|proc/self)/fd/([0-9]{1,9})", _STANDARD.get(path, path)):
        return FileIO(os.dup(int(descriptor[1])), "w")
    with suppress(FileNotFoundError):
        if not stat.S_ISREG(os.stat(path).st_mode):
            return FileIO(path, "w")
    return None


class Output:
    """A file that is left alone until the first write, which moves an earlier one to `moved_to`.

    A path that cannot be written is refused at once. Each write to a file is whole or not at all.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.fsdecode(path)
        self.moved_to: str | None = None
        self._target = os.path.realpath(self.path)
        with _errors_naming(self.path):
            self._file = _open_stream(self.path)
            self._is_stream = self._file is not None
            if not self._is_stream:
                _check_writable(self._target)
                if holds_data(self._target) or not os.path.exists(self._target):
                    tempfile.TemporaryFile(dir=os.path.dirname(self._target)).close()

    @property
    def notice(self) -> str:
        """For the user, once there is a `moved_to`."""
        return printable(f"The earlier {self.path} is kept as {self.moved_to}")

    def write(self, text: str) -> None:
        data = text.encode()
        with _errors_naming(self.path):
            if self._file is None and holds_data(self._target):
                self.moved_to, data = replace(self._target, data), b""
            # Appending, so that two writers who find the path free at the same moment both keep all their lines.
            self._file = self._file or FileIO(self._target, "a")
            _append(self._file, data, is_stream=self._is_stream)

    def close(self) -> None:
        if self._file:
            self._file.close()
