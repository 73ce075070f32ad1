"""The players' languages. Each is a module here that holds only words, and loads on first use."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

__all__ = ["LANGUAGES", "Names"]

LANGUAGES = ("en", "nl", "fr")
"""The codes that any `lang` argument takes: English, Dutch and French."""

Names: TypeAlias = Sequence[str] | Mapping[int, str]
"""The players' names: a list in seat order, or a dict by seat. A seat without a name is called by its number."""
