"""A client that is sent nothing but events, as JSON, can keep the table."""

import json
import random
from collections import defaultdict

import pytest

import pytoep
from pytoep import tock, toepen
from tests.games import EFFORT, GAMES, PRESETS, pack_of, played, random_game, random_rules


class Client:
    """Has a method for each kind of event, and knows no rule that decides anything."""

    def __init__(self, rules, seat):
        self.rules, self.seat, self.seats = rules, seat, range(rules.players)
        self.hand, self.sizes, self.winners = [], [0] * rules.players, ()

    def hear(self, kind, ply, **fields):
        getattr(self, kind)(**fields)

    def take(self, seat, count, cards):
        assert (cards is not None) == (seat == self.seat)
        self.sizes[seat] += count
        self.hand += cards or []

    def drop(self, seat, count, cards):
        self.sizes[seat] -= count
        for card in cards if seat == self.seat else ():
            self.hand.remove(card)

    def cards_dealt(self, seat, count, cards):
        self.stock -= count
        self.take(seat, count, cards)

    cards_drawn = cards_dealt

    def game_won(self, winners):
        self.winners = tuple(winners)

    def check(self, view):
        assert sorted(self.hand) == sorted(map(str, view.hand))
        assert (tuple(self.sizes), self.stock) == (view.hand_sizes, view.stock_size)
        assert (self.dealer, self.winners) == (view.dealer, view.winners)
        assert sorted(self.seen) == sorted(map(str, view.seen))


class ToepenClient(Client):
    def __init__(self, rules, seat):
        super().__init__(rules, seat)
        self.scores, self.in_game = [0] * rules.players, list(self.seats)

    def deal_started(self, number, dealer):
        self.round, self.dealer, self.stake, self.knocker = number, dealer, self.rules.base_stake, None
        self.stock = len(pack_of(self.rules))
        self.hand, self.sizes, self.live = [], [0] * self.rules.players, list(self.in_game)
        self.trick, self.seen, self.bets = [], set(), [0] * self.rules.players

    def card_played(self, seat, card, acts_as):
        self.drop(seat, 1, [card])
        self.trick.append((seat, card))
        self.seen.add(card)

    def trick_taken(self, seat, card):
        assert (seat, card) in self.trick
        self.trick = []

    def knocked(self, seat, stake):
        self.knocker, self.stake = seat, stake

    def poverty_called(self, poor, stake):
        assert poor
        self.stake = stake

    def leave_round(self, seat):
        self.drop(seat, self.sizes[seat], list(self.hand))
        self.live = [other for other in self.live if other != seat]

    def said(self, seat, word):
        if word == "fold":
            self.leave_round(seat)

    def seat_out(self, seat):
        self.leave_round(seat)
        self.in_game.remove(seat)

    def bet_placed(self, seat, amount):
        self.bets[seat] = amount

    def cards_shown(self, seat, cards):
        self.seen.update(cards)

    def cards_put_away(self, seat, count, cards):
        assert (cards is not None) == (seat == self.seat)
        self.drop(seat, count, cards)

    def score_changed(self, seat, amount, score, cause):
        self.scores[seat] += amount
        assert self.scores[seat] == score

    def round_won(self, seat):
        assert seat in self.seats

    def check(self, view):
        super().check(view)
        assert (self.round, self.stake, self.knocker) == (view.round, view.stake, view.knocker)
        assert (tuple(self.live), tuple(self.in_game)) == (view.live, view.in_game)
        assert (tuple(self.scores), tuple(self.bets)) == (view.scores, view.bets)
        assert view.pot == (-sum(self.scores) if self.rules.pot else 0)
        assert self.trick == [(seat, str(card)) for seat, card in view.trick]


