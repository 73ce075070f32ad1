/* What each card can do. This is the only file that knows a card by its rank: it fills in `rules->rows`, from the
 * option `cards` or else from the other options, and indexes that table for the rest of the core. */
#include "../common/refusal.h"
#include "board.h"

typedef pt_tock_row Row;

enum {
    COMES_OUT = PT_TOCK_POWER_OUT,
    SWEEPS = PT_TOCK_POWER_SWEEP,
    SWAPS = PT_TOCK_POWER_SWAP,
    PUSHES = PT_TOCK_POWER_PUSH,
    BURNS = PT_TOCK_POWER_BURN,
    ROW_POWERS = COMES_OUT | SWEEPS | SWAPS | PUSHES | BURNS,
    /* No row of `cards` can give these. */
    SPLITS = 1 << 5, /* moves seven steps in legs */
    DRAWS = 1 << 6,  /* draws a card after its move, and plays again */
    WILD = 1 << 7,   /* acts as any other rank */
    IDLES = 1 << 8   /* may be discarded alone by a seat that would have to fold */
};

/* 0 if the card does not go forward. */
static int longest_forward(const Row *row) {
    int longest = 0;
    for (int i = 0; i < row->distances.count; i++) longest = max_int(longest, row->distances.items[i]);
    return longest;
}

static Row row_by_options(const pt_tock_options *options, int rank) {
    const pt_tock_numbers none = {0, {0}}, its_value = {1, {rank + 1}}, longest = {1, {PT_TOCK_MAX_FORWARD}};
    switch (rank) {
    case ACE: return (Row){COMES_OUT, options->ace};
    case FOUR: return (Row){0, options->four};
    case FIVE: return (Row){PUSHES * options->five_moves_any, its_value};
    case SEVEN: return (Row){SPLITS | SWEEPS * options->seven_sweeps, none};
    case EIGHT: return (Row){options->burn_ranks & PT_TOCK_BURNS_8 ? BURNS : 0, its_value};
    case TEN: return (Row){options->burn_ranks & PT_TOCK_BURNS_10 ? BURNS : 0, its_value};
    case JACK: return (Row){SWAPS * options->jack_swaps, options->jack};
    case QUEEN: return (Row){options->burn_ranks & PT_TOCK_BURNS_Q ? BURNS : 0, its_value};
    case KING: {
        Row king = {COMES_OUT, options->king};
        if (options->king_sweeps && longest_forward(&king)) king.powers |= SWEEPS;
        return king;
    }
    case JOKER: return options->joker == PT_TOCK_JOKER_WILD ? (Row){WILD, none} : (Row){COMES_OUT | DRAWS, longest};
    default: return (Row){0, its_value};
    }
}

static Row row_of(const pt_tock_options *options, int rank) {
    Row row = has((unsigned)options->cards.ranks, rank) ? options->cards.rows[rank] : row_by_options(options, rank);
    if (rank == JACK && options->idle_jack) row.powers |= IDLES;
    return row;
}

static uint64_t ranks_that(const pt_tock_options *options, int power) {
    uint64_t ranks = 0;
    for (int rank = 0; rank < PT_TOCK_RANKS; rank++)
        if (row_of(options, rank).powers & power) ranks |= rank_bit(rank);
    return ranks;
}

static bool has_one_step_card(const pt_tock_options *options) {
    for (int rank = 0; rank < PT_TOCK_RANKS; rank++) {
        pt_tock_numbers distances = row_of(options, rank).distances;
        for (int i = 0; i < distances.count; i++)
            if (distances.items[i] == 1) return true;
    }
    return false;
}

/* What is wrong with a row of `cards`, or NULL. */
static const char *fault_of(const Row *row, int rank) {
    const int32_t count = row->distances.count, *steps = row->distances.items;
    if (rank == SEVEN) return "the seven takes no row, since it has seven_sweeps and seven_pawns";
    if (row->powers & ~ROW_POWERS) return "there is no such power";
    if (count < 0 || count > 2) return "a card has at most two distances";
    for (int i = 0; i < count; i++)
        if (!steps[i] || steps[i] < -PT_TOCK_MAX_BACK || steps[i] > PT_TOCK_MAX_FORWARD)
            return "a distance must be from -13 to 18, and not 0";
    if (count == 2 && steps[0] == steps[1]) return "the two distances must differ";
    if ((row->powers & SWEEPS) && !longest_forward(row)) return "sweep needs a forward distance";
    if ((row->powers & PUSHES) && (!count || steps[0] < 0)) return "push needs a first distance that is forward";
    if ((row->powers & PUSHES) && (row->powers & SWEEPS)) return "push and sweep cannot go together";
    return NULL;
}

