/* Following a real game of Toepen. */
#include "interface.h"
#include "seen.h"

#include "../generic/follow.inc"

static pt_status check_in_pack(Follower *follower, int card) {
    if (card >= PT_TOEPEN_CARDS) return refuse(&follower->why, PT_MALFORMED_MOVE);
    return has(follower->rules->pack_set, card) ? PT_OK : refuse_naming(&follower->why, PT_NOT_IN_PACK, "card", card);
}

/* A setup starts after the deal, but the asking for a blind knock comes before it. */
static void join(const Rules *rules, Game *game) {
    if (!blind_seats(rules, &game->state)) return;
    memcpy(game->state.stock, rules->pack, sizeof game->state.stock);
    game->state.stock_size = rules->cards;
    deal(rules, &game->state, NULL);
}

/* The cards of which the viewer knows where they are. */
static uint32_t placed_cards(const View *view) {
    uint32_t cards = 0;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        cards |= view->state.hands[seat] | view->seen.put_away[seat] | view->seen.shown[seat];
        for (int i = 0; i < PT_TOEPEN_MAX_HAND && view->seen.played[seat][i] != PT_NO_CARD; i++)
            cards |= bit(view->seen.played[seat][i]);
    }
    return cards;
}

/* Makes a set of a pile, in which no card may be among those `placed`. */
static pt_status collect(Follower *follower, const pt_pile *pile, uint32_t placed, uint32_t *cards) {
    *cards = 0;
    for (const uint8_t *card = pile->cards; card < pile->cards + pile->count; card++) {
        if (has(placed | *cards, *card)) return refuse_naming(&follower->why, PT_CARD_SEEN, "card", *card);
        *cards |= bit(*card);
    }
    return PT_OK;
}

static bool is_announced(const Follower *follower) { return follower->pile_count && !follower->piles->count; }

/* Samples from `told`, which is the view with what the move shows, and takes that knowledge out again. */
static pt_status sample_told(Follower *follower, const View *view, const View *told, Game *game) {
    pt_toepen_seen seen = view->seen;
    TRY(sample_any(follower, told, game));
    memcpy(seen.put_away, game->seen.put_away, sizeof seen.put_away);
    game->seen = seen;
    return PT_OK;
}

static pt_status fit_card(Follower *follower, const View *view, int seat, uint32_t what, Game *game) {
    int card = (int)what;
    if (card >= PT_TOEPEN_ANY_SUIT) return refuse(&follower->why, PT_NEEDS_SUIT);
    TRY(check_in_pack(follower, card));
    if (has(placed_cards(view), card)) return refuse_naming(&follower->why, PT_CARD_SEEN, "card", card);
    if (has(view->seen.voids[seat], suit_of(card)))
        return refuse_naming(&follower->why, PT_SUIT_RULED_OUT, "suit", suit_of(card));
    View told = *view;
    record_card(&told.seen, &view->state, seat, card);
    told.hand_sizes[seat]--;
    TRY(sample_told(follower, view, &told, game));
    game->state.hands[seat] |= bit(card);
    return PT_OK;
}

static pt_status take_shown(Follower *follower, View *told, int seat, bool four_of_a_kind) {
    pt_pile pile;
    TRY(take_pile(follower, PT_EVENT_CARDS_SHOWN, seat, PT_TOEPEN_HAND, &pile));
    TRY(collect(follower, &pile, placed_cards(told), &told->seen.shown[seat]));
    bool fits = !four_of_a_kind || is_four_of_a_kind(told->seen.shown[seat]);
    return fits ? PT_OK : refuse(&follower->why, PT_NOT_FOUR_OF_A_KIND);
}

static pt_status fit_shown(Follower *follower, const View *view, int seat, bool four_of_a_kind, Game *game) {
    View told = *view;
    TRY(take_shown(follower, &told, seat, four_of_a_kind));
    return sample_told(follower, view, &told, game);
}

/* Samples the world after another seat's draw, and takes the draw back. */
static pt_status fit_draw(Follower *follower, const View *view, int seat, Game *game) {
    View told = *view;
    if (is_announced(follower)) {
        if (next_pile(follower)->seat != seat) return refuse(&follower->why, PT_CANNOT_SHOW_NOW);
        TRY(take_shown(follower, &told, seat, true));
    }
    told.seen.declared[seat] = PT_TOEPEN_DRAW;
    told.seen.put_away_sizes[seat] = 1;
    TRY(sample_told(follower, view, &told, game));
    State *state = &game->state;
    int drawn = lowest(told.seen.shown[seat] | odd_card(state->hands[seat]));
    state->stock[state->stock_size++] = (uint8_t)drawn;
    state->hands[seat] ^= bit(drawn) | game->seen.put_away[seat];
    game->seen.put_away[seat] = 0;
    return PT_OK;
}

