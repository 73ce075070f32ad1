/* Toepen's network at work: its mixed strategy, and its value of the scores. */
#ifndef PT_TOEPEN_NETWORK_H
#define PT_TOEPEN_NETWORK_H

#include "toepen_inputs.h"
#include "evaluator.inc"

static const float SMALLEST_UNIT = 0.004f; /* the least that `decision_unit` gives */

enum { CHOOSE_KNOCK, CHOOSE_WAIT }; /* the choices of a seat that is not on turn */

/* A seat's choices, and what the network makes of each. */
typedef struct {
    int count;
    Move moves[PT_TOEPEN_MAX_MOVES];
    uint8_t outputs[PT_TOEPEN_MAX_MOVES];
    float logits[PT_TOEPEN_MAX_MOVES];
    Inputs inputs;
    Hidden hidden;
} Policy;

/* The one seat that the network asks about a knock out of turn, or PT_NOBODY: the holder of the last trick. Earlier, a
 * turn is still to come, with more to go on. */
PT_INLINE int late_knocker(const Rules *rules, const State *state) {
    if (state->phase != PT_TOEPEN_PHASE_PLAY || rules->options.knocking != PT_TOEPEN_KNOCKING_ANY) return PT_NOBODY;
    int seat = trick_holder(state);
    return seat != PT_NOBODY && !state->hands[seat] && may_knock(rules, state, seat) ? seat : PT_NOBODY;
}

PT_INLINE int output_of(const Rules *rules, const State *state, SuitOrder order, int seat, Move move) {
    if (move.what < PT_TOEPEN_CARDS) return card_output(order, shown_cards(state, seat), (int)move.what);
    int output = OUT_WORDS + (int)move.what - PT_TOEPEN_KNOCK;
    if (!move.amount) return output;
    int eighths = (int)((uint64_t)LISTED_BETS * move.amount / highest_bet(rules, state)); /* each has its own output */
    return output + max_int(eighths - 1, 0);
}

PT_INLINE void list_choices(const Situation *now, int seat, Policy *policy) {
    MoveGen gen;
    if (seat != now->state.turn) {
        policy->count = 2;
        policy->moves[CHOOSE_KNOCK] = policy->moves[CHOOSE_WAIT] = (Move){PT_TOEPEN_KNOCK, 0};
        return;
    }
    uint32_t count = count_moves(now->rules, &now->state, &gen), shown = shown_cards(&now->state, seat);
    policy->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Move *move = &policy->moves[policy->count];
        nth_move(now->rules, &now->state, &gen, i, move);
        if (move->what >= PT_TOEPEN_CARDS || has(shown, (int)move->what)) policy->count++;
    }
}

/* A forced move is listed without running the network. */
static void find_policy(const Situation *now, int seat, Policy *policy) {
    list_choices(now, seat, policy);
    policy->logits[0] = 0;
    if (policy->count == 1) return;
    SuitOrder order = describe_round(now->rules, &now->state, &now->memory, seat, &policy->inputs);
    forward(now->network, &policy->inputs, &policy->hidden);
    for (int i = 0; i < policy->count; i++) {
        bool waits = seat != now->state.turn && i == CHOOSE_WAIT;
        policy->outputs[i] =
            (uint8_t)(waits ? OUT_WAIT : output_of(now->rules, &now->state, order, seat, policy->moves[i]));
        policy->logits[i] = read_output(now->network, &policy->hidden, policy->outputs[i]);
    }
}

/* The softmax of the logits times `sharpness`. */
PT_INLINE void find_probabilities(const Policy *policy, float sharpness, float *probabilities) {
    float highest = policy->logits[0], sum = 0;
    for (int i = 1; i < policy->count; i++) highest = policy->logits[i] > highest ? policy->logits[i] : highest;
    for (int i = 0; i < policy->count; i++) {
        probabilities[i] = exponential(sharpness * (policy->logits[i] - highest));
        sum += probabilities[i];
    }
    for (int i = 0; i < policy->count; i++) probabilities[i] /= sum;
}

static int draw_choice(const Policy *policy, float sharpness, Random *random) {
    float probabilities[PT_TOEPEN_MAX_MOVES], left = random_fraction(random);
    if (policy->count < 2) return 0;
    find_probabilities(policy, sharpness, probabilities);
    for (int choice = 0; choice < policy->count - 1; choice++) {
        left -= probabilities[choice];
        if (left < 0) return choice;
    }
    return policy->count - 1;
}

/* The value output corrects the heuristic's chance, in units of that chance's standard deviation. */
PT_INLINE float value_unit(float chance) { return square_root(chance * (1 - chance) + 1e-6f); }

static float network_evaluate(const Situation *now, int seat) {
    const State *state = &now->state;
    float chance = evaluate(now->rules, state, seat);
    if (is_over(state) || !knows_scores(now->rules) || !has(state->in_game, seat)) return chance;
    Inputs inputs;
    Hidden hidden;
    describe_scores(now->rules, state, seat, &inputs);
    forward(now->network, &inputs, &hidden);
    return clamp(chance + value_unit(chance) * read_output(now->network, &hidden, OUT_VALUE), 0, 1);
}

/* What a decision is about, in chances of winning or in payoff: roughly one base stake, or half the bets at stake. The
 * policy is trained on gains in this unit, so that it takes as much care when far behind as in a close game. */
static float decision_unit(const Rules *rules, const State *state, int seat) {
    if (rules->options.pot) {
        float players = (float)rules->options.players, bets = 0;
        for (int other = 0; other < rules->options.players; other++) bets += (float)state->bets[other];
        if (state->phase == PT_TOEPEN_PHASE_BET) return (float)highest_bet(rules, state) / 2;
        return (bets ? (float)state->bets[seat] + bets / players : (float)max_int(rules->options.pass_penalty, 1)) / 2;
    }
    int64_t won[PT_MAX_SEATS], lost[PT_MAX_SEATS], base = rules->options.base_stake;
    for (int other = 0; other < PT_MAX_SEATS; other++) {
        won[other] = state->scores[other] + base * has(state->live & ~bit(seat), other);
        lost[other] = state->scores[other] + base * (other == seat);
    }
    float swing = worth_of_points(rules, won, state->round, seat) - worth_of_points(rules, lost, state->round, seat);
    return swing > 2 * SMALLEST_UNIT ? swing / 2 : SMALLEST_UNIT;
}

#endif
