"""`pytoep play`: a person against bots."""

import argparse
import shlex
import time
from typing import Any

from pytoep import NotationError, Tracker, tock, toepen
from pytoep._games import GAMES
from pytoep._ui.narration import read_narration
from pytoep.cli import _files, _streams, options
from pytoep.cli._bots import LEVELS, interjection, make_bot, show_hint
from pytoep.cli._menu import Menu, Mistake, Turn, lay_out, number_in
from pytoep.cli._screen import Screen
from pytoep.cli._session import Session, add_session_arguments, command_in, count_in, new_rules, open_game
from pytoep.cli._tables import draw, introduce

_PACE = {"toepen": 1.0, "tock": 0.4}  # Toepen's leaves time to knock
_MOST_UNASKED = 10_000  # some house rules never let a game end
_USUAL = {"seat": 0, "level": "normal", "lang": "en", "name": None}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_session_arguments(parser)
    parser.add_argument("--level", choices=LEVELS, help="how well the bots play (default: normal)")
    parser.add_argument("--seed", type=int, help="the same seed deals the same cards")
    parser.add_argument("--seat", type=int, help="your seat, counting from 0 (default: 0)")
    parser.add_argument("--name", help="your name at the table")
    options.add_pace_argument(parser, "1 in Toepen and 0.4 in Tock on a terminal, and 0 when piped")
    parser.add_argument("--step", action="store_true", help="ask each time that you could knock out of turn")


def _start(arguments: argparse.Namespace, saves: _files.Saves) -> Any:
    if (state := open_game(arguments, saves, _USUAL, add_arguments)) is None:
        rules = new_rules(arguments)
        return GAMES[arguments.game].State(rules, arguments.seed)
    if isinstance(state, Tracker):
        raise ValueError(f"{arguments.resume} follows a real table: resume it with pytoep advise")
    if not isinstance(state, tock.State | toepen.State):
        raise ValueError(f"{arguments.resume} is one seat's view, not a saved game")
    return state


