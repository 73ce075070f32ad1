/* The moves of the seat on turn: its cards' outcomes, burns, a wild joker's, or cards to give or throw away. */
#ifndef PT_TOCK_MOVEGEN_H
#define PT_TOCK_MOVEGEN_H

#include "outcomes.h"
#include "pawns.h"

#define GAME(name) pt_tock_##name

enum {
    MOST_STEPS = 2 * 2 * PAWNS,               /* of one rank: two distances, each into the lane or past it */
    MOST_SWAPS = PAWNS * (SLOTS - PAWNS) + 2, /* with other seats' pawns, and between played ones */
    MOST_PLAIN = 12 * MOST_STEPS + 2 + 2,     /* of all ranks: steps, coming out with a burn or none, and own swaps */
    MOST_BURNS = PT_TOCK_HAND,
    MOST_WILD = MOST_PLAIN + MOST_SWAPS + SLOTS + MOST_SEVENS + 1
};

enum { BUILT_TOGETHER = 64 };

/* The longest list is that of a wild joker, a seven, and four ranks that come out, of which one swaps and one pushes.
 */
static_assert(MOST_BURNS + MOST_WILD + MOST_SEVENS + MOST_SWAPS + SLOTS + 4 * (MOST_STEPS + 1) <= PT_TOCK_MAX_MOVES,
              "every list fits");

typedef struct {
    pt_tock_kind kind; /* PT_TOCK_STEP stands for all that play a card, and PT_TOCK_FOLD for a fold and then discards */
    uint64_t ranks;    /* to give or discard */
    /* The moves that play a card come in this order. A wild joker's are either listed or counted. */
    uint32_t own_count, listed_count;
    Outcomes own, wild;
    Sevens sevens; /* shared by the two */
    Move listed[MOST_BURNS + MOST_WILD];
} MoveGen;

PT_INLINE bool moves_played_pawns_only(const Board *board, int seat, const Move *move) {
    if (move->kind == PT_TOCK_OUT) return true;
    Leg leg = move->legs[0];
    return own_pawn_on(board, seat, move->kind == PT_TOCK_SWAP ? leg.to : leg.from) != NO_PAWN;
}

PT_INLINE bool contains(const uint64_t *outcomes, uint32_t count, uint64_t wanted) {
    for (uint32_t i = 0; i < count; i++)
        if (outcomes[i] == wanted) return true;
    return false;
}

/* Lists one move for each outcome that any rank can make. A move of another seat's pawn is like no other, and no two
 * sevens are alike. */
PT_NOINLINE uint32_t list_wild(const Rules *rules, const State *state, const MoveGen *gen, uint32_t total,
                               Move *moves) {
    const Board *board = &state->board;
    uint64_t seen[MOST_PLAIN];
    uint32_t count = 0, plain = 0;
    int turn = state->turn;
    for (uint32_t i = 0; i < total && count < MOST_WILD; i++) {
        Move *move = &moves[count];
        memset(move, 0, sizeof *move);
        move->card = PT_TOCK_JOKER;
        nth_outcome(rules, board, &gen->wild, &gen->sevens, i, move);
        if (moves_played_pawns_only(board, gen->wild.choices.seat, move)) {
            Board after = *board;
            move_pawns(rules, &after, turn, move, NULL);
            uint64_t found = outcome(rules, &after, turn) | (uint64_t)also_burns(rules, state, move->rank, &after)
                                                                << 63;
            if (contains(seen, plain, found)) continue;
            if (!has_rank(rules->splitting_ranks, move->rank) && plain < MOST_PLAIN) seen[plain++] = found;
        }
        count++;
    }
    return count;
}

/* Where the rules count a wild joker, two ranks can share an outcome only by capturing a played pawn: both a seven and
 * a step, or two steps of one pawn. Pawns this far apart rule that out. */
PT_INLINE bool are_far_apart(const Rules *rules, const Board *board, int seat) {
    const uint16_t *places = board->pawns + PAWNS * seat;
    unsigned chasing;
    int out = 0;
    for (int i = 0; i < PAWNS; i++) out += on_track(places[i]);
    return !chased_pawns(rules, places, out > 2 ? (int)PT_TOCK_MAX_FORWARD : STEPS, &chasing);
}

static inline uint32_t list_burns(const Rules *rules, const State *state, uint64_t ranks, Move *moves) {
    uint32_t count = 0;
    for (uint64_t rest = burning_ranks(rules, state, ranks); rest; rest &= rest - 1) {
        int rank = lowest_rank(rest), card = first_of_rank(&state->hands[state->turn], rank);
        moves[count++] = (Move){.kind = PT_TOCK_BURN, .card = (uint8_t)card, .rank = (uint8_t)rank};
    }
    uint64_t wild = ranks & rules->wild_ranks ? burning_ranks(rules, state, ALL_RANKS) : 0;
    if (wild) moves[count++] = (Move){.kind = PT_TOCK_BURN, .card = PT_TOCK_JOKER, .rank = (uint8_t)lowest_rank(wild)};
    return count;
}

/* Burns, and a wild joker's moves. The sevens have been counted. */
static inline uint32_t count_extras(const Rules *rules, const State *state, uint64_t ranks, MoveGen *gen) {
    gen->listed_count = list_burns(rules, state, ranks, gen->listed);
    if (!(ranks & rules->wild_ranks)) return gen->listed_count;
    uint32_t total = count_outcomes(rules, &state->board, state->turn, ALL_RANKS ^ rules->wild_ranks, &gen->wild);
    uint64_t alike = gen->wild.choices.outs & ~rules->also_burning_ranks, repeated = alike & (alike - 1);
    gen->wild.choices.outs ^= repeated;
    total += gen->sevens.count - (uint32_t)count_ranks(repeated);
    if (rules->counts_wild && are_far_apart(rules, &state->board, gen->wild.choices.seat))
        return gen->listed_count + total;
    return gen->listed_count += list_wild(rules, state, gen, total, gen->listed + gen->listed_count);
}

