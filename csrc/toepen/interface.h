/* Toepen's side of the game interface: applying a move, and the payoffs. */
#ifndef PT_TOEPEN_INTERFACE_H
#define PT_TOEPEN_INTERFACE_H

#include "movegen.h"

#define GAME(name) pt_toepen_##name

PT_INLINE bool is_over(const State *state) { return state->phase == PT_TOEPEN_PHASE_OVER; }
PT_INLINE bool awaits_deal(const State *state) { return state->phase == PT_TOEPEN_PHASE_DEAL; }
PT_INLINE bool in_play(const State *state) { return state->phase < PT_TOEPEN_PHASE_OVER; }
PT_INLINE bool may_go_ahead(const State *state, int seat) { return (void)state, (void)seat, false; }

PT_NOINLINE void apply_opening(const Rules *rules, State *state, int seat, Move move, pt_log *log) {
    switch (state->phase) {
    case PT_TOEPEN_PHASE_SHOW: win_with_four(rules, state, seat, log); break;
    case PT_TOEPEN_PHASE_DECLARE: declare(rules, state, seat, move.what, log); break;
    case PT_TOEPEN_PHASE_CHECK: judge_laundry(rules, state, seat, move.what == PT_TOEPEN_CHECK, log); break;
    case PT_TOEPEN_PHASE_BLIND: knock_or_look(rules, state, seat, move.what == PT_TOEPEN_KNOCK, log); break;
    case PT_TOEPEN_PHASE_ANSWER: answer_blind(rules, state, seat, move.what == PT_TOEPEN_FOLD, log); break;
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
    } else if (is_answering(state) && !is_blind(state)) {
        answer(rules, state, seat, move->what == PT_TOEPEN_FOLD, log);
    } else {
        apply_opening(rules, state, seat, *move, log);
    }
}

static inline bool needs_stock(const State *state) {
    return state->undeclared || state->phase == PT_TOEPEN_PHASE_CHECK || state->phase == PT_TOEPEN_PHASE_BLIND;
}

static inline void init_state(const Rules *rules, State *state) {
    state->in_game = (uint8_t)all_seats(rules->options.players);
    state->dealer = (int8_t)(rules->options.players - 1);
    if (rules->options.pot) all_pay_pot(rules, state, rules->options.ante, PT_TOEPEN_CAUSE_ANTE, NULL);
}

static inline int64_t final_points(const Rules *rules, const State *state, int seat) {
    return has_resigned(state, seat) ? rules->options.limit : state->scores[seat];
}

static inline int64_t payoff(const Rules *rules, const State *state, int seat) {
    if (!is_over(state)) return 0;
    if (rules->options.pot) return state->scores[seat];
    if (!rules->options.max_rounds) return pt_payoff(rules->options.players, state->winners, seat);
    int64_t lead = 0, own = final_points(rules, state, seat);
    for (int other = 0; other < rules->options.players; other++) lead += final_points(rules, state, other) - own;
    return lead;
}

#include "../generic/interface.inc"

#endif
