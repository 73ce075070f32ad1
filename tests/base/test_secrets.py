"""Two games that differ only in what a seat has not seen look the same to that seat."""

import pickle
import random
import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice, takewhile

import pytest

import pytoep
from pytoep import tock, toepen
from tests.games import EFFORT, GAMES, PRESETS, pack_of, played, random_rules
from tests.twins import TOEPEN_WORDS

FACE_UP = ("card_played", "cards_discarded", "cards_shown", "card_burned")
CARD = re.compile(r"\b(?:10|[2-9JQKA])[cdhs]\b")


@dataclass
class Plan:
    """A game as its first pack, top card first, and its moves. Later packs come from the seed."""

    game: object
    rules: object
    pack: list
    size: int
    table: dict
    seed: int
    moves: list

    def start(self):
        players, size = self.rules.players, self.size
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


def tock_table(rules, rng):
    """The size of a hand, and the setup's other arguments."""
    pawns = [[start + 3] * rng.randint(0, 1) for start in rules.starts]
    return rules.deals[0], {"pawns": pawns, "giving": rules.exchange}


def toepen_table(rules, rng):
    if rules.pot:
        return rules.hand_size, {}
    choices = rng.choice([[0], [0, 0, rules.limit - 1], [0, 0, rules.limit - 1], [rules.limit - 1]])
    scores = [rng.choice(choices) for _ in range(rules.players)]
    safe = [seat for seat, score in enumerate(scores) if score + rules.base_stake < rules.limit]
    asked = safe if rules.blind_knock and (len(safe) == rules.players or not rules.poverty) else []
    size = 8 if rules.final and rules.players <= 4 and not safe else rules.hand_size
    return size, {"scores": scores, "blind": rng.choice([None, *asked])}


def random_plan(game, rules, rng):
    pack = pack_of(rules)
    if game is toepen and rng.random() < 0.5:  # a lazy shuffle leaves hands with three of a kind
        pack = [card for _, card in sorted((place + rng.uniform(0, 4), card) for place, card in enumerate(pack))]
    else:
        rng.shuffle(pack)
    size, table = (tock_table if game is tock else toepen_table)(rules, rng)
    plan = Plan(game, rules, pack, size, table, rng.getrandbits(64), [])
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
    for _ in range(10 if len(hidden) > 1 else 0):
        one = rng.choice(hidden)
        other = plan.swap(one, rng.choice([card for card in hidden if plan.pack.count(card) == plan.pack.count(one)]))
        if (twin := other.play()) and showings(twin) == showings(state):
            plan = other
    return plan.play()


def attempts(game, rng):
    cards = rng.sample(pack_of(game.Rules()), 15)
    cards[12:] = [card[:-1] for card in cards[12:]]
    if game is toepen:
        return [*cards, *TOEPEN_WORDS, "bet 3"]
    return [
        "fold",
        *(f"{card}:{rng.choice(['give', 'out', 'discard', 'burn', '3-8', '3=21'])}" for card in [*cards, "X"]),
    ]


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


def rarities(plan, state, differing):
    rules = plan.rules
    if plan.game is toepen:
        met = {"final": plan.size > rules.hand_size, "blind knock": plan.table.get("blind") is not None}
    else:
        met = {
            f"gift in a team of {rules.team_size}": "card_received" in differing,
            "burned": any(event.kind == "card_burned" for event in state.events()),
            "idle jack": rules.stuck == "fold" and any(re.fullmatch("J.:discard", move) for _, move in plan.moves),
        }
    return {what for what, happened in met.items() if happened}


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
    return {f"in {state.phase}"} | differing | words | later | rarities(plan, state, differing)


@pytest.mark.parametrize("game, preset", PRESETS)
def test_twin_games_look_the_same_under_each_preset(game, preset):
    rng = random.Random(preset)
    compared = (compare_twins(game, game.Rules.preset(preset), rng) for _ in range(150 * EFFORT))
    assert len(list(islice(filter(None, compared), 25 * EFFORT))) == 25 * EFFORT


@pytest.mark.parametrize("game", GAMES)
def test_twin_games_look_the_same_under_any_options(game):
    rng = random.Random(1)
    met = Counter(what for _ in range(300 * EFFORT) for what in compare_twins(game, random_rules(game, rng), rng))
    wanted = {
        toepen: ["in answer", "in declare", "in check", "in poverty", "in bet", "laundry", "draw", "cards_put_away"],
        tock: ["in give", "card_given", "card_received", "in burn", "burned", "idle jack"],
    }
    wanted[toepen] += ["in blind", "blind knock", "final"]
    wanted[tock] += [f"gift in a team of {size}" for size in (2, 3, 4)]
    assert [what for what in [*wanted[game], "cards_drawn", "later deal"] if not met[what]] == []


def who_can_tell(games):
    """The viewers to whom two games differ."""
    viewers = [None, *range(games[0].rules.players)]
    return [seat for seat in viewers if len({pickle.dumps(state.view(seat)) for state in games}) > 1]


def test_a_gift_stays_hidden_from_the_partner_until_all_have_given():
    games = []
    for gift in ("7h:give", "Ks:give"):
        state = tock.State.setup(pawns=[""] * 4, hands=["7h Ks", "2c 9d", "3c Jd", "5d 5s"], giving=True, seed=1)
        for move in (gift, "2c:give", "3c:give"):
            state.play(move)
        games.append(state)

    assert who_can_tell(games) == [0]
    for state in games:
        state.play("5d:give")
    assert who_can_tell(games) == [0, 2]


@pytest.mark.parametrize("players", [6, 8])
def test_in_a_larger_team_only_the_giver_and_the_next_partner_see_a_gift(players):
    rules, games = tock.Rules(players=players, team_size=players // 2), []
    for gift in ("7h:give", "Ks:give"):
        hands = ["7h Ks", *"2345689"[: players - 1]]
        games.append(state := tock.State.setup(rules, pawns=[""] * players, hands=hands, giving=True, seed=1))
        state.play(gift)
        while state.phase == "give":
            state.play(state.legal_moves()[0])
    assert who_can_tell(games) == [0, 2]


def test_nobody_can_tell_the_cards_until_the_asking_for_a_blind_knock_is_over():
    games = [toepen.State(toepen.Rules(blind_knock=2), seed) for seed in (1, 2)]
    for _ in range(4):
        assert who_can_tell(games) == []
        for state in games:
            state.play("look")
    assert who_can_tell(games) == [0, 1, 2, 3]


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_view_names_no_card_but_its_own_and_holds_no_key(game, preset):
    state = game.State(game.Rules.preset(preset), seed=int("ab" * 32, 16))
    for seat in (None, 0, state.rules.players - 1):
        view = state.view(seat)
        sent = pickle.dumps(view, protocol=0).decode().replace("\nV", "\n") + view.to_json() + str(view)
        assert set(CARD.findall(sent)) == {str(card) for card in view.hand} - {"X"}
        assert "abab" not in sent
        assert not any(hasattr(view, name) for name in ("history", "stock", "play"))
