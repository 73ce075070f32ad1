/* Replays the games of the vector lanes through the scalar core, move by move, from random positions under random
 * rules. Each lane has a *shadow*, which the core plays. Prints a digest of the results, for other widths to agree
 * with. Compiled once for each game, in place of that game's *_lanes.c. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define WATCH(event, ...) watch_##event(__VA_ARGS__)
#define CHECK(promise)                                                                                                 \
    ((promise) ? (void)0 : (fprintf(stderr, "%s:%d: broken: %s\n", __FILE__, __LINE__, #promise), abort()))

#define PT_HOT
#include "common/dispatch.h"
#ifdef IS_tock
#include "lanes/tock_moves.h"
#else
#include "lanes/toepen_table.h"
#endif

typedef struct {
    const Table *table; /* NULL while the lane is free */
    State state;
    uint32_t length;
    int turned; /* in Tock, the table's seat for seat 0 */
} Shadow;

static Rules rules;
static Shadow shadows[32];
static Random luck = 1;
static pt_playouts expected; /* from the shadows */
static uint64_t games_seen, moves_seen;

static uint32_t chance(uint32_t sides) { return random_below(&luck, sides); }

/* The shadows of the lanes of a table that are not 0 in a vector. */
#define EACH_SHADOW(shadow, lane, lanes_table, vector)                                                                 \
    for (int lane = 0; lane < WIDTH; lane++)                                                                           \
        for (Shadow *shadow = shadows + lane; shadow < shadows + 32; shadow += WIDTH)                                  \
            if (shadow->table == (lanes_table) && (vector)[lane])

static void play(Shadow *shadow, const Move *move) {
    CHECK(GAME(check)(&rules, &shadow->state, PT_ON_TURN, move, NULL) == PT_OK);
    GAME(descend)(&rules, &shadow->state, move);
    shadow->length++;
    moves_seen++;
}

#ifdef IS_tock
#include "lanes_tock.h"
#else
#include "lanes_toepen.h"
#endif

static void watch_start(const Table *table, int lane, const State *state, uint32_t length) {
    CHECK(!shadows[lane].table);
    shadows[lane] = (Shadow){table, *state, length, turned_by(table, state)};
}

static void watch_end(int lane, uint32_t length, unsigned winners) {
    Shadow *shadow = &shadows[lane];
    bool in_time = length <= expected.max_moves;
    CHECK(shadow->table && shadow->length == length && shadow->state.winners == winners);
    CHECK(winners || length >= expected.max_moves);
    for (int seat = 0; in_time && seat < rules.options.players; seat++) {
        expected.wins[seat] += has(winners, seat);
        expected.payoffs[seat] += (uint64_t)GAME(payoff)(&rules, &shadow->state, seat);
    }
    expected.moves += in_time ? length : expected.max_moves;
    expected.unfinished += !in_time || !winners;
    expected.next++;
    shadow->table = NULL;
}

#ifdef IS_tock
#include "tock/tock_lanes.c"
#else
#include "toepen/toepen_lanes.c"
#endif

/* From house_rules.py: the presets come first. */
extern const int32_t GAME(houses)[];

/* Changes a preset's options at random until the lanes claim to cover them. */
static void choose_rules(void) {
    GAME(options) options;
    do {
        memcpy(&options, (const char *)GAME(houses) + chance(4) * sizeof options, sizeof options);
        for (uint32_t i = 0; GAME(option)(i); i++) {
            const pt_option *option = GAME(option)(i);
            int32_t value = option->low + (int32_t)chance(1 + (uint32_t)(option->high - option->low));
            if (!option->most && !chance(i ? 6 : 2)) memcpy((char *)&options + option->offset, &value, sizeof value);
        }
    } while (GAME(make_rules)(&rules, &options, NULL) != PT_OK || !(choose_cache(), GAME(has_lanes)(&rules)));
}

/* Now and then that is a knock out of turn. */
static Move some_move(const State *state, int *seat) {
    static Move moves[PT_TOCK_MAX_MOVES];
    *seat = (int)chance((uint32_t)rules.options.players);
    if (chance(8) || !GAME(moves)(&rules, state, *seat, NULL, 0)) *seat = state->turn;
    return moves[chance(GAME(moves)(&rules, state, *seat, moves, PT_TOCK_MAX_MOVES))];
}

