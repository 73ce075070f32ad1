/* The seven: counting its distinct outcomes. prefixes.h builds the moves.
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

#include "cache.h"

PT_INLINE Ways one_way_up_to(int steps) { return 0x0101010101010101u >> (8 * (STEPS - min_int(steps, STEPS))); }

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

/* A search for the prefixes. */
typedef struct {
    Sevens *sevens;
    int turn;
    uint64_t filter[16];              /* a Bloom filter of the outcomes, which spares most searches for a duplicate */
    uint64_t outcomes[MOST_PREFIXES]; /* of each prefix */
} Walk;

/* The number of the prefix with this outcome and these steps left, or else of the next. The filter then expects it. */
PT_INLINE uint32_t find_prefix(Walk *walk, uint64_t found, int left) {
    const Sevens *sevens = walk->sevens;
    int hash = (int)(((found + (unsigned)left) * 0x9e3779b97f4a7c15u) >> 54);
    if (has(walk->filter[hash / 64], hash % 64))
        for (uint32_t i = 0; i < sevens->prefix_count; i++)
            if (walk->outcomes[i] == found && left_after(sevens->prefixes[i]) == left) return i;
    walk->filter[hash / 64] |= bit64(hash % 64);
    return sevens->prefix_count;
}

/* Keeps a prefix if the independent pawns can take the steps left, and the board `after` it is new. Of two prefixes
 * with one outcome, the one with fewer legs may allow more splits. */
PT_INLINE void add_prefix(const Rules *rules, Walk *walk, Prefix prefix, const Board *after) {
    Sevens *sevens = walk->sevens;
    uint32_t splits = splits_after(sevens, prefix);
    if (!splits) return;
    uint64_t found = outcome(rules, after, walk->turn);
    uint32_t number = find_prefix(walk, found, left_after(prefix));
    bool is_new = number == sevens->prefix_count;
    uint32_t replaced = is_new ? 0 : splits_after(sevens, sevens->prefixes[number]);
    /* Should a new rule break the bound above, moves go missing but no memory is overwritten. */
    PT_ASSERT(number < MOST_PREFIXES);
    if (splits <= replaced || number == MOST_PREFIXES) return;
    walk->outcomes[number] = found;
    sevens->prefixes[number] = prefix;
    sevens->prefix_count += is_new;
    sevens->count += splits - replaced;
}

/* The plain way: every legal leg in every order. */
PT_NOINLINE void walk_sevens(const Rules *rules, Walk *walk, const Seven *seven, Prefix prefix) {
    NextLeg legs[MOST_NEXT_LEGS];
    for (int i = 0, count = list_next_legs(rules, seven, walk->turn, legs); i < count; i++) {
        Prefix longer = with_leg(walk->sevens, prefix, legs[i]);
        Seven next = *seven;
        take_leg(rules, &next, legs[i]);
        add_prefix(rules, walk, longer, &next.board);
        walk_sevens(rules, walk, &next, longer);
    }
}

/* Goes on with a leg of each of `pawns`, which are `seat`'s and have the order `followers`. */
PT_NOINLINE void walk_coupled(const Rules *rules, Walk *walk, const Seven *seven, Prefix prefix, int seat,
                              unsigned pawns, uint32_t followers) {
    NextLeg legs[MOST_NEXT_LEGS];
    int count = list_legs(rules, seven, seat, pawns, legs);
    bool last_allowed = seven->move.leg_count + 1 == rules->options.seven_pawns;
    for (int i = 0; i < count; i++) {
        Prefix longer = with_leg(walk->sevens, prefix, legs[i]);
        int pawn = legs[i].pawn;
        unsigned after = ((followers >> (PAWNS * (pawn % PAWNS)) & 0xf) << (PAWNS * seat)) & ~seven->spent & ~bit(pawn);
        bool goes_on = left_after(longer) && !last_allowed;
        if (!(goes_on && (after || in_lane(legs[i].to))) && !splits_after(walk->sevens, longer)) continue;
        Seven next = *seven;
        take_leg(rules, &next, legs[i]);
        add_prefix(rules, walk, longer, &next.board);
        int played = played_seat(rules, &next.board, walk->turn);
        if (goes_on && played != seat)
            walk_coupled(rules, walk, &next, longer, played, pawns_of(played), leg_order(rules, &next.board, played));
        else if (goes_on && after)
            walk_coupled(rules, walk, &next, longer, seat, after, followers);
    }
}

PT_NOINLINE void walk_prefixes(const Rules *rules, const Board *board, int turn, int seat, Sevens *sevens) {
    Seven seven = new_seven(board, pawns_of(seat) & ~sevens->walkers);
    Walk walk;
    walk.sevens = sevens;
    walk.turn = turn;
    memset(walk.filter, 0, sizeof walk.filter);
    sevens->count = sevens->prefix_count = 0;
    add_prefix(rules, &walk, EMPTY_PREFIX, board);
    if (rules->walks_sevens)
        walk_sevens(rules, &walk, &seven, EMPTY_PREFIX);
    else
        walk_coupled(rules, &walk, &seven, EMPTY_PREFIX, seat, pawns_of(seat) & sevens->walkers,
                     leg_order(rules, board, seat));
}

