"""`pytoep advise`: follows a game at a real table, and gives advice."""

import argparse
from contextlib import suppress
from string import ascii_uppercase
from typing import Any

from pytoep import Card, IllegalMoveError, NotationError, Reason, Tracker, toepen
from pytoep._games import game_of
from pytoep._tracker import HIDDEN_GIFT
from pytoep._ui.spelling import card_names, fillers, folded, in_any_language
from pytoep._util.checks import within
from pytoep.cli import _files
from pytoep.cli._hints import show_hint
from pytoep.cli._menu import Menu, Mistake, Turn, lay_out, refuse_lane_square, two_readings
from pytoep.cli._screen import Screen
from pytoep.cli._session import Session, add_session_arguments, command_in, new_rules, open_game
from pytoep.cli._tables import draw, introduce
from pytoep.events import Event
from pytoep.words._catalogue import catalogue

_USUAL = {"lang": "en", "names": ""}
_SPOKEN = {
    "answer": ("call", "fold"),
    "poverty": ("call", "fold"),
    "blind": ("knock", "look"),
    "declare": ("keep", "draw", "laundry"),
    "check": ("trust", "check"),
    "bet": ("bet 1", "pass"),
}


def _myself() -> list[str]:
    return list(in_any_language("typing", "myself"))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_session_arguments(parser)
    parser.add_argument("--seat", type=int, help="your seat, counting clockwise from 0 (default: 0)")
    parser.add_argument("--dealer", type=int, metavar="SEAT", help="who deals first (default: the last seat)")
    parser.add_argument("--names", help="the players from seat 0 on, as in Sam,Kim,Lou,Max")


def _start(arguments: argparse.Namespace, saves: _files.Saves) -> Tracker:
    if (tracker := open_game(arguments, saves, _USUAL, add_arguments)) is None:
        rules = new_rules(arguments)
        last = rules.players - 1
        dealer = last if arguments.dealer is None else within(arguments.dealer, "--dealer", 0, last)
        return Tracker(rules, within(arguments.seat or 0, "--seat", 0, last), dealer)
    if not isinstance(tracker, Tracker) or tracker.seat is None:
        raise ValueError(f"{arguments.resume} is not a real table that was followed from a seat")
    if arguments.dealer is not None or arguments.seat not in (None, tracker.seat):
        raise ValueError("a saved game keeps its own seats: leave out --seat and --dealer")
    return tracker


def _screen_for(tracker: Tracker, arguments: argparse.Namespace) -> Screen:
    screen, players = Screen(arguments.lang, tracker.seat), tracker.rules.players
    names = arguments.names.replace(";", ",").rstrip(", ").split(",")
    if len(names) > players:
        raise ValueError(f"--names has {len(names)} names for {players} players")
    screen.rename(dict(enumerate(names)))
    if len(set(map(folded, screen.names[:players]))) < players:
        raise ValueError("--names must give each player a name of their own")
    for seat, name in enumerate(screen.names[:players]):
        if folded(name) in _myself() and seat != tracker.seat:
            raise ValueError(f"--names cannot call another player {name}: that word means you")
    initials = [name[0].upper() for name in screen.names[:players]]
    if len(set(initials) & set(ascii_uppercase)) == players:
        screen.letters[:players] = initials
    return screen


def _is_in_rules(word: str, rules: toepen.Rules) -> bool:
    return {"draw": rules.toep_chance, "laundry": rules.dirty_laundry}.get(word, True)


