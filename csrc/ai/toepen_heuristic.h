/* Toepen's heuristic. */
#ifndef PT_TOEPEN_HEURISTIC_H
#define PT_TOEPEN_HEURISTIC_H

#include "toepen_eval.h"

/* A seat knocks if its chance of the round is above KNOCK_ABOVE, which is by trick, plus those below that apply. */
static const float KNOCK_ABOVE[4] = {0.7f, 0.55f, 0.45f, 0.35f};
static const float HEADS_UP = 0.2f;         /* only one rival is left */
static const float RAISED = 0.15f;          /* somebody has knocked already */
static const float IN_VAIN = 0.5f;          /* every rival is out anyway if it loses */
static const float INTERJECT_ABOVE = 0.95f; /* the chance that is worth a knock out of turn */

/* The chance of a seat that must call or fold. */
static const float AFTER_A_KNOCK[4] = {0.7f, 0.7f, 0.75f,
                                       0.65f}; /* a factor by trick, since the knocker has good cards */
static const float BENEFIT_OF_DOUBT = 0.03f;   /* added, since it may be bluffing */
static const float YET_TO_ANSWER = 0.03f;      /* taken off for each seat that answers later */

static const float BET_ABOVE = 0.55f;       /* more than even, since the others play to spoil a bet */
static const float SMALL_BET_ABOVE = 0.35f; /* for a bet that is smaller than the `pass_penalty` */
static const float CHECKS_PER_PICTURE =
    0.04f; /* how often it checks a claim of laundry, for each picture in its hand */

PT_INLINE Move say(int what) {
    Move move = {(uint32_t)what, 0};
    return move;
}

/* The trick's place in the tables above, which are for the last four. */
PT_INLINE int stage(const State *state, int seat) { return max_int(PT_TOEPEN_HAND - tricks_left(state, seat), 0); }

static inline float knock_threshold(const Rules *rules, const State *state, int seat) {
    bool in_vain = true;
    for (unsigned rivals = state->live & ~bit(seat); rivals; rivals &= rivals - 1)
        in_vain &= plays_for_life(rules, state, lowest(rivals));
    return KNOCK_ABOVE[stage(state, seat)] + HEADS_UP * (count_bits(state->live) == 2) + IN_VAIN * in_vain +
           RAISED * (state->knocker != PT_NOBODY);
}

/* Whether all have passed under a `pass_penalty`, so that every seat plays to lose. */
static inline bool winning_costs(const Rules *rules, const State *state) {
    if (!rules->options.pot) return false;
    uint32_t bets = 0;
    for (int seat = 0; seat < rules->options.players; seat++) bets |= state->bets[seat];
    return !bets && rules->options.pass_penalty;
}

static inline Move knock_or_play(const Rules *rules, const State *state, uint32_t gone, float bias) {
    int seat = state->turn;
    HandStrength hand = hand_strength(state, gone, seat);
    CardChoice best = best_card(state, &hand, seat, winning_costs(rules, state) ? -1.0f : 1.0f);
    bool knocks = may_knock(rules, state, seat) && best.chance + bias > knock_threshold(rules, state, seat);
    return say(knocks ? PT_TOEPEN_KNOCK : best.card);
}

/* What the scores are worth if the seat on turn takes `points`, and the other live seats but `winner` the stake. */
static inline float worth_after(const Rules *rules, const State *state, int points, int winner) {
    int64_t scores[PT_MAX_SEATS];
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        scores[seat] = state->scores[seat] + has(state->live & ~bit(winner), seat) * state->stake;
    scores[state->turn] = state->scores[state->turn] + points;
    return worth_of_points(rules, scores, state->round, state->turn);
}

/* Calls if the odds are good enough, counted in what the game pays. */
static inline Move call_or_fold(const Rules *rules, const State *state, uint32_t gone, float bias) {
    int seat = state->turn, rival = state->knocker == PT_NOBODY ? next_seat(state->live, seat) : state->knocker;
    if (!may_fold(rules, state, seat)) return say(PT_TOEPEN_CALL);
    float chance = round_chance(state, gone, seat);
    if (!state->hands[seat] && chance == 0) return say(PT_TOEPEN_FOLD);
    if (state->knocker != PT_NOBODY && !is_blind(state))
        chance = clamp(chance, 0, 1) * AFTER_A_KNOCK[stage(state, seat)];
    chance += bias + BENEFIT_OF_DOUBT - YET_TO_ANSWER * (float)(count_bits(state->waiting) - 1);
    float calling =
        chance * worth_after(rules, state, 0, seat) + (1 - chance) * worth_after(rules, state, state->stake, rival);
    bool folds = worth_after(rules, state, cost_of_folding(rules, state), rival) > calling;
    return say(folds ? PT_TOEPEN_FOLD : PT_TOEPEN_CALL);
}

