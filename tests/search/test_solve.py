"""`solve`, against a plain minimax on the public API."""

import _thread
import itertools
import random
import threading
import time
from collections import Counter

import pytest

import pytoep
from pytoep import IllegalMoveError, Reason, tock, toepen
from pytoep.bots import RuleBot
from pytoep.search._exact import answers_and_nodes
from tests.games import EFFORT, GAMES, deal_of, random_cards, random_game, random_rules, usual_or_random_rules
from tests.positions import random_setup
from tests.tock import tables as tock_tables
from tests.toepen import tables as toepen_tables


class TooDeepError(Exception):
    pass


def searched_moves(state):
    return [move for move in state.legal_moves() if str(move) != "knock"]


def team_of(state):
    rules = state.rules
    teams = rules.players // rules.team_size if getattr(rules, "teams", False) else rules.players
    return set(range(state.turn % teams, rules.players, teams))


def winners_of_the_deal(state):
    if isinstance(state, tock.State):
        return set(state.winners)
    return {event.seat for event in state.events(state.ply - 1) if isinstance(event, toepen.events.RoundWon)}


def minimax(state, most_nodes=1500):
    """The answers, or None if they take too long."""
    state, team, deal, nodes = state.copy(), team_of(state), deal_of(state), itertools.count()

    def wins(move):
        if next(nodes) > most_nodes:
            raise TooDeepError
        state.play(move)
        if state.is_over or deal_of(state) != deal:
            won = bool(team & winners_of_the_deal(state))
        else:
            won = (any if state.turn in team else all)(map(wins, searched_moves(state)))
        state.undo()
        return won

    try:
        return {move: wins(move) for move in searched_moves(state)}
    except TooDeepError:
        return None


def compare(state, seen, *features):
    """Checks a position with the usual table and with tiny ones, and counts the answers under each of its features."""
    if expected := minimax(state):
        assert list(pytoep.solve(state).items()) == list(expected.items()), state.to_json()
        for table_bytes in 0, 128:
            assert answers_and_nodes(state, None, table_bytes)[0] == expected, state.to_json()
        seen.update(itertools.product(filter(None, features), set(expected.values())))


def in_words(answers):
    return {str(move): answer for move, answer in answers.items()}


def test_toepen_agrees_with_minimax():
    rng, seen = random.Random(1), Counter()
    for seed in range(120 * EFFORT):
        rules = random_rules(toepen, rng)
        for state in random_game(toepen.State(rules, seed), seed, max_moves=80):
            if state.phase == "play" and sum(state.hand_sizes) <= 14 and rng.random() < 0.5:
                folded = set(state.in_game) - set(state.live)
                on_table = any(seat in folded for seat, _ in state.trick)
                kind = on_table and ("folded card that can win" if rules.folded_cards_win else "folded card")
                compare(
                    state, seen, "open trick" if state.trick else "lead", folded and "folded", rules.pot and "pot", kind
                )
    assert len(seen) == 2 * 6, seen


def tock_ending(rules, rng):
    """A setup with few cards, in which the mover's team and perhaps its rivals are nearly home."""
    setup = random_setup(rules, rng)
    team = {(seat + setup["turn"]) % rules.players for seat in team_of(tock.State(rules))}
    giving = rules.exchange and rules.players == 4 and rng.random() < 0.5
    hands = [hand.split()[-rng.randint(1, 2 - giving) :] for hand in setup["hands"]]
    if rules.jokers and "X" not in str(setup) and rng.random() < 0.5:
        hands[rng.choice([setup["turn"], rng.randrange(rules.players)])].append("X")
    rows = [rules.powers.get(tock.Card(card).rank, "7 18") for seat in team for card in hands[seat]]
    exact = [int(word) - 1 for word in " ".join(rows).split() if word.isdigit()]  # from the gate, to reach h1
    pawns, taken = [], set()
    for seat in range(rules.players):
        outside = (
            rng.choice([0] * len(team) ** 2 + [1, 1, 1, 2] if seat in team else [1, 1, 2, 4]) or seat == setup["turn"]
        )
        near = [rules.gates[seat] - rng.choice([*exact, rng.randrange(-4, 12)]) for _ in range(outside)]
        near *= rng.random() < 0.9
        squares = {square % rules.track for square in near} - taken
        taken |= squares
        pawns.append([*map(str, squares), *["h1", "h2", "h3", "h4"][outside:]])
    burning = not giving and "burn" in str(rules.powers) and rng.random() < 0.2
    if rules.refill:  # a short stock, for a short line
        left = Counter(map(str, rules.pack)) - Counter(card for hand in hands for card in hand)
        setup |= {"stock": "", "seen": rng.sample(list(left.elements()), max(left.total() - rng.randrange(4), 0))}
    return setup | {"pawns": pawns, "hands": hands, "giving": giving and all(hands), "burning": burning}