class _Advice(Session):
    def __init__(self, tracker: Tracker, arguments: argparse.Namespace, saves: _files.Saves) -> None:
        super().__init__(tracker.rules._engine.name, _screen_for(tracker, arguments), arguments, saves)
        self._tracker = tracker
        self._narrated: set[Event] = set()  # a move's events come again with each pile of cards that it needs

    def _converse(self) -> None:
        introduce(self._screen, self._tracker)
        self._explain()
        self._screen.tell("advise_welcome")
        self._narrate()
        while True:  # also after the end, which a typing mistake may have brought about
            self._pass_gifts()
            self._keep_saved()
            self._ask()

    def _narrate(self) -> None:
        news = [event for event in self._tracker._last_events() if event not in self._narrated]
        self._narrated.update(news)
        self._screen.narrate(news, self._tracker.rules)

    def _pass_gifts(self) -> None:
        """There is nothing to type for another seat's gift."""
        tracker = self._tracker
        while not tracker.needs and (view := tracker.view).phase == "give" and view.turn != view.seat:
            tracker.play(HIDDEN_GIFT)
            self._narrate()

    def _present(self) -> tuple[Turn | None, Menu]:
        """Shows what the next answer needs. Only the person's own turn has choices."""
        screen, view = self._screen, self._tracker.view
        if need := self._tracker.needs:
            return None, Menu(need.describe(screen.lang, screen.names), [])
        if self._game == "tock" or view.turn in (None, view.seat):  # Tock's moves name the board's squares
            screen.show(draw(screen, view))
        if view.is_over:
            return None, Menu(screen.phrase("ask_over"), [])
        if view.turn != view.seat:
            return None, Menu(self._question(view), [])
        turn = Turn(screen, view, real_cards=True)
        menu = turn.first_menu()
        screen.show(lay_out(screen, menu))
        if len(view.legal_moves()) > 1:
            show_hint(screen, view)
        return turn, menu

    def _question(self, view: Any) -> str:
        """The name of the seat on turn, with examples if it has to speak."""
        screen, name = self._screen, self._screen.names[view.turn]
        if view.phase == "burn":
            return screen.phrase("burns", name)
        words = [word for word in _SPOKEN.get(view.phase, ()) if _is_in_rules(word, view.rules)]
        return f"{name} ({', '.join(screen.move(toepen.Move(word)) for word in words)})" if words else name

    def _ask(self) -> None:
        """Asks until the tracker has changed."""
        screen, (turn, menu) = self._screen, self._present()
        while True:
            answer = self._prompt(menu.question)
            command, rest = command_in(answer)
            try:
                if command and not self._speakers(answer):
                    if self._run_command(command, rest):
                        return
                elif not answer:
                    screen.show(draw(screen, self._tracker.view))
                elif (next_menu := self._take(answer, turn, menu)) is None:
                    self._keep_saved()
                    return self._narrate()
                else:
                    menu = next_menu
                    screen.show(lay_out(screen, menu))
            except (Mistake, NotationError) as mistake:
                screen.refuse(str(mistake))
            except IllegalMoveError as refusal:
                screen.refuse(refusal.describe(screen.lang, screen.names))

    def _take(self, answer: str, turn: Turn | None, menu: Menu) -> Menu | None:
        """Tells the tracker, unless the answer leads on to another menu."""
        tracker, (seat, words) = self._tracker, self._speaker(answer)
        if tracker.needs:
            if seat not in (None, tracker.needs.seat):  # that player's move, typed too early
                raise IllegalMoveError(Reason.NEEDS_CARDS)
            tracker.receive(words, lang=self._screen.lang)
        elif turn is None or seat not in (None, tracker.seat):
            self._play(words, seat)
        elif isinstance(result := turn.read(menu, words), Menu):
            return result
        elif result:
            tracker.play(result)
        return None

    def _play(self, words: str, seat: int | None) -> None:
        """A refusal speaks to whoever moved, so it gets that player's name."""
        screen, tracker = self._screen, self._tracker
        refuse_lane_square(screen, tracker.view, words)
        try:
            tracker.play(words, seat, lang=screen.lang)
        except IllegalMoveError as refusal:
            if (mover := tracker.view.turn if seat is None else seat) in (None, tracker.seat):
                raise
            sentence = refusal.describe(screen.lang, screen.names)
            raise Mistake(screen.phrase("addressed", screen.names[mover], sentence)) from None

    def _speakers(self, answer: str) -> list[tuple[int | None, str]]:
        """Each seat that an answer may name at its start, with the rest of it. The longest name comes first."""
        names, parts = self._screen.names[: self._tracker.rules.players], answer.split()
        seats = dict.fromkeys(_myself(), self._tracker.seat) | {folded(name): seat for seat, name in enumerate(names)}
        cuts = range(min(len(parts) - 1, max(map(len, names))), 0, -1)
        starts = {cut: folded(" ".join(parts[:cut])).rstrip(":, ") for cut in cuts}
        return [(seats[name], " ".join(parts[cut:])) for cut, name in starts.items() if name in seats]

    def _speaker(self, answer: str) -> tuple[int | None, str]:
        """Who moves and how. A player may be called Jack or K, so the whole answer may be a card or a move too."""
        screen, readings = self._screen, self._speakers(answer)
        if not readings:
            return None, answer
        # In "Will knock" and "I knock", the first word is no filler.
        if folded(answer.split()[0]) not in (*_myself(), *fillers(catalogue(screen.lang))):
            is_card = " " in next(card_names(answer.replace(",", " ").split(), screen.lang), "")
            readings.insert(0 if is_card else len(readings), (None, answer))
        possible = {}
        for seat, words in readings:
            with suppress(IllegalMoveError, NotationError):
                (trial := self._tracker.copy()).play(words, seat, lang=screen.lang)
                possible[trial._last.entry] = seat, words
        if len(possible) > 1:
            raise two_readings(screen, answer, [self._spelled(*entry) for entry in possible if entry])
        return next(iter(possible.values()), readings[0])

    def _spelled(self, who: int | str, text: str, *, symbols: bool = False) -> str:
        screen = self._screen
        if isinstance(who, str):
            return " ".join(Card(name).short(screen.lang, symbols=symbols) for name in text.split())
        move: Any = game_of(self._tracker.rules).Move(text)
        return f"{screen.names[who]} {move.short(screen.lang, symbols=symbols)}"

    def _run_command(self, command: str, rest: str) -> bool:
        """Carries out a command, and says whether the tracker has changed."""
        if command == "quit":
            self._quit()
        if command == "undo":
            self._undo()
        elif command == "hint":
            self._hint()
        elif command == "save":
            self._save_as(rest)
        else:
            self._explain()
            self._screen.tell("advise_commands")
        return command == "undo"

    def _explain(self) -> None:
        screen, rules = self._screen, self._tracker.rules
        screen.tell(f"advise_{self._game}")
        if self._game == "toepen":
            other = screen.names[self._tracker.seat == 0]
            if rules.knocking == "any" and not rules.pot:
                screen.tell("advise_knock", other)
            if rules.four_of_a_kind:
                screen.tell("advise_show", other)

    def _hint(self) -> None:
        if self._tracker.needs:
            raise IllegalMoveError(Reason.NEEDS_CARDS)
        if (view := self._tracker.view).is_over:
            raise IllegalMoveError(Reason.GAME_OVER)
        if not view.legal_moves():
            raise IllegalMoveError(Reason.NOT_YOUR_TURN, str(view.turn))
        show_hint(self._screen, view)

    def _undo(self) -> None:
        """Takes back the last thing that was typed."""
        screen, earlier, entries = self._screen, self._tracker.copy(), self._tracker.entries
        typed = [index for index, (_, text) in enumerate(entries) if text != HIDDEN_GIFT]
        if not typed:
            raise Mistake(screen.phrase("nothing_typed"))
        for _ in entries[typed[-1] :]:
            earlier.undo()
        self._tracker, self._narrated = earlier, set(earlier._last_events())
        screen.tell("undone", self._spelled(*entries[typed[-1]], symbols=screen.symbols))

    def _to_json(self) -> str:
        return self._tracker.to_json()

    def _is_under_way(self) -> bool:
        return self._tracker._last.entry is not None and not self._tracker.view.is_over


def run(arguments: argparse.Namespace) -> None:
    saves = _files.Saves()
    _Advice(_start(arguments, saves), arguments, saves).run()
