/* Run-time choice of instructions. With gcc on x86-64, a file with hot loops is compiled a second time for x86-64-v3
 * (POPCNT, BMI2 and AVX2), by a file that defines PT_V3 and then includes it. Both include this header first. */
#ifndef PT_DISPATCH_H
#define PT_DISPATCH_H

#if __GNUC__ >= 12 && !defined(__clang__) && defined(__x86_64__) && !defined(_WIN32) && !defined(__AVX2__) &&          \
    !defined(PT_PORTABLE)
#define PT_DISPATCH 1
#else
#define PT_DISPATCH 0
#endif

#if PT_DISPATCH && defined(PT_V3)
#pragma GCC target("arch=x86-64-v3")
#endif

/* Where there are two versions, the first is only for old processors, and is not worth a slow build. A file that
 * disagrees defines PT_HOT itself. */
#if !PT_DISPATCH || defined(PT_V3) || defined(PT_HOT)
#define PT_HOT
#elif defined(__OPTIMIZE__)
#pragma GCC optimize("O1", "no-inline-functions", "no-peel-loops")
#endif
#include "bits.h"

/* Defines the public GAME(name), which calls the static function `name` as compiled for this processor. */
#define DISPATCHED(result, name, parameters, arguments) DISPATCH(result, return, name, parameters, arguments)
#define DISPATCHED_VOID(name, parameters, arguments) DISPATCH(void, , name, parameters, arguments)

#if defined(PT_V3)
#define DISPATCH(result, give, name, parameters, arguments)                                                            \
    result GAME(name##_v3) parameters { give name arguments; }
#elif PT_DISPATCH
#define DISPATCH(result, give, name, parameters, arguments)                                                            \
    result GAME(name##_v3) parameters;                                                                                 \
    result GAME(name) parameters { give(__builtin_cpu_supports("x86-64-v3") ? GAME(name##_v3) : name) arguments; }
#else
#define DISPATCH(result, give, name, parameters, arguments)                                                            \
    result GAME(name) parameters { give name arguments; }
#endif

#endif
