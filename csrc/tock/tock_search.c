/* Move lists, perft and playouts for Tock. */
#include "../common/dispatch.h"
#include "interface.h"

#include "../generic/moves.inc"
#include "../generic/perft.inc"
#include "../generic/playouts.inc"
