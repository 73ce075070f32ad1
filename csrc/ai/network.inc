/* A small quantised network: sparse binary inputs, two hidden layers with clipped ReLU, and linear outputs. Include it
 * after the game's INPUTS, WIDE, NARROW, OUTPUTS, MAX_ACTIVE and LAYOUT. docs/networks.md describes the file.
 *
 * All of it is integer arithmetic, so vector code and portable code give the same bits.
 */
#include "approx.h"

enum {
    FRACTION_BITS = 10,
    ONE = 1 << FRACTION_BITS,
    MAX_ACTIVATION = 4 * ONE - 1,
    MAX_WEIGHT = 2 * ONE - 1,
    CACHE_LINE = 64
};

static_assert((int64_t)MAX_ACTIVATION * MAX_WEIGHT * WIDE + INT16_MAX * ONE <= INT32_MAX && NARROW <= WIDE,
              "no sum overflows");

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

#if defined(__AVX2__) && PT_BUILTINS
#include "network_avx2.inc"
#else
PT_INLINE int16_t activate(int32_t sum) { return (int16_t)min_int(max_int(sum, 0), MAX_ACTIVATION); }

static void forward(const Network *network, const Inputs *inputs, Hidden *hidden) {
    const Weights *weights = &network->weights;
    int16_t wide[WIDE] = {0};
    for (int at = 0; at < inputs->count; at++)
        for (int i = 0; i < WIDE; i++) wide[i] = (int16_t)(wide[i] + weights->first[inputs->active[at]][i]);
    for (int i = 0; i < WIDE; i++) wide[i] = activate(wide[i]);
    for (int unit = 0; unit < NARROW; unit++) {
        int32_t sum = 0;
        for (int i = 0; i < WIDE; i++) sum += wide[i] * weights->second[unit][i];
        hidden->units[unit] = activate(max_int(sum + weights->second_biases[unit] * ONE, 0) / ONE);
    }
}
#endif

PT_INLINE float read_output(const Network *network, const Hidden *hidden, int output) {
    int32_t sum = 0;
    for (int i = 0; i < NARROW; i++) sum += hidden->units[i] * network->weights.last[output][i];
    return ((float)sum / ONE + network->weights.last_biases[output]) / ONE;
}
