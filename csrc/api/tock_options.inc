/* Tock's options, as docs/tock.md describes them: PT_OPTION(type, name, range, default).
 *
 * This table is the only place that declares them. It makes the fields of pt_tock_options, their defaults and their
 * range checks; generic/options.inc explains the ranges. Add new rows at the end, with a default that plays as before.
 */
PT_OPTION(int32_t, players, TABLE_SIZES, 4)
PT_OPTION(int32_t, teams, FLAG, true)
PT_OPTION(int32_t, side, EITHER(16, 18), 18)
PT_OPTION(int32_t, gate, FROM_TO(0, 2), 1)
PT_OPTION(int32_t, decks, FROM_TO(1, 2), 1)
PT_OPTION(int32_t, jokers, FROM_TO(0, 6), 0)
PT_OPTION(int32_t, dealer_moves, WORDS(2, "shuffle deal"), PT_TOCK_DEALER_SHUFFLE)
PT_OPTION(int32_t, exchange, FLAG, true)
PT_OPTION(int32_t, joker, WORDS(2, "run wild"), PT_TOCK_JOKER_RUN)
PT_OPTION(int32_t, king_sweeps, FLAG, false)
PT_OPTION(int32_t, seven_sweeps, FLAG, true)
PT_OPTION(int32_t, seven_pawns, FROM_TO(1, 7), 7)
PT_OPTION(int32_t, five_moves_any, FLAG, false)
PT_OPTION(int32_t, swap_own, FLAG, true)
PT_OPTION(int32_t, swap_guard, FLAG, false)
PT_OPTION(int32_t, guard_returns, FLAG, false)
PT_OPTION(int32_t, home_entry, WORDS(2, "forced optional"), PT_TOCK_ENTRY_FORCED)
PT_OPTION(int32_t, overshoot, WORDS(2, "lap illegal"), PT_TOCK_OVERSHOOT_LAP)
PT_OPTION(int32_t, stuck, WORDS(2, "discard fold"), PT_TOCK_STUCK_DISCARD)
PT_OPTION(pt_tock_numbers, deals, HAND_SIZES, 3, 5, 4, 4)
PT_OPTION(pt_tock_numbers, ace, DISTANCES, 1, 1)
PT_OPTION(pt_tock_numbers, king, DISTANCES, 1, 13)
PT_OPTION(pt_tock_numbers, jack, DISTANCES, 0)
PT_OPTION(pt_tock_numbers, four, DISTANCES, 1, -4)
