"""Compact JSON, and integers that any JSON reader keeps whole."""

import json
import re
from typing import Any

_MOST_EXACT = 2**53 - 1  # JavaScript rounds what is larger
_LONG_INTEGER = re.compile(r"-?[1-9][0-9]{15,19}")

encode = json.JSONEncoder(separators=(",", ":"), sort_keys=True, check_circular=False).encode


def write_integer(number: int) -> int | str:
    """A number that needs more than 53 bits is written as text, which every JSON reader keeps whole."""
    return number if -_MOST_EXACT <= number <= _MOST_EXACT else str(number)


def read_integer(value: Any) -> Any:
    """The reverse of `write_integer`. Anything else is returned as it is, for the caller to check."""
    is_long = isinstance(value, str) and _LONG_INTEGER.fullmatch(value) and abs(int(value)) > _MOST_EXACT
    return int(value) if is_long else value
