/* Tock in lanes: sevens, which are left to the scalar core.
 *
 * How four pawns can share a seven follows from their *shape*: the gaps between them, and the way ahead of each, as far
 * as seven steps go. The core lists the sevens of each new shape, and the cache keeps their *effects*. Entries are
 * added and never changed, so threads can share it. A lane whose shape finds no room there asks the core each time,
 * and gets the same sevens in the same order.
 */
#ifndef PT_LANES_TOCK_SEVENS_H
#define PT_LANES_TOCK_SEVENS_H

#include "tock_table.h"

/* The other cards have at most 67 moves, and the sum must fit in a byte. One seat's pawns alone reach 132 sevens. */
enum { MOST_LANE_SEVENS = 188, MOST_PROBES = 8 };

/* An effect has a byte for each pawn, by progress: its steps, how many squares it captures on, and IS_CAPTURED. */
enum { STEP_BITS = 7, SWEPT_SHIFT = 3, IS_CAPTURED = 128 };

/* An entry holds the shape, which is never 0, then the place of its first effect, and their count in the last byte. */
enum { SHAPE_SHIFT = 31, PLACE_SHIFT = 8 };

static_assert(PT_TOCK_CACHE_EFFECTS < 1 << (SHAPE_SHIFT - PLACE_SHIFT), "a place fits");

/* The sevens in one lane, as the core lists them. The seat whose pawns are played is seat 0 of its board. */
typedef struct {
    State state;
    Move moves[MOST_LANE_SEVENS];
    uint32_t count;
} Listing;

/* Puts seat 0's pawns in the lanes' order, which has a guard first. `sorted_places` has it last. */
static void number_by_progress(Board *board) {
    uint32_t places = sorted_places(board, 0);
    int guards = has(board->guards, 0);
    board->pawns[0] = GUARD;
    for (int i = guards; i < PAWNS; i++, places >>= 8) board->pawns[i] = places & 0xff;
}

static void ask_core(const Rules *rules, const Table *table, int lane, int played, uint32_t wanted, Listing *listing) {
    memset(&listing->state, 0, sizeof listing->state);
    read_board(rules, table, lane, &listing->state.board, played);
    number_by_progress(&listing->state.board);
    add_card(&listing->state.hands[0], 4 * SEVEN);
    listing->count = pt_tock_moves(rules, &listing->state, 0, listing->moves, wanted);
    if (listing->moves[0].kind != PT_TOCK_STEP) listing->count = 0;
    /* Should a new rule break the bound, moves go missing but no memory is overwritten. */
    PT_ASSERT(listing->count <= MOST_LANE_SEVENS);
    listing->count = (uint32_t)min_int((int)listing->count, MOST_LANE_SEVENS);
}

static uint32_t effect_of(const Rules *rules, Board board, const Move *move) {
    uint32_t effect = 0;
    for (const Leg *leg = move->legs; leg < move->legs + move->leg_count; leg++) {
        int pawn = own_pawn_on(&board, 0, leg->from), place = board.pawns[pawn];
        int passed = on_track(place) ? track_steps(rules, 0, place, leg->to) : 0;
        int swept = rules->options.seven_sweeps ? passed : on_track(leg->to);
        effect |= (uint32_t)(steps_of(rules, 0, place, leg->to) | swept << SWEPT_SHIFT) << 8 * pawn;
        advance(rules, &board, pawn, leg->to, rules->options.seven_sweeps);
    }
    for (int pawn = 0; pawn < PAWNS; pawn++) effect |= (uint32_t)(board.pawns[pawn] == BASE) * IS_CAPTURED << 8 * pawn;
    return effect;
}

/* Fills an empty entry, and returns what it holds then, which may be another thread's shape. 0 if the cache is full. */
PT_NOINLINE uint64_t learn_shape(const Rules *rules, const Table *table, int lane, int played, uint64_t shape,
                                 uint64_t *slot) {
    pt_tock_cache *cache = rules->cache;
    Listing listing;
    if (__atomic_load_n(&cache->effect_count, __ATOMIC_RELAXED) > PT_TOCK_CACHE_EFFECTS - MOST_LANE_SEVENS) return 0;
    ask_core(rules, table, lane, played, MOST_LANE_SEVENS, &listing);
    uint64_t place = __atomic_fetch_add(&cache->effect_count, listing.count, __ATOMIC_RELAXED), found = 0;
    if (place + listing.count > PT_TOCK_CACHE_EFFECTS) return 0;
    for (uint32_t i = 0; i < listing.count; i++)
        cache->effects[place + i] = effect_of(rules, listing.state.board, &listing.moves[i]);
    uint64_t entry = shape << SHAPE_SHIFT | place << PLACE_SHIFT | listing.count;
    return __atomic_compare_exchange_n(slot, &found, entry, false, __ATOMIC_RELEASE, __ATOMIC_ACQUIRE) ? entry : found;
}

/* The entry for a lane's shape, or 0 if there is no room for it. */
PT_INLINE uint64_t find_shape(const Rules *rules, const Table *table, int lane, int played, uint64_t shape) {
    uint64_t hash = shape * 0x9e3779b97f4a7c15u >> 32;
    for (uint64_t probe = 0; probe < MOST_PROBES; probe++) {
        uint64_t *slot = &rules->cache->shapes[(hash + probe) % PT_TOCK_CACHE_SHAPES];
        uint64_t entry = __atomic_load_n(slot, __ATOMIC_ACQUIRE);
        if (__builtin_expect(entry >> SHAPE_SHIFT == shape, 1)) return entry;
        if (!entry) entry = learn_shape(rules, table, lane, played, shape, slot);
        if (!entry || entry >> SHAPE_SHIFT == shape) return entry;
    }
    return 0;
}

PT_NOINLINE uint8_t count_by_core(const Rules *rules, const Table *table, int lane, int played) {
    Listing listing;
    ask_core(rules, table, lane, played, 1, &listing);
    return (uint8_t)listing.count;
}

PT_NOINLINE void play_by_core(const Rules *rules, Table *table, int lane, int played, uint32_t index) {
    Listing listing;
    ask_core(rules, table, lane, played, index + 1, &listing);
    move_pawns(rules, &listing.state.board, 0, &listing.moves[index], NULL);
    load_board(rules, table, lane, &listing.state.board, played);
}

#endif
