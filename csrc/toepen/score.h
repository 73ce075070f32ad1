/* Points and money, and the end of a round or a game. */
#ifndef PT_TOEPEN_SCORE_H
#define PT_TOEPEN_SCORE_H

#include "cards.h"

PT_INLINE void change_score(State *state, int seat, int64_t amount, pt_toepen_cause cause, pt_log *log) {
    state->scores[seat] += amount;
    if (!log || !amount) return;
    log_event(log, PT_EVENT_SCORE_CHANGED, seat, cause, amount);
    last_event(log)->total = state->scores[seat];
}

PT_INLINE void take_points(const Rules *rules, State *state, int seat, int points, pt_toepen_cause cause, pt_log *log) {
    int left = rules->options.limit - (int)state->scores[seat];
    change_score(state, seat, min_int(points, left), cause, log);
    unsigned out = (unsigned)(points >= left) << seat;
    state->in_game &= (uint8_t)~out;
    state->live &= (uint8_t)~out;
    if (out) log_event(log, PT_EVENT_SEAT_OUT, seat, 0, 0);
}

static inline void pay_pot(State *state, int seat, int64_t amount, pt_toepen_cause cause, pt_log *log) {
    state->pot += amount;
    change_score(state, seat, -amount, cause, log);
}

PT_NOINLINE void all_pay_pot(const Rules *rules, State *state, int64_t amount, pt_toepen_cause cause, pt_log *log) {
    for (int seat = 0; seat < rules->options.players; seat++) pay_pot(state, seat, amount, cause, log);
}

static inline void top_up_pot(const Rules *rules, State *state, pt_log *log) {
    int64_t short_by = rules->options.floor - state->pot, top_up = rules->options.top_up;
    int64_t round = top_up * rules->options.players;
    if (short_by > 0) all_pay_pot(rules, state, (short_by + round - 1) / round * top_up, PT_TOEPEN_CAUSE_TOP_UP, log);
}

PT_INLINE bool has_resigned(const State *state, int seat) { return state->ended == PT_RESIGNED + seat; }

PT_NOINLINE void share_pot(const Rules *rules, State *state, pt_log *log) {
    int players = rules->options.players, sharers = players - (state->ended >= PT_RESIGNED);
    int64_t share = state->pot / sharers, odd = state->pot % sharers;
    for (int seat = 0; seat < players; seat++)
        if (!has_resigned(state, seat)) pay_pot(state, seat, -(share + (odd-- > 0)), PT_TOEPEN_CAUSE_POT_SHARED, log);
}

PT_NOINLINE void settle_bets(const Rules *rules, State *state, int winner, pt_log *log) {
    bool all_passed = true;
    for (int seat = 0; seat < rules->options.players; seat++) {
        if (!state->bets[seat]) continue;
        all_passed = false;
        if (seat != winner) pay_pot(state, seat, state->bets[seat], PT_TOEPEN_CAUSE_BET_LOST, log);
    }
    pay_pot(state, winner, -(int64_t)state->bets[winner], PT_TOEPEN_CAUSE_BET_WON, log);
    if (all_passed) pay_pot(state, winner, rules->options.pass_penalty, PT_TOEPEN_CAUSE_PASS_PENALTY, log);
}

/* Higher is better: fewer points, or more money. */
static inline int64_t merit(const Rules *rules, const State *state, int seat) {
    if (has_resigned(state, seat)) return INT64_MIN;
    return rules->options.pot ? state->scores[seat] : -state->scores[seat];
}

static inline unsigned best_seats(const Rules *rules, const State *state) {
    int64_t best = INT64_MIN;
    unsigned seats = 0;
    for (int seat = 0; seat < rules->options.players; seat++) {
        int64_t score = merit(rules, state, seat);
        if (score > best) best = score, seats = 0;
        if (score == best) seats |= bit(seat);
    }
    return seats;
}

/* Whether enough seats are out to end the game. */
PT_INLINE bool is_decided(const Rules *rules, const State *state) {
    if (rules->options.ends == PT_TOEPEN_ENDS_FIRST_OUT) return state->in_game != all_seats(rules->options.players);
    return !several(state->in_game);
}

PT_NOINLINE void end_game(const Rules *rules, State *state, pt_log *log) {
    if (rules->options.pot) share_pot(rules, state, log);
    state->phase = PT_TOEPEN_PHASE_OVER;
    state->winners = (uint8_t)best_seats(rules, state);
    state->turn = state->due = PT_NOBODY;
    state->waiting = state->undeclared = state->poor = 0;
    log_event(log, PT_EVENT_GAME_WON, PT_NOBODY, state->winners, 0);
}

PT_INLINE void end_round(const Rules *rules, State *state, int winner, pt_log *log) {
    if (state->round == rules->last_round || is_decided(rules, state)) {
        end_game(rules, state, log);
    } else {
        bool rotates = rules->options.dealer == PT_TOEPEN_DEALER_ROTATE;
        state->dealer = (int8_t)(rotates ? next_seat(state->in_game, state->dealer) : winner);
        state->turn = (int8_t)winner;
        state->phase = PT_TOEPEN_PHASE_DEAL;
    }
}

/* The round goes to the one live seat that is left. */
PT_INLINE void win_unopposed(const Rules *rules, State *state, pt_log *log) {
    log_event(log, PT_EVENT_ROUND_WON, lowest(state->live), 0, 0);
    end_round(rules, state, lowest(state->live), log);
}

/* Every other live seat takes the points. */
PT_INLINE void charge_losers(const Rules *rules, State *state, int winner, int points, pt_toepen_cause cause,
                             pt_log *log) {
    for (unsigned losers = state->live & ~bit(winner); losers; losers &= losers - 1)
        take_points(rules, state, lowest(losers), points, cause, log);
}

#endif
