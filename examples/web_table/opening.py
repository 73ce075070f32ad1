"""The lobby's requests: what can be chosen, what a choice means, and opening a table."""

from contextlib import suppress
from functools import cache
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pytoep import Card, RulesError, tock, toepen

from .room import BOTS, Room, bots_for
from .web import answer, body_of, field, lobby_of, name_of
from .words import LANGUAGES, WORDS

GAMES: dict[str, Any] = {"toepen": toepen, "tock": tock}

# The lobby has a box to tick for each of these values but an option's first, which turns it off.
FLAG = (False, True)
HOUSE_RULES: dict[str, dict[str, tuple[object, ...]]] = {
    "toepen": {
        "limit": (10, 15),
        "max_rounds": (None, 10),
        "hand_size": (4, 5),
        "ranks": (8, 6),
        "knocking": ("any", "turn"),
        "blind_knock": (0, 3),
        **dict.fromkeys(("four_of_a_kind", "toep_chance", "dirty_laundry", "poverty", "poor_leads", "final"), FLAG),
        "jack_win": ("off", "bonus", "double", "credit"),
        "ends": ("last_standing", "first_out"),
    },
    "tock": {
        "team_size": (2, 3, 4),
        "suits": (None, 2, 3, 5, 6, 7, 8),
        "ace": ((1,), (1, 11)),
        **dict.fromkeys(("exchange", "refill", "king_sweeps", "five_moves_any", "seven_sweeps"), FLAG),
        "jack": ((), (11,)),
        "jack_swaps": FLAG,
        "burn_ranks": ((), ("10",), ("10", "Q")),
        "burn": ("instead", "also"),
        "own_pawns": ("capture", "spare", "block"),
        "home_entry": ("forced", "optional"),
        "overshoot": ("lap", "illegal"),
        "stuck": ("discard", "fold"),
        "idle_jack": FLAG,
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


def _rules(body: object, players: int, **more: object) -> Any:
    game, changes = field(body, "game", str, GAMES), field(body, "options", dict, default={})
    known = GAMES[game].Rules().to_dict().keys() - {"players"}
    if not changes.keys() <= known:
        raise HTTPException(400, f"'options' can have: {', '.join(sorted(known))}")
    return GAMES[game].Rules.preset(field(body, "preset", str), players=players, **changes | more)


def _label(rules: Any, option: str, lang: str) -> str | None:
    """The library's sentence for the rule, unless the page has a shorter one. A rule without effect has none."""
    account: dict[str, str] = rules.account(lang)
    if (option == "suits" and rules.suits != rules.players) or (option == "burn" and not rules.burn_ranks):
        return None
    return WORDS[lang].get(f"box.{option}") or account.get("burn" if option == "burn_ranks" else option)


def _box(body: Any, rules: Any, option: str, on: object, off: object) -> dict[str, object]:
    """Unticking goes back to the preset's value, or to `off` if the preset itself has the rule."""
    usual = getattr(_rules(body | {"options": {}}, rules.players), option)
    is_on, flipped = getattr(rules, option) == on, None
    other = on if not is_on else off if usual == on else usual
    with suppress(RulesError):
        flipped = _rules(body, rules.players, **{option: other})
    label = _label(shown, option, body["lang"]) if (shown := rules if is_on else flipped) else None
    if flipped and flipped.account() == rules.account():  # as when a card's own row overrules the option
        label = None
    return {"id": f"{option}={on}", "option": option, "label": label, "on": is_on, "fixed": not flipped, "other": other}


def _of_tock(rules: tock.Rules, lang: str) -> dict[str, Any]:
    cards = [
        {"rank": rank, "label": Card(rank).short(lang), "row": row, "is_own": rank in rules.cards}
        for rank, row in rules.powers.items()
    ]
    return {"cards": cards, "teams": tock.State(rules).teams, "colours": tock.Geometry(rules).colours}


async def options(request: Request) -> Response:
    presets = {name: list(game.Rules.presets()) for name, game in GAMES.items()}
    seats = {game: {preset: _seat_counts(game, preset) for preset in names} for game, names in presets.items()}
    offered = {"presets": presets, "seats": seats, "players": ["person", *BOTS], "levels": list(BOTS)}
    return answer(offered | {"languages": LANGUAGES, "words": WORDS})


async def explain(request: Request) -> Response:
    body = await body_of(request)
    rules, lang = _rules(body, field(body, "players", int)), field(body, "lang", str, LANGUAGES)
    offered = HOUSE_RULES[field(body, "game", str)].items()
    boxes = [_box(body, rules, option, on, off) for option, (off, *values) in offered for on in values]
    told = {"account": list(rules.account(lang).values()), "boxes": [box for box in boxes if box["label"]]}
    return answer(told | (_of_tock(rules, lang) if isinstance(rules, tock.Rules) else {}))


async def open_table(request: Request) -> Response:
    body = await body_of(request)
    game, seats = GAMES[field(body, "game", str, GAMES)], field(body, "seats", list)
    lang = field(body, "lang", str, LANGUAGES)
    rules, names = _rules(body, len(seats)), [name_of(seat, lang) for seat in seats]
    players = [field(seat, "player", str, ["person", *BOTS]) for seat in seats]
    if "person" not in players:
        raise HTTPException(400, "a table needs at least one person")
    # There is no seed: a player who guessed it would know every hand.
    room = Room(game.State(rules), names, bots_for(players), lang, players=players)
    links = await lobby_of(request).open(room)
    return answer([{"name": names[seat], "link": link} for seat, link in links.items()], 201)


ROUTES = [
    Route("/options", options),
    Route("/rules", explain, methods=["POST"]),
    Route("/tables", open_table, methods=["POST"]),
]
