/* Following a real game of Tock. */
#include "interface.h"
#include "seen.h"

#include "../generic/follow.inc"

static pt_status check_in_pack(Follower *follower, int card) {
    if (card > PT_TOCK_JOKER) return refuse(&follower->why, PT_MALFORMED_MOVE);
    return follower->rules->copies[card] ? PT_OK : refuse_naming(&follower->why, PT_NOT_IN_PACK, "card", card);
}

static void join(const Rules *rules, Game *game) {
    (void)rules;
    for (int card = 0; card <= PT_TOCK_JOKER; card++) game->seen.face_down += game->seen.face_up[card];
    memset(game->seen.face_up, 0, sizeof game->seen.face_up);
}

/* Refuses a card if the viewer knows every copy to be elsewhere than with `seat`: face up, in its hand, or its gift. */
static pt_status check_unseen(Follower *follower, const State *state, const pt_tock_seen *seen, int seat, int card) {
    int viewer = follower->viewer, placed = seen->face_up[card];
    if (viewer != PT_SPECTATOR) {
        const Hand *hand = &state->hands[viewer];
        placed += has(hand->held, card) + (int)(twins_of(hand, card) >> card);
        placed += seen->gave[viewer] == card && seat != follower->rules->partners[viewer];
    }
    return placed < follower->rules->copies[card] ? PT_OK : refuse_naming(&follower->why, PT_CARD_SEEN, "card", card);
}

/* Takes a card out of another seat's hand in `told`. The last of its slots is the least bound. */
static pt_status turn_up(Follower *follower, const State *state, View *told, int seat, int card) {
    TRY(check_unseen(follower, state, &told->seen, seat, card));
    if (has(told->seen.lacks[seat][--told->hand_sizes[seat]], rank_of(card)))
        return refuse_naming(&follower->why, PT_RANK_RULED_OUT, "card", card);
    record_card(follower->rules, &told->seen, seat, card);
    return PT_OK;
}

static pt_status take_shown(Follower *follower, const View *view, int seat, const Move *move, pt_pile *shown) {
    if (move->kind == PT_TOCK_FOLD)
        return take_pile(follower, PT_EVENT_CARDS_DISCARDED, seat, view->hand_sizes[seat], shown);
    *shown = (pt_pile){.count = 1, .cards = {move->card}};
    return move->card >= PT_TOCK_ANY_SUIT ? refuse(&follower->why, PT_NEEDS_SUIT) : check_in_pack(follower, move->card);
}

/* Samples the rest of the hand as it will be known after the move, and puts the shown cards back in it. */
static pt_status fit_world(Follower *follower, const View *view, int seat, Move *move, Game *game) {
    TRY(sample_any(follower, view, game));
    if (seat == view->seat) return PT_OK;
    if (move->kind == PT_TOCK_GIVE) {
        if (!has(view->waiting, seat)) return refuse_naming(&follower->why, PT_NOT_YOUR_TURN, "seat", view->turn);
        move->card = (uint8_t)lowest(game->state.hands[seat].held);
        move->rank = (uint8_t)rank_of(move->card);
        return PT_OK;
    }
    View told = *view;
    pt_pile shown;
    TRY(take_shown(follower, view, seat, move, &shown));
    for (int i = 0; i < shown.count; i++) TRY(turn_up(follower, &game->state, &told, seat, shown.cards[i]));
    if (is_stuck(&game->state, move)) record_stuck(follower->rules, &told.seen, &game->state, seat);
    TRY(sample_any(follower, &told, game));
    game->seen = view->seen;
    for (int i = 0; i < shown.count; i++) add_card(&game->state.hands[seat], shown.cards[i]);
    return PT_OK;
}

static pt_status replace_arrival(Follower *follower, Game *game, pt_event *event) {
    Hand *hand = &game->state.hands[event->seat];
    pt_pile pile;
    TRY(take_pile_for(follower, event, &pile));
    for (int i = 0; i < pile.count; i++) {
        TRY(check_unseen(follower, &game->state, &game->seen, event->seat, pile.cards[i]));
        add_card(hand, event->items[i] = pile.cards[i]);
    }
    if (event->type == PT_EVENT_CARD_RECEIVED) game->seen.gave[event->other] = pile.cards[0];
    return PT_OK;
}

static bool comes_to(const pt_event *event, int seat) {
    return event->seat == seat && (event->type == PT_EVENT_CARDS_DEALT || event->type == PT_EVENT_CARDS_DRAWN ||
                                   event->type == PT_EVENT_CARD_RECEIVED);
}

/* A seat may draw both before and after a shuffle, so all the stand-ins go before any real card is checked. */
static pt_status fit_arrivals(Follower *follower, Game *game) {
    pt_event *first = follower->log.events, *end = first + follower->log.count;
    for (pt_event *event = first; event < end; event++)
        for (int i = 0; comes_to(event, follower->viewer) && i < event->count; i++)
            remove_card(&game->state.hands[event->seat], event->items[i]);
    for (pt_event *event = first; event < end; event++)
        if (comes_to(event, follower->viewer)) TRY(replace_arrival(follower, game, event));
    return PT_OK;
}
