/* One move for each outcome of a set of ranks: counted first, and built one at a time.
 *
 * Plain moves of one rank differ in the square that they leave, or but for `drop_twin_steps` in the one that they
 * reach. Only coming out adds a pawn to the track, and only a swap leaves the same squares filled.
 */
#ifndef PT_TOCK_OUTCOMES_H
#define PT_TOCK_OUTCOMES_H

#include "choices.h"
#include "seven.h"

typedef struct {
    Choices choices;
    uint32_t step_counts[STEP_KINDS];
    Leg own_swaps[2];
    uint32_t own_swap_count, swap_count;
} Outcomes;

/* A pawn that lands on another of its seat just leaves its own square empty, whichever of a rank's two distances it
 * took. Drops the second where the boards are then equal. That takes three pawns on the track. */
static inline void drop_twin_steps(const Rules *rules, const Board *board, Choices *choices) {
    for (uint64_t both = choices->steps[0] & choices->steps[SECOND]; both; both &= both - 1) {
        int step = lowest(both), rank = step / PAWNS, pawn = PAWNS * choices->seat + step % PAWNS, kind = 0, found = 0;
        uint64_t outcomes[2];
        for (; found < 2 && on_track(board->pawns[pawn]); found++) {
            int steps = rules->distances[rank][found], to = along_track(rules, square_of(board->pawns[pawn]), steps);
            kind = fits(choices->reaches[step % PAWNS], steps) ? found + DECLINING : found;
            if (own_pawn_on(board, choices->seat, to) == NO_PAWN) break;
            if (kind >= rules->step_kinds || !has(choices->steps[kind], step)) break;
            Board after = *board;
            advance(rules, &after, pawn, to, has_rank(rules->sweeping_ranks, rank));
            outcomes[found] = outcome(rules, &after, choices->seat);
        }
        if (found == 2 && outcomes[0] == outcomes[1]) choices->steps[kind] ^= bit64(step);
    }
}

PT_INLINE uint32_t count_steps(const Rules *rules, const Board *board, Outcomes *all) {
    uint32_t count = all->step_counts[0] = (uint32_t)count_bits(all->choices.steps[0]);
    if (rules->step_kinds == 1) return count;
    if (count_bits(track_pawns(board) & pawns_of(all->choices.seat)) > 2) drop_twin_steps(rules, board, &all->choices);
    for (int kind = 1; kind < rules->step_kinds; kind++)
        count += all->step_counts[kind] = (uint32_t)count_bits(all->choices.steps[kind]);
    return count;
}

/* Two played pawns leave the board as it was, unless the one on their start stops or starts being a guard. If it
 * starts, the board is also that of coming out, which captures it. */
PT_INLINE void list_own_swaps(const Rules *rules, const Board *board, unsigned pawns, Outcomes *all) {
    int start = rules->starts[all->choices.seat], starter = own_pawn_on(board, all->choices.seat, start);
    if (starter != NO_PAWN && has(pawns, starter) && board->pawns[starter] != arriving(rules, starter, start)) {
        pawns ^= bit(starter);
        if (!(all->choices.outs & rules->swapping_ranks))
            all->own_swaps[all->own_swap_count++] = pair_of(board, starter, lowest(pawns));
    }
    if (several(pawns)) all->own_swaps[all->own_swap_count++] = pair_of(board, lowest(pawns), nth_bit(pawns, 1));
}

PT_INLINE uint32_t count_swaps(const Rules *rules, const Board *board, Outcomes *all) {
    unsigned swappers = all->choices.swappers, own = all->choices.swapped & swappers;
    all->own_swap_count = 0;
    if (several(own)) list_own_swaps(rules, board, own, all);
    return (uint32_t)(count_bits(swappers) * count_bits(all->choices.swapped ^ own)) + all->own_swap_count;
}

/* All but the sevens. */
PT_INLINE uint32_t count_outcomes(const Rules *rules, const Board *board, int turn, uint64_t ranks, Outcomes *all) {
    Choices *choices = &all->choices;
    find_choices(rules, board, turn, ranks, choices);
    uint32_t count = count_steps(rules, board, all) + (uint32_t)count_ranks(choices->outs);
    all->swap_count = 0;
    if (choices->swappers) count += all->swap_count = count_swaps(rules, board, all);
    if (choices->pushed) count += (uint32_t)count_bits(choices->pushed);
    return count;
}

