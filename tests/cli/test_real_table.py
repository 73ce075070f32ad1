"""`pytoep advise` after a slip, without suits, and reading back what it writes."""

import io
import random
import re
from pathlib import Path

import pytest

import pytoep
from pytoep import NotationError, Tracker, tock, toepen
from pytoep._ui.narration import read_narration
from pytoep.cli._entries import Entries
from pytoep.cli._menu import Mistake
from pytoep.cli._restarts import restarted
from pytoep.cli._screen import Screen
from pytoep.words import LANGUAGES
from pytoep.words._catalogue import catalogue
from tests.cli.terminal import run
from tests.games import random_move
from tests.tracking.following import Followed, told

NAMES, HAND = ["Sam", "Kim", "Émile", "J. Smit", "Anne-Lou", "Max"], "10h 7c 8c Js"
OWN = tock.Rules(cards={"Q": "out 12 -1", "6": "swap", "J": "11 burn"}, refill=True, decks=2)
TOEPEN, PLAIN = toepen.Rules(), tock.Rules(exchange=False)
TABLES = [(toepen, "full"), (toepen, "pot"), (tock, "standard"), (tock, "dog"), (tock, "jackaroo"), (tock, "keezen")]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pytoep.cli._bots._ITERATIONS", 20)


def advise(*argv, typed=(), refusals=0):
    result = run("advise", *argv, f"--names={','.join(NAMES[:4])}", "--save=g.json", typed=typed)
    assert (result.status, result.err) == (0, "")
    assert len(re.findall("^! .*", result.out, re.MULTILINE)) == refusals, re.findall("^! .*", result.out, re.MULTILINE)
    return result.out, pytoep.from_json(Path("g.json").read_text())


def screen_for(lang, you=0):
    screen = Screen(lang, you)
    screen.rename(dict(enumerate(NAMES)))
    screen.console.width, screen.symbols = 500, True
    return screen


def narrated(screen, events, rules):
    screen.console.file, screen.suits = io.StringIO(), True
    screen.narrate(events, rules)
    return screen.console.file.getvalue().strip().splitlines()


def game_of(game, preset, lang, most):
    """Each move of a game, with the tracker before it and the events that seat 0 sees."""
    rng, changes = random.Random(lang), {"blind_knock": 2} if preset == "full" else {}
    rules = OWN if preset == "own" else game.Rules.preset(preset, **changes)
    table = Followed(game.State(rules, LANGUAGES.index(lang)), 0)
    while not table.state.is_over and table.state.ply < most:
        before, ply = table.tracker.copy(), table.state.ply
        known = len(table.state.view(0).events(ply))
        seat, move = random_move(table.state, rng)
        table.play(move, seat)
        yield before, table.tracker, table.state.view(0).events(ply)[known:], seat, move


def outcome(view):
    """Another spelling of a move may leave equal pawns in another order."""
    seats = range(view.rules.players)
    pawns = [sorted(view.pawns(seat)) for seat in seats] if isinstance(view, tock.View) else view.played
    return pawns, view.turn, view.phase, view.scores, view.hand_sizes, sorted(card.rank for card in view.hand)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game, preset", [*TABLES, (tock, "own")])
