/* Why a card, or one pawn with that card, has no move. Each way to play it is put to the checks, and their refusals are
 * collected. Include it after check.h and game.inc. */

typedef struct {
    const Rules *rules;
    const State *state;
    Seven so_far;   /* for any card but a seven, the board as it is */
    int rank, seat; /* the seat is the played one */
    bool has_move;
    uint32_t count;
    pt_why *found;
} Obstacles;

static void add_obstacle(Obstacles *all, pt_why why) {
    all->has_move |= why.status == PT_OK;
    for (uint32_t i = 0; i < all->count; i++)
        if (all->found[i].status == why.status && all->found[i].value == why.value) return;
    if (all->count < PT_TOCK_MAX_OBSTACLES) all->found[all->count++] = why;
}

static void add_cause(Obstacles *all, pt_status status) { add_obstacle(all, (pt_why){.status = status}); }

/* The refusal of a move, or of a seven's next leg. Its status is PT_OK if there is none. */
static pt_why judge(const Obstacles *all, pt_tock_kind kind, int from, int to) {
    Move move = all->so_far.move;
    pt_why why = {.status = PT_OK};
    Seven after;
    move.kind = (uint8_t)kind, move.rank = (uint8_t)all->rank;
    if (kind != PT_TOCK_OUT) add_leg(&move, from, to);
    if (is_seven(all->rules, &move))
        check_legs(all->rules, all->state, &move, &after, &why);
    else
        check_choice(all->rules, &all->state->board, all->state->turn, &move, &why);
    return why;
}

/* Writes and counts the refusals of so many steps, into the lane and along the track: none if either is legal. */
static int judge_steps(const Obstacles *all, int place, int steps, pt_why *whys) {
    const pt_tock_square *square = &all->rules->squares[all->seat][place];
    int depth = square->depth + steps - square->to_gate, count = 0;
    bool ends_in_lane = steps > square->to_gate && depth <= PAWNS;
    if (ends_in_lane) whys[count++] = judge(all, PT_TOCK_STEP, place, LANE + depth - 1);
    if (on_track(place) && !(ends_in_lane && steps > square->lap))
        whys[count++] = judge(all, PT_TOCK_STEP, place, along_track(all->rules, square_of(place), steps));
    if (!count && steps < 0) refuse(&whys[count++], PT_LANE_FORWARD_ONLY);
    if (!count) refuse_at(&whys[count++], PT_LANE_TOO_SHORT, place);
    return whys[0].status != PT_OK && whys[count - 1].status != PT_OK ? count : 0;
}

/* False if nothing stops the pawn. */
static bool add_step_obstacles(Obstacles *all, int place, int steps) {
    pt_why whys[2];
    int count = judge_steps(all, place, steps, whys);
    for (int i = 0; i < count; i++) add_obstacle(all, whys[i]);
    return count;
}

/* The first thing that the pawn runs into. A shorter leg is no use unless the seven can then be completed. */
static void add_leg_obstacles(Obstacles *all, int pawn) {
    NextLeg legs[MOST_NEXT_LEGS];
    const Seven *seven = &all->so_far;
    for (int i = list_next_legs(all->rules, seven, all->state->turn, legs) - 1; i >= 0; i--)
        if (legs[i].pawn == pawn)
            add_cause(all,
                      can_complete_after(all->rules, seven, all->state->turn, legs[i]) ? PT_OK : PT_STEPS_LEFT_OVER);
    for (int steps = 1; steps <= seven->left; steps++)
        if (add_step_obstacles(all, seven->board.pawns[pawn], steps)) return;
}

static void add_swap_obstacles(Obstacles *all, int pawn) {
    const Board *board = &all->so_far.board;
    int place = board->pawns[pawn];
    pt_why alone = judge(all, PT_TOCK_SWAP, place, square_of(place)); /* names the pawn if it is itself at fault */
    if (alone.status == PT_SWAP_IN_LANE || alone.status == PT_GUARD_PROTECTED) {
        add_obstacle(all, alone);
        return;
    }
    add_cause(all, PT_NOTHING_TO_SWAP);
    for (unsigned others = track_pawns(board) & ~bit(pawn); others; others &= others - 1)
        add_obstacle(all, judge(all, PT_TOCK_SWAP, place, square_of(board->pawns[lowest(others)])));
}

static bool takes_steps(const Rules *rules, int rank) {
    return rules->distances[rank][0] || has_rank(rules->splitting_ranks, rank);
}