def test_tock_agrees_with_minimax():
    rng, seen = random.Random(2), Counter()
    for seed in range(300 * EFFORT):
        rules = random_rules(tock, rng) if seed % 3 else tock.Rules(cards=random_cards(rng))  # for its exchange
        start = tock.State.setup(rules, seed=seed, **tock_ending(rules, rng))
        for state in random_game(start, seed, max_moves=5):
            if state.is_over or state.deal != 1:
                break
            has_joker = "X" in map(str, state.hand(state.turn))
            teams = f"teams of {rules.team_size}" if rules.teams else "no teams"
            compare(state, seen, teams, state.phase, has_joker and rules.joker, rules.refill and "refill")
    for feature in (
        "no teams",
        "teams of 2",
        "teams of 3",
        "teams of 4",
        "play",
        "give",
        "burn",
        "run",
        "wild",
        "refill",
    ):
        assert seen[feature, True], seen
        assert seen[feature, False], seen


def test_no_tock_bound_rules_out_a_win_that_happened():
    """With one node for each move, only the bounds can answer False."""
    rng, checked = random.Random(3), 0
    for seed in range(100 * EFFORT):
        state, bot = tock.State(usual_or_random_rules(tock, rng), seed), RuleBot(seed=seed)
        while not state.is_over and state.ply < 1500:
            state.play(bot.choose(state.view(state.turn)))
        winners, deal = state.winners, state.deal
        for seat, move in reversed(state.history if winners else ()):
            state.undo()
            if state.deal != deal:
                break
            if seat in winners:
                assert pytoep.solve(state, len(state.legal_moves()))[state.listed(move)] is not False, state.to_json()
                checked += 1
    assert checked > 200


def test_a_folded_card_takes_the_last_trick_only_if_the_rules_let_it():
    for folded_cards_win in False, True:
        state = toepen_tables.table("10c 9c 8c 10h | Jc Qc Kc 9h | Js Qs Ks Jh", folded_cards_win=folded_cards_win)
        toepen_tables.play(state, "10c Jc Js 9c Qc Qs 8c Kc Ks 10h knock call fold")
        assert in_words(pytoep.solve(state)) == {"9h": not folded_cards_win}


@pytest.mark.parametrize("stock, wins", [("2d", True), ("9d", False)])
def test_a_joker_draws_the_top_of_the_stock(stock, wins):
    state = tock_tables.table("52 h2 h3 h4 | | h1 h2 h3 h4", "X", stock=stock, jokers=1)
    assert in_words(pytoep.solve(state)) == {"X:52-70": wins}


@pytest.mark.parametrize(
    "pawns, hands, options, move",
    [
        pytest.param("30 h2 h3 h4 | 70 | h1 h2 h3 h4", "3c 2c | Jc", {}, "3c:30-33", id="a rival must swap"),
        pytest.param("30 h2 h3 h4 | 65 | h1 h2 h3 h4", "3c 7c | Jc", {}, "3c:30-33", id="and a seven follows"),
        pytest.param(
            "62 h2 h3 h4 | | h1 h2 h3 h4", "3c 2c | 5c", {"five_moves_any": True}, "3c:62-65", id="a rival must push"
        ),
        pytest.param(
            "29 h2 h3 h4 | | 63 h2 h3 h4", "Jc 7c | | 2c 7d", {"turn": 2}, "2c:63-65", id="one swap serves two pawns"
        ),
    ],
)
def test_help_that_the_tock_bounds_must_allow_for(pawns, hands, options, move):
    state = tock_tables.table(pawns, hands, **options)
    assert pytoep.solve(state) == minimax(state)
    assert pytoep.solve(state)[tock.Move(move)] is True


