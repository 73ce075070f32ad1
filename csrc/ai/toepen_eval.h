/* Toepen's evaluation: the chances of the last trick and of the game. Nothing here looks at another seat's cards. */
#ifndef PT_TOEPEN_EVAL_H
#define PT_TOEPEN_EVAL_H

#include "approx.h"
#include "../toepen/interface.h"

enum { FEATURES = 8 };

/* The chance of the last trick is a weighted sum of a hand's features, which `hand_chance` lists. */
static const float FEATURE_WEIGHTS[PT_TOEPEN_HAND][2][FEATURES] = {
    {{0.1f, -0.9f, 0.05f, 1, 0, 0, 0, 0},            /* one card, without the lead */
     {0.1f, 0.65f, 0.85f, -0.75f, 0, 0, 0, 0}},      /* and with it */
    {{0.1f, -0.55f, 0.2f, 0.2f, -0.1f, 0.35f, 0, 0}, /* two cards */
     {0.2f, -0.95f, 0.1f, 1.1f, 0.7f, -0.05f, 0, 0.15f}},
    {{0.15f, -0.8f, 0.1f, 0.6f, 0.05f, 0.2f, 0.3f, 0}, /* three */
     {0.2f, -1, 0.1f, 0.75f, 0.2f, 0.15f, 0.45f, 0.05f}},
    {{0.2f, -0.9f, 0, 0.75f, 0, 0.35f, 0.35f, -0.05f}}, /* four or more, where the lead counts for little */
};

/* The network's value corrects the chance that LIVES_WEIGHT gives, so a change to that one needs new weights. */
static const float LIVES_WEIGHT = 1.1f; /* log odds of winning for a point's lead, in the last round */
static const float MONEY_WEIGHT = 3;    /* log odds for a lead of one highest bet, with one round to go */
static const float LUCK_WEIGHT = 0.3f;  /* the luck in a seat's points, by the root of those still to come */

/* A seat's cards, from the strongest down. A card's strength is the chance that no rival can beat it. */
typedef struct {
    int count, cards[PT_TOEPEN_MAX_HAND + 1];
    float strengths[PT_TOEPEN_MAX_HAND + 1];
    float share; /* one over the number of live seats */
    float safe;  /* the chance that an unseen card is not with a rival who has yet to play to this trick */
    uint32_t unseen;
    int to_beat; /* PT_NO_CARD before the lead */
} HandStrength;

/* How many of `cards` beat this one. */
PT_INLINE int count_higher(uint32_t cards, int card) { return count_bits((cards >> card >> SUITS) & suit_cards(0)); }

/* The chance that no rival has a higher card: `safe` to the power of the unseen ones, which are at most seven. The
 * power is taken by squaring, with look-ups in place of branches. */
PT_INLINE float unbeaten(uint32_t unseen, int card, float safe) {
    int higher = count_higher(unseen, card);
    float square = safe * safe;
    const float powers[3][2] = {{1, safe}, {1, square}, {1, square * square}};
    return powers[0][higher & 1] * powers[1][(higher >> 1) & 1] * powers[2][higher >> 2];
}

/* The tricks that a live seat has left, counting the open one. */
PT_INLINE int tricks_left(const State *state, int seat) {
    return count_bits(state->hands[seat]) + has(state->in_trick, seat);
}

/* The card to beat in the open trick: if a fold has left none, the lowest of the suit led. */
PT_INLINE int card_to_beat(const State *state) {
    if (!state->in_trick) return PT_NO_CARD;
    int suit = suit_of(state->trick[state->leader]), seat = highest_of_suit(state, state->in_trick & state->live, suit);
    return seat == PT_NOBODY ? suit : state->trick[seat];
}

PT_INLINE HandStrength hand_strength(const State *state, uint32_t gone, int seat) {
    HandStrength hand = {.unseen = ~(gone | state->hands[seat]), .to_beat = card_to_beat(state)};
    unsigned rivals = state->live & ~bit(seat);
    int size = tricks_left(state, seat), others = count_bits(rivals);
    float unseen = (float)max_int(count_bits(hand.unseen), 1);
    /* The chance that an unseen card is with no rival at all. */
    float safe = clamp(1 - (float)(size * others) / (unseen + (float)count_bits(rivals & state->in_trick)), 0.05f, 1);
    hand.share = 1 / (float)(others + 1);
    hand.safe = 1 - (float)(size * count_bits(rivals & ~state->in_trick)) / unseen;
    for (uint32_t rest = state->hands[seat]; rest; rest &= rest - 1) {
        int card = lowest(rest), at = hand.count++;
        float strength = unbeaten(hand.unseen, card, safe);
        for (; at && hand.strengths[at - 1] <= strength; at--) {
            hand.cards[at] = hand.cards[at - 1];
            hand.strengths[at] = hand.strengths[at - 1];
        }
        hand.cards[at] = card;
        hand.strengths[at] = strength;
    }
    return hand;
}

