/* The open-hand solver: alpha-beta with two values, on a stack in the caller's memory so that it can be paused.
 *
 * Beside the game interface, the including file defines the functions below and:
 *
 *   MOST_PLIES  no line that is searched is longer
 *   Node        a `state`, and whatever else goes down a line with it
 *   MovePicker  the moves of one node that are still to be tried
 */

/* Returns how many of the listed moves are to be solved, which is 0 in a phase that has no answer. */
static inline uint32_t init_root(const Rules *rules, const State *state, Node *root, MovePicker *picker);
/* Has the root's picker give just this listed move. */
static inline void pick_only(const Node *root, MovePicker *picker, uint32_t index);
/* The first listed move that is sure to have the same verdict as this one. */
static inline uint32_t first_equivalent(const Node *root, uint32_t index);

/* Whether the seat on turn is of the team that is to win. */
static inline bool is_ours(const Node *node);
/* Finds the moves worth trying, of which there is at least one. */
static inline void init_picker(const Rules *rules, const Node *node, MovePicker *picker);
static inline bool has_moves(const MovePicker *picker);
/* Plays the likeliest of them into `child`, and returns the verdict if that needs no search. */
static inline pt_verdict play_next(const Rules *rules, const Node *node, MovePicker *picker, Node *child);
/* False for a node that is not worth a place in the table. */
static inline bool find_key(const Rules *rules, const Node *node, Key *key);

static_assert((int)MOST_PLIES <= MOST_TABLE_PLIES, "an entry holds its ply");

/* The first moves take turns, so that a hard one cannot spend all of `max_nodes` before an easy one is tried. Each gets
 * one node, then SECOND_ALLOWANCE, and then ever more. The table keeps most of what an unfinished turn found. */
enum { SECOND_ALLOWANCE = 4096, ALLOWANCE_GROWTH = 8 };

typedef struct {
    Node node;
    Key key;
    bool has_key;
    MovePicker picker;
} Frame;

typedef struct {
    pt_solver head;
    const Rules *rules;
    uint64_t max_nodes, allowance, turn_ends; /* in nodes */
    uint32_t current, undecided, ply;         /* `current` is the first move that has its turn */
    Transpositions table;
    uint8_t verdicts[MOST_FIRST_MOVES];
    Frame frames[MOST_PLIES + 1];
    Bucket buckets[];
} Solver;

PT_INLINE uint64_t min_u64(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* Looks a new frame up in the table, or else readies its moves. */
PT_INLINE pt_verdict visit(Solver *solver, Frame *frame) {
    frame->has_key = find_key(solver->rules, &frame->node, &frame->key);
    pt_verdict known = frame->has_key ? probe(&solver->table, frame->key) : PT_UNDECIDED;
    if (!known) init_picker(solver->rules, &frame->node, &frame->picker);
    return known;
}

/* A child's verdict is also its parent's if the seat on turn wants it, or has nothing else to try. */
PT_INLINE bool settles(const Frame *frame, pt_verdict verdict) {
    return !has_moves(&frame->picker) || is_ours(&frame->node) == (verdict == PT_WINS);
}

/* Goes on with the current first move until it is decided, or until `stop` nodes have been searched in all. */
static pt_verdict search(Solver *solver, uint64_t stop) {
    Frame *root = solver->frames, *top = root + solver->ply;
    pt_verdict verdict = PT_UNDECIDED;
    uint64_t nodes = solver->head.nodes;
    for (; nodes < stop && !(verdict && top == root); nodes++) {
        PT_ASSERT(top < root + MOST_PLIES);
        verdict = play_next(solver->rules, &top->node, &top->picker, &top[1].node);
        if (!verdict) verdict = visit(solver, top + 1);
        if (!verdict) top++;
        for (; verdict && top != root && settles(top, verdict); top--)
            if (top->has_key) store(&solver->table, top->key, (unsigned)(top - root), verdict);
    }
    solver->head.nodes = nodes;
    solver->ply = (uint32_t)(top - root);
    return top == root ? verdict : PT_UNDECIDED;
}

static void start_turn(Solver *solver) {
    pick_only(&solver->frames->node, &solver->frames->picker, solver->current);
    solver->turn_ends = solver->head.nodes + solver->allowance;
    solver->ply = 0;
}

/* Whether a first move is undecided, and is not solved along with an earlier one. */
static bool needs_turn(const Solver *solver, uint32_t index) {
    return !solver->verdicts[index] && first_equivalent(&solver->frames->node, index) == index;
}

static void next_turn(Solver *solver) {
    do {
        solver->current = (solver->current + 1) % solver->head.count;
        if (solver->current == 0)
            solver->allowance = solver->allowance == 1 ? SECOND_ALLOWANCE : solver->allowance * ALLOWANCE_GROWTH;
    } while (!needs_turn(solver, solver->current));
    start_turn(solver);
}

static void record_verdict(Solver *solver, pt_verdict verdict) {
    for (uint32_t i = solver->current; i < solver->head.count; i++) {
        if (first_equivalent(&solver->frames->node, i) != solver->current) continue;
        solver->verdicts[i] = (uint8_t)verdict;
        solver->undecided--;
    }
}

static size_t solve_bytes(size_t table_bytes) {
    size_t buckets = (size_t)min_u64(table_bytes, SIZE_MAX - sizeof(Solver)) / sizeof(Bucket);
    return sizeof(Solver) + (buckets ? buckets : 1) * sizeof(Bucket);
}

static pt_solver *solve_start(const Rules *rules, const State *root, uint64_t max_nodes, void *memory, size_t bytes) {
    if (bytes < solve_bytes(0)) return NULL;
    Solver *solver = (Solver *)memory;
    uint32_t count = init_root(rules, root, &solver->frames->node, &solver->frames->picker);
    if (!count) return NULL;
    solver->head = (pt_solver){0, count, solver->verdicts};
    solver->rules = rules;
    solver->max_nodes = max_nodes;
    solver->allowance = 1;
    solver->current = 0;
    solver->undecided = count;
    memset(solver->verdicts, PT_UNDECIDED, count);
    init_table(&solver->table, solver->buckets, (bytes - sizeof(Solver)) / sizeof(Bucket));
    start_turn(solver);
    return &solver->head;
}

static bool solve_run(pt_solver *head, uint64_t budget) {
    Solver *solver = (Solver *)head;
    uint64_t stop = head->nodes + min_u64(budget, solver->max_nodes - head->nodes);
    while (solver->undecided && head->nodes < stop) {
        pt_verdict verdict = search(solver, min_u64(stop, solver->turn_ends));
        if (verdict) record_verdict(solver, verdict);
        if (solver->undecided && (verdict || head->nodes == solver->turn_ends)) next_turn(solver);
    }
    return !solver->undecided || head->nodes == solver->max_nodes;
}

DISPATCHED(size_t, solve_bytes, (size_t table_bytes), (table_bytes))
DISPATCHED(pt_solver *, solve_start,
           (const Rules *rules, const State *root, uint64_t max_nodes, void *memory, size_t bytes),
           (rules, root, max_nodes, memory, bytes))
DISPATCHED(bool, solve_run, (pt_solver * head, uint64_t budget), (head, budget))
