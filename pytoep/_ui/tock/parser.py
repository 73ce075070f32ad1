"""Parsing Tock's moves as players say and type them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pytoep._ui.spelling import (
    card_names,
    fillers,
    folded,
    is_card,
    move_word,
    read_card,
    readings,
    tells_suit,
    typed_forms,
    unclear,
    without_suits,
    words_for,
)
from pytoep._util import checks
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError, NotationError, Reason
from pytoep.tock._engine import RANKS
from pytoep.tock._rows import read_row
from pytoep.tock.events import PawnMoved
from pytoep.tock.moves import Kind, Move, _parse_move
from pytoep.tock.state import State, View
from pytoep.tock.table import Phase, TockTable
from pytoep.words._catalogue import Catalogue, catalogue
from pytoep.words._sentences import with_causes

_MOST_WORDS = 60  # seven legs, all in words, take fewer
_TOKEN = re.compile(r"(?P<place>h[1-4]|[0-9]+)(?![a-z0-9])\*?|[a-z]+|<-?>|-*>|\S")

# An action's shape has a letter for each token: P for a place, S for a word for swapping, and W for "with".
_MARKS = {"from": "", "to": "-", "and": ",", "with": "W", "swap": "S"}
_SIGNS = dict.fromkeys(["-", ">", "->", "-->", "→"], "-") | dict.fromkeys(["=", "<>", "<->", "↔", "⇄"], "=")
_SIGNS |= dict.fromkeys(",;+&", ",")
_STEPS = re.compile("P-P(,{0,2}P-P)*")
_SWAP = re.compile("P=P|SP[-=,W]?P|P[-=,W]?PS|PSW?P")


class _MoveParts(NamedTuple):
    """Both halves of a move in the notation. One that was left out is empty."""

    head: str
    action: str

    def __str__(self) -> str:
        return f"{self.head}:{self.action}" if self.head else self.action


def _links(words: Catalogue, link: str) -> frozenset[str]:
    return typed_forms(words, words["tock_link"][link])


def _action(words: Catalogue, text: str) -> str | None:
    if word := move_word(words, words["tock_move"], text):
        return word
    marks = _SIGNS | {word: mark for link, mark in _MARKS.items() for word in _links(words, link)}
    tokens = list(_TOKEN.finditer(list(readings(words, text))[-1]))
    places = [token["place"] for token in tokens if token["place"]]
    shape = "".join(["P" if token["place"] else marks.get(token[0], "?") for token in tokens])
    if _STEPS.fullmatch(shape):
        return ",".join(map("-".join, zip(places[::2], places[1::2], strict=True)))
    return "=".join(places) if _SWAP.fullmatch(shape) else None


def _head(words: Catalogue, text: str) -> str | None:
    """A card, or a joker and what it acts as."""
    names = [text] if is_card(words, text) else re.split(f"/| (?:{'|'.join(_links(words, 'as'))}) ", text, maxsplit=1)
    return "/".join([read_card(words, name) for name in names]) if all(is_card(words, name) for name in names) else None


def _halves(words: Catalogue, text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a text into a card and an action, whichever comes first."""
    if ":" in text:
        yield text.partition(":")[::2]
        return
    parts = text.split()
    for cut in range(1, len(parts) if len(parts) <= _MOST_WORDS else 0):
        yield " ".join(parts[:cut]).removesuffix(","), " ".join(parts[cut:])
        yield " ".join(parts[cut + (parts[cut] in _links(words, "with")) :]), " ".join(parts[:cut])


def _split_move(words: Catalogue, text: str) -> _MoveParts | None:
    typed = folded(text)
    if action := _action(words, typed):
        return _MoveParts("", action)
    if head := _head(words, typed):
        return _MoveParts(head, "")
    actions = [(head, action) for head, rest in _halves(words, typed) if (action := _action(words, rest))]
    found = {_MoveParts(card, action) for head, action in actions if (card := _head(words, head))}
    if len(found) > 1:
        raise unclear(words, text, sorted(map(str, found)))
    return found.pop() if found else None


def _refusal(words: Catalogue, text: str, lang: str) -> NotationError:
    if lang == "en":
        try:
            _parse_move(text)
        except NotationError as error:
            return NotationError(f"{checks.quote(text)} is not a Tock move: {error}")
    return NotationError(words["notation"]["tock"].format(text=checks.quote(text)))


def parse(text: str, lang: str) -> bytes:
    """The move that the words mean in any position."""
    words = words_for(text, lang)
    if lang != "en" and ":" in text:  # report a wrong card as such, in the player's own spelling
        head = text.partition(":")[0]
        for name in head.split("/", 1) if "/" in head or len(head.split()) < 3 else ():
            read_card(words, name)
    if said := _split_move(words, text):
        with suppress(NotationError):
            return _parse_move(str(said))
    raise _refusal(words, text, lang)


