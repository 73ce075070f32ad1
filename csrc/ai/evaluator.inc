/* The evaluator: all that the tree search knows about playing well. Include it after the game's interface.h.
 *
 * The game defines PublicMemory: what the whole table remembers of this deal beyond the state, such as the cards
 * played. Only `evaluate` and `world_weight` may read another seat's cards. A member marked optional may be NULL.
 */
#include "../common/random.h"

typedef struct {
    /* The chance that the seat's team wins, between deals or at the end. */
    float (*evaluate)(const Rules *rules, const State *state, int seat);
    /* Optional. A guess at the chance of winning after a move, give or take a constant. It orders the root's moves. */
    float (*prior)(const Rules *rules, const State *state, const Move *move);

    /* The rollout policy: the searching seat's own move beyond the tree, and the baseline at the root. */
    Move (*policy)(const Rules *rules, const State *state, PublicMemory memory, Random *random);
    /* Optional. Whether that policy makes the move that a seat has out of turn. */
    bool (*interjects)(const State *state, PublicMemory memory, int seat);

    /* The opponent model: another seat's move. `style`, from 0 to 1, is drawn once for each simulation. */
    Move (*opponent)(const Rules *rules, const State *state, PublicMemory memory, float style, Random *random);
    /* Optional. Above 0: how well a sampled world explains the others' play so far. */
    float (*world_weight)(const Rules *rules, const View *view, PublicMemory memory, const State *world);
    int world_draws;            /* worlds to draw and weigh for each one that is searched */
    bool branches_on_opponents; /* whether they have few enough moves to give each a node */

    /* Optional: the memory that a view holds, and the memory after a move. */
    PublicMemory (*recall)(const Rules *rules, const View *view);
    PublicMemory (*remember)(PublicMemory memory, const Move *move);
} Evaluator;
