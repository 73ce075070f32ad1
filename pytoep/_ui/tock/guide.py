"""The steps of a Tock move: a card, a wild joker's rank, and then a pawn and its target, once for each leg."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pytoep._ui.steps import Choice, Guide, Option, Refused, Step
from pytoep._ui.tock.drafts import BASE, Draft, Effect, Preview, Way, bare
from pytoep._util.lazy import cached_property
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError, Reason
from pytoep.tock._engine import RANKS
from pytoep.tock.events import BurnDemanded, PawnCaptured, PawnMoved, PawnsSwapped
from pytoep.tock.geometry import Geometry, read_place, read_point, tap_of
from pytoep.tock.moves import Kind, Move
from pytoep.tock.places import Place
from pytoep.tock.state import View
from pytoep.tock.table import Phase
from pytoep.words._sentences import with_causes

_PARTINGS = (Kind.GIVE, Kind.DISCARD, Kind.FOLD)  # the moves that part with cards without playing them
_WITHOUT_PAWNS = (*_PARTINGS, Kind.BURN)
# A tap on another of one's pawns that gets one of these was meant to pick that pawn up.
_OUT_OF_REACH = (Reason.WRONG_DISTANCE, Reason.NOT_SEVEN_STEPS, Reason.LANE_FORWARD_ONLY)


class TockGuide(Guide[View]):
    @cached_property
    def _table(self) -> Preview:
        return Preview(self.view)

    def _step(self, draft: Draft | None = None, **fields: Any) -> Step:
        step = Step(pawns=self._table.pawns)
        if draft:
            left = self.view.steps_left(draft.legs) if draft.is_seven else None
            step = Step(card=draft.card, legs=draft.legs, pawns=draft.pawns, steps_left=left, stage=len(draft.legs))
        return replace(step, **fields)

    # The card

    def first(self) -> Step:
        view = self.view
        if not view._is_due(view.seat):
            return self._step(prompt=self.idle_prompt())
        moves = view.legal_moves()
        ranks = {move.card.rank for move in moves if move.card}
        cards = [card for card in view.rules.in_order(view.hand) if card.rank in ranks]
        if moves[0].kind not in _PARTINGS:
            options = [self.card_option(card, partial(self._card, card)) for card in cards]
            owner = view.played_seat()
            return self._step(
                prompt=self.say("card" if owner == view.seat else "card for", seat=owner), options=options
            )
        word, asks = Kind.GIVE if view.phase is Phase.GIVE else Kind.DISCARD, self.confirm == "all"
        options = [self.card_option(card, partial(self._plain, Move(f"{card}:{word}"), asks)) for card in cards]
        question = "stuck" if view.phase is Phase.PLAY else view.phase.value
        if view.is_legal(fold := Move("fold")):
            question = "stuck.idle" if cards else "stuck.fold"
            options.append(Option(Choice("say:fold", "button", self.words(fold)), partial(self._plain, fold, asks)))
        return self._step(prompt=self.say(question, partner=view.rules._partner(view.seat or 0)), options=options)

    def words(self, move: Move) -> str:
        view, seat = self.view, self.view.seat or 0
        if move.kind in _WITHOUT_PAWNS:
            left, partner = (seat + 1) % view.rules.players, view.rules._partner(seat)
            return self.say(f"do.{move.kind}", card=move.card, seat=left, partner=partner)
        legs = [self._choice("", events) for events in self._table.effect(move).legs]
        done = "; ".join(f"{leg.label} ({leg.note})" if leg.note else leg.label for leg in legs)
        return self.say("do.wild" if move.acts_as else "do.card", card=move.card, acts_as=move.acts_as, move=done)

    def _plain(self, move: Move, asks: bool) -> Step:
        if not asks:
            return self._step(move=move, card=move.card, any_time=move.kind is Kind.GIVE)
        yes = self.yes(partial(self._plain, move, False))
        return self._step(prompt=self.say("sure", move=self.words(move)), options=[yes], card=move.card)

    def _card(self, card: Card) -> Step:
        if card.rank != "X" or self.view.rules.joker != "wild":
            return self._pawn(Draft(self._table, card, card.rank))
        options = [
            Option(Choice(f"as:{draft.rank}", "button", self.say("as", acts_as=draft.rank)), partial(self._pawn, draft))
            for draft in (Draft(self._table, card, rank) for rank in RANKS[:-1])
            if draft.next_steps
        ]
        return self._step(prompt=self.say("rank"), options=options, card=card, explain=lambda _: self.say("rank first"))

    # The pawn and its target

    def _pawn(self, draft: Draft) -> Step:
        ways: dict[Place, list[Way]] = defaultdict(list)
        for way in sorted(draft.ways()):
            ways[way.origin].append(way)
        burns = []
        if burn := draft.burn():
            follow = partial(self._plain, burn, self.confirm == "all")
            burns.append(Option(Choice("say:burn", "button", self.words(burn)), follow))
        if len(ways) == 1:
            only = self._target(draft, ways, *ways)
            return replace(only, options=[*only.options, *burns])
        options = []
        for origin in ways:
            key = "pawn.base" if origin.in_base else "pawn.on" if origin in draft.own else "pawn.of"
            label = self.say(key, place=origin, seat=draft.seat_on(origin))
            follow = partial(self._target, draft, ways, origin)
            options.append(Option(Choice(tap_of(origin, draft.owner), "pawn", label), follow))
        prompt = self._counted(draft, "pawn" if ways else "only burn")
        return self._step(draft, prompt=prompt, options=options + burns, explain=partial(self._why_not, draft, None))

    def _counted(self, draft: Draft, question: str, **values: object) -> str:
        left = f" {self.say('left', steps=self.view.steps_left(draft.legs))}" if draft.is_seven else ""
        return self.say(question, **values) + left

    def _target(self, draft: Draft, ways: dict[Place, list[Way]], origin: Place) -> Step:
        by_target: dict[Place, list[Option]] = defaultdict(list)
        for way in ways[origin]:
            effect = self._table.effect(way.move)
            # Tapping another of one's pawns may have been meant to pick that one up.
            instead = way.target if way.target in ways and way.target in draft.own else None
            choice = self._choice(tap_of(way.target, draft.owner), effect.legs[-1])
            by_target[way.target].append(Option(choice, partial(self._arrive, draft, way.move, effect, instead)))
        step = self._step(draft, selected=tap_of(origin, draft.owner), explain=partial(self._why_not, draft, origin))
        options = [found[0] if len(found) == 1 else self._either(step, found) for found in by_target.values()]
        options.sort(key=lambda option: option.choice.steps or 0)
        swaps = all(way.move.kind is Kind.SWAP for way in ways[origin])
        question = "target.base" if origin.in_base else "target.swap" if swaps else "target"
        if question == "target" and origin not in draft.own:
            question = "target.of"
        prompt = self._counted(draft, question, place=origin, seat=draft.seat_on(origin))
        return replace(step, prompt=prompt, options=options)

    def _either(self, step: Step, options: list[Option]) -> Option:
        """A card that swaps and has steps can both capture and swap with the same pawn."""
        buttons = [
            Option(replace(choice, tap="say:step" if choice.steps else "say:swap", kind="button"), follow)
            for choice, follow in options
        ]
        label = " / ".join(option.choice.label for option in options)
        asking = replace(step, prompt=self.say("either"), options=buttons)
        return Option(Choice(options[0].choice.tap, "target", label), lambda: asking)

    def _choice(self, tap: str, events: Sequence[object]) -> Choice:
        """A leg in words."""
        first, steps, notes = events[0], None, []
        if isinstance(first, PawnMoved):
            way = first._way()
            steps = None if way == "out" else len(first.path) * (-1 if way == "back" else 1)
            label = self.say(f"go.{way}", steps=len(first.path), origin=bare(first.origin), target=bare(first.path[-1]))
            if first.seat != self.view.played_seat():
                notes.append(self.say("moves", seat=first.seat))
        elif isinstance(first, PawnsSwapped):
            label = self.say("go.swap", origin=bare(first.other_place), target=bare(first.place))
        for event in events:
            if isinstance(event, PawnCaptured):
                key = "captures.own" if event.seat == self.view.seat else "captures"
                notes.append(self.say(key, seat=event.seat, place=event.place))
            elif isinstance(event, BurnDemanded):
                notes.append(self.say("burns", seat=event.other_seat))
        return Choice(tap, "target", label, ", ".join(notes), steps)

    # The confirmation

    def _warning(self, effect: Effect, since: int) -> str:
        seat = self.view.seat
        team = next(seats for seats in self.view.teams if seat in seats)
        if list(map(sorted, effect.pawns)) == list(map(sorted, self._table.pawns)):
            return self.say("warn.nothing")
        return " ".join(
            self.say("warn.own" if event.seat == seat else "warn.partner", seat=event.seat, place=event.place)
            for events in effect.legs[since:]
            for event in events
            if isinstance(event, PawnCaptured) and event.seat in team
        )

    def _arrive(self, draft: Draft, move: Move, effect: Effect, instead: Place | None) -> Step:
        """After one more leg, or after all those of a move that is given as text."""
        left = self.view.steps_left(move.legs) if draft.is_seven else None
        warning = self._warning(effect, len(draft.legs))
        there = self._step(draft, legs=move.legs, pawns=effect.pawns, steps_left=left, burned=effect.burned)

        def go_on() -> Step:
            if left:
                return self._pawn(Draft(self._table, draft.card, "7", move.legs))
            return replace(there, move=move, warning=self._warning(effect, 0))

        if self.confirm == "never" or not (warning or instead or (self.confirm == "all" and not left)):
            return go_on()
        options = [self.yes(go_on, warning)]
        if instead:
            choice = Choice(f"instead:{instead}", "button", self.say("instead", place=instead))
            options.append(Option(choice, self.first))  # the picker goes back to that pawn's own option
        asking = replace(there, prompt=self.say("sure", move=self.words(move)), options=options, warning=warning)
        return replace(asking, selected=tap_of(*effect.arrival), explain=lambda _: self.say("confirm first"))

    def propose(self, move: str) -> Step:
        wanted = Move(move)
        refusal = self.view.why_illegal(wanted)
        is_short = refusal and refusal.reason is Reason.NOT_SEVEN_STEPS and int(refusal.detail) < 7
        if not (is_short and wanted.card and self.view.next_legs(wanted.card, wanted.legs)):
            self.check(wanted)
        if wanted.card is None:
            return self._plain(wanted, self.confirm == "all")
        card = next(own for own in self.view.hand if wanted.card in (own, Card(own.rank)))
        wanted = wanted._with_card(card)
        if wanted.kind in _WITHOUT_PAWNS:
            return self._plain(wanted, self.confirm == "all")
        return self._arrive(
            Draft(self._table, card, wanted.acts_as or card.rank), wanted, self._table.effect(wanted), None
        )

    # Taps that are not offered

    def spelled(self, step: Step, tap: str) -> str:
        kind, _, value = tap.partition(":")
        if kind == "point":
            offered = [option.choice.tap for option in step.options]
            return Geometry(self.view.rules, self.view.seat or 0).nearest(*read_point(value), prefer=offered).tap
        if kind != "place":
            return tap
        place, seat = read_place(value)
        return tap_of(place, self.view.played_seat(step.legs[: step.stage]) or 0 if seat is None else seat)

    def other(self, step: Step, kind: str, value: str) -> Step:
        view = self.view
        if not view._is_due(view.seat):
            self.check("fold")
        if kind == "card":
            self._refuse_card(Card(value))
        if kind == "place":
            raise Refused(step.explain(value) if step.explain else self.say("card first"))
        if kind == "say" and value == "fold":
            self.check("fold")
        if kind == "as" and step.card and value in RANKS[:-1]:
            self._refuse_for(Draft(self._table, step.card, value).obstacles(None))
        raise Refused(self.say("not now"))

    def _refuse_for(self, causes: Sequence[IllegalMoveError]) -> None:
        if causes:
            raise Refused(with_causes(self.say("no move"), list(map(self.tell, causes))))

    def _refuse_card(self, card: Card) -> None:
        if card not in self.view.hand:
            raise Refused(self.tell(IllegalMoveError(Reason.CARD_NOT_HELD)))
        self._refuse_for(self.view.why_unplayable(card))

    def _why_not(self, draft: Draft, origin: Place | None, tapped: str) -> str:
        place, seat = read_place(tapped)
        if seat not in (None, draft.owner):
            return self.say("not yours")
        if place == origin:
            return self.say("target first")
        if origin and BASE not in (origin, place):
            swaps = "swap" in self.view.rules.powers.get(draft.rank, "") and draft.seat_on(place) is not None
            refusal = draft.refusal(draft.spell(Kind.SWAP if swaps else Kind.STEP, origin, place))
            if refusal is None:
                return self.say("dead end")
            if place not in draft.own or refusal.reason not in _OUT_OF_REACH:
                return self.tell(refusal)
        if not place.in_base and draft.seat_on(place) is None:
            return self.say("start first" if origin else "no pawn", place=place)
        return "; ".join(map(self.tell, draft.obstacles(place))) or self.say("not now")
