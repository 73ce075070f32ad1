/* Uses a game in every way that pytoep.h offers, and aborts at the first broken promise.
 * Compiled once for each game, which PLAYED names. */
#include "pytoep.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PASTE(game, name) pt_##game##_##name
#define NAMED(game, name) PASTE(game, name)
#define GAME(name) NAMED(PLAYED, name)
#define QUOTED(name) #name
#define TEXT(name) QUOTED(name)

#define CHECK(promise)                                                                                                 \
    ((promise) ? (void)0 : (fprintf(stderr, "%s:%d: broken: %s\n", __FILE__, __LINE__, #promise), abort()))

typedef GAME(options) Options;
typedef GAME(rules) Rules;
typedef GAME(state) State;
typedef GAME(game) Game;
typedef GAME(view) View;
typedef GAME(move) Move;

#ifdef IS_tock
enum { MOST_MOVES = PT_TOCK_MAX_MOVES, MOST_ACTIONS = PT_TOCK_MAX_ACTIONS };
#else
enum { MOST_MOVES = PT_TOEPEN_MAX_MOVES, MOST_ACTIONS = PT_TOEPEN_MAX_ACTIONS };
#endif

/* From house_rules.py: the presets come first. */
extern const int32_t GAME(houses)[];
extern const uint32_t GAME(house_count);

enum { MOST_PILES = 4 }; /* a draw that wins, its cards, the next hand, and a four of a kind in that deal */

static uint64_t dice;

static inline uint32_t roll(uint32_t sides) {
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((dice >> 32) * sides >> 32);
}

static inline pt_generator some_generator(void) {
    pt_generator generator = {{0}, 0};
    for (int i = 0; i < 8; i++) generator.key[i] = (uint8_t)roll(256);
    return generator;
}

static inline void house_rules(Rules *rules, uint32_t number) {
    Options options;
    memcpy(&options, (const char *)GAME(houses) + number % GAME(house_count) * sizeof options, sizeof options);
    CHECK(GAME(make_rules)(rules, &options, NULL) == PT_OK);
#ifdef IS_tock
    static pt_tock_cache cache;
    pt_tock_use_cache(rules, &cache);
#endif
}

static inline void start(const Rules *rules, Game *game) {
    pt_generator generator = some_generator();
    GAME(start)(rules, game, &generator);
}

static inline bool is_over(const Game *game) { return game->state.turn == PT_NOBODY; }

/* False if the seat has no move. */
static inline bool some_move(const Rules *rules, const State *state, int seat, Move *move) {
    static Move moves[MOST_MOVES];
    uint32_t count = GAME(moves)(rules, state, seat, moves, MOST_MOVES);
    CHECK(count <= MOST_MOVES && (count || seat != state->turn));
    if (count) *move = moves[roll(count)];
    return count;
}

/* Returns the seat. Now and then its move is a knock or a gift out of turn. */
static inline int some_seats_move(const Rules *rules, const State *state, Move *move) {
    int seat = roll(20) ? state->turn : (int)roll((uint32_t)rules->options.players);
    if (!some_move(rules, state, seat, move)) some_move(rules, state, seat = state->turn, move);
    return seat;
}

/* With PT_CHECKED the core verifies the whole game afterwards. */
static inline void play_some_move(const Rules *rules, Game *game, pt_log *log) {
    Move move;
    int seat = some_seats_move(rules, &game->state, &move);
    CHECK(GAME(play)(rules, game, seat, &move, log, NULL) == PT_OK);
}

static inline void check_log(pt_log *log, int viewer) {
    CHECK(log->count <= PT_MAX_EVENTS);
    for (uint32_t i = 0; i < log->count; i++)
        CHECK(log->events[i].count <= sizeof log->events[i].items / sizeof *log->events[i].items);
    pt_log_blank(log, viewer);
}

/* The piles that tell a follower what one move brought into its sight. `move` is NULL for the first deal. */
static inline uint32_t piles_of(const pt_log *log, const Move *move, const State *after, int viewer, pt_pile *piles) {
#ifdef IS_tock
    bool draws = false, shows = move && move->kind == PT_TOCK_FOLD, awaits_show = false;
#else
    bool draws = move && move->what == PT_TOEPEN_DRAW, shows = true, awaits_show = after->phase == PT_TOEPEN_PHASE_SHOW;
#endif
    uint32_t count = 0;
    for (const pt_event *event = log->events; event < log->events + log->count; event++) {
        int type = event->type;
        bool comes = type == PT_EVENT_CARDS_DEALT || type == PT_EVENT_CARDS_DRAWN || type == PT_EVENT_CARD_RECEIVED;
        bool shown = shows && (type == PT_EVENT_CARDS_SHOWN || type == PT_EVENT_CARDS_DISCARDED);
        if (event->seat == viewer ? !comes : !shown) continue;
        if (shown && draws) piles[count++] = (pt_pile){.seat = event->seat};
        piles[count] = (pt_pile){.count = event->count};
        for (int i = 0; i < event->count; i++) piles[count].cards[i] = (uint8_t)event->items[i];
        count++;
    }
    if (awaits_show && after->turn != viewer) piles[count++] = (pt_pile){.seat = after->turn};
    return count;
}

static inline int some_viewer(const Rules *rules) { return PT_HOST + (int)roll((uint32_t)rules->options.players + 2); }

/* Plays at most so many moves with their events, and returns how many. Verifies every view after the last. */
static inline uint32_t play_on(const Rules *rules, Game *game, uint32_t most) {
    uint32_t played = 0;
    for (; played < most && !is_over(game); played++) {
        pt_log log;
        play_some_move(rules, game, &log);
        check_log(&log, some_viewer(rules));
    }
    for (int viewer = PT_SPECTATOR; viewer < rules->options.players; viewer++) {
        View view;
        GAME(look)(rules, game, viewer, &view);
        CHECK(GAME(verify)(rules, &view, NULL) == PT_OK);
    }
    return played;
}

/* Ends a game that is not over, with or without a seat that resigns. That seat is then in last place. */
static inline void end_somehow(const Rules *rules, Game *game) {
    int resigned = PT_NOBODY + (int)roll((uint32_t)rules->options.players + 1);
    int64_t paid = 0;
    pt_log log;
    View view;
    CHECK(GAME(end)(rules, game, resigned, &log, NULL) == PT_OK && is_over(game) && game->state.winners);
    CHECK(GAME(end)(rules, game, resigned, NULL, NULL) == PT_GAME_OVER);
    check_log(&log, PT_SPECTATOR);
    GAME(look)(rules, game, PT_SPECTATOR, &view);
    for (int seat = 0; seat < rules->options.players; seat++) {
        paid += GAME(payoff)(rules, &game->state, seat);
        CHECK((game->state.winners >> seat & 1) == (GAME(standing)(rules, &view, seat) == 1));
        CHECK(resigned == PT_NOBODY || GAME(standing)(rules, &view, seat) <= GAME(standing)(rules, &view, resigned));
    }
    CHECK(!paid);
}

/* Work areas come from malloc at their exact size, so that the sanitizer sees any step outside them. */
static inline uint64_t perft(const Rules *rules, const State *state, uint32_t depth) {
    pt_perft job = {.depth = depth};
    void *work = malloc(GAME(perft_bytes)(depth));
    while (!GAME(perft_run)(rules, state, &job, work, 1 + roll(100))) continue;
    free(work);
    return job.leaves;
}

static inline pt_playouts playouts(const Rules *rules, const State *state, uint64_t games, uint64_t max_moves) {
    pt_playouts job = {.seed = roll(1000), .end = games, .max_moves = max_moves};
    State work;
    while (!GAME(playouts_run)(rules, state, &job, &work, 1 + roll(1000))) continue;
    return job;
}

static inline void observe(const Rules *rules, const View *view, const Move *draft) {
    void *observation = malloc(GAME(observation_size)(rules));
    GAME(observe)(rules, view, draft, observation);
    free(observation);
}

/* A move of the viewer's can be entered action by action, and observed on the way. */
static inline void enter_some_move(const Rules *rules, const View *view, const State *state) {
    Move move, draft;
    uint16_t actions[PT_MAX_ENTRY];
    uint32_t count = 0;
    memset(&draft, 0, sizeof draft);
    observe(rules, view, &draft);
    if (view->seat != state->turn) return;
    some_move(rules, state, view->seat, &move);
    CHECK((count = GAME(spell)(rules, state, &move, actions)) > 0);
    for (uint32_t i = 0; i < count; i++) {
        observe(rules, view, &draft);
        CHECK(actions[i] < GAME(action_count)(rules));
        CHECK(GAME(enter)(rules, state, &draft, actions[i]) == (i + 1 == count));
    }
    CHECK(GAME(check)(rules, state, view->seat, &draft, NULL) == PT_OK);
}

/* The shipped one, from the folder WEIGHTS. */
static inline const pt_network *network(void) {
    static const pt_network *loaded;
    static uint8_t bytes[1 << 20];
    static void *volatile memory; /* kept, so that it is no leak */
    const char *fault;
    if (loaded) return loaded;
    FILE *file = fopen(WEIGHTS "/" TEXT(PLAYED) ".weights", "rb");
    CHECK(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    memory = malloc(GAME(network_bytes)());
    CHECK(!GAME(network_load)(bytes, 40, memory, &fault) && fault);
    CHECK(loaded = GAME(network_load)(bytes, size, memory, &fault));
    return loaded;
}

/* The tree's memory is too small as often as not. */
static inline void search(const Rules *rules, const View *view, uint32_t iterations, bool has_world) {
    size_t bytes = (size_t)GAME(search_bytes)(rules, view, roll(iterations));
    void *memory = malloc(bytes);
    const pt_network *judge = roll(2) ? network() : NULL;
    pt_search *head = GAME(search_start_with)(rules, view, judge, roll(1000), roll(4), memory, bytes);
    CHECK((head != NULL) == has_world);
    if (head) {
        double most = head->unit ? 1e30 : 1; /* money has no bound */
        GAME(search_run)(head, iterations);
        CHECK(head->iterations == iterations && head->nodes <= head->most_nodes && head->tallies[head->usual].visits);
        for (uint32_t i = 0; i < head->count; i++)
            CHECK(head->tallies[i].squares >= 0 && head->tallies[i].squares <= most * (double)head->tallies[i].visits);
        pt_hint *hints = malloc(head->count * sizeof *hints);
        pt_search_hints(head, hints);
        CHECK(hints[pt_search_best(head)].loss == 0 && hints[0].error >= 0);
        free(hints);
    }
    free(memory);
}

/* The counted sevens and wild jokers must have the same outcomes as a plain walk and a plain list. */
static inline void compare_sevens(const Rules *rules, const State *state) {
#ifdef IS_tock
    static Rules other;
    static Move moves[MOST_MOVES];
    other = *rules;
    other.walks_sevens = true;
    other.counts_wild = false;
    uint32_t count = GAME(moves)(&other, state, PT_ON_TURN, moves, MOST_MOVES);
    CHECK(count == GAME(moves)(rules, state, PT_ON_TURN, NULL, 0));
    if (!count) return;
    Move move = moves[roll(count)], listed, again;
    CHECK(GAME(listed)(rules, state, PT_ON_TURN, &move, &listed, NULL) == PT_OK);
    CHECK(GAME(listed)(&other, state, PT_ON_TURN, &listed, &again, NULL) == PT_OK &&
          !memcmp(&move, &again, sizeof move));
#else
    (void)rules, (void)state;
#endif
}

static inline void use_game(const Rules *rules, const Game *game) {
    Game copy = *game;
    uint8_t key[PT_MAX_KEY];
    pt_log log;
    CHECK(GAME(key)(rules, &game->state, key) <= PT_MAX_KEY);
    CHECK(perft(rules, &game->state, 1) == GAME(moves)(rules, &game->state, PT_ON_TURN, NULL, 0));
    compare_sevens(rules, &game->state);
    playouts(rules, &game->state, 1, roll(32));
    GAME(opening)(rules, game, &log);
    check_log(&log, PT_SPECTATOR);
    play_on(rules, &copy, roll(32));
}

/* Lists, samples, searches and plays on from a verified view. False if no world agrees with it. */
static inline bool use_view(const Rules *rules, const View *view, uint32_t iterations) {
    pt_generator generator = some_generator();
    Game world;
    State state;
    Move move;
    pt_status status = view->seat == PT_HOST ? GAME(restore)(rules, &world, view, &generator, NULL)
                                             : GAME(sample)(rules, &world, view, &generator, NULL);
    if (status == PT_OK) use_game(rules, &world);
#ifdef IS_toepen
    CHECK(pt_toepen_trick_taker(rules, view) < rules->options.players);
#endif
    if (view->seat < 0) return status == PT_OK;
    GAME(view_state)(rules, view, &state);
    enter_some_move(rules, view, &state);
    if (some_move(rules, &state, view->seat, &move)) {
        CHECK(GAME(check)(rules, &state, view->seat, &move, NULL) == PT_OK);
        const pt_bot bot = {.network = roll(2) ? network() : NULL, .lapses = 0.25f};
        if (GAME(bot_move)(rules, view, &bot, roll(1000), NULL, &move))
            CHECK(GAME(check)(rules, &state, view->seat, &move, NULL) == PT_OK);
        search(rules, view, iterations, status == PT_OK);
    }
    return status == PT_OK;
}
