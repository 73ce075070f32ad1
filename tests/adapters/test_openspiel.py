import copy
import gc
import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import chain, count, islice, product
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts, outcome_sampling_mccfr

from pytoep import IllegalMoveError, RulesError, spaces, tock, toepen
from pytoep.adapters.openspiel import load
from tests.games import GAMES, PRESETS, name_of, played, random_rules, usual_or_random_rules
from tests.training.tables import EVERY_TABLE, TABLES
from tests.twins import for_random


def walk(state, rng, steps):
    """Plays on at random, and yields the state at each node, the last included."""
    for _ in range(steps):
        yield state
        if state.is_terminal():
            return
        state.apply_action(rng.choice(state.legal_actions()))


def after(game, names):
    state = game.new_initial_state()
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_openspiels_own_test_passes(game, preset):
    whole = game is toepen or preset == "keezen"
    loaded = pyspiel.load_game(f"pytoep_{name_of(game)}(preset={preset},max_moves={100_000 if whole else 250})")
    assert loaded.rules == game.Rules.preset(preset)
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("game", GAMES)
@for_random(12)
def test_any_house_rules_are_parameters(game, rng):
    rules = random_rules(game, rng)
    loaded = pyspiel.load_game(str(load(rules, max_moves=20)))
    assert (loaded.rules, loaded.num_players()) == (rules, rules.players)
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=False, verbose=False)


@pytest.mark.parametrize("table", TABLES)
def test_the_larger_and_smaller_tables_pass_it_too(table):
    loaded = pyspiel.load_game(str(load(TABLES[table], max_moves=60)))
    assert loaded.rules == TABLES[table]
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=False, verbose=False)


# As 0.1.0 wrote them.
RELEASED_POT = (
    "pytoep_toepen(ante=1,base_stake=1,dealer=winner,dirty_laundry=False,ends=last_standing,floor=4,"
    "folded_cards_win=False,four_of_a_kind=False,jack_win=off,knocking=any,laundry_seven=True,limit=10,"
    "max_bet=1000000000,max_moves=100000,pass_penalty=2,players=4,pot=True,poverty=False,rounds=12,toep_chance=False,"
    "top_up=1)"
)
RELEASED_DOG = (
    "pytoep_tock(ace=[1 11],dealer_moves=deal,deals=[6 5 4 3 2],decks=2,exchange=True,five_moves_any=False,four=[-4 4],"
    "gate=0,guard_returns=False,home_entry=optional,jack=[],joker=wild,jokers=6,king=[13],king_sweeps=False,"
    "max_moves=100000,overshoot=lap,players=4,seven_pawns=7,seven_sweeps=True,side=16,stuck=fold,swap_guard=False,"
    "swap_own=False,teams=True)"
)


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("pytoep_toepen", (-3, 3, 100_000, 4_000_040)),
        (RELEASED_POT, (-12_000_000_085, 36_000_000_255, 100_000, 4_000_040)),
        (RELEASED_DOG, (-3, 3, 800_000, 4_000_040)),
        ("pytoep_toepen(preset=tiny)", (-4, 4, 32, 33 * 40)),
        ("pytoep_toepen(preset=tiny,max_moves=5)", (-4, 4, 5, 6 * 40)),
        ("pytoep_toepen(players=3,jack_win=credit,max_rounds=1000000)", (-40, 40, 100_000, 4_000_040)),
        ("pytoep_tock(players=8,team_size=4,deals=[6])", (-7, 7, 800_000, 4_800_048)),
    ],
)
def test_the_bounds_on_utility_and_length(text, bounds):
    game = pyspiel.load_game(text)
    assert (
        game.min_utility(),
        game.max_utility(),
        game.max_game_length(),
        game.max_chance_nodes_in_history(),
    ) == bounds


