/* Perft, playouts and microbenchmarks for Toepen. */
#define PT_HOT
#include "interface.h"

#include "../generic/microbench.inc"
#include "../generic/perft.inc"
#include "../generic/playouts.inc"
