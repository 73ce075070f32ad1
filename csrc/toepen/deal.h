/* Dealing a round, and the asking for a blind knock that comes before it. */
#ifndef PT_TOEPEN_DEAL_H
#define PT_TOEPEN_DEAL_H

#include "opening.h"

PT_INLINE int hand_size_due(const Rules *rules, const State *state) {
    return is_final(rules, state) ? PT_TOEPEN_MAX_HAND : rules->options.hand_size;
}

PT_INLINE uint32_t prepare_stock(const Rules *rules, State *state, pt_log *log) {
    if (rules->options.pot) top_up_pot(rules, state, log);
    memcpy(state->stock, rules->pack, sizeof state->stock);
    state->stock_size = rules->cards;
    state->round += state->round < UINT32_MAX;
    bool draws = rules->options.toep_chance | rules->options.dirty_laundry;
    return (uint32_t)(draws ? rules->cards : hand_size_due(rules, state) * count_bits(state->in_game));
}

PT_INLINE void clear_round(const Rules *rules, State *state) {
    clear_trick(state);
    memset(state->hands, 0, sizeof state->hands);
    state->live = state->in_game;
    state->stake = (uint16_t)rules->options.base_stake;
    state->tricks = state->waiting = state->undeclared = state->poor = 0;
    state->knocker = state->due = PT_NOBODY;
}

/* One card at a time from the dealer's left, so a seat's cards lie `seats` apart. */
PT_INLINE void deal_hands(State *state, int size, pt_log *log) {
    int seats = count_bits(state->in_game), seat = state->dealer;
    for (int top = state->stock_size - 1; top >= state->stock_size - seats; top--) {
        uint32_t hand = 0;
        for (int i = 0; i < size; i++) hand |= bit(state->stock[top - i * seats]);
        seat = next_seat(state->in_game, seat);
        state->hands[seat] = hand;
        log_cards(log, PT_EVENT_CARDS_DEALT, seat, hand, bit(seat));
    }
    state->stock_size = (uint8_t)(state->stock_size - size * seats);
}

/* The seats that may knock blind in a round that opens at these scores. */
static inline unsigned blind_seats(const Rules *rules, const State *state) {
    unsigned poor = poor_seats(rules, state);
    return !rules->options.blind_knock || (rules->options.poverty && poor) ? 0 : state->in_game & ~poor;
}

static inline void knock_or_look(const Rules *rules, State *state, int seat, bool knocks, pt_log *log) {
    if (knocks) log_event(log, PT_EVENT_SAID, seat, PT_TOEPEN_KNOCK, 0);
    if (!knocks && ask_next(state)) return;
    state->waiting = 0;
    deal_hands(state, rules->options.hand_size, log);
    open_round(rules, state, knocks ? seat : PT_NOBODY, log);
}

PT_INLINE void deal(const Rules *rules, State *state, pt_log *log) {
    log_event(log, PT_EVENT_DEAL_STARTED, state->dealer, 0, state->round);
    clear_round(rules, state);
    if (rules->options.blind_knock && blind_seats(rules, state)) {
        ask(state, PT_TOEPEN_PHASE_BLIND, blind_seats(rules, state), state->dealer);
        return;
    }
    int size = hand_size_due(rules, state);
    /* The constant lets the compiler unroll the usual deal. */
    size == PT_TOEPEN_HAND ? deal_hands(state, PT_TOEPEN_HAND, log) : deal_hands(state, size, log);
    open_round(rules, state, PT_NOBODY, log);
}

#endif
