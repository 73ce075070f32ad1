/* Deals from ChaCha20, so that the cards a player has seen say nothing of the others. */
#include "random.h"

#include <string.h>

/* The original layout: a 64-bit block counter in words 12 and 13, a 64-bit nonce in 14 and 15. */
typedef struct {
    uint32_t input[16], block[16];
    int used;
} Stream;

PT_INLINE uint32_t rotate(uint32_t word, int by) { return word << by | word >> (32 - by); }

PT_INLINE void quarter_round(uint32_t *x, int a, int b, int c, int d) {
    x[d] = rotate(x[d] ^ (x[a] += x[b]), 16);
    x[b] = rotate(x[b] ^ (x[c] += x[d]), 12);
    x[d] = rotate(x[d] ^ (x[a] += x[b]), 8);
    x[b] = rotate(x[b] ^ (x[c] += x[d]), 7);
}

static void next_block(Stream *stream) {
    uint32_t x[16];
    memcpy(x, stream->input, sizeof x);
    for (int round = 0; round < 10; round++) {
        for (int i = 0; i < 4; i++) quarter_round(x, i, 4 + i, 8 + i, 12 + i);
        for (int i = 0; i < 4; i++) quarter_round(x, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
    }
    for (int i = 0; i < 16; i++) stream->block[i] = x[i] + stream->input[i];
    stream->input[12]++;
    stream->used = 0;
}

static void open_stream(Stream *stream, const pt_generator *generator) {
    static const uint32_t constants[4] = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
    memset(stream->input, 0, sizeof stream->input);
    memcpy(stream->input, constants, sizeof constants);
    for (int i = 0; i < 32; i++) stream->input[4 + i / 4] |= (uint32_t)generator->key[i] << (8 * (i % 4));
    stream->input[14] = (uint32_t)generator->shuffles;
    stream->input[15] = (uint32_t)(generator->shuffles >> 32);
    next_block(stream);
}

static uint32_t draw_below(Stream *stream, uint32_t bound) {
    uint64_t product;
    do {
        if (stream->used == 16) next_block(stream);
        product = (uint64_t)stream->block[stream->used++] * bound;
    } while (is_biased((uint32_t)product, bound));
    return (uint32_t)(product >> 32);
}

void pt_shuffle(pt_generator *generator, uint8_t *cards, int count) {
    Stream stream;
    open_stream(&stream, generator);
    generator->shuffles++;
    for (uint32_t left = (uint32_t)count; left > 1; left--) swap_cards(cards, left - 1, draw_below(&stream, left));
}
