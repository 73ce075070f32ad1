"""`pytoep play`, as a person at the keyboard meets it."""

import os
import re
import signal
from pathlib import Path

import pytest

import pytoep
from pytoep import tock, toepen
from pytoep.words import LANGUAGES
from pytoep.words._sentences import SentenceWriter
from tests.cli.terminal import on_terminal, run
from tests.games import PRESETS, name_of

HANDS = ["7h 8h 9s Jc", "Jh Qs Ks As", "Qh Jd Qd Kd", "Kh 7c 8c 9c"]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(path="game.json"):
    return pytoep.from_json(Path(path).read_text())


def resume(state, *typed, options=(), **settings):
    """What is shown when `state` is played on, and the moves that were added to it."""
    Path("game.json").write_text(state.to_json())
    result = run(
        "play", "--resume=game.json", "--save=game.json", "--level=easy", "--seed=1", *options, typed=typed, **settings
    )
    assert (result.status, result.err) == (0, "")
    return result.out, [(seat, str(move)) for seat, move in saved().history[state.ply :]]


def board(pawns="12 69 h4", hand="7c Ks 9h", others="14", **options):
    rules = tock.Rules(**options)
    return tock.State.setup(rules, pawns=[pawns, others, "", ""], hands=[hand, "2c", "2d", "2h"], seed=1)


@pytest.mark.parametrize("game, preset", PRESETS)
def test_every_preset_can_be_played_by_number_within_80_columns(game, preset):
    lang = LANGUAGES[len(preset) % len(LANGUAGES)]
    result = run(
        "play", name_of(game), "--preset", preset, "--seed=4", "--lang", lang, "--save=game.json", typed=["#1"] * 25
    )
    assert result.status == 0
    assert "\n! " not in result.out
    assert saved().is_over or sum(seat == 0 for seat, _ in saved().history) >= 12
    assert max(map(len, result.out.splitlines())) <= 80


@pytest.mark.parametrize("typed", ["2", "9h", "burn 9h", "9h:burn", "9h:discard"])
def test_a_burned_player_chooses_a_card(typed):
    state = tock.State.setup(tock.Rules(burn_ranks=("10",)), pawns=[""] * 4, hands=["3c 9h", "2", "2", "10s"], turn=3)
    state.play("10s:burn")
    out, moves = resume(state, "fold", typed)
    assert "Burn a card > fold\n! you must burn a card" in out
    assert moves[0] == (0, "9h:discard")
    assert "Alfa burns 9♥." in out


def test_a_move_that_also_burns_is_marked():
    out, _ = resume(board("12", "10h 9h", "22", burn_ranks=("10",), burn="also"))
    assert re.search(r"9♥:12-21 +2\) 10♥:12-22 xB B burns", out)


@pytest.mark.parametrize("typed, move", [(["Js", "discard"], "Js:discard"), (["fold"], "fold")])
def test_an_idle_jack_is_a_choice(typed, move):
    out, moves = resume(board("0*", "Js", "", stuck="fold", idle_jack=True), *typed)
    assert "J♠:discard (keep the rest)" in out
    assert moves[0] == (0, move)


def test_in_a_large_team_the_question_names_the_partner():
    assert "Give Charlie a card >" in run("play", "tock", "--set=players=6", "--set=team_size=3").out


@pytest.mark.parametrize("typed, move", [("blind", "knock"), ("look", "look")])
def test_the_blind_question_comes_before_any_card(typed, move):
    out, moves = resume(toepen.State(toepen.Rules.preset("tuppen"), seed=1), typed)
    before, asked, _ = out.partition("Knock blind, or look >")
    assert asked and not re.search("[♣♦♥♠]", before)
    assert moves[0] == (0, move)


def test_the_introduction_names_the_ranks_of_the_pack():
    assert "From low to high: 8 9 10.\n" in run("play", "toepen", "--preset=tiny").out


def test_a_game_is_played_to_its_end():
    out, moves = resume(board("71 h2 h3 h4", "As", teams=False), "")
    assert moves == [(0, "As:71-h1")]
    assert "Alfa wins the game." in out
    assert "You win!" in out
    assert "pytoep replay game.json" in out


