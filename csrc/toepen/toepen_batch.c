/* Toepen's actions and observations, as search/batch.h and search/supply.h ask for them. */
#include "seen.h"

enum { ACTIONS = PT_TOEPEN_ACTIONS };

PT_INLINE uint32_t eighths_of(uint64_t cap, int eighths) {
    return (uint32_t)((cap * (uint64_t)eighths + LISTED_BETS - 1) / LISTED_BETS);
}

/* Where several eighths round to one amount, the highest stands for it. */
PT_INLINE void offer(const Rules *rules, const State *state, const Move *draft, uint64_t *set) {
    (void)draft;
    survey(rules, state, set);
    if (state->phase != PT_TOEPEN_PHASE_BET) return;
    uint32_t cap = highest_bet(rules, state);
    *set &= bit64(PT_TOEPEN_BET) - 1;
    for (int eighths = 1; eighths <= LISTED_BETS; eighths++)
        if (eighths_of(cap, eighths) != eighths_of(cap, eighths + 1)) *set |= bit64(PT_TOEPEN_BET + eighths - 1);
}

PT_INLINE bool enter(const Rules *rules, const State *state, Move *draft, int action) {
    draft->what = (uint32_t)lesser(action, PT_TOEPEN_BET);
    draft->amount = action < PT_TOEPEN_BET ? 0 : eighths_of(highest_bet(rules, state), action - PT_TOEPEN_BET + 1);
    return true;
}

static bool leads_to(const Move *draft, const Move *move) {
    if (move->what >= PT_TOEPEN_ANY_SUIT) return rank_of((int)draft->what) + PT_TOEPEN_ANY_SUIT == (int)move->what;
    return draft->what == move->what && draft->amount == move->amount;
}

static int64_t payoff(const Rules *rules, const State *state, int seat) {
    return rules->options.pot ? state->scores[seat] : pt_payoff(rules->options.players, state->winners, seat);
}

static uint8_t pack_size(const Rules *rules) {
    (void)rules;
    return PT_TOEPEN_CARDS;
}

#include "../search/batch.h"
#include "../search/supply.h"

PT_INLINE void mark_cards(uint8_t *plane, uint32_t cards, int value) {
    for (; cards; cards &= cards - 1) plane[lowest(cards)] = (uint8_t)value;
}

/* A large number in one byte: exact up to 16, and then eight steps to each doubling. Below 0 it is 0. */
static uint8_t magnitude(int64_t amount) {
    int code = 0;
    for (; amount >= 16; amount /= 2) code += 8;
    return (uint8_t)(amount < 0 ? 0 : lesser(code + (int)amount, UINT8_MAX));
}

/* `row` is the seat as the viewer counts. */
PT_INLINE void observe_seat(const Rules *rules, const pt_toepen_view *view, int seat, int row, Observation *out) {
    const State *state = &view->state;
    const pt_toepen_seen *seen = &view->seen;
    for (int trick = 0; trick < PT_TOEPEN_HAND && seen->played[seat][trick] != PT_NO_CARD; trick++)
        out->played[row][seen->played[seat][trick]] = (uint8_t)(trick + 1);
    for (int suit = 0; suit < 4; suit++) out->voids[row][suit] = has(seen->voids[seat], suit);
    mark_cards(out->shown, seen->shown[seat], row + 1);
    out->turn[row] = seat == state->turn;
    out->dealer[row] = seat == state->dealer;
    out->leader[row] = seat == state->leader;
    out->knocker[row] = seat == state->knocker;
    out->due[row] = seat == state->due;
    out->in_game[row] = has(state->in_game, seat);
    out->live[row] = has(state->live, seat);
    out->waiting[row] = has(state->waiting, seat);
    out->hand_sizes[row] = (uint8_t)(has(state->live, seat) * view->hand_sizes[seat]);
    out->declared[row] = (uint8_t)(seen->declared[seat] ? seen->declared[seat] - PT_TOEPEN_KEEP + 1 : 0);
    if (rules->options.pot) {
        out->gains[row] = magnitude(state->scores[seat]);
        out->losses[row] = magnitude(-state->scores[seat]);
        out->bets[row] = magnitude(state->bets[seat]);
    } else {
        out->points[row] = (uint8_t)state->scores[seat];
    }
}

void pt_toepen_observe(const Rules *rules, const pt_toepen_view *view, const Move *draft, Observation *out) {
    const State *state = &view->state;
    int players = rules->options.players, viewer = view->seat;
    (void)draft;
    memset(out, 0, sizeof *out);
    mark_cards(has(state->live, viewer) ? out->hand : out->put_away, state->hands[viewer], 1);
    mark_cards(out->put_away, view->seen.put_away[viewer], 1);
    for (unsigned seats = state->in_trick; seats; seats &= seats - 1) out->trick[state->trick[lowest(seats)]] = 1;
    if (state->in_trick) out->led[suit_of(state->trick[state->leader])] = 1;
    for (int seat = 0; seat < players; seat++)
        observe_seat(rules, view, seat, seat - viewer + (seat < viewer ? players : 0), out);
    out->phase[state->phase] = 1;
    out->stake = state->stake;
    out->tricks = state->tricks;
    out->stock_size = state->stock_size;
    if (!rules->options.pot) return;
    out->pot = magnitude(state->pot);
    out->rounds_left = magnitude((int64_t)rules->options.rounds - state->round);
}
