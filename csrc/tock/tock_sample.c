/* A whole game of Tock from a view. */
#include "sample.h"

#include "../generic/sample.inc"
