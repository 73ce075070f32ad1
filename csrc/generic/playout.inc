/* What playouts need, whether they are played one at a time or in lanes. */
#include "origin.inc"

/* From lanes/block.inc: plays the job's next block. */
void GAME(play_block)(const Rules *rules, const Origin *origin, pt_playouts *job);
void VERSION(play_block)(const Rules *rules, const Origin *origin, pt_playouts *job);

PT_NOINLINE void play_first(const Rules *rules, State *state, int seat, const Move *move) {
    apply(rules, state, seat, move, NULL);
}

/* Starts the job's next game, and its generator. The stock is shuffled before the first move, which may draw. */
PT_INLINE void begin_game(const Rules *rules, const Origin *origin, pt_playouts *job, State *state) {
    job->random = random_stream(job->seed, job->next);
    if (origin->root) {
        *state = *origin->root;
        if (needs_stock(state)) random_shuffle(&job->random, state->stock, state->stock_size, state->stock_size);
    } else {
        origin->draw_world(rules, origin->sampler, &job->random, state);
    }
    if (job->first) play_first(rules, state, origin->seat, job->first);
}

/* Each listed move is equally likely. */
PT_INLINE void move_at_random(const Rules *rules, State *state, MoveGen *gen, Random *random) {
    Move move;
    nth_move(rules, state, gen, random_below(random, count_moves(rules, state, gen)), &move);
    apply(rules, state, state->turn, &move, NULL);
}

PT_INLINE void add_payoff(pt_playouts *job, int seat, int64_t payoff) {
    uint64_t low = job->payoffs[seat] += (uint64_t)payoff;
    job->carries[seat] += (low < (uint64_t)payoff) - (payoff < 0);
}
