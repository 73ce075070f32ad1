"""The public names are documented, and the two games offer the same ones."""

import inspect
from importlib import import_module

import pytest

from pytoep import tock, toepen

PARTS = "analysis bots events matches search spaces tock tock.events toepen toepen.events training words"
PARTS += " adapters.gymnasium adapters.openspiel adapters.pettingzoo"
MODULES = ["pytoep", *(f"pytoep.{part}" for part in PARTS.split())]
TOEPENS_OWN = "bets in_game knocker knocks last_round live played pot round shown stake trick tricks"


def members(cls):
    """Those that the package defines, and not those of Exception, tuple or another library's base class."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("pytoep")]
    return sorted({name for base in own for name in vars(base) if not name.startswith("_")})


def surface():
    """Each public name, and the object that must have a docstring, if there is one."""
    for module in map(import_module, MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield (
                path,
                value if inspect.isfunction(value) or inspect.isclass(value) or inspect.ismodule(value) else None,
            )
            for member in members(value) if inspect.isclass(value) else []:
                found = getattr(value, member)
                yield f"{path}.{member}", found if inspect.isroutine(found) or isinstance(found, property) else None


def test_every_public_name_has_a_docstring():
    assert [name for name, value in surface() if value is not None and not value.__doc__] == []


@pytest.mark.parametrize(
    ("kind", "own"),
    [
        ("State", TOEPENS_OWN),
        ("View", f"{TOEPENS_OWN} put_away"),
    ],
)
def test_tock_has_all_of_toepens_members_but_its_own(kind, own):
    assert sorted(set(members(getattr(toepen, kind))) - set(members(getattr(tock, kind)))) == sorted(own.split())


@pytest.mark.parametrize(("kind", "own"), [("State", ""), ("View", "gift")])
def test_toepen_has_all_of_tocks_members_but_its_own(kind, own):
    extra = set(members(getattr(tock, kind))) - set(members(getattr(toepen, kind)))
    assert extra == {"deal", "last_move", "pawns", "played_seat", "steps_left", "why_unplayable", *own.split()}
