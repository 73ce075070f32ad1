/* Plays a block of games in lanes. Include it after the game's part, and after generic/playout.inc.
 *
 * There are always 32 lanes, in one table or in two of half the width, so that the width cannot change the result.
 */

/* From the game. A Table holds a game in each lane, and has `winners`: a set of seats once that game is over. */

/* Whether a lane can hold this state. Until it can, the scalar core plays on. */
static inline bool fits_lane(const State *state);
/* Readies a table that has no game under way for games that start like this one. */
static inline void open_table(Table *table, const State *example);
/* Whether such a game can join the table now. */
static inline bool may_join(const Table *table);
static inline void load_game(const Rules *rules, Table *table, int lane, const State *state);
/* How many vectors at the start of a table hold its games, or 0 if games cannot be copied from another table. */
static inline int rows_in_use(const Rules *rules);
/* Plays a few moves, and returns how many in each lane. It may stop after `enough`. */
static Bytes advance_table(const Rules *rules, Table *table, Dice *dice, uint32_t enough);

enum { LANES = 32, TABLES = LANES / WIDTH };

typedef struct {
    Table tables[TABLES];
    Table start; /* the first state of every game, if they `start_alike` */
    Dice dice[TABLES];
    uint32_t lengths[LANES], busy; /* `busy` is a set of lanes */
    uint32_t max_moves;
    uint64_t moves, end;
    uint16_t endings[1 << PT_MAX_SEATS]; /* games by their set of winners, which is empty for an unfinished one */
    bool start_alike;
} Block;

static_assert(PT_PLAYOUT_BLOCK <= UINT16_MAX, "every game of a block may end alike");

/* Lanes stop only now and then, so a game may have run past the cap. It counts as it stood there. */
PT_INLINE void count_game(Block *block, uint32_t length, unsigned winners) {
    bool is_cut = length > block->max_moves;
    block->moves += is_cut ? block->max_moves : length;
    block->endings[is_cut ? 0 : winners]++;
}

/* Returns how many moves that took. */
static uint32_t play_until_fit(const Rules *rules, State *state, Random *random) {
    uint32_t length = 0;
    for (MoveGen gen; !fits_lane(state) && !is_over(state); length++) move_at_random(rules, state, &gen, random);
    return length;
}

/* Starts the next game in a free lane, unless it is over before a lane can hold it. */
static void start_game(const Rules *rules, const Origin *origin, pt_playouts *job, Block *block, int lane) {
    State state;
    begin_game(rules, origin, job, &state);
    job->next++;
    uint32_t length = play_until_fit(rules, &state, &job->random);
    if (is_over(&state)) {
        count_game(block, length, state.winners);
        return;
    }
    load_game(rules, &block->tables[lane / WIDTH], lane % WIDTH, &state);
    block->lengths[lane] = length;
    block->busy |= bit(lane);
    WATCH(start, &block->tables[lane / WIDTH], lane, &state, length);
}

/* Games that start alike are copied into all the free lanes at once. */
PT_INLINE void copy_games(const Rules *rules, pt_playouts *job, Block *block, const State *example) {
    uint32_t lanes = ~block->busy;
    uint64_t left = block->end - job->next;
    if (left < (uint64_t)count_bits(lanes)) lanes &= bit(nth_bit(lanes, (uint32_t)left)) - 1;
    job->next += (uint64_t)count_bits(lanes);
    block->busy |= lanes;
    for (int i = 0; i < TABLES; i++) {
        Bytes fresh = mask_of(lanes >> WIDTH * i), *rows = (Bytes *)&block->tables[i];
        const Bytes *start = (const Bytes *)&block->start;
#pragma GCC unroll 2
        for (int row = rows_in_use(rules); row--;) rows[row] = pick(fresh, start[row], rows[row]);
    }
    for (; lanes; lanes &= lanes - 1) WATCH(start, &block->tables[lowest(lanes) / WIDTH], lowest(lanes), example, 0);
    (void)example;
}

