/* Whether a move is legal, in any spelling, and if not, why. A pawn's reach decides, as it does for the menu.
 */
#include "../common/why.h"
#include "contract.h"

static bool may_interject(const Rules *rules, const State *state, int seat, Move *move) {
    (void)rules, (void)state, (void)seat, (void)move;
    return false;
}

static pt_status find_pawn(const Rules *rules, const Board *board, int seat, int place, int *pawn, pt_why *why) {
    if (place >= rules->track && !in_lane(place)) return refuse(why, PT_NO_SUCH_PLACE, place);
    *pawn = pawn_on(board, seat, place);
    return *pawn == NO_PAWN ? refuse(why, PT_NO_PAWN, place) : PT_OK;
}

/* Refuses if a guard stands within `steps` of a track square, in the direction of their sign. */
static pt_status check_guards(const Rules *rules, const Board *board, int square, int steps, pt_why *why) {
    int way = steps < 0 ? -1 : 1, clear = rules->clear[board->guards][square][steps < 0];
    if (way * steps <= clear) return PT_OK;
    return refuse(why, PT_GUARD_BLOCKS, along_track(rules, square, way * (clear + 1)));
}

/* Finds the leg's length: negative for a move back. */
static pt_status measure_leg(const Rules *rules, const Board *board, int pawn, int to, int *steps, pt_why *why) {
    int place = board->pawns[pawn], seat = owner_of(pawn);
    if (to >= rules->track && !in_lane(to)) return refuse(why, PT_NO_SUCH_PLACE, to);
    if (in_lane(place) && (!in_lane(to) || to <= place)) return refuse(why, PT_LANE_FORWARD_ONLY, 0);
    *steps = in_lane(to) ? steps_of(rules, seat, place, to) : track_steps(rules, seat, place, to);
    return PT_OK;
}

/* For a played pawn, and a length that its card allows. */
static pt_status check_way(const Rules *rules, const Board *board, int pawn, int steps, int to, pt_why *why) {
    int place = board->pawns[pawn], seat = owner_of(pawn);
    Reach range = reach(rules, board, seat, lane_of(rules, board, seat), place);
    TRY(check_guards(rules, board, square_of(place), in_lane(to) ? range.to_gate : steps, why));
    if (in_lane(to)) {
        int blocker = to - (steps - range.fits) + 1;
        return fits(range, steps) ? PT_OK : refuse(why, PT_LANE_BLOCKED, blocker);
    }
    if (fits(range, steps) && !may_decline(rules, range, steps))
        return refuse(why, PT_MUST_GO_HOME, destination(rules, range, place, steps, false));
    return steps <= range.lap ? PT_OK : refuse(why, PT_CANNOT_PASS_GATE, 0);
}

static pt_status check_push(const Rules *rules, const Board *board, int pawn, const Move *move, pt_why *why) {
    Leg leg = move->legs[0];
    if (!rules->options.five_moves_any || move->rank != FIVE) return refuse(why, PT_NOT_YOUR_PAWN, leg.from);
    if (board->pawns[pawn] & GUARD) return refuse(why, PT_GUARD_PROTECTED, leg.from);
    if (leg.to != along_track(rules, leg.from, PUSH)) return refuse(why, PT_WRONG_DISTANCE, leg.from);
    return check_guards(rules, board, leg.from, PUSH, why);
}

static pt_status check_step(const Rules *rules, const Board *board, int seat, const Move *move, pt_why *why) {
    const int8_t *distances = rules->distances[move->rank];
    Leg leg = move->legs[0];
    int pawn = 0, steps = 0;
    if (move->leg_count > 1) return refuse(why, PT_CANNOT_SPLIT, 0);
    TRY(find_pawn(rules, board, seat, leg.from, &pawn, why));
    if (owner_of(pawn) != seat) return check_push(rules, board, pawn, move, why);
    TRY(measure_leg(rules, board, pawn, leg.to, &steps, why));
    if (!steps || (steps != distances[0] && steps != distances[1])) return refuse(why, PT_WRONG_DISTANCE, leg.from);
    return check_way(rules, board, pawn, steps, leg.to, why);
}

/* Takes the legs of a seven, complete or not. */
static pt_status check_legs(const Rules *rules, Split *split, int turn, const Move *move, pt_why *why) {
    if (move->leg_count > rules->options.seven_pawns) return refuse(why, PT_TOO_MANY_LEGS, rules->options.seven_pawns);
    for (int i = 0; i < move->leg_count; i++) {
        Leg leg = move->legs[i];
        int seat = played_seat(rules, &split->board, turn), pawn = 0, steps = 0;
        TRY(find_pawn(rules, &split->board, seat, leg.from, &pawn, why));
        if (owner_of(pawn) != seat) return refuse(why, PT_NOT_YOUR_PAWN, leg.from);
        if (has(split->spent, pawn)) return refuse(why, PT_PAWN_MOVED_TWICE, leg.from);
        TRY(measure_leg(rules, &split->board, pawn, leg.to, &steps, why));
        if (steps < 1) return refuse(why, PT_WRONG_DISTANCE, leg.from);
        if (steps > split->left) return refuse(why, PT_NOT_SEVEN_STEPS, STEPS - split->left + steps);
        TRY(check_way(rules, &split->board, pawn, steps, leg.to, why));
        take_leg(rules, split, pawn, steps, leg.to);
    }
    return PT_OK;
}

