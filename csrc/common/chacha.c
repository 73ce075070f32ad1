/* Deals from ChaCha20, so that the cards a player has seen say nothing of the others. */
#include "random.h"

#include <string.h>

/* Each step of a block waits for the one before, so two blocks side by side take hardly longer than one. */
enum { BLOCK_WORDS = 16, BLOCKS = 2, STREAM_WORDS = BLOCKS * BLOCK_WORDS, DOUBLE_ROUNDS = 10 };

typedef uint32_t Block[BLOCK_WORDS];

#define ROTATED(word, by) ((word) << (by) | (word) >> (32 - (by)))
#define QUARTER_ROUND(a, b, c, d)                                                                                      \
    (a += b, d = ROTATED(d ^ a, 16), c += d, b = ROTATED(b ^ c, 12), a += b, d = ROTATED(d ^ a, 8), c += d,            \
     b = ROTATED(b ^ c, 7))

#if PT_BUILTINS
/* A block is four rows, and a quarter round on the rows does all four columns. Turning three of the rows makes columns
 * of the diagonals. Only whole words move, so the order of their bytes does not matter. */
typedef uint32_t Row __attribute__((vector_size(16)));

#define TURNED(row, by) ((Row){row[(by) % 4], row[((by) + 1) % 4], row[((by) + 2) % 4], row[((by) + 3) % 4]})

static inline void double_round(Row *x) {
    QUARTER_ROUND(x[0], x[1], x[2], x[3]);
    x[0] = TURNED(x[0], 3), x[2] = TURNED(x[2], 1), x[3] = TURNED(x[3], 2);
    QUARTER_ROUND(x[0], x[1], x[2], x[3]);
    x[0] = TURNED(x[0], 1), x[2] = TURNED(x[2], 3), x[3] = TURNED(x[3], 2);
}
#else
typedef uint32_t Row;

static inline void double_round(Row *x) {
    for (int i = 0; i < 4; i++) QUARTER_ROUND(x[i], x[4 + i], x[8 + i], x[12 + i]);
    for (int i = 0; i < 4; i++) QUARTER_ROUND(x[i], x[4 + (i + 1) % 4], x[8 + (i + 2) % 4], x[12 + (i + 3) % 4]);
}
#endif

/* Writes the stream's next words, and moves the inputs on. */
static void next_words(Block *inputs, uint32_t *words) {
    Row first[sizeof(Block) / sizeof(Row)], second[sizeof(Block) / sizeof(Row)];
    memcpy(first, inputs[0], sizeof first);
    memcpy(second, inputs[1], sizeof second);
    for (int round = 0; round < DOUBLE_ROUNDS; round++) double_round(first), double_round(second);
    memcpy(words, first, sizeof first);
    memcpy(words + BLOCK_WORDS, second, sizeof second);
    for (int block = 0; block < BLOCKS; block++) {
        for (int i = 0; i < BLOCK_WORDS; i++) words[BLOCK_WORDS * block + i] += inputs[block][i];
        inputs[block][12] += BLOCKS;
    }
}

/* The original layout: a 64-bit block counter in words 12 and 13, a 64-bit nonce in 14 and 15. */
static void first_inputs(const pt_generator *generator, Block *inputs) {
    Block input = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
    for (int i = 0; i < 8; i++) {
        const uint8_t *bytes = generator->key + 4 * i;
        input[4 + i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    input[14] = (uint32_t)generator->shuffles;
    input[15] = (uint32_t)(generator->shuffles >> 32);
    for (int block = 0; block < BLOCKS; block++) {
        memcpy(inputs[block], input, sizeof input);
        inputs[block][12] = (uint32_t)block;
    }
}

void pt_shuffle(pt_generator *generator, uint8_t *cards, int count) {
    Block inputs[BLOCKS];
    uint32_t words[STREAM_WORDS];
    first_inputs(generator, inputs);
    generator->shuffles++;
    for (uint32_t left = (uint32_t)count, used = 0; left > 1; used++) {
        if (used % STREAM_WORDS == 0) next_words(inputs, words);
        uint64_t product = (uint64_t)words[used % STREAM_WORDS] * left;
        if (!is_biased((uint32_t)product, left)) swap_cards(cards, --left, (uint32_t)(product >> 32));
    }
}
