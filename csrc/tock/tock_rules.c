/* Tock's options: which of them go together, and the tables that the rest of the core reads them from. */
#include "interface.h"
#include "powers.h"

#define OPTIONS_TABLE "../api/tock_options.inc"
#define HAND_SIZES                                                                                                     \
    .fewest = 1, .most = 8, .low = 1, .high = PT_TOCK_HAND, .range = "must be 1 to 8 sizes, each from 1 to 6"
#define DISTANCES                                                                                                      \
    .most = 2, .distinct = true, .low = -PT_TOCK_MAX_BACK, .high = PT_TOCK_MAX_FORWARD,                                \
    .range = "must be up to two different distances, each from -13 to 18 but not 0"
#define RANKS_WITH_ROWS .high = (1 << JOKER) - 1, .range = "only the ranks from A to K take a row"
#include "../generic/options.inc"

static_assert(sizeof(pt_tock_numbers) == sizeof OPTIONS->standard, "a row of the table holds a whole list");
static_assert(PT_TOCK_MAX_TRACK == 18 * PT_TOCK_SEATS, "a side for each seat");
static_assert(PT_TOCK_SEATS + PT_TOCK_MAX_CARDS <= (int)PT_TOCK_LONGEST_LINE, "the longest line under refill");
static_assert(PT_TOCK_MAX_CARDS == 2 * PT_TOCK_JOKER + 6, "two packs and six jokers");

static int suit_count(const Options *options) { return options->suits ? options->suits : 4 * options->decks; }

static pt_status check_teams(const Options *options, pt_why *why) {
    if (options->teams && (options->players < 4 || options->players % 2))
        return bad_rules(why, NULL, "teams needs players to be 4, 6 or 8: otherwise set teams and exchange to false");
    if (options->exchange && !options->teams) return bad_rules(why, NULL, "exchange needs teams");
    if (options->team_size > 2 && 2 * options->team_size != options->players)
        return bad_rules(why, NULL, "team_size=3 needs players=6, and team_size=4 needs players=8");
    if (options->team_size > 2 && !options->teams) return bad_rules(why, NULL, "team_size above 2 needs teams");
    return PT_OK;
}

static pt_status check_pack(const Options *options, pt_why *why) {
    if (options->suits && options->decks != 1) return bad_rules(why, NULL, "suits needs decks=1");
    for (int i = 0; i < options->deals.count; i++)
        if (options->deals.items[i] * options->players > JOKER * suit_count(options) + options->jokers)
            return bad_rules(why, NULL,
                             "the pack is too small for the largest of deals: deal fewer cards, or have fewer players "
                             "or more suits");
    return PT_OK;
}

/* Refuses rules under which a game could come to a stop. */
static pt_status check_progress(const Options *options, pt_why *why) {
    if (options->guard_returns && !options->gate)
        return bad_rules(why, NULL,
                         "guard_returns and gate=0 cannot go together: no pawn could stop on its gate and go in");
    if (has_one_step_card(options)) return PT_OK;
    if (options->seven_pawns == 1)
        return bad_rules(why, NULL,
                         "seven_pawns=1 needs an ace, king, jack or four that moves 1, or no lane could fill");
    if (!options->jack_swaps && options->overshoot == PT_TOCK_OVERSHOOT_ILLEGAL)
        return bad_rules(why, NULL,
                         "jack_swaps=False with overshoot='illegal' needs an ace, king, jack or four that moves 1, or "
                         "a game could freeze");
    return PT_OK;
}

static void seat_teams(Rules *rules) {
    const Options *options = &rules->options;
    int players = options->players, teams = options->teams ? players / options->team_size : players;
    rules->track = (uint8_t)(options->side * max_int(players, 4));
    rules->team_count = (uint8_t)teams;
    for (int seat = 0; seat < players; seat++) {
        rules->starts[seat] = (uint8_t)(options->side * (players == 2 ? 2 * seat : seat));
        rules->partners[seat] = (uint8_t)((seat + teams) % players);
        rules->givers[rules->partners[seat]] = (uint8_t)seat;
        rules->team_numbers[seat] = (uint8_t)(seat % teams);
        for (int member = seat % teams; member < players; member += teams)
            rules->team_seats[seat] |= (uint8_t)bit(member);
    }
}

static void add_to_pack(Rules *rules, int card) {
    rules->pack[rules->cards++] = (uint8_t)card;
    rules->copies[card]++;
}

/* The first four suits, then any others as a second pack, and then the jokers. Seeded deals depend on this order. */
static void sort_pack(Rules *rules) {
    for (int suits = suit_count(&rules->options); suits > 0; suits -= 4)
        for (int card = 0; card < PT_TOCK_JOKER; card++)
            if (card % 4 < suits) add_to_pack(rules, card);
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

static void measure_room(Rules *rules) {
    for (unsigned lane = 0; lane <= FULL_LANE; lane++)
        for (int place = 0; place < BASE; place++)
            rules->room[lane][place] = (uint16_t)lowest((lane | bit(PAWNS)) >> rules->squares[0][place].depth);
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
    Options kept = *options; /* a copy: options may point into rules */
    TRY(check_ranges(&kept, why));
    TRY(check_teams(&kept, why));
    TRY(check_pack(&kept, why));
    TRY(check_rows(&kept, why));
    TRY(check_progress(&kept, why));
    memset(rules, 0, sizeof *rules);
    rules->options = kept;
    seat_teams(rules);
    sort_pack(rules);
    index_powers(rules);
    for (int seat = 0; seat < kept.players; seat++) map_squares(rules, seat);
    measure_room(rules);
    for (unsigned guards = 0; guards <= all_seats(kept.players); guards++) measure_clear_ways(rules, guards);
    return PT_OK;
}

void pt_tock_use_cache(Rules *rules, Cache *cache) {
    rules->cache = cache;
    rules->cache_user = new_cache_user(cache);
}

/* Each seat gives a card and plays a full hand, and each joker draws one more. With `refill`, each move after the gifts
 * takes a card of the stock, or finds none. */
uint32_t pt_tock_longest_line(const Rules *rules) {
    if (rules->options.refill) return (uint32_t)(rules->options.players + rules->cards);
    return (uint32_t)(rules->options.players * (1 + PT_TOCK_HAND) + rules->options.jokers);
}
