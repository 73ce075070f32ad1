/* Tock's heuristic: the value of a move, from the board and the mover's own cards. */
#ifndef PT_TOCK_HEURISTIC_H
#define PT_TOCK_HEURISTIC_H

#include "tock_eval.h"

/* In steps of one pawn, as in tock_eval.h. What a card is worth in the hand, by its likeness; and on top of that, if it
 * can take a pawn home or back to its gate. */
static const float CARD_VALUES[PT_TOCK_RANKS] = {30, 5, 0, 10, 0, 0, 20, -5, -10, -5, 15, 0, 20, 35};
static const float WAY_HOME = 30, WAY_BACK = 25;
static const float DUD_VALUE = -20;  /* a card that never moves a pawn */
static const float FOLD_VALUE = -40; /* worse than discarding any one card */
static const float BURN_VALUE = 12;  /* a guess: about what one card moves */

/* A card's use to a seat, for choosing a gift. */
static const float OUT_USE = 50;       /* it brings a pawn out */
static const float OUT_STUCK = 70;     /* on top of that, if no pawn is on the track */
static const float STEP_USE = 1.5f;    /* for each step that it moves */
static const float SPECIAL_USE = 0.9f; /* times its worth in the hand */
static const float OWN_USE = 1.5f;     /* how many times its use to the giver counts */

PT_INLINE float card_value(const Rules *rules, int rank) {
    return has_rank(rules->pawnless_ranks, rank) ? DUD_VALUE : CARD_VALUES[rules->likeness[rank]];
}

/* What the cards still in hand can do next: bring a pawn home, or back from its start to near its gate. */
PT_INLINE float follow_up(const Rules *rules, const Board *board, int turn, uint64_t ranks) {
    int seat = played_seat(rules, board, turn);
    unsigned lane = lane_of(rules, board, seat);
    float value = 0;
    for (int i = 0; i < PAWNS; i++) {
        int place = board->pawns[PAWNS * seat + i];
        if (!on_track(place)) continue;
        Reach way = reach(rules, board, seat, lane, place);
        if (can_back_up(rules, way.to_gate))
            value += WAY_BACK * (longest_back(rules, ranks) >= rules->track - way.to_gate);
        if (way.to_gate > IN_RANGE) continue;
        bool enters = false;
        for (uint64_t left = ranks; left; left &= left - 1) {
            const int8_t *distances = rules->distances[rank_of(lowest(left))];
            enters |= fits(way, distances[0]) || fits(way, distances[1]);
        }
        value += WAY_HOME * (enters || (has_rank(ranks, SEVEN) && way.to_gate < 7 && way.fits > way.to_gate));
    }
    return value;
}

PT_INLINE float play_value(const Rules *rules, const State *state, const Move *move) {
    Board board = state->board;
    Hand hand = state->hands[state->turn];
    if (move->kind != PT_TOCK_BURN) move_pawns(rules, &board, state->turn, move, NULL);
    if (has_won(rules, &board, state->turn)) return 1e4f;
    remove_card(&hand, move->card);
    bool burns = move->kind == PT_TOCK_BURN || also_burns(rules, state, move->rank, &board);
    return BURN_VALUE * burns + lead_of(rules, &board, state->turn) +
           follow_up(rules, &board, state->turn, ranks_in(&hand));
}

/* Roughly what one card could do for a seat now, leaving other pawns aside. */
static float usefulness(const Rules *rules, const Board *board, int turn, int rank) {
    int seat = played_seat(rules, board, turn), waiting = 0, walking = 0;
    for (int i = 0; i < PAWNS; i++) {
        waiting += board->pawns[PAWNS * seat + i] == BASE;
        walking += on_track(board->pawns[PAWNS * seat + i]);
    }
    bool comes_out = waiting && (has_rank(rules->out_ranks, rank) || rank == JOKER);
    return follow_up(rules, board, turn, rank_bit(rank)) + comes_out * (OUT_USE + OUT_STUCK * !walking) +
           (walking > 0) * (STEP_USE * rules->distances[rank][0] + SPECIAL_USE * card_value(rules, rank));
}

/* The card's use to the partner, less its use here unless another card would do as well. */
static float gift_value(const Rules *rules, const State *state, int card) {
    int seat = state->turn, rank = rank_of(card);
    Hand rest = state->hands[seat];
    remove_card(&rest, card);
    bool spare = ranks_in(&rest) & (has_rank(rules->out_ranks, rank) ? rules->out_ranks : rank_bit(rank));
    return usefulness(rules, &state->board, rules->partners[seat], rank) -
           (spare ? 0 : OWN_USE) * usefulness(rules, &state->board, seat, rank);
}

PT_INLINE float move_value(const Rules *rules, const State *state, const Move *move) {
    if (move->kind == PT_TOCK_GIVE) return gift_value(rules, state, move->card);
    if (move->kind == PT_TOCK_FOLD) return FOLD_VALUE;
    return (move->kind == PT_TOCK_DISCARD ? 0 : play_value(rules, state, move)) -
           card_value(rules, rank_of(move->card));
}

/* A beginner's habits: it comes out whenever it can, and otherwise runs as far as it can, into the lane if possible. It
 * looks at no other pawn and saves no card, and it gives or throws away its lowest. */
static inline float habitual_value(const Rules *rules, const State *state, const Move *move) {
    if (move->kind == PT_TOCK_OUT) return ON_TRACK;
    if (move->kind != PT_TOCK_STEP) return -(float)((rules->likeness[move->rank] + KING) % JOKER);
    Leg leg = move->legs[0];
    bool own = own_pawn_on(&state->board, played_seat(rules, &state->board, state->turn), leg.from) != NO_PAWN;
    if (in_lane(leg.to)) return in_lane(leg.from) ? 1 : HOME;
    return (float)(own * track_steps(rules, state->turn, leg.from, leg.to));
}

#endif
