"""Cards and words as people type them in a language, turned into the notation and back."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product

from pytoep._util.checks import LONGEST_TEXT, quote
from pytoep.errors import NotationError
from pytoep.words import LANGUAGES
from pytoep.words._catalogue import Catalogue, catalogue

Face = tuple[str, str | None]  # a rank and a suit

_SYMBOLS = {"c": "♣♧", "d": "♦♢", "h": "♥♡", "s": "♠♤"}
_MOST_NAMED = 6
_LONGEST_NAME = 4  # words, as in "the queen of hearts"

# Phones and editors put these in place of plain letters, hyphens and apostrophes.
_KEYS = {ord("œ"): "oe", 0x2019: "'"} | dict.fromkeys([*range(0x2010, 0x2015), 0x2212], "-")
_KEYS |= {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
_HYPHEN = re.compile(r"(?<=[^0-9-])-(?=[^-])|(?<=[0-9])-(?=[^0-9-])")  # not between digits: 1-0 is not 10

# Unicode has a row for each suit, with a knight between the jack and the queen.
_ROW = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", None, "Q", "K")
_PICTURES: dict[str, Face] = dict.fromkeys("\U0001f0bf\U0001f0cf\U0001f0df", ("X", None))
_PICTURES |= {
    chr(0x1F0A1 + 16 * row + column): (rank, suit)
    for row, suit in enumerate("shdc")
    for column, rank in enumerate(_ROW)
    if rank
}


def words_for(text: str, lang: str) -> Catalogue:
    """The catalogue to read a text with. Refuses a text that is too long."""
    words = catalogue(lang)
    if len(text) > LONGEST_TEXT:
        raise NotationError(words["notation"]["long"].format(text=quote(text), most=LONGEST_TEXT))
    return words


def folded(text: str) -> str:
    """The text in lower case, without accents, invisible marks, or a final full stop or exclamation mark."""
    letters = unicodedata.normalize("NFD", text.casefold().translate(_KEYS))
    kept = "".join([letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf")])
    return " ".join(kept.split()).rstrip(".! ")


def plain(text: str) -> str:
    """Folded, and without spaces or a hyphen between words."""
    return _HYPHEN.sub("", folded(text).replace(" ", ""))


@cache
def typed_forms(words: Catalogue, message: str) -> frozenset[str]:
    """A message's spellings, folded."""
    return frozenset(map(folded, words.spellings(message)))


def fillers(words: Catalogue) -> frozenset[str]:
    return typed_forms(words, words["typing"]["fillers"])


@cache
def in_any_language(section: str, *keys: str) -> dict[str, str]:
    """From the folded spellings of every language to their keys: those given, or all of the section's."""
    return {
        form: key
        for words in map(catalogue, LANGUAGES)
        for key in keys or words[section]
        for form in typed_forms(words, words[section][key])
    }


def readings(words: Catalogue, text: str) -> Iterator[str]:
    """The folded text, and then the same without each leading filler word, such as `I` or `play`."""
    parts = re.split("[ ']", folded(text))
    for first in range(min(len(parts), 5)):
        yield " ".join(parts[first:])
        if parts[first] not in fillers(words):
            return


def spelling_of(spellings: Mapping[str, str], name: str) -> str:
    """How a language writes a rank, a suit or a move's word."""
    return spellings[name].partition(",")[0] if name in spellings else str(name)


def short_card(words: Catalogue, rank: str, suit: str | None, symbols: bool) -> str:
    mark = "" if suit is None else _SYMBOLS[suit][0] if symbols else spelling_of(words["short_suit"], suit)
    return spelling_of(words["short_rank"], rank) + mark


def without_suits(text: str, lang: str = "en") -> str:
    """A text in the language, with only the rank of each card that it names."""
    words = catalogue(lang)
    for rank, suit in product(words["rank"], _SYMBOLS):
        text = text.replace(words.card_name(rank, suit), words.card_name(rank, None))
    ranks = "|".join(spelling_of(words["short_rank"], rank) for rank in words["rank"])
    suits = "|".join([*(spelling_of(words["short_suit"], suit) for suit in _SYMBOLS), "[♣♦♥♠]"])
    return re.sub(rf"\b({ranks})(?:{suits})(?!\w)", r"\1", text)


@cache
def _spelled(words: Catalogue, message: str) -> frozenset[str]:
    return frozenset(map(plain, words.spellings(message.replace("'", " "))))


