"""`state.end`: a game that the host ends, or that a seat resigns."""

import copy
import json
import pickle
import random
import threading
from contextlib import suppress

import pytest

import pytoep
from pytoep import IllegalMoveError, PytoepError, Reason, RecordError, tock, toepen
from pytoep._formats.documents import with_checksum
from pytoep.bots import SearchBot
from pytoep.events import GameEnded, GameWon
from tests.games import GAMES, PRESETS, played, random_rules

HANDS = ["7c 8c 9c 10d", "7d 8d 9d 10c", "7h 8h 9h Js", "7s 8s 9s Jh"]


def ended(state, resigned=None):
    state.end(resigned)
    return state


@pytest.mark.parametrize(
    ("options", "scores", "resigned", "standings", "payoffs"),
    [
        ({}, [3, 1, 5, 1], None, (3, 1, 4, 1), (-1, 1, -1, 1)),
        ({}, [3, 1, 5, 2], 1, (2, 4, 3, 1), (-1, -1, -1, 3)),
        ({}, [2, 2, 2, 2], None, (1, 1, 1, 1), (0, 0, 0, 0)),
        ({}, [0, 0, 0, 0], 2, (1, 1, 4, 1), (1, 1, -3, 1)),
        ({"max_rounds": 5}, [3, 1, 5, 1], None, (3, 1, 4, 1), (-2, 6, -10, 6)),
        ({"max_rounds": 5}, [3, 0, 5, 1], 1, (2, 4, 3, 1), (7, -21, -1, 15)),
        ({"pot": {}}, [-2, -2, -2, -2], None, (1, 1, 1, 1), (0, 0, 0, 0)),
        ({"pot": {}}, [-2, -2, -2, -2], 1, (1, 4, 1, 3), (1, -2, 1, 0)),
        ({"pot": {}}, [9, -5, -6, -7], 0, (4, 1, 2, 3), (9, -2, -3, -4)),
    ],
)
def test_toepen_is_settled_by_its_standings(options, scores, resigned, standings, payoffs):
    state = ended(toepen.State.setup(toepen.Rules(**options), hands=HANDS, scores=scores), resigned)
    assert (state.standings, state.payoffs, state.resigned) == (standings, payoffs, resigned)
    assert state.winners == tuple(seat for seat in range(4) if standings[seat] == 1)
    assert state.scores == (payoffs if "pot" in options else tuple(scores))


def test_a_seat_that_resigns_ranks_behind_those_that_are_out():
    state = toepen.State.setup(hands=[*HANDS[:2], "", ""], scores=[0, 4, 10, 10])
    assert ended(state.copy(), 0).standings == (4, 1, 2, 2)
    assert ended(state.copy(), 2).standings == (1, 2, 4, 3)


@pytest.mark.parametrize(
    ("resigned", "standings", "payoffs"),
    [(None, (1, 2, 1, 2), (1, -1, 1, -1)), (2, (2, 1, 2, 1), (-1, 1, -1, 1)), (1, (1, 2, 1, 2), (1, -1, 1, -1))],
)
def test_tock_is_settled_by_the_teams_pawns_home(resigned, standings, payoffs):
    state = ended(tock.State.setup(pawns=["h4", "h4", "h4", "30"], hands=["2", "3", "4", "5"]), resigned)
    assert (state.standings, state.payoffs) == (standings, payoffs)


def test_a_gift_on_its_way_goes_back_unseen():
    state = tock.State(seed=1)
    hands, unaware = [state.hand(seat) for seat in range(4)], ended(state.copy()).view(0)
    state.play(state.legal_moves(2)[0], 2)
    state.end()
    assert [state.hand(seat) for seat in range(4)] == hands
    assert state.view(2).gift is None and state.waiting == ()
    assert json.loads(state.view(0).to_json())["gifts"] == json.loads(unaware.to_json())["gifts"] == [None] * 4


def test_four_of_a_kind_that_was_about_to_be_shown_stays_in_the_samples():
    state = toepen.State.setup(toepen.Rules.preset("full"), hands=[*HANDS[:3], "Ac Ad Ah As"])
    assert state.phase == "show"
    state.end()
    for seat in (None, 0, 3):
        world = pytoep.from_json(state.view(seat).to_json()).sample(1)
        assert len({card.rank for card in world.hand(3)}) == 1


