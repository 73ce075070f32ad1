/* Information-set Monte Carlo tree search. Include it after the game's sample.h, and an Evaluator named HEURISTIC.
 *
 * A simulation plays one sampled world to the end of its deal. The viewer chooses from the tree, by upper confidence
 * bounds over availability counts, and beyond it by the rollout policy. The others follow the opponent model: choosing
 * their moves from the tree too would teach them the viewer's hand, which is the same in every world.
 *
 * The luck of the cards is far greater than the difference between two moves. So several root moves are tried in each
 * world with common random numbers, and each is measured against the policy's move.
 */
#include "approx.h"

enum { MOVES_PER_WORLD = 4, MAX_DEPTH = 32, NO_NODE = 0 };
enum { EXPANSION_THRESHOLD = 10 };        /* visits before a node has children */
enum { PRIOR_VISITS = 4 };                /* a new node starts with so many visits at its parent's mean */
static const float ROOT_UCB_CONSTANT = 2; /* in standard errors */
/* Below the root, in chances of winning: the exploration term, and the bonus for the policy's move. */
static const float UCB_CONSTANT = 0.03f, POLICY_BONUS = 0.08f;
static const float WIDENING = 1.5f; /* a node with n visits has tried about 2 * WIDENING * sqrt(n) random moves */

/* A sequence of moves from the root. The root's moves are the first nodes, so no child has number 0. */
typedef struct {
    Move move;
    uint32_t child, sibling, visits, available;
    float mean;
} Node;

typedef struct {
    pt_search head;
    const Evaluator *evaluator;
    const Rules *rules;
    const View *view;
    Node *nodes;
    PublicMemory memory;
    Sampler sampler;
    Random random, common_random; /* `common_random` seeds every simulation of this world */
    State world;
    float weight, usual_chance; /* of this world */
    uint32_t queue[MOVES_PER_WORLD], queued, tried;
} Search;

typedef struct {
    State state;
    PublicMemory memory;
    Random random;
    Node *path[MAX_DEPTH];
    int depth;
} Simulation;

PT_INLINE bool same_move(const Move *a, const Move *b) { return !memcmp(a, b, sizeof *a); }

/* NULL if there is none, and no room for one. */
static Node *child_for(Search *search, Node *parent, const Move *move) {
    for (uint32_t at = parent->child; at != NO_NODE; at = search->nodes[at].sibling)
        if (same_move(&search->nodes[at].move, move)) return &search->nodes[at];
    if (search->head.nodes == search->head.most_nodes) return NULL;
    Node fresh = {*move, NO_NODE, parent->child, 0, 0, 0};
    parent->child = search->head.nodes++;
    search->nodes[parent->child] = fresh;
    return &search->nodes[parent->child];
}

/* Progressive widening: ever less often, gives a node a child for a random move. */
static void widen(Search *search, Node *parent, const State *state) {
    if (random_fraction(&search->random) * square_root((float)parent->visits) > WIDENING) return;
    MoveGen gen;
    uint32_t index = random_below(&search->random, count_moves(search->rules, state, &gen));
    Move move;
    nth_move(search->rules, state, &gen, index, &move);
    child_for(search, parent, &move);
}

/* The child with the highest upper bound among those legal in this world. `usual` is the policy's move. */
static Node *select_child(Search *search, Node *parent, const State *state, const Move *usual) {
    Node *best = child_for(search, parent, usual), *favourite = best;
    float highest = -1;
    if (!favourite) return NULL;
    widen(search, parent, state);
    for (uint32_t at = parent->child; at != NO_NODE; at = search->nodes[at].sibling) {
        Node *node = &search->nodes[at];
        if (node != favourite && GAME(check)(search->rules, state, state->turn, &node->move, NULL) != PT_OK) continue;
        node->available += node->available < UINT32_MAX;
        float visits = (float)node->visits,
              exploration = UCB_CONSTANT * square_root(square_root((float)node->available));
        float bound = (node->mean * visits + parent->mean * PRIOR_VISITS) / (visits + PRIOR_VISITS) +
                      (exploration + (node == favourite ? POLICY_BONUS : 0)) / square_root(visits + PRIOR_VISITS);
        if (bound > highest) highest = bound, best = node;
    }
    return best;
}

static void simulate_move(const Search *search, Simulation *sim, int seat, const Move *move) {
    if (search->evaluator->remember) sim->memory = search->evaluator->remember(sim->memory, move);
    apply(search->rules, &sim->state, seat, move, NULL);
}

