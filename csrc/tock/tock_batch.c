/* Tock's observations, and the rest that search/batch.h and search/supply.h ask for. */
#include "../common/spread.h"
#include "actions.h"
#include "seen.h"

typedef pt_tock_observation Observation;

static int64_t payoff(const Rules *rules, const State *state, int seat) {
    return pt_payoff(rules->options.players, state->winners, seat);
}

static uint8_t pack_size(const Rules *rules) { return rules->cards; }

/* `places` are all pawns', the viewer's first. Whole rows at a time, which the compiler makes vector code of. */
PT_INLINE void observe_board(const Rules *rules, const uint8_t *places, uint8_t start, Observation *out) {
    uint8_t squares[SLOTS], lane[SLOTS], track[1 + sizeof out->track] = {0}, length = rules->track;
    for (int i = 0; i < SLOTS; i++) {
        uint8_t square = (uint8_t)square_of(places[i]), depth = (uint8_t)(square - LANE);
        uint8_t ahead = (uint8_t)(square - start + (square < start ? length : 0));
        squares[i] = square < LANE ? (uint8_t)(ahead + 1) : 0;
        lane[i] = depth < PAWNS ? (uint8_t)(depth + 1) : 0;
    }
    for (int row = 0; row < rules->options.players; row++)
        for (int i = 0; i < PAWNS; i++) track[squares[PAWNS * row + i]] = (uint8_t)(row + 1);
    memcpy(out->squares, squares, sizeof out->squares);
    memcpy(out->lane, lane, sizeof out->lane);
    memcpy(out->track, track + 1, sizeof out->track);
}

PT_INLINE void observe_cards(const Rules *rules, const pt_tock_view *view, Observation *out) {
    const uint8_t *face_up = view->seen.face_up;
    int viewer = view->seat, given = view->seen.gave[viewer], received = view->seen.gave[rules->partners[viewer]];
    for (int i = 0; i < view->hand_sizes[viewer]; i++) out->hand[rank_of(view->hands[viewer][i])]++;
    spread(out->given, bit64(rank_of(given)), PT_TOCK_RANKS); /* no card has a rank beyond these */
    spread(out->received, bit64(rank_of(received)), PT_TOCK_RANKS);
    for (int rank = 0; rank < JOKER; rank++, face_up += 4)
        out->seen[rank] = (uint8_t)(face_up[0] + face_up[1] + face_up[2] + face_up[3]);
    out->seen[JOKER] = *face_up;
}

/* The board as the legs of a seven under way leave it. */
static Split observe_seven(const Rules *rules, const pt_tock_view *view, const Move *draft, Observation *out) {
    State state;
    pt_tock_view_state(rules, view, &state);
    Split split = resume_split(rules, &state.board, view->seat, draft);
    for (unsigned rest = split.spent; rest; rest &= rest - 1) {
        int pawn = counted_from(rules, view->seat, lowest(rest));
        out->moved[owner_of(pawn)][pawn % PAWNS] = 1;
    }
    out->steps_left = (uint8_t)split.left;
    return split;
}

void pt_tock_observe(const Rules *rules, const pt_tock_view *view, const Move *draft, Observation *out) {
    Split split;
    uint8_t all_places[SLOTS];
    memset(all_places, BASE, sizeof all_places);
    memset(out, 0, sizeof *out);
    if (draft->leg_count) split = observe_seven(rules, view, draft, out);
    for (int row = 0, seat = view->seat; row < rules->options.players; row++, seat = left_of(rules, seat)) {
        const uint8_t *places = draft->leg_count ? split.board.pawns + PAWNS * seat : view->pawns[seat];
        int size = out->hand_sizes[row] = view->hand_sizes[seat];
        memcpy(all_places + PAWNS * row, places, PAWNS);
        for (int i = 0; i < PAWNS; i++) out->to_gate[row][i] = rules->squares[seat][places[i]].to_gate;
        out->guards[row] = (uint8_t)((places[0] | places[1] | places[2] | places[3]) / GUARD);
        spread(out->lacks[row], size ? view->seen.lacks[seat][size - 1] : 0, PT_TOCK_RANKS);
        out->turn[row] = seat == view->turn;
        out->dealer[row] = seat == view->dealer;
    }
    observe_board(rules, all_places, rules->starts[view->seat], out);
    observe_cards(rules, view, out);
    out->giving = view->phase == PT_TOCK_PHASE_GIVE;
    out->wild = is_wild(rules, draft->card);
    out->stock_size = view->stock_size;
    out->cycle = (uint8_t)((view->seen.deal - 1) % (uint32_t)rules->options.deals.count);
}

static void observe_turn(const Rules *rules, const pt_tock_game *game, const Move *draft, Observation *out) {
    pt_tock_view view;
    pt_tock_look(rules, game, game->state.turn, &view);
    pt_tock_observe(rules, &view, draft, out);
}

#include "../search/batch.h"
#include "../search/supply.h"
