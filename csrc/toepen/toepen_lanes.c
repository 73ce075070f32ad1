/* Toepen's playouts in vector lanes. */
#define PT_HOT /* older processors get vectors too */
#include "../common/dispatch.h"
#include "../lanes/lanes.h"
#include "interface.h"

#ifndef PT_V3
/* Only the options named here may differ from the standard, so a new option is not covered until it is named. */
bool pt_toepen_has_lanes(const Rules *rules) {
    const pt_toepen_options *given = &rules->options;
    pt_toepen_options covered;
    pt_toepen_standard(&covered);
    covered.players = given->players;
    covered.limit = given->limit;
    covered.knocking = given->knocking;
    if (given->players <= 4) {
        covered.ends = given->ends;
        covered.four_of_a_kind = given->four_of_a_kind;
        covered.toep_chance = given->toep_chance;
        covered.dirty_laundry = given->dirty_laundry;
        covered.laundry_seven = given->laundry_seven;
        covered.poverty = given->poverty;
        if (given->jack_win == PT_TOEPEN_JACK_BONUS) covered.jack_win = given->jack_win;
    }
    return PT_LANES && !memcmp(&covered, given, sizeof covered);
}
#endif

#if PT_LANES
#include "../lanes/toepen_rounds.h"

#include "../generic/playout.inc"
#include "../lanes/block.inc"
#endif
