/* Random numbers for lanes, without bias. What one lane draws never depends on the games in the others, and so not on
 * how many of them share a vector. */
#ifndef PT_DICE_H
#define PT_DICE_H

#include "../common/random.h"
#include "vector.h"

/* An SFC64 generator for each eight lanes. It needs no multiplication, which vectors lack at this size. */
typedef struct {
    Words a, b, c, count;
} Dice;

PT_INLINE void seed_dice(Dice *dice, Random *random) {
    for (int i = 0; i < WIDTH / 8; i++) {
        dice->a[i] = random_word(random);
        dice->b[i] = random_word(random);
        dice->c[i] = random_word(random);
        dice->count[i] = 1;
    }
}

PT_INLINE Pairs roll(Dice *dice) {
    Words word = dice->a + dice->b + dice->count;
    dice->count += 1;
    dice->a = dice->b ^ dice->b >> 11;
    dice->b = dice->c + (dice->c << 3);
    dice->c = (dice->c << 24 | dice->c >> 40) + word;
    return (Pairs)word;
}

/* All the draws below are Lemire's, as in random.h: the product's high half is the draw, and a few values of its low
 * half would bias it. */

/* The rare lane that did get such a value draws again by itself. */
PT_NOINLINE Bytes redraw_biased(Words seeds, Bytes bounds, Pairs even_lows, Pairs odd_lows, Bytes draws) {
    for (int lane = 0; lane < WIDTH; lane++) {
        uint32_t bound = bounds[lane], low = lane % 2 ? odd_lows[lane / 2] : even_lows[lane / 2];
        if (low >= bound || low >= 0x10000 % bound) continue;
        Random random = random_stream(seeds[lane / 8], (uint64_t)lane % 8);
        draws[lane] = (uint8_t)random_below(&random, bound);
    }
    return draws;
}

/* A bound of 0 gives 0. */
PT_INLINE Bytes draw_below(Dice *dice, Bytes bounds) {
    Pairs even = roll(dice), odd = roll(dice), even_bounds = even_lanes(bounds), odd_bounds = odd_lanes(bounds);
    Pairs even_lows = even * even_bounds, odd_lows = odd * odd_bounds;
    Bytes draws = join_lanes(high_product(even, even_bounds), high_product(odd, odd_bounds));
    Bytes doubtful = (Bytes)(even_lows < even_bounds) | (Bytes)(odd_lows < odd_bounds);
    if (__builtin_expect(!lanes_of(doubtful), 1)) return draws;
    return redraw_biased(dice->c, bounds, even_lows, odd_lows, draws);
}

/* A cheaper draw, for bounds up to 5. The caller must skip the `biased` lanes, and try them again later. */
PT_INLINE Bytes draw_small(Dice *dice, Bytes bounds, Bytes *biased) {
    Bytes bytes = (Bytes)roll(dice);
    Pairs even = even_lanes(bytes) * even_lanes(bounds), odd = odd_lanes(bytes) * odd_lanes(bounds);
    /* 256 leaves a remainder of 1 under 3 and under 5, and none under a power of two. */
    *biased = is(join_lanes(even & 0xff, odd), 0) & ~is(bounds & (bounds - 1), 0);
    return (Bytes)(even >> 8 | (odd & 0xff00));
}

/* Two draws for the price of one. It adds to the `biased` lanes. */
PT_INLINE void draw_two(Dice *dice, int first_bound, int second_bound, Bytes *first, Bytes *second, Bytes *biased) {
    Pairs even = roll(dice), odd = roll(dice);
    Pairs a = (Pairs){0} + (uint16_t)first_bound, b = (Pairs){0} + (uint16_t)second_bound;
    *first = join_lanes(high_product(even, a), high_product(odd, a));
    even *= a, odd *= a;
    *second = join_lanes(high_product(even, b), high_product(odd, b));
    uint16_t remainder = (uint16_t)(0x10000 % (first_bound * second_bound));
    *biased |= join_lanes((Pairs)(even * b < remainder) & 0xff, (Pairs)(odd * b < remainder));
}

/* Turns draws below n, n - 1, n - 2... into different numbers below n, of which every sequence is as likely as any
 * other: each draw counts among the numbers that those before it have left. This is a shuffle without a swap. */
PT_INLINE void make_distinct(Bytes *draws, int count) {
    for (int i = count - 2; i >= 0; i--) {
        Bytes below = draws[i] - 1;
#pragma GCC unroll 4
        for (int later = i + 1; later < count; later++) draws[later] -= less(below, draws[later]);
    }
}

#endif
