/* Tock in lanes: counting the moves of the seat on turn, and making one of them. */
#ifndef PT_LANES_TOCK_MOVES_H
#define PT_LANES_TOCK_MOVES_H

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
    uint32_t by_core,
        first_effects[WIDTH]; /* for sevens: the lanes that the cache cannot serve, and the others' place */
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

/* Pawn number `i` of the other three seats, and where a jack can swap with it. */
PT_INLINE int other_seat(const Turn *turn, int i) { return seat_after(turn->seat, 1 + i / PAWNS); }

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
        shape[i] = ~((Bytes)((Pairs)spot << 3) | gap);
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
    uint32_t lanes = lanes_of(holds_seven & moves);
    uint32_t by_core = house.rules->cache ? lanes & lanes_of(needs_board) : lanes;
    EACH_LANE(lane, lanes ^ by_core) {
        uint64_t key = house.keezen;
        EACH(i, PAWNS) key = key << 8 | shape[i][lane];
        uint64_t entry = find_shape(house.rules, table, (int)lane, played_in(turn, lane), key);
        by_core |= (uint32_t)!entry << lane;
        counts[lane] = (uint8_t)entry;
        turn->first_effects[lane] = (uint32_t)(entry % bit64(SHAPE_SHIFT) >> PLACE_SHIFT);
    }
    EACH_LANE(lane, turn->by_core = by_core)
    counts[lane] = count_by_core(house.rules, table, (int)lane, played_in(turn, lane));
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
    Bytes may_come_out = is(own->progress[PAWNS - 1], WAITING) & ~own->guards[0], is_first[HAND], total = {0};
    EACH(i, PAWNS) fours -= own->may_go_back[i];
    for (int c = 0; c < turn->size; c++) {
        Bytes card = hand[c], count = -(may_come_out & (is_card(card, ACE) | is_card(card, KING)));
        EACH(i, PAWNS) count -= less(forward_steps(house, card) - 1, own->farthest[i]);
        count = pick(is_card(card, FOUR), fours,
                     pick(is_card(card, SEVEN), sevens, pick(is_card(card, JACK), jacks, count)));
        total += turn->counts[c] = (is_first[c] = is_first_of_rank(hand, c)) & count;
    }
    /* A seat that is stuck folds in Keezen, which is one move, and otherwise discards any rank. */
    Bytes is_stuck = turn->is_stuck = is(total, 0);
    for (int c = 0; c < turn->size && !house.keezen; c++)
        turn->counts[c] -= is_stuck & is_first[c], total -= is_stuck & is_first[c];
    turn->count = house.keezen ? total - is_stuck : total;
}

/* Takes the card in whose share of the moves `index` falls, and leaves the index within that share. */
PT_INLINE Bytes take_card(Bytes *hand, int size, const Bytes *counts, Bytes *index) {
    Bytes card = {0}, goes_on = all(-1), last = hand[size - 1];
    for (int c = 0; c < size; c++) {
        Bytes is_later = at_most(counts[c], *index), is_here = goes_on & ~is_later;
        goes_on &= is_later;
        *index -= goes_on & counts[c];
        card |= is_here & hand[c];
        hand[c] = pick(is_here, last, hand[c]);
    }
    return card;
}

/* What a move does. It captures on up to four runs of squares, each of which may go on past the track's last. */
typedef struct {
    Bytes progress[PAWNS];            /* of the played pawns, with SAFE added to a guard's */
    Bytes first[PAWNS], swept[PAWNS]; /* of each run: its first square, and its length */
    Bytes mover[PAWNS], to;           /* a plain move or a swap: a mask for the pawn, and its new progress */
    Bytes target, swapped_to; /* of a swap: the number of the other pawn among the targets, and its new square */
} Change;

PT_INLINE Bytes square_at(House house, const Pawns *own, Bytes progress) { return wrap(house, progress + own->start); }

/* Starts the change, which is none in the lanes that play no seven. */
PT_INLINE void plan_seven(House house, const Turn *turn, uint32_t lanes, Bytes index, Change *change) {
    const Pawns *own = &turn->own;
    Bytes effects[PAWNS] = {{0}};
    EACH_LANE(lane, lanes) {
        uint32_t effect = house.rules->cache->effects[turn->first_effects[lane] + index[lane]];
        EACH(i, PAWNS) effects[i][lane] = (uint8_t)(effect >> 8 * i);
    }
    EACH(i, PAWNS) {
        Bytes at = own->progress[i], steps = effects[i] & STEP_BITS, end = at + steps;
        Bytes swept = change->swept[i] = (Bytes)((Pairs)effects[i] >> SWEPT_SHIFT) & STEP_BITS;
        if (!house.keezen) end = pick(same(swept, steps) & own->on_track[i], wrap(house, end), end);
        if (!i) end |= own->guards[0] & is(steps, 0) & SAFE;
        change->progress[i] = pick(under(effects[i], 0), all(WAITING), end);
        change->first[i] = (house.keezen ? square_at(house, own, end) : square_at(house, own, at) + 1) & over(swept, 0);
    }
}

