/* From the deal to the first lead: four of a kind, a blind knock's answers, declarations, poverty and bets. */
#ifndef PT_TOEPEN_OPENING_H
#define PT_TOEPEN_OPENING_H

#include "tricks.h"

enum { FOUR_OF_A_KIND_POINTS = 3, CHECK_POINTS = 1 };

PT_INLINE bool stock_allows_draw(const Rules *rules, const State *state) {
    return rules->options.toep_chance && state->stock_size >= 1;
}

PT_INLINE bool stock_allows_laundry(const Rules *rules, const State *state) {
    return rules->options.dirty_laundry && state->stock_size >= PT_TOEPEN_HAND;
}

PT_INLINE void await_lead(State *state) {
    state->phase = PT_TOEPEN_PHASE_PLAY;
    state->turn = (int8_t)next_seat(state->live, state->dealer);
}

PT_NOINLINE void end_declarations(const Rules *rules, State *state, pt_log *log) {
    unsigned poor = state->poor & state->live, others = state->live & ~poor;
    state->undeclared = state->poor = 0;
    await_lead(state);
    if (!poor || !others) return;
    if (rules->options.poor_leads) state->turn = (int8_t)next_seat(poor, state->dealer);
    raise_stake(rules, state);
    log_event(log, PT_EVENT_POVERTY_CALLED, PT_NOBODY, poor, state->stake);
    ask(state, PT_TOEPEN_PHASE_POVERTY, others, state->dealer);
}

PT_NOINLINE void next_declaration(const Rules *rules, State *state, pt_log *log) {
    state->undeclared &= state->live;
    if (!several(state->live)) {
        win_unopposed(rules, state, log);
    } else if (state->undeclared && (stock_allows_draw(rules, state) || stock_allows_laundry(rules, state))) {
        state->phase = PT_TOEPEN_PHASE_DECLARE;
        state->turn = (int8_t)next_seat(state->undeclared, state->dealer);
    } else {
        end_declarations(rules, state, log);
    }
}

PT_NOINLINE void win_with_four(const Rules *rules, State *state, int seat, pt_log *log) {
    log_cards(log, PT_EVENT_CARDS_SHOWN, seat, state->hands[seat], PUBLIC);
    log_event(log, PT_EVENT_ROUND_WON, seat, 0, 0);
    charge_losers(rules, state, seat, FOUR_OF_A_KIND_POINTS, PT_TOEPEN_CAUSE_FOUR_OF_A_KIND, log);
    end_round(rules, state, seat, log);
}

static inline void replace_cards(State *state, int seat, uint32_t cards, pt_log *log) {
    uint32_t drawn = 0;
    for (int left = count_bits(cards); left; left--) drawn |= bit(state->stock[--state->stock_size]);
    state->hands[seat] ^= cards | drawn;
    log_cards(log, PT_EVENT_CARDS_PUT_AWAY, seat, cards, bit(seat));
    log_cards(log, PT_EVENT_CARDS_DRAWN, seat, drawn, bit(seat));
}

static inline void declare(const Rules *rules, State *state, int seat, uint32_t word, pt_log *log) {
    state->undeclared &= (uint8_t)~bit(seat);
    if (word == PT_TOEPEN_DRAW) replace_cards(state, seat, odd_card(state->hands[seat]), log);
    if (word == PT_TOEPEN_LAUNDRY) {
        state->due = (int8_t)seat;
        ask(state, PT_TOEPEN_PHASE_CHECK, state->live & ~bit(seat), seat);
    } else if (word == PT_TOEPEN_DRAW && is_four_of_a_kind(state->hands[seat])) {
        win_with_four(rules, state, seat, log);
    } else {
        next_declaration(rules, state, log);
    }
}

