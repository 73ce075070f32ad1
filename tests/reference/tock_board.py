"""Tock's options, and what each card can do to a board.

A board is a frozenset of the pawns that are out of base. A place is a track square's number, or a lane
square's name. Functions that list moves yield pairs, the last of which is the board afterwards.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
LANE = ("h1", "h2", "h3", "h4")


class Rows(dict):
    def __hash__(self):
        return hash(frozenset(self.items()))


@dataclass(frozen=True)
class Rules:
    players: int = 4
    teams: bool = True
    team_size: int = 2
    side: int = 18
    gate: int = 1
    decks: int = 1
    suits: int | None = None
    jokers: int = 0
    deals: tuple = (5, 4, 4)
    dealer_moves: str = "shuffle"
    exchange: bool = True
    ace: tuple = (1,)
    king: tuple = (13,)
    jack: tuple = ()
    four: tuple = (-4,)
    joker: str = "run"
    king_sweeps: bool = False
    seven_sweeps: bool = True
    seven_pawns: int = 7
    five_moves_any: bool = False
    swap_own: bool = True
    swap_guard: bool = False
    guard_returns: bool = False
    home_entry: str = "forced"
    overshoot: str = "lap"
    stuck: str = "discard"
    burn_ranks: tuple = ()
    burn: str = "instead"
    own_pawns: str = "capture"
    jack_swaps: bool = True
    idle_jack: bool = False
    cards: Rows = field(default_factory=Rows)
    refill: bool = False

    @classmethod
    def from_dict(cls, options):
        options = {name: tuple(value) if type(value) is list else value for name, value in options.items()}
        options.setdefault("teams", options.get("players", 4) in (4, 6, 8))
        options.setdefault("exchange", options["teams"])
        return cls(**options | {"cards": Rows(options.get("cards", {}))})

    @property
    def track(self):
        return self.side * max(self.players, 4)

    def start_of(self, seat):
        return self.side * (2 * seat if self.players == 2 else seat)

    def gate_of(self, seat):
        return (self.start_of(seat) - self.gate) % self.track

    def team_from(self, seat):
        """The seat and then its partners, clockwise."""
        if not self.teams:
            return [seat]
        return [(seat + step) % self.players for step in range(0, self.players, self.players // self.team_size)]

    def distances(self, rank):
        """The plain moves of a rank, negative for back. X is the running joker."""
        if rank in self.cards:
            return tuple(int(word) for word in self.cards[rank].split() if not word.isalpha())
        named = {"A": self.ace, "K": self.king, "J": self.jack, "4": self.four}
        named |= {"7": (), "Q": (12,), "X": (18,)}
        return named[rank] if rank in named else (int(rank),)

    def may(self, rank, word):
        """Whether a rank has one of the powers of a row."""
        if rank in self.cards:
            return word in self.cards[rank].split()
        return {
            "out": rank in ("A", "K", "X"),
            "sweep": rank == "K" and self.king_sweeps,
            "swap": rank == "J" and self.jack_swaps,
            "push": rank == "5" and self.five_moves_any,
            "burn": rank in self.burn_ranks,
        }[word]


class Pawn(NamedTuple):
    owner: int
    place: int | str
    guard: bool = False

    @property
    def in_lane(self):
        return self.place in LANE

    def __str__(self):
        return f"{self.place}*" if self.guard else str(self.place)


def read_board(pawns):
    """The board of a setup: one string of places for each seat."""
    return frozenset(
        Pawn(seat, word if word in LANE else int(word.rstrip("*")), word.endswith("*"))
        for seat, places in enumerate(pawns)
        for word in places.split()
        if word != "base"
    )


def places_of(board, seat):
    places = [str(pawn) for pawn in board if pawn.owner == seat]
    return tuple(sorted(places + ["base"] * (4 - len(places))))


def pawns_home(board, seat):
    return sum(pawn.owner == seat and pawn.in_lane for pawn in board)


def played_owner(rules, board, seat):
    """Whose pawns `seat` plays on this board."""
    return next((owner for owner in rules.team_from(seat) if pawns_home(board, owner) < 4), seat)


def pawns_of(board, owner):
    """In a fixed order, which a set of strings does not have from one run to the next."""
    return sorted((pawn for pawn in board if pawn.owner == owner), key=str)


def stops(rules, other, owner, strikes):
    """Whether `other` stops a pawn of `owner` that steps on its place, to capture it (`strikes`) or to pass."""
    if other.guard:
        return True
    if other.owner != owner:
        return False
    return other.in_lane or rules.own_pawns == "block" or (rules.own_pawns == "spare" and strikes)


def is_open(rules, board, pawn, path, sweeps):
    """Whether `pawn` may step on every place of `path`."""
    met = [other for other in board if other.place in path]
    return not any(stops(rules, other, pawn.owner, sweeps or other.place == path[-1]) for other in met)


def track_path(rules, pawn, distance):
    direction = 1 if distance > 0 else -1
    return [(pawn.place + direction * step) % rules.track for step in range(1, abs(distance) + 1)]


def lane_path(rules, pawn, distance):
    """The places stepped on when turning in at the gate, or None if they do not end on a lane square."""
    gate = rules.gate_of(pawn.owner)
    if pawn.guard and pawn.place == gate:
        return None
    path, place = [], pawn.place
    for _ in range(distance):
        if place == LANE[-1]:
            return None
        if place in LANE:
            place = LANE[LANE.index(place) + 1]
        else:
            place = LANE[0] if place == gate else (place + 1) % rules.track
        path.append(place)
    return path if place in LANE else None


def overshoots(rules, pawn, path):
    """Whether a forward path along the track steps off the pawn's own gate, which a guard on it may do."""
    stepped_off = path[:-1] if pawn.guard else [pawn.place, *path[:-1]]
    return rules.gate_of(pawn.owner) in stepped_off


