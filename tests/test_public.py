"""All that version 0.1.0 released is listed in data/public.txt, and must keep working. Additions need no entry."""

import dataclasses
import enum
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

from pytoep import tock, toepen

PINNED = Path(__file__).parent / "data" / "public.txt"
PARTS = "analysis bots events matches search spaces tock tock.events toepen toepen.events training words"
PARTS += " adapters.openspiel adapters.pettingzoo"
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


def parts_of(line):
    """A line's name, its positional parameters in order, and its keyword-only ones."""
    name, _, rest = line.removesuffix(")").partition("(")
    listed = re.split(r", (?=[A-Za-z_*/])", rest) if rest else []
    star = listed.index("*") if "*" in listed else len(listed)
    return name, listed[:star], listed[star + 1 :]


def still_serves(old, new):
    """Whether every call that fits the old line means the same under the new one."""
    (_, positional, named), (_, now_positional, now_named) = parts_of(old), parts_of(new)
    now = {*now_positional, *now_named}
    added = now - {*positional, *named}
    keeps_all = now_positional[: len(positional)] == positional and now >= set(named) and ("(" in new) >= ("(" in old)
    return keeps_all and all("=" in parameter or parameter.startswith("*") for parameter in added)


def test_all_that_was_released_is_still_there():
    now = {parts_of(line)[0]: line for line, _ in surface()}
    released = {parts_of(line)[0]: line for line in PINNED.read_text().splitlines()}
    assert [line for name, line in released.items() if name not in now or not still_serves(line, now[name])] == []


@pytest.mark.parametrize(
    ("new", "serves"),
    [
        ("f(a, b=1, *, c=(5, 4))", True),
        ("f(a, b=1, d=0, *, e=(), c=(5, 4))", True),
        ("f(a, b=1, *, c=(5, 4), d)", False),
        ("f(a, d=0, b=1, *, c=(5, 4))", False),
        ("f(a, *, b=1, c=(5, 4))", False),
        ("f(a, b=2, *, c=(5, 4))", False),
        ("f(a, b=1, *, c=(5, 3))", False),
        ("f(z, b=1, *, c=(5, 4))", False),
        ("f(a, b=1)", False),
    ],
)
def test_only_an_optional_parameter_may_be_added(new, serves):
    assert still_serves("f(a, b=1, *, c=(5, 4))", new) == serves


@pytest.mark.parametrize(
    "module",
    [
        *(
            f"{game}.{part}"
            for game in ("toepen", "tock")
            for part in ["drawing", "events", "moves", "rules", "state", "table"]
        ),
        *["cards", "errors", "tock.places", "words.en", "words.fr", "words.nl"],
        *(f"cli.{part}" for part in ["arena", "bench", "demo", "options", "perft", "play", "replay"]),
    ],
)
def test_the_released_modules_are_still_there(module):
    assert import_module(f"pytoep.{module}").__doc__


def test_every_public_name_has_a_docstring():
    assert [line for line, value in surface() if value is not None and not value.__doc__] == []


@pytest.mark.parametrize(
    ("kind", "own"),
    [
        ("State", "bets in_game knocker last_round live played pot round shown stake trick tricks waiting"),
        ("View", "bets in_game knocker last_round live played pot put_away round shown stake trick tricks waiting"),
    ],
)
def test_tock_has_all_of_toepens_members_but_its_own(kind, own):
    assert sorted(set(members(getattr(toepen, kind))) - set(members(getattr(tock, kind)))) == own.split()


@pytest.mark.parametrize(("kind", "own"), [("State", ""), ("View", "gift")])
def test_toepen_has_all_of_tocks_members_but_its_own(kind, own):
    extra = set(members(getattr(tock, kind))) - set(members(getattr(toepen, kind)))
    assert extra == {"deal", "last_move", "pawns", "played_seat", "steps_left", *own.split()}
