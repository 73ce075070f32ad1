"""Why a card has no move: each cause is true, by the reference model, and none is missing."""

import random

import pytest

from pytoep import NotationError, Reason, tock
from pytoep.words import LANGUAGES
from tests.games import random_game, random_rules
from tests.reference import tock_board as model
from tests.tock.tables import table
from tests.twins import for_random

# A table with a card that has no move, and all that is said of it.
UNPLAYABLE = [
    (table("15 | 18*", "7c Ks"), "some of the seven steps would be left over; the guard on 18 blocks the way"),
    (table("", "9h Ks"), "you have no pawn on the track to move; that card does not bring a pawn out"),
    (table("12 h1", "Js Ks"), "there is no pawn to swap with"),
    (table("12 | 18*", "Js Ks"), "there is no pawn to swap with; the guard on 18 cannot be moved that way"),
    (table("0* | 30", "Js Ks"), "the guard on 0 cannot be moved that way"),
    (table("12 30 | 18* | 36*", "9h Ks"), "the guard on 18 blocks the way; the guard on 36 blocks the way"),
    (table("12 h1 | 18*", "9h Ks"), "the guard on 18 blocks the way; the lane ends too soon for the pawn on h1"),
    (table("1 2 3 4", "Ks 2h", king=()), "at this table that card moves no pawn forward or back; no pawn is left"),
    (table("15 | 18*", "5h Ks", five_moves_any=True), "the guard on 18 blocks the way; no pawn of another colour"),
    (
        table("71 h1 h3 h4", "X", jokers=1, joker="wild", overshoot="illegal", ace=(), four=(), seven_pawns=2),
        "no card that the joker can stand for has a move",
    ),
]


@pytest.mark.parametrize("state, said", UNPLAYABLE)
def test_the_picker_and_the_reader_say_why_a_card_has_no_move(state, said):
    card = next(card for card in state.hand(0) if state.why_unplayable(card))
    view = state.view(0)
    assert "; ".join(map(str, view.why_unplayable(card))).startswith(said)
    if len(view.hand) > 1:  # or else it is to be discarded
        with pytest.raises(NotationError, match=said):
            view.read(str(card))
        reasons = [view.picker(lang=lang).tap(f"card:{card}").reason for lang in LANGUAGES]
        assert reasons[0].startswith(f"that card has no move now ({said}")
        assert len(set(reasons)) == len(LANGUAGES)


def test_a_card_that_cannot_be_asked_about_gets_the_usual_refusal():
    state = table("12", "9h")
    assert state.why_unplayable("9h") == state.why_unplayable("9") == ()
    assert [error.reason for error in state.why_unplayable("Ks")] == ["card_not_held"]
    for card in "2c", "3c":  # one is held, which is no business of another seat
        assert [error.reason for error in state.view(2).why_unplayable(card)] == ["not_your_turn"]
    assert [error.reason for error in table("", "9h|2|2|2", giving=True).why_unplayable("9h")] == ["must_give"]


def test_a_refused_seven_counts_all_its_legs():
    assert str(table("3 20 40", "7s").why_illegal("7s:3-8,20-25,40-42")) == "the steps must add up to 7, not 12"


