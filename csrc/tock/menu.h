/* The moves of the seat on turn: its cards' choices, a wild joker's, or cards to give or throw away. */
#ifndef PT_TOCK_MENU_H
#define PT_TOCK_MENU_H

#include "choices.h"
#include "pawns.h"

/* Sixteen distances for four pawns, in or past the lane, coming out and two swaps of played pawns; then other swaps,
 * pushes and sevens. */
enum { MOST_PLAIN = 128 + 1 + 2, MOST_WILD = MOST_PLAIN + 80 + 20 + 952 + 1 };

typedef struct {
    pt_tock_kind kind; /* PT_TOCK_STEP stands for all that move pawns */
    uint32_t ordinary; /* moves that are not a wild joker's */
    Choices choices;
    Move wild[MOST_WILD];
} Menu;

PT_INLINE bool is_wild(const Rules *rules, int card) {
    return card == PT_TOCK_JOKER && rules->options.joker == PT_TOCK_JOKER_WILD;
}

PT_INLINE bool moves_played_pawns_only(const Board *board, int seat, const Move *move) {
    if (move->kind == PT_TOCK_OUT) return true;
    Leg leg = move->legs[0];
    return own_pawn_on(board, seat, move->kind == PT_TOCK_SWAP ? leg.to : leg.from) != NO_PAWN;
}

/* Lists one move for each board that any rank can make. A move of another seat's pawn is like no other, and no two
 * sevens are alike. */
static inline uint32_t survey_wild(const Rules *rules, const Board *board, int turn, Move *moves) {
    Choices choices;
    uint64_t outcomes[MOST_PLAIN];
    uint32_t all = survey_ranks(rules, board, turn, ALL_RANKS ^ rank_bit(JOKER), &choices), count = 0, plain = 0;
    for (uint32_t i = 0; i < all; i++) {
        Move *move = &moves[count];
        memset(move, 0, sizeof *move);
        move->card = PT_TOCK_JOKER;
        pick_choice(rules, board, &choices, i, move);
        if (moves_played_pawns_only(board, choices.seat, move)) {
            Board after = *board;
            move_pawns(rules, &after, turn, move, NULL);
            uint64_t found = outcome(rules, &after, turn);
            if (is_listed(outcomes, plain, found)) continue;
            if (move->rank != SEVEN) outcomes[plain++] = found;
        }
        count++;
    }
    return count;
}

PT_INLINE uint32_t survey(const Rules *rules, const State *state, Menu *menu) {
    uint64_t ranks = ranks_in(&state->hands[state->turn]);
    if (state->phase == PT_TOCK_PHASE_GIVE) {
        menu->kind = PT_TOCK_GIVE;
        return (uint32_t)count_ranks(ranks);
    }
    uint32_t count = menu->ordinary = survey_ranks(rules, &state->board, state->turn, ranks, &menu->choices);
    if (rules->options.joker == PT_TOCK_JOKER_WILD && has_rank(ranks, JOKER))
        count += survey_wild(rules, &state->board, state->turn, menu->wild);
    if (count) {
        menu->kind = PT_TOCK_STEP;
        return count;
    }
    menu->kind = rules->options.stuck == PT_TOCK_STUCK_FOLD ? PT_TOCK_FOLD : PT_TOCK_DISCARD;
    return menu->kind == PT_TOCK_FOLD ? 1 : (uint32_t)count_ranks(ranks);
}

PT_INLINE void pick(const Rules *rules, const State *state, const Menu *menu, uint32_t index, Move *move) {
    const Hand *hand = &state->hands[state->turn];
    memset(move, 0, sizeof *move);
    if (menu->kind == PT_TOCK_STEP && index >= menu->ordinary) {
        *move = menu->wild[index - menu->ordinary];
        return;
    }
    if (menu->kind == PT_TOCK_STEP) {
        pick_choice(rules, &state->board, &menu->choices, index, move);
    } else {
        move->kind = (uint8_t)menu->kind;
        if (menu->kind == PT_TOCK_FOLD) return;
        move->rank = (uint8_t)rank_of(nth_bit(ranks_in(hand), index));
    }
    move->card = (uint8_t)first_of_rank(hand, move->rank);
}

#endif
