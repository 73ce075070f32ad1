"""Reading back the sentences that tell of a move, such as `Kim gaat mee.` Their patterns come from the catalogue."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple

from pytoep import tock, toepen
from pytoep._base.engine import listed
from pytoep._ui.spelling import card_names, folded, words_for
from pytoep._ui.tock import parser
from pytoep.words._catalogue import Catalogue, catalogue
from pytoep.words._sentences import _SEATS

_PILES = {"cards_dealt": "dealt", "cards_drawn": "drawn", "card_received": "gift"}
_PILES |= dict.fromkeys(("cards_shown", "cards_discarded"), "shown")
_FIELDS = dict.fromkeys(("origin", "target", "place", "other_place"), r"h?\d+") | {"acts_as": r"\w+"}
_FIELDS |= dict.fromkeys(("card", "cards"), "[^.]+?")
_ACTIONS = {
    "card_played": "",
    "card_given": "give",
    "card_burned": "discard",
    "cards_discarded": "discard",
    "burn_demanded": "burn",
    "pawn_moved": "{origin}-{target}",
    "pawns_swapped": "{other_place}={place}",
    "knocked": "knock",
    "bet_placed": "bet {amount}",
}


class Cards(NamedTuple):
    """Cards that came into sight. `kind` and `seat` are those of a tracker's `Need`, if they were said."""

    kind: str | None
    seat: int | None
    text: str


class Told(NamedTuple):
    """Who moved, the move in words that `read` takes, and any cards that came with it."""

    seat: int | None
    move: str
    piles: tuple[Cards, ...] = ()


class _Sentence(NamedTuple):
    key: str
    seat: int | None  # who acts
    fields: dict[str, str]

    @property
    def kind(self) -> str:
        return self.key.partition(".")[0]

    @property
    def cards(self) -> str:
        return self.fields.get("card") or self.fields.get("cards", "")


def _literal(words: Catalogue, text: str) -> str:
    """A pattern for the text once it is folded. Punctuation may be left out, and `ü` may be `ue`."""

    def pattern(piece: re.Match[str]) -> str:
        if piece["mark"]:
            return f"(?: ?{re.escape(piece['mark'])})?"
        forms = dict.fromkeys(re.escape(folded(form)) for form in words.spellings(piece[0]))
        return " " if piece[0].isspace() else f"(?:{'|'.join(forms)})"

    return re.sub(r"\s?(?P<mark>[,:.!])|\s+|[^\s,:.!]+", pattern, text)


def _pattern(words: Catalogue, message: str, names: Sequence[str]) -> str:
    """A sentence that starts with a name may lack it, and also what follows a colon or stands in brackets."""
    parts: list[str] = []
    closing, has_subject = "", message.startswith("{seat} ")
    for text, field, form, _ in Formatter().parse(message.removesuffix(".")):
        if has_subject and len(parts) == 2:
            text = text[1:]  # the space belongs to the name
        if has_subject and not closing and (aside := re.search(r"\s(?=\()|\s?:", text)):
            parts += [_literal(words, text[: aside.start()]), "(?:"]
            closing, text = ")?", text[aside.start() :]
        parts.append(_literal(words, text))
        forms = [words.inflect("seat", form, name) if form and field in _SEATS else name for name in names]
        if field in ("winners", "poor"):
            anyone = "|".join(_literal(words, name) for name in forms)
            parts.append(f"(?:{anyone})(?:(?:,| {_literal(words, words['grammar']['and'])}) (?:{anyone}))*")
        elif field in _SEATS:
            seats = "|".join(f"(?P<{field}__{seat}>{_literal(words, name)})" for seat, name in enumerate(forms))
            parts.append(f"(?:(?:{seats})[:,]? )?" if has_subject and len(parts) == 1 else f"(?:{seats})")
        elif field:
            parts.append(f"(?P<{field}>{_FIELDS.get(field, '-?[0-9]+')})" + r" \w+" * ("|" in (form or "")))
    return "".join(parts) + closing


@lru_cache(maxsize=4)
def _patterns(lang: str, names: tuple[str, ...]) -> list[tuple[str, re.Pattern[str]]]:
    """The wordiest come first, since `{cards}` in another would take their words for cards."""
    words = catalogue(lang)
    messages = sorted(words["event"].items(), key=lambda item: -len(re.sub(r"\{[^|}]*\}", "", item[1])))
    return [(key, re.compile(rf"{_pattern(words, text, names)}(?:[.!]+ ?|$)")) for key, text in messages]


