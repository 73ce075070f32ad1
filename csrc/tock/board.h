/* The board: how far a pawn can go, and what happens when it does. */
#ifndef PT_TOCK_BOARD_H
#define PT_TOCK_BOARD_H

#include "hand.h"

typedef pt_tock_rules Rules;
typedef pt_tock_state State;
typedef pt_tock_move Move;
typedef pt_tock_board Board;
typedef pt_tock_leg Leg;

enum { LANE = PT_TOCK_LANE, BASE = PT_TOCK_BASE, GUARD = PT_TOCK_GUARD, PAWNS = 4, SLOTS = 32, NO_PAWN = -1 };
enum { LONGEST_FORWARD = 18, LONGEST_BACK = 13, FULL_LANE = 15 };

PT_INLINE int owner_of(int pawn) { return pawn >> 2; }
PT_INLINE int square_of(int place) { return place & ~GUARD; }
PT_INLINE bool on_track(int place) { return square_of(place) < LANE; }
PT_INLINE bool in_lane(int place) { return (place & ~3) == LANE; }
PT_INLINE unsigned pawns_of(int seat) { return 0xfu << (PAWNS * seat); }

/* Steps forward along the track. */
PT_INLINE int distance(const Rules *rules, int from, int to) { return to - from + (to < from ? rules->track : 0); }

/* `steps` may be negative. */
PT_INLINE int along_track(const Rules *rules, int square, int steps) {
    int to = square + steps;
    return to + (to < 0 ? rules->track : 0) - (to >= rules->track ? rules->track : 0);
}

/* The set of pawns whose place is at least `least`, which is from 1 to GUARD. */
PT_INLINE unsigned pawns_from(const Board *board, int least) {
    const uint64_t ones = 0x0101010101010101u, tops = ones << 7;
    unsigned pawns = 0;
    for (int i = 0; i < PAWNS * PT_TOCK_SEATS; i += 8) {
        uint64_t places = eight_bytes(board->pawns + i);
        uint64_t found = (((places & ~tops) + ones * (uint64_t)(GUARD - least)) | places) & tops;
        pawns |= (unsigned)((found * 0x0002040810204081u) >> 56) << i;
    }
    return pawns;
}

/* On the track and no guard. */
PT_INLINE unsigned plain_pawns(const Board *board) { return ~pawns_from(board, LANE) & 0xffffff; }

/* The seat's first pawn on a place, be it a guard or not; or NO_PAWN. */
PT_INLINE int own_pawn_on(const Board *board, int seat, int place) {
    uint64_t differences = (eight_bytes(board->pawns + PAWNS * seat) & 0x7f7f7f7f) ^ (0x01010101u * (unsigned)place);
    uint64_t same = (differences - 0x01010101) & 0x80808080;
    return same ? PAWNS * seat + lowest(same) / 8 : NO_PAWN;
}

/* Anybody's pawn on a track square, or the seat's own in its lane. */
PT_INLINE int pawn_on(const Board *board, int seat, int place) {
    int own = own_pawn_on(board, seat, place);
    if (own != NO_PAWN || !on_track(place)) return own;
    for (int pawn = 0; pawn < PAWNS * PT_TOCK_SEATS; pawn++)
        if (square_of(board->pawns[pawn]) == place) return pawn;
    return NO_PAWN;
}

/* A bit for each filled square of the seat's lane. */
PT_INLINE unsigned lane_of(const Rules *rules, const Board *board, int seat) {
    unsigned lane = 0;
    for (int i = 0; i < PAWNS; i++) lane |= rules->squares[0][board->pawns[PAWNS * seat + i]].lane;
    return lane;
}

PT_INLINE bool is_home(const Board *board, int seat) {
    return (eight_bytes(board->pawns + PAWNS * seat) & 0xfcfcfcfc) == 0x01010101u * LANE;
}

/* The seat whose pawns `seat` plays. */
PT_INLINE int played_seat(const Rules *rules, const Board *board, int seat) {
    return is_home(board, seat) ? rules->partners[seat] : seat;
}

/* How far one pawn can go. Every forward distance up to `fits` or `lap` is legal: one that ends in the lane
 * is from `to_gate` + 1 to `fits`, and one that stays on the track from 1 to `lap`. */
typedef struct {
    int to_gate, fits, lap, back;
} Reach;

PT_INLINE Reach reach(const Rules *rules, const Board *board, int seat, unsigned lane, int place) {
    const pt_tock_square *square = &rules->squares[seat][place];
    const uint8_t *clear = rules->clear[board->guards][square_of(place)];
    int room = lowest((lane | 0x30) >> square->depth);
    int open = -(square->to_gate <= clear[0]); /* all ones, unless a guard stands before the gate */
    Reach found = {square->to_gate, (square->to_gate + room) & open, lesser(clear[0], square->lap), clear[1]};
    return found;
}

PT_INLINE int farthest(Reach reach) { return greater(reach.fits, reach.lap); }
PT_INLINE bool fits(Reach reach, int steps) { return (steps > reach.to_gate) & (steps <= reach.fits); }

