"""The facts from which an account of Toepen's rules is written."""

from pytoep.cards import Card
from pytoep.toepen.rules import Rules
from pytoep.words._accounts import write_account
from pytoep.words._toepen_rules import SENTENCES


def account(rules: Rules, lang: str) -> dict[str, str]:
    facts, pack = rules._values(), rules.pack
    order = " ".join(dict.fromkeys(Card(card.rank).short(lang) for card in reversed(pack)))
    facts |= {"goal": True, "order": order, "pack": len(pack), "blind_stake": rules.blind_knock * rules.base_stake}
    facts["laundry_seven"] = rules.dirty_laundry and rules.laundry_seven
    if rules.pot:
        facts |= rules.pot._values() | dict.fromkeys(("limit", "knocking", "ends"))
        facts["max_bet"] *= rules.pot.max_bet != type(rules.pot).max_bet
    else:
        facts |= dict.fromkeys(("ante", "max_bet", "pass_penalty", "rounds"))
    return write_account(SENTENCES, facts, lang)