class _Session(Session):
    _saves_moments = True

    def __init__(self, state: Any, arguments: argparse.Namespace, saves: _files.Saves) -> None:
        super().__init__(state._engine.name, Screen(arguments.lang, arguments.seat, arguments.name), arguments, saves)
        self._state, self._seat = state, arguments.seat
        self._bot = make_bot(arguments.level, arguments.seed)
        self._pace: float = _PACE[self._game] * self._is_live if arguments.pace is None else arguments.pace
        self._asked_at = state.ply
        self._has_begun = bool(arguments.resume)

    def _converse(self) -> None:
        screen = self._screen
        introduce(screen, self._state)
        screen.tell("welcome")
        self._explain_knocking()
        if not self._state.ply:
            screen.narrate(self._view().events(), self._state.rules)
        while not (state := self._state).is_over and state.ply < self._asked_at + _MOST_UNASKED:
            self._advance()
        screen.show(draw(screen, self._view()))
        screen.tell("won" if self._seat in state.winners else "bye" if state.is_over else "unfinished")

    def _view(self) -> Any:
        return self._state.view(self._seat)

    def _play(self, move: Any, seat: int) -> None:
        state = self._state
        narrated = len(self._view().events(state.ply))  # the opening deal shares its ply with the first move
        state.play(move, seat)
        self._has_begun |= seat == self._seat
        if seat == self._seat or self._pace:  # moves that take no time are saved together, at the next prompt
            self._keep_saved()
        self._screen.narrate(self._view().events(state.ply - 1)[narrated:], state.rules)

    def _advance(self) -> None:
        """Plays one move. Out of turn the person has the first chance to knock, and then the bots."""
        if self._state.turn != self._seat and (answer := self._interruption()) is not None and self._ask(answer):
            return
        state = self._state
        if knock := interjection(state, self._bot, self._seat):
            self._play(*knock)
        elif state.turn == self._seat:
            self._ask()
        else:
            self._play(self._bot.choose(state.view(state.turn)), state.turn)

    def _interruption(self) -> str | None:
        """Waits before a bot moves. If the person breaks in, what was typed."""
        state = self._state
        may_knock = state.is_legal("knock", self._seat)
        if may_knock and self._arguments.step:
            return ""
        is_watching = self._game == "toepen" and self._seat not in state.live
        pause = 0 if state.phase in ("give", "declare", "blind") else self._pace / 4 if is_watching else self._pace
        if not (self._is_live and pause):
            time.sleep(pause)
        elif _streams.types_within(pause):
            typed = _streams.read_line()
            return typed if number_in(typed) is None else ""  # a number typed ahead was meant for another list
        return None

    def _ask(self, typed: str = "") -> bool:
        """Asks until the person moves, or else lets the game go on and it returns False."""
        screen, (turn, menu) = self._screen, self._present(quietly=bool(typed))
        while True:
            answer, typed = typed or self._prompt(menu.question), ""
            command, rest = command_in(answer, menu)
            try:
                if command:
                    if self._run_command(command, rest, turn):
                        turn, menu = self._present()
                elif isinstance(result := turn.read(menu, self._plainly(answer, menu)), Menu):
                    menu = result
                    screen.show(lay_out(screen, menu))
                else:
                    if result:
                        self._play(result, self._seat)
                    return bool(result)
            except (Mistake, NotationError) as mistake:
                screen.refuse(str(mistake))

    def _plainly(self, answer: str, menu: Menu) -> str:
        """The person's move, if the answer is a sentence that tells of it."""
        screen = self._screen
        told = read_narration(self._view(), answer, screen.lang, screen.names, in_seven=bool(menu.seven))
        return told.move if told and told.move and told.seat in (None, self._seat) else answer

    def _present(self, *, quietly: bool = False) -> tuple[Turn, Menu]:
        self._keep_saved()
        self._asked_at = self._state.ply
        turn = Turn(self._screen, self._view(), warns=self._is_live)
        menu = turn.first_menu()
        if not quietly:
            self._screen.show(draw(self._screen, self._view()), lay_out(self._screen, menu))
        return turn, menu

    def _run_command(self, command: str, rest: str, turn: Turn) -> bool:
        """Carries out a command, and says whether the table must be shown again."""
        screen = self._screen
        if command == "quit":
            self._quit()
        if command == "undo":
            for move in self._undo(rest):
                screen.tell("undone", turn.label(move))
        elif command == "hint":
            show_hint(screen, self._view())
        elif command == "save":
            self._save_as(rest)
        else:
            screen.tell(f"typing_{self._game}")
            self._explain_knocking()
            screen.tell("commands")
        return command == "undo"

    def _explain_knocking(self) -> None:
        rules = self._state.rules
        is_offered = self._is_live and self._pace and not self._arguments.step
        if is_offered and self._game == "toepen" and rules.knocking == "any" and not rules.pot:
            self._screen.tell("knock_help")

    def _undo(self, count: str) -> list[Any]:
        """Takes back so many of the person's moves and all since, and returns those moves, the last first."""
        own = [(ply, move) for ply, (seat, move) in enumerate(self._state.history) if seat == self._seat]
        if not own:
            raise Mistake(self._screen.phrase("no_undo"))
        own = own[-count_in(self._screen, "undo", count or "1", len(own)) :]
        earlier = self._state.copy()  # so that Ctrl-C cannot save a game that is half taken back
        while earlier.ply > own[0][0]:
            earlier.undo()
        self._state = earlier
        return [move for _, move in reversed(own)]

    def _to_json(self) -> str:
        return str(self._state.to_json())

    def _is_under_way(self) -> bool:
        return self._has_begun and not self._state.is_over

    def _tell_saved(self, path: str) -> None:
        if self._state.is_over:
            self._screen.tell("seed", shlex.join(["pytoep", "replay", path]))
        else:
            super()._tell_saved(path)


def run(arguments: argparse.Namespace) -> None:
    saves = _files.Saves()
    state = _start(arguments, saves)
    if not 0 <= arguments.seat < state.rules.players:
        raise ValueError(f"--seat must be from 0 to {state.rules.players - 1}, not {arguments.seat}")
    _Session(state, arguments, saves).run()
