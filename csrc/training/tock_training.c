/* Tock's actions, one at a time, and its chance nodes. */
#include "tock_actions.h"
#include "tock_observation.h"

Action pt_tock_decode_action(const Rules *rules, int action) {
    return decode_action(rules, action >= 0 && action < MAX_ACTIONS ? action : 0);
}

enum { MAX_MOVES = PT_TOCK_MAX_MOVES };

#include "actions.inc"
#include "bot_actions.inc"
#include "chance.inc"
