/* What everybody at a Toepen table remembers of the round, beyond the state. */
#ifndef PT_TOEPEN_MEMORY_H
#define PT_TOEPEN_MEMORY_H

#include "../toepen/interface.h"

/* What a seat declared, if anything. The first three are in the order of their moves. */
enum { KEPT = 1, DREW, WASHED, CAUGHT /* its laundry proved false */ };

PT_INLINE uint8_t declaration_of(uint32_t word) { return (uint8_t)(word ? KEPT + word - PT_TOEPEN_KEEP : 0); }

typedef struct {
    uint32_t gone; /* the cards that nobody can hold: played this round, or not in the pack */
    uint16_t knocks[PT_MAX_SEATS];
    uint8_t played[PT_MAX_SEATS][PT_TOEPEN_MAX_HAND], voids[PT_MAX_SEATS], declared[PT_MAX_SEATS];
    int8_t leader; /* of the trick that was open before the latest move */
} Memory;

PT_INLINE uint32_t played_by(const Memory *memory, int seat) {
    uint32_t cards = 0;
    for (int trick = 0; trick < PT_TOEPEN_MAX_HAND && memory->played[seat][trick] != PT_NO_CARD; trick++)
        cards |= bit(memory->played[seat][trick]);
    return cards;
}

static inline void recall(const Rules *rules, const pt_toepen_seen *seen, Memory *memory) {
    memcpy(memory->played, seen->played, sizeof memory->played);
    memcpy(memory->voids, seen->voids, sizeof memory->voids);
    memcpy(memory->knocks, seen->knocks, sizeof memory->knocks);
    memory->leader = PT_NOBODY;
    memory->gone = ~rules->pack_set;
    for (int seat = 0; seat < rules->options.players; seat++) {
        bool caught = seen->declared[seat] == PT_TOEPEN_LAUNDRY && seen->shown[seat] && !seen->put_away_sizes[seat];
        memory->gone |= played_by(memory, seat);
        memory->declared[seat] = caught ? (uint8_t)CAUGHT : declaration_of(seen->declared[seat]);
    }
}

PT_INLINE void remember_card(Memory *memory, const State *before, int seat, int card) {
    int led = before->in_trick ? suit_of(before->trick[before->leader]) : suit_of(card);
    memory->gone |= bit(card);
    memory->played[seat][before->tricks] = (uint8_t)card;
    memory->voids[seat] |= (uint8_t)((suit_of(card) != led) << led);
}

PT_INLINE void remember(const Rules *rules, Memory *memory, const State *before, int seat, const Move *move) {
    memory->leader = before->leader;
    if (move->what < PT_TOEPEN_CARDS)
        remember_card(memory, before, seat, (int)move->what);
    else if (move->what == PT_TOEPEN_KNOCK)
        memory->knocks[seat] |= knock_bit(before);
    else if (before->phase == PT_TOEPEN_PHASE_DECLARE)
        memory->declared[seat] = declaration_of(move->what);
    else if (move->what == PT_TOEPEN_CHECK && !is_laundry(rules, before->hands[before->due]))
        memory->declared[before->due] = CAUGHT;
}

#endif
