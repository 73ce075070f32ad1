/* Numbered actions, observations, and many games at once. Part of pytoep.h; docs/training.md has the layouts.
 *
 * A move is entered as one action or, in Tock, as a few. A `draft` is the move entered so far, and starts zeroed.
 * A set of actions has bit a % 64 of word a / 64 for action a.
 */

enum {
    PT_LAYOUT_VERSION = 1,  /* of the actions and the observations */
    PT_MAX_BATCH = 1048576, /* games */
    PT_MAX_ENTRY = 8        /* actions in one move: a wild joker and seven legs */
};

/* An action is a card or a pt_toepen_word, and from PT_TOEPEN_BET up one to eight eighths of the highest bet. */
enum { PT_TOEPEN_ACTIONS = 50, PT_TOEPEN_MAX_ACTIONS = 51 /* with a blind knock */ };

/* The first action of each group. `pawn` numbers the played seat's four, and `other` all pawns from that seat's on. */
enum {
    PT_TOCK_ACTION_GIVE = 0,     /* + rank */
    PT_TOCK_ACTION_DISCARD = 14, /* + rank */
    PT_TOCK_ACTION_FOLD = 28,
    PT_TOCK_ACTION_WILD = 29,  /* the actions that follow spend a wild joker */
    PT_TOCK_ACTION_OUT = 30,   /* + 0, 1, 2 for A, K, X */
    PT_TOCK_ACTION_STEP = 33,  /* + 8 * (rank, or 14..17 for the second move of A, 4, J, K) + 4 * declines + pawn */
    PT_TOCK_ACTION_LEG = 177,  /* + 8 * (steps - 1) + 4 * declines + pawn */
    PT_TOCK_ACTION_SWAP = 233, /* + 4 * other + pawn */
    PT_TOCK_ACTION_PUSH = 329, /* + other */
    PT_TOCK_ACTIONS = 353,
    /* Only rules with a burn move, or with more than six seats, have these. */
    PT_TOCK_ACTION_BURN = 353,     /* + 0, 1, 2 for 8, 10, Q */
    PT_TOCK_ACTION_FAR_SWAP = 356, /* + 4 * (other - 24) + pawn; decoded as a swap */
    PT_TOCK_ACTION_FAR_PUSH = 388, /* + other - 24; decoded as a push */
    /* Only rules in which `cards` gives a rank a power that has no action above. Each is decoded as its usual group. */
    PT_TOCK_ACTION_MORE_OUT = 396, /* + 0..9 for 2, 3, 4, 5, 6, 8, 9, 10, J, Q */
    PT_TOCK_ACTION_MORE_STEP =
        406, /* + 8 * (0..7 for the second move of 2, 3, 5, 6, 8, 9, 10, Q) + 4 * declines + pawn */
    PT_TOCK_ACTION_MORE_BURN = 470, /* + 0..8 for A, 2, 3, 4, 5, 6, 9, J, K */
    PT_TOCK_MAX_ACTIONS = 479
};

/* What one of Tock's actions stands for. A field that its group does not have is 0. */
typedef struct {
    uint16_t group; /* a PT_TOCK_ACTION_ constant */
    uint8_t rank, pawn, other, steps;
    bool second, declines;
} pt_tock_action;

/* In all observations, seats count clockwise from the viewer's. Their sizes are fixed by PT_LAYOUT_VERSION. */
typedef struct {
    uint8_t hand[32], put_away[32], trick[32], shown[32], played[8][32];
    uint8_t led[4], voids[8][4], phase[8];
    uint8_t turn[8], dealer[8], leader[8], knocker[8], due[8], in_game[8], live[8], waiting[8];
    uint8_t hand_sizes[8], declared[8], points[8], gains[8], losses[8], bets[8];
    uint8_t stake, tricks, stock_size, pot, rounds_left;
} pt_toepen_observation;

/* For rules with a blind knock or the jack's credit. */
typedef struct {
    pt_toepen_observation usual;
    uint8_t credits[8], blind[2];
} pt_toepen_wide_observation;

typedef struct {
    uint8_t hand[14], given[14], received[14], seen[14], lacks[6][14];
    uint8_t track[108], squares[6][4], to_gate[6][4], lane[6][4], moved[6][4];
    uint8_t guards[6], turn[6], dealer[6], hand_sizes[6];
    uint8_t giving, wild, steps_left, stock_size, cycle;
} pt_tock_observation;

