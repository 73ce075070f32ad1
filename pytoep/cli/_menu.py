"""The numbered choices of the person's turn, and what a typed answer means."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from rich.cells import cell_len
from rich.text import Text

from pytoep import Card, NotationError, Reason, tock, toepen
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


def lay_out(screen: Screen, menu: Menu) -> Text:
    """In as many columns as fit."""
    digits = len(str(len(menu.choices)))
    items = [
        Text.assemble((f"{number:>{digits}})", "bold cyan"), " ", screen.text(label), (note and f" {note}", "dim"))
        for number, (label, _, note) in enumerate(menu.choices, 1)
    ]
    width = max(cell_len(item.plain) for item in items) + 3
    across = max((min(screen.console.width, 80) + 2) // width, 1)
    lines = []
    for first in range(0, len(items), across):
        for item in items[first : first + across][:-1]:
            item.align("left", width)
        lines.append(Text.assemble(*items[first : first + across]))
    return Text("\n").join(lines)


class Turn:
    """What the person can choose in one position. It reads no card but the person's own."""

    def __init__(self, screen: Screen, state: Any, seat: int) -> None:
        self._screen, self._state, self._view = screen, state, state.view(seat)
        self._is_tock = isinstance(state, tock.State)

    def label(self, move: Move) -> str:
        return self._screen.move(move)

    def _note(self, move: Move, leg: int | None = None) -> str:
        """What a move does that its notation does not say, or one leg of it, counting from 1."""
        if not isinstance(move, tock.Move) or move.kind is tock.Kind.BURN:
            return ""
        if move.kind is tock.Kind.DISCARD and self._view.is_legal("fold"):
            return self._screen.phrase("idles")
        after, moved, marks = self._state.copy(), 0, []
        after.play(move)
        for event in after.view(None).events(self._view.ply):
            moved += event.kind == "pawn_moved"
            if event.kind == "pawn_captured" and leg in (None, moved):
                marks.append(f"x{self._screen.letters[event.seat]}")
            if event.kind == "burn_demanded":
                marks.append(self._screen.phrase("burns", self._screen.letters[event.other_seat]))
        return " ".join(marks)

    def _choice(self, move: Move) -> Choice:
        return Choice(self.label(move), move, self._note(move))

    def first_menu(self) -> Menu:
        view, phrase = self._view, self._screen.phrase
        if view.turn != view.seat:
            choices = [Choice(phrase("go_on"), None), *map(self._choice, view.legal_moves())]
            return Menu(phrase("ask_waiting", self._screen.names[view.turn]), choices)
        if not self._is_tock:
            return Menu(self._question(), [self._choice(move) for move in view.legal_moves()])
        order = {card: index for index, card in enumerate(view.rules.in_order(view.hand))}
        moves = sorted(view.legal_moves(), key=lambda move: (order.get(move.card, 0), move.legs, move.swapped))
        return Menu(self._question(), self._grouped(moves, lambda move: move.card))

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
            return self._leg_menu(moves[0].card, ())
        is_wild = len({move.acts_as for move in moves}) > 1
        choices = self._grouped(moves, lambda move: move.acts_as) if is_wild else map(self._choice, moves)
        return Menu(self._head(moves), [*choices, Choice(self._screen.phrase("back"), self.first_menu)])

    def _leg_menu(self, card: Card, legs: tuple[tock.Leg, ...]) -> Menu:
        choices = []
        left = self._view.steps_left(legs)
        steps = {leg: left - self._view.steps_left((*legs, leg)) for leg in self._view.next_legs(card, legs)}
        for leg in sorted(steps, key=lambda leg: (leg.origin, steps[leg])):
            longer = (*legs, leg)
            seven = self._completed(card, longer)
            result = seven if seven.legs == longer else partial(self._leg_menu, card, longer)
            choices.append(Choice(str(leg), result, f"+{steps[leg]} {self._note(seven, len(longer))}".strip()))
        back = partial(self._leg_menu, card, legs[:-1]) if legs else self.first_menu
        head = self._head([tock.Move.seven(card, legs)])
        so_far = f"{head}:{''.join(f'{leg},' for leg in legs)}"
        question = self._screen.phrase("ask_leg", so_far) if legs else head
        return Menu(question, [*choices, Choice(self._screen.phrase("back"), back)], so_far)

    def _completed(self, card: Card, legs: tuple[tock.Leg, ...]) -> tock.Move:
        """Any whole seven that starts with these legs."""
        while more := self._view.next_legs(card, legs):
            legs += more[-1:]
        return tock.Move.seven(card, legs)

    def read(self, menu: Menu, answer: str) -> Move | Menu | None:
        """A legal move, the next menu, or None to go on. Raises `Mistake`."""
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
            if self._is_tock:
                return self._read_tock(menu, answer)
            return self._checked(self._view.read(answer, self._screen.lang))
        except NotationError as error:
            raise Mistake(str(error)) from None

    def _names_held_card(self, number: str) -> bool:
        """In Toepen a number that is not in the list can be a rank."""
        view = self._view
        return not self._is_tock and view.phase != "bet" and any(card.rank == number for card in view.hand)

    def _checked(self, move: Move) -> Move:
        if refusal := self._view.why_illegal(move):
            raise Mistake(refusal.describe(self._screen.lang, self._screen.names))
        return move

    def _read_tock(self, menu: Menu, answer: str) -> Move | Menu:
        if ":" not in answer:
            if menu.seven and "-" in answer:
                return self._finish(self._view.read(menu.seven + answer, self._screen.lang))
            if menu.seven and answer.lower() in ("h1", "h2", "h3", "h4"):  # half a leg, though it spells a heart too
                raise Mistake(self._screen.phrase("pick", len(menu.choices)))
            if named := self._card_in(answer):
                return self._moves_of(named)
        return self._finish(self._view.read(answer, self._screen.lang))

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
            refusal = self._view.why_illegal(f"{card}:{'give' if self._view.phase == 'give' else 'discard'}")
            if refusal.reason in (Reason.CARD_NOT_HELD, Reason.NOT_YOUR_TURN):
                raise Mistake(refusal.describe(self._screen.lang, self._screen.names))
            raise Mistake(self._screen.phrase("no_moves"))
        return moves[0] if len(moves) == 1 else self._card_menu(moves)

    def _finish(self, move: tock.Move) -> Move | Menu:
        """The first legs of a seven lead on to the rest."""
        refusal = self._view.why_illegal(move)
        is_short = refusal and refusal.reason is Reason.NOT_SEVEN_STEPS and int(refusal.detail) < 7
        if is_short and move.card and self._view.next_legs(move.card, move.legs):
            return self._leg_menu(move.card, move.legs)
        return self._checked(move)


def _typed_forms(label: str) -> tuple[str, str]:
    """A choice may be typed as it is listed, or without its card if that leaves no doubt."""
    return label.lower(), label.lower().rpartition(":")[2]
