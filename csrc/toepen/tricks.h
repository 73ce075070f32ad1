/* The tricks, and the knocks that interrupt them. */
#ifndef PT_TOEPEN_TRICKS_H
#define PT_TOEPEN_TRICKS_H

#include "score.h"

PT_INLINE uint32_t playable_cards(const State *state, int seat) {
    uint32_t hand = state->hands[seat];
    /* Branch-free: with no trick open, `led` is arbitrary and is masked out below. */
    uint32_t led = suit_cards(suit_of(state->trick[state->leader & (PT_MAX_SEATS - 1)]));
    uint32_t following = hand & (led | (0u - !state->in_trick));
    return following | (hand & (0u - !following));
}

PT_INLINE void clear_trick(State *state) {
    memset(state->trick, PT_NO_CARD, sizeof state->trick);
    state->in_trick = 0;
    state->leader = PT_NOBODY;
}

/* The seat among `seats` with the highest card of the suit, or PT_NOBODY. */
PT_INLINE int highest_of_suit(const State *state, unsigned seats, int suit) {
    int best = -1;
    for (; seats; seats &= seats - 1) {
        int seat = lowest(seats), card = state->trick[seat];
        best = max_int(best, select_int(suit_of(card) == suit, card * PT_MAX_SEATS + seat, -1));
    }
    return best < 0 ? PT_NOBODY : best % PT_MAX_SEATS;
}

PT_INLINE int trick_winner(const Rules *rules, const State *state) {
    unsigned seats = rules->options.folded_cards_win ? state->in_trick : state->in_trick & state->live;
    int winner = highest_of_suit(state, seats, suit_of(state->trick[state->leader]));
    if (winner != PT_NOBODY) return winner;
    /* This cannot be PT_NOBODY. The mask only stops a false warning from gcc. */
    return highest_of_suit(state, seats, suit_of(state->trick[next_seat(seats, state->leader)])) & (PT_MAX_SEATS - 1);
}

PT_INLINE void win_last_trick(const Rules *rules, State *state, int winner, int card, pt_log *log) {
    int jack = rank_of(card) == JACK && has(state->live, winner) ? rules->options.jack_win : PT_TOEPEN_JACK_OFF;
    log_event(log, PT_EVENT_ROUND_WON, winner, 0, 0);
    if (rules->options.pot)
        settle_bets(rules, state, winner, log);
    else if (jack == PT_TOEPEN_JACK_DOUBLE)
        charge_losers(rules, state, winner, 2 * state->stake, PT_TOEPEN_CAUSE_LOST_TO_JACK, log);
    else
        charge_losers(rules, state, winner, state->stake, PT_TOEPEN_CAUSE_LOST_ROUND, log);
    if ((jack == PT_TOEPEN_JACK_BONUS || jack == PT_TOEPEN_JACK_CREDIT) && state->scores[winner] > rules->lowest_score)
        change_score(state, winner, -1, PT_TOEPEN_CAUSE_JACK_BONUS, log);
    end_round(rules, state, winner, log);
}

PT_INLINE void take_trick(const Rules *rules, State *state, pt_log *log) {
    int winner = trick_winner(rules, state), card = state->trick[winner];
    log_card(log, PT_EVENT_TRICK_TAKEN, winner, card, PUBLIC);
    clear_trick(state);
    state->tricks++;
    if (!state->hands[winner])
        win_last_trick(rules, state, winner, card, log);
    else
        state->turn = (int8_t)next_seat(state->live, winner - 1);
}

/* Gives the turn to the first live seat after `seat` that owes the trick a card. */
PT_INLINE void continue_trick(const Rules *rules, State *state, int seat, pt_log *log) {
    unsigned owing = state->live & ~state->in_trick;
    if (owing)
        state->turn = (int8_t)next_seat(owing, seat);
    else
        take_trick(rules, state, log);
}

