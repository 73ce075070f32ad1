/* Starting and playing a game of Tock. */
#include "check.h"
#include "seen.h"

#include "../generic/game.inc"
#include "../generic/journal.inc"
#include "../generic/microbench.inc"

/* Lays the cards that the setup does not name beneath those that it does. */
static void fill_stock(const Rules *rules, const pt_tock_setup *setup, View *view, pt_generator *generator) {
    int named[256] = {0}, count = 0;
    for (int seat = 0; seat < rules->options.players; seat++)
        for (int i = 0; i < min_int(setup->hand_sizes[seat], PT_TOCK_HAND); i++) named[setup->hands[seat][i]]++;
    for (int i = 0; i < setup->stock_size; i++) named[setup->stock[i]]++;
    for (int card = 0; card <= PT_TOCK_JOKER; card++)
        for (int copy = named[card]; copy < rules->copies[card]; copy++)
            if (count + setup->stock_size < PT_TOCK_MAX_CARDS) view->stock[count++] = (uint8_t)card;
    pt_shuffle(generator, view->stock, count);
    for (int i = setup->stock_size; i > 0; i--) view->stock[count++] = setup->stock[i - 1];
    view->stock_size = (uint8_t)count;
}

pt_status pt_tock_set_up(const Rules *rules, Game *game, const pt_tock_setup *setup, const pt_generator *generator,
                         pt_why *why) {
    int players = rules->options.players;
    pt_generator dealing = *generator;
    View view;
    REQUIRE(setup->stock_size <= rules->cards, "the stock cannot hold {} cards", setup->stock_size);
    memset(&view, 0, sizeof view);
    memcpy(view.hands, setup->hands, sizeof view.hands);
    memcpy(view.hand_sizes, setup->hand_sizes, sizeof view.hand_sizes);
    for (int pawn = 0; pawn < PAWNS * players; pawn++) {
        int seat = owner_of(pawn), place = setup->pawns[seat][pawn % PAWNS];
        /* Programs fill the base with memset, which writes PT_TOCK_BASE to both bytes of a place. */
        view.pawns[seat][pawn % PAWNS] = (uint16_t)(place == BASE * 0x101 ? BASE : place);
        view.scores[seat] += in_lane(place);
    }
    fill_stock(rules, setup, &view, &dealing);
    forget_hands(&view.seen);
    view.seen.deal = 1;
    view.seen.last_seat = PT_NOBODY;
    view.seat = PT_HOST;
    view.turn = setup->turn;
    view.phase = setup->giving ? PT_TOCK_PHASE_GIVE : PT_TOCK_PHASE_PLAY;
    view.dealer = (int8_t)(setup->giving && setup->turn > 0 ? setup->turn - 1 : players - 1);
    return pt_tock_restore(rules, game, &view, &dealing, why);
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

pt_status pt_tock_next_legs(const Rules *rules, const State *state, int seat, const Move *draft, Leg *legs,
                            uint32_t *count, pt_why *why) {
    Move move = *draft;
    Seven seven;
    NextLeg found[PT_TOCK_MAX_NEXT_LEGS];
    TRY(find_seat(rules, state, &seat, why));
    TRY(check_card(rules, state, seat, &move, why));
    if (!is_seven(rules, &move)) return refuse(why, PT_CANNOT_SPLIT);
    TRY(check_legs(rules, state, &move, &seven, why));
    *count = 0;
    for (int i = list_viable_legs(rules, &seven, seat, found) - 1; i >= 0; i--)
        legs[(*count)++] = (Leg){(uint8_t)square_of(seven.board.pawns[found[i].pawn]), found[i].to};
    return PT_OK;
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

static_assert(4 + PT_TOCK_SEATS * (PAWNS + PT_TOCK_HAND + 1) <= PT_MAX_KEY, "the longest key fits");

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
    return (size_t)(end - key);
}
