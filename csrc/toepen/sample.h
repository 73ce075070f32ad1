/* Dealing Toepen's hidden cards so that every world that fits a view is equally likely.
 *
 * A hand is bound if it lacks a suit or must hold three or four of a kind. Each bound hand in turn takes a shape:
 * certain cards, and so many more of each suit. A shape is chosen by the number of ways to finish the deal with it,
 * which depends only on how many cards of each suit are left, and is counted once for the view. The other cards are
 * shuffled. So voids, however tight, never cost a second try.
 *
 * The counts overlook two things, for which a try fails: a shape's certain cards may be gone, and a hand may come out
 * as four of a kind. Both need the option `four_of_a_kind`. The worst table known, where six seats have drawn, takes
 * a few thousand tries. A view that fails MOST_TRIES in a row is taken to have no world.
 */
#ifndef PT_TOEPEN_SAMPLE_H
#define PT_TOEPEN_SAMPLE_H

#include "../common/random.h"
#include "interface.h"

enum {
    SUIT_COUNTS = 9 * 9 * 9 * 9,
    MOST_SHAPES = 6 * 32 * SUITS + 2 * 10, /* six draws, and two hands with a void; larger hands have voids alone */
    MOST_TRIES = 1 << 18
};

/* A byte for each suit, with its number of cards. */
typedef uint32_t SuitCounts;

typedef struct {
    uint32_t cards;
    SuitCounts more, all; /* `all` counts `cards` too */
} Shape;

/* About 62 kB, with no pointers. Sampling writes to it, so each thread needs its own. */
typedef struct {
    State known;
    pt_toepen_seen seen;
    uint32_t unseen, played[PT_MAX_SEATS], put_away[PT_MAX_SEATS]; /* `put_away` is that of the world last sampled */
    uint8_t hidden[PT_MAX_SEATS], hidden_away[PT_MAX_SEATS];       /* cards that a seat takes from the shuffled rest */
    int shower; /* who was dealt the best four of a kind, or PT_NOBODY */
    int bound, bound_seats[PT_MAX_SEATS];
    int first_shape[PT_MAX_SEATS + 1]; /* of each bound hand, and the end of the last one's */
    Shape shapes[MOST_SHAPES];
    uint64_t ways[SUIT_COUNTS]; /* to deal the remaining bound hands from these cards. All are below 2**62 */
} Sampler;

PT_INLINE int in_suit(SuitCounts counts, int suit) { return (uint8_t)(counts >> (8 * suit)); }

PT_INLINE SuitCounts count_suits(uint32_t cards) {
    SuitCounts counts = 0;
    for (int suit = 0; suit < SUITS; suit++) counts |= (((cards >> suit) & CLUBS) * CLUBS >> 28) << (8 * suit);
    return counts;
}

/* The number of cards left tells whose hand is next, so one table serves them all. */
PT_INLINE uint64_t *ways_from(Sampler *sampler, SuitCounts left) {
    return &sampler->ways[in_suit(left, 0) + 9 * in_suit(left, 1) + 81 * in_suit(left, 2) + 729 * in_suit(left, 3)];
}

PT_INLINE uint32_t hands_of_shape(const Shape *shape, SuitCounts left) {
    /* With n cards to spare, the ways to choose k. */
    static const uint8_t choices[RANKS + 1][RANKS + 1] = {{1, 1, 1, 1, 1, 1, 1, 1, 1},
                                                          {1, 2, 3, 4, 5, 6, 7, 8},
                                                          {1, 3, 6, 10, 15, 21, 28},
                                                          {1, 4, 10, 20, 35, 56},
                                                          {1, 5, 15, 35, 70},
                                                          {1, 6, 21, 56},
                                                          {1, 7, 28},
                                                          {1, 8},
                                                          {1}};
    SuitCounts spare = left - shape->all;
    uint32_t hands = 1;
    if (spare & 0x80808080u) return 0;
    for (int suit = 0; suit < SUITS; suit++) hands *= choices[in_suit(spare, suit)][in_suit(shape->more, suit)];
    return hands;
}

static inline uint64_t count_ways(Sampler *sampler, int hand, SuitCounts left) {
    uint64_t *ways = ways_from(sampler, left);
    if (*ways != UINT64_MAX) return *ways;
    *ways = hand == sampler->bound;
    if (hand == sampler->bound) return *ways;
    for (int i = sampler->first_shape[hand]; i < sampler->first_shape[hand + 1]; i++) {
        uint32_t hands = hands_of_shape(&sampler->shapes[i], left);
        if (hands) *ways += hands * count_ways(sampler, hand + 1, left - sampler->shapes[i].all);
    }
    return *ways;
}

