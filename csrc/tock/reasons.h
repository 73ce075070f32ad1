/* Why a move that the move generator does not have is refused. Nothing here decides legality: each function is given an
 * illegal move, tries the likely causes in turn, and ends with the one that must be left. */
#include "../common/refusal.h"
#include "interface.h"

static pt_status refuse_at(pt_why *why, pt_status status, int place) {
    return refuse_naming(why, status, "place", place);
}

static pt_status find_pawn(const Rules *rules, const Board *board, int seat, int place, int *pawn, pt_why *why) {
    if (place >= rules->track && !in_lane(place)) return refuse_at(why, PT_NO_SUCH_PLACE, place);
    *pawn = pawn_on(board, seat, place);
    return *pawn == NO_PAWN ? refuse_at(why, PT_NO_PAWN, place) : PT_OK;
}

/* Finds the leg's length: negative for a move back. */
static pt_status measure_leg(const Rules *rules, const Board *board, int pawn, int to, int *steps, pt_why *why) {
    int place = board->pawns[pawn], seat = owner_of(pawn);
    if (to >= rules->track && !in_lane(to)) return refuse_at(why, PT_NO_SUCH_PLACE, to);
    if (in_lane(place) && (!in_lane(to) || to <= place)) return refuse(why, PT_LANE_FORWARD_ONLY);
    *steps = in_lane(to) ? steps_of(rules, seat, place, to) : track_steps(rules, seat, place, to);
    return PT_OK;
}

/* Names a guard within `steps` of a track square, in the direction of their sign, if there is one. */
static pt_status find_guard(const Rules *rules, const Board *board, int square, int steps, pt_why *why) {
    int way = steps < 0 ? -1 : 1, clear = rules->clear[board->guards][square][steps < 0];
    return way * steps <= clear ? PT_OK
                                : refuse_at(why, PT_GUARD_BLOCKS, along_track(rules, square, way * (clear + 1)));
}

/* Names a pawn that `own_pawns` protects from this leg, if there is one. */
static pt_status find_own_pawn(const Rules *rules, const Board *board, int pawn, int rank, int to, pt_why *why) {
    int other = own_pawn_in_way(rules, board, pawn, to, has_rank(rules->sweeping_ranks, rank));
    return other == NO_PAWN ? PT_OK : refuse_at(why, PT_OWN_PAWN_BLOCKS, square_of(board->pawns[other]));
}

/* For a played pawn, and a length that its card allows. */
static pt_status why_not_way(const Rules *rules, const Board *board, int pawn, int rank, int steps, int to,
                             pt_why *why) {
    int place = board->pawns[pawn];
    Reach range = reach_of(rules, board, pawn);
    bool overshoots = !in_lane(to) && steps > rules->squares[owner_of(pawn)][place].lap;
    if (overshoots && !fits(range, steps)) return refuse(why, PT_CANNOT_PASS_GATE);
    TRY(find_guard(rules, board, square_of(place), in_lane(to) ? range.to_gate : steps, why));
    TRY(find_own_pawn(rules, board, pawn, rank, to, why));
    if (in_lane(to)) return refuse_at(why, PT_LANE_BLOCKED, to - (steps - range.fits) + 1);
    return refuse_at(why, PT_MUST_GO_HOME, destination(rules, range, place, steps, false));
}

static pt_status why_not_push(const Rules *rules, const Board *board, int pawn, const Move *move, pt_why *why) {
    Leg leg = move->legs[0];
    if (!has_rank(rules->pushing_ranks, move->rank)) return refuse_at(why, PT_NOT_YOUR_PAWN, leg.from);
    if (board->pawns[pawn] & GUARD) return refuse_at(why, PT_GUARD_PROTECTED, leg.from);
    if (leg.to != leg_of_push(rules, board, pawn).to) return refuse_at(why, PT_WRONG_DISTANCE, leg.from);
    TRY(find_guard(rules, board, leg.from, push_distance(rules), why));
    TRY(find_own_pawn(rules, board, pawn, move->rank, leg.to, why));
    return refuse_at(why, PT_WRONG_DISTANCE, leg.from);
}

