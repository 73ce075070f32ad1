/* Toepen's actions, one at a time, and its chance nodes. */
#include "toepen_actions.h"
#include "toepen_observation.h"

Move pt_toepen_decode_action(int action) { return decode_action(action); }

enum { MAX_MOVES = PT_TOEPEN_MAX_MOVES };

#include "actions.inc"
#include "bot_actions.inc"
#include "chance.inc"
