"""`pytoep advise`: follows a game at a real table, and gives advice."""

import argparse
from contextlib import suppress
from string import ascii_uppercase
from typing import Any

from rich.text import Text

from pytoep import Card, IllegalMoveError, NotationError, Reason, Tracker, tock, toepen
from pytoep._tracker import HIDDEN_GIFT
from pytoep._ui.spelling import folded
from pytoep._ui.tock.parser import as_named, named_card
from pytoep._util.checks import quote
from pytoep.cli import _files
from pytoep.cli._bots import show_hint
from pytoep.cli._entries import CORRECTIONS, Entries, myself
from pytoep.cli._menu import Menu, Mistake, Turn, lay_out
from pytoep.cli._restarts import RESTARTS, how_to_restart, pawns_in, restarted, scores_in, seat_in
from pytoep.cli._screen import Screen
from pytoep.cli._session import Session, add_session_arguments, command_in, new_rules, open_game
from pytoep.cli._tables import draw, introduce
from pytoep.events import Event

_USUAL = {"lang": "en", "names": ""}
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
    parser.add_argument("--names", help="the players from seat 0 on, clockwise, as in Sam,Kim,Lou,Max")
    parser.add_argument("--seat", help="your name, or your seat counting from 0 (default: 0)")
    parser.add_argument("--dealer", metavar="SEAT", help="who deals first, by name or seat (default: the last seat)")
    add = parser.add_argument_group("to join a game at the start of a later round").add_argument
    add("--scores", nargs="+", metavar="SCORE", help="in Toepen, one for each seat")
    add("--board", "--pawns", nargs="+", metavar="PLACES", help="in Tock, for each seat, as in '0* 12 h4' '' 40 ''")
    add("--round", type=int, metavar="N", help="its number, which in Tock decides the size of the hands (default: 1)")


def _start(arguments: argparse.Namespace, saves: _files.Saves) -> tuple[Tracker, Screen]:
    if (tracker := open_game(arguments, saves, _USUAL, add_arguments)) is None:
        rules = new_rules(arguments)
        screen = _screen_for(rules.players, arguments)
        return _new_tracker(rules, screen, arguments), screen
    if not isinstance(tracker, Tracker) or tracker.seat is None:
        raise ValueError(f"{arguments.resume} is not a real table that was followed from a seat")
    screen = _screen_for(tracker.rules.players, arguments)
    seat = _seat(screen, tracker.rules.players, arguments.seat, "--seat")
    if arguments.dealer is not None or seat not in (None, tracker.seat):
        raise ValueError("a saved game keeps its own seats: leave out --seat and --dealer")
    if arguments.scores or arguments.board or arguments.round is not None:
        raise ValueError("a saved game goes on where it was: once it is open, type scores, board or round")
    return tracker, screen


def _new_tracker(rules: Any, screen: Screen, arguments: argparse.Namespace) -> Tracker:
    players, table = rules.players, {"deal": arguments.round}
    if arguments.scores:
        table["scores"] = scores_in(screen, " ".join(arguments.scores), [0] * players)
    if arguments.board:
        table["pawns"] = pawns_in(screen, "/".join(arguments.board), [""] * players)
    seat, dealer = (_seat(screen, players, vars(arguments)[name], f"--{name}") for name in ("seat", "dealer"))
    return Tracker(rules, seat or 0, dealer, **table)


def _seat(screen: Screen, players: int, text: str | None, flag: str) -> int | None:
    if text is None:
        return None
    if (seat := seat_in(screen, players, text)) is not None:
        return seat
    names = ", ".join(screen.names[:players])
    raise ValueError(f"{flag} must be from 0 to {players - 1} or one of {names}, not {quote(text)}")


