/* Move lists, perft and playouts for Toepen. */
#include "../common/dispatch.h"
#include "interface.h"

#include "../generic/moves.inc"
#include "../generic/perft.inc"
#include "../generic/playouts.inc"
