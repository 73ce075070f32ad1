/* pytoep: the rules of Toepen and Tock. This is the one header to include.
 *
 * The caller owns all memory. Nothing here allocates, does I/O or keeps global state, so separate objects may
 * be used from separate threads. A call that returns a status other than PT_OK has changed nothing but its
 * `why`, which may be NULL. Rules, states and games are trusted: make them with the functions here, and do
 * not write into them. Options, setups, moves and loaded views are not trusted: each is checked.
 *
 * The Python binding is cut from the files below, so they hold plain declarations only. A function whose name
 * ends in `_run` may take long, and the binding lets go of the GIL around it.
 */
#ifndef PYTOEP_H
#define PYTOEP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Makes a field of each row of a table of options. */
#define PT_OPTION(type, name, ...) type name;

#include "api/common.h"
#include "api/toepen.h"
#include "api/tock.h"
#include "api/journal.h"
#include "api/search.h"
#include "api/solve.h"
#include "api/sample.h"
#include "api/follow.h"
#include "api/bots.h"
#include "api/batch.h"
#include "api/position.h"

#undef PT_OPTION

#ifdef __cplusplus
}
#endif
#endif
