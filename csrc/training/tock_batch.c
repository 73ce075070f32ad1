/* Batches of Tock. */
#include "../common/dispatch.h"
#include "tock_actions.h"
#include "tock_observation.h"

#include "batch.inc"
