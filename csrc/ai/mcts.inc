/* Information-set Monte Carlo tree search. Include it after the game's sample.h, and its two Evaluators, named
 * HEURISTIC and NETWORK. The game also defines `measure`, which adds to a tally's measures, and
 * MEASURES_AT_NEXT_TURN, which says whether to call it then or at the end of the deal. Its `horizon` is 0, or else the
 * number of moves in a simulation, for rules under which a deal's end is no natural place to stop.
 *
 * A simulation plays one sampled world to the end of its deal. The viewer chooses from the tree, by upper confidence
 * bounds over availability counts, and beyond it by the rollout policy. The others follow the opponent model: choosing
 * their moves from the tree too would teach them the viewer's hand, which is the same in every world. They do so only
 * where there is no model, since that is still better than taking them for random.
 *
 * The luck of the cards is far greater than the difference between two moves. So several root moves are tried in each
 * world with common random numbers, and each is measured against the policy's move.
 *
 * A result's utility is the chance of winning, or where payoffs are amounts the payoff on about the same scale.
 */
#include <float.h>

#include "approx.h"

enum { MOVES_PER_WORLD = 4, MAX_DEPTH = 32, NO_NODE = 0 };
enum { EXPANSION_THRESHOLD = 10 }; /* visits before a node has children */
enum { PRIOR_VISITS = 4 };         /* a new node counts as having this many visits at its parent's mean */

static const float ROOT_UCB_CONSTANT = 2; /* exploration at the root, in standard errors */
static const float UCB_CONSTANT = 0.03f;  /* exploration below the root, in chances of winning */
static const float POLICY_BONUS = 0.08f;  /* added to that for the policy's move */
static const float WIDENING = 1.5f;       /* a node with n visits has tried about 2 * WIDENING * sqrt(n) random moves */
static const float WORST_PRIOR = -0.2f;   /* so that the search can still prove any move right */

/* A sequence of moves from the root. The root's moves are the first nodes, so no child has number 0. */
typedef struct {
    Move move;
    uint32_t child, sibling, visits, available;
    float mean;
} Node;

typedef struct {
    pt_search head;
    const Evaluator *evaluator;
    const View *view;
    Node *nodes;
    Situation root; /* its generator seeds every simulation of this world */
    Sampler sampler;
    Random random;
    Game world;
    float weight, usual_utility;         /* of this world */
    uint32_t queue[MOVES_PER_WORLD + 1]; /* the root moves to try in it, and one that has dropped off the end */
    uint32_t queued, tried;
} Search;

/* The nodes that a simulation has passed, from one of the root's moves on. */
typedef struct {
    Node *nodes[MAX_DEPTH];
    int depth;
} Path;

typedef struct {
    Situation now;
    Path path;
    Node *node; /* NULL beyond the tree */
    float style;
    int moves; /* after the first */
} Simulation;

/* The child for a move, which is added if it is new. NULL if there is no room for it. */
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
static void widen(Search *search, Node *parent, Situation *now) {
    if (random_fraction(&search->random) * square_root((float)parent->visits) > WIDENING) return;
    Random common = now->random; /* must stay in step with this world's other simulations */
    now->random = random_word(&search->random);
    Move move = random_move(now);
    now->random = common;
    child_for(search, parent, &move);
}

/* The child with the highest upper bound for the seat on turn, among those legal in this world. `usual` is the policy's
 * move. */
static Node *select_child(Search *search, Node *parent, Situation *now, const Move *usual) {
    Node *best = child_for(search, parent, usual), *favourite = best;
    float highest = -FLT_MAX, sign = now->state.turn == search->view->seat ? 1 : -1;
    if (!favourite) return NULL;
    widen(search, parent, now);
    for (uint32_t at = parent->child; at != NO_NODE; at = search->nodes[at].sibling) {
        Node *node = &search->nodes[at];
        if (node != favourite && GAME(check)(now->rules, &now->state, PT_ON_TURN, &node->move, NULL) != PT_OK) continue;
        if (node->available < UINT32_MAX) node->available++;
        float visits = (float)node->visits;
        float mean = (node->mean * visits + parent->mean * PRIOR_VISITS) / (visits + PRIOR_VISITS);
        float exploration = UCB_CONSTANT * square_root(square_root((float)node->available));
        if (node == favourite) exploration += POLICY_BONUS;
        float bound = sign * mean + exploration / square_root(visits + PRIOR_VISITS);
        if (bound > highest) {
            highest = bound;
            best = node;
        }
    }
    return best;
}

