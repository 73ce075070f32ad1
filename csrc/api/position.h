/* Positions: values for a search of your own. Part of pytoep.h; docs/own-search.md describes them.
 *
 * A position points to its rules, which must outlive it, and may be copied as bytes. These functions check every
 * index, and refuse memory that was never made a position. They take `void *`, so that one table serves both games.
 */

enum {
    PT_POSITION_VERSION = 2, /* of the table. A later version only adds members to its end, and fields to pt_field */
    PT_LISTED_CHILDREN = 48  /* moves that a pt_children holds at a time */
};

/* Room for either game's position, and for the walk over its children. These sizes never change. */
typedef struct {
    uint64_t opaque[96];
} pt_position;

typedef struct {
    uint64_t opaque[256];
} pt_children;

/* What `read` can tell. Each is the member of that name in Python, with the arguments named here. */
typedef enum {
    PT_FIELD_PLAYERS,
    PT_FIELD_TURN,
    PT_FIELD_DEALER,
    PT_FIELD_PHASE, /* a pt_toepen_phase or pt_tock_phase */
    PT_FIELD_IS_OVER,
    PT_FIELD_MOVE_KEY,
    PT_FIELD_OBSERVATION_SIZE,
    PT_FIELD_STOCK_SIZE,
    PT_FIELD_STOCK_CARD, /* index */
    PT_FIELD_TEAM,       /* seat */
    PT_FIELD_SCORE,      /* seat */
    PT_FIELD_PAYOFF,     /* seat */
    PT_FIELD_WON,        /* seat */
    PT_FIELD_CARDS,      /* seat */
    PT_FIELD_HAND_SIZE,  /* seat */
    PT_FIELD_CARD,       /* seat, index */
    /* In Toepen. */
    PT_FIELD_ROUND,
    PT_FIELD_STAKE,
    PT_FIELD_POT,
    PT_FIELD_TRICKS,
    PT_FIELD_LEADER,
    PT_FIELD_KNOCKER,
    PT_FIELD_TRICK_CARD, /* seat */
    PT_FIELD_IS_LIVE,    /* seat */
    PT_FIELD_BET,        /* seat */
    /* In Tock, where the index is a pawn's number. */
    PT_FIELD_DEAL,
    PT_FIELD_GIFT,     /* seat */
    PT_FIELD_SQUARE,   /* seat, index */
    PT_FIELD_LANE,     /* seat, index */
    PT_FIELD_IS_GUARD, /* seat, index */
    PT_FIELD_DISTANCE, /* seat, index */
    /* In both, since version 2. */
    PT_FIELD_INFO_KEY, /* seat */
    PT_FIELD_ACTION_COUNT,
    PT_FIELD_OPTION /* index, such as offsetof(pt_toepen_options, limit) */
} pt_field;

typedef enum { PT_POLICY_RANDOM, PT_POLICY_RULE } pt_policy;

typedef enum { PT_READ_NO_FIELD, PT_READ_NO_INDEX, PT_READ_NO_SEAT, PT_READ_NO_POSITION } pt_read_refusal;