def test_each_sentence_of_a_move_gives_that_move_or_a_question(game, preset, lang):
    screen, read = screen_for(lang), 0
    for before, after, events, seat, move in game_of(game, preset, lang, 100):
        if move.kind == "give" and seat:
            continue
        line = narrated(screen, events, before.rules)[0]
        entries = Entries(before, screen)
        entries.add(entries.read(line))
        assert entries.tracker.entries == after.entries[: len(entries.tracker.entries)] or (
            move.kind == "swap" and outcome(entries.tracker.view) == outcome(after.view)
        ), line
        wanted = entries.tracker
        for event in events if game is tock and not wanted.needs else ():
            if event.kind in ("card_played", "pawn_moved", "pawns_swapped", "burn_demanded"):
                entries, (sentence,) = Entries(before, screen), narrated(screen, [event], before.rules)
                try:
                    entries.add(entries.read(sentence))
                except (NotationError, pytoep.IllegalMoveError, Mistake) as question:
                    is_leg = len(move.legs) > 1
                    assert is_leg or len(re.findall(r"\w:\S", str(question))) > 1 or "9:12-21" in str(question), (
                        sentence
                    )
                else:
                    if entries.tracker.needs:  # with refill, the draw has a sentence of its own
                        entries.tracker.receive(wanted.entries[-1][1])
                    assert outcome(entries.tracker.view) == outcome(wanted.view), sentence
                    read += 1
    assert read or game is toepen


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game, preset", [(toepen, "standard"), (tock, "standard")])
def test_a_whole_game_is_typed_as_it_was_told(game, preset, lang):
    screen, lines, moves = screen_for(lang), [], list(game_of(game, preset, lang, 60))
    for events in [moves[0][0].view.events(), *(events for _, _, events, _, _ in moves)]:
        told_of = [line for line in narrated(screen, events, game.Rules()) if line]
        lines += [line for line in told_of if read_narration(moves[0][0].view, line, lang, NAMES)]
    _, tracker = advise(game.__name__.partition(".")[2], "--lang", lang, typed=lines)
    assert outcome(tracker.view) == outcome(moves[-1][1].view) and tracker.view.ply >= len(moves)


@pytest.mark.parametrize(
    "lang, knock, call",
    [
        ("nl", "Sam toept", "Kim gaat mee."),
        ("fr", "Sam toque: l'enjeu passe a 2", "suit"),
        ("de", "klopft", "KIM geht mit!"),
    ],
)
def test_a_sentence_may_be_cut_short(lang, knock, call):
    _, tracker = advise("toepen", "--lang", lang, typed=["10♥ 7♣ 8♣ J♠", knock, call])
    assert tracker == told(TOEPEN, f"+{HAND}|knock|call")


@pytest.mark.parametrize(
    "lang, pawns, typed, move",
    [
        ("fr", "20", "Kim avance de 6", "6:20-26"),
        ("fr", "6", "Kim avance de 6 à 14", "8:6-14"),
        ("fr", "6", "Kim avance de 6", None),
        ("fr", "6", "Kim avance de 6 cases", "6:6-12"),
        ("fr", "20", "Kim avance de 4", None),
        ("fr", "20", "recule de 4", "4:20-16"),
        ("nl", "20", "Kim loopt 9 vooruit", "9:20-29"),
        ("de", "20", "Kim zieht von 20 zurueck auf 16", "4:20-16"),
        ("en", "20 30", "Kim's pawn moves from 20 to 23.", None),
        ("en", "20 30", "20-29", "9:20-29"),
    ],
)
def test_a_move_without_its_card_is_played_only_if_one_card_fits(lang, pawns, typed, move):
    argv = ["tock", "--set=exchange=no", "--dealer=Sam", "--board", "", pawns, "", "", "--lang", lang]
    _, tracker = advise(*argv, typed=["2 3 5 8 10", typed], refusals=move is None)
    assert tracker.entries[1:] == ((1, move),) * bool(move)


@pytest.mark.parametrize("lang, back", [("nl", "Terug."), ("fr", "retour"), ("de", "zurueck"), ("en", "terug")])
def test_back_leaves_a_menu_and_otherwise_undoes(lang, back):
    argv = ["tock", "--set=exchange=no", "--board=Sam 5 30", "--lang", lang]
    _, tracker = advise(*argv, typed=["2 3 5 7 10", "seven", back, "10:5-15", back, "2:5-7"])
    assert tracker.entries[1:] == ((0, "2:5-7"),)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_tock_needs_no_suits_and_shows_none(lang):
    hand = " ".join(pytoep.Card(rank).short(lang) for rank in "KK349")
    typed = [hand, "hint", "K", "9", "9:0-9", "K:out", "K:out", "K:out", "3:discard"]
    typed += ["3", pytoep.Card("3").describe(lang), "list", "undo 2", ""]
    out, tracker = advise("tock", "--lang", lang, typed=typed, refusals=2)
    out += run("replay", "g.json", "--lang", lang).out
    suits = "|".join(catalogue(lang)["suit"].values())
    assert not re.search(rf"[♣♦♥♠]|{suits}|\b[2-9](c|k|t|kr)\b", out)
    assert tracker.entries[-1] == (2, "K:out")


