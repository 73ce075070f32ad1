/* Playouts in vector lanes: the one place where the rules are written a second time.
 *
 * block.inc keeps 32 games going, and starts another in each lane that falls free. A game's part starts with its
 * table, and its *_lanes.c says which rules are covered. tests/native/lanes.c replays every move
 * through the scalar core.
 */
#ifndef PT_LANES_H
#define PT_LANES_H

#include "../common/bits.h"

/* Elsewhere the compiler would take the vectors apart again, and lose to the scalar core. On Windows gcc cannot keep
 * the stack aligned for AVX2. */
#if PT_BUILTINS && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && (defined(__clang__) || __GNUC__ >= 9) &&               \
    ((defined(__x86_64__) && !defined(_WIN32)) || defined(__aarch64__) || defined(__wasm_simd128__))
#define PT_LANES 1
#else
#define PT_LANES 0
#endif

/* Marks the points at which that test looks on. */
#ifndef WATCH
#define WATCH(event, ...) ((void)0)
#endif

#endif
