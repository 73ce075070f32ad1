/* Tock's moves as numbered actions. What is legal comes from `find_next`. */
#ifndef PT_TOCK_ACTIONS_H
#define PT_TOCK_ACTIONS_H

#include "../tock/interface.h"
#include "../tock/next.h"

typedef pt_tock_action Action;

/* Steps and legs come in rows of eight actions: each pawn, and then each pawn declining to go in. */
enum { MAX_ACTIONS = PT_TOCK_MAX_ACTIONS, ROW = 2 * PAWNS };
/* The pawns that the usual groups of swaps and pushes can number: those of six seats. */
enum { NEAR_PAWNS = PT_TOCK_ACTIONS - PT_TOCK_ACTION_PUSH };

static_assert(NEAR_PAWNS + PT_TOCK_ACTION_MORE_OUT - PT_TOCK_ACTION_FAR_PUSH == SLOTS, "every pawn has a number");

/* Where the layout keeps one power: some ranks have their actions in the usual part, and the others at the end. Within
 * each part they follow each other by rank. */
typedef struct {
    uint64_t usual, others;
    int first, first_other, width;
} Group;

#define RANK(rank) ((uint64_t)1 << 4 * (rank))
#define GROUP(usual, first, first_other, width)                                                                        \
    {(usual), ALL_RANKS & ~((usual) | RANK(SEVEN) | RANK(JOKER)), first, first_other, width}

static const Group OUTS = GROUP(RANK(ACE) | RANK(KING) | RANK(JOKER), PT_TOCK_ACTION_OUT, PT_TOCK_ACTION_MORE_OUT, 1);
static const Group SECONDS = GROUP(RANK(ACE) | RANK(FOUR) | RANK(JACK) | RANK(KING),
                                   PT_TOCK_ACTION_STEP + ROW * PT_TOCK_RANKS, PT_TOCK_ACTION_MORE_STEP, ROW);
static const Group BURNS =
    GROUP(RANK(EIGHT) | RANK(TEN) | RANK(QUEEN), PT_TOCK_ACTION_BURN, PT_TOCK_ACTION_MORE_BURN, 1);

/* The rank's first action in a group. */
PT_INLINE int action_in(Group group, int rank) {
    bool is_usual = has_rank(group.usual, rank);
    int before = count_ranks((is_usual ? group.usual : group.others) & (rank_bit(rank) - 1));
    return (is_usual ? group.first : group.first_other) + group.width * before;
}

/* The reverse. */
PT_INLINE uint8_t rank_in(Group group, int action) {
    bool is_usual = action < group.first_other;
    int before = (action - (is_usual ? group.first : group.first_other)) / group.width;
    return (uint8_t)rank_of(nth_bit(is_usual ? group.usual : group.others, (uint32_t)before));
}

PT_INLINE bool has_far_pawns(const Rules *rules) { return PAWNS * rules->options.players > NEAR_PAWNS; }

PT_INLINE uint32_t action_count(const Rules *rules) {
    if ((rules->out_ranks & OUTS.others) | (rules->two_way_ranks & SECONDS.others) |
        (rules->burning_ranks & BURNS.others))
        return PT_TOCK_MAX_ACTIONS;
    if (has_far_pawns(rules)) return PT_TOCK_ACTION_MORE_OUT;
    return rules->burning_ranks ? PT_TOCK_ACTION_FAR_SWAP : PT_TOCK_ACTIONS;
}

PT_INLINE Action pawn_action(int group, int rank, int column) {
    return (Action){
        .group = (uint16_t)group, .rank = (uint8_t)rank, .pawn = column % PAWNS, .declines = column >= PAWNS};
}

PT_INLINE Action push_action(const Rules *rules, int other) {
    return (Action){.group = PT_TOCK_ACTION_PUSH, .rank = rules->pusher, .other = (uint8_t)other};
}

PT_INLINE Action swap_action(const Rules *rules, int index) {
    return (Action){.group = PT_TOCK_ACTION_SWAP,
                    .rank = rules->swapper,
                    .pawn = (uint8_t)(index % PAWNS),
                    .other = (uint8_t)(index / PAWNS)};
}

PT_INLINE Action second_action(int number) {
    int rank = rank_in(SECONDS, number);
    Action action = pawn_action(PT_TOCK_ACTION_STEP, rank, number - action_in(SECONDS, rank));
    action.second = true;
    return action;
}

static inline Action decode_wide_action(const Rules *rules, int number) {
    if (number < PT_TOCK_ACTION_FAR_SWAP || number >= PT_TOCK_ACTION_MORE_BURN)
        return (Action){.group = PT_TOCK_ACTION_BURN, .rank = rank_in(BURNS, number)};
    if (number >= PT_TOCK_ACTION_MORE_STEP) return second_action(number);
    if (number >= PT_TOCK_ACTION_MORE_OUT) return (Action){.group = PT_TOCK_ACTION_OUT, .rank = rank_in(OUTS, number)};
    if (number >= PT_TOCK_ACTION_FAR_PUSH) return push_action(rules, NEAR_PAWNS + number - PT_TOCK_ACTION_FAR_PUSH);
    return swap_action(rules, PAWNS * NEAR_PAWNS + number - PT_TOCK_ACTION_FAR_SWAP);
}

