/* Dealing Tock's hidden cards so that every world that fits a view is equally likely.
 *
 * Each hidden card has a slot: in a hand, as a gift on its way, in the stock or face down. Slots that lack the same
 * ranks make one pile, which piles.h fills. Two copies of a card count as two cards, as they do in a real shuffle.
 *
 * One corner is not exact. A seat that discards and then draws for a joker has slots that differ, and each such hand
 * takes many times more tries. If the tries run out, the worlds from then on still fit, but are not equally likely.
 * Without such hands the chance of that is below 1 in 10**12 for any view of up to six seats.
 *
 * With `refill` most hands are like that. There each slot is taken for a card that was drawn in its turn, so that every
 * way to fill the slots is equally likely: a card drawn after a discard is no likelier to be an ace than any other.
 */
#ifndef PT_TOCK_SAMPLE_H
#define PT_TOCK_SAMPLE_H

#include "interface.h"
#include "piles.h"

enum { DRAWING_TRIES = 100, MOST_TRIES = 1 << 20 };

typedef struct {
    uint16_t lacks[PT_TOCK_HAND]; /* the most bound come first */
    uint8_t places[PT_TOCK_HAND]; /* in the split */
    uint8_t count;
} Slots;

/* About 1.2 kB, with no pointers. Sampling writes to it, so each thread needs its own. */
typedef struct {
    State known;
    Piles piles;
    Slots slots[PT_TOCK_SEATS];
    unsigned givers; /* seats with a hidden gift on its way */
    bool gave_up;
} Sampler;

/* Puts the viewer's gift in its partner's hand, in the most bound slot that takes it. */
static inline bool place_gift(Sampler *sampler, int seat, int gift) {
    Slots *slots = &sampler->slots[seat];
    int slot = 0;
    while (slot < slots->count && has(slots->lacks[slot], rank_of(gift))) slot++;
    if (slot == slots->count) return false;
    for (slots->count--; slot < slots->count; slot++) slots->lacks[slot] = slots->lacks[slot + 1];
    add_card(&sampler->known.hands[seat], gift);
    return true;
}

static inline bool read_slots(const Rules *rules, const pt_tock_view *view, Sampler *sampler) {
    for (int seat = 0; seat < rules->options.players; seat++) {
        int gift = view->seen.gave[rules->givers[seat]];
        if (sees(view->seat, seat)) continue;
        sampler->slots[seat].count = view->hand_sizes[seat];
        memcpy(sampler->slots[seat].lacks, view->seen.lacks[seat], sizeof view->seen.lacks[seat]);
        if (view->phase != PT_TOCK_PHASE_GIVE && gift != PT_NO_CARD && !place_gift(sampler, seat, gift)) return false;
    }
    if (view->phase != PT_TOCK_PHASE_GIVE) return true;
    for (int seat = 0; seat < rules->options.players; seat++)
        if (!has(view->waiting, seat) && !sees(view->seat, seat)) sampler->givers |= bit(seat);
    return true;
}

static inline void list_unseen(const Rules *rules, const pt_tock_view *view, const State *known, Piles *piles) {
    uint8_t placed[PT_NO_CARD + 1] = {0}, cards[PT_TOCK_HAND];
    for (int seat = 0; seat < rules->options.players; seat++) {
        for (int i = list_cards(known->hands[seat], cards) - 1; i >= 0; i--) placed[cards[i]]++;
        placed[known->gifts[seat]]++;
    }
    for (int card = 0; card <= PT_TOCK_JOKER; card++)
        for (int copy = placed[card] + view->seen.face_up[card]; copy < rules->copies[card]; copy++) {
            piles->cards[piles->card_count++] = (uint8_t)card;
            piles->of_rank[rank_of(card)]++;
        }
}

/* The split begins with the stock, the hidden gifts and the cards that lie face down. Each slot in a hand gets its
 * place in its pile after those. */
