/* Where the games of a job of playouts start. */
#include "../common/random.h"

typedef struct {
    const State *root; /* or NULL, and then each game has a world of its own from `draw_world` */
    void (*draw_world)(const Rules *rules, void *sampler, Random *random, State *state);
    void *sampler;
    int seat; /* who makes the job's `first` move */
} Origin;

/* From playouts.inc. */
bool GAME(playouts_from)(const Rules *rules, const Origin *origin, pt_playouts *job, State *work, uint64_t budget);
