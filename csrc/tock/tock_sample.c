#include "sample.h"

/* Only gifts on their way need adding: one that has arrived unseen may have been played. */
static void remember_world(const Sampler *sampler, pt_tock_game *game) {
    for (unsigned givers = sampler->givers; givers; givers &= givers - 1)
        game->seen.gave[lowest(givers)] = game->state.gifts[lowest(givers)];
}

#include "../host/sample.h"