/* Whether a seven is long enough to bring the seat's last pawn home. */
PT_INLINE bool is_seven_from_home(const Rules *rules, const Board *board, int seat) {
    int steps = 1 + 2 + 3 + 4;
    for (int pawn = PAWNS * seat; pawn < PAWNS * seat + PAWNS; pawn++) {
        const pt_tock_square *square = &rules->squares[seat][board->pawns[pawn]];
        steps += board->pawns[pawn] == BASE ? rules->track : square->to_gate - square->depth;
    }
    return steps <= STEPS;
}

/* Two kinds of seven depend on more than a shape, and are not cached. One can go on with a partner's pawns. The other
 * sweeps with four coupled pawns on the track: from 29, 30, 32 and 33 two splits leave the same two of them, and only
 * one passes over 31, so they are two moves if another seat has a pawn there. */
PT_NOINLINE void find_prefixes(const Rules *rules, const Board *board, int turn, int seat, Sevens *sevens) {
    bool may_go_on = is_seven_from_home(rules, board, seat);
    if (may_go_on)
        for (int partner = rules->partners[seat]; partner != seat; partner = rules->partners[partner])
            sevens->walkers |= pawns_of(partner);
    bool sweeps_with_four =
        rules->options.seven_sweeps && sevens->walkers == pawns_of(seat) && !lane_of(rules, board, seat);
    if (may_go_on || sweeps_with_four || !rules->cache || rules->walks_sevens) {
        walk_prefixes(rules, board, turn, seat, sevens);
        return;
    }
    Shape shape = shape_of(rules, board, seat, sevens);
    if (recall_prefixes(rules->cache, shape, sevens)) return;
    walk_prefixes(rules, board, turn, seat, sevens);
    keep_prefixes(rules->cache, shape, sevens);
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
    sevens->walkers = coupled << (PAWNS * seat);
    sevens->prefixes[0] = EMPTY_PREFIX;
    sevens->prefix_count = 1;
    sevens->count = splits_after(sevens, EMPTY_PREFIX);
    if (coupled) find_prefixes(rules, board, turn, seat, sevens);
    return sevens->count;
}

/* A set of next legs has a byte for each length from 1, with a bit for each pawn and then for each that declines. */
PT_INLINE uint64_t legs_up_to(int steps) { return one_way_up_to(steps) >> 8; }

/* The next legs after which a seven can be completed, as such a set. */
static inline uint64_t viable_legs(const Rules *rules, const Seven *seven, int turn) {
    const Board *board = &seven->board;
    int seat = played_seat(rules, board, turn), most[PAWNS], total = 0;
    const uint16_t *places = board->pawns + PAWNS * seat;
    unsigned lane = lane_of(rules, board, seat), free = free_pawns(rules, seven, seat) >> (PAWNS * seat);
    unsigned homing = homing_pawns(rules, seat, places), unsettled = homing & ~settled_pawns(places, lane);
    unsigned chasing, chased = chased_pawns(rules, places, STEPS, &chasing);
    unsigned coupled = homing == 0xf ? homing : chased | chasing | (several(unsettled) ? unsettled : 0);
    Reach reaches[PAWNS];
    reach_all(rules, board, seat, lane, reaches);

    /* Independent pawns can take any number of steps up to the sum of their reaches, if each may have a leg. */
    unsigned helpers = 0;
    for (int i = 0; i < PAWNS; i++) {
        most[i] = select_int(has(free, i), min_int(farthest(reaches[i]), seven->left), 0);
        helpers |= (unsigned)(most[i] > 0) << i;
    }
    if (count_bits(helpers | (coupled & free)) > rules->options.seven_pawns - seven->move.leg_count) coupled = 0xf;
    for (int i = 0; i < PAWNS; i++) total += select_int(has(coupled, i), 0, most[i]);

    uint64_t viable = 0;
    for (int i = 0; i < PAWNS; i++) {
        if (has(coupled, i) && rules->options.own_pawns) continue;
        int others = total - select_int(has(coupled, i), 0, most[i]);
        uint64_t lengths = legs_up_to(most[i]) & ~legs_up_to(max_int(seven->left - others - 1, 0));
        uint64_t two_ways = ways_of(rules, reaches[i]) >> 9;
        viable |= lengths << i | (lengths & two_ways) << (PAWNS + i);
    }
    if (!(coupled & free)) return viable;

    /* The legs that the independent pawns cannot complete have to be tried. */
    NextLeg legs[MOST_NEXT_LEGS];
    for (int i = list_next_legs(rules, seven, turn, legs) - 1; i >= 0; i--) {
        int leg = 8 * (legs[i].steps - 1) + PAWNS * legs[i].declines + legs[i].pawn % PAWNS;
        if (!has(viable, leg) && can_complete_after(rules, seven, turn, legs[i])) viable |= bit64(leg);
    }
    return viable;
}

#endif
