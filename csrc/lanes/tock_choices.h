/* Tock in lanes: counting the moves of the seat on turn. */
#ifndef PT_LANES_TOCK_CHOICES_H
#define PT_LANES_TOCK_CHOICES_H

#include "tock_sevens.h"

enum { OTHERS = (SEATS - 1) * PAWNS, LONGEST = 13, BACK = 4 };

/* The pawns that are played, in order of progress, and how far each can go. */
typedef struct {
    Bytes for_partner, start, guards[SEATS]; /* guards count from the played seat */
    Bytes progress[PAWNS], on_track[PAWNS];
    Bytes clear[PAWNS];   /* free steps to the next guard */
    Bytes blocked[PAWNS]; /* the first place of the lane that it cannot reach */
    Bytes farthest[PAWNS], may_go_back[PAWNS], may_swap[PAWNS];
} Pawns;

/* The moves come by card, and a card's by pawn. */
typedef struct {
    int seat, size;
    Pawns own;
    Bytes targets; /* how many other pawns a jack can swap with */
    Bytes counts[HAND], count, is_stuck;
    uint32_t by_core;              /* the lanes whose sevens the cache cannot serve */
    uint32_t first_effects[WIDTH]; /* where it has those of the other lanes */
} Turn;

/* Takes a square or a progress that has gone once round the track back to it. */
PT_INLINE Bytes wrap(House house, Bytes place) { return least(place, place - (uint8_t)house.track); }
PT_INLINE Bytes is_card(Bytes card, int rank) { return is(card, rank + 1); }

PT_INLINE void sort_two(Bytes *low, Bytes *high) {
    Bytes lower = least(*low, *high);
    *high = most(*low, *high), *low = lower;
}

PT_INLINE void find_played_pawns(House house, const Table *table, int seat, Pawns *own) {
    Bytes for_partner = own->for_partner = table->is_home[seat], *progress = own->progress;
    own->start = pick(for_partner, all(house.side * (seat ^ 2)), all(house.side * seat));
    EACH(s, SEATS)
        own->guards[s] =
            pick(for_partner, table->has_guard[seat_after(seat, s + 2)], table->has_guard[seat_after(seat, s)]);
    EACH(i, PAWNS) {
        Bytes stored = pick(for_partner, table->pawns[seat ^ 2][i], table->pawns[seat][i]);
        progress[i] = pick(under(stored, 0), stored ^ SAFE, wrap(house, stored + (uint8_t)house.track - own->start));
    }
    sort_two(progress, progress + 1), sort_two(progress + 2, progress + 3), sort_two(progress, progress + 2);
    sort_two(progress + 1, progress + 3), sort_two(progress + 1, progress + 2);
}

/* As tock/reach.h. No card goes as far as a side, so only the guards at the two ends of a pawn's side can stop it. */
PT_INLINE void measure_reach(House house, Pawns *own) {
    const uint8_t side = (uint8_t)house.side;
    const Bytes *guards = own->guards;
    Bytes blocked = all(house.track + PAWNS);
    EACH(from_front, PAWNS) {
        int i = PAWNS - 1 - from_front;
        Bytes at = own->progress[i], on_track = own->on_track[i] = under(at, house.track);
        Bytes second = over(at, side - 1), third = over(at, 2 * side - 1), last = over(at, 3 * side - 1);
        Bytes along = at - (second & side) - (third & side) - (last & side);
        Bytes ahead = pick(third, pick(last, guards[0], guards[3]), pick(second, guards[2], guards[1]));
        Bytes behind = pick(third, pick(last, guards[3], guards[2]), pick(second, guards[1], guards[0]));
        Bytes clear = own->clear[i] = least(((uint8_t)(side - 1) - along) | ~ahead, all(LONGEST));
        Bytes homeward = (blocked - 1 - at) & last & under(at, WAITING);
        own->farthest[i] = house.keezen ? pick(last, homeward, clear) : most(clear & on_track, homeward);
        own->may_go_back[i] = on_track & ~(behind & over(along, 0) & under(along, BACK + 1));
        own->may_swap[i] = i || house.keezen ? on_track : on_track & ~guards[0];
        own->blocked[i] = blocked;
        blocked = least(blocked, at | on_track);
    }
}

/* The owner of pawn number `i` of the other three seats. */
PT_INLINE int other_seat(const Turn *turn, int i) { return seat_after(turn->seat, 1 + i / PAWNS); }

/* Where that pawn can be captured or swapped. */
PT_INLINE Bytes is_target(const Table *table, const Turn *turn, int i) {
    Bytes is_plain = over(table->pawns[other_seat(turn, i)][i % PAWNS], -1);
    return i / PAWNS == 1 ? is_plain & ~turn->own.for_partner : is_plain;
}

/* Swapping two played pawns is one move, whichever they are. */
PT_INLINE Bytes count_jacks(House house, const Table *table, Turn *turn) {
    Bytes swappers = {0}, swaps = {0}, targets = {0};
    EACH(i, OTHERS) targets -= is_target(table, turn, i);
    EACH(i, PAWNS) swappers -= turn->own.may_swap[i], swaps += turn->own.may_swap[i] & targets;
    turn->targets = targets;
    return house.keezen ? swaps : swaps - over(swappers, 1);
}

/* A byte for each pawn: where it stands if it is near its lane or a guard, or else the free steps ahead; and then the
 * gap to the next pawn. Returns where all four follow each other closely: two splits may then differ only in another
 * seat's pawn between them, which the shape leaves out. */
