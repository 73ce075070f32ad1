/* Toepen's side of the game interface: applying a move, and dealing. */
#ifndef PT_TOEPEN_INTERFACE_H
#define PT_TOEPEN_INTERFACE_H

#include "movegen.h"

#define GAME(name) pt_toepen_##name

PT_INLINE bool is_over(const State *state) { return state->phase == PT_TOEPEN_PHASE_OVER; }
PT_INLINE bool awaits_deal(const State *state) { return state->phase == PT_TOEPEN_PHASE_DEAL; }
PT_INLINE bool in_play(const State *state) { return state->phase < PT_TOEPEN_PHASE_OVER; }

static inline void apply_opening(const Rules *rules, State *state, int seat, Move move, pt_log *log) {
    switch (state->phase) {
    case PT_TOEPEN_PHASE_SHOW: win_with_four(rules, state, seat, log); break;
    case PT_TOEPEN_PHASE_DECLARE: declare(rules, state, seat, move.what, log); break;
    case PT_TOEPEN_PHASE_CHECK: judge_laundry(rules, state, seat, move.what == PT_TOEPEN_CHECK, log); break;
    default: place_bet(state, seat, move.amount);
    }
}

PT_INLINE void log_word(pt_log *log, int seat, const Move *move) {
    if (move->what == PT_TOEPEN_BET)
        log_event(log, PT_EVENT_BET_PLACED, seat, 0, move->amount);
    else if (move->what > PT_TOEPEN_KNOCK)
        log_event(log, PT_EVENT_SAID, seat, move->what, 0);
}

PT_INLINE void apply(const Rules *rules, State *state, int seat, const Move *move, pt_log *log) {
    log_word(log, seat, move);
    if (state->phase == PT_TOEPEN_PHASE_PLAY) {
        if (move->what == PT_TOEPEN_KNOCK)
            knock(rules, state, seat, log);
        else
            play_card(rules, state, seat, (int)move->what, log);
    } else if (is_answering(state)) {
        answer(rules, state, seat, move->what == PT_TOEPEN_FOLD, log);
    } else {
        apply_opening(rules, state, seat, *move, log);
    }
}

static inline void init_state(const Rules *rules, State *state) {
    state->in_game = (uint8_t)all_seats(rules->options.players);
    state->dealer = (int8_t)(rules->options.players - 1);
    if (rules->options.pot) all_pay_pot(rules, state, rules->options.ante, PT_TOEPEN_CAUSE_ANTE, NULL);
}

PT_INLINE uint32_t prepare_stock(const Rules *rules, State *state, pt_log *log) {
    if (rules->options.pot) top_up_pot(rules, state, log);
    for (int card = 0; card < PT_TOEPEN_CARDS; card++) state->stock[card] = (uint8_t)card;
    state->stock_size = PT_TOEPEN_CARDS;
    state->round += state->round < UINT32_MAX;
    bool draws = rules->options.toep_chance | rules->options.dirty_laundry;
    return (uint32_t)(draws ? PT_TOEPEN_CARDS : PT_TOEPEN_HAND * count_bits(state->in_game));
}

/* One card at a time from the dealer's left, so a seat's cards lie `seats` apart. */
PT_INLINE void deal(const Rules *rules, State *state, pt_log *log) {
    int seats = count_bits(state->in_game), seat = state->dealer;
    log_event(log, PT_EVENT_DEAL_STARTED, state->dealer, 0, state->round);
    memset(state->hands, 0, sizeof state->hands);
    for (int top = state->stock_size - 1; top >= state->stock_size - seats; top--) {
        uint32_t hand = 0;
        for (int i = 0; i < PT_TOEPEN_HAND; i++) hand |= bit(state->stock[top - i * seats]);
        seat = next_seat(state->in_game, seat);
        state->hands[seat] = hand;
        log_cards(log, PT_EVENT_CARDS_DEALT, seat, hand, bit(seat));
    }
    state->stock_size = (uint8_t)(state->stock_size - PT_TOEPEN_HAND * seats);
    open_round(rules, state, log);
}

static inline int64_t payoff(const Rules *rules, const State *state, int seat) {
    if (!is_over(state)) return 0;
    return rules->options.pot ? state->scores[seat] : pt_payoff(rules->options.players, state->winners, seat);
}

#include "../generic/interface.inc"

#endif
