/* The part of self-play that both games share. Include it after the game's bots.c. */
#include "selfplay.h"

enum { LONGEST_GAME = 5000 }; /* in moves: an untrained network may never finish */

NetworkShape network_shape(void) { return (NetworkShape){LAYOUT, INPUTS, WIDE, NARROW, OUTPUTS, MAX_ACTIVE}; }

size_t network_bytes(void) { return GAME(network_bytes)(); }

const void *load_network(const void *file, size_t size, void *memory) {
    const char *fault;
    return GAME(network_load)(file, size, memory, &fault);
}

static bool is_full(const Samples *samples) {
    return samples->count == samples->capacity ||
           samples->offsets[samples->count] + MAX_ACTIVE > samples->input_capacity;
}

/* Returns the sample's number, or -1 if there is no room. */
static int add_sample(Samples *samples, const Inputs *inputs) {
    if (is_full(samples)) return -1;
    int32_t *at = samples->inputs + samples->offsets[samples->count];
    for (int i = 0; i < inputs->count; i++) at[i] = inputs->active[i];
    samples->offsets[samples->count + 1] = samples->offsets[samples->count] + inputs->count;
    memset(samples->targets + samples->count * OUTPUTS, 0, OUTPUTS * sizeof(float));
    memset(samples->trained + samples->count * OUTPUTS, 0, OUTPUTS);
    return samples->count++;
}

static void set_target(Samples *samples, int sample, int output, float target) {
    if (sample < 0) return;
    samples->targets[sample * OUTPUTS + output] = target;
    samples->trained[sample * OUTPUTS + output] = true;
}

/* Deals from the fast generator, and so never the deals of a seeded State. */
static void deal_again(Situation *now) {
    Game game;
    uint32_t wanted = prepare_stock(now->rules, &now->state, NULL);
    random_shuffle(&now->random, now->state.stock, now->state.stock_size, wanted);
    deal(now->rules, &now->state, NULL);
    memset(&game, 0, sizeof game);
    record_start(&game);
    record_deal(&game, false, NULL);
    recall(now->rules, &game.seen, &now->memory);
}

static void start_game(const void *rules, const void *network, Random *random, Situation *now) {
    *now = (Situation){.rules = rules, .network = network, .random = random_word(random)};
    init_state(now->rules, &now->state);
    deal_again(now);
}

static bool is_with(const Rules *rules, int seat, int other);
static void play_game(Situation *now, const Network *rival, Samples *samples);

void self_play(const void *const *tables, uint32_t table_count, const void *learner, const void *rival, uint64_t seed,
               Samples *samples) {
    Situation now;
    samples->count = samples->offsets[0] = 0;
    while (!is_full(samples)) {
        start_game(tables[random_below(&seed, table_count)], learner, &seed, &now);
        play_game(&now, rival, samples);
    }
}

double win_rate(const void *table, const void *network, const void *rival, uint64_t seed, uint32_t games) {
    double wins = 0;
    for (uint32_t game = 0; game < games; game++) {
        Situation now;
        start_game(table, network, &seed, &now);
        int seat = (int)(game % (uint32_t)now.rules->options.players);
        for (int moves = 0; !is_over(&now.state) && moves < LONGEST_GAME; moves++) {
            now.network = is_with(now.rules, seat, now.state.turn) ? network : rival;
            Move move = (now.network ? NETWORK : HEURISTIC).policy(&now);
            play_on(&now, now.state.turn, &move);
            if (awaits_deal(&now.state)) deal_again(&now);
        }
        wins += is_over(&now.state) ? heuristic_evaluate(&now, seat) : 0;
    }
    return wins / games;
}
