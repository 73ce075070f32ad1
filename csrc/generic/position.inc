/* Making and reading a position. Include it after the game's interface.h. */
#include "../position/hash.h"
#include "../position/seal.inc"

#define NO_FIELD (INT64_MIN + PT_READ_NO_FIELD)
#define NO_INDEX (INT64_MIN + PT_READ_NO_INDEX)

/* From the game. The fields that differ between the games, for a seat at the table. */
static int64_t read_own(const Rules *rules, const Game *game, int field, int seat, int64_t index);
/* A number from 0 up that is the same for moves that do the same in different worlds. */
static int64_t move_key(const Move *move);
/* Writes what matters of the cards that can yet be drawn in this deal, and returns the number of bytes. */
static size_t list_draws(const Rules *rules, const State *state, uint8_t *draws);

void GAME(position_bind)(const Rules *rules, void *given) {
    Position *position = given;
    position->rules = rules;
    position->seal = seal_of(rules);
}

static void make_root(const Rules *rules, Position *position) {
    memset(&position->game.generator, 0, sizeof position->game.generator);
    memset(&position->move, 0xff, sizeof position->move);
    GAME(position_bind)(rules, position);
}

void GAME(position_make)(const Rules *rules, const Game *game, void *position) {
    ((Position *)position)->game = *game;
    make_root(rules, position);
}

bool GAME(position_sample_run)(const Rules *rules, const View *view, uint64_t *random, void *array, size_t count) {
    Position *positions = array;
    if (count && !GAME(sample_many)(rules, view, random, &positions->game, sizeof *positions, count)) return false;
    for (size_t i = 0; i < count; i++) make_root(rules, &positions[i]);
    return true;
}

static bool is_root(const Position *position) {
    Move none;
    return !memcmp(&position->move, memset(&none, 0xff, sizeof none), sizeof none);
}

static bool has_seat(const Position *position, int64_t seat) {
    return is_sealed(position) && seat >= 0 && seat < position->rules->options.players;
}

int64_t GAME(position_read)(const void *given, int field, int64_t seat, int64_t index) {
    const Position *position = given;
    const Rules *rules = position->rules;
    const State *state = &position->game.state;
    if (!has_seat(position, seat)) return INT64_MIN + (is_sealed(position) ? PT_READ_NO_SEAT : PT_READ_NO_POSITION);
    if (index < 0) return NO_INDEX;
    switch (field) {
    case PT_FIELD_PLAYERS: return rules->options.players;
    case PT_FIELD_TURN: return state->turn;
    case PT_FIELD_DEALER: return state->dealer;
    case PT_FIELD_PHASE: return state->phase;
    case PT_FIELD_IS_OVER: return is_over(state);
    case PT_FIELD_MOVE_KEY: return is_root(position) ? -1 : move_key(&position->move);
    case PT_FIELD_OBSERVATION_SIZE: return (int64_t)GAME(observation_size)(rules);
    case PT_FIELD_STOCK_SIZE: return state->stock_size;
    case PT_FIELD_STOCK_CARD: return index < state->stock_size ? state->stock[state->stock_size - 1 - index] : NO_INDEX;
    case PT_FIELD_PAYOFF: return payoff(rules, state, (int)seat);
    case PT_FIELD_WON: return has(state->winners, (int)seat);
    default: return read_own(rules, &position->game, field, (int)seat, index);
    }
}

int64_t GAME(position_key)(const void *given) {
    const Position *position = given;
    const State *state = &position->game.state;
    uint8_t bytes[PT_MAX_KEY + sizeof state->stock + sizeof(uint64_t)];
    if (!is_sealed(position)) return 0;
    size_t size = GAME(key)(position->rules, state, bytes);
    size += list_draws(position->rules, state, bytes + size);
    memset(bytes + size, 0, sizeof(uint64_t));
    uint64_t key = hash_bytes(bytes, size);
    return key ? (int64_t)key : 1;
}

/* The host's view leaves out what lies unused in a game, such as the stock beyond its size. */
bool GAME(position_equals)(const void *first, const void *second) {
    const Position *a = first, *b = second;
    View views[2];
    if (!is_sealed(a) || !is_sealed(b) || a->rules != b->rules) return false;
    GAME(look)(a->rules, &a->game, PT_HOST, &views[0]);
    GAME(look)(b->rules, &b->game, PT_HOST, &views[1]);
    return !memcmp(&views[0], &views[1], sizeof(View));
}

bool GAME(position_observe)(const void *given, int64_t seat, void *observation, size_t size) {
    const Position *position = given;
    const Move no_draft = {0};
    View view;
    if (!has_seat(position, seat) || size != GAME(observation_size)(position->rules)) return false;
    GAME(look)(position->rules, &position->game, (int)seat, &view);
    GAME(observe)(position->rules, &view, &no_draft, observation);
    return true;
}

bool GAME(position_playouts_run)(const void *given, uint64_t games, uint64_t seed, int64_t *wins) {
    const Position *position = given;
    pt_playouts job = {.seed = seed, .end = games, .max_moves = PT_PLAYOUT_MOVES};
    State work;
    if (!is_sealed(position)) return false;
    while (!GAME(playouts_run)(position->rules, &position->game.state, &job, &work, UINT64_MAX)) continue;
    for (int seat = 0; seat < position->rules->options.players; seat++) wins[seat] = (int64_t)job.wins[seat];
    return true;
}

const pt_position_table *GAME(position_table)(void) {
    static const pt_position_table table = {
        PT_POSITION_VERSION,    GAME(position_count),       GAME(position_child), GAME(position_expand),
        GAME(position_next),    GAME(position_read),        GAME(position_key),   GAME(position_playout_run),
        GAME(position_observe), GAME(position_playouts_run)};
    return &table;
}
