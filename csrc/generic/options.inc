/* A game's options: their defaults and range checks, made from its table. Define OPTIONS_TABLE as that file's path,
 * and any range of the game's own, before including this. */
#include "../common/refusal.h"

#include <string.h>

typedef GAME(options) Options;

/* The ranges that a row can have. Each fills in part of a pt_option. */
#define FROM_TO(least, greatest) .low = least, .high = greatest, .range = "must be from " #least " to " #greatest
#define EITHER(a, b) .low = a, .high = b, .step = b - a, .range = "must be " #a " or " #b
#define NONE_OR(least, greatest) FROM_TO(least, greatest), .optional = true
#define OFF_OR(a, b) .low = a, .high = b, .step = b - a, .optional = true, .range = "must be 0, " #a " or " #b
#define SET_OF(count, names)                                                                                           \
    .high = (1 << count) - 1, .words = names, .is_set = true, .range = "must have a bit for any of: " names
#define FLAG FROM_TO(0, 1)
#define WORDS(count, names) .high = count - 1, .words = names, .range = "must be the number of one of: " names

static const pt_option OPTIONS[] = {
#define PT_OPTION(type, field, limits, ...)                                                                            \
    {.name = #field, .offset = offsetof(Options, field), limits, .standard = {__VA_ARGS__}},
#include OPTIONS_TABLE
#undef PT_OPTION
};

enum { OPTION_COUNT = sizeof OPTIONS / sizeof *OPTIONS };

const pt_option *GAME(option)(uint32_t index) { return index < OPTION_COUNT ? &OPTIONS[index] : NULL; }

static void set_default(Options *options, const pt_option *option) {
    size_t size = option->most ? sizeof option->standard : sizeof *option->standard;
    memcpy((char *)options + option->offset, option->standard, size);
}

void GAME(standard)(Options *options) {
    memset(options, 0, sizeof *options);
    for (int i = 0; i < OPTION_COUNT; i++) set_default(options, &OPTIONS[i]);
}

/* A list's length for index 0, and its items from index 1. */
static int32_t value_of(const Options *options, const pt_option *option, int index) {
    int32_t value;
    memcpy(&value, (const char *)options + option->offset + sizeof value * (size_t)index, sizeof value);
    return value;
}

static bool is_in_range(const pt_option *option, int32_t value) {
    return value >= option->low && value <= option->high && (value - option->low) % max_int(option->step, 1) == 0;
}

static bool is_valid(const Options *options, const pt_option *option) {
    int32_t first = value_of(options, option, 0);
    if (!option->most) return is_in_range(option, first) || (option->optional && !first);
    if (first < option->fewest || first > option->most) return false;
    for (int i = 1; i <= first; i++) {
        int32_t item = value_of(options, option, i);
        if (!item || !is_in_range(option, item)) return false;
        for (int j = 1; option->distinct && j < i; j++)
            if (value_of(options, option, j) == item) return false;
    }
    return true;
}

static pt_status check_ranges(const Options *options, pt_why *why) {
    for (int i = 0; i < OPTION_COUNT; i++)
        if (!is_valid(options, &OPTIONS[i])) return bad_rules(why, OPTIONS[i].name, OPTIONS[i].range);
    return PT_OK;
}
