/* Exact answers with all cards open, when everyone outside the mover's team plays against it. Part of pytoep.h.
 *
 * In Toepen a move wins if the mover can then force the last trick, with nobody knocking. In Tock it wins if the
 * mover's team can force a win within this deal, with draws following the stock as it lies.
 */

typedef enum { PT_UNDECIDED, PT_FAILS, PT_WINS } pt_verdict;

/* The head of a solver's memory. Only read it. */
typedef struct {
    uint64_t nodes;          /* moves searched so far */
    uint32_t count;          /* the first so many listed moves are solved: all but a knock */
    const uint8_t *verdicts; /* a pt_verdict for each of them */
} pt_solver;

/* The memory for a solver whose transposition table takes at most `table_bytes`, or else one bucket of 32. */
size_t pt_toepen_solve_bytes(size_t table_bytes);
/* `memory` must be aligned as by malloc, need not be cleared, and is touched only as the search grows. It and `rules`
 * must stay in place until the last run. Returns NULL if it is too small, or if no card is due in this phase. */
pt_solver *pt_toepen_solve_start(const pt_toepen_rules *rules, const pt_toepen_state *root, uint64_t max_nodes,
                                 void *memory, size_t bytes);
/* Searches up to `budget` more nodes. True once every move is decided or `max_nodes` are spent. The verdicts do not
 * depend on how the work is sliced. */
bool pt_toepen_solve_run(pt_solver *solver, uint64_t budget);

size_t pt_tock_solve_bytes(size_t table_bytes);
pt_solver *pt_tock_solve_start(const pt_tock_rules *rules, const pt_tock_state *root, uint64_t max_nodes, void *memory,
                               size_t bytes);
bool pt_tock_solve_run(pt_solver *solver, uint64_t budget);