class Facts:
    """What the reference model says of one rank, for the seat on turn."""

    def __init__(self, state, rank):
        self.rules, self.rank = model.Rules.from_dict(state.rules.to_dict()), rank
        self.board = model.read_board(" ".join(map(str, state.pawns(seat))) for seat in range(self.rules.players))
        self.owner = model.played_owner(self.rules, self.board, state.turn)
        self.own = model.pawns_of(self.board, self.owner)
        self.running = [pawn for pawn in self.own if not pawn.in_lane]
        self.distances = range(1, 8) if rank == "7" else self.rules.distances(rank)
        self.pushed = [p for p in model.on_track(self.board) if p.owner != self.owner and not p.guard]
        self.comes_out, self.pushes, self.swaps = (self.rules.may(rank, word) for word in ("out", "push", "swap"))
        self.pushed *= self.pushes
        self.can_burn = self.rules.may(rank, "burn") and self.rules.burn == "instead"

    def routes(self, pawn):
        for steps in self.distances:
            if steps > 0 and (path := model.lane_path(self.rules, pawn, steps)):
                yield path
            if not pawn.in_lane:
                yield model.track_path(self.rules, pawn, steps)

    def in_the_way(self, place):
        """The pawns on a place that the card could take a pawn to or over."""
        routes = [route for pawn in self.own for route in self.routes(pawn)]
        routes += [model.track_path(self.rules, pawn, self.distances[0]) for pawn in self.pushed]
        routes += [[self.rules.start_of(self.owner)]] * (self.comes_out and len(self.own) < 4)
        found = [p for p in self.board if str(p.place) == place and (p in self.own or not p.in_lane)]
        return [pawn for pawn in found if any(pawn.place in route for route in routes)]

    def holds(self, reason, detail):
        rules, met = self.rules, self.in_the_way(detail)
        named = [pawn for pawn in self.own if str(pawn.place) == detail]
        forward = [(pawn, steps) for pawn in self.running for steps in self.distances if steps > 0]
        return {
            "guard_blocks": any(pawn.guard for pawn in met),
            "lane_blocked": any(pawn.in_lane for pawn in met),
            "own_pawn_blocks": rules.own_pawns != "capture" and met,
            "guard_protected": self.swaps and any(p.guard and str(p.place) == detail for p in self.board),
            "cannot_pass_gate": rules.overshoot == "illegal"
            and any(model.overshoots(rules, pawn, model.track_path(rules, pawn, steps)) for pawn, steps in forward),
            "lane_too_short": any(int(detail[1]) + max(self.distances) > 4 for pawn in named if pawn.in_lane),
            "lane_forward_only": len(self.running) < len(self.own) and min(self.distances, default=0) < 0,
            "no_pawn_on_track": not self.running,
            "cannot_come_out": not self.comes_out and len(self.own) < 4,
            "base_empty": self.comes_out and len(self.own) == 4,
            "takes_no_steps": not self.distances,
            "steps_left_over": self.rank == "7" and any(any(model.paths(rules, self.board, p, 1, 0)) for p in self.own),
            "too_many_legs": self.rank == "7" and detail == str(rules.seven_pawns) < str(len(self.own)),
            "nothing_to_swap": self.swaps and any(rules.swap_guard or not pawn.guard for pawn in self.running),
            "swap_in_lane": self.swaps and len(self.running) < len(self.own),
            "swap_own_pawns": self.swaps and not rules.swap_own and len(self.running) > 1,
            "nothing_to_push": self.pushes,
            "nothing_to_burn": self.can_burn,
            "no_rank_moves": self.rank == "X" and rules.joker == "wild",
        }[reason]

    def is_explained(self, pawn, causes):
        """Whether a pawn on the track has a cause of its own."""
        places = {str(place) for route in self.routes(pawn) for place in route}
        general = ("cannot_pass_gate", "steps_left_over", "no_rank_moves")
        return not self.distances or any(cause.detail in places or cause.reason in general for cause in causes)


def check_game(rules, seed, max_moves):
    """Returns the reasons that came up."""
    heard, rng = set(), random.Random(seed)
    for state in random_game(tock.State(rules, seed), seed, max_moves):
        if state.is_over or state.phase != "play":
            continue
        view, playable = state.view(state.turn), {move.card.rank for move in state.legal_moves() if move.card}
        is_stuck = state.legal_moves()[0].kind in ("discard", "fold")
        for card in view.hand:
            causes = view.why_unplayable(card)
            assert bool(causes) == (is_stuck or card.rank not in playable)
            if causes:
                facts = Facts(state, card.rank)
                assert all(facts.holds(cause.reason, cause.detail) for cause in causes), (str(state), card, causes)
                assert all(facts.is_explained(pawn, causes) for pawn in facts.running), (str(state), card, causes)
                heard |= {cause.reason for cause in causes}
            if causes and not is_stuck and rng.random() < 0.2:
                said = view.picker(lang=(lang := rng.choice(LANGUAGES))).tap(f"card:{card}").reason
                assert said.endswith(f"({'; '.join(cause.describe(lang) for cause in causes)})")
    return heard


@pytest.mark.parametrize("preset", tock.Rules.presets())
def test_each_unplayable_card_of_a_whole_game_gets_its_true_reasons(preset):
    heard = check_game(tock.Rules.preset(preset), 1, 20_000)
    assert heard >= {Reason.NO_PAWN_ON_TRACK, Reason.GUARD_BLOCKS, Reason.LANE_TOO_SHORT}


@for_random(8)
def test_and_under_any_rules(rng):
    check_game(random_rules(tock, rng), rng.getrandbits(32), 300)
