/* Starting and playing a game of Tock. */
#include "check.h"
#include "seen.h"

/* As if the deal before the first had emptied the stock, so that the last seat shuffles and deals. */
static void seat_players(const Rules *rules, pt_tock_game *game) {
    State *state = &game->state;
    memset(state->board.pawns, BASE, sizeof state->board.pawns);
    memset(state->gifts, PT_NO_CARD, sizeof state->gifts);
    state->cycle = (uint8_t)(rules->options.deals.count - 1);
    state->dealer = (int8_t)(rules->options.players - 2);
    game->seen.last_seat = PT_NOBODY;
}

#include "../host/game.h"
#include "../host/journal.h"

/* Lays the cards that the setup does not name beneath those that it does. */
static void fill_stock(const Rules *rules, const pt_tock_setup *setup, View *view, pt_generator *generator) {
    int named[256] = {0}, count = 0;
    for (int seat = 0; seat < rules->options.players; seat++)
        for (int i = 0; i < lesser(setup->hand_sizes[seat], PT_TOCK_HAND); i++) named[setup->hands[seat][i]]++;
    for (int i = 0; i < setup->stock_size; i++) named[setup->stock[i]]++;
    for (int card = 0; card <= PT_TOCK_JOKER; card++)
        for (int copy = named[card]; copy < copies_of(rules, card); copy++)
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
    memcpy(view.pawns, setup->pawns, sizeof view.pawns);
    memcpy(view.hands, setup->hands, sizeof view.hands);
    memcpy(view.hand_sizes, setup->hand_sizes, sizeof view.hand_sizes);
    for (int pawn = 0; pawn < PAWNS * players; pawn++)
        view.scores[owner_of(pawn)] += in_lane(view.pawns[owner_of(pawn)][pawn % PAWNS]);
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
    tell(log, PT_EVENT_DEAL_STARTED, seat, 0, game->seen.deal);
    for (int i = 0; i < rules->options.players; i++) {
        seat = left_of(rules, seat);
        tell_hand(log, PT_EVENT_CARDS_DEALT, seat, &game->state.hands[seat], bit(seat));
    }
}

pt_status pt_tock_next_legs(const Rules *rules, const State *state, int seat, const Move *seven, Leg *legs,
                            uint32_t *count, pt_why *why) {
    Move move = *seven;
    Split split = new_split(&state->board, 0);
    Stride strides[PT_TOCK_MAX_NEXT_LEGS];
    TRY(find_seat(rules, state, &seat, why));
    TRY(check_card(rules, state, seat, &move, why));
    if (move.kind != PT_TOCK_STEP || move.rank != SEVEN) return refuse(why, PT_CANNOT_SPLIT, 0);
    TRY(check_legs(rules, &split, seat, &move, why));
    *count = 0;
    for (int i = all_strides(rules, &split, seat, strides) - 1; i >= 0; i--) {
        Split next = split;
        take_leg(rules, &next, strides[i].pawn, strides[i].steps, strides[i].to);
        if (can_complete(rules, &next, seat)) legs[(*count)++] = next.move.legs[move.leg_count];
    }
    return PT_OK;
}

pt_status pt_tock_played_seat(const Rules *rules, const State *state, const Move *seven, int *played, pt_why *why) {
    Split split = new_split(&state->board, 0);
    int seat = PT_ON_TURN;
    TRY(find_seat(rules, state, &seat, why));
    TRY(check_legs(rules, &split, seat, seven, why));
    *played = played_seat(rules, &split.board, seat);
    return PT_OK;
}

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
