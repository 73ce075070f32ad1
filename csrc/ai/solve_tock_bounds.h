/* Proves without a search that a team cannot get home in this deal: its pawns need more than the cards can supply. */
#ifndef PT_SOLVE_TOCK_BOUNDS_H
#define PT_SOLVE_TOCK_BOUNDS_H

#include "../tock/interface.h"

/* The cards that each side may yet play, counted as count_by_rank does. No rank has more than eight. */
typedef struct {
    uint64_t ours, theirs;
} Cards;

/* How many of at most 15 cards have one of the ranks. Times 0xf, a rank's bit covers its whole count. */
PT_INLINE int count_of(uint64_t by_rank, uint64_t ranks) { return count_ranks(by_rank & ranks * 0xf); }

/* A gift stays in its team. A card that can be drawn counts for each side that holds a card to draw with, and
 * with `refill` for both. */
PT_INLINE Cards cards_to_come(const Rules *rules, const State *state, unsigned team) {
    Cards cards = {0, 0};
    for (int seat = 0; seat < rules->options.players; seat++) {
        uint64_t gift = state->gifts[seat] == PT_NO_CARD ? 0 : rank_bit(rank_of(state->gifts[seat]));
        uint64_t held = count_by_rank(&state->hands[seat]) + gift;
        cards.ours += has(team, seat) ? held : 0;
        cards.theirs += has(team, seat) ? 0 : held;
    }
    int ours = count_of(cards.ours, rules->drawing_ranks), theirs = count_of(cards.theirs, rules->drawing_ranks);
    if (rules->options.refill) ours = theirs = state->stock_size;
    for (int draws = ours + theirs, top = state->stock_size; draws && top; draws--) {
        int rank = rank_of(state->stock[--top]);
        draws += has_rank(rules->drawing_ranks, rank);
        cards.ours += ours ? rank_bit(rank) : 0;
        cards.theirs += theirs ? rank_bit(rank) : 0;
    }
    return cards;
}

/* The most that one card can take off the team's steps. Going back past a gate saves less than a lap, and a swap at
 * most one lap for its two pawns together. */
PT_INLINE int steps_saved_by(const Rules *rules, int rank) {
    const int8_t *distances = rules->distances[rank];
    if (has_rank(rules->swapping_ranks | rules->wild_ranks, rank) || min_int(distances[0], distances[1]) < 0)
        return rules->track;
    return has_rank(rules->splitting_ranks, rank) ? STEPS : max_int(distances[0], distances[1]);
}

typedef struct {
    int outs;  /* pawns in the base */
    int far;   /* pawns that cannot go into the lane within `near` steps */
    int steps; /* forward, until every lane is full */
} Need;

/* No pawn counts as farther out than its start, since a capture could take it there. */
PT_INLINE Need find_need(const Rules *rules, const Board *board, unsigned team, int near) {
    Need need = {0, 0, 0};
    for (; team; team &= team - 1) {
        int seat = lowest(team), from_start = rules->squares[seat][rules->starts[seat] | GUARD].to_gate;
        for (int i = 0; i < PAWNS; i++) {
            int place = board->pawns[PAWNS * seat + i];
            int to_gate = place == BASE ? from_start : min_int(rules->squares[seat][place].to_gate, from_start);
            need.outs += place == BASE;
            need.far += !in_lane(place) && to_gate >= near;
            int to_go = in_lane(place) ? LANE - 1 - place : to_gate; /* to the gate: negative once past it */
            need.steps += to_go + i + 1;                             /* and one pawn to each square of the lane */
        }
    }
    return need;
}

typedef struct {
    int outs;  /* cards that come out, wild jokers aside */
    int cards; /* sevens aside */
    int steps; /* that they can save */
} Supply;

PT_INLINE Supply find_supply(const Rules *rules, uint64_t by_rank) {
    Supply supply = {0, 0, 0};
    for (uint64_t left = by_rank; left;) {
        int rank = lowest_rank(left), count = count_of(by_rank, rank_bit(rank));
        left &= ~(rank_bit(rank) * 0xf);
        supply.outs += count * has_rank(rules->out_ranks, rank);
        supply.cards += count * !has_rank(rules->splitting_ranks, rank);
        supply.steps += count * steps_saved_by(rules, rank);
    }
    return supply;
}

/* Three things can run short: cards to come out with, steps, and cards. A rival's swap or push may be forced, so it
 * counts as help. */
PT_INLINE bool is_out_of_reach(const Rules *rules, const State *state, unsigned team) {
    Cards cards = cards_to_come(rules, state, team);
    int wild = count_of(cards.ours, rules->wild_ranks), sevens = count_of(cards.ours, rules->splitting_ranks) + wild;
    Supply supply = find_supply(rules, cards.ours);
    Need need = find_need(rules, &state->board, team, STEPS * sevens);
    int wild_outs = max_int(need.outs - supply.outs, 0);
    if (wild_outs > wild) return true;

    int swaps = count_of(cards.theirs, rules->swapping_ranks | rules->wild_ranks);
    int pushes = count_of(cards.theirs, rules->pushing_ranks), pushed = pushes ? pushes * push_distance(rules) : 0;
    if (need.steps > supply.steps + rules->track * (swaps - wild_outs) + pushed) return true;

    /* With no seven, each pawn goes in by a card of its own. With one, a far pawn still needs some other card to bring
     * it near: that may be a rival's, and the team's own swap can serve two. */
    int helpers = swaps + pushes + count_of(cards.ours, rules->swapping_ranks) + wild - wild_outs;
    return need.outs + need.far > supply.cards + (sevens ? helpers : 0);
}

#endif
