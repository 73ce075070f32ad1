/* Toepen's options, and which of them go together. */
#include "interface.h"

#define OPTIONS_TABLE "../api/toepen_options.inc"
#define UP_TO_THE_LIMIT .low = 1, .high = 100, .range = "must be from 1 to the limit"
#include "../generic/options.inc"

static bool goes_with_pot(size_t offset) {
    bool is_money = offset >= offsetof(Options, pot) && offset <= offsetof(Options, max_bet);
    return is_money || offset == offsetof(Options, players) || offset == offsetof(Options, dealer);
}

static pt_status check_pot(const Options *options, pt_why *why) {
#define PT_OPTION(type, name, range, standard)                                                                         \
    if (options->name != standard && !goes_with_pot(offsetof(Options, name)))                                          \
        return bad_rules(why, NULL,                                                                                    \
                         #name " and pot cannot go together: a pot allows only players and dealer to change");
#include OPTIONS_TABLE
    return PT_OK;
}

static pt_status check_together(const Options *options, pt_why *why) {
    if (options->base_stake > options->limit) return bad_rules(why, "base_stake", "must be from 1 to the limit");
    if (options->pot) TRY(check_pot(options, why));
    if (options->toep_chance && !options->four_of_a_kind)
        return bad_rules(why, NULL, "toep_chance needs four_of_a_kind");
    return PT_OK;
}

pt_status pt_toepen_make_rules(Rules *rules, const Options *options, pt_why *why) {
    TRY(check_ranges(options, why));
    TRY(check_together(options, why));
    rules->options = *options;
    return PT_OK;
}

/* Every seat has a turn at each knock up to the limit, each trick, each seat's declaration and two more questions. */
uint32_t pt_toepen_longest_line(const Rules *rules) {
    int players = rules->options.players;
    return (uint32_t)(players * (rules->options.limit + PT_TOEPEN_MAX_HAND + players + 2));
}
