/* The sevens of one position, once they are counted. seven.h says what prefixes and splits are. */
#ifndef PT_TOCK_PREFIXES_H
#define PT_TOCK_PREFIXES_H

#include "legs.h"

enum { MOST_SEVENS = 952, MOST_PREFIXES = 960 };

/* A polynomial: byte n holds the number of ways to take n steps, and multiplying two shares the steps between them. No
 * count passes 240, since only one independent pawn can be near its lane. */
typedef uint64_t Ways;

/* Some legs of a seven. It names no square, so it serves wherever pawns stand alike. The lowest byte has the number of
 * legs, and above it the steps left. Each further byte is a leg: its steps, whether it ends in the lane, and above
 * those its pawn's rank among the `walkers`. */
typedef uint64_t Prefix;

enum { HIGH_HALF = 4, LEG_STEPS = 7, LEG_ENDS_IN_LANE = 8, EMPTY_PREFIX = STEPS << HIGH_HALF };

typedef struct {
    uint32_t count, prefix_count;
    unsigned walkers; /* the pawns that a prefix may move: at most a team's sixteen */
    int flip;         /* independent leg i is that of pawn i ^ flip, which is 0 or 3 */
    Ways ways[PAWNS]; /* of each pawn; 1 if it is coupled or cannot move */
    /* By row and pawn: the ways of that pawn and the later ones together. Where `seven_pawns` can bind, `leg_cost` is 1
     * and a row's number is the most legs allowed, from `first_row` down. Otherwise both are 0, and one row serves. */
    Ways rest[PAWNS][PAWNS + 1];
    int first_row, leg_cost;
    Prefix prefixes[MOST_PREFIXES];
} Sevens;

PT_INLINE uint32_t ways_to_take(Ways ways, int steps) { return (uint32_t)(ways >> (8 * steps)) & 0xff; }
PT_INLINE int legs_in(Prefix prefix) { return prefix & 0xf; }
PT_INLINE int left_after(Prefix prefix) { return prefix >> HIGH_HALF & 0xf; }
PT_INLINE int row_after(const Sevens *sevens, Prefix prefix) {
    return sevens->first_row - sevens->leg_cost * legs_in(prefix);
}

/* The ways in which the independent pawns can complete a prefix. */
PT_INLINE uint32_t splits_after(const Sevens *sevens, Prefix prefix) {
    return ways_to_take(sevens->rest[row_after(sevens, prefix)][0], left_after(prefix));
}

PT_INLINE Prefix with_leg(const Sevens *sevens, Prefix prefix, NextLeg leg) {
    int walker = count_bits(sevens->walkers & (bit(leg.pawn) - 1));
    Prefix byte = (Prefix)(walker << HIGH_HALF | (in_lane(leg.to) ? LEG_ENDS_IN_LANE : 0) | leg.steps);
    prefix += 1 - ((Prefix)leg.steps << HIGH_HALF);
    return prefix | byte << (8 * legs_in(prefix));
}

/* The leg in the lowest of these bytes of a prefix. No pawn has two, so it starts where the board has the pawn. */
PT_INLINE Leg leg_of_prefix(const Rules *rules, const Board *board, const Sevens *sevens, Prefix bytes) {
    int pawn = nth_bit(sevens->walkers, (uint8_t)bytes >> HIGH_HALF), place = board->pawns[pawn];
    int steps = bytes & LEG_STEPS;
    const pt_tock_square *square = &rules->squares[owner_of(pawn)][place];
    int to = bytes & LEG_ENDS_IN_LANE ? LANE - 1 + square->depth + steps - square->to_gate
                                      : along_track(rules, square_of(place), steps);
    return (Leg){(uint8_t)square_of(place), (uint8_t)to};
}

/* Writes a prefix's legs into a move that has none. */
PT_INLINE void spell_prefix(const Rules *rules, const Board *board, const Sevens *sevens, Prefix prefix, Move *move) {
    Leg *leg = move->legs;
    for (Prefix bytes = prefix >> 8; bytes; bytes >>= 8) *leg++ = leg_of_prefix(rules, board, sevens, bytes);
    move->leg_count = (uint8_t)legs_in(prefix);
}

/* True if `index` falls in a group of `count`; if not, it moves on to the next group. */
PT_INLINE bool among(uint32_t *index, uint32_t count) {
    if (*index < count) return true;
    *index -= count;
    return false;
}

/* Writes the legs of one seven into a move that has none. `seat` is the one played, and `reaches` are its pawns'. */
PT_INLINE void nth_seven(const Rules *rules, const Board *board, int seat, const Reach *reaches, const Sevens *sevens,
                         uint32_t index, Move *move) {
    const uint16_t *places = board->pawns + PAWNS * seat;
    const Prefix *prefix = sevens->prefixes;
    while (!among(&index, splits_after(sevens, *prefix))) prefix++;
    spell_prefix(rules, board, sevens, *prefix, move);
    for (int i = 0, row = row_after(sevens, *prefix), left = left_after(*prefix); left; i++) {
        if (among(&index, ways_to_take(sevens->rest[row][i + 1], left))) continue; /* this pawn stays */
        Ways others = sevens->rest[row -= sevens->leg_cost][i + 1];
        int steps = 1, pawn = i ^ sevens->flip;
        while (!among(&index, ways_to_take(others, left - steps) * ways_to_take(sevens->ways[i], steps))) steps++;
        left -= steps;
        bool declines = !among(&index, ways_to_take(others, left));
        add_leg(move, places[pawn], destination(rules, reaches[pawn], places[pawn], steps, declines));
    }
}

