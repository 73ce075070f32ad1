/* What everybody at a Toepen table remembers of the round, beyond the state. */
#ifndef PT_TOEPEN_MEMORY_H
#define PT_TOEPEN_MEMORY_H

#include "../toepen/interface.h"

enum { KEPT = 1, DREW, WASHED, CAUGHT }; /* what a seat declared; the last was laundry that proved false */

typedef struct {
    uint32_t gone; /* the cards that nobody can hold: played this round, or not in the pack */
    pt_knocks knocks;
    uint8_t played[PT_MAX_SEATS][PT_TOEPEN_MAX_HAND], voids[PT_MAX_SEATS], declared[PT_MAX_SEATS];
    int8_t leader; /* of the trick that was open before the latest move */
} Memory;

/* Bit 0 for a blind knock, and then one for each trick. */
PT_INLINE unsigned knocks_of(pt_knocks knocks, int seat) { return (knocks >> 8 * seat) & 0xff; }

/* A round without a knocker has had no knock, so any that are noted are an earlier round's. */
PT_INLINE pt_knocks current_knocks(pt_knocks knocks, const State *state) {
    return state->knocker == PT_NOBODY ? 0 : knocks;
}

/* The knocks after a move. No round outlasts a byte's tricks by more than one, and that one is left out. */
PT_INLINE pt_knocks note_knock(pt_knocks knocks, const State *before, int seat, const Move *move) {
    unsigned when = before->phase == PT_TOEPEN_PHASE_BLIND ? 1 : (2u << before->tricks) & 0xff;
    return move->what == PT_TOEPEN_KNOCK ? knocks | (pt_knocks)when << 8 * seat : knocks;
}

PT_INLINE uint32_t played_by(const Memory *memory, int seat) {
    uint32_t cards = 0;
    for (int trick = 0; trick < PT_TOEPEN_MAX_HAND && memory->played[seat][trick] != PT_NO_CARD; trick++)
        cards |= bit(memory->played[seat][trick]);
    return cards;
}

static inline void recall(const Rules *rules, const pt_toepen_seen *seen, pt_knocks knocks, Memory *memory) {
    memcpy(memory->played, seen->played, sizeof memory->played);
    memcpy(memory->voids, seen->voids, sizeof memory->voids);
    memory->knocks = knocks;
    memory->leader = PT_NOBODY;
    memory->gone = ~rules->pack_set;
    for (int seat = 0; seat < rules->options.players; seat++) {
        bool caught = seen->declared[seat] == PT_TOEPEN_LAUNDRY && seen->shown[seat] && !seen->put_away_sizes[seat];
        memory->gone |= played_by(memory, seat);
        memory->declared[seat] =
            (uint8_t)(seen->declared[seat] ? seen->declared[seat] - PT_TOEPEN_KEEP + KEPT + caught : 0);
    }
}

PT_INLINE void remember_card(Memory *memory, const State *before, int seat, int card) {
    int led = before->in_trick ? suit_of(before->trick[before->leader]) : suit_of(card);
    memory->gone |= bit(card);
    memory->played[seat][before->tricks] = (uint8_t)card;
    memory->voids[seat] |= (uint8_t)((suit_of(card) != led) << led);
}

PT_INLINE void remember(const Rules *rules, Memory *memory, const State *before, int seat, const Move *move) {
    memory->knocks = note_knock(memory->knocks, before, seat, move);
    memory->leader = before->leader;
    if (move->what < PT_TOEPEN_CARDS)
        remember_card(memory, before, seat, (int)move->what);
    else if (before->phase == PT_TOEPEN_PHASE_DECLARE)
        memory->declared[seat] = (uint8_t)(move->what - PT_TOEPEN_KEEP + KEPT);
    else if (move->what == PT_TOEPEN_CHECK && !is_laundry(rules, before->hands[before->due]))
        memory->declared[before->due] = CAUGHT;
}

#endif
