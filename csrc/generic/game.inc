/* Starting, checking and playing a game. Include it after the game's check.h and seen.h. */
#include "../common/random.h"
#include "../common/refusal.h"

/* From moves.inc. */
uint32_t GAME(list_moves)(const Rules *rules, const State *state, Move *moves, uint32_t capacity);

/* From check.h. `seat` is at the table, and a suit that the move leaves out is filled in. */
static pt_status check_move(const Rules *rules, const State *state, int seat, Move *move, pt_why *why);
/* Writes the one move of a seat that is not on turn, if it has one. */
static bool may_interject(const Rules *rules, const State *state, int seat, Move *move);
/* The listed move with the same outcome as a checked one. */
static Move listed_spelling(const Rules *rules, const State *state, const Move *move);

/* From the game's own file. Stops the play where it is and finds the winners, once `ended` is set. */
static void break_off(const Rules *rules, Game *game, pt_log *log);

/* From seen.h. They keep `game->seen` up to date: at the start, before a deal, and after a move is applied. */
static inline void record_start(Game *game);
static inline void record_deal(Game *game, bool shuffled, pt_log *log);
static inline void record_move(const Rules *rules, Game *game, const State *before, int seat, const Move *move);

/* A PT_CHECKED build verifies the whole game after every change. */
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
    bool shuffled = prepare_stock(rules, state, log) > 0;
    if (shuffled) pt_shuffle(&game->generator, state->stock, state->stock_size);
    record_deal(game, shuffled, log);
    deal(rules, state, log);
}

static void start(const Rules *rules, Game *game, int dealer, const pt_generator *generator) {
    pt_generator kept = *generator; /* Copy first: generator may point into game. */
    memset(game, 0, sizeof *game);
    game->generator = kept;
    init_state(rules, &game->state);
    /* init_state makes the last seat deal, so move the deal on from there. */
    game->state.dealer = (int8_t)((game->state.dealer + 1 + dealer) % rules->options.players);
    record_start(game);
    deal_next(rules, game, NULL);
    check_invariants(rules, game);
}

void GAME(start)(const Rules *rules, Game *game, const pt_generator *generator) {
    start(rules, game, rules->options.players - 1, generator);
}

pt_status GAME(start_with_dealer)(const Rules *rules, Game *game, int dealer, const pt_generator *generator,
                                  pt_why *why) {
    REQUIRE(dealer >= 0 && dealer < rules->options.players, "there is no seat {} to deal", dealer);
    start(rules, game, dealer, generator);
    return PT_OK;
}

uint32_t GAME(moves)(const Rules *rules, const State *state, int seat, Move *moves, uint32_t capacity) {
    if (is_over(state) || seat < PT_ON_TURN || seat >= rules->options.players) return 0;
    if (seat == PT_ON_TURN || seat == state->turn) return GAME(list_moves)(rules, state, moves, capacity);
    if (may_go_ahead(state, seat)) {
        State ahead = *state;
        ahead.turn = (int8_t)seat;
        return GAME(list_moves)(rules, &ahead, moves, capacity);
    }
    Move move;
    if (!may_interject(rules, state, seat, &move)) return 0;
    if (capacity) moves[0] = move;
    return 1;
}

static pt_status find_seat(const Rules *rules, const State *state, int *seat, pt_why *why) {
    if (is_over(state)) return refuse(why, PT_GAME_OVER);
    if (*seat == PT_ON_TURN) *seat = state->turn;
    return *seat < 0 || *seat >= rules->options.players ? refuse_naming(why, PT_NO_SUCH_SEAT, "seat", *seat) : PT_OK;
}

/* Checks a move, and fills in the seat and the suit that were left out. */
static pt_status validate(const Rules *rules, const State *state, int *seat, Move *move, pt_why *why) {
    TRY(find_seat(rules, state, seat, why));
    return check_move(rules, state, *seat, move, why);
}

pt_status GAME(check)(const Rules *rules, const State *state, int seat, const Move *move, pt_why *why) {
    Move spelled = *move;
    return validate(rules, state, &seat, &spelled, why);
}

pt_status GAME(listed)(const Rules *rules, const State *state, int seat, const Move *move, Move *listed, pt_why *why) {
    Move spelled = *move;
    TRY(validate(rules, state, &seat, &spelled, why));
    State own_turn = *state;
    own_turn.turn = (int8_t)seat;
    *listed = listed_spelling(rules, &own_turn, &spelled);
    return PT_OK;
}

/* Plays a move that `validate` has passed. */
static void play_checked(const Rules *rules, Game *game, int seat, const Move *move, pt_log *log) {
    State before = game->state;
    if (log || seat != before.turn)
        apply(rules, &game->state, seat, move, log);
    else
        GAME(descend)(rules, &game->state, move); /* the same, compiled for speed */
    record_move(rules, game, &before, seat, move);
    if (awaits_deal(&game->state)) deal_next(rules, game, log);
    check_invariants(rules, game);
}

pt_status GAME(play)(const Rules *rules, Game *game, int seat, const Move *move, pt_log *log, pt_why *why) {
    Move spelled = *move;
    TRY(validate(rules, &game->state, &seat, &spelled, why));
    if (log) log->count = 0;
    play_checked(rules, game, seat, &spelled, log);
    return PT_OK;
}

void GAME(play_legal)(const Rules *rules, Game *game, const Move *move) {
    play_checked(rules, game, game->state.turn, move, NULL);
}

pt_status GAME(end)(const Rules *rules, Game *game, int resigned, pt_log *log, pt_why *why) {
    if (is_over(&game->state)) return refuse(why, PT_GAME_OVER);
    if (resigned < PT_NOBODY || resigned >= rules->options.players)
        return refuse_naming(why, PT_NO_SUCH_SEAT, "seat", resigned);
    if (log) log->count = 0;
    log_event(log, PT_EVENT_GAME_ENDED, resigned, 0, 0);
    game->state.ended = (uint8_t)(resigned == PT_NOBODY ? PT_ENDED : PT_RESIGNED + resigned);
    break_off(rules, game, log);
    check_invariants(rules, game);
    return PT_OK;
}

int64_t GAME(payoff)(const Rules *rules, const State *state, int seat) {
    return seat >= 0 && seat < rules->options.players ? payoff(rules, state, seat) : 0;
}
