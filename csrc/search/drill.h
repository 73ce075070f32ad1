/* One step of a search, over and over, so that it can be timed without a Python call around it. */

uint64_t GAME(drill_run)(const Rules *rules, const State *root, pt_drill drill, Move *moves, uint32_t count,
                         uint64_t times) {
    State copy;
    /* Read through these, the compiler can neither hoist the work out of the loop nor drop it. */
    const State *volatile from = root;
    State *volatile to = &copy;
    uint64_t done = 0;
    for (; times; times--) {
        if (drill == PT_DRILL_GENERATE) {
            done += GAME(moves)(rules, from, PT_ON_TURN, moves, count);
            continue;
        }
        for (uint32_t i = 0; i < count; i++) {
            if (drill == PT_DRILL_CHECK) {
                done += GAME(check)(rules, from, PT_ON_TURN, &moves[i], NULL) == PT_OK;
                continue;
            }
            *to = *from;
            if (drill == PT_DRILL_APPLY) GAME(descend)(rules, to, &moves[i]);
            done++;
        }
    }
    return done;
}
