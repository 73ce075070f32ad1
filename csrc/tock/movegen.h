/* The moves of the seat on turn: its cards' outcomes, a wild joker's, or cards to give or throw away. */
#ifndef PT_TOCK_MOVEGEN_H
#define PT_TOCK_MOVEGEN_H

#include "outcomes.h"
#include "pawns.h"

enum {
    MOST_STEPS = 2 * 2 * PAWNS,               /* of one rank: two distances, each into the lane or past it */
    MOST_SWAPS = PAWNS * (SLOTS - PAWNS) + 2, /* with other seats' pawns, and between played ones */
    MOST_PLAIN = 16 * 2 * PAWNS + 1 + 2,      /* of all ranks: sixteen distances, coming out, and played pawns' swaps */
    MOST_WILD = MOST_PLAIN + MOST_SWAPS + SLOTS + MOST_SEVENS + 1
};

/* The longest list is that of a wild joker, a seven, a jack, a five and two other ranks. */
static_assert(MOST_WILD + MOST_SEVENS + MOST_SWAPS + SLOTS + 3 * MOST_STEPS + MOST_STEPS / 2 <= PT_TOCK_MAX_MOVES,
              "every list fits");

typedef struct {
    pt_tock_kind kind; /* PT_TOCK_STEP stands for all that move pawns */
    uint32_t ordinary; /* moves that are not a wild joker's */
    Outcomes outcomes;
    Move wild[MOST_WILD];
} MoveGen;

PT_INLINE bool moves_played_pawns_only(const Board *board, int seat, const Move *move) {
    if (move->kind == PT_TOCK_OUT) return true;
    Leg leg = move->legs[0];
    return own_pawn_on(board, seat, move->kind == PT_TOCK_SWAP ? leg.to : leg.from) != NO_PAWN;
}

PT_INLINE bool contains(const uint64_t *outcomes, uint32_t count, uint64_t wanted) {
    for (uint32_t i = 0; i < count; i++)
        if (outcomes[i] == wanted) return true;
    return false;
}

/* Lists one move for each board that any rank can make. A move of another seat's pawn is like no other, and no two
 * sevens are alike. */
static inline uint32_t list_wild(const Rules *rules, const Board *board, int turn, Move *moves) {
    Outcomes all;
    uint64_t seen[MOST_PLAIN];
    uint32_t total = count_outcomes(rules, board, turn, ALL_RANKS ^ rules->wild_ranks, &all), count = 0, plain = 0;
    for (uint32_t i = 0; i < total && count < MOST_WILD; i++) {
        Move *move = &moves[count];
        memset(move, 0, sizeof *move);
        move->card = PT_TOCK_JOKER;
        nth_outcome(rules, board, &all, i, move);
        if (moves_played_pawns_only(board, all.choices.seat, move)) {
            Board after = *board;
            move_pawns(rules, &after, turn, move, NULL);
            uint64_t found = outcome(rules, &after, turn);
            if (contains(seen, plain, found)) continue;
            if (!has_rank(rules->splitting_ranks, move->rank) && plain < MOST_PLAIN) seen[plain++] = found;
        }
        count++;
    }
    return count;
}

/* What a seat that cannot move does. */
PT_INLINE pt_tock_kind stuck_kind(const Rules *rules) {
    return rules->options.stuck == PT_TOCK_STUCK_FOLD ? PT_TOCK_FOLD : PT_TOCK_DISCARD;
}

PT_INLINE uint32_t count_moves(const Rules *rules, const State *state, MoveGen *gen) {
    uint64_t ranks = ranks_in(&state->hands[state->turn]);
    if (state->phase == PT_TOCK_PHASE_GIVE) {
        gen->kind = PT_TOCK_GIVE;
        return (uint32_t)count_ranks(ranks);
    }
    uint32_t count = gen->ordinary = count_outcomes(rules, &state->board, state->turn, ranks, &gen->outcomes);
    if (ranks & rules->wild_ranks) count += list_wild(rules, &state->board, state->turn, gen->wild);
    if (count) {
        gen->kind = PT_TOCK_STEP;
        return count;
    }
    gen->kind = stuck_kind(rules);
    return gen->kind == PT_TOCK_FOLD ? 1 : (uint32_t)count_ranks(ranks);
}

PT_INLINE void nth_move(const Rules *rules, const State *state, const MoveGen *gen, uint32_t index, Move *move) {
    const Hand *hand = &state->hands[state->turn];
    memset(move, 0, sizeof *move);
    if (gen->kind == PT_TOCK_STEP && index >= gen->ordinary) {
        *move = gen->wild[index - gen->ordinary];
        return;
    }
    if (gen->kind == PT_TOCK_STEP) {
        nth_outcome(rules, &state->board, &gen->outcomes, index, move);
    } else {
        move->kind = (uint8_t)gen->kind;
        if (gen->kind == PT_TOCK_FOLD) return;
        move->rank = (uint8_t)rank_of(nth_bit(ranks_in(hand), index));
    }
    move->card = (uint8_t)first_of_rank(hand, move->rank);
}

#endif
