/* Tock's part of lanes.c. */

static int turned_by(const Table *table, const State *state) {
    return seat_after(table->first, SEATS - 1 - state->dealer);
}

/* Now and then the cache is about to run out of room. */
static void choose_cache(void) {
    static pt_tock_cache kept, crowded;
    pt_tock_use_cache(&rules, chance(5) ? &kept : &crowded);
    if (rules.cache == &kept) return;
    memset(crowded.shapes, 0, sizeof crowded.shapes);
    crowded.effect_count = PT_TOCK_CACHE_EFFECTS - 3000;
}

/* Four pawns in a row have one seven more if a rival stands between them. */
static pt_tock_setup row_of_four(bool has_rival) {
    pt_tock_setup setup = {.pawns = {{29, 30, 32, 33}}, .hands = {{4 * SEVEN}}, .hand_sizes = {1}};
    for (int pawn = PAWNS; pawn < PAWNS * SEATS; pawn++) setup.pawns[owner_of(pawn)][pawn % PAWNS] = BASE;
    if (has_rival) setup.pawns[1][0] = 31;
    return setup;
}

/* A new game, or a setup with any hands and with pawns close together, as random play seldom leaves them. Returns how
 * many random moves to make from there. */
static uint32_t start_somewhere(Game *game, const pt_generator *generator) {
    static int rows;
    pt_tock_setup setup = row_of_four(rows % 2);
    if (rules.options.seven_sweeps && rows < 4) {
        CHECK(pt_tock_set_up(&rules, game, &setup, generator, NULL) == PT_OK);
        rows++;
        return 0;
    }
    pt_tock_start(&rules, game, generator);
    if (chance(2)) return chance(1 + chance(700));
    do {
        setup = (pt_tock_setup){.turn = (int8_t)chance(SEATS), .giving = !chance(6)};
        uint8_t cards[CARDS];
        for (int i = 0; i < CARDS; i++) cards[i] = (uint8_t)i;
        random_shuffle(&luck, cards, CARDS, CARDS);
        int middle = (int)chance(rules.track), size = 1 + (int)chance(HAND);
        for (int seat = 0; seat < SEATS; seat++) {
            int near = chance(2) ? middle : rules.starts[seat], homing = (int)chance(3);
            for (int i = 0; i < PAWNS; i++) {
                int square = along_track(&rules, near, (int)chance(12) - 8);
                if (square == rules.starts[seat] && chance(2)) square |= GUARD;
                setup.pawns[seat][i] = (uint16_t)((int)chance(3) < homing ? LANE + i : chance(12) ? square : BASE);
            }
            setup.hand_sizes[seat] = (uint8_t)(setup.giving || chance(3) ? size : (int)chance(HAND + 1));
            memcpy(setup.hands[seat], cards + HAND * seat, HAND);
        }
    } while (pt_tock_set_up(&rules, game, &setup, generator, NULL) != PT_OK || is_over(&game->state));
    return chance(3);
}

/* Tells apart the outcomes of one turn. */
static uint64_t hash_of(const Board *board, uint64_t ranks_left) {
    uint64_t hash = random_stream(board->guards, ranks_left);
    for (int seat = 0; seat < SEATS; seat++) hash = random_stream(hash, sorted_places(board, seat));
    return hash;
}

static uint64_t ranks_of(const Bytes *hand, int lane, int size) {
    uint64_t ranks = 0;
    for (int i = 0; i < size; i++) ranks += rank_bit(hand[i][lane] - 1);
    return ranks;
}

static uint64_t outcome_in(const Table *table, int lane, const Shadow *shadow, const Turn *turn) {
    Board board;
    read_board(&rules, table, lane, &board, shadow->turned);
    for (int seat = 0; seat < SEATS; seat++)
        CHECK(!table->is_home[seat_after(seat, shadow->turned)][lane] == !is_home(&board, seat));
    return hash_of(&board,
                   table->has_folded[turn->seat][lane] ? 0 : ranks_of(table->hands[turn->seat], lane, turn->size - 1));
}

static uint64_t outcome_of(State state, const Move *move) {
    int seat = state.turn;
    pt_tock_descend(&rules, &state, move);
    return hash_of(&state.board, count_by_rank(&state.hands[seat]));
}

static void check_turn(const Table *table, int lane, const Shadow *shadow, int seat, int size) {
    const State *state = &shadow->state;
    CHECK(in_play(state) && seat == seat_after(state->turn, shadow->turned));
    CHECK(table->clock.giving == (state->phase == PT_TOCK_PHASE_GIVE));
    CHECK(ranks_of(table->hands[seat], lane, size) == count_by_rank(&state->hands[state->turn]));
}