static inline void judge_laundry(const Rules *rules, State *state, int seat, bool checks, pt_log *log) {
    if (!checks && ask_next(state)) return;
    int claimant = state->due;
    uint32_t hand = state->hands[claimant];
    bool caught = checks && !is_laundry(rules, hand);
    state->waiting = 0;
    state->due = PT_NOBODY;
    if (checks) {
        log_cards(log, PT_EVENT_CARDS_SHOWN, claimant, hand, PUBLIC);
        take_points(rules, state, caught ? claimant : seat, CHECK_POINTS,
                    caught ? PT_TOEPEN_CAUSE_FALSE_LAUNDRY : PT_TOEPEN_CAUSE_WRONG_CHECK, log);
    }
    if (!caught) replace_cards(state, claimant, hand, log);
    if (is_decided(rules, state))
        end_game(rules, state, log);
    else
        next_declaration(rules, state, log);
}

PT_INLINE uint32_t highest_bet(const Rules *rules, const State *state) {
    return (uint32_t)(state->pot < rules->options.max_bet ? state->pot : rules->options.max_bet);
}

static inline void place_bet(State *state, int seat, uint32_t amount) {
    state->bets[seat] = amount;
    if (!ask_next(state)) await_lead(state);
}

/* The seat with the highest four of a kind, or PT_NOBODY. */
static inline int best_four_of_a_kind(const Rules *rules, const State *state) {
    uint32_t best = 0;
    int holder = PT_NOBODY;
    for (int seat = 0; seat < rules->options.players; seat++)
        if (state->hands[seat] > best && is_four_of_a_kind(state->hands[seat])) best = state->hands[holder = seat];
    return holder;
}

/* The seats that losing the base stake would put out. */
static inline unsigned poor_seats(const Rules *rules, const State *state) {
    unsigned poor = 0;
    for (int seat = 0; seat < rules->options.players; seat++)
        poor |= (unsigned)(state->scores[seat] + rules->options.base_stake >= rules->options.limit) << seat;
    return poor & state->in_game;
}

/* Whether a round that is dealt at these scores is the final. */
PT_INLINE bool is_final(const Rules *rules, const State *state) {
    return rules->options.final && count_bits(state->in_game) * PT_TOEPEN_MAX_HAND <= PT_TOEPEN_CARDS &&
           poor_seats(rules, state) == state->in_game;
}

static inline void raise_blind(const Rules *rules, State *state, int seat, pt_log *log) {
    state->stake = (uint16_t)(rules->options.blind_knock * rules->options.base_stake);
    state->knocker = (int8_t)seat;
    log_event(log, PT_EVENT_KNOCKED, seat, 0, state->stake);
    ask(state, PT_TOEPEN_PHASE_ANSWER, state->live & ~bit(seat), seat);
}

static inline void answer_blind(const Rules *rules, State *state, int seat, bool folds, pt_log *log) {
    bool last = take_answer(rules, state, seat, folds, log);
    state->undeclared &= state->live;
    if (last) next_declaration(rules, state, log);
}

PT_NOINLINE void open_with_extras(const Rules *rules, State *state, int blind_knocker, pt_log *log) {
    int holder = rules->options.four_of_a_kind ? best_four_of_a_kind(rules, state) : PT_NOBODY;
    if (holder != PT_NOBODY) {
        state->phase = PT_TOEPEN_PHASE_SHOW;
        state->turn = (int8_t)holder;
        return;
    }
    if (rules->options.poverty) state->poor = (uint8_t)poor_seats(rules, state);
    state->undeclared = state->live;
    if (blind_knocker != PT_NOBODY)
        raise_blind(rules, state, blind_knocker, log);
    else
        next_declaration(rules, state, log);
}

/* Starts the round whose hands have just been dealt. */
PT_INLINE void open_round(const Rules *rules, State *state, int blind_knocker, pt_log *log) {
    const pt_toepen_options *options = &rules->options;
    bool has_extras =
        (options->four_of_a_kind | options->dirty_laundry | options->poverty) || blind_knocker != PT_NOBODY;
    if (options->pot) {
        memset(state->bets, 0, sizeof state->bets);
        ask(state, PT_TOEPEN_PHASE_BET, state->live, state->dealer);
    } else if (has_extras && !is_final(rules, state)) {
        open_with_extras(rules, state, blind_knocker, log);
    } else {
        await_lead(state);
    }
}

#endif
