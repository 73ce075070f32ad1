/* Setting up a position of Tock. What a setup leaves out is inferred here, and the verifier has the last word. */
#include "../common/random.h"
#include "../common/refusal.h"
#include "seen.h"

typedef pt_tock_setup Setup;

static void set_pawns(const Rules *rules, const Setup *setup, View *view) {
    for (int pawn = 0; pawn < PAWNS * rules->options.players; pawn++) {
        int seat = owner_of(pawn), place = setup->pawns[seat][pawn % PAWNS];
        /* Programs fill the base with memset, which writes PT_TOCK_BASE to both bytes of a place. */
        view->pawns[seat][pawn % PAWNS] = (uint16_t)(place == BASE * 0x101 ? BASE : place);
        view->scores[seat] += in_lane(place);
    }
}

/* Lays the cards that the setup does not name beneath those that it does. */
static void fill_stock(const Rules *rules, const Setup *setup, View *view, pt_generator *generator) {
    int named[256] = {0}, count = 0;
    for (int seat = 0; seat < rules->options.players; seat++) {
        for (int i = 0; i < min_int(view->hand_sizes[seat], PT_TOCK_HAND); i++) named[view->hands[seat][i]]++;
        if (setup->giving) named[view->seen.gave[seat]]++;
    }
    for (int i = 0; i < setup->stock_size; i++) named[setup->stock[i]]++;
    for (int card = 0; card <= PT_TOCK_JOKER; card++)
        for (int copy = named[card] + view->seen.face_up[card]; copy < rules->copies[card]; copy++)
            if (count + setup->stock_size < PT_TOCK_MAX_CARDS) view->stock[count++] = (uint8_t)card;
    pt_shuffle(generator, view->stock, count);
    for (int i = setup->stock_size; i > 0; i--) view->stock[count++] = setup->stock[i - 1];
    view->stock_size = (uint8_t)count;
}

static pt_status set_cards(const Rules *rules, const Setup *setup, View *view, pt_generator *generator, pt_why *why) {
    REQUIRE(setup->stock_size <= rules->cards, "the stock cannot hold {} cards", setup->stock_size);
    REQUIRE(setup->seen_size <= rules->cards, "{} cards cannot have been seen", setup->seen_size);
    memcpy(view->hands, setup->hands, sizeof view->hands);
    memcpy(view->hand_sizes, setup->hand_sizes, sizeof view->hand_sizes);
    forget_hands(&view->seen);
    for (int seat = 0; seat < rules->options.players; seat++) {
        if (!has(setup->givers, seat)) continue;
        int partner = rules->partners[seat];
        view->seen.gave[seat] = setup->gifts[seat];
        if (setup->giving || !rules->options.exchange || !has(setup->unknown, partner) || view->hand_sizes[partner])
            continue;
        view->hands[partner][view->hand_sizes[partner]++] = setup->gifts[seat];
    }
    for (int i = 0; i < setup->seen_size; i++) {
        REQUIRE(setup->seen[i] <= PT_TOCK_JOKER, "there is no card number {}", setup->seen[i]);
        view->seen.face_up[setup->seen[i]]++;
    }
    fill_stock(rules, setup, view, generator);
    return PT_OK;
}

/* How many cards a seat's unknown hand lacks in that deal of the cycle. A gift on its way has left the hand. */
static int lacking(const Rules *rules, const Setup *setup, const View *view, int cycle, int seat) {
    int full = rules->options.deals.items[cycle] - (setup->giving && has(setup->givers, seat));
    return has(setup->unknown, seat) ? max_int(full - view->hand_sizes[seat], 0) : 0;
}

static int all_lacking(const Rules *rules, const Setup *setup, const View *view, int cycle) {
    int count = 0;
    for (int seat = 0; seat < rules->options.players; seat++) count += lacking(rules, setup, view, cycle, seat);
    return count;
}

/* Takes that many cards from the bottom of the stock, where none is named. */
static void shorten_stock(View *view, int count) {
    view->stock_size = (uint8_t)(view->stock_size - count);
    memmove(view->stock, view->stock + count, view->stock_size);
    memset(view->stock + view->stock_size, 0, (size_t)count);
}

static pt_status fill_hands(const Rules *rules, const Setup *setup, View *view, int cycle, pt_why *why) {
    int taken = 0, spare = view->stock_size - setup->stock_size;
    REQUIRE(all_lacking(rules, setup, view, cycle) <= spare,
            "the {} cards that are left over cannot fill the unknown hands", spare);
    for (int seat = 0; seat < rules->options.players; seat++)
        for (int left = lacking(rules, setup, view, cycle, seat); left; left--)
            view->hands[seat][view->hand_sizes[seat]++] = view->stock[taken++];
    shorten_stock(view, taken);
    return PT_OK;
}

/* The first seat from the dealer's left among those that hold most cards. */
static int fullest_seat(const Rules *rules, const View *view, int dealer) {
    int fullest = left_of(rules, dealer);
    for (int seat = fullest, left = rules->options.players; left; left--, seat = left_of(rules, seat))
        if (view->hand_sizes[seat] > view->hand_sizes[fullest]) fullest = seat;
    return fullest;
}

