"""Public names that load on first use, which keeps importing a package light."""

import sys
from collections.abc import Callable
from importlib import import_module


def loader(package: str, homes: dict[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`. `homes` has each name's module; any other name in `__all__` is itself a module."""

    def load(name: str) -> object:
        if name not in sys.modules[package].__all__:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module = import_module(f"{package}.{homes.get(name, name)}")
        found = getattr(module, name) if name in homes else module
        setattr(sys.modules[package], name, found)
        return found

    return load
