/* What a set of ranks can do on a board, but for the seven: every legal spelling, as bit sets. The move generator
 * counts these, and the checks and the action masks look them up. */
#ifndef PT_TOCK_CHOICES_H
#define PT_TOCK_CHOICES_H

#include "legs.h"

/* A kind of step is a rank's first or second distance, plus DECLINING if it stays on the track though it fits. */
enum { SECOND = 1, DECLINING = 2, STEP_KINDS = 4 };

/* A step is a plain move of one played pawn by one rank. Its number is 4 * rank + pawn, so a set of ranks shifted by a
 * pawn's number is the set of that pawn's steps. */
PT_INLINE int rank_of_step(int step) { return step / PAWNS; }
PT_INLINE int pawn_of_step(int step) { return step % PAWNS; }
PT_INLINE uint64_t steps_of_ranks(uint64_t ranks) { return ranks * 0xf; }
PT_INLINE uint64_t ranks_of_steps(uint64_t steps) { return (steps | steps >> 1 | steps >> 2 | steps >> 3) & ALL_RANKS; }

typedef struct {
    int seat;                   /* whose pawns are played */
    Reach reaches[PAWNS];       /* of those pawns */
    uint64_t steps[STEP_KINDS]; /* the legal steps of each kind; only the rules' `step_kinds` are written */
    uint64_t outs;              /* the ranks that can bring a pawn out */
    unsigned swappers;          /* the played pawns that can swap */
    unsigned swapped;           /* the pawns that they can swap with; written only if a rank swaps */
    unsigned pushed;            /* the other seats' pawns that can be pushed */
} Choices;

/* The ranks that give a pawn with this reach a step of this kind. */
PT_INLINE uint64_t ranks_within(const Rules *rules, Reach reach, int kind) {
    const uint64_t *at_most = rules->ahead[kind & SECOND];
    if (kind < DECLINING) return at_most[farthest(reach)] | rules->behind[kind][reach.back];
    /* A step can decline if it passes the gate, and is legal both into the lane and along the track. */
    int longest = min_int(reach.fits, reach.lap);
    return at_most[longest] & ~at_most[min_int(reach.to_gate, longest)];
}

PT_INLINE uint64_t find_steps(const Rules *rules, const Choices *choices, uint64_t ranks, int kind) {
    uint64_t steps = 0;
    for (int pawn = 0; pawn < PAWNS; pawn++) steps |= ranks_within(rules, choices->reaches[pawn], kind) << pawn;
    return steps & steps_of_ranks(ranks);
}

PT_INLINE Leg leg_of_step(const Rules *rules, const Board *board, const Choices *choices, int kind, int step) {
    int pawn = pawn_of_step(step), place = board->pawns[PAWNS * choices->seat + pawn];
    int steps = rules->distances[rank_of_step(step)][kind & SECOND];
    return (Leg){(uint8_t)place, (uint8_t)destination(rules, choices->reaches[pawn], place, steps, kind >= DECLINING)};
}

PT_INLINE void find_swaps(const Rules *rules, const Board *board, Choices *choices) {
    unsigned plain = plain_pawns(board), own = pawns_of(choices->seat);
    choices->swappers = (rules->options.swap_guard ? track_pawns(board) : plain) & own;
    choices->swapped = (plain & ~own) | (rules->options.swap_own ? choices->swappers : 0);
}

PT_INLINE bool may_swap(const Choices *choices, int first, int second) {
    return first != second && has(choices->swappers, first) && has(choices->swapped, second);
}

PT_INLINE bool has_swaps(const Choices *choices) {
    return choices->swappers && choices->swapped && several(choices->swappers | choices->swapped);
}

PT_INLINE Leg pair_of(const Board *board, int first, int second) {
    return (Leg){(uint8_t)square_of(board->pawns[first]), (uint8_t)square_of(board->pawns[second])};
}

PT_INLINE int push_distance(const Rules *rules) { return rules->distances[rules->pusher][0]; }

/* Other seats' pawns that are no guards, and have no guard in their way. */
static inline unsigned pushable_pawns(const Rules *rules, const Board *board, int seat) {
    unsigned found = 0;
    int steps = push_distance(rules);
    for (unsigned rest = plain_pawns(board) & ~pawns_of(seat); rest; rest &= rest - 1) {
        int pawn = lowest(rest), clear_ahead = rules->clear[board->guards][board->pawns[pawn]][0];
        if (clear_ahead >= steps) found |= bit(pawn);
    }
    return found;
}

PT_INLINE Leg leg_of_push(const Rules *rules, const Board *board, int pawn) {
    return (Leg){(uint8_t)board->pawns[pawn], (uint8_t)along_track(rules, board->pawns[pawn], push_distance(rules))};
}

/* The squares that are free of a pawn's own seat, ahead of it and behind it. The pawn is one of those `running` on the
 * track. */
PT_INLINE void find_own_room(const Rules *rules, const Board *board, unsigned running, int pawn, int *ahead,
                             int *behind) {
    *ahead = PT_TOCK_MAX_FORWARD, *behind = PT_TOCK_MAX_BACK;
    for (unsigned rest = running & pawns_of(owner_of(pawn)) & ~bit(pawn); rest; rest &= rest - 1) {
        int gap = distance(rules, square_of(board->pawns[pawn]), square_of(board->pawns[lowest(rest)]));
        *ahead = min_int(*ahead, gap - 1);
        *behind = min_int(*behind, rules->track - gap - 1);
    }
}

