/* The seven: counting its distinct outcomes, and building any one of them.
 *
 * A pawn that cannot meet another played pawn is *loose*: its leg is the same whatever the others do, so the
 * splits among loose pawns are counted by multiplying polynomials. The other pawns are the *tangle*, whose
 * legs are tried in every order that can matter. A seven is a way to spend some steps in the tangle, and a
 * split of the rest.
 *
 * The outcome follows from each pawn's steps and whether it goes in, whatever the order. k pawns share seven
 * steps in C(4,k) * C(6,k-1) ways, with at most 2^k choices of going in: 952 in all. Three tangled pawns
 * spend up to seven steps in at most 8 * C(10,3) = 960 ways. To reach its partner's pawns a seat has two home
 * already (at most 288 outcomes), and finishes in one way only, which leaves at most six steps (608).
 */
#ifndef PT_TOCK_SEVEN_H
#define PT_TOCK_SEVEN_H

#include "board.h"

enum { STEPS = 7, MOST_TANGLED = 960, STEPS_SHIFT = 60 };

/* Byte n holds the number of ways to take n steps. Multiplying two is sharing steps between them. No count
 * passes 240, since only one loose pawn can be near its lane. */
typedef uint64_t Ways;

typedef struct {
    uint32_t count, tangled;
    Ways ways[PAWNS];                /* of each pawn; 1 if it is tangled or cannot move */
    Ways rest[PAWNS + 1];            /* of that pawn and the later ones together */
    uint64_t outcomes[MOST_TANGLED]; /* of the tangle, with the steps left for the loose pawns on top */
    Move moves[MOST_TANGLED];
} Sevens;

/* A seven under way. */
typedef struct {
    Board board;
    Move move;
    unsigned spent; /* pawns that may have no further leg */
    int left;       /* steps */
} Split;

PT_INLINE uint32_t ways_to_take(Ways ways, int steps) { return (uint32_t)(ways >> (8 * steps)) & 0xff; }
PT_INLINE Ways one_way_up_to(int steps) { return 0x0101010101010101u >> (8 * (STEPS - lesser(steps, STEPS))); }

PT_INLINE Ways ways_of(const Rules *rules, Reach reach) {
    Ways ways = one_way_up_to(farthest(reach));
    if (rules->options.home_entry == PT_TOCK_ENTRY_FORCED) return ways;
    return ways + (one_way_up_to(lesser(reach.fits, reach.lap)) & ~one_way_up_to(reach.to_gate));
}

PT_INLINE void take_leg(const Rules *rules, Split *split, int pawn, int steps, int to) {
    add_leg(&split->move, split->board.pawns[pawn], to);
    advance(rules, &split->board, pawn, to, rules->options.seven_sweeps);
    split->spent |= bit(pawn);
    split->left -= steps;
}

/* One leg that may come next. */
typedef struct {
    uint8_t pawn, steps, to;
} Stride;

/* Lists the legs of at least `least` steps that `pawns` can take. */
PT_INLINE int list_strides(const Rules *rules, const Split *split, int seat, unsigned pawns, int least,
                           Stride *strides) {
    unsigned lane = lane_of(rules, &split->board, seat);
    int count = 0;
    for (; pawns; pawns &= pawns - 1) {
        int pawn = lowest(pawns), place = split->board.pawns[pawn];
        Reach range = reach(rules, &split->board, seat, lane, place);
        for (int steps = lesser(farthest(range), split->left); steps >= least; steps--) {
            for (int declines = may_decline(rules, range, steps); declines >= 0; declines--) {
                Stride stride = {(uint8_t)pawn, (uint8_t)steps,
                                 (uint8_t)destination(rules, range, place, steps, declines)};
                strides[count++] = stride;
            }
        }
    }
    return count;
}

/* Every legal next leg, whether or not the seven can then be completed. */
static inline int all_strides(const Rules *rules, const Split *split, int turn, Stride *strides) {
    if (split->move.leg_count >= rules->options.seven_pawns) return 0;
    int seat = played_seat(rules, &split->board, turn);
    return list_strides(rules, split, seat, pawns_of(seat) & ~split->spent, 1, strides);
}

static inline bool can_complete(const Rules *rules, const Split *split, int turn) {
    Stride strides[PT_TOCK_MAX_NEXT_LEGS];
    if (!split->left) return true;
    int count = all_strides(rules, split, turn, strides);
    for (int i = 0; i < count; i++) {
        Split next = *split;
        take_leg(rules, &next, strides[i].pawn, strides[i].steps, strides[i].to);
        if (can_complete(rules, &next, turn)) return true;
    }
    return false;
}

PT_INLINE Split new_split(const Board *board, unsigned spent) {
    Split split;
    split.board = *board;
    memset(&split.move, 0, sizeof split.move);
    split.spent = spent;
    split.left = STEPS;
    return split;
}

/* Squares from the seat's start, and on into the lane. */
PT_INLINE int progress(const Rules *rules, int seat, int place) {
    return on_track(place) ? distance(rules, rules->starts[seat], square_of(place)) : place;
}

/* Moving the front pawn first reaches every outcome, except round the gate and the start, where a pawn
 * further along can meet one that has barely begun, and a pawn goes in or past as the lane then allows. */
PT_INLINE bool may_follow(const Rules *rules, int first, int second) {
    if (second < first) return true;
    if (first >= LANE || (first > STEPS && first < rules->track - STEPS - 2)) return false;
    return second >= rules->track - STEPS - 2 || second <= STEPS;
}

PT_INLINE void list_tangle(const Rules *rules, const Split *split, int turn, Sevens *sevens) {
    uint32_t splits = ways_to_take(sevens->rest[0], split->left);
    if (!splits) return;
    uint64_t found = outcome(rules, &split->board, turn) | (uint64_t)split->left << STEPS_SHIFT;
    if (is_listed(sevens->outcomes, sevens->tangled, found)) return;
    sevens->outcomes[sevens->tangled] = found;
    sevens->moves[sevens->tangled++] = split->move;
    sevens->count += splits;
}

