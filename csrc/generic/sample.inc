/* A whole game from a view. Include it after the game's sample.h. */
#include "../common/refusal.h"

/* A Sampler has no pointers, and serves one thread. False if no world agrees with the view. */
static inline bool prepare_sampler(const Rules *rules, const View *view, Sampler *sampler);
/* Writes a whole state, with a shuffled stock. */
static inline void sample_world(const Rules *rules, Sampler *sampler, Random *random, State *state);
/* Adds to `game->seen` the secrets of the world last sampled. */
static inline void record_world(const Sampler *sampler, Game *game);

/* Also derives a new key: sampling with the real game's seed must not reveal its later deals. */
static Random start_sampling(const pt_generator *generator, pt_generator *derived) {
    Random random = generator->shuffles;
    for (size_t word = 0; word < sizeof generator->key; word += 8) {
        uint64_t bytes = 0;
        for (size_t i = 0; i < 8; i++) bytes |= (uint64_t)generator->key[word + i] << 8 * i;
        random = random_stream(random, bytes);
    }
    *derived = *generator;
    for (size_t word = 0; word < sizeof generator->key; word += 8) {
        uint64_t bytes = random_word(&random);
        for (size_t i = 0; i < 8; i++) derived->key[word + i] ^= (uint8_t)(bytes >> 8 * i);
    }
    return random;
}

static void sample_game(const Rules *rules, const View *view, Sampler *sampler, Random *random, Game *game) {
    sample_world(rules, sampler, random, &game->state);
    game->seen = view->seen;
    record_world(sampler, game);
}

pt_status GAME(sample)(const Rules *rules, Game *game, const View *view, const pt_generator *generator, pt_why *why) {
    Sampler sampler;
    REQUIRE(prepare_sampler(rules, view, &sampler), "no deal of the hidden cards agrees with this view", 0);
    Random random = start_sampling(generator, &game->generator);
    sample_game(rules, view, &sampler, &random, game);
    return PT_OK;
}

uint64_t GAME(sample_seed)(const pt_generator *generator) {
    pt_generator derived;
    return start_sampling(generator, &derived);
}

bool GAME(sample_many)(const Rules *rules, const View *view, uint64_t *random, Game *games, size_t stride,
                       size_t count) {
    Sampler sampler;
    if (!prepare_sampler(rules, view, &sampler)) return false;
    for (size_t i = 0; i < count; i++) sample_game(rules, view, &sampler, random, (Game *)((char *)games + i * stride));
    return true;
}
