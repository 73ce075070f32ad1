/* Tock's options: which of them go together, and the tables that the rest of the core reads them from. */
#include "interface.h"
#include "powers.h"

#define OPTIONS_TABLE "../api/tock_options.inc"
#define TABLE_SIZES .low = 2, .high = 6, .range = "must be 2, 3, 4 or 6"
#define HAND_SIZES                                                                                                     \
    .fewest = 1, .most = 8, .low = 1, .high = PT_TOCK_HAND, .range = "must be 1 to 8 sizes, each from 1 to 6"
#define DISTANCES                                                                                                      \
    .most = 2, .distinct = true, .low = -PT_TOCK_MAX_BACK, .high = PT_TOCK_MAX_FORWARD,                                \
    .range = "must be up to two different distances, each from -13 to 18 but not 0"
#include "../generic/options.inc"

static_assert(sizeof(pt_tock_numbers) == sizeof OPTIONS->standard, "a row of the table holds a whole list");
static_assert(PT_TOCK_MAX_TRACK == 18 * PT_TOCK_SEATS, "a side for each seat");
static_assert(PT_TOCK_MAX_CARDS == 2 * PT_TOCK_JOKER + 6, "two packs and six jokers");

static bool has_one_step_card(const Options *options) {
    for (int rank = 0; rank < PT_TOCK_RANKS; rank++) {
        pt_tock_numbers distances = card_of_rank(options, rank).distances;
        for (int i = 0; i < distances.count; i++)
            if (distances.items[i] == 1) return true;
    }
    return false;
}

static pt_status check_together(const Options *options, pt_why *why) {
    if (options->players == 5) return bad_rules(why, "players", "must be 2, 3, 4 or 6");
    if (options->teams && options->players < 4)
        return bad_rules(why, NULL, "teams needs players to be 4 or 6: with fewer, set teams and exchange to false");
    if (options->exchange && !options->teams) return bad_rules(why, NULL, "exchange needs teams");
    if (options->guard_returns && !options->gate)
        return bad_rules(why, NULL,
                         "guard_returns and gate=0 cannot go together: no pawn could stop on its gate and go in");
    if (options->seven_pawns == 1 && !has_one_step_card(options))
        return bad_rules(why, NULL,
                         "seven_pawns=1 needs an ace, king, jack or four that moves 1, or no lane could fill");
    return PT_OK;
}

static void seat_teams(Rules *rules) {
    const Options *options = &rules->options;
    int players = options->players;
    rules->track = (uint8_t)(options->side * (players == 6 ? 6 : 4));
    rules->team_count = (uint8_t)(options->teams ? players / 2 : players);
    for (int seat = 0; seat < players; seat++) {
        rules->team_numbers[seat] = (uint8_t)(seat % rules->team_count);
        rules->starts[seat] = (uint8_t)(options->side * (players == 2 ? 2 * seat : seat));
        rules->partners[seat] = (uint8_t)((seat + rules->team_count) % players);
    }
}

static void add_to_pack(Rules *rules, int card) {
    rules->pack[rules->cards++] = (uint8_t)card;
    rules->copies[card]++;
}

/* Seeded deals depend on this order. */
static void sort_pack(Rules *rules) {
    for (int deck = 0; deck < rules->options.decks; deck++)
        for (int card = 0; card < PT_TOCK_JOKER; card++) add_to_pack(rules, card);
    for (int joker = 0; joker < rules->options.jokers; joker++) add_to_pack(rules, PT_TOCK_JOKER);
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
    squares[BASE].lane = IN_BASE;
}

static void measure_clear_ways(Rules *rules, unsigned guards) {
    for (int square = 0; square < rules->track; square++) {
        int ahead = PT_TOCK_MAX_FORWARD, behind = PT_TOCK_MAX_BACK;
        for (unsigned rest = guards; rest; rest &= rest - 1) {
            int guard = rules->starts[lowest(rest)];
            if (guard == square) continue;
            ahead = min_int(ahead, distance(rules, square, guard) - 1);
            behind = min_int(behind, distance(rules, guard, square) - 1);
        }
        rules->clear[guards][square][0] = (uint8_t)ahead;
        rules->clear[guards][square][1] = (uint8_t)behind;
    }
}

pt_status pt_tock_make_rules(Rules *rules, const Options *options, pt_why *why) {
    Options kept = *options; /* Copy first: options may point into rules. */
    TRY(check_ranges(&kept, why));
    TRY(check_together(&kept, why));
    memset(rules, 0, sizeof *rules);
    rules->options = kept;
    seat_teams(rules);
    sort_pack(rules);
    index_powers(rules);
    for (int seat = 0; seat < kept.players; seat++) map_squares(rules, seat);
    for (unsigned guards = 0; guards <= all_seats(kept.players); guards++) measure_clear_ways(rules, guards);
    return PT_OK;
}

/* Each seat gives a card and plays a full hand, and each joker draws one more. */
uint32_t pt_tock_longest_line(const Rules *rules) {
    return (uint32_t)(rules->options.players * (1 + PT_TOCK_HAND) + rules->options.jokers);
}
