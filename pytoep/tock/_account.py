"""The facts from which an account of Tock's rules is written."""

from pytoep.tock.rules import Rules
from pytoep.words._accounts import write_account
from pytoep.words._catalogue import catalogue, in_language
from pytoep.words._sentences import join_words
from pytoep.words._tock_rules import BACK, SENTENCES


def account(rules: Rules, lang: str) -> dict[str, str]:
    facts, words, back = rules._values(), catalogue(lang), in_language(BACK, lang)["back"]
    for rank in "ace", "king", "jack", "four":
        distances = [str(steps) if steps > 0 else back.format(-steps) for steps in facts[rank]]
        facts[rank] = join_words(distances, words.OR)
    facts |= dict.fromkeys(("board", "out", "numbers", "seven"), True)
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
