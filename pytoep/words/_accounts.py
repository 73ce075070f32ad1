"""Writes a short account of a table's rules from the sentences in `_toepen_rules` or `_tock_rules`."""

from collections.abc import Mapping
from typing import Any

from pytoep.words._catalogue import in_language
from pytoep.words._sentences import SentenceWriter


def write_account(sentences: Mapping[str, tuple[str, ...]], facts: Mapping[str, Any], lang: str) -> dict[str, str]:
    """A sentence with the key `topic` is told if that fact is true, and one with `topic=value` if it has that value."""
    writer, account = SentenceWriter(lang, None), {}
    for key, sentence in in_language(sentences, lang).items():
        topic, _, value = key.partition("=")
        if str(facts[topic]) == value if value else facts[topic]:
            account[topic] = writer.say(sentence, facts)
    return account