def test_no_other_hand_is_shown():
    out, _ = resume(toepen.State.setup(hands=HANDS), "hint", "help", "Qs")
    assert set(re.findall(r"\w+[♣♦♥♠]", out)) == {"7♥", "8♥", "9♠", "J♣"}


def test_a_mistake_gets_its_reason_and_another_try():
    state = toepen.State.setup(hands=HANDS, dealer=2)
    state.play("Kh")
    out, moves = resume(state, "9s", "Qs", "99", "", "call", "banana", b"\xff\xfe", "x" * 100_000, "8H")
    for reason in ("you must follow hearts", "you do not hold", "pick a number from 1 to 3", "'banana' is not a"):
        assert f"\n! {reason}" in out
    assert out.count("\n! ") == 8
    assert moves[0] == (0, "8h")


@pytest.mark.parametrize(
    "typed",
    [
        ["7c:12-15,69-h2"],
        ["7c", "12-15", "69-h2"],
        ["7:12-15", "69-h2"],
        ["1", "3", "1"],
        ["1", "12-13", "back", "12 - 15", "12-13", "69-h2"],
    ],
)
def test_a_seven_goes_whole_or_leg_by_leg(typed):
    assert resume(board(), *typed)[1][0] == (0, "7c:12-15,69-h2")


def test_the_list_shows_lengths_and_captures():
    out, _ = resume(board(hand="2s 7c"), "7c")
    assert "2♠:12-14 xB" in out
    assert re.search(r"12-13 \+1  .* 12-14 \+2 xB .* 12-19 \+7 xB .* 69-h2 \+4  ", out.replace("\n", "  "))


def test_a_wild_joker_is_chosen_by_rank_first():
    state = board(hand="X", jokers=1, joker="wild")
    out, moves = resume(state, "1", "X/7", "12-15", "69-h2")
    assert re.search(r"X/[AK]:out", out)
    assert moves[0] == (0, "X/7:12-15,69-h2")


def test_a_card_with_one_move_plays_it_and_one_with_none_says_so():
    out, moves = resume(board("", "Ks 9h"), "9h", "Qs", "k")
    assert "! that card has no move now" in out
    assert "! you do not hold that card" in out
    assert moves[0] == (0, "Ks:out")


def test_moves_and_commands_are_typed_in_the_language():
    out, moves = resume(board("", "Ks 9h"), "9co:12-21", "R:sortir", "annuler", options=["--lang=fr"])
    assert "! il n'y a pas de pion en 12" in out
    assert "Un pion d'Alfa sort, en pieu sur la case 0." in out
    assert "Coup annulé : R♠:sortir" in out
    assert moves == []


def test_pas_is_also_the_dutch_for_not_betting():
    state = toepen.State(toepen.Rules.preset("pot"), seed=1)
    assert resume(state, "pas", options=["--lang=nl"])[1][0] == (0, "pass")


def test_kijken_calls_after_a_knock():
    state = toepen.State.setup(hands=HANDS, dealer=2)
    state.play("knock")
    assert resume(state, "ik kijk", options=["--lang=nl"])[1][0] == (0, "call")


def test_a_tock_move_may_be_said_in_words():
    assert resume(board(), "seven from 12 to 15", "h2", "69-h2")[1][0] == (0, "7c:12-15,69-h2")


def test_ctrl_c_during_undo_saves_the_game_as_it_was(monkeypatch):
    def interrupted(state):
        undo(state)
        raise KeyboardInterrupt

    run("play", "tock", "--seed=1", "--save=game.json", typed="11")
    before, undo = saved(), tock.State.undo
    monkeypatch.setattr(tock.State, "undo", interrupted)
    assert run("play", "--resume=game.json", "--save=game.json", typed=["undo"]).status == 130
    assert saved() == before


def test_undo_takes_back_the_bots_replies_too():
    out, moves = resume(board(), "undo", "9h:12-21", "undo", "Ks:out")
    assert "! you have no move to take back" in out
    assert moves[0] == (0, "Ks:out")


def test_a_hint_names_the_winning_move():
    out, moves = resume(board("71 h2 h3 h4", "As 9h", teams=False), "hint")
    assert "Hint, with your chance to win: A♠:71-h1" in out
    assert moves == []