static pt_status fit_hands(Follower *follower, const View *view, int seat, uint32_t what, Game *game) {
    const pt_toepen_seen *seen = &view->seen;
    bool is_known = seat == view->seat || (seen->shown[seat] && !seen->put_away_sizes[seat]);
    if (what == PT_TOEPEN_CHECK && view->state.due != view->seat)
        return fit_shown(follower, view, view->state.due, false, game);
    if (is_known) return sample_any(follower, view, game);
    if (what == PT_TOEPEN_SHOW) return fit_shown(follower, view, seat, true, game);
    if (what == PT_TOEPEN_DRAW) return fit_draw(follower, view, seat, game);
    if (what < PT_TOEPEN_CARDS || what >= PT_TOEPEN_ANY_SUIT) return fit_card(follower, view, seat, what, game);
    return sample_any(follower, view, game);
}

/* Exchanges the card at a place in the stock with another hidden one, wherever that is. */
static void swap_into_stock(Game *game, int place, int card) {
    State *state = &game->state;
    uint32_t both = bit(card) ^ bit(state->stock[place]);
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        if (has(state->hands[seat], card)) state->hands[seat] ^= both;
        if (has(game->seen.put_away[seat], card)) game->seen.put_away[seat] ^= both;
    }
    for (int i = 0; i < state->stock_size; i++)
        if (state->stock[i] == card) state->stock[i] = state->stock[place];
    state->stock[place] = (uint8_t)card;
}

/* What the viewer draws can win the round, so those cards go on top of the stock before the move. */
static pt_status fit_world(Follower *follower, const View *view, int seat, Move *move, Game *game) {
    TRY(fit_hands(follower, view, seat, move->what, game));
    Game trial = *game;
    pt_log *log = &follower->log;
    TRY(pt_toepen_play(follower->rules, &trial, seat, move, log, &follower->why));
    for (const pt_event *event = log->events; event < log->events + log->count; event++) {
        if (event->type != PT_EVENT_CARDS_DRAWN || event->seat != view->seat) continue;
        pt_pile pile;
        uint32_t cards;
        TRY(take_pile_for(follower, event, &pile));
        TRY(collect(follower, &pile, placed_cards(view), &cards));
        for (int i = 0; i < pile.count; i++) swap_into_stock(game, game->state.stock_size - 1 - i, pile.cards[i]);
    }
    return PT_OK;
}

/* The best four of a kind that a hand leaves to the others. */
static uint32_t best_four_beside(uint32_t hand) {
    int rank = RANKS - 1;
    while (rank && (hand & rank_cards(rank))) rank--;
    return rank_cards(rank);
}

/* How a round opens depends on who has four of a kind, so it is opened again with only the hands that are told. */
static pt_status reopen_round(Follower *follower, State *state, int blind_knocker) {
    uint32_t hands[PT_MAX_SEATS], own = follower->viewer < 0 ? 0 : state->hands[follower->viewer];
    bool is_shown = is_announced(follower);
    int shower = is_shown ? next_pile(follower)->seat : PT_NOBODY;
    memcpy(hands, state->hands, sizeof hands);
    clear_round(follower->rules, state);
    for (int seat = 0; seat < PT_MAX_SEATS; seat++)
        if (hands[seat])
            state->hands[seat] = seat == follower->viewer ? own : seat == shower ? best_four_beside(own) : 0;
    open_round(follower->rules, state, blind_knocker, &follower->log);
    memcpy(state->hands, hands, sizeof hands);
    if (!is_shown) return PT_OK;
    if (state->phase != PT_TOEPEN_PHASE_SHOW) return refuse(&follower->why, PT_CANNOT_SHOW_NOW);
    return state->turn == shower ? PT_OK : refuse(&follower->why, PT_NO_DEAL_FITS);
}

static pt_status fit_arrivals(Follower *follower, Game *game) {
    pt_log *log = &follower->log;
    pt_event *last_dealt = NULL;
    int blind_knocker = PT_NOBODY;
    for (pt_event *event = log->events; event < log->events + log->count; event++) {
        if (event->type == PT_EVENT_SAID && event->detail == PT_TOEPEN_KNOCK) blind_knocker = event->seat;
        if (event->type != PT_EVENT_CARDS_DEALT) continue;
        last_dealt = event;
        if (event->seat != follower->viewer) continue;
        pt_pile pile;
        TRY(take_pile_for(follower, event, &pile));
        TRY(collect(follower, &pile, 0, &game->state.hands[event->seat]));
        for (int i = 0; i < pile.count; i++) event->items[i] = pile.cards[i];
    }
    if (!last_dealt) return PT_OK;
    log->count = (uint32_t)(last_dealt + 1 - log->events);
    return reopen_round(follower, &game->state, blind_knocker);
}
