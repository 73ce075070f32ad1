"""Public names that load on first use, which keeps importing a package light, and the paths that pickles name."""

import sys
from collections.abc import Callable, Collection
from importlib import import_module
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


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


def exported_from(module: str) -> Callable[[T], T]:
    """Makes pickles name a class or function by its public module, so that its file is free to move."""

    def rename(definition: T) -> T:
        definition.__module__ = module
        return definition

    return rename


def redirect(old: str, new: str, names: Collection[str]) -> None:
    """Lets old pickles find `names` in a module that no longer exists. The module `new` loads on first use."""

    def load(name: str) -> object:
        if name not in names:
            raise AttributeError(f"module {old!r} has no attribute {name!r}")
        return getattr(import_module(new), name)

    sys.modules[old] = ModuleType(old)
    vars(sys.modules[old])["__getattr__"] = load
