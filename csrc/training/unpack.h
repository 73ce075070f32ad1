/* Bit sets as arrays, with a byte for each bit. */
#ifndef PT_UNPACK_H
#define PT_UNPACK_H

#include "../common/bits.h"

#include <string.h>

#define BITS_1(n) {(n) & 1, (n) / 2 & 1, (n) / 4 & 1, (n) / 8 & 1, (n) / 16 & 1, (n) / 32 & 1, (n) / 64 & 1, (n) / 128}
#define BITS_4(n) BITS_1(n), BITS_1((n) + 1), BITS_1((n) + 2), BITS_1((n) + 3)
#define BITS_16(n) BITS_4(n), BITS_4((n) + 4), BITS_4((n) + 8), BITS_4((n) + 12)
#define BITS_64(n) BITS_16(n), BITS_16((n) + 16), BITS_16((n) + 32), BITS_16((n) + 48)

#if PT_BUILTINS && defined(__AVX2__)
typedef char Bytes32 __attribute__((vector_size(32)));
typedef uint32_t Words8 __attribute__((vector_size(32)));
typedef uint64_t Words4 __attribute__((vector_size(32)));

/* Copies each byte of the set eight times, and tests another bit in each copy. */
PT_INLINE void unpack_32_bits(uint8_t *bytes, uint32_t set) {
    const uint64_t ones = 0x0101010101010101;
    const Bytes32 sources = (Bytes32)(Words4){0, ones, 2 * ones, 3 * ones};
    const Bytes32 bits = (Bytes32)((Words4){0} + 0x8040201008040201);
    Bytes32 unpacked = ((__builtin_ia32_pshufb256((Bytes32)((Words8){0} + set), sources) & bits) == bits) & 1;
    memcpy(bytes, &unpacked, sizeof unpacked);
}
#endif

/* For 32 bytes or more. A memset of a whole observation would become `rep stos`, which is slow to start. */
PT_INLINE void clear_bytes(void *bytes, size_t size) {
#if PT_BUILTINS && defined(__AVX2__)
    typedef char Unaligned __attribute__((vector_size(32), aligned(1), may_alias));
    for (size_t at = 0; at + 32 < size; at += 32) *(volatile Unaligned *)((char *)bytes + at) = (Unaligned){0};
    memset((char *)bytes + size - 32, 0, 32);
#else
    memset(bytes, 0, size);
#endif
}

/* Writes the lowest `count` bits of a set as bytes, 0 or 1. A loop over its members would be mispredicted. */
PT_INLINE void unpack_bits(uint8_t *bytes, uint64_t set, unsigned count) {
    static const uint8_t bits[256][8] = {BITS_64(0), BITS_64(64), BITS_64(128), BITS_64(192)};
#if PT_BUILTINS && defined(__AVX2__)
    for (; count >= 32; count -= 32, bytes += 32, set >>= 32) unpack_32_bits(bytes, (uint32_t)set);
#endif
    for (unsigned i = 0; i < count / 8; i++, set >>= 8) memcpy(bytes + 8 * i, bits[set & 0xff], 8);
    memcpy(bytes + count / 8 * 8, bits[set & 0xff], count % 8);
}

/* Writes the lowest `count` groups of four bits as bytes. */
PT_INLINE void unpack_nibbles(uint8_t *bytes, uint64_t nibbles, unsigned count) {
    uint64_t low = nibbles_to_bytes((uint32_t)nibbles), high = nibbles_to_bytes((uint32_t)(nibbles >> 32));
    for (unsigned i = 0; i < count; i++) bytes[i] = (uint8_t)(i < 8 ? low >> 8 * i : high >> 8 * (i - 8));
}

#endif