/* For rules with burning, or with more than six seats. */
typedef struct {
    uint8_t hand[14], given[14], received[14], seen[14], lacks[PT_TOCK_SEATS][14];
    uint8_t track[PT_TOCK_MAX_TRACK], squares[PT_TOCK_SEATS][4], to_gate[PT_TOCK_SEATS][4], lane[PT_TOCK_SEATS][4],
        moved[PT_TOCK_SEATS][4];
    uint8_t guards[PT_TOCK_SEATS], turn[PT_TOCK_SEATS], dealer[PT_TOCK_SEATS], hand_sizes[PT_TOCK_SEATS];
    uint8_t giving, wild, steps_left, stock_size, cycle, burning;
} pt_tock_wide_observation;

/* Who plays one game of a batch. */
typedef struct {
    uint64_t random;                  /* for the draws and the opponents' choices */
    uint8_t team, bots[PT_MAX_SEATS]; /* the set of the caller's seats; by other seat, an index into the opponents */
} pt_seating;

/* One place in a batch, where game follows game. */
typedef struct {
    uint64_t legal[1], random, moves;
    pt_toepen_move draft;
    pt_toepen_game game;
    pt_seating seating;
} pt_toepen_slot;

typedef struct {
    uint64_t legal[(PT_TOCK_MAX_ACTIONS + 63) / 64], random, moves;
    pt_tock_move draft;
    pt_tock_game game;
    pt_seating seating;
} pt_tock_slot;

/* Arrays with a row for each of `size` games. The core writes those from `observations` to `truncated` whole, and never
 * reads them. */
typedef struct {
    uint32_t size;
    uint64_t max_moves;
    void *slots, *observations; /* the game's slots; rows of `observation_size` bytes */
    uint8_t *masks;             /* rows of `action_count` bytes */
    int8_t *turns;
    double *rewards;
    bool *terminated, *truncated;
    const bool *paused; /* optional: games that a step or a new start leaves as they are, whatever their actions */
} pt_batch;

/* What else a batch may have. Each part may be NULL. */
typedef struct {
    /* Written: the last observation of each game that a step has ended or cut short, and whose it is. That is the seat
     * on turn, or the step's mover if that seat is nobody or an opponent. The rows of other games stay as they were. */
    void *final_observations;
    int8_t *final_turns;
    /* Each game draws one of `teams`, a set of seats, for the caller, and one of up to 256 bots for each other seat. */
    const pt_bot *opponents;
    uint32_t opponent_count;
    uint8_t teams[PT_MAX_SEATS], team_count;
    /* Games to start from, in play and with no opponent on turn. Game i takes number i % start_count. */
    const void *starts;
    uint32_t start_count;
    /* Once another thread makes this true, the bots move no more, and the batch is fit only to be put back as it
     * was before the step. */
    const volatile bool *stop;
} pt_batch_options;

/* One thread's share of some work on a batch, for a pool of threads that knows no game. It has the games from `first`
 * to before `end`, and `run` is one of the game's functions for parts. `actions` has a number for every game. */
typedef struct pt_batch_part {
    bool (*run)(const struct pt_batch_part *part, int64_t *actions);
    const void *rules;
    const pt_batch *batch;
    const pt_batch_options *options;
    void *work;
    uint32_t first, end;
    const pt_bot *bot; /* only for `bot_part` */
} pt_batch_part;

/* The outcomes of chance nodes: cards that the caller chooses, in place of the generator's. */
typedef struct {
    uint8_t count,
        cards[48]; /* in the order they leave the stock: at most a deal of Tock, or a draw and a deal of Toepen */
    uint8_t pool_size,
        pool[PT_TOCK_MAX_CARDS]; /* written: what the next card may be, or nothing if no more are needed */
} pt_chance;

/* The length of a mask, and the bytes in an observation. */
uint32_t pt_toepen_action_count(const pt_toepen_rules *rules);
size_t pt_toepen_observation_size(const pt_toepen_rules *rules);
/* The move that an action stands for, with a bet's amount in eighths. */
pt_toepen_move pt_toepen_decode_action(int action);
/* Writes the legal actions of the seat on turn in order, and returns how many. */
uint32_t pt_toepen_actions(const pt_toepen_rules *rules, const pt_toepen_state *state, const pt_toepen_move *draft,
                           uint16_t *actions);