/* Up to four legs, the first lowest. A move that grew byte by byte in memory would stall each copy of it. */
typedef uint64_t PackedLegs;

PT_INLINE PackedLegs packed_leg(Leg leg, int number) { return (PackedLegs)(leg.from | leg.to << 8) << (16 * number); }

/* For listing many sevens, which is faster than finding each by its number. */
typedef struct {
    const Sevens *sevens;
    Move card, *moves;
    uint32_t slot, room; /* the next seven's place in `moves`, which is below zero while some are passed over */
    unsigned movers;     /* the independent pawns that can move */
    Leg legs[PAWNS][STEPS + 1][2]; /* by such a pawn, its steps, and whether it declines to go in */
} SevenList;

PT_INLINE void add_seven(SevenList *list, PackedLegs legs, int count) {
    uint32_t slot = list->slot++;
    if (slot >= list->room) return;
    Move *move = &list->moves[slot];
    *move = list->card;
    move->leg_count = (uint8_t)count;
    for (int i = 0; i < PAWNS; i++) move->legs[i] = (Leg){(uint8_t)(legs >> 16 * i), (uint8_t)(legs >> (16 * i + 8))};
}

/* Adds the sevens in which one pawn takes all the steps left. */
PT_INLINE void list_last_legs(SevenList *list, PackedLegs legs, int count, int pawn, int left) {
    for (uint32_t way = 0; way < ways_to_take(list->sevens->ways[pawn], left); way++)
        add_seven(list, legs | packed_leg(list->legs[pawn][left][way], count), count + 1);
}

/* Adds each way in which `movers` can go on after `count` legs, in the order of `nth_seven`: the later pawns first. */
static inline void list_splits(SevenList *list, PackedLegs legs, int count, unsigned movers, int left) {
    const Sevens *sevens = list->sevens;
    const Ways *rest = sevens->rest[sevens->first_row - sevens->leg_cost * (count + 1)];
    for (unsigned later = 0; later != movers;) {
        int pawn = highest(movers ^ later);
        for (int steps = 1; later && steps < left; steps++) {
            if (!ways_to_take(rest[pawn + 1], left - steps)) continue;
            for (uint32_t way = 0; way < ways_to_take(sevens->ways[pawn], steps); way++) {
                PackedLegs longer = legs | packed_leg(list->legs[pawn][steps][way], count);
                if (several(later))
                    list_splits(list, longer, count + 1, later, left - steps);
                else
                    list_last_legs(list, longer, count + 1, lowest(later), left - steps);
            }
        }
        list_last_legs(list, legs, count, pawn, left);
        later |= bit(pawn);
    }
}

PT_INLINE void find_independent_legs(const Rules *rules, const uint16_t *places, const Reach *reaches,
                                     SevenList *list) {
    list->movers = 0;
    for (int i = 0; i < PAWNS; i++) {
        Ways ways = list->sevens->ways[i];
        int pawn = i ^ list->sevens->flip, place = places[pawn];
        list->movers |= (unsigned)(ways > 1) << i;
        for (int steps = 1; steps <= STEPS && ways_to_take(ways, steps); steps++)
            for (uint32_t way = 0; way < ways_to_take(ways, steps); way++)
                list->legs[i][steps][way] =
                    (Leg){(uint8_t)square_of(place), (uint8_t)destination(rules, reaches[pawn], place, steps, way)};
    }
}

/* Writes `room` sevens from number `first` on. Each is `card`, a move without legs, with legs added. */
PT_INLINE void list_sevens(const Rules *rules, const Board *board, int seat, const Reach *reaches, const Sevens *sevens,
                           Move card, uint32_t first, uint32_t room, Move *moves) {
    const Prefix *prefix = sevens->prefixes;
    while (!among(&first, splits_after(sevens, *prefix))) prefix++;
    SevenList list;
    list.sevens = sevens, list.card = card, list.moves = moves, list.slot = 0 - first, list.room = room;
    find_independent_legs(rules, board->pawns + PAWNS * seat, reaches, &list);
    for (; (int32_t)list.slot < (int32_t)room; prefix++) {
        if (!left_after(*prefix)) {
            moves[list.slot] = list.card;
            spell_prefix(rules, board, sevens, *prefix, &moves[list.slot++]);
            continue;
        }
        PackedLegs legs = 0;
        int count = 0;
        for (Prefix bytes = *prefix >> 8; bytes; bytes >>= 8)
            legs |= packed_leg(leg_of_prefix(rules, board, sevens, bytes), count++);
        if (several(list.movers))
            list_splits(&list, legs, count, list.movers, left_after(*prefix));
        else
            list_last_legs(&list, legs, count, lowest(list.movers), left_after(*prefix));
    }
}

#endif
