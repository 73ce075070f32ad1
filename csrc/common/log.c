#include "log.h"

#include <string.h>

pt_event *pt_log_add(pt_log *log, pt_event_type type, int seat) {
    pt_event *event = &log->events[log->count++];
    memset(event, 0, sizeof *event);
    event->type = (uint8_t)type;
    event->seat = (int8_t)seat;
    event->other = PT_NOBODY;
    return event;
}

void pt_log_blank(pt_log *log, int viewer) {
    if (viewer == PT_HOST) return;
    unsigned seats = viewer >= 0 && viewer < PT_MAX_SEATS ? bit(viewer) : 0;
    for (uint32_t i = 0; i < log->count; i++) {
        pt_event *event = &log->events[i];
        if (event->secret && !(event->secret & seats)) memset(event->items, PT_NO_CARD, event->count);
    }
}