static void choose_position(Game *game) {
    pt_generator generator = {{(uint8_t)chance(256), (uint8_t)chance(256)}, 0};
    for (uint32_t left = start_somewhere(game, &generator); left; left--) {
        int seat;
        Game before = *game;
        Move move = some_move(&game->state, &seat);
        CHECK(GAME(play)(&rules, game, seat, &move, NULL, NULL) == PT_OK);
        if (is_over(&game->state)) *game = before;
    }
}

/* From the state or from a view, with or without a first move, and with or without a cap. */
static pt_playouts run_job(const Game *game) {
    pt_playouts job = {
        .seed = random_word(&luck), .end = 12 + chance(60), .max_moves = chance(4) ? 100000 : chance(200)};
    State work;
    View view;
    int seat;
    Move first = some_move(&game->state, &seat);
    bool samples = seat != game->state.turn || !chance(3);
    job.first = chance(2) ? &first : NULL;
    expected = job;
    GAME(look)(&rules, game, seat, &view);
    CHECK(samples ? GAME(view_playouts_run)(&rules, &view, &job, &work, 1)
                  : GAME(playouts_run)(&rules, &game->state, &job, &work, 1));
    games_seen += expected.next;
    if (expected.next < job.end) return job; /* some games were over before they got a lane */
    CHECK(job.moves == expected.moves && job.unfinished == expected.unfinished);
    CHECK(!memcmp(job.wins, expected.wins, sizeof job.wins));
    CHECK(!memcmp(job.payoffs, expected.payoffs, sizeof job.payoffs));
    return job;
}

/* Dice whose next roll is `first`, `first` + 1 and so on, in pairs of bytes. */
static Dice loaded_dice(uint32_t first, uint64_t seed) {
    Pairs rolls;
    for (int i = 0; i < WIDTH / 2; i++) rolls[i] = (uint16_t)(first + (uint32_t)i);
    return (Dice){.a = (Words)rolls, .c = (Words){0} + seed};
}

static void check_even(const uint32_t *counts, int size) {
    for (int i = 0; i < size; i++) CHECK(counts[i] == 0x10000u / (uint32_t)size);
}

/* A bias of one in 65,536 would escape any statistics, so this tries every roll. */
static void check_dice(int bound) {
    uint32_t below[UINT8_MAX] = {0}, small[UINT8_MAX] = {0}, two[3 * UINT8_MAX] = {0};
    for (uint32_t first = 0; first < 0x10000; first += WIDTH / 2) {
        Dice dice[3] = {loaded_dice(first, 0), loaded_dice(first, 0), loaded_dice(first, 0)};
        Bytes small_biased, two_biased = {0}, redrawn = {0}, a, b;
        Bytes draws = draw_below(dice, all(bound)), smalls = draw_small(dice + 1, all(bound), &small_biased);
        draw_two(dice + 2, bound, 3, &a, &b, &two_biased);
        for (uint64_t seed = 1; seed < 20; seed++)
            *dice = loaded_dice(first, seed), redrawn |= draws ^ draw_below(dice, all(bound));
        for (int lane = 0; lane < WIDTH; lane += 2) {
            below[draws[lane]] += !redrawn[lane];
            small[smalls[lane]] += first < 0x100 && !small_biased[lane];
            two[3 * a[lane] + b[lane]] += !two_biased[lane];
        }
    }
    check_even(below, bound);
    check_even(two, 3 * bound);
    for (int i = 0; i < bound && bound <= 5; i++) CHECK(small[i] == 0x100u / (uint32_t)bound);
}

int main(int count, char **arguments) {
    uint64_t digest = 0;
    int jobs = count > 1 ? atoi(arguments[1]) : 0;
    for (int bound = 2; bound <= UINT8_MAX; bound += bound < 5 ? 1 : 50) check_dice(bound);
    for (int i = 0; i < jobs; i++) {
        Game game;
        choose_rules();
        choose_position(&game);
        pt_playouts job = run_job(&game);
        digest = random_stream(digest, job.moves << 16 ^ job.wins[0]);
    }
    CHECK(games_seen >= 20 * (uint64_t)jobs);
    printf("%" PRIu64 " games and %" PRIu64 " moves replayed: %016" PRIx64 "\n", games_seen, moves_seen, digest);
    return 0;
}
