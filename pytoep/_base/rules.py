"""What both games' rules share. Python checks names and types; the core checks ranges and combinations."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import Field, fields
from functools import lru_cache, wraps
from inspect import FullArgSpec, getfullargspec, unwrap
from typing import Any, ClassVar, Literal, Self, TypeVar, get_args, get_origin

from pytoep._base.engine import Cards, CData, Engine, as_bits, c_text, listed, new_why
from pytoep._base.moves import MoveChecker
from pytoep._util.checks import integer, quote, suggest
from pytoep._util.json_values import encode
from pytoep._util.lazy import cached_property
from pytoep._util.pickles import library_class, own_attributes, set_attributes
from pytoep.cards import Card
from pytoep.errors import RulesError

T = TypeVar("T", bound="Options")

_MOST_NUMBERS = 8
_DERIVED = ("_c", "_saved", "_json", "_checker")  # computed from the options, so pickles leave them out


class Options:
    """The base of a frozen dataclass whose fields are the core's options of the same names.

    Fields that a user's subclass adds are neither checked nor saved.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __new__(cls, /, *unnamed: object, **options: Any) -> Self:
        """Refuses wrong arguments before `__init__` does, with a clearer message."""
        takes = _arguments(cls.__init__)
        if unnamed and not takes.args[1:] and not takes.varargs:
            raise TypeError(f"{cls.__name__} takes its options by name, as in {fields(cls)[0].name}=4")
        if not takes.varkw:
            _check_names(options, takes.args[1:] + takes.kwonlyargs)
        return super().__new__(cls)

    def _options(self) -> tuple[Field[Any], ...]:
        return fields(library_class(type(self)))

    def _values(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in self._options()}

    def _is_plain(self) -> bool:
        """Whether these options, and any within them, are of the library's own classes."""
        inner = [value for value in vars(self).values() if isinstance(value, Options)]
        return type(self) is library_class(type(self)) and all(value._is_plain() for value in inner)

    def _plain(self) -> Self:
        """The same options without whatever subclasses have added."""
        if self._is_plain():
            return self
        values = {name: _plain_value(value) for name, value in self._values().items()}
        return library_class(type(self))(**values)

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    def _check_types(self) -> None:
        for field in self._options():
            self._set(field.name, _typed(field, getattr(self, field.name)))

    def _write(self, options: CData) -> None:
        """Copies these options into the core's struct."""
        for field in self._options():
            value = getattr(self, field.name)
            if isinstance(value, Options):
                value._write(options)
            if not isinstance(value, Mapping):  # Tock writes its own `cards`
                setattr(options, field.name, _for_core(field, value))

    def _refusal(self, why: CData) -> RulesError:
        name, problem = c_text(why.subject), c_text(why.text)
        return RulesError(f"{name} {problem}, not {quote(getattr(self, name))}" if name else problem)

    def to_dict(self) -> dict[str, Any]:
        """Every option by name, as values that `json.dumps` accepts."""
        return {field.name: _for_json(getattr(self, field.name)) for field in fields(self)}

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> Self:
        """The reverse of `to_dict`. Options that are left out have their defaults."""
        if not isinstance(options, Mapping):
            raise RulesError(f"options must be a dict, not {quote(options)}")
        _check_names([name for name in options if not isinstance(name, str)], [field.name for field in fields(cls)])
        return cls(**options)

    def __reduce__(self) -> tuple[Any, ...]:
        if self._is_plain():
            return self.from_dict, (self.to_dict(),)
        values, state = self._values(), own_attributes(self)
        attributes, slots = state if isinstance(state, tuple) else (state, {})
        attributes = {name: value for name, value in (attributes or {}).items() if name not in _DERIVED}
        return self._unpickle, (values, (attributes, slots))

    @classmethod
    def _unpickle(cls, values: dict[str, Any], attributes: Any) -> Self:
        """Pickles name this method. A subclass's constructor may take other arguments, so it is not called."""
        made = object.__new__(cls)
        for name, value in vars(library_class(cls)(**values)).items():
            made._set(name, value)
        set_attributes(made, attributes)
        return made

    def __repr__(self) -> str:
        values = ((field, getattr(self, field.name)) for field in fields(self))
        changed = (f"{field.name}={value!r}" for field, value in values if value != self._default(field))
        return f"{type(self).__name__}({', '.join(changed)})"

    def _default(self, field: Field[Any]) -> object:
        return field.default


@lru_cache(maxsize=64)
def _arguments(function: Callable[..., None]) -> FullArgSpec:
    return getfullargspec(unwrap(function))


def _check_names(names: Collection[Any], known: list[str]) -> None:
    for name in names:
        if name not in known:
            raise RulesError(f"there is no option {quote(name)}: {suggest(name, known)}")


def _plain_value(value: object) -> object:
    return value._plain() if isinstance(value, Options) else value


def initialised_once(cls: type[T]) -> type[T]:
    """Refuses a second call of `__init__`. A frozen dataclass allows it, which would change a game's rules."""
    fill, names = cls.__init__, [field.name for field in fields(cls)]

    @wraps(fill)
    def fill_once(self: T, /, **options: Any) -> None:
        if names[0] in vars(self):
            raise TypeError(f"{cls.__name__} cannot be changed: make a new one")
        _check_names(options, names)  # a subclass's `__init__` may have passed any on
        fill(self, **options)

    cls.__init__ = fill_once  # type: ignore[assignment,method-assign]
    return cls


