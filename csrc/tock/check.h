/* Whether a move is legal, in any spelling: it is if the move generator's choices or legs have it. */
#include "reasons.h"

static bool may_interject(const Rules *rules, const State *state, int seat, Move *move) {
    (void)rules, (void)state, (void)seat, (void)move;
    return false;
}

static bool has_step(const Rules *rules, const Board *board, const Choices *choices, const Move *move) {
    Leg leg = move->legs[0];
    int pawn = pawn_on(board, choices->seat, leg.from);
    if (move->leg_count != 1 || pawn == NO_PAWN) return false;
    if (owner_of(pawn) != choices->seat)
        return has(choices->pushed, pawn) && leg_of_push(rules, board, pawn).to == leg.to;
    for (int kind = 0, step = PAWNS * move->rank + pawn % PAWNS; kind < rules->step_kinds; kind++)
        if (has(choices->steps[kind], step) && leg_of_step(rules, board, choices, kind, step).to == leg.to) return true;
    return false;
}

static bool has_swap(const Board *board, const Choices *choices, Leg pair) {
    int first = pawn_on(board, choices->seat, pair.from), second = pawn_on(board, choices->seat, pair.to);
    if (first == NO_PAWN || second == NO_PAWN) return false;
    return may_swap(choices, first, second) || may_swap(choices, second, first);
}

/* Any move of pawns but a seven. */
static pt_status check_choice(const Rules *rules, const Board *board, int turn, const Move *move, pt_why *why) {
    Choices choices;
    find_choices(rules, board, turn, rank_bit(move->rank), &choices);
    if (move->kind == PT_TOCK_OUT)
        return choices.outs ? PT_OK : why_not_out(rules, board, choices.seat, move->rank, why);
    if (move->kind == PT_TOCK_SWAP)
        return has_swap(board, &choices, move->legs[0]) ? PT_OK : why_not_swap(rules, board, &choices, move, why);
    return has_step(rules, board, &choices, move) ? PT_OK : why_not_step(rules, board, choices.seat, move, why);
}

/* Players name a pawn that gets none of a seven's steps, as in 8-8. Such a leg is dropped if that played pawn is there
 * and has not moved, and the seven has another leg. */
static void drop_idle_legs(const Rules *rules, const State *state, Move *move) {
    Move kept = {move->kind, move->card, move->rank, 0, {{0, 0}}};
    for (const Leg *leg = move->legs; leg < move->legs + move->leg_count; leg++) {
        if (leg->from == leg->to && leg->from != BASE) {
            Seven seven = replay_legs(rules, &state->board, state->turn, &kept);
            int pawn = own_pawn_on(&seven.board, played_seat(rules, &seven.board, state->turn), leg->from);
            if (pawn != NO_PAWN && !has(seven.spent, pawn)) continue;
        }
        kept.legs[kept.leg_count++] = *leg;
    }
    if (kept.leg_count) *move = kept;
}

/* Takes the legs of a seven, complete or not. */
static pt_status check_legs(const Rules *rules, const State *state, Move *move, Seven *seven, pt_why *why) {
    if (move->leg_count <= PT_TOCK_MAX_LEGS) drop_idle_legs(rules, state, move);
    *seven = replay_legs(rules, &state->board, state->turn, move);
    return seven->move.leg_count == move->leg_count ? PT_OK : why_not_leg(rules, seven, state->turn, move, why);
}

static pt_status check_seven(const Rules *rules, const State *state, Move *move, pt_why *why) {
    Seven seven;
    if (is_whole_seven(rules, &state->board, state->turn, move)) return PT_OK;
    TRY(check_legs(rules, state, move, &seven, why));
    return seven.left ? refuse_naming(why, PT_NOT_SEVEN_STEPS, "number", STEPS - seven.left) : PT_OK;
}

static pt_status check_stuck(const Rules *rules, const State *state, const Move *move, pt_why *why) {
    if (movable_ranks(rules, state, ranks_in(&state->hands[state->turn]))) return refuse(why, PT_MUST_MOVE);
    if (move->kind == PT_TOCK_FOLD) return folds_when_stuck(rules) ? PT_OK : refuse(why, PT_MUST_DISCARD);
    return discardable_ranks(rules, state, rank_bit(move->rank)) ? PT_OK : refuse(why, PT_MUST_FOLD);
}

