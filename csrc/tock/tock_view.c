/* What a seat may see of a game of Tock, and the checks that a table from outside must pass. */
#include "../common/refusal.h"
#include "interface.h"

/* A gift is known to its giver at once, and to the partner when it arrives. */
static bool sees_gift(const Rules *rules, int phase, int viewer, int giver) {
    return sees(viewer, giver) || (viewer == rules->partners[giver] && phase != PT_TOCK_PHASE_GIVE);
}

uint64_t pt_tock_hand_bytes(const State *state, int seat) {
    uint8_t cards[PT_TOCK_HAND];
    uint64_t bytes = 0;
    int count = seat >= 0 && seat < PT_TOCK_SEATS ? list_cards(state->hands[seat], cards) : 0;
    for (int i = 0; i < count; i++) bytes = bytes << 8 | (uint64_t)(1 + cards[i]);
    return bytes;
}

void pt_tock_look(const Rules *rules, const pt_tock_game *game, int viewer, View *view) {
    const State *state = &game->state;
    memset(view, 0, sizeof *view);
    memset(view->hands, PT_NO_CARD, sizeof view->hands);
    memset(view->stock, PT_NO_CARD, sizeof view->stock);
    memcpy(view->pawns, state->board.pawns, sizeof view->pawns);
    view->seen = game->seen;
    for (int seat = 0; seat < rules->options.players; seat++) {
        const Hand *hand = &state->hands[seat];
        view->hand_sizes[seat] = (uint8_t)hand_size(hand);
        view->scores[seat] = (uint8_t)count_bits(lane_of(rules, &state->board, seat));
        if (sees(viewer, seat)) list_cards(*hand, view->hands[seat]);
        if (!sees_gift(rules, state->phase, viewer, seat)) view->seen.gave[seat] = PT_NO_CARD;
        view->waiting |= (uint8_t)(may_go_ahead(state, seat) << seat);
    }
    if (viewer == PT_HOST) memcpy(view->stock, state->stock, state->stock_size);
    view->stock_size = state->stock_size;
    view->phase = state->phase;
    view->winners = state->winners;
    view->ended = state->ended;
    view->seat = (int8_t)viewer;
    view->turn = state->turn;
    view->dealer = state->dealer;
}

/* The team that has won has every pawn home, and no other has. */
int pt_tock_standing(const Rules *rules, const View *view, int seat) {
    int home[PT_TOCK_SEATS] = {0}, place = 1;
    if (seat < 0 || seat >= rules->options.players) return 0;
    for (int other = 0; other < rules->options.players; other++)
        home[rules->team_numbers[other]] += view->scores[other];
    if (view->ended >= PT_RESIGNED) home[rules->team_numbers[view->ended - PT_RESIGNED]] = -1;
    for (int team = 0; team < rules->team_count; team++) place += home[team] > home[rules->team_numbers[seat]];
    return place;
}

static void lay_board(const Rules *rules, const View *view, Board *board) {
    for (int pawn = 0; pawn < SLOTS; pawn++)
        board->pawns[pawn] = owner_of(pawn) < rules->options.players ? view->pawns[owner_of(pawn)][pawn % PAWNS] : BASE;
    board->guards = 0;
    for (unsigned guards = guard_pawns(board); guards; guards &= guards - 1)
        board->guards |= (uint8_t)bit(owner_of(lowest(guards)));
}

void pt_tock_view_state(const Rules *rules, const View *view, State *state) {
    memset(state, 0, sizeof *state);
    memset(state->gifts, PT_NO_CARD, sizeof state->gifts);
    lay_board(rules, view, &state->board);
    for (int seat = 0; seat < rules->options.players; seat++) {
        for (int i = 0; sees(view->seat, seat) && i < view->hand_sizes[seat]; i++)
            add_card(&state->hands[seat], view->hands[seat][i]);
        if (!sees(view->seat, seat) && view->hand_sizes[seat]) state->hidden_hands |= (uint8_t)bit(seat);
        if (view->phase == PT_TOCK_PHASE_GIVE) state->gifts[seat] = view->seen.gave[seat];
    }
    memcpy(state->stock, view->stock, sizeof state->stock);
    state->stock_size = view->stock_size;
    if (!rules->options.refill) state->cycle = (uint8_t)((view->seen.deal - 1) % (uint32_t)rules->options.deals.count);
    state->phase = view->phase;
    state->winners = view->winners;
    state->ended = view->ended;
    state->turn = view->turn;
    state->dealer = view->dealer;
}

/* The legs are read backwards from the board that they left. The played seat changes only at a leg that enters a lane,
 * and that lane is the one whose gate is nearest. */
