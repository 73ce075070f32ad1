/* A whole game from a view, written once. Include it after the game's sample.h and after this:
 *
 *   void remember_world(sampler, GAME(game) *)  adds to `seen` the secrets of the world last sampled
 */
#include "../common/why.h"

pt_status GAME(sample)(const Rules *rules, GAME(game) * game, const GAME(view) * view, const pt_generator *generator,
                       pt_why *why) {
    Sampler sampler;
    REQUIRE(prepare_sampler(rules, view, &sampler), "no deal of the hidden cards agrees with this view", 0);
    Random random = generator->shuffles;
    for (size_t i = 0; i < sizeof generator->key; i++) random = random_stream(random, generator->key[i]);
    /* Another key, or the real game's seed would bring back the real game's deals. */
    game->generator = *generator;
    for (size_t i = 0; i < sizeof generator->key; i++) game->generator.key[i] ^= (uint8_t)random_word(&random);
    sample_world(rules, &sampler, &random, &game->state);
    game->seen = view->seen;
    remember_world(&sampler, game);
    return PT_OK;
}
