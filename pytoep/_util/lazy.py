"""Public names that load on first use, which keeps importing a package light, and the paths that pickles name."""

import sys
from collections.abc import Callable, Collection
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from pytoep._util.subclasses import library_class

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


class _SetByPackage:
    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> object:
        cls: type = library_class(owner)
        import_module(cls.__module__.rpartition(".")[0])
        if vars(cls).get(self._name, self) is self:
            raise AttributeError(self._name)
        return vars(cls)[self._name]


def set_by_package() -> Any:
    """A placeholder for a class attribute that each subclass gets while its package is being imported.

    Another thread can reach the subclass sooner, as when it unpickles. It then waits here for the import to finish.
    """
    return _SetByPackage()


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
