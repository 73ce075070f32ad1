/* Plays one game to its end with nothing but its rules: each move is chosen in a world sampled from the mover's view.
 * Compile with -DPLAYED=toepen or -DPLAYED=tock. */
#include "pytoep.h"

#include <assert.h>
#include <stdio.h>

#define JOIN(game, name) pt_##game##_##name
#define NAME(game, name) JOIN(game, name)
#define GAME(name) NAME(PLAYED, name)

static GAME(rules) rules;
static GAME(move) moves[PT_TOCK_MAX_MOVES];
static const pt_generator generator = {{7}, 0};

static GAME(move) choose(const GAME(game) * game, uint32_t random) {
    GAME(view) view;
    GAME(game) world;
    GAME(look)(&rules, game, game->state.turn, &view);
    assert(GAME(verify)(&rules, &view, NULL) == PT_OK);
    assert(GAME(sample)(&rules, &world, &view, &generator, NULL) == PT_OK);
    return moves[random % GAME(moves)(&rules, &world.state, PT_ON_TURN, moves, PT_TOCK_MAX_MOVES)];
}

int main(void) {
    GAME(options) options;
    GAME(game) game;
    pt_log log;
    int played = 0;
    GAME(standard)(&options);
    assert(GAME(make_rules)(&rules, &options, NULL) == PT_OK);
    GAME(start)(&rules, &game, &generator);
    for (uint32_t random = 1; game.state.turn != PT_NOBODY; played++) {
        random = random * 1664525u + 1013904223u;
        GAME(move) move = choose(&game, random >> 16);
        assert(GAME(play)(&rules, &game, PT_ON_TURN, &move, &log, NULL) == PT_OK);
    }
    assert(game.state.winners && log.events[log.count - 1].type == PT_EVENT_GAME_WON);
    printf("won after %d moves\n", played);
    return 0;
}
