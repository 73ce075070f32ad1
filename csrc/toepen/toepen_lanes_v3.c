#define PT_V3
#include "../common/dispatch.h"

#if PT_DISPATCH
#include "toepen_lanes.c"
#endif