/* Adds each way to fill a shape up with `count` cards of `suits`. */
static inline void add_shapes(Sampler *sampler, uint32_t cards, SuitCounts more, int count, unsigned suits) {
    if (!count)
        sampler->shapes[sampler->first_shape[sampler->bound]++] = (Shape){cards, more, more + count_suits(cards)};
    for (; count && suits; suits &= suits - 1)
        add_shapes(sampler, cards, more + bit(8 * lowest(suits)), count - 1, suits);
}

/* Adds the shapes in which the seat has `kind`, some cards of one rank, and no more of that rank among those played. */
static inline void add_kind(Sampler *sampler, int seat, uint32_t kind) {
    unsigned voids = sampler->seen.voids[seat];
    uint32_t played = sampler->played[seat], cards = kind & ~played;
    int more = sampler->hidden[seat] - count_bits(cards);
    if (more < 0 || (played & ~kind & rank_cards(rank_of(lowest(kind))))) return;
    if (!(cards & (~sampler->unseen | CLUBS * voids))) add_shapes(sampler, cards, 0, more, ~voids & 0xf);
}

static inline void bind_hand(Sampler *sampler, int seat, int of_a_kind) {
    sampler->bound_seats[sampler->bound++] = seat;
    sampler->first_shape[sampler->bound] = sampler->first_shape[sampler->bound - 1];
    if (!of_a_kind) add_shapes(sampler, 0, 0, sampler->hidden[seat], ~sampler->seen.voids[seat] & 0xfu);
    for (int rank = 0; of_a_kind == 4 && rank < RANKS; rank++) add_kind(sampler, seat, rank_cards(rank));
    for (int card = 0; of_a_kind == 3 && card < PT_TOEPEN_CARDS; card++)
        add_kind(sampler, seat, rank_cards(rank_of(card)) ^ bit(card));
    sampler->hidden[seat] = 0;
}

/* Puts the seat's known cards in their places, and counts its hidden ones. */
static inline void read_seat(const pt_toepen_view *view, int seat, Sampler *sampler) {
    const pt_toepen_seen *seen = &view->seen;
    uint32_t *hand = &sampler->known.hands[seat], *away = &sampler->seen.put_away[seat], shown = seen->shown[seat];
    for (int i = 0; i < PT_TOEPEN_MAX_HAND && seen->played[seat][i] != PT_NO_CARD; i++)
        sampler->played[seat] |= bit(seen->played[seat][i]);
    *(seen->put_away_sizes[seat] == PT_TOEPEN_HAND ? away : hand) |= shown & ~sampler->played[seat];
    sampler->hidden[seat] = *hand ? 0 : view->hand_sizes[seat];
    sampler->hidden_away[seat] = *away ? 0 : seen->put_away_sizes[seat];
    sampler->unseen &= ~(*hand | *away | sampler->played[seat]);
    if (shown && !seen->declared[seat]) sampler->shower = seat;
}

static inline bool read_view(const Rules *rules, const pt_toepen_view *view, Sampler *sampler) {
    int players = rules->options.players;
    memset(sampler, 0, offsetof(Sampler, shapes));
    sampler->known = view->state;
    sampler->seen = view->seen;
    sampler->unseen = rules->pack_set;
    sampler->shower = view->state.phase == PT_TOEPEN_PHASE_SHOW ? view->state.turn
                      : view->state.ended                       ? view->state.due
                                                                : PT_NOBODY;
    for (int seat = 0; seat < players; seat++) {
        if (view->seen.declared[seat] == PT_TOEPEN_DRAW && !rules->options.toep_chance) return false;
        read_seat(view, seat, sampler);
    }
    /* Hands that need certain cards go first, while those are still there. */
    for (int seat = 0; seat < players; seat++) {
        bool drew = view->seen.declared[seat] == PT_TOEPEN_DRAW;
        if (sampler->hidden[seat] && (drew || seat == sampler->shower)) bind_hand(sampler, seat, drew ? 3 : 4);
    }
    for (int seat = 0; seat < players; seat++)
        if (sampler->hidden[seat] && view->seen.voids[seat]) bind_hand(sampler, seat, 0);
    if (!sampler->bound) return true;
    memset(sampler->ways, 0xff, sizeof sampler->ways);
    return count_ways(sampler, 0, count_suits(sampler->unseen)) > 0;
}

PT_INLINE const Shape *choose_shape(Sampler *sampler, int hand, SuitCounts left, Random *random) {
    uint64_t way = random_below64(random, *ways_from(sampler, left));
    for (const Shape *shape = &sampler->shapes[sampler->first_shape[hand]];; shape++) {
        uint32_t hands = hands_of_shape(shape, left);
        uint64_t ways = hands ? hands * *ways_from(sampler, left - shape->all) : 0;
        if (way < ways) return shape;
        way -= ways;
    }
}

