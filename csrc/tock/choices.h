/* What a set of ranks can do on a board, but for the seven: every legal spelling, as bit sets. The move generator
 * counts these, and the checks and the action masks look them up. */
#ifndef PT_TOCK_CHOICES_H
#define PT_TOCK_CHOICES_H

#include "legs.h"

/* A kind of step is a rank's first or second distance, plus DECLINING if it stays on the track though it fits. */
enum { SECOND = 1, DECLINING = 2, STEP_KINDS = 4 };

typedef struct {
    int seat; /* the played one */
    Reach reaches[PAWNS];
    uint64_t steps[STEP_KINDS]; /* by kind, a bit at 4 * rank + pawn; only the rules' `step_kinds` are written */
    uint64_t outs;              /* ranks */
    unsigned swappers, swapped; /* any pawn of the one set can swap with any of the other; `swapped` needs a swapper */
    unsigned pushed;            /* pawns */
} Choices;

PT_INLINE uint64_t ranks_within(const Rules *rules, Reach reach, int kind) {
    const uint64_t *ahead = rules->ahead[kind & SECOND];
    if (kind < DECLINING) return ahead[farthest(reach)] | rules->behind[kind][reach.back];
    int most = min_int(reach.fits, reach.lap);
    return ahead[most] & ~ahead[min_int(reach.to_gate, most)];
}

PT_INLINE uint64_t find_steps(const Rules *rules, const Choices *choices, uint64_t ranks, int kind) {
    uint64_t steps = 0;
    for (int i = 0; i < PAWNS; i++) steps |= ranks_within(rules, choices->reaches[i], kind) << i;
    return steps & ranks * 0xf;
}

/* The leg of the step that has this bit in `steps[kind]`. */
PT_INLINE Leg leg_of_step(const Rules *rules, const Board *board, const Choices *choices, int kind, int step) {
    int pawn = step % PAWNS, place = board->pawns[PAWNS * choices->seat + pawn];
    int steps = rules->distances[step / PAWNS][kind & SECOND];
    return (Leg){(uint8_t)place, (uint8_t)destination(rules, choices->reaches[pawn], place, steps, kind >= DECLINING)};
}

PT_INLINE void find_swaps(const Rules *rules, const Board *board, Choices *choices) {
    unsigned plain = plain_pawns(board), own = pawns_of(choices->seat);
    choices->swappers = (rules->options.swap_guard ? plain | guard_pawns(board) : plain) & own;
    choices->swapped = (plain & ~own) | (rules->options.swap_own ? choices->swappers : 0);
}

PT_INLINE bool may_swap(const Choices *choices, int first, int second) {
    return first != second && has(choices->swappers, first) && has(choices->swapped, second);
}

PT_INLINE Leg pair_of(const Board *board, int first, int second) {
    return (Leg){(uint8_t)square_of(board->pawns[first]), (uint8_t)square_of(board->pawns[second])};
}

PT_INLINE int push_distance(const Rules *rules) { return rules->distances[lowest_rank(rules->pushing_ranks)][0]; }

/* The pawns that can be moved although they are not played. */
static inline unsigned pushable_pawns(const Rules *rules, const Board *board, int seat) {
    unsigned found = 0;
    int steps = push_distance(rules);
    for (unsigned pawns = plain_pawns(board) & ~pawns_of(seat); pawns; pawns &= pawns - 1)
        if (rules->clear[board->guards][board->pawns[lowest(pawns)]][0] >= steps) found |= bit(lowest(pawns));
    return found;
}

PT_INLINE Leg leg_of_push(const Rules *rules, const Board *board, int pawn) {
    return (Leg){(uint8_t)board->pawns[pawn], (uint8_t)along_track(rules, board->pawns[pawn], push_distance(rules))};
}

/* Takes away what `own_pawns` forbids. */
static inline void protect_own_pawns(const Rules *rules, const Board *board, Choices *choices) {
    for (int kind = 0; kind < rules->step_kinds; kind++) {
        for (uint64_t rest = choices->steps[kind]; rest; rest &= rest - 1) {
            int step = lowest(rest), pawn = PAWNS * choices->seat + step % PAWNS,
                to = leg_of_step(rules, board, choices, kind, step).to;
            if (own_pawn_in_way(rules, board, pawn, to, has_rank(rules->sweeping_ranks, step / PAWNS)) != NO_PAWN)
                choices->steps[kind] ^= bit64(step);
        }
    }
    for (unsigned rest = choices->pushed; rest; rest &= rest - 1)
        if (own_pawn_in_way(rules, board, lowest(rest), leg_of_push(rules, board, lowest(rest)).to, false) != NO_PAWN)
            choices->pushed ^= bit(lowest(rest));
    if (own_pawn_on(board, choices->seat, rules->starts[choices->seat]) != NO_PAWN) choices->outs = 0;
}

