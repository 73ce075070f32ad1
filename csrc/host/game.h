/* Hosting a game, written once. Include it after the game's contract.h and after these:
 *
 *   pt_status check_move(rules, state, seat, Move *, why)  for a seat at the table; fills in a suit left out
 *   bool may_interject(rules, state, seat, Move *)         the one move of a seat that is not on turn
 *   Move listed_spelling(rules, state, move)               the listed move with the outcome of a checked one
 *   void remember(rules, Game *, before, seat, move)       notes what a move that has been applied gave away
 *   void remember_deal(Game *, shuffled, log)              starts the notes of a deal that is about to be dealt
 *   void seat_players(rules, Game *)                       makes a zeroed game ready for its first deal
 */
#include "../common/random.h"
#include "../common/why.h"

#ifdef PT_CHECKED
#include <assert.h>
#endif

typedef GAME(game) Game;
typedef GAME(view) View;

/* Build with PT_CHECKED to verify the whole game after every change. */
static void check_invariants(const Rules *rules, const Game *game) {
#ifdef PT_CHECKED
    View view;
    GAME(look)(rules, game, PT_HOST, &view);
    assert(GAME(verify)(rules, &view, NULL) == PT_OK);
#else
    (void)rules, (void)game;
#endif
}

static void deal_next(const Rules *rules, Game *game, pt_log *log) {
    State *state = &game->state;
    bool shuffled = gather(rules, state, log) > 0;
    if (shuffled) pt_shuffle(&game->generator, state->stock, state->stock_size);
    remember_deal(game, shuffled, log);
    deal(rules, state, log);
}

void GAME(start)(const Rules *rules, Game *game, const pt_generator *generator) {
    pt_generator kept = *generator; /* it may be the game's own */
    memset(game, 0, sizeof *game);
    game->generator = kept;
    seat_players(rules, game);
    deal_next(rules, game, NULL);
    check_invariants(rules, game);
}

uint32_t GAME(moves)(const Rules *rules, const State *state, int seat, Move *moves, uint32_t capacity) {
    if (is_over(state) || seat < PT_ON_TURN || seat >= rules->options.players) return 0;
    if (seat != PT_ON_TURN && seat != state->turn) {
        Move move;
        if (!may_interject(rules, state, seat, &move)) return 0;
        if (capacity) moves[0] = move;
        return 1;
    }
    Menu menu;
    uint32_t count = survey(rules, state, &menu);
    for (uint32_t i = 0; i < count && i < capacity; i++) pick(rules, state, &menu, i, &moves[i]);
    return count;
}

static pt_status find_seat(const Rules *rules, const State *state, int *seat, pt_why *why) {
    if (is_over(state)) return refuse(why, PT_GAME_OVER, 0);
    if (*seat == PT_ON_TURN) *seat = state->turn;
    return *seat < 0 || *seat >= rules->options.players ? refuse(why, PT_NO_SUCH_SEAT, *seat) : PT_OK;
}

/* Fills in the seat and the suit that were left out. */
static pt_status judge(const Rules *rules, const State *state, int *seat, Move *move, pt_why *why) {
    TRY(find_seat(rules, state, seat, why));
    return check_move(rules, state, *seat, move, why);
}

pt_status GAME(check)(const Rules *rules, const State *state, int seat, const Move *move, pt_why *why) {
    Move spelled = *move;
    return judge(rules, state, &seat, &spelled, why);
}

pt_status GAME(listed)(const Rules *rules, const State *state, int seat, const Move *move, Move *listed, pt_why *why) {
    Move spelled = *move;
    TRY(judge(rules, state, &seat, &spelled, why));
    *listed = listed_spelling(rules, state, &spelled);
    return PT_OK;
}

/* Plays a move that has been judged. */
static void carry_out(const Rules *rules, Game *game, int seat, const Move *move, pt_log *log) {
    State before = game->state;
    apply(rules, &game->state, seat, move, log);
    remember(rules, game, &before, seat, move);
    if (awaits_deal(&game->state)) deal_next(rules, game, log);
    check_invariants(rules, game);
}

pt_status GAME(play)(const Rules *rules, Game *game, int seat, const Move *move, pt_log *log, pt_why *why) {
    Move spelled = *move;
    TRY(judge(rules, &game->state, &seat, &spelled, why));
    if (log) log->count = 0;
    carry_out(rules, game, seat, &spelled, log);
    return PT_OK;
}

void GAME(play_legal)(const Rules *rules, Game *game, const Move *move) {
    carry_out(rules, game, game->state.turn, move, NULL);
}
