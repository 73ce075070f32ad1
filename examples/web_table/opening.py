"""The lobby's requests: what can be chosen, what a choice means, and opening a table."""

from contextlib import suppress
from functools import cache
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pytoep import RulesError, tock, toepen
from pytoep.words import LANGUAGES

from .table import BOTS, LEVELS, NAMED_BOTS, Table, bots_for
from .web import answer, body_of, field, name_of
from .words import words

GAMES: dict[str, Any] = {"toepen": toepen, "tock": tock}

# The lobby has a box to tick for each of these options, with its values for off and on.
FLAG = (False, True)
HOUSE_RULES: dict[str, dict[str, tuple[object, object]]] = {
    "toepen": {
        "limit": (10, 15),
        "knocking": ("any", "turn"),
        "blind_knock": (0, 3),
        **dict.fromkeys(("four_of_a_kind", "toep_chance", "dirty_laundry", "poverty", "final"), FLAG),
        "jack_win": ("off", "bonus"),
        "ends": ("last_standing", "first_out"),
    },
    "tock": {
        "ace": ((1,), (1, 11)),
        **dict.fromkeys(("exchange", "king_sweeps", "five_moves_any", "seven_sweeps"), FLAG),
        "own_pawns": ("capture", "block"),
        "home_entry": ("forced", "optional"),
        "overshoot": ("lap", "illegal"),
        "stuck": ("discard", "fold"),
    },
}


@cache
def _seat_counts(game: str, preset: str) -> list[int]:
    """How many can play: a small pack does not go round a large table."""
    counts = []
    for players in range(2, 9):
        with suppress(RulesError):
            counts.append(GAMES[game].Rules.preset(preset, players=players).players)
    return counts


def _rules(body: object, players: int) -> Any:
    game, changes = field(body, "game", str, GAMES), field(body, "options", dict, default={})
    if not changes.keys() <= HOUSE_RULES[game].keys():
        raise HTTPException(400, f"'options' can have: {', '.join(HOUSE_RULES[game])}")
    return GAMES[game].Rules.preset(field(body, "preset", str), players=players, **changes)


def _box(rules: Any, option: str, off: object, on: object, lang: str) -> dict[str, object]:
    """Its label is the library's own sentence for the rule. One that does not fit these rules has none."""
    is_on, flipped = getattr(rules, option) == on, None
    with suppress(RulesError):
        flipped = rules.from_dict(rules.to_dict() | {option: off if is_on else on})
    label = shown.account(lang)[option] if (shown := rules if is_on else flipped) else None
    return {"option": option, "label": label, "on": is_on, "fixed": not flipped, "other": off if is_on else on}


async def options(request: Request) -> Response:
    presets = {name: list(game.Rules.presets()) for name, game in GAMES.items()}
    seats = {game: {preset: _seat_counts(game, preset) for preset in names} for game, names in presets.items()}
    offered = {"presets": presets, "seats": seats, "players": ["person", *NAMED_BOTS], "levels": list(LEVELS)}
    return answer(offered | {"languages": LANGUAGES, "words": {lang: words(lang) for lang in LANGUAGES}})


async def explain(request: Request) -> Response:
    body = await body_of(request)
    rules, lang = _rules(body, field(body, "players", int)), field(body, "lang", str, LANGUAGES)
    boxes = [_box(rules, option, *values, lang) for option, values in HOUSE_RULES[field(body, "game", str)].items()]
    return answer({"account": list(rules.account(lang).values()), "boxes": [box for box in boxes if box["label"]]})


async def open_table(request: Request) -> Response:
    body = await body_of(request)
    game, seats = GAMES[field(body, "game", str, GAMES)], field(body, "seats", list)
    rules, names = _rules(body, len(seats)), [name_of(seat) for seat in seats]
    players = [field(seat, "player", str, ["person", *BOTS]) for seat in seats]
    if "person" not in players:
        raise HTTPException(400, "a table needs at least one person")
    # There is no seed: a player who guessed it would know every hand.
    table = Table(game.State(rules), names, bots_for(players), field(body, "lang", str, LANGUAGES), players=players)
    links = request.app.state.lobby.open(table)
    return answer([{"name": names[seat], "link": link} for seat, link in links.items()], 201)


ROUTES = [
    Route("/options", options),
    Route("/rules", explain, methods=["POST"]),
    Route("/tables", open_table, methods=["POST"]),
]
