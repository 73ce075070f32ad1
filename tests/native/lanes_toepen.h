/* Toepen's part of lanes.c. */

static int turned_by(const Table *table, const State *state) { return (void)table, (void)state, 0; }
static void choose_cache(void) {}

/* Returns how many random moves to make from there. */
static uint32_t start_somewhere(Game *game, const pt_generator *generator) {
    pt_toepen_start(&rules, game, generator);
    return chance(1 + chance(200));
}

static uint32_t hand_in(const Table *table, int lane, int seat) {
    uint32_t hand = 0;
    for (int i = 0; i < HAND; i++)
        if (table->seats[seat].cards[i][lane]) hand |= bit(table->seats[seat].cards[i][lane] / 2);
    return hand;
}

static void compare_scores(const Table *table, int lane, const State *state) {
    CHECK(table->in_game[lane] == state->in_game);
    for (int seat = 0; seat < rules.options.players; seat++)
        CHECK(table->seats[seat].room[lane] == rules.options.limit - state->scores[seat]);
}

static void compare(const Table *table, int lane, const State *state) {
    CHECK(!table->in_round[lane] == !in_play(state));
    if (!in_play(state)) return;
    compare_scores(table, lane, state);
    CHECK(table->turn[lane] == bit(state->turn) && table->knocker[lane] == seat_bit(state->knocker));
    CHECK(table->live[lane] == state->live && table->waiting[lane] == state->waiting);
    CHECK(table->in_trick[lane] == state->in_trick && table->stake[lane] == state->stake);
    for (int seat = 0; seat < rules.options.players; seat++)
        CHECK(!has(state->live, seat) || hand_in(table, lane, seat) == state->hands[seat]);
}

/* Plays one of the lane's moves, which must be just the core's. */
static void play_one_of(Shadow *shadow, const uint32_t *words, uint32_t count, uint32_t index) {
    Move moves[PT_TOEPEN_MAX_MOVES];
    uint64_t listed = 0;
    CHECK(pt_toepen_moves(&rules, &shadow->state, PT_ON_TURN, moves, PT_TOEPEN_MAX_MOVES) == count && index < count);
    for (uint32_t i = 0; i < count; i++) listed ^= bit64((int)words[i]) ^ bit64((int)moves[i].what);
    CHECK(!listed);
    play(shadow, &(Move){words[index], 0});
}

static void watch_move(const Table *table, Bytes moves, Bytes count, Bytes index, const Bytes *hand,
                       const Bytes *playable) {
    EACH_SHADOW(shadow, lane, table, moves) {
        uint32_t words[HAND + 1] = {PT_TOEPEN_CALL, PT_TOEPEN_FOLD}, cards = 0;
        if (!is_answering(&shadow->state)) {
            for (int i = 0; i < HAND; i++)
                if (playable[i][lane]) words[cards++] = hand[i][lane] / 2u;
            words[cards] = PT_TOEPEN_KNOCK;
        }
        play_one_of(shadow, words, count[lane], index[lane]);
        compare(table, lane, &shadow->state);
    }
}

/* Stacks the stock so that the core deals the lane's hands. */
static void watch_deal(const Table *table, Bytes deals) {
    EACH_SHADOW(shadow, lane, table, deals) {
        State *state = &shadow->state;
        CHECK(awaits_deal(state));
        prepare_stock(&rules, state, NULL);
        uint32_t dealt = 0;
        for (int i = 0, seat = state->dealer; i < HAND * count_bits(state->in_game); i++) {
            seat = next_seat(state->in_game, seat);
            int card = table->seats[seat].cards[i / count_bits(state->in_game)][lane] / 2;
            CHECK(card < PT_TOEPEN_CARDS && !has(dealt, card));
            dealt |= bit(state->stock[PT_TOEPEN_CARDS - 1 - i] = (uint8_t)card);
        }
        deal(&rules, state, NULL);
    }
}

static void watch_show(const Table *table, Bytes shows) {
    EACH_SHADOW(shadow, lane, table, shows) play_one_of(shadow, (uint32_t[]){PT_TOEPEN_SHOW}, 1, 0);
}

static void watch_declaration(const Table *table, Bytes seats, Bytes count, Bytes index, const Bytes *spares) {
    EACH_SHADOW(shadow, lane, table, seats) {
        State *state = &shadow->state;
        CHECK(seats[lane] == bit(state->turn));
        for (int i = 0; i < HAND; i++) {
            uint8_t card = state->stock[state->stock_size - 1 - i] = spares[HAND * state->turn + i][lane] / 2;
            for (int seat = 0; seat < rules.options.players; seat++) CHECK(!has(state->hands[seat], card));
        }
        bool only_laundry = count[lane] == 2 && rules.options.dirty_laundry;
        uint32_t words[] = {PT_TOEPEN_KEEP, only_laundry ? PT_TOEPEN_LAUNDRY : PT_TOEPEN_DRAW, PT_TOEPEN_LAUNDRY};
        play_one_of(shadow, words, count[lane], index[lane]);
    }
}

static void watch_check(const Table *table, Bytes seats, Bytes checks) {
    EACH_SHADOW(shadow, lane, table, seats) {
        CHECK(seats[lane] == bit(shadow->state.turn));
        play_one_of(shadow, (uint32_t[]){PT_TOEPEN_TRUST, PT_TOEPEN_CHECK}, 2, checks[lane] != 0);
    }
}

static void watch_score(const Table *table, Bytes ended) {
    EACH_SHADOW(shadow, lane, table, ended) {
        CHECK(!in_play(&shadow->state) && table->winners[lane] == shadow->state.winners);
        CHECK(is_over(&shadow->state) || table->dealer[lane] == bit(shadow->state.dealer));
        compare_scores(table, lane, &shadow->state);
    }
}
