/* Sets as bits. Define PT_PORTABLE to build with plain C alone. */
#ifndef PT_BITS_H
#define PT_BITS_H

#include "../pytoep.h"

#if defined(__GNUC__) && !defined(PT_PORTABLE)
#define PT_BUILTINS 1
/* For the hot paths, so that a NULL log or a known kind of move folds away. */
#define PT_INLINE static inline __attribute__((always_inline))
#else
#define PT_BUILTINS 0
#define PT_INLINE static inline
#endif

PT_INLINE uint32_t bit(int index) { return (uint32_t)1 << index; }
PT_INLINE uint64_t bit64(int index) { return (uint64_t)1 << index; }
PT_INLINE bool has(uint64_t set, int index) { return (set >> index) & 1; }
PT_INLINE bool several(uint64_t set) { return (set & (set - 1)) != 0; }
PT_INLINE int lesser(int a, int b) { return a < b ? a : b; }
PT_INLINE int greater(int a, int b) { return a > b ? a : b; }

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

PT_INLINE int nth_bit(uint64_t set, uint32_t n) {
    for (; n; n--) set &= set - 1;
    return lowest(set);
}

/* The first of `seats` clockwise after `seat`; that seat itself comes last. */
PT_INLINE int next_seat(unsigned seats, int seat) {
    return (seat + 1 + lowest((seats | seats << PT_MAX_SEATS) >> (seat + 1))) & (PT_MAX_SEATS - 1);
}

PT_INLINE unsigned all_seats(int players) { return bit(players) - 1; }

#endif
