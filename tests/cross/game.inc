/* The digests of one game. digest.c includes this once for each, with GAME, CONSTANT and OWN to make its names. */

static const pt_network *OWN(network);

static void OWN(start)(const GAME(rules) * rules, GAME(game) * game, uint32_t seed) {
    const pt_generator generator = {{(uint8_t)seed}, 0};
    GAME(start)(rules, game, &generator);
}

static void OWN(add_move)(const GAME(rules) * rules, const GAME(state) * state, const GAME(move) * move) {
    uint16_t actions[PT_MAX_ENTRY];
    for (uint32_t i = 0, count = GAME(spell)(rules, state, move, actions); i < count; i++) add(actions[i]);
}

/* Plays at random, and adds every list of moves, in its order, and every event. */
static void OWN(play)(const GAME(rules) * rules, GAME(game) * game, uint32_t random, uint32_t most_moves) {
    static GAME(move) moves[CONSTANT(MAX_MOVES)];
    static pt_log log;
    for (; most_moves && game->state.turn != PT_NOBODY; most_moves--) {
        uint32_t count = GAME(moves)(rules, &game->state, PT_ON_TURN, moves, CONSTANT(MAX_MOVES));
        for (uint32_t i = 0; i < count; i++) OWN(add_move)(rules, &game->state, &moves[i]);
        require(GAME(play)(rules, game, PT_ON_TURN, &moves[choose(&random, count)], &log, NULL) == PT_OK, "play");
        add_log(&log);
    }
}

static void OWN(add_games)(const GAME(rules) * rules) {
    GAME(game) game;
    for (uint32_t seed = 0; seed < GAMES; seed++) {
        OWN(start)(rules, &game, seed);
        OWN(play)(rules, &game, seed, MOST_MOVES);
    }
}

static void OWN(add_perft)(const GAME(rules) * rules, const GAME(state) * state) {
    pt_perft job = {.depth = 3};
    void *work = allocate(1, GAME(perft_bytes)(job.depth));
    while (!GAME(perft_run)(rules, state, &job, work, 1000)) continue;
    add(job.leaves);
    free(work);
}

static void OWN(add_playouts)(const GAME(rules) * rules, const GAME(state) * state) {
    pt_playouts job = {.seed = 1, .end = 10, .max_moves = MOST_MOVES, .lanes = PT_LANES_NONE};
    GAME(state) work;
    while (!GAME(playouts_run)(rules, state, &job, &work, 1000)) continue;
    add(job.moves);
    for (int seat = 0; seat < rules->options.players; seat++) add(job.wins[seat]);
}

static void OWN(add_lanes)(const GAME(rules) * rules, const GAME(state) * state, const GAME(view) * view) {
    pt_playouts jobs[2] = {{.seed = 1, .end = 50, .max_moves = MOST_MOVES}, {.seed = 2, .end = 20, .max_moves = 100}};
    GAME(state) work;
    while (!GAME(playouts_run)(rules, state, &jobs[0], &work, 1000)) continue;
    while (!GAME(view_playouts_run)(rules, view, &jobs[1], &work, 1000)) continue;
    for (int i = 0; i < 2; i++) {
        add(jobs[i].moves);
        for (int seat = 0; seat < rules->options.players; seat++) add(jobs[i].payoffs[seat]);
    }
}

static void OWN(add_sample)(const GAME(rules) * rules, const GAME(view) * view) {
    const pt_generator generator = {{1}, 0};
    GAME(game) world;
    require(GAME(sample)(rules, &world, view, &generator, NULL) == PT_OK, "sample");
    OWN(play)(rules, &world, 1, 30);
}

static void OWN(add_bots)(const GAME(rules) * rules, const GAME(state) * state, const GAME(view) * view) {
    GAME(move) move;
    require(GAME(bot_move)(rules, view, &(pt_bot){0}, 1, NULL, &move), "find the rule of thumb's move");
    OWN(add_move)(rules, state, &move);

    size_t bytes = (size_t)GAME(search_bytes)(rules, view, ITERATIONS);
    void *memory = allocate(1, bytes);
    pt_search *search = GAME(search_start_with)(rules, view, view->seat % 2 ? NULL : OWN(network), 1, 0, memory, bytes);
    require(search, "start a search");
    GAME(search_run)(search, ITERATIONS);
    add_real(search->usual_total);
    for (const pt_tally *tally = search->tallies; tally < search->tallies + search->count; tally++) {
        add(tally->visits);
        add_real(tally->gain);
        add_real(tally->squares);
        add_real(tally->prior);
    }
    free(memory);
}

