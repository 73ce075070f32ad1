/* Positions and arrays of them. Every result has a block of its exact size, so that the sanitizer sees a step outside.
 */
#include "table.h"

typedef GAME(position) Position;

static void *ask(const Position *array, size_t count, pt_question question, int field, size_t bytes) {
    void *out = malloc(bytes + !bytes);
    CHECK(GAME(position_array_ask_run)(array, count, question, field, PT_ON_TURN, out) == bytes);
    return out;
}

static void check_array(const Rules *rules, const Position *array, size_t count) {
    size_t players = (size_t)rules->options.players, total = 0;
    int64_t *counts = ask(array, count, PT_ASK_COUNT, 0, count * sizeof *counts);
    for (size_t i = 0; i < count; i++) total += (size_t)counts[i];
    Position *children = ask(array, count, PT_ASK_CHILDREN, 0, total * sizeof *children), child;
    if (counts[0]) CHECK(GAME(position_child)(array, 0, &child) && GAME(position_equals)(&child, children));
    free(counts), free(children);
    free(ask(array, count, PT_ASK_KEY, 0, count * sizeof(int64_t)));
    free(ask(array, count, PT_ASK_FIELD, PT_FIELD_INFO_KEY, count * sizeof(int64_t)));
    free(ask(array, count, PT_ASK_FIELD_BY_SEAT, PT_FIELD_CARDS, count * players * sizeof(int64_t)));
    free(ask(array, count, PT_ASK_MASK, 0, count * GAME(action_count)(rules)));
    free(ask(array, count, PT_ASK_OBSERVATION, 0, count * GAME(observation_size)(rules)));
}

/* However the work is sliced and shared, the wins are the same. */
static void check_array_playouts(const Rules *rules, const Position *array, size_t count) {
    size_t bytes = count * (size_t)rules->options.players * sizeof(int64_t);
    int64_t *whole = malloc(bytes), *sliced = malloc(bytes);
    State work;
    pt_array_playouts job = {.end = count, .step = 1, .seed = 5, .games = 1, .wins = whole};
    CHECK(GAME(position_array_playouts_run)(array, &job, &work, UINT64_MAX));
    for (size_t first = 0; first < 2; first++) {
        job = (pt_array_playouts){.next = first, .end = count, .step = 2, .seed = 5, .games = 1, .wins = sliced};
        while (!GAME(position_array_playouts_run)(array, &job, &work, 1 + roll(100))) continue;
    }
    CHECK(!memcmp(whole, sliced, bytes));
    free(whole), free(sliced);
}

/* Plays on in place, into the next deal, and leaves a game that the core's own check passes. */
static void check_line(const Rules *rules, Position *position) {
    const pt_position_table *table = GAME(position_table)();
    uint16_t actions[PT_MAX_ENTRY];
    int32_t count = table->count(position);
    View view;
    CHECK(table->actions(position, count, actions) == -1 && !table->next_deal(position, 1, position));
    CHECK(!count || table->actions(position, roll((uint32_t)count), actions) > 0);
    CHECK(!table->playout_by(position, 1, false, 1, PT_POLICY_RULE + 1, position) &&
          !table->mask(position, actions, 1));
    CHECK(table->read(position, PT_FIELD_OPTION, 0, sizeof(Options)) == INT64_MIN + PT_READ_NO_INDEX);
    CHECK(table->playout_by(position, roll(1000), false, UINT64_MAX, (int)roll(2), position));
    check_array(rules, position, 1);
    CHECK(table->next_deal(position, roll(1000), position) != table->read(position, PT_FIELD_IS_OVER, 0, 0));
    GAME(look)(rules, &position->game, PT_HOST, &view);
    CHECK(GAME(verify)(rules, &view, NULL) == PT_OK);
}

static void check_positions(const Rules *rules, const Game *game) {
    enum { COUNT = 10 }; /* more than the array calls look ahead */
    Position *array = malloc(COUNT * sizeof *array);
    int seat = (int)roll((uint32_t)rules->options.players);
    uint64_t random = roll(1000);
    View view;
    GAME(look)(rules, game, seat, &view);
    CHECK(GAME(position_sample_run)(rules, &view, &random, array, COUNT - 1));
    GAME(position_array_make_run)(rules, game, sizeof *game, array + COUNT - 1, 1);
    int64_t *keys = malloc(COUNT * sizeof *keys);
    GAME(position_array_ask_run)(array, COUNT, PT_ASK_FIELD, PT_FIELD_INFO_KEY, seat, keys);
    for (int i = 1; i < COUNT; i++) CHECK(keys[i] == keys[0]);
    check_array(rules, array, COUNT);
    if (!roll(16)) check_array_playouts(rules, array + COUNT - 3, 3);
    check_line(rules, array + COUNT - 1);
    free(array), free(keys);
}
