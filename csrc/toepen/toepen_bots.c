/* Toepen's rule of thumb, and the rest of what search/tree.h asks for. */
#include "chances.h"
#include "sample.h"

enum { WORLD_DRAWS = 3, BRANCHES_ON_OTHERS = true };

/* By trick: the chance that is worth a knock, and what a chance counts for once another seat has knocked. */
static const float KNOCK_ABOVE[4] = {0.45f, 0.5f, 0.55f, 0.6f};
static const float AFTER_A_KNOCK[4] = {1.0f, 0.9f, 0.8f, 0.7f};
static const float KNOCK_HEADS_UP = 0.1f, KNOCK_RAISED = 0.05f, KNOCK_FOR_LIFE = 0.05f, KNOCK_IN_VAIN = 0.2f;
static const float INTERJECT_ABOVE = 0.8f, STUBBORN = 0.02f, CALL_WAITING = 0.02f, BLUFFS = 0.02f;
static const float BET_ABOVE = 0.45f, SMALL_BET_ABOVE = 0.3f, CHECKS = 0.04f;
/* How far a stranger is thought to stray from the rule of thumb. */
static const float SLIPS = 0.1f, MOODS = 0.3f, LOOSE = 0.0f;
static const float KEPT = 0.3f, KNOCKED = 4.0f, CALLED = 2.0f, FALSE_LAUNDRY = 0.05f;

typedef uint32_t Notes; /* the cards played this round */

static Notes first_notes(const pt_toepen_view *view) {
    Notes played = 0;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        for (int trick = 0; trick < PT_TOEPEN_HAND; trick++)
            if (view->seen.played[seat][trick] != PT_NO_CARD) played |= bit(view->seen.played[seat][trick]);
    return played;
}

PT_INLINE void take_note(Notes *played, const State *state, const Move *move) {
    (void)state;
    if (move->what < PT_TOEPEN_CARDS) *played |= bit((int)move->what);
}

PT_INLINE Move say(int what) {
    Move move = {(uint32_t)what, 0};
    return move;
}

static float chance_worth_a_knock(const Rules *rules, const State *state, int seat) {
    bool in_vain = true;
    for (unsigned rivals = state->live & ~bit(seat); rivals; rivals &= rivals - 1)
        in_vain &= plays_for_life(rules, state, lowest(rivals));
    bool for_life = state->scores[seat] + state->stake + rules->options.base_stake >= rules->options.limit;
    return KNOCK_ABOVE[state->tricks] + KNOCK_HEADS_UP * (count_bits(state->live) == 2) + KNOCK_IN_VAIN * in_vain +
           KNOCK_RAISED * (state->knocker != PT_NOBODY) + KNOCK_FOR_LIFE * for_life;
}

static bool all_passed(const Rules *rules, const State *state) {
    uint32_t bets = 0;
    for (int seat = 0; seat < rules->options.players; seat++) bets |= state->bets[seat];
    return !bets;
}

static Move knock_or_play(const Rules *rules, const State *state, Notes played, float mood, Random *random) {
    int seat = state->turn;
    Outlook outlook = outlook_of(state, played, seat);
    Plan plan = best_card(state, &outlook, seat, rules->options.pot && all_passed(rules, state) ? -1.0f : 1.0f);
    bool bluffs = random_fraction(random) < BLUFFS && plan.chance > 0;
    bool knocks =
        may_knock(rules, state, seat) && (bluffs || plan.chance + mood > chance_worth_a_knock(rules, state, seat));
    return say(knocks ? PT_TOEPEN_KNOCK : plan.card);
}

/* The seat's chance in the game if it takes `own` points, and each live seat but it and `winner` takes the stake. */
static float chance_after(const Rules *rules, const State *state, int seat, int own, int winner) {
    int64_t scores[PT_MAX_SEATS];
    for (int other = 0; other < rules->options.players; other++)
        scores[other] =
            state->scores[other] + (other == seat ? own : has(state->live & ~bit(winner), other) * state->stake);
    return chance_on_points(rules, scores, seat);
}

/* Calls if the odds are good enough, counted in chances of winning the game. */
static Move call_or_fold(const Rules *rules, const State *state, Notes played, float mood) {
    int seat = state->turn, rival = state->knocker;
    if (!may_fold(rules, state, seat)) return say(PT_TOEPEN_CALL);
    float chance = round_chance(state, played, seat);
    if (chance <= 0) return say(PT_TOEPEN_FOLD);
    if (rival == PT_NOBODY)
        rival = next_seat(state->live, seat);
    else
        chance *= AFTER_A_KNOCK[state->tricks];
    chance += mood + STUBBORN + CALL_WAITING * (float)(count_bits(state->waiting) - 1);
    float calling = chance * chance_after(rules, state, seat, 0, seat) +
                    (1 - chance) * chance_after(rules, state, seat, state->stake, rival);
    bool folds = chance_after(rules, state, seat, cost_of_folding(rules, state), rival) > calling;
    return say(folds ? PT_TOEPEN_FOLD : PT_TOEPEN_CALL);
}

