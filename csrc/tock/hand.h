/* Tock's cards and hands. */
#ifndef PT_TOCK_HAND_H
#define PT_TOCK_HAND_H

#include "../common/log.h"

#include <string.h>

typedef pt_tock_hand Hand;

enum { ACE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, JOKER };

static_assert(JOKER + 1 == PT_TOCK_RANKS && 4 * JOKER == PT_TOCK_JOKER, "four suits of each rank, and then the joker");
static_assert(PT_TOCK_HAND < 16, "count_by_rank and count_ranks add up in four bits");

/* A set of ranks has the lowest of the four bits that the rank's cards have in a hand. */
#define ALL_RANKS ((uint64_t)0x11111111111111)

PT_INLINE int rank_of(int card) { return card >> 2; }
PT_INLINE uint64_t rank_bit(int rank) { return bit64(4 * rank); }
PT_INLINE bool has_rank(uint64_t ranks, int rank) { return has(ranks, 4 * rank); }
PT_INLINE int lowest_rank(uint64_t ranks) { return rank_of(lowest(ranks)); }
PT_INLINE int count_ranks(uint64_t ranks) { return (int)((ranks * 0x1111111111111111u) >> 60); }

PT_INLINE uint64_t ranks_in(const Hand *hand) {
    uint64_t pairs = hand->held | hand->held >> 2;
    return (pairs | pairs >> 1) & ALL_RANKS;
}

/* The hand must hold the rank. */
PT_INLINE int first_of_rank(const Hand *hand, int rank) { return 4 * rank + lowest(hand->held >> (4 * rank)); }

PT_INLINE void add_card(Hand *hand, int card) {
    hand->twins += hand->held & bit64(card);
    hand->held |= bit64(card);
}

/* Further copies, shifted as the card is. Only jokers come more than twice, and their count has the top bits. */
PT_INLINE uint64_t twins_of(const Hand *hand, int card) {
    return hand->twins & (card == PT_TOCK_JOKER ? ~(uint64_t)0 << PT_TOCK_JOKER : bit64(card));
}

/* Four bits for each rank, which hold how many such cards the hand has. */
PT_INLINE uint64_t count_by_rank(const Hand *hand) {
    const uint64_t evens = ALL_RANKS * 5, lows = ALL_RANKS * 3, jokers = twins_of(hand, PT_TOCK_JOKER);
    uint64_t held = hand->held - (hand->held >> 1 & evens), twins = hand->twins ^ jokers;
    twins -= twins >> 1 & evens;
    return (held & lows) + (held >> 2 & lows) + (twins & lows) + (twins >> 2 & lows) + jokers;
}

PT_INLINE int hand_size(const Hand *hand) {
    uint64_t jokers = twins_of(hand, PT_TOCK_JOKER);
    return count_bits(hand->held) + count_bits(hand->twins ^ jokers) + (int)(jokers >> PT_TOCK_JOKER);
}

PT_INLINE void remove_card(Hand *hand, int card) {
    if (twins_of(hand, card))
        hand->twins -= bit64(card);
    else
        hand->held ^= bit64(card);
}

/* Writes the cards in order, and returns how many. */
static inline int list_cards(Hand hand, uint8_t *cards) {
    int count = 0;
    for (; hand.held; count++) {
        cards[count] = (uint8_t)lowest(hand.held);
        remove_card(&hand, cards[count]);
    }
    return count;
}

PT_INLINE void log_hand(pt_log *log, pt_event_type type, int seat, const Hand *hand, unsigned secret) {
    if (!log) return;
    uint8_t cards[PT_TOCK_HAND];
    pt_event *event = pt_log_add(log, type, seat);
    event->count = (uint8_t)list_cards(*hand, cards);
    for (int i = 0; i < event->count; i++) event->items[i] = cards[i];
    event->secret = (uint8_t)secret;
}

#endif