PT_INLINE Leg nth_swap(const Board *board, const Outcomes *all, uint32_t index) {
    if (index < all->own_swap_count) return all->own_swaps[index];
    index -= all->own_swap_count;
    unsigned swappers = all->choices.swappers, others = all->choices.swapped & ~swappers;
    uint32_t count = (uint32_t)count_bits(swappers);
    return pair_of(board, nth_bit(swappers, index % count), nth_bit(others, index / count));
}

PT_INLINE void set_move(Move *move, pt_tock_kind kind, int rank, Leg leg) {
    move->kind = (uint8_t)kind, move->rank = (uint8_t)rank, move->leg_count = 1, move->legs[0] = leg;
}

/* Fills in a zeroed move, all but its card. The sevens come last. */
PT_INLINE void nth_outcome(const Rules *rules, const Board *board, const Outcomes *all, const Sevens *sevens,
                           uint32_t index, Move *move) {
    const Choices *choices = &all->choices;
    int kind = 0;
    while (kind < rules->step_kinds && !among(&index, all->step_counts[kind])) kind++;
    if (kind < rules->step_kinds) {
        int step = nth_bit(choices->steps[kind], index);
        set_move(move, PT_TOCK_STEP, step / PAWNS, leg_of_step(rules, board, choices, kind, step));
    } else if (among(&index, (uint32_t)count_ranks(choices->outs))) {
        move->kind = PT_TOCK_OUT;
        move->rank = (uint8_t)rank_of(nth_bit(choices->outs, index));
    } else if (among(&index, all->swap_count)) {
        set_move(move, PT_TOCK_SWAP, rules->swapper, nth_swap(board, all, index));
    } else if (choices->pushed && among(&index, (uint32_t)count_bits(choices->pushed))) {
        Leg leg = leg_of_push(rules, board, nth_bit(choices->pushed, index));
        set_move(move, PT_TOCK_STEP, rules->pusher, leg);
    } else {
        move->rank = (uint8_t)lowest_rank(rules->splitting_ranks);
        nth_seven(rules, board, choices->seat, choices->reaches, sevens, index, move);
    }
}

PT_INLINE Move *add_move(Move *moves, const Hand *hand, pt_tock_kind kind, int rank, Leg leg) {
    memset(moves, 0, sizeof *moves);
    set_move(moves, kind, rank, leg);
    moves->card = (uint8_t)first_of_rank(hand, rank);
    moves->leg_count = kind != PT_TOCK_OUT;
    return moves + 1;
}

/* Writes all of a hand's outcomes but the sevens, in the order of `nth_outcome`. */
PT_INLINE void list_outcomes(const Rules *rules, const Board *board, const Hand *hand, const Outcomes *all,
                             Move *moves) {
    const Choices *choices = &all->choices;
    for (int kind = 0; kind < rules->step_kinds; kind++)
        for (uint64_t rest = choices->steps[kind]; rest; rest &= rest - 1)
            moves = add_move(moves, hand, PT_TOCK_STEP, rank_of_step(lowest(rest)),
                             leg_of_step(rules, board, choices, kind, lowest(rest)));
    for (uint64_t rest = choices->outs; rest; rest &= rest - 1)
        moves = add_move(moves, hand, PT_TOCK_OUT, lowest_rank(rest), (Leg){0, 0});
    if (all->swap_count) {
        int rank = rules->swapper;
        for (uint32_t i = 0; i < all->own_swap_count; i++)
            moves = add_move(moves, hand, PT_TOCK_SWAP, rank, all->own_swaps[i]);
        for (unsigned others = choices->swapped & ~choices->swappers; others; others &= others - 1)
            for (unsigned own = choices->swappers; own; own &= own - 1)
                moves = add_move(moves, hand, PT_TOCK_SWAP, rank, pair_of(board, lowest(own), lowest(others)));
    }
    for (unsigned rest = choices->pushed; rest; rest &= rest - 1)
        moves = add_move(moves, hand, PT_TOCK_STEP, rules->pusher, leg_of_push(rules, board, lowest(rest)));
}

#endif