/* One game's functions. Each returns false, or else -1, if it refuses an argument, and has then written no position. */
typedef struct {
    uint32_t version;
    int32_t (*count)(const void *position);
    /* `child` may be `position` itself, as may `end` below. */
    bool (*child)(const void *position, int64_t index, void *child);
    /* Starts a walk over the children, and returns their number. `next` is false after the last. */
    int32_t (*expand)(const void *position, void *children);
    bool (*next)(void *children, void *child);
    /* Give 0 for a seat or an index that the field does not take. A refusal is INT64_MIN plus a pt_read_refusal. */
    int64_t (*read)(const void *position, int field, int64_t seat, int64_t index);
    /* A refusal is 0, which no position has. */
    int64_t (*key)(const void *position);
    bool (*playout)(const void *position, uint64_t seed, bool whole_game, uint64_t max_moves, void *end);
    /* `size` must be PT_FIELD_OBSERVATION_SIZE. */
    bool (*observe)(const void *position, int64_t seat, void *observation, size_t size);
    /* Since version 2. Plays `games` whole games, and writes how many each seat won in an array of PT_FIELD_PLAYERS. */
    bool (*playouts)(const void *position, uint64_t games, uint64_t seed, int64_t *wins);
    bool (*playout_by)(const void *position, uint64_t seed, bool whole_game, uint64_t max_moves, int policy, void *end);
    /* `size` must be PT_FIELD_ACTION_COUNT. */
    bool (*mask)(const void *position, void *mask, size_t size);
    /* Writes the actions that make move `index`, at most PT_MAX_ENTRY, and returns how many. */
    int32_t (*actions)(const void *position, int64_t index, uint16_t *actions);
    /* Refuses a position that is in play or over. `next` may be `position` itself. */
    bool (*next_deal)(const void *position, uint64_t seed, void *next);
} pt_position_table;

/* Hashes of all that has been seen along a line: by the whole table, and by each seat alone. */
typedef struct {
    uint64_t by_all, alone[PT_MAX_SEATS];
} pt_knowledge;

/* A position has no future deals, so this takes the place of its game's generator. */
typedef struct {
    pt_toepen_state state;
    pt_toepen_seen seen;
    pt_knowledge known;
} pt_toepen_line;

typedef struct {
    pt_tock_state state;
    pt_tock_seen seen;
    pt_knowledge known;
} pt_tock_line;

typedef struct {
    const pt_toepen_rules *rules;
    uint64_t seal; /* follows from `rules`, and tells a position from other memory */
    union {
        pt_toepen_game game; /* its turn is PT_NOBODY once the round has ended */
        pt_toepen_line line;
    };
    pt_toepen_move move; /* the one that led here; all bits are set if none did */
} pt_toepen_position;

typedef struct {
    pt_toepen_position parent;
    uint32_t next, count;
    pt_toepen_move moves[PT_TOEPEN_MAX_MOVES];
} pt_toepen_children;

typedef struct {
    const pt_tock_rules *rules;
    uint64_t seal;
    union {
        pt_tock_game game;
        pt_tock_line line;
    };
    pt_tock_move move;
} pt_tock_position;

typedef struct {
    pt_tock_position parent;
    uint32_t next, count;
    pt_tock_move moves[PT_LISTED_CHILDREN];
} pt_tock_children;

/* What can be asked of each position in an array. The first four are answered in int64_t. */
typedef enum {
    PT_ASK_COUNT,
    PT_ASK_KEY,
    PT_ASK_FIELD,
    PT_ASK_FIELD_BY_SEAT,
    PT_ASK_MASK,
    PT_ASK_OBSERVATION,
    PT_ASK_CHILDREN
} pt_question;

/* Playouts from every `step`th position of an array, from `next` to before `end`. Zero `under_way`. */
typedef struct {
    size_t next, end, step;
    uint64_t seed, games;
    int64_t *wins; /* a row for each position of the whole array */
    pt_playouts under_way;
} pt_array_playouts;

/* The table holds the functions below it, as far as `next_deal`. */
const pt_position_table *pt_toepen_position_table(void);
int32_t pt_toepen_position_count(const void *position);
bool pt_toepen_position_child(const void *position, int64_t index, void *child);
int32_t pt_toepen_position_expand(const void *position, void *children);
bool pt_toepen_position_next(void *children, void *child);
int64_t pt_toepen_position_read(const void *position, int field, int64_t seat, int64_t index);
int64_t pt_toepen_position_key(const void *position);
bool pt_toepen_position_playout_run(const void *position, uint64_t seed, bool whole_game, uint64_t max_moves,
                                    int policy, void *end);
