/* The board: finding pawns on it, and moving them. */
#ifndef PT_TOCK_BOARD_H
#define PT_TOCK_BOARD_H

#include "hand.h"

#if PT_BUILTINS && defined(__SSE2__)
#include <emmintrin.h>
#endif

typedef pt_tock_rules Rules;
typedef pt_tock_state State;
typedef pt_tock_move Move;
typedef pt_tock_board Board;
typedef pt_tock_leg Leg;

enum { LANE = PT_TOCK_LANE, BASE = PT_TOCK_BASE, GUARD = PT_TOCK_GUARD, PAWNS = PT_TOCK_PAWNS };
enum { SLOTS = PT_TOCK_SEATS * PAWNS, NO_PAWN = -1, FULL_LANE = (1 << PAWNS) - 1, IN_BASE = 1 << PAWNS };
/* The first four seats' pawns fill one vector register, so a table of up to four skips the other half. */
enum { HALF = SLOTS / 2 };

static_assert(PT_TOCK_SEATS <= (int)PT_MAX_SEATS && SLOTS == 32 && PAWNS == 4, "a set of pawns is a uint32_t");
static_assert(PT_TOCK_MAX_TRACK <= (int)LANE && LANE % PAWNS == 0 && LANE + PAWNS <= BASE, "places do not overlap");
static_assert(BASE < UINT8_MAX && GUARD == 256, "a leg's ends are bytes, and a guard's flag is the bit above them");

PT_INLINE int owner_of(int pawn) { return pawn >> 2; }
PT_INLINE int square_of(int place) { return place & ~GUARD; }
PT_INLINE bool on_track(int place) { return square_of(place) < LANE; }
PT_INLINE bool in_lane(int place) { return (place & ~3) == LANE; }
PT_INLINE bool is_large_table(const Rules *rules) { return rules->options.players > HALF / PAWNS; }
PT_INLINE unsigned pawns_of(int seat) { return 0xfu << (PAWNS * seat); }

/* Steps forward along the track. */
PT_INLINE int distance(const Rules *rules, int from, int to) { return to - from + (to < from ? rules->track : 0); }

/* `steps` may be negative. */
PT_INLINE int along_track(const Rules *rules, int square, int steps) {
    int to = square + steps;
    return to + (to < 0 ? rules->track : 0) - (to >= rules->track ? rules->track : 0);
}

/* The set of pawns whose place is less than `limit`. */
PT_INLINE unsigned pawns_below(const Board *board, int limit) {
    unsigned pawns = 0;
#if PT_BUILTINS && defined(__SSE2__)
    const __m128i *places = (const __m128i *)board->pawns, limits = _mm_set1_epi16((short)limit);
    for (int half = 0; half < 2; half++) {
        __m128i low = _mm_cmplt_epi16(_mm_loadu_si128(places + 2 * half), limits);
        __m128i high = _mm_cmplt_epi16(_mm_loadu_si128(places + 2 * half + 1), limits);
        pawns |= (unsigned)_mm_movemask_epi8(_mm_packs_epi16(low, high)) << (HALF * half);
    }
#else
    for (int pawn = 0; pawn < SLOTS; pawn++) pawns |= (unsigned)(board->pawns[pawn] < limit) << pawn;
#endif
    return pawns;
}

/* On the track and no guard. */
PT_INLINE unsigned plain_pawns(const Board *board) { return pawns_below(board, LANE); }
PT_INLINE unsigned guard_pawns(const Board *board) { return ~pawns_below(board, GUARD); }
PT_INLINE unsigned track_pawns(const Board *board) { return plain_pawns(board) | guard_pawns(board); }

/* A seat's places as one word, the first pawn's lowest. */
PT_INLINE uint64_t packed_places(const Board *board, int seat) {
    const uint16_t *places = board->pawns + PAWNS * seat;
#if PT_BUILTINS && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    uint64_t word;
    memcpy(&word, places, sizeof word);
    return word;
#else
    return (uint64_t)places[0] | (uint64_t)places[1] << 16 | (uint64_t)places[2] << 32 | (uint64_t)places[3] << 48;
#endif
}

#define EACH_PLACE ((uint64_t)0x0001000100010001)

/* The seat's first pawn on a place, be it a guard or not; or NO_PAWN. */
PT_INLINE int own_pawn_on(const Board *board, int seat, int place) {
    /* Each difference is at most 255 above a guard's flag, so subtracting 1 from the flag clears it only for a match.
     */
    const uint64_t flags = EACH_PLACE * GUARD;
    uint64_t differences = (packed_places(board, seat) ^ (EACH_PLACE * (unsigned)place)) | flags;
    uint64_t same = ~(differences - EACH_PLACE) & flags;
    return same ? PAWNS * seat + lowest(same) / 16 : NO_PAWN;
}

/* Anybody's pawn on a track square, or the seat's own in its lane. */
PT_INLINE int pawn_on(const Board *board, int seat, int place) {
    int own = own_pawn_on(board, seat, place);
    if (own != NO_PAWN || !on_track(place)) return own;
    for (int other = 0; other < PT_TOCK_SEATS && own == NO_PAWN; other++) own = own_pawn_on(board, other, place);
    return own;
}

/* A bit for each filled square of the seat's lane, and IN_BASE if it has a pawn there. */
PT_INLINE unsigned lane_and_base(const Rules *rules, const Board *board, int seat) {
    unsigned filled = 0;
    for (int i = 0; i < PAWNS; i++) filled |= rules->squares[seat][board->pawns[PAWNS * seat + i]].lane;
    return filled;
}

