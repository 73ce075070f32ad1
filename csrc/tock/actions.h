/* Tock's moves as numbered actions, as search/batch.h asks for them. */
#ifndef PT_TOCK_ACTIONS_H
#define PT_TOCK_ACTIONS_H

#include "contract.h"

/* Steps and legs come in rows of eight actions: each pawn, and then each pawn declining to go in. */
enum { ACTIONS = PT_TOCK_ACTIONS, ROW = 2 * PAWNS };

static const uint8_t OUT_RANKS[] = {ACE, KING, JOKER}, TWO_WAY_RANKS[] = {ACE, FOUR, JACK, KING};

PT_INLINE void add_action(uint64_t *set, int action) { set[(unsigned)action / 64] |= bit64((unsigned)action % 64); }

PT_INLINE void add_ranks(uint64_t *set, int first, uint64_t ranks) {
    for (; ranks; ranks &= ranks - 1) add_action(set, first + rank_of(lowest(ranks)));
}

/* A pawn's number when they are counted from the first of `seat`. */
PT_INLINE int counted_from(const Rules *rules, int seat, int pawn) {
    return pawn - PAWNS * seat + (owner_of(pawn) < seat ? PAWNS * rules->options.players : 0);
}

/* The seven of a draft, as its legs so far leave it. */
PT_INLINE Split resume_split(const Rules *rules, const Board *board, int turn, const Move *draft) {
    Split split = new_split(board, 0);
    for (int i = 0; i < draft->leg_count; i++) {
        Leg leg = draft->legs[i];
        int seat = played_seat(rules, &split.board, turn), pawn = own_pawn_on(&split.board, seat, leg.from);
        take_leg(rules, &split, pawn, steps_of(rules, seat, split.board.pawns[pawn], leg.to), leg.to);
    }
    return split;
}

static inline void offer_legs(const Rules *rules, const State *state, const Move *draft, uint64_t *set) {
    Split split = resume_split(rules, &state->board, state->turn, draft);
    Stride strides[PT_TOCK_MAX_NEXT_LEGS];
    int seat = played_seat(rules, &split.board, state->turn), count = all_strides(rules, &split, state->turn, strides);
    unsigned lane = lane_of(rules, &split.board, seat);
    for (int i = 0; i < count; i++) {
        int pawn = strides[i].pawn, steps = strides[i].steps, to = strides[i].to;
        if (steps < split.left) {
            Split next = split;
            take_leg(rules, &next, pawn, steps, to);
            if (!can_complete(rules, &next, state->turn)) continue;
        }
        bool declines = !in_lane(to) && fits(reach(rules, &split.board, seat, lane, split.board.pawns[pawn]), steps);
        add_action(set, PT_TOCK_ACTION_LEG + ROW * (steps - 1) + PAWNS * declines + pawn % PAWNS);
    }
}

/* Every spelling: the choices' own steps leave out one that makes the same board as another. */
PT_INLINE void offer_steps(const Rules *rules, const Choices *choices, uint64_t ranks, uint64_t *set) {
    for (int kind = 0; kind < rules->step_kinds; kind++) {
        uint64_t steps = 0;
        for (int i = 0; i < PAWNS; i++) steps |= (ranks_within(rules, choices->reaches[i], kind) & ranks) << i;
        for (uint64_t rest = steps; rest; rest &= rest - 1) {
            int rank = lowest(rest) / PAWNS, pawn = lowest(rest) % PAWNS;
            int row = kind % 2 ? PT_TOCK_RANKS + (rank > ACE) + (rank > FOUR) + (rank > JACK) : rank;
            add_action(set, PT_TOCK_ACTION_STEP + ROW * row + PAWNS * (kind / 2) + pawn);
        }
    }
}

/* Two played pawns make one action, in which the lower number comes first. */
static inline void offer_swaps(const Rules *rules, const Choices *choices, uint64_t *set) {
    for (unsigned own = choices->swappers; own; own &= own - 1) {
        unsigned others = choices->swapped | (choices->own_swap_count ? own & (own - 1) : 0);
        for (; others; others &= others - 1) {
            int other = counted_from(rules, choices->seat, lowest(others));
            add_action(set, PT_TOCK_ACTION_SWAP + PAWNS * other + lowest(own) % PAWNS);
        }
    }
}

PT_INLINE void offer_simple(const Rules *rules, const State *state, uint64_t ranks, uint64_t *set) {
    Choices choices;
    if (!survey_simple(rules, &state->board, state->turn, ranks, &choices)) return;
    offer_steps(rules, &choices, ranks, set);
    for (int i = 0; i < (int)sizeof OUT_RANKS; i++)
        if (has_rank(choices.outs, OUT_RANKS[i])) add_action(set, PT_TOCK_ACTION_OUT + i);
    if (choices.swap_count) offer_swaps(rules, &choices, set);
    for (unsigned rest = choices.pushed; rest; rest &= rest - 1)
        add_action(set, PT_TOCK_ACTION_PUSH + counted_from(rules, choices.seat, lowest(rest)));
}

