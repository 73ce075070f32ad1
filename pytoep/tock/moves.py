"""Tock's moves and their notation."""

import struct
from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import islice
from typing import Any, Self, TypeAlias

from pytoep._base.moves import BaseMove
from pytoep._core import ffi
from pytoep._util.checks import DASHES, LONGEST_TEXT, bounded, each
from pytoep.cards import Card
from pytoep.errors import NotationError
from pytoep.tock._engine import ENGINE, RANKS
from pytoep.tock.places import _PLACES, Leg, Place
from pytoep.words._catalogue import catalogue

__all__ = ["Card", "Kind", "Move"]

Legs: TypeAlias = str | Leg | Iterable[Leg | str | tuple[Place | str | int, Place | str | int]]


class Kind(StrEnum):
    """What a move does. Each value is its name in lower case.

    `OUT` brings a pawn out of the base, `STEP` moves one pawn, `SEVEN` plays a seven in one or more legs, and `SWAP`
    exchanges two pawns. `GIVE` passes a card to the partner. A seat that cannot move must `DISCARD` one card or `FOLD`
    its hand, as the rules say. `BURN` makes the next seat lose a card, which that seat does with a `DISCARD`.
    """

    OUT = auto()
    STEP = auto()
    SEVEN = auto()
    SWAP = auto()
    GIVE = auto()
    DISCARD = auto()
    FOLD = auto()
    BURN = auto()


# A pt_tock_move is its kind, card, rank and number of legs, and then both ends of each leg: a byte each.
_KIND, _CARD, _RANK, _LEG_COUNT, _ENDS = range(5)
_SIZE: int = ffi.sizeof("pt_tock_move")
_KINDS = {ENGINE.constant(kind): kind for kind in Kind if kind is not Kind.SEVEN}
_CARDS = dict(enumerate(ENGINE.cards)) | dict(enumerate(map(Card, RANKS[:-1]), ENGINE.constant("any_suit")))
_NUMBERS: dict[object, int] = {name: number for number, name in [*_KINDS.items(), *_CARDS.items()]}
_EXAMPLES = "Ks:out, 9h:12-21, 7c:12-15,69-h2, Js:12=40, 9h:give, 9h:discard or fold"

# Saves write and read every move, so the notation as `str` spells it goes through these tables alone.
_STEP, _SWAP, _FOLD = (_NUMBERS[kind] for kind in (Kind.STEP, Kind.SWAP, Kind.FOLD))
_HEADS = {str(card): (number, RANKS.index(card.rank)) for number, card in _CARDS.items()}
_HEADS |= {f"X/{rank}": (_NUMBERS[Card("X")], number) for number, rank in enumerate(RANKS[:-1])}
_HEAD_TEXTS = {bytes(numbers): text for text, numbers in _HEADS.items()}
_SPOTS = {str(place): code for code, place in _PLACES.items() if not place.is_guard and not place.in_base}
_SPOT_TEXTS = {code: str(place) for code, place in _PLACES.items()}
_WORDS = {kind.value: _NUMBERS[kind] for kind in (Kind.OUT, Kind.GIVE, Kind.DISCARD, Kind.BURN)}
_WORD_TEXTS = {number: kind.value for number, kind in _KINDS.items()}
_ONE_LEG = struct.Struct(f"6B{_SIZE - 6}x")


