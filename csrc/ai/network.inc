/* A small quantised network: sparse binary inputs, two hidden layers with clipped ReLU, and linear outputs. Include it
 * after the game's INPUTS, WIDE, NARROW, OUTPUTS, MAX_ACTIVE and LAYOUT. docs/networks.md describes the file.
 *
 * All of it is integer arithmetic in plain loops, so vector code and portable code give the same bits.
 */
#include "approx.h"

enum { ONE = 1024, MAX_ACTIVATION = 4 * ONE - 1, MAX_WEIGHT = 2 * ONE - 1, CACHE_LINE = 64 };

static_assert((int64_t)MAX_ACTIVATION * MAX_WEIGHT * WIDE <= INT32_MAX && NARROW <= WIDE, "no sum overflows");

typedef struct {
    int16_t first[INPUTS][WIDE]; /* the game keeps one input always on, as this layer's bias */
    int16_t second[NARROW][WIDE], last[OUTPUTS][NARROW];
    int16_t second_biases[NARROW], last_biases[OUTPUTS];
} Weights;

typedef struct {
    uint32_t layout; /* tells one game's network from the other's */
    char padding[CACHE_LINE - sizeof(uint32_t)];
    Weights weights;
} Network;

/* The inputs that are on. One that is listed twice counts twice. */
typedef struct {
    int count;
    uint16_t active[MAX_ACTIVE];
} Inputs;

typedef struct {
    int16_t units[NARROW];
} Hidden;

PT_INLINE void add_input(Inputs *inputs, int input) {
    PT_ASSERT(input >= 0 && input < INPUTS && inputs->count < MAX_ACTIVE);
    inputs->active[inputs->count++] = (uint16_t)input;
}

/* Without a branch: most conditions here are unpredictable. */
PT_INLINE void add_input_if(Inputs *inputs, bool condition, int input) {
    add_input(inputs, input);
    inputs->count -= !condition;
}

PT_INLINE int16_t activate(int32_t sum) { return (int16_t)min_int(max_int(sum, 0), MAX_ACTIVATION); }

/* Adds up a strip of the first layer that is narrow enough to stay in vector registers. */
enum { STRIP = 64 };
static_assert(WIDE % STRIP == 0 && NARROW % 4 == 0, "the layers divide into strips");

PT_INLINE void first_layer(const Weights *weights, const Inputs *inputs, int from, int16_t *wide) {
    int16_t sums[STRIP] = {0};
    for (int at = 0; at < inputs->count; at++) {
        const int16_t *row = weights->first[inputs->active[at]] + from;
        for (int i = 0; i < STRIP; i++) sums[i] = (int16_t)(sums[i] + row[i]);
    }
    for (int i = 0; i < STRIP; i++) wide[from + i] = activate(sums[i]);
}

static void forward(const Network *network, const Inputs *inputs, Hidden *hidden) {
    const Weights *weights = &network->weights;
    int16_t wide[WIDE];
    for (int from = 0; from < WIDE; from += STRIP) first_layer(weights, inputs, from, wide);
    for (int unit = 0; unit < NARROW; unit += 4) {
        int32_t sums[4] = {0};
        for (int i = 0; i < WIDE; i++)
            for (int j = 0; j < 4; j++) sums[j] += wide[i] * weights->second[unit + j][i];
        for (int j = 0; j < 4; j++) hidden->units[unit + j] = activate(sums[j] / ONE + weights->second_biases[unit + j]);
    }
}

PT_INLINE float read_output(const Network *network, const Hidden *hidden, int output) {
    int32_t sum = 0;
    for (int i = 0; i < NARROW; i++) sum += hidden->units[i] * network->weights.last[output][i];
    return ((float)sum / ONE + network->weights.last_biases[output]) / ONE;
}