def test_equivalent_cards_are_searched_once():
    run = toepen_tables.table("Jc Qc Kc Ac | 7c 8c 9c 10c")
    assert answers_and_nodes(run, None, 2**20) == (dict.fromkeys(searched_moves(run), False), 1 + 2)


def test_more_nodes_only_add_answers():
    state = toepen.State(toepen.Rules(players=6), seed=3)
    whole, nodes = answers_and_nodes(state, None, 16 * 2**20)
    assert set(pytoep.solve(state, 0).values()) == {None}
    assert None in pytoep.solve(state, nodes - 1).values()
    assert pytoep.solve(state, nodes) == whole
    earlier = {}
    for max_nodes in range(0, nodes, nodes // 50):
        answers = pytoep.solve(state, max_nodes)
        decided = {move: answer for move, answer in answers.items() if answer is not None}
        assert list(answers) == list(whole)
        assert earlier.items() <= decided.items() <= whole.items()
        earlier = decided
    assert earlier


def endless():
    hands = ["X X 7c Jc 4c 5c", "X 7d Jd 4d 5d Ad", "X X 7h Jh 4h 5h", "X 7s Js 4s 5s As"]
    pawns = ["2 9 30 50", "20 25 44 60", "5 38 40 62", "12 33 56 58"]
    return tock.State.setup(tock.Rules.preset("dog"), pawns=pawns, hands=hands)


def test_a_win_at_once_is_found_beside_moves_that_are_too_deep():
    hands = "X 7c Jc 4c 5c 2c | X 7d Jd 4d 5d Ad | X 7h Jh 4h 5h | X 7s Js 4s 5s As"
    state = tock_tables.table("70 h2 h3 h4 | 20 25 44 60 | h1 h2 h3 h4 | 12 33 56 58", hands, jokers=4, joker="wild")
    answers = in_words(pytoep.solve(state, len(state.legal_moves())))
    assert answers["2c:70-h1"] is True
    assert None in answers.values()


def test_ctrl_c_stops_it():
    state, timer = endless(), threading.Timer(0.1, _thread.interrupt_main)
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        pytoep.solve(state)
    timer.join()


def test_other_threads_run_meanwhile():
    search = threading.Thread(target=pytoep.solve, args=(endless(), 30_000))
    search.start()
    turns = 0
    while search.is_alive():
        time.sleep(0.0001)
        turns += 1
    assert turns > 20


@pytest.mark.parametrize("game", GAMES)
def test_a_phase_without_an_answer_is_named(game):
    rng, phases = random.Random(4), set()
    for seed in range(60):
        for state in random_game(game.State(random_rules(game, rng), seed), seed, max_moves=300):
            before = state.key()
            if state.is_over:
                with pytest.raises(IllegalMoveError) as refusal:
                    pytoep.solve(state)
                assert refusal.value.reason is Reason.GAME_OVER
            elif game is toepen and state.phase != "play":
                with pytest.raises(ValueError, match=f"needs a card to be due.*'{state.phase}'"):
                    pytoep.solve(state)
            elif state.phase not in phases:
                assert list(pytoep.solve(state, 100)) == searched_moves(state)
            assert state.key() == before
            phases.add(state.phase)
    assert phases >= ({"play", "give"} if game is tock else {"play", "answer", "declare", "blind", "bet", "over"})


@pytest.mark.parametrize(
    "arguments, error, message",
    [
        ({"state": toepen.State(seed=1).view(0)}, TypeError, "view.sample"),
        ({"max_nodes": -1}, ValueError, "max_nodes"),
        ({"max_nodes": 1.5}, TypeError, "max_nodes"),
        ({"memory_mb": 0}, ValueError, "memory_mb"),
    ],
)
def test_bad_arguments_are_named(arguments, error, message):
    with pytest.raises(error, match=message):
        pytoep.solve(**{"state": toepen.State(seed=1)} | arguments)
