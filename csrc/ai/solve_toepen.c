/* Toepen's side of the solver: one seat against all the others, for the last trick. */
#include "../common/dispatch.h"
#include "../toepen/interface.h"
#include "solve_table.h"

enum { MOST_PLIES = PT_TOEPEN_CARDS, MOST_FIRST_MOVES = PT_TOEPEN_MAX_HAND };

typedef struct {
    State state;
    uint32_t present; /* the cards in live hands and in the open trick */
    int seat;         /* that is to take the last trick */
} Node;

typedef uint32_t MovePicker; /* a set of cards */

PT_INLINE bool is_ours(const Node *node) { return node->state.turn == node->seat; }

/* The cards that beat one of these. A shift by SUITS is one rank up, and three doublings reach all seven. */
PT_INLINE uint32_t above(uint32_t cards) {
    cards <<= SUITS;
    cards |= cards << SUITS;
    cards |= cards << 2 * SUITS;
    return cards | cards << 4 * SUITS;
}

/* The cards that one of these beats. */
PT_INLINE uint32_t below(uint32_t cards) {
    cards >>= SUITS;
    cards |= cards >> SUITS;
    cards |= cards >> 2 * SUITS;
    return cards | cards >> 4 * SUITS;
}

PT_INLINE uint32_t live_cards(const State *state) {
    uint32_t cards = 0;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) cards |= state->hands[seat] * has(state->live, seat);
    return cards;
}

/* Of each run of `cards` with no other present card between them, the lowest. The rest are equivalent to it. */
PT_INLINE uint32_t merge_runs(uint32_t cards, uint32_t present) {
    uint32_t reached = cards << SUITS, gaps = ~present;
    for (int stride = SUITS; stride < PT_TOEPEN_CARDS; stride *= 2) {
        reached |= (reached & gaps) << stride;
        gaps &= gaps >> stride;
    }
    return cards & ~reached;
}

/* A rival stops a suit if it has a higher card than any of the seat's, and at least as many: it can then keep that card
 * for as long as the seat keeps one. A rival that had to stop two suits might be squeezed, so each needs its own. */
PT_INLINE bool every_suit_is_stopped(const Node *node) {
    uint32_t hand = node->state.hands[node->seat], tops = hand & ~below(hand), higher = above(tops) & node->present;
    if (tops & ~below(higher)) return false;
    unsigned taken = 0;
    for (; tops; tops &= tops - 1) {
        uint32_t suit = suit_cards(suit_of(lowest(tops)));
        unsigned stoppers = 0;
        for (unsigned seats = node->state.live & ~taken; seats; seats &= seats - 1) {
            uint32_t held = node->state.hands[lowest(seats)] & suit;
            bool stops = ((held & higher) != 0) & (count_bits(held) >= count_bits(hand & suit));
            stoppers |= (unsigned)stops << lowest(seats);
        }
        if (!stoppers) return false;
        taken |= bit(lowest(stoppers));
    }
    return true;
}

/* Whether the seat takes every trick by leading each suit from the top. A rival with a higher card than one of the
 * seat's must then have run out of the suit before that one is led. */
PT_INLINE bool runs_every_suit(const Node *node) {
    uint32_t hand = node->state.hands[node->seat], higher = above(hand) & node->present & ~hand;
    if (higher & ~below(hand)) return false;
    for (unsigned rivals = node->state.live & ~bit(node->seat); rivals; rivals &= rivals - 1) {
        uint32_t held = node->state.hands[lowest(rivals)];
        for (uint32_t cards = held & higher; cards; cards &= cards - 1) {
            int card = lowest(cards);
            if (count_bits(held & suit_cards(suit_of(card))) > count_bits(hand & above(bit(card)))) return false;
        }
    }
    return true;
}

/* What can be told between tricks without a search. */
PT_INLINE pt_verdict judge(const Node *node) {
    const State *state = &node->state;
    uint32_t hand = state->hands[node->seat];
    if (is_ours(node) && runs_every_suit(node)) return PT_WINS;
    if (several(hand)) return every_suit_is_stopped(node) ? PT_FAILS : PT_UNDECIDED;
    bool beats_lead = below(hand) & state->hands[state->turn], is_beaten = above(hand) & node->present;
    return beats_lead && !is_beaten ? PT_WINS : PT_FAILS;
}

