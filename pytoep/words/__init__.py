"""The players' languages. Each is a gettext PO file in this folder, and loads on first use."""

import os
from collections.abc import Mapping, Sequence
from typing import TypeAlias

__all__ = ["LANGUAGES", "Names"]

_FOUND = sorted(name.removesuffix(".po") for name in os.listdir(os.path.dirname(__file__)) if name.endswith(".po"))

LANGUAGES = tuple(dict.fromkeys(["en", "nl", "fr", *_FOUND]))  # the first three keep their places
"""The codes that any `lang` argument takes. English is the first."""

Names: TypeAlias = Sequence[str] | Mapping[int, str]
"""The players' names: a list in seat order, or a dict by seat. A seat without a name is called by its number."""
