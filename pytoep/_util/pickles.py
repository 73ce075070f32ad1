"""What pickles and copies need: the public names of classes, and what a user's subclass adds to one of them."""

from collections.abc import Callable
from typing import Any, Self, TypeVar

T = TypeVar("T")


def _is_ours(cls: type) -> bool:
    return cls.__module__.startswith("pytoep.")


def library_class(cls: type[T]) -> type[T]:
    """The class itself, or for a user's subclass the library's class that it extends."""
    return cls if _is_ours(cls) else next(filter(_is_ours, cls.__mro__))


def own_attributes(thing: object) -> Any:
    """As `object.__getstate__`, without the library's slots: None, a dict, or a pair of those for dict and slots."""
    state: Any = object.__getstate__(thing)
    attributes, slots = state if isinstance(state, tuple) else (state, {})
    ours = {name for cls in filter(_is_ours, type(thing).__mro__) for name in vars(cls).get("__slots__", ())}
    attributes = dict(attributes) if attributes else None
    slots = {name: value for name, value in slots.items() if name not in ours}
    return (attributes, slots) if slots else attributes


def set_attributes(thing: object, state: Any) -> None:
    """The reverse of `own_attributes`. It works on frozen objects too."""
    attributes, slots = state if isinstance(state, tuple) else (state, {})
    if attributes:
        vars(thing).update(attributes)
    for name, value in slots.items():
        object.__setattr__(thing, name, value)


def exported_from(module: str) -> Callable[[T], T]:
    """Makes pickles name a class or function by its public module, so that its file is free to move."""

    def rename(definition: T) -> T:
        definition.__module__ = module
        return definition

    return rename


class Immutable:
    """A value that never changes, and so is its own copy."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self