@for_random(30)
def test_a_game_of_so_many_rounds_stays_within_its_bounds(rng):
    rules = random_rules(toepen, rng)
    rules = rules if rules.pot else replace(rules, max_rounds=rng.randint(1, 3))
    game, state = load(rules), played(toepen.State(rules, 1), rng.random())
    assert game.min_utility() <= min(state.payoffs) <= max(state.payoffs) <= game.max_utility()
    assert state.ply <= game.max_game_length()


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("pytoep_toepen", toepen.Rules()),
        ("pytoep_toepen(preset=cafe,limit=10,poverty=False)", toepen.Rules.preset("cafe", limit=10, poverty=False)),
        ("pytoep_toepen(preset=pot,rounds=3)", toepen.Rules(pot=toepen.Pot(rounds=3))),
        ("pytoep_tock(players=3)", tock.Rules(players=3)),
        (RELEASED_POT, toepen.Rules.preset("pot")),
        (RELEASED_DOG, tock.Rules.preset("dog")),
        ("pytoep_toepen(preset=tiny,max_rounds=0)", toepen.Rules.preset("tiny", max_rounds=None)),
        ("pytoep_tock(players=7,suits=7)", tock.Rules(players=7, suits=7)),
        ("pytoep_tock(players=8,suits=0,burn_ranks=[Q 8])", tock.Rules(players=8, burn_ranks=("8", "Q"))),
        ("pytoep_tock(preset=jackaroo,burn_ranks=[])", tock.Rules.preset("jackaroo", burn_ranks=())),
        ("pytoep_tock(preset=dog,ace=[1],jack=[-2 11])", tock.Rules.preset("dog", ace=(1,), jack=(-2, 11))),
    ],
)
def test_parameters_override_a_preset_even_with_a_default(text, rules):
    assert pyspiel.load_game(text).rules == rules


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pytoep_toepen(players=9)", "players"),
        ("pytoep_toepen(rounds=3)", "without pot=True"),
        ("pytoep_tock(preset=dogg)", "did you mean 'dog'"),
        ("pytoep_toepen(suits=0)", "suits must be"),
        ("pytoep_tock(burn_ranks=Q)", r"as in \[10 Q\]"),
        ("pytoep_tock(burn_ranks=[9])", "each of burn_ranks must be one of"),
        ("pytoep_tock(deals=5 4)", r"as in \[5 4 4\]"),
    ],
)
def test_bad_parameters_are_named(text, words):
    with pytest.raises(RulesError, match=words):
        pyspiel.load_game(text)


def test_chance_follows_the_copies_left():
    state = after(load(tock.Rules.preset("dog")), ["X", "7h", "X", "7h", "2c"])
    chances = {state.action_to_string(card): round(105 * chance, 9) for card, chance in state.chance_outcomes()}
    assert chances == {name: {"X": 4, "2c": 1}.get(name, 2) for name in tock.Rules._engine.card_names if name != "7h"}


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_chance_chooses_every_card_and_the_rest_is_the_game(game, preset):
    """An ordinary `State` plays each move too. It takes other cards from the stock, but as many."""
    rng = random.Random(2)
    state = load(game.Rules.preset(preset)).new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    while state.move_number() < 400 and not state.is_terminal():
        plain, entered, chosen = state.node.state.copy(), [], Counter()
        earlier = len(plain.events())
        while (move := spaces.to_move(plain, entered)) is None:
            entered.append(rng.choice(state.legal_actions()))
            state.apply_action(entered[-1])
        plain.play(move)
        stock = {plain._engine.cards[card] for card in plain._state.stock[0 : plain.stock_size]}
        while state.is_chance_node():
            card = rng.choice(state.legal_actions())
            chosen[plain._engine.cards[card]] += 1
            state.apply_action(card)
        table, events = state.node.state, plain.events()[earlier:]
        taken = [card for event in events if event.kind in ("cards_dealt", "cards_drawn") for card in event.cards]
        assert chosen.total() == len(taken)
        assert not chosen - Counter(card for seat in range(table.rules.players) for card in table.hand(seat))
        if game is tock and not any(event.kind == "shuffled" for event in events):
            assert set(chosen) <= stock | set(taken)
        assert chosen or (table.key(), table.seen) == (plain.key(), plain.seen)
        assert state.returns() == list(plain.payoffs)


def test_a_small_pack_has_only_its_own_cards():
    state = after(load(TABLES["tiny"]), ["9d"])
    chances = {state.action_to_string(card): chance for card, chance in state.chance_outcomes()}
    assert chances == dict.fromkeys(["8c", "8d", "9c", "10c", "10d"], 0.2)


