"""The seats of a picture, in either game: their names, their hands and the caption."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pytoep._base.state import AnyState, BaseState
from pytoep._base.view import AnyView
from pytoep._ui.svg import (
    CARD,
    GOLD,
    INK,
    PAPER,
    SLATE,
    STAR,
    at,
    box,
    card_shape,
    document,
    fitted,
    label,
    tag,
    width_of,
    xy,
)
from pytoep._util.checks import quote, text
from pytoep.cards import Card
from pytoep.words import Names
from pytoep.words._sentences import SentenceWriter, shown_names

if TYPE_CHECKING:
    from pytoep._ui.picker import Picker

LAYOUTS = ("wide", "upright", "table")
_RING = {"stroke": GOLD, "stroke_width": 4}
_RIM = {"stroke": "#fff", "stroke_opacity": 0.33}  # a colour of SVG 1.1 has no alpha
_PARCEL = at(
    -13 + 22j,
    tag("circle", r=10.5, fill="#d6338a"),
    tag("path", d="M-5.5-2H5.5V6H-5.5ZM0 6V-2L-4-6H-1L0-2 1-6H4L0-2", fill="none", stroke="#fff", stroke_width=1.4),
)


class Scene:
    """Who sits at a table, and what the picture may show of them."""

    def __init__(
        self,
        table: AnyState | AnyView,
        names: Names | None,
        notes: Names | None,
        lang: str,
        layout: str,
        picker: "Picker | None",
    ) -> None:
        if text(layout, "layout") not in LAYOUTS:
            raise ValueError(f"layout must be one of {', '.join(LAYOUTS)}, not {quote(layout)}")
        self.table, self.seats, self.layout, self.picker = table, range(table.rules.players), layout, picker
        self.offered = {choice.tap: choice for choice in picker.choices} if picker else {}
        self.lang, self._writer = lang, SentenceWriter(lang, None)
        given = shown_names(names, table.rules.players)
        self.names = [name or self.say("seat", seat) for seat, name in enumerate(given)]
        self.notes = shown_names(notes, table.rules.players, "notes")
        self.gift: Card | None = None  # to be marked in the viewer's hand
        self.hands: list[Sequence[Card | None]] = [[None] * size for size in table.hand_sizes]
        for seat, hand in table._known_hands().items():
            self.hands[seat] = table.rules.in_order(hand)
        self.nearest = 0 if isinstance(table, BaseState) else table.seat or 0

    def say(self, phrase: str, *values: object) -> str:
        return self._writer.phrase("picture", phrase, *values)

    def from_the_left(self) -> list[int]:
        """The seats in the order of play, with the nearest last."""
        return [*self.seats[self.nearest + 1 :], *self.seats[: self.nearest + 1]]

    def is_lit(self, seat: int) -> bool:
        return self.table._is_due(seat) or seat in self.table.winners

    def held(self, seat: int, index: int, pose: str) -> str:
        """A card in a hand. A picker's card is raised, those that it does not offer are dimmed, a gift has a parcel."""
        card = self.hands[seat][index]
        gift = card if card and card == self.gift and self.hands[seat].index(card) == index else None
        shape, tap = card_shape(card, self.lang) + _PARCEL * bool(gift), f"card:{card}"
        cards = self.picker.cards if self.picker else ()
        if self.picker and card and card == self.picker.card:
            shape = at(-8j, box(CARD + 5 + 5j, 7, fill=GOLD), shape)
        elif card and cards and card not in cards:
            shape += box(CARD, 5, fill=INK, opacity=0.4)
        return tag("g", shape, transform=pose, data_card=card, data_gift=gift, data_tap=tap if card in cards else None)

    def hand(self, seat: int, room: float) -> str:
        """A seat's cards, fanned out."""
        cards, drawn = self.hands[seat], []
        step = min(46 if any(cards) else 20, (room - CARD.real) / max(len(cards) - 1, 1))
        bend = 1 if len(cards) <= 6 else 0.4  # the ends of a longer fan would sink behind the name plate
        for index in range(len(cards)):
            offset = index - (len(cards) - 1) / 2
            pose = f"translate({xy(complex(offset * step, offset**2 * 0.9 * bend))}) rotate({offset * 3 * bend:g})"
            drawn.append(self.held(seat, index, pose))
        return tag("g", "".join(drawn), data_hand=seat)

    def plate(self, seat: int, width: int, fill: str, badge: str, badge_width: float) -> str:
        """A seat's name beside a badge. The seat on turn and the winners are ringed, and the dealer has a button."""
        table, left = self.table, -width / 2
        lit = self.is_lit(seat)
        name = fitted(self.names[seat], 16, width - badge_width - 24)
        parts = [
            box(complex(width, 36), 18, fill=fill, **(_RING if lit else _RIM)),
            label(name, left + badge_width + 10, 16, "#fff", "start", bold=True),
            at(left + badge_width / 2 + 4, badge),
        ]
        if seat == table.dealer:
            button = tag("circle", r=11, fill=PAPER, stroke=INK) + label(
                self.say("dealer button"), 0, 13, INK, bold=True
            )
            parts.append(at(-left - 4 + 16j, button))
        if lit:
            mark = STAR if table.is_over else "M-5-10L9 0-5 10Z"
            parts.append(at(left - 14, tag("path", d=mark, fill=GOLD, stroke=INK, stroke_linejoin="round")))
        return "".join(parts)

    def status(self, room: float = 400) -> str:
        """Who is to do what, or who has won."""
        seats = self.table.winners if self.table.turn is None else (self.table.turn,)
        each = room * min(0.55, 1 / len(seats))
        return self.say(self.table.phase, " & ".join(fitted(self.names[seat], 17, each) for seat in seats))

    def picture(self, size: complex, width: int | None, title: str, parts: list[str]) -> str:
        """The document: the parts about the middle of an area of `size`, and a caption beneath."""
        whole = size + 46j
        caption = f"{title} · {self.status()}"
        bar = box(complex(min(width_of(caption, 17) + 32, size.real), 36), 18, fill=SLATE, **_RIM)
        foot = at(complex(0, size.imag / 2 + 26), bar, label(caption, 0, 17, "#fff"))
        return document(-size / 2, whole, width, caption, [*parts, foot])
