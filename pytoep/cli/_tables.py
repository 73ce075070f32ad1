"""Either game's table as it stands. A state shows every hand, and a view only its own."""

from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from pytoep import Card, tock, toepen
from pytoep._ui.tock.board import Board
from pytoep.cli._screen import Screen
from pytoep.toepen._engine import RANKS

_WIDTH = 76


def _hands(screen: Screen, table: Any) -> list[Text]:
    known = {seat: screen.cards(table.rules.in_order(hand)) for seat, hand in table._known_hands().items()}
    return [known[seat] if seat in known else screen.backs(size) for seat, size in enumerate(table.hand_sizes)]


def _title(screen: Screen, *parts: str) -> Text:
    dash = "─" if screen.symbols else "-"
    title = Text.assemble((dash * 2, "dim"), " ", (f" {dash} ".join(parts), "bold"), " ")
    return title.append(dash * (min(_WIDTH, screen.console.width) - title.cell_len), "dim")


def _notes(screen: Screen, table: toepen.State | toepen.View, seat: int) -> str:
    notes = {
        "you": seat == screen.you,
        "dealer": seat == table.dealer,
        "knocker": seat == table.knocker,
        "bet": table.bets[seat],
        "folded": seat in table.in_game and seat not in table.live,
        "out": seat not in table.in_game,
    }
    return ", ".join(screen.phrase(note, value) for note, value in notes.items() if value)


def _played(screen: Screen, table: toepen.State | toepen.View, seat: int) -> Text:
    """The open trick stands out in brackets, and its lead has a mark."""
    played = Text()
    for card in table.played[seat]:
        if (seat, card) in table.trick:
            played += screen.text(f"[{screen.card(card)}]{'<' * (table.trick[0][0] == seat)}", "bold")
        else:
            played += screen.text(f"{screen.card(card):<3} ", "dim")
    return played


def _toepen(screen: Screen, table: toepen.State | toepen.View) -> RenderableType:
    rules, rows = table.rules, Table(box=None, header_style="dim", pad_edge=False)
    rows.add_column(min_width=9, no_wrap=True)
    rows.add_column(screen.phrase("balance" if rules.pot else "points"), justify="right", no_wrap=True)
    rows.add_column(screen.phrase("played"), min_width=18, no_wrap=True)
    rows.add_column(screen.phrase("hand"), min_width=14 if max(map(len, table.played)) <= 4 else None, no_wrap=True)
    rows.add_column(style="dim")
    for seat, hand in enumerate(_hands(screen, table)):
        name = Text.assemble("> " if seat == table.turn else "  ", screen.name(seat))
        rows.add_row(name, str(table.scores[seat]), _played(screen, table, seat), hand, _notes(screen, table, seat))
    stake = screen.phrase("pot", table.pot) if rules.pot else screen.phrase("stake", table.stake, rules.limit)
    number = screen.phrase("round_of" if rules.max_rounds else "round", table.round, rules.max_rounds)
    return Group(_title(screen, "Toepen", number, stake), rows)


def _tock_title(screen: Screen, table: tock.State | tock.View, names: list[str]) -> Text:
    teams = [
        f"{'+'.join(names[seat] for seat in team)} {sum(table.scores[seat] for seat in team)}" for team in table.teams
    ]
    return _title(screen, "Tock", screen.phrase("round", table.deal), screen.phrase("home", ", ".join(teams)))


def _tock(screen: Screen, table: tock.State | tock.View) -> RenderableType:
    title = _tock_title(screen, table, screen.names)
    if title.cell_len > _WIDTH:
        title = _tock_title(screen, table, screen.letters)
    hands = _hands(screen, table)
    if screen.you is not None:
        hands[screen.you] = Text.assemble((f"({screen.phrase('you')}) ", "dim"), hands[screen.you])
    lines = Board(table, screen.names, screen.letters, hands).lines(screen.you or 0)
    return Group(title, Text("\n", no_wrap=True, overflow="crop").join(lines))


def introduce(screen: Screen, table: Any) -> None:
    """The game in one line. Toepen's names the ranks of the table's pack."""
    if isinstance(table.rules, tock.Rules):
        screen.tell("about_tock", screen.letters[1], screen.names[1])
    else:
        screen.tell("about_toepen", " ".join(screen.card(Card(rank)) for rank in RANKS[-table.rules.ranks :]))


def draw(screen: Screen, table: Any) -> RenderableType:
    return _tock(screen, table) if isinstance(table.rules, tock.Rules) else _toepen(screen, table)
