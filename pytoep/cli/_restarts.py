"""Starting a round of a real table again, from scores, a board, a dealer or a number that the person types."""

import re
from collections.abc import Sequence
from typing import Any

from pytoep import SetupError, Tracker, tock
from pytoep._ui.spelling import folded, in_any_language
from pytoep.cli._menu import Mistake
from pytoep.cli._screen import Screen
from pytoep.cli._session import count_in

RESTARTS = ("scores", "board", "dealer", "round", "redeal")
_LAST_ROUND = 1000


def seat_in(screen: Screen, players: int, text: str) -> int | None:
    """From a seat's number, a player's name, or a word for oneself."""
    seats: dict[str, int | None] = dict.fromkeys(in_any_language("typing", "myself"), screen.you)
    seats |= {folded(name): seat for seat, name in enumerate(screen.names[:players])}
    return (seats | {str(seat): seat for seat in range(players)}).get(folded(text))


def _by_seat(screen: Screen, text: str, separator: str, old: Sequence[Any]) -> list[Any]:
    """A text for each seat in order, or only for those that it names, as in `Kim 3`. The others keep the `old`."""
    seats = {folded(name): seat for seat, name in enumerate(screen.names[: len(old)]) if not name.isdecimal()}
    names = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
    before, *named = re.split(rf"(?<!\w)({names or '(?!)'})(?!\w)", folded(text))
    if before or not named:
        return re.split(separator, folded(text))
    given = {seats[name]: part.strip(" :=,;/") for name, part in zip(named[::2], named[1::2], strict=True)}
    return [given.get(seat, kept) for seat, kept in enumerate(old)]


def scores_in(screen: Screen, text: str, old: Sequence[int]) -> list[Any]:
    """What is no number stays text, for the setup to refuse."""
    parts = map(str, _by_seat(screen, text, r"[ ,;/]+", old))
    return [int(part) if re.fullmatch("[-+]?[0-9]{1,18}", part) else part for part in parts]


def pawns_in(screen: Screen, text: str, old: Sequence[Any]) -> list[Any]:
    parts = _by_seat(screen, text, "[/|]", old)
    return [part.strip(" -") if isinstance(part, str) else part for part in parts]


def how_to_restart(tracker: Tracker, screen: Screen) -> str:
    players, other = tracker.rules.players, screen.names[1 if tracker.seat == 0 else 0]
    if isinstance(tracker.rules, tock.Rules):
        return screen.phrase("advise_board", " / ".join(["0* 12", "20", *"-" * players][:players]), other)
    scores = [score - 3 if tracker.rules.pot else score for score in (3, 0, 1, 2) * 2]
    return screen.phrase("advise_scores", " ".join(map(str, scores[:players])), other)


def _table(view: Any) -> dict[str, Any]:
    """The arguments of a tracker that joins here."""
    if isinstance(view, tock.View):
        return {"dealer": view.dealer, "deal": view.deal, "pawns": list(map(view.pawns, range(view.rules.players)))}
    return {"dealer": view.dealer, "deal": view.round, "scores": view.scores}


def _refilled_table(view: tock.View) -> dict[str, Any]:
    """With `refill` the only deal opened the game. So play goes on as it stands, with no second exchange."""
    if view.phase == "give" or view.turn is None:
        return _table(view)
    deal = max(view.deal, 2) if view.rules.exchange else view.deal
    return _table(view) | {"dealer": (view.turn - 1) % view.rules.players, "deal": deal}


def _at_round(tracker: Tracker, start: Any, number: int) -> dict[str, Any]:
    """A later round starts from the table as it is now. In Tock the deal moves round as the rules say."""
    table, rules = _table(start), tracker.rules
    if number > table["deal"] and tracker.view.ply > start.ply:
        table = _table(tracker.view)
    if isinstance(rules, tock.Rules):
        old, new = (Tracker(rules, None, deal=deal).view.dealer for deal in (table["deal"], number))
        table["dealer"] = (table["dealer"] + new - old) % rules.players
    return table | {"deal": number}


def restarted(tracker: Tracker, screen: Screen, command: str, text: str) -> Tracker:
    """A tracker at the start of the latest round, with what one of `RESTARTS` changes."""
    players, refills = tracker.rules.players, isinstance(tracker.rules, tock.Rules) and tracker.rules.refill
    table = _refilled_table(tracker.view) if refills else _table(start := tracker._deal_start())
    if command == "round":
        number = count_in(screen, command, text, _LAST_ROUND)
        table = table | {"deal": number} if refills else _at_round(tracker, start, number)
    elif command == "dealer" or (command == "redeal" and text):
        if (dealer := seat_in(screen, players, text)) is None:
            raise Mistake(screen.phrase("which_player", ", ".join(screen.names[:players])))
        table["dealer"] = dealer
    elif command in ("scores", "board"):
        name, read = ("scores", scores_in) if command == "scores" else ("pawns", pawns_in)
        if name not in table or len(given := read(screen, text, table[name])) != players:
            raise Mistake(how_to_restart(tracker, screen).partition("\n")[0])
        table[name] = given
    try:
        return Tracker(tracker.rules, tracker.seat, **table)
    except SetupError:
        raise Mistake(screen.phrase("no_such_table", _what_fits(screen, tracker.rules, command))) from None


def _what_fits(screen: Screen, rules: Any, command: str) -> str:
    """In place of a `SetupError`, which is in English and knows no names."""
    if command == "board":
        return screen.phrase("no_such_board", rules.side * rules.players - 1)
    if command == "scores":
        return screen.phrase("no_such_balances") if rules.pot else screen.phrase("no_such_scores", rules.limit)
    return screen.phrase("no_such_round")