def test_the_cards_come_after_the_asking():
    game = load(toepen.Rules(players=2, blind_knock=3))
    assert [after(game, names).is_chance_node() for names in ([], ["look"], ["knock"], ["look"] * 2)] == [0, 0, 1, 1]
    state = after(game, ["look", "knock", "Js", "7c", "Jh", "8c", "Jd", "9c", "Ks", "10c"])
    assert (state.current_player(), state.node.state.stake) == (0, 3)
    assert state.information_state_string(0) == "seat 0\n0: look\n1: knock\n0 is dealt Jd Jh Js Ks\n1 is dealt ?"


def test_one_move_can_draw_and_then_deal():
    game = load(toepen.Rules.preset("full", players=2))
    state = after(game, ["Js", "7c", "Jh", "8c", "Jd", "9c", "Ks", "10c", "draw"])
    assert len(state.chance_outcomes()) == 24
    assert state.child(state.string_to_action("Qs")).current_player() == 1
    state.apply_action(state.string_to_action("Jc"))
    assert len(state.chance_outcomes()) == 32
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    assert state.information_state_string(1).splitlines()[1:] == [
        "0 is dealt ?",
        "1 is dealt 7c 8c 9c 10c",
        "0: draw",
        "0 draws ?",
        "0 shows Jc Jd Jh Js",
        "1 is dealt Jc Jh Qc Qh",
        "0 is dealt ?",
    ]


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_a_history_settles_everything_and_nothing_is_forgotten(game, preset):
    loaded, recalled = load(game.Rules.preset(preset)), [""] * game.Rules.preset(preset).players
    seen = Counter()
    for state in walk(loaded.new_initial_state(), random.Random(3), 300):
        if state.is_player_node():
            seen[state.information_state_string()] += 1
        for seat in range(len(recalled)):
            text = state.information_state_string(seat).partition("\nentered")[0]
            assert text.startswith(recalled[seat])
            recalled[seat] = text
    assert set(seen.values()) == {1}
    again = loaded.new_initial_state()
    for action in state.history():
        again.apply_action(action)
    assert again.serialize() == state.serialize()


def knowledge(state, seat):
    return state.information_state_string(seat), state.observation_string(seat), state.observation_tensor(seat)


def test_a_seat_learns_only_its_own_cards_and_its_partners_gift():
    game = load(tock.Rules(deals=(2,)))
    deal = ["2c", "3c", "4c", "5c", "6c", "8c", "9c", "10c"]
    gifts = ["2:give", "3:give", "4:give", "5:give"]

    def differs(deal_too, gifts_too, given):
        one, other = after(game, deal + gifts[:given]), after(game, deal_too + gifts_too[:given])
        return [seat for seat in range(4) if knowledge(one, seat) != knowledge(other, seat)]

    assert differs([*deal[:7], "Kh"], gifts, 4) == [3]
    assert differs(deal, ["6:give", *gifts[1:]], 3) == [0]
    assert differs(deal, ["6:give", *gifts[1:]], 4) == [0, 2]


def everything(state):
    steps = [(step.player, step.action) for step in state.full_history()]
    return steps, state.move_number(), str(state), [knowledge(state, seat) for seat in range(state.num_players())]


def check_resampling(state, seat, rng):
    world, again = state.resample_from_infostate(seat, rng.random), state.get_game().new_initial_state()
    assert (knowledge(world, seat), world.current_player()) == (knowledge(state, seat), state.current_player())
    assert (world.legal_actions(seat), world.returns()) == (state.legal_actions(seat), state.returns())
    assert world.is_initial_state() == state.is_initial_state()
    for action in world.history():
        again.apply_action(action)
    assert everything(again) == everything(world)
    # The two states share only what the seat knows, so equal results show that nothing else was used.
    twins = [source.resample_from_infostate(seat, lambda: 0.5) for source in (state, world)]
    assert twins[0].history() == twins[1].history()
    return world


@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_a_resampled_state_is_a_real_one_made_of_what_a_seat_knows(rules):
    rng, others, game = random.Random(4), 0, load(rules)
    for state in islice(chain.from_iterable(walk(game.new_initial_state(), rng, 140) for _ in count()), 140):
        if not state.is_chance_node() and rng.random() < 0.3:
            world = check_resampling(state, rng.randrange(rules.players), rng)
            others += str(world) != str(state)
            assert len(list(walk(world, rng, 5))) == 5 or world.is_terminal()
    assert others > 5