def _screen_for(players: int, arguments: argparse.Namespace) -> Screen:
    screen = Screen(arguments.lang)
    names = arguments.names.replace(";", ",").rstrip(", ").split(",")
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
    def __init__(self, tracker: Tracker, screen: Screen, arguments: argparse.Namespace, saves: _files.Saves) -> None:
        super().__init__(tracker.rules._engine.name, screen, arguments, saves)
        self._entries = Entries(tracker, screen)
        self._named: Card | None = None  # the card of the person's move, as it was typed
        self._narrated: set[Event] = set()  # a move's events come again with each pile of cards that it needs

    @property
    def _tracker(self) -> Tracker:
        return self._entries.tracker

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
        screen, (turn, menu), before = self._screen, self._present(), self._tracker
        while self._tracker is before:
            answer = self._prompt(menu.question)
            command, rest = command_in(answer, menu, *CORRECTIONS, *RESTARTS)
            try:
                if command and not self._entries.is_move(answer):
                    self._run_command(command, rest, answer)
                elif not answer:
                    screen.show(draw(screen, self._tracker.view))
                elif next_menu := self._take(answer, turn, menu):
                    menu = next_menu
                    screen.show(lay_out(screen, menu))
            except (Mistake, NotationError) as mistake:
                screen.refuse(str(mistake))
            except IllegalMoveError as refusal:
                screen.refuse(refusal.describe(screen.lang, screen.names))

    def _take(self, answer: str, turn: Turn | None, menu: Menu) -> Menu | None:
        """Tells the tracker, unless the answer leads on to another menu."""
        tracker, move = self._tracker, None
        told = self._entries.read(answer, in_seven=bool(menu.seven))
        if turn and told.move and told.seat in (None, tracker.seat):
            named = named_card(told.move, self._screen.lang) if self._game == "tock" else None
            # The menus know only the suits in the view, which the tracker may have made up.
            if not (named and named.suit and named.rank in tracker._last.unsuited and named not in tracker.view.hand):
                self._named = named or (self._named if menu.leads_back else None)
                if not isinstance(move := turn.read(menu, told.move), tock.Move | toepen.Move):
                    return move
                move = as_named(tracker.view, move, self._named) if isinstance(move, tock.Move) else move
        self._entries.add(told, move)
        self._keep_saved()
        self._narrate()
        return None

    def _run_command(self, command: str, rest: str, answer: str) -> None:
        if command == "quit":
            self._quit()
        elif command == "hint":
            self._hint()
        elif command == "save":
            self._save_as(rest)
        elif command in ("scores", "board") and not rest:
            self._screen.show(draw(self._screen, self._tracker.view), Text(how_to_restart(self._tracker, self._screen)))
        elif command in RESTARTS:
            had_entries = bool(self._tracker.entries)
            self._entries.replace(restarted(self._tracker, self._screen, command, rest), answer)
            if had_entries:
                self._move_record_aside()
            self._narrated = set()
            self._narrate()
        elif command in ("undo", *CORRECTIONS):
            self._entries.correct(command, rest, answer)
            self._narrated = set(self._tracker._last_events())
        else:
            self._explain()
            self._screen.tell("advise_commands")
            self._screen.show(Text(how_to_restart(self._tracker, self._screen)))

    def _move_record_aside(self) -> None:
        """A new start has none of the earlier entries, and a file that the person named is their record of the game."""
        if self._file and not self._saves.is_spare(self._file) and self._saves.is_own(self._file):
            self._saves.disown(self._file)
            with suppress(OSError):  # the next save then finds another place, and says so
                self._store(self._file)

    def _explain(self) -> None:
        screen, rules = self._screen, self._tracker.rules
        screen.tell(f"advise_{self._game}")
        if self._game == "toepen":
            other = screen.names[1 if self._tracker.seat == 0 else 0]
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

    def _to_json(self) -> str:
        return self._tracker.to_json()

    def _is_under_way(self) -> bool:
        return bool(self._tracker._last.entry or self._tracker._joined) and not self._tracker.view.is_over


def run(arguments: argparse.Namespace) -> None:
    saves = _files.Saves()
    tracker, screen = _start(arguments, saves)
    screen.you = tracker.seat
    for seat, name in enumerate(screen.names[: tracker.rules.players]):
        if folded(name) in myself() and seat != tracker.seat:
            raise ValueError(f"--names cannot call another player {name}: that word means you")
    _Advice(tracker, screen, arguments, saves).run()