/* `last` is the pawn that took the last leg, and `from` its progress before it. */
static inline void untangle(const Rules *rules, const Split *split, int turn, int last, int from, Sevens *sevens) {
    list_tangle(rules, split, turn, sevens);
    if (!split->left || split->move.leg_count == rules->options.seven_pawns) return;
    int seat = played_seat(rules, &split->board, turn);
    unsigned unmoved = pawns_of(seat) & ~split->spent, pawns = unmoved;
    if (last != NO_PAWN && owner_of(last) == seat)
        for (unsigned rest = unmoved; rest; rest &= rest - 1)
            if (!may_follow(rules, from, progress(rules, seat, split->board.pawns[lowest(rest)])))
                pawns ^= bit(lowest(rest));
    Stride strides[PT_TOCK_MAX_NEXT_LEGS];
    int count = list_strides(rules, split, seat, pawns, 1, strides);
    for (int i = 0; i < count; i++) {
        int pawn = strides[i].pawn, left = split->left - strides[i].steps;
        bool last_leg =
            (!several(unmoved) && !in_lane(strides[i].to)) || split->move.leg_count + 1 == rules->options.seven_pawns;
        if (last_leg && !ways_to_take(sevens->rest[0], left)) continue;
        Split next = *split;
        take_leg(rules, &next, pawn, strides[i].steps, strides[i].to);
        untangle(rules, &next, turn, pawn, progress(rules, seat, split->board.pawns[pawn]), sevens);
    }
}

/* Pawns in the lane that have none but each other ahead of them. As sets of the seat's own four, like those
 * below. */
PT_INLINE unsigned settled_pawns(const uint8_t *places, unsigned lane) {
    static const uint8_t first_settled[16] = {4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 1, 0};
    unsigned settled = 0;
    for (int i = 0; i < PAWNS; i++)
        settled |= (unsigned)(in_lane(places[i]) & (places[i] >= LANE + first_settled[lane])) << i;
    return settled;
}

PT_INLINE unsigned neighbours(const Rules *rules, const uint8_t *places) {
    unsigned close = 0;
    for (int i = 0; i < PAWNS; i++) {
        for (int j = 0; j < i; j++) {
            int gap = distance(rules, square_of(places[i]), square_of(places[j]));
            bool meet = on_track(places[i]) & on_track(places[j]) & (lesser(gap, rules->track - gap) <= STEPS);
            close |= meet * (bit(i) | bit(j));
        }
    }
    return close;
}

/* Which of the movers are tangled. */
PT_INLINE unsigned find_tangle(const Rules *rules, const uint8_t *places, const Reach *reaches, unsigned movers,
                               unsigned settled) {
    unsigned homing = 0;
    for (int i = 0; i < PAWNS; i++) homing |= (unsigned)(reaches[i].to_gate < STEPS) << i;
    homing &= movers;
    bool may_finish = (homing | settled) == 0xf;
    if (may_finish || count_bits(movers) > rules->options.seven_pawns) return movers;
    return neighbours(rules, places) | (several(homing) ? homing : 0);
}

/* `seat` is the one played, `reaches` are its pawns'. Returns the number of sevens. */
PT_INLINE uint32_t survey_sevens(const Rules *rules, const Board *board, int turn, int seat, const Reach *reaches,
                                 Sevens *sevens) {
    const uint8_t *places = board->pawns + PAWNS * seat;
    unsigned settled = settled_pawns(places, lane_of(rules, board, seat)), movers = 0;
    for (int i = 0; i < PAWNS; i++) movers |= (unsigned)(places[i] != BASE) << i;
    movers &= ~settled;
    unsigned tangle = find_tangle(rules, places, reaches, movers, settled);
    sevens->rest[PAWNS] = 1;
    for (int i = PAWNS - 1; i >= 0; i--) {
        sevens->ways[i] = has(tangle, i) ? 1 : ways_of(rules, reaches[i]);
        sevens->rest[i] = sevens->ways[i] * sevens->rest[i + 1];
    }
    sevens->count = sevens->tangled = 0;
    if (!tangle) return sevens->count = ways_to_take(sevens->rest[0], STEPS);
    Split split = new_split(board, (~tangle & 0xf) << (PAWNS * seat));
    untangle(rules, &split, turn, NO_PAWN, 0, sevens);
    return sevens->count;
}

/* Writes the legs of one seven into a move that has none. */
PT_INLINE void pick_seven(const Rules *rules, const uint8_t *places, const Reach *reaches, const Sevens *sevens,
                          uint32_t index, Move *move) {
    int left = STEPS;
    for (uint32_t i = 0; i < sevens->tangled; i++) {
        left = (int)(sevens->outcomes[i] >> STEPS_SHIFT);
        if (index < ways_to_take(sevens->rest[0], left)) {
            move->leg_count = sevens->moves[i].leg_count;
            memcpy(move->legs, sevens->moves[i].legs, sizeof move->legs);
            break;
        }
        index -= ways_to_take(sevens->rest[0], left);
    }
    for (int i = 0; left; i++) {
        int steps = 0;
        uint32_t others, ways;
        for (;; steps++, index -= ways) {
            others = ways_to_take(sevens->rest[i + 1], left - steps);
            ways = others * ways_to_take(sevens->ways[i], steps);
            if (index < ways) break;
        }
        bool declines = index >= others;
        if (declines) index -= others;
        if (steps) add_leg(move, places[i], destination(rules, reaches[i], places[i], steps, declines));
        left -= steps;
    }
}

#endif
