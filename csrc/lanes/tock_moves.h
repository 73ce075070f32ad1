/* Tock in lanes: making one of the moves that have been counted. Every lane works out a seven, a step and a swap, of
 * which at most one changes anything. */
#ifndef PT_LANES_TOCK_MOVES_H
#define PT_LANES_TOCK_MOVES_H

#include "tock_choices.h"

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
        Bytes is_captured = is_plain & less(*pawn, past_end), is_swapped = is_plain & is(target, 0);
        Bytes to = change->swapped_to;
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