def test_a_typed_suit_is_kept_and_another_is_not_made_up():
    for typed, entry in [("9s", "9s:0-9"), ("nine", "9:0-9"), ("#2", "9:0-9")]:
        _, tracker = advise("tock", "--set=exchange=no", "--board=Sam 0*", typed=["9h 9s 2c 10c 10d", typed])
        assert tracker.entries[1] == (0, entry)
    assert advise("tock", "--set=exchange=no", typed=["K 2 3 5 6", "Ks:out"])[1].entries[1] == (0, "K:out")


def test_a_forgotten_card_is_inserted_and_a_wrong_one_amended():
    typed = [
        HAND,
        "7c",
        "Jc",
        "Qc",
        "list",
        "insert 3 9c",
        "amend 4 Qc",
        "amend 4. Émile plays K♣.",
        "amend 9 Kc",
        "amend 4",
    ]
    out, tracker = advise("toepen", typed=typed, refusals=3)
    assert "  3. Kim J♣\n  4. Émile Q♣\n" in out and "  3. Kim 9♣\n  4. Émile J♣\n  5. J. Smit Q♣\n" in out
    assert "! then entry 5 (J. Smit Q♣) no longer fits: the queen of clubs has already" in out
    assert tracker == told(TOEPEN, f"+{HAND}|7c|9c|Kc|Qc")
    assert advise("--resume=g.json", typed=["remove 3", "remove 2"], refusals=1)[1] == told(TOEPEN, f"+{HAND}|7c|Kc|Qc")


def test_undo_takes_back_so_many_lines_and_also_corrections():
    typed = [HAND, "7c", "9c", "Jc", "amend 3 Kc", "scores 1 2 3 4", "undo 7", "undo x", "undo 3"]
    out, tracker = advise("toepen", typed=typed, refusals=2)
    assert "Taken back: scores 1 2 3 4\nTaken back: amend 3 Kc\nTaken back: Émile J♣\n" in out
    assert tracker == told(TOEPEN, f"+{HAND}|7c|9c")


def test_play_takes_back_so_many_moves_and_reads_its_own_sentences():
    typed = ["Alfa knocks: the stake is now 2.", "#1", "#1", "undo 9", "undo 2"]
    out = run("play", "toepen", "--seed=1", "--set=knocking=turn", "--save=g.json", typed=typed).out
    assert out.count("Taken back") == 2 and out.count("\n! ") == 1
    assert [str(move) for seat, move in pytoep.from_json(Path("g.json").read_text()).history if not seat] == ["knock"]


FOLDED = [HAND, "knock", "fold", "fold", "fold"]  # the second round is about to be dealt


@pytest.mark.parametrize(
    "argv, typed, dealer, table",
    [
        (["--scores", 3, 0, 9, 2, "--dealer=kim", "--round=5"], [], 1, {"scores": [3, 0, 9, 2], "deal": 5}),
        ([], [HAND, "knock", "fold", "redeal"], 3, {"deal": 1}),
        ([], [*FOLDED, "scores J. Smit 4, Kim: 2"], 0, {"scores": [0, 2, 1, 4], "deal": 2}),
        ([], [*FOLDED, HAND, "dealer emile"], 2, {"scores": [0, 1, 1, 1], "deal": 2}),
        ([], [HAND, "knock", "fold", "round 2"], 3, {"scores": [0, 1, 0, 0], "deal": 2}),
    ],
)
def test_toepen_starts_again_from_the_scores(argv, typed, dealer, table):
    assert advise("toepen", *argv, typed=typed)[1] == Tracker(TOEPEN, 0, dealer, **table)


def test_tock_starts_again_from_the_board():
    _, tracker = advise("tock", "--seat=Kim", typed=["board 0* 12 / - / 40 h4 /", "round 4", "board Kim 20"])
    assert tracker == Tracker(tock.Rules(), 1, 0, pawns=["0* 12", "20", "40 h4", ""], deal=4)


@pytest.mark.parametrize(
    "typed", ["scores 1 2", "scores 1 2 3 x", "scores Kim 99", "board 1/2/3/4", "dealer Bo", "round x"]
)
def test_a_table_that_cannot_be_changes_nothing(typed):
    assert advise("toepen", typed=[HAND, typed], refusals=1)[1] == told(TOEPEN, f"+{HAND}")