/* For any pawn that is out of its base. */
static void add_pawn_obstacles(Obstacles *all, int pawn) {
    const Rules *rules = all->rules;
    int place = all->so_far.board.pawns[pawn];
    bool swaps = has_rank(rules->swapping_ranks, all->rank);
    if (owner_of(pawn) != all->seat) {
        int steps = rules->distances[all->rank][0];
        add_obstacle(all, judge(all, PT_TOCK_STEP, place, along_track(rules, square_of(place), steps)));
        return;
    }
    if (has_rank(rules->splitting_ranks, all->rank)) add_leg_obstacles(all, pawn);
    for (int i = 0; i < 2 && rules->distances[all->rank][i]; i++)
        all->has_move |= !add_step_obstacles(all, place, rules->distances[all->rank][i]);
    if (swaps) add_swap_obstacles(all, pawn);
    if (!swaps && !takes_steps(rules, all->rank)) add_cause(all, PT_TAKES_NO_STEPS);
}

/* For a card that has no move. It leaves out what goes without saying, such as that a pawn is home for good. */
static void add_card_obstacles(Obstacles *all) {
    const Rules *rules = all->rules;
    const Board *board = &all->so_far.board;
    unsigned own = pawns_of(all->seat), running = track_pawns(board) & own, tried = running;
    bool steps = takes_steps(rules, all->rank), moves = steps || has_rank(rules->swapping_ranks, all->rank);
    if (steps) {
        unsigned settled = settled_pawns(board->pawns + PAWNS * all->seat, lane_of(rules, board, all->seat));
        tried |= pawns_below(board, BASE) & own & ~(settled << (PAWNS * all->seat));
    }
    if (!moves) add_cause(all, PT_TAKES_NO_STEPS);
    if (moves && !running) add_cause(all, PT_NO_PAWN_ON_TRACK);
    for (unsigned rest = moves ? tried : 0; rest; rest &= rest - 1) add_pawn_obstacles(all, lowest(rest));
    if (has_rank(rules->splitting_ranks, all->rank) && count_bits(tried) > rules->options.seven_pawns)
        add_obstacle(all, (pt_why){PT_TOO_MANY_LEGS, "number", NULL, rules->options.seven_pawns});
    if (has_rank(rules->out_ranks, all->rank) || (!running && own_pawn_on(board, all->seat, BASE) != NO_PAWN))
        add_obstacle(all, judge(all, PT_TOCK_OUT, 0, 0));
    if (has_rank(rules->pushing_ranks, all->rank)) {
        add_cause(all, PT_NOTHING_TO_PUSH);
        for (unsigned rest = plain_pawns(board) & ~own; rest; rest &= rest - 1) add_pawn_obstacles(all, lowest(rest));
    }
    if (has_rank(rules->burning_ranks, all->rank)) add_cause(all, PT_NOTHING_TO_BURN);
}

/* A refusal is the only obstacle. */
static pt_status find_obstacles(Obstacles *all, int seat, Move move, int place, pt_why *why) {
    const Rules *rules = all->rules;
    const State *state = all->state;
    int pawn = 0;
    TRY(find_seat(rules, state, &seat, why));
    pt_status held = check_card(rules, state, seat, &move, why);
    if (held == PT_JOKER_NEEDS_RANK && place == PT_TOCK_ANY_PLACE)
        return movable_ranks(rules, state, rank_bit(move.rank)) ? PT_OK : refuse(why, PT_NO_RANK_MOVES);
    TRY(held);
    if (move.leg_count && !is_seven(rules, &move)) return refuse(why, PT_CANNOT_SPLIT);
    TRY(check_legs(rules, state, &move, &all->so_far, why));
    if (!all->so_far.left) return PT_OK;
    all->rank = move.rank;
    all->seat = played_seat(rules, &all->so_far.board, seat);
    if (place == PT_TOCK_ANY_PLACE) {
        if (!movable_ranks(rules, state, rank_bit(move.rank))) add_card_obstacles(all);
    } else if (place == BASE) {
        add_obstacle(all, judge(all, PT_TOCK_OUT, 0, 0));
    } else {
        if (place < 0) return refuse(why, PT_MALFORMED_MOVE);
        TRY(find_pawn(rules, &all->so_far.board, all->seat, place, &pawn, why));
        add_pawn_obstacles(all, pawn);
    }
    return PT_OK;
}