int pt_tock_last_move_owner(const Rules *rules, const View *view, int leg) {
    const Move *move = &view->seen.last_move;
    Board board;
    lay_board(rules, view, &board);
    int mover = view->seen.last_seat, owner = played_seat(rules, &board, mover);
    for (int i = move->leg_count - 1; i >= max_int(leg, 0); i--) {
        int from = move->legs[i].from;
        if (!on_track(from) || !in_lane(move->legs[i].to)) continue;
        for (unsigned team = rules->team_seats[mover]; team; team &= team - 1)
            if (rules->squares[lowest(team)][from].to_gate < rules->squares[owner][from].to_gate) owner = lowest(team);
    }
    return owner;
}

static pt_status verify_pawns(const Rules *rules, const View *view, int seat, bool *filled, pt_why *why) {
    unsigned lane = 0;
    for (int i = 0; i < PAWNS; i++) {
        int place = view->pawns[seat][i], square = square_of(place);
        if (place == BASE) continue;
        if (square >= rules->track && !in_lane(place))
            return bad_position(why, "place", "there is no place {} on this board", place);
        if ((place & GUARD) && square != rules->starts[seat])
            return bad_position(why, "place", "the guard {} is not on its own start", place);
        if (in_lane(place) ? has(lane, place - LANE) : filled[square])
            return bad_position(why, "place", "two pawns stand on {}", square);
        if (in_lane(place)) lane |= bit(place - LANE);
        filled[square] = true;
    }
    REQUIRE(view->scores[seat] == count_bits(lane), "seat {}'s score is not its number of pawns home", seat);
    return PT_OK;
}

static pt_status verify_board(const Rules *rules, const View *view, pt_why *why) {
    bool filled[BASE] = {false};
    unsigned winners = 0;
    Board board;
    for (int seat = 0; seat < rules->options.players; seat++) TRY(verify_pawns(rules, view, seat, filled, why));
    lay_board(rules, view, &board);
    for (int seat = 0; seat < rules->options.players; seat++) winners |= has_won(rules, &board, seat) * bit(seat);
    bool over = view->phase == PT_TOCK_PHASE_OVER;
    REQUIRE(!winners || (over && !view->ended), "the game is already won by seat {}", lowest(winners));
    REQUIRE(view->ended < PT_RESIGNED + rules->options.players, "there is no seat {} to resign",
            view->ended - PT_RESIGNED);
    REQUIRE(over == (winners || view->ended) && view->winners == (over ? leading_seats(rules, view) : 0) &&
                (!winners || winners == rules->team_seats[lowest(winners)]),
            "the winners do not agree with the board", 0);
    return PT_OK;
}

static pt_status verify_turn(const Rules *rules, const View *view, pt_why *why) {
    int players = rules->options.players;
    bool over = view->phase == PT_TOCK_PHASE_OVER;
    REQUIRE(view->seat >= PT_HOST && view->seat < players, "there is no seat {}", view->seat);
    REQUIRE(view->phase <= PT_TOCK_PHASE_OVER, "there is no phase {}", view->phase);
    REQUIRE(over ? view->turn == PT_NOBODY : view->turn >= 0 && view->turn < players, "the turn cannot be seat {}'s",
            view->turn);
    REQUIRE(view->dealer >= 0 && view->dealer < players, "there is no seat {} to deal", view->dealer);
    REQUIRE(over || view->hand_sizes[view->turn], "seat {} is on turn but holds no cards", view->turn);
    REQUIRE(view->phase != PT_TOCK_PHASE_GIVE || rules->options.exchange, "these rules have no exchange", 0);
    REQUIRE(view->phase == PT_TOCK_PHASE_GIVE ? view->waiting && !(view->waiting >> players) &&
                                                    view->turn == first_after(rules, view->waiting, view->dealer)
                                              : !view->waiting,
            "the turn does not agree with the gifts of the exchange", 0);
    REQUIRE(view->phase != PT_TOCK_PHASE_BURN || has_burning(rules), "these rules have no burning", 0);
    REQUIRE(view->phase != PT_TOCK_PHASE_GIVE || !rules->options.refill || view->seen.deal == 1,
            "with refill there is no exchange in deal {}", view->seen.deal);
    REQUIRE(view->seen.deal >= 1, "there is no deal {}", view->seen.deal);
    return PT_OK;
}

static pt_status verify_last_move(const Rules *rules, const pt_tock_seen *seen, pt_why *why) {
    const Move *move = &seen->last_move;
    bool sound = seen->last_seat >= PT_NOBODY && seen->last_seat < rules->options.players &&
                 move->kind < PT_TOCK_GIVE && move->card <= PT_TOCK_JOKER && move->rank <= JOKER &&
                 move->leg_count <= STEPS;
    for (int i = 0; sound && i < move->leg_count; i++)
        sound = (move->legs[i].from < rules->track || in_lane(move->legs[i].from)) &&
                (move->legs[i].to < rules->track || in_lane(move->legs[i].to));
    REQUIRE(sound, "the last move is not one on this board", 0);
    return PT_OK;
}