bool pt_toepen_position_observe(const void *position, int64_t seat, void *observation, size_t size);
bool pt_toepen_position_playouts_run(const void *position, uint64_t games, uint64_t seed, int64_t *wins);
bool pt_toepen_position_mask(const void *position, void *mask, size_t size);
int32_t pt_toepen_position_actions(const void *position, int64_t index, uint16_t *actions);
bool pt_toepen_position_next_deal(const void *position, uint64_t seed, void *next);
/* Returns the number of children, and writes them all if they fit in an array of `capacity` of the game's positions. */
int32_t pt_toepen_position_children(const void *position, void *children, int32_t capacity);
/* Whether all but the lines that led to them is the same. The rules are compared by address. */
bool pt_toepen_position_equals(const void *position, const void *other);
void pt_toepen_position_make(const pt_toepen_rules *rules, const pt_toepen_game *game, void *position);
/* Points positions to another copy of their rules, as after they have come from another process. */
void pt_toepen_position_bind(const pt_toepen_rules *rules, void *positions, size_t count);
/* As pt_toepen_sample_many, into an array of the game's positions. */
bool pt_toepen_position_sample_run(const pt_toepen_rules *rules, const pt_toepen_view *view, uint64_t *random,
                                   void *positions, size_t count);
/* From games that lie `stride` bytes apart. */
void pt_toepen_position_array_make_run(const pt_toepen_rules *rules, const pt_toepen_game *games, size_t stride,
                                       void *positions, size_t count);
/* Writes the answers one after another, and returns their bytes. This call and the next trust that the array holds
 * positions. `seat` may be PT_ON_TURN, and the answer is zeros where that is nobody. */
size_t pt_toepen_position_array_ask_run(const void *positions, size_t count, pt_question question, int field,
                                        int64_t seat, void *out);
/* Works in slices, as pt_toepen_playouts_run does. Each position has games of its own. */
bool pt_toepen_position_array_playouts_run(const void *positions, pt_array_playouts *job, pt_toepen_state *work,
                                           uint64_t budget);

const pt_position_table *pt_tock_position_table(void);
int32_t pt_tock_position_count(const void *position);
bool pt_tock_position_child(const void *position, int64_t index, void *child);
int32_t pt_tock_position_expand(const void *position, void *children);
bool pt_tock_position_next(void *children, void *child);
int64_t pt_tock_position_read(const void *position, int field, int64_t seat, int64_t index);
int64_t pt_tock_position_key(const void *position);
bool pt_tock_position_playout_run(const void *position, uint64_t seed, bool whole_game, uint64_t max_moves, int policy,
                                  void *end);
bool pt_tock_position_observe(const void *position, int64_t seat, void *observation, size_t size);
bool pt_tock_position_playouts_run(const void *position, uint64_t games, uint64_t seed, int64_t *wins);
bool pt_tock_position_mask(const void *position, void *mask, size_t size);
int32_t pt_tock_position_actions(const void *position, int64_t index, uint16_t *actions);
bool pt_tock_position_next_deal(const void *position, uint64_t seed, void *next);
int32_t pt_tock_position_children(const void *position, void *children, int32_t capacity);
bool pt_tock_position_equals(const void *position, const void *other);
void pt_tock_position_make(const pt_tock_rules *rules, const pt_tock_game *game, void *position);
void pt_tock_position_bind(const pt_tock_rules *rules, void *positions, size_t count);
bool pt_tock_position_sample_run(const pt_tock_rules *rules, const pt_tock_view *view, uint64_t *random,
                                 void *positions, size_t count);
void pt_tock_position_array_make_run(const pt_tock_rules *rules, const pt_tock_game *games, size_t stride,
                                     void *positions, size_t count);
size_t pt_tock_position_array_ask_run(const void *positions, size_t count, pt_question question, int field,
                                      int64_t seat, void *out);
bool pt_tock_position_array_playouts_run(const void *positions, pt_array_playouts *job, pt_tock_state *work,
                                         uint64_t budget);
