/* Perft, playouts and microbenchmarks for Tock. */
#define PT_HOT
#include "interface.h"

#include "../generic/microbench.inc"
#include "../generic/perft.inc"
#include "../generic/playouts.inc"