/* Bets all or nothing, except for a small bet that escapes the penalty for winning when all have passed. */
static inline Move bet_or_pass(const Rules *rules, const State *state, float bias) {
    float chance = round_chance(state, 0, state->turn) + bias;
    Move bet = {PT_TOEPEN_BET, chance > BET_ABOVE ? highest_bet(rules, state) : listed_bet(rules, state, 1)};
    bool escapes = winning_costs(rules, state) && bet.amount < (uint32_t)rules->options.pass_penalty;
    return chance > (escapes ? SMALL_BET_ABOVE : BET_ABOVE) ? bet : say(PT_TOEPEN_PASS);
}

/* Changes all true laundry, and any odd card below a nine. */
static inline Move declaration(const Rules *rules, const State *state) {
    uint32_t hand = state->hands[state->turn];
    if (stock_allows_laundry(rules, state) && is_laundry(rules, hand)) return say(PT_TOEPEN_LAUNDRY);
    bool draws = stock_allows_draw(rules, state) && odd_card(hand) && rank_of(lowest(odd_card(hand))) < NINE;
    return say(draws ? PT_TOEPEN_DRAW : PT_TOEPEN_KEEP);
}

/* Checks often enough to make a false claim a bad bet. Each picture held here is one that the claimant lacks. */
static inline Move trust_or_check(const State *state, Random *random) {
    bool checks =
        random_fraction(random) < CHECKS_PER_PICTURE * (float)count_bits(state->hands[state->turn] & PICTURES);
    return say(checks ? PT_TOEPEN_CHECK : PT_TOEPEN_TRUST);
}

/* Knocks blind only when that stake would put every rival out, and not this seat. */
static inline Move knock_blind_or_look(const Rules *rules, const State *state) {
    int last_safe = rules->options.limit - 1 - rules->options.blind_knock * rules->options.base_stake;
    unsigned safe = 0;
    for (int seat = 0; seat < rules->options.players; seat++)
        if (state->scores[seat] <= last_safe) safe |= bit(seat);
    return say(safe == bit(state->turn) ? PT_TOEPEN_KNOCK : PT_TOEPEN_LOOK);
}

/* `bias` is added to the seat's chance of the round. */
static inline Move biased_move(const Rules *rules, const State *state, uint32_t gone, float bias, Random *random) {
    switch (state->phase) {
    case PT_TOEPEN_PHASE_PLAY: return knock_or_play(rules, state, gone, bias);
    case PT_TOEPEN_PHASE_SHOW: return say(PT_TOEPEN_SHOW);
    case PT_TOEPEN_PHASE_DECLARE: return declaration(rules, state);
    case PT_TOEPEN_PHASE_CHECK: return trust_or_check(state, random);
    case PT_TOEPEN_PHASE_BLIND: return knock_blind_or_look(rules, state);
    case PT_TOEPEN_PHASE_BET: return bet_or_pass(rules, state, bias);
    default: return call_or_fold(rules, state, gone, bias);
    }
}

/* Only after its last card: until then a turn will come, with more to go on. */
static inline bool heuristic_interjects(const State *state, uint32_t gone, int seat) {
    return !state->hands[seat] && round_chance(state, gone, seat) > INTERJECT_ABOVE;
}

/* A beginner's card: the highest if that takes the trick, and otherwise the lowest. */
static inline int greedy_card(const State *state) {
    uint32_t cards = playable_cards(state, state->turn);
    int best = highest(cards), to_beat = card_to_beat(state);
    bool takes = to_beat == PT_NO_CARD || (suit_of(best) == suit_of(to_beat) && best > to_beat);
    return takes ? best : lowest(cards);
}

/* A beginner's habits: it plays for every trick, trusts a ten too much, calls to see what happens, and overlooks the
 * extras. It never bluffs. */
static inline Move habitual_move(const Rules *rules, const State *state) {
    int seat = state->turn;
    bool has_ten = state->hands[seat] & rank_cards(TEN);
    switch (state->phase) {
    case PT_TOEPEN_PHASE_PLAY: {
        bool knocks = has_ten && state->tricks && state->knocker == PT_NOBODY && may_knock(rules, state, seat);
        return say(knocks ? PT_TOEPEN_KNOCK : greedy_card(state));
    }
    case PT_TOEPEN_PHASE_SHOW: return say(PT_TOEPEN_SHOW);
    case PT_TOEPEN_PHASE_DECLARE: return say(PT_TOEPEN_KEEP);
    case PT_TOEPEN_PHASE_CHECK: return say(PT_TOEPEN_TRUST);
    case PT_TOEPEN_PHASE_BLIND: return say(PT_TOEPEN_LOOK);
    case PT_TOEPEN_PHASE_BET: return has_ten ? (Move){PT_TOEPEN_BET, listed_bet(rules, state, 1)} : say(PT_TOEPEN_PASS);
    default: return say(PT_TOEPEN_CALL);
    }
}

#endif
