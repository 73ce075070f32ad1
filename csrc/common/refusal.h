/* Refusing input. */
#ifndef PT_REFUSAL_H
#define PT_REFUSAL_H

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

static inline pt_status refuse(pt_why *why, pt_status status) { return explain(why, status, NULL, NULL, 0); }

/* A refusal that names something. pt_why lists the subjects. */
static inline pt_status refuse_naming(pt_why *why, pt_status status, const char *subject, int64_t value) {
    return explain(why, status, subject, NULL, value);
}

static inline pt_status bad_rules(pt_why *why, const char *option, const char *text) {
    return explain(why, PT_BAD_RULES, option, text, 0);
}

static inline pt_status bad_position(pt_why *why, const char *subject, const char *text, int64_t value) {
    return explain(why, PT_BAD_POSITION, subject, text, value);
}

/* For a function with a `why`: refuses a position, with a number in the sentence. */
#define REQUIRE(condition, text, value)                                                                                \
    if (!(condition)) return bad_position(why, "number", text, value)

#endif
