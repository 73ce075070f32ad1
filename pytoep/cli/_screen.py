"""Writing to the terminal, in one language. All goes out as `Text`, so nothing that a user typed is read as markup."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from rich.console import Console, RenderableType
from rich.text import Text

from pytoep import Card
from pytoep._base.rules import BaseRules
from pytoep._ui.spelling import without_suits
from pytoep._ui.tock.board import COLOURS, NAME_WIDTH
from pytoep._util.checks import printable
from pytoep.events import Event
from pytoep.words._sentences import SentenceWriter

# Their initials mark the pawns, so that seats differ by more than colour.
_NAMES = ("Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel")


_RED_CARD = r"\w+[♥♦]"
_LOUD = (
    "game_ended",
    "knocked",
    "poverty_called",
    "round_won",
    "seat_out",
    "game_won",
    "pawn_captured",
    "burn_demanded",
)
_OWN_LINE = ("deal_started", "cards_dealt", "shuffled", "trick_taken", "round_won", "score_changed", "game_won")


def _in_order(event: Any, rules: BaseRules) -> Any:
    return replace(event, cards=rules.in_order(event.cards)) if getattr(event, "cards", None) else event


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # for `main`, where every command ends alike


class Screen:
    """A console, a language and the seats' names. `you` is the person's seat, if one plays."""

    def __init__(self, lang: str, you: int | None = None, name: str | None = None) -> None:
        self.console = _Console(markup=False, emoji=False, highlight=False)
        self.lang, self.you = lang, you
        self.symbols = self.console.encoding.startswith("utf")
        self.suits = True  # False once some are made up, at a real table of Tock
        self.names = list(_NAMES)
        self.letters = [name[0] for name in _NAMES]
        if you is not None and name:
            self.rename({you: name})

    def rename(self, names: Mapping[int, str]) -> None:
        """A name gives its initial to the seat's pawns, unless another seat has that letter."""
        for seat, name in names.items():
            if not name.strip():
                continue
            own = Text(printable(name.strip()))
            own.truncate(NAME_WIDTH)
            self.names[seat] = own.plain
            initial = own.plain[0].upper()
            if initial.isascii() and initial.isalpha() and initial not in self.letters:
                self.letters[seat] = initial

    def phrase(self, key: str, *values: object) -> str:
        return SentenceWriter(self.lang, None).phrase("terminal", key, *values)

    def cleared(self, words: str) -> str:
        """Without suits that may be made up."""
        return words if self.suits else without_suits(words, self.lang)

    def card(self, card: Card) -> str:
        return self.cleared(card.short(self.lang, symbols=self.symbols))

    def move(self, move: Any) -> str:
        return self.cleared(move.short(self.lang, symbols=self.symbols))

    def text(self, words: str, style: str = "") -> Text:
        """With the red suits in red."""
        text = Text(words, style)
        text.highlight_regex(_RED_CARD, "red")
        return text

    def cards(self, cards: Iterable[Card]) -> Text:
        return self.text(" ".join(map(self.card, cards)), "bold")

    def backs(self, count: int) -> Text:
        return Text(" ".join(("▒" if self.symbols else "#") * count), "dim")

    def name(self, seat: int) -> Text:
        return Text(self.names[seat], f"bold {COLOURS[seat]}")

    def show(self, *things: RenderableType) -> None:
        for thing in things:
            self.console.print(thing)

    def tell(self, key: str, *values: object, style: str = "") -> None:
        """One of the terminal's phrases. It is not wrapped, since it may hold a command to copy."""
        self.console.print(self.text(self.phrase(key, *map(printable, map(str, values))), style), soft_wrap=True)

    def refuse(self, reason: str) -> None:
        self.show(Text(f"! {printable(self.cleared(reason))}", "bold red"))

    def _sentence(self, event: Event) -> Text:
        style = "bold" if event.kind in _LOUD else "underline" if event.kind == "deal_started" else ""
        sentence = self.text(event.describe(self.lang, self.names, cards=self.card), style)
        for name, colour in zip(self.names, COLOURS, strict=True):
            if name in sentence.plain:
                sentence.highlight_regex(rf"(?<!\w){re.escape(name)}(?!\w)", colour)
        return sentence

    def narrate(self, events: Iterable[Event], rules: BaseRules | None = None) -> None:
        """A line for each move, or more if it does not fit or has more to it. `rules` put hands in their order."""
        lines: list[Text] = []
        last = None
        for event in filter(self._is_narrated, events):
            sentence = self._sentence(_in_order(event, rules) if rules else event)
            joins = last is not None and last.ply == event.ply and not {last.kind, event.kind} & {*_OWN_LINE}
            if joins and lines[-1].cell_len + sentence.cell_len < self.console.width:
                lines[-1] = Text(" ").join([lines[-1], sentence])
            else:
                lines += [Text(), sentence] if event.kind == "deal_started" else [sentence]
            last = event
        if lines:
            self.show(Text("\n").join(lines))

    def _is_narrated(self, event: Any) -> bool:
        """False for events that get no line: hidden cards that are dealt or given, and other seats' gifts."""
        match event.kind:
            case "cards_dealt":
                return event.cards is not None
            case "card_given":
                return event.card is not None
            case "card_received":
                return bool(event.seat == self.you)
        return True
