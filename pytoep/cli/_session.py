"""What `pytoep play` and `pytoep advise` share: the prompt, the commands' words, saving and leaving."""

import argparse
import os
import shlex
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import chain
from typing import Any, NoReturn

from rich.text import Text

from pytoep._games import GAMES
from pytoep._ui.spelling import folded, in_any_language, spelling_of
from pytoep._util.checks import printable
from pytoep.cli import _files, _streams, options
from pytoep.cli._menu import Menu, Mistake, is_back, number_in
from pytoep.cli._screen import Screen
from pytoep.words._catalogue import catalogue

_MOST_OFFERED = 3  # unfinished games


def command_in(answer: str, menu: Menu, *more: str) -> tuple[str | None, str]:
    """The command that an answer is, if any, and what follows it. `more` are commands beside the usual ones.

    Where a menu has no way back, `back` is `undo`.
    """
    word, _, rest = answer.replace("\t", " ").partition(" ")
    command = in_any_language("command", "hint", "undo", "save", "help", "quit", *more).get(folded(word))
    if is_back(word) and not menu.leads_back and not rest:
        command = "undo"
    return command if command in ("save", "undo", *more) or not rest else None, rest.strip(" \"'")


def count_in(screen: Screen, command: str, text: str, most: int) -> int:
    """The number after a command."""
    if (number := number_in(text)) is None or not 1 <= number <= most:
        raise Mistake(screen.phrase("which_number", most, f"{command_word(screen, command)} {min(most, 2)}"))
    return number


def command_word(screen: Screen, command: str) -> str:
    return spelling_of(catalogue(screen.lang)["command"], command)


def add_session_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, help="may be left out with --resume")
    options.add_rules_arguments(parser)
    options.add_lang_argument(parser)
    parser.set_defaults(lang=None)  # a save may have its own
    add_file = partial(parser.add_argument, metavar="FILE", type=os.path.expanduser)  # shells leave --save=~/a.json
    add_file("--resume", nargs="?", const="", help="go on with a save, or with the latest unfinished game")
    add_file("--save", help="keep the game in this file, also after its end")


def open_game(
    arguments: argparse.Namespace,
    saves: _files.Saves,
    usual: Mapping[str, object],
    add_arguments: Callable[[argparse.ArgumentParser], None],
) -> Any:
    """What `--resume` names, or None. Each flag of `usual` that was left out gets the save's value, or else its own."""
    found, flags = (None, []) if arguments.resume is None else _resumed(arguments, saves)
    parser = argparse.ArgumentParser(f"the flags in {printable(arguments.resume or '')}", usage=argparse.SUPPRESS)
    add_arguments(parser)
    saved, _ = parser.parse_known_args(list(map(str, flags)) if isinstance(flags, list) else [])
    for name, value in usual.items():
        given = [getattr(source, name) for source in (arguments, saved) if getattr(source, name) is not None]
        setattr(arguments, name, given[0] if given else value)
    values = vars(arguments)
    arguments.flags = [f"--{name}={values[name]}" for name in usual if values[name] != usual[name]]
    return found


def new_rules(arguments: argparse.Namespace) -> Any:
    if arguments.game is None:
        raise ValueError("name a game, toepen or tock, or a save to --resume")
    return options.chosen_rules(arguments.game, arguments)


def _resumed(arguments: argparse.Namespace, saves: _files.Saves) -> tuple[Any, object]:
    if arguments.set or arguments.preset != "standard":
        raise ValueError("a saved game keeps its own rules: leave out --preset and --set")
    if arguments.resume in GAMES and not arguments.game and not os.path.isfile(arguments.resume):
        arguments.game, arguments.resume = arguments.resume, ""
    if not arguments.resume:
        if not (waiting := _files.unfinished(arguments.command, arguments.game)):
            raise ValueError("no unfinished game is waiting: name a save, as in --resume game.json")
        arguments.resume = waiting[0]
    found, flags = saves.resume(arguments.resume)
    if arguments.game not in (None, game := found.rules._engine.name):
        raise ValueError(f"{arguments.resume} is a game of {game}, not {arguments.game}")
    return found, flags


@contextmanager
def _leaving_on_signals() -> Iterator[None]:
    """SIGTERM and a closed terminal end the program as Ctrl-C does, so that a save under way is cleared up."""

    def leave(number: int, _: object) -> NoReturn:
        for each in numbers:  # both the terminal and its shell send SIGHUP
            signal.signal(each, signal.SIG_IGN)
        raise SystemExit(128 + number)

    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    numbers = [number for number in known if signal.getsignal(number) is signal.SIG_DFL]
    with ExitStack() as stack:
        with suppress(ValueError):  # outside the main thread
            for number in numbers:
                stack.callback(signal.signal, number, signal.signal(number, leave))
        yield