class TockClient(Client):
    def __init__(self, rules, seat):
        super().__init__(rules, seat)
        self.pawns, self.burner = [["base"] * 4 for _ in self.seats], None
        self.deal = 0
        self.shuffled()

    def shuffled(self):
        self.seen, self.stock = [], len(pack_of(self.rules)) - sum(self.sizes)
        self.deal += self.rules.refill

    def deal_started(self, number, dealer):
        self.deal, self.dealer = number, dealer

    def card_given(self, seat, partner, card):
        assert (card is not None) == (seat == self.seat)
        assert partner == (seat + self.rules.players // self.rules.team_size) % self.rules.players
        self.drop(seat, 1, [card])

    def card_received(self, seat, partner, card):
        assert partner == (seat - self.rules.players // self.rules.team_size) % self.rules.players
        assert (card is not None) == (self.seat in (seat, partner))
        self.take(seat, 1, [card] if seat == self.seat else None)

    def cards_discarded(self, seat, cards):
        self.drop(seat, len(cards), cards)
        self.seen += cards

    def card_played(self, seat, card, acts_as):
        assert (acts_as is not None) == (card == "X" and self.rules.joker == "wild")
        self.player = seat
        self.cards_discarded(seat, [card])

    def burn_demanded(self, seat, other_seat):
        assert other_seat == (seat + 1) % self.rules.players
        self.burner = other_seat

    def card_burned(self, seat, card):
        assert seat == self.burner
        self.burner = None
        self.cards_discarded(seat, [card])

    def neighbours(self, seat, place):
        if place == "base":
            return [str(self.rules.starts[seat])]
        if place.startswith("h"):
            return [f"h{int(place[1]) + 1}"]
        along = [str((int(place) + way) % self.rules.track) for way in (1, -1)]
        return along + ["h1"] * (int(place) == self.rules.gates[seat])

    def pawn_moved(self, seat, pawn, origin, path, player):
        assert (self.pawns[seat][pawn], self.player) == (origin, player)
        self.pawns[seat][pawn], self.mover = path[-1], seat
        self.path = [place.rstrip("*") for place in path]
        for before, after in zip([origin.rstrip("*"), *self.path], self.path, strict=False):
            assert after in self.neighbours(seat, before)

    def pawn_captured(self, seat, pawn, place, by, player):
        assert (self.pawns[seat][pawn], self.mover, self.player) == (place, by, player)
        assert place in self.path
        self.pawns[seat][pawn] = "base"

    def pawns_swapped(self, seat, pawn, place, other_seat, other_pawn, other_place, player):
        assert player == self.player
        assert self.pawns[seat][pawn].rstrip("*") == other_place.rstrip("*")
        assert self.pawns[other_seat][other_pawn].rstrip("*") == place.rstrip("*")
        self.pawns[seat][pawn], self.pawns[other_seat][other_pawn] = place, other_place

    def check(self, view):
        super().check(view)
        assert (self.deal, self.burner) == (view.deal, view.turn if view.phase == "burn" else None)
        # Index by index: a pawn changes place only when an event names it, so a sprite never jumps.
        assert self.pawns == [list(map(str, view.pawns(seat))) for seat in self.seats]


def follow(game, rules, seed, max_moves):
    """Checks a client's table after each move of a random game, and returns the kinds of event that it received."""
    seat = random.Random(seed).choice([None, *range(rules.players)])
    views = [state.view(seat) for state in random_game(game.State(rules, seed), seed, max_moves)]
    events, by_ply = json.loads(json.dumps([event.to_dict() for event in views[-1].events()])), defaultdict(list)
    for event in events:
        by_ply[event["ply"]].append(event)
    client = (TockClient if game is tock else ToepenClient)(rules, seat)
    for ply, view in enumerate(views[1:]):
        assert by_ply[ply]
        for event in by_ply[ply]:
            client.hear(**event)
        client.check(view)
    return {event["kind"] for event in events}


@pytest.mark.parametrize("game, preset", PRESETS)
def test_events_rebuild_the_table_of_each_preset(game, preset):
    for seed in range((1 if game is tock else 6) * EFFORT):
        assert "game_won" in follow(game, game.Rules.preset(preset), seed, 20_000)


@pytest.mark.parametrize("game", GAMES)
def test_events_rebuild_the_table_under_any_options(game):
    rng, heard = random.Random(2), set()
    for seed in range((30 if game is tock else 100) * EFFORT):
        heard |= follow(game, random_rules(game, rng), seed, 400 if game is tock else 120)
    names = {*pytoep.events.__all__, *game.events.__all__} - {"Event", "Cause", "GameEnded", "GameWon"}
    assert {kind.title().replace("_", "") for kind in heard} >= names


@pytest.mark.parametrize("game", GAMES)
def test_since_gives_what_happened_from_that_ply(game):
    state = played(game.State(seed=3), max_moves=70)
    for source in (state, state.view(1)):
        events = source.events()
        for since in range(73):
            assert source.events(since) == tuple(event for event in events if event.ply >= since)
    with pytest.raises(ValueError, match="since must be"):
        state.events(-1)


@pytest.mark.parametrize("game", GAMES)
def test_a_view_keeps_its_events_whatever_the_game_does_next(game):
    state = played(game.State(seed=3), max_moves=40)
    view, text, events = state.view(0), state.view(0).to_json(), state.view(0).events()
    for _ in range(20):
        state.undo()
    assert state.view(0).events() == tuple(event for event in events if event.ply < 20)
    played(state, seed=9, max_moves=40)
    assert (view.to_json(), view.events()) == (text, events)


def test_a_seven_has_an_event_for_each_leg_and_capture():
    state = tock.State.setup(pawns=["12 69", "13 70", "", ""], hands=["7c", "2c", "", ""])
    state.play("7c:12-15,69-h2")
    card, *pawns = [event.to_dict() for event in state.events()[-5:]]
    assert card == {"kind": "card_played", "ply": 0, "seat": 0, "card": "7c", "acts_as": None}
    assert [event.pop("player") for event in pawns] == [0] * 4
    assert pawns == [
        {"kind": "pawn_moved", "ply": 0, "seat": 0, "pawn": 0, "origin": "12", "path": ["13", "14", "15"]},
        {"kind": "pawn_captured", "ply": 0, "seat": 1, "pawn": 0, "place": "13", "by": 0},
        {"kind": "pawn_moved", "ply": 0, "seat": 0, "pawn": 1, "origin": "69", "path": ["70", "71", "h1", "h2"]},
        {"kind": "pawn_captured", "ply": 0, "seat": 1, "pawn": 1, "place": "70", "by": 0},
    ]


def test_a_knock_has_events_for_its_answers_and_their_cost():
    state = toepen.State.setup(toepen.Rules(players=2), hands=["As Kd 7c Ad", "Jh Kh Jd Ah"])
    state.play("As")
    state.play("knock", seat=0)
    state.play("fold")
    assert [event.to_dict() for event in state.events(1)[:5]] == [
        {"kind": "knocked", "ply": 1, "seat": 0, "stake": 2},
        {"kind": "said", "ply": 2, "seat": 1, "word": "fold"},
        {"kind": "score_changed", "ply": 2, "seat": 1, "amount": 1, "score": 1, "cause": "folded"},
        {"kind": "round_won", "ply": 2, "seat": 0},
        {"kind": "deal_started", "ply": 2, "number": 2, "dealer": 0},
    ]
