/* Arrays of positions. Include it after position.inc. */

void GAME(position_array_make_run)(const Rules *rules, const Game *games, size_t stride, void *array, size_t count) {
    for (size_t i = 0; i < count; i++)
        GAME(position_make)(rules, (const Game *)((const char *)games + i * stride), (Position *)array + i);
}

/* Writes one position's part of the result, and returns its size. */
static size_t answer_one(const Position *position, pt_question question, int field, int64_t seat, void *out) {
    const Rules *rules = position->rules;
    int64_t *numbers = out;
    size_t size;
    if (seat == PT_ON_TURN) seat = position->game.state.turn;
    switch (question) {
    case PT_ASK_COUNT: *numbers = GAME(position_count)(position); return sizeof *numbers;
    case PT_ASK_KEY: *numbers = GAME(position_key)(position); return sizeof *numbers;
    case PT_ASK_FIELD: *numbers = seat < 0 ? 0 : GAME(position_read)(position, field, seat, 0); return sizeof *numbers;
    case PT_ASK_FIELD_BY_SEAT:
        for (int i = 0; i < rules->options.players; i++) numbers[i] = GAME(position_read)(position, field, i, 0);
        return (size_t)rules->options.players * sizeof *numbers;
    case PT_ASK_MASK: GAME(position_mask)(position, out, size = GAME(action_count)(rules)); return size;
    case PT_ASK_OBSERVATION:
        if (!GAME(position_observe)(position, seat, out, size = GAME(observation_size)(rules))) memset(out, 0, size);
        return size;
    default: return (size_t)GAME(position_children)(position, out, INT32_MAX) * sizeof *position;
    }
}

/* A large array does not fit the processor's caches, so each position is asked for a little before its turn. */
enum { LOOK_AHEAD = 8 };

size_t GAME(position_array_ask_run)(const void *array, size_t count, pt_question question, int field, int64_t seat,
                                    void *out) {
    const Position *positions = array;
    size_t written = 0;
    for (size_t i = 0; i < count; i++) {
        if (i + LOOK_AHEAD < count) prefetch(&positions[i + LOOK_AHEAD], offsetof(Position, game.seen));
        written += answer_one(&positions[i], question, field, seat, (char *)out + written);
    }
    return written;
}

bool GAME(position_array_playouts_run)(const void *array, pt_array_playouts *job, State *work, uint64_t budget) {
    pt_playouts *one = &job->under_way;
    for (; job->next < job->end; job->next += job->step) {
        const Position *position = (const Position *)array + job->next;
        size_t players = (size_t)position->rules->options.players;
        if (!one->max_moves) *one = playouts_of(job->games, random_stream(job->seed, job->next));
        uint64_t before = one->moves + one->next;
        if (!budget || !GAME(playouts_run)(position->rules, &position->game.state, one, work, budget)) return false;
        uint64_t spent = 1 + one->moves + one->next - before;
        budget -= spent < budget ? spent : budget;
        memcpy(job->wins + job->next * players, one->wins, players * sizeof *job->wins);
        one->max_moves = 0;
    }
    return true;
}