def test_a_hint_shows_equal_moves_as_equal_and_gives_a_reason():
    hands = ["10c 10d 10h 10s", "Jc Jd Jh Qs", "Qc Qd Qh Ks", "Kc Kd Kh As"]
    out, _ = resume(toepen.State.setup(toepen.Rules(knocking="off"), hands=hands), "hint")
    assert re.search(r"10. \(\d+% ±[\d.]+\) = 10.", out)
    assert ": You win the round 100% of the time." in out


def test_a_worse_move_shows_its_loss_and_never_a_value_that_could_be_the_best_moves():
    out, _ = resume(board("71 h2 h3 h4", "As 9h", teams=False), "hint")
    assert re.search(r"A♠:71-h1 \(100% ±[\d.]+\) > 9♥:71-8 \([\d.]*[1-9][\d.]*% ±[\d.]+ less\)", out)


def test_a_hints_numbers_are_in_the_players_notation_and_zero_has_no_minus():
    out, _ = resume(toepen.State(toepen.Rules.preset("pot"), seed=3), "hint", options=["--lang=fr"])
    assert re.search(r"\([+-]\d+,\d ±\d+,\d\)", out) and not re.search(r"\d\.\d|-0,0", out)
    assert [SentenceWriter("fr", None).number(-0.001, form) for form in ("+.1f", ".0%")] == ["+0,0", "0\u00a0%"]


def test_the_pickers_question_stands_above_the_list():
    assert "You cannot move: discard a card.\n1) 9♥:discard" in resume(board("", "9h"))[0]


def test_on_a_terminal_capturing_ones_own_pawn_has_to_be_confirmed():
    Path("game.json").write_text(board("30 33", "3h").to_json())
    with on_terminal("play", "--resume=game.json", "--save=game.json", "--pace=60", NO_COLOR="1") as terminal:
        terminal.expect("Your move")
        terminal.type("3:30-33\n")
        terminal.expect("This captures your own pawn on 33.")
        assert saved().ply == 0
        terminal.type("1\n")
        terminal.expect("captures their own pawn")


def test_with_step_the_person_is_asked_to_knock_out_of_turn():
    state = toepen.State.setup(hands=HANDS)
    assert resume(state, "7h", "hint", "knock", options=["--step"])[1][:2] == [(0, "7h"), (0, "knock")]
    assert resume(state, "7h", "", options=["--step"])[1][1][0] == 1


def test_bots_knock_out_of_turn_from_their_own_view(monkeypatch):
    def interject(bot, view):
        return toepen.Move("knock") if view.seat == 2 and view.ply == 0 else None

    monkeypatch.setattr(pytoep.bots.RandomBot, "interject", interject)
    out, moves = resume(toepen.State.setup(hands=HANDS))
    assert moves[0] == (2, "knock")
    assert out.index("Charlie knocks") < out.index("Call or fold >")


def test_on_a_terminal_the_person_breaks_in_to_knock_and_ctrl_c_saves():
    Path("game.json").write_text(toepen.State.setup(hands=HANDS).to_json())
    options = ["--resume=game.json", "--save=game.json", "--pace=60", "--level=easy"]
    with on_terminal("play", *options, NO_COLOR="1") as terminal:
        terminal.expect("Your move")
        terminal.type("7h\n")
        terminal.expect(" plays ")
        terminal.type("2\n")  # typed ahead, so it must not pick the knock from a list that was never seen
        terminal.expect("Bravo is next")
        terminal.type("knock\n")
        terminal.expect("the stake is now 2")
        terminal.process.send_signal(signal.SIGINT)
        terminal.expect("Saved.")
        assert terminal.process.wait(50) == 130
    assert [(seat, str(move)) for seat, move in saved().history] == [(0, "7h"), (0, "knock")]
    styles = {code for codes in re.findall(rb"\x1b\[([\d;]*)m", terminal.seen) for code in codes.split(b";")}
    assert b"1" in styles
    assert styles <= {b"0", b"1", b"2", b"4", b"7"}


def test_a_save_resumes_and_never_takes_the_name_of_an_earlier_one():
    first = run("play", "tock", "--seed=1", "--seat=2", typed=["1", "save", "quit", "1"])
    assert "pytoep play --resume=tock.json\n" in first.out
    run("play", "tock", "--seed=2", typed=["save"])
    assert sorted(os.listdir()) == ["tock-2.json", "tock.json"]
    second = run("play", "--resume=tock.json")
    assert second.out[second.out.index("── Tock") :].partition(">")[0] in first.out


