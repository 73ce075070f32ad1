/* Bit sets as arrays, with a byte for each bit. */
#ifndef PT_UNPACK_H
#define PT_UNPACK_H

#include "../common/bits.h"

#include <string.h>

#define BITS_1(n) {(n) & 1, (n) / 2 & 1, (n) / 4 & 1, (n) / 8 & 1, (n) / 16 & 1, (n) / 32 & 1, (n) / 64 & 1, (n) / 128}
#define BITS_4(n) BITS_1(n), BITS_1((n) + 1), BITS_1((n) + 2), BITS_1((n) + 3)
#define BITS_16(n) BITS_4(n), BITS_4((n) + 4), BITS_4((n) + 8), BITS_4((n) + 12)
#define BITS_64(n) BITS_16(n), BITS_16((n) + 16), BITS_16((n) + 32), BITS_16((n) + 48)

/* Writes the lowest `count` bits of a set as bytes, 0 or 1. A loop over its members would be mispredicted. */
PT_INLINE void unpack_bits(uint8_t *bytes, uint64_t set, unsigned count) {
    static const uint8_t bits[256][8] = {BITS_64(0), BITS_64(64), BITS_64(128), BITS_64(192)};
    for (unsigned i = 0; i < count / 8; i++, set >>= 8) memcpy(bytes + 8 * i, bits[set & 0xff], 8);
    memcpy(bytes + count / 8 * 8, bits[set & 0xff], count % 8);
}

#endif
