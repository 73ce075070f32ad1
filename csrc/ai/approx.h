/* Approximate sqrt, exp and softmax, so that embedders need no libm. */
#ifndef PT_APPROX_H
#define PT_APPROX_H

#include "../common/random.h"

#include <string.h>

PT_INLINE float clamp(float x, float low, float high) { return x < low ? low : x > high ? high : x; }

/* From 0 to below 1, in the 24 bits that a float holds. */
PT_INLINE float random_fraction(Random *random) { return (float)(uint32_t)(random_word(random) >> 40) / (1 << 24); }

/* Halving a float's bits halves its exponent, and a step of Newton's method brings that within 0.2%. */
PT_INLINE float square_root(float x) {
    uint32_t bits;
    float guess;
    memcpy(&bits, &x, sizeof bits);
    bits = (bits >> 1) + 0x1fc00000; /* the shift also halved the exponent's bias, and this puts it back */
    memcpy(&guess, &bits, sizeof guess);
    return (guess + x / guess) / 2;
}

/* Within 0.02%: the whole part of the power of 2 goes into the exponent's bits, and a cubic gives the rest. */
PT_INLINE float exponential(float x) {
    const float log2_of_e = 1.442695f, exponent_bias = 127;
    float power = clamp(x, -80, 80) * log2_of_e + exponent_bias, whole;
    uint32_t exponent = (uint32_t)power, bits = exponent << 23;
    float rest = power - (float)exponent;
    memcpy(&whole, &bits, sizeof whole);
    return whole * (1 + rest * (0.695430f + rest * (0.226940f + rest * 0.077380f)));
}

PT_INLINE float sigmoid(float x) { return 1 / (1 + exponential(-x)); }

/* One seat's term of the softmax over `seats`. (x + sqrt(1 + x * x)) ** 4 stands in for exp(4 * x). */
PT_INLINE float softmax(const float *strengths, unsigned seats, int seat) {
    float sum = 0;
    for (; seats; seats &= seats - 1) {
        float step = clamp(strengths[lowest(seats)] - strengths[seat], -60, 60) / 4;
        float root = step + square_root(1 + step * step);
        sum += root * root * root * root;
    }
    return 1 / sum;
}

#endif
