/* Bots. Part of pytoep.h. Each is given the view of a seat that has a legal move. */

/* A learned network, which `network_load` lays out. Wherever one is asked for, NULL means the heuristic, and so does
 * the other game's network. */
typedef struct pt_network pt_network;

/* A built-in bot. All zeros is the heuristic without search. */
typedef struct {
    const pt_network *network;
    uint32_t iterations;       /* of search, or 0 */
    float lapses;              /* the share of its moves that it makes by a beginner's habits instead */
    bool is_random;            /* plays any move */
    const volatile bool *stop; /* optional: once another thread makes it true, a search ends early */
} pt_bot;

/* What a search measures of a move besides its utility, to explain it. In Toepen, over the rest of the round: whether
 * the viewer wins it with its cards, or because all others fold, and the changes in its score and in the others' sum.
 * In Tock, for each pawn of the played seat: whether it is in the base at the viewer's next turn, or at the end of the
 * deal. */
enum { PT_TOEPEN_WON_BY_CARDS, PT_TOEPEN_WON_BY_FOLDS, PT_TOEPEN_SCORE_CHANGE, PT_TOEPEN_OTHERS_CHANGE, PT_MEASURES };

/* What a search has found out about one of the viewer's moves. Each world is tried with the policy's move and with
 * some others, and `gain` adds up how much more utility this move had in those. Utility is the chance of winning; with
 * a pot or `max_rounds` it is the payoff, less the search's `origin` and in its `unit`. */
typedef struct {
    double gain, squares;
    uint64_t visits;
    float prior;                  /* the gain that was expected before the search: 0 or less */
    double products;              /* of each gain and the utility that it was measured against, added up */
    double chances;               /* of winning, added up */
    double measures[PT_MEASURES]; /* added up, but not with the caller's own evaluation */
} pt_tally;

/* The head of a search. The tallies follow the order of the viewer's moves; a seat that is not on turn has one
 * more, for waiting. */
typedef struct {
    pt_tally *tallies;
    uint32_t count, usual; /* of tallies; the one of the policy's move */
    double usual_total;    /* that move's utility, added up */
    uint64_t iterations;
    uint32_t nodes, most_nodes;
    double origin, unit; /* both 0 if utility is the chance of winning */
    double prior_visits, usual_squares;
} pt_search;

/* A search's estimates for one move. `loss` is how far it falls short of the best move. `error` and `loss_error` are
 * standard errors, the first of the `chance`. If the search has a `unit`, these three are about the `payoff`, which is
 * otherwise 0. */
typedef struct {
    double chance, payoff, error, loss, loss_error, measures[PT_MEASURES];
    uint64_t visits;
} pt_hint;

/* Writes a hint for each tally. */
void pt_search_hints(const pt_search *search, pt_hint *hints);
uint32_t pt_search_best(const pt_search *search);
/* Adds the tallies of a search that differs only in its `number`. */
void pt_search_merge(pt_search *search, const pt_search *other);

/* Checks the bytes of a file of weights, and lays the network out in `memory`, which must have `network_bytes`. The
 * file may then be freed. NULL if it is refused, and then `fault` says why. */
size_t pt_toepen_network_bytes(void);
const pt_network *pt_toepen_network_load(const void *file, size_t size, void *memory, const char **fault);
/* The name of an option under which a network plays no better than the heuristic, or NULL. */
const char *pt_toepen_uncovered_option(const pt_toepen_rules *rules);

/* A bot's move. False if a seat that is not on turn had better wait, or if it searches and no world agrees with the
 * view. `work` must have `bot_bytes`, which is 0 without search, and be aligned as by malloc. */
size_t pt_toepen_bot_bytes(const pt_bot *bot);
bool pt_toepen_bot_move_run(const pt_toepen_rules *rules, const pt_toepen_view *view, const pt_bot *bot, uint64_t seed,
                            void *work, pt_toepen_move *move);
/* The same, under the name of a short call, for a bot that does not search. */
bool pt_toepen_bot_move(const pt_toepen_rules *rules, const pt_toepen_view *view, const pt_bot *bot, uint64_t seed,
                        void *work, pt_toepen_move *move);
