/* Tock's evaluators, and the bots that play by them. */
#include "../common/dispatch.h"
#include "../tock/sample.h"
#include "tock_heuristic.h"
#include "tock_network.h"

/* A seven or a wild joker may have hundreds of moves, so a simulation weighs only some. */
enum { OPPONENT_CANDIDATES = 12, OWN_CANDIDATES = 24 };
static const float CHANCE_PER_STEP = 0.0003f; /* turns the heuristic's value of a move into its prior */

typedef float MoveValue(const Situation *now, const Move *move);

/* The best of the first `most` moves and half as many others, drawn at random. */
static Move best_among(Situation *now, uint32_t most, MoveValue *value_of) {
    MoveGen gen;
    uint32_t count = count_moves(now->rules, &now->state, &gen), candidates = most + most / 2;
    Move best, move;
    float highest = 0;
    for (uint32_t i = 0; i < count && i < candidates; i++) {
        uint32_t index = i < most || count <= candidates ? i : most + random_below(&now->random, count - most);
        nth_move(now->rules, &now->state, &gen, index, &move);
        float value = count > 1 ? value_of(now, &move) : 0;
        if (i == 0 || value > highest) {
            highest = value;
            best = move;
        }
    }
    return best;
}

static float heuristic_value(const Situation *now, const Move *move) {
    return move_value(now->rules, &now->state, move);
}

static float heuristic_evaluate(const Situation *now, int seat) { return evaluate(now->rules, &now->state, seat); }

static float heuristic_prior(const Situation *now, int seat, const Move *move) {
    (void)seat;
    return CHANCE_PER_STEP * heuristic_value(now, move);
}

static Move heuristic_move(Situation *now) { return best_among(now, PT_TOCK_MAX_MOVES, heuristic_value); }

static Move heuristic_opponent(Situation *now, float style) {
    (void)style;
    return best_among(now, OPPONENT_CANDIDATES, heuristic_value);
}

static const Evaluator HEURISTIC = {
    .evaluate = heuristic_evaluate,
    .prior = heuristic_prior,
    .prior_visits = 20,
    .policy = heuristic_move,
    .rollout = heuristic_move,
    .opponent = heuristic_opponent,
};

static float network_prior(const Situation *now, int seat, const Move *move) {
    (void)seat;
    return sigmoid(move_logit(now, move));
}

static Move network_move(Situation *now) { return best_among(now, PT_TOCK_MAX_MOVES, move_logit); }

static Move network_rollout(Situation *now) { return best_among(now, OWN_CANDIDATES, move_logit); }

static const Evaluator NETWORK = {
    .evaluate = network_evaluate,
    .prior = network_prior,
    .prior_visits = 20,
    .policy = network_move,
    .rollout = network_rollout,
    .opponent = heuristic_opponent,
};

static const Evaluator UNGUIDED = {.policy = random_move, .rollout = random_move, .opponent = random_opponent};

static float habit_value(const Situation *now, const Move *move) {
    return habitual_value(now->rules, &now->state, move);
}

static Move habit(Situation *now) { return best_among(now, PT_TOCK_MAX_MOVES, habit_value); }

/* With `refill` a deal may have one move left or a hundred, so a simulation goes this often round the table. */
enum { ROUNDS_AHEAD = 2 };

PT_INLINE int horizon(const Rules *rules) { return rules->options.refill * ROUNDS_AHEAD * rules->options.players; }

enum { MEASURES_AT_NEXT_TURN = true };

static void measure(const State *root, const Situation *later, int seat, double *measures) {
    int owner = played_seat(later->rules, &root->board, seat);
    for (int pawn = 0; pawn < PAWNS; pawn++) measures[pawn] += later->state.board.pawns[PAWNS * owner + pawn] == BASE;
}

#include "mcts.inc"
#include "leaves.inc"
#include "bots.inc"