def paths(rules, board, pawn, distance, sweeps):
    """The legal routes of a played pawn: none, one, or two when going in is optional."""
    if distance > 0:
        path = lane_path(rules, pawn, distance)
        if path and is_open(rules, board, pawn, path, sweeps):
            yield path
            if rules.home_entry == "forced":
                return
    if pawn.in_lane:
        return
    path = track_path(rules, pawn, distance)
    if distance > 0 and rules.overshoot == "illegal" and overshoots(rules, pawn, path):
        return
    if is_open(rules, board, pawn, path, sweeps):
        yield path


def arrived(rules, pawn, place):
    """The pawn as it stands after a move, leg or swap that ends on `place`."""
    return Pawn(pawn.owner, place, rules.guard_returns and place == rules.start_of(pawn.owner))


def walk(rules, board, pawn, path, sweeps):
    """The text and the board of `pawn` taking `path`."""
    struck = path if sweeps else path[-1:]
    captured = {other for other in board if other.place in struck and not other.in_lane}
    return f"{pawn.place}-{path[-1]}", (board - captured - {pawn}) | {arrived(rules, pawn, path[-1])}


def comings_out(rules, board, owner):
    start = rules.start_of(owner)
    in_the_way = {pawn for pawn in board if pawn.place == start}
    if len(pawns_of(board, owner)) < 4 and not any(stops(rules, pawn, owner, True) for pawn in in_the_way):
        yield "out", (board - in_the_way) | {Pawn(owner, start, guard=True)}


def sevens(rules, board, seat, steps=7, moved=()):
    """Every order of legs that spends `steps`. `moved` holds the pawns, as they ended, that had a leg."""
    if len(moved) == rules.seven_pawns:
        return
    for pawn in pawns_of(board, played_owner(rules, board, seat)):
        if pawn in moved:
            continue
        for distance in range(1, steps + 1):
            for path in paths(rules, board, pawn, distance, rules.seven_sweeps):
                leg, after = walk(rules, board, pawn, path, rules.seven_sweeps)
                if distance == steps:
                    yield leg, after
                    continue
                now_moved = (*moved, arrived(rules, pawn, path[-1]))
                for later_legs, end in sevens(rules, after, seat, steps - distance, now_moved):
                    yield f"{leg},{later_legs}", end


def on_track(board):
    return sorted(pawn for pawn in board if not pawn.in_lane)


def swaps(rules, board, owner):
    for pawn, other in permutations(on_track(board), 2):
        if pawn.owner != owner or (pawn.guard and not rules.swap_guard):
            continue
        if other.guard or (other.owner == owner and not rules.swap_own):
            continue
        swapped = {arrived(rules, pawn, other.place), arrived(rules, other, pawn.place)}
        after = (board - {pawn, other}) | swapped
        yield f"{pawn.place}={other.place}", after
        yield f"{other.place}={pawn.place}", after


def pushes(rules, board, owner, distance):
    for pawn in on_track(board):
        path = track_path(rules, pawn, distance)
        if pawn.owner != owner and not pawn.guard and is_open(rules, board, pawn, path, sweeps=False):
            yield walk(rules, board, pawn, path, sweeps=False)


@lru_cache(maxsize=256)
def effects(rules, board, seat, rank):
    """All that `seat` can do to the pawns with a rank: pairs of the text after the colon and the board afterwards."""
    owner = played_owner(rules, board, seat)
    found = []
    if rules.may(rank, "out"):
        found += comings_out(rules, board, owner)
    for distance in rules.distances(rank):
        sweeps = rules.may(rank, "sweep") and distance > 0
        for pawn in pawns_of(board, owner):
            routes = paths(rules, board, pawn, distance, sweeps)
            found += [walk(rules, board, pawn, path, sweeps) for path in routes]
    if rank == "7":
        found += sevens(rules, board, seat)
    if rules.may(rank, "swap"):
        found += swaps(rules, board, owner)
    if rules.may(rank, "push"):
        found += pushes(rules, board, owner, rules.distances(rank)[0])
    return tuple(found)
