"""What a picker says. Each language has the same keys, and its sentences are filled in by a `SentenceWriter`."""

from pytoep.words._catalogue import language_code
from pytoep.words._prompts import en, fr, nl


def prompts(lang: str) -> dict[str, str]:
    return {"en": en.PROMPTS, "nl": nl.PROMPTS, "fr": fr.PROMPTS}[language_code(lang)]
