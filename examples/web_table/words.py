"""The pages' own words, from a PO file for each language. All that is about the game itself comes from pytoep."""

from pathlib import Path

import polib

import pytoep.words

_FILES = {path.stem: path for path in Path(__file__).with_name("languages").glob("*.po")}

LANGUAGES = [lang for lang in pytoep.words.LANGUAGES if lang in _FILES]
WORDS = {lang: {entry.msgid: entry.msgstr for entry in polib.pofile(_FILES[lang])} for lang in LANGUAGES}
