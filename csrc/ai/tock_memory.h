/* What the seats at a Tock table remember of the deal, beyond the state. */
#ifndef PT_TOCK_MEMORY_H
#define PT_TOCK_MEMORY_H

#include "../tock/interface.h"

typedef struct {
    uint8_t gave[PT_TOCK_SEATS]; /* each seat's gift, until its partner plays that card. A seat reads only its own */
} Memory;

static inline void recall(const Rules *rules, const pt_tock_seen *seen, Memory *memory) {
    (void)rules;
    memcpy(memory->gave, seen->gave, sizeof memory->gave);
}

PT_INLINE void remember(const Rules *rules, Memory *memory, const State *before, int seat, const Move *move) {
    uint8_t *gift = &memory->gave[rules->givers[seat]];
    (void)before;
    if (move->kind == PT_TOCK_GIVE)
        memory->gave[seat] = move->card;
    else if (move->kind == PT_TOCK_FOLD || *gift == move->card)
        *gift = PT_NO_CARD;
}

#endif