enum { NONE_SPENT = PT_TOEPEN_MAX_HAND };

/* The place of the card that has `n` stronger ones, once the card at `spent` is gone. */
PT_INLINE int nth_kept(int n, int spent) { return n + (spent <= n); }

/* The chance of the last trick without the card at `spent`, given the chance of leading the next trick. */
PT_INLINE float hand_chance(const HandStrength *hand, int spent, float lead) {
    int left = hand->count - (spent < hand->count);
    if (!left) return lead;
    float best = hand->strengths[nth_kept(0, spent)], second = hand->strengths[nth_kept(1, spent)],
          third = hand->strengths[nth_kept(2, spent)];
    bool suited = left > 1 && suit_of(hand->cards[nth_kept(0, spent)]) == suit_of(hand->cards[nth_kept(1, spent)]);
    const float features[FEATURES] = {1,      hand->share,   best,  best * hand->share,
                                      second, best * second, third, suited * best};
    const float (*weights)[FEATURES] = FEATURE_WEIGHTS[min_int(left, PT_TOEPEN_HAND) - 1];
    if (left >= PT_TOEPEN_HAND) lead = 0;
    float chance = 0;
    const float *following = weights[0], *leading = weights[1];
    for (int i = 0; i < FEATURES; i++) chance += features[i] * (following[i] + lead * (leading[i] - following[i]));
    return chance;
}

/* The chance that a card takes the open trick. */
PT_INLINE float trick_chance(const HandStrength *hand, int card, int to_beat) {
    return (float)((suit_of(card) == suit_of(to_beat)) & (card >= to_beat)) * unbeaten(hand->unseen, card, hand->safe);
}

/* The chance of the last trick after playing the card at that place in the hand. */
PT_INLINE float chance_with(const HandStrength *hand, int at) {
    int card = hand->cards[at], to_beat = hand->to_beat == PT_NO_CARD ? card : hand->to_beat;
    return hand_chance(hand, at, trick_chance(hand, card, to_beat));
}

typedef struct {
    int card;
    float chance;
} CardChoice;

/* The playable card with the best chance of the last trick; with a `sign` of -1, the worst. */
PT_INLINE CardChoice best_card(const State *state, const HandStrength *hand, int seat, float sign) {
    uint32_t playable = playable_cards(state, seat);
    CardChoice best = {PT_NO_CARD, -10 * sign}; /* worse than any card */
    for (int i = hand->count - 1; i >= 0; i--) {
        int card = hand->cards[i];
        if (!has(playable, card)) continue;
        float chance = chance_with(hand, i);
        if (sign * chance > sign * best.chance) best = (CardChoice){card, chance};
    }
    return best;
}

/* The seat that plays the next card. */
PT_INLINE int next_to_play(const State *state) {
    if (state->phase == PT_TOEPEN_PHASE_PLAY) return state->turn;
    if (state->phase == PT_TOEPEN_PHASE_ANSWER && !is_blind(state)) return state->due;
    return next_seat(state->live, state->dealer);
}

/* A live seat's chance of taking the last trick, if nobody folds. */
static inline float round_chance(const State *state, uint32_t gone, int seat) {
    HandStrength hand = hand_strength(state, gone, seat);
    if (has(state->in_trick, seat))
        return hand_chance(&hand, NONE_SPENT, trick_chance(&hand, state->trick[seat], hand.to_beat));
    if (state->in_trick || next_to_play(state) == seat) return best_card(state, &hand, seat, 1).chance;
    return hand_chance(&hand, NONE_SPENT, 0);
}