def check_ending(state, resigned):
    before, revision, earlier = state.copy(), state.revision, state.events()
    state.end(resigned)
    assert state.is_over and state.was_ended and state.turn is None and state.phase == "over"
    assert not state.legal_moves() and sum(state.payoffs) == 0
    assert (state.ply, state.history) == (before.ply, before.history)
    assert state.revision != revision and state != before and state.key() != before.key()
    news = state.events()[len(earlier) :]
    assert (news[0], news[-1]) == (GameEnded(state.ply, resigned), GameWon(state.ply, state.winners))
    assert pytoep.events.from_dict(news[0].to_dict()) == news[0]

    for seat in (None, resigned or 0):
        view = state.view(seat)
        assert view.events(state.ply)[-len(news) :] == news == pickle.loads(pickle.dumps(view)).events()[-len(news) :]
        world = view.sample(1)
        for same in (view, pytoep.from_json(view.to_json()), world, pytoep.from_json(world.to_json())):
            assert (same.resigned, same.winners, same.payoffs) == (resigned, state.winners, state.payoffs)
            assert same.standings == state.standings
    position = state.position()
    assert position.is_over and tuple(map(position.payoff, range(state.rules.players))) == state.payoffs
    assert pytoep.playouts(state, 20).payoffs == state.payoffs

    for same in (copy.deepcopy(state), pickle.loads(pickle.dumps(state)), pytoep.from_json(state.to_json()), state):
        assert same == state and same.events() == state.events()
        same.undo()
        assert same == before and same.events() == earlier and same.view(0) == before.view(0)


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_all_agrees_with_an_ending_at_any_moment(game, preset):
    for moves in range(8):
        state = played(game.State(game.Rules.preset(preset), moves), moves, moves**2 // 2)
        if not state.is_over:
            check_ending(state, [None, 0, 1][moves % 3])


@pytest.mark.parametrize("game", GAMES)
def test_all_agrees_with_an_ending_under_any_rules(game):
    for seed in range(40):
        rng = random.Random(seed)
        state = played(game.State(random_rules(game, rng), seed), seed, rng.choice([0, 2, 5, 20, 60]))
        if not state.is_over:
            check_ending(state, rng.choice([None, *range(state.rules.players)]))


@pytest.mark.parametrize("moves", [31, 32, 33, 64])
@pytest.mark.parametrize("from_beyond", [False, True])
def test_undo_takes_back_only_the_ending_at_the_edge_of_a_page(moves, from_beyond):
    state = played(tock.State(seed=1), 1, moves + from_beyond)
    if from_beyond:
        state.undo()
    check_ending(state, 1)
    state.undo()
    assert state == played(tock.State(seed=1), 1, moves - 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_refused_ending_changes_nothing(game):
    state = game.State(seed=1)
    for seat, error in [(4, IllegalMoveError), (-1, IllegalMoveError), ("0", TypeError), (True, TypeError)]:
        with pytest.raises(error):
            state.end(seat)
    assert state == game.State(seed=1)
    move, revision = state.legal_moves()[0], ended(state, 1).revision
    for refused in (state.end, lambda: state.play(move)):
        with pytest.raises(IllegalMoveError) as refusal:
            refused()
        assert refusal.value.reason is Reason.GAME_OVER
    assert (state.revision, state.resigned) == (revision, 1)
    assert ended(game.State(seed=1), 1) == state != ended(game.State(seed=1), 3)
    with pytest.raises(PytoepError, match="no move to undo"):
        state.view(0).sample().undo()


def resealed(text, **changes):
    return with_checksum({name: value for name, value in json.loads(text).items() if name != "checksum"} | changes)


@pytest.mark.parametrize("game", GAMES)
def test_only_what_was_ended_has_a_version_that_older_releases_refuse(game):
    state = played(game.State(seed=1), 1, 5)
    over = ended(state.copy(), 2)
    for going, stopped in [(state, over), (state.view(0), over.view(0))]:
        assert json.loads(going.to_json())["version"] == 1 and "ended" not in json.loads(going.to_json())
        assert json.loads(stopped.to_json()).items() >= {"version": 2, "ended": {"resigned": 2}}.items()
        assert pytoep.from_json(resealed(going.to_json(), ended="a host's own field")) == going
        for damage in (None, {}, {"resigned": 4}, {"resigned": "2"}):
            with pytest.raises(RecordError, match=r"^ended"):
                pytoep.from_json(resealed(stopped.to_json(), ended=damage))
    with pytest.raises(RecordError, match=r"^ended: .*over"):
        pytoep.from_json(resealed(played(toepen.State(seed=1)).to_json(), version=2, ended={"resigned": None}))


@pytest.mark.parametrize("game", GAMES)
def test_texts_pictures_and_reviews_tell_the_result(game):
    state, names = ended(played(game.State(seed=1), 1, 3), 1), ["Ann", "Bob", "Cas", "Dee"]
    won = GameWon(3, state.winners).describe(names=names)
    assert "Bob resigned" in state.to_text(names) and "Bob" not in won
    assert "Won by Ann &amp; Cas" in state.view(1).to_svg(names)
    assert f"Bob resigns. {won}" in pytoep.review(state, SearchBot(10, seed=0)).to_text(names)


def test_an_ending_is_whole_beside_other_threads():
    state = tock.State(seed=1)

    def end_and_take_back():
        for _ in range(300):
            with suppress(PytoepError):
                state.end(1)
                state.undo()

    threads = [threading.Thread(target=end_and_take_back) for _ in range(2)]
    for thread in threads:
        thread.start()
    for _ in range(100):
        with suppress(IllegalMoveError, IndexError):
            state.play(state.legal_moves()[0])
        view = state.view(0)
        assert view.is_over == (view.events(view.ply)[-1:] == (GameWon(view.ply, (0, 2)),))
    for thread in threads:
        thread.join()
    assert pytoep.from_json(state.to_json()) == state
