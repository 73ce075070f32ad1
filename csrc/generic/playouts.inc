/* Random games to the end. */
#include "../lanes/lanes.h"
#include "playout.inc"

/* With fewer games, too many lanes would stay empty. */
enum { FEWEST_IN_LANES = 12 };

PT_INLINE void deal_at_random(const Rules *rules, State *state, Random *random) {
    uint32_t wanted = prepare_stock(rules, state, NULL);
    random_shuffle(random, state->stock, state->stock_size, wanted);
    deal(rules, state, NULL);
}

/* The upper half of the generator's next word, without drawing it. */
PT_INLINE uint64_t peek(Random random) { return random_word(&random) >> 32; }

/* Plays until the game ends or `most` moves are made, and returns how many were. */
PT_INLINE uint64_t play_on(const Rules *rules, State *work, Random *generator, uint64_t most) {
    /* Local copies cannot be aliased, so the compiler need not reload them. */
    State state = *work;
    Random random = *generator;
    MoveGen gen;
    Move move;
    uint64_t played = 0, word = peek(random);
    for (; played < most; played++) {
        if (!in_play(&state)) {
            if (is_over(&state)) break;
            deal_at_random(rules, &state, &random);
            word = peek(random);
        }
        /* As `move_at_random`, but with the word made a move ahead: after a mispredicted branch it is there at once. */
        uint32_t count = count_moves(rules, &state, &gen), index = (uint32_t)(word * count >> 32);
        random_word(&random);
        if (is_biased((uint32_t)(word * count), count)) index = random_below(&random, count);
        word = peek(random);
        nth_move(rules, &state, &gen, index, &move);
        apply(rules, &state, state.turn, &move, NULL);
    }
    *work = state;
    *generator = random;
    return played;
}

static void count_result(const Rules *rules, pt_playouts *job, const State *state) {
    for (int seat = 0; seat < rules->options.players; seat++) {
        job->wins[seat] += has(state->winners, seat);
        add_payoff(job, seat, payoff(rules, state, seat));
    }
    job->unfinished += !is_over(state);
    job->moves += job->played;
    job->played = 0;
    job->next++;
}

/* Plays whole blocks for as long as lanes can and the budget lasts, and returns what is left of that. */
static uint64_t play_in_lanes(const Rules *rules, const Origin *origin, pt_playouts *job, uint64_t budget) {
#if PT_LANES
    while (budget && job->next < job->end && job->end - job->next >= FEWEST_IN_LANES && job->lanes != PT_LANES_NONE &&
           GAME(has_lanes)(rules)) {
        uint64_t before = job->moves + job->next; /* a game without moves takes time too */
        (job->lanes == PT_LANES_NARROW ? GAME(play_block) : VERSION(play_block))(rules, origin, job);
        uint64_t spent = job->moves + job->next - before;
        budget -= spent < budget ? spent : budget;
    }
#endif
    return (void)rules, (void)origin, (void)job, budget;
}

/* Not inlined, so that its MoveGen is not on the stack beneath the lanes. */
PT_NOINLINE void play_singly(const Rules *rules, const Origin *origin, pt_playouts *job, State *work, uint64_t budget) {
    while (job->next < job->end && budget) {
        if (!job->played) begin_game(rules, origin, job, work);
        uint64_t left = job->max_moves - job->played;
        uint64_t played = play_on(rules, work, &job->random, left < budget ? left : budget);
        job->played += played;
        budget -= played ? played : 1;
        if (is_over(work) || job->played == job->max_moves) count_result(rules, job, work);
    }
}

static bool playouts_from(const Rules *rules, const Origin *origin, pt_playouts *job, State *work, uint64_t budget) {
    play_singly(rules, origin, job, work, play_in_lanes(rules, origin, job, budget));
    return job->next >= job->end;
}

DISPATCHED(bool, playouts_from,
           (const Rules *rules, const Origin *origin, pt_playouts *job, State *work, uint64_t budget),
           (rules, origin, job, work, budget))

#ifndef PT_V3
bool GAME(playouts_run)(const Rules *rules, const State *root, pt_playouts *job, State *work, uint64_t budget) {
    return GAME(playouts_from)(rules, &(Origin){.root = root, .seat = root->turn}, job, work, budget);
}
#endif