PT_INLINE unsigned lane_of(const Rules *rules, const Board *board, int seat) {
    return lane_and_base(rules, board, seat) & FULL_LANE;
}

PT_INLINE bool is_home(const Board *board, int seat) {
    return (packed_places(board, seat) & ~(EACH_PLACE * (PAWNS - 1))) == EACH_PLACE * LANE;
}

/* The seat whose pawns `seat` plays: the first of its team, clockwise from itself, that is not home. If all are, the
 * last. */
PT_INLINE int played_seat(const Rules *rules, const Board *board, int seat) {
    int played = seat;
    while (is_home(board, played) && rules->partners[played] != seat) played = rules->partners[played];
    return played;
}

PT_INLINE bool has_won(const Rules *rules, const Board *board, int seat) {
    return is_home(board, seat) && is_home(board, played_seat(rules, board, seat));
}

PT_INLINE void land_in_half(Board *board, int first, uint16_t pawn, uint16_t place, uint16_t hit) {
    static const uint16_t numbers[SLOTS] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                            16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    PT_VECTORISE
    for (int i = first; i < first + HALF; i++) {
        uint16_t stays = board->pawns[i] == hit ? (uint16_t)BASE : board->pawns[i];
        board->pawns[i] = numbers[i] == pawn ? place : stays;
    }
}

/* Puts a pawn on a place, and captures the pawn on that square. The loop writes every place, so that it becomes vector
 * code; a vector read after a single store would stall. */
PT_INLINE void land(const Rules *rules, Board *board, int pawn, int place) {
    uint16_t hit = (uint16_t)(on_track(place) ? square_of(place) : BASE);
    unsigned changes = (unsigned)(board->pawns[pawn] ^ place) / GUARD;
    board->guards ^= (uint8_t)(changes << owner_of(pawn));
    land_in_half(board, 0, (uint16_t)pawn, (uint16_t)place, hit);
    if (is_large_table(rules)) land_in_half(board, HALF, (uint16_t)pawn, (uint16_t)place, hit);
}

/* Captures on the `count` squares from `first`, and on those below `wrapped`. */
PT_INLINE void sweep_half(uint16_t *places, uint16_t first, uint16_t count, uint16_t wrapped) {
    PT_VECTORISE
    for (int i = 0; i < HALF; i++)
        places[i] = (((uint16_t)(places[i] - first) < count) | (places[i] < wrapped)) ? (uint16_t)BASE : places[i];
}

/* Captures the pawns on the `steps` squares after `square`. */
PT_INLINE void sweep(const Rules *rules, Board *board, int square, int steps) {
    int before_zero = min_int(steps, rules->track - 1 - square);
    uint16_t first = (uint16_t)(square + 1), count = (uint16_t)before_zero, wrapped = (uint16_t)(steps - before_zero);
    sweep_half(board->pawns, first, count, wrapped);
    if (is_large_table(rules)) sweep_half(board->pawns + HALF, first, count, wrapped);
}

/* The place of a pawn that ends a move on `to`: with `guard_returns` it may be a guard there. */
PT_INLINE int arriving(const Rules *rules, int pawn, int to) {
    return rules->options.guard_returns && to == rules->starts[owner_of(pawn)] ? to | GUARD : to;
}

/* Track squares that a pawn steps on to get to `to`; negative if it goes back. No card goes half way round.
 */
PT_INLINE int track_steps(const Rules *rules, int seat, int place, int to) {
    if (in_lane(to)) return rules->squares[seat][place].to_gate;
    int steps = distance(rules, square_of(place), to);
    return steps <= PT_TOCK_MAX_FORWARD ? steps : steps - rules->track;
}

/* A legal plain move or leg. */
PT_INLINE void advance(const Rules *rules, Board *board, int pawn, int to, bool sweeps) {
    int place = board->pawns[pawn];
    if (sweeps && on_track(place))
        sweep(rules, board, square_of(place), max_int(track_steps(rules, owner_of(pawn), place, to), 0));
    land(rules, board, pawn, arriving(rules, pawn, to));
}

PT_INLINE void sort_pair(uint32_t *low, uint32_t *high) {
    uint32_t a = *low, b = *high;
    *low = a < b ? a : b;
    *high = a < b ? b : a;
}

/* A seat's places in order, one to a byte, since its pawns are alike. A guard can only be on the start, and is 255. */
PT_INLINE uint32_t sorted_places(const Board *board, int seat) {
    uint32_t p[PAWNS];
    for (int i = 0; i < PAWNS; i++) p[i] = (uint32_t)min_int(board->pawns[PAWNS * seat + i], UINT8_MAX);
    sort_pair(p, p + 1), sort_pair(p + 2, p + 3), sort_pair(p, p + 2), sort_pair(p + 1, p + 3), sort_pair(p + 1, p + 2);
    return p[0] | p[1] << 8 | p[2] << 16 | p[3] << 24;
}

/* 63 bits that tell apart the boards that `turn` can reach by moving played pawns: that seat, its places, and which of
 * the other pawns are still out of their base. */
PT_INLINE uint64_t outcome(const Rules *rules, const Board *board, int turn) {
    int seat = played_seat(rules, board, turn);
    uint64_t out = pawns_below(board, BASE),
             others = ((out | out << SLOTS) >> PAWNS * (seat + 1)) & (bit64(SLOTS - PAWNS) - 1);
    return sorted_places(board, seat) | others << 32 | (uint64_t)seat << (32 + SLOTS - PAWNS);
}

PT_INLINE void add_leg(Move *move, int place, int to) {
    Leg leg = {(uint8_t)square_of(place), (uint8_t)to};
    move->legs[move->leg_count++] = leg;
}

#endif
