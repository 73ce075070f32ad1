/* Perft and playouts for Toepen. */
#include "../common/dispatch.h"
#include "interface.h"

#include "../generic/perft.inc"
#include "../generic/playouts.inc"