def _spellings(words: Catalogue) -> Iterator[tuple[str, Face]]:
    """Every way to type each card.

    The notation's letters may mix with the language's. Only the language's may put the suit first, so the Dutch `Hk` is
    not read as the king of hearts.
    """
    names = {suit: _spelled(words, words["suit"][suit]) for suit in _SYMBOLS}
    suits = {suit: names[suit] | _spelled(words, words["short_suit"][suit]) for suit in _SYMBOLS}
    yield from _PICTURES.items()
    for rank, name in words["rank"].items():
        own = _spelled(words, name) | _spelled(words, words["short_rank"][rank])
        ranks = [*own, rank.lower()]
        yield from ((name, (rank, None)) for name in ranks)
        for suit, symbols in _SYMBOLS.items() if rank != "X" else ():
            pairs = [*product(ranks, [*suits[suit], suit, *symbols]), *product([*symbols, *names[suit]], ranks)]
            pairs += product(ranks, [plain(words["typing"]["of"]) + name for name in (*suits[suit], *symbols)])
            pairs += product(suits[suit], own) if words["typing"]["suit first"] == "yes" else ()
            yield from ((first + second, (rank, suit)) for first, second in pairs)


@cache
def _meanings(words: Catalogue) -> dict[str, set[Face]]:
    meanings: dict[str, set[Face]] = {}
    for spelling, face in _spellings(words):
        meanings.setdefault(spelling, set()).add(face)
    return meanings


def _faces(words: Catalogue, text: str) -> set[Face]:
    """English is understood in every language, but not its initials, which mean other things there."""
    for typed in map(plain, readings(words, text)):
        if faces := _meanings(words).get(typed) or (len(typed) > 4 and _meanings(catalogue("en")).get(typed)):
            return faces
    return set()


def is_card(words: Catalogue, text: str) -> bool:
    """Whether the text names a card, even if ambiguously."""
    return bool(_faces(words, text))


def tells_suit(words: Catalogue, text: str) -> bool:
    faces = _faces(words, text)
    return bool(faces) and all(suit or rank == "X" for rank, suit in faces)


def card_names(parts: Sequence[str], lang: str) -> Iterator[str]:
    """Joins the words of a list of cards into names, each as short as will tell a suit: `7h`, `queen of hearts`."""
    words, start = catalogue(lang), 0
    while start < len(parts):
        runs = [parts[start : start + length] for length in range(1, _LONGEST_NAME + 1)]
        whole = (run for run in runs if tells_suit(words, " ".join(run)))
        name = next(whole, runs[0])
        if folded(name[0]) != folded(words["grammar"]["and"]):
            yield " ".join(name)
        start += len(name)


def read_card(words: Catalogue, text: str) -> str:
    """A card's notation, or a NotationError in the language."""
    faces = sorted(_faces(words, text), key=lambda face: (face[1] or "", face[0]))
    if not faces:
        raise NotationError(words["notation"]["card"].format(text=quote(text)))
    rank, suit = faces[0]
    if len(faces) == 1 or suit is None:  # the French `As` means any ace, and that includes the notation's ace of spades
        return rank + (suit or "")
    cards = words.join([words.inflect("card", "the", words.card_name(*face)) for face in faces], "or")
    spellings = words.join([short_card(words, *face, symbols=False) for face in faces], "or")
    raise NotationError(words["notation"]["ambiguous"].format(text=quote(text), cards=cards, spellings=spellings))


def read_word(words: Catalogue, spellings: Mapping[str, str], text: str) -> str | None:
    """Which of `spellings` the text is, if any."""
    typed = map(plain, readings(words, text))
    return next((word for form in typed for word, names in spellings.items() if form in _spelled(words, names)), None)


def move_word(words: Catalogue, spellings: Mapping[str, str], text: str) -> str | None:
    """The notation for a move's word, which may itself be typed in any language."""
    return read_word(words, spellings, text) or read_word(words, {word: word for word in spellings}, text)


def unclear(words: Catalogue, text: str, moves: Sequence[str]) -> NotationError:
    """The error for words that fit several moves, or none."""
    named = [*moves[:_MOST_NAMED], "..."] if len(moves) > _MOST_NAMED else moves
    sentence = words["notation"]["several" if moves else "none"]
    return NotationError(sentence.format(text=quote(text), moves=words.join(named, "or")))
