"""Seeded deals never change. They are worked out again here from docs/formats.md alone."""

import json
import random
import struct
from itertools import count, groupby, islice

import pytest

import pytoep
from pytoep import tock, toepen
from tests.games import EFFORT, GAMES, PRESETS, pack_of, played, random_rules

SEEDS = [0, 7, -1, 2**64, int.from_bytes(bytes(range(32)), "little")]
COLUMNS_AND_DIAGONALS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
COLUMNS_AND_DIAGONALS += [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]


def chacha20(key, nonce, first_block=0):
    for block in count(first_block):
        start = struct.unpack("<16I", b"expand 32-byte k" + key + struct.pack("<QQ", block, nonce))
        x = list(start)
        for a, b, c, d in COLUMNS_AND_DIAGONALS * 10:
            for total, added, mixed, turn in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
                x[total] = (x[total] + x[added]) % 2**32
                word = x[mixed] ^ x[total]
                x[mixed] = (word << turn | word >> 32 - turn) % 2**32
        yield from ((end + begun) % 2**32 for end, begun in zip(x, start, strict=True))


def shuffled(pack, seed, number):
    words, cards = chacha20((seed % 2**256).to_bytes(32, "little"), number), list(pack)
    for n in range(len(cards), 1, -1):
        other = next(word * n >> 32 for word in words if word * n % 2**32 >= 2**32 % n)
        cards[n - 1], cards[other] = cards[other], cards[n - 1]
    return cards


def test_the_stream_here_is_chacha20():
    """The blocks of RFC 8439, appendix A.1 (vector 1) and section 2.3.2, whose nonce overlaps this counter."""
    zeros = struct.pack("<8I", *islice(chacha20(bytes(32), 0), 8))
    assert zeros.hex() == "76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7"
    block = struct.pack("<8I", *islice(chacha20(bytes(range(32)), 0x4A000000, 0x09000000_00000001), 8))
    assert block.hex() == "10f1e7e4d13b5915500fdd1fa32071c4c7d1f4c733c068030422aa9ac3d46c4e"


def assert_dealt_as_documented(game, rules, seed, max_moves):
    events = played(game.State(rules, seed), max_moves=max_moves).events()
    pack, numbers, face_up = pack_of(rules), count(), []
    stock = shuffled(pack, seed, next(numbers)) if game is tock else None
    for kind, run in groupby(events, lambda event: event.kind):
        run = list(run)
        if kind == ("shuffled" if game is tock else "deal_started"):
            cards = list(map(str, rules.in_order(face_up))) if getattr(rules, "refill", False) else pack
            stock, face_up = shuffled(cards, seed, next(numbers)), []
        if kind in ("card_played", "card_burned", "cards_discarded"):
            face_up += [str(card) for event in run for card in getattr(event, "cards", None) or [event.card]]
        if kind == "deal_started":
            dealer = run[0].dealer
        if kind in ("cards_dealt", "cards_drawn"):
            hands = sorted(run, key=lambda hand: (hand.seat - dealer - 1) % rules.players)
            cards = [stock.pop() for hand in hands for _ in hand.cards]
            for turn, hand in enumerate(hands):
                assert sorted(map(str, hand.cards)) == sorted(cards[turn :: len(hands)])


@pytest.mark.parametrize("game, preset", PRESETS)
@pytest.mark.parametrize("seed", SEEDS, ids=range(len(SEEDS)))
def test_every_card_comes_off_the_documented_stock(game, preset, seed):
    assert_dealt_as_documented(game, game.Rules.preset(preset), seed, 250)


@pytest.mark.parametrize("game", GAMES)
def test_any_pack_is_shuffled_and_dealt_as_documented(game):
    for seed in range(40 * EFFORT):
        assert_dealt_as_documented(game, random_rules(game, random.Random(seed)), seed, 80)


@pytest.mark.parametrize(
    "game, hands",
    [
        (toepen, ["Kd Kh 7d 8s", "Qc Kc 8d 10d", "Jc Qd Qs 10s", "Jd 7c 9h 10h"]),
        (tock, ["Ks 4s 5h 9s 10d", "Jc Kd 3c 3s 4d", "Jd Ac 3d 5c 8c", "Ah 2s 5d 8h 10c"]),
    ],
)
def test_the_first_deal_of_seed_seven(game, hands):
    state = game.State(seed=7)
    assert [" ".join(map(str, state.hand(seat))) for seat in range(4)] == hands


def test_a_setup_shuffles_the_cards_that_it_does_not_name():
    state = toepen.State.setup(toepen.Rules(players=2), hands=["Jc Jd Jh Qc", "Js Qd Qh Qs"], stock="10s", seed=7)
    rest = shuffled(pack_of(state.rules)[8:-1], 7, 0)
    assert json.loads(state.to_json())["start"]["stock"] == ["10s", *reversed(rest)]
    state = tock.State.setup(pawns=[""] * 4, hands=["Ac", "Ad", "Ah", "As"], stock="Ks", seed=7)
    rest = shuffled(pack_of(state.rules)[4:-1], 7, 0)
    assert json.loads(state.to_json())["start"]["stock"] == ["Ks", *reversed(rest)]


def test_games_without_a_seed_get_keys_of_their_own_and_keep_them():
    states = [tock.State() for _ in range(3)]
    assert len({json.loads(state.to_json())["generator"]["key"] for state in states}) == 3
    loaded = pytoep.from_json(states[0].to_json())
    assert played(loaded, max_moves=100).events() == played(states[0], max_moves=100).events()
