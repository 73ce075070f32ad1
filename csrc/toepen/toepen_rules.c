/* Toepen's options, and which of them go together. */
#include "../common/why.h"

#include <string.h>

void pt_toepen_standard(pt_toepen_options *options) {
    memset(options, 0, sizeof *options);
    options->players = 4;
    options->limit = 10;
    options->base_stake = options->laundry_seven = options->ante = options->top_up = 1;
    options->floor = 4;
    options->pass_penalty = 2;
    options->rounds = 12;
    options->max_bet = 1000000000;
}

static pt_status check_ranges(const pt_toepen_options *options, pt_why *why) {
    OPTION(players, 2, 8);
    OPTION(limit, 2, 100);
    if (options->base_stake < 1 || options->base_stake > options->limit)
        return bad_rules(why, "base_stake", "must be from 1 to the limit");
    OPTION(knocking, 0, 2);
    OPTION(dealer, 0, 1);
    OPTION(ends, 0, 1);
    OPTION(folded_cards_win, 0, 1);
    OPTION(four_of_a_kind, 0, 1);
    OPTION(toep_chance, 0, 1);
    OPTION(dirty_laundry, 0, 1);
    OPTION(poverty, 0, 1);
    OPTION(laundry_seven, 0, 1);
    OPTION(jack_win, 0, 2);
    OPTION(pot, 0, 1);
    OPTION(ante, 1, 1000000000);
    OPTION(floor, 1, 1000000000);
    OPTION(top_up, 1, 1000000000);
    OPTION(pass_penalty, 0, 1000000000);
    OPTION(rounds, 1, 1000000);
    OPTION(max_bet, 1, 1000000000);
    return PT_OK;
}

#define NOT_WITH_POT(name)                                                                                             \
    if (options->name != standard.name)                                                                                \
    return bad_rules(why, NULL, #name " and pot cannot go together: a pot allows only players and dealer to change")

static pt_status check_pot(const pt_toepen_options *options, pt_why *why) {
    pt_toepen_options standard;
    pt_toepen_standard(&standard);
    NOT_WITH_POT(limit);
    NOT_WITH_POT(base_stake);
    NOT_WITH_POT(knocking);
    NOT_WITH_POT(ends);
    NOT_WITH_POT(folded_cards_win);
    NOT_WITH_POT(four_of_a_kind);
    NOT_WITH_POT(toep_chance);
    NOT_WITH_POT(dirty_laundry);
    NOT_WITH_POT(poverty);
    NOT_WITH_POT(laundry_seven);
    NOT_WITH_POT(jack_win);
    return PT_OK;
}

pt_status pt_toepen_make_rules(pt_toepen_rules *rules, const pt_toepen_options *options, pt_why *why) {
    TRY(check_ranges(options, why));
    if (options->pot) TRY(check_pot(options, why));
    if (options->toep_chance && !options->four_of_a_kind)
        return bad_rules(why, NULL, "toep_chance needs four_of_a_kind");
    rules->options = *options;
    return PT_OK;
}
