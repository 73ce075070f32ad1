/* The moves of the seat on turn. */
#ifndef PT_TOEPEN_MOVEGEN_H
#define PT_TOEPEN_MOVEGEN_H

#include "deal.h"

enum { LISTED_BETS = 8, BUILT_TOGETHER = 1 };

static_assert(PT_TOEPEN_MAX_MOVES > (int)LISTED_BETS && PT_TOEPEN_MAX_MOVES > PT_TOEPEN_MAX_HAND, "every list fits");

static_assert(PT_TOEPEN_BET + LISTED_BETS <= PT_TOEPEN_LOOK, "each listed bet has a bit of its own");

/* A bit for each card or word that may be played, and from PT_TOEPEN_BET up one for each listed bet. */
typedef uint64_t MoveGen;

PT_INLINE bool is_answering(const State *state) {
    return state->phase == PT_TOEPEN_PHASE_ANSWER || state->phase == PT_TOEPEN_PHASE_POVERTY;
}

PT_INLINE MoveGen word_if(bool allowed, pt_toepen_word word) { return (MoveGen)allowed << word; }

static inline MoveGen opening_moves(const Rules *rules, const State *state) {
    switch (state->phase) {
    case PT_TOEPEN_PHASE_SHOW: return bit64(PT_TOEPEN_SHOW);
    case PT_TOEPEN_PHASE_BLIND: return bit64(PT_TOEPEN_KNOCK) | bit64(PT_TOEPEN_LOOK);
    case PT_TOEPEN_PHASE_CHECK: return bit64(PT_TOEPEN_TRUST) | bit64(PT_TOEPEN_CHECK);
    case PT_TOEPEN_PHASE_DECLARE:
        return bit64(PT_TOEPEN_KEEP) | word_if(stock_allows_laundry(rules, state), PT_TOEPEN_LAUNDRY) |
               word_if(stock_allows_draw(rules, state) && odd_card(state->hands[state->turn]), PT_TOEPEN_DRAW);
    default: {
        int bets = min_int((int)highest_bet(rules, state), LISTED_BETS);
        return bit64(PT_TOEPEN_PASS) | (bit64(bets) - 1) << PT_TOEPEN_BET;
    }
    }
}

PT_INLINE uint32_t count_moves(const Rules *rules, const State *state, MoveGen *gen) {
    int seat = state->turn;
    if (state->phase == PT_TOEPEN_PHASE_PLAY) {
        *gen = playable_cards(state, seat) | word_if(may_knock(rules, state, seat), PT_TOEPEN_KNOCK);
    } else if (is_answering(state)) {
        bool folds = may_fold(rules, state, seat);
        *gen = bit64(PT_TOEPEN_CALL) | word_if(folds, PT_TOEPEN_FOLD);
        return 1u + folds;
    } else {
        *gen = opening_moves(rules, state);
    }
    return (uint32_t)count_bits(*gen);
}

/* Eighths of the highest bet, rounded up. Below eight those are simply all the bets there are. */
static inline uint32_t listed_bet(const Rules *rules, const State *state, uint32_t eighths) {
    uint64_t cap = highest_bet(rules, state);
    return cap < LISTED_BETS ? eighths : (uint32_t)((cap * eighths + LISTED_BETS - 1) / LISTED_BETS);
}

PT_INLINE void nth_move(const Rules *rules, const State *state, const MoveGen *gen, uint32_t index, Move *move) {
    move->what = is_answering(state) ? PT_TOEPEN_CALL + index : (uint32_t)nth_bit(*gen, index);
    move->amount = 0;
    if (move->what < PT_TOEPEN_BET || move->what == PT_TOEPEN_LOOK) return;
    move->amount = listed_bet(rules, state, move->what - PT_TOEPEN_BET + 1);
    move->what = PT_TOEPEN_BET;
}

PT_INLINE void build_moves(const Rules *rules, const State *state, const MoveGen *gen, uint32_t first, uint32_t end,
                           Move *moves) {
    for (uint32_t i = first; i < end; i++) nth_move(rules, state, gen, i, &moves[i - first]);
}

#endif