static bool is_well_formed(const Move *move) {
    bool is_card =
        move->card <= PT_TOCK_JOKER || (move->card >= PT_TOCK_ANY_SUIT && move->card < PT_TOCK_ANY_SUIT + JOKER);
    if (!is_card || move->rank > JOKER || move->kind > PT_TOCK_BURN) return false;
    if (move->kind == PT_TOCK_STEP) return move->leg_count <= STEPS;
    if (move->kind == PT_TOCK_SWAP) return move->leg_count == 1 && move->legs[0].from != move->legs[0].to;
    return !move->leg_count;
}

/* The turn is checked before the card, so that no refusal reveals a hand to another seat. */
static pt_status check_card(const Rules *rules, const State *state, int seat, Move *move, pt_why *why) {
    const Hand *hand = &state->hands[seat];
    bool giving = state->phase == PT_TOCK_PHASE_GIVE;
    if (!is_well_formed(move)) return refuse(why, PT_MALFORMED_MOVE);
    if (seat != state->turn && !may_go_ahead(state, seat))
        return refuse_naming(why, PT_NOT_YOUR_TURN, "seat", state->turn);
    if (state->phase == PT_TOCK_PHASE_BURN && move->kind != PT_TOCK_DISCARD) return refuse(why, PT_MUST_BURN);
    if (giving != (move->kind == PT_TOCK_GIVE)) return refuse(why, giving ? PT_MUST_GIVE : PT_NOT_GIVING);
    if (move->kind == PT_TOCK_FOLD) return PT_OK;
    if (move->card >= PT_TOCK_ANY_SUIT && has_rank(ranks_in(hand), move->card - PT_TOCK_ANY_SUIT))
        move->card = (uint8_t)first_of_rank(hand, move->card - PT_TOCK_ANY_SUIT);
    if (move->card >= PT_TOCK_ANY_SUIT || !has(hand->held, move->card)) return refuse(why, PT_CARD_NOT_HELD);
    if (is_wild(rules, move->card) && uses_power(move))
        return move->rank == JOKER ? refuse(why, PT_JOKER_NEEDS_RANK) : PT_OK;
    return move->rank == rank_of(move->card) ? PT_OK : refuse(why, PT_NOT_WILD);
}

static bool is_seven(const Rules *rules, const Move *move) {
    return move->kind == PT_TOCK_STEP && has_rank(rules->splitting_ranks, move->rank);
}

static pt_status check_move(const Rules *rules, const State *state, int seat, Move *move, pt_why *why) {
    TRY(check_card(rules, state, seat, move, why));
    if (state->phase != PT_TOCK_PHASE_PLAY) return PT_OK;
    if (move->kind == PT_TOCK_BURN)
        return burning_ranks(rules, state, rank_bit(move->rank)) ? PT_OK : why_not_burn(rules, move->rank, why);
    if (move->kind > PT_TOCK_GIVE) return check_stuck(rules, state, move, why);
    if (move->kind == PT_TOCK_STEP && !move->leg_count) return refuse(why, PT_MALFORMED_MOVE);
    if (is_seven(rules, move)) return check_seven(rules, state, move, why);
    return check_choice(rules, &state->board, seat, move, why);
}

static bool is_same_board(const Rules *rules, const Board *a, const Board *b) {
    for (int seat = 0; seat < rules->options.players; seat++)
        if (sorted_places(a, seat) != sorted_places(b, seat)) return false;
    return true;
}

static bool has_same_outcome(const Rules *rules, const State *state, const Move *a, const Move *b) {
    if (a->kind == PT_TOCK_FOLD || b->kind == PT_TOCK_FOLD) return a->kind == b->kind;
    if (rank_of(a->card) != rank_of(b->card)) return false;
    if (a->kind >= PT_TOCK_GIVE || b->kind >= PT_TOCK_GIVE) return a->kind == b->kind;
    Board after_a = state->board, after_b = state->board;
    move_pawns(rules, &after_a, state->turn, a, NULL);
    move_pawns(rules, &after_b, state->turn, b, NULL);
    return is_same_board(rules, &after_a, &after_b) &&
           also_burns(rules, state, a->rank, &after_a) == also_burns(rules, state, b->rank, &after_b);
}

static Move listed_spelling(const Rules *rules, const State *state, const Move *move) {
    MoveGen gen;
    Move listed = *move;
    for (uint32_t i = 0, count = count_moves(rules, state, &gen); i < count; i++) {
        nth_move(rules, state, &gen, i, &listed);
        if (has_same_outcome(rules, state, &listed, move)) break;
    }
    return listed;
}
