/* Making and reading a position. Include it after the game's line.h and MAX_ACTIONS. */

#define NO_FIELD (INT64_MIN + PT_READ_NO_FIELD)
#define NO_INDEX (INT64_MIN + PT_READ_NO_INDEX)

/* From the game. The fields that differ between the games, for a seat at the table. */
static int64_t read_own(const Rules *rules, const Game *game, int field, int seat, int64_t index);
/* A number from 0 up that is the same for moves that do the same in different worlds. */
static int64_t move_key(const Move *move);
/* Writes what matters of the cards that can yet be drawn in this deal, and returns the number of bytes. */
static size_t list_draws(const Rules *rules, const State *state, uint8_t *draws);

void GAME(position_bind)(const Rules *rules, void *array, size_t count) {
    for (Position *position = array; count; count--, position++) {
        position->rules = rules;
        position->seal = seal_of(rules);
    }
}

static uint64_t hash_of_table(const Rules *rules, const Game *game) {
    union {
        View view;
        uint8_t padded[sizeof(View) + sizeof(uint64_t)];
    } seen;
    memset(seen.padded + sizeof(View), 0, sizeof(uint64_t));
    GAME(look)(rules, game, PT_SPECTATOR, &seen.view);
    return hash_bytes(seen.padded, sizeof(View));
}

/* Starts a line from the position's state and `seen`. Padding is cleared too, since pickles hold it. */
static void make_root(const Rules *rules, Position *position, uint64_t table) {
    memset(&position->line.known, 0, sizeof *position - offsetof(Position, line.known));
    position->line.known.by_all = table;
    learn_own_cards(rules, &position->line);
    forget_move(position);
    GAME(position_bind)(rules, position, 1);
}

void GAME(position_make)(const Rules *rules, const Game *game, void *position) {
    ((Position *)position)->game = *game;
    make_root(rules, position, hash_of_table(rules, game));
}

bool GAME(position_sample_run)(const Rules *rules, const View *view, uint64_t *random, void *array, size_t count) {
    Position *positions = array;
    if (!count) return true;
    if (!GAME(sample_many)(rules, view, random, &positions->game, sizeof *positions, count)) return false;
    uint64_t table = hash_of_table(rules, &positions->game); /* the same in every world */
    for (size_t i = 0; i < count; i++) make_root(rules, &positions[i], table);
    return true;
}

static bool is_root(const Position *position) {
    Move none;
    return !memcmp(&position->move, memset(&none, 0xff, sizeof none), sizeof none);
}

static bool has_seat(const Position *position, int64_t seat) {
    return is_sealed(position) && seat >= 0 && seat < position->rules->options.players;
}

/* Neither 0 nor a refusal. */
static int64_t info_key(const pt_knowledge *known, int seat) {
    uint64_t key = known->by_all;
    absorb(&key, (uint64_t)seat);
    absorb(&key, known->alone[seat]);
    return key && (int64_t)key > INT64_MIN + PT_READ_NO_POSITION ? (int64_t)key : 1;
}

static int64_t read_option(const Rules *rules, int64_t offset) {
    int32_t value;
    if (offset >= (int64_t)sizeof rules->options || offset % (int64_t)sizeof value) return NO_INDEX;
    memcpy(&value, (const char *)&rules->options + offset, sizeof value);
    return value;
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
    case PT_FIELD_INFO_KEY: return info_key(&position->line.known, (int)seat);
    case PT_FIELD_ACTION_COUNT: return GAME(action_count)(rules);
    case PT_FIELD_OPTION: return read_option(rules, index);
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

/* The host's view leaves out what lies unused in a game, such as the stock beyond its size. The key adds what only
 * a position between deals has. */
bool GAME(position_equals)(const void *first, const void *second) {
    const Position *a = first, *b = second;
    View views[2];
    if (!is_sealed(a) || !is_sealed(b) || a->rules != b->rules) return false;
    GAME(look)(a->rules, &a->game, PT_HOST, &views[0]);
    GAME(look)(b->rules, &b->game, PT_HOST, &views[1]);
    return !memcmp(&views[0], &views[1], sizeof(View)) && GAME(position_key)(a) == GAME(position_key)(b);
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

bool GAME(position_mask)(const void *given, void *mask, size_t size) {
    const Position *position = given;
    const State *state = &position->game.state;
    const Move no_draft = {0};
    uint16_t actions[MAX_ACTIONS];
    if (!is_sealed(position) || size != GAME(action_count)(position->rules)) return false;
    uint32_t count = in_play(state) ? GAME(actions)(position->rules, state, &no_draft, actions) : 0;
    memset(mask, 0, size);
    while (count) ((uint8_t *)mask)[actions[--count]] = 1;
    return true;
}

int32_t GAME(position_actions)(const void *given, int64_t index, uint16_t *actions) {
    const Position *position = given;
    Position child;
    if (!GAME(position_child)(position, index, &child)) return -1;
    return (int32_t)GAME(spell)(position->rules, &position->game.state, &child.move, actions);
}

static pt_playouts playouts_of(uint64_t games, uint64_t seed) {
    return (pt_playouts){.seed = seed, .end = games, .max_moves = PT_PLAYOUT_MOVES};
}

bool GAME(position_playouts_run)(const void *given, uint64_t games, uint64_t seed, int64_t *wins) {
    const Position *position = given;
    pt_playouts job = playouts_of(games, seed);
    State work;
    if (!is_sealed(position)) return false;
    while (!GAME(playouts_run)(position->rules, &position->game.state, &job, &work, UINT64_MAX)) continue;
    for (int seat = 0; seat < position->rules->options.players; seat++) wins[seat] = (int64_t)job.wins[seat];
    return true;
}

static bool random_playout(const void *position, uint64_t seed, bool whole_game, uint64_t max_moves, void *end) {
    return GAME(position_playout_run)(position, seed, whole_game, max_moves, PT_POLICY_RANDOM, end);
}

const pt_position_table *GAME(position_table)(void) {
    static const pt_position_table table = {
        PT_POSITION_VERSION,    GAME(position_count),        GAME(position_child),       GAME(position_expand),
        GAME(position_next),    GAME(position_read),         GAME(position_key),         random_playout,
        GAME(position_observe), GAME(position_playouts_run), GAME(position_playout_run), GAME(position_mask),
        GAME(position_actions), GAME(position_next_deal)};
    return &table;
}