/* The index of its choice among some legal moves of a viewer on turn, at most as many as a list can have. It has no
 * lapses here. */
uint32_t pt_toepen_bot_pick_run(const pt_toepen_rules *rules, const pt_toepen_view *view, const pt_bot *bot,
                                uint64_t seed, void *work, const pt_toepen_move *moves, uint32_t count);

/* The memory that a search of so many iterations can use. With 0, the least that it needs. */
uint64_t pt_toepen_search_bytes(const pt_toepen_rules *rules, const pt_toepen_view *view, uint32_t iterations);
/* Lays a search out in `memory`, which must be aligned as by malloc and need not be cleared. The rules, the view and
 * the network must outlive it. Searches that differ only in `number` see different worlds.
 * NULL if the memory is too small or no world agrees with the view. */
pt_search *pt_toepen_search_start_with(const pt_toepen_rules *rules, const pt_toepen_view *view,
                                       const pt_network *network, uint64_t seed, uint32_t number, void *memory,
                                       size_t bytes);
/* Narrows a search that has not run yet to two legal moves, of a viewer who is on turn and has a choice. Both are then
 * tried in every world, and no prior counts. */
void pt_toepen_search_compare(pt_search *search, const pt_toepen_move *first, const pt_toepen_move *second);
/* Searches on. The result does not depend on how the iterations are divided among calls. */
void pt_toepen_search_run(pt_search *search, uint64_t iterations);

/* Takes the network and the heuristic out of a search that has not run yet, so that only the caller's evaluation
 * counts. Moves outside the tree are then random, and all worlds equally likely. `search_run` must not follow. */
void pt_toepen_search_unguide(pt_search *search);
/* In place of `search_run`, for the caller's own evaluation: runs iterations as far as their leaves, writes the
 * viewer's views of those where the game goes on, and returns how many. `work` must have `leaves_bytes`. */
size_t pt_toepen_leaves_bytes(uint32_t iterations);
uint32_t pt_toepen_search_leaves_run(pt_search *search, uint32_t iterations, void *work, pt_toepen_view *views);
/* Finishes those iterations, given each view's chance of winning, or if the search has a `unit` its expected payoff. */
void pt_toepen_search_back_up(pt_search *search, const void *work, const double *values);

size_t pt_tock_network_bytes(void);
const pt_network *pt_tock_network_load(const void *file, size_t size, void *memory, const char **fault);
const char *pt_tock_uncovered_option(const pt_tock_rules *rules);
size_t pt_tock_bot_bytes(const pt_bot *bot);
bool pt_tock_bot_move_run(const pt_tock_rules *rules, const pt_tock_view *view, const pt_bot *bot, uint64_t seed,
                          void *work, pt_tock_move *move);
bool pt_tock_bot_move(const pt_tock_rules *rules, const pt_tock_view *view, const pt_bot *bot, uint64_t seed,
                      void *work, pt_tock_move *move);
uint32_t pt_tock_bot_pick_run(const pt_tock_rules *rules, const pt_tock_view *view, const pt_bot *bot, uint64_t seed,
                              void *work, const pt_tock_move *moves, uint32_t count);
uint64_t pt_tock_search_bytes(const pt_tock_rules *rules, const pt_tock_view *view, uint32_t iterations);
pt_search *pt_tock_search_start_with(const pt_tock_rules *rules, const pt_tock_view *view, const pt_network *network,
                                     uint64_t seed, uint32_t number, void *memory, size_t bytes);
void pt_tock_search_compare(pt_search *search, const pt_tock_move *first, const pt_tock_move *second);
void pt_tock_search_run(pt_search *search, uint64_t iterations);
void pt_tock_search_unguide(pt_search *search);
size_t pt_tock_leaves_bytes(uint32_t iterations);
uint32_t pt_tock_search_leaves_run(pt_search *search, uint32_t iterations, void *work, pt_tock_view *views);
void pt_tock_search_back_up(pt_search *search, const void *work, const double *values);