@pytest.mark.parametrize(
    "argv, typed",
    [
        (["tock", "--save=game.json"], ["1", "1"]),
        (["tock"], ["save game.json", "1", "save"]),
        (["--resume=other.json", "--save=game.json"], ["1"]),
    ],
)
def test_another_game_is_moved_aside_once(argv, typed):
    Path("game.json").write_text(before := board().to_json())
    Path("other.json").write_text(tock.State(seed=1).to_json())
    out = run("play", *argv, typed=typed).out
    assert out.count(f"The earlier game.json is kept as {Path('game.old.json').resolve()}") == 1
    assert sorted(os.listdir()) == ["game.json", "game.old.json", "other.json"]
    assert Path("game.old.json").read_text() == before and saved().ply


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_resumed_save_is_replaced_and_keeps_its_permissions():
    Path("game.json").touch()
    Path("game.json").chmod(0o640)
    assert resume(board(), "Ks:out")[1]
    assert os.listdir() == ["game.json"] and Path("game.json").stat().st_mode & 0o777 == 0o640


def test_a_failed_save_leaves_the_old_one_and_the_game_goes_on(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    Path("old.json").write_text(before := board().to_json())
    Path("notes.txt").write_text("mine")
    monkeypatch.setattr(os, "fsync", full)
    typed = ["save old.json", "save notes.txt", "save no/such.json", "save .", "1", "quit", "quit"]
    status, out, err = run("play", "tock", typed=typed)
    assert out.count("! not saved") == 5
    assert "Alfa gives" in out and "quit again to lose it" in out
    assert status == 2 and "the game is not saved: [Errno 28]" in err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.json": before, "notes.txt": "mine"}


def test_names_and_typed_text_stay_text():
    out, _ = resume(board(), "[red]x[/] \x1b[2J :smile:", "Ks:out", options=["--name=[b]\x1b[2J{}"])
    assert "\x1b" not in out
    assert r"[b]\x1b[2J{} plays K♠." in out
    assert r"[red]x[/] \x1b[2J :smile:" in out


def test_pawns_take_the_initial_of_the_name_unless_a_bot_has_it():
    assert "Sam [S]" in resume(board(), options=["--name=Sam"])[0]
    assert "Bo [A]" in resume(board(), options=["--name=Bo"])[0]


@pytest.mark.parametrize("encoding, word", [("ascii", "recoit"), ("latin-1", "reçoit")])
def test_a_terminal_without_unicode_gets_letters(encoding, word):
    out, _ = resume(board(), "Rp:sortir", options=["--lang=fr"], encoding=encoding)
    assert "Zoe" in resume(board(), options=["--name=Zoë"], encoding="ascii")[0]
    assert f"Alfa {word} 7t, 9co et Rp." in out
    assert "?" not in out


@pytest.mark.parametrize(
    "argv, message",
    [
        ([], "name a game"),
        (["tock", "--seat=4"], "--seat must be from 0 to 3"),
        (["tock", "--preset=dgo"], "did you mean 'dog'"),
        (["tock", "--set=players"], "OPTION=VALUE"),
        (["toepen", "--set=players=9"], "players"),
        (["tock", "--pace=nan"], "from 0 to 60 seconds"),
        (["tock", "--save=no/such.json"], "No such file or directory: 'no/such.json'"),
        (["tock", "--save=cut.json"], "cut.json exists and is not a saved game"),
        (["--resume=missing.json"], "No such file"),
        (["--resume=cut.json"], "cut.json: "),
        (["--resume=view.json"], "one seat's view"),
        (["toepen", "--resume=tock.json"], "a game of tock, not toepen"),
        (["--resume=tock.json", "--preset=dog"], "keeps its own rules"),
        (["tock", "\x1b[2J"], r"unrecognized arguments: \x1b[2J"),
    ],
)
def test_bad_arguments_are_named(argv, message):
    state = board()
    for name, text in {"tock": state.to_json(), "cut": state.to_json()[:99], "view": state.view(0).to_json()}.items():
        Path(f"{name}.json").write_text(text)
    status, out, err = run("play", *argv)
    assert (status, out) == (2, "")
    assert message in err