PT_INLINE void play_card(const Rules *rules, State *state, int seat, int card, pt_log *log) {
    log_card(log, PT_EVENT_CARD_PLAYED, seat, card, PUBLIC);
    state->hands[seat] ^= bit(card);
    state->trick[seat] = (uint8_t)card;
    state->leader = (int8_t)select_int(state->in_trick, state->leader, seat);
    state->in_trick |= (uint8_t)bit(seat);
    continue_trick(rules, state, seat, log);
}

PT_INLINE bool plays_for_life(const Rules *rules, const State *state, int seat) {
    return state->scores[seat] + state->stake >= rules->options.limit;
}

/* Where a knock that is made now stands in a seat's `knocks`. */
PT_INLINE uint16_t knock_bit(const State *state) {
    return (uint16_t)bit(state->phase == PT_TOEPEN_PHASE_BLIND ? 0 : 1 + state->tricks);
}

PT_INLINE bool has_knocks(const Rules *rules) {
    return rules->options.knocking != PT_TOEPEN_KNOCKING_OFF && !rules->options.pot;
}

/* For a live seat, while cards are being played. */
PT_INLINE bool may_knock(const Rules *rules, const State *state, int seat) {
    return (int)has_knocks(rules) & (seat != state->knocker) & !plays_for_life(rules, state, seat);
}

/* For a knock that is being answered: only a blind one comes before the declarations. */
PT_INLINE bool is_blind(const State *state) { return state->undeclared; }

/* The stake as it was before the knock. */
PT_INLINE int cost_of_folding(const Rules *rules, const State *state) {
    return is_blind(state) ? rules->options.base_stake : state->stake - rules->options.base_stake;
}

PT_INLINE bool may_fold(const Rules *rules, const State *state, int seat) {
    return state->scores[seat] + cost_of_folding(rules, state) < rules->options.limit;
}

/* Puts a question to `seats`, in turn from the left of `seat`. */
PT_INLINE void ask(State *state, pt_toepen_phase phase, unsigned seats, int seat) {
    state->phase = (uint8_t)phase;
    state->waiting = (uint8_t)seats;
    state->turn = (int8_t)next_seat(seats, seat);
}

/* Turns to the next seat that owes an answer. False if there is none. */
PT_INLINE bool ask_next(State *state) {
    state->waiting &= (uint8_t)~bit(state->turn);
    if (!state->waiting) return false;
    state->turn = (int8_t)next_seat(state->waiting, state->turn);
    return true;
}

PT_INLINE void raise_stake(const Rules *rules, State *state) {
    state->stake = (uint16_t)(state->stake + rules->options.base_stake);
    state->due = state->turn;
}

PT_INLINE void knock(const Rules *rules, State *state, int seat, pt_log *log) {
    raise_stake(rules, state);
    state->knocker = (int8_t)seat;
    log_event(log, PT_EVENT_KNOCKED, seat, 0, state->stake);
    ask(state, PT_TOEPEN_PHASE_ANSWER, state->live & ~bit(seat), seat);
}

/* Takes a call or a fold. True if it was the last answer. */
PT_INLINE bool take_answer(const Rules *rules, State *state, int seat, bool folds, pt_log *log) {
    /* Arithmetic, not a branch: a playout makes the choice unpredictable. Folding never puts a seat out. */
    change_score(state, seat, folds * cost_of_folding(rules, state), PT_TOEPEN_CAUSE_FOLDED, log);
    state->live &= (uint8_t)~((unsigned)folds << seat);
    return !ask_next(state);
}

PT_INLINE void answer(const Rules *rules, State *state, int seat, bool folds, pt_log *log) {
    if (!take_answer(rules, state, seat, folds, log)) return;
    int due = state->due;
    state->due = PT_NOBODY;
    state->phase = PT_TOEPEN_PHASE_PLAY;
    if (several(state->live))
        continue_trick(rules, state, due - 1, log);
    else
        win_unopposed(rules, state, log);
}

#endif
