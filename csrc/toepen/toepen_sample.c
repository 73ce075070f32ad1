#include "sample.h"

static void remember_world(const Sampler *sampler, pt_toepen_game *game) {
    memcpy(game->seen.put_away, sampler->put_away, sizeof sampler->put_away);
}

#include "../host/sample.h"
