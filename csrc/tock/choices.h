/* What a set of ranks can do on a board: counted as bit sets, and built one at a time.
 *
 * No two of these have the same rank and the same outcome. Plain moves differ in the square that they leave, or but for
 * `drop_twin_steps` in the one that they reach; coming out alone makes a guard from nothing; and a swap alone leaves
 * the same squares filled.
 */
#ifndef PT_TOCK_CHOICES_H
#define PT_TOCK_CHOICES_H

#include "seven.h"

enum { PUSH = 5 }; /* the steps of a five that moves another's pawn */

typedef struct {
    int seat; /* the played one */
    Reach reaches[PAWNS];
    /* A bit at 4 * rank + pawn for each rank's first plain move; then the second; then both again, declining
     * to go in. */
    uint64_t steps[4];
    uint32_t step_counts[4];
    uint64_t outs;
    unsigned swappers, swapped, pushed; /* sets of pawns */
    Leg own_swaps[2];
    uint32_t own_swap_count, swap_count;
    Sevens sevens;
} Choices;

PT_INLINE uint64_t ranks_within(const Rules *rules, Reach reach, int kind) {
    const uint64_t *ahead = rules->ahead[kind % 2];
    if (kind < 2) return ahead[farthest(reach)] | rules->behind[kind][reach.back];
    int most = lesser(reach.fits, reach.lap);
    return ahead[most] & ~ahead[lesser(reach.to_gate, most)];
}

PT_INLINE uint32_t survey_steps(const Rules *rules, uint64_t ranks, int kind, Choices *choices) {
    uint64_t steps = 0;
    for (int i = 0; i < PAWNS; i++) steps |= ranks_within(rules, choices->reaches[i], kind) << i;
    choices->steps[kind] = steps &= ranks * 0xf;
    return choices->step_counts[kind] = (uint32_t)count_bits(steps);
}

/* A pawn that lands on another of its seat just leaves its own square empty, whichever of a rank's two distances it
 * took. Drops the second where the boards are then equal, and returns how many it dropped. */
static inline uint32_t drop_twin_steps(const Rules *rules, const Board *board, Choices *choices) {
    uint32_t dropped = 0;
    for (uint64_t both = choices->steps[0] & choices->steps[1]; both; both &= both - 1) {
        int step = lowest(both), rank = step / PAWNS, pawn = PAWNS * choices->seat + step % PAWNS, kind = 0, found = 0;
        uint64_t outcomes[2];
        for (; found < 2 && on_track(board->pawns[pawn]); found++) {
            int steps = rules->distances[rank][found], to = along_track(rules, square_of(board->pawns[pawn]), steps);
            kind = fits(choices->reaches[step % PAWNS], steps) ? found + 2 : found;
            if (own_pawn_on(board, choices->seat, to) == NO_PAWN) break;
            if (kind >= rules->step_kinds || !has(choices->steps[kind], step)) break;
            Board after = *board;
            advance(rules, &after, pawn, to, has_rank(rules->sweeping_ranks, rank));
            outcomes[found] = outcome(rules, &after, choices->seat);
        }
        if (found < 2 || outcomes[0] != outcomes[1]) continue;
        choices->steps[kind] ^= bit64(step);
        choices->step_counts[kind]--;
        dropped++;
    }
    return dropped;
}

PT_INLINE Leg pair_of(const Board *board, int first, int second) {
    Leg pair = {(uint8_t)square_of(board->pawns[first]), (uint8_t)square_of(board->pawns[second])};
    return pair;
}

/* Two played pawns leave the board as it was, unless the one on their start stops or starts being a guard. */
PT_INLINE void survey_own_swaps(const Rules *rules, const Board *board, Choices *choices) {
    unsigned pawns = choices->swappers;
    int starter = own_pawn_on(board, choices->seat, rules->starts[choices->seat]);
    if (starter != NO_PAWN && has(pawns, starter) &&
        board->pawns[starter] != arriving(rules, starter, rules->starts[choices->seat])) {
        pawns ^= bit(starter);
        choices->own_swaps[choices->own_swap_count++] = pair_of(board, starter, lowest(pawns));
    }
    if (several(pawns))
        choices->own_swaps[choices->own_swap_count++] = pair_of(board, lowest(pawns), nth_bit(pawns, 1));
}

PT_INLINE uint32_t survey_swaps(const Rules *rules, const Board *board, Choices *choices) {
    unsigned plain = plain_pawns(board), own = pawns_of(choices->seat);
    choices->swappers = (rules->options.swap_guard ? plain | pawns_from(board, GUARD) : plain) & own;
    choices->swapped = plain & ~own;
    choices->own_swap_count = 0;
    if (rules->options.swap_own && several(choices->swappers)) survey_own_swaps(rules, board, choices);
    return (uint32_t)(count_bits(choices->swappers) * count_bits(choices->swapped)) + choices->own_swap_count;
}

/* The pawns that a five can move although they are not played. */
static inline unsigned pushable_pawns(const Rules *rules, const Board *board, int seat) {
    unsigned found = 0;
    for (unsigned pawns = plain_pawns(board) & ~pawns_of(seat); pawns; pawns &= pawns - 1)
        if (rules->clear[board->guards][board->pawns[lowest(pawns)]][0] >= PUSH) found |= bit(lowest(pawns));
    return found;
}