/* About how many more points each seat will take before the game ends, after this round. */
PT_INLINE float points_to_go(const Rules *rules, const int64_t *scores, uint32_t round) {
    int limit = rules->options.limit, most = 0, second = 0, least = limit - rules->lowest_score;
    for (int seat = 0; seat < rules->options.players; seat++) {
        int lives = limit - (int)scores[seat];
        second = max_int(second, min_int(most, lives));
        most = max_int(most, lives);
        least = min_int(least, lives);
    }
    float to_go = (float)max_int(rules->options.ends == PT_TOEPEN_ENDS_FIRST_OUT ? least : second, 0);
    if (!rules->last_round) return to_go;
    return clamp((float)rules->options.base_stake * (float)(rules->last_round - round), 0, to_go);
}

/* A lead in points counts for less the longer the game has to go, as luck adds up with the root of the time. */
static inline float chance_on_points(const Rules *rules, const int64_t *scores, uint32_t round, int seat) {
    if (scores[seat] >= rules->options.limit) return 0;
    float base = (float)rules->options.base_stake, strengths[PT_MAX_SEATS];
    float scale = LIVES_WEIGHT / square_root(base * (points_to_go(rules, scores, round) + base));
    unsigned alive = 0;
    for (int other = 0; other < rules->options.players; other++) {
        strengths[other] = -scale * (float)scores[other];
        alive |= (unsigned)(scores[other] < rules->options.limit) << other;
    }
    return softmax(strengths, alive, seat);
}

/* The lives that a seat can expect to end with. It cannot lose more than it has, so luck is worth something to a seat
 * that will end near the limit. */
PT_INLINE float final_lives(float lives, float to_go, float luck) {
    if (lives <= 0) return 0;
    float left = lives - to_go, distance = left < 0 ? -left : left;
    return (left > 0 ? left : 0) + (to_go > 0 ? luck * exponential(-distance / (2 * luck)) : 0);
}

/* The payoff that a seat can expect under `max_rounds`: its final lead over each of the others, added up. */
static inline float expected_lead(const Rules *rules, const int64_t *scores, uint32_t round, int seat) {
    float to_go = points_to_go(rules, scores, round), lead = 0;
    float luck = LUCK_WEIGHT * square_root((float)rules->options.base_stake * to_go);
    for (int other = 0; other < rules->options.players; other++) {
        float lives = final_lives((float)(rules->options.limit - scores[other]), to_go, luck);
        lead += other == seat ? (float)(rules->options.players - 1) * lives : -lives;
    }
    return lead;
}

/* What scores are worth to a seat in a game without a pot, in proportion to its payoff. */
static inline float worth_of_points(const Rules *rules, const int64_t *scores, uint32_t round, int seat) {
    return rules->options.max_rounds ? expected_lead(rules, scores, round, seat)
                                     : chance_on_points(rules, scores, round, seat);
}

static inline float chance_on_money(const Rules *rules, const State *state, int seat) {
    const pt_toepen_options *options = &rules->options;
    float strengths[PT_MAX_SEATS], bet = clamp((float)(state->pot + options->floor), 1, (float)options->max_bet);
    float scale = MONEY_WEIGHT / (bet * square_root((float)((uint32_t)options->rounds - state->round)));
    for (int other = 0; other < options->players; other++)
        strengths[other] = scale * (float)(state->scores[other] - state->scores[seat]);
    return softmax(strengths, all_seats(options->players), seat);
}

/* Whether the payoffs are amounts of money or points, and not just wins and losses. */
PT_INLINE bool pays_amounts(const Rules *rules) { return rules->options.pot || rules->options.max_rounds; }

/* The expected payoff where that is an amount. Every seat has the same claim on a pot, and pays the same to top it up.
 */
static inline double expected_amount(const Rules *rules, const State *state, int seat) {
    if (is_over(state)) return (double)payoff(rules, state, seat);
    if (!rules->options.pot) return expected_lead(rules, state->scores, state->round, seat);
    return (double)state->scores[seat] + (double)state->pot / rules->options.players;
}

/* 1 for a sole winner and 0 for the seats that it beat. Where the bots play to win, a tie counts as its payoff does. */
static inline float share_of_win(const Rules *rules, const State *state, int seat) {
    if (pays_amounts(rules)) return has(state->winners, seat) / (float)count_bits(state->winners);
    return (float)(payoff(rules, state, seat) + 1) / (float)rules->options.players;
}

static inline float evaluate(const Rules *rules, const State *state, int seat) {
    if (is_over(state)) return share_of_win(rules, state, seat);
    return rules->options.pot ? chance_on_money(rules, state, seat)
                              : chance_on_points(rules, state->scores, state->round, seat);
}

#endif
