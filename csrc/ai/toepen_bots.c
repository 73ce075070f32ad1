/* Toepen's evaluators, and the bots that play by them. */
#include "../common/dispatch.h"
#include "../toepen/sample.h"
#include "toepen_beliefs.h"

/* The opponents of a simulation. */
static const float RANDOM_MOVES = 0.03f; /* share of their moves that are random */
static const float MAX_BIAS = 0.17f;     /* the most by which they misjudge their chance of the round */
static const float NEVER_FOLD = 0.22f;   /* share of simulated tables that never fold */
static const float PLAY_LOW = 0.1f;      /* share that also never knock, and always play their lowest card */
/* Share of the network's simulations whose opponents follow the heuristic. With the network alone in their seats, the
 * search finds bluffs that work on nobody else. */
static const float HEURISTIC_TABLES = 0.65f;

/* Priors, in units of `decision_unit`. Without them a short search follows noise, which is larger than most gains. */
static const float DEVIATION_COST = 0.7f; /* the loss of a move that the heuristic would not make */
static const float ENTROPY_BONUS = 0.03f; /* as at the end of training; times a move's logit, it is the move's gain */
static const float PRIOR_WEIGHT = 3;      /* how many times that gain counts */

/* The bot multiplies the logits by this. Doubling them drops most of training's exploration. Between two players the
 * mixture is near an equilibrium, and changing it would let the other read the bluffs. */
static float sharpness_at(const Situation *now) { return count_bits(now->state.in_game) > 2 ? 2 : 1; }

static double expected_payoff(const Situation *now, int seat) { return expected_amount(now->rules, &now->state, seat); }

/* The payoff that counts as a whole game won: that of about eight rounds. 0 if only winning counts. */
static float payoff_unit(const Situation *now) {
    const float rounds = 8;
    const pt_toepen_options *options = &now->rules->options;
    if (options->pot) return rounds * (float)highest_bet(now->rules, &now->state);
    return options->max_rounds ? rounds * (float)(options->players * options->base_stake) : 0;
}

static float heuristic_evaluate(const Situation *now, int seat) { return evaluate(now->rules, &now->state, seat); }

static Move heuristic_move(Situation *now) {
    return biased_move(now->rules, &now->state, now->memory.gone, 0, &now->random);
}

static bool heuristic_knocks(Situation *now, int seat) {
    return heuristic_interjects(&now->state, now->memory.gone, seat);
}

static float heuristic_prior(const Situation *now, int seat, const Move *move) {
    Situation copy = *now;
    bool agrees = seat == now->state.turn ? heuristic_move(&copy).what == move->what
                                          : heuristic_knocks(&copy, seat) == (move != NULL);
    return agrees ? 0 : -DEVIATION_COST * decision_unit(now->rules, &now->state, seat);
}

static Move heuristic_opponent(Situation *now, float style) {
    const State *state = &now->state;
    if (state->phase == PT_TOEPEN_PHASE_ANSWER && style < NEVER_FOLD) return say(PT_TOEPEN_CALL);
    if (state->phase == PT_TOEPEN_PHASE_PLAY && style < PLAY_LOW)
        return say(lowest(playable_cards(state, state->turn)));
    if (random_fraction(&now->random) < RANDOM_MOVES) return random_move(now);
    float bias = MAX_BIAS * (2 * random_fraction(&now->random) - 1);
    return biased_move(now->rules, state, now->memory.gone, bias, &now->random);
}

static const Evaluator HEURISTIC = {
    .evaluate = heuristic_evaluate,
    .payoff = expected_payoff,
    .payoff_unit = payoff_unit,
    .prior = heuristic_prior,
    .prior_visits = 20,
    .policy = heuristic_move,
    .interjects = heuristic_knocks,
    .rollout = heuristic_move,
    .opponent = heuristic_opponent,
    .world_weight = heuristic_world_weight,
    .world_draws = 6,
    .branches_on_opponents = true,
};

static Move network_move(Situation *now) {
    Policy policy;
    find_policy(now, now->state.turn, &policy);
    return policy.moves[draw_choice(&policy, sharpness_at(now), &now->random)];
}

