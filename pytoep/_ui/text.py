"""Either game's table as plain text."""

from collections.abc import Iterable, Iterator
from string import ascii_uppercase

from pytoep._util.checks import column, truth
from pytoep.cards import Card
from pytoep.tock.table import TockTable
from pytoep.toepen.table import ToepenTable
from pytoep.words import Names
from pytoep.words._sentences import SentenceWriter, shown_names


def _initials(names: list[str]) -> list[str]:
    """A letter for each seat's pawns: its name's own if that is free, or else the first that is."""
    own = [name[:1].upper() for name in names]
    spare = (letter for letter in ascii_uppercase if letter not in own)
    return [
        letter if len(letter) == 1 and letter in ascii_uppercase and letter not in own[:seat] else next(spare)
        for seat, letter in enumerate(own)
    ]


class _Writer:
    def __init__(self, table: ToepenTable | TockTable, names: Names | None, lang: str) -> None:
        self.table, self.lang, self.words = table, lang, SentenceWriter(lang, None)
        self.given = shown_names(names, table.rules.players)
        self.names = [name or self.say("seat", seat) for seat, name in enumerate(self.given)]

    def say(self, key: str, *values: object) -> str:
        return self.words.phrase("text", key, *values)

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(card.short(self.lang, symbols=False) for card in cards)

    def hands(self) -> list[str]:
        known, sizes = self.table._known_hands(), self.table.hand_sizes
        return [self.cards(known[seat]) if seat in known else " ".join("?" * size) for seat, size in enumerate(sizes)]

    def labels(self) -> list[str]:
        dealer = self.words.phrase("picture", "dealer button")
        return [
            f"{'>' if seat == self.table.turn else ' '} {name} {dealer if seat == self.table.dealer else ' '}"
            for seat, name in enumerate(column(self.names))
        ]

    def status(self) -> str:
        table, link = self.table, f" {self.words.words['grammar']['and']} "
        if table.turn is not None:
            return self.say(table.phase, self.names[table.turn])
        if any(self.given[seat] for seat in table.winners):
            won = self.say("over", link.join(self.names[seat] for seat in table.winners))
        else:
            won = self.say("over", self.say("seat", link.join(map(str, table.winners))))
        if table.resigned is not None:
            return self.say("resigned", self.names[table.resigned], won)
        return self.say("ended", won) if table.was_ended else won

    def toepen(self, table: ToepenTable) -> Iterator[str]:
        rules, say = table.rules, self.say
        number = say("round of", table.round, rules.max_rounds) if rules.max_rounds else say("round", table.round)
        money = say("pot", table.pot) if rules.pot else say("stake", table.stake, rules.limit)
        yield say("toepen", number, money, self.status())
        hands = [
            hand if seat in table.live else say("folded" if seat in table.in_game else "out")
            for seat, hand in enumerate(self.hands())
        ]
        width = max(15, 4 * max(table.hand_sizes) - 1, *map(len, hands))
        for label, score, hand, bet, played in zip(
            self.labels(), table.scores, hands, table.bets, table.played, strict=True
        ):
            notes = [say("has bet", bet)] * bool(bet) + [say("played", self.cards(played))] * bool(played)
            yield f"{label}  {say('score', f'{score:>2}')}  {hand:<{width}}  {', '.join(notes)}"
        if table.trick:
            yield say("trick", ", ".join(f"{self.cards([card])} ({self.names[seat]})" for seat, card in table.trick))

    def tock(self, table: TockTable) -> Iterator[str]:
        say, base = self.say, self.say("base")
        yield say("tock", table.deal, self.status())
        for seat, (label, hand) in enumerate(zip(self.labels(), self.hands(), strict=True)):
            places = [base if place.in_base else str(place) for place in sorted(table.pawns(seat))]
            pawns = " ".join(place.ljust(max(4, len(base))) for place in places)
            yield f"{label}  {say('pawns', pawns)}  {say('cards', hand or '-')}"

    def board(self, table: TockTable) -> Iterator[str]:
        """The hands are listed above it."""
        from pytoep._ui.tock.board import Board  # which needs rich

        letters = _initials(self.given)
        yield ""
        yield from (line.plain for line in Board(table, self.names, letters).lines(getattr(table, "seat", 0) or 0))
        yield ""
        yield "  ".join(f"[{letter}] {name}" for letter, name in zip(letters, self.names, strict=True))


def write(table: ToepenTable | TockTable, names: Names | None, lang: str, board: bool) -> str:
    writer, board = _Writer(table, names, lang), truth(board, "board")
    if isinstance(table, ToepenTable):
        lines = list(writer.toepen(table))
    else:
        lines = [*writer.tock(table), *(writer.board(table) if board else ())]
    return "\n".join(line.rstrip() for line in lines)