PT_INLINE Bytes describe_shape(House house, const Pawns *own, Bytes *shape) {
    enum { NEAR_LANE = STEPS + 1, IS_GUARD = NEAR_LANE + STEPS + PAWNS + 1 };
    const Bytes *at = own->progress;
    Bytes rear = at[0] + (uint8_t)house.track, wide_gaps = {0};
    EACH(i, PAWNS) {
        Bytes next = i + 1 < PAWNS ? pick(own->on_track[(i + 1) % PAWNS], at[(i + 1) % PAWNS], rear) : rear;
        Bytes near = least(at[i], all(house.track + PAWNS)) - (uint8_t)(house.track - STEPS - NEAR_LANE);
        Bytes spot = pick(over(at[i], house.track - STEPS - 1), near, least(own->clear[i], all(STEPS)));
        if (!i) spot = pick(own->guards[0], all(IS_GUARD), spot);
        Bytes gap = least((next - at[i] - 1) | ~own->on_track[i], all(STEPS));
        wide_gaps -= is(gap, STEPS);
        shape[i] = ~((Bytes)((Pairs)spot << 3) | gap); /* inverted, so that no shape is 0 */
    }
    return is(wide_gaps, 1);
}

/* Where a seven could bring the seat home and go on with its partner's pawns, which the shape leaves out too. */
PT_INLINE Bytes may_change_seat(House house, const Table *table, const Turn *turn) {
    const Bytes *at = turn->own.progress;
    Bytes steps_to_go = (uint8_t)(PAWNS * house.track + 1 + 2 + 3) - at[0] - at[1] - at[2] - at[3];
    Bytes is_near = over(at[0], house.track - STEPS) & under(at[3], WAITING) & under(steps_to_go, STEPS);
    return is_near & ~turn->own.for_partner & ~table->is_home[turn->seat ^ 2];
}

PT_INLINE int played_in(const Turn *turn, uint32_t lane) { return turn->seat ^ (turn->own.for_partner[lane] & 2); }

PT_INLINE Bytes count_lane_sevens(House house, const Table *table, Turn *turn, Bytes moves) {
    Bytes holds_seven = {0}, counts = {0}, shape[PAWNS];
    for (int i = 0; i < turn->size; i++) holds_seven |= is_card(table->hands[turn->seat][i], SEVEN);
    Bytes needs_board = describe_shape(house, &turn->own, shape) | may_change_seat(house, table, turn);
    uint32_t lanes = lanes_of(holds_seven & moves), by_core = lanes & lanes_of(needs_board);
    EACH_LANE(lane, lanes ^ by_core) {
        uint64_t key = house.keezen;
        EACH(i, PAWNS) key = key << 8 | shape[i][lane];
        uint64_t entry = find_shape(house.rules, table, (int)lane, played_in(turn, lane), key);
        by_core |= (uint32_t)!entry << lane;
        counts[lane] = (uint8_t)entry;
        turn->first_effects[lane] = (uint32_t)(entry % bit64(SHAPE_SHIFT) >> PLACE_SHIFT);
    }
    turn->by_core = by_core;
    EACH_LANE(lane, by_core) counts[lane] = count_by_core(house.rules, table, (int)lane, played_in(turn, lane));
    return counts;
}

/* Cards of one rank make the same moves, so only the first counts. */
PT_INLINE Bytes is_first_of_rank(const Bytes *hand, int i) {
    Bytes has_twin = {0};
    for (int before = 0; before < i; before++) has_twin |= same(hand[before], hand[i]);
    return ~has_twin;
}

PT_INLINE Bytes forward_steps(House house, Bytes card) {
    return house.keezen ? pick(is_card(card, KING), all(INT8_MAX), card) : card;
}

PT_INLINE void find_moves(House house, const Table *table, Turn *turn, Bytes moves) {
    const Pawns *own = &turn->own;
    const Bytes *hand = table->hands[turn->seat];
    find_played_pawns(house, table, turn->seat, &turn->own);
    measure_reach(house, &turn->own);
    Bytes sevens = count_lane_sevens(house, table, turn, moves), jacks = count_jacks(house, table, turn), fours = {0};
    Bytes may_come_out = is(own->progress[PAWNS - 1], WAITING) & ~own->guards[0], is_first[HAND] = {{0}}, total = {0};
    EACH(i, PAWNS) fours -= own->may_go_back[i];
    for (int c = 0; c < turn->size; c++) {
        Bytes card = hand[c], count = -(may_come_out & (is_card(card, ACE) | is_card(card, KING)));
        EACH(i, PAWNS) count -= less(forward_steps(house, card) - 1, own->farthest[i]);
        count = pick(is_card(card, FOUR), fours, count);
        count = pick(is_card(card, SEVEN), sevens, pick(is_card(card, JACK), jacks, count));
        is_first[c] = is_first_of_rank(hand, c);
        total += turn->counts[c] = is_first[c] & count;
    }
    /* A seat that is stuck folds in Keezen, which is one move, and otherwise discards any rank. */
    Bytes is_stuck = turn->is_stuck = is(total, 0);
    for (int c = 0; c < (house.keezen ? 1 : turn->size); c++) {
        turn->counts[c] -= is_stuck & is_first[c];
        total -= is_stuck & is_first[c];
    }
    turn->count = total;
}

#endif
