/* Toepen's actions, one at a time, and its chance nodes. */
#include "toepen_actions.h"
#include "toepen_observation.h"

Move pt_toepen_decode_action(int action) { return decode_action(action); }

#include "actions.inc"
#include "chance.inc"