/* Runs `job` on positions from the first deal to the middle of a game. */
static void OWN(at_positions)(const GAME(rules) * rules,
                              void (*job)(const GAME(rules) *, const GAME(state) *, const GAME(view) *)) {
    GAME(game) game;
    GAME(view) view;
    for (uint32_t seed = 0; seed < SEARCHES; seed++) {
        OWN(start)(rules, &game, seed);
        OWN(play)(rules, &game, seed, 2 * seed * seed);
        if (game.state.turn == PT_NOBODY) continue;
        GAME(look)(rules, &game, game.state.turn, &view);
        job(rules, &game.state, &view);
    }
}

static void OWN(add_searches)(const GAME(rules) * rules, const GAME(state) * state, const GAME(view) * view) {
    OWN(add_perft)(rules, state);
    OWN(add_playouts)(rules, state);
    OWN(add_sample)(rules, view);
}

static void OWN(add_batch)(const GAME(rules) * rules) {
    static GAME(slot) slots[BATCH];
    size_t observation_size = GAME(observation_size)(rules), action_count = GAME(action_count)(rules);
    uint8_t *observations = allocate(BATCH, observation_size), *masks = allocate(BATCH, action_count);
    static double rewards[BATCH * PT_MAX_SEATS];
    int8_t turns[BATCH];
    bool terminated[BATCH], truncated[BATCH];
    int64_t actions[BATCH];
    const pt_generator generator = {{1}, 0};
    const pt_batch batch = {.size = BATCH,
                            .max_moves = 1000,
                            .slots = slots,
                            .observations = observations,
                            .masks = masks,
                            .turns = turns,
                            .rewards = rewards,
                            .terminated = terminated,
                            .truncated = truncated};
    GAME(batch_seed)(&batch, &generator, 1);
    GAME(batch_step_run)(rules, &batch, NULL, &(pt_batch_options){0}, NULL, 0, BATCH);
    for (int step = 0; step < BATCH_STEPS; step++) {
        GAME(batch_random)(&batch, actions);
        require(GAME(batch_check)(&batch, actions) == BATCH, "choose legal actions");
        GAME(batch_step_run)(rules, &batch, actions, &(pt_batch_options){0}, NULL, 0, BATCH);
        add_bytes(observations, BATCH * observation_size);
        add_bytes(masks, BATCH * action_count);
        add_bytes(turns, sizeof turns);
        add_bytes(terminated, sizeof terminated);
        add_bytes(truncated, sizeof truncated);
        for (int i = 0; i < BATCH * rules->options.players; i++) add_real(rewards[i]);
    }
    free(observations), free(masks);
}

static void OWN(digest_presets)(void) {
    static GAME(rules) rules;
    const char *fault;
    OWN(network) = GAME(network_load)(OWN(weights), sizeof OWN(weights), allocate(1, GAME(network_bytes)()), &fault);
    require(OWN(network), "load the network");
    for (size_t i = 0; i < sizeof OWN(presets) / sizeof *OWN(presets); i++) {
        const char *name = OWN(presets)[i].name;
        require(GAME(make_rules)(&rules, &OWN(presets)[i].options, NULL) == PT_OK, "make a preset's rules");
        OWN(add_games)(&rules);
        report(name, "games");
        OWN(at_positions)(&rules, OWN(add_searches));
        report(name, "searches");
        OWN(at_positions)(&rules, OWN(add_bots));
        report(name, "bots");
        OWN(add_batch)(&rules);
        report(name, "batch");
        OWN(use_cache)(&rules);
        if (!GAME(has_lanes)(&rules)) continue;
        OWN(at_positions)(&rules, OWN(add_lanes));
        report(name, "lanes");
    }
}

#undef GAME
#undef CONSTANT
#undef OWN
