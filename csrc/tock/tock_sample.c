/* A whole game of Tock from a view. */
#include "sample.h"

/* Only gifts on their way need adding: one that has arrived unseen may have been played. */
static void record_world(const Sampler *sampler, Game *game) {
    for (unsigned givers = sampler->givers; givers; givers &= givers - 1)
        game->seen.gave[lowest(givers)] = game->state.gifts[lowest(givers)];
}

#include "../generic/sample.inc"