/* One of the cards of a suit, as a set. Each rank's four bits count those up to it, and reach 8 at the one drawn. */
PT_INLINE uint32_t draw_of_suit(uint32_t cards, int suit, Random *random) {
    uint32_t counts = ((cards >> suit) & CLUBS) * CLUBS;
    uint32_t reached = (counts + (7 - random_below(random, counts >> 28)) * CLUBS) >> 3 & CLUBS;
    return (reached & (0 - reached)) << suit;
}

PT_INLINE bool deal_bound_hands(Sampler *sampler, Random *random, State *state, uint32_t *unseen) {
    SuitCounts left = count_suits(*unseen);
    for (int hand = 0; hand < sampler->bound; hand++) {
        const Shape *shape = choose_shape(sampler, hand, left, random);
        uint32_t cards = shape->cards;
        if (cards & ~*unseen) return false;
        for (SuitCounts more = shape->more; more; more -= bit(lowest(more) & ~7))
            cards |= draw_of_suit(*unseen & ~cards, lowest(more) / 8, random);
        state->hands[sampler->bound_seats[hand]] = cards;
        *unseen ^= cards;
        left -= shape->all;
    }
    return true;
}

PT_INLINE uint32_t take_top(State *state, int count) {
    uint32_t cards = 0;
    for (int i = 1; i <= count; i++) cards |= bit(state->stock[state->stock_size - i]);
    state->stock_size = (uint8_t)(state->stock_size - count);
    return cards;
}

/* Whether the seat's cards agree with what it did, or did not, show and draw. */
static inline bool agrees_on_kinds(const Sampler *sampler, const State *state, int seat) {
    uint32_t cards = state->hands[seat] | sampler->played[seat], away = sampler->put_away[seat];
    if (sampler->seen.declared[seat] == PT_TOEPEN_DRAW && !sampler->seen.shown[seat]) {
        uint32_t odd = odd_card(cards);
        return odd && rank_of(lowest(away)) != rank_of(lowest(cards ^ odd));
    }
    if (seat == sampler->shower || sampler->seen.declared[seat] == PT_TOEPEN_DRAW) return is_four_of_a_kind(cards);
    uint32_t dealt = away ? away : cards;
    return !is_four_of_a_kind(dealt) || (sampler->shower != PT_NOBODY && dealt < state->hands[sampler->shower]);
}

PT_INLINE bool try_world(const Rules *rules, Sampler *sampler, Random *random, State *state) {
    uint32_t unseen = sampler->unseen, count = 0;
    *state = sampler->known;
    if (!deal_bound_hands(sampler, random, state, &unseen)) return false;
    for (; unseen; unseen &= unseen - 1) state->stock[count++] = (uint8_t)lowest(unseen);
    random_shuffle(random, state->stock, count, count);
    state->stock_size = (uint8_t)count;
    for (int seat = 0; seat < rules->options.players; seat++) {
        state->hands[seat] |= take_top(state, sampler->hidden[seat]);
        sampler->put_away[seat] = sampler->seen.put_away[seat] | take_top(state, sampler->hidden_away[seat]);
    }
    for (int seat = 0; rules->options.four_of_a_kind && seat < rules->options.players; seat++)
        if (!agrees_on_kinds(sampler, state, seat)) return false;
    return true;
}

static inline bool find_world(const Rules *rules, Sampler *sampler, Random *random, State *state) {
    for (uint32_t tries = 0; tries < MOST_TRIES; tries++)
        if (try_world(rules, sampler, random, state)) return true;
    return false;
}

/* The same world every time, which proves that there is one. */
static inline bool find_witness(const Rules *rules, Sampler *sampler, State *state) {
    Random fixed = 0;
    return find_world(rules, sampler, &fixed, state);
}

/* False if no world fits the view. */
static inline bool prepare_sampler(const Rules *rules, const pt_toepen_view *view, Sampler *sampler) {
    State witness;
    return read_view(rules, view, sampler) && find_witness(rules, sampler, &witness);
}

/* Writes a whole state, with a shuffled stock. The witness puts a hard limit on the time that this takes. */
static inline void sample_world(const Rules *rules, Sampler *sampler, Random *random, State *state) {
    if (!find_world(rules, sampler, random, state)) find_witness(rules, sampler, state);
}

static inline void record_world(const Sampler *sampler, Game *game) {
    memcpy(game->seen.put_away, sampler->put_away, sizeof sampler->put_away);
}

#endif