static bool network_knocks(Situation *now, int seat) {
    Policy policy;
    if (seat != late_knocker(now->rules, &now->state)) return false;
    find_policy(now, seat, &policy);
    return draw_choice(&policy, sharpness_at(now), &now->random) == CHOOSE_KNOCK;
}

static float network_prior(const Situation *now, int seat, const Move *move) {
    float unit = PRIOR_WEIGHT * decision_unit(now->rules, &now->state, seat);
    Policy policy;
    if (seat != now->state.turn && seat != late_knocker(now->rules, &now->state)) return move ? -unit / 2 : 0;
    if (tricks_left(&now->state, seat) > HAND) return 0; /* it is not shown every card */
    find_policy(now, seat, &policy);
    int choice = move ? 0 : CHOOSE_WAIT;
    while (move && !same_move(&policy.moves[choice], move)) choice++;
    return ENTROPY_BONUS * unit * policy.logits[choice];
}

static Move network_opponent(Situation *now, float style) {
    return style < HEURISTIC_TABLES ? heuristic_opponent(now, style / HEURISTIC_TABLES) : network_move(now);
}

/* The geometric mean, since the opponents may be of either kind. */
static float mixed_world_weight(const Situation *world, int viewer) {
    return square_root(heuristic_world_weight(world, viewer) * network_world_weight(world, viewer));
}

static const Evaluator NETWORK = {
    .evaluate = network_evaluate,
    .payoff = expected_payoff,
    .payoff_unit = payoff_unit,
    .prior = network_prior,
    .prior_visits = 150,
    .policy = network_move,
    .interjects = network_knocks,
    .rollout = network_move,
    .opponent = network_opponent,
    .world_weight = mixed_world_weight,
    .world_draws = 3,
    .branches_on_opponents = true,
};

static const Evaluator UNGUIDED = {
    .payoff = expected_payoff,
    .payoff_unit = payoff_unit,
    .policy = random_move,
    .rollout = random_move,
    .opponent = random_opponent,
    .opponents_search = true,
    .branches_on_opponents = true,
};

static Move habit(Situation *now) { return habitual_move(now->rules, &now->state); }

/* A game that is over no longer tells who won its last round, so that trick is laid out again. */
static int last_trick_taker(const Situation *end) {
    if (!is_over(&end->state)) return end->state.turn;
    State state = end->state;
    for (int seat = 0; seat < end->rules->options.players; seat++) {
        state.trick[seat] = end->memory.played[seat][state.tricks - 1];
        if (state.trick[seat] != PT_NO_CARD) state.in_trick |= (uint8_t)bit(seat);
    }
    state.leader = end->memory.leader;
    state.live |= (uint8_t)~state.in_game; /* the seats that this round put out */
    return trick_winner(end->rules, &state);
}

/* A round that was not played out went to four of a kind, or to the last seat in it. */
static bool has_won_round(const State *root, const Situation *end, int seat, bool played_out) {
    const State *state = &end->state;
    if (!has(state->live, seat)) return false;
    if (played_out) return last_trick_taker(end) == seat;
    if (!is_over(state)) return state->turn == seat;
    return !several(state->live) ||
           (is_four_of_a_kind(state->hands[seat]) && state->scores[seat] == root->scores[seat]);
}

PT_INLINE int horizon(const Rules *rules) { return (void)rules, 0; }

enum { MEASURES_AT_NEXT_TURN = false };

static void measure(const State *root, const Situation *end, int seat, double *measures) {
    const State *state = &end->state;
    bool played_out = state->tricks && !state->in_trick && !state->hands[seat];
    bool by_folds = !played_out && !several(state->live) && several(state->in_game);
    measures[by_folds ? PT_TOEPEN_WON_BY_FOLDS : PT_TOEPEN_WON_BY_CARDS] += has_won_round(root, end, seat, played_out);
    for (int other = 0; other < end->rules->options.players; other++)
        measures[other == seat ? PT_TOEPEN_SCORE_CHANGE : PT_TOEPEN_OTHERS_CHANGE] +=
            (double)(state->scores[other] - root->scores[other]);
}

#include "mcts.inc"
#include "leaves.inc"
#include "bots.inc"
