/* The tree search with the caller's evaluation. Include it after mcts.inc and the game's UNGUIDED.
 *
 * A simulation stops at the viewer's first turn beyond the tree, in a later deal if need be. So a leaf is a position
 * like those that a network is trained on: a seat's view when it is on turn.
 */
typedef struct {
    Path path;
    bool is_open; /* false if the game has ended, so that `chance` and `payoff` are exact */
    float chance;
    double payoff;
} Leaf;

typedef struct {
    uint32_t count;
    Leaf leaves[];
} Leaves;

static size_t leaves_bytes(uint32_t iterations) { return sizeof(Leaves) + (size_t)iterations * sizeof(Leaf); }

/* Plays in a whole game, which keeps what a view needs and deals again. */
static void play_in_game(Simulation *sim, Game *game, int seat, const Move *move) {
    play_on(&sim->now, seat, move);
    GAME(play)(sim->now.rules, game, seat, move, NULL, NULL);
    if (!awaits_deal(&sim->now.state)) return;
    sim->now.state = game->state;
    sim->node = NULL;
    recall(sim->now.rules, &game->seen, &sim->now.memory);
}

static void find_leaf(Search *search, Leaf *leaf, View *view) {
    int seat = search->view->seat;
    Simulation sim;
    const Move *first = start_simulation(search, &sim);
    Game game = search->world;
    game.generator = (pt_generator){.shuffles = search->root.random >> 16}; /* later deals differ by world */
    if (first) play_in_game(&sim, &game, seat, first);
    while (!is_over(&game.state) && (game.state.turn != seat || is_in_tree(&sim))) {
        Move move = next_move(search, &sim);
        play_in_game(&sim, &game, game.state.turn, &move);
    }
    *leaf = (Leaf){sim.path, !is_over(&game.state), heuristic_evaluate(&sim.now, seat), payoff_of(search, &sim.now)};
    if (leaf->is_open) GAME(look)(sim.now.rules, &game, seat, view);
}

static void search_unguide(pt_search *head) {
    Search *search = (Search *)head;
    search->evaluator = &UNGUIDED;
    list_root_moves(search);
    set_priors(search);
}

/* Shrinks the priors until they only break ties, so that the caller alone judges the moves. */
static void mute_priors(pt_search *head) {
    head->prior_visits = 0;
    for (uint32_t i = 0; i < head->count; i++) head->tallies[i].prior *= 1e-4f;
}

static uint32_t search_leaves_run(pt_search *head, uint32_t iterations, void *work, View *views) {
    Leaves *found = (Leaves *)work;
    uint32_t open = 0;
    found->count = iterations;
    if (!head->iterations) mute_priors(head);
    for (uint32_t i = 0; i < iterations; i++) {
        find_leaf((Search *)head, &found->leaves[i], &views[open]);
        if (found->leaves[i].is_open) open++;
    }
    return open;
}

static void search_back_up(pt_search *head, const void *work, const double *values) {
    const Leaves *found = (const Leaves *)work;
    for (uint32_t i = 0; i < found->count; i++) {
        const Leaf *leaf = &found->leaves[i];
        float chance = leaf->chance;
        double payoff = leaf->payoff;
        if (leaf->is_open) {
            payoff = *values++;
            if (!head->unit) chance = (float)payoff;
        }
        back_up((Search *)head, &leaf->path, chance, payoff);
    }
}

DISPATCHED_VOID(search_unguide, (pt_search * search), (search))
DISPATCHED(size_t, leaves_bytes, (uint32_t iterations), (iterations))
DISPATCHED(uint32_t, search_leaves_run, (pt_search * search, uint32_t iterations, void *work, View *views),
           (search, iterations, work, views))
DISPATCHED_VOID(search_back_up, (pt_search * search, const void *work, const double *values), (search, work, values))
