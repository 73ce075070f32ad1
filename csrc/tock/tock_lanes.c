/* Tock's playouts in vector lanes. */
#define PT_HOT /* older processors get vectors too */
#include "../common/dispatch.h"
#include "../lanes/lanes.h"
#include "interface.h"

#ifndef PT_V3
/* The standard rules and Keezen's, each exactly, so a new option is covered only at its default. */
bool pt_tock_has_lanes(const Rules *rules) {
    pt_tock_options covered;
    pt_tock_standard(&covered);
    if (rules->options.guard_returns) {
        covered.side = 16;
        covered.exchange = covered.seven_sweeps = covered.swap_own = false;
        covered.swap_guard = covered.guard_returns = true;
        covered.dealer_moves = PT_TOCK_DEALER_DEAL;
        covered.king = rules->options.king; /* the items of an empty list may be anything */
        covered.king.count = 0;
        covered.seven_pawns = 2;
        covered.overshoot = PT_TOCK_OVERSHOOT_ILLEGAL;
        covered.stuck = PT_TOCK_STUCK_FOLD;
    }
    /* Without the cache, sevens cost more than lanes gain. */
    return PT_LANES && rules->cache && !memcmp(&covered, &rules->options, sizeof covered);
}
#endif

#if PT_LANES
#include "../lanes/tock_deals.h"

#include "../generic/playout.inc"
#include "../lanes/block.inc"
#endif
