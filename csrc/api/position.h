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
    PT_FIELD_DISTANCE  /* seat, index */
} pt_field;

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
} pt_position_table;

typedef struct {
    const pt_toepen_rules *rules;
    pt_toepen_game game; /* its generator is zero, and its turn is PT_NOBODY once the round has ended */
    pt_toepen_move move; /* the one that led here; all bits are set if none did */
    uint64_t seal;       /* follows from `rules`, and tells a position from other memory */
} pt_toepen_position;

typedef struct {
    pt_toepen_position parent;
    uint32_t next, count;
    pt_toepen_move moves[PT_TOEPEN_MAX_MOVES];
} pt_toepen_children;

typedef struct {
    const pt_tock_rules *rules;
    pt_tock_game game;
    pt_tock_move move;
    uint64_t seal;
} pt_tock_position;

typedef struct {
    pt_tock_position parent;
    uint32_t next, count;
    pt_tock_move moves[PT_LISTED_CHILDREN];
} pt_tock_children;

/* The table holds the first nine of the functions below it. */
const pt_position_table *pt_toepen_position_table(void);
int32_t pt_toepen_position_count(const void *position);
bool pt_toepen_position_child(const void *position, int64_t index, void *child);
int32_t pt_toepen_position_expand(const void *position, void *children);
bool pt_toepen_position_next(void *children, void *child);
int64_t pt_toepen_position_read(const void *position, int field, int64_t seat, int64_t index);
int64_t pt_toepen_position_key(const void *position);
bool pt_toepen_position_playout_run(const void *position, uint64_t seed, bool whole_game, uint64_t max_moves,
                                    void *end);
bool pt_toepen_position_observe(const void *position, int64_t seat, void *observation, size_t size);
bool pt_toepen_position_playouts_run(const void *position, uint64_t games, uint64_t seed, int64_t *wins);
/* Returns the number of children, and writes them all if they fit in an array of `capacity` of the game's positions. */
int32_t pt_toepen_position_children(const void *position, void *children, int32_t capacity);
/* Whether all but the moves that led to them is the same. The rules are compared by address. */
bool pt_toepen_position_equals(const void *position, const void *other);
void pt_toepen_position_make(const pt_toepen_rules *rules, const pt_toepen_game *game, void *position);
/* Points a position to another copy of its rules, as after it has come from another process. */
void pt_toepen_position_bind(const pt_toepen_rules *rules, void *position);
/* As pt_toepen_sample_many, into an array of the game's positions. */
bool pt_toepen_position_sample_run(const pt_toepen_rules *rules, const pt_toepen_view *view, uint64_t *random,
                                   void *positions, size_t count);

const pt_position_table *pt_tock_position_table(void);
int32_t pt_tock_position_count(const void *position);
bool pt_tock_position_child(const void *position, int64_t index, void *child);
int32_t pt_tock_position_expand(const void *position, void *children);
bool pt_tock_position_next(void *children, void *child);
int64_t pt_tock_position_read(const void *position, int field, int64_t seat, int64_t index);
int64_t pt_tock_position_key(const void *position);
bool pt_tock_position_playout_run(const void *position, uint64_t seed, bool whole_game, uint64_t max_moves, void *end);
bool pt_tock_position_observe(const void *position, int64_t seat, void *observation, size_t size);
bool pt_tock_position_playouts_run(const void *position, uint64_t games, uint64_t seed, int64_t *wins);
int32_t pt_tock_position_children(const void *position, void *children, int32_t capacity);
bool pt_tock_position_equals(const void *position, const void *other);
void pt_tock_position_make(const pt_tock_rules *rules, const pt_tock_game *game, void *position);
void pt_tock_position_bind(const pt_tock_rules *rules, void *position);
bool pt_tock_position_sample_run(const pt_tock_rules *rules, const pt_tock_view *view, uint64_t *random,
                                 void *positions, size_t count);