def _candidates(table: TockTable, card: Card, action: str) -> Iterator[Move]:
    """The moves in which this card might do that."""
    for head in [str(card), *(f"X/{rank}" for rank in RANKS[:-1] if card.rank == "X")]:
        yield _as_meant(table, Move(f"{head}:{action}"))


def _as_meant(table: TockTable, move: Move) -> Move:
    """A seat that has to burn a card discards it. A card that swaps and has no steps takes `12-40` for `12=40`."""
    if move.kind is Kind.BURN and table.phase is Phase.BURN and not move.acts_as:
        return Move(f"{move.card}:{Kind.DISCARD}")
    powers, distances = read_row(table.rules.powers.get(move.acts_as or move.card.rank, "") if move.card else "")
    only_swaps = "swap" in powers and not distances
    if only_swaps and len(move.legs) == 1 and move.legs[0].origin != move.legs[0].target:
        return Move(str(move).replace("-", "="))
    return move


def _fitting(table: TockTable, said: _MoveParts) -> list[Move]:
    """The legal moves that fit, with one card of each rank."""
    name, _, acts_as = said.head.partition("/")
    if not said.action:
        return [move for move in table.moves_for(name) if move.card and (not acts_as or move.acts_as == acts_as)]
    cards = [Card(name)] if name else {move.card for move in table._moves_of(None) if move.card}
    legal = [[move for move in _candidates(table, card, said.action) if table.is_legal(move)] for card in cards]
    most = 1 if said.action in (Kind.OUT, Kind.BURN) else None  # X/A:out equals X/K:out
    found = [move for moves in legal for move in moves[:most]]
    return [Move(Kind.FOLD)] if not found and said.action == Kind.DISCARD and table.is_legal(Kind.FOLD) else found


def read(table: TockTable, text: str, lang: str) -> Move:
    """The move that the words mean at this table."""
    words = words_for(checks.text(text, "a move"), lang)
    try:
        move = _as_meant(table, Move(text, lang))
    except NotationError as error:
        said = _split_move(words, text)
        if said is None or all(said):
            raise
        try:
            moves = _fitting(table, said)
        except NotationError:
            raise error from None
        if not moves and said.head and not table._is_spectator:
            causes = [cause.describe(lang) for cause in table.why_unplayable(said.head.partition("/")[0])]
            raise NotationError(with_causes(str(unclear(words, text, [])), causes)) from None
    else:
        refusal = table.why_illegal(move)
        moves = [move]
        if refusal and refusal.reason is Reason.JOKER_NEEDS_RANK:
            moves = _fitting(table, _MoveParts(*str(move).split(":"))) or moves
    if len(moves) != 1:
        raise unclear(words, text, sorted(move.short(lang, symbols=False) for move in moves))
    return moves[0]


def tock_card_names(parts: Sequence[str], lang: str, count: int) -> list[str]:
    """The names in a list of `count` cards, with suits or not. The Dutch `H 7` is a king and a seven, or one heart."""
    words, joined = catalogue(lang), list(card_names(parts, lang))
    skipped = {*fillers(words), folded(words["grammar"]["and"])}
    apart = [part for part in parts if folded(part) not in skipped]
    if len(joined) == count and all(tells_suit(words, name) for name in joined):
        return joined
    if all(is_card(words, part) for part in apart):
        return apart
    if wrong := [name for name in joined if folded(name) not in skipped and not is_card(words, name)]:
        raise NotationError(words["notation"]["rank"].format(text=checks.quote(wrong[0])))
    return [name for name in joined if folded(name) not in skipped]


def named_card(text: str, lang: str) -> Card | None:
    """The card as the words of a move name it, with or without its suit."""
    with suppress(NotationError):
        if (said := _split_move(words_for(text, lang), text)) and said.head:
            return Card(said.head.partition("/")[0])
    return None


def as_named(view: View, move: Move, named: Card | None) -> Move:
    """The move, but without a suit that was never named and that the hand leaves open."""
    if not move.card or move.card == named:
        return move
    alike = {card for card in view.hand if card.rank == move.card.rank}
    return move._with_card(Card(move.card.rank)) if len(alike) > 1 else move


def read_own(view: View, text: str, lang: str, unsuited: frozenset[str]) -> Move:
    """The viewer's move at a real table, where the suits of the ranks in `unsuited` are made up."""
    named = named_card(text, lang)
    if named and named.rank in unsuited and is_card(catalogue(lang), text):
        text = Card(named.rank).short(lang)
    return as_named(view, view.read(text, lang), named)


