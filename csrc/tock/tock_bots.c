#include "contract.h"

static int lead_of(const Rules *rules, const Board *board, int seat) {
    int lead = 0;
    for (int pawn = 0; pawn < PAWNS * rules->options.players; pawn++) {
        int place = board->pawns[pawn];
        const pt_tock_square *square = &rules->squares[owner_of(pawn)][place];
        int worth = place == BASE ? 0 : in_lane(place) ? 130 + 4 * square->depth : 100 - square->to_gate;
        lead += has(team_of(rules, seat), owner_of(pawn)) ? worth : -worth;
    }
    return lead;
}

/* Makes the most of the board. */
bool pt_tock_rule_move(const Rules *rules, const pt_tock_view *view, uint64_t seed, Move *move) {
    State state;
    Menu menu;
    int best = INT32_MIN;
    (void)seed;
    pt_tock_view_state(rules, view, &state);
    for (uint32_t i = 0, count = survey(rules, &state, &menu); i < count; i++) {
        Move tried = pick(rules, &state, &menu, i);
        State after = state;
        after.stock_size = 0;
        if (tried.kind < PT_TOCK_GIVE) apply(rules, &after, state.turn, &tried, NULL);
        int lead = lead_of(rules, &after.board, state.turn);
        if (lead > best) best = lead, *move = tried;
    }
    return true;
}