static pt_status why_not_step(const Rules *rules, const Board *board, int seat, const Move *move, pt_why *why) {
    const int8_t *distances = rules->distances[move->rank];
    Leg leg = move->legs[0];
    int pawn = 0, steps = 0;
    if (move->leg_count > 1) return refuse(why, PT_CANNOT_SPLIT);
    TRY(find_pawn(rules, board, seat, leg.from, &pawn, why));
    if (owner_of(pawn) != seat) return why_not_push(rules, board, pawn, move, why);
    TRY(measure_leg(rules, board, pawn, leg.to, &steps, why));
    if (!steps || (steps != distances[0] && steps != distances[1])) return refuse_at(why, PT_WRONG_DISTANCE, leg.from);
    return why_not_way(rules, board, pawn, move->rank, steps, leg.to, why);
}

/* The steps of all the legs, as they are written. One that is no step forward for any pawn counts for nothing. */
static int written_steps(const Rules *rules, const Seven *seven, int seat, const Move *move) {
    int total = STEPS - seven->left;
    for (int i = seven->move.leg_count; i < move->leg_count; i++) {
        int pawn = 0, steps = 0;
        if (find_pawn(rules, &seven->board, seat, move->legs[i].from, &pawn, NULL) == PT_OK &&
            measure_leg(rules, &seven->board, pawn, move->legs[i].to, &steps, NULL) == PT_OK)
            total += max_int(steps, 0);
    }
    return total;
}

/* `seven` has taken the move's legs up to the illegal one. The move may be a draft, whose rank is unchecked. */
static pt_status why_not_leg(const Rules *rules, const Seven *seven, int turn, const Move *move, pt_why *why) {
    int seat = played_seat(rules, &seven->board, turn), most = rules->options.seven_pawns, pawn = 0, steps = 0;
    if (move->leg_count > most) return refuse_naming(why, PT_TOO_MANY_LEGS, "number", most);
    Leg leg = move->legs[seven->move.leg_count];
    TRY(find_pawn(rules, &seven->board, seat, leg.from, &pawn, why));
    if (owner_of(pawn) != seat) return refuse_at(why, PT_NOT_YOUR_PAWN, leg.from);
    if (has(seven->spent, pawn)) return refuse_at(why, PT_PAWN_MOVED_TWICE, leg.from);
    TRY(measure_leg(rules, &seven->board, pawn, leg.to, &steps, why));
    if (steps < 1) return refuse_at(why, PT_WRONG_DISTANCE, leg.from);
    if (steps > seven->left)
        return refuse_naming(why, PT_NOT_SEVEN_STEPS, "number", written_steps(rules, seven, seat, move));
    return why_not_way(rules, &seven->board, pawn, SEVEN, steps, leg.to, why);
}

static pt_status why_not_out(const Rules *rules, const Board *board, int seat, int rank, pt_why *why) {
    if (!has_rank(rules->out_ranks, rank)) return refuse(why, PT_CANNOT_COME_OUT);
    if (own_pawn_on(board, seat, BASE) == NO_PAWN) return refuse(why, PT_BASE_EMPTY);
    return refuse_at(why, has(board->guards, seat) ? PT_GUARD_BLOCKS : PT_OWN_PAWN_BLOCKS, rules->starts[seat]);
}

static pt_status why_not_swap(const Rules *rules, const Board *board, const Choices *choices, const Move *move,
                              pt_why *why) {
    const int places[2] = {move->legs[0].from, move->legs[0].to};
    int pawn = 0;
    if (!has_rank(rules->swapping_ranks, move->rank))
        return refuse(why, rules->swapping_ranks ? PT_CANNOT_SWAP : PT_NOT_IN_RULES);
    for (int i = 0; i < 2; i++) {
        if (in_lane(places[i])) return refuse(why, PT_SWAP_IN_LANE);
        TRY(find_pawn(rules, board, choices->seat, places[i], &pawn, why));
        if (!has(choices->swappers | choices->swapped, pawn)) return refuse_at(why, PT_GUARD_PROTECTED, places[i]);
    }
    return owner_of(pawn) == choices->seat ? refuse(why, PT_SWAP_OWN_PAWNS)
                                           : refuse_at(why, PT_NOT_YOUR_PAWN, places[0]);
}

static pt_status why_not_burn(const Rules *rules, int rank, pt_why *why) {
    if (!rules->burning_ranks) return refuse(why, PT_NOT_IN_RULES);
    return refuse(why, has_rank(rules->burning_ranks, rank) ? PT_NOTHING_TO_BURN : PT_CANNOT_BURN);
}