def _sentences(text: str, lang: str, names: tuple[str, ...]) -> list[_Sentence]:
    """Empty unless the whole text is such sentences."""
    sentences = []
    while text:
        key, found = next(
            ((key, found) for key, form in _patterns(lang, names) if (found := form.match(text))), ("", None)
        )
        if not found:
            return []
        fields = {name: value for name, value in found.groupdict().items() if value is not None}
        seats = {field: int(seat) for field, _, seat in (name.partition("__") for name in fields) if seat}
        sentences.append(_Sentence(key, seats.get("player", seats.get("seat")), fields))
        text = text[found.end() :]
    return sentences


def _actions(sentences: Sequence[_Sentence]) -> Iterator[tuple[_Sentence, str]]:
    """Each sentence that tells of the move itself, and what it says in the notation."""
    for sentence in sentences:
        kind, _, variant = sentence.key.partition(".")
        if kind == "said":
            yield sentence, variant
        elif kind in _ACTIONS and variant != "hidden":
            yield sentence, "out" if variant.startswith("out") else _ACTIONS[kind].format_map(sentence.fields)


def _toepen_move(view: toepen.View, sentence: _Sentence, action: str, lang: str) -> str:
    """The first sentence has the move. A word that means another move in this phase is left unread."""
    if sentence.kind == "card_played":
        return sentence.cards
    is_word = sentence.kind in ("said", "knocked", "bet_placed")
    return action if is_word and view.read(action, lang).kind == action.split()[0] else ""


def _tock_move(view: tock.View, seat: int, actions: Sequence[tuple[_Sentence, str]], lang: str) -> tuple[str, str]:
    """The card and what it does."""
    unsaid = ("", "burn") if view.rules.burn == "also" else ("",)  # that burn comes with the pawn's move
    first, action = actions[0][0], ",".join(action for _, action in actions if action not in unsaid)
    if first.kind in ("said", "knocked", "bet_placed"):
        return "", ""
    card = first.cards
    if first.kind == "cards_discarded" and view.rules.stuck == "fold":
        is_one = len(list(card_names(listed(card), lang))) == 1
        return (card, action) if is_one and view.hand_sizes[seat] > 1 else ("", tock.Kind.FOLD)
    return f"{card}/{first.fields['acts_as']}" if "acts_as" in first.fields else card, action


def _shorthand(view: tock.View, text: str, lang: str, names: Sequence[str]) -> tuple[int | None, str]:
    """The seat and the leg of `Kim moves from 6 to 12`, or of `Kim moves 6`."""
    starts = {
        seat: found for seat, name in enumerate(names) if (found := re.match(rf"{re.escape(folded(name))}[:,]? ", text))
    }
    for seat, start in [*((seat, found.end()) for seat, found in starts.items()), (None, 0)]:
        mover = view.turn if seat is None else seat
        if mover is not None and (leg := parser.read_leg(view, mover, text[start:], lang)):
            return seat, leg
    return None, ""


def read_narration(
    view: Any, text: str, lang: str, names: Sequence[str], *, in_seven: bool = False, needs_cards: bool = False
) -> Told | None:
    """What a line of narration tells, or None if the text is none.

    With `in_seven`, a leg is the next of a seven. `needs_cards` tells whether the German `Kim zieht 6` draws or moves.
    """
    words_for(text, lang)
    typed, names = folded(text), tuple(names[: view.rules.players])
    if view.is_over or not any(letter.isalpha() for letter in typed):
        return None
    sentences = _sentences(typed, lang, names)
    piles = tuple(Cards(_PILES[one.key], one.seat, one.cards) for one in sentences if one.key in _PILES)
    actions = list(_actions(sentences))
    seat = actions[0][0].seat if actions else None
    if isinstance(view, toepen.View):
        move = _toepen_move(view, *actions[0], lang) if actions else ""
    else:
        card, action = _tock_move(view, view.turn if seat is None else seat, actions, lang) if actions else ("", "")
        if not actions and not needs_cards and (short := _shorthand(view, typed, lang, names))[1]:
            (seat, action), piles = short, ()
        if not card and "-" in action and not in_seven:
            action = parser.with_its_card(view, view.turn if seat is None else seat, action, text, lang)
        move = ":".join(filter(None, (card, action)))
    return Told(seat, move, piles) if move or piles else None
