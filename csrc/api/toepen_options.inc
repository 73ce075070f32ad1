/* Toepen's options, as docs/toepen.md describes them: PT_OPTION(type, name, range, default).
 *
 * This table is the only place that declares them. It makes the fields of pt_toepen_options, their defaults and their
 * range checks; generic/options.inc explains the ranges. Add new rows at the end, with a default that plays as before.
 */
PT_OPTION(int32_t, players, FROM_TO(2, 8), 4)
PT_OPTION(int32_t, limit, FROM_TO(2, 100), 10)
PT_OPTION(int32_t, base_stake, UP_TO_THE_LIMIT, 1)
PT_OPTION(int32_t, knocking, WORDS(3, "any turn off"), PT_TOEPEN_KNOCKING_ANY)
PT_OPTION(int32_t, dealer, WORDS(2, "winner rotate"), PT_TOEPEN_DEALER_WINNER)
PT_OPTION(int32_t, ends, WORDS(2, "last_standing first_out"), PT_TOEPEN_ENDS_LAST_STANDING)
PT_OPTION(int32_t, folded_cards_win, FLAG, false)
PT_OPTION(int32_t, four_of_a_kind, FLAG, false)
PT_OPTION(int32_t, toep_chance, FLAG, false)
PT_OPTION(int32_t, dirty_laundry, FLAG, false)
PT_OPTION(int32_t, poverty, FLAG, false)
PT_OPTION(int32_t, laundry_seven, FLAG, true)
PT_OPTION(int32_t, jack_win, WORDS(3, "off bonus double"), PT_TOEPEN_JACK_OFF)
PT_OPTION(int32_t, pot, FLAG, false)
PT_OPTION(int32_t, ante, FROM_TO(1, 1000000000), 1)
PT_OPTION(int32_t, floor, FROM_TO(1, 1000000000), 4)
PT_OPTION(int32_t, top_up, FROM_TO(1, 1000000000), 1)
PT_OPTION(int32_t, pass_penalty, FROM_TO(0, 1000000000), 2)
PT_OPTION(int32_t, rounds, FROM_TO(1, 1000000), 12)
PT_OPTION(int32_t, max_bet, FROM_TO(1, 1000000000), 1000000000)
