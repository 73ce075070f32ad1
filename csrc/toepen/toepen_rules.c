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

#define NEEDS_STANDARD_CARDS(name)                                                                                     \
    if (options->name && options->hand_size != PT_TOEPEN_HAND)                                                         \
        return bad_rules(why, NULL, #name " needs hand_size=4");                                                       \
    if (options->name && options->suits != SUITS) return bad_rules(why, NULL, #name " needs suits=4");                 \
    if (options->name && options->ranks != RANKS) return bad_rules(why, NULL, #name " needs ranks=8")

static pt_status check_cards(const Options *options, pt_why *why) {
    NEEDS_STANDARD_CARDS(four_of_a_kind);
    NEEDS_STANDARD_CARDS(dirty_laundry);
    NEEDS_STANDARD_CARDS(jack_win);
    NEEDS_STANDARD_CARDS(final);
    if (options->players * options->hand_size <= options->suits * options->ranks) return PT_OK;
    return bad_rules(why, NULL,
                     "the pack is too small for the deal: players times hand_size must be at most suits times ranks");
}

static pt_status check_together(const Options *options, pt_why *why) {
    if (options->base_stake > options->limit) return bad_rules(why, "base_stake", "must be from 1 to the limit");
    if (options->pot) TRY(check_pot(options, why));
    if (options->toep_chance && !options->four_of_a_kind)
        return bad_rules(why, NULL, "toep_chance needs four_of_a_kind");
    if (options->poor_leads && !options->poverty) return bad_rules(why, NULL, "poor_leads needs poverty");
    if (options->blind_knock && options->knocking == PT_TOEPEN_KNOCKING_OFF)
        return bad_rules(why, NULL, "blind_knock and knocking='off' cannot go together");
    return check_cards(options, why);
}

/* The first suits and the strongest ranks. Seeded deals depend on this order. */
static void sort_pack(Rules *rules) {
    for (int card = 0; card < PT_TOEPEN_CARDS; card++) {
        if (suit_of(card) >= rules->options.suits || rank_of(card) < RANKS - rules->options.ranks) continue;
        rules->pack_set |= bit(card);
        rules->pack[rules->cards++] = (uint8_t)card;
    }
}

pt_status pt_toepen_make_rules(Rules *rules, const Options *given, pt_why *why) {
    Options options = *given; /* a copy: `given` may point into the rules */
    TRY(check_ranges(&options, why));
    TRY(check_together(&options, why));
    memset(rules, 0, sizeof *rules);
    rules->options = options;
    rules->last_round = (uint32_t)(options.pot ? options.rounds : options.max_rounds);
    rules->lowest_score = options.jack_win == PT_TOEPEN_JACK_CREDIT ? -options.limit : 0;
    sort_pack(rules);
    return PT_OK;
}

/* Every seat has a turn at each knock up to the limit, each trick, each seat's declaration and two more questions. */
uint32_t pt_toepen_longest_line(const Rules *rules) {
    int players = rules->options.players;
    return (uint32_t)(players * (rules->options.limit - rules->lowest_score + PT_TOEPEN_MAX_HAND + players + 2));
}
