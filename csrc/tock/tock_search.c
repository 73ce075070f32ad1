#include "contract.h"

#include "../search/drill.h"
#include "../search/perft.h"
#include "../search/playouts.h"
