"""The JSON envelope of saves and views: its limits, its header, its checksum and the host's own data."""

import json
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pytoep._base.rules import BaseRules
from pytoep._formats import older
from pytoep._util.checks import quote
from pytoep._util.checks import text as checked_text
from pytoep._util.json_values import encode
from pytoep.errors import NotationError, PytoepError, RecordError

GAME, VIEW, TRACKER = "pytoep.game", "pytoep.view", "pytoep.tracker"
VERSION = 2  # only of what has `ended` or `joined`, which a reader of version 1 would take for another game
MOST_BYTES = 64 * 2**20
MOST_MOVES = 1_000_000
MOST_EXTRA = 4 * 2**20  # bytes of a host's own data, which leaves room for the longest game
DEEPEST = 16
_MOST_MARKS = 10 * MOST_MOVES  # of one kind of punctuation: more than the longest save has

_STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class Fields:
    """A JSON object that tracks the path of the field read last, for error messages."""

    def __init__(self, data: object, where: str = "") -> None:
        if not isinstance(data, dict):
            raise RecordError(f"{where or 'the text'}: is not a JSON object")
        self.data = data
        self._prefix = f"{where}." if where else ""
        self.where = where

    def __getitem__(self, name: str) -> Any:
        self.where = self._prefix + name
        if name not in self.data:
            raise RecordError(f"{self.where}: is missing")
        return self.data[name]

    def __contains__(self, name: str) -> bool:
        return name in self.data

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turns whatever a wrong value raises into a RecordError about its field."""
        try:
            yield
        except RecordError:
            raise
        except NotationError:  # its message quotes the text, which may be most of a hidden card
            raise RecordError(f"{self.where}: has a card, place or move that this game does not") from None
        except PytoepError as error:
            raise RecordError(f"{self.where}: {error}") from None
        except (TypeError, ValueError, LookupError, OverflowError, AttributeError):
            raise RecordError(f"{self.where}: has a value of the wrong type, size or range") from None

    def expect(self, expected: dict[str, Any]) -> None:
        """Checks that the fields have these values, which the caller has computed from the other fields."""
        for name, value in expected.items():
            if name in older.LATER_FIELDS and name not in self:
                continue
            wanted = encode(value)
            if wanted != encode(self[name]) and wanted != encode(older.long_integers_as_text(self[name])):
                raise RecordError(f"{self.where}{_first_difference(self[name], value)}: does not agree with the rest")


def _first_difference(found: object, expected: object) -> str:
    if not isinstance(found, list) or not isinstance(expected, list | tuple):
        return ""
    for index, (one, other) in enumerate(zip(found, expected, strict=False)):
        if encode(one) != encode(other):
            return f"[{index}]"
    return f"[{min(len(found), len(expected))}]"


def _checksum(content: dict[str, Any]) -> str:
    return f"{zlib.crc32(encode(content).encode()):08x}"


def with_checksum(content: dict[str, Any]) -> str:
    return json.dumps(content | {"checksum": _checksum(content)}, separators=(",", ":"), check_circular=False)


def dump(kind: str, rules: BaseRules, fields: dict[str, Any]) -> str:
    """A document, with its header first and its checksum last."""
    version = VERSION if "ended" in fields or "joined" in fields else 1
    return with_checksum(
        {"format": kind, "version": version, "game": rules._engine.name, "rules": rules._saved, **fields}
    )


def verify_checksum(document: Fields) -> None:
    """Call this last, since every other check says more about where the damage is."""
    content = {name: value for name, value in document.data.items() if name != "checksum"}
    if document["checksum"] != _checksum(content):
        raise RecordError("checksum: does not match, so something was changed after it was written")


def _copy_of_json(value: object, where: str, room: int) -> Any:
    if isinstance(value, dict | list | tuple):
        if not room:
            raise ValueError(f"extra is nested more than {DEEPEST - 1} levels deep, or contains itself")
        if not isinstance(value, dict):
            return [_copy_of_json(item, f"{where}[{index}]", room - 1) for index, item in enumerate(value)]
        for key in value:
            checked_text(key, f"each key of {where}")
        return {key: _copy_of_json(item, f"{where}[{quote(key)}]", room - 1) for key, item in value.items()}
    if not isinstance(value, str | int | float | None):
        raise TypeError(f"{where} must be JSON data (a dict, a list, text, a number or None), not {quote(value)}")
    if (isinstance(value, int) and value.bit_length() > 53) or (isinstance(value, float) and not math.isfinite(value)):
        raise ValueError(f"{where} is {quote(value)}, which not every JSON reader keeps: write it as text")
    return value


def checked_extra(extra: object) -> Any:
    """A copy of a host's own data, if it will come back the same from a save, but for tuples, which become lists."""
    copy = _copy_of_json(extra, "extra", DEEPEST - 1)
    if len(encode(copy)) > MOST_EXTRA:
        raise ValueError(f"extra can take at most {MOST_EXTRA // 2**20} MB as JSON")
    return copy


def _check_shape(text: str | bytes) -> None:
    """Refuses, before parsing, what would make the parser recurse too deep or build too much."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    if len(data) > _MOST_MARKS and max(map(data.count, b'[{",')) > _MOST_MARKS:
        raise RecordError(f"the text has too many parts: a save holds at most {MOST_MOVES:,} moves")
    without_strings = _STRINGS.sub(b"", data.replace(b"\0", b""))  # UTF-16 pads with zeros
    brackets = without_strings.translate(_SQUARE, _NOT_BRACKETS)
    for _ in range(DEEPEST):  # each pass takes away the innermost level
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or brackets.count(b"[") > DEEPEST:
        raise RecordError(f"the text is nested more than {DEEPEST} levels deep")


def _json_fault(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "the text is empty"
    if not text.startswith("{"):
        return f"is not valid JSON (a save starts with '{{', not {quote(text[0])})"
    if text.count("{") > text.count("}"):
        return "the text seems to have been cut short"
    return f"is not valid JSON ({error.msg})"


def _parse(text: str | bytes) -> object:
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"a save or view must be text or bytes, not {type(text).__name__}")
    if len(text) > MOST_BYTES:
        raise RecordError(f"the text is longer than {MOST_BYTES // 2**20} MB")
    _check_shape(text)
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except UnicodeDecodeError as error:
        raise RecordError(f"byte {error.start}: is not {error.encoding} text") from None
    except RecursionError:  # a character of UTF-16 can hide brackets from the check
        raise RecordError(f"the text is nested more than {DEEPEST} levels deep") from None
    except json.JSONDecodeError as error:
        raise RecordError(f"line {error.lineno}, column {error.colno}: {_json_fault(error)}") from None
    except ValueError:
        raise RecordError("the text holds a number that is too long to read") from None


def open_document(text: str | bytes) -> Fields:
    """Parses a document of a kind and a version that this release can read."""
    document = Fields(_parse(text))
    if document["format"] not in (GAME, VIEW, TRACKER):
        raise RecordError(f"format: {quote(document['format'])} is not a pytoep save or view")
    version = document["version"]
    if type(version) is not int or version < 1:
        raise RecordError(f"version: {quote(version)} is not a version number")
    if version > VERSION:
        raise RecordError(f"version: {quote(version)} is newer than this pytoep reads ({VERSION}); upgrade pytoep")
    return document
