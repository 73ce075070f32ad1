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
    int flip;                        /* loose leg i is that of pawn i ^ flip, which is 0 or 3 */
    uint64_t sieve[16];              /* a bit for the hash of each outcome, which spares most searches for it */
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

/* Lists the legs that `pawns` can take. */
PT_INLINE int list_strides(const Rules *rules, const Split *split, int seat, unsigned pawns, Stride *strides) {
    unsigned lane = lane_of(rules, &split->board, seat);
    int count = 0;
    for (; pawns; pawns &= pawns - 1) {
        int pawn = lowest(pawns), place = split->board.pawns[pawn];
        Reach range = reach(rules, &split->board, seat, lane, place);
        for (int steps = lesser(farthest(range), split->left); steps > 0; steps--) {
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
    return list_strides(rules, split, seat, pawns_of(seat) & ~split->spent, strides);
}

/* The usual case, found without trying any leg. */
PT_INLINE bool one_pawn_completes(const Rules *rules, const Split *split, int turn) {
    int seat = played_seat(rules, &split->board, turn), most = 0;
    unsigned lane = lane_of(rules, &split->board, seat);
    for (int pawn = PAWNS * seat; pawn < PAWNS * seat + PAWNS; pawn++) {
        int steps = farthest(reach(rules, &split->board, seat, lane, split->board.pawns[pawn]));
        most = greater(most, either(has(split->spent, pawn), 0, steps));
    }
    return most >= split->left && split->move.leg_count < rules->options.seven_pawns;
}

static inline bool can_complete(const Rules *rules, const Split *split, int turn) {
    Stride strides[PT_TOCK_MAX_NEXT_LEGS];
    if (!split->left) return true;
    if (one_pawn_completes(rules, split, turn)) return true;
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

/* Pawns in the lane that have none but each other ahead of them. As sets of the seat's own four, like those below. */
PT_INLINE unsigned settled_pawns(const uint8_t *places, unsigned lane) {
    static const uint8_t first_settled[16] = {4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 1, 0};
    unsigned settled = 0;
    for (int i = 0; i < PAWNS; i++)
        settled |= (unsigned)(in_lane(places[i]) & (places[i] >= LANE + first_settled[lane])) << i;
    return settled;
}

/* In the lane, or able to get there. */
PT_INLINE unsigned homing_pawns(const Rules *rules, int seat, const uint8_t *places) {
    unsigned homing = 0;
    for (int i = 0; i < PAWNS; i++)
        homing |= (unsigned)((rules->squares[seat][places[i]].to_gate < STEPS) & (places[i] != BASE)) << i;
    return homing;
}

/* Finds the pawns with another of their seat at most seven squares behind them, and those others. */
PT_INLINE unsigned chased_pawns(const Rules *rules, const uint8_t *places, unsigned *chasing) {
    unsigned chased = *chasing = 0, running = 0;
    for (int i = 0; i < PAWNS; i++) running |= (unsigned)on_track(places[i]) << i;
    for (; several(running); running &= running - 1) {
        int first = lowest(running);
        for (unsigned others = running & (running - 1); others; others &= others - 1) {
            int second = lowest(others), gap = distance(rules, square_of(places[first]), square_of(places[second]));
            unsigned ahead = gap <= STEPS, behind = rules->track - gap <= STEPS;
            chased |= ahead << second | behind << first;
            *chasing |= ahead << first | behind << second;
        }
    }
    return chased;
}

/* For each pawn, those whose leg may come straight after its own. Moving the front pawn first reaches every outcome,
 * unless the lane decides between two pawns, or one can jump another that then becomes a guard. */
static inline uint32_t leg_order(const Rules *rules, const Board *board, int seat) {
    const uint8_t *places = board->pawns + PAWNS * seat;
    unsigned chasing, chased = chased_pawns(rules, places, &chasing), homing = homing_pawns(rules, seat, places);
    unsigned jumping = rules->options.guard_returns && !rules->options.seven_sweeps ? chased | chasing : 0;
    /* The track is a ring, so "front" is counted from a pawn that has none close behind it. */
    int rear = chasing ? square_of(places[lowest(chasing & ~chased)]) : 0, progress[PAWNS];
    uint32_t followers = 0;
    for (int i = 0; i < PAWNS; i++)
        progress[i] = on_track(places[i]) ? distance(rules, rear, square_of(places[i])) : places[i];
    for (int i = 0; i < PAWNS; i++) {
        unsigned may_follow = (has(jumping, i) ? jumping : 0) | (has(homing, i) && on_track(places[i]) ? homing : 0);
        for (int j = 0; j < PAWNS; j++) may_follow |= (unsigned)(progress[j] < progress[i]) << j;
        followers |= may_follow << (PAWNS * i);
    }
    return followers;
}

PT_INLINE void list_tangle(const Rules *rules, const Split *split, int turn, Sevens *sevens) {
    uint32_t splits = ways_to_take(sevens->rest[0], split->left);
    if (!splits) return;
    uint64_t found = outcome(rules, &split->board, turn) | (uint64_t)split->left << STEPS_SHIFT;
    int hash = (int)((found * 0x9e3779b97f4a7c15u) >> 54);
    if (has(sevens->sieve[hash / 64], hash % 64) && is_listed(sevens->outcomes, sevens->tangled, found)) return;
    sevens->sieve[hash / 64] |= bit64(hash % 64);
    sevens->outcomes[sevens->tangled] = found;
    sevens->moves[sevens->tangled++] = split->move;
    sevens->count += splits;
}

/* Goes on with a leg of each of `pawns`, which are `seat`'s and have the order `followers`. */
static inline void untangle(const Rules *rules, const Split *split, int turn, int seat, unsigned pawns,
                            uint32_t followers, Sevens *sevens) {
    Stride strides[PT_TOCK_MAX_NEXT_LEGS];
    int count = list_strides(rules, split, seat, pawns, strides);
    bool last_allowed = split->move.leg_count + 1 == rules->options.seven_pawns;
    for (int i = 0; i < count; i++) {
        int pawn = strides[i].pawn, left = split->left - strides[i].steps;
        unsigned after = ((followers >> (PAWNS * (pawn % PAWNS)) & 0xf) << (PAWNS * seat)) & ~split->spent & ~bit(pawn);
        bool goes_on = left && !last_allowed;
        if (!(goes_on && (after || in_lane(strides[i].to))) && !ways_to_take(sevens->rest[0], left)) continue;
        Split next = *split;
        take_leg(rules, &next, pawn, strides[i].steps, strides[i].to);
        list_tangle(rules, &next, turn, sevens);
        int played = played_seat(rules, &next.board, turn);
        if (goes_on && played != seat)
            untangle(rules, &next, turn, played, pawns_of(played), leg_order(rules, &next.board, played), sevens);
        else if (goes_on && after)
            untangle(rules, &next, turn, seat, after, followers, sevens);
    }
}

/* Whether a lone pair of close pawns can count as loose. If the front one moves first and neither then stops the
 * other, each split is legal; and the board tells the split, even when the rear pawn has swept up the front one. */
PT_INLINE bool is_loose_pair(const Rules *rules, int front_place, Reach rear) {
    if (!rules->options.seven_sweeps || rules->options.guard_returns) return false;
    bool forced = rules->options.home_entry == PT_TOCK_ENTRY_FORCED;
    return !(front_place & GUARD) || (forced ? farthest(rear) : rear.lap) >= STEPS - 1;
}

PT_INLINE unsigned find_tangle(const Rules *rules, const Board *board, int seat, const Reach *reaches, Sevens *sevens) {
    const uint8_t *places = board->pawns + PAWNS * seat;
    unsigned settled = settled_pawns(places, lane_of(rules, board, seat)), movers = 0;
    for (int i = 0; i < PAWNS; i++) movers |= (unsigned)(places[i] != BASE) << i;
    movers &= ~settled;
    unsigned homing = homing_pawns(rules, seat, places) & movers;
    bool may_finish = (homing | settled) == 0xf;
    sevens->flip = 0;
    if (may_finish || count_bits(movers) > rules->options.seven_pawns) return movers;
    unsigned chasing, chased = chased_pawns(rules, places, &chasing);
    if (several(homing)) return homing | chased | chasing;
    if (!chased) return 0;
    if (several(chased) || several(chasing) || !is_loose_pair(rules, places[lowest(chased)], reaches[lowest(chasing)]))
        return chased | chasing;
    sevens->flip = chasing < chased ? PAWNS - 1 : 0;
    return 0;
}

/* `seat` is the one played, `reaches` are its pawns'. Returns the number of sevens. */
PT_INLINE uint32_t survey_sevens(const Rules *rules, const Board *board, int turn, int seat, const Reach *reaches,
                                 Sevens *sevens) {
    unsigned tangle = find_tangle(rules, board, seat, reaches, sevens);
    sevens->rest[PAWNS] = 1;
    for (int i = PAWNS - 1; i >= 0; i--) {
        sevens->ways[i] = has(tangle, i) ? 1 : ways_of(rules, reaches[i ^ sevens->flip]);
        sevens->rest[i] = sevens->ways[i] * sevens->rest[i + 1];
    }
    sevens->count = sevens->tangled = 0;
    if (!tangle) return sevens->count = ways_to_take(sevens->rest[0], STEPS);
    Split split = new_split(board, ~(tangle << (PAWNS * seat)) & pawns_of(seat));
    memset(sevens->sieve, 0, sizeof sevens->sieve);
    list_tangle(rules, &split, turn, sevens);
    untangle(rules, &split, turn, seat, tangle << (PAWNS * seat), leg_order(rules, board, seat), sevens);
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
        int pawn = i ^ sevens->flip;
        if (steps) add_leg(move, places[pawn], destination(rules, reaches[pawn], places[pawn], steps, declines));
        left -= steps;
    }
}

#endif
