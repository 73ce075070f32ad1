/* A seven, one leg at a time. The move generator, the checks and the action masks all take their legs from here. */
#ifndef PT_TOCK_LEGS_H
#define PT_TOCK_LEGS_H

#include "reach.h"

enum { STEPS = 7 };
/* Four pawns with seven lengths each, of which four may end in the lane or past it. */
enum { MOST_NEXT_LEGS = PAWNS * (STEPS + PAWNS) };

static_assert(STEPS <= (int)PT_TOCK_MAX_LEGS, "every leg fits");

/* A seven under way. */
typedef struct {
    Board board;
    Move move;
    unsigned spent; /* pawns that may have no further leg */
    int left;       /* steps */
} Seven;

PT_INLINE Seven new_seven(const Board *board, unsigned spent) {
    Seven seven;
    seven.board = *board;
    memset(&seven.move, 0, sizeof seven.move);
    seven.spent = spent;
    seven.left = STEPS;
    return seven;
}

/* One leg that may come next. */
typedef struct {
    uint8_t pawn, steps, to;
    bool declines; /* stays on the track although it fits the lane */
} NextLeg;

PT_INLINE void take_leg(const Rules *rules, Seven *seven, NextLeg leg) {
    add_leg(&seven->move, seven->board.pawns[leg.pawn], leg.to);
    advance(rules, &seven->board, leg.pawn, leg.to, rules->options.seven_sweeps);
    seven->spent |= bit(leg.pawn);
    seven->left -= leg.steps;
}

static inline int drop_blocked_legs(const Rules *rules, const Board *board, NextLeg *legs, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (own_pawn_in_way(rules, board, legs[i].pawn, legs[i].to, rules->options.seven_sweeps) == NO_PAWN)
            legs[kept++] = legs[i];
    return kept;
}

/* Lists the legs that some of a seat's pawns can take. */
PT_INLINE int list_legs(const Rules *rules, const Seven *seven, int seat, unsigned pawns, NextLeg *legs) {
    unsigned lane = lane_of(rules, &seven->board, seat);
    int count = 0;
    for (; pawns; pawns &= pawns - 1) {
        int pawn = lowest(pawns), place = seven->board.pawns[pawn];
        Reach range = reach(rules, &seven->board, seat, lane, place);
        for (int steps = min_int(farthest(range), seven->left); steps > 0; steps--) {
            for (int declines = may_decline(rules, range, steps); declines >= 0; declines--) {
                int to = destination(rules, range, place, steps, declines);
                legs[count++] = (NextLeg){(uint8_t)pawn, (uint8_t)steps, (uint8_t)to, declines};
            }
        }
    }
    return rules->options.own_pawns ? drop_blocked_legs(rules, &seven->board, legs, count) : count;
}

/* The played pawns that may still have a leg. */
PT_INLINE unsigned free_pawns(const Rules *rules, const Seven *seven, int seat) {
    return seven->move.leg_count < rules->options.seven_pawns ? pawns_of(seat) & ~seven->spent : 0;
}

/* Every legal next leg, whether or not the seven can then be completed. */
static inline int list_next_legs(const Rules *rules, const Seven *seven, int turn, NextLeg *legs) {
    int seat = played_seat(rules, &seven->board, turn);
    return list_legs(rules, seven, seat, free_pawns(rules, seven, seat), legs);
}

/* Finds the next leg that a move spells so. False if it is not legal. */
PT_INLINE bool find_leg(const Rules *rules, const Seven *seven, int turn, Leg spelled, NextLeg *leg) {
    const Board *board = &seven->board;
    int seat = played_seat(rules, board, turn), pawn = own_pawn_on(board, seat, spelled.from);
    if (pawn == NO_PAWN || !has(free_pawns(rules, seven, seat), pawn)) return false;
    int place = board->pawns[pawn], steps = steps_of(rules, seat, place, spelled.to);
    Reach range = reach_of(rules, board, pawn);
    if (steps < 1 || steps > min_int(farthest(range), seven->left)) return false;
    bool declines = may_decline(rules, range, steps) && !in_lane(spelled.to);
    if (destination(rules, range, place, steps, declines) != spelled.to) return false;
    *leg = (NextLeg){(uint8_t)pawn, (uint8_t)steps, spelled.to, declines};
    return !rules->options.own_pawns ||
           own_pawn_in_way(rules, board, pawn, spelled.to, rules->options.seven_sweeps) == NO_PAWN;
}

/* The seven as a move's legs leave it, up to the first that is illegal. */
static inline Seven replay_legs(const Rules *rules, const Board *board, int turn, const Move *move) {
    Seven seven = new_seven(board, 0);
    NextLeg leg;
    for (int i = 0; i < min_int(move->leg_count, PT_TOCK_MAX_LEGS); i++) {
        if (!find_leg(rules, &seven, turn, move->legs[i], &leg)) break;
        take_leg(rules, &seven, leg);
    }
    return seven;
}

/* Whether a move's one to seven legs are all legal and take seven steps. Nothing depends on the last, so it is not
 * played. */
static inline bool is_whole_seven(const Rules *rules, const Board *board, int turn, const Move *move) {
    Seven seven = new_seven(board, 0);
    NextLeg leg;
    for (int i = 0; find_leg(rules, &seven, turn, move->legs[i], &leg); i++) {
        if (i + 1 == move->leg_count) return leg.steps == seven.left;
        take_leg(rules, &seven, leg);
    }
    return false;
}

/* The usual way to complete a seven, found without trying any leg. It overlooks `own_pawns`. */
PT_INLINE bool one_pawn_completes(const Rules *rules, const Seven *seven, int turn) {
    int seat = played_seat(rules, &seven->board, turn), most = 0;
    unsigned lane = lane_of(rules, &seven->board, seat), pawns = free_pawns(rules, seven, seat);
    for (int pawn = PAWNS * seat; pawn < PAWNS * seat + PAWNS; pawn++) {
        int steps = farthest(reach(rules, &seven->board, seat, lane, seven->board.pawns[pawn]));
        most = max_int(most, select_int(has(pawns, pawn), steps, 0));
    }
    return most >= seven->left;
}

static inline bool can_complete(const Rules *rules, const Seven *seven, int turn);

static inline bool can_complete_after(const Rules *rules, const Seven *seven, int turn, NextLeg leg) {
    if (leg.steps == seven->left) return true;
    Seven next = *seven;
    take_leg(rules, &next, leg);
    return can_complete(rules, &next, turn);
}

static inline bool can_complete(const Rules *rules, const Seven *seven, int turn) {
    NextLeg legs[MOST_NEXT_LEGS];
    if (!rules->options.own_pawns && one_pawn_completes(rules, seven, turn)) return true;
    for (int i = 0, count = list_next_legs(rules, seven, turn, legs); i < count; i++)
        if (can_complete_after(rules, seven, turn, legs[i])) return true;
    return false;
}

#endif