def _encode(kind: Kind, card: Card, rank: str, ends: list[int]) -> bytes:
    if _ENDS + len(ends) > _SIZE:
        raise NotationError("a move has at most seven legs")
    return bytes([_NUMBERS[kind], _NUMBERS[card], RANKS.index(rank), len(ends) // 2, *ends]).ljust(_SIZE, b"\0")


def _end(name: Place | str | int) -> int:
    """A guard's star is dropped: a move names squares."""
    place = Place(name)
    if place.in_base:
        raise NotationError("a move does not name the base: a pawn comes out with a move like Ks:out")
    return place._code if place.square is None else place.square


def _parts(whole: Any, mark: str, name: str) -> list[Any]:
    """Splits a text, or lists an iterable. A long iterable is cut off, at more items than any move has."""
    if isinstance(whole, str):
        return bounded(whole, name, NotationError).split(mark)
    return list(islice(each(whole, name), _SIZE))


def _ends(legs: Legs, mark: str = "-") -> list[int]:
    ends = []
    for leg in _parts([legs] if isinstance(legs, Leg) else legs, ",", "legs"):
        pair = _parts(leg, mark, "a leg")
        if len(pair) != 2:
            raise NotationError(f"write two places with {mark} between them, as in 12{mark}15")
        ends += [_end(pair[0]), _end(pair[1])]
    return ends


def _parse_action(card: Card, rank: str, action: str) -> bytes:
    if action in (Kind.OUT, Kind.GIVE, Kind.DISCARD, Kind.BURN):
        return _encode(Kind(action), card, rank, [])
    if "=" not in action:
        return _encode(Kind.STEP, card, rank, _ends(action))
    ends = _ends([action], "=")
    if ends[0] == ends[1]:
        raise NotationError("a swap takes two different places")
    return _encode(Kind.SWAP, card, rank, ends)


def _parse_exact(text: str) -> bytes:
    """The fast path. Raises KeyError for a swap, and for any text that `str` would not write."""
    head, _, action = text.partition(":")
    card, rank = _HEADS[head]
    if action in _WORDS:
        return _ONE_LEG.pack(_WORDS[action], card, rank, 0, 0, 0)
    if "," not in action:
        origin, _, target = action.partition("-")
        return _ONE_LEG.pack(_STEP, card, rank, 1, _SPOTS[origin], _SPOTS[target])
    ends = [_SPOTS[end] for leg in action.split(",", 6) for end in leg.partition("-")[::2]]
    return bytes([_STEP, card, rank, len(ends) // 2, *ends]).ljust(_SIZE, b"\0")


def _parse_move(text: str) -> bytes:
    head, colon, action = text.strip().lower().partition(":")
    if head == Kind.FOLD and not colon:
        return bytes([_FOLD]).ljust(_SIZE, b"\0")
    if not colon:
        raise NotationError(f"write a card, a colon and what it does, as in {_EXAMPLES}")
    name, slash, acts_as = head.partition("/")
    card = Card(name)
    if slash and (card.rank != "X" or Card(acts_as).rank == "X"):
        raise NotationError("only a joker acts as another rank, as in X/7:12-19")
    action = action.strip() if action.isascii() else action.strip().translate(DASHES)
    return _parse_action(card, (Card(acts_as) if slash else card).rank, action)


class Move(BaseMove):
    """A move, from its text: `Move("Ks:out")`, `Move("9h:12-21")`, `Move("7c:12-15,69-h2")`, `Move("Js:12=40")`.

    With `lang` it may also be typed in that language: `Move("R:sortir", lang="fr")`.
    """

    __slots__ = ()
    _size = _SIZE

    @classmethod
    def _parse(cls, text: str, lang: str) -> bytes:
        if lang == "en" and len(text) <= LONGEST_TEXT:
            try:
                return _parse_exact(text)
            except KeyError:
                pass
            try:
                return _parse_move(text)
            except NotationError:
                pass
        from pytoep._ui.tock.parser import parse

        return parse(text, lang)

    @classmethod
    def seven(cls, card: Card | str, legs: Legs) -> Self:
        """The move that plays a seven, or a wild joker as one, in these legs."""
        card = Card(card)
        if card.rank not in ("7", "X"):
            raise NotationError(f"{card} is neither a seven nor a joker")
        return cls._of(_encode(Kind.STEP, card, "7", [] if isinstance(legs, str) and not legs else _ends(legs)))

    def _with_card(self, card: Card) -> Self:
        return self._of(self._code[:_CARD] + bytes([_NUMBERS[card]]) + self._code[_CARD + 1 :])

    def _pairs(self) -> list[Leg]:
        code = self._code
        return [Leg(_PLACES[code[i]], _PLACES[code[i + 1]]) for i in range(_ENDS, _ENDS + 2 * code[_LEG_COUNT], 2)]

    @property
    def kind(self) -> Kind:
        """What the move does. Any move of a seven is `seven`, split or not."""
        kind = _KINDS[self._code[_KIND]]
        return Kind.SEVEN if kind is Kind.STEP and RANKS[self._code[_RANK]] == "7" else kind

    @property
    def card(self) -> Card | None:
        """The card spent; None for a fold."""
        return None if _KINDS[self._code[_KIND]] is Kind.FOLD else _CARDS[self._code[_CARD]]

    @property
    def acts_as(self) -> str | None:
        """The rank that a wild joker stands for."""
        rank = RANKS[self._code[_RANK]]
        return None if rank == _CARDS[self._code[_CARD]].rank else rank

    @property
    def legs(self) -> tuple[Leg, ...]:
        """The one leg of a step, or those of a seven in order; empty for any other move."""
        return () if self.kind is Kind.SWAP else tuple(self._pairs())

    @property
    def swapped(self) -> tuple[Place, ...]:
        """The two squares of a swap; empty for any other move."""
        return tuple(self._pairs()[0]) if self.kind is Kind.SWAP else ()

    def short(self, lang: str = "en", *, symbols: bool = True) -> str:
        """The move as players of a language write it, such as `R♠:sortir`. It can be typed back."""
        from pytoep._ui.spelling import spelling_of

        action = spelling_of(catalogue(lang)["tock_move"], str(self).rpartition(":")[2])
        if self.card is None:
            return action
        acts_as = f"/{Card(self.acts_as).short(lang)}" if self.acts_as else ""
        return f"{self.card.short(lang, symbols=symbols)}{acts_as}:{action}"

    def __str__(self) -> str:
        code, spots = self._code, _SPOT_TEXTS
        kind, head, legs = code[_KIND], _HEAD_TEXTS[code[_CARD:_LEG_COUNT]], code[_LEG_COUNT]
        if legs == 1:
            return f"{head}:{spots[code[_ENDS]]}{'=' if kind == _SWAP else '-'}{spots[code[_ENDS + 1]]}"
        if not legs:
            return "fold" if kind == _FOLD else f"{head}:{_WORD_TEXTS[kind]}"
        ends = range(_ENDS, _ENDS + 2 * legs, 2)
        return f"{head}:{','.join([f'{spots[code[i]]}-{spots[code[i + 1]]}' for i in ends])}"