@pytest.mark.parametrize(
    ("table", "is_wanted"),
    [
        ("tuppen", lambda table: table.phase == "blind" and table.ply == 0),
        ("tuppen", lambda table: table.phase == "blind" and table.round > 1 and len(table.waiting) < 4),
        ("tuppen", lambda table: table.phase == "answer" and table.stake == 3 and table.round > 1),
        ("tuppen", lambda table: table.phase == "poverty"),
        ("final", lambda table: table.tricks == 6),
        ("jackaroo", lambda table: table.phase == "burn" and table.deal > 1),
        ("quebec ten", lambda table: table.phase == "burn"),
        ("teams of three", lambda table: table.phase == "give" and table.deal > 1 and len(set(table.hand_sizes)) > 1),
        ("teams of four", lambda table: table.phase == "play" and table.deal > 1),
    ],
)
def test_every_seat_can_resample_in_every_phase(table, is_wanted):
    rng, game = random.Random(1), load(TABLES[table])
    states = chain.from_iterable(walk(game.new_initial_state(), rng, 600) for _ in range(20))
    state = next(state for state in states if state.is_player_node() and is_wanted(state.node.state))
    for seat in range(game.num_players()):
        check_resampling(state, seat, rng)


@pytest.mark.parametrize("game", GAMES)
@for_random(25)
def test_resampling_holds_under_any_house_rules(game, rng):
    rules = usual_or_random_rules(game, rng)
    state = load(rules).new_initial_state()
    for _ in walk(state, rng, rng.randrange(400)):
        pass
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    check_resampling(state, rng.randrange(rules.players), rng)


FULL, NEXT_ROUND = toepen.Rules.preset("full", players=2), " 7c 8c 9c 10c 7d 8d 9d 10d"


@pytest.mark.parametrize(
    ("rules", "names", "ways"),
    [
        # What seat 1 may have had, by seat 0's knowledge: after a fold, a show, a winning draw and laundry.
        (toepen.Rules(players=2), "Js 7c Jh 8c Jd 9c Ks 10c knock fold" + NEXT_ROUND, range(50, 61)),
        (FULL, "7c Js 8c Jh 9c Jd 10c Jc show" + NEXT_ROUND, [1]),
        (FULL, "7c Js 8c Jh 9c Jd 10c Ks keep draw Jc" + NEXT_ROUND, range(30, 61)),
        (FULL, "7c Js 8c Jh 9c Qd 10c Ks keep laundry trust Ac Ad Ah As", range(50, 61)),
        (FULL, "7c Js 8c Jh 9c Qd 10c Ks keep laundry check Ac Ad Ah As", [1]),
    ],
)
def test_cards_that_stayed_hidden_are_drawn_anew(rules, names, ways):
    state, rng = after(load(rules), names.split()), random.Random(1)
    hands = {check_resampling(state, 0, rng).information_state_string(1).splitlines()[2] for _ in range(60)}
    assert all(hand.startswith("1 is dealt") for hand in hands)
    assert len(hands) in ways


def test_in_a_larger_team_a_gift_is_known_to_two_seats():
    game, rng = load(tock.Rules(players=6, team_size=3, deals=(2,))), random.Random(1)
    deal = [rank + suit for suit in "cd" for rank in "235689"]
    deal[6], gifts = "Qd", [f"{rank}:give" for rank in "235689"]
    one, other = after(game, deal + gifts), after(game, [*deal, "Q:give", *gifts[1:]])
    assert [seat for seat in range(6) if knowledge(one, seat) != knowledge(other, seat)] == [0, 2]
    for seat, is_known in [(2, True), (4, False)]:
        given = {check_resampling(one, seat, rng).history()[len(deal)] for _ in range(10)}
        assert (len(given) == 1) == is_known


