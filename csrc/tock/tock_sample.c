/* A whole game of Tock from a view. */
#include "sample.h"

#include "../generic/sample.inc"

/* A sampler remembers when it has given up, so each world gets a copy: it must not depend on those before it. */
static void draw_world(const Rules *rules, void *sampler, Random *random, State *state) {
    Sampler copy = *(Sampler *)sampler;
    sample_world(rules, &copy, random, state);
}

#include "../generic/view_playouts.inc"