/* The round's last card is not played, because the state after it does not always tell who took the trick. */
static pt_verdict judge_last_card(const Rules *rules, Node *node, int card) {
    node->state.trick[node->state.turn] = (uint8_t)card;
    node->state.in_trick |= (uint8_t)bit(node->state.turn);
    return trick_winner(rules, &node->state) == node->seat ? PT_WINS : PT_FAILS;
}

PT_INLINE bool has_moves(const MovePicker *picker) { return *picker; }

PT_INLINE void init_picker(const Rules *rules, const Node *node, MovePicker *picker) {
    (void)rules;
    *picker = merge_runs(playable_cards(&node->state, node->state.turn), node->present);
}

/* Low cards go first, and before all others those that beat none of the seat's. */
PT_INLINE pt_verdict play_next(const Rules *rules, const Node *node, MovePicker *picker, Node *child) {
    uint32_t spare = *picker & ~above(node->state.hands[node->seat]);
    int card = lowest(spare ? spare : *picker);
    *picker ^= bit(card);
    *child = *node;
    const State *state = &node->state;
    if (!several(state->hands[state->turn]) && !several(state->live & ~state->in_trick))
        return judge_last_card(rules, child, card);
    play_card(rules, &child->state, state->turn, card, NULL);
    if (child->state.in_trick) return PT_UNDECIDED;
    child->present = live_cards(&child->state);
    return judge(child);
}

PT_INLINE void sort_pair(uint32_t *low, uint32_t *high) {
    uint32_t a = *low, b = *high;
    *low = a < b ? a : b;
    *high = a < b ? b : a;
}

PT_INLINE void sort_suits(uint32_t *suits) {
    sort_pair(&suits[0], &suits[1]);
    sort_pair(&suits[2], &suits[3]);
    sort_pair(&suits[0], &suits[2]);
    sort_pair(&suits[1], &suits[3]);
    sort_pair(&suits[1], &suits[2]);
}

/* Between tricks all that matters is who leads, and who holds each suit's cards from low to high, whichever suit that
 * is. The key holds just this, in full. A suit is a leading 1 and then three bits for each card's seat, so at most 25
 * bits, and the suits are sorted. */
PT_INLINE bool find_key(const Rules *rules, const Node *node, Key *key) {
    (void)rules;
    if (node->state.in_trick) return false;
    uint32_t planes[3] = {0}; /* for each bit of a seat's number, the cards of the seats that have it set */
    uint32_t suits[SUITS] = {1, 1, 1, 1};
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        for (int i = 0; i < 3; i++) planes[i] |= has((unsigned)seat, i) ? node->state.hands[seat] : 0;
    for (uint32_t cards = node->present; cards; cards &= cards - 1) {
        int card = lowest(cards);
        uint32_t holder = (uint32_t)(has(planes[0], card) | has(planes[1], card) << 1 | has(planes[2], card) << 2);
        suits[suit_of(card)] = suits[suit_of(card)] << 3 | holder;
    }
    sort_suits(suits);
    key->high = (uint64_t)suits[0] << 32 | suits[1];
    key->low = (uint64_t)suits[2] << 39 | (uint64_t)suits[3] << 14 | (uint64_t)node->state.turn << 8;
    return true;
}

static inline uint32_t init_root(const Rules *rules, const State *state, Node *root, MovePicker *picker) {
    (void)rules, (void)picker;
    if (state->phase != PT_TOEPEN_PHASE_PLAY) return 0;
    *root = (Node){*state, live_cards(state), state->turn};
    for (unsigned seats = state->in_trick; seats; seats &= seats - 1) root->present |= bit(state->trick[lowest(seats)]);
    return (uint32_t)count_bits(playable_cards(state, state->turn));
}

static inline void pick_only(const Node *root, MovePicker *picker, uint32_t index) {
    *picker = bit(nth_bit(playable_cards(&root->state, root->seat), index));
}

static inline uint32_t first_equivalent(const Node *root, uint32_t index) {
    uint32_t cards = playable_cards(&root->state, root->seat), card = bit(nth_bit(cards, index));
    int run_start = highest(merge_runs(cards, root->present) & (card | below(card)));
    return (uint32_t)count_bits(cards & (bit(run_start) - 1));
}

#include "solve.inc"