PT_INLINE void find_choices(const Rules *rules, const Board *board, int turn, uint64_t ranks, Choices *choices) {
    int seat = choices->seat = played_seat(rules, board, turn);
    unsigned filled = lane_and_base(rules, board, seat);
    reach_all(rules, board, seat, filled & FULL_LANE, choices->reaches);
    choices->steps[0] = find_steps(rules, choices, ranks, 0);
    for (int kind = 1; kind < rules->step_kinds; kind++) choices->steps[kind] = find_steps(rules, choices, ranks, kind);
    uint64_t may_come_out = filled / IN_BASE & ~(unsigned)(board->guards >> seat);
    choices->outs = ranks & rules->out_ranks & (0 - may_come_out);
    choices->swappers = choices->pushed = 0;
    if (ranks & rules->swapping_ranks) find_swaps(rules, board, choices);
    if (ranks & rules->pushing_ranks) choices->pushed = pushable_pawns(rules, board, seat);
    if (rules->options.own_pawns) protect_own_pawns(rules, board, choices);
}

PT_INLINE bool is_wild(const Rules *rules, int card) { return has_rank(rules->wild_ranks, rank_of(card)); }

/* Whether the move plays its card for what it can do, rather than giving it or throwing it away. */
PT_INLINE bool uses_power(const Move *move) { return move->kind < PT_TOCK_GIVE || move->kind == PT_TOCK_BURN; }

PT_INLINE int left_of(const Rules *rules, int seat) { return seat + 1 == rules->options.players ? 0 : seat + 1; }

/* Whether the seat on turn has a card to burn on its left. */
PT_INLINE bool may_burn(const Rules *rules, const State *state) {
    int seat = left_of(rules, state->turn);
    return state->hands[seat].held || has(state->hidden_hands, seat);
}

/* Those of `ranks` that can burn a card instead of moving. */
PT_INLINE uint64_t burning_ranks(const Rules *rules, const State *state, uint64_t ranks) {
    return (ranks & rules->burning_ranks) && may_burn(rules, state) ? ranks & rules->burning_ranks : 0;
}

/* Whether a move of pawns by this rank, which leaves the board `after`, burns a card as well. */
PT_INLINE bool also_burns(const Rules *rules, const State *state, int rank, const Board *after) {
    return has_rank(rules->also_burning_ranks, rank) && may_burn(rules, state) && !has_won(rules, after, state->turn);
}

PT_INLINE bool folds_when_stuck(const Rules *rules) { return rules->options.stuck == PT_TOCK_STUCK_FOLD; }

/* Those of `ranks` that the seat on turn may discard if it cannot move. */
PT_INLINE uint64_t discardable_ranks(const Rules *rules, const State *state, uint64_t ranks) {
    if (!folds_when_stuck(rules)) return ranks;
    if (!(ranks & rules->idling_ranks)) return 0;
    const Board *board = &state->board;
    bool has_pawn_out = (plain_pawns(board) | guard_pawns(board)) & pawns_of(played_seat(rules, board, state->turn));
    return has_pawn_out ? ranks & rules->idling_ranks : 0;
}

/* Those of `ranks` that give the seat on turn a move. */
static inline uint64_t movable_ranks(const Rules *rules, const State *state, uint64_t ranks) {
    const Board *board = &state->board;
    int turn = state->turn;
    uint64_t tried = ranks & rules->wild_ranks ? ALL_RANKS : ranks;
    Choices choices;
    find_choices(rules, board, turn, tried, &choices);
    Hand steps = {0, 0};
    for (int kind = 0; kind < rules->step_kinds; kind++) steps.held |= choices.steps[kind];
    uint64_t movable = ranks_in(&steps) | choices.outs | burning_ranks(rules, state, tried);
    if (choices.swappers && choices.swapped && several(choices.swappers | choices.swapped))
        movable |= rules->swapping_ranks;
    if (choices.pushed) movable |= rules->pushing_ranks;
    int ahead = 0;
    for (int i = 0; i < PAWNS; i++) ahead |= farthest(choices.reaches[i]);
    if (ahead && (tried & rules->splitting_ranks)) {
        Seven seven = new_seven(board, 0);
        if (can_complete(rules, &seven, turn)) movable |= rules->splitting_ranks;
    }
    return (movable ? movable | rules->wild_ranks : 0) & ranks;
}

#endif
