/* Repeats one step of a search, so that it can be timed without a Python call around it. */

uint64_t GAME(microbench_run)(const Rules *rules, const State *root, pt_microbench step, Move *moves, uint32_t count,
                              uint64_t times) {
    State copy;
    /* Volatile pointers keep the compiler from hoisting the work out of the loop or dropping it. */
    const State *volatile from = root;
    State *volatile to = &copy;
    uint64_t done = 0;
    for (; times; times--) {
        if (step == PT_MICROBENCH_GENERATE) {
            done += GAME(moves)(rules, from, PT_ON_TURN, moves, count);
            continue;
        }
        for (uint32_t i = 0; i < count; i++) {
            if (step == PT_MICROBENCH_CHECK) {
                done += GAME(check)(rules, from, PT_ON_TURN, &moves[i], NULL) == PT_OK;
                continue;
            }
            *to = *from;
            if (step == PT_MICROBENCH_APPLY) GAME(descend)(rules, to, &moves[i]);
            done++;
        }
    }
    return done;
}

uint64_t GAME(positions_run)(const Rules *rules, const State *positions, uint32_t count, bool play, Move *moves,
                             uint32_t capacity, uint64_t times) {
    State copy;
    State *volatile to = &copy;
    uint64_t done = 0;
    for (; times; times--) {
        for (const State *from = positions; from < positions + count; from++) {
            uint32_t listed = GAME(moves)(rules, from, PT_ON_TURN, moves, capacity);
            if (listed > capacity) listed = capacity;
            for (uint32_t i = 0; play && i < listed; i++) {
                *to = *from;
                GAME(descend)(rules, to, &moves[i]);
            }
            done += listed;
        }
    }
    return done;
}
