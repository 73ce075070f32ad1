/* Tock's self-play: TD(lambda) over each seat's afterstates. */
#include "ai/tock_bots.c"
#include "tock/seen.h"

#include "selfplay.inc"

static const float LAMBDA = 0.7f;
static const float EXPLORATION = 0.02f; /* the share of random moves, which show the network what bad ones lead to */

/* One sample of a seat. `best` is the value of its best move, and `greedy` whether it made that one. */
typedef struct {
    int sample, seat;
    float best;
    bool greedy;
} Step;

typedef struct {
    int count;
    Step steps[2 * LONGEST_GAME];
} Episode;

static bool is_with(const Rules *rules, int seat, int other) { return has(rules->team_seats[seat], other); }

static void add_step(const Situation *now, const Afterstate *after, float best, bool greedy, Episode *episode,
                     Samples *samples) {
    Inputs inputs;
    describe(now->rules, &now->state, after, &inputs);
    episode->steps[episode->count++] = (Step){add_sample(samples, &inputs), after->seat, best, greedy};
}

/* A forced move makes no sample, since the network is never asked about one. */
static Move learn_move(Situation *now, Episode *episode, Samples *samples) {
    MoveGen gen;
    Afterstate after;
    Move best = network_rollout(now);
    if (count_moves(now->rules, &now->state, &gen) == 1) return best;
    bool greedy = random_fraction(&now->random) >= EXPLORATION;
    Move move = greedy ? best : random_move(now);
    find_afterstate(now, &move, &after);
    add_step(now, &after, sigmoid(move_logit(now, &best)), greedy, episode, samples);
    return move;
}

/* Works backwards from each seat's result, or in an unfinished game from its last value. */
static void set_returns(const State *state, const Episode *episode, Samples *samples) {
    float returns[PT_TOCK_SEATS];
    for (int seat = 0; seat < PT_TOCK_SEATS; seat++) returns[seat] = is_over(state) ? has(state->winners, seat) : -1;
    for (const Step *step = episode->steps + episode->count; step-- > episode->steps;) {
        float *later = &returns[step->seat];
        if (*later < 0) *later = step->best;
        set_target(samples, step->sample, OUT_VALUE, *later);
        *later = step->greedy ? LAMBDA * *later + (1 - LAMBDA) * step->best : step->best;
    }
}

static void play_game(Situation *now, const Network *rival, Samples *samples) {
    static Episode episode;
    (void)rival;
    episode.count = 0;
    for (int moves = 0; !is_over(&now->state) && moves < LONGEST_GAME && !is_full(samples); moves++) {
        Move move = learn_move(now, &episode, samples);
        play_on(now, now->state.turn, &move);
        if (!awaits_deal(&now->state)) continue;
        for (int seat = 0; seat < now->rules->options.players; seat++) {
            Afterstate after = between_deals(&now->state, seat);
            add_step(now, &after, network_evaluate(now, seat), true, &episode, samples);
        }
        deal_again(now);
    }
    set_returns(&now->state, &episode, samples);
}
