/* Move lists, perft and playouts for Tock. */
#define PT_TOCK_INLINE_PLAYS
#include "../common/dispatch.h"
#include "interface.h"

#include "../generic/moves.inc"
#include "../generic/perft.inc"
#include "../generic/playouts.inc"

DISPATCHED(uint32_t, count_plays, (const Rules *rules, const State *state, uint64_t ranks, MoveGen *gen),
           (rules, state, ranks, gen))
DISPATCHED_VOID(nth_play, (const Rules *rules, const State *state, const MoveGen *gen, uint32_t index, Move *move),
                (rules, state, gen, index, move))
DISPATCHED_VOID(list_plays,
                (const Rules *rules, const State *state, const MoveGen *gen, uint32_t first, uint32_t end, Move *moves),
                (rules, state, gen, first, end, moves))
