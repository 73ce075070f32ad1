/* Splitting cards at random into piles that each lack some ranks, every split being equally likely.
 *
 * Counting the splits would take megabytes, so there are two ways to try, and neither favours any split.
 * Drawing fills pile after pile. It cannot fail if the piles' ranks are nested, as they mostly are.
 * Scattering lets each card pick a pile by weight, and succeeds if all the sizes come out right. With weights that
 * make them right on average, its chance is at least the product of n**n / (e**n * n!) over the sizes of the bound
 * piles, however few splits there are (Gurvits's bound): 1 in 135 for three piles of four, 1 in 35,000 for six of five.
 */
#ifndef PT_TOCK_PILES_H
#define PT_TOCK_PILES_H

#include "../common/random.h"
#include "hand.h"

enum { MOST_PILES = 1 + PT_TOCK_SEATS * PT_TOCK_HAND, SINKHORN_ROUNDS = 200 };

static_assert(MOST_PILES <= 64, "a set of piles is a uint64_t");

typedef struct {
    uint64_t weight;
    uint16_t lacks; /* a bit for each rank */
    uint8_t size, start;
} Pile;

typedef struct {
    Pile piles[MOST_PILES]; /* the first lacks nothing, and none lacks fewer ranks than one before it */
    int pile_count, card_count;
    uint8_t cards[PT_TOCK_MAX_CARDS], of_rank[PT_TOCK_RANKS];
    bool weighed;
    uint64_t rank_weights[PT_TOCK_RANKS]; /* of all the piles that take the rank */
} Piles;

/* The pile that lacks just these ranks, which is made if it is new. */
static inline Pile *pile_lacking(Piles *all, uint16_t lacks) {
    for (int i = 0; i < all->pile_count; i++)
        if (all->piles[i].lacks == lacks) return &all->piles[i];
    Pile *pile = &all->piles[all->pile_count++];
    for (; pile > all->piles && count_bits(pile[-1].lacks) > count_bits(lacks); pile--) *pile = pile[-1];
    *pile = (Pile){0, lacks, 0, 0};
    return pile;
}

/* An augmenting path of a bipartite matching: gives the pile a free card, or one from a pile that can get another. */
static inline bool augment(const Piles *all, int pile, uint8_t *owners, uint64_t *asked) {
    *asked |= bit64(pile);
    for (int at = 0; at < all->card_count; at++) {
        if (has(all->piles[pile].lacks, rank_of(all->cards[at])) || has(*asked, owners[at])) continue;
        if (owners[at] && !augment(all, owners[at], owners, asked)) continue;
        owners[at] = (uint8_t)pile;
        return true;
    }
    return false;
}

/* Finds a split whenever there is one, but favours some. */
static inline bool match_piles(const Piles *all, uint8_t *split) {
    uint8_t owners[PT_TOCK_MAX_CARDS] = {0}, filled[MOST_PILES] = {0};
    for (int i = 1; i < all->pile_count; i++) {
        for (int left = all->piles[i].size; left; left--) {
            uint64_t tried = 0;
            if (!augment(all, i, owners, &tried)) return false;
        }
    }
    for (int at = 0; at < all->card_count; at++)
        split[all->piles[owners[at]].start + filled[owners[at]]++] = all->cards[at];
    return true;
}

/* A pile draws again if a card is not for it, or went to a pile that takes only what this one takes: the number of
 * those is the same in every split. The number that went to other piles is not, so meeting one ends the try. */
PT_INLINE bool draw_piles(const Piles *all, Random *random, uint8_t *split) {
    uint8_t owners[PT_TOCK_MAX_CARDS] = {0};
    for (int i = all->pile_count - 1; i > 0; i--) {
        const Pile *pile = &all->piles[i];
        for (int filled = 0; filled < pile->size;) {
            uint32_t at = random_below(random, (uint32_t)all->card_count);
            if (has(pile->lacks, rank_of(all->cards[at]))) continue;
            if (owners[at] && (pile->lacks & ~all->piles[owners[at]].lacks)) return false;
            if (owners[at]) continue;
            owners[at] = (uint8_t)i;
            split[pile->start + filled++] = all->cards[at];
        }
    }
    for (int at = 0, filled = 0; filled < all->piles[0].size; at++) {
        split[filled] = all->cards[at];
        filled += !owners[at];
    }
    return true;
}

/* Sinkhorn's scaling. Rounding the weights costs a little speed and no fairness. */
static inline void weigh_piles(Piles *all) {
    for (int i = 0; i < all->pile_count; i++) all->piles[i].weight = all->piles[i].size;
    for (int round = 0;; round++) {
        double wanted[MOST_PILES], sum = 0;
        memset(all->rank_weights, 0, sizeof all->rank_weights);
        for (int i = 0; i < all->pile_count; i++)
            for (int rank = 0; rank < PT_TOCK_RANKS; rank++)
                all->rank_weights[rank] += has(all->piles[i].lacks, rank) ? 0 : all->piles[i].weight;
        if (round == SINKHORN_ROUNDS) break;
        for (int i = 0; i < all->pile_count; i++) {
            double share = 0;
            for (int rank = 0; rank < PT_TOCK_RANKS; rank++)
                if (all->of_rank[rank] && !has(all->piles[i].lacks, rank))
                    share += all->of_rank[rank] / (double)all->rank_weights[rank];
            sum += wanted[i] = all->piles[i].size / share;
        }
        for (int i = 0; i < all->pile_count; i++) all->piles[i].weight = 1 + (uint64_t)(wanted[i] / sum * 0x1p56);
    }
    all->weighed = true;
}

static inline bool scatter_piles(Piles *all, Random *random, uint8_t *split) {
    uint8_t filled[MOST_PILES] = {0};
    if (!all->weighed) weigh_piles(all);
    for (int at = 0; at < all->card_count; at++) {
        int rank = rank_of(all->cards[at]), i = 0;
        for (uint64_t draw = random_below64(random, all->rank_weights[rank]);; i++) {
            uint64_t weight = has(all->piles[i].lacks, rank) ? 0 : all->piles[i].weight;
            if (draw < weight) break;
            draw -= weight;
        }
        if (filled[i] == all->piles[i].size) return false;
        split[all->piles[i].start + filled[i]++] = all->cards[at];
    }
    for (int i = 1; i < all->pile_count; i++) random_shuffle(random, split + all->piles[i].start, filled[i], filled[i]);
    return true;
}

/* Writes each pile from its `start`, in random order. The piles must be such as can be filled. */
PT_INLINE bool try_split(Piles *all, Random *random, uint8_t *split, bool scatter) {
    if (all->pile_count == 1)
        memcpy(split, all->cards, sizeof all->cards);
    else if (!(scatter ? scatter_piles(all, random, split) : draw_piles(all, random, split)))
        return false;
    random_shuffle(random, split, all->piles[0].size, all->piles[0].size);
    return true;
}

#endif
