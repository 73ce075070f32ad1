/* Toepen's cards, and the hands that the rules have names for. */
#ifndef PT_TOEPEN_CARDS_H
#define PT_TOEPEN_CARDS_H

#include "../common/log.h"

#include <string.h>

typedef pt_toepen_rules Rules;
typedef pt_toepen_state State;
typedef pt_toepen_move Move;

enum { JACK = 0, SEVEN = 4, NINE = 6, TEN = 7, RANKS = 8, SUITS = 4, CLUBS = 0x11111111, PICTURES = 0xffff };

static_assert(RANKS * SUITS == PT_TOEPEN_CARDS && PT_TOEPEN_CARDS == 32, "a set of cards is a uint32_t");

PT_INLINE int rank_of(int card) { return card >> 2; }
PT_INLINE int suit_of(int card) { return card & 3; }
PT_INLINE uint32_t suit_cards(int suit) { return (uint32_t)CLUBS << suit; }
PT_INLINE uint32_t rank_cards(int rank) { return (uint32_t)0xf << (4 * rank); }

PT_INLINE bool is_four_of_a_kind(uint32_t hand) { return hand && hand == rank_cards(rank_of(lowest(hand))); }

/* The card beside three of a kind in a hand of four, as a set; empty if there is none. */
static inline uint32_t odd_card(uint32_t hand) {
    for (int rank = 0; rank < RANKS; rank++)
        if (count_bits(hand & rank_cards(rank)) == 3) return hand & ~rank_cards(rank);
    return 0;
}

static inline bool is_laundry(const Rules *rules, uint32_t hand) {
    uint32_t others = hand & ~(uint32_t)PICTURES;
    return !others || (rules->options.laundry_seven && !several(others) && (others & rank_cards(SEVEN)));
}

PT_INLINE void log_cards(pt_log *log, pt_event_type type, int seat, uint32_t cards, unsigned secret) {
    if (!log) return;
    pt_event *event = pt_log_add(log, type, seat);
    for (; cards; cards &= cards - 1) event->items[event->count++] = (uint16_t)lowest(cards);
    event->secret = (uint8_t)secret;
}

#endif