/* Moves a game in which no joker draws a card on to its next deal. */
static void skip_deal(const Rules *rules, State *game) {
    prepare_stock(rules, game, NULL);
    game->stock_size = (uint8_t)(game->stock_size - rules->options.deals.items[game->cycle] * rules->options.players);
}

/* Jokers that draw can bring a shuffle forward, so then any run of deals up to this one may have left the stock. */
static bool fits_draws(const Rules *rules, const View *view, int cycle) {
    const pt_tock_numbers *deals = &rules->options.deals;
    int gone = rules->cards - view->stock_size;
    if (!rules->options.jokers || !rules->drawing_ranks) return false;
    for (uint32_t left = view->seen.deal; left && gone > 0; left--, cycle = (cycle ? cycle : deals->count) - 1) {
        gone -= deals->items[cycle] * rules->options.players;
        if (gone >= 0 && gone <= view->seen.face_up[PT_TOCK_JOKER]) return true;
    }
    return false;
}

/* Finds the deal and its dealer, and turns the bottom of the stock face up until it is as large as in that deal. */
static pt_status set_deal(const Rules *rules, const Setup *setup, View *view, pt_why *why) {
    State game = {0};
    REQUIRE(setup->deal <= PT_TOCK_LAST_SETUP_DEAL, "a setup cannot start as late as deal {}", setup->deal);
    if (rules->options.refill) {
        view->seen.deal = setup->deal ? setup->deal : 1;
        return fill_hands(rules, setup, view, 0, why);
    }
    init_state(rules, &game);
    bool fits = false;
    for (view->seen.deal = 0; setup->deal ? view->seen.deal < setup->deal : !fits; view->seen.deal++) {
        skip_deal(rules, &game);
        int left_over = view->stock_size - all_lacking(rules, setup, view, game.cycle);
        fits = game.stock_size <= left_over + view->seen.face_up[PT_TOCK_JOKER] * !!rules->drawing_ranks;
        REQUIRE(setup->deal || view->seen.deal < PT_TOCK_MAX_CARDS, "no deal has so many cards held and seen", 0);
    }
    TRY(fill_hands(rules, setup, view, game.cycle, why));
    view->dealer = game.dealer;
    int fullest = fullest_seat(rules, view, game.dealer);
    REQUIRE(view->hand_sizes[fullest] <= rules->options.deals.items[game.cycle],
            "seat {} holds more cards than this deal gives", fullest);
    if (setup->has_seen && fits_draws(rules, view, game.cycle)) return PT_OK;
    REQUIRE(fits, "more cards are held and seen than the {} that have been dealt since the shuffle",
            rules->cards - game.stock_size);
    int size = min_int(game.stock_size, view->stock_size), turned = view->stock_size - size;
    REQUIRE(setup->stock_size <= size, "in this deal the stock has only {} cards", size);
    for (int i = 0; i < turned; i++) view->seen.face_up[view->stock[i]]++;
    shorten_stock(view, turned);
    return PT_OK;
}

static pt_status set_turn(const Rules *rules, const Setup *setup, View *view, pt_why *why) {
    int players = rules->options.players;
    REQUIRE(!setup->has_dealer || setup->dealer < players, "there is no seat {} to deal", setup->dealer);
    REQUIRE(!setup->giving || !setup->burning, "no card is burned during the exchange", 0);
    if (setup->has_dealer)
        view->dealer = (int8_t)setup->dealer;
    else if (setup->giving && !setup->any_turn && !setup->givers)
        view->dealer = (int8_t)(setup->turn > 0 ? setup->turn - 1 : players - 1);
    if (setup->giving) view->waiting = (uint8_t)(all_seats(players) & ~(unsigned)setup->givers);
    int first =
        setup->giving ? first_after(rules, view->waiting, view->dealer) : fullest_seat(rules, view, view->dealer);
    view->turn = setup->any_turn ? (int8_t)first : setup->turn;
    view->phase = setup->giving ? PT_TOCK_PHASE_GIVE : setup->burning ? PT_TOCK_PHASE_BURN : PT_TOCK_PHASE_PLAY;
    return PT_OK;
}

pt_status pt_tock_set_up(const Rules *rules, Game *game, const Setup *setup, const pt_generator *generator,
                         pt_why *why) {
    pt_generator dealing = *generator;
    View view;
    memset(&view, 0, sizeof view);
    view.seat = PT_HOST;
    view.seen.last_seat = PT_NOBODY;
    view.seen.deal = 1;
    view.dealer = (int8_t)(rules->options.players - 1);
    set_pawns(rules, setup, &view);
    TRY(set_cards(rules, setup, &view, &dealing, why));
    TRY(setup->deal || setup->has_seen ? set_deal(rules, setup, &view, why) : fill_hands(rules, setup, &view, 0, why));
    TRY(set_turn(rules, setup, &view, why));
    return pt_tock_restore(rules, game, &view, &dealing, why);
}
