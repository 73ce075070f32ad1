/* Listing the moves of the seat on turn, and playing one without events. */

static uint32_t list_moves(const Rules *rules, const State *state, Move *moves, uint32_t capacity) {
    MoveGen gen;
    uint32_t count = count_moves(rules, state, &gen);
    build_moves(rules, state, &gen, 0, count < capacity ? count : capacity, moves);
    return count;
}

static bool descend(const Rules *rules, State *state, const Move *move) {
    apply(rules, state, state->turn, move, NULL);
    return in_play(state);
}

DISPATCHED(uint32_t, list_moves, (const Rules *rules, const State *state, Move *moves, uint32_t capacity),
           (rules, state, moves, capacity))
DISPATCHED(bool, descend, (const Rules *rules, State *state, const Move *move), (rules, state, move))
