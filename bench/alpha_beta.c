/* The solver's peer: plain alpha-beta for Toepen's last trick, over the same inlined game interface. */
#define PT_HOT
#include "toepen/interface.h"

static bool wins(const Rules *rules, const State *state, int seat);

/* The state after the last card would not always tell who took the trick. */
static bool takes_last_trick(const Rules *rules, State *state, const Move *move, int seat) {
    state->trick[state->turn] = (uint8_t)move->what;
    state->in_trick |= (uint8_t)bit(state->turn);
    return trick_winner(rules, state) == seat;
}

PT_INLINE bool wins_after(const Rules *rules, const State *state, const Move *move, int seat) {
    State child = *state;
    if (!several(state->hands[state->turn]) && !several(state->live & ~state->in_trick))
        return takes_last_trick(rules, &child, move, seat);
    apply(rules, &child, child.turn, move, NULL);
    return wins(rules, &child, seat);
}

static bool wins(const Rules *rules, const State *state, int seat) {
    MoveGen gen;
    bool wanted = state->turn == seat;
    for (uint32_t count = count_moves(rules, state, &gen), i = 0; i < count; i++) {
        Move move;
        nth_move(rules, state, &gen, i, &move);
        if (move.what != PT_TOEPEN_KNOCK && wins_after(rules, state, &move, seat) == wanted) return wanted;
    }
    return !wanted;
}

/* A bit for each listed card that wins. */
uint32_t alpha_beta(const Rules *rules, const State *state) {
    MoveGen gen;
    uint32_t winning = 0;
    for (uint32_t count = count_moves(rules, state, &gen), i = 0; i < count; i++) {
        Move move;
        nth_move(rules, state, &gen, i, &move);
        if (move.what != PT_TOEPEN_KNOCK && wins_after(rules, state, &move, state->turn)) winning |= bit((int)i);
    }
    return winning;
}