static pt_status check_seven(const Rules *rules, const Board *board, int turn, const Move *move, pt_why *why) {
    Split split = new_split(board, 0);
    TRY(check_legs(rules, &split, turn, move, why));
    return split.left ? refuse(why, PT_NOT_SEVEN_STEPS, STEPS - split.left) : PT_OK;
}

static pt_status check_out(const Rules *rules, const Board *board, int seat, int rank, pt_why *why) {
    if (!has_rank(rules->out_ranks, rank)) return refuse(why, PT_CANNOT_COME_OUT, 0);
    if (own_pawn_on(board, seat, BASE) == NO_PAWN) return refuse(why, PT_BASE_EMPTY, 0);
    return is_start_guarded(board, seat) ? refuse(why, PT_GUARD_BLOCKS, rules->starts[seat]) : PT_OK;
}

static pt_status check_swap(const Rules *rules, const Board *board, int seat, const Move *move, pt_why *why) {
    const int places[2] = {move->legs[0].from, move->legs[0].to};
    int played = 0;
    if (move->rank != JACK) return refuse(why, PT_CANNOT_SWAP, 0);
    for (int i = 0; i < 2; i++) {
        int pawn = 0;
        if (in_lane(places[i])) return refuse(why, PT_SWAP_IN_LANE, 0);
        TRY(find_pawn(rules, board, seat, places[i], &pawn, why));
        bool own = owner_of(pawn) == seat;
        if ((board->pawns[pawn] & GUARD) && !(own && rules->options.swap_guard))
            return refuse(why, PT_GUARD_PROTECTED, places[i]);
        played += own;
    }
    if (!played) return refuse(why, PT_NOT_YOUR_PAWN, places[0]);
    return played == 2 && !rules->options.swap_own ? refuse(why, PT_SWAP_OWN_PAWNS, 0) : PT_OK;
}

static pt_status check_stuck(const Rules *rules, const State *state, int seat, int kind, pt_why *why) {
    bool folds = rules->options.stuck == PT_TOCK_STUCK_FOLD;
    if (movable_ranks(rules, &state->board, seat, ranks_in(&state->hands[seat]))) return refuse(why, PT_MUST_MOVE, 0);
    if (folds == (kind == PT_TOCK_FOLD)) return PT_OK;
    return refuse(why, folds ? PT_MUST_FOLD : PT_MUST_DISCARD, 0);
}

static bool is_well_formed(const Move *move) {
    bool is_card =
        move->card <= PT_TOCK_JOKER || (move->card >= PT_TOCK_ANY_SUIT && move->card < PT_TOCK_ANY_SUIT + JOKER);
    if (!is_card || move->rank > JOKER || move->kind > PT_TOCK_FOLD) return false;
    if (move->kind == PT_TOCK_STEP) return move->leg_count <= STEPS;
    if (move->kind == PT_TOCK_SWAP) return move->leg_count == 1 && move->legs[0].from != move->legs[0].to;
    return !move->leg_count;
}

/* The turn comes before the cards, so that no refusal tells a seat's hand to another. */
static pt_status check_card(const Rules *rules, const State *state, int seat, Move *move, pt_why *why) {
    const Hand *hand = &state->hands[seat];
    bool giving = state->phase == PT_TOCK_PHASE_GIVE;
    if (!is_well_formed(move)) return refuse(why, PT_MALFORMED_MOVE, 0);
    if (seat != state->turn) return refuse(why, PT_NOT_YOUR_TURN, state->turn);
    if (giving != (move->kind == PT_TOCK_GIVE)) return refuse(why, giving ? PT_MUST_GIVE : PT_NOT_GIVING, 0);
    if (move->kind == PT_TOCK_FOLD) return PT_OK;
    if (move->card >= PT_TOCK_ANY_SUIT && has_rank(ranks_in(hand), move->card - PT_TOCK_ANY_SUIT))
        move->card = (uint8_t)first_of_rank(hand, move->card - PT_TOCK_ANY_SUIT);
    if (move->card >= PT_TOCK_ANY_SUIT || !has(hand->held, move->card)) return refuse(why, PT_CARD_NOT_HELD, 0);
    if (is_wild(rules, move->card) && move->kind < PT_TOCK_GIVE)
        return move->rank == JOKER ? refuse(why, PT_JOKER_NEEDS_RANK, 0) : PT_OK;
    return move->rank == rank_of(move->card) ? PT_OK : refuse(why, PT_NOT_WILD, 0);
}

static pt_status check_move(const Rules *rules, const State *state, int seat, Move *move, pt_why *why) {
    const Board *board = &state->board;
    TRY(check_card(rules, state, seat, move, why));
    int played = played_seat(rules, board, seat);
    switch (move->kind) {
    case PT_TOCK_STEP:
        if (!move->leg_count) return refuse(why, PT_MALFORMED_MOVE, 0);
        if (move->rank == SEVEN) return check_seven(rules, board, seat, move, why);
        return check_step(rules, board, played, move, why);
    case PT_TOCK_OUT: return check_out(rules, board, played, move->rank, why);
    case PT_TOCK_SWAP: return check_swap(rules, board, played, move, why);
    case PT_TOCK_GIVE: return PT_OK;
    default: return check_stuck(rules, state, seat, move->kind, why);
    }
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
    return is_same_board(rules, &after_a, &after_b);
}

static Move listed_spelling(const Rules *rules, const State *state, const Move *move) {
    Menu menu;
    Move listed = *move;
    for (uint32_t i = 0, count = survey(rules, state, &menu); i < count; i++) {
        pick(rules, state, &menu, i, &listed);
        if (has_same_outcome(rules, state, &listed, move)) break;
    }
    return listed;
}
