"""A review in words: as text, and as a page."""

import textwrap
from collections.abc import Iterator, Sequence
from html import escape

from pytoep._base.state import AnyState
from pytoep._util.checks import column
from pytoep.analysis._results import Decision, Performance, is_for_money
from pytoep.words import Names
from pytoep.words._advice import advice
from pytoep.words._catalogue import language_code
from pytoep.words._sentences import Speaker

_COLUMNS = ("player", "moves", "mistakes", "accuracy", "skill", "luck")
_STYLE = """
:root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif }
body { max-width: 36rem; margin: 1rem auto; overflow-wrap: anywhere }
h1, h2, h3, p { margin: 0.7rem 0.6rem } h1 { font-size: 1.5rem } h3 { font-size: 1rem; margin-top: 2rem }
svg { display: block; width: 100%; height: auto }
table { width: 100%; border-collapse: collapse; font-size: 0.85rem }
th { font-weight: 400; font-size: 0.75rem }
th, td { padding: 0.35rem 0.3rem; border-bottom: 1px solid #8886; text-align: right; white-space: nowrap }
tr > :first-child { text-align: left; white-space: normal; min-width: 5rem }
"""


class Report:
    """A review's findings, for one set of names and one language."""

    def __init__(
        self,
        state: AnyState,
        decisions: Sequence[Decision],
        seats: Sequence[Performance],
        worst: Sequence[Decision],
        names: Names | None,
        lang: str,
    ) -> None:
        self.state, self.decisions, self.seats, self.worst = state, decisions, seats, worst
        self.lang, self.say = language_code(lang), Speaker(advice(lang), lang, names, state.rules.players)
        self.title = self.say("title", game=state._engine.name.title())

    def name(self, seat: int) -> str:
        return self.say.names.get(seat) or self.say.words.SEAT.format(seat).capitalize()

    def amount(self, value: float, form: str) -> str:
        """In money or as a percentage. `form` is the sign and the precision."""
        return self.say.number(value, form + ("f" if is_for_money(self.state) else "%"))

    def _table(self) -> Iterator[list[str]]:
        yield list(map(self.say, _COLUMNS))
        for seat in self.seats:
            accuracy = "-" if seat.accuracy is None else self.say.number(seat.accuracy, ".0%")
            split = [self.amount(part, "+.0") for part in (seat.skill, seat.luck)]
            yield [self.name(seat.seat), str(seat.choices), str(seat.mistakes), accuracy, *split]

    def _key(self) -> str:
        return f"{self.say('about accuracy')} {self.say('about skill')}"

    def _told(self, mistake: Decision) -> list[str]:
        """A heading, and then the move, the better one and its reason."""
        assert mistake.hint is not None
        view, words = mistake.hint._found().view, (self.lang, self.say.names)
        loss = f"{self.amount(mistake.loss, '.1')} ± {self.amount(mistake.error, '.1')}"
        return [
            self.say("mistake", seat=mistake.seat, loss=loss, number=mistake.ply + 1),
            self.say("played", move=view.describe(mistake.played, *words)),
            self.say("better", move=mistake.hint.label(*words)),
            mistake.hint.reason(*words),
        ]

    def text(self) -> str:
        names, *numbers = zip(*self._table(), strict=True)
        columns = [column(names), *([cell.rjust(max(map(len, cells))) for cell in cells] for cells in numbers)]
        lines = [
            self.title,
            "",
            *map("  ".join, zip(*columns, strict=True)),
            "",
            *textwrap.wrap(self._key(), 80),
        ]
        lines += ["", self.say("worst" if self.worst else "flawless")]
        for heading, *told in map(self._told, self.worst):
            lines += ["", heading, *(textwrap.indent(textwrap.fill(line, 78), "  ") for line in told)]
        return "\n".join(lines)

    def _section(self, mistake: Decision) -> str:
        assert mistake.hint is not None
        heading, *told = self._told(mistake)
        # With the better move's card picked, the pawns that it can move show their squares.
        card, rank = getattr(mistake.best, "card", None), getattr(mistake.best, "acts_as", None)
        taps = [f"card:{card}"] * bool(card) + [f"as:{rank}"] * bool(rank)
        picture = mistake.hint._found().view.picker(self.say.names, lang=self.lang, taps=taps).to_svg()
        return f"<section>{_element('h3', heading)}{''.join(_element('p', line) for line in told)}{picture}</section>"

    def page(self, chart: str) -> str:
        heads, *rows = self._table()
        table = [[_element("th", cell) for cell in heads], *([_element("td", cell) for cell in row] for row in rows)]
        parts = [
            f'<!doctype html>\n<html lang="{self.lang}">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'{_element("title", self.title)}\n<link rel="icon" href="data:,">\n<style>{_STYLE}</style>',
            _element("h1", self.title),
            chart,
            _element("p", self.say("chart")),
            f"<table>{''.join('<tr>' + ''.join(row) + '</tr>' for row in table)}</table>",
            _element("p", self._key()),
            _element("h2", self.say("worst")) if self.worst else _element("p", self.say("flawless")),
            *map(self._section, self.worst),
            "</html>\n",
        ]
        return "\n".join(parts)


def _element(name: str, words: str) -> str:
    return f"<{name}>{escape(words)}</{name}>"