@pytest.mark.parametrize(
    ("last", "ending"), [("Ks", "keep laundry check Ac Ad Ah As"), ("10s", "laundry check")], ids=["true", "false"]
)
def test_a_round_that_a_laundry_check_ended_is_resampled(last, ending):
    """Seat 0 loses two points. Next round seat 1 folds to a blind knock, and a check puts seat 0 out."""
    rules, rng = toepen.Rules(players=3, limit=3, blind_knock=2, dirty_laundry=True), random.Random(1)
    first = "look look knock Jc Qc 7c Jd Qd 8c Jh Qh 9c Js Qs 10c call fold keep keep Jc 7c 8c Jd 9c Jh 10c Js"
    hands = [["Js", "Jh", "Qd", last], ["7d", "8d", "9d", "10d"], ["7c", "8c", "9c", "10c"]]
    dealt = " ".join(chain(*zip(*(hands[::-1] if last == "Ks" else hands), strict=True)))
    state = after(load(rules), f"{first} look knock {dealt} call fold {ending}".split())
    assert (state.node.state.in_game, state.node.state.round) == ((1, 2), 3)
    for seat in range(3):
        assert len({tuple(check_resampling(state, seat, rng).history()) for _ in range(5)}) > 1


def test_the_other_teams_gifts_are_drawn_anew_after_all_cards_were_shown():
    deal = ["2c", "3c", "5c", "6c", "8c", "9c", "10c", "Qc"]
    moves = [f"{rank}:give" for rank in "2356"] + [f"{rank}:discard" for rank in (5, 6, 2, 3, 8, 9, 10, "Q")]
    next_deal, rng = [card.replace("c", "d") for card in deal], random.Random(1)
    state = after(load(tock.Rules(deals=(2,))), deal + moves + next_deal)
    hands = {check_resampling(state, 0, rng).information_state_string(1).splitlines()[2] for _ in range(40)}
    assert hands == {f"1 is dealt {hand}" for hand in ("3c 9c", "3c 6c", "9c Qc", "6c Qc")}


def test_a_hand_never_holds_a_card_that_an_action_would_have_spent_first():
    deal, rng = [rank + suit for rank in "235689" for suit in "cs"], random.Random(1)
    state = after(load(tock.Rules(players=2, deals=(6,))), deal + [f"{rank}:discard" for rank in "2233"])
    held = {str(card) for _ in range(80) for card in check_resampling(state, 0, rng).node.state.hand(1)}
    assert "5d" in held
    assert not held & {"2d", "2h", "3d", "3h"}


def test_half_a_seven_is_known_to_its_player_alone():
    rng = random.Random(1)
    states = walk(load(tock.Rules()).new_initial_state(), rng, 2000)
    state = next(state for state in states if state.is_player_node() and state.node.entered)
    mover = state.current_player()
    assert check_resampling(state, mover, rng).history()[-1] == state.history()[-1]
    assert check_resampling(state, (mover + 1) % 4, rng).node.entered == ()


SHORT = ["pytoep_toepen(limit=3)", "pytoep_tock(max_moves=40)"]


@pytest.mark.parametrize("name", SHORT)
def test_ismcts_runs(name):
    game, rng = pyspiel.load_game(name), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 10, random_state=rng)
    bot.set_resampler(
        lambda state, seat: state.resample_from_infostate(seat, pyspiel.UniformProbabilitySampler(1, 0, 1))
    )
    chosen = 0
    for state in walk(game.new_initial_state(), random.Random(1), 32):
        if state.is_player_node():
            chosen += bot.step(state) in state.legal_actions()
    assert chosen >= 10


def test_ismcts_finds_the_win_in_a_whole_game_of_tock():
    game, rng = pyspiel.load_game("pytoep_tock(players=2)"), np.random.RandomState(1)
    *_, end = walk(game.new_initial_state(), random.Random(1), 10_000)
    state = game.new_initial_state()
    for action in end.history()[:-1]:
        state.apply_action(action)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 8, max_world_samples=1, random_state=rng)
    sampler = pyspiel.UniformProbabilitySampler(1, 0, 1)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, sampler))
    assert len(state.legal_actions()) > 1
    assert state.child(bot.step(state)).returns()[state.current_player()] == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["pytoep_toepen(preset=tiny)", "pytoep_toepen(players=2,max_rounds=1)"])
def test_outcome_sampling_mccfr_learns_on_the_games_that_the_manual_advises(name):
    assert f"`{name}`" in (Path(__file__).parents[2] / "docs/training.md").read_text(encoding="utf-8")
    np.random.seed(1)
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(pyspiel.load_game(name))
    for _ in range(10):
        solver.iteration()
    kept = pickle.loads(pickle.dumps(solver))
    kept.iteration()
    assert len(kept._infostates) > len(solver._infostates)
    regrets = np.concatenate([regrets for regrets, _ in kept._infostates.values()])
    assert np.isfinite(regrets).all() and np.mean(abs(regrets) > 0.01) > 0.2  # all 0 where no game ends