PT_INLINE void offer(const Rules *rules, const State *state, const Move *draft, uint64_t *set) {
    uint64_t ranks = is_wild(rules, draft->card) ? ALL_RANKS ^ rank_bit(JOKER) : ranks_in(&state->hands[state->turn]);
    if (state->phase == PT_TOCK_PHASE_GIVE) {
        add_ranks(set, PT_TOCK_ACTION_GIVE, ranks);
        return;
    }
    if (has_rank(ranks, SEVEN)) offer_legs(rules, state, draft, set);
    if (draft->leg_count) return;
    offer_simple(rules, state, ranks, set);
    if (has_rank(ranks, JOKER) && is_wild(rules, PT_TOCK_JOKER) &&
        movable_ranks(rules, &state->board, state->turn, rank_bit(JOKER)))
        add_action(set, PT_TOCK_ACTION_WILD);
    for (int word = 0; 64 * word < ACTIONS; word++)
        if (set[word]) return;
    if (rules->options.stuck == PT_TOCK_STUCK_FOLD)
        add_action(set, PT_TOCK_ACTION_FOLD);
    else
        add_ranks(set, PT_TOCK_ACTION_DISCARD, ranks);
}

/* Spends the first card of that rank, unless a wild joker has been chosen. */
PT_INLINE void spend(const Rules *rules, const State *state, Move *draft, pt_tock_kind kind, int rank) {
    draft->kind = (uint8_t)kind;
    draft->rank = (uint8_t)rank;
    if (!is_wild(rules, draft->card)) draft->card = (uint8_t)first_of_rank(&state->hands[state->turn], rank);
}

/* `column` is the action's place in its row. */
PT_INLINE void add_steps(const Rules *rules, const Board *board, int turn, int column, int steps, Move *draft) {
    int seat = played_seat(rules, board, turn), place = board->pawns[PAWNS * seat + column % PAWNS];
    Reach range = reach(rules, board, seat, lane_of(rules, board, seat), place);
    add_leg(draft, place, destination(rules, range, place, steps, column >= PAWNS));
}

PT_INLINE void enter_step(const Rules *rules, const State *state, Move *draft, int row, int column) {
    int second = row >= PT_TOCK_RANKS, rank = second ? TWO_WAY_RANKS[row - PT_TOCK_RANKS] : row;
    spend(rules, state, draft, PT_TOCK_STEP, rank);
    add_steps(rules, &state->board, state->turn, column, rules->distances[rank][second], draft);
}

/* True if the seven is complete. */
static inline bool enter_leg(const Rules *rules, const State *state, Move *draft, int steps, int column) {
    Split split = resume_split(rules, &state->board, state->turn, draft);
    spend(rules, state, draft, PT_TOCK_STEP, SEVEN);
    add_steps(rules, &split.board, state->turn, column, steps, draft);
    return steps == split.left;
}

/* The square of a pawn that is counted from the played seat's first. */
static inline int square_of_other(const Rules *rules, const State *state, int other) {
    int first = PAWNS * played_seat(rules, &state->board, state->turn);
    return square_of(state->board.pawns[(first + other) % (PAWNS * rules->options.players)]);
}

PT_INLINE bool enter(const Rules *rules, const State *state, Move *draft, int action) {
    int index;
    if ((index = action - PT_TOCK_ACTION_PUSH) >= 0) {
        int square = square_of_other(rules, state, index);
        spend(rules, state, draft, PT_TOCK_STEP, FIVE);
        add_leg(draft, square, along_track(rules, square, PUSH));
    } else if ((index = action - PT_TOCK_ACTION_SWAP) >= 0) {
        spend(rules, state, draft, PT_TOCK_SWAP, JACK);
        add_leg(draft, square_of_other(rules, state, index % PAWNS), square_of_other(rules, state, index / PAWNS));
    } else if ((index = action - PT_TOCK_ACTION_LEG) >= 0) {
        return enter_leg(rules, state, draft, index / ROW + 1, index % ROW);
    } else if ((index = action - PT_TOCK_ACTION_STEP) >= 0) {
        enter_step(rules, state, draft, index / ROW, index % ROW);
    } else if ((index = action - PT_TOCK_ACTION_OUT) >= 0) {
        spend(rules, state, draft, PT_TOCK_OUT, OUT_RANKS[index]);
    } else if (action == PT_TOCK_ACTION_WILD) {
        draft->card = PT_TOCK_JOKER;
        draft->rank = JOKER;
        return false;
    } else if (action == PT_TOCK_ACTION_FOLD) {
        draft->kind = PT_TOCK_FOLD;
    } else {
        spend(rules, state, draft, action < PT_TOCK_ACTION_DISCARD ? PT_TOCK_GIVE : PT_TOCK_DISCARD,
              action % PT_TOCK_RANKS);
    }
    return true;
}

static inline bool leads_to(const Move *draft, const Move *move) {
    bool is_joker = move->card == PT_TOCK_JOKER;
    if (draft->kind == PT_TOCK_STEP && !draft->leg_count) return is_joker && move->kind < PT_TOCK_GIVE;
    if (draft->kind != move->kind || draft->rank != move->rank || (draft->card == PT_TOCK_JOKER) != is_joker)
        return false;
    Leg mine = draft->legs[0], theirs = move->legs[0];
    if (move->kind == PT_TOCK_SWAP && mine.from == theirs.to && mine.to == theirs.from) return true;
    return draft->leg_count <= move->leg_count && !memcmp(draft->legs, move->legs, draft->leg_count * sizeof(Leg));
}

#endif
