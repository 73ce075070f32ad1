#define PT_V3
#include "../common/dispatch.h"

#if PT_DISPATCH
#include "tock_lanes.c"
#endif
