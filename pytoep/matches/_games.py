"""One game of a match. It depends on the match and its number alone, so any worker may play it, or play it again."""

import json
import traceback
from dataclasses import asdict, dataclass
from hashlib import blake2b
from typing import Any, TypeAlias

from pytoep._base.rules import BaseRules
from pytoep._base.state import AnyState
from pytoep._games import game_of
from pytoep._util.checks import printable, quote
from pytoep.errors import IllegalMoveError, NotationError
from pytoep.matches._lineup import Lineup
from pytoep.matches._results import BotError, Game

# A game and its line of JSON, or what stopped it.
Outcome: TypeAlias = tuple[Game, str] | BotError


@dataclass(frozen=True)
class Match:
    rules: BaseRules
    lineup: Lineup
    key: bytes
    max_moves: int
    saves: bool

    def seed_for(self, purpose: str, size: int) -> int:
        """A keyed hash, so that a bot's seed says nothing of the deal's."""
        return int.from_bytes(blake2b(purpose.encode(), key=self.key, digest_size=size).digest(), "little")


class _SeatedGame:
    """A game with its bots. `seat` is the one being asked, which an error then names."""

    def __init__(self, match: Match, number: int) -> None:
        self.match, self.number = match, number
        self.deal, seating = divmod(number, len(match.lineup.seatings))
        self.names = match.lineup.seatings[seating]
        self.seed = match.seed_for(f"deal {self.deal}", 6)  # any JSON reader keeps 48 bits whole
        self.state: AnyState = game_of(match.rules).State(match.rules, self.seed)
        self.bots: list[Any] = []
        self.seat = 0

    def play(self) -> BotError | None:
        state, match = self.state, self.match
        for seat, name in enumerate(self.names):
            self.seat = seat
            self.bots.append(match.lineup.fresh(name, match.seed_for(f"bot {self.number} {seat}", 4)))
        while (turn := state.turn) is not None and state.ply < match.max_moves:
            move = self._next_move(turn)
            try:
                state.play(move, self.seat)
            except (IllegalMoveError, NotationError, TypeError) as error:
                return self.bot_error(f"played {quote(move)}, which is refused ({error})")
        return None

    def _next_move(self, turn: int) -> Any:
        """Before each move the other seats may knock, from the left of the seat on turn."""
        for step in range(1, len(self.bots)):
            self.seat = seat = (turn + step) % len(self.bots)
            if self.state.legal_moves(seat) and self.state.phase != "give" and hasattr(self.bots[seat], "interject"):
                move = self.bots[seat].interject(self.state.view(seat))
                if move is not None:
                    return move
        self.seat = turn
        return self.bots[turn].choose(self.state.view(turn))

    def bot_error(self, problem: str) -> BotError:
        name, where = self.names[self.seat], f"game {self.number} (seed {self.seed}), ply {self.state.ply}"
        error = BotError(printable(f"{name} in seat {self.seat} failed in {where}: it {problem}"))
        error.bot, error.seat, error.seed, error.saved_game = name, self.seat, self.seed, self.state.to_json()
        return error

    def record(self) -> tuple[Game, str]:
        state = self.state
        game = Game(
            self.number, self.deal, self.seed, self.names, state.winners, state.scores, state.ply, state.payoffs
        )
        if not self.match.saves:
            return game, ""
        return game, json.dumps(asdict(game) | {"save": json.loads(state.to_json())}, separators=(",", ":")) + "\n"


def play_game(match: Match, number: int) -> Outcome:
    """A bot's failure is returned as text, since its own exception may not survive the way back from a worker."""
    game = _SeatedGame(match, number)
    try:
        return game.play() or game.record()
    except (Exception, SystemExit) as error:
        failure = game.bot_error(f"raised {traceback.format_exception_only(error)[0].strip()}")
        lines = map(printable, traceback.format_exc().rstrip().split("\n"))
        failure.add_note("\n".join(["The bot's traceback:", *lines]))
        return failure