PT_INLINE uint32_t count_plays(const Rules *rules, const State *state, uint64_t ranks, MoveGen *gen) {
    const Choices *choices = &gen->own.choices;
    uint32_t count = gen->own_count = count_outcomes(rules, &state->board, state->turn, ranks, &gen->own);
    if (!(ranks & (rules->splitting_ranks | rules->wild_ranks | rules->burning_ranks))) return count;
    if (ranks & (rules->splitting_ranks | rules->wild_ranks))
        count_sevens(rules, &state->board, state->turn, choices->seat, choices->reaches, &gen->sevens);
    if (ranks & rules->splitting_ranks) gen->own_count = count += gen->sevens.count;
    return ranks & (rules->wild_ranks | rules->burning_ranks) ? count + count_extras(rules, state, ranks, gen) : count;
}

PT_INLINE void nth_play(const Rules *rules, const State *state, const MoveGen *gen, uint32_t index, Move *move) {
    bool own = among(&index, gen->own_count);
    if (!own && among(&index, gen->listed_count)) {
        *move = gen->listed[index];
        return;
    }
    nth_outcome(rules, &state->board, own ? &gen->own : &gen->wild, &gen->sevens, index, move);
    move->card = (uint8_t)(own ? first_of_rank(&state->hands[state->turn], move->rank) : PT_TOCK_JOKER);
}

/* Lists the hand's other outcomes together if all are wanted, and then its sevens. The rest is built one by one. */
static inline void list_plays(const Rules *rules, const State *state, const MoveGen *gen, uint32_t first, uint32_t end,
                              Move *moves) {
    const Choices *choices = &gen->own.choices;
    const Hand *hand = &state->hands[state->turn];
    uint32_t sevens = ranks_in(hand) & rules->splitting_ranks ? gen->sevens.count : 0;
    uint32_t first_seven = gen->own_count - sevens, end_of_sevens = gen->own_count < end ? gen->own_count : end;
    bool lists_others = !first && first_seven <= end;
    if (lists_others) list_outcomes(rules, &state->board, hand, &gen->own, moves);
    for (uint32_t i = lists_others ? first_seven : first; i < end;) {
        Move *move = &moves[i - first];
        if (i < first_seven || i >= end_of_sevens) {
            memset(move, 0, sizeof *move);
            nth_play(rules, state, gen, i++, move);
            continue;
        }
        int rank = lowest_rank(rules->splitting_ranks);
        const Move card = {.kind = PT_TOCK_STEP, .card = (uint8_t)first_of_rank(hand, rank), .rank = (uint8_t)rank};
        list_sevens(rules, &state->board, choices->seat, choices->reaches, &gen->sevens, card, i - first_seven,
                    end_of_sevens - i, move);
        i = end_of_sevens;
    }
}

/* These three are most of the game's code. tock_search.c inlines them in its loops, and the other files call its copy.
 */
#ifdef PT_TOCK_INLINE_PLAYS
#define PLAYS(name) name
#else
#define PLAYS(name) VERSION(name)
uint32_t VERSION(count_plays)(const Rules *rules, const State *state, uint64_t ranks, MoveGen *gen);
void VERSION(nth_play)(const Rules *rules, const State *state, const MoveGen *gen, uint32_t index, Move *move);
void VERSION(list_plays)(const Rules *rules, const State *state, const MoveGen *gen, uint32_t first, uint32_t end,
                         Move *moves);
#endif

PT_INLINE uint32_t count_moves(const Rules *rules, const State *state, MoveGen *gen) {
    uint64_t ranks = ranks_in(&state->hands[state->turn]);
    if (state->phase != PT_TOCK_PHASE_PLAY) {
        gen->kind = state->phase == PT_TOCK_PHASE_GIVE ? PT_TOCK_GIVE : PT_TOCK_DISCARD;
        return (uint32_t)count_ranks(gen->ranks = ranks);
    }
    uint32_t count = PLAYS(count_plays)(rules, state, ranks, gen);
    if (count) {
        gen->kind = PT_TOCK_STEP;
        return count;
    }
    gen->kind = folds_when_stuck(rules) ? PT_TOCK_FOLD : PT_TOCK_DISCARD;
    return (uint32_t)count_ranks(gen->ranks = discardable_ranks(rules, state, ranks)) + folds_when_stuck(rules);
}

PT_INLINE void nth_move(const Rules *rules, const State *state, const MoveGen *gen, uint32_t index, Move *move) {
    memset(move, 0, sizeof *move);
    if (gen->kind == PT_TOCK_STEP) {
        PLAYS(nth_play)(rules, state, gen, index, move);
    } else if (gen->kind == PT_TOCK_FOLD && among(&index, 1)) {
        move->kind = PT_TOCK_FOLD;
    } else {
        move->kind = gen->kind == PT_TOCK_GIVE ? PT_TOCK_GIVE : PT_TOCK_DISCARD;
        move->rank = (uint8_t)rank_of(nth_bit(gen->ranks, index));
        move->card = (uint8_t)first_of_rank(&state->hands[state->turn], move->rank);
    }
}

PT_INLINE void build_moves(const Rules *rules, const State *state, const MoveGen *gen, uint32_t first, uint32_t end,
                           Move *moves) {
    if (gen->kind == PT_TOCK_STEP)
        PLAYS(list_plays)(rules, state, gen, first, end, moves);
    else
        for (uint32_t i = first; i < end; i++) nth_move(rules, state, gen, i, &moves[i - first]);
}

#endif
