/* A 64-bit hash that is the same on every machine. */
#ifndef PT_HASH_H
#define PT_HASH_H

#include "../common/random.h"

/* Compilers make one load of this. */
PT_INLINE uint64_t little_endian(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 |
           (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

/* The bytes must be padded with zeros to a multiple of eight. Each word goes through SplitMix64's mixer. */
PT_INLINE uint64_t hash_bytes(const uint8_t *bytes, size_t size) {
    Random hash = size;
    hash = random_word(&hash);
    for (size_t at = 0; at < size; at += sizeof hash) {
        Random next = hash ^ little_endian(bytes + at);
        hash = random_word(&next);
    }
    return hash;
}

#endif