class BaseRules(Options):
    """A table's house rules: frozen, and checked when made."""

    _engine: ClassVar[Engine]
    _presets: ClassVar[Mapping[str, Mapping[str, Any]]]
    _c: CData
    _checker: MoveChecker
    players: int

    @classmethod
    def preset(cls, name: str, **overrides: Any) -> Self:
        """The rules of one of `presets()`, with the options in `overrides` changed. Raises `RulesError`."""
        if not isinstance(name, str) or name not in cls._presets:
            raise RulesError(f"there is no preset {quote(name)}: {suggest(name, cls._presets)}")
        return cls(**{**cls._presets[name], **overrides})

    @classmethod
    def presets(cls) -> tuple[str, ...]:
        """The names that `preset` knows."""
        return tuple(cls._presets)

    @property
    def pack(self) -> tuple[Card, ...]:
        """Every card that these rules play with, in the order of `in_order`, and each as often as it is there."""
        return tuple(map(self._engine.cards.__getitem__, sorted(self._c.pack[0 : self._c.cards])))

    def in_order(self, cards: Cards) -> tuple[Card, ...]:
        """The cards as this game's players sort a hand: J Q K A 7 to 10 in Toepen, and A to K, then jokers, in Tock."""
        engine = self._engine
        return tuple(map(engine.cards.__getitem__, sorted(map(engine.number, listed(cards)))))

    def account(self, lang: str = "en") -> dict[str, str]:
        """A short account of these rules for players, in the language `lang`: a sentence or two for each topic.

        A topic that one option decides has that option's name. Show the values in their order.
        """
        from pytoep._ui.accounts import account

        return account(self, lang)

    @property
    def _pays_amounts(self) -> bool:
        """Whether payoffs say more than who won."""
        return False

    @cached_property
    def _saved(self) -> dict[str, Any]:
        """The options as a save has them, without a subclass's own."""
        return self._plain().to_dict()

    @cached_property
    def _json(self) -> str:
        return encode(self._saved)

    def _compile(self) -> None:
        if "_c" in vars(self):  # a dataclass that extends this one has an `__init__` of its own
            raise TypeError(f"{type(self).__name__} cannot be changed: make a new one")
        self._set("_c", _compiled(self) if self._is_plain() else self._plain()._c)
        self._set("_checker", MoveChecker(self._engine, self._c))


def checked_rules(rules: BaseRules) -> BaseRules:
    if not isinstance(rules, BaseRules):
        raise TypeError(f"rules must be toepen.Rules or tock.Rules, not {quote(rules)}")
    return rules


# Equal rules share their tables, which are much larger than a game.
@lru_cache(maxsize=64)
def _compiled(rules: BaseRules) -> CData:
    engine, why = rules._engine, new_why()
    options, made = engine.new("options"), engine.new("rules")
    engine.standard(options)
    rules._write(options)
    if engine.make_rules(made, options, why):
        raise rules._refusal(why)
    return made


def _typed(field: Field[Any], value: Any) -> object:
    name = field.name
    value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's numbers, bools and arrays
    if field.type is int or (field.type == int | None and value is not None):
        return integer(value, name, RulesError)
    if get_origin(field.type) is Literal:
        return _word(value, name, get_args(field.type))
    if get_origin(field.type) is tuple:
        return _typed_items(value, name, _item_words(field))
    if field.type in (bool, bool | None) and not isinstance(value, bool):
        raise RulesError(f"{name} must be True or False, not {quote(value)}")
    return value


def _word(value: object, name: str, choices: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise RulesError(f"{name} must be one of {', '.join(map(repr, choices))}, not {quote(value)}")
    return choices[choices.index(value)]


def _item_words(field: Field[Any]) -> tuple[str, ...]:
    """The choices of a tuple of words; empty for a tuple of integers."""
    return get_args(get_args(field.type)[0])


def _typed_items(items: object, name: str, choices: tuple[str, ...]) -> tuple[object, ...]:
    """Words stand for a set, so they are put in one order, and equal rules compare equal."""
    if not isinstance(items, tuple | list):
        wanted = f"any of {', '.join(map(repr, choices))}" if choices else "integers"
        raise RulesError(f"{name} must be a tuple or list of {wanted}, not {quote(items)}")
    if choices:
        return tuple(sorted({_word(item, f"each of {name}", choices) for item in items}, key=choices.index))
    return tuple(integer(number, f"each of {name}", RulesError) for number in items)


def _for_core(field: Field[Any], value: Any) -> object:
    """An option's value for the core's struct. One that does not fit becomes one that the core refuses."""
    if isinstance(value, str):
        return get_args(field.type).index(value)
    if isinstance(value, tuple):
        if words := _item_words(field):
            return as_bits(map(words.index, value))
        return [len(value), [_clamp(number) for number in value[:_MOST_NUMBERS]]]
    if field.type == int | None and value == 0:  # the core's 0 stands for None
        return -1
    return _clamp(value) if isinstance(value, int) else value is not None


def _clamp(number: int) -> int:
    return max(-(2**31), min(number, 2**31 - 1))


def _for_json(value: object) -> object:
    if isinstance(value, Options):
        return value.to_dict()
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, tuple) else value
