/* 64-bit hashes, made of SplitMix64's mixer. */
#ifndef PT_HASH_H
#define PT_HASH_H

#include "../common/random.h"

/* Compilers make one load of this. */
PT_INLINE uint64_t little_endian(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 |
           (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

/* Adds a word to the hash of a sequence. */
PT_INLINE void absorb(uint64_t *hash, uint64_t word) {
    Random next = *hash ^ word;
    *hash = random_word(&next);
}

/* The bytes must be padded with zeros to a multiple of eight. No word waits for the one before it: each is mixed with a
 * salt for its place, and they are added up. */
PT_INLINE uint64_t hash_bytes(const uint8_t *bytes, size_t size) {
    uint64_t sum = size;
    for (size_t at = 0; at < size; at += sizeof sum) {
        uint64_t salted = at * 0xd1342543de82ef95u;
        absorb(&salted, little_endian(bytes + at));
        sum += salted;
    }
    return sum;
}

#endif
