/* Perft. The stack is in the caller's memory, so that the count can be paused and resumed. */

typedef struct {
    State state;
    uint32_t next, count;
    MoveGen gen;
    Move moves[BUILT_TOGETHER];
} Frame;

#ifndef PT_V3
size_t GAME(perft_bytes)(uint32_t depth) { return ((size_t)depth + 1) * sizeof(Frame); }
#endif

/* Counts a new frame's moves. Unless they are leaves that need not be played, it is pushed on the stack. */
PT_INLINE void visit(const Rules *rules, Frame *frame, pt_perft *job) {
    if (job->level == job->depth) {
        job->leaves++;
        return;
    }
    if (!in_play(&frame->state)) return;
    frame->count = count_moves(rules, &frame->state, &frame->gen);
    frame->next = 0;
    if (job->level + 1 == job->depth && !job->plays_last)
        job->leaves += frame->count;
    else
        job->level++;
}

/* Plays the next move on the stack into the frame above it. False if there is none left. */
PT_INLINE bool next_line(const Rules *rules, Frame *frames, pt_perft *job) {
    while (job->level && frames[job->level - 1].next == frames[job->level - 1].count) job->level--;
    if (!job->level) return false;
    Frame *child = &frames[job->level], *parent = child - 1;
    uint32_t index = parent->next++, end = index + BUILT_TOGETHER;
    if (BUILT_TOGETHER == 1) /* as a constant, which spares the loop */
        nth_move(rules, &parent->state, &parent->gen, index, parent->moves);
    else if (index % BUILT_TOGETHER == 0)
        build_moves(rules, &parent->state, &parent->gen, index, end < parent->count ? end : parent->count,
                    parent->moves);
    child->state = parent->state;
    apply(rules, &child->state, child->state.turn, &parent->moves[index % BUILT_TOGETHER], NULL);
    job->moves++;
    return true;
}

static bool perft_run(const Rules *rules, const State *root, pt_perft *job, void *work, uint64_t budget) {
    Frame *frames = (Frame *)work;
    pt_perft walk = *job;
    bool at_root = !walk.level;
    if (at_root) frames[0].state = *root;
    for (; at_root || (walk.moves - job->moves < budget && next_line(rules, frames, &walk)); at_root = false)
        visit(rules, &frames[walk.level], &walk);
    *job = walk;
    return !walk.level;
}

DISPATCHED(bool, perft_run, (const Rules *rules, const State *root, pt_perft *job, void *work, uint64_t budget),
           (rules, root, job, work, budget))