PT_INLINE bool is_in_tree(const Simulation *sim) {
    return sim->node && sim->node->visits >= EXPANSION_THRESHOLD && sim->path.depth < MAX_DEPTH;
}

/* The move of the seat on turn: from the tree, the rollout policy or the opponent model. */
static Move next_move(Search *search, Simulation *sim) {
    const Evaluator *evaluator = search->evaluator;
    bool own = sim->now.state.turn == search->view->seat;
    Move move = own ? evaluator->rollout(&sim->now) : evaluator->opponent(&sim->now, sim->style);
    if (!own && !evaluator->branches_on_opponents) return move;
    Node *parent = sim->node;
    if (!is_in_tree(sim))
        sim->node = NULL;
    else if (own || evaluator->opponents_search)
        sim->node = select_child(search, parent, &sim->now, &move);
    else
        sim->node = child_for(search, parent, &move);
    if (!sim->node) return move;
    sim->path.nodes[sim->path.depth++] = sim->node;
    return sim->node->move;
}

/* Importance resampling: keeps one of the last world and some new ones, by weight. */
static void next_world(Search *search) {
    const Evaluator *evaluator = search->evaluator;
    Situation drawn = search->root;
    float total = search->weight;
    for (int i = 0; i < max_int(evaluator->world_draws, 1); i++) {
        sample_world(drawn.rules, &search->sampler, &search->random, &drawn.state);
        float weight = evaluator->world_weight ? evaluator->world_weight(&drawn, search->view->seat) : 0;
        total += weight;
        if (random_fraction(&search->random) * total > weight) continue;
        search->weight = weight;
        search->world.state = drawn.state;
        search->world.seen = search->view->seen;
        record_world(&search->sampler, &search->world);
    }
    search->root.random = random_word(&search->random);
}

/* The mean square of the gains so far, which stands in for the variance of a move that has few visits. */
static float typical_square(const pt_search *head) {
    float squares = 1e-6f, visits = 1;
    for (uint32_t i = 0; i < head->count; i++) {
        if (i == head->usual) continue;
        squares += (float)head->tallies[i].squares;
        visits += (float)head->tallies[i].visits;
    }
    return squares / visits;
}

/* The most that a root move may well gain. Its prior counts as one visit. */
static float upper_bound(const pt_tally *tally, float typical) {
    float tries = (float)tally->visits + 1;
    float error = square_root((float)tally->squares + PRIOR_VISITS * typical) / tries;
    return ((float)tally->gain + tally->prior) / tries + ROOT_UCB_CONSTANT * error;
}

/* Queues the policy's move, and then those with the highest upper bounds, by insertion. */
static void queue_moves(Search *search) {
    const pt_search *head = &search->head;
    float bounds[MOVES_PER_WORLD + 1] = {0}, typical = typical_square(head);
    search->queue[0] = head->usual;
    search->queued = 1;
    search->tried = 0;
    for (uint32_t i = 0; i < head->count; i++) {
        if (i == head->usual) continue;
        float bound = upper_bound(&head->tallies[i], typical);
        uint32_t at = search->queued;
        for (; at > 1 && bounds[at - 1] < bound; at--) {
            bounds[at] = bounds[at - 1];
            search->queue[at] = search->queue[at - 1];
        }
        bounds[at] = bound;
        search->queue[at] = i;
        if (search->queued < MOVES_PER_WORLD) search->queued++;
    }
}

/* Chooses the next of the root's moves to try, and its world. Returns that move, or NULL for waiting out of turn. */
static const Move *start_simulation(Search *search, Simulation *sim) {
    if (search->tried == search->queued) {
        next_world(search);
        queue_moves(search);
    }
    uint32_t index = search->queue[search->tried++];
    search->head.tallies[index].visits++;
    search->head.iterations++;
    sim->now = search->root;
    sim->now.state = search->world.state;
    sim->style = random_fraction(&sim->now.random);
    sim->node = sim->path.nodes[0] = &search->nodes[index];
    sim->path.depth = 1;
    sim->moves = 0;
    bool waits = search->view->seat != search->root.state.turn && index + 1 == search->head.count;
    return waits ? NULL : &sim->node->move;
}

