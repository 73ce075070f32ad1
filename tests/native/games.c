/* Whole games under one house's rules after another: `games check|soak|count GAMES`. */
#include "positions.h"

#include <inttypes.h>
#include <sys/resource.h>

/* Under some house rules a random game all but never ends. */
enum { LONGEST_GAME = 20000 };

/* Every move is undone and played again, and the journal must agree with the game. */
static void check_journal(const Rules *rules, const Game *game) {
    GAME(journal) journal = {.rules = rules, .game = *game};
    GAME(journal_turn_page)(&journal);
    Move move;
    while (!is_over(&journal.game) && some_move(rules, &journal.game.state, journal.game.state.turn, &move)) {
        bool full = journal.page.count == PT_PAGE_MOVES;
        CHECK(GAME(journal_play)(&journal, &move, PT_ON_TURN) == (full ? PT_PAGE_FULL : PT_OK));
        if (full) break;
    }
    int expected = is_over(&journal.game) ? PT_GAME_OVER : PT_OK;
    CHECK(GAME(journal_end)(&journal, 0) == expected);
    while (GAME(journal_undo)(&journal)) continue;
    CHECK(!memcmp(&journal.game, game, sizeof *game));
}

static void check_batch(const Rules *rules) {
    enum { SIZE = 3, STEPS = 300 };
    GAME(slot) slots[SIZE];
    void *observations = malloc(SIZE * GAME(observation_size)(rules));
    uint8_t *masks = malloc(SIZE * GAME(action_count)(rules));
    bool terminated[SIZE], truncated[SIZE];
    int8_t turns[SIZE];
    int64_t actions[SIZE];
    double *rewards = malloc(SIZE * (size_t)rules->options.players * sizeof *rewards);
    pt_batch batch = {SIZE, 1 + roll(STEPS), slots, observations, masks, turns, rewards, terminated, truncated, NULL};
    pt_generator generator = some_generator();
    GAME(batch_seed)(&batch, &generator, roll(1000));
    GAME(batch_step_run)(rules, &batch, NULL, &(pt_batch_options){0}, NULL, 0, SIZE);
    for (int step = 0; step < STEPS; step++) {
        GAME(batch_random)(&batch, actions);
        CHECK(GAME(batch_check)(&batch, actions) == SIZE);
        for (int i = 0; i < SIZE; i++) CHECK(masks[i * GAME(action_count)(rules) + actions[i]]);
        GAME(batch_step_run)(rules, &batch, actions, &(pt_batch_options){0}, NULL, 0, SIZE);
    }
    free(observations), free(masks), free(rewards);
}

/* A follower that is told one seat's piles keeps that seat's view. */
static void check_following(const Rules *rules, Game game) {
    int viewer = PT_SPECTATOR + (int)roll((uint32_t)rules->options.players + 1);
    pt_pile piles[MOST_PILES];
    pt_report report = {.piles = piles};
    pt_log log;
    View view, expected;
    Move move;
    GAME(opening)(rules, &game, &log);
    report.pile_count = piles_of(&log, NULL, &game.state, viewer, piles);
    CHECK(GAME(follow_start)(rules, &view, &game, viewer, &report, NULL) == PT_OK);
    for (int left = 100;; left--) {
        GAME(look)(rules, &game, viewer, &expected);
        CHECK(!report.need.count && !memcmp(&view, &expected, sizeof view));
        if (!left || is_over(&game)) return;
        int seat = some_seats_move(rules, &game.state, &move);
        CHECK(GAME(play)(rules, &game, seat, &move, &log, NULL) == PT_OK);
        report.pile_count = piles_of(&log, &move, &game.state, viewer, piles);
        CHECK(GAME(follow)(rules, &view, seat, &move, &report, NULL) == PT_OK);
    }
}

static uint32_t check(const Rules *rules, Game *game) {
    uint32_t played = 0;
    check_batch(rules);
    check_journal(rules, game);
    check_following(rules, *game);
    /* Enough iterations, at one stop, for the tree to grow. */
    for (uint32_t stop = 0, deep = roll(4);; stop++) {
        View view;
        for (int viewer = PT_HOST; viewer < rules->options.players; viewer++) {
            if (viewer != game->state.turn && roll(4)) continue;
            GAME(look)(rules, game, viewer, &view);
            CHECK(use_view(rules, &view, stop == deep && viewer == game->state.turn ? 300 : 4));
        }
        perft(rules, &game->state, 2);
        check_positions(rules, game);
        if (is_over(game) || played >= LONGEST_GAME) return played;
        Game ended = *game;
        end_somehow(rules, &ended);
        GAME(look)(rules, &ended, some_viewer(rules), &view);
        CHECK(GAME(verify)(rules, &view, NULL) == PT_OK && use_view(rules, &view, 1));
        for (uint32_t left = 1 + roll(20 + played); left && !is_over(game); left--) played += play_on(rules, game, 1);
    }
}

static uint32_t soak(const Rules *rules, Game *game) {
    uint32_t played = 0;
    for (; played < LONGEST_GAME && !is_over(game); played++) play_some_move(rules, game, NULL);
    return played;
}

/* The sum of a short search's results, in which every bit of the network's outputs counts. */
static double searched(const Rules *rules, const Game *game) {
    View view;
    GAME(look)(rules, game, game->state.turn, &view);
    size_t bytes = (size_t)GAME(search_bytes)(rules, &view, 4);
    void *memory = malloc(bytes);
    pt_search *head = GAME(search_start_with)(rules, &view, network(), 1, 0, memory, bytes);
    CHECK(head);
    GAME(search_run)(head, 4);
    double total = head->usual_total + head->tallies[0].prior;
    free(memory);
    return total;
}

/* Prints numbers that every build must agree on. */
static uint32_t count(const Rules *rules, Game *game) {
    uint32_t played = 0;
    for (; played < LONGEST_GAME && !is_over(game); played += play_on(rules, game, 1 + roll(20 + 2 * played))) {
        pt_playouts job = playouts(rules, &game->state, 2, 2000);
        printf("%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", perft(rules, &game->state, 3), job.moves, job.wins[0]);
        printf("%a\n", searched(rules, game));
    }
    return played;
}

static long peak_memory(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

int main(int argc, char **argv) {
    static Rules rules;
    CHECK(argc == 3);
    uint32_t (*use)(const Rules *, Game *) = !strcmp(argv[1], "soak")    ? soak
                                             : !strcmp(argv[1], "count") ? count
                                                                         : check;
    uint32_t games = (uint32_t)atol(argv[2]), unfinished = 0;
    uint64_t moves = 0;
    long early_memory = 0;
    /* Reading the table of houses takes memory too, which a short soak would mistake for a leak. */
    for (uint32_t number = 0; use == soak && number < GAME(house_count); number++) house_rules(&rules, number);
    for (uint32_t number = 0; number < games; number++) {
        Game game;
        dice = number;
        house_rules(&rules, number);
        start(&rules, &game);
        moves += use(&rules, &game);
        unfinished += !is_over(&game);
        if (number == games / 10) early_memory = peak_memory();
    }
    long memory = peak_memory();
    printf("%" PRIu32 " games, %" PRIu64 " moves, %" PRIu32 " games cut short\n", games, moves, unfinished);
    if (use != soak) return 0;
    printf("peak memory: %ld kB after a tenth of them, %ld kB after all\n", early_memory, memory);
    CHECK(memory <= early_memory + early_memory / 10);
}
