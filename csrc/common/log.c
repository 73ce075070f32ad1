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

bool pt_event_is_visible(const pt_event *event, int viewer) {
    if (!event->secret || viewer == PT_HOST) return true;
    return viewer >= 0 && viewer < PT_MAX_SEATS && has(event->secret, viewer);
}

void pt_log_blank(pt_log *log, int viewer) {
    for (pt_event *event = log->events; event < log->events + log->count; event++)
        for (int i = 0; i < event->count && !pt_event_is_visible(event, viewer); i++) event->items[i] = PT_NO_CARD;
}
