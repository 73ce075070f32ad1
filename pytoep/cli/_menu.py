"""The numbered choices of the person's turn, and what a typed answer means. The library's picker knows the moves."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from rich.cells import cell_len
from rich.text import Text

from pytoep import Card, NotationError, Picker, tock, toepen
from pytoep.cli._screen import Screen

_MOST_LISTED = 4  # a card with more moves than this gets a menu of its own
_LOWEST_NUMBERED_RANK = 7  # in Toepen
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


@dataclass
class Menu:
    question: str
    choices: list[Choice]
    seven: str = ""  # a seven as far as it has got, for the next leg to be added to
    prompt: str = ""  # the picker's, above the list
    warned: Move | None = None  # the move that it asks to confirm


def lay_out(screen: Screen, menu: Menu) -> Text:
    """In as many columns as fit."""
    digits = len(str(len(menu.choices)))
    items = [
        Text.assemble((f"{number:>{digits}})", "bold cyan"), " ", screen.text(label), (note and f" {note}", "dim"))
        for number, (label, _, note) in enumerate(menu.choices, 1)
    ]
    width = max(cell_len(item.plain) for item in items) + 3
    across = max((min(screen.console.width, 80) + 2) // width, 1)
    lines = [screen.text(menu.prompt)] if menu.prompt else []
    for first in range(0, len(items), across):
        for item in items[first : first + across][:-1]:
            item.align("left", width)
        lines.append(Text.assemble(*items[first : first + across]))
    return Text("\n").join(lines)


class Turn:
    """What the person can choose in one view. With `warns`, a move that may be a slip has to be confirmed."""

    def __init__(self, screen: Screen, view: Any, warns: bool = False) -> None:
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
            return phrase("ask_give_to", self._screen.names[view.rules._c.partners[view.seat]])
        if view.phase == "play" and not self._is_tock and len(view.legal_moves()) >= _LOWEST_NUMBERED_RANK:
            return phrase("ask_long")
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
        return Menu(self._head(moves), [*choices, Choice(self._screen.phrase("back"), self.first_menu)])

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
            choices.append(Choice(str(after.legs[-1]), after.move or partial(self._leg_menu, after, here), note))
        head = self._head([tock.Move.seven(picker.card, picker.legs)])
        so_far = f"{head}:{''.join(f'{leg},' for leg in picker.legs)}"
        question = self._screen.phrase("ask_leg", so_far) if picker.legs else head
        return Menu(question, [*choices, Choice(self._screen.phrase("back"), back)], so_far)

    def read(self, menu: Menu, answer: str) -> Move | Menu | None:
        """A legal move, the next menu, or None to go on. Raises `Mistake`."""
        result = self._read(menu, answer)
        if not (self._warns and isinstance(result, tock.Move)) or menu.warned == result:
            return result
        phrase, warning = self._screen.phrase, self._picker.tap(f"move:{result}").warning
        choices = [Choice(phrase("anyway"), result), Choice(phrase("back"), self.first_menu)]
        return Menu(self.label(result), choices, prompt=warning, warned=result) if warning else result

    def _read(self, menu: Menu, answer: str) -> Move | Menu | None:
        chosen = [choice for choice in menu.choices if answer.lower() in _typed_forms(choice.label)]
        numbers = {str(number): choice for number, choice in enumerate(menu.choices, 1)}
        if answer in numbers:
            chosen = [numbers[answer]]
        elif not answer and (len(menu.choices) == 1 or menu.choices[0].result is None):
            chosen = menu.choices[:1]
        if len(chosen) == 1:
            result = chosen[0].result
            return result() if callable(result) else result
        if not answer or (answer.isdecimal() and not self._names_held_card(answer)):
            raise Mistake(self._screen.phrase("pick", len(menu.choices)))
        try:
            return self._read_tock(menu, answer) if self._is_tock else self._finish(answer)
        except NotationError as error:
            raise Mistake(str(error)) from None

    def _names_held_card(self, number: str) -> bool:
        """In Toepen a number that is not in the list can be a rank."""
        view = self._view
        return not self._is_tock and view.phase != "bet" and any(card.rank == number for card in view.hand)

    def _tap(self, tap: str) -> Picker:
        if (picker := self._picker.tap(tap)).reason:
            raise Mistake(picker.reason)
        return picker

    def _read_tock(self, menu: Menu, answer: str) -> Move | Menu:
        if ":" not in answer:
            if menu.seven and "-" in answer:
                return self._finish(menu.seven + answer)
            if menu.seven and answer.lower() in ("h1", "h2", "h3", "h4"):  # half a leg, though it spells a heart too
                raise Mistake(self._screen.phrase("pick", len(menu.choices)))
            if named := self._card_in(answer):
                return self._moves_of(named)
        return self._finish(answer)

    def _card_in(self, answer: str) -> Card | None:
        try:
            return Card(answer, self._screen.lang)
        except NotationError:
            if len(answer) <= 3 and not answer.isalpha() and answer.isalnum():  # no move, so this error says more
                raise
            return None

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


def _typed_forms(label: str) -> tuple[str, str]:
    """A choice may be typed as it is listed, or without its card if that leaves no doubt."""
    return label.lower(), label.lower().rpartition(":")[2]
