/* Tock's network at work: the value of a move, and of a board between deals. */
#ifndef PT_TOCK_NETWORK_H
#define PT_TOCK_NETWORK_H

#include "tock_inputs.h"
#include "evaluator.inc"

static const float WON = 1e4f; /* as a logit */

/* Unlike `apply`, this draws no card, so it reads nothing that the seat on turn cannot see. */
PT_INLINE void find_afterstate(const Situation *now, const Move *move, Afterstate *after) {
    const State *state = &now->state;
    int seat = state->turn;
    *after = (Afterstate){state->board, state->hands[seat], seat, now->memory.gave[seat], MOVED};
    if (move->kind == PT_TOCK_FOLD)
        after->hand = (Hand){0, 0};
    else
        remove_card(&after->hand, move->card);
    if (move->kind == PT_TOCK_GIVE) {
        after->gift = move->card;
        after->ending = GAVE;
    }
    if (move->kind == PT_TOCK_BURN) after->ending = BURNED;
    if (move->kind >= PT_TOCK_GIVE) return; /* these kinds move no pawn */
    move_pawns(now->rules, &after->board, seat, move, NULL);
    if (has_rank(now->rules->drawing_ranks, move->rank) && state->stock_size)
        after->ending = PLAYS_AGAIN;
    else if (also_burns(now->rules, state, move->rank, &after->board))
        after->ending = BURNED;
}

PT_INLINE Afterstate between_deals(const State *state, int seat) {
    return (Afterstate){state->board, {0, 0}, seat, PT_NO_CARD, RESTS};
}

static float afterstate_logit(const Situation *now, const Afterstate *after) {
    if (has_won(now->rules, &after->board, after->seat)) return WON;
    Inputs inputs;
    Hidden hidden;
    describe(now->rules, &now->state, after, &inputs);
    forward(now->network, &inputs, &hidden);
    return read_output(now->network, &hidden, OUT_VALUE);
}

static float move_logit(const Situation *now, const Move *move) {
    Afterstate after;
    find_afterstate(now, move, &after);
    return afterstate_logit(now, &after);
}

static float network_evaluate(const Situation *now, int seat) {
    if (is_over(&now->state)) return has(now->state.winners, seat);
    Afterstate after = between_deals(&now->state, seat);
    return sigmoid(afterstate_logit(now, &after));
}

#endif
