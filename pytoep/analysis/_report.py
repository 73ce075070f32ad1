"""A review in words: as text, and as a page."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from html import escape

from pytoep._base.view import AnyView
from pytoep._util.checks import column
from pytoep.analysis._results import Decision, Outline, worst_of
from pytoep.events import GameEnded, GameWon
from pytoep.words import Names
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
    """What a review may tell, for one set of names and one language.

    With no `seat` it is for the whole table, so it tells nothing of hands that are still in play: even a value would.
    """

    def __init__(
        self,
        outline: Outline,
        decisions: Sequence[Decision],
        seat: int | None,
        worst: int,
        names: Names | None,
        lang: str,
    ) -> None:
        end, self.outline, self.seat = outline.end, outline, seat
        self.plies = outline.dealt_at if seat is None and not end.is_over else end.ply
        self.decisions = [one for one in decisions if one.ply < self.plies]
        self.worst = worst_of(self.decisions, worst)
        self.lang, self.say = language_code(lang), Speaker("review", lang, names, end.rules.players)
        self.title = self.say("title", game=end._engine.name.title())
        self.unit = "balance" if outline.in_payoffs else "chances"

    def _outcome(self) -> str:
        end = self.outline.end
        if not end.is_over:
            return self.say("unfinished")
        events = [GameEnded(end.ply, end.resigned)] * end.was_ended + [GameWon(end.ply, end.winners)]
        return " ".join(event.describe(self.lang, self.say.names) for event in events)

    def name(self, seat: int) -> str:
        return self.say.names.get(seat) or self.say.phrase("grammar", "seat", seat).capitalize()

    def amount(self, value: float, form: str) -> str:
        """As a payoff or as a percentage. `form` is the sign and the precision."""
        return self.say.number(value, form + ("f" if self.outline.in_payoffs else "%"))

    def _table(self) -> Iterator[list[str]]:
        """Skill and luck take everybody's choices, so one seat's review has neither."""
        seats = range(self.outline.end.rules.players) if self.seat is None else [self.seat]
        width = len(_COLUMNS) if self.seat is None else _COLUMNS.index("skill")
        yield list(map(self.say, _COLUMNS[:width]))
        for seat in (self.outline.performance(self.decisions, seat) for seat in seats):
            accuracy = "-" if seat.accuracy is None else self.say.number(seat.accuracy, ".0%")
            split = [self.amount(part, "+.0") for part in (seat.skill, seat.luck)]
            yield [self.name(seat.seat), str(seat.choices), str(seat.mistakes), accuracy, *split][:width]

    def _notes(self) -> list[str]:
        """The paragraphs between the table and the mistakes."""
        topics = ["accuracy", "skill", self.unit] if self.seat is None else ["accuracy", self.unit]
        notes = [" ".join(self.say(f"about {topic}") for topic in topics)]
        if withholds := self.plies < self.outline.end.ply:
            notes.append(self.say("withheld"))
        if not any(one.is_mistake for one in self.decisions) and (self.decisions or not withholds):
            notes.append(self.say("flawless"))
        return notes

    def _told(self, mistake: Decision) -> list[str]:
        """A heading, and then the move and the better one, each with its reason."""
        assert mistake.hint is not None
        view, words = mistake.hint._found().view, (self.lang, self.say.names)
        pair = view.listed(mistake.played), mistake.hint.move
        against, in_favour = (mistake.hint._explain(move, rival, *words) for move, rival in (pair, pair[::-1]))
        loss = f"{self.amount(mistake.loss, '.1')} ± {self.amount(mistake.error, '.1')}"
        return [
            self.say(f"lost {self.unit}", seat=mistake.seat, loss=loss, number=mistake.ply + 1),
            self.say("played", move=view.describe(mistake.played, *words)),
            *([against] if against != in_favour else []),
            self.say("better", move=mistake.hint.label(*words)),
            in_favour,
        ]

    def text(self) -> str:
        names, *numbers = zip(*self._table(), strict=True)
        columns = [column(names), *([cell.rjust(max(map(len, cells))) for cell in cells] for cells in numbers)]
        lines = [self.title, *textwrap.wrap(self._outcome(), 80), "", *map("  ".join, zip(*columns, strict=True))]
        for note in self._notes():
            lines += ["", *textwrap.wrap(note, 80)]
        if self.worst:
            lines += ["", self.say("worst")]
        for heading, *told in map(self._told, self.worst):
            lines += [
                "",
                textwrap.fill(heading, 80),
                *(textwrap.indent(textwrap.fill(line, 78), "  ") for line in told),
            ]
        return "\n".join(lines)

    def _section(self, mistake: Decision, view: AnyView) -> str:
        heading, *told = self._told(mistake)
        # With the better move's card picked, the pawns that it can move show their squares.
        card, rank = getattr(mistake.best, "card", None), getattr(mistake.best, "acts_as", None)
        taps = [f"{kind}:{picked}" for kind, picked in (("card", card), ("as", rank)) if picked]
        picture = view.picker(self.say.names, lang=self.lang, taps=taps).to_svg()
        return f"<section>{_element('h3', heading)}{''.join(_element('p', line) for line in told)}{picture}</section>"

    def page(self, chart: str, view_at: Callable[[Decision], AnyView]) -> str:
        heads, *rows = self._table()
        table = [[_element("th", cell) for cell in heads], *([_element("td", cell) for cell in row] for row in rows)]
        parts = [
            f'<!doctype html>\n<html lang="{self.lang}">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'{_element("title", self.title)}\n<link rel="icon" href="data:,">\n<style>{_STYLE}</style>',
            _element("h1", self.title),
            _element("p", self._outcome()),
            chart,
            _element("p", self.say("chart")),
            f"<table>{''.join('<tr>' + ''.join(row) + '</tr>' for row in table)}</table>",
            *(_element("p", note) for note in self._notes()),
            _element("h2", self.say("worst")) if self.worst else "",
            *(self._section(mistake, view_at(mistake)) for mistake in self.worst),
            "</html>\n",
        ]
        return "\n".join(parts)


def _element(name: str, words: str) -> str:
    return f"<{name}>{escape(words)}</{name}>"
