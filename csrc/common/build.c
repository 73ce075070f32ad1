/* How this copy of the core was compiled, for a benchmark to record. */
#include "dispatch.h"

#define QUOTED(...) #__VA_ARGS__
#define TEXT_OF(...) QUOTED(__VA_ARGS__)

const char *pt_compiler(void) {
#if defined(__clang__)
    return "clang " TEXT_OF(__clang_major__) "." TEXT_OF(__clang_minor__) "." TEXT_OF(__clang_patchlevel__);
#elif defined(__GNUC__)
    return "gcc " __VERSION__;
#elif defined(_MSC_FULL_VER)
    return "msvc " TEXT_OF(_MSC_FULL_VER);
#else
    return "unknown";
#endif
}

const char *pt_compiler_flags(void) {
#ifdef PT_BUILD_FLAGS
    return TEXT_OF(PT_BUILD_FLAGS);
#else
    return "unknown";
#endif
}

const char *pt_dispatch_path(void) {
#if PT_DISPATCH
    return __builtin_cpu_supports("x86-64-v3") ? "x86-64-v3" : "baseline";
#elif defined(PT_PORTABLE)
    return "portable";
#else
    return "single";
#endif
}
