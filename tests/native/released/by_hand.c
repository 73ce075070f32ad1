/* Fills in every option of version 0.1.0 by hand, without pt_toepen_standard or pt_tock_standard. The options that came
 * later are then 0, and the games must still be the standard ones. */
#include "pytoep.h"

#include <assert.h>
#include <string.h>

static const pt_toepen_options toepen_options = {.players = 4,
                                                 .limit = 10,
                                                 .base_stake = 1,
                                                 .laundry_seven = 1,
                                                 .ante = 1,
                                                 .floor = 4,
                                                 .top_up = 1,
                                                 .pass_penalty = 2,
                                                 .rounds = 12,
                                                 .max_bet = 1000000000};

static const pt_tock_options tock_options = {.players = 4,
                                             .teams = 1,
                                             .side = 18,
                                             .gate = 1,
                                             .decks = 1,
                                             .exchange = 1,
                                             .seven_sweeps = 1,
                                             .seven_pawns = 7,
                                             .swap_own = 1,
                                             .deals = {3, {5, 4, 4}},
                                             .ace = {1, {1}},
                                             .king = {1, {13}},
                                             .four = {1, {-4}}};

#define ASSERT_STANDARD(game)                                                                                          \
    do {                                                                                                               \
        static pt_##game##_rules by_hand, standard;                                                                    \
        static pt_##game##_options options;                                                                            \
        pt_##game##_standard(&options);                                                                                \
        assert(pt_##game##_make_rules(&standard, &options, NULL) == PT_OK);                                            \
        assert(pt_##game##_make_rules(&by_hand, &game##_options, NULL) == PT_OK);                                      \
        assert(!memcmp(&by_hand, &standard, sizeof standard));                                                         \
    } while (0)

int main(void) {
    ASSERT_STANDARD(toepen);
    ASSERT_STANDARD(tock);
    return 0;
}
