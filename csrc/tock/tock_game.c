/* Starting and playing a game of Tock. */
#include "check.h"
#include "next.h"
#include "seen.h"

#include "../generic/game.inc"
#include "../generic/journal.inc"
#include "../generic/microbench.inc"

#include "obstacles.h"

/* A gift on its way goes back to its giver, unseen. */
static void break_off(const Rules *rules, Game *game, pt_log *log) {
    State *state = &game->state;
    View view;
    for (int seat = 0; seat < rules->options.players; seat++) {
        if (state->gifts[seat] == PT_NO_CARD) continue;
        add_card(&state->hands[seat], state->gifts[seat]);
        state->gifts[seat] = game->seen.gave[seat] = PT_NO_CARD;
    }
    pt_tock_look(rules, game, PT_SPECTATOR, &view);
    state->phase = PT_TOCK_PHASE_OVER;
    state->turn = PT_NOBODY;
    state->winners = (uint8_t)leading_seats(rules, &view);
    log_event(log, PT_EVENT_GAME_WON, PT_NOBODY, state->winners, 0);
}

void pt_tock_opening(const Rules *rules, const Game *game, pt_log *log) {
    int seat = game->state.dealer;
    log->count = 0;
    log_event(log, PT_EVENT_DEAL_STARTED, seat, 0, game->seen.deal);
    for (int i = 0; i < rules->options.players; i++) {
        seat = left_of(rules, seat);
        log_hand(log, PT_EVENT_CARDS_DEALT, seat, &game->state.hands[seat], bit(seat));
    }
}

pt_status pt_tock_next_steps(const Rules *rules, const State *state, int seat, const Move *draft, Move *moves,
                             uint32_t *count, pt_why *why) {
    Move move = *draft;
    Seven seven;
    TRY(find_seat(rules, state, &seat, why));
    if (move.kind != PT_TOCK_STEP) return refuse(why, PT_MALFORMED_MOVE);
    TRY(check_card(rules, state, seat, &move, why));
    if (move.leg_count && !is_seven(rules, &move)) return refuse(why, PT_CANNOT_SPLIT);
    TRY(check_legs(rules, state, &move, &seven, why));
    *count = seven.left ? list_next(rules, state, move, moves) : 0;
    return PT_OK;
}

uint32_t pt_tock_obstacles(const Rules *rules, const State *state, int seat, const Move *draft, int place,
                           pt_why *found) {
    Obstacles all = {.rules = rules, .state = state, .found = found};
    return find_obstacles(&all, seat, *draft, place, found) != PT_OK ? 1 : all.has_move ? 0 : all.count;
}

static pt_status check_draft(const Rules *rules, const State *state, const Move *draft, Seven *seven, pt_why *why) {
    Move move = *draft;
    return is_over(state) ? refuse(why, PT_GAME_OVER) : check_legs(rules, state, &move, seven, why);
}

pt_status pt_tock_played_seat(const Rules *rules, const State *state, const Move *draft, int *played, pt_why *why) {
    Seven seven;
    TRY(check_draft(rules, state, draft, &seven, why));
    *played = played_seat(rules, &seven.board, state->turn);
    return PT_OK;
}

pt_status pt_tock_steps_left(const Rules *rules, const State *state, const Move *draft, int *left, pt_why *why) {
    Seven seven;
    TRY(check_draft(rules, state, draft, &seven, why));
    *left = seven.left;
    return PT_OK;
}

/* With `refill` the whole stock comes into play before the deal ends. Returns the end of what it writes. */
static uint8_t *key_of_draws(const State *state, uint8_t *end) {
    *end++ = state->owed.cards, *end++ = state->owed.seat, *end++ = state->owed.burns, *end++ = state->stock_size;
    for (int i = 0; i < state->stock_size; i++) *end++ = (uint8_t)rank_of(state->stock[i]);
    return end;
}

static_assert(9 + PT_TOCK_SEATS * (PAWNS + PT_TOCK_HAND + 1) + PT_TOCK_MAX_CARDS <= PT_MAX_KEY, "the longest key fits");

size_t pt_tock_key(const Rules *rules, const State *state, uint8_t *key) {
    uint8_t *end = key;
    *end++ = state->phase;
    *end++ = (uint8_t)state->turn;
    *end++ = (uint8_t)state->dealer;
    *end++ = state->cycle;
    for (int seat = 0; seat < rules->options.players; seat++) {
        uint32_t places = sorted_places(&state->board, seat);
        for (int i = 0; i < PAWNS; i++) *end++ = (uint8_t)(places >> (8 * i));
        for (int left = list_cards(state->hands[seat], end); left; left--, end++) *end = (uint8_t)rank_of(*end);
        *end++ = (uint8_t)(0x80 | rank_of(state->gifts[seat])); /* the high bit ends the hand */
    }
    if (rules->options.refill) end = key_of_draws(state, end);
    if (state->ended) *end++ = state->ended;
    return (size_t)(end - key);
}
