"""Two games that differ only in what a seat has not seen look the same to that seat."""

import pickle
import random
import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import takewhile

import pytest

import pytoep
from pytoep import tock, toepen
from tests.base.test_deals import RANKS, new_pack
from tests.games import EFFORT, GAMES, PRESETS, played, random_rules

FACE_UP = ("card_played", "cards_discarded", "cards_shown")
CARD = re.compile(r"\b(?:10|[2-9JQKA])[cdhs]\b")


@dataclass
class Plan:
    """A game as its first pack, top card first, and its moves. Later packs come from the seed."""

    game: object
    rules: object
    pack: list
    table: dict
    seed: int
    moves: list

    def start(self):
        players = self.rules.players
        size = 4 if self.game is toepen else self.rules.deals[0]
        hands = [self.pack[seat * size : (seat + 1) * size] for seat in range(players)]
        stock = self.pack[players * size :]
        return self.game.State.setup(self.rules, hands=hands, stock=stock, seed=self.seed, **self.table)

    def play(self):
        """None if the moves cannot be played with this pack."""
        state = self.start()
        try:
            for seat, move in self.moves:
                state.play(move, seat)
        except pytoep.IllegalMoveError:
            return None
        return state

    def swap(self, one, other):
        def swapped(text):
            return CARD.sub(lambda card: {one: other, other: one}.get(card[0], card[0]), text)

        moves = [(seat, swapped(move) if move.endswith("give") else move) for seat, move in self.moves]
        return replace(self, pack=[swapped(card) for card in self.pack], moves=moves)


def random_plan(game, rules, rng):
    pack = new_pack(game, rules)
    if game is toepen and rng.random() < 0.5:  # a lazy shuffle leaves hands with three of a kind
        pack = [card for _, card in sorted((place + rng.uniform(0, 4), card) for place, card in enumerate(pack))]
    else:
        rng.shuffle(pack)
    if game is tock:
        table = {"pawns": [[start + 3] * rng.randint(0, 1) for start in rules.starts], "giving": rules.exchange}
    else:
        table = {} if rules.pot else {"scores": [rng.choice([0, 0, rules.limit - 1]) for _ in range(rules.players)]}
    plan = Plan(game, rules, pack, table, rng.getrandbits(64), [])
    state = played(plan.start(), rng.random(), rng.randint(0, rng.choice([4, 20, 40 if game is toepen else 90])))
    return replace(plan, moves=[(seat, str(move)) for seat, move in state.history])


def first_pack(game, state):
    """The host's events until the cards are shuffled again."""
    events = [event.to_dict() for event in state.events()]
    if game is tock:
        return list(takewhile(lambda event: event["kind"] != "shuffled", events))
    return list(takewhile(lambda event: event.get("number") != 2, events))


def seen_by(viewer, events):
    """Worked out from the host's events, independently of the blanking under test."""
    seen = set()
    for event in events:
        if event["kind"] in FACE_UP or event.get("seat", -1) == viewer:
            seen.update(event.get("cards", [event.get("card")]))
    return seen


def showings(state):
    """A four of a kind is shown by the rules, though no move names it."""
    shown = [event for event in state.events() if event.kind == "cards_shown"]
    return shown, state.turn if state.phase == "show" else None


def twin_of(plan, state, viewer, rng):
    events = first_pack(plan.game, state)
    hidden = sorted(set(plan.pack) - {"X"} - seen_by(viewer, events))
    if len(events) == len(state.events()):
        plan = replace(plan, seed=plan.seed + 1)
    for _ in range(8 if len(hidden) > 1 else 0):
        other = plan.swap(*rng.sample(hidden, 2))
        if (twin := other.play()) and showings(twin) == showings(state):
            plan = other
    return plan.play()


def attempts(game, rng):
    cards = [*rng.sample(new_pack(game, game.Rules()), 12), *rng.sample(RANKS[game], 3)]
    if game is toepen:
        return [*cards, "knock", "call", "fold", "show", "keep", "draw", "laundry", "trust", "check", "bet 3"]
    return ["fold", *(f"{card}:{rng.choice(['give', 'out', 'discard', '3-8', '3=21'])}" for card in [*cards, "X"])]


def all_that_reaches(viewer, state, moves):
    view = state.view(viewer)
    errors = [view.why_illegal(move) for move in moves]
    errors += [state.why_illegal(move, viewer) for move in moves if viewer is not None]
    return {
        "json": view.to_json(),
        "pickle": pickle.dumps(view),
        "events": view.events(),
        "text": (str(view), repr(view), repr(state)),
        "moves": tuple(view.legal_moves()),
        "errors": [(repr(error), str(error)) for error in errors],
    }


def compare_twins(game, rules, rng):
    """Returns what the two games had been through, if other cards were dealt in them."""
    plan = random_plan(game, rules, rng)
    state, viewer, moves = plan.play(), rng.choice([None, *range(rules.players)]), attempts(game, rng)
    twin = twin_of(plan, state, viewer, rng)
    assert all_that_reaches(viewer, state, moves) == all_that_reaches(viewer, twin, moves)
    differing = {ours.kind for ours, theirs in zip(state.events(), twin.events(), strict=True) if ours != theirs}
    if not differing:
        return set()
    words = {move for _, move in plan.moves} & {"laundry", "draw", "check"}
    later = {"later deal"} if (state.round if game is toepen else state.deal) > 1 else set()
    return {"any", f"in {state.phase}"} | differing | words | later


@pytest.mark.parametrize("game, preset", PRESETS)
def test_twin_games_look_the_same_under_each_preset(game, preset):
    rng = random.Random(preset)
    met = Counter(what for _ in range(30 * EFFORT) for what in compare_twins(game, game.Rules.preset(preset), rng))
    assert met["any"] >= 15


@pytest.mark.parametrize("game", GAMES)
def test_twin_games_look_the_same_under_any_options(game):
    rng = random.Random(1)
    met = Counter(what for _ in range(300 * EFFORT) for what in compare_twins(game, random_rules(game, rng), rng))
    wanted = {
        toepen: ["in answer", "in declare", "in check", "in poverty", "in bet", "laundry", "draw", "cards_put_away"],
        tock: ["in give", "card_given", "card_received"],
    }
    assert [what for what in [*wanted[game], "cards_drawn", "later deal"] if not met[what]] == []


def test_a_gift_stays_hidden_from_the_partner_until_all_have_given():
    games = []
    for gift in ("7h:give", "Ks:give"):
        state = tock.State.setup(pawns=[""] * 4, hands=["7h Ks", "2c 9d", "3c Jd", "5d 5s"], giving=True, seed=1)
        for move in (gift, "2c:give", "3c:give"):
            state.play(move)
        games.append(state)

    def who_can_tell():
        views = [[pickle.dumps(state.view(seat)) for state in games] for seat in range(4)]
        return [seat for seat, (one, other) in enumerate(views) if one != other]

    assert who_can_tell() == [0]
    for state in games:
        state.play("5d:give")
    assert who_can_tell() == [0, 2]


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_view_names_no_card_but_its_own_and_holds_no_key(game, preset):
    state = game.State(game.Rules.preset(preset), seed=int("ab" * 32, 16))
    for seat in (None, 0, 3):
        view = state.view(seat)
        sent = pickle.dumps(view, protocol=0).decode().replace("\nV", "\n") + view.to_json() + str(view)
        assert set(CARD.findall(sent)) == {str(card) for card in view.hand} - {"X"}
        assert "abab" not in sent
        assert not any(hasattr(view, name) for name in ("history", "stock", "play", "key"))