/* Whether a move that fits may stay on the track instead. */
PT_INLINE bool may_decline(const Rules *rules, Reach reach, int steps) {
    return rules->options.home_entry == PT_TOCK_ENTRY_OPTIONAL && fits(reach, steps) && steps <= reach.lap;
}

/* Where a legal move ends: in the lane if it fits, unless it declines to go in. */
PT_INLINE int destination(const Rules *rules, Reach reach, int place, int steps, bool declines) {
    int home = (in_lane(place) ? place : LANE - 1) + steps - reach.to_gate;
    int track = along_track(rules, square_of(place), steps);
    return either(fits(reach, steps) & !declines, home, track);
}

/* The number of steps forward, for a leg that does not leave the lane. */
PT_INLINE int steps_of(const Rules *rules, int seat, int place, int to) {
    const pt_tock_square *square = &rules->squares[seat][place];
    return in_lane(to) ? square->to_gate + to - LANE + 1 - square->depth : distance(rules, square_of(place), to);
}

/* Puts a pawn on a place, and captures the pawn on that square. The board is always written whole: the
 * compiler makes vector code of it, and a later wide read of single stores would stall. */
PT_INLINE void land(Board *board, int pawn, int place) {
    static const uint8_t numbers[SLOTS] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                           16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    uint8_t hit = (uint8_t)(on_track(place) ? square_of(place) : BASE), mover = (uint8_t)pawn, to = (uint8_t)place;
    unsigned changes = (unsigned)(board->pawns[pawn] ^ place) / GUARD;
    board->guards ^= (uint8_t)(changes << owner_of(pawn));
    PT_VECTORISE
    for (int i = 0; i < SLOTS; i++) {
        uint8_t stays = board->pawns[i] == hit ? (uint8_t)BASE : board->pawns[i];
        board->pawns[i] = numbers[i] == mover ? to : stays;
    }
}

/* Captures the pawns on the `steps` squares after `square`. */
PT_INLINE void sweep(const Rules *rules, Board *board, int square, int steps) {
    int before_zero = lesser(steps, rules->track - 1 - square);
    uint8_t first = (uint8_t)(square + 1), count = (uint8_t)before_zero, wrapped = (uint8_t)(steps - before_zero);
    PT_VECTORISE
    for (int i = 0; i < SLOTS; i++) {
        uint8_t place = board->pawns[i];
        board->pawns[i] = (((uint8_t)(place - first) < count) | (place < wrapped)) ? (uint8_t)BASE : place;
    }
}

PT_INLINE int arriving(const Rules *rules, int pawn, int to) {
    return rules->options.guard_returns && to == rules->starts[owner_of(pawn)] ? to | GUARD : to;
}

/* Track squares that a pawn steps on to get to `to`; negative if it goes back. No card goes half way round.
 */
PT_INLINE int track_steps(const Rules *rules, int seat, int place, int to) {
    if (in_lane(to)) return rules->squares[seat][place].to_gate;
    int steps = distance(rules, square_of(place), to);
    return steps <= LONGEST_FORWARD ? steps : steps - rules->track;
}

/* A legal plain move or leg. */
PT_INLINE void advance(const Rules *rules, Board *board, int pawn, int to, bool sweeps) {
    int place = board->pawns[pawn];
    if (sweeps && on_track(place))
        sweep(rules, board, square_of(place), greater(track_steps(rules, owner_of(pawn), place, to), 0));
    land(board, pawn, arriving(rules, pawn, to));
}

PT_INLINE void order(uint32_t *low, uint32_t *high) {
    uint32_t a = *low, b = *high;
    *low = a < b ? a : b;
    *high = a < b ? b : a;
}

/* A seat's places in order, one to a byte: its pawns are alike. */
PT_INLINE uint32_t sorted_places(const Board *board, int seat) {
    const uint8_t *pawns = board->pawns + PAWNS * seat;
    uint32_t a = pawns[0], b = pawns[1], c = pawns[2], d = pawns[3];
    order(&a, &b), order(&c, &d), order(&a, &c), order(&b, &d), order(&b, &c);
    return a | b << 8 | c << 16 | d << 24;
}

/* 59 bits that tell apart the boards that `turn` can reach by moving played pawns: others only ever go to
 * base. */
PT_INLINE uint64_t outcome(const Rules *rules, const Board *board, int turn) {
    int seat = played_seat(rules, board, turn);
    uint64_t off_board = pawns_from(board, BASE) & ~pawns_of(seat);
    return sorted_places(board, seat) | off_board << 32 | (uint64_t)seat << 56;
}

PT_INLINE bool is_listed(const uint64_t *outcomes, uint32_t count, uint64_t wanted) {
    for (uint32_t i = 0; i < count; i++)
        if (outcomes[i] == wanted) return true;
    return false;
}

PT_INLINE void add_leg(Move *move, int place, int to) {
    Leg leg = {(uint8_t)square_of(place), (uint8_t)to};
    move->legs[move->leg_count++] = leg;
}

#endif
