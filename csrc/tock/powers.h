/* What each card can do. The move generator, the checks and the action masks know a rank only through this table. */
#include "board.h"

/* Splitting, swapping and pushing each belong to one rank at most, since the numbered actions name no rank for them. */
enum {
    COMES_OUT = 1 << 0,
    SWEEPS = 1 << 1, /* captures all that it passes, going forward */
    SPLITS = 1 << 2, /* moves seven steps in legs */
    SWAPS = 1 << 3,
    PUSHES = 1 << 4, /* may move another seat's pawn instead, by its first distance */
    DRAWS = 1 << 5,  /* draws a card after its move, and plays again */
    WILD = 1 << 6    /* acts as any other rank */
};

typedef struct {
    pt_tock_numbers distances; /* of its plain moves; negative is back */
    unsigned powers;
} Card;

static Card card_of_rank(const pt_tock_options *options, int rank) {
    const pt_tock_numbers none = {0, {0}}, its_value = {1, {rank + 1}}, longest = {1, {PT_TOCK_MAX_FORWARD}};
    switch (rank) {
    case ACE: return (Card){options->ace, COMES_OUT};
    case FOUR: return (Card){options->four, 0};
    case FIVE: return (Card){its_value, PUSHES * options->five_moves_any};
    case SEVEN: return (Card){none, SPLITS | SWEEPS * options->seven_sweeps};
    case JACK: return (Card){options->jack, SWAPS};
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

static void index_powers(Rules *rules) {
    const pt_tock_options *options = &rules->options;
    rules->out_ranks = ranks_that(options, COMES_OUT);
    rules->sweeping_ranks = ranks_that(options, SWEEPS);
    rules->splitting_ranks = ranks_that(options, SPLITS);
    rules->swapping_ranks = ranks_that(options, SWAPS);
    rules->pushing_ranks = ranks_that(options, PUSHES);
    rules->drawing_ranks = ranks_that(options, DRAWS);
    rules->wild_ranks = ranks_that(options, WILD);
    for (int rank = 0; rank < PT_TOCK_RANKS; rank++) {
        pt_tock_numbers distances = card_of_rank(options, rank).distances;
        for (int i = 0; i < distances.count; i++) index_distance(rules, rank, i, distances.items[i]);
    }
    if (options->home_entry == PT_TOCK_ENTRY_OPTIONAL) rules->step_kinds = 4;
}
