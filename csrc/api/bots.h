/* Bots. Part of pytoep.h. Each is given the view of a seat that has a legal move. */

/* What a search has found out about one of the viewer's moves. Each world is tried with the heuristic's move and with
 * some others, and `gain` adds up how much more chance of winning this move had in those. */
typedef struct {
    double gain, squares;
    uint64_t visits;
    union {
        float prior;   /* the gain that the heuristic expects: 0 or less */
        float promise; /* its released name */
    };
} pt_tally;

/* The head of a search. The tallies follow the order of the viewer's moves; a seat that is not on turn has one
 * more, for waiting. */
typedef struct {
    pt_tally *tallies;
    uint32_t count, usual; /* of tallies; the one of the heuristic's move */
    double usual_total;    /* that move's chances of winning, added up */
    uint64_t iterations;
    uint32_t nodes, most_nodes;
} pt_search;

/* The heuristic's move. False if a seat that is not on turn had better wait. */
bool pt_toepen_rule_move(const pt_toepen_rules *rules, const pt_toepen_view *view, uint64_t seed, pt_toepen_move *move);
/* The memory that a search of so many iterations can use. With 0, the least that it needs. */
uint64_t pt_toepen_search_bytes(const pt_toepen_rules *rules, const pt_toepen_view *view, uint32_t iterations);
/* Lays a search out in `memory`, which must be aligned as by malloc and need not be cleared. The rules and the view
 * must outlive it. Searches that differ only in `number` see different worlds, and their tallies may be added.
 * NULL if the memory is too small or no world agrees with the view. */
pt_search *pt_toepen_search_start(const pt_toepen_rules *rules, const pt_toepen_view *view, uint64_t seed,
                                  uint32_t number, void *memory, size_t bytes);
/* Searches on. The result does not depend on how the iterations are divided among calls. */
void pt_toepen_search_run(pt_search *search, uint64_t iterations);

bool pt_tock_rule_move(const pt_tock_rules *rules, const pt_tock_view *view, uint64_t seed, pt_tock_move *move);
uint64_t pt_tock_search_bytes(const pt_tock_rules *rules, const pt_tock_view *view, uint32_t iterations);
pt_search *pt_tock_search_start(const pt_tock_rules *rules, const pt_tock_view *view, uint64_t seed, uint32_t number,
                                void *memory, size_t bytes);
void pt_tock_search_run(pt_search *search, uint64_t iterations);
