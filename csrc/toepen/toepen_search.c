#include "contract.h"

#include "../search/perft.h"
#include "../search/playouts.h"
