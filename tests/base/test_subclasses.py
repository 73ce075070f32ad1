"""Copies, pickles, views, saves and batches keep what a subclass adds, or do without it."""

import copy
import pickle
import threading
from dataclasses import dataclass, field, replace

import pytest

import pytoep
from pytoep import RulesError, bots, tock, toepen
from tests.games import played


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def pickled_as_text(thing):
    return pickle.loads(pickle.dumps(thing, protocol=0))


COPIES = [copy.copy, copy.deepcopy, pickled, pickled_as_text]


class Hosted(tock.State):
    __slots__ = ("__dict__", "__secret", "room", "unset")

    def __init__(self, room, rules=None):
        super().__init__(rules, seed=1)
        self.room, self.__secret, self.log, self.itself = room, 7, [], self

    def play(self, move, seat=None):
        self.log.append(str(move))
        super().play(move, seat)

    def secret(self):
        return self.__secret


class Locked(toepen.State):
    def __init__(self):
        super().__init__(seed=1)
        self.lock, self.name = threading.Lock(), "north"

    def __getstate__(self):
        return {name: value for name, value in super().__getstate__().items() if name != "lock"}

    def __setstate__(self, state):
        vars(self).update(state, lock=threading.Lock())


@pytest.mark.parametrize("duplicate", [*COPIES, Hosted.copy])
def test_a_state_keeps_its_class_attributes_and_slots(duplicate):
    state = played(Hosted("attic"), max_moves=40)
    twin = duplicate(state)
    assert (type(twin), twin, twin.room, twin.secret(), len(twin.log)) == (Hosted, state, "attic", 7, 40)
    assert not hasattr(twin, "unset")
    is_shallow = duplicate in (copy.copy, Hosted.copy)
    assert (twin.log is state.log) == is_shallow
    assert twin.itself is (state if is_shallow else twin)
    for _ in range(20):
        twin.undo()
    assert (twin.ply, state.ply) == (20, 40)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
def test_a_state_may_choose_what_is_pickled(duplicate):
    state = Locked()
    twin = duplicate(state)
    assert (twin, twin.name, twin.lock.locked()) == (state, "north", False)
    assert twin.lock is not state.lock


@dataclass(frozen=True)
class Club(tock.Rules):
    name: str = "De Pion"
    members: list = field(default_factory=list)
    fee: float = 2.5


@dataclass(frozen=True, slots=True, kw_only=True)
class Slotted(tock.Rules):
    players: "int" = 2
    name: str


class Named(toepen.Rules):
    def __init__(self, name, **options):
        self.name = name
        super().__init__(**options)


@dataclass(frozen=True)
class Purse(toepen.Pot):
    currency: str = "EUR"


RULES = {
    "fields": (Club("Tock!", ["Ann"], players=2), tock.Rules(players=2)),
    "slots": (Slotted(name="Tock!"), tock.Rules(players=2)),
    "init": (Named("Toep!", limit=50), toepen.Rules(limit=50)),
    "pot": (toepen.Rules(pot=Purse("NLG", ante=2)), toepen.Rules(pot=toepen.Pot(ante=2))),
}


def same_rules(one, other):
    return (type(one), one, getattr(one, "name", None)) == (type(other), other, getattr(other, "name", None))


@pytest.mark.parametrize("duplicate", COPIES)
@pytest.mark.parametrize("kind", RULES)
def test_rules_keep_their_own_fields(kind, duplicate):
    rules, plain = RULES[kind]
    game = tock if isinstance(rules, tock.Rules) else toepen
    state = played(game.State(duplicate(rules), seed=1), max_moves=40)
    view, usual = state.view(0), played(game.State(plain, seed=1), max_moves=40)
    assert (state.to_json(), view.to_json()) == (usual.to_json(), usual.view(0).to_json())
    assert pytoep.from_json(state.to_json()) == state == duplicate(state)
    assert (duplicate(view), duplicate(view).events()) == (view, view.events())
    assert played(duplicate(state), max_moves=20) == played(usual, max_moves=20)
    batch = pytoep.Batch(rules, 2, seed=1)
    assert batch.observations.tobytes() == pytoep.Batch(plain, 2, seed=1).observations.tobytes()
    for table in state, duplicate(state), duplicate(view), duplicate(view).sample(1), batch.state(1):
        assert same_rules(table.rules, rules)


