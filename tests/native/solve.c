/* The solver against plain minimax, under one house's rules after another: `solve GAMES`. */
#include "table.h"

#include <inttypes.h>

enum { MINIMAX_NODES = 3000, POSITIONS_A_GAME = 12, LONGEST_GAME = 3000 };

/* Minimax gives a position up when this has run out. */
static int nodes_left;

#ifdef IS_tock
static bool is_solvable(const State *state) { return state->turn != PT_NOBODY; }
static bool is_searched(const Move *move) { return move != NULL; }
static bool is_on_team(const Rules *rules, int seat, int other) {
    return rules->team_numbers[seat] == rules->team_numbers[other];
}

static pt_verdict play(const Rules *rules, Game *game, const Move *move, int seat) {
    if (GAME(descend)(rules, &game->state, move)) return PT_UNDECIDED;
    return game->state.winners >> seat & 1 ? PT_WINS : PT_FAILS;
}
#else
static bool is_solvable(const State *state) { return state->phase == PT_TOEPEN_PHASE_PLAY; }
static bool is_searched(const Move *move) { return move->what != PT_TOEPEN_KNOCK; }
static bool is_on_team(const Rules *rules, int seat, int other) { return rules && seat == other; }

static pt_verdict play(const Rules *rules, Game *game, const Move *move, int seat) {
    static pt_log log;
    CHECK(GAME(play)(rules, game, PT_ON_TURN, move, &log, NULL) == PT_OK);
    for (uint32_t i = 0; i < log.count; i++)
        if (log.events[i].type == PT_EVENT_ROUND_WON) return log.events[i].seat == seat ? PT_WINS : PT_FAILS;
    return PT_UNDECIDED;
}
#endif

static Move *list_moves(const Rules *rules, const State *state, uint32_t *count) {
    *count = GAME(moves)(rules, state, PT_ON_TURN, NULL, 0);
    Move *moves = malloc(*count * sizeof *moves);
    GAME(moves)(rules, state, PT_ON_TURN, moves, *count);
    *count -= !is_searched(&moves[*count - 1]);
    return moves;
}

static pt_verdict minimax(const Rules *rules, Game game, const Move *move, int seat) {
    if (nodes_left-- <= 0) return PT_UNDECIDED;
    pt_verdict verdict = play(rules, &game, move, seat);
    if (verdict) return verdict;
    uint32_t count;
    Move *moves = list_moves(rules, &game.state, &count);
    pt_verdict unwanted = verdict = is_on_team(rules, seat, game.state.turn) ? PT_FAILS : PT_WINS;
    for (uint32_t i = 0; i < count && verdict == unwanted; i++) verdict = minimax(rules, game, &moves[i], seat);
    free(moves);
    return verdict;
}

/* The memory comes from malloc at its exact size, so that the sanitizer sees any step outside it. Free the result. */
static pt_solver *solve(const Rules *rules, const State *state, size_t table_bytes, uint64_t max_nodes,
                        uint32_t slice) {
    size_t bytes = GAME(solve_bytes)(table_bytes);
    void *memory = malloc(bytes);
    CHECK(!GAME(solve_start)(rules, state, max_nodes, memory, GAME(solve_bytes)(0) - 1));
    pt_solver *solver = GAME(solve_start)(rules, state, max_nodes, memory, bytes);
    CHECK((solver != NULL) == is_solvable(state));
    if (!solver) free(memory);
    while (solver && !GAME(solve_run)(solver, slice)) continue;
    CHECK(!solver || solver->nodes <= max_nodes);
    return solver;
}

static uint64_t compared[PT_WINS + 1];

static void check_position(const Rules *rules, const Game *game) {
    enum { MAX_NODES = 20000 };
    size_t tiny_table = roll(300);
    pt_solver *roomy = solve(rules, &game->state, 1 << 16, MAX_NODES, UINT32_MAX);
    if (!roomy) return;
    pt_solver *tiny = solve(rules, &game->state, tiny_table, MAX_NODES, UINT32_MAX);
    pt_solver *sliced = solve(rules, &game->state, tiny_table, MAX_NODES, 1 + roll(20));
    pt_solver *cut = solve(rules, &game->state, tiny_table, roll((uint32_t)tiny->nodes), UINT32_MAX);
    uint32_t count;
    Move *moves = list_moves(rules, &game->state, &count);
    CHECK(roomy->count == count && sliced->nodes == tiny->nodes && !memcmp(sliced->verdicts, tiny->verdicts, count));
    CHECK(memchr(cut->verdicts, PT_UNDECIDED, count));
    nodes_left = MINIMAX_NODES;
    for (uint32_t i = 0; i < count; i++) {
        pt_verdict truth = minimax(rules, *game, &moves[i], game->state.turn);
        CHECK((truth | roomy->verdicts[i] | tiny->verdicts[i]) != (PT_WINS | PT_FAILS));
        CHECK(!cut->verdicts[i] || cut->verdicts[i] == tiny->verdicts[i]);
        CHECK(roomy->verdicts[i] || roomy->nodes == MAX_NODES);
        compared[roomy->verdicts[i] ? truth : PT_UNDECIDED]++;
    }
    free(moves), free(roomy), free(tiny), free(sliced), free(cut);
}

/* Checks the last positions of a game, since only there can a Tock team win. */
static void check_game(const Rules *rules) {
    Game game, latest[POSITIONS_A_GAME];
    uint32_t played = 0;
    for (start(rules, &game); played < LONGEST_GAME && !is_over(&game); played++) {
        latest[played % POSITIONS_A_GAME] = game;
        play_some_move(rules, &game, NULL);
    }
    for (uint32_t i = 0; i < POSITIONS_A_GAME && i < played; i++) check_position(rules, &latest[i]);
    check_position(rules, &game);
    for (start(rules, &game), played = roll(40); played && !is_over(&game); played--)
        play_some_move(rules, &game, NULL);
    check_position(rules, &game);
}

int main(int argc, char **argv) {
    static Rules rules;
    CHECK(argc == 2);
    for (uint32_t number = 0; number < (uint32_t)atol(argv[1]); number++) {
        dice = number;
        house_rules(&rules, number);
        check_game(&rules);
    }
    printf("%" PRIu64 " moves that win and %" PRIu64 " that fail agree with minimax; %" PRIu64 " were too deep\n",
           compared[PT_WINS], compared[PT_FAILS], compared[PT_UNDECIDED]);
    CHECK(compared[PT_WINS] && compared[PT_FAILS]);
}
