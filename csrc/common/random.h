/* Random numbers: a secret generator for real deals, and a fast one for playouts. Every bounded draw is
 * unbiased. */
#ifndef PT_RANDOM_H
#define PT_RANDOM_H

#include "bits.h"

/* Shuffles with the generator's next stream. Seeded deals are a promise to users: its results may never
 * change. */
void pt_shuffle(pt_generator *generator, uint8_t *cards, int count);

/* SplitMix64. */
typedef uint64_t Random;

PT_INLINE uint64_t random_word(Random *random) {
    uint64_t word = *random += 0x9e3779b97f4a7c15u;
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9u;
    word = (word ^ (word >> 27)) * 0x94d049bb133111ebu;
    return word ^ (word >> 31);
}

/* A generator of its own for each numbered job under one seed. */
PT_INLINE Random random_stream(uint64_t seed, uint64_t number) {
    Random mixed = random_word(&seed) + number;
    return random_word(&mixed);
}

/* Lemire's method: the high half of word * bound is the draw, and the low half tells when to draw again. */
PT_INLINE bool is_biased(uint32_t low_half, uint32_t bound) {
    return low_half < bound && low_half < (0u - bound) % bound;
}

PT_INLINE uint32_t random_below(Random *random, uint32_t bound) {
    uint64_t product;
    do product = (random_word(random) >> 32) * bound;
    while (is_biased((uint32_t)product, bound));
    return (uint32_t)(product >> 32);
}

PT_INLINE uint64_t random_below64(Random *random, uint64_t bound) {
    if (bound <= UINT32_MAX) return random_below(random, (uint32_t)bound);
    uint64_t word, draw;
    do word = random_word(random), draw = word % bound;
    while (word - draw > 0 - bound); /* the last run of `bound` words is incomplete */
    return draw;
}

PT_INLINE void swap_cards(uint8_t *cards, uint32_t a, uint32_t b) {
    uint8_t card = cards[a];
    cards[a] = cards[b];
    cards[b] = card;
}

/* Makes at least the last `wanted` of up to 255 cards a uniform draw from them all. */
PT_INLINE void random_shuffle(Random *random, uint8_t *cards, uint32_t count, uint32_t wanted) {
    uint32_t rest = count - wanted;
    /* One word serves four cards: it is a draw below the product of their bounds, read digit by digit. */
    for (; count > rest && count >= 4; count -= 4) {
        uint32_t bound = count * (count - 1) * (count - 2) * (count - 3), word;
        do word = (uint32_t)(random_word(random) >> 32);
        while (is_biased(word * bound, bound));
        for (uint32_t i = 0; i < 4; i++) {
            uint64_t product = (uint64_t)word * (count - i);
            swap_cards(cards, count - 1 - i, (uint32_t)(product >> 32));
            word = (uint32_t)product;
        }
    }
    for (; count > rest && count > 1; count--) swap_cards(cards, count - 1, random_below(random, count));
}

#endif
