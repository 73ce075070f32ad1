/* The seven: counting its distinct outcomes, and building any one of them.
 *
 * A pawn that cannot meet another played pawn is *independent*: its leg is the same whatever the others do, so the
 * splits among such pawns are counted by multiplying polynomials. The other pawns are *coupled*, and their legs are
 * tried in every order that can matter. A seven is a *prefix*, which spends some steps on coupled pawns, and a split of
 * the rest. `walk_sevens` finds the same outcomes without these shortcuts, and the tests compare the two.
 *
 * The outcome follows from each pawn's steps and whether it goes in, whatever the order. k pawns share seven steps in
 * C(4,k) * C(6,k-1) ways, with at most 2^k choices of going in: 952 in all. Three coupled pawns spend up to seven steps
 * in at most 8 * C(10,3) = 960 ways. To reach its partner's pawns a seat has two home already (at most 288 outcomes),
 * and finishes in one way only, which leaves at most six steps (608).
 */
#ifndef PT_TOCK_SEVEN_H
#define PT_TOCK_SEVEN_H

#include "legs.h"

enum { MOST_SEVENS = 952, MOST_PREFIXES = 960 };

/* A polynomial: byte n holds the number of ways to take n steps, and multiplying two shares the steps between them. No
 * count passes 240, since only one independent pawn can be near its lane. */
typedef uint64_t Ways;

typedef struct {
    uint64_t outcome;
    Move move;
    uint8_t left; /* steps for the independent pawns */
} Prefix;

typedef struct {
    uint32_t count, prefix_count;
    int flip;            /* independent leg i is that of pawn i ^ flip, which is 0 or 3 */
    uint64_t filter[16]; /* a Bloom filter of the prefixes, which spares most searches for a duplicate */
    Ways ways[PAWNS];    /* of each pawn; 1 if it is coupled or cannot move */
    /* By row and pawn: the ways of that pawn and the later ones together. Where `seven_pawns` can bind, `leg_cost` is 1
     * and a row's number is the most legs allowed, from `first_row` down. Otherwise both are 0, and one row serves. */
    Ways rest[PAWNS][PAWNS + 1];
    int first_row, leg_cost;
    Prefix prefixes[MOST_PREFIXES];
} Sevens;

PT_INLINE uint32_t ways_to_take(Ways ways, int steps) { return (uint32_t)(ways >> (8 * steps)) & 0xff; }
PT_INLINE Ways one_way_up_to(int steps) { return 0x0101010101010101u >> (8 * (STEPS - min_int(steps, STEPS))); }

/* The ways in which the independent pawns can take `left` steps after so many legs. */
PT_INLINE uint32_t splits_after(const Sevens *sevens, int legs, int left) {
    return ways_to_take(sevens->rest[sevens->first_row - sevens->leg_cost * legs][0], left);
}

PT_INLINE Ways ways_of(const Rules *rules, Reach reach) {
    Ways ways = one_way_up_to(farthest(reach));
    if (rules->options.home_entry == PT_TOCK_ENTRY_FORCED) return ways;
    return ways + (one_way_up_to(min_int(reach.fits, reach.lap)) & ~one_way_up_to(reach.to_gate));
}

/* Pawns that fill the far end of the lane, and so never move again. This set and those below number one seat's four. */
PT_INLINE unsigned settled_pawns(const uint16_t *places, unsigned lane) {
    static const uint8_t first_settled[16] = {4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 1, 0};
    unsigned settled = 0;
    for (int i = 0; i < PAWNS; i++)
        settled |= (unsigned)(in_lane(places[i]) & (places[i] >= LANE + first_settled[lane])) << i;
    return settled;
}

/* In the lane, or able to get there. */
PT_INLINE unsigned homing_pawns(const Rules *rules, int seat, const uint16_t *places) {
    unsigned homing = 0;
    for (int i = 0; i < PAWNS; i++)
        homing |= (unsigned)((rules->squares[seat][places[i]].to_gate < STEPS) & (places[i] != BASE)) << i;
    return homing;
}

/* Finds the pawns with another of their seat at most `range` squares behind them, and those others. */
PT_INLINE unsigned chased_pawns(const Rules *rules, const uint16_t *places, int range, unsigned *chasing) {
    unsigned chased = *chasing = 0, running = 0;
    for (int i = 0; i < PAWNS; i++) running |= (unsigned)on_track(places[i]) << i;
    for (; several(running); running &= running - 1) {
        int first = lowest(running);
        for (unsigned others = running & (running - 1); others; others &= others - 1) {
            int second = lowest(others), gap = distance(rules, square_of(places[first]), square_of(places[second]));
            unsigned ahead = gap <= range, behind = rules->track - gap <= range;
            chased |= ahead << second | behind << first;
            *chasing |= ahead << first | behind << second;
        }
    }
    return chased;
}

