/* A whole game from a view. Include it after the game's sample.h. */
#include "../common/refusal.h"

/* A Sampler has no pointers, and serves one thread. False if no world agrees with the view. */
static inline bool prepare_sampler(const Rules *rules, const View *view, Sampler *sampler);
/* Writes a whole state, with a shuffled stock. */
static inline void sample_world(const Rules *rules, Sampler *sampler, Random *random, State *state);
/* Adds to `game->seen` the secrets of the world last sampled. */
static void record_world(const Sampler *sampler, Game *game);

pt_status GAME(sample)(const Rules *rules, Game *game, const View *view, const pt_generator *generator, pt_why *why) {
    Sampler sampler;
    REQUIRE(prepare_sampler(rules, view, &sampler), "no deal of the hidden cards agrees with this view", 0);
    Random random = generator->shuffles;
    for (size_t word = 0; word < sizeof generator->key; word += 8) {
        uint64_t bytes = 0;
        for (size_t i = 0; i < 8; i++) bytes |= (uint64_t)generator->key[word + i] << 8 * i;
        random = random_stream(random, bytes);
    }
    /* Derive a new key: sampling with the real game's seed must not reveal its later deals. */
    game->generator = *generator;
    for (size_t word = 0; word < sizeof generator->key; word += 8) {
        uint64_t bytes = random_word(&random);
        for (size_t i = 0; i < 8; i++) game->generator.key[word + i] ^= (uint8_t)(bytes >> 8 * i);
    }
    sample_world(rules, &sampler, &random, &game->state);
    game->seen = view->seen;
    record_world(&sampler, game);
    return PT_OK;
}
