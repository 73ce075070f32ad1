/* Plays a game of Toepen and a game of Tock with no Python. It is both C and C++. From the repository:
 *
 *   cc -std=c11 -I csrc examples/embed.c $(find csrc -name '*.c') -o embed -lm && ./embed
 */
#include "pytoep.h"

/* The C library is here only to print. */
#include <stdio.h>

/* A real game fills all 32 bytes of its key from the operating system. This one is Python's `seed=7`. */
static const pt_generator seven = {{7}, 0};

/* Stands in for the players. */
static uint32_t choose(uint32_t *random, uint32_t count) {
    *random = *random * 1664525u + 1013904223u;
    return (*random >> 16) % count;
}

/* Counts the events of one type, as a spectator sees them. */
static int count_events(pt_log *log, pt_event_type type) {
    int count = 0;
    pt_log_blank(log, PT_SPECTATOR);
    for (uint32_t i = 0; i < log->count; i++) count += log->events[i].type == type;
    return count;
}

static void print_winners(unsigned winners) {
    printf(", won by");
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        if (winners >> seat & 1) printf(" %d", seat);
    printf("\n");
}

static bool play_toepen(void) {
    pt_toepen_options options;
    pt_toepen_rules rules;
    pt_toepen_game game;
    pt_toepen_move moves[PT_TOEPEN_MAX_MOVES];
    pt_log log;
    pt_why why;
    uint32_t random = 1;
    int played = 0, knocks = 0;

    pt_toepen_standard(&options);
    options.players = 3;
    if (pt_toepen_make_rules(&rules, &options, &why) != PT_OK) return false;
    pt_toepen_start(&rules, &game, &seven);

    /* A refused move changes nothing, and says why. */
    const pt_toepen_move call = {PT_TOEPEN_CALL, 0};
    if (pt_toepen_play(&rules, &game, 1, &call, NULL, &why) != PT_NOT_YOUR_TURN) return false;
    printf("Toepen: seat 1 must wait for seat %d\n", (int)why.value);

    for (; game.state.turn != PT_NOBODY; played++) {
        uint32_t count = pt_toepen_moves(&rules, &game.state, PT_ON_TURN, moves, PT_TOEPEN_MAX_MOVES);
        if (pt_toepen_play(&rules, &game, PT_ON_TURN, &moves[choose(&random, count)], &log, &why) != PT_OK)
            return false;
        knocks += count_events(&log, PT_EVENT_KNOCKED);
    }
    printf("Toepen: %d moves, %d knocks", played, knocks);
    print_winners(game.state.winners);
    return true;
}

/* A client is sent a view and never the game, and finds its moves from that. */
static pt_tock_move choose_from_view(const pt_tock_rules *rules, const pt_tock_view *view, uint32_t *random) {
    static pt_tock_move moves[PT_TOCK_MAX_MOVES];
    pt_tock_state known;
    pt_tock_view_state(rules, view, &known);
    return moves[choose(random, pt_tock_moves(rules, &known, view->seat, moves, PT_TOCK_MAX_MOVES))];
}

static bool play_tock(void) {
    static pt_tock_rules rules; /* its tables are large, and any number of games can share them */
    pt_tock_options options;
    pt_tock_game game;
    pt_tock_view view;
    pt_log log;
    uint32_t random = 1;
    int played = 0, captures = 0;

    pt_tock_standard(&options);
    if (pt_tock_make_rules(&rules, &options, NULL) != PT_OK) return false;
    pt_tock_start(&rules, &game, &seven);
    for (; game.state.turn != PT_NOBODY; played++) {
        pt_tock_look(&rules, &game, game.state.turn, &view);
        pt_tock_move move = choose_from_view(&rules, &view, &random);
        if (pt_tock_play(&rules, &game, view.seat, &move, &log, NULL) != PT_OK) return false;
        captures += count_events(&log, PT_EVENT_PAWN_CAPTURED);
    }
    printf("Tock: %d moves, %d captures", played, captures);
    print_winners(game.state.winners);
    return true;
}

int main(void) { return play_toepen() && play_tock() ? 0 : 1; }
