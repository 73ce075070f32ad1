"""The numbered choices of the person's turn, and what a typed answer means. The library's picker knows the moves."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from rich.cells import cell_len
from rich.text import Text

from pytoep import Card, NotationError, Picker, tock, toepen
from pytoep._ui.spelling import folded, in_any_language
from pytoep.cli._screen import Screen

_MOST_LISTED = 4  # a card with more moves than this gets a menu of its own
_MOST_READINGS = 4  # that a question names
_NUMBER = re.compile(r"(#?) ?([0-9]{1,10}) ?(\)?)")
_QUESTIONS = {
    "give": "ask_give",
    "burn": "ask_burn",
    "blind": "ask_blind",
    "answer": "ask_answer",
    "poverty": "ask_answer",
}

Move = tock.Move | toepen.Move


class Mistake(Exception):
    """An answer that cannot be used. Its message is for the player."""


class Choice(NamedTuple):
    label: str
    result: Move | Callable[[], Menu] | None  # None lets the game go on
    note: str = ""

    def forms(self, menu: Menu) -> set[str]:
        """How it can be typed: as it is listed, and once a card is chosen also without that."""
        short = self.label.rpartition(":")[2] if menu.card else self.label
        return {folded(self.label), folded(f"{self.label} {self.note}"), folded(short)}

    def take(self) -> Move | Menu | None:
        return self.result() if callable(self.result) else self.result


@dataclass
class Menu:
    question: str
    choices: list[Choice]
    seven: str = ""  # a seven as far as it has got, for the next leg to be added to
    prompt: str = ""  # the picker's, above the list
    warned: Move | None = None  # the move that it asks to confirm
    card: Card | None = None  # the one that has been chosen

    @property
    def leads_back(self) -> bool:
        return bool(self.card or self.warned)


def is_back(word: str) -> bool:
    return folded(word) in in_any_language("terminal", "back")


def number_in(answer: str) -> int | None:
    """The number of `4`, and of `#4` or `4)`, which can only be a number in the list."""
    found = _NUMBER.fullmatch(folded(answer))
    return int(found[2]) if found else None


def two_readings(screen: Screen, answer: str, spellings: Sequence[str]) -> Mistake:
    """The question about an answer. Each of the `spellings` has one reading, so nothing needs remembering."""
    return Mistake(screen.phrase("two_readings", answer, screen.phrase("or").join(spellings[:_MOST_READINGS])))


def _card_in(screen: Screen, answer: str) -> Card | None:
    with suppress(NotationError):
        return Card(answer, screen.lang)
    return None


def refuse_lane_square(screen: Screen, view: Any, answer: str) -> None:
    """In Tock `h2` is a square, though it spells the two of hearts too."""
    if isinstance(view, tock.View) and re.fullmatch("h[2-4]", folded(answer)) and (card := _card_in(screen, answer)):
        spelled = card.short(screen.lang, symbols=False) if screen.suits else Card(card.rank).describe(screen.lang)
        raise Mistake(screen.phrase("square_or_card", answer, spelled))


def lay_out(screen: Screen, menu: Menu) -> Text:
    """In as many columns as fit."""
    digits = len(str(len(menu.choices)))
    items = [
        Text.assemble((f"{number:>{digits}})", "bold cyan"), " ", screen.text(label), (note and f" {note}", "dim"))
        for number, (label, _, note) in enumerate(menu.choices, 1)
    ]
    width = max(cell_len(item.plain) for item in items) + 3
    across = max((min(screen.console.width, 80) + 2) // width, 1)
    lines = [screen.text(screen.cleared(menu.prompt))] if menu.prompt else []
    for first in range(0, len(items), across):
        for item in items[first : first + across][:-1]:
            item.align("left", width)
        lines.append(Text.assemble(*items[first : first + across]))
    return Text("\n").join(lines)


class Turn:
    """What the person can choose in one view. With `warns`, a move that may be a slip has to be confirmed."""

    def __init__(self, screen: Screen, view: Any, *, warns: bool = False) -> None:
        self._screen, self._view, self._warns = screen, view, warns
        self._picker: Picker = view.picker(screen.names, lang=screen.lang, confirm="never")
        self._is_tock = isinstance(view, tock.View)

    def label(self, move: Move) -> str:
        return self._screen.move(move)

    def _marks(self, before: Picker, after: Picker) -> list[str]:
        """What the legs between two steps do that their notation does not say."""
        letters, marks = self._screen.letters, []
        for seat, (old, new) in enumerate(zip(before.pawns, after.pawns, strict=True)):
            marks += [f"x{letters[seat]}" for was, now in zip(old, new, strict=True) if now.in_base and not was.in_base]
        return marks + ([] if after.burned is None else [self._screen.phrase("burns", letters[after.burned])])

    def _choice(self, move: Move) -> Choice:
        idles = move.kind == "discard" and self._view.is_legal("fold")
        marks = self._marks(self._picker, self._picker.tap(f"move:{move}"))
        return Choice(self.label(move), move, self._screen.phrase("idles") if idles else " ".join(marks))

    def first_menu(self) -> Menu:
        view, phrase = self._view, self._screen.phrase
        if view.turn != view.seat:
            choices = [Choice(phrase("go_on"), None), *map(self._choice, view.legal_moves())]
            return Menu(phrase("ask_waiting", self._screen.names[view.turn]), choices)
        if not self._is_tock:
            return Menu(
                self._question(), [self._choice(move) for move in view.legal_moves()], prompt=self._picker.prompt
            )
        order = {card: index for index, card in enumerate(view.rules.in_order(view.hand))}
        moves = sorted(view.legal_moves(), key=lambda move: (order.get(move.card, 0), move.legs, move.swapped))
        return Menu(self._question(), self._grouped(moves, lambda move: move.card), prompt=self._picker.prompt)

    def _question(self) -> str:
        view, phrase = self._view, self._screen.phrase
        if view.phase == "give" and view.rules.team_size > 2:
            return phrase("ask_give_to", self._screen.names[view.rules._partner(view.seat)])
        return phrase(_QUESTIONS.get(view.phase, "ask"))

    def _grouped(self, moves: Sequence[tock.Move], key: Callable[[tock.Move], object]) -> list[Choice]:
        groups = defaultdict(list)
        for move in moves:
            groups[key(move)].append(move)
        choices: list[Choice] = []
        for group in groups.values():
            is_seven = all(move.kind is tock.Kind.SEVEN for move in group)
            if len(group) <= (1 if is_seven else _MOST_LISTED):
                choices += map(self._choice, group)
            else:
                note = self._screen.phrase("split") if is_seven else self._screen.phrase("moves", len(group))
                choices.append(Choice(self._head(group), partial(self._card_menu, group), f"({note})"))
        return choices

    def _head(self, moves: Sequence[tock.Move]) -> str:
        head = self.label(next(move for move in moves if move.card)).partition(":")[0]
        return head if len({move.acts_as for move in moves}) == 1 else head.partition("/")[0]

    def _card_menu(self, moves: Sequence[tock.Move]) -> Menu:
        if moves[0].card and all(move.kind is tock.Kind.SEVEN for move in moves):
            picker = self._tap(f"card:{moves[0].card}")
            return self._leg_menu(picker.tap("as:7") if moves[0].acts_as else picker, self.first_menu)
        is_wild = len({move.acts_as for move in moves}) > 1
        choices = self._grouped(moves, lambda move: move.acts_as) if is_wild else map(self._choice, moves)
        back = Choice(self._screen.phrase("back"), self.first_menu)
        card = next(move.card for move in moves if move.card)
        return Menu(self._head(moves), [*choices, back], card=card)

    def _legs(self, picker: Picker) -> Iterator[tuple[int | None, Picker]]:
        """The steps of each leg that may come next, and the picker after it."""
        for choice in picker.choices:
            if choice.kind == "pawn":
                yield from self._legs(picker.tap(choice.tap))
            elif choice.kind == "target":
                yield choice.steps, picker.tap(choice.tap)

    def _leg_menu(self, picker: Picker, back: Callable[[], Menu]) -> Menu:
        assert picker.card is not None
        here, choices = partial(self._leg_menu, picker, back), []
        for steps, after in self._legs(picker):
            note = " ".join([f"+{steps}", *self._marks(picker, after)])
            result = after.move or partial(self._leg_menu, after, here)
            choices.append(Choice(str(after.legs[-1]), result, note))
        head = self._head([tock.Move.seven(picker.card, picker.legs)])
        so_far = f"{head}:{''.join(f'{leg},' for leg in picker.legs)}"
        question = self._screen.phrase("ask_leg", so_far) if picker.legs else head
        return Menu(question, [*choices, Choice(self._screen.phrase("back"), back)], so_far, card=picker.card)

    def read(self, menu: Menu, answer: str) -> Move | Menu | None:
        """A legal move, the next menu, or None to go on. Raises `Mistake`."""
        result = self._read(menu, answer)
        if not (self._warns and isinstance(result, tock.Move)) or menu.warned == result:
            return result
        phrase, warning = self._screen.phrase, self._picker.tap(f"move:{result}").warning
        choices = [Choice(phrase("anyway"), result), Choice(phrase("back"), self.first_menu)]
        return Menu(self.label(result), choices, prompt=warning, warned=result) if warning else result

    def _read(self, menu: Menu, answer: str) -> Move | Menu | None:
        if (number := number_in(answer)) is not None:
            return self._read_number(menu, answer, number)
        if not answer:
            if len(menu.choices) > 1 and menu.choices[0].result is not None:
                raise self._pick_again(menu)
            return menu.choices[0].take()
        typed = folded(self._screen.phrase("back") if menu.leads_back and is_back(answer) else answer)
        chosen = [choice for choice in menu.choices if typed in choice.forms(menu)]
        return chosen[0].take() if len(chosen) == 1 else self._read_words(menu, answer)

    def _pick_again(self, menu: Menu) -> Mistake:
        return Mistake(self._screen.phrase("pick", len(menu.choices)))

    def _read_number(self, menu: Menu, answer: str, number: int) -> Move | Menu | None:
        """A bare number may also be a rank or a bet. It picks from the list only if that comes to the same."""
        named = self._named_by(menu, number) if folded(answer).isdecimal() else {}
        spellings = list(named.values())
        if 1 <= number <= len(menu.choices):
            picked = menu.choices[number - 1]
            fitting = [choice for choice in menu.choices if choice.label.partition(":")[0] in named]
            if not named or (len(named) == 1 and fitting == [picked]):
                return picked.take()
            spellings.insert(0, self._screen.phrase("for", f"#{number}", picked.label))
        elif not named:
            raise self._pick_again(menu)
        if len(spellings) > 1:
            raise two_readings(self._screen, answer, spellings)
        return self._read(menu, spellings[0])

    def _named_by(self, menu: Menu, number: int) -> dict[str, str]:
        """The bet or the cards that a number names, each as it is listed and as it can be typed."""
        screen, view = self._screen, self._view
        if view.phase == "bet":
            bet = self.label(toepen.Move(f"bet {min(number, 10**9)}"))
            return {bet: bet}
        playable = {move.card for move in view.legal_moves() if move.card}
        card = _card_in(screen, str(number))  # in French, 1 is an ace
        if card is None or not (self._is_tock or playable) or (menu.card and menu.card.rank == card.rank):
            return {}
        held = [own for own in view.hand if own.rank == card.rank]
        if self._is_tock:  # the list has one card of each rank
            held = [own for own in held if own in playable] or held[:1]
        named = {screen.card(own): own.short(screen.lang, symbols=False) for own in held}
        named = named if screen.suits else dict.fromkeys(named, card.describe(screen.lang))
        heads = (choice.label.partition(":")[0] for choice in menu.choices)
        return named | {head: head for head in heads if head.endswith(f"/{screen.card(card)}")}  # a wild joker

    def _read_words(self, menu: Menu, answer: str) -> Move | Menu:
        try:
            return self._read_tock(menu, answer) if self._is_tock else self._finish(answer)
        except NotationError as error:
            raise Mistake(str(error)) from None

    def _tap(self, tap: str) -> Picker:
        if (picker := self._picker.tap(tap)).reason:
            raise Mistake(picker.reason)
        return picker

    def _read_tock(self, menu: Menu, answer: str) -> Move | Menu:
        if ":" not in answer:
            if menu.seven:  # first of all the next leg, though another card may make the same move
                with suppress(NotationError):
                    return self._finish(menu.seven + answer)
            refuse_lane_square(self._screen, self._view, answer)
            if named := _card_in(self._screen, answer):
                return self._moves_of(named)
            if len(answer) <= 3 and not answer.isalpha() and answer.isalnum():
                Card(answer, self._screen.lang)  # it is no move, so this error says more
        return self._finish(answer)

    def _moves_of(self, card: Card) -> Move | Menu:
        moves: Sequence[tock.Move] = self._view.moves_for(card)
        if not moves:
            alike = [own for own in (*self._view.hand, *self._view.rules.pack) if card in (own, Card(own.rank))]
            raise Mistake(self._picker.tap(f"card:{alike[0] if alike else card}").reason)
        return moves[0] if len(moves) == 1 else self._card_menu(moves)

    def _finish(self, words: str) -> Move | Menu:
        """The first legs of a seven lead on to the rest."""
        picker = self._tap(f"move:{self._view.read(words, self._screen.lang)}")
        return picker.move or self._leg_menu(picker, self.first_menu)
