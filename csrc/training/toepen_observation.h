/* What a seat knows of a game of Toepen, as an array of bytes. */
#ifndef PT_TOEPEN_OBSERVATION_H
#define PT_TOEPEN_OBSERVATION_H

#include "../toepen/seen.h"
#include "unpack.h"

typedef pt_toepen_observation Observation;
typedef pt_toepen_wide_observation WideObservation;
typedef pt_toepen_seen Seen;

PT_INLINE bool is_wide(const Rules *rules) { return rules->options.blind_knock || rules->lowest_score; }

PT_INLINE size_t observation_size(const Rules *rules) {
    return is_wide(rules) ? sizeof(WideObservation) : sizeof(Observation);
}

/* A large number in one byte: exact up to 16, and then eight steps to each doubling. Below 0 it is 0. */
static inline uint8_t magnitude(int64_t amount) {
    int code = 0;
    for (; amount >= 16; amount /= 2) code += 8;
    return (uint8_t)(amount < 0 ? 0 : min_int(code + (int)amount, UINT8_MAX));
}

PT_INLINE uint64_t seat_set(int seat) { return bit(seat + 1) >> 1; /* empty for PT_NOBODY */ }

/* The eight sets of seats from `turn` to `waiting`, a byte each, are rotated together to start at the viewer. */
PT_INLINE void observe_roles(const State *state, int viewer, int players, Observation *out) {
    const uint64_t bytes = 0x0101010101010101;
    uint64_t sets = seat_set(state->turn) | seat_set(state->dealer) << 8 | seat_set(state->leader) << 16 |
                    seat_set(state->knocker) << 24 | seat_set(state->due) << 32 | (uint64_t)state->in_game << 40 |
                    (uint64_t)state->live << 48 | (uint64_t)state->waiting << 56;
    uint64_t before = sets & bytes * all_seats(viewer);
    static_assert(offsetof(Observation, hand_sizes) == offsetof(Observation, turn) + 64, "the sets lie side by side");
    unpack_bits((uint8_t *)out + offsetof(Observation, turn), (sets ^ before) >> viewer | before << (players - viewer),
                64);
}

PT_INLINE int count_played(const Seen *seen, int seat) {
    uint64_t cards;
    static_assert(sizeof cards == PT_TOEPEN_MAX_HAND && PT_NO_CARD >= 0x80, "a top bit marks each card yet to come");
    memcpy(&cards, seen->played[seat], sizeof cards);
    return count_bits(~cards & 0x8080808080808080);
}

/* A loop to each seat's own last card would be mispredicted, so all go through the same `tricks`. The last comes
 * first, so that the 0 for a card yet to come cannot erase a played one. */
PT_INLINE void observe_played(const Seen *seen, int viewer, int players, int tricks, Observation *out) {
    for (int trick = tricks - 1; trick >= 0; trick--) {
        for (int row = 0, seat = viewer; row < players; row++, seat = seat + 1 < players ? seat + 1 : 0) {
            unsigned card = seen->played[seat][trick];
            out->played[row][card % PT_TOEPEN_CARDS] = (uint8_t)(card == PT_NO_CARD ? 0 : trick + 1);
        }
    }
}

/* What only shown cards, a declaration or a pot game fill in. */
static inline void observe_extras(const Rules *rules, const State *state, const Seen *seen, int viewer,
                                  Observation *out) {
    for (int row = 0; row < rules->options.players; row++) {
        int seat = (viewer + row) % rules->options.players;
        for (uint32_t cards = seen->shown[seat]; cards; cards &= cards - 1)
            out->shown[lowest(cards)] = (uint8_t)(row + 1);
        out->declared[row] = (uint8_t)(seen->declared[seat] ? seen->declared[seat] - PT_TOEPEN_KEEP + 1 : 0);
        if (!rules->options.pot) continue;
        out->points[row] = 0;
        out->gains[row] = magnitude(state->scores[seat]);
        out->losses[row] = magnitude(-state->scores[seat]);
        out->bets[row] = magnitude(state->bets[seat]);
    }
}

/* `dealt` is the size of a hand in this round. */
PT_INLINE void observe_seats(const Rules *rules, const State *state, const Seen *seen, int viewer, int dealt,
                             Observation *out) {
    int players = rules->options.players, tricks = 0;
    uint32_t trick = 0, extras = (uint32_t)rules->options.pot, voids = 0;
    for (int row = 0, seat = viewer; row < players; row++, seat = seat + 1 < players ? seat + 1 : 0) {
        int played = count_played(seen, seat);
        tricks = max_int(tricks, played);
        trick |= (uint32_t)has(state->in_trick, seat) << state->trick[seat] % PT_TOEPEN_CARDS;
        voids |= (uint32_t)seen->voids[seat] << 4 * row;
        extras |= seen->shown[seat] | seen->declared[seat];
        out->hand_sizes[row] = (uint8_t)(has(state->live, seat) * (dealt - played));
        out->points[row] = (uint8_t)max_int((int)state->scores[seat], 0);
    }
    unpack_bits(out->trick, trick, PT_TOEPEN_CARDS);
    unpack_bits((uint8_t *)out->voids, voids, sizeof out->voids);
    observe_played(seen, viewer, players, tricks, out);
    if (extras) observe_extras(rules, state, seen, viewer, out);
}

static inline void observe_wide(const Rules *rules, const State *state, int viewer, WideObservation *out) {
    int players = rules->options.players;
    for (int row = 0; row < PT_MAX_SEATS; row++)
        out->credits[row] = (uint8_t)(row < players ? max_int((int)-state->scores[(viewer + row) % players], 0) : 0);
    out->blind[0] = state->phase == PT_TOEPEN_PHASE_BLIND;
    out->blind[1] = state->phase == PT_TOEPEN_PHASE_ANSWER && is_blind(state);
}

/* Reads only what a view has, so a batch need not make one. */
PT_INLINE void observe_state(const Rules *rules, const State *state, const Seen *seen, int viewer, int dealt,
                             Observation *out) {
    uint32_t hand = has(state->live, viewer) ? state->hands[viewer] : 0;
    clear_bytes(out, observation_size(rules));
    unpack_bits(out->hand, hand, PT_TOEPEN_CARDS);
    unpack_bits(out->put_away, seen->put_away[viewer] | (state->hands[viewer] ^ hand), PT_TOEPEN_CARDS);
    observe_roles(state, viewer, rules->options.players, out);
    if (state->in_trick) out->led[suit_of(state->trick[state->leader])] = 1;
    observe_seats(rules, state, seen, viewer, dealt, out);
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

static inline void observe(const Rules *rules, const View *view, const Move *draft, void *out) {
    int seat = lowest(view->state.live | bit(PT_MAX_SEATS - 1));
    (void)draft;
    observe_state(rules, &view->state, &view->seen, view->seat, dealt_size(&view->state, seat, view->hand_sizes[seat]),
                  out);
}

static inline void observe_game(const Rules *rules, const Game *game, int viewer, const Move *draft, void *out) {
    const State *state = &game->state;
    int seat = lowest(state->live | bit(PT_MAX_SEATS - 1));
    (void)draft;
    observe_state(rules, state, &game->seen, viewer, dealt_size(state, seat, count_bits(state->hands[seat])), out);
}

#endif
