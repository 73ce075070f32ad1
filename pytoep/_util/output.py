"""Writing to a path without losing what is there."""

import os
import re
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from itertools import count

_STANDARD = {"/dev/stdout": "/dev/fd/1", "/dev/stderr": "/dev/fd/2"}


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
def moved_aside(path: str) -> Iterator[str | None]:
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


def copy_permissions(source: str, target: str) -> None:
    """Copies the owner and mode, as far as the file system and this user's rights allow."""
    with suppress(OSError):
        old = os.stat(source)
        for owner in ((-1, old.st_gid), (old.st_uid, -1)) if hasattr(os, "chown") else ():
            with suppress(OSError):
                os.chown(target, *owner)
        os.chmod(target, stat.S_IMODE(old.st_mode))


@contextmanager
def errors_naming(path: str) -> Iterator[None]:
    """Makes an OSError name the user's path instead of a temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None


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
        with errors_naming(self.path):
            self._file = _open_stream(self.path)
            self._is_stream = self._file is not None
            if not self._is_stream:
                self._check()

    def _check(self) -> None:
        with suppress(FileNotFoundError), open(self._target, "r+b") as file:
            if not file.read(1):
                return
        tempfile.TemporaryFile(dir=os.path.dirname(self._target)).close()

    def write(self, text: str) -> None:
        with errors_naming(self.path):
            if self._file is None and holds_data(self._target):
                with moved_aside(self._target) as aside:
                    self._append(text.encode(), like=aside)
                self.moved_to = aside
            else:
                self._append(text.encode())

    def _append(self, data: bytes, like: str | None = None) -> None:
        # Appending, so that two writers who find the path free at the same moment both keep all their lines.
        file = self._file = self._file or FileIO(self._target, "a")
        if like:
            copy_permissions(like, self._target)
        start, rest = os.fstat(file.fileno()).st_size, data
        try:
            while rest:
                rest = rest[os.write(file.fileno(), rest) :]
        finally:
            if rest and not self._is_stream and start < os.fstat(file.fileno()).st_size < start + len(data):
                file.truncate(start)

    def close(self) -> None:
        if self._file:
            self._file.close()
