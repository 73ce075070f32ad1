/* Following a real table. Include it after the game's interface.h, and then define the four functions below.
 *
 * No rule is decided here. The sampler deals stand-ins for the hidden cards, in such a way that the move can be made.
 * The move is played on that world as on any game, and the viewer looks at the result, which hides the stand-ins again.
 */
#include "../common/refusal.h"

typedef struct {
    const Rules *rules;
    int viewer;
    const pt_pile *piles; /* those not yet taken */
    uint32_t pile_count;
    pt_event need;
    pt_log log;
    pt_why why;
} Follower;

static pt_status check_in_pack(Follower *follower, int card);
/* Makes a game that was set up at a deal into what a newcomer to that deal finds. */
static void join(const Rules *rules, Game *game);
/* Writes a world that agrees with the view, and with all that the move shows of the hidden cards. */
static pt_status fit_world(Follower *follower, const View *view, int seat, Move *move, Game *game);
/* Replaces the stand-ins that have just come to the viewer, in the game and the log. The game is then fit only to be
 * looked at, since other stand-ins may be the same cards. */
static pt_status fit_arrivals(Follower *follower, Game *game);

static pt_status sample_any(Follower *follower, const View *view, Game *game) {
    uint64_t random = 0;
    memset(game, 0, sizeof *game);
    bool fits = GAME(sample_many)(follower->rules, view, &random, game, sizeof *game, 1);
    return fits ? PT_OK : refuse(&follower->why, PT_NO_DEAL_FITS);
}

static const pt_pile *next_pile(Follower *follower) {
    follower->pile_count--;
    return follower->piles++;
}

/* Takes the pile for an event with `count` cards, or stops the move to ask for it. */
static pt_status take_pile(Follower *follower, pt_event_type type, int seat, int count, pt_pile *pile) {
    if (!follower->pile_count) {
        follower->need = (pt_event){.type = (uint8_t)type, .seat = (int8_t)seat, .count = (uint8_t)count};
        return PT_NEEDS_CARDS;
    }
    *pile = *next_pile(follower);
    if (pile->count != count) return refuse_naming(&follower->why, PT_WRONG_CARD_COUNT, "number", count);
    for (int i = 0; i < count; i++) TRY(check_in_pack(follower, pile->cards[i]));
    return PT_OK;
}

/* The same for a logged event. While its pile is missing, the log ends before it. */
static pt_status take_pile_for(Follower *follower, const pt_event *event, pt_pile *pile) {
    if (!follower->pile_count) follower->log.count = (uint32_t)(event - follower->log.events);
    return take_pile(follower, (pt_event_type)event->type, event->seat, event->count, pile);
}

static pt_status look_at_result(Follower *follower, Game *game, View *after) {
    TRY(fit_arrivals(follower, game));
    if (follower->pile_count)
        return refuse(&follower->why, follower->piles->count ? PT_NO_CARDS_DUE : PT_CANNOT_SHOW_NOW);
    GAME(look)(follower->rules, game, follower->viewer, after);
    if (GAME(verify)(follower->rules, after, NULL)) return refuse(&follower->why, PT_NO_DEAL_FITS);
    return sample_any(follower, after, game);
}

static pt_status follow_move(Follower *follower, const View *view, int seat, Move move, View *after) {
    Game game;
    /* Other hands are empty in this state, so only two refusals may be for want of their cards. */
    GAME(view_state)(follower->rules, view, &game.state);
    pt_status status = GAME(check)(follower->rules, &game.state, seat, &move, &follower->why);
    if (seat == PT_ON_TURN) seat = game.state.turn;
    if (seat == view->seat || (status != PT_CARD_NOT_HELD && status != PT_NEEDS_THREE_OF_A_KIND)) TRY(status);
    TRY(fit_world(follower, view, seat, &move, &game));
    TRY(GAME(play)(follower->rules, &game, seat, &move, &follower->log, &follower->why));
    return look_at_result(follower, &game, after);
}

static pt_status hand_over(Follower *follower, pt_status status, const View *after, View *view, pt_report *report,
                           pt_why *why) {
    if (status != PT_OK && status != PT_NEEDS_CARDS) {
        if (why) *why = follower->why;
        return status;
    }
    if (status == PT_OK) *view = *after;
    pt_log_blank(&follower->log, follower->viewer);
    report->log = follower->log;
    report->need = follower->need;
    return PT_OK;
}

pt_status GAME(follow_start)(const Rules *rules, View *view, const Game *game, int viewer, pt_report *report,
                             pt_why *why) {
    REQUIRE(viewer >= PT_SPECTATOR && viewer < rules->options.players, "there is no seat {}", viewer);
    Follower follower = {.rules = rules, .viewer = viewer, .piles = report->piles, .pile_count = report->pile_count};
    Game world = *game;
    View after;
    join(rules, &world);
    GAME(opening)(rules, &world, &follower.log);
    return hand_over(&follower, look_at_result(&follower, &world, &after), &after, view, report, why);
}

pt_status GAME(follow)(const Rules *rules, View *view, int seat, const Move *move, pt_report *report, pt_why *why) {
    REQUIRE(view->seat != PT_HOST, "the host's view has no hidden cards to follow", 0);
    Follower follower = {
        .rules = rules, .viewer = view->seat, .piles = report->piles, .pile_count = report->pile_count};
    View after;
    return hand_over(&follower, follow_move(&follower, view, seat, *move, &after), &after, view, report, why);
}
