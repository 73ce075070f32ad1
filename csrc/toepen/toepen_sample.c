/* A whole game of Toepen from a view. */
#include "sample.h"

static void record_world(const Sampler *sampler, Game *game) {
    memcpy(game->seen.put_away, sampler->put_away, sizeof sampler->put_away);
}

#include "../generic/sample.inc"
