"""Reviews, from Python and from the terminal."""

import pickle
import signal
import subprocess
import sys
import tracemalloc
from functools import cache
from html.parser import HTMLParser
from statistics import fmean
from xml.etree import ElementTree

import pytest

import pytoep
from pytoep import review, tock, toepen
from pytoep.bots import SearchBot, level
from pytoep.words import LANGUAGES
from tests.cli.terminal import run
from tests.games import GAMES, PRESETS, played

QUICK = SearchBot(60, seed=1)
TENS, POOR = "10c 10d 10h 10s", "Jc Jd Jh Qs"
NAMES = ["<script>x</script>", 'Zoë & "Bo"']


def after(state, moves):
    for move in moves.split():
        state.play(move)
    return state


@cache
def folded_tens():
    return after(toepen.State.setup(toepen.Rules(players=2), hands=[POOR, TENS], scores=[5, 5], seed=1), "knock fold")


@pytest.mark.parametrize("game, preset", PRESETS)
def test_every_unforced_move_is_judged(game, preset):
    state = played(game.State(game.Rules.preset(preset), seed=1), max_moves=50)
    replay, unforced = game.State(state.rules, seed=1), []
    for seat, move in state.history:
        unforced += [(replay.ply, seat, move)] * (seat != replay.turn or len(replay.legal_moves()) > 1)
        replay.play(move, seat)
    result = review(state, QUICK)
    assert [(one.ply, one.seat, one.played) for one in result] == unforced
    assert all(one.loss >= 0 and (one.loss > 0) == (one.best != one.played) for one in result)
    assert all(one.best is None or result.view(one).is_legal(one.best) for one in result)
    assert all(mistake.loss > 2 * mistake.error for mistake in result.worst(100))
    assert ElementTree.fromstring(result.to_svg()).get("width") == "390"
    assert len({result.to_html(lang=lang, worst=50) for lang in LANGUAGES}) == len(LANGUAGES)


def test_planted_blunders_are_the_worst():
    worst = review(folded_tens()).worst()[0]
    assert (worst.ply, worst.seat, str(worst.best)) == (1, 1, "call") and worst.loss > 0.1
    state = tock.State.setup(
        pawns=["71 h2 h3 h4", "20 h2 h3 h4", "h1 h2 h3 h4", "h1 h2 h3 h4"], hands=["A 9", "2", "2", "2"]
    )
    (worst,) = review(after(state, "9:71-8")).worst()
    assert str(worst.best).endswith("71-h1") and worst.value == 1 and worst.loss > 0.2


def test_a_knock_out_of_turn_is_weighed_against_waiting():
    state = after(toepen.State.setup(toepen.Rules(players=3), hands=[TENS, POOR, "Qc Qd Qh Ks"]), "10c Jc Qc 10d Jd Qd")
    after(state, "10h Jh Qh 10s").play("knock", 2)
    last = review(state, SearchBot(500, seed=1))[-1]
    assert (last.seat, last.best, last.is_mistake) == (2, None, True)


def test_with_a_pot_the_loss_is_money_and_any_bet_can_be_judged():
    state = toepen.State.setup(toepen.Rules(players=2, pot=toepen.Pot(ante=50)), hands=[TENS, POOR], seed=1)
    state.play("bet 7")
    (only,) = review(state)
    assert str(only.best) == "bet 100" and 25 < only.loss < 60  # half of what stays in the pot is its own


def test_a_move_is_judged_without_the_hidden_cards():
    twins = [
        toepen.State.setup(toepen.Rules(players=2), hands=["7c 8d Ah Js", other]) for other in (TENS, "Jc Jd Jh Qs")
    ]
    assert review(after(twins[0], "knock"), QUICK)[:] == review(after(twins[1], "knock"), QUICK)[:]


@pytest.mark.parametrize("game, moves, games", [(toepen, 150, 4), (tock, 130, 2)])
def test_the_levels_come_out_in_order_of_accuracy(game, moves, games):
    def accuracy(number):
        found = []
        for seed in range(games):
            state, bot = game.State(seed=seed), level(number, seed)
            while state.ply < moves and not state.is_over:
                state.play(bot.choose(state.view(state.turn)))
            found += [seat.accuracy for seat in review(state, SearchBot(120, seed=1), threads=1).seats]
        return fmean(found)

    assert accuracy(1) < accuracy(3) < accuracy(5)


def test_luck_and_skill_add_up_to_the_result():
    state = played(toepen.State(toepen.Rules(limit=4), seed=1))
    seats = review(state, QUICK).seats
    assert [seat.skill + seat.luck for seat in seats] == pytest.approx([(s in state.winners) - 1 / 4 for s in range(4)])
    assert sum(seat.skill for seat in seats) == pytest.approx(0)
    assert max(seats, key=lambda seat: seat.loss).skill == min(seat.skill for seat in seats)


@pytest.mark.parametrize("game", GAMES)
def test_threads_change_nothing_and_progress_is_told(game):
    state, told = played(game.State(seed=2), max_moves=40), []
    result = review(state, QUICK, threads=3, progress=lambda *counts: told.append(counts))
    assert list(result) == list(review(state, QUICK, threads=1)) == list(pickle.loads(pickle.dumps(result)))
    assert told == sorted(told) and told[-1] == (40, 40) and len(told) > 10
    assert state == played(game.State(seed=2), max_moves=40)