/* A card's plain moves come in the order of the pawns, and coming out is the last. */
PT_INLINE void plan_step(House house, const Pawns *own, Bytes steps, Bytes card, Bytes index, Change *change) {
    Bytes is_four = is_card(card, FOUR), forward = forward_steps(house, card), from = {0}, blocked = {0}, walks = {0};
    EACH(i, PAWNS) {
        Bytes may_move = steps & pick(is_four, own->may_go_back[i], less(forward - 1, own->farthest[i]));
        walks |= change->mover[i] = may_move & is(index, 0);
        index += may_move;
        from |= change->mover[i] & own->progress[i];
        blocked |= change->mover[i] & own->blocked[i];
    }
    Bytes comes_out = steps & ~walks, end = from + pick(is_four, all(house.track - BACK), card);
    Bytes to = walks & pick(less(end, blocked) & ~is_four, end, wrap(house, end));
    Bytes captures = steps & under(to, house.track);
    EACH(i, PAWNS) change->progress[i] = pick(captures & same(own->progress[i], to), all(WAITING), change->progress[i]);
    change->mover[PAWNS - 1] |= comes_out;
    change->to = to | (comes_out & SAFE);
    change->first[0] |= captures & square_at(house, own, to);
    change->swept[0] -= captures;
}

/* A jack's moves come by played pawn and then by target. The last, between played pawns, changes nothing. */
PT_INLINE void plan_swap(House house, const Turn *turn, Bytes jacks, Bytes index, Change *change) {
    const Pawns *own = &turn->own;
    Bytes from = {0}, goes_on = jacks;
    EACH(i, PAWNS) {
        Bytes is_here = goes_on & own->may_swap[i] & less(index, turn->targets);
        goes_on ^= is_here;
        index -= goes_on & own->may_swap[i] & turn->targets;
        change->mover[i] |= is_here;
        from |= is_here & own->progress[i];
    }
    change->target = index | goes_on | ~jacks;
    change->swapped_to = square_at(house, own, from);
}

/* Captures other seats' pawns, or swaps one. Returns the square that the swapped one has left. */
PT_INLINE Bytes move_others(House house, Table *table, const Turn *turn, const Change *change) {
    Bytes shift[PAWNS], bound[PAWNS], past_end = {0}, target = change->target, left = {0};
    EACH(run, PAWNS) {
        /* Adding 128 to both sides makes a signed comparison do for `square - first < swept`. */
        shift[run] = 128 - change->first[run], bound[run] = 128 + change->swept[run];
        past_end = most(past_end, change->first[run] + change->swept[run]);
    }
    past_end -= (uint8_t)house.track;
    EACH(i, OTHERS) {
        int seat = other_seat(turn, i);
        Bytes *pawn = &table->pawns[seat][i % PAWNS], is_plain = is_target(table, turn, i);
        Bytes is_captured = is_plain & less(*pawn, past_end), is_swapped = is_plain & is(target, 0),
              to = change->swapped_to;
        EACH(run, PAWNS) is_captured |= less(*pawn + shift[run], bound[run]);
        if (house.keezen) {
            Bytes returns = is_swapped & is(to, house.side * seat);
            table->has_guard[seat] |= returns;
            to = pick(returns, all(SAFE), to);
        }
        target += is_plain;
        left |= is_swapped & *pawn;
        *pawn = pick(is_swapped, to, *pawn | is_captured);
    }
    return left;
}

PT_INLINE void move_own(House house, Table *table, const Turn *turn, const Change *change, Bytes to) {
    const Pawns *own = &turn->own;
    Bytes for_partner = own->for_partner, has_guard = {0}, outside = {0};
    int seat = turn->seat, partner = seat ^ 2;
    if (house.keezen) to |= is(to, 0) & SAFE;
    EACH(i, PAWNS) {
        Bytes at = pick(change->mover[i], to, change->progress[i]);
        Bytes stored = pick(at_most(at, all(house.track - 1)), square_at(house, own, at), at | SAFE);
        has_guard |= is(at, SAFE);
        outside |= at ^ (uint8_t)house.track;
        table->pawns[seat][i] = pick(for_partner, table->pawns[seat][i], stored);
        table->pawns[partner][i] = pick(for_partner, stored, table->pawns[partner][i]);
    }
    Bytes is_home = at_most(outside, all(PAWNS - 1));
    table->has_guard[seat] = has_guard & ~for_partner;
    table->has_guard[partner] = pick(for_partner, has_guard, table->has_guard[partner]);
    table->is_home[seat] |= is_home;
    table->is_home[partner] |= is_home & for_partner;
}

/* Makes move number `index` in the lanes of the mask `moves`. */
PT_INLINE void make_move(House house, Table *table, const Turn *turn, Bytes moves, Bytes index) {
    Bytes card = take_card(table->hands[turn->seat], turn->size, turn->counts, &index), plays = moves & ~turn->is_stuck;
    Bytes sevens = plays & is_card(card, SEVEN), jacks = plays & is_card(card, JACK);
    Change change;
    plan_seven(house, turn, lanes_of(sevens) & ~turn->by_core, index, &change);
    plan_step(house, &turn->own, plays ^ sevens ^ jacks, card, index, &change);
    plan_swap(house, turn, jacks, index, &change);
    Bytes left = move_others(house, table, turn, &change);
    Bytes arrives = wrap(house, left + (uint8_t)house.track - turn->own.start);
    move_own(house, table, turn, &change, pick(jacks, arrives, change.to));
    EACH_LANE(lane, lanes_of(sevens) & turn->by_core)
    play_by_core(house.rules, table, (int)lane, played_in(turn, lane), index[lane]);
    if (house.keezen) table->has_folded[turn->seat] |= turn->is_stuck;
}

#endif
