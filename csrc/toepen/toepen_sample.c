/* A whole game of Toepen from a view. */
#include "sample.h"

#include "../generic/sample.inc"

static void draw_world(const Rules *rules, void *sampler, Random *random, State *state) {
    sample_world(rules, sampler, random, state);
}

#include "../generic/view_playouts.inc"
