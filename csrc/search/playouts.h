/* Random games to the end. */
#include "rollout.h"

/* Plays until the game ends or `most` moves are made, and returns how many were. */
PT_PER_CPU static uint64_t play_on(const Rules *rules, State *work, Random *generator, uint64_t most) {
    /* Copies that nothing else can point at, which spares the compiler from reloading them. */
    State state = *work;
    Random random = *generator;
    Menu menu;
    uint64_t played = 0;
    for (; played < most; played++) {
        if (!in_play(&state)) {
            if (is_over(&state)) break;
            deal_at_random(rules, &state, &random);
        }
        move_at_random(rules, &state, &menu, &random);
    }
    *work = state;
    *generator = random;
    return played;
}

static void tally(pt_playouts *job, const State *state) {
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) job->wins[seat] += has(state->winners, seat);
    job->unfinished += !is_over(state);
    job->moves += job->played;
    job->played = 0;
    job->next++;
}

bool GAME(playouts_run)(const Rules *rules, const State *root, pt_playouts *job, State *work, uint64_t budget) {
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
        if (is_over(work) || job->played == job->max_moves) tally(job, work);
    }
    return job->next >= job->end;
}
