/* Tock's options: which of them go together, and the tables that the rest of the core reads them from. */
#include "../common/why.h"
#include "board.h"

typedef pt_tock_options Options;
typedef pt_tock_numbers Numbers;

void pt_tock_standard(Options *options) {
    const Numbers deals = {3, {5, 4, 4}}, ace = {1, {1}}, king = {1, {13}}, four = {1, {-4}};
    memset(options, 0, sizeof *options);
    options->players = 4;
    options->side = 18;
    options->seven_pawns = 7;
    options->teams = options->exchange = options->gate = options->decks = 1;
    options->seven_sweeps = options->swap_own = 1;
    options->deals = deals;
    options->ace = ace;
    options->king = king;
    options->four = four;
}

static bool all_within(const Numbers *numbers, int fewest, int most, int low, int high) {
    if (numbers->count < fewest || numbers->count > most) return false;
    for (int i = 0; i < numbers->count; i++)
        if (numbers->items[i] < low || numbers->items[i] > high || !numbers->items[i]) return false;
    return true;
}

static pt_status check_distances(const Numbers *distances, const char *name, pt_why *why) {
    if (all_within(distances, 0, 2, -LONGEST_BACK, LONGEST_FORWARD) &&
        (distances->count < 2 || distances->items[0] != distances->items[1]))
        return PT_OK;
    return bad_rules(why, name, "must be up to two different distances, each from -13 to 18 but not 0");
}

static pt_status check_ranges(const Options *options, pt_why *why) {
    if (options->players < 2 || options->players > 6 || options->players == 5)
        return bad_rules(why, "players", "must be 2, 3, 4 or 6");
    if (options->side != 16 && options->side != 18) return bad_rules(why, "side", "must be 16 or 18");
    if (!all_within(&options->deals, 1, 8, 1, PT_TOCK_HAND))
        return bad_rules(why, "deals", "must be 1 to 8 sizes, each from 1 to 6");
    OPTION(teams, 0, 1);
    OPTION(gate, 0, 2);
    OPTION(decks, 1, 2);
    OPTION(jokers, 0, 6);
    OPTION(dealer_moves, 0, 1);
    OPTION(exchange, 0, 1);
    OPTION(joker, 0, 1);
    OPTION(king_sweeps, 0, 1);
    OPTION(seven_sweeps, 0, 1);
    OPTION(seven_pawns, 1, 7);
    OPTION(five_moves_any, 0, 1);
    OPTION(swap_own, 0, 1);
    OPTION(swap_guard, 0, 1);
    OPTION(guard_returns, 0, 1);
    OPTION(home_entry, 0, 1);
    OPTION(overshoot, 0, 1);
    OPTION(stuck, 0, 1);
    TRY(check_distances(&options->ace, "ace", why));
    TRY(check_distances(&options->king, "king", why));
    TRY(check_distances(&options->jack, "jack", why));
    return check_distances(&options->four, "four", why);
}

static bool steps_one(const Numbers *distances) {
    return (distances->count > 0 && distances->items[0] == 1) || (distances->count > 1 && distances->items[1] == 1);
}

static pt_status check_together(const Options *options, pt_why *why) {
    if (options->teams && options->players < 4)
        return bad_rules(why, NULL, "teams needs players to be 4 or 6: with fewer, set teams and exchange to false");
    if (options->exchange && !options->teams) return bad_rules(why, NULL, "exchange needs teams");
    if (options->guard_returns && !options->gate)
        return bad_rules(why, NULL,
                         "guard_returns and gate=0 cannot go together: no pawn could stop on its gate and go in");
    if (options->seven_pawns == 1 && !steps_one(&options->ace) && !steps_one(&options->king) &&
        !steps_one(&options->jack) && !steps_one(&options->four))
        return bad_rules(why, NULL,
                         "seven_pawns=1 needs an ace, king, jack or four that moves 1, or no lane could fill");
    return PT_OK;
}

static void seat_teams(Rules *rules) {
    const Options *options = &rules->options;
    int players = options->players;
    rules->track = (uint8_t)(options->side * (players == 6 ? 6 : 4));
    rules->cards = (uint8_t)(options->decks * PT_TOCK_JOKER + options->jokers);
    for (int seat = 0; seat < players; seat++) {
        rules->starts[seat] = (uint8_t)(options->side * (players == 2 ? 2 * seat : seat));
        rules->partners[seat] = (uint8_t)(options->teams ? (seat + players / 2) % players : seat);
    }
}

