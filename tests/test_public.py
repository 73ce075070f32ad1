"""The public surface is pinned in data/public.txt: a line may be added there, but never changed or removed.

To add to it, run `python -m tests.test_public`.
"""

import dataclasses
import enum
import inspect
from importlib import import_module
from pathlib import Path

import pytest

from pytoep import tock, toepen

PINNED = Path(__file__).parent / "data" / "public.txt"
PARTS = "bots events spaces tock tock.events toepen toepen.events words adapters.openspiel adapters.pettingzoo"
MODULES = ["pytoep", *(f"pytoep.{part}" for part in PARTS.split())]


def members(cls):
    """Those that the package defines, and not those of Exception, tuple or another library's base class."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("pytoep")]
    return sorted({name for base in own for name in vars(base) if not name.startswith("_")})


def parameters(function):
    signature = inspect.signature(function)
    bare = [part.replace(annotation=part.empty) for part in signature.parameters.values() if part.name != "self"]
    return str(signature.replace(parameters=bare, return_annotation=signature.empty))


def constructor(cls):
    if dataclasses.is_dataclass(cls):
        return parameters(cls.__init__)
    return "" if issubclass(cls, enum.Enum | Exception) else parameters(cls)


def surface():
    """Each public name with its parameters, and the object that must have a docstring, if there is one."""
    for module in map(import_module, MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isfunction(value):
                yield path + parameters(value), value
            elif not inspect.isclass(value):
                yield path, value if inspect.ismodule(value) else None
            else:
                yield path + constructor(value), value
                for member in members(value):
                    found = getattr(value, member)
                    is_call = inspect.isroutine(found)
                    yield (
                        f"{path}.{member}{parameters(found) if is_call else ''}",
                        (found if is_call or isinstance(found, property) else None),
                    )


def test_the_surface_is_the_pinned_one():
    assert [line for line, _ in surface()] == PINNED.read_text().splitlines()


def test_every_public_name_has_a_docstring():
    assert [line for line, value in surface() if value is not None and not value.__doc__] == []


@pytest.mark.parametrize(
    ("kind", "own"),
    [
        ("State", "bets in_game knocker live played pot round shown stake trick tricks waiting"),
        ("View", "bets in_game knocker live played pot put_away round shown stake trick tricks waiting"),
    ],
)
def test_tock_has_all_of_toepens_members_but_its_own(kind, own):
    assert sorted(set(members(getattr(toepen, kind))) - set(members(getattr(tock, kind)))) == own.split()


@pytest.mark.parametrize(("kind", "own"), [("State", ""), ("View", "gift")])
def test_toepen_has_all_of_tocks_members_but_its_own(kind, own):
    extra = set(members(getattr(tock, kind))) - set(members(getattr(toepen, kind)))
    assert extra == {"deal", "last_move", "pawns", "played_seat", "steps_left", *own.split()}


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line, _ in surface()))
