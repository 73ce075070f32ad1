/* Bit sets, and the compiler's extensions. Define PT_PORTABLE to build with plain C alone. */
#ifndef PT_BITS_H
#define PT_BITS_H

#include "../pytoep.h"

#include <assert.h>

/* Fused multiply-adds would make the bots' choices differ between machines. gcc does not fuse under -std=c11. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

#if defined(__GNUC__) && !defined(PT_PORTABLE)
#define PT_BUILTINS 1
#else
#define PT_BUILTINS 0
#endif

/* A file with a hot loop defines PT_HOT first. Forced inlining there drops a NULL log and keeps the state in registers.
 * Elsewhere it would only slow the build. */
#if PT_BUILTINS && defined(PT_HOT)
#define PT_INLINE static inline __attribute__((always_inline))
#else
#define PT_INLINE static inline
#endif

/* For a long function off the usual path, of which one copy in a file is enough. */
#if PT_BUILTINS
#define PT_NOINLINE static __attribute__((noinline, unused))
#else
#define PT_NOINLINE static inline
#endif

/* The same, for one that most rules never call: its callers then keep their registers for the usual path. */
#if PT_BUILTINS
#define PT_RARE __attribute__((cold)) PT_NOINLINE
#else
#define PT_RARE PT_NOINLINE
#endif

/* The version of a DISPATCHED function that suits this file: see dispatch.h. */
#ifdef PT_V3
#define VERSION(name) GAME(name##_v3)
#else
#define VERSION(name) GAME(name)
#endif

/* Build with PT_CHECKED to test the core's own invariants as it runs. */
#ifdef PT_CHECKED
#define PT_ASSERT assert
#else
#define PT_ASSERT(condition) ((void)0)
#endif

/* Goes before a short loop that the compiler would otherwise unroll into scalar code. */
#if PT_BUILTINS && defined(__clang__)
#define PT_VECTORISE _Pragma("clang loop unroll(disable) vectorize_width(16)")
#pragma clang diagnostic ignored "-Wpass-failed" /* a sanitized build cannot take the hint */
#elif PT_BUILTINS && __GNUC__ >= 8
#define PT_VECTORISE _Pragma("GCC unroll 2")
#else
#define PT_VECTORISE
#endif

/* Asks for memory that is about to be written. */
PT_INLINE void prefetch(const void *memory, size_t bytes) {
#if PT_BUILTINS
    for (size_t at = 0; at < bytes; at += 64) __builtin_prefetch((const char *)memory + at, 1);
#else
    (void)memory, (void)bytes;
#endif
}

PT_INLINE uint32_t bit(int index) { return (uint32_t)1 << index; }
PT_INLINE uint64_t bit64(int index) { return (uint64_t)1 << index; }
PT_INLINE bool has(uint64_t set, int index) { return (set >> index) & 1; }
PT_INLINE bool several(uint64_t set) { return (set & (set - 1)) != 0; }
PT_INLINE int min_int(int a, int b) { return a < b ? a : b; }
PT_INLINE int max_int(int a, int b) { return a > b ? a : b; }

/* `condition ? a : b` without a branch, for conditions that a playout makes unpredictable. */
PT_INLINE int select_int(bool condition, int a, int b) { return b ^ ((a ^ b) & -(int)condition); }

PT_INLINE int count_bits(uint64_t set) {
#if PT_BUILTINS && (defined(__POPCNT__) || defined(__aarch64__))
    return __builtin_popcountll(set);
#else
    set -= (set >> 1) & 0x5555555555555555u;
    set = (set & 0x3333333333333333u) + ((set >> 2) & 0x3333333333333333u);
    return (int)((((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u) >> 56);
#endif
}

/* The set must not be empty. */
PT_INLINE int lowest(uint64_t set) {
#if PT_BUILTINS
    return __builtin_ctzll(set);
#else
    return count_bits(~set & (set - 1));
#endif
}

PT_INLINE int highest(uint64_t set) {
#if PT_BUILTINS
    return 63 - __builtin_clzll(set);
#else
    while (several(set)) set &= set - 1;
    return lowest(set);
#endif
}

/* Gives each group of four bits a byte of its own. */
PT_INLINE uint64_t nibbles_to_bytes(uint32_t nibbles) {
    uint64_t bytes = (nibbles | (uint64_t)nibbles << 16) & 0x0000ffff0000ffffu;
    bytes = (bytes | bytes << 8) & 0x00ff00ff00ff00ffu;
    return (bytes | bytes << 4) & 0x0f0f0f0f0f0f0f0fu;
}

/* The member with `n` lower ones. */
PT_INLINE int nth_bit(uint64_t set, uint32_t n) {
#if PT_BUILTINS && defined(__BMI2__) && defined(__x86_64__)
    return lowest(__builtin_ia32_pdep_di(bit64((int)n), set));
#else
    /* The first few without a branch: in a playout `n` is small and random. */
    for (uint32_t i = 0; i < 4; i++) set &= set - (n > i);
    for (; n > 4; n--) set &= set - 1;
    return lowest(set);
#endif
}

static_assert(PT_MAX_SEATS == 8, "a set of seats is one byte, and next_seat wraps round with a mask");

/* The first of `seats` clockwise after `seat`; that seat itself comes last. */
PT_INLINE int next_seat(unsigned seats, int seat) {
    return (seat + 1 + lowest((seats | seats << PT_MAX_SEATS) >> (seat + 1))) & (PT_MAX_SEATS - 1);
}

PT_INLINE unsigned all_seats(int players) { return bit(players) - 1; }

#endif
