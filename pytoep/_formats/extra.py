"""The host's own data in a save."""

import math
from typing import Any

from pytoep._formats.documents import DEEPEST
from pytoep._util.checks import quote, text
from pytoep._util.json_values import encode

MOST_EXTRA = 4 * 2**20  # bytes, which leaves room for the longest game


def _copy_of_json(value: object, where: str, room: int) -> Any:
    if isinstance(value, dict | list | tuple):
        if not room:
            raise ValueError(f"extra is nested more than {DEEPEST - 1} levels deep, or contains itself")
        if not isinstance(value, dict):
            return [_copy_of_json(item, f"{where}[{index}]", room - 1) for index, item in enumerate(value)]
        for key in value:
            text(key, f"each key of {where}")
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
