/* How far a pawn can go, and where it ends. Every plain move and every leg of a seven is decided here. */
#ifndef PT_TOCK_REACH_H
#define PT_TOCK_REACH_H

#include "board.h"

/* How far one pawn can go. Every forward distance up to `fits` or `lap` is legal: one that ends in the lane
 * is from `to_gate` + 1 to `fits`, and one that stays on the track from 1 to `lap`. */
typedef struct {
    int to_gate, fits, lap, back;
} Reach;

PT_INLINE Reach reach(const Rules *rules, const Board *board, int seat, unsigned lane, int place) {
    const pt_tock_square *square = &rules->squares[seat][place];
    const uint8_t *clear = rules->clear[board->guards][square_of(place)];
    int room = lowest((lane | 3u << PAWNS) >> square->depth); /* free lane squares ahead; none from the base */
    int open = -(square->to_gate <= clear[0]);                /* all ones, unless a guard stands before the gate */
    Reach found = {square->to_gate, (square->to_gate + room) & open, min_int(clear[0], square->lap), clear[1]};
    return found;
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

/* The number of steps forward, for a leg that does not leave the lane. */
PT_INLINE int steps_of(const Rules *rules, int seat, int place, int to) {
    const pt_tock_square *square = &rules->squares[seat][place];
    return in_lane(to) ? square->to_gate + to - LANE + 1 - square->depth : distance(rules, square_of(place), to);
}

#endif
