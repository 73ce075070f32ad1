/* Chance nodes: playing with cards that the caller chooses, one at a time. Include it after the game's seen.h.
 *
 * How many cards a move or a deal takes never depends on which they are, so a trial run counts them.
 */

/* Brings the chosen cards from `first` on to the top of the stock. False if it does not have `count` such. */
static bool stack_stock(State *state, pt_chance *chance, int first, int count) {
    for (int i = 0; i < count; i++) {
        size_t size = (size_t)(state->stock_size - i);
        uint8_t *card =
            first + i < chance->count ? (uint8_t *)memchr(state->stock, chance->cards[first + i], size) : NULL;
        if (!card) {
            memcpy(chance->pool, state->stock, size);
            chance->pool_size = (uint8_t)size;
            return false;
        }
        swap_cards(state->stock, (uint32_t)(card - state->stock), (uint32_t)size - 1);
    }
    return true;
}

static bool deal_chosen(const Rules *rules, State *state, pt_chance *chance, int first, pt_log *log) {
    State trial = *state;
    deal(rules, &trial, NULL);
    if (!stack_stock(state, chance, first, state->stock_size - trial.stock_size)) return false;
    deal(rules, state, log);
    return true;
}

static bool start_chosen(const Rules *rules, Game *game, pt_chance *chance, pt_log *log) {
    memset(game, 0, sizeof *game);
    init_state(rules, &game->state);
    record_start(game);
    record_deal(game, prepare_stock(rules, &game->state, NULL) > 0, NULL);
    return deal_chosen(rules, &game->state, chance, 0, log);
}

static bool move_chosen(const Rules *rules, Game *game, const Move *move, pt_chance *chance, pt_log *log) {
    State *state = &game->state, before = *state, trial = *state;
    apply(rules, &trial, before.turn, move, NULL);
    int drawn = before.stock_size - trial.stock_size;
    if (!stack_stock(state, chance, 0, drawn)) return false;
    apply(rules, state, before.turn, move, log);
    record_move(rules, game, &before, before.turn, move);
    if (!awaits_deal(state)) return true;
    record_deal(game, prepare_stock(rules, state, log) > 0, log);
    return deal_chosen(rules, state, chance, drawn, log);
}

void GAME(play_chance)(const Rules *rules, Game *game, const Move *move, pt_chance *chance, pt_log *log) {
    Game next = *game;
    chance->pool_size = 0;
    log->count = 0;
    if (move ? move_chosen(rules, &next, move, chance, log) : start_chosen(rules, &next, chance, log)) *game = next;
}
