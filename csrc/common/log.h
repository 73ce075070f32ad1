/* Telling events. A NULL log hears nothing, and in inlined code costs nothing. */
#ifndef PT_LOG_H
#define PT_LOG_H

#include "bits.h"

enum { PUBLIC = 0 };

pt_event *pt_log_add(pt_log *log, pt_event_type type, int seat);

PT_INLINE void tell(pt_log *log, pt_event_type type, int seat, unsigned detail, int64_t amount) {
    if (!log) return;
    pt_event *event = pt_log_add(log, type, seat);
    event->detail = (uint8_t)detail;
    event->amount = amount;
}

/* An event with one card. `secret` is PUBLIC, or the seats that see the card. */
PT_INLINE void tell_card(pt_log *log, pt_event_type type, int seat, int card, unsigned secret) {
    if (!log) return;
    pt_event *event = pt_log_add(log, type, seat);
    event->items[event->count++] = (uint8_t)card;
    event->secret = (uint8_t)secret;
}

PT_INLINE pt_event *last_told(pt_log *log) { return &log->events[log->count - 1]; }

PT_INLINE bool sees(int viewer, int seat) { return viewer == seat || viewer == PT_HOST; }

#endif