static void play_out(Search *search, Simulation *sim) {
    const Evaluator *evaluator = search->evaluator;
    const Rules *rules = search->rules;
    State *state = &sim->state;
    Node *node = sim->path[0];
    float style = random_fraction(&sim->random);
    while (in_play(state)) {
        bool own = state->turn == search->view->seat;
        Move move = own ? evaluator->policy(rules, state, sim->memory, &sim->random)
                        : evaluator->opponent(rules, state, sim->memory, style, &sim->random);
        if (node && (own || evaluator->branches_on_opponents)) {
            bool goes_on = node->visits >= EXPANSION_THRESHOLD && sim->depth < MAX_DEPTH;
            node = !goes_on ? NULL : own ? select_child(search, node, state, &move) : child_for(search, node, &move);
            if (node) sim->path[sim->depth++] = node, move = node->move;
        }
        simulate_move(search, sim, state->turn, &move);
    }
}

/* Plays the world out after one of the root's moves, and returns the viewer's chance of winning. */
static float try_move(Search *search, uint32_t index) {
    int seat = search->view->seat;
    Simulation sim;
    sim.state = search->world;
    sim.memory = search->memory;
    sim.random = search->common_random;
    sim.path[0] = &search->nodes[index];
    sim.depth = 1;
    bool waits = seat != sim.state.turn && index + 1 == search->head.count;
    if (!waits) simulate_move(search, &sim, seat, &sim.path[0]->move);
    play_out(search, &sim);
    float chance = search->evaluator->evaluate(search->rules, &sim.state, seat);
    for (int i = 0; i < sim.depth; i++) {
        Node *node = sim.path[i];
        node->visits += node->visits < UINT32_MAX;
        node->mean += (chance - node->mean) / (float)node->visits;
    }
    return chance;
}

/* Importance resampling: keeps one of the last world and some new ones, by weight. */
static void next_world(Search *search) {
    const Evaluator *evaluator = search->evaluator;
    float total = search->weight;
    if (!evaluator->world_weight) sample_world(search->rules, &search->sampler, &search->random, &search->world);
    for (int i = 0; evaluator->world_weight && i < evaluator->world_draws; i++) {
        State world;
        sample_world(search->rules, &search->sampler, &search->random, &world);
        float weight = evaluator->world_weight(search->rules, search->view, search->memory, &world);
        total += weight;
        if (random_fraction(&search->random) * total <= weight) search->world = world, search->weight = weight;
    }
    search->common_random = random_word(&search->random);
}

/* Queues the policy's move, and then those with the highest upper bounds. A move's prior counts as one visit. */
static void queue_moves(Search *search) {
    const pt_search *head = &search->head;
    float bounds[MOVES_PER_WORLD] = {0}, squares = 1e-6f, visits = 1;
    for (uint32_t i = 0; i < head->count; i++)
        if (i != head->usual) squares += (float)head->tallies[i].squares, visits += (float)head->tallies[i].visits;
    float typical_square = squares / visits;
    search->queue[0] = head->usual;
    search->queued = 1;
    search->tried = 0;
    for (uint32_t i = 0; i < head->count; i++) {
        const pt_tally *tally = &head->tallies[i];
        if (i == head->usual) continue;
        float tries = (float)tally->visits + 1,
              error = square_root((float)tally->squares + PRIOR_VISITS * typical_square) / tries;
        float bound = ((float)tally->gain + tally->prior) / tries + ROOT_UCB_CONSTANT * error;
        uint32_t at = search->queued;
        search->queued += at < MOVES_PER_WORLD;
        for (; at > 1 && bounds[at - 1] < bound; at--)
            if (at < MOVES_PER_WORLD) bounds[at] = bounds[at - 1], search->queue[at] = search->queue[at - 1];
        if (at < MOVES_PER_WORLD) bounds[at] = bound, search->queue[at] = i;
    }
}

static void search_run(pt_search *head, uint64_t iterations) {
    Search *search = (Search *)head;
    for (; iterations; iterations--, head->iterations++) {
        if (search->tried == search->queued) next_world(search), queue_moves(search);
        uint32_t index = search->queue[search->tried++];
        float chance = try_move(search, index);
        if (index == head->usual) head->usual_total += search->usual_chance = chance;
        double gain = chance - search->usual_chance;
        head->tallies[index].gain += gain;
        head->tallies[index].squares += gain * gain;
        head->tallies[index].visits++;
    }
}