static inline void lay_out_piles(Sampler *sampler, int face_down) {
    Piles *all = &sampler->piles;
    Slots *end = sampler->slots + PT_TOCK_SEATS;
    pile_lacking(all, 0)->size = (uint8_t)(sampler->known.stock_size + count_bits(sampler->givers) + face_down);
    for (Slots *slots = sampler->slots; slots < end; slots++)
        for (int i = 0; i < slots->count; i++) slots->places[i] = pile_lacking(all, slots->lacks[i])->size++;
    for (int i = 1; i < all->pile_count; i++)
        all->piles[i].start = (uint8_t)(all->piles[i - 1].start + all->piles[i - 1].size);
    for (Slots *slots = sampler->slots; slots < end; slots++)
        for (int i = 0; i < slots->count; i++) slots->places[i] += pile_lacking(all, slots->lacks[i])->start;
}

/* False if no world fits the view. */
static inline bool prepare_sampler(const Rules *rules, const pt_tock_view *view, Sampler *sampler) {
    uint8_t split[PT_TOCK_MAX_CARDS];
    memset(sampler, 0, sizeof *sampler);
    pt_tock_view_state(rules, view, &sampler->known);
    sampler->known.hidden_hands = 0;
    if (!read_slots(rules, view, sampler)) return false;
    list_unseen(rules, view, &sampler->known, &sampler->piles);
    lay_out_piles(sampler, (int)view->seen.face_down);
    return match_piles(&sampler->piles, split);
}

/* A hand whose slots differ, after a joker's draw, comes up once for each way that its cards fit them. Keeping it
 * with the inverse chance makes it as likely as any other. */
static inline bool keeps_hand(const Slots *slots, const uint8_t *split, Random *random) {
    if (!slots->count || slots->lacks[0] == slots->lacks[slots->count - 1]) return true;
    for (int slot = 0; slot < slots->count; slot++) {
        uint32_t fitting = 0, alike = 0;
        for (int i = 0; i < slots->count; i++) {
            fitting += !has(slots->lacks[slot], rank_of(split[slots->places[i]]));
            alike += i >= slot && slots->lacks[i] == slots->lacks[slot];
        }
        if (random_below(random, fitting - (uint32_t)slot) >= alike) return false;
    }
    return true;
}

PT_INLINE bool split_fairly(const Rules *rules, Sampler *sampler, Random *random, uint8_t *split) {
    for (uint32_t tries = 0; tries < MOST_TRIES; tries++) {
        bool kept = try_split(&sampler->piles, random, split, tries >= DRAWING_TRIES);
        for (int seat = 0; kept && !rules->options.refill && seat < rules->options.players; seat++)
            kept = keeps_hand(&sampler->slots[seat], split, random);
        if (kept) return true;
    }
    return false;
}

static inline void split_somehow(Piles *all, Random *random, uint8_t *split) {
    random_shuffle(random, all->cards, (uint32_t)all->card_count, (uint32_t)all->card_count);
    match_piles(all, split);
}

/* Writes a whole state, with a shuffled stock. */
static inline void sample_world(const Rules *rules, Sampler *sampler, Random *random, State *state) {
    uint8_t *split = state->stock;
    *state = sampler->known;
    sampler->gave_up = sampler->gave_up || !split_fairly(rules, sampler, random, split);
    if (sampler->gave_up) split_somehow(&sampler->piles, random, split);
    for (int seat = 0, gift = state->stock_size; seat < rules->options.players; seat++) {
        const Slots *slots = &sampler->slots[seat];
        Hand hand = state->hands[seat];
        for (int i = 0; i < slots->count; i++) add_card(&hand, split[slots->places[i]]);
        state->hands[seat] = hand;
        if (has(sampler->givers, seat)) state->gifts[seat] = split[gift++];
    }
}

/* Only gifts on their way need adding: one that has arrived unseen may have been played. */
static inline void record_world(const Sampler *sampler, Game *game) {
    for (unsigned givers = sampler->givers; givers; givers &= givers - 1)
        game->seen.gave[lowest(givers)] = game->state.gifts[lowest(givers)];
}

#endif
