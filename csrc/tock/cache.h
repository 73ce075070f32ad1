/* The cache of sevens: the prefixes that have been found for coupled pawns, by how those pawns stand.
 *
 * Entries follow each other in `words`, and never change until the cache is full and is emptied. One thread at a time
 * adds one, and nobody waits for it. A reader copies an entry, and trusts the copy if no emptying came between.
 */
#ifndef PT_TOCK_CACHE_H
#define PT_TOCK_CACHE_H

#include "prefixes.h"

typedef pt_tock_cache Cache;

/* All that the prefixes depend on. */
typedef struct {
    uint64_t rules, coupled, independent;
} Shape;

/* The words of an entry. */
enum { ENTRY_RULES, ENTRY_COUPLED, ENTRY_INDEPENDENT, ENTRY_COUNTS, ENTRY_PREFIXES };

/* A prefix passes over other seats' pawns but for their guards, so only the distances between the coupled pawns and to
 * the next guard matter. Near their own start, so do the way to it and the lane. */
PT_INLINE Shape shape_of(const Rules *rules, const Board *board, int seat, const Sevens *sevens) {
    int start = rules->starts[seat];
    bool near_home = false;
    for (unsigned rest = sevens->walkers; rest; rest &= rest - 1) {
        int place = board->pawns[lowest(rest)];
        near_home |= !on_track(place) || distance(rules, square_of(place), start) <= STEPS + rules->options.gate;
    }
    int origin = near_home ? start : board->pawns[lowest(sevens->walkers)];
    unsigned home = near_home ? IN_BASE | lane_of(rules, board, seat) : 0;
    Shape shape = {rules->cache_user, 1u << 6 | home << 1 | (unsigned)sevens->leg_cost, 0};
    for (unsigned rest = sevens->walkers; rest; rest &= rest - 1) {
        int place = board->pawns[lowest(rest)], square = square_of(place);
        int spot = on_track(place) ? distance(rules, origin, square) | (place & GUARD) : place;
        shape.coupled =
            shape.coupled << 12 | (unsigned)(spot << 3 | min_int(rules->clear[board->guards][square][0], STEPS));
    }
    /* A pawn has at most two ways to take some steps, so four pawns' ways fit side by side in each byte. */
    for (int i = 0; i < PAWNS; i++)
        if (sevens->ways[i] > 1) shape.independent = shape.independent << 2 | sevens->ways[i];
    return shape;
}

#if PT_BUILTINS && __SIZEOF_POINTER__ == 8

#define LOAD(word) __atomic_load_n(&(word), __ATOMIC_ACQUIRE)
#define STORE(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELEASE)

PT_INLINE uint64_t new_cache_user(Cache *cache) { return __atomic_add_fetch(&cache->users, 1, __ATOMIC_RELAXED); }

PT_INLINE uint32_t *slot_of(Cache *cache, Shape shape) {
    const uint64_t odd = 0x9e3779b97f4a7c15u;
    uint64_t hash = (shape.independent ^ shape.independent >> 29 ^ shape.rules << 40) * odd;
    hash = (hash ^ hash >> 32 ^ shape.coupled) * odd;
    return &cache->slots[(hash >> 32) * PT_TOCK_CACHE_SLOTS >> 32];
}

/* Fills in the prefixes and the count, if the cache has them. */
PT_INLINE bool recall_prefixes(Cache *cache, Shape shape, Sevens *sevens) {
    uint64_t emptied = LOAD(cache->emptied);
    const uint64_t *entry = cache->words + LOAD(*slot_of(cache, shape));
    if (LOAD(entry[ENTRY_RULES]) != shape.rules || LOAD(entry[ENTRY_COUPLED]) != shape.coupled ||
        LOAD(entry[ENTRY_INDEPENDENT]) != shape.independent)
        return false;
    uint64_t counts = LOAD(entry[ENTRY_COUNTS]);
    uint32_t prefix_count = (uint32_t)counts;
    if (prefix_count > MOST_PREFIXES) return false; /* another thread is writing over the entry */
    for (uint32_t i = 0; i < prefix_count; i++) sevens->prefixes[i] = LOAD(entry[ENTRY_PREFIXES + i]);
    sevens->prefix_count = prefix_count;
    sevens->count = (uint32_t)(counts >> 32);
    return LOAD(cache->emptied) == emptied;
}

/* Slots go first: a reader that sees the new `emptied` must not find an old entry. */
static inline void empty_cache(Cache *cache) {
    for (int i = 0; i < PT_TOCK_CACHE_SLOTS; i++) STORE(cache->slots[i], 0);
    STORE(cache->emptied, LOAD(cache->emptied) + 1);
    cache->used = 0;
}

/* An empty slot leads to word 0, so the first words stay zero, which is no shape. Each entry starts where the longest
 * would fit, so that a reader who is misled about its length stays within the cache. */
static inline void keep_prefixes(Cache *cache, Shape shape, const Sevens *sevens) {
    if (__atomic_exchange_n(&cache->writing, 1, __ATOMIC_ACQUIRE)) return;
    if (cache->used + 2 * ENTRY_PREFIXES + MOST_PREFIXES > PT_TOCK_CACHE_WORDS) empty_cache(cache);
    uint32_t at = ENTRY_PREFIXES + cache->used;
    uint64_t *entry = cache->words + at;
    STORE(entry[ENTRY_RULES], shape.rules);
    STORE(entry[ENTRY_COUPLED], shape.coupled);
    STORE(entry[ENTRY_INDEPENDENT], shape.independent);
    STORE(entry[ENTRY_COUNTS], (uint64_t)sevens->count << 32 | sevens->prefix_count);
    for (uint32_t i = 0; i < sevens->prefix_count; i++) STORE(entry[ENTRY_PREFIXES + i], sevens->prefixes[i]);
    STORE(*slot_of(cache, shape), at);
    cache->used = at + sevens->prefix_count;
    STORE(cache->writing, 0);
}

#undef LOAD
#undef STORE

#else /* Without atomic words nothing is kept. */

PT_INLINE uint64_t new_cache_user(Cache *cache) { return (void)cache, 0; }
PT_INLINE bool recall_prefixes(Cache *cache, Shape shape, Sevens *sevens) {
    (void)cache, (void)shape, (void)sevens;
    return false;
}
PT_INLINE void keep_prefixes(Cache *cache, Shape shape, const Sevens *sevens) {
    (void)cache, (void)shape, (void)sevens;
}

#endif
#endif
