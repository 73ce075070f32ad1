/* Toepen as search/README.md asks for it. */
#ifndef PT_TOEPEN_CONTRACT_H
#define PT_TOEPEN_CONTRACT_H

#include "opening.h"

#define GAME(name) pt_toepen_##name

enum { LISTED_BETS = 8 };

/* A bit for each card or word that may be played, and from PT_TOEPEN_BET up one for each listed bet. */
typedef uint64_t Menu;

PT_INLINE bool is_over(const State *state) { return state->phase == PT_TOEPEN_PHASE_OVER; }
PT_INLINE bool awaits_deal(const State *state) { return state->phase == PT_TOEPEN_PHASE_DEAL; }
PT_INLINE bool in_play(const State *state) { return state->phase < PT_TOEPEN_PHASE_OVER; }

PT_INLINE bool is_answering(const State *state) {
    return state->phase == PT_TOEPEN_PHASE_ANSWER || state->phase == PT_TOEPEN_PHASE_POVERTY;
}

PT_INLINE Menu word_if(bool allowed, pt_toepen_word word) { return (Menu)allowed << word; }

static inline Menu opening_menu(const Rules *rules, const State *state) {
    switch (state->phase) {
    case PT_TOEPEN_PHASE_SHOW: return bit64(PT_TOEPEN_SHOW);
    case PT_TOEPEN_PHASE_CHECK: return bit64(PT_TOEPEN_TRUST) | bit64(PT_TOEPEN_CHECK);
    case PT_TOEPEN_PHASE_DECLARE:
        return bit64(PT_TOEPEN_KEEP) | word_if(stock_allows_laundry(rules, state), PT_TOEPEN_LAUNDRY) |
               word_if(stock_allows_draw(rules, state) && odd_card(state->hands[state->turn]), PT_TOEPEN_DRAW);
    default: {
        int bets = lesser((int)highest_bet(rules, state), LISTED_BETS);
        return bit64(PT_TOEPEN_PASS) | (bit64(bets) - 1) << PT_TOEPEN_BET;
    }
    }
}

PT_INLINE uint32_t survey(const Rules *rules, const State *state, Menu *menu) {
    int seat = state->turn;
    if (state->phase == PT_TOEPEN_PHASE_PLAY) {
        *menu = playable_cards(state, seat) | word_if(may_knock(rules, state, seat), PT_TOEPEN_KNOCK);
    } else if (is_answering(state)) {
        bool folds = may_fold(rules, state, seat);
        *menu = bit64(PT_TOEPEN_CALL) | word_if(folds, PT_TOEPEN_FOLD);
        return 1u + folds;
    } else {
        *menu = opening_menu(rules, state);
    }
    return (uint32_t)count_bits(*menu);
}

/* Eighths of the highest bet, rounded up. Below eight those are simply all the bets there are. */
static inline uint32_t listed_bet(const Rules *rules, const State *state, uint32_t eighths) {
    uint64_t cap = highest_bet(rules, state);
    return cap < LISTED_BETS ? eighths : (uint32_t)((cap * eighths + LISTED_BETS - 1) / LISTED_BETS);
}

PT_INLINE void pick(const Rules *rules, const State *state, const Menu *menu, uint32_t index, Move *move) {
    move->what = is_answering(state) ? PT_TOEPEN_CALL + index : (uint32_t)nth_bit(*menu, index);
    move->amount = 0;
    if (move->what < PT_TOEPEN_BET) return;
    move->amount = listed_bet(rules, state, move->what - PT_TOEPEN_BET + 1);
    move->what = PT_TOEPEN_BET;
}

static inline void apply_opening(const Rules *rules, State *state, int seat, Move move, pt_log *log) {
    switch (state->phase) {
    case PT_TOEPEN_PHASE_SHOW: win_with_four(rules, state, seat, log); break;
    case PT_TOEPEN_PHASE_DECLARE: declare(rules, state, seat, move.what, log); break;
    case PT_TOEPEN_PHASE_CHECK: judge_laundry(rules, state, seat, move.what == PT_TOEPEN_CHECK, log); break;
    default: place_bet(state, seat, move.amount);
    }
}

PT_INLINE void tell_word(pt_log *log, int seat, const Move *move) {
    if (move->what == PT_TOEPEN_BET)
        tell(log, PT_EVENT_BET_PLACED, seat, 0, move->amount);
    else if (move->what > PT_TOEPEN_KNOCK)
        tell(log, PT_EVENT_SAID, seat, move->what, 0);
}

PT_INLINE void apply(const Rules *rules, State *state, int seat, const Move *move, pt_log *log) {
    tell_word(log, seat, move);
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

PT_INLINE uint32_t gather(const Rules *rules, State *state, pt_log *log) {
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
    tell(log, PT_EVENT_DEAL_STARTED, state->dealer, 0, state->round);
    memset(state->hands, 0, sizeof state->hands);
    for (int top = state->stock_size - 1; top >= state->stock_size - seats; top--) {
        uint32_t hand = 0;
        for (int i = 0; i < PT_TOEPEN_HAND; i++) hand |= bit(state->stock[top - i * seats]);
        seat = next_seat(state->in_game, seat);
        state->hands[seat] = hand;
        tell_cards(log, PT_EVENT_CARDS_DEALT, seat, hand, bit(seat));
    }
    state->stock_size = (uint8_t)(state->stock_size - PT_TOEPEN_HAND * seats);
    open_round(rules, state, log);
}

#endif
