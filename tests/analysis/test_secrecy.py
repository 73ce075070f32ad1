"""What a review keeps to itself."""

import io
import pickle

import pytest

from pytoep import review, tock, toepen
from pytoep._base.state import BaseState
from tests.analysis.test_review import POOR, QUICK, TENS, Page, after, folded_tens
from tests.cli.terminal import run
from tests.games import GAMES, played

OTHER = "9c 9d 9h Ks"


def shown(result):
    return [result.to_text(worst=99), result.to_html(worst=99), result.to_svg(), result._repr_svg_()]


def every_form(result):
    views = [result.view(one) for one in result]
    return [pickle.dumps(result), repr(result[:]), *shown(result), *[(v.to_json(), v.events()) for v in views]]


def toepen_twins():
    """Seat 1 sees the same in both, but seat 0's hand and the later deals differ."""
    for seed, hand in enumerate([POOR, OTHER]):
        yield after(toepen.State.setup(toepen.Rules(players=2), hands=[hand, TENS], seed=seed), "knock call")


def tock_twins():
    for seed, hand in enumerate(["Ac 9c 3c", "Qd 9c 8d"]):
        pawns = ["71 h2 h3 h4", "20 30"]
        state = tock.State.setup(tock.Rules(players=2), pawns=pawns, hands=[hand, "2h 5h 6h"], seed=seed)
        yield after(state, "9c:71-8 2h:20-22")


@pytest.mark.parametrize("twins", [toepen_twins, tock_twins])
def test_a_seats_review_is_the_same_whatever_is_hidden_from_it(twins):
    one, other = (review(state, QUICK, seat=1) for state in twins())
    assert [decision.seat for decision in one] == [one.seat] == [1]
    assert every_form(one) == every_form(other)


@pytest.mark.parametrize("twins", [toepen_twins, tock_twins])
def test_what_the_whole_table_is_shown_does_not_depend_on_hands_in_play(twins):
    one, other = (review(state, QUICK) for state in twins())
    assert one[:] != other[:] and shown(one) == shown(other)
    assert "still secret" in Page(one.to_html()).text and "No move was clearly worse" not in one.to_text()


@pytest.mark.parametrize("twins", [toepen_twins, tock_twins])
def test_printing_a_review_or_its_decisions_tells_nothing_of_hands_in_play(twins):
    one, other = (pickle.loads(pickle.dumps(review(state, QUICK))) for state in twins())
    assert one[:] != other[:] and (repr(one), str(one[:])) == (repr(other), str(other[:]))
    assert "Move" not in str(one.worst() + other.worst())
    assert repr(review(next(twins()), QUICK, seat=1)[0]).startswith("Decision(ply=1, seat=1, played=Move(")


@pytest.mark.parametrize("game, moves, deal", [(toepen, 60, "round"), (tock, 100, "deal")])
def test_hands_that_are_out_of_play_are_shown(game, moves, deal):
    state = played(game.State(seed=3), max_moves=moves)
    result = review(state, QUICK)
    earlier = [one for one in result.worst(99) if getattr(result.view(one), deal) < getattr(state, deal)]
    assert result.to_html(worst=99).count("<section>") == len(earlier) > 0
    assert [one for one in result.worst(99) if "best=" in repr(one)] == earlier


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_gets_the_same_judgements_as_in_the_whole_review(game):
    state = played(game.State(seed=2), max_moves=30)
    whole, own = review(state, QUICK), review(state, QUICK, seat=2)
    assert list(own) == [one for one in whole if one.seat == 2] != []
    assert own.seats[2].accuracy == whole.seats[2].accuracy
    assert own.to_html(worst=99).count("<section>") == own.seats[2].mistakes
    with pytest.raises(ValueError, match="not one of this review's"):
        own.view(next(one for one in whole if one.seat != 2))


@pytest.mark.parametrize("seat", [None, 0])
@pytest.mark.parametrize("game", GAMES)
def test_no_pickle_of_a_review_has_a_state_or_its_bytes(game, seat):
    found = []

    class Searcher(pickle.Pickler):
        def persistent_id(self, part):
            found.append(part)

    result = review(played(game.State(seed=2), max_moves=90), QUICK, seat=seat)
    Searcher(io.BytesIO()).dump(result)
    assert result.worst() and not any(isinstance(part, BaseState) for part in found)
    assert max((len(part) for part in found if isinstance(part, bytes)), default=0) < 32


@pytest.mark.parametrize("seat, error", [(2, ValueError), (-1, ValueError), ("0", TypeError)])
def test_a_seat_that_is_not_at_the_table_is_refused(seat, error):
    with pytest.raises(error, match="seat"):
        review(folded_tens(), seat=seat)


def test_the_command_reviews_one_seat_and_offers_that_for_an_unfinished_game(tmp_path):
    (save := tmp_path / "g.json").write_text(folded_tens().to_json())
    asked = ["review", str(save), "--names=Sam,Kim", "--iterations=300"]
    assert "--seat" in run(*asked)[2]
    status, out, err = run(*asked, "--seat=1")
    assert (status, err) == (0, "") and "Better: Call" in out and "Sam" not in out
    assert "--seat must be" in run(*asked, "--seat=2")[2]