def _tables(view: View, seat: int) -> list[View]:
    """Between them, they have every move that the viewer can expect of a seat."""
    ranks = dict.fromkeys(card.rank for card in view.rules.pack)
    return [view] if seat == view.seat else [view._holding(seat, Card(rank)) for rank in ranks]


def _completions(view: View, seat: int, action: str, lang: str) -> list[str]:
    """Each move that does this, without its suit. Legs may also be only a part of a seven, which ends in a comma."""
    found, legs = [], set(action.split(","))
    for table in _tables(view, seat):
        found += [move.short(lang) for move in _fitting(table, _MoveParts("", action))]
        sevens = [move for move in table.legal_moves() if move.kind is Kind.SEVEN] if "-" in action else []
        for card, head in {move.card: move.short(lang).partition(":")[0] for move in sevens if move.card}.items():
            is_part = any(legs < set(map(str, move.legs)) for move in sevens)
            with suppress(IllegalMoveError):
                is_part = is_part or bool(table.next_legs(card, action))
            found += [f"{head}:{action},"] * is_part
    return sorted({without_suits(move, lang) for move in found})


def with_its_card(view: View, seat: int, action: str, text: str, lang: str) -> str:
    """The only move that a text about these legs can tell of."""
    moves = _completions(view, seat, action, lang)
    if len(moves) != 1:
        raise unclear(catalogue(lang), text, [move + "..." * move.endswith(",") for move in moves])
    return moves[0].removesuffix(",")


def _steps(view: View, seat: int, move: Move) -> int:
    """How far a move of one leg goes. Back is negative."""
    seats = range(view.rules.players)
    hands = [str(move.card) * (other == seat) for other in seats]
    state = State.setup(view.rules, pawns=list(map(view.pawns, seats)), hands=hands, turn=seat, seed=0)
    state.play(move)
    moved = next(event for event in state.view(None).events() if isinstance(event, PawnMoved))
    return len(moved.path) * (-1 if moved._way() == "back" else 1)


def read_leg(view: View, seat: int, text: str, lang: str) -> str | None:
    """The leg of a folded text with a verb and no card: `moves from 6 to 12`, `moves from 6` or `moves back 4`.

    The French `avance de 6` is both from 6 and by 6.
    """
    words, parts = catalogue(lang), text.split()
    verbs = _links(words, "move") | _links(words, "back")
    if not parts or parts[0] not in verbs:
        return None
    rest = [part for part in parts if part not in verbs]
    if "-" in (action := _action(words, " ".join(rest)) or ""):
        return action
    numbers = [part for part in rest if re.fullmatch("h?[0-9]{1,3}", part)]
    links, way = set(rest) - set(numbers), -1 if _links(words, "back") & set(parts) else 1
    is_origin, is_distance = bool(links) and links <= _links(words, "from"), links <= _links(words, "by")
    if len(numbers) != 1 or not (is_origin or is_distance):
        return None
    legs = set()
    for move in [move for table in _tables(view, seat) for move in table.legal_moves() if len(move.legs) == 1]:
        steps = way * _steps(view, seat, move)
        fits = (is_origin and numbers[0] == str(move.legs[0].origin)) or (is_distance and numbers[0] == str(steps))
        if steps > 0 and fits:
            legs.add(str(move.legs[0]))
    if len(legs) != 1:
        raise unclear(words, text, sorted(legs))
    return legs.pop()


def read_unseen(view: View, seat: int, text: str, lang: str) -> Move:
    """The move that the words mean for a seat whose hand is hidden. A joker stands in for the card of a gift."""
    words = words_for(text, lang)
    unnamed = re.sub(r"^\s*\?\s*:?|\?\s*$", "", text)
    said = _split_move(words, unnamed) if unnamed else _MoveParts("", Kind.GIVE if text else "")
    if said is None or not any(said):
        return Move(text, lang)
    if said.head:
        card = Card(said.head.partition("/")[0])
        move = read(view._holding(seat, card), text, lang)
        return move._with_card(card) if move.card else move
    if said.action == Kind.GIVE:
        return Move(f"X:{Kind.GIVE}")
    if said.action == Kind.FOLD or (said.action == Kind.DISCARD and view.rules.stuck == "fold"):
        return Move(Kind.FOLD)
    with suppress(NotationError):
        if len(moves := _completions(view, seat, said.action, lang)) == 1:
            return Move(moves[0].removesuffix(","), lang)
    raise NotationError(words["notation"]["hidden"].format(text=checks.quote(text)))
