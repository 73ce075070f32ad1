/* Playing at random, with the fast generator. */
#ifndef PT_ROLLOUT_H
#define PT_ROLLOUT_H

#include "../common/random.h"

PT_INLINE void deal_at_random(const Rules *rules, State *state, Random *random) {
    uint32_t wanted = gather(rules, state, NULL);
    random_shuffle(random, state->stock, state->stock_size, wanted);
    deal(rules, state, NULL);
}

/* Each listed move is equally likely. */
PT_INLINE void move_at_random(const Rules *rules, State *state, Menu *menu, Random *random) {
    Move move;
    pick(rules, state, menu, random_below(random, survey(rules, state, menu)), &move);
    apply(rules, state, state->turn, &move, NULL);
}

#endif
