/* Toepen's actions and observations. */
#define PT_HOT
#include "unpack.h"
#include "../toepen/seen.h"

typedef pt_toepen_observation Observation;
typedef pt_toepen_wide_observation WideObservation;
typedef pt_toepen_seen Seen;

enum { MAX_ACTIONS = PT_TOEPEN_MAX_ACTIONS };

PT_INLINE bool is_wide(const Rules *rules) { return rules->options.blind_knock || rules->lowest_score; }

uint32_t pt_toepen_action_count(const Rules *rules) {
    return rules->options.blind_knock ? (uint32_t)MAX_ACTIONS : PT_TOEPEN_ACTIONS;
}

size_t pt_toepen_observation_size(const Rules *rules) {
    return is_wide(rules) ? sizeof(WideObservation) : sizeof(Observation);
}

PT_INLINE Move decode_action(int action) {
    if (action < PT_TOEPEN_BET || action >= PT_TOEPEN_BET + LISTED_BETS) return (Move){(uint32_t)action, 0};
    return (Move){PT_TOEPEN_BET, (uint32_t)(action - PT_TOEPEN_BET + 1)};
}

Move pt_toepen_decode_action(int action) { return decode_action(action); }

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

/* A large number in one byte: exact up to 16, and then eight steps to each doubling. Below 0 it is 0. */
static uint8_t magnitude(int64_t amount) {
    int code = 0;
    for (; amount >= 16; amount /= 2) code += 8;
    return (uint8_t)(amount < 0 ? 0 : min_int(code + (int)amount, UINT8_MAX));
}

/* A byte for each of a set of seats, as the viewer counts them. */
PT_INLINE void mark_seats(uint8_t *bytes, unsigned seats, int viewer, int players) {
    unpack_bits(bytes, (seats | seats << players) >> viewer & all_seats(players), PT_MAX_SEATS);
}

PT_INLINE unsigned seat_set(int seat) { return bit(seat + 1) >> 1; /* empty for PT_NOBODY */ }

/* `row` is the seat as the viewer counts, and `dealt` the size of a hand in this round. */
PT_INLINE void observe_seat(const Rules *rules, const State *state, const Seen *seen, int seat, int row, int dealt,
                            Observation *out) {
    int played = 0;
    for (; played < PT_TOEPEN_MAX_HAND && seen->played[seat][played] != PT_NO_CARD; played++)
        out->played[row][seen->played[seat][played]] = (uint8_t)(played + 1);
    for (uint32_t cards = seen->shown[seat]; cards; cards &= cards - 1) out->shown[lowest(cards)] = (uint8_t)(row + 1);
    unpack_bits(out->voids[row], seen->voids[seat], 4);
    out->hand_sizes[row] = (uint8_t)(has(state->live, seat) * (dealt - played));
    out->declared[row] = (uint8_t)(seen->declared[seat] ? seen->declared[seat] - PT_TOEPEN_KEEP + 1 : 0);
    if (rules->options.pot) {
        out->gains[row] = magnitude(state->scores[seat]);
        out->losses[row] = magnitude(-state->scores[seat]);
        out->bets[row] = magnitude(state->bets[seat]);
    } else {
        out->points[row] = (uint8_t)max_int((int)state->scores[seat], 0);
    }
}

static void observe_wide(const Rules *rules, const State *state, int viewer, WideObservation *out) {
    int players = rules->options.players;
    for (int row = 0; row < PT_MAX_SEATS; row++)
        out->credits[row] = (uint8_t)(row < players ? max_int((int)-state->scores[(viewer + row) % players], 0) : 0);
    out->blind[0] = state->phase == PT_TOEPEN_PHASE_BLIND;
    out->blind[1] = state->phase == PT_TOEPEN_PHASE_ANSWER && is_blind(state);
}

/* Reads only what a view has, so a batch need not make one. */
static void observe(const Rules *rules, const State *state, const Seen *seen, int viewer, int dealt, Observation *out) {
    int players = rules->options.players;
    uint32_t hand = has(state->live, viewer) ? state->hands[viewer] : 0, trick = 0;
    memset(out, 0, sizeof *out);
    unpack_bits(out->hand, hand, PT_TOEPEN_CARDS);
    unpack_bits(out->put_away, seen->put_away[viewer] | (state->hands[viewer] ^ hand), PT_TOEPEN_CARDS);
    mark_seats(out->turn, seat_set(state->turn), viewer, players);
    mark_seats(out->dealer, seat_set(state->dealer), viewer, players);
    mark_seats(out->leader, seat_set(state->leader), viewer, players);
    mark_seats(out->knocker, seat_set(state->knocker), viewer, players);
    mark_seats(out->due, seat_set(state->due), viewer, players);
    mark_seats(out->in_game, state->in_game, viewer, players);
    mark_seats(out->live, state->live, viewer, players);
    mark_seats(out->waiting, state->waiting, viewer, players);
    if (state->in_trick) out->led[suit_of(state->trick[state->leader])] = 1;
    for (int seat = 0; seat < players; seat++) {
        observe_seat(rules, state, seen, seat, seat - viewer + (seat < viewer) * players, dealt, out);
        trick |= (uint32_t)has(state->in_trick, seat) << state->trick[seat] % PT_TOEPEN_CARDS;
    }
    unpack_bits(out->trick, trick, PT_TOEPEN_CARDS);
    if (state->phase != PT_TOEPEN_PHASE_BLIND) out->phase[min_int(state->phase, sizeof out->phase - 1)] = 1;
    out->stake = (uint8_t)min_int(state->stake, UINT8_MAX);
    out->tricks = state->tricks;
    out->stock_size = state->stock_size;
    out->pot = magnitude(state->pot);
    out->rounds_left = magnitude((int64_t)rules->last_round - state->round);
    if (is_wide(rules)) observe_wide(rules, state, viewer, (WideObservation *)out);
}

/* The size of a hand in this round, from a live seat that holds `held` cards. */
PT_INLINE int dealt_size(const State *state, int seat, int held) {
    return held + state->tricks + has(state->in_trick, seat);
}

void pt_toepen_observe(const Rules *rules, const View *view, const Move *draft, void *out) {
    int seat = lowest(view->state.live | bit(PT_MAX_SEATS - 1));
    (void)draft;
    observe(rules, &view->state, &view->seen, view->seat, dealt_size(&view->state, seat, view->hand_sizes[seat]), out);
}

static void observe_game(const Rules *rules, const Game *game, int viewer, const Move *draft, void *out) {
    const State *state = &game->state;
    int seat = lowest(state->live | bit(PT_MAX_SEATS - 1));
    (void)draft;
    observe(rules, state, &game->seen, viewer, dealt_size(state, seat, count_bits(state->hands[seat])), out);
}

#include "batch.inc"
#include "chance.inc"
