/* How far a pawn can go, and where it ends. Every plain move and every leg of a seven is decided here. */
#ifndef PT_TOCK_REACH_H
#define PT_TOCK_REACH_H

#include "board.h"

/* How far one pawn can go. Every forward distance up to `fits` or `lap` is legal: one that ends in the lane
 * is from `to_gate` + 1 to `fits`, and one that stays on the track from 1 to `lap`. */
typedef struct {
    uint8_t to_gate, fits, lap, back;
} Reach;

PT_INLINE Reach reach(const Rules *rules, const Board *board, int seat, unsigned lane, int place) {
    const pt_tock_square *square = &rules->squares[seat][place];
    const uint8_t *clear = rules->clear[board->guards][square_of(place)];
    int open = -(square->to_gate <= clear[0]); /* all ones, unless a guard stands before the gate */
    int fits = (square->to_gate + rules->room[lane][square_of(place)]) & open;
    return (Reach){square->to_gate, (uint8_t)fits, (uint8_t)min_int(clear[0], square->lap), clear[1]};
}

#if PT_BUILTINS && defined(__SSE2__)
PT_INLINE short two_bytes(const void *bytes) {
    short pair;
    memcpy(&pair, bytes, sizeof pair);
    return pair;
}

#define FOR_EACH_PAWN(entry)                                                                                           \
    _mm_setr_epi16(two_bytes(entry(0)), two_bytes(entry(1)), two_bytes(entry(2)), two_bytes(entry(3)), 0, 0, 0, 0)
#define SQUARE(i) &rules->squares[seat][places[i]]
#define CLEAR(i) rules->clear[board->guards][(uint8_t)places[i]]
#define ROOM(i) &rules->room[lane][(uint8_t)places[i]]
#endif

/* `reach` for each of a seat's pawns. The vector code takes the same steps, with two bytes for each pawn. */
PT_INLINE void reach_all(const Rules *rules, const Board *board, int seat, unsigned lane, Reach *reaches) {
    const uint16_t *places = board->pawns + PAWNS * seat;
#if PT_BUILTINS && defined(__SSE2__)
    const __m128i low = _mm_set1_epi16(0xff), gate_lap = FOR_EACH_PAWN(SQUARE), forward_back = FOR_EACH_PAWN(CLEAR);
    __m128i forward = _mm_or_si128(_mm_and_si128(forward_back, low), _mm_slli_epi16(forward_back, 8));
    __m128i limited = _mm_min_epu8(gate_lap, forward), open = _mm_cmpeq_epi8(limited, gate_lap);
    __m128i fits = _mm_and_si128(_mm_add_epi8(gate_lap, FOR_EACH_PAWN(ROOM)), open);
    __m128i gate_fits = _mm_or_si128(_mm_and_si128(gate_lap, low), _mm_slli_epi16(fits, 8));
    __m128i lap_back = _mm_or_si128(_mm_srli_epi16(limited, 8), _mm_andnot_si128(low, forward_back));
    _mm_storeu_si128((__m128i *)reaches, _mm_unpacklo_epi16(gate_fits, lap_back));
#else
    for (int i = 0; i < PAWNS; i++) reaches[i] = reach(rules, board, seat, lane, places[i]);
#endif
}

static inline Reach reach_of(const Rules *rules, const Board *board, int pawn) {
    return reach(rules, board, owner_of(pawn), lane_of(rules, board, owner_of(pawn)), board->pawns[pawn]);
}

PT_INLINE int farthest(Reach reach) { return max_int(reach.fits, reach.lap); }
PT_INLINE bool fits(Reach reach, int steps) { return (steps > reach.to_gate) & (steps <= reach.fits); }

/* Whether a move that fits may stay on the track instead. */
PT_INLINE bool may_decline(const Rules *rules, Reach reach, int steps) {
    return rules->options.home_entry == PT_TOCK_ENTRY_OPTIONAL && fits(reach, steps) && steps <= reach.lap;
}

/* Where a legal move ends: in the lane if it fits, unless it declines to go in. */
PT_INLINE int destination(const Rules *rules, Reach reach, int place, int steps, bool declines) {
    int home = (in_lane(place) ? place : LANE - 1) + steps - reach.to_gate;
    int track = along_track(rules, square_of(place), steps);
    return select_int(fits(reach, steps) & !declines, home, track);
}

/* The nearest pawn of its own seat that `own_pawns` forbids a pawn to capture or pass on its way to `to`, or NO_PAWN.
 * A move that is stopped before its gate could not stay on the track either, so this only takes moves away. */
static inline int own_pawn_in_way(const Rules *rules, const Board *board, int pawn, int to, bool sweeps) {
    int seat = owner_of(pawn), from = square_of(board->pawns[pawn]), found = NO_PAWN;
    if (rules->options.own_pawns == PT_TOCK_OWN_CAPTURE || !on_track(from)) return NO_PAWN;
    int steps = track_steps(rules, seat, board->pawns[pawn], to), length = steps < 0 ? -steps : steps;
    bool may_pass = rules->options.own_pawns == PT_TOCK_OWN_SPARE && !(sweeps && steps > 0);
    for (int other = PAWNS * seat; other < PAWNS * seat + PAWNS; other++) {
        int square = square_of(board->pawns[other]);
        if (other == pawn || !on_track(square) || (may_pass && square != to)) continue;
        int gap = steps < 0 ? distance(rules, square, from) : distance(rules, from, square);
        if (gap <= length) found = other, length = gap;
    }
    return found;
}

/* The number of steps forward, for a leg that does not leave the lane. */
PT_INLINE int steps_of(const Rules *rules, int seat, int place, int to) {
    const pt_tock_square *square = &rules->squares[seat][place];
    return in_lane(to) ? square->to_gate + to - LANE + 1 - square->depth : distance(rules, square_of(place), to);
}

#endif
