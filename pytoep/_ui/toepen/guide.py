"""The steps of a Toepen move: one question, answered with a card, a word or an amount."""

from functools import partial

from pytoep._ui.steps import Choice, Guide, Option, Refused, Step
from pytoep._ui.toepen.parts import pass_penalty
from pytoep._util.checks import quote
from pytoep.errors import NotationError, Reason
from pytoep.toepen.events import Cause, ScoreChanged
from pytoep.toepen.moves import Kind, Move
from pytoep.toepen.state import View
from pytoep.toepen.table import Phase


class ToepenGuide(Guide[View]):
    def first(self) -> Step:
        moves = self.view.legal_moves()
        highest = max((move.amount or 0 for move in moves), default=0)
        prompt = self._question(highest) if self.view._is_due(self.view.seat) else self.idle_prompt()
        prompt = " ".join(filter(None, [prompt, self._remark()]))
        return Step(prompt=prompt, options=map(self._option, moves), amounts=range(1, highest + 1))

    def _question(self, highest: int) -> str:
        view = self.view
        match view.phase:
            case Phase.PLAY if view.trick:
                return self.say("follow", suit=self.say.words["suit"][view.trick[0][1].suit or ""])
            case Phase.ANSWER:
                return self.say("answer", seat=view.knocker, stake=view.stake)
            case Phase.CHECK:
                return self.say("check", seat=view._claimant)
            case Phase.BLIND:
                return self.say("blind", stake=self._raised_stake())
        return self.say(view.phase, stake=view.stake, pot=view.pot, most=highest)

    def _remark(self) -> str:
        """Why a usual move is missing, or what the last trick costs when nobody bets."""
        view = self.view
        if penalty := pass_penalty(view):
            return self.say("pass costs" if view.phase is Phase.BET else "pass round", amount=penalty)
        refusals = (view.why_illegal(move) for move in ("fold", "knock"))
        reasons = {refusal.reason for refusal in refusals if refusal}
        if Reason.MUST_CALL in reasons:
            return self.say("cannot fold")
        return self.say("cannot knock") if Reason.PLAYING_FOR_LIFE in reasons else ""

    def _raised_stake(self) -> int:
        view, rules = self.view, self.view.rules
        return rules.blind_knock * rules.base_stake if view.phase is Phase.BLIND else view.stake + rules.base_stake

    def _price(self, move: Move) -> str:
        view = self.view
        match move.kind:
            case Kind.KNOCK | Kind.CALL:
                return self.say("price.stake", stake=view.stake if move.kind is Kind.CALL else self._raised_stake())
            case Kind.FOLD:
                world = view.sample(seed=0)
                world.play(move)
                changes = (event for event in world.events() if isinstance(event, ScoreChanged))
                return self.say("price.fold", amount=next(one.amount for one in changes if one.cause is Cause.FOLDED))
            case Kind.CHECK | Kind.LAUNDRY:
                return self.say(f"price.{move.kind}")
        return ""

    def _is_aside(self, move: Move) -> bool:
        return move.kind is Kind.KNOCK and self.view.phase is not Phase.BLIND

    def words(self, move: Move | None) -> str:
        if move is None:
            return self.say("say.wait")
        if move.card:
            return self.say("say.card", card=move.card)
        is_blind = move.kind is Kind.KNOCK and not self._is_aside(move)
        return self.say("say.blind" if is_blind else f"say.{move.kind}", amount=move.amount)

    def _option(self, move: Move) -> Option:
        follow = partial(self._chosen, move, self.confirm == "all")
        if move.card:
            return self.card_option(move.card, follow)
        if self._is_aside(move):  # the tap names its round, so that a late one cannot knock on the next hand
            return Option(Choice(f"knock:{self.view.round}", "aside", self.words(move), self._price(move)), follow)
        tap = f"amount:{move.amount}" if move.amount else f"say:{move}"
        return Option(Choice(tap, "button", self.words(move), self._price(move)), follow)

    def _chosen(self, move: Move, asks: bool) -> Step:
        if asks:
            prompt = self.say("sure", move=self.words(move))
            return Step(prompt=prompt, options=[self.yes(partial(self._chosen, move, False))], card=move.card)
        return Step(move=move, card=move.card, any_time=self._is_aside(move))

    def propose(self, move: str) -> Step:
        self.check(Move(move))
        return self._chosen(self.view.listed(move), self.confirm == "all")

    def other(self, step: Step, kind: str, value: str) -> Step:
        if kind == "amount":
            if not (value.isascii() and value.removeprefix("-").isdecimal()):
                raise NotationError(f"an amount must be a whole number, not {quote(value)}")
            if int(value) not in (amounts := self.first().amounts):
                self.check(f"bet {len(amounts) + 1}")
            return self._chosen(Move(f"bet {int(value)}"), self.confirm == "all")
        if kind in ("card", "say"):
            self.check(Move(value))
        if kind == "knock" and value == str(self.view.round):
            self.check("knock")
        raise Refused(self.say("not now"))
