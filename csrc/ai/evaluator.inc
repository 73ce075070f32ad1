/* The evaluator: all that the tree search and the bots know about playing well. Each game has its heuristic, its
 * network, and one that knows only the rules, for a caller who evaluates the leaves. Include this after the game's
 * memory.h and inputs.h. */
#include "../common/random.h"

/* A position, with what the table remembers of this deal and the means to judge it. */
typedef struct {
    const Rules *rules;
    const Network *network; /* NULL for the heuristic */
    State state;
    Memory memory;
    Random random;
} Situation;

/* Only `evaluate`, `payoff` and `world_weight` may read another seat's cards. A member marked optional may be NULL. */
typedef struct {
    /* The chance that the seat's team wins, between deals or at the end. */
    float (*evaluate)(const Situation *now, int seat);
    /* Optional, for a game whose payoffs can be money or points: the seat's expected payoff at those times, and the
     * payoff that counts as much as a sure win. The search plays for the payoff unless that unit is 0. */
    double (*payoff)(const Situation *now, int seat);
    float (*payoff_unit)(const Situation *now);
    /* Optional. A guess at the gain of a seat's move, give or take a constant; NULL stands for waiting out of turn. It
     * orders the root's moves, and counts for `prior_visits` tries of each when the search is over. */
    float (*prior)(const Situation *now, int seat, const Move *move);
    float prior_visits;

    /* The bot's move without search, which is also the baseline at the root. */
    Move (*policy)(Situation *now);
    /* Optional. Whether that policy makes the move that a seat has out of turn. */
    bool (*interjects)(Situation *now, int seat);
    /* The searching seat's own move beyond the tree. */
    Move (*rollout)(Situation *now);

    /* The opponent model. `style` is from 0 to 1, and stays the same for a simulation. */
    Move (*opponent)(Situation *now, float style);
    /* Optional. Above 0: how well a sampled world explains the others' play so far. */
    float (*world_weight)(const Situation *world, int viewer);
    int world_draws;            /* worlds to draw and weigh for each one that is searched */
    bool branches_on_opponents; /* whether they have few enough moves to give each a node */
    bool opponents_search;      /* whether they choose among those nodes, against the viewer, for want of a model */
} Evaluator;

PT_INLINE bool same_move(const Move *a, const Move *b) { return !memcmp(a, b, sizeof *a); }

/* Plays a legal move, but does not start the next deal. */
static void play_on(Situation *now, int seat, const Move *move) {
    remember(now->rules, &now->memory, &now->state, seat, move);
    apply(now->rules, &now->state, seat, move, NULL);
}

static inline Move random_move(Situation *now) {
    MoveGen gen;
    Move move;
    uint32_t count = count_moves(now->rules, &now->state, &gen);
    nth_move(now->rules, &now->state, &gen, random_below(&now->random, count), &move);
    return move;
}

static inline Move random_opponent(Situation *now, float style) {
    (void)style;
    return random_move(now);
}