/* Takes away what `own_pawns` forbids. Only a move that goes as far as another pawn of its seat needs a closer look. */
static inline void protect_own_pawns(const Rules *rules, const Board *board, Choices *choices) {
    unsigned running = track_pawns(board), own = running & pawns_of(choices->seat);
    int ahead, behind;
    for (unsigned pawns = several(own) ? own : 0; pawns; pawns &= pawns - 1) {
        int pawn = lowest(pawns);
        find_own_room(rules, board, running, pawn, &ahead, &behind);
        for (int kind = 0; kind < rules->step_kinds; kind++) {
            uint64_t short_ranks = rules->ahead[kind & SECOND][ahead] | rules->behind[kind & SECOND][behind];
            uint64_t long_steps = choices->steps[kind] & (ALL_RANKS & ~short_ranks) << pawn % PAWNS;
            for (; long_steps; long_steps &= long_steps - 1) {
                int step = lowest(long_steps), to = leg_of_step(rules, board, choices, kind, step).to;
                bool sweeps = has_rank(rules->sweeping_ranks, rank_of_step(step));
                if (own_pawn_in_way(rules, board, pawn, to, sweeps) != NO_PAWN) choices->steps[kind] ^= bit64(step);
            }
        }
    }
    for (unsigned pawns = choices->pushed; pawns; pawns &= pawns - 1) {
        int pawn = lowest(pawns);
        find_own_room(rules, board, running, pawn, &ahead, &behind);
        if (push_distance(rules) <= ahead) continue;
        if (own_pawn_in_way(rules, board, pawn, leg_of_push(rules, board, pawn).to, false) != NO_PAWN)
            choices->pushed ^= bit(pawn);
    }
    if (own_pawn_on(board, choices->seat, rules->starts[choices->seat]) != NO_PAWN) choices->outs = 0;
}

PT_INLINE void find_choices(const Rules *rules, const Board *board, int turn, uint64_t ranks, Choices *choices) {
    int seat = choices->seat = played_seat(rules, board, turn);
    unsigned filled = lane_and_base(rules, board, seat);
    reach_all(rules, board, seat, filled & FULL_LANE, choices->reaches);
    choices->steps[0] = find_steps(rules, choices, ranks, 0);
    for (int kind = 1; kind < rules->step_kinds; kind++) choices->steps[kind] = find_steps(rules, choices, ranks, kind);
    bool may_come_out = (filled & IN_BASE) && !has(board->guards, seat);
    choices->outs = may_come_out ? ranks & rules->out_ranks : 0;
    choices->swappers = choices->pushed = 0;
    if (ranks & rules->swapping_ranks) find_swaps(rules, board, choices);
    if (ranks & rules->pushing_ranks) choices->pushed = pushable_pawns(rules, board, seat);
    if (rules->options.own_pawns) protect_own_pawns(rules, board, choices);
}

/* How far back the best of these ranks goes; 0 if none does. */
PT_INLINE int longest_back(const Rules *rules, uint64_t ranks) {
    int longest = 0;
    for (ranks &= rules->backward_ranks; ranks; ranks &= ranks - 1) {
        const int8_t *distances = rules->distances[lowest_rank(ranks)];
        longest = max_int(longest, -min_int(distances[0], distances[1]));
    }
    return longest;
}

PT_INLINE bool is_wild(const Rules *rules, int card) { return has_rank(rules->wild_ranks, rank_of(card)); }

/* Whether the move plays its card for what it can do, rather than giving it or throwing it away. */
PT_INLINE bool uses_power(const Move *move) { return move->kind < PT_TOCK_GIVE || move->kind == PT_TOCK_BURN; }

PT_INLINE int left_of(const Rules *rules, int seat) { return seat + 1 == rules->options.players ? 0 : seat + 1; }

PT_INLINE bool has_burning(const Rules *rules) { return rules->burning_ranks | rules->also_burning_ranks; }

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
    bool has_pawn_out = track_pawns(board) & pawns_of(played_seat(rules, board, state->turn));
    return has_pawn_out ? ranks & rules->idling_ranks : 0;
}

PT_INLINE bool has_seven(const Rules *rules, const Board *board, int turn, const Choices *choices) {
    bool can_start = false;
    for (int pawn = 0; pawn < PAWNS; pawn++) can_start |= farthest(choices->reaches[pawn]) > 0;
    if (!can_start) return false;
    Seven seven = new_seven(board, 0);
    return can_complete(rules, &seven, turn);
}

/* Those of `ranks` that give the seat on turn a move. A wild joker does if any rank would. */
static inline uint64_t movable_ranks(const Rules *rules, const State *state, uint64_t ranks) {
    uint64_t tried = ranks & rules->wild_ranks ? ALL_RANKS : ranks, steps = 0;
    Choices choices;
    find_choices(rules, &state->board, state->turn, tried, &choices);
    for (int kind = 0; kind < rules->step_kinds; kind++) steps |= choices.steps[kind];
    uint64_t movable = ranks_of_steps(steps) | choices.outs | burning_ranks(rules, state, tried);
    if (has_swaps(&choices)) movable |= rules->swapping_ranks;
    if (choices.pushed) movable |= rules->pushing_ranks;
    if ((tried & rules->splitting_ranks) && has_seven(rules, &state->board, state->turn, &choices))
        movable |= rules->splitting_ranks;
    if (movable) movable |= rules->wild_ranks;
    return movable & ranks;
}

#endif
