/* A whole game of Toepen from a view. */
#include "sample.h"

#include "../generic/sample.inc"
