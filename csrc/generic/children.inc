/* From one position to the next. Include it after the game's line.h.
 *
 * A MoveGen can be 55 kB, so it lies on the stack only during a call here, and never in the caller's recursion.
 */

enum { LISTED = sizeof((Children *)0)->moves / sizeof(Move) };

/* Builds up to `room` moves, from number `first` on, and returns how many there are in all. */
static int32_t list_moves(const Position *position, uint32_t first, uint32_t room, Move *moves) {
    const State *state = &position->game.state;
    if (!is_sealed(position)) return -1;
    if (!in_play(state)) return 0;
    MoveGen gen;
    uint32_t count = count_moves(position->rules, state, &gen);
    build_moves(position->rules, state, &gen, first, count < first + room ? count : first + room, moves);
    return (int32_t)count;
}

/* In the 32-byte blocks in which numba reads it next: a load that spans two recent stores has to wait for both. */
PT_INLINE void copy_position(Position *to, const Position *from) {
#if PT_BUILTINS && defined(__AVX2__)
    typedef char Block __attribute__((vector_size(32), aligned(1), may_alias));
    enum { BLOCKS = sizeof *to / sizeof(Block) };
#pragma GCC unroll 32
    for (size_t i = 0; i < BLOCKS; i++) ((Block *)to)[i] = ((const Block *)from)[i];
    memcpy((Block *)to + BLOCKS, (const Block *)from + BLOCKS, sizeof *to % sizeof(Block));
#else
    *to = *from;
#endif
}

/* `before` is a copy of the position's state. */
PT_INLINE void play_move(Position *position, const State *before, const Move *move) {
    State *state = &position->game.state;
    apply(position->rules, state, before->turn, move, NULL);
    record_move(position->rules, &position->game, before, before->turn, move);
    learn_move(position->rules, &position->line, before, move);
    position->move = *move;
    if (in_play(state)) return;
    if (awaits_deal(state)) record_end(&position->game);
    state->turn = PT_NOBODY;
}

static void make_child(const Position *parent, const Move *move, Position *child) {
    copy_position(child, parent);
    play_move(child, &parent->game.state, move);
}

static int32_t position_count(const void *given) {
    const Position *position = given;
    MoveGen gen;
    if (!is_sealed(position)) return -1;
    return in_play(&position->game.state) ? (int32_t)count_moves(position->rules, &position->game.state, &gen) : 0;
}

static bool position_child(const void *position, int64_t index, void *child) {
    Position parent;
    Move move;
    if (index < 0 || index > INT32_MAX || index >= list_moves(position, (uint32_t)index, 1, &move)) return false;
    if (child == position) position = memcpy(&parent, position, sizeof parent);
    make_child(position, &move, child);
    return true;
}

/* A caller that has put the position at the start of `walk` spares the copy. */
static int32_t position_expand(const void *position, void *walk) {
    Children *children = walk;
    if (position != walk) copy_position(&children->parent, position);
    int32_t count = list_moves(&children->parent, 0, LISTED, children->moves);
    children->next = 0;
    children->count = (uint32_t)max_int(count, 0);
    return count;
}

static bool position_next(void *walk, void *child) {
    Children *children = walk;
    uint32_t index = children->next, slot = index % LISTED;
    if (index >= children->count || !is_sealed(&children->parent)) return false;
    if (index >= LISTED && !slot) list_moves(&children->parent, index, LISTED, children->moves);
    children->next++;
    make_child(&children->parent, &children->moves[slot], child);
    return true;
}

static int32_t position_children(const void *position, void *array, int32_t capacity) {
    Children children;
    int32_t count = position_expand(position, &children);
    for (int32_t i = 0; count <= capacity && i < count; i++) position_next(&children, (Position *)array + i);
    return count;
}

/* Only the cards that can come into play are shuffled, unless `whole_stock` is asked for. */
PT_NOINLINE void deal_at_random(Position *position, Random *random, bool whole_stock) {
    State *state = &position->game.state;
    uint32_t wanted = prepare_stock(position->rules, state, NULL);
    random_shuffle(random, state->stock, state->stock_size, whole_stock ? state->stock_size : wanted);
    record_deal(&position->game, wanted > 0, NULL);
    deal(position->rules, state, NULL);
    learn_deal(position->rules, &position->line);
}

static bool position_next_deal(const void *given, uint64_t seed, void *next) {
    const Position *position = given;
    Random random = random_stream(seed, 1); /* not a playout's, which may be given the same seed */
    if (!is_sealed(position) || !awaits_deal(&position->game.state)) return false;
    memmove(next, position, sizeof *position);
    deal_at_random(next, &random, true);
    forget_move(next);
    return true;
}

PT_NOINLINE void rule_move(const Position *position, uint64_t seed, Move *move) {
    View view;
    GAME(look)(position->rules, &position->game, position->game.state.turn, &view);
    GAME(bot_move)(position->rules, &view, &(pt_bot){0}, seed, NULL, move);
}

static bool position_playout_run(const void *start, uint64_t seed, bool whole_game, uint64_t max_moves, int policy,
                                 void *end) {
    Position position;
    State *state = &position.game.state;
    Random random = random_stream(seed, 0);
    MoveGen gen;
    Move move;
    if (!is_sealed(start) || (policy != PT_POLICY_RANDOM && policy != PT_POLICY_RULE)) return false;
    copy_position(&position, start);
    for (uint64_t deals = 0; max_moves && (whole_game ? !is_over(state) : in_play(state)); max_moves--) {
        /* The first deal shuffles a stock that is left over too, or every seed would deal the same cards from it. */
        if (awaits_deal(state)) deal_at_random(&position, &random, !deals++ && needs_stock(state));
        State before = *state;
        if (policy == PT_POLICY_RULE)
            rule_move(&position, random_word(&random), &move);
        else
            nth_move(position.rules, state, &gen, random_below(&random, count_moves(position.rules, state, &gen)),
                     &move);
        play_move(&position, &before, &move);
    }
    copy_position(end, &position);
    return true;
}

DISPATCHED(int32_t, position_count, (const void *position), (position))
DISPATCHED(bool, position_child, (const void *position, int64_t index, void *child), (position, index, child))
DISPATCHED(int32_t, position_expand, (const void *position, void *walk), (position, walk))
DISPATCHED(bool, position_next, (void *walk, void *child), (walk, child))
DISPATCHED(int32_t, position_children, (const void *position, void *array, int32_t capacity),
           (position, array, capacity))
DISPATCHED(bool, position_playout_run,
           (const void *start, uint64_t seed, bool whole_game, uint64_t max_moves, int policy, void *end),
           (start, seed, whole_game, max_moves, policy, end))
DISPATCHED(bool, position_next_deal, (const void *position, uint64_t seed, void *next), (position, seed, next))
