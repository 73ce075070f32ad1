/* The children of a Tock position, and its playouts. */
#include "../common/dispatch.h"
#include "tock_line.h"

#include "../generic/children.inc"