/* Simulations must be backed up in the order in which they were started. `payoff` counts only if it is an amount. */
static void back_up(Search *search, const Path *path, float chance, double payoff) {
    pt_search *head = &search->head;
    pt_tally *tally = &head->tallies[path->nodes[0] - search->nodes];
    float utility = head->unit ? (float)((payoff - head->origin) / head->unit) : chance;
    for (int i = 0; i < path->depth; i++) {
        Node *node = path->nodes[i];
        if (node->visits < UINT32_MAX) node->visits++;
        node->mean += (utility - node->mean) / (float)node->visits;
    }
    if (tally == &head->tallies[head->usual]) {
        search->usual_utility = utility;
        head->usual_total += utility;
        head->usual_squares += (double)utility * utility;
    }
    double gain = utility - search->usual_utility;
    tally->gain += gain;
    tally->squares += gain * gain;
    tally->products += gain * search->usual_utility;
    tally->chances += chance;
}

static double payoff_of(const Search *search, const Situation *now) {
    return search->head.unit ? search->evaluator->payoff(now, search->view->seat) : 0;
}

/* Short of a horizon, this also takes the simulation through a shuffle. */
static bool goes_on(Simulation *sim) {
    const Rules *rules = sim->now.rules;
    State *state = &sim->now.state;
    if (!horizon(rules)) return in_play(state);
    if (awaits_deal(state)) {
        uint32_t wanted = prepare_stock(rules, state, NULL);
        random_shuffle(&sim->now.random, state->stock, state->stock_size, wanted);
        deal(rules, state, NULL);
    }
    return in_play(state) && sim->moves < horizon(rules);
}

/* Plays to the end of the deal, or with `stop` only until that seat is on turn. */
static void play_until(Search *search, Simulation *sim, int stop) {
    for (; goes_on(sim) && sim->now.state.turn != stop; sim->moves++) {
        Move move = next_move(search, sim);
        play_on(&sim->now, sim->now.state.turn, &move);
    }
}

static void search_run(pt_search *head, uint64_t iterations) {
    Search *search = (Search *)head;
    int seat = search->view->seat;
    for (Simulation sim; iterations; iterations--) {
        const Move *first = start_simulation(search, &sim);
        if (first) play_on(&sim.now, seat, first);
        play_until(search, &sim, MEASURES_AT_NEXT_TURN ? seat : PT_NOBODY);
        measure(&search->root.state, &sim.now, seat, head->tallies[sim.path.nodes[0] - search->nodes].measures);
        play_until(search, &sim, PT_NOBODY);
        back_up(search, &sim.path, search->evaluator->evaluate(&sim.now, seat), payoff_of(search, &sim.now));
    }
}

/* The network, or NULL if it is the other game's. */
PT_INLINE const Network *own_network(const pt_network *network) {
    return network && ((const Network *)network)->layout == LAYOUT ? (const Network *)network : NULL;
}

/* The state of a view, in which a viewer that need not wait for its turn has it. Sampled worlds keep the true turn. */
static void state_to_choose_in(const Rules *rules, const View *view, State *state) {
    GAME(view_state)(rules, view, state);
    if (view->seat >= 0 && may_go_ahead(state, view->seat)) state->turn = view->seat;
}

/* Writes the viewer's situation, and returns the evaluator for it. */
static const Evaluator *take_in(const Rules *rules, const View *view, const pt_network *network, Random random,
                                Situation *now) {
    now->rules = rules;
    now->network = own_network(network);
    now->random = random;
    state_to_choose_in(rules, view, &now->state);
    recall(rules, &view->seen, &now->memory);
    return now->network ? &NETWORK : &HEURISTIC;
}