static void set_distances(Rules *rules, int rank, const Numbers *distances) {
    for (int i = 0; i < 2; i++) rules->distances[rank][i] = (int8_t)(i < distances->count ? distances->items[i] : 0);
    if (distances->count == 2) rules->step_kinds = 2;
}

static void value_cards(Rules *rules) {
    const Options *options = &rules->options;
    bool runs = options->joker == PT_TOCK_JOKER_RUN;
    for (int rank = 0; rank < JOKER; rank++) rules->distances[rank][0] = (int8_t)(rank == SEVEN ? 0 : rank + 1);
    rules->distances[JOKER][0] = runs ? LONGEST_FORWARD : 0;
    rules->step_kinds = 1;
    set_distances(rules, ACE, &options->ace);
    set_distances(rules, KING, &options->king);
    set_distances(rules, JACK, &options->jack);
    set_distances(rules, FOUR, &options->four);
    if (options->home_entry == PT_TOCK_ENTRY_OPTIONAL) rules->step_kinds = 4;
    rules->out_ranks = rank_bit(ACE) | rank_bit(KING) | (runs ? rank_bit(JOKER) : 0);
    rules->sweeping_ranks = (options->seven_sweeps ? rank_bit(SEVEN) : 0) | (options->king_sweeps ? rank_bit(KING) : 0);
}

static void sort_ranks_by_distance(Rules *rules, int kind) {
    for (int rank = 0; rank < PT_TOCK_RANKS; rank++) {
        int steps = rules->distances[rank][kind];
        for (int most = steps; steps > 0 && most <= LONGEST_FORWARD + PAWNS; most++)
            rules->ahead[kind][most] |= rank_bit(rank);
        for (int most = -steps; steps < 0 && most <= LONGEST_BACK; most++) rules->behind[kind][most] |= rank_bit(rank);
    }
}

static void map_squares(Rules *rules, int seat) {
    pt_tock_square *squares = rules->squares[seat];
    int start = rules->starts[seat], gate = along_track(rules, start, -rules->options.gate);
    bool laps = rules->options.overshoot == PT_TOCK_OVERSHOOT_LAP;
    for (int square = 0; square < rules->track; square++) {
        squares[square].to_gate = (uint8_t)distance(rules, square, gate);
        squares[square].lap = laps ? rules->track : squares[square].to_gate;
    }
    /* A guard on its own gate has the whole way round still to go. */
    squares[start | GUARD].to_gate = (uint8_t)(rules->track - rules->options.gate);
    squares[start | GUARD].lap = rules->track;
    for (int depth = 1; depth <= PAWNS; depth++) {
        squares[LANE + depth - 1].depth = (uint8_t)depth;
        squares[LANE + depth - 1].lane = (uint8_t)bit(depth - 1);
    }
    squares[BASE].depth = PAWNS + 1;
}

static void measure_clear_ways(Rules *rules, unsigned guards) {
    for (int square = 0; square < rules->track; square++) {
        int ahead = LONGEST_FORWARD, behind = LONGEST_BACK;
        for (unsigned rest = guards; rest; rest &= rest - 1) {
            int guard = rules->starts[lowest(rest)];
            if (guard == square) continue;
            ahead = lesser(ahead, distance(rules, square, guard) - 1);
            behind = lesser(behind, distance(rules, guard, square) - 1);
        }
        rules->clear[guards][square][0] = (uint8_t)ahead;
        rules->clear[guards][square][1] = (uint8_t)behind;
    }
}

pt_status pt_tock_make_rules(Rules *rules, const Options *options, pt_why *why) {
    Options kept = *options; /* they may be the rules' own */
    TRY(check_ranges(&kept, why));
    TRY(check_together(&kept, why));
    memset(rules, 0, sizeof *rules);
    rules->options = kept;
    seat_teams(rules);
    value_cards(rules);
    for (int kind = 0; kind < 2; kind++) sort_ranks_by_distance(rules, kind);
    for (int seat = 0; seat < kept.players; seat++) map_squares(rules, seat);
    for (unsigned guards = 0; guards <= all_seats(kept.players); guards++) measure_clear_ways(rules, guards);
    return PT_OK;
}
