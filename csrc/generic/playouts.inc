/* Random games to the end. */
#include "../common/random.h"

PT_INLINE void deal_at_random(const Rules *rules, State *state, Random *random) {
    uint32_t wanted = prepare_stock(rules, state, NULL);
    random_shuffle(random, state->stock, state->stock_size, wanted);
    deal(rules, state, NULL);
}

/* Each listed move is equally likely. */
PT_INLINE void move_at_random(const Rules *rules, State *state, MoveGen *gen, Random *random) {
    Move move;
    nth_move(rules, state, gen, random_below(random, count_moves(rules, state, gen)), &move);
    apply(rules, state, state->turn, &move, NULL);
}

/* Plays until the game ends or `most` moves are made, and returns how many were. */
static uint64_t play_on(const Rules *rules, State *work, Random *generator, uint64_t most) {
    /* Local copies cannot be aliased, so the compiler need not reload them. */
    State state = *work;
    Random random = *generator;
    MoveGen gen;
    uint64_t played = 0;
    for (; played < most; played++) {
        if (!in_play(&state)) {
            if (is_over(&state)) break;
            deal_at_random(rules, &state, &random);
        }
        move_at_random(rules, &state, &gen, &random);
    }
    *work = state;
    *generator = random;
    return played;
}

static void count_result(pt_playouts *job, const State *state) {
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) job->wins[seat] += has(state->winners, seat);
    job->unfinished += !is_over(state);
    job->moves += job->played;
    job->played = 0;
    job->next++;
}

static bool playouts_run(const Rules *rules, const State *root, pt_playouts *job, State *work, uint64_t budget) {
    while (job->next < job->end && budget) {
        if (!job->played) {
            *work = *root;
            job->random = random_stream(job->seed, job->next);
            random_shuffle(&job->random, work->stock, work->stock_size, work->stock_size);
        }
        uint64_t left = job->max_moves - job->played;
        uint64_t played = play_on(rules, work, &job->random, left < budget ? left : budget);
        job->played += played;
        budget -= played ? played : 1;
        if (is_over(work) || job->played == job->max_moves) count_result(job, work);
    }
    return job->next >= job->end;
}

DISPATCHED(bool, playouts_run, (const Rules *rules, const State *root, pt_playouts *job, State *work, uint64_t budget),
           (rules, root, job, work, budget))
