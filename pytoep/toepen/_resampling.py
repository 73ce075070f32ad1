"""Guessing the hidden cards of a deal of Toepen, for OpenSpiel's resampling."""

from random import Random

from pytoep._base.deals import Deal, Guess, is_seen
from pytoep._base.engine import NO_CARD, members, rank_of


def guess_deal(deal: Deal, rng: Random) -> Guess | None:
    world, guess = deal.view.sample(rng.getrandbits(64)), Guess()
    game, last = world._game, deal.turns[-1] if deal.is_finished else None
    # The view is from before the last move, whose player held all that it showed, but for a card that it then drew.
    lacking = sorted(set(last.face_up).difference(members(game.state.hands[last.seat]))) if last else []
    if last and len(lacking) != len(last.drawn):
        return None
    seen_drawn = {turn.drawer: turn.drawn for turn in deal.turns if is_seen(turn.drawn)}
    for seat in deal.hands:
        kept = [*members(game.state.hands[seat]), *(card for card in game.seen.played[seat] if card != NO_CARD)]
        put_away, ranks = members(game.seen.put_away[seat]), [*map(rank_of, kept)]
        rng.shuffle(kept)
        kept.sort(key=lambda card: ranks.count(rank_of(card)))  # a single card was drawn to three of a kind
        drawn = sorted(seen_drawn.get(seat, kept[: len(put_away)])) if put_away else []
        guess.dealt[seat] = [card for card in kept if card not in drawn] + [*put_away]
        guess.drawn[seat] = rng.sample(drawn, len(drawn))
    if last and lacking:
        guess.drawn[last.seat] = lacking
    return guess
