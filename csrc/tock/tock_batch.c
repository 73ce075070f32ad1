/* Tock's observations, and the rest that search/batch.h and search/supply.h ask for. */
#include "actions.h"
#include "seen.h"

static int64_t payoff(const Rules *rules, const State *state, int seat) {
    return pt_payoff(rules->options.players, state->winners, seat);
}

static uint8_t pack_size(const Rules *rules) { return rules->cards; }

#include "../search/batch.h"
#include "../search/supply.h"

/* `row` is the seat as the viewer counts, and `origin` the viewer's start. */
PT_INLINE void observe_pawns(const Rules *rules, const uint8_t *places, int seat, int row, int origin,
                             Observation *out) {
    for (int i = 0; i < PAWNS; i++) {
        int place = places[i];
        if (on_track(place)) {
            int square = distance(rules, origin, square_of(place));
            out->track[square] = (uint8_t)(row + 1);
            out->squares[row][i] = (uint8_t)(square + 1);
            out->to_gate[row][i] = rules->squares[seat][place].to_gate;
            out->guards[row] |= (uint8_t)(place / GUARD);
        } else {
            out->lane[row][i] = (uint8_t)(in_lane(place) ? place - LANE + 1 : 0);
        }
    }
}

PT_INLINE void observe_cards(const Rules *rules, const pt_tock_view *view, Observation *out) {
    const uint8_t *face_up = view->seen.face_up;
    int viewer = view->seat, given = view->seen.gave[viewer], received = view->seen.gave[rules->partners[viewer]];
    for (int i = 0; i < view->hand_sizes[viewer]; i++) out->hand[rank_of(view->hands[viewer][i])]++;
    if (given != PT_NO_CARD) out->given[rank_of(given)] = 1;
    if (received != PT_NO_CARD) out->received[rank_of(received)] = 1;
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
    memset(out, 0, sizeof *out);
    if (draft->leg_count) split = observe_seven(rules, view, draft, out);
    for (int row = 0, seat = view->seat; row < rules->options.players; row++, seat = left_of(rules, seat)) {
        const uint8_t *places = draft->leg_count ? split.board.pawns + PAWNS * seat : view->pawns[seat];
        int size = out->hand_sizes[row] = view->hand_sizes[seat];
        observe_pawns(rules, places, seat, row, rules->starts[view->seat], out);
        for (unsigned ranks = size ? view->seen.lacks[seat][size - 1] : 0; ranks; ranks &= ranks - 1)
            out->lacks[row][lowest(ranks)] = 1;
        out->turn[row] = seat == view->turn;
        out->dealer[row] = seat == view->dealer;
    }
    observe_cards(rules, view, out);
    out->giving = view->phase == PT_TOCK_PHASE_GIVE;
    out->wild = is_wild(rules, draft->card);
    out->stock_size = view->stock_size;
    out->cycle = (uint8_t)((view->seen.deal - 1) % (uint32_t)rules->options.deals.count);
}
