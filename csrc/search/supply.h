/* Playing with cards that are chosen outside, one at a time: the chance nodes of a game tree.
 *
 * Beyond the contract, this asks for the `remember` and `remember_deal` of host/game.h, and for `pack_size(rules)`.
 * How many cards a move or a deal takes never depends on which they are, so a trial run counts them.
 */

/* Brings the supply's cards from `first` on to the top of the stock. False if it does not have `count` such. */
static bool stack_stock(State *state, pt_supply *supply, int first, int count) {
    for (int i = 0; i < count; i++) {
        size_t size = (size_t)(state->stock_size - i);
        uint8_t *card =
            first + i < supply->count ? (uint8_t *)memchr(state->stock, supply->cards[first + i], size) : NULL;
        if (!card) {
            memcpy(supply->pool, state->stock, size);
            supply->pool_size = (uint8_t)size;
            return false;
        }
        swap_cards(state->stock, (uint32_t)(card - state->stock), (uint32_t)size - 1);
    }
    return true;
}

static bool deal_supplied(const Rules *rules, State *state, pt_supply *supply, int first, pt_log *log) {
    State trial = *state;
    deal(rules, &trial, NULL);
    if (!stack_stock(state, supply, first, state->stock_size - trial.stock_size)) return false;
    deal(rules, state, log);
    return true;
}

/* The generator's deal is taken back: its cards still lie above the stock. */
static bool start_supplied(const Rules *rules, GAME(game) * game, pt_supply *supply, pt_log *log) {
    const pt_generator unused = {{0}, 0};
    GAME(start)(rules, game, &unused);
    game->state.stock_size = pack_size(rules);
    return deal_supplied(rules, &game->state, supply, 0, log);
}

static bool move_supplied(const Rules *rules, GAME(game) * game, const Move *move, pt_supply *supply, pt_log *log) {
    State *state = &game->state, before = *state, trial = *state;
    apply(rules, &trial, before.turn, move, NULL);
    int drawn = before.stock_size - trial.stock_size;
    if (!stack_stock(state, supply, 0, drawn)) return false;
    apply(rules, state, before.turn, move, log);
    remember(rules, game, &before, before.turn, move);
    if (!awaits_deal(state)) return true;
    remember_deal(game, gather(rules, state, log) > 0, log);
    return deal_supplied(rules, state, supply, drawn, log);
}

void GAME(play_supplied)(const Rules *rules, GAME(game) * game, const Move *move, pt_supply *supply, pt_log *log) {
    GAME(game) next = *game;
    supply->pool_size = 0;
    log->count = 0;
    if (move ? move_supplied(rules, &next, move, supply, log) : start_supplied(rules, &next, supply, log)) *game = next;
}
