/* How a move that is being put together can go on. The action masks and the picker both ask here. */
#ifndef PT_TOCK_NEXT_H
#define PT_TOCK_NEXT_H

#include "choices.h"
#include "seven.h"

typedef struct {
    Seven seven;     /* as the draft's legs leave it; written only if there are `legs` */
    uint64_t legs;   /* as `viable_legs` gives them */
    bool is_fresh;   /* the draft has no legs. If it has, nothing below is written */
    Choices choices; /* all that moves pawns but the seven */
    uint64_t burns;  /* the ranks that can burn instead */
} Next;

/* For the seat on turn, with any of `ranks`. The draft's legs must be legal. */
PT_INLINE void find_next(const Rules *rules, const State *state, const Move *draft, uint64_t ranks, Next *next) {
    next->legs = 0;
    if (ranks & rules->splitting_ranks) {
        next->seven = replay_legs(rules, &state->board, state->turn, draft);
        next->legs = viable_legs(rules, &next->seven, state->turn);
    }
    next->is_fresh = !draft->leg_count;
    if (!next->is_fresh) return;
    find_choices(rules, &state->board, state->turn, ranks, &next->choices);
    next->burns = burning_ranks(rules, state, ranks);
}

/* A move of the played seat's pawn with that number. */
PT_INLINE Leg leg_of_steps(const Rules *rules, const Board *board, int turn, int number, int steps, bool declines) {
    int pawn = PAWNS * played_seat(rules, board, turn) + number, place = board->pawns[pawn];
    return (Leg){(uint8_t)square_of(place),
                 (uint8_t)destination(rules, reach_of(rules, board, pawn), place, steps, declines)};
}

static inline Move extended(Move draft, pt_tock_kind kind, Leg leg) {
    draft.kind = (uint8_t)kind;
    if (kind == PT_TOCK_STEP || kind == PT_TOCK_SWAP) draft.legs[draft.leg_count++] = leg;
    return draft;
}

/* Writes the draft once with each step that its rank can take next, and returns how many there are. */
static inline uint32_t list_next(const Rules *rules, const State *state, Move draft, Move *moves) {
    const Board *board = &state->board;
    const Leg none = {0, 0};
    Move *end = moves;
    Next next;
    find_next(rules, state, &draft, rank_bit(draft.rank), &next);
    for (uint64_t legs = next.legs; legs; legs &= legs - 1) {
        int number = lowest(legs) % PAWNS, steps = lowest(legs) / (2 * PAWNS) + 1;
        Leg leg = leg_of_steps(rules, &next.seven.board, state->turn, number, steps, lowest(legs) & PAWNS);
        *end++ = extended(draft, PT_TOCK_STEP, leg);
    }
    if (!next.is_fresh) return (uint32_t)(end - moves);
    const Choices *choices = &next.choices;
    for (int kind = 0; kind < rules->step_kinds; kind++)
        for (uint64_t steps = choices->steps[kind]; steps; steps &= steps - 1)
            *end++ = extended(draft, PT_TOCK_STEP, leg_of_step(rules, board, choices, kind, lowest(steps)));
    for (unsigned pawns = choices->pushed; pawns; pawns &= pawns - 1)
        *end++ = extended(draft, PT_TOCK_STEP, leg_of_push(rules, board, lowest(pawns)));
    for (unsigned own = choices->swappers; own; own &= own - 1)
        for (unsigned others = choices->swapped & ~bit(lowest(own)); others; others &= others - 1)
            *end++ = extended(draft, PT_TOCK_SWAP, pair_of(board, lowest(own), lowest(others)));
    if (choices->outs) *end++ = extended(draft, PT_TOCK_OUT, none);
    if (next.burns) *end++ = extended(draft, PT_TOCK_BURN, none);
    return (uint32_t)(end - moves);
}

static_assert(STEP_KINDS * PAWNS + (SLOTS - PAWNS) + PAWNS * (SLOTS - 1) + 2 <= PT_TOCK_MAX_NEXT_STEPS, "they all fit");

#endif
