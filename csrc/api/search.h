/* Perft and random playouts. Part of pytoep.h.
 *
 * Both work in slices, so that a caller can stop them: `_run` plays about `budget` moves, returns true when
 * the job is done, and otherwise goes on where it stopped when called again.
 */

/* No line outlasts these, under any rules. */
enum { PT_TOEPEN_LONGEST_LINE = 1800, PT_TOCK_LONGEST_LINE = 118 };

/* Set `depth`, from 1 to the longest line, and zero the rest, but for `plays_last` if wanted. */
typedef struct {
    uint64_t leaves;
    uint64_t moves; /* that were played */
    uint32_t depth, level;
    bool plays_last; /* play the moves of the last ply too, instead of only counting them */
} pt_perft;

/* Under rules that have lanes, games are played in blocks of this many, 32 at a time. A call plays whole blocks. */
enum { PT_PLAYOUT_BLOCK = 1024 };
/* The cap on a game's moves where the caller names none. */
enum { PT_PLAYOUT_MOVES = 100000 };

/* For tests and benchmarks: narrow lanes give the same result with the processor's baseline instructions. */
typedef enum { PT_LANES_BEST, PT_LANES_NARROW, PT_LANES_NONE } pt_lanes;

/* Set the first four, and zero the rest. Games from `next` to just before `end` are played. Jobs under one seed add up
 * to the same result however they share the games, but under rules that have lanes they must part between blocks. */
typedef struct {
    uint64_t seed, next, end, max_moves;
    uint64_t moves, unfinished, wins[PT_MAX_SEATS];
    uint64_t payoffs[PT_MAX_SEATS]; /* each seat's sum is this plus its carry times 2**64 */
    int64_t carries[PT_MAX_SEATS];
    uint64_t random, played; /* of the game under way */
    const void *first;       /* NULL, or a listed move that starts each game and is not counted */
    pt_lanes lanes;
} pt_playouts;

typedef enum { PT_MICROBENCH_GENERATE, PT_MICROBENCH_CHECK, PT_MICROBENCH_COPY, PT_MICROBENCH_APPLY } pt_microbench;

/* No line under these rules has more moves. */
uint32_t pt_toepen_longest_line(const pt_toepen_rules *rules);
/* The size of a perft's `work`, which must be aligned as by malloc. */
size_t pt_toepen_perft_bytes(uint32_t depth);
bool pt_toepen_perft_run(const pt_toepen_rules *rules, const pt_toepen_state *root, pt_perft *job, void *work,
                         uint64_t budget);
/* `work` holds the game under way. */
bool pt_toepen_playouts_run(const pt_toepen_rules *rules, const pt_toepen_state *root, pt_playouts *job,
                            pt_toepen_state *work, uint64_t budget);
/* Likewise, with each game in a world of its own: see sample.h. The viewer makes the `first` move. If no world fits,
 * this returns true and plays nothing. */
bool pt_toepen_view_playouts_run(const pt_toepen_rules *rules, const pt_toepen_view *view, pt_playouts *job,
                                 pt_toepen_state *work, uint64_t budget);
/* Whether this build plays these rules in vector lanes. Tock's must also use a cache. */
bool pt_toepen_has_lanes(const pt_toepen_rules *rules);
/* Plays a listed move without checking or dealing. False if the move ends the line. */
bool pt_toepen_descend(const pt_toepen_rules *rules, pt_toepen_state *state, const pt_toepen_move *move);
/* For benchmarks: repeats one step for all `count` legal `moves` of a position, and returns the moves it handled. */
uint64_t pt_toepen_microbench_run(const pt_toepen_rules *rules, const pt_toepen_state *root, pt_microbench step,
                                  pt_toepen_move *moves, uint32_t count, uint64_t times);
/* Likewise for `count` positions: lists each one's moves, and with `play` plays each of those on a copy. */
uint64_t pt_toepen_positions_run(const pt_toepen_rules *rules, const pt_toepen_state *positions, uint32_t count,
                                 bool play, pt_toepen_move *moves, uint32_t capacity, uint64_t times);

uint32_t pt_tock_longest_line(const pt_tock_rules *rules);
size_t pt_tock_perft_bytes(uint32_t depth);
bool pt_tock_perft_run(const pt_tock_rules *rules, const pt_tock_state *root, pt_perft *job, void *work,
                       uint64_t budget);
bool pt_tock_playouts_run(const pt_tock_rules *rules, const pt_tock_state *root, pt_playouts *job, pt_tock_state *work,
                          uint64_t budget);
bool pt_tock_view_playouts_run(const pt_tock_rules *rules, const pt_tock_view *view, pt_playouts *job,
                               pt_tock_state *work, uint64_t budget);
bool pt_tock_has_lanes(const pt_tock_rules *rules);
bool pt_tock_descend(const pt_tock_rules *rules, pt_tock_state *state, const pt_tock_move *move);
uint64_t pt_tock_microbench_run(const pt_tock_rules *rules, const pt_tock_state *root, pt_microbench step,
                                pt_tock_move *moves, uint32_t count, uint64_t times);
uint64_t pt_tock_positions_run(const pt_tock_rules *rules, const pt_tock_state *positions, uint32_t count, bool play,
                               pt_tock_move *moves, uint32_t capacity, uint64_t times);

/* For benchmarks: the compiler and its version; the flags, if the build has put them in the macro PT_BUILD_FLAGS; and
 * which version of the hot loops runs here: "x86-64-v3" or "baseline", or in a build with one, "single" or "portable".
 */
const char *pt_compiler(void);
const char *pt_compiler_flags(void);
const char *pt_dispatch_path(void);