def test_rules_with_fields_of_their_own_are_made_in_every_way():
    club = Club.preset("dog", fee=1.5)
    assert (club.side, club.fee, replace(club, players=2, teams=False, exchange=False).fee) == (16, 1.5, 1.5)
    assert Club.from_dict(club.to_dict()) == club


@pytest.mark.parametrize("make", [Club, lambda **options: Named("Toep!", **options)])
def test_the_options_of_a_subclass_are_checked(make):
    with pytest.raises(RulesError, match="did you mean 'players'"):
        make(player=2)
    with pytest.raises(RulesError, match="players must be"):
        make(players=9)


def test_rules_of_a_subclass_cannot_be_compiled_twice():
    with pytest.raises(TypeError, match="cannot be changed"):
        Club().__init__()


class Noted(toepen.Move):
    __slots__ = ("__dict__", "note")

    def __new__(cls, move, note):
        made = super().__new__(cls, move)
        made.note, made.marks = note, [note]
        return made

    def __str__(self):
        return f"{super().__str__()} ({self.note})"


class Other(toepen.Move):
    pass


@pytest.mark.parametrize("duplicate", COPIES)
def test_a_move_keeps_its_class_attributes_and_slots(duplicate):
    move = duplicate(Noted("knock", "bluff"))
    assert (type(move), move.note, move.marks) == (Noted, "bluff", ["bluff"])
    assert move == toepen.Move("knock") == Other(move) == move
    assert move in toepen.State(seed=1).legal_moves()
    assert Noted(pytoep.Card("7h"), "low").card == pytoep.Card("7h")


class Seen(tock.View):
    __slots__ = ("__dict__", "room")


class Showing(tock.State):
    _view_type = Seen


@pytest.mark.parametrize("duplicate", COPIES)
def test_a_view_keeps_its_class_attributes_and_slots(duplicate):
    view = played(Showing(seed=1), max_moves=40).view(0)
    view.room, view.names = "attic", ["north"]
    twin = duplicate(view)
    assert (type(twin), twin, twin.events(), twin.room, twin.names) == (Seen, view, view.events(), "attic", ["north"])


class Careful(bots.SearchBot):
    __slots__ = ("mood",)

    def __init__(self, mood):
        super().__init__(20, seed=1)
        self.mood, self.notes = mood, [mood]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled, lambda bot: bot.with_seed(1)])
def test_a_bot_keeps_its_class_attributes_and_slots(duplicate):
    bot, view = Careful("calm"), toepen.State(seed=1).view(0)
    twin = duplicate(bot)
    assert (repr(twin), twin.mood, twin.notes) == ("Careful(iterations=20)", "calm", ["calm"])
    assert twin.analyse(view) == bot.analyse(view)


@dataclass(frozen=True, kw_only=True)
class TockWithGuests(tock.Rules):
    guests: list = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class ToepenWithGuests(toepen.Rules):
    guests: list = field(default_factory=list)


@pytest.mark.parametrize("game, kind", [(tock, TockWithGuests), (toepen, ToepenWithGuests)])
def test_a_picture_ignores_the_fields_that_rules_add(game, kind):
    own, plain = game.State(kind(players=3, guests=["Ann"]), 1), game.State(game.Rules(players=3), 1)
    assert (own.to_svg(), own.view(1).to_svg()) == (plain.to_svg(), plain.view(1).to_svg())


@pytest.mark.parametrize("game, kind", [(tock, TockWithGuests), (toepen, ToepenWithGuests)])
def test_openspiel_ignores_the_fields_that_rules_add(game, kind):
    pytest.importorskip("pyspiel")
    from pytoep.adapters.openspiel import load

    assert load(kind(players=3, guests=["Ann"])).rules == game.Rules(players=3)