static pt_status count_card(const Rules *rules, int *copies, int card, int more, pt_why *why) {
    REQUIRE(card <= PT_TOCK_JOKER, "there is no card number {}", card);
    if ((copies[card] += more) <= rules->copies[card]) return PT_OK;
    return bad_position(why, "card", "{} is there more often than in the pack", card);
}

/* Whether the seat's gift is on its way. */
static bool has_given(const View *view, int seat) {
    return view->phase == PT_TOCK_PHASE_GIVE && !has(view->waiting, seat);
}

static pt_status verify_gift(const Rules *rules, const View *view, int seat, int *copies, pt_why *why) {
    int gift = view->seen.gave[seat], partner = rules->partners[seat];
    bool known = sees_gift(rules, view->phase, view->seat, seat), given = has_given(view, seat);
    if (view->phase == PT_TOCK_PHASE_GIVE) {
        REQUIRE(given || view->hand_sizes[seat], "seat {} has no card to give", seat);
        REQUIRE((gift != PT_NO_CARD) == (given && known) && view->hand_sizes[seat] + given <= PT_TOCK_HAND,
                "seat {}'s gift does not agree with the exchange", seat);
        return gift == PT_NO_CARD ? PT_OK : count_card(rules, copies, gift, 1, why);
    }
    if (gift == PT_NO_CARD) return PT_OK;
    REQUIRE(known && rules->options.exchange && view->hand_sizes[partner], "seat {} can have no gift out", seat);
    if (!sees(view->seat, partner)) return count_card(rules, copies, gift, 1, why);
    REQUIRE(memchr(view->hands[partner], gift, view->hand_sizes[partner]), "seat {}'s partner lacks its gift", seat);
    return PT_OK;
}

/* Each slot's bounds must lie within the one's before it, and leave enough cards of a hand that is known. */
static bool keeps_to_discards(const View *view, int seat) {
    const uint16_t *lacks = view->seen.lacks[seat];
    int size = view->hand_sizes[seat];
    for (int slot = 0; slot < PT_TOCK_HAND; slot++) {
        unsigned most = slot >= size || view->phase == PT_TOCK_PHASE_GIVE ? 0
                        : slot                                            ? lacks[slot - 1]
                                                                          : bit(PT_TOCK_RANKS) - 1;
        if (lacks[slot] & ~most) return false;
        if (slot >= size || !sees(view->seat, seat)) continue;
        int allowed = 0;
        for (int i = 0; i < size; i++) allowed += !has(lacks[slot], rank_of(view->hands[seat][i]));
        if (allowed <= slot) return false;
    }
    return true;
}

static pt_status verify_cards(const Rules *rules, const View *view, pt_why *why) {
    int copies[PT_TOCK_JOKER + 1] = {0}, total = view->stock_size;
    REQUIRE(view->stock_size <= rules->cards, "the stock cannot hold {} cards", view->stock_size);
    for (int seat = 0; seat < rules->options.players; seat++)
        REQUIRE(view->hand_sizes[seat] <= PT_TOCK_HAND, "seat {} holds more than six cards", seat);
    for (int seat = 0; seat < rules->options.players; seat++) {
        for (int i = 0; sees(view->seat, seat) && i < view->hand_sizes[seat]; i++)
            TRY(count_card(rules, copies, view->hands[seat][i], 1, why));
        TRY(verify_gift(rules, view, seat, copies, why));
        REQUIRE(keeps_to_discards(view, seat), "seat {}'s hand does not agree with its discards", seat);
        total += view->hand_sizes[seat] + has_given(view, seat);
    }
    for (int i = 0; view->seat == PT_HOST && i < view->stock_size; i++)
        TRY(count_card(rules, copies, view->stock[i], 1, why));
    for (int card = 0; card <= PT_TOCK_JOKER; card++) {
        TRY(count_card(rules, copies, card, view->seen.face_up[card], why));
        total += view->seen.face_up[card];
    }
    REQUIRE((int64_t)total + view->seen.face_down == rules->cards, "the pack does not have {} cards", total);
    return PT_OK;
}

pt_status pt_tock_verify(const Rules *rules, const View *view, pt_why *why) {
    TRY(verify_board(rules, view, why));
    TRY(verify_turn(rules, view, why));
    TRY(verify_last_move(rules, &view->seen, why));
    return verify_cards(rules, view, why);
}

pt_status pt_tock_restore(const Rules *rules, pt_tock_game *game, const View *view, const pt_generator *generator,
                          pt_why *why) {
    REQUIRE(view->seat == PT_HOST, "only the host's view holds a whole game", 0);
    TRY(pt_tock_verify(rules, view, why));
    pt_tock_view_state(rules, view, &game->state);
    game->seen = view->seen;
    game->generator = *generator;
    return PT_OK;
}
