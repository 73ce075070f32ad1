/* The children of a Toepen position, and its playouts. */
#include "../common/dispatch.h"
#include "toepen_line.h"

#include "../generic/children.inc"
