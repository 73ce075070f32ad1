"""What a match writes to files and terminals: nothing is lost, and names stay text."""

import errno
import json
import os
import sys
from itertools import count

import pytest
from rich.cells import cell_len

import pytoep
from pytoep import toepen
from pytoep._util.output import Output
from pytoep.bots import RandomBot
from tests.cli.terminal import run
from tests.matches.bots import First, Unlucky
from tests.matches.test_matches import match

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.fixture
def out(tmp_path):
    (path := tmp_path / "games.jsonl").write_text("earlier\n")
    return path


def test_an_earlier_file_is_moved_to_a_free_name(out, caplog):
    out.with_name("games.old.jsonl").write_text("oldest")
    result = match([First()], 4, out=out)
    found = contents(out.parent)
    assert found.pop("games.jsonl").count("\n") == 4
    assert found == {"games.old.jsonl": "oldest", "games.old2.jsonl": "earlier\n"}
    assert result.moved_aside == str(out.with_name("games.old2.jsonl"))
    assert caplog.messages == [f"The earlier {out} is kept as {result.moved_aside}"]


@pytest.mark.parametrize(
    "command", ["arena toepen rule --games=1 --workers=1 --out", "bench toepen --signature --json"]
)
def test_the_commands_say_where_it_went(command, out):
    status, _, err = run(*command.split(), out)
    assert (status, err) == (0, f"The earlier {out} is kept as {out.with_name('games.old.jsonl')}\n")
    assert out.with_name("games.old.jsonl").read_text() == "earlier\n" and out.read_text().startswith("{")


def test_a_match_without_a_game_touches_nothing(out):
    with pytest.raises(pytoep.BotError):
        match([type("Mute", (), {"choose": lambda self, view: None})()], out=out)
    assert contents(out.parent) == {"games.jsonl": "earlier\n"}


@posix
def test_a_link_and_the_permissions_stay(out):
    out.chmod(0o600)
    (link := out.with_name("link")).symlink_to(out)
    match([First()], 4, out=link)
    assert link.is_symlink() and out.stat().st_mode & 0o777 == 0o600 and out.read_text().count("\n") == 4


@posix
def test_two_matches_on_one_path_keep_all_their_games(tmp_path):
    def second(result):
        if len(result.games) == 2:
            match([First()], 4, out=tmp_path / "out")

    match([First()], 8, out=tmp_path / "out", progress=second)
    assert {name: text.count("\n") for name, text in contents(tmp_path).items()} == {"out": 4, "out.old": 8}


@posix
def test_standard_output_is_written_as_it_is(capfd):
    print("first", flush=True)
    assert match([First()], 4, out="/dev/stdout").moved_aside is None
    first, *lines = capfd.readouterr().out.splitlines()
    assert first == "first" and [json.loads(line)["number"] for line in lines] == [0, 1, 2, 3]


@pytest.mark.parametrize("fitting", [0, 2])
def test_a_full_disk_gives_the_result_and_leaves_whole_lines(out, monkeypatch, fitting):
    write, calls = os.write, count()

    def filling(descriptor, data):
        if (call := next(calls)) > fitting:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(descriptor, data if call < fitting else data[:10])

    monkeypatch.setattr(os, "write", filling)
    with pytest.raises(pytoep.ArenaError, match=r"No space left.*games\.jsonl") as caught:
        match([First()], out=out)
    assert len(caught.value.result.games) == fitting + 1
    if fitting:
        assert [json.loads(line)["number"] for line in out.read_text().splitlines()] == [0, 1]
    else:
        assert contents(out.parent) == {"games.jsonl": "earlier\n"}


def test_ctrl_c_at_any_line_loses_nothing_and_leaves_no_half_line(tmp_path):
    def interrupt(frame, event, argument):
        if event == "line" and next(lines) == stop:
            raise KeyboardInterrupt
        return interrupt if frame.f_code.co_filename.endswith("output.py") else None

    for stop in count():
        (folder := tmp_path / str(stop)).mkdir()
        (folder / "out").write_text("earlier\n")
        file, lines, tracer = Output(folder / "out"), count(), sys.gettrace()
        sys.settrace(interrupt)
        try:
            file.write("line\n")
            break
        except KeyboardInterrupt:
            assert sorted(filter(None, contents(folder).values())) in (["earlier\n"], ["earlier\n", "line\n"])
        finally:
            sys.settrace(tracer)
            file.close()
    assert stop > 10


def test_no_number_needs_more_than_53_bits(out):
    rules = toepen.Rules(pot=toepen.Pot(ante=10**9, floor=10**9, top_up=10**9))
    match([RandomBot()], 4, rules, seed=2**255, out=out)
    numbers = []
    for text in [*out.read_text().splitlines(), run("bench", "toepen", "--seconds=0.001", "--json=-").out]:
        json.loads(text, parse_int=lambda digits: numbers.append(abs(int(digits))))
    assert 2**32 < max(numbers) < 2**53


def test_names_stay_text_and_the_columns_line_up():
    lines = str(
        match(dict.fromkeys(["\x1b[2J\n\u202e", "山田\u3000太郎", "e\u0301", "علی\u200cقلی"], First()), 4)
    ).split("\n")
    assert lines[1].startswith(r"\x1b[2J\n\u202e ") and lines[2].startswith("山田\u3000太郎 ")
    assert lines[4].startswith("علی\u200cقلی ")
    assert len(set(map(cell_len, lines[:5]))) == 1


def test_errors_spell_out_a_names_escapes():
    class Loud(First):
        def choose(self, view):
            raise RuntimeError("\x1b[2J")

    for bot, workers in ((Unlucky(), 1), (Loud(), 1), (Loud(), 2)):
        with pytest.raises((pytoep.BotError, TypeError), match=r"\\x1b\[31m") as caught:
            match({"\x1b[31m": bot}, 400, workers=workers)
        assert "\x1b" not in "".join([str(caught.value), *getattr(caught.value, "__notes__", ())])
