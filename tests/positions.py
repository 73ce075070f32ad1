"""Random arguments for `State.setup`, rich in what random games seldom reach."""

from pytoep import tock
from tests.reference.tock import pack_of as tock_pack
from tests.reference.tock_board import LANE
from tests.reference.toepen_rules import PACK, PICTURES
from tests.reference.toepen_rules import pack_of as toepen_pack


def _squares(rules, rng, seat, meeting):
    """Where a seat's pawns may stand: in a huddle, round its own gate, both, or anywhere."""
    huddle = [meeting + step for step in range(rng.choice([5, 9, 16]))]
    gate = [rules.gates[seat] + step for step in range(-rng.choice([3, 8]), rng.choice([1, 4, 10]))]
    squares = rng.choice([huddle, huddle, gate, gate, huddle + gate, range(rules.track)])
    return [square % rules.track for square in squares]


def _finishing_places(rules, rng, seat):
    """A seat that a seven may bring home, with steps to spare."""
    outside = rng.choice([0, 1, 1, 1, 2])
    lane = list(LANE[outside:]) if rng.random() < 0.6 else rng.sample(LANE, 4 - outside)
    return lane + [(rules.gates[seat] - back) % rules.track for back in rng.sample(range(outside + 2), outside)]


def _places(rules, rng, seat, meeting):
    places = rng.sample(LANE, rng.choice([0, 0, 0, 1, 1, 2, 3]))
    if rng.random() < 0.3:
        places.append(rules.starts[seat])
    squares = _squares(rules, rng, seat, meeting)
    return places + [rng.choice(squares) for _ in range(rng.choice([4, 4, 4, 3, 2]) - len(places))]


