"""A short account of a table's rules, for its players."""

from collections.abc import Iterable, Mapping
from typing import Any

from pytoep import tock, toepen
from pytoep.cards import Card
from pytoep.tock._rows import POWERS, read_row
from pytoep.words._catalogue import catalogue
from pytoep.words._sentences import SentenceWriter

# The topic of each power is named after the option that usually gives it.
_TOPICS = {"out": "out", "sweep": "king_sweeps", "push": "five_moves_any", "swap": "jack_swaps"}


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def _write(section: str, facts: Mapping[str, Any], lang: str) -> dict[str, str]:
    """A sentence with the key `topic` is told if that fact is true, and one with `topic=value` if it has that value."""
    writer, account = SentenceWriter(lang, None), {}
    for key in catalogue("en")[section]:  # a translator's tool may sort its file
        topic, _, value = key.partition("=")
        if str(facts[topic]) == value if value else facts[topic]:
            account[topic] = _sentence(writer.say(writer.words[section][key], facts))
    return account


def _toepen(rules: toepen.Rules, lang: str) -> dict[str, str]:
    facts, pack = rules._values(), rules.pack
    order = " ".join(dict.fromkeys(Card(card.rank).short(lang) for card in reversed(pack)))
    facts |= {"goal": True, "order": order, "pack": len(pack), "blind_stake": rules.blind_knock * rules.base_stake}
    facts["laundry_seven"] = rules.dirty_laundry and rules.laundry_seven
    if rules.pot:
        facts |= rules.pot._values() | dict.fromkeys(("limit", "knocking", "ends"))
        if rules.pot.max_bet == type(rules.pot).max_bet:  # the default is as good as no cap
            facts["max_bet"] = 0
    else:
        facts |= dict.fromkeys(("ante", "max_bet", "pass_penalty", "rounds"))
    return _write("toepen_rules", facts, lang)


def _distances(distances: list[int], lang: str) -> str:
    """Forwards goes without saying, unless the card can also go back."""
    words = catalogue(lang)
    ways = words["direction"]
    forwards = ways["forwards"] if any(steps < 0 for steps in distances) else "{}"
    said = [(forwards if steps > 0 else ways["back"]).format(abs(steps)) for steps in distances]
    return words.join(said, "or")


def _any_of(ranks: Iterable[str], lang: str) -> str:
    words = catalogue(lang)
    return words.join([words.inflect("card", "a", words["rank"][rank]) for rank in ranks], "or")


def _steps(rows: Mapping[str, tuple[set[str], list[int]]], lang: str) -> dict[str, str]:
    """A sentence for each rank whose steps do not go without saying, under its English name."""
    writer, told = SentenceWriter(lang, None), {}
    for rank, (powers, distances) in rows.items():
        goes_without_saying = distances == [int(rank)] if rank.isdigit() else powers and not distances
        if not goes_without_saying:
            message = writer.words["tock_card"]["moves" if distances else "stays" if powers else "nothing"]
            values = {"rank": _any_of([rank], lang), "distances": _distances(distances, lang)}
            told[catalogue("en")["rank"][rank]] = _sentence(writer.say(message, values))
    return told


def _tock(rules: tock.Rules, lang: str) -> dict[str, str]:
    facts, words = rules._values(), catalogue(lang)
    rows = {rank: read_row(row) for rank, row in rules.powers.items()}
    having = {word: [rank for rank, (powers, _) in rows.items() if word in powers] for word in POWERS}
    facts |= {topic: _any_of(having[word], lang) for word, topic in _TOPICS.items()}
    facts["burn_ranks"] = words.join([words["rank"][rank] for rank in having["burn"]], "or")
    facts["push"] = next((rows[rank][1][0] for rank in having["push"]), None)
    facts |= {"numbers": True, "seven": True, "board": "before start" if rules.gate else "at start"}
    facts |= {"track": rules.track, "pack": len(rules.pack), "deals": ", ".join(map(str, rules.deals))}
    facts["hand"] = rules.deals[0]
    facts["exchange"] = rules.exchange and ("once" if rules.refill else "each deal")
    only_with = {
        "deals": not rules.refill,
        "dealer_moves": not rules.refill,
        "joker": rules.jokers,
        "burn": having["burn"],
        "team_size": rules.teams,
        "swap_own": having["swap"],
        "swap_guard": having["swap"],
        "idle_jack": rules.stuck == "fold",
        "seven_pawns": rules.seven_pawns < 7,
    }
    told = list(_write("tock_rules", facts | {name: None for name in only_with if not only_with[name]}, lang).items())
    after_numbers = [topic for topic, _ in told].index("numbers") + 1
    return dict([*told[:after_numbers], *_steps(rows, lang).items(), *told[after_numbers:]])


def account(rules: Any, lang: str) -> dict[str, str]:
    return _toepen(rules, lang) if isinstance(rules, toepen.Rules) else _tock(rules, lang)