PT_INLINE Action decode_action(const Rules *rules, int number) {
    Action action = {0};
    int index;
    if (number >= PT_TOCK_ACTIONS) {
        action = decode_wide_action(rules, number);
    } else if ((index = number - PT_TOCK_ACTION_PUSH) >= 0) {
        action = push_action(rules, index);
    } else if ((index = number - PT_TOCK_ACTION_SWAP) >= 0) {
        action = swap_action(rules, index);
    } else if ((index = number - PT_TOCK_ACTION_LEG) >= 0) {
        action = pawn_action(PT_TOCK_ACTION_LEG, SEVEN, index % ROW);
        action.steps = (uint8_t)(index / ROW + 1);
    } else if (number >= SECONDS.first) {
        action = second_action(number);
    } else if ((index = number - PT_TOCK_ACTION_STEP) >= 0) {
        action = pawn_action(PT_TOCK_ACTION_STEP, index / ROW, index % ROW);
    } else if (number >= PT_TOCK_ACTION_OUT) {
        action = (Action){.group = PT_TOCK_ACTION_OUT, .rank = rank_in(OUTS, number)};
    } else if (number >= PT_TOCK_ACTION_FOLD) {
        action = (Action){.group = (uint16_t)number, .rank = number == PT_TOCK_ACTION_WILD ? JOKER : 0};
    } else {
        action.rank = (uint8_t)(number % PT_TOCK_RANKS);
        action.group = (uint16_t)(number - action.rank);
    }
    return action;
}

PT_INLINE void add_action(uint64_t *set, int action) { set[(unsigned)action / 64] |= bit64((unsigned)action % 64); }

/* Adds up to eight rows, which may reach into a second word of the set. */
PT_INLINE void add_rows(uint64_t *set, int first, uint64_t rows) {
    set[first / 64] |= rows << first % 64;
    if (first % 64) set[first / 64 + 1] |= rows >> (64 - first % 64);
}

PT_INLINE void add_ranks(uint64_t *set, int first, uint64_t ranks) {
    for (; ranks; ranks &= ranks - 1) add_action(set, first + lowest_rank(ranks));
}

PT_INLINE void add_group(uint64_t *set, Group group, uint64_t ranks) {
    for (; ranks; ranks &= ranks - 1) add_action(set, action_in(group, lowest_rank(ranks)));
}

/* A pawn's number when they are counted from the first of `seat`. */
PT_INLINE int counted_from(const Rules *rules, int seat, int pawn) {
    return pawn - PAWNS * seat + (owner_of(pawn) < seat ? PAWNS * rules->options.players : 0);
}

PT_INLINE void add_steps(const Rules *rules, const Choices *choices, uint64_t *set) {
    add_rows(set, PT_TOCK_ACTION_STEP, nibbles_to_bytes((uint32_t)choices->steps[0]));
    add_rows(set, PT_TOCK_ACTION_STEP + 8 * ROW, nibbles_to_bytes((uint32_t)(choices->steps[0] >> 32)));
    for (int kind = 1; kind < rules->step_kinds; kind++) {
        for (uint64_t rest = choices->steps[kind]; rest; rest &= rest - 1) {
            int rank = rank_of_step(lowest(rest)), pawn = pawn_of_step(lowest(rest));
            int row = kind & SECOND ? action_in(SECONDS, rank) : PT_TOCK_ACTION_STEP + ROW * rank;
            add_action(set, row + PAWNS * (kind >= DECLINING) + pawn);
        }
    }
}

/* Two played pawns make one action, in which the lower number comes first. */
static inline void add_swaps(const Rules *rules, const Choices *choices, uint64_t *set) {
    unsigned others = choices->swapped;
    for (unsigned own = choices->swappers; own; own &= own - 1) {
        others &= ~bit(lowest(own));
        for (unsigned rest = others; rest; rest &= rest - 1) {
            int other = counted_from(rules, choices->seat, lowest(rest));
            int first = other < NEAR_PAWNS ? PT_TOCK_ACTION_SWAP : PT_TOCK_ACTION_FAR_SWAP - PAWNS * NEAR_PAWNS;
            add_action(set, first + PAWNS * other + lowest(own) % PAWNS);
        }
    }
}

PT_INLINE void add_choices(const Rules *rules, const Choices *choices, uint64_t *set) {
    add_steps(rules, choices, set);
    add_group(set, OUTS, choices->outs);
    if (choices->swappers) add_swaps(rules, choices, set);
    for (unsigned rest = choices->pushed; rest; rest &= rest - 1) {
        int other = counted_from(rules, choices->seat, lowest(rest));
        add_action(set, (other < NEAR_PAWNS ? PT_TOCK_ACTION_PUSH : PT_TOCK_ACTION_FAR_PUSH - NEAR_PAWNS) + other);
    }
}

