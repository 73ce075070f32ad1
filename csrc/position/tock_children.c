/* The children of a Tock position, and its playouts. */
#include "../common/dispatch.h"
#include "../tock/seen.h"

#include "../generic/children.inc"
