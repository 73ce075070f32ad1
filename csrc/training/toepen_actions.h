/* Toepen's moves as numbered actions. */
#ifndef PT_TOEPEN_ACTIONS_H
#define PT_TOEPEN_ACTIONS_H

#include "../toepen/interface.h"

enum { MAX_ACTIONS = PT_TOEPEN_MAX_ACTIONS };

PT_INLINE uint32_t action_count(const Rules *rules) {
    return rules->options.blind_knock ? (uint32_t)MAX_ACTIONS : PT_TOEPEN_ACTIONS;
}

PT_INLINE Move decode_action(int action) {
    if (action < PT_TOEPEN_BET || action >= PT_TOEPEN_BET + LISTED_BETS) return (Move){(uint32_t)action, 0};
    return (Move){PT_TOEPEN_BET, (uint32_t)(action - PT_TOEPEN_BET + 1)};
}

PT_INLINE uint32_t eighths_of(uint64_t cap, int eighths) {
    return (uint32_t)((cap * (uint64_t)eighths + LISTED_BETS - 1) / LISTED_BETS);
}

/* Where several eighths round to one amount, the highest stands for it. */
PT_INLINE void add_legal_actions(const Rules *rules, const State *state, const Move *draft, uint64_t *set) {
    (void)draft;
    count_moves(rules, state, set);
    if (state->phase != PT_TOEPEN_PHASE_BET) return;
    uint32_t cap = highest_bet(rules, state);
    *set &= bit64(PT_TOEPEN_BET) - 1;
    for (int eighths = 1; eighths <= LISTED_BETS; eighths++)
        if (eighths_of(cap, eighths) != eighths_of(cap, eighths + 1)) *set |= bit64(PT_TOEPEN_BET + eighths - 1);
}

PT_INLINE bool enter(const Rules *rules, const State *state, Move *draft, int action) {
    *draft = decode_action(action);
    if (draft->amount) draft->amount = eighths_of(highest_bet(rules, state), (int)draft->amount);
    return true;
}

static inline bool leads_to(const Move *draft, const Move *move) {
    if (move->what >= PT_TOEPEN_ANY_SUIT) return rank_of((int)draft->what) + PT_TOEPEN_ANY_SUIT == (int)move->what;
    return draft->what == move->what && draft->amount == move->amount;
}

#endif