/* Adds an action to a draft. Returns 1 if that completes the move, 0 if more must follow, and -1 if it is illegal. */
int pt_toepen_enter(const pt_toepen_rules *rules, const pt_toepen_state *state, pt_toepen_move *draft, int action);
/* Writes the actions that enter a legal move or a draft, at most PT_MAX_ENTRY, and returns how many. */
uint32_t pt_toepen_spell(const pt_toepen_rules *rules, const pt_toepen_state *state, const pt_toepen_move *move,
                         uint16_t *actions);
/* The view must be a seat's, and the draft that seat's own. */
void pt_toepen_observe(const pt_toepen_rules *rules, const pt_toepen_view *view, const pt_toepen_move *draft,
                       void *observation);

/* Plays a move that `enter` has completed, without checking it again. */
void pt_toepen_play_legal(const pt_toepen_rules *rules, pt_toepen_game *game, const pt_toepen_move *move);

/* Gives each slot its own deals and random actions, which depend on its number and not on the batch's size. */
void pt_toepen_batch_seed(const pt_batch *batch, const pt_generator *generator, uint64_t seed);
/* The first game whose action is illegal, or the batch's size. */
uint32_t pt_toepen_batch_check(const pt_batch *batch, const int64_t *actions);
void pt_toepen_batch_random(const pt_batch *batch, int64_t *actions);
/* Takes checked actions in the games from `first` to before `end`. With NULL for them, starts those games anew.
 * `work` must have the largest `bot_bytes` of the opponents, and calls that run at once cannot share it. */
void pt_toepen_batch_step_run(const pt_toepen_rules *rules, const pt_batch *batch, const int64_t *actions,
                              const pt_batch_options *options, void *work, uint32_t first, uint32_t end);
/* `batch_check`, `batch_random` and `batch_step_run` for a part. Only the first can return false. */
bool pt_toepen_check_part(const pt_batch_part *part, int64_t *actions);
bool pt_toepen_random_part(const pt_batch_part *part, int64_t *actions);
bool pt_toepen_step_part(const pt_batch_part *part, int64_t *actions);
/* Writes the next action of the part's bot for the seat on turn in each of its games, and changes none of them. */
bool pt_toepen_bot_part(const pt_batch_part *part, int64_t *actions);

/* Plays a legal move of the seat on turn, its suit filled in; with NULL, starts the game. Every card that leaves the
 * stock is the next of `chance`. If those run out, or one is not there, only the pool is written. */
void pt_toepen_play_chance(const pt_toepen_rules *rules, pt_toepen_game *game, const pt_toepen_move *move,
                           pt_chance *chance, pt_log *log);

uint32_t pt_tock_action_count(const pt_tock_rules *rules);
size_t pt_tock_observation_size(const pt_tock_rules *rules);
pt_tock_action pt_tock_decode_action(const pt_tock_rules *rules, int action);
uint32_t pt_tock_actions(const pt_tock_rules *rules, const pt_tock_state *state, const pt_tock_move *draft,
                         uint16_t *actions);
int pt_tock_enter(const pt_tock_rules *rules, const pt_tock_state *state, pt_tock_move *draft, int action);
uint32_t pt_tock_spell(const pt_tock_rules *rules, const pt_tock_state *state, const pt_tock_move *move,
                       uint16_t *actions);
void pt_tock_observe(const pt_tock_rules *rules, const pt_tock_view *view, const pt_tock_move *draft,
                     void *observation);
void pt_tock_play_legal(const pt_tock_rules *rules, pt_tock_game *game, const pt_tock_move *move);
void pt_tock_batch_seed(const pt_batch *batch, const pt_generator *generator, uint64_t seed);
uint32_t pt_tock_batch_check(const pt_batch *batch, const int64_t *actions);
void pt_tock_batch_random(const pt_batch *batch, int64_t *actions);
void pt_tock_batch_step_run(const pt_tock_rules *rules, const pt_batch *batch, const int64_t *actions,
                            const pt_batch_options *options, void *work, uint32_t first, uint32_t end);
bool pt_tock_check_part(const pt_batch_part *part, int64_t *actions);
bool pt_tock_random_part(const pt_batch_part *part, int64_t *actions);
bool pt_tock_step_part(const pt_batch_part *part, int64_t *actions);
bool pt_tock_bot_part(const pt_batch_part *part, int64_t *actions);
void pt_tock_play_chance(const pt_tock_rules *rules, pt_tock_game *game, const pt_tock_move *move, pt_chance *chance,
                         pt_log *log);
