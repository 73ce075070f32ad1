/* Batches of Toepen. */
#include "../common/dispatch.h"
#include "toepen_actions.h"
#include "toepen_observation.h"

#include "batch.inc"