static PublicMemory recall(const Evaluator *evaluator, const Rules *rules, const View *view) {
    return evaluator->recall ? evaluator->recall(rules, view) : (PublicMemory){0};
}

/* False if a seat that is not on turn waits. */
static bool policy_move(const Evaluator *evaluator, const Rules *rules, const View *view, Random random, Move *move) {
    State state;
    PublicMemory memory = recall(evaluator, rules, view);
    GAME(view_state)(rules, view, &state);
    if (view->seat != state.turn)
        return GAME(moves)(rules, &state, view->seat, move, 1) && evaluator->interjects &&
               evaluator->interjects(&state, memory, view->seat);
    *move = evaluator->policy(rules, &state, memory, &random);
    return true;
}

static bool rule_move(const Rules *rules, const View *view, uint64_t seed, Move *move) {
    return policy_move(&HEURISTIC, rules, view, seed, move);
}

static uint32_t count_tallies(const Rules *rules, const View *view) {
    State state;
    GAME(view_state)(rules, view, &state);
    return GAME(moves)(rules, &state, view->seat, NULL, 0) + (view->seat != state.turn);
}

/* On average an iteration adds less than one node. */
static uint64_t search_bytes(const Rules *rules, const View *view, uint32_t iterations) {
    return sizeof(Search) + count_tallies(rules, view) * (sizeof(pt_tally) + sizeof(Node)) +
           (uint64_t)iterations * sizeof(Node);
}

static float prior_of(const Search *search, const State *state, const Move *move) {
    return search->evaluator->prior ? search->evaluator->prior(search->rules, state, move) : 0;
}

static void list_root_moves(Search *search, uint64_t seed) {
    const Rules *rules = search->rules;
    pt_search *head = &search->head;
    State state;
    MoveGen gen;
    Move usual;
    GAME(view_state)(rules, search->view, &state);
    memset(head->tallies, 0, head->count * (sizeof(pt_tally) + sizeof(Node)));
    if (search->view->seat != state.turn) {
        head->usual = !policy_move(search->evaluator, rules, search->view, seed, &search->nodes[0].move);
        return;
    }
    policy_move(search->evaluator, rules, search->view, seed, &usual);
    count_moves(rules, &state, &gen);
    float baseline = prior_of(search, &state, &usual);
    for (uint32_t i = 0; i < head->count; i++) {
        nth_move(rules, &state, &gen, i, &search->nodes[i].move);
        head->tallies[i].prior = clamp(prior_of(search, &state, &search->nodes[i].move) - baseline, -0.2f, 0);
        if (same_move(&search->nodes[i].move, &usual)) head->usual = i;
    }
}

static pt_search *search_start(const Rules *rules, const View *view, uint64_t seed, uint32_t number, void *memory,
                               size_t bytes) {
    Search *search = (Search *)memory;
    uint64_t least = search_bytes(rules, view, 0);
    if (bytes < least || !prepare_sampler(rules, view, &search->sampler)) return NULL;
    uint64_t spare = (bytes - least) / sizeof(Node);
    uint32_t count = count_tallies(rules, view), most = count + (uint32_t)(spare < INT32_MAX ? spare : INT32_MAX);
    pt_search head = {(pt_tally *)(search + 1), count, 0, 0, 0, count, most};
    search->head = head;
    search->rules = rules;
    search->view = view;
    search->evaluator = &HEURISTIC;
    search->memory = recall(search->evaluator, rules, view);
    search->nodes = (Node *)(head.tallies + count);
    search->random = random_stream(seed, number);
    search->weight = 0;
    search->queued = search->tried = 0;
    list_root_moves(search, seed);
    return &search->head;
}

DISPATCHED(bool, rule_move, (const Rules *rules, const View *view, uint64_t seed, Move *move),
           (rules, view, seed, move))
DISPATCHED(uint64_t, search_bytes, (const Rules *rules, const View *view, uint32_t iterations),
           (rules, view, iterations))
DISPATCHED(pt_search *, search_start,
           (const Rules *rules, const View *view, uint64_t seed, uint32_t number, void *memory, size_t bytes),
           (rules, view, seed, number, memory, bytes))
DISPATCHED_VOID(search_run, (pt_search * search, uint64_t iterations), (search, iterations))
