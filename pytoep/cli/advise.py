"""`pytoep advise`: follows a game at a real table, and gives advice."""

import argparse
import shlex
from string import ascii_uppercase
from typing import Any

from pytoep import Card, IllegalMoveError, NotationError, Reason, Tracker, toepen
from pytoep._base.tracker import HIDDEN_GIFT
from pytoep._text.spelling import card_names, folded
from pytoep._util.checks import within
from pytoep.cli import _files
from pytoep.cli._hints import show_hint
from pytoep.cli._menu import Menu, Mistake, Turn, lay_out
from pytoep.cli._phrases import PHRASES
from pytoep.cli._screen import Screen
from pytoep.cli._session import COMMANDS, Session, add_session_arguments, new_rules, resumed
from pytoep.cli._tables import draw, introduce
from pytoep.events import Event

_MYSELF = ",".join(PHRASES["myself"]).split(",")
_SPOKEN = {
    "answer": ("call", "fold"),
    "poverty": ("call", "fold"),
    "blind": ("knock", "look"),
    "declare": ("keep", "draw", "laundry"),
    "check": ("trust", "check"),
    "bet": ("bet 1", "pass"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_session_arguments(parser)
    parser.add_argument("--seat", type=int, help="your seat, counting clockwise from 0 (default: 0)")
    parser.add_argument("--dealer", type=int, metavar="SEAT", help="who deals first (default: the last seat)")
    parser.add_argument("--names", default="", help="the players from seat 0 on, as in Sam,Kim,Lou,Max")


def _start(arguments: argparse.Namespace, saves: _files.Saves) -> Tracker:
    if arguments.resume is None:
        rules = new_rules(arguments)
        last = rules.players - 1
        dealer = last if arguments.dealer is None else within(arguments.dealer, "--dealer", 0, last)
        return Tracker(rules, within(arguments.seat or 0, "--seat", 0, last), dealer)
    tracker = resumed(arguments, saves)
    if not isinstance(tracker, Tracker) or tracker.seat is None:
        raise ValueError(f"{arguments.resume} is not a real table that was followed from a seat")
    if arguments.dealer is not None or arguments.seat not in (None, tracker.seat):
        raise ValueError("a saved game keeps its own seats: leave out --seat and --dealer")
    return tracker


def _screen_for(tracker: Tracker, arguments: argparse.Namespace) -> Screen:
    screen, players = Screen(arguments.lang, tracker.seat), tracker.rules.players
    names = arguments.names.split(",")
    if len(names) > players:
        raise ValueError(f"--names has {len(names)} names for {players} players")
    screen.rename(dict(enumerate(names)))
    if len(set(map(folded, screen.names[:players]))) < players:
        raise ValueError("--names must give each player a name of their own")
    initials = [name[0].upper() for name in screen.names[:players]]
    if len(set(initials) & set(ascii_uppercase)) == players:
        screen.letters[:players] = initials
    return screen


def _is_in_rules(word: str, rules: toepen.Rules) -> bool:
    return {"draw": rules.toep_chance, "laundry": rules.dirty_laundry}.get(word, True)


class _Advice(Session):
    def __init__(self, tracker: Tracker, arguments: argparse.Namespace, saves: _files.Saves) -> None:
        super().__init__(tracker.rules._descriptor.name, _screen_for(tracker, arguments), arguments, saves)
        self._tracker, self._first = tracker, tracker.copy()
        self._narrated: set[Event] = set()  # a move's events come again with each pile of cards that it needs

    def _converse(self) -> None:
        introduce(self._screen, self._tracker)
        self._explain()
        self._screen.tell("advise_welcome")
        self._narrate()
        while True:  # also after the end, which a typing mistake may have brought about
            self._pass_gifts()
            self._keep_trying_to_save()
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

    def _keep_trying_to_save(self) -> None:
        """A disk that fails must not end a game that goes on at the table."""
        try:
            self._keep_saved()
        except OSError as error:
            self._screen.refuse(self._screen.phrase("not_saved", error))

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
        turn = Turn(screen, view)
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
            word, _, rest = answer.partition(" ")
            try:
                if command := COMMANDS.get(word.lower()):
                    if self._run_command(command, rest.strip()):
                        return
                elif not answer:
                    screen.show(draw(screen, self._tracker.view))
                elif (next_menu := self._take(answer, turn, menu)) is None:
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
        try:
            tracker.play(words, seat, lang=screen.lang)
        except IllegalMoveError as refusal:
            if (mover := tracker.view.turn if seat is None else seat) in (None, tracker.seat):
                raise
            sentence = refusal.describe(screen.lang, screen.names)
            raise Mistake(screen.phrase("addressed", screen.names[mover], sentence)) from None

    def _speaker(self, answer: str) -> tuple[int | None, str]:
        """The seat that an answer names at its start, if any, and the rest of it."""
        names = self._screen.names[: self._tracker.rules.players]
        seats = dict.fromkeys(_MYSELF, self._tracker.seat) | {folded(name): seat for seat, name in enumerate(names)}
        parts = answer.split()
        if " " in next(
            card_names(answer.replace(",", " ").split(), self._screen.lang), ""
        ):  # "jack of spades", though Jack may be a player
            return None, answer
        for cut in range(min(len(parts) - 1, max(map(len, names))), 0, -1):
            if (name := folded(" ".join(parts[:cut])).rstrip(":, ")) in seats:
                return seats[name], " ".join(parts[cut:])
        return None, answer

    def _run_command(self, command: str, rest: str) -> bool:
        """Carries out a command, and says whether the tracker has changed."""
        if command == "quit":
            raise EOFError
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
        screen, earlier, entries = self._screen, self._tracker.copy(), self._tracker._entries()
        typed = [index for index, (_, text) in enumerate(entries) if text != HIDDEN_GIFT]
        if not typed:
            raise Mistake(screen.phrase("nothing_typed"))
        for _ in entries[typed[-1] :]:
            earlier.undo()
        self._tracker, self._narrated = earlier, set(earlier._last_events())
        who, text = entries[typed[-1]]
        if isinstance(who, int):
            screen.tell("undone", f"{screen.names[who]} {screen.move(earlier.rules._descriptor.move_type(text))}")
        else:
            screen.tell("undone", " ".join(screen.card(Card(name)) for name in text.split()))

    def _save_on_leaving(self) -> None:
        """A real game cannot be dealt again, so a slip of the finger must not lose it. Piped input is not lost."""
        is_worth_keeping = self._is_live and self._tracker != self._first and not self._tracker.view.is_over
        if self._arguments.save or is_worth_keeping:
            self._save(self._arguments.save or self._file or _files.free_name(self._game))

    def _to_json(self) -> str:
        return self._tracker.to_json()

    def _tell_saved(self, path: str) -> None:
        arguments, usual = vars(self._arguments), {"lang": "en", "names": ""}
        same = [f"--{name}={arguments[name]}" for name in usual if arguments[name] != usual[name]]
        self._screen.tell("saved", shlex.join(["pytoep", "advise", f"--resume={path}", *same]))


def run(arguments: argparse.Namespace) -> None:
    saves = _files.Saves()
    _Advice(_start(arguments, saves), arguments, saves).run()
