"""What `pytoep play` and `pytoep advise` share: the prompt, the commands' words, saving and leaving."""

import argparse
import os
from abc import ABC, abstractmethod
from typing import Any

from rich.text import Text

from pytoep._games import GAMES
from pytoep._util.checks import printable
from pytoep.cli import _files, _streams, options
from pytoep.cli._menu import Mistake
from pytoep.cli._phrases import PHRASES
from pytoep.cli._screen import Screen

# Every language's commands work, whichever is spoken.
COMMANDS = {word: name for name in ("hint", "undo", "save", "help", "quit") for word in PHRASES[name]}
COMMANDS |= {"?": "help", "exit": "quit"}


def add_session_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, help="may be left out with --resume")
    options.add_rules_arguments(parser)
    options.add_lang_argument(parser)
    parser.add_argument("--resume", metavar="FILE", help="go on with a saved game")
    parser.add_argument("--save", metavar="FILE", help="keep the game saved in this file as you play")


def new_rules(arguments: argparse.Namespace) -> Any:
    if arguments.game is None:
        raise ValueError("name a game, toepen or tock, or a save to --resume")
    return options.chosen_rules(arguments.game, arguments)


def resumed(arguments: argparse.Namespace, saves: _files.Saves) -> Any:
    if arguments.set or arguments.preset != "standard":
        raise ValueError("a saved game keeps its own rules: leave out --preset and --set")
    found = saves.resume(arguments.resume)
    if arguments.game not in (None, game := found.rules._descriptor.name):
        raise ValueError(f"{arguments.resume} is a game of {game}, not {arguments.game}")
    return found


class Session(ABC):
    """A person at the keyboard, from the first save to the last."""

    def __init__(self, game: str, screen: Screen, arguments: argparse.Namespace, saves: _files.Saves) -> None:
        self._game, self._screen, self._arguments, self._saves = game, screen, arguments, saves
        self._file: str | None = arguments.save or arguments.resume
        self._is_live = _streams.is_interactive() and screen.console.is_terminal

    @abstractmethod
    def _converse(self) -> None:
        """Goes on until the end, or until `EOFError` says that the person has left."""

    @abstractmethod
    def _to_json(self) -> str: ...

    @abstractmethod
    def _tell_saved(self, path: str) -> None:
        """Says which command opens the save."""

    def run(self) -> None:
        if self._arguments.save:
            _files.check_target(self._arguments.save)
        self._keep_saved()  # fail early if the file cannot be written
        try:
            self._converse()
        except EOFError:
            self._screen.tell("bye")
        except KeyboardInterrupt:
            self._screen.show("")
            self._screen.tell("bye")
            raise
        finally:
            self._save_on_leaving()

    def _save_on_leaving(self) -> None:
        if self._arguments.save:
            self._save(self._arguments.save)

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

    def _keep_saved(self) -> None:
        if self._arguments.save:
            self._store(self._arguments.save)

    def _store(self, path: str) -> None:
        if aside := self._saves.store(path, self._to_json()):
            self._screen.tell("moved_aside", path, aside, style="bold")

    def _save(self, path: str) -> None:
        self._store(path)
        self._tell_saved(path)

    def _save_as(self, typed: str) -> None:
        """The command `save`."""
        try:
            path = os.path.expanduser(typed) or self._file or _files.free_name(self._game)
            _files.check_target(path)
            self._save(path)
        except (OSError, ValueError) as error:
            raise Mistake(self._screen.phrase("not_saved", error)) from None
        self._file = path
