"""The facts from which an account of Tock's rules is written."""

from pytoep.tock.rules import Rules
from pytoep.words._accounts import write_account
from pytoep.words._catalogue import catalogue, in_language
from pytoep.words._sentences import join_words
from pytoep.words._tock_rules import DIRECTIONS, SENTENCES


def _distances(distances: tuple[int, ...], lang: str) -> str:
    """Forwards goes without saying, unless the card can also go back."""
    ways = in_language(DIRECTIONS, lang)
    forwards = ways["forwards"] if any(steps < 0 for steps in distances) else "{}"
    said = [(forwards if steps > 0 else ways["back"]).format(abs(steps)) for steps in distances]
    return join_words(said, catalogue(lang).OR)


def account(rules: Rules, lang: str) -> dict[str, str]:
    facts, words = rules._values(), catalogue(lang)
    facts |= {rank: _distances(facts[rank], lang) for rank in ("ace", "king", "jack", "four")}
    facts |= dict.fromkeys(("out", "numbers", "seven"), True) | {"board": "before start" if rules.gate else "at start"}
    facts |= {"track": rules.track, "pack": len(rules.pack), "deals": ", ".join(map(str, rules.deals))}
    facts["burn_ranks"] = join_words([words.RANKS[rank] for rank in rules.burn_ranks], words.OR)
    only_with = {
        "joker": rules.jokers,
        "burn": rules.burn_ranks,
        "team_size": rules.teams,
        "swap_own": rules.jack_swaps,
        "swap_guard": rules.jack_swaps,
        "idle_jack": rules.stuck == "fold",
        "seven_pawns": rules.seven_pawns < 7,
    }
    return write_account(SENTENCES, facts | {name: None for name, counts in only_with.items() if not counts}, lang)