class Session(ABC):
    """A person at the keyboard, from the first save to the last."""

    _saves_moments = False  # whether the file of the command `save` stays as it is when the game goes on

    def __init__(self, game: str, screen: Screen, arguments: argparse.Namespace, saves: _files.Saves) -> None:
        self._game, self._screen, self._arguments, self._saves = game, screen, arguments, saves
        self._file: str | None = arguments.save or arguments.resume  # where the game is kept
        self._stored = ""  # what that file holds
        self._typed_file = ""  # the last one of the command `save`
        self._is_moment = False  # whether the next change has to leave `_file` alone
        self._failure = ""  # why the game is in no file
        self._warned_at = ""  # the unsaved game at which `quit` was refused
        self._is_live = _streams.is_interactive() and screen.console.is_terminal

    @abstractmethod
    def _converse(self) -> None:
        """Goes on until the end, or until `EOFError` says that the person has left."""

    @abstractmethod
    def _to_json(self) -> str: ...

    @abstractmethod
    def _is_under_way(self) -> bool:
        """Whether the person has begun the game, and it is not over."""

    def run(self) -> None:
        if self._arguments.save:
            self._store(self._arguments.save)  # fail early if the file cannot be written
        elif self._arguments.resume:
            self._stored = self._text()
        if not self._arguments.resume:
            for path in _files.unfinished(self._arguments.command, self._game)[:_MOST_OFFERED]:
                self._screen.tell("waiting", self._resuming(path))
        with _leaving_on_signals():
            try:
                self._converse()
            except EOFError:
                self._screen.tell("bye")
            except (KeyboardInterrupt, SystemExit):
                with suppress(OSError):  # the terminal may be gone
                    self._screen.show("")
                    self._screen.tell("bye")
                raise
            finally:
                with suppress(OSError):
                    self._keep_saved()
                    if self._file and not self._failure:
                        self._tell_saved(self._file)
        if self._failure:
            raise OSError(f"the game is not saved: {self._failure}")

    def _prompt(self, question: str) -> str:
        console = self._screen.console
        console.print(self._screen.text(f"{question} > ", "bold"), end="", soft_wrap=True)
        try:
            answer = _streams.read_line()
        except EOFError:
            console.print()
            raise
        if not self._is_live:  # nothing else puts the answer in the output
            console.print(Text(printable(answer)), soft_wrap=True)
        return answer

    def _text(self) -> str:
        return _files.with_flags(self._to_json(), self._arguments.flags)

    def _resuming(self, path: str) -> str:
        return shlex.join(["pytoep", self._arguments.command, f"--resume={path}"])

    def _tell_saved(self, path: str) -> None:
        self._screen.tell("saved", self._resuming(path))

    def _store(self, path: str, *, displace: bool = True) -> None:
        """From here on the game is kept in this file."""
        text = self._text()
        aside = self._saves.store(path, text, displace=displace)
        self._file, self._stored, self._failure = path, text, ""
        self._saves.remove_spares(but=path)
        if aside:
            self._screen.tell("moved_aside", path, aside, style="bold")

    def _keep_saved(self) -> None:
        """Call this after each change. A disk that fails does not end the game, which goes wherever it can."""
        if self._is_moment and self._text() != self._stored:
            self._file, self._is_moment = None, False
        is_under_way, first = self._is_under_way(), self._file
        if not is_under_way and (first is None or self._saves.is_spare(first)):
            self._saves.remove_spares()
            self._file, self._stored, self._failure = None, "", ""
            return
        if first and self._text() == self._stored and self._saves.is_own(first):
            self._failure = ""
            return
        errors = []
        spares = self._saves.spares(self._arguments.command, self._game) if is_under_way else ()
        for path in chain([first] if first else [], spares):
            try:
                self._store(path, displace=False)  # two terminals would otherwise take turns to move the other aside
                break
            except OSError as error:
                errors.append(str(error))
        else:
            if not self._failure:
                self._screen.refuse(self._screen.phrase("not_saved", errors[0]))
                self._screen.tell("save_elsewhere", style="bold")
            self._failure = errors[0]
            return
        if errors:
            self._screen.refuse(self._screen.phrase("not_saved", errors[0]))
        if path != first:
            self._screen.tell("kept", self._resuming(path), style="dim")

    def _save_as(self, typed: str) -> None:
        """The command `save`. If the game stays in a file that the person has named, another only gets a copy."""
        named = self._file if self._file and not (self._is_moment or self._saves.is_spare(self._file)) else None
        path = os.path.expanduser(typed) or self._typed_file or named or _files.free_name(self._game)
        is_copy = named and (self._saves_moments or named == self._arguments.save) and not self._failure
        try:
            self._store(path)
        except (OSError, ValueError) as error:
            raise Mistake(self._screen.phrase("not_saved", error)) from None
        self._typed_file, self._is_moment = path, self._saves_moments and not is_copy
        if is_copy:
            self._file, self._stored = named, ""
        self._tell_saved(path)

    def _quit(self) -> NoReturn:
        """The command `quit`, which has to be repeated if that would lose the game."""
        self._keep_saved()
        if self._failure and self._warned_at != self._text():
            self._warned_at = self._text()
            raise Mistake(self._screen.phrase("quit_unsaved"))
        raise EOFError
