"""A game of Toepen, for penalty points or for a pot."""

import re

from tests.reference.common import Table, rank_of, suit_of
from tests.reference.toepen_rules import Rules, is_laundry, most_alike, pack_of, strength

PRESETS = {
    "standard": {},
    "full": {
        "four_of_a_kind": True,
        "toep_chance": True,
        "dirty_laundry": True,
        "poverty": True,
        "jack_win": "bonus",
    },
    "cafe": {"limit": 15, "dirty_laundry": True, "poverty": True, "ends": "first_out"},
    "pot": {"pot": {}},
    "tuppen": {"limit": 7, "poverty": True, "poor_leads": True, "blind_knock": 3, "ends": "first_out"},
    "tiny": {"players": 2, "suits": 2, "ranks": 3, "hand_size": 2, "max_rounds": 1, "limit": 4, "knocking": "turn"},
}


def divide_up(amount, parts):
    return -(-amount // parts)


class State(Table):
    """A new game, waiting for its first deal, or asking who will knock blind before it.

    `phase` is "blind", "deal", "show", "declare", "check" (of a laundry claim), "answer" (to a knock or to poverty),
    "bet", "play" or "over". A seat that folds or goes out holds no cards. The stock is empty until the deal.
    """

    def __init__(self, options=None):
        super().__init__(Rules.from_dict(options or {}))
        self.round = 1
        self.points = [0 for _ in self.seats]  # with a pot, the balances
        self._clear_round()
        if self.rules.pot:
            self.points = [-self.rules.pot.ante for _ in self.seats]
        self._open_round()

    @classmethod
    def setup(cls, options=None, *, hands, scores=None, dealer=None, blind=None, stock=""):
        """The moment after the first deal. Unnamed cards lie beneath `stock` in the pack's order."""
        state = cls(options)
        if scores is not None:
            state.points = list(scores)
        if dealer is not None:
            state.dealer = dealer
        state._await_deal(blind)
        state.take_deal(hands, stock)
        return state

    def _clear_round(self):
        self.stake = self.rules.base_stake
        self.price_of_folding = 0  # the stake before it was last raised
        self.knocker = None
        self.blind_knocker = None
        self.folded = []
        self.poor = ()
        self.trick = ()  # (seat, card) pairs
        self.tricks_left = 0
        self.due = None  # who plays the next card, remembered during answers; None until the first lead
        self.to_declare = []
        self.claimant = None
        self.to_ask = []  # who has yet to answer the open question, such as a knock, a claim or the bets
        self.bets = [0 for _ in self.seats]

    # What the table sees

    @property
    def teams(self):
        return tuple((seat,) for seat in self.seats)

    @property
    def scores(self):
        return tuple(self.points)

    @property
    def payoffs(self):
        if self.is_over and self.rules.pot:
            return self.scores
        if self.is_over and self.rules.max_rounds:
            points = [self.rules.limit if seat == self.resigned else self.points[seat] for seat in self.seats]
            return tuple(sum(other - own for other in points) for own in points)
        return super().payoffs

    @property
    def deal(self):
        return self.round

    @property
    def pack(self):
        return pack_of(self.rules)

    @property
    def pot(self):
        return -sum(self.points) if self.rules.pot else 0

    @property
    def in_game(self):
        return tuple(seat for seat in self.seats if self.rules.pot or self.points[seat] < self.rules.limit)

    @property
    def live(self):
        return tuple(seat for seat in self.in_game if seat not in self.folded)

    @property
    def sizes_due(self):
        """The hand sizes of the deal that is awaited, or None."""
        if not self.awaiting_deal:
            return None
        size = 8 if self._final_is_due() else self.rules.hand_size
        return tuple(size if seat in self.in_game else 0 for seat in self.seats)

    def _final_is_due(self):
        return self.rules.final and len(self.in_game) <= 4 and self._poor_seats() == self.in_game

    def _poor_seats(self):
        return tuple(seat for seat in self.in_game if self._would_go_out(seat, self.rules.base_stake))

    def _live_from(self, seat):
        """The live seats, clockwise from the left of `seat`."""
        live = self.live
        return [other for other in self.left_of(seat) if other in live]

    def _would_go_out(self, seat, points):
        return self.points[seat] + points >= self.rules.limit

    # Legal moves

    def legal_moves(self, seat=None):
        """The moves listed for `seat`, by default the seat on turn. More bets are legal than are listed."""
        if self.turn is None:
            return []
        seat = self.turn if seat is None else seat
        moves = self._moves_on_turn(seat) if seat == self.turn else []
        return [*moves, "knock"] if self._may_knock(seat) else moves

    def distinct_moves(self):
        """The moves of the seat on turn: in Toepen each has one spelling."""
        return self.legal_moves()

    def is_legal(self, text, seat=None):
        if self.phase == "bet" and seat in (None, self.turn) and re.fullmatch("bet [1-9][0-9]*", text):
            return int(text.split()[1]) <= self._cap()
        return text in self.legal_moves(seat)

    def _moves_on_turn(self, seat):
        match self.phase:
            case "blind":
                return ["look", "knock"]
            case "show":
                return ["show"]
            case "declare":
                offered = self._declarations()
                return ["keep", *(m for m in offered if m != "draw" or most_alike(self.hands[seat]) == 3)]
            case "check":
                return ["trust", "check"]
            case "answer":
                return ["call"] if self._would_go_out(seat, self.price_of_folding) else ["call", "fold"]
            case "bet":
                amounts = {divide_up(self._cap() * eighths, 8) for eighths in range(1, 9)}
                return ["pass", *(f"bet {amount}" for amount in sorted(amounts) if amount >= 1)]
        hand = list(self.hand(seat))
        following = [card for card in hand if self.trick and suit_of(card) == suit_of(self.trick[0][1])]
        return following or hand

    def _may_knock(self, seat):
        if self.phase != "play" or self.rules.pot or self.rules.knocking == "off":
            return False
        if self.rules.knocking == "turn" and seat != self.turn:
            return False
        return seat in self.live and seat != self.knocker and not self._would_go_out(seat, self.stake)

    def _declarations(self):
        """Those that are switched on and that the stock can serve."""
        draw = ["draw"] if self.rules.toep_chance and len(self.stock) >= 1 else []
        laundry = ["laundry"] if self.rules.dirty_laundry and len(self.stock) >= 4 else []
        return draw + laundry

    def _cap(self):
        return min(self.pot, self.rules.pot.max_bet)

    def _apply(self, text, seat):
        if self.phase == "blind":
            self._look_or_knock(seat, text)
        elif text == "knock":
            self._knock(seat, self.stake + self.rules.base_stake)
        elif self.phase == "show":
            self._win_with_four(seat)
        elif self.phase == "declare":
            self._declare(seat, text)
        elif self.phase == "check":
            self._judge_claim(seat, text)
        elif self.phase == "answer":
            self._answer(seat, text)
        elif self.phase == "bet":
            self._bet(seat, text)
        else:
            self._play_card(seat, text)

    def _ask_next(self, phase):
        """Put the open question to the next seat; false if all have answered."""
        if not self.to_ask:
            return False
        self.phase, self.turn = phase, self.to_ask.pop(0)
        return True

    # Before the deal

    def _open_round(self):
        if self.rules.pot:
            self._top_up()
        poor = self._poor_seats()
        if self.rules.blind_knock and not (self.rules.poverty and poor):
            self.to_ask = [seat for seat in self._live_from(self.dealer) if seat not in poor]
        if not self._ask_next("blind"):
            self._await_deal(None)

    def _look_or_knock(self, seat, text):
        if text == "knock":
            self._await_deal(seat)
        elif not self._ask_next("blind"):
            self._await_deal(None)

    def _await_deal(self, blind_knocker):
        self.phase, self.turn = "deal", None
        self.blind_knocker, self.to_ask = blind_knocker, []

    # From the deal to the first lead

    def take_deal(self, hands, stock=""):
        """Start the round that is due, with a string of cards for each seat and the top of the stock."""
        self._check_sizes(hands)
        self._hand_out(hands, stock, self.pack)
        order = self._live_from(self.dealer)
        self.poor = self._poor_seats()
        self.tricks_left = max(self.hand_sizes)
        fours = [seat for seat in order if most_alike(self.hands[seat]) == 4]
        if self.rules.pot:
            self.to_ask = order
            self._ask_next("bet")
        elif self._final_is_due():
            self.due = order[0]
            self._resume()
        elif self.rules.four_of_a_kind and fours:
            self.phase, self.turn = "show", max(fours, key=lambda seat: strength(self.hands[seat][0]))
        elif self.blind_knocker is not None:
            self._knock(self.blind_knocker, self.rules.blind_knock * self.rules.base_stake)
        else:
            self._start_declarations()

    def _win_with_four(self, winner):
        for seat in self.live:
            if seat != winner:
                self._penalise(seat, 3)
        self._end_round(winner)

    def _start_declarations(self):
        self.to_declare = self._live_from(self.dealer)
        self._next_declaration()

    def _next_declaration(self):
        self.to_declare = [seat for seat in self.to_declare if seat in self.live]
        if self.to_declare and self._declarations():
            self.phase, self.turn = "declare", self.to_declare.pop(0)
        else:
            self._poverty()

    def _declare(self, seat, text):
        if text == "laundry":
            self.claimant = seat
            self.to_ask = [other for other in self._live_from(seat) if other != seat]
            self._ask_next("check")
            return
        if text == "draw":
            ranks = [rank_of(card) for card in self.hands[seat]]
            odd = next(index for index, rank in enumerate(ranks) if ranks.count(rank) == 1)
            self.hands[seat][odd] = self.stock.pop(0)
            if most_alike(self.hands[seat]) == 4:
                self._win_with_four(seat)
                return
        self._next_declaration()

    def _judge_claim(self, seat, text):
        if text == "trust" and self._ask_next("check"):
            return
        caught = text == "check" and not is_laundry(self.rules, self.hands[self.claimant])
        if text == "check":
            self._penalise(self.claimant if caught else seat, 1)
        if not caught:
            self.hands[self.claimant], self.stock = self.stock[:4], self.stock[4:]
        self.claimant, self.to_ask = None, []
        if len(self.live) == 1 or self._limit_ends_game():
            self._end_round(self.live[0])
        else:
            self._next_declaration()

    def _poverty(self):
        order = self._live_from(self.dealer)
        poor = [seat for seat in order if seat in self.poor]
        not_poor = [seat for seat in order if seat not in self.poor]
        self.due = poor[0] if self.rules.poor_leads and poor else order[0]
        if self.rules.poverty and poor and not_poor:
            self._raise(2 * self.stake, not_poor)
        else:
            self._resume()

    def _bet(self, seat, text):
        self.bets[seat] = 0 if text == "pass" else int(text.split()[1])
        if not self._ask_next("bet"):
            self.due = self._live_from(self.dealer)[0]
            self._resume()

    # Knocks and tricks

    def _knock(self, seat, stake):
        self.knocker = seat
        self._raise(stake, [other for other in self._live_from(seat) if other != seat])

    def _raise(self, stake, to_ask):
        self.price_of_folding, self.stake, self.to_ask = self.stake, stake, to_ask
        self._ask_next("answer")

    def _answer(self, seat, text):
        if text == "fold":
            self._penalise(seat, self.price_of_folding)
            self.folded.append(seat)
            self.hands[seat] = []
        if len(self.live) == 1:
            self._end_round(self.live[0])
        elif self.to_ask:
            self._ask_next("answer")
        elif self.due is None:  # the knock was blind
            self._start_declarations()
        else:
            self._resume()

    def _play_card(self, seat, card):
        self.hands[seat].remove(card)
        self.trick += ((seat, card),)
        self._resume()

    def _resume(self):
        """Turn to the first live seat, from the one that was due, with no card in the trick; or close it."""
        played = [seat for seat, _ in self.trick]
        waiting = [seat for seat in self._live_from(self.due - 1) if seat not in played]
        if waiting:
            self.phase = "play"
            self.turn = self.due = waiting[0]
            return
        winner, card = self._best_of_trick()
        self.tricks_left -= 1
        if self.tricks_left:
            self.trick, self.due = (), winner
            self._resume()
            return
        if self.rules.pot:
            self._settle_bets(winner)
        else:
            self._settle_points(winner, card)
        self._end_round(winner)

    def _best_of_trick(self):
        able = [(seat, card) for seat, card in self.trick if self.rules.folded_cards_win or seat in self.live]
        suit = suit_of(self.trick[0][1])
        if all(suit_of(card) != suit for _, card in able):
            suit = suit_of(able[0][1])
        return max((play for play in able if suit_of(play[1]) == suit), key=lambda play: strength(play[1]))

    # Settling

    def _penalise(self, seat, points):
        self.points[seat] = min(self.points[seat] + points, self.rules.limit)
        if seat not in self.in_game:
            self.hands[seat] = []

    def _settle_points(self, winner, card):
        jack = self.rules.jack_win if rank_of(card) == "J" and winner in self.live else "off"
        for seat in self.live:
            if seat != winner:
                self._penalise(seat, 2 * self.stake if jack == "double" else self.stake)
        if jack in ("bonus", "credit"):
            lowest = -self.rules.limit if jack == "credit" else 0
            self.points[winner] = max(self.points[winner] - 1, lowest)

    def _settle_bets(self, winner):
        if not any(self.bets):
            self.points[winner] -= self.rules.pot.pass_penalty
        for seat, bet in enumerate(self.bets):
            self.points[seat] += bet if seat == winner else -bet

    def _top_up(self):
        pot = self.rules.pot
        if self.pot < pot.floor:
            each = pot.top_up * divide_up(pot.floor - self.pot, pot.top_up * len(self.seats))
            self.points = [balance - each for balance in self.points]

    def _limit_ends_game(self):
        return len(self.in_game) < len(self.seats) if self.rules.ends == "first_out" else len(self.in_game) == 1

    def _end_if_decided(self):
        if self.rules.pot:
            if self.round == self.rules.pot.rounds:
                self._settle()
        elif self._limit_ends_game() or self.round == self.rules.max_rounds:
            self._settle()
        return self.is_over

    def _settle(self):
        stayers = [seat for seat in self.seats if seat != self.resigned]
        share, odd = divmod(self.pot, len(stayers))
        for place, seat in enumerate(stayers):
            self.points[seat] += share + (place < odd)
        best = (max if self.rules.pot else min)(self.points[seat] for seat in stayers)
        self._end_game(seat for seat in stayers if self.points[seat] == best)

    def _end_round(self, winner):
        if self._end_if_decided():
            return
        self._clear_round()
        self.hands, self.stock = [[] for _ in self.seats], []
        self.round += 1
        self.dealer = winner if self.rules.dealer == "winner" else self._live_from(self.dealer)[0]
        self._open_round()
