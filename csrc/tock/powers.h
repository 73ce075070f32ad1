/* What each card can do. The move generator, the checks and the action masks know a rank only through this table. */
#include "board.h"

/* Splitting, swapping and pushing each belong to one rank at most, since the numbered actions name no rank for them. */
enum {
    COMES_OUT = 1 << 0,
    SWEEPS = 1 << 1, /* captures all that it passes, going forward */
    SPLITS = 1 << 2, /* moves seven steps in legs */
    SWAPS = 1 << 3,
    PUSHES = 1 << 4,     /* may move another seat's pawn instead, by its first distance */
    DRAWS = 1 << 5,      /* draws a card after its move, and plays again */
    WILD = 1 << 6,       /* acts as any other rank */
    BURNS = 1 << 7,      /* may make the next seat burn a card instead of moving */
    ALSO_BURNS = 1 << 8, /* does so with each of its moves */
    IDLES = 1 << 9       /* may be discarded alone by a seat that would have to fold */
};

typedef struct {
    pt_tock_numbers distances; /* of its plain moves; negative is back */
    unsigned powers;
} Card;

static unsigned burning(const pt_tock_options *options, int flag) {
    return !(options->burn_ranks & flag) ? 0 : options->burn == PT_TOCK_BURN_ALSO ? ALSO_BURNS : BURNS;
}

static Card card_of_rank(const pt_tock_options *options, int rank) {
    const pt_tock_numbers none = {0, {0}}, its_value = {1, {rank + 1}}, longest = {1, {PT_TOCK_MAX_FORWARD}};
    switch (rank) {
    case ACE: return (Card){options->ace, COMES_OUT};
    case FOUR: return (Card){options->four, 0};
    case FIVE: return (Card){its_value, PUSHES * options->five_moves_any};
    case SEVEN: return (Card){none, SPLITS | SWEEPS * options->seven_sweeps};
    case EIGHT: return (Card){its_value, burning(options, PT_TOCK_BURNS_8)};
    case TEN: return (Card){its_value, burning(options, PT_TOCK_BURNS_10)};
    case JACK: return (Card){options->jack, SWAPS * options->jack_swaps | IDLES * options->idle_jack};
    case QUEEN: return (Card){its_value, burning(options, PT_TOCK_BURNS_Q)};
    case KING: return (Card){options->king, COMES_OUT | SWEEPS * options->king_sweeps};
    case JOKER: return options->joker == PT_TOCK_JOKER_WILD ? (Card){none, WILD} : (Card){longest, COMES_OUT | DRAWS};
    default: return (Card){its_value, 0};
    }
}

static uint64_t ranks_that(const pt_tock_options *options, unsigned power) {
    uint64_t ranks = 0;
    for (int rank = 0; rank < PT_TOCK_RANKS; rank++)
        if (card_of_rank(options, rank).powers & power) ranks |= rank_bit(rank);
    return ranks;
}

/* Enters a rank's first or second plain move in the tables that find ranks by a pawn's reach. */
static void index_distance(Rules *rules, int rank, int which, int steps) {
    rules->distances[rank][which] = (int8_t)steps;
    rules->step_kinds = (uint8_t)max_int(rules->step_kinds, which + 1);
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
    rules->burning_ranks = ranks_that(options, BURNS);
    rules->also_burning_ranks = ranks_that(options, ALSO_BURNS);
    rules->idling_ranks = ranks_that(options, IDLES);
    for (int rank = 0; rank < PT_TOCK_RANKS; rank++) {
        pt_tock_numbers distances = card_of_rank(options, rank).distances;
        for (int i = 0; i < distances.count; i++) index_distance(rules, rank, i, distances.items[i]);
    }
    if (options->home_entry == PT_TOCK_ENTRY_OPTIONAL) rules->step_kinds = 4;
    rules->counts_wild = are_distances_distinct(rules) && !options->guard_returns;
}