/* For each pawn, those whose leg may come straight after its own. Moving the front pawn first reaches every outcome,
 * unless the lane decides between two pawns, or one can jump another that then becomes a guard. */
static inline uint32_t leg_order(const Rules *rules, const Board *board, int seat) {
    const uint16_t *places = board->pawns + PAWNS * seat;
    unsigned chasing, chased = chased_pawns(rules, places, STEPS, &chasing), homing = homing_pawns(rules, seat, places);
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

/* The prefix with this outcome and these steps left, or NULL. The filter then expects it to be added. */
PT_INLINE Prefix *find_prefix(Sevens *sevens, uint64_t found, int left) {
    int hash = (int)(((found + (unsigned)left) * 0x9e3779b97f4a7c15u) >> 54);
    if (has(sevens->filter[hash / 64], hash % 64))
        for (Prefix *prefix = sevens->prefixes; prefix < sevens->prefixes + sevens->prefix_count; prefix++)
            if (prefix->outcome == found && prefix->left == left) return prefix;
    sevens->filter[hash / 64] |= bit64(hash % 64);
    return NULL;
}

/* Keeps these legs if the independent pawns can take the steps left, and their outcome is new. Of two prefixes with one
 * outcome, the one with fewer legs may allow more splits. */
PT_INLINE void add_prefix(const Rules *rules, const Seven *seven, int turn, Sevens *sevens) {
    uint32_t splits = splits_after(sevens, seven->move.leg_count, seven->left), replaced = 0;
    if (!splits) return;
    uint64_t found = outcome(rules, &seven->board, turn);
    Prefix *prefix = find_prefix(sevens, found, seven->left);
    if (prefix) {
        replaced = splits_after(sevens, prefix->move.leg_count, prefix->left);
        if (splits <= replaced) return;
    } else {
        /* Should a new rule break the bound above, moves go missing but no memory is overwritten. */
        PT_ASSERT(sevens->prefix_count < MOST_PREFIXES);
        if (sevens->prefix_count == MOST_PREFIXES) return;
        prefix = &sevens->prefixes[sevens->prefix_count++];
    }
    prefix->outcome = found, prefix->move = seven->move, prefix->left = (uint8_t)seven->left;
    sevens->count += splits - replaced;
}

/* The plain way: every legal leg in every order. */
PT_NOINLINE void walk_sevens(const Rules *rules, const Seven *seven, int turn, Sevens *sevens) {
    NextLeg legs[PT_TOCK_MAX_NEXT_LEGS];
    add_prefix(rules, seven, turn, sevens);
    for (int i = 0, count = list_next_legs(rules, seven, turn, legs); i < count; i++) {
        Seven next = *seven;
        take_leg(rules, &next, legs[i]);
        walk_sevens(rules, &next, turn, sevens);
    }
}

/* Goes on with a leg of each of `pawns`, which are `seat`'s and have the order `followers`. */
PT_NOINLINE void walk_coupled(const Rules *rules, const Seven *seven, int turn, int seat, unsigned pawns,
                              uint32_t followers, Sevens *sevens) {
    NextLeg legs[PT_TOCK_MAX_NEXT_LEGS];
    int count = list_legs(rules, seven, seat, pawns, legs);
    bool last_allowed = seven->move.leg_count + 1 == rules->options.seven_pawns;
    for (int i = 0; i < count; i++) {
        int pawn = legs[i].pawn, left = seven->left - legs[i].steps;
        unsigned after = ((followers >> (PAWNS * (pawn % PAWNS)) & 0xf) << (PAWNS * seat)) & ~seven->spent & ~bit(pawn);
        bool goes_on = left && !last_allowed;
        if (!(goes_on && (after || in_lane(legs[i].to))) && !splits_after(sevens, seven->move.leg_count + 1, left))
            continue;
        Seven next = *seven;
        take_leg(rules, &next, legs[i]);
        add_prefix(rules, &next, turn, sevens);
        int played = played_seat(rules, &next.board, turn);
        if (goes_on && played != seat)
            walk_coupled(rules, &next, turn, played, pawns_of(played), leg_order(rules, &next.board, played), sevens);
        else if (goes_on && after)
            walk_coupled(rules, &next, turn, seat, after, followers, sevens);
    }
}

/* Whether a lone pair of close pawns can count as independent. If the front one moves first and neither then stops the
 * other, each split is legal; and the board tells the split, even when the rear pawn has swept up the front one. */
PT_INLINE bool is_independent_pair(const Rules *rules, int front_place, Reach rear) {
    if (!rules->options.seven_sweeps || rules->options.guard_returns || rules->options.own_pawns) return false;
    bool forced = rules->options.home_entry == PT_TOCK_ENTRY_FORCED;
    return !(front_place & GUARD) || (forced ? farthest(rear) : rear.lap) >= STEPS - 1;
}

PT_INLINE unsigned coupled_pawns(const Rules *rules, const Board *board, int seat, const Reach *reaches,
                                 Sevens *sevens) {
    const uint16_t *places = board->pawns + PAWNS * seat;
    unsigned settled = settled_pawns(places, lane_of(rules, board, seat)), movers = 0;
    for (int i = 0; i < PAWNS; i++) movers |= (unsigned)(places[i] != BASE) << i;
    movers &= ~settled;
    unsigned homing = homing_pawns(rules, seat, places) & movers;
    bool may_finish = (homing | settled) == 0xf;
    sevens->flip = 0;
    sevens->leg_cost = count_bits(movers) > rules->options.seven_pawns;
    if (may_finish || rules->walks_sevens) return movers;
    unsigned chasing, chased = chased_pawns(rules, places, STEPS, &chasing);
    if (several(homing)) return homing | chased | chasing;
    if (!chased) return 0;
    if (several(chased) || several(chasing) ||
        !is_independent_pair(rules, places[lowest(chased)], reaches[lowest(chasing)]))
        return chased | chasing;
    sevens->flip = chasing < chased ? PAWNS - 1 : 0;
    return 0;
}

PT_INLINE void multiply_ways(const Rules *rules, Sevens *sevens) {
    sevens->first_row = sevens->leg_cost * rules->options.seven_pawns;
    sevens->rest[0][PAWNS] = 1;
    for (int i = PAWNS - 1; i >= 0; i--)
        sevens->rest[0][i] = sevens->leg_cost ? 1 : sevens->ways[i] * sevens->rest[0][i + 1];
    for (int row = 1; row <= sevens->first_row; row++) {
        Ways *rest = sevens->rest[row], *fewer = sevens->rest[row - 1];
        rest[PAWNS] = 1;
        for (int i = PAWNS - 1; i >= 0; i--) rest[i] = rest[i + 1] + (sevens->ways[i] - 1) * fewer[i + 1];
    }
}

/* `seat` is the one played, `reaches` are its pawns'. Returns the number of sevens. */
PT_INLINE uint32_t count_sevens(const Rules *rules, const Board *board, int turn, int seat, const Reach *reaches,
                                Sevens *sevens) {
    unsigned coupled = coupled_pawns(rules, board, seat, reaches, sevens);
    for (int i = 0; i < PAWNS; i++) sevens->ways[i] = has(coupled, i) ? 1 : ways_of(rules, reaches[i ^ sevens->flip]);
    multiply_ways(rules, sevens);
    sevens->count = sevens->prefix_count = 0;
    if (!coupled) return sevens->count = splits_after(sevens, 0, STEPS);
    Seven seven = new_seven(board, ~(coupled << (PAWNS * seat)) & pawns_of(seat));
    memset(sevens->filter, 0, sizeof sevens->filter);
    if (rules->walks_sevens) {
        walk_sevens(rules, &seven, turn, sevens);
    } else {
        add_prefix(rules, &seven, turn, sevens);
        walk_coupled(rules, &seven, turn, seat, coupled << (PAWNS * seat), leg_order(rules, board, seat), sevens);
    }
    return sevens->count;
}

/* True if `index` falls in a group of `count`; if not, it moves on to the next group. */
PT_INLINE bool among(uint32_t *index, uint32_t count) {
    if (*index < count) return true;
    *index -= count;
    return false;
}

/* Writes the legs of one seven into a move that has none. */
PT_INLINE void nth_seven(const Rules *rules, const uint16_t *places, const Reach *reaches, const Sevens *sevens,
                         uint32_t index, Move *move) {
    int left = STEPS;
    for (const Prefix *prefix = sevens->prefixes; prefix < sevens->prefixes + sevens->prefix_count; prefix++) {
        if (!among(&index, splits_after(sevens, prefix->move.leg_count, prefix->left))) continue;
        left = prefix->left;
        move->leg_count = prefix->move.leg_count;
        memcpy(move->legs, prefix->move.legs, sizeof move->legs);
        break;
    }
    for (int i = 0, row = sevens->first_row - sevens->leg_cost * move->leg_count; left; i++) {
        if (among(&index, ways_to_take(sevens->rest[row][i + 1], left))) continue; /* this pawn stays */
        Ways others = sevens->rest[row -= sevens->leg_cost][i + 1];
        int steps = 1, pawn = i ^ sevens->flip;
        while (!among(&index, ways_to_take(others, left - steps) * ways_to_take(sevens->ways[i], steps))) steps++;
        left -= steps;
        bool declines = !among(&index, ways_to_take(others, left));
        add_leg(move, places[pawn], destination(rules, reaches[pawn], places[pawn], steps, declines));
    }
}

#endif
