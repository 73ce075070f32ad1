/* Draws below a bound that needs 64 bits. */
#ifndef PT_WIDE_H
#define PT_WIDE_H

#include "random.h"

PT_INLINE uint64_t random_below64(Random *random, uint64_t bound) {
    if (bound <= UINT32_MAX) return random_below(random, (uint32_t)bound);
    uint64_t word, draw;
    do word = random_word(random), draw = word % bound;
    while (word - draw > 0 - bound); /* the last run of `bound` words is incomplete */
    return draw;
}

#endif
