/* Tock's side of the solver: one team against all the others, for a win within this deal. */
#include "../common/dispatch.h"
#include "../common/random.h"
#include "solve_table.h"
#include "solve_tock_bounds.h"

enum { MOST_PLIES = PT_TOCK_LONGEST_LINE, MOST_FIRST_MOVES = PT_TOCK_MAX_MOVES };

typedef struct {
    State state;
    unsigned team; /* the seats that are to win */
} Node;

/* Each item of `order` is a move's index, with its priority in the bits above. */
typedef struct {
    uint32_t count, order[PT_TOCK_MAX_MOVES];
    MoveGen gen;
} MovePicker;

enum { INDEX_BITS = 16, MOST_PRIORITY = UINT16_MAX };

static_assert(PT_TOCK_MAX_MOVES <= 1 << INDEX_BITS, "an index fits beside its priority");

PT_INLINE pt_verdict play_nth(const Rules *rules, const Node *node, const MoveGen *gen, uint32_t index, Node *child) {
    Move move;
    nth_move(rules, &node->state, gen, index, &move);
    *child = *node;
    apply(rules, &child->state, node->state.turn, &move, NULL);
    if (!in_play(&child->state)) return child->state.winners & node->team ? PT_WINS : PT_FAILS;
    return is_out_of_reach(rules, &child->state, child->team) ? PT_FAILS : PT_UNDECIDED;
}

/* How far the team is from home, for ordering moves. Coming out and going in each count as a quarter of a lap. */
PT_INLINE uint32_t way_to_go(const Rules *rules, const Node *node) {
    Need need = find_need(rules, &node->state.board, node->team, 0);
    return (uint32_t)(need.steps + rules->track / 4 * (need.outs + need.far));
}

PT_INLINE bool is_ours(const Node *node) { return has(node->team, node->state.turn); }
PT_INLINE bool has_moves(const MovePicker *picker) { return picker->count; }

static inline void pick_only(const Node *root, MovePicker *picker, uint32_t index) {
    (void)root;
    picker->count = 1;
    picker->order[0] = index;
}

/* Looks one move ahead. A move that decides the node is the only one to try, and one that is known to be bad is
 * dropped. The team tries its moves by how near home they bring it, and its rivals the other way round. */
PT_INLINE void init_picker(const Rules *rules, const Node *node, MovePicker *picker) {
    uint32_t count = count_moves(rules, &node->state, &picker->gen);
    picker->count = 0;
    for (uint32_t i = 0; count > 1 && i < count; i++) {
        Node child;
        pt_verdict verdict = play_nth(rules, node, &picker->gen, i, &child);
        if (verdict == (is_ours(node) ? PT_WINS : PT_FAILS)) {
            pick_only(node, picker, i);
            return;
        }
        if (verdict) continue;
        uint32_t way = way_to_go(rules, &child);
        picker->order[picker->count++] = (is_ours(node) ? MOST_PRIORITY - way : way) << INDEX_BITS | i;
    }
    if (!picker->count) pick_only(node, picker, 0);
}

PT_INLINE pt_verdict play_next(const Rules *rules, const Node *node, MovePicker *picker, Node *child) {
    uint32_t *best = picker->order;
    for (uint32_t i = 1; i < picker->count; i++)
        if (picker->order[i] > *best) best = &picker->order[i];
    uint32_t index = *best & (bit(INDEX_BITS) - 1);
    *best = picker->order[--picker->count];
    return play_nth(rules, node, &picker->gen, index, child);
}

/* A position is too long for the table, so this is a hash of the game's own key, and of how far the stock is drawn. */
PT_INLINE bool find_key(const Rules *rules, const Node *node, Key *key) {
    uint8_t bytes[PT_MAX_KEY + sizeof(uint64_t)];
    size_t size = GAME(key)(rules, &node->state, bytes);
    memset(bytes + size, 0, sizeof(uint64_t));
    Random high = node->state.stock_size, low = size;
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, bytes + at, sizeof word);
        high ^= word;
        high = random_word(&high);
        low += high;
        low = random_word(&low);
    }
    *key = (Key){high, low << 8};
    return true;
}

static inline uint32_t init_root(const Rules *rules, const State *state, Node *root, MovePicker *picker) {
    if (!in_play(state)) return 0;
    *root = (Node){*state, rules->team_seats[state->turn]};
    return count_moves(rules, state, &picker->gen);
}

/* The move generator has already merged the cards of one rank, and the moves with one outcome. */
static inline uint32_t first_equivalent(const Node *root, uint32_t index) {
    (void)root;
    return index;
}

#include "solve.inc"
