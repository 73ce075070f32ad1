/* Writing events. With a NULL log nothing is written, and inlined code drops these calls. */
#ifndef PT_LOG_H
#define PT_LOG_H

#include "bits.h"

enum { PUBLIC = 0 };

pt_event *pt_log_add(pt_log *log, pt_event_type type, int seat);

PT_INLINE void log_event(pt_log *log, pt_event_type type, int seat, unsigned detail, int64_t amount) {
    if (!log) return;
    pt_event *event = pt_log_add(log, type, seat);
    event->detail = (uint8_t)detail;
    event->amount = amount;
}

/* An event with one card or place. `secret` is PUBLIC, or the seats that see the card. */
PT_INLINE void log_card(pt_log *log, pt_event_type type, int seat, int card, unsigned secret) {
    if (!log) return;
    pt_event *event = pt_log_add(log, type, seat);
    event->items[event->count++] = (uint16_t)card;
    event->secret = (uint8_t)secret;
}

PT_INLINE pt_event *last_event(pt_log *log) { return &log->events[log->count - 1]; }

PT_INLINE bool sees(int viewer, int seat) { return viewer == seat || viewer == PT_HOST; }

#endif
