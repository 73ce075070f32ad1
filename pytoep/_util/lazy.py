"""Public names that load on first use, which keeps importing a package light, and the paths that pickles name."""

import functools
import sys
from collections.abc import Callable, Collection
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

from pytoep._util.subclasses import library_class

T = TypeVar("T")

if TYPE_CHECKING or sys.version_info >= (3, 12):
    from functools import cached_property as cached_property
else:

    class cached_property(functools.cached_property):
        """Without Python 3.11's lock, which all instances share, and which a fork can leave held for ever."""

        def __get__(self, instance, owner=None):
            return self if instance is None else vars(instance).setdefault(self.attrname, self.func(instance))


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
        import_module(".".join(cls.__module__.split(".")[:2]))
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


def export_classes(package: str) -> None:
    """The same for every class that a package has imported from its own modules.

    Threads that unpickle would otherwise each import one of those modules, and deadlock over the package.
    """
    names = vars(sys.modules[package])
    for value in map(names.get, names["__all__"]):
        if isinstance(value, type) and value.__module__.startswith(f"{package}."):
            value.__module__ = package


def redirect(old: str, new: str, names: Collection[str]) -> None:
    """Lets old pickles find `names` in a module that no longer exists. The module `new` loads on first use."""

    def load(name: str) -> object:
        if name not in names:
            raise AttributeError(f"module {old!r} has no attribute {name!r}")
        return getattr(import_module(new), name)

    sys.modules[old] = ModuleType(old)
    vars(sys.modules[old])["__getattr__"] = load
