"""The PO files of the library and of the browser table: complete, in use, and the only place where a language lives."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter

import polib
import pytest

import pytoep
from pytoep import tock, toepen
from pytoep._ui.spelling import card_names
from pytoep.words import LANGUAGES
from pytoep.words._catalogue import catalogue
from tests.test_process import run

PACKAGE = Path(pytoep.__file__).parent
WEB_TABLE = Path(__file__).parents[2] / "examples" / "web_table"
FOLDERS = {"library": PACKAGE / "words", "pages": WEB_TABLE / "languages"}
# Each language has rules of its own for the forms, and the detail of an unreadable move is an English sentence.
FREE = ("grammar.card forms", "grammar.seat forms", "refusal.unreadable_move")


def messages(folder, lang):
    entries = polib.pofile(FOLDERS[folder] / f"{lang}.po", check_for_duplicates=False)
    found = {entry.msgid: entry.msgstr for entry in entries}
    assert len(found) == len(entries), "an id is there twice"
    return found


def placeholders(message):
    return [(name, form) for _, name, form, _ in Formatter().parse(message) if name is not None]


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_every_message_with_the_same_placeholders(folder, lang):
    english, own = messages(folder, "en"), messages(folder, lang)
    assert {key for key, message in own.items() if message} == english.keys()
    for key in english.keys() - FREE:
        assert dict(placeholders(own[key])).keys() == dict(placeholders(english[key])).keys(), key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_message_asks_only_for_forms_that_its_language_has(lang):
    words = catalogue(lang)
    plurals = re.search(r"nplurals=(\d)", (FOLDERS["library"] / f"{lang}.po").read_text("utf-8"))[1]
    for key, message in messages("library", lang).items():
        for name, form in placeholders(message):
            if "|" in form:
                assert len(form.split("|")) == int(plurals), key
            elif form.isalpha():
                assert words.inflect("card" if name in ("card", "cards") else "seat", form, "name"), key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_terminals_phrases_fit_its_width(lang):
    for key, phrase in catalogue(lang)["terminal"].items():
        assert max(len(line) for line in re.sub(r"\{\d\}", "..", phrase).splitlines()) <= 80, key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_names_of_cards_can_be_told_apart_in_a_list(lang):
    """If a suit's name spelt a card, as Pik would with `pi` for the suit and K for the king, the list would break."""
    pack = list(dict.fromkeys(tock.Rules(jokers=1).pack))
    parts = " ".join(card.describe(lang) for card in pack).replace("-", " ").split()
    assert [pytoep.Card(name, lang) for name in card_names(parts, lang)] == pack


def keys_in(source):
    """A pattern for each string in the source. An f-string counts if it starts or ends with a part of a key."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) < 30:
            yield re.escape(node.value)
        elif isinstance(node, ast.JoinedStr):
            pattern = "".join(re.escape(part.value) if isinstance(part, ast.Constant) else "@" for part in node.values)
            if re.fullmatch(r"[a-z]{2,}(\\[. ]|_)@|@\\\.[a-z]+", pattern):
                yield pattern.replace("@", r"\w+")


def test_every_message_is_used():
    """Events, refusals, the rules and what is typed have tests of their own, which say or type each message."""
    patterns = {key for path in PACKAGE.rglob("*.py") for key in keys_in(path.read_text("utf-8"))}
    used = re.compile("|".join([*patterns, *toepen.Phase, *tock.Phase]))
    for section in ("notation", "need", "prompt", "hint", "review", "picture", "text", "direction", "terminal"):
        assert [key for key in catalogue("en")[section] if not used.fullmatch(key)] == [], section


def test_every_message_of_the_pages_is_used():
    files = [path for path in WEB_TABLE.rglob("*") if path.suffix in (".py", ".js", ".html")]
    source = " ".join([*(path.read_text("utf-8") for path in files), *toepen.Rules.presets(), *tock.Rules.presets()])
    keys = [key.removeprefix("box.").removeprefix("less ") for key in messages("pages", "en")]
    assert [key for key in keys if not re.search(rf"\b{key}\b", source)] == []


def test_playing_loads_no_language():
    code = """
import sys, pytoep.tock, pytoep.toepen
for state in pytoep.tock.State(), pytoep.toepen.State():
    state.play(str(state.legal_moves()[0]))
    state.events()
print("polib" in sys.modules)
"""
    assert run(code) == "False\n"


def test_a_new_language_needs_only_its_file(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "pytoep", ignore=shutil.ignore_patterns("data", "csrc"))
    polish = polib.pofile(FOLDERS["library"] / "en.po")
    polish.metadata["Plural-Forms"] = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && n/10%10!=1 ? 1 : 2);"
    polish.find("event.cards_dealt.hidden").msgstr = "{seat:dative} rozdano {count:karte|karty|kart}."
    polish.find("grammar.seat forms").msgstr = "dative: (.*)a -> {1}ie"
    polish.save(tmp_path / "pytoep" / "words" / "pl.po")
    code = """
from pytoep.events import CardsDealt
print(*(CardsDealt(0, 0, count, None).describe("pl", ["Anna"]) for count in (1, 4, 5)))
"""
    said = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True).stdout
    assert said == "Annie rozdano 1 karte. Annie rozdano 4 karty. Annie rozdano 5 kart.\n"