PT_INLINE void add_legal_actions(const Rules *rules, const State *state, const Move *draft, uint64_t *set) {
    uint64_t ranks = is_wild(rules, draft->card) ? ALL_RANKS ^ rules->wild_ranks : ranks_in(&state->hands[state->turn]);
    if (state->phase != PT_TOCK_PHASE_PLAY) {
        add_ranks(set, state->phase == PT_TOCK_PHASE_GIVE ? PT_TOCK_ACTION_GIVE : PT_TOCK_ACTION_DISCARD, ranks);
        return;
    }
    Next next;
    find_next(rules, state, draft, ranks, &next);
    add_rows(set, PT_TOCK_ACTION_LEG, next.legs);
    if (!next.is_fresh) return;
    add_choices(rules, &next.choices, set);
    add_group(set, BURNS, next.burns);
    if ((ranks & rules->wild_ranks) && movable_ranks(rules, state, rules->wild_ranks))
        add_action(set, PT_TOCK_ACTION_WILD);
    for (int word = 0; 64 * word < MAX_ACTIONS; word++)
        if (set[word]) return;
    if (folds_when_stuck(rules)) add_action(set, PT_TOCK_ACTION_FOLD);
    add_ranks(set, PT_TOCK_ACTION_DISCARD, discardable_ranks(rules, state, ranks));
}

/* Spends the first card of that rank, unless a wild joker has been chosen. */
PT_INLINE bool spend(const Rules *rules, const State *state, Move *draft, pt_tock_kind kind, int rank) {
    draft->kind = (uint8_t)kind;
    draft->rank = (uint8_t)rank;
    if (!is_wild(rules, draft->card)) draft->card = (uint8_t)first_of_rank(&state->hands[state->turn], rank);
    return true;
}

PT_INLINE void enter_steps(const Rules *rules, const Board *board, int turn, Action action, int steps, Move *draft) {
    draft->legs[draft->leg_count++] = leg_of_steps(rules, board, turn, action.pawn, steps, action.declines);
}

/* True if the seven is complete. */
static inline bool enter_leg(const Rules *rules, const State *state, Action action, Move *draft) {
    Seven seven = replay_legs(rules, &state->board, state->turn, draft);
    spend(rules, state, draft, PT_TOCK_STEP, action.rank);
    enter_steps(rules, &seven.board, state->turn, action, action.steps, draft);
    return action.steps == seven.left;
}

/* The reverse of `counted_from`, for the played seat. */
static inline int pawn_counted(const Rules *rules, const State *state, int number) {
    return (PAWNS * played_seat(rules, &state->board, state->turn) + number) % (PAWNS * rules->options.players);
}

PT_INLINE bool enter(const Rules *rules, const State *state, Move *draft, int number) {
    const Board *board = &state->board;
    Action action = decode_action(rules, number);
    switch (action.group) {
    case PT_TOCK_ACTION_GIVE: return spend(rules, state, draft, PT_TOCK_GIVE, action.rank);
    case PT_TOCK_ACTION_DISCARD: return spend(rules, state, draft, PT_TOCK_DISCARD, action.rank);
    case PT_TOCK_ACTION_FOLD: draft->kind = PT_TOCK_FOLD; return true;
    case PT_TOCK_ACTION_WILD: draft->card = PT_TOCK_JOKER, draft->rank = JOKER; return false;
    case PT_TOCK_ACTION_OUT: return spend(rules, state, draft, PT_TOCK_OUT, action.rank);
    case PT_TOCK_ACTION_BURN: return spend(rules, state, draft, PT_TOCK_BURN, action.rank);
    case PT_TOCK_ACTION_LEG: return enter_leg(rules, state, action, draft);
    case PT_TOCK_ACTION_STEP:
        enter_steps(rules, board, state->turn, action, rules->distances[action.rank][action.second], draft);
        return spend(rules, state, draft, PT_TOCK_STEP, action.rank);
    case PT_TOCK_ACTION_SWAP:
        draft->legs[draft->leg_count++] =
            pair_of(board, pawn_counted(rules, state, action.pawn), pawn_counted(rules, state, action.other));
        return spend(rules, state, draft, PT_TOCK_SWAP, action.rank);
    default:
        draft->legs[draft->leg_count++] = leg_of_push(rules, board, pawn_counted(rules, state, action.other));
        return spend(rules, state, draft, PT_TOCK_STEP, action.rank);
    }
}

static inline bool leads_to(const Move *draft, const Move *move) {
    bool is_joker = move->card == PT_TOCK_JOKER;
    if (draft->kind == PT_TOCK_STEP && !draft->leg_count) return is_joker && uses_power(move);
    if (draft->kind != move->kind || draft->rank != move->rank || (draft->card == PT_TOCK_JOKER) != is_joker)
        return false;
    Leg mine = draft->legs[0], theirs = move->legs[0];
    if (move->kind == PT_TOCK_SWAP && mine.from == theirs.to && mine.to == theirs.from) return true;
    int matched = 0;
    for (int i = 0; i < move->leg_count && matched < draft->leg_count; i++) {
        if (move->legs[i].from == move->legs[i].to) continue; /* an idle pawn has no action */
        if (memcmp(&move->legs[i], &draft->legs[matched++], sizeof(Leg))) return false;
    }
    return matched == draft->leg_count;
}

#endif
