"""A short account of a table's rules, for its players."""

from collections.abc import Mapping
from typing import Any

from pytoep import tock, toepen
from pytoep.cards import Card
from pytoep.words._catalogue import catalogue
from pytoep.words._sentences import SentenceWriter


def _write(section: str, facts: Mapping[str, Any], lang: str) -> dict[str, str]:
    """A sentence with the key `topic` is told if that fact is true, and one with `topic=value` if it has that value."""
    writer, account = SentenceWriter(lang, None), {}
    for key in catalogue("en")[section]:  # a translator's tool may sort its file
        topic, _, value = key.partition("=")
        if str(facts[topic]) == value if value else facts[topic]:
            account[topic] = writer.say(writer.words[section][key], facts)
    return account


def _toepen(rules: toepen.Rules, lang: str) -> dict[str, str]:
    facts, pack = rules._values(), rules.pack
    order = " ".join(dict.fromkeys(Card(card.rank).short(lang) for card in reversed(pack)))
    facts |= {"goal": True, "order": order, "pack": len(pack), "blind_stake": rules.blind_knock * rules.base_stake}
    facts["laundry_seven"] = rules.dirty_laundry and rules.laundry_seven
    if rules.pot:
        facts |= rules.pot._values() | dict.fromkeys(("limit", "knocking", "ends"))
        facts["max_bet"] *= rules.pot.max_bet != type(rules.pot).max_bet
    else:
        facts |= dict.fromkeys(("ante", "max_bet", "pass_penalty", "rounds"))
    return _write("toepen_rules", facts, lang)


def _distances(distances: tuple[int, ...], lang: str) -> str:
    """Forwards goes without saying, unless the card can also go back."""
    words = catalogue(lang)
    ways = words["direction"]
    forwards = ways["forwards"] if any(steps < 0 for steps in distances) else "{}"
    said = [(forwards if steps > 0 else ways["back"]).format(abs(steps)) for steps in distances]
    return words.join(said, "or")


def _tock(rules: tock.Rules, lang: str) -> dict[str, str]:
    facts, words = rules._values(), catalogue(lang)
    facts |= {rank: _distances(facts[rank], lang) for rank in ("ace", "king", "jack", "four")}
    facts |= dict.fromkeys(("out", "numbers", "seven"), True) | {"board": "before start" if rules.gate else "at start"}
    facts |= {"track": rules.track, "pack": len(rules.pack), "deals": ", ".join(map(str, rules.deals))}
    facts["burn_ranks"] = words.join([words["rank"][rank] for rank in rules.burn_ranks], "or")
    only_with = {
        "joker": rules.jokers,
        "burn": rules.burn_ranks,
        "team_size": rules.teams,
        "swap_own": rules.jack_swaps,
        "swap_guard": rules.jack_swaps,
        "idle_jack": rules.stuck == "fold",
        "seven_pawns": rules.seven_pawns < 7,
    }
    return _write("tock_rules", facts | {name: None for name, counts in only_with.items() if not counts}, lang)


def account(rules: Any, lang: str) -> dict[str, str]:
    return _toepen(rules, lang) if isinstance(rules, toepen.Rules) else _tock(rules, lang)
