/* Vectors of bytes, with one game in each lane.
 *
 * There are no branches between lanes. A condition is a *mask*, which is 255 in the lanes where it holds and 0 in the
 * others: `mask & value` is the value or 0, and subtracting a mask adds 1.
 */
#ifndef PT_VECTOR_H
#define PT_VECTOR_H

#include "../common/bits.h"

#include <string.h>

#if defined(__AVX2__)
#include <immintrin.h>
#define X86(operation, ...) _mm256_##operation(__VA_ARGS__)
typedef __m256i Register;
enum { WIDTH = 32 };
#elif defined(__SSE2__)
#include <emmintrin.h>
#define X86(operation, ...) _mm_##operation(__VA_ARGS__)
typedef __m128i Register;
enum { WIDTH = 16 };
#else
enum { WIDTH = 16 };
#endif

typedef uint8_t Bytes __attribute__((vector_size(WIDTH)));
typedef int8_t SignedBytes __attribute__((vector_size(WIDTH)));
typedef uint16_t Pairs __attribute__((vector_size(WIDTH)));
typedef uint64_t Words __attribute__((vector_size(WIDTH)));

/* A loop that is unrolled, so that its arrays of vectors can stay in registers. */
#define EACH(i, count) _Pragma("GCC unroll 32") for (int i = 0; i < (count); i++)
/* A loop over a set of lanes, for work that is done one lane at a time. */
#define EACH_LANE(lane, set)                                                                                           \
    for (uint32_t rest = (set), lane; rest && (lane = (uint32_t)lowest(rest), true); rest &= rest - 1)

PT_INLINE Bytes all(int value) { return (Bytes){0} + (uint8_t)value; }
PT_INLINE Bytes same(Bytes a, Bytes b) { return (Bytes)(a == b); }
PT_INLINE Bytes is(Bytes a, int value) { return same(a, all(value)); }

/* These three read the bytes as signed, which is one instruction everywhere. */
PT_INLINE Bytes less(Bytes a, Bytes b) { return (Bytes)((SignedBytes)a < (SignedBytes)b); }
PT_INLINE Bytes under(Bytes a, int value) { return less(a, all(value)); }
PT_INLINE Bytes over(Bytes a, int value) { return less(all(value), a); }

PT_INLINE Bytes pick(Bytes mask, Bytes yes, Bytes no) {
#ifdef __AVX2__
    return (Bytes)X86(blendv_epi8, (Register)no, (Register)yes, (Register)mask);
#else
    return (mask & yes) | (~mask & no);
#endif
}

/* The smaller and the larger of two unsigned bytes; the high half of a product; and a mask as a set of lanes. */
#ifdef X86
PT_INLINE Bytes least(Bytes a, Bytes b) { return (Bytes)X86(min_epu8, (Register)a, (Register)b); }
PT_INLINE Bytes most(Bytes a, Bytes b) { return (Bytes)X86(max_epu8, (Register)a, (Register)b); }
PT_INLINE Pairs high_product(Pairs a, Pairs b) { return (Pairs)X86(mulhi_epu16, (Register)a, (Register)b); }
PT_INLINE uint32_t lanes_of(Bytes mask) { return (uint32_t)X86(movemask_epi8, (Register)mask); }
#else
PT_INLINE Bytes least(Bytes a, Bytes b) { return pick((Bytes)(a < b), a, b); }
PT_INLINE Bytes most(Bytes a, Bytes b) { return pick((Bytes)(a < b), b, a); }

PT_INLINE Pairs high_product(Pairs a, Pairs b) {
    typedef uint32_t Wide __attribute__((vector_size(2 * WIDTH)));
    return __builtin_convertvector(__builtin_convertvector(a, Wide) * __builtin_convertvector(b, Wide) >> 16, Pairs);
}

PT_INLINE uint32_t lanes_of(Bytes mask) {
    /* Each lane keeps a bit of its own, and the product adds up eight of them in its top byte. */
    Words sums = ((Words)mask & 0x8040201008040201u) * 0x0101010101010101u >> 56;
    return (uint32_t)(sums[0] | sums[1] << 8);
}
#endif

PT_INLINE Bytes mask_of(uint32_t lanes) {
    Words copies;
    EACH(i, WIDTH / 8) copies[i] = (lanes >> 8 * i & 0xff) * 0x0101010101010101u;
    return ~is((Bytes)(copies & 0x8040201008040201u), 0);
}

/* Unsigned. */
PT_INLINE Bytes at_most(Bytes a, Bytes b) { return same(least(a, b), a); }

/* Only pairs of bytes can be multiplied, so the even and the odd lanes take turns. */
PT_INLINE Pairs even_lanes(Bytes bytes) { return (Pairs)bytes & 0xff; }
PT_INLINE Pairs odd_lanes(Bytes bytes) { return (Pairs)bytes >> 8; }
PT_INLINE Bytes join_lanes(Pairs even, Pairs odd) { return (Bytes)(even | odd << 8); }

#endif