def test_the_work_takes_no_more_memory_in_a_longer_game():
    def beyond_the_result(moves):
        state = played(tock.State(seed=1), max_moves=moves)
        tracemalloc.start()
        result = review(state, SearchBot(2, seed=1))
        kept, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert len(result) > moves / 4
        return peak - kept

    assert beyond_the_result(1000) < beyond_the_result(100) + 100_000


@pytest.mark.parametrize("game", GAMES)
def test_a_decisions_view_is_the_one_that_its_seat_had(game):
    state, replay = played(game.State(seed=2), max_moves=70), game.State(seed=2)
    result, seen = review(state, SearchBot(2, seed=1)), []
    for seat, move in state.history:
        seen.append(replay.view(seat))
        replay.play(move, seat)
    for kept in result, pickle.loads(pickle.dumps(result)):
        for one in kept:
            view, then = kept.view(one), seen[one.ply]
            assert (view.to_json(), view.events(), view.key()) == (then.to_json(), then.events(), then.key())
        assert pickle.loads(pickle.dumps(view)).events() == then.events()


def test_a_decisions_view_takes_no_more_work_in_a_longer_game():
    def calls_for_each(moves):
        result, calls = review(played(tock.State(seed=1), max_moves=moves), SearchBot(2, seed=1)), []
        sys.setprofile(lambda *_: calls.append(1))
        try:
            views = [result.view(one) for one in result]
        finally:
            sys.setprofile(None)
        return len(calls) / len(views)

    assert calls_for_each(400) < 1.2 * calls_for_each(40)


ENDLESS = """
import pytoep, signal
from pytoep.bots import SearchBot

class Judge(SearchBot):
    def analyse(self, view):
        print(flush=True)
        return super().analyse(view)

signal.signal(signal.SIGINT, signal.default_int_handler)
state = pytoep.toepen.State(seed=1)
for _ in range(12):
    state.play(state.legal_moves()[0])
try:
    pytoep.review(state, Judge(10**12, threads={}), threads=2)
except KeyboardInterrupt:
    import threading
    for thread in threading.enumerate()[1:]:  # one that Ctrl-C caught starting is not waited for, and ends by itself
        thread.join(20)
    print(threading.active_count())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_the_searches_on_every_thread(threads):
    with subprocess.Popen([sys.executable, "-c", ENDLESS.format(threads)], stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline(), process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=30)[0].split(), process.returncode) == ([b"1"], 0)
        finally:
            process.kill()


def test_a_review_says_who_won_and_what_its_numbers_are_of():
    assert "The game is not over." in review(folded_tens(), QUICK).to_text()
    state, names = played(folded_tens().copy()), ["Sam", "Kim"]
    for seat in None, 1:
        result = review(state, QUICK, seat=seat)
        for told in " ".join(result.to_text(names).split()), Page(result.to_html(names)).text:
            assert f"{names[state.winners[0]]} wins the game." in told and "in winning chances at move 2" in told
            assert "in the chance of winning the game" in told
    state = toepen.State.setup(toepen.Rules(players=2, pot=toepen.Pot(ante=50)), hands=[TENS, POOR], seed=1)
    state.play("bet 7")
    assert "in expected balance at move 1" in review(state, seat=0).to_text()


def test_a_game_without_moves_has_an_empty_review():
    result = review(tock.State())
    assert (len(result), result.seats[0].accuracy) == (0, None)
    assert "No move was clearly worse" in result.to_html() and result._repr_svg_().startswith("<svg")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_and_names_stay_text():
    result = review(folded_tens())
    page = Page(result.to_html(NAMES, lang="nl"))
    assert "script" not in page.tags and page.links == ["data:,"]
    assert page.tags.count("svg") == 1 + len(result.worst()) > 1
    assert all(name in page.text for name in NAMES) and "Beter: Meegaan" in page.text


@pytest.mark.parametrize(
    "arguments, message",
    [((toepen.State().view(0),), "needs a State"), ((toepen.State(), level(3)), "bot must be a SearchBot")],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(TypeError, match=message):
        review(*arguments)


def test_the_command_prints_the_review_and_writes_its_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "g.json").write_text(folded_tens().to_json())
    (tmp_path / "r.html").write_text("mine")
    status, out, _ = run("review", "g.json", "--names=Sam,K\x1bm", "--html=r.html", "--svg=r.svg", "--iterations=300")
    assert (
        status == 0 and "K\\x1bm lost " in out and "Better: Call" in out and max(map(len, out.splitlines()[:-1])) <= 80
    )
    assert (tmp_path / "r.old.html").read_text() == "mine" and "Sam" in Page((tmp_path / "r.html").read_text()).text
    assert (tmp_path / "r.svg").read_text().startswith("<svg")


@pytest.mark.parametrize(
    "argv, message",
    [
        (["view.json"], "a review needs a saved game"),
        (["g.json", "--html=no/r.html"], "No such file"),
        (["g.json", "--names=a,b,c"], "3 names for 2 players"),
        (["g.json", "--iterations=0"], "--iterations must be"),
    ],
)
def test_the_command_names_a_bad_argument_before_it_starts(argv, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "g.json").write_text(folded_tens().to_json())
    (tmp_path / "view.json").write_text(pytoep.from_json(folded_tens().to_json()).view(0).to_json())
    status, out, err = run("review", *argv)
    assert (status, out) == (2, "") and message in err