def test_a_joined_game_is_resumed_with_its_names_and_language():
    run("advise", "toepen", "--lang=nl", "--names=Sam,Kim", "--scores", 3, 0, 9, 2, "--dealer=Sam")
    out = run("advise", "--resume", typed=["10h 7k 8k Bs", "9k"]).out
    assert "Kim speelt 9♣." in out and "Sam begint op 3." in out


@pytest.mark.parametrize("game, preset", TABLES)
def test_a_round_is_dealt_again_from_any_moment_as_the_host_began_it(game, preset):
    screen, start = screen_for("en"), Tracker(game.Rules.preset(preset), 0).view
    for _, after, events, _, _ in game_of(game, preset, "en", 60):
        moments = [after, after.copy()]
        if any(event.kind == "deal_started" for event in events):
            start = after.view
        if events[-1].kind == "cards_dealt" and after.entries[-1][0] == "cards":
            moments[1].undo()  # its hand has yet to be typed
        for tracker in moments if not after.view.is_over else ():
            again = restarted(tracker, screen, "redeal", "").view
            assert (again.dealer, again.scores) == (start.dealer, start.scores)
            assert game is toepen or (again.deal, outcome(again)[0]) == (start.deal, outcome(start)[0])


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "rules, joined, entries, move",
    [
        (tock.Rules(exchange=False, burn_ranks=("10",), burn="also"), {"pawns": ["5", "", "", ""]}, "", "10h:5-15"),
        (
            toepen.Rules(poverty=True, toep_chance=True, four_of_a_kind=True),
            {"scores": [0, 9, 9, 9]},
            "keep " * 3,
            "keep",
        ),
    ],
)
def test_a_line_that_also_tells_what_the_move_led_to_is_read(rules, joined, entries, move, lang):
    screen, before = screen_for(lang), Tracker(rules, 0, **joined)
    before.receive(HAND + " 2c" * isinstance(rules, tock.Rules))
    for entry in entries.split():
        before.play(entry)
    after, typed = before.copy(), Entries(before, screen)
    after.play(move)
    (line,) = narrated(screen, after._last_events(), rules)
    typed.add(typed.read(line))
    assert after._last_events()[-1].kind in ("burn_demanded", "poverty_called") and typed.tracker == after


@pytest.mark.parametrize("command, second, deal", [("redeal", "", 2), ("board Kim 20", "20", 2), ("round 5", "", 5)])
def test_refilled_hands_start_again_from_the_table_as_it_stands(command, second, deal):
    typed = ["K 2 3 5 6", "2:give", "9", "K:out", "4", command, "3 4 5 6 9"]
    wanted = Tracker(tock.Rules(refill=True), 0, 0, pawns=["0*", second, "", ""], deal=deal)
    wanted.receive("3 4 5 6 9")
    assert advise("tock", "--set=refill=yes", typed=typed)[1] == wanted
    assert (wanted.view.phase, wanted.view.turn) == ("play", 1)


@pytest.mark.parametrize(
    "argv, typed, cause",
    [
        (["toepen"], "punten Kim 44", "tot en met 10, waarmee het spel nog niet uit is"),
        (["toepen", "--preset=pot"], "punten 1 1 1 1", "de rest zit in de pot"),
        (["toepen", "--set=max_rounds=2"], "ronde 3", "is dan al uit"),
        (["tock"], "bord Kim 72", "(0-71, h1-h4)"),
    ],
)
def test_a_table_that_cannot_be_is_refused_in_the_language_of_the_game(argv, typed, cause):
    out = " ".join(advise(*argv, "--lang=nl", typed=[typed], refusals=1)[0].split())
    assert cause in out and not re.search(r"\b(seat|the|there)\b", out)


def test_starting_again_keeps_the_earlier_entries_beside_a_named_save():
    out, tracker = advise("toepen", typed=[*FOLDED, "scores Kim 4", "dealer Kim", HAND])
    assert pytoep.from_json(Path("g.old.json").read_text()) == told(TOEPEN, "+" + "|".join(FOLDED))
    assert len(tracker.entries) == 1 and "g.old.json" in out and not Path("g.old2.json").exists()