/* False if a seat that is not on turn waits. */
static bool policy_move(const Evaluator *evaluator, Situation *now, int seat, Move *move) {
    if (seat != now->state.turn)
        return GAME(moves)(now->rules, &now->state, seat, move, 1) && evaluator->interjects &&
               evaluator->interjects(now, seat);
    *move = evaluator->policy(now);
    return true;
}

/* One for each of the viewer's moves, and out of turn one more for waiting. */
static uint32_t count_tallies(const Rules *rules, const View *view) {
    State state;
    state_to_choose_in(rules, view, &state);
    return GAME(moves)(rules, &state, view->seat, NULL, 0) + (view->seat != state.turn);
}

/* On average an iteration adds less than one node. */
static uint64_t search_bytes(const Rules *rules, const View *view, uint32_t iterations) {
    return sizeof(Search) + count_tallies(rules, view) * (sizeof(pt_tally) + sizeof(Node)) +
           (uint64_t)iterations * sizeof(Node);
}

static void list_root_moves(Search *search) {
    pt_search *head = &search->head;
    Situation *root = &search->root;
    MoveGen gen;
    Move usual;
    memset(head->tallies, 0, head->count * (sizeof(pt_tally) + sizeof(Node)));
    if (search->view->seat != root->state.turn) {
        bool knocks = policy_move(search->evaluator, root, search->view->seat, &search->nodes[0].move);
        head->usual = knocks ? 0 : 1; /* the second tally is for waiting */
        return;
    }
    usual = search->evaluator->policy(root);
    count_moves(root->rules, &root->state, &gen);
    for (uint32_t i = 0; i < head->count; i++) {
        nth_move(root->rules, &root->state, &gen, i, &search->nodes[i].move);
        if (same_move(&search->nodes[i].move, &usual)) head->usual = i;
    }
}

static float prior_of(const Search *search, uint32_t index) {
    int seat = search->view->seat;
    bool waits = seat != search->root.state.turn && index + 1 == search->head.count;
    float prior = search->evaluator->prior(&search->root, seat, waits ? NULL : &search->nodes[index].move);
    return search->head.unit ? prior / (float)search->head.unit : prior;
}

static void set_priors(Search *search) {
    pt_search *head = &search->head;
    const Evaluator *evaluator = search->evaluator;
    head->unit = evaluator->payoff_unit ? evaluator->payoff_unit(&search->root) : 0;
    head->origin = payoff_of(search, &search->root);
    head->prior_visits = evaluator->prior_visits;
    if (!evaluator->prior) return;
    float baseline = prior_of(search, head->usual);
    for (uint32_t i = 0; i < head->count; i++)
        head->tallies[i].prior = clamp(prior_of(search, i) - baseline, WORST_PRIOR, 0);
}

static pt_search *search_start_with(const Rules *rules, const View *view, const pt_network *network, uint64_t seed,
                                    uint32_t number, void *memory, size_t bytes) {
    Search *search = (Search *)memory;
    uint64_t least = search_bytes(rules, view, 0);
    if (bytes < least || !prepare_sampler(rules, view, &search->sampler)) return NULL;
    uint64_t spare = (bytes - least) / sizeof(Node);
    uint32_t count = count_tallies(rules, view), most = count + (uint32_t)(spare < INT32_MAX ? spare : INT32_MAX);
    search->head = (pt_search){.tallies = (pt_tally *)(search + 1), .count = count, .nodes = count, .most_nodes = most};
    search->view = view;
    search->evaluator = take_in(rules, view, network, seed, &search->root);
    search->nodes = (Node *)(search->head.tallies + count);
    search->random = random_stream(seed, number);
    search->weight = 0;
    search->queued = search->tried = 0;
    list_root_moves(search);
    set_priors(search);
    return &search->head;
}

DISPATCHED(uint64_t, search_bytes, (const Rules *rules, const View *view, uint32_t iterations),
           (rules, view, iterations))
DISPATCHED(pt_search *, search_start_with,
           (const Rules *rules, const View *view, const pt_network *network, uint64_t seed, uint32_t number,
            void *memory, size_t bytes),
           (rules, view, network, seed, number, memory, bytes))
DISPATCHED_VOID(search_run, (pt_search * search, uint64_t iterations), (search, iterations))