def crowded_pawns(rules, rng, turn):
    """Pawns that are in each other's way, most of all near the gate of the seat on turn or of a partner."""
    seats = [(turn + step) % rules.players for step in range(rules.players)]
    team = seats[:: rules.players // rules.team_size] if rules.teams else [turn]
    partner = rng.choice(team[1:] or seats[1:])
    meeting = rng.choice([rules.gates[turn], rules.gates[partner], rng.choice(rules.starts), rng.randrange(64)])
    meeting -= rng.randrange(9)
    finishing = rng.choice([(), (), (), (turn,), (turn,), (turn, partner), (partner,), team])
    may_be_home = set(team) - {partner} if rules.teams else set()  # or the game could be over
    pawns, taken = [""] * rules.players, set()
    for seat in sorted(seats, key=lambda seat: (seat != turn, seat != partner)):
        places = _finishing_places(rules, rng, seat) if seat in finishing else _places(rules, rng, seat, meeting)
        if seat != turn and seat in may_be_home and rng.random() < 0.5:
            places = LANE
        places = [place for place in dict.fromkeys(places) if place not in taken]
        if set(places) == set(LANE) and seat not in may_be_home:
            places.pop(0)
        taken |= set(places) - set(LANE)
        guard = rules.starts[seat] if rng.random() < 0.7 else None
        pawns[seat] = " ".join(f"{place}*" if place == guard else str(place) for place in places)
    return pawns


def pawns_in_reach(rules, rng, distances):
    """Pawns, mostly seat 0's, that stand one of `distances` apart, so that moves capture and outcomes coincide."""
    squares = [rng.choice([0, rules.gates[0] - rng.randrange(4), rules.starts[1], rng.randrange(64)]) % rules.track]
    for _ in range(6):
        squares.append((rng.choice(squares) + rng.choice(distances) * rng.choice([1, 1, -1])) % rules.track)
    pawns = [[] for _ in range(rules.players)]
    for square in dict.fromkeys(squares):
        seat = 0 if len(pawns[0]) < 4 and rng.random() < 0.8 else rng.randrange(1, rules.players)
        pawns[seat].append(f"{square}*" if square == rules.starts[seat] and rng.random() < 0.5 else str(square))
    return [" ".join(places[:4]) for places in pawns]


def _tock_setup(rules, rng):
    turn, giving = rng.randrange(rules.players), rules.exchange and rng.random() < 0.1
    cards = tock_pack(rules)
    rng.shuffle(cards)
    most = min(4, len(cards) // rules.players)
    hands = [[cards.pop() for _ in range(rng.randint(giving or seat == turn, most))] for seat in range(rules.players)]
    for rank in rng.sample(["7", "J", "X", "K", "5", "4", "A", *rules.burn_ranks, *rules.cards], 2):
        if card := next((card for card in cards if card.startswith(rank)), None):
            cards.remove(card)
            hands[turn].append(card)
    return {
        "pawns": crowded_pawns(rules, rng, turn),
        "hands": [" ".join(hand) for hand in hands],
        "turn": turn,
        "giving": giving,
        "stock": " ".join(cards[:4]),
    }


def _toepen_scores(rules, rng):
    if rules.pot:
        scores = [rng.randint(-20, 20) for _ in range(rules.players - 1)]
        return [*scores, -sum(scores) - rng.choice([1, 3, 9, 10**10])]
    high = [max(0, rules.limit - gap) for gap in (1, 2, 3, rules.base_stake, 2 * rules.base_stake)]
    low = [0, -1, 1 - rules.limit, -rules.limit] if rules.jack_win == "credit" else [0]
    scores = [rng.choice([rng.choice(low), rng.randrange(rules.limit), rng.choice(high)]) for _ in range(rules.players)]
    out = rng.randrange(rules.players - 1) // 2
    if rules.final and rng.random() < 0.4:  # a final, unless there is a seat too many
        scores = [rules.limit - rng.randint(1, rules.base_stake) for _ in scores]
        out = max(0, rules.players - rng.randint(2, 5))
    elif rules.blind_knock and rules.poverty and rng.random() < 0.6:  # or hardly anybody would be asked
        scores = [min(score, max(0, rules.limit - rules.base_stake - 1)) for score in scores]
    if rules.ends == "last_standing":
        for seat in rng.sample(range(rules.players), out):
            scores[seat] = rules.limit
    return scores


def _stacked_pack(rules, rng):
    """A barely shuffled pack deals three and four of a kind; one with the pictures on top deals laundry."""
    cards = toepen_pack(rules)
    if rng.random() < 0.6:
        blur = rng.choice([2, 3, 6])
        cards.sort(key=lambda card: PACK.index(card) + rng.uniform(0, blur))
    else:
        cards.sort(key=lambda card: rng.random() - 0.7 * card.startswith((*PICTURES, "7")))
    return cards


def _toepen_setup(rules, rng):
    scores, cards = _toepen_scores(rules, rng), _stacked_pack(rules, rng)
    in_game = [seat for seat, score in enumerate(scores) if rules.pot or score < rules.limit]
    not_poor = [seat for seat in in_game if scores[seat] + rules.base_stake < rules.limit]
    size = 8 if rules.final and len(in_game) <= 4 and not not_poor else rules.hand_size
    whole = len(cards) - len(cards) % size
    piles = [" ".join(cards[start : start + size]) for start in range(0, whole, size)]
    if rng.random() < 0.5:
        rng.shuffle(piles)
    hands = [piles.pop(0) if seat in in_game else "" for seat in range(rules.players)]
    setup = {"hands": hands, "scores": scores, "dealer": rng.choice(in_game), "stock": " ".join(piles + cards[whole:])}
    asked = not_poor if rules.blind_knock and (not_poor == in_game or not rules.poverty) else []
    return setup | {"blind": rng.choice(asked)} if asked and rng.random() < 0.7 else setup


def random_setup(rules, rng):
    """The keyword arguments of `State.setup`, for either game's rules."""
    return (_tock_setup if isinstance(rules, tock.Rules) else _toepen_setup)(rules, rng)
