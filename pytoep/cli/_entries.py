"""What a person types at a real table: reading an entry, listing them, and correcting them or taking them back."""

from contextlib import suppress
from typing import Any

from pytoep import Card, IllegalMoveError, NotationError, Reason, Tracker
from pytoep._games import game_of
from pytoep._tracker import HIDDEN_GIFT, Entry, MisfitError
from pytoep._ui.narration import Cards, Told, read_narration
from pytoep._ui.spelling import card_names, fillers, folded, in_any_language
from pytoep.cli._menu import Mistake, number_in, refuse_lane_square, two_readings
from pytoep.cli._screen import Screen
from pytoep.cli._session import command_word, count_in
from pytoep.words._catalogue import catalogue

CORRECTIONS = ("list", "amend", "insert", "remove")
_LISTED = 16


def myself() -> list[str]:
    return list(in_any_language("typing", "myself"))


def _typed(tracker: Tracker) -> list[tuple[int, Entry]]:
    """The entries that the person sees and counts, with their indexes. Nothing is typed for the others' gifts."""
    return [(index, entry) for index, entry in enumerate(tracker.entries) if entry[1] != HIDDEN_GIFT]


class Entries:
    """A tracker, and what it was before each line. A change puts another in its place, so Ctrl-C leaves no half."""

    def __init__(self, tracker: Tracker, screen: Screen) -> None:
        self._screen = screen
        self._past: list[tuple[Tracker, Entry | str]] = []  # each with the entry or the command that came next
        for record in tracker._records()[1:]:
            if record.entry and record.earlier and record.entry[1] != HIDDEN_GIFT:
                self._past.append((earlier := tracker.copy(), record.entry))
                earlier._last = record.earlier
        self._show(tracker)

    def _show(self, tracker: Tracker) -> None:
        self.tracker, self._screen.suits = tracker, not tracker._last.unsuited

    def replace(self, tracker: Tracker, line: Entry | str) -> None:
        self._past.append((self.tracker, line))
        self._show(tracker)

    def _speakers(self, answer: str) -> list[tuple[int | None, str]]:
        """Each seat that an answer may name at its start, with the rest of it. The longest name comes first."""
        names, parts = self._screen.names[: self.tracker.rules.players], answer.split()
        seats = dict.fromkeys(myself(), self.tracker.seat) | {folded(name): seat for seat, name in enumerate(names)}
        cuts = range(min(len(parts) - 1, max(map(len, names))), 0, -1)
        starts = {cut: folded(" ".join(parts[:cut])).rstrip(":, ") for cut in cuts}
        return [(seats[name], " ".join(parts[cut:])) for cut, name in starts.items() if name in seats]

    def is_move(self, answer: str) -> bool:
        """Whether an answer that starts with a command's word names a player who is called that."""
        return bool(self._speakers(answer))

    def _speaker(self, tracker: Tracker, answer: str) -> tuple[int | None, str]:
        """Who moves and how. A player may be called Jack or K, so the whole answer may be a card or a move too."""
        screen, readings = self._screen, self._speakers(answer)
        if not readings:
            return None, answer
        # In "Will knock" and "I knock", the first word is no filler.
        if folded(answer.split()[0]) not in (*myself(), *fillers(catalogue(screen.lang))):
            is_card = " " in next(card_names(answer.replace(",", " ").split(), screen.lang), "")
            readings.insert(0 if is_card else len(readings), (None, answer))
        possible = {}
        for seat, words in readings:
            with suppress(IllegalMoveError, NotationError):
                trial = tracker.copy()
                if not trial.needs:
                    trial.play(words, seat, lang=screen.lang)
                elif seat in (None, trial.needs.seat):
                    trial.receive(words, lang=screen.lang)
                else:
                    continue
                possible[trial._last.entry] = seat, words
        if len(possible) > 1:
            raise two_readings(screen, answer, [self._spelled(entry, symbols=False) for entry in possible if entry])
        return next(iter(possible.values()), readings[0])

    def read(self, answer: str, tracker: Tracker | None = None, *, in_seven: bool = False) -> Told:
        """What a line says to the tracker, or to an earlier one."""
        tracker, screen = tracker or self.tracker, self._screen
        moment = {"in_seven": in_seven, "needs_cards": bool(tracker.needs)}
        if told := read_narration(tracker.view, answer, screen.lang, screen.names, **moment):
            return told._replace(move="") if tracker.needs and told.piles else told
        seat, words = self._speaker(tracker, answer)
        return Told(None, "", (Cards(None, seat, words),)) if tracker.needs else Told(seat, words)

    def add(self, told: Told, move: Any = None) -> None:
        """`move` is the person's own, if a menu has read it."""
        tracker, lang = self.tracker.copy(), self._screen.lang
        if move:
            tracker.play(move)
        elif told.move:
            self._play(tracker, told.move, told.seat)
        for kind, seat, cards in told.piles:
            need = tracker.needs
            is_needed = need and kind in (None, need.kind) and seat in (None, need.seat)
            if is_needed or (kind == "shown" and tracker._is_open_draw()):
                tracker.receive(cards, lang=lang)
            elif not told.move:  # such as a player's move that is typed too early
                raise IllegalMoveError(Reason.NEEDS_CARDS if need else Reason.NO_CARDS_DUE)
        self.replace(tracker, tracker.entries[len(self.tracker.entries)])

    def _play(self, tracker: Tracker, words: str, seat: int | None) -> None:
        """A refusal speaks to whoever moved, so it gets that player's name."""
        screen = self._screen
        refuse_lane_square(screen, tracker.view, words)
        try:
            tracker.play(words, seat, lang=screen.lang)
        except IllegalMoveError as refusal:
            if tracker.needs or (mover := tracker.view.turn if seat is None else seat) in (None, tracker.seat):
                raise
            sentence = refusal.describe(screen.lang, screen.names)
            raise Mistake(screen.phrase("addressed", screen.names[mover], sentence)) from None

    def _spelled(self, entry: Entry, *, symbols: bool = True) -> str:
        screen, (who, text), symbols = self._screen, entry, symbols and self._screen.symbols
        if isinstance(who, str):
            return " ".join(Card(name).short(screen.lang, symbols=symbols) for name in text.split())
        if text == HIDDEN_GIFT:
            return screen.names[who]
        move: Any = game_of(self.tracker.rules).Move(text)
        return f"{screen.names[who]} {move.short(screen.lang, symbols=symbols)}"

    def correct(self, command: str, rest: str, line: str) -> None:
        """Carries out `undo` or one of `CORRECTIONS`."""
        screen, count = self._screen, len(_typed(self.tracker))
        if command == "undo":
            self._undo(rest)
        elif not count:
            raise Mistake(screen.phrase("no_entries"))
        elif command == "list":
            self._list(count - count_in(screen, command, rest or str(_LISTED), 10**6), count)
        else:
            first, _, text = rest.partition(" ")
            number = number_in(first.rstrip(":,")) or 0
            if not 1 <= number <= count or bool(text.strip()) == (command == "remove"):
                example = "" if command == "remove" else self._spelled(_typed(self.tracker)[-1][1], symbols=False)
                example = f"{command_word(screen, command)} {count} {example}".strip()
                raise Mistake(screen.phrase("which_entry", count, example))
            self.replace(self._corrected(command, _typed(self.tracker)[number - 1][0], text.strip()), line)
            self._list(min(number, count - 1) - 1, number - 1 + _LISTED)

    def _corrected(self, command: str, index: int, text: str) -> Tracker:
        screen, tracker = self._screen, self.tracker.copy()
        try:
            if command == "remove":
                tracker.remove(index)
            else:
                told = self.read(text, tracker._before(index)[0])
                change = tracker.amend if command == "amend" else tracker.insert
                change(index, told.move or told.piles[0].text, told.seat, lang=screen.lang)
        except MisfitError as misfit:
            number = sum(index <= misfit.index for index, _ in _typed(tracker))
            entry, reason = self._spelled(tracker.entries[misfit.index]), misfit.describe(screen.lang, screen.names)
            raise Mistake(screen.phrase("misfit", number, entry, reason)) from None
        return tracker

    def _list(self, start: int, end: int) -> None:
        for number, (_, entry) in list(enumerate(_typed(self.tracker), 1))[max(start, 0) : end]:
            self._screen.show(self._screen.text(f"{number:>3}. {self._spelled(entry)}"))

    def _undo(self, count: str) -> None:
        if not self._past:
            raise Mistake(self._screen.phrase("nothing_typed"))
        kept = len(self._past) - count_in(self._screen, "undo", count or "1", len(self._past))
        self._past, undone = self._past[:kept], self._past[kept:]
        self._show(undone[0][0])
        for _, line in reversed(undone):
            self._screen.tell("undone", line if isinstance(line, str) else self._spelled(line))
