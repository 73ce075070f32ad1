/* What a seat knows of a game of Tock, as an array of bytes. */
#ifndef PT_TOCK_OBSERVATION_H
#define PT_TOCK_OBSERVATION_H

#include "../tock/seen.h"
#include "tock_actions.h"
#include "unpack.h"

typedef pt_tock_seen Seen;

/* Where the parts of an observation lie, in the usual layout or the wide one. */
typedef struct {
    uint8_t *hand, *given, *received, *seen, *lacks, *before_track, *squares, *to_gate, *lane, *moved;
    uint8_t *guards, *turn, *dealer, *hand_sizes, *giving, *wild, *steps_left, *stock_size, *cycle;
    int players;
} Fields;

#define FIELDS_OF(type, o, players)                                                                                    \
    (Fields) {                                                                                                         \
        o->hand, o->given, o->received, o->seen, (uint8_t *)o->lacks, (uint8_t *)o + offsetof(type, track) - 1,        \
            (uint8_t *)o->squares, (uint8_t *)o->to_gate, (uint8_t *)o->lane, (uint8_t *)o->moved, o->guards, o->turn, \
            o->dealer, o->hand_sizes, &o->giving, &o->wild, &o->steps_left, &o->stock_size, &o->cycle, players         \
    }

PT_INLINE bool is_wide(const Rules *rules) { return has_far_pawns(rules) || has_burning(rules); }

PT_INLINE size_t observation_size(const Rules *rules) {
    return is_wide(rules) ? sizeof(pt_tock_wide_observation) : sizeof(pt_tock_observation);
}

/* Works on whole rows, which the compiler makes vector code of, and only then puts the viewer's pawns first. */
PT_INLINE void observe_board(const Rules *rules, const Board *board, int viewer, Fields out) {
    uint8_t squares[SLOTS], lane[SLOTS], start = rules->starts[viewer], length = rules->track;
    for (int i = 0; i < SLOTS; i++) {
        uint8_t square = (uint8_t)square_of(board->pawns[i]), depth = (uint8_t)(square - LANE);
        uint8_t ahead = (uint8_t)(square - start + (square < start ? length : 0));
        squares[i] = square < LANE ? (uint8_t)(ahead + 1) : 0;
        lane[i] = depth < PAWNS ? (uint8_t)(depth + 1) : 0;
    }
    /* A pawn off the track marks the byte before it, which spares a branch. That byte is then put back. */
    uint8_t kept = *out.before_track;
    for (int row = 0, seat = viewer; row < out.players; row++, seat = left_of(rules, seat)) {
        for (int i = 0; i < PAWNS; i++) {
            out.before_track[squares[PAWNS * seat + i]] = (uint8_t)(row + 1);
            out.to_gate[PAWNS * row + i] = rules->squares[seat][board->pawns[PAWNS * seat + i]].to_gate;
        }
        memcpy(out.squares + PAWNS * row, squares + PAWNS * seat, PAWNS);
        memcpy(out.lane + PAWNS * row, lane + PAWNS * seat, PAWNS);
        out.guards[row] = has(board->guards, seat);
    }
    *out.before_track = kept;
}

PT_INLINE void observe_cards(const Rules *rules, const State *state, const Seen *seen, int viewer, Fields out) {
    int received = state->phase == PT_TOCK_PHASE_GIVE ? (int)PT_NO_CARD : seen->gave[rules->givers[viewer]];
    unpack_nibbles(out.hand, count_by_rank(&state->hands[viewer]), PT_TOCK_RANKS);
    unpack_bits(out.given, bit64(rank_of(seen->gave[viewer])), PT_TOCK_RANKS); /* PT_NO_CARD lies beyond these */
    unpack_bits(out.received, bit64(rank_of(received)), PT_TOCK_RANKS);
    for (int rank = 0; rank < JOKER; rank++) {
        uint32_t suits;
        memcpy(&suits, seen->face_up + 4 * rank, sizeof suits);
        out.seen[rank] = (uint8_t)(suits * 0x01010101 >> 24); /* the sum of its four bytes */
    }
    out.seen[JOKER] = seen->face_up[PT_TOCK_JOKER];
}

/* With a seven under way, the board is as its legs leave it. */
PT_INLINE void observe_pawns(const Rules *rules, const State *state, int viewer, const Move *draft, Fields out) {
    const Board *board = &state->board;
    Seven seven;
    if (draft->leg_count) {
        seven = replay_legs(rules, board, state->turn, draft);
        board = &seven.board;
        for (int row = 0, seat = viewer; row < out.players; row++, seat = left_of(rules, seat))
            unpack_bits(out.moved + PAWNS * row, seven.spent >> PAWNS * seat, PAWNS);
        *out.steps_left = (uint8_t)seven.left;
    }
    observe_board(rules, board, viewer, out);
}

PT_INLINE void observe_fields(const Rules *rules, const State *state, const Seen *seen, const uint8_t *hand_sizes,
                              int viewer, const Move *draft, Fields out) {
    for (int row = 0, seat = viewer; row < out.players; row++, seat = left_of(rules, seat)) {
        int size = out.hand_sizes[row] = hand_sizes[seat];
        unpack_bits(out.lacks + PT_TOCK_RANKS * row, seen->lacks[seat][size - (size > 0)], PT_TOCK_RANKS);
        out.turn[row] = seat == state->turn;
        out.dealer[row] = seat == state->dealer;
    }
    observe_pawns(rules, state, viewer, draft, out);
    observe_cards(rules, state, seen, viewer, out);
    *out.giving = state->phase == PT_TOCK_PHASE_GIVE;
    *out.wild = is_wild(rules, draft->card);
    *out.stock_size = state->stock_size;
    *out.cycle = state->cycle;
}

/* Reads only what a view has, so a batch need not make one. */
static inline void observe_state(const Rules *rules, const State *state, const Seen *seen, const uint8_t *hand_sizes,
                                 int viewer, const Move *draft, void *out) {
    clear_bytes(out, observation_size(rules));
    if (is_wide(rules)) {
        pt_tock_wide_observation *wide = out;
        observe_fields(rules, state, seen, hand_sizes, viewer, draft,
                       FIELDS_OF(pt_tock_wide_observation, wide, rules->options.players));
        wide->burning = state->phase == PT_TOCK_PHASE_BURN;
    } else {
        pt_tock_observation *usual = out;
        if (rules->options.players == 4) /* as a constant, which unrolls the loops over the seats */
            observe_fields(rules, state, seen, hand_sizes, viewer, draft, FIELDS_OF(pt_tock_observation, usual, 4));
        else
            observe_fields(rules, state, seen, hand_sizes, viewer, draft,
                           FIELDS_OF(pt_tock_observation, usual, rules->options.players));
    }
}

static inline void observe(const Rules *rules, const View *view, const Move *draft, void *out) {
    State state;
    pt_tock_view_state(rules, view, &state);
    observe_state(rules, &state, &view->seen, view->hand_sizes, view->seat, draft, out);
}

static inline void observe_game(const Rules *rules, const Game *game, int viewer, const Move *draft, void *out) {
    uint8_t hand_sizes[PT_TOCK_SEATS];
    for (int seat = 0; seat < rules->options.players; seat++)
        hand_sizes[seat] = (uint8_t)hand_size(&game->state.hands[seat]);
    observe_state(rules, &game->state, &game->seen, hand_sizes, viewer, draft, out);
}

#endif