/* Bets all or nothing, except for the least bet that escapes the penalty for winning when all have passed. */
static Move bet_or_pass(const Rules *rules, const State *state, float mood) {
    float chance = round_chance(state, 0, state->turn) + mood;
    Move bet = {PT_TOEPEN_BET, chance > BET_ABOVE ? highest_bet(rules, state) : listed_bet(rules, state, 1)};
    bool escapes =
        chance > SMALL_BET_ABOVE && bet.amount < (uint32_t)rules->options.pass_penalty && all_passed(rules, state);
    return chance > BET_ABOVE || escapes ? bet : say(PT_TOEPEN_PASS);
}

static Move declaration(const Rules *rules, const State *state) {
    uint32_t hand = state->hands[state->turn];
    if (stock_allows_laundry(rules, state) && is_laundry(rules, hand)) return say(PT_TOEPEN_LAUNDRY);
    bool draws = stock_allows_draw(rules, state) && odd_card(hand) && rank_of(lowest(odd_card(hand))) < RANKS - 2;
    return say(draws ? PT_TOEPEN_DRAW : PT_TOEPEN_KEEP);
}

/* `mood` is added to the seat's chance of the round. */
static Move move_in_mood(const Rules *rules, const State *state, Notes played, float mood, Random *random) {
    switch (state->phase) {
    case PT_TOEPEN_PHASE_PLAY: return knock_or_play(rules, state, played, mood, random);
    case PT_TOEPEN_PHASE_SHOW: return say(PT_TOEPEN_SHOW);
    case PT_TOEPEN_PHASE_DECLARE: return declaration(rules, state);
    case PT_TOEPEN_PHASE_BET: return bet_or_pass(rules, state, mood);
    case PT_TOEPEN_PHASE_CHECK: { /* each picture held here is one that the claimant lacks */
        bool checks = random_fraction(random) < CHECKS * (float)count_bits(state->hands[state->turn] & PICTURES);
        return say(checks ? PT_TOEPEN_CHECK : PT_TOEPEN_TRUST);
    }
    default: return call_or_fold(rules, state, played, mood + (mood != 0) * LOOSE);
    }
}

static Move rule_of_thumb(const Rules *rules, const State *state, const Notes *played, Random *random) {
    return move_in_mood(rules, state, *played, 0, random);
}

static Move likely_move(const Rules *rules, const State *state, const Notes *played, Random *random) {
    Menu menu;
    if (random_fraction(random) >= SLIPS)
        return move_in_mood(rules, state, *played, MOODS * (random_fraction(random) - 0.5f), random);
    return pick(rules, state, &menu, random_below(random, survey(rules, state, &menu)));
}

/* Only after its last card: until then a turn will come, with more to go on. */
static bool rule_interjects(const Rules *rules, const State *state, const Notes *played, int seat) {
    (void)rules;
    return !state->hands[seat] && round_chance(state, *played, seat) > INTERJECT_ABOVE;
}

static float promise(const Rules *rules, const State *state, const Move *move) {
    (void)rules, (void)state, (void)move;
    return 0;
}

/* Players keep their high cards, and knock, call and bet with good hands: though not always. */
static float plausibility(const Rules *rules, const pt_toepen_view *view, const State *world) {
    if (world->phase == PT_TOEPEN_PHASE_CHECK) return is_laundry(rules, world->hands[world->due]) ? 1 : FALSE_LAUNDRY;
    float weight = 1;
    for (unsigned rivals = world->live & ~bit(view->seat); rivals; rivals &= rivals - 1) {
        int seat = lowest(rivals);
        uint32_t hand = world->hands[seat];
        float spent = (float)(PT_TOEPEN_HAND - count_bits(hand));
        for (; hand; hand &= hand - 1) weight *= 1 + KEPT * spent * (float)rank_of(lowest(hand)) / RANKS;
        bool bold = seat == world->knocker || 2 * (int64_t)world->bets[seat] > highest_bet(rules, world);
        if (!bold && (world->knocker == PT_NOBODY || has(world->waiting, seat))) continue;
        float chance = clamp(round_chance(world, first_notes(view), seat), 0, 0.7f);
        weight *= 1 + (bold ? KNOCKED * KNOCKED * chance * chance : CALLED * chance);
    }
    return weight;
}

#include "../search/tree.h"