PT_INLINE void fill_lanes(const Rules *rules, const Origin *origin, pt_playouts *job, Block *block,
                          const State *example) {
    for (int i = 0; i < TABLES && !block->busy; i++) open_table(&block->tables[i], example);
    if (!may_join(block->tables)) return;
    if (block->start_alike)
        copy_games(rules, job, block, example);
    else
        while (~block->busy && job->next < block->end) start_game(rules, origin, job, block, lowest(~block->busy));
}

/* Plays on at one table, and counts the games that have ended there or reached the cap. */
PT_INLINE void play_table(const Rules *rules, Block *block, int number) {
    Table *table = &block->tables[number];
    uint32_t *lengths = block->lengths + WIDTH * number, max_moves = block->max_moves, capped = 0;
    uint8_t moves[WIDTH];
    Bytes played = advance_table(rules, table, &block->dice[number], max_moves);
    played &= mask_of(block->busy >> WIDTH * number);
    memcpy(moves, &played, WIDTH);
    for (int lane = 0; lane < WIDTH; lane++) capped |= (lengths[lane] += moves[lane]) >= max_moves;
    uint32_t ended = lanes_of(~is(table->winners, 0));
    for (int lane = 0; capped && lane < WIDTH; lane++) ended |= (uint32_t)(lengths[lane] >= max_moves) << lane;
    ended &= block->busy >> WIDTH * number;
    block->busy ^= ended << WIDTH * number;
    EACH_LANE(lane, ended) {
        WATCH(end, WIDTH * number + (int)lane, lengths[lane], table->winners[lane]);
        count_game(block, lengths[lane], table->winners[lane]);
        lengths[lane] = 0;
    }
}

static void prepare_block(const Rules *rules, const Origin *origin, pt_playouts *job, Block *block, State *example) {
    memset(block, 0, sizeof *block);
    block->end = job->end - job->next < PT_PLAYOUT_BLOCK ? job->end : job->next + PT_PLAYOUT_BLOCK;
    block->max_moves = job->max_moves < INT32_MAX ? (uint32_t)job->max_moves : INT32_MAX; /* no game comes near that */
    Random random = random_stream(job->seed, ~job->next); /* a number that no game has */
    for (int i = 0; i < TABLES; i++) seed_dice(&block->dice[i], &random);
    begin_game(rules, origin, job, example);
    block->start_alike = rows_in_use(rules) && origin->root && !needs_stock(origin->root) && fits_lane(example);
    play_until_fit(rules, example, &job->random);
    if (!block->start_alike) return;
    Bytes *rows = (Bytes *)&block->start;
    load_game(rules, &block->start, 0, example);
    for (int row = 0; row < rows_in_use(rules); row++) rows[row] = all(rows[row][0]);
}

static void add_results(const Rules *rules, const Block *block, pt_playouts *job) {
    job->moves += block->moves;
    job->unfinished += block->endings[0];
    for (unsigned winners = 1; winners <= all_seats(rules->options.players); winners++) {
        int64_t games = block->endings[winners];
        for (int seat = 0; games && seat < rules->options.players; seat++) {
            job->wins[seat] += has(winners, seat) ? (uint64_t)games : 0;
            add_payoff(job, seat, games * pt_payoff(rules->options.players, winners, seat));
        }
    }
}

void VERSION(play_block)(const Rules *rules, const Origin *origin, pt_playouts *job) {
    Block block;
    State example;
    prepare_block(rules, origin, job, &block, &example);
    do {
        if (job->next < block.end) fill_lanes(rules, origin, job, &block, &example);
        /* An empty table rolls its dice too while a game may yet start there, as it would in a wider vector. */
        uint32_t busy = block.busy;
        for (int i = 0; i < TABLES && busy; i++)
            if (job->next < block.end || busy >> WIDTH * i << (LANES - WIDTH)) play_table(rules, &block, i);
    } while (block.busy || job->next < block.end);
    add_results(rules, &block, job);
}
