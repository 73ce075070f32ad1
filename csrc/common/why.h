/* Refusing input. */
#ifndef PT_WHY_H
#define PT_WHY_H

#include "bits.h"

/* Returns from the caller at the first refusal. */
#define TRY(call)                                                                                                      \
    do {                                                                                                               \
        pt_status tried = (call);                                                                                      \
        if (tried != PT_OK) return tried;                                                                              \
    } while (0)

static inline pt_status explain(pt_why *why, pt_status status, const char *subject, const char *text, int64_t value) {
    if (why) {
        why->status = status;
        why->subject = subject;
        why->text = text;
        why->value = value;
    }
    return status;
}

static inline pt_status refuse(pt_why *why, pt_status status, int64_t value) {
    return explain(why, status, NULL, NULL, value);
}

static inline pt_status bad_rules(pt_why *why, const char *option, const char *text) {
    return explain(why, PT_BAD_RULES, option, text, 0);
}

/* `subject` says how to print the value: "card", "place", or NULL for a number. */
static inline pt_status bad_position(pt_why *why, const char *subject, const char *text, int64_t value) {
    return explain(why, PT_BAD_POSITION, subject, text, value);
}

/* These two are for functions with a `why`; OPTION needs `options` too. */
#define REQUIRE(condition, text, value)                                                                                \
    if (!(condition)) return bad_position(why, NULL, text, value)

#define OPTION(name, low, high)                                                                                        \
    if (options->name < (low) || options->name > (high)) return bad_rules(why, #name, "must be from " #low " to " #high)

#endif