PT_NOINLINE void try_moves(House house, Table *table, const Turn *turn, Bytes moves, Bytes index) {
    make_move(house, table, turn, moves, index);
}

static bool is_same_effect(const Table *table, int lane, const Turn *turn) {
    static Listing listing;
    ask_core(&rules, table, lane, played_in(turn, (uint32_t)lane), MOST_LANE_SEVENS, &listing);
    for (uint32_t i = 0; i < listing.count; i++)
        if (rules.cache->effects[turn->first_effects[lane] + i] !=
            effect_of(&rules, listing.state.board, &listing.moves[i]))
            return false;
    return true;
}

/* The lane's move must have the outcome of one of the core's. Now and then every index is tried, and must give another.
 */
static void watch_turn(House house, const Table *table, const Turn *turn, Bytes moves, Bytes index) {
    static Table after;
    static Move listed[WIDTH][UINT8_MAX];
    static uint64_t outcomes[WIDTH][UINT8_MAX];
    static uint32_t turns;
    int tries = 1;
    bool tries_all = turns++ % 7 == 0;
    EACH_SHADOW(shadow, lane, table, moves) {
        check_turn(table, lane, shadow, turn->seat, turn->size);
        CHECK(pt_tock_moves(&rules, &shadow->state, PT_ON_TURN, listed[lane], UINT8_MAX) == turn->count[lane]);
        for (int i = 0; i < turn->count[lane]; i++) outcomes[lane][i] = outcome_of(shadow->state, &listed[lane][i]);
        CHECK(index[lane] < turn->count[lane]);
        if (tries_all) tries = max_int(tries, turn->count[lane]);
        /* What the cache has from another board must be in the same order, or the result would depend on its past. */
        if (has_rank(ranks_in(&shadow->state.hands[shadow->state.turn]), SEVEN) && !has(turn->by_core, lane))
            CHECK(is_same_effect(table, lane, turn));
    }
    for (int attempt = 0; attempt < tries; attempt++) {
        Bytes trying = moves & ~at_most(turn->count, all(attempt)), tried = {0};
        for (int lane = 0; lane < WIDTH; lane++)
            if (trying[lane]) tried[lane] = (uint8_t)((index[lane] + attempt) % turn->count[lane]);
        after = *table;
        try_moves(house, &after, turn, trying, tried);
        EACH_SHADOW(shadow, lane, table, trying) {
            uint64_t found = outcome_in(&after, lane, shadow, turn);
            int i = 0;
            while (i < turn->count[lane] && outcomes[lane][i] != found) i++;
            CHECK(i < turn->count[lane]);
            outcomes[lane][i] = 0;
            if (!attempt) play(shadow, &listed[lane][i]);
        }
    }
}

static void watch_gift(const Table *table, int seat, int size, const Bytes *counts, Bytes count, Bytes index) {
    EACH_SHADOW(shadow, lane, table, table->in_play) {
        uint64_t ranks = 0;
        int rank = 0;
        check_turn(table, lane, shadow, seat, size);
        for (int c = 0, before = 0; c < size; before += counts[c++][lane]) {
            ranks += counts[c][lane] * rank_bit(table->hands[seat][c][lane] - 1);
            if (counts[c][lane] && before == index[lane]) rank = table->hands[seat][c][lane] - 1;
        }
        const Hand *hand = &shadow->state.hands[shadow->state.turn];
        CHECK(ranks == ranks_in(hand) && count[lane] == pt_tock_moves(&rules, &shadow->state, PT_ON_TURN, NULL, 0));
        play(shadow, &(Move){.kind = PT_TOCK_GIVE, .card = (uint8_t)first_of_rank(hand, rank), .rank = (uint8_t)rank});
    }
}

/* After a shuffle the core gets the lane's stock, and it deals by itself. */
static void watch_deal(const Table *table, bool shuffled) {
    EACH_SHADOW(shadow, lane, table, table->in_play) {
        State *state = &shadow->state;
        int of_rank[JOKER] = {0};
        CHECK(awaits_deal(state) && (prepare_stock(&rules, state, NULL) > 0) == shuffled);
        for (int i = 0; shuffled && i < CARDS; i++) {
            int rank = table->stock[i][lane] - 1;
            CHECK(rank >= 0 && rank < JOKER && of_rank[rank] < 4);
            state->stock[i] = (uint8_t)(4 * rank + of_rank[rank]++);
        }
        deal(&rules, state, NULL);
    }
}