@pytest.mark.parametrize("game", GAMES)
def test_states_copy_and_outlive_their_game(game):
    *_, state = walk(load(game.Rules()).new_initial_state(), random.Random(1), 50)
    gc.collect()
    for twin in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert (twin.history(), knowledge(twin, 1)) == (state.history(), knowledge(state, 1))
        assert str(twin.child(twin.legal_actions()[0])) == str(state.child(twin.legal_actions()[0]))


def test_observers_and_the_learning_environment():
    game = load(toepen.Rules(players=2))
    state = after(game, ["Js", "7c", "Jh", "8c", "Jd", "9c", "Ks", "10c", "knock"])
    seen = observation.make_observation(game)
    seen.set_from(state, 1)
    assert seen.tensor.tolist() == state.observation_tensor(1) == spaces.observe(state.node.state.view(1)).tolist()
    assert seen.dict["stake"] == 2
    public = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    text = observation.make_observation(game, public).string_from(state, 0)
    assert text == "spectator\n0 is dealt ?\n1 is dealt ?\n0: knock"
    assert len(rl_environment.Environment(game).reset().observations["info_state"][0]) == 545


def test_each_type_of_observation_holds_just_its_own_part():
    game = load(toepen.Rules(players=2))
    state = after(game, ["Js", "7c", "Jh", "8c", "Jd", "9c", "Ks", "10c", "knock"])
    shown = {"NONE": [], "SINGLE_PLAYER": ["10c"], "ALL_PLAYERS": ["Ks", "10c"]}
    for public, recall, private in product([False, True], [False, True], shown):
        whose = getattr(pyspiel.PrivateInfoType, private)
        kind = pyspiel.IIGObservationType(public_info=public, perfect_recall=recall, private_info=whose)
        text = observation.make_observation(game, kind).string_from(state, 1)
        assert [card for card in ("Ks", "10c") if card in text] == shown[private]
        assert (("knock" if recall else "stake 2") in text) == public
        assert bool(text) == (public or private != "NONE")


def check_playthrough(name):
    text = generate_playthrough.playthrough(name, None, seed=1)
    assert f"PrivateObservationString({pyspiel.load_game(name).num_players() - 1})" in text
    assert "IsTerminal() = True" in text
    actions = [int(line.split()[1]) for line in text.splitlines() if line.startswith("action: ")]
    assert generate_playthrough.playthrough(name, actions) == text


@pytest.mark.parametrize(
    "name",
    [
        *SHORT,
        "pytoep_toepen(preset=tiny)",
        "pytoep_toepen(preset=tuppen,max_rounds=2)",
        "pytoep_tock(preset=jackaroo,max_moves=20)",
    ],
)
def test_a_playthrough_is_written_and_replays(name):
    check_playthrough(name)


@pytest.mark.parametrize("game", GAMES)
@for_random(3)
def test_any_house_rules_have_a_playthrough(game, rng):
    check_playthrough(str(load(random_rules(game, rng), max_moves=12)))


def test_bad_actions_change_nothing():
    game = load(toepen.Rules(players=2), max_moves=1)
    state = after(game, ["Js"])
    for card in (3, 32, 259):
        with pytest.raises(ValueError, match="not a card in the stock"):
            state.apply_action(card)
    with pytest.raises(ValueError, match="chance node"):
        state.resample_from_infostate(0, random.random)
    state = after(game, ["Js", "7c", "Jh", "8c", "Jd", "9c", "Ks", "10c"])
    before = state.serialize()
    with pytest.raises(IllegalMoveError, match=r"16 \(7c\) is not legal"):
        state.apply_action(16)
    assert state.serialize() == before
    state.apply_action(3)
    assert (state.is_terminal(), state.returns()) == (True, [0, 0])
    with pytest.raises(IllegalMoveError, match="game is over"):
        state.apply_action(16)


def test_a_list_parameter_has_the_limit_on_text():
    with pytest.raises(RulesError, match="deals can have at most 1000 characters"):
        pyspiel.load_game("pytoep_tock", {"deals": f"[5{' ' * 1000}]"})
