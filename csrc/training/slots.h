/* What stepping a batch and asking a bot about it share. Include it after the game's actions. */
#ifndef PT_SLOTS_H
#define PT_SLOTS_H

#include "../common/random.h"

typedef GAME(slot) Slot;

enum { WORDS = (MAX_ACTIONS + 63) / 64 };

PT_INLINE bool is_paused(const pt_batch *batch, size_t i) { return batch->paused && batch->paused[i]; }

PT_INLINE bool is_stopped(const pt_batch_options *options) { return options->stop && *options->stop; }

static inline Move move_of_bot(const Rules *rules, const View *view, const pt_bot *bot, uint64_t seed, void *work) {
    Move move;
    /* A search fails only if it finds no deal that fits the view. */
    if (!GAME(bot_move_run)(rules, view, bot, seed, work, &move))
        GAME(bot_move)(rules, view, &(pt_bot){0}, seed, NULL, &move);
    return move;
}

#endif