PT_INLINE bool is_start_guarded(const Board *board, int seat) { return has(board->guards, seat); }

/* Everything but the seven, which is costly. */
PT_INLINE uint32_t survey_simple(const Rules *rules, const Board *board, int turn, uint64_t ranks, Choices *choices) {
    int seat = choices->seat = played_seat(rules, board, turn);
    unsigned lane = lane_of(rules, board, seat);
    for (int i = 0; i < PAWNS; i++)
        choices->reaches[i] = reach(rules, board, seat, lane, board->pawns[PAWNS * seat + i]);
    uint32_t count = survey_steps(rules, ranks, 0, choices);
    for (int kind = 1; kind < rules->step_kinds; kind++) count += survey_steps(rules, ranks, kind, choices);
    if (rules->step_kinds > 1) count -= drop_twin_steps(rules, board, choices);
    bool may_come_out = (int)(own_pawn_on(board, seat, BASE) != NO_PAWN) & !is_start_guarded(board, seat);
    choices->outs = ranks & rules->out_ranks & (0 - (uint64_t)may_come_out);
    count += (uint32_t)count_ranks(choices->outs);
    choices->swap_count = choices->pushed = 0;
    if (has_rank(ranks, JACK)) count += choices->swap_count = survey_swaps(rules, board, choices);
    if (rules->options.five_moves_any && has_rank(ranks, FIVE)) {
        choices->pushed = pushable_pawns(rules, board, seat);
        count += (uint32_t)count_bits(choices->pushed);
    }
    return count;
}

PT_INLINE uint32_t survey_ranks(const Rules *rules, const Board *board, int turn, uint64_t ranks, Choices *choices) {
    uint32_t count = survey_simple(rules, board, turn, ranks, choices);
    choices->sevens.count = 0;
    if (!has_rank(ranks, SEVEN)) return count;
    return count + survey_sevens(rules, board, turn, choices->seat, choices->reaches, &choices->sevens);
}

PT_INLINE void pick_step(const Rules *rules, const Board *board, const Choices *choices, int kind, uint32_t index,
                         Move *move) {
    int step = nth_bit(choices->steps[kind], index), rank = step / PAWNS, pawn = step % PAWNS;
    int place = board->pawns[PAWNS * choices->seat + pawn], steps = rules->distances[rank][kind % 2];
    move->rank = (uint8_t)rank;
    add_leg(move, place, destination(rules, choices->reaches[pawn], place, steps, kind >= 2));
}

PT_INLINE Leg pick_swap(const Board *board, const Choices *choices, uint32_t index) {
    if (index < choices->own_swap_count) return choices->own_swaps[index];
    index -= choices->own_swap_count;
    uint32_t swappers = (uint32_t)count_bits(choices->swappers);
    return pair_of(board, nth_bit(choices->swappers, index % swappers), nth_bit(choices->swapped, index / swappers));
}

/* True if `index` falls in a group of `count`; if not, it moves on to the next group. */
PT_INLINE bool among(uint32_t *index, uint32_t count) {
    if (*index < count) return true;
    *index -= count;
    return false;
}

/* Fills in a zeroed move, all but its card. The sevens come last. */
PT_INLINE void pick_choice(const Rules *rules, const Board *board, const Choices *choices, uint32_t index, Move *move) {
    int kind = 0;
    while (kind < rules->step_kinds && !among(&index, choices->step_counts[kind])) kind++;
    if (kind < rules->step_kinds) {
        pick_step(rules, board, choices, kind, index, move);
    } else if (among(&index, (uint32_t)count_ranks(choices->outs))) {
        move->kind = PT_TOCK_OUT;
        move->rank = (uint8_t)rank_of(nth_bit(choices->outs, index));
    } else if (among(&index, choices->swap_count)) {
        move->kind = PT_TOCK_SWAP;
        move->rank = JACK;
        move->legs[move->leg_count++] = pick_swap(board, choices, index);
    } else if (choices->pushed && among(&index, (uint32_t)count_bits(choices->pushed))) {
        int square = board->pawns[nth_bit(choices->pushed, index)];
        move->rank = FIVE;
        add_leg(move, square, along_track(rules, square, PUSH));
    } else {
        move->rank = SEVEN;
        pick_seven(rules, board->pawns + PAWNS * choices->seat, choices->reaches, &choices->sevens, index, move);
    }
}

/* Those of `ranks` that have a move. */
static inline uint64_t movable_ranks(const Rules *rules, const Board *board, int turn, uint64_t ranks) {
    bool wild = rules->options.joker == PT_TOCK_JOKER_WILD;
    uint64_t tried = wild && has_rank(ranks, JOKER) ? ALL_RANKS : ranks;
    Choices choices;
    survey_simple(rules, board, turn, tried, &choices);
    Hand steps = {choices.steps[0] | (rules->step_kinds > 1 ? choices.steps[1] : 0), 0};
    uint64_t movable = ranks_in(&steps) | choices.outs;
    if (choices.swap_count) movable |= rank_bit(JACK);
    if (choices.pushed) movable |= rank_bit(FIVE);
    Split split = new_split(board, 0);
    if (has_rank(tried, SEVEN) && can_complete(rules, &split, turn)) movable |= rank_bit(SEVEN);
    return (wild && movable ? movable | rank_bit(JOKER) : movable) & ranks;
}

#endif
