/* Counting lines. The walk keeps its stack in the caller's memory, so that it can stop and go on. */

typedef struct {
    State state;
    uint32_t next, count;
    Menu menu;
} Frame;

size_t GAME(perft_bytes)(uint32_t depth) { return depth * sizeof(Frame); }

bool GAME(descend)(const Rules *rules, State *state, const Move *move) {
    apply(rules, state, state->turn, move, NULL);
    return in_play(state);
}

/* Counts the moves of the frame above the stack: as leaves at the last ply, else as lines to follow. */
PT_INLINE void enter(const Rules *rules, Frame *frame, pt_perft *job) {
    if (!in_play(&frame->state)) return;
    frame->count = survey(rules, &frame->state, &frame->menu);
    frame->next = 0;
    if (job->level + 1 == job->depth)
        job->leaves += frame->count;
    else
        job->level++;
}

bool GAME(perft_run)(const Rules *rules, const State *root, pt_perft *job, void *work, uint64_t budget) {
    Frame *frames = (Frame *)work;
    pt_perft walk = *job;
    if (!walk.level) {
        frames[0].state = *root;
        enter(rules, frames, &walk);
    }
    while (walk.level && walk.moves - job->moves < budget) {
        Frame *child = &frames[walk.level], *parent = child - 1;
        if (parent->next == parent->count) {
            walk.level--;
            continue;
        }
        Move move;
        pick(rules, &parent->state, &parent->menu, parent->next++, &move);
        child->state = parent->state;
        apply(rules, &child->state, child->state.turn, &move, NULL);
        walk.moves++;
        enter(rules, child, &walk);
    }
    *job = walk;
    return !walk.level;
}