/* One rank at most swaps and one pushes, since a numbered action names no rank for those. */
static pt_status check_rows(const pt_tock_options *options, pt_why *why) {
    if (!options->cards.ranks) return PT_OK;
    for (unsigned ranks = (unsigned)options->cards.ranks; ranks; ranks &= ranks - 1) {
        const char *fault = fault_of(&options->cards.rows[lowest(ranks)], lowest(ranks));
        if (fault) return explain(why, PT_BAD_RULES, "cards", fault, (int64_t)rank_bit(lowest(ranks)));
    }
    uint64_t swappers = ranks_that(options, SWAPS), pushers = ranks_that(options, PUSHES);
    if (several(swappers)) return explain(why, PT_BAD_RULES, "cards", "only one rank may swap", (int64_t)swappers);
    if (several(pushers)) return explain(why, PT_BAD_RULES, "cards", "only one rank may push", (int64_t)pushers);
    if (!(ranks_that(options, COMES_OUT) & ~rank_bit(JOKER)))
        return bad_rules(why, "cards", "no rank from A to K comes out, so give one the word out");
    if (!has_one_step_card(options)) return bad_rules(why, "cards", "no rank moves one step forward, so give one a 1");
    return PT_OK;
}

/* The rank of the usual pack that does most nearly what a row does. */
static int usual_rank_like(const Row *row) {
    const pt_tock_numbers *distances = &row->distances;
    int forward = longest_forward(row), shortest = min_int(distances->items[0], distances->items[distances->count > 1]);
    if (row->powers & COMES_OUT) return distances->count && shortest == 1 ? ACE : KING;
    if (row->powers & SWAPS) return JACK;
    if (!distances->count) return NINE; /* the least useful */
    if (!forward || shortest < -2) return FOUR;
    if (forward > 10) return QUEEN;
    return forward == 1 ? TWO : forward == 4 ? THREE : forward == 7 ? SIX : forward - 1;
}

/* Enters a rank's first or second plain move in the tables that find ranks by a pawn's reach. */
static void index_distance(Rules *rules, int rank, int which, int steps) {
    rules->distances[rank][which] = (int8_t)steps;
    rules->step_kinds = (uint8_t)max_int(rules->step_kinds, which + 1);
    rules->longest_back = (uint8_t)max_int(rules->longest_back, -steps);
    if (which) rules->two_way_ranks |= rank_bit(rank);
    if (steps < 0) rules->backward_ranks |= rank_bit(rank);
    for (int most = steps; steps > 0 && most <= PT_TOCK_MAX_FORWARD + PAWNS; most++)
        rules->ahead[which][most] |= rank_bit(rank);
    for (int most = -steps; steps < 0 && most <= PT_TOCK_MAX_BACK; most++) rules->behind[which][most] |= rank_bit(rank);
}

/* Whether no two plain moves have one length, and none has a seven's. */
static bool are_distances_distinct(const Rules *rules) {
    uint64_t taken = bit64(PT_TOCK_MAX_BACK + 7);
    for (int i = 0; i < 2 * PT_TOCK_RANKS; i++) {
        int steps = rules->distances[i / 2][i % 2];
        if (steps && has(taken, PT_TOCK_MAX_BACK + steps)) return false;
        taken |= bit64(PT_TOCK_MAX_BACK + steps);
    }
    return true;
}

static void index_powers(Rules *rules) {
    const pt_tock_options *options = &rules->options;
    rules->out_ranks = ranks_that(options, COMES_OUT);
    rules->sweeping_ranks = ranks_that(options, SWEEPS);
    rules->splitting_ranks = ranks_that(options, SPLITS);
    rules->swapping_ranks = ranks_that(options, SWAPS);
    rules->pushing_ranks = ranks_that(options, PUSHES);
    rules->drawing_ranks = ranks_that(options, DRAWS);
    rules->wild_ranks = ranks_that(options, WILD);
    rules->burning_ranks = options->burn == PT_TOCK_BURN_INSTEAD ? ranks_that(options, BURNS) : 0;
    rules->also_burning_ranks = options->burn == PT_TOCK_BURN_ALSO ? ranks_that(options, BURNS) : 0;
    rules->idling_ranks = ranks_that(options, IDLES);
    rules->swapper = (uint8_t)(rules->swapping_ranks ? lowest_rank(rules->swapping_ranks) : JACK);
    rules->pusher = (uint8_t)(rules->pushing_ranks ? lowest_rank(rules->pushing_ranks) : FIVE);
    for (int rank = 0; rank < PT_TOCK_RANKS; rank++) {
        const Row *row = &rules->rows[rank];
        rules->rows[rank] = row_of(options, rank);
        rules->likeness[rank] = (uint8_t)(has((unsigned)options->cards.ranks, rank) ? usual_rank_like(row) : rank);
        if (!row->distances.count && !(row->powers & ~(BURNS | IDLES))) rules->pawnless_ranks |= rank_bit(rank);
        for (int i = 0; i < row->distances.count; i++) index_distance(rules, rank, i, row->distances.items[i]);
    }
    if (options->home_entry == PT_TOCK_ENTRY_OPTIONAL) rules->step_kinds = 4;
    rules->counts_wild =
        are_distances_distinct(rules) && !options->guard_returns && !(rules->out_ranks & rules->also_burning_ranks);
}
