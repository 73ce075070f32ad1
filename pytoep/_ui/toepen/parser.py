"""Parsing Toepen's moves as players say and type them."""

import re

from pytoep._ui.spelling import (
    folded,
    is_card,
    move_word,
    read_card,
    read_word,
    spelling_of,
    typed_forms,
    unclear,
    words_for,
)
from pytoep._util import checks
from pytoep.errors import NotationError
from pytoep.toepen.moves import _CODE, _CODES, _NUMBERS, _WORDS, Kind, Move
from pytoep.toepen.table import Phase, ToepenTable
from pytoep.words._catalogue import Catalogue

_MONEY = re.compile(r"[€$£:]|(?<![a-z])euros?\b")
_AMOUNT = re.compile(r"([a-z' ]*)([0-9]{1,10})([a-z ]*)")


def _bet(amount: int) -> bytes:
    return _CODE.pack(_NUMBERS[Kind.BET], amount)


def _amount(words: Catalogue, text: str, *, bare: bool = False) -> int | None:
    """The amount of a bet such as `bet three` or `ik zet €3 in`. With `bare`, the amount alone will do."""
    names = {"1": words["typing"]["one"]} | words["rank"]
    numbers = {form: rank for rank, name in names.items() if rank.isdecimal() for form in typed_forms(words, name)}
    found = _AMOUNT.fullmatch(" ".join([numbers.get(part, part) for part in _MONEY.sub(" ", folded(text)).split()]))
    if not found or int(found[2]) >= 2**32:
        return None
    verb = found[1] + found[3]
    is_bet = move_word(words, words["toepen_move"], verb) == Kind.BET if verb else bare
    return int(found[2]) if is_bet else None


def _senses(words: Catalogue, text: str) -> dict[str, str]:
    """The move that the text means in each phase that gives it a meaning of its own."""
    keys = [key for key, spellings in words["toepen_phase"].items() if read_word(words, {key: spellings}, text)]
    return dict(key.split(".") for key in keys)


def _refusal(words: Catalogue, text: str, lang: str) -> NotationError:
    senses = _senses(words, text).values()
    if len(senses) > 1:
        return unclear(words, text, [spelling_of(words["toepen_move"], word) for word in senses])
    if lang == "en" and folded(text).startswith(Kind.BET):
        return NotationError(f"{checks.quote(text)} is not a bet: write a whole amount up to 10**9, as in bet 3")
    kinds = [*(kind for kind in _WORDS.values() if kind is not Kind.BET), Kind.BET]  # an amount follows the last
    moves = ", ".join(spelling_of(words["toepen_move"], kind) for kind in kinds)
    return NotationError(words["notation"]["toepen"].format(text=checks.quote(text), moves=f"{moves} 3"))


def parse(text: str, lang: str) -> bytes:
    """The move that the words mean in any position."""
    words = words_for(text, lang)
    name = move_word(words, words["toepen_move"], text)  # first, as the German `pass` could be read as Pik-Ass
    if name is None and is_card(words, text):
        name = read_card(words, text)
    if name in _CODES:
        return _CODES[name]
    if (amount := _amount(words, text)) is None:
        raise _refusal(words, text, lang)
    return _bet(amount)


def read(table: ToepenTable, text: str, lang: str) -> Move:
    """The move that the words mean at this table."""
    words = words_for(checks.text(text, "a move"), lang)
    phase = Phase.ANSWER if table.phase is Phase.POVERTY else table.phase
    if word := _senses(words, text).get(phase):
        return Move._of(_bet(min(table.pot, 2**32 - 1))) if word == Kind.BET else Move(word)
    if phase is not Phase.BET:
        return Move(text, lang)
    if (amount := _amount(words, text, bare=True)) is not None:
        return Move._of(_bet(amount))
    move = Move(text, lang)
    return Move(Kind.PASS) if move.kind is Kind.FOLD else move
