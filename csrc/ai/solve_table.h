/* The solver's transposition table. It starts small and doubles in place, so a short search clears little memory. */
#ifndef PT_SOLVE_TABLE_H
#define PT_SOLVE_TABLE_H

#include "../common/bits.h"

#include <string.h>

/* 120 bits that name a position. The lowest byte of `low` is 0. */
typedef struct {
    uint64_t high, low;
} Key;

/* A key whose lowest byte holds the ply, and below that one bit for a win. Plies count from 1, so an empty entry is all
 * zeros. */
typedef Key Entry;

enum { ENTRY_DATA = 0xff, MOST_TABLE_PLIES = ENTRY_DATA / 2, FIRST_BUCKETS = 32 };

/* The entry nearest the root saves the most work, so it stays. The other is always replaced. */
typedef struct {
    Entry nearest, latest;
} Bucket;

typedef struct {
    Bucket *buckets;
    size_t size, capacity; /* buckets in use, which is a power of two, and those there is room for */
    size_t stores;
} Transpositions;

static inline void init_table(Transpositions *table, Bucket *buckets, size_t capacity) {
    *table = (Transpositions){buckets, FIRST_BUCKETS, capacity, 0};
    while (table->size > capacity) table->size /= 2;
    memset(buckets, 0, table->size * sizeof *buckets);
}

/* The multipliers are SplitMix64's. The byte that an entry adds to its key is left out. */
PT_INLINE Bucket *bucket_of(const Transpositions *table, Key key) {
    uint64_t mixed = key.high * 0x9e3779b97f4a7c15u + (key.low >> 8) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ mixed >> 32) * 0x94d049bb133111ebu;
    return &table->buckets[(mixed ^ mixed >> 32) & (table->size - 1)];
}

PT_INLINE unsigned ply_of(Entry entry) { return (unsigned)(entry.low & ENTRY_DATA) / 2; }
PT_INLINE pt_verdict verdict_of(Entry entry) { return entry.low & 1 ? PT_WINS : PT_FAILS; }

PT_INLINE bool matches(Entry entry, Key key) {
    return entry.high == key.high && (entry.low & ~(uint64_t)ENTRY_DATA) == key.low && ply_of(entry);
}

PT_INLINE pt_verdict probe(const Transpositions *table, Key key) {
    const Bucket *bucket = bucket_of(table, key);
    if (matches(bucket->nearest, key)) return verdict_of(bucket->nearest);
    return matches(bucket->latest, key) ? verdict_of(bucket->latest) : PT_UNDECIDED;
}

PT_INLINE void insert(Transpositions *table, Entry entry) {
    Bucket *bucket = bucket_of(table, entry);
    if (ply_of(bucket->nearest) && ply_of(bucket->nearest) < ply_of(entry))
        bucket->latest = entry;
    else
        *bucket = (Bucket){entry, bucket->nearest};
}

/* An entry either stays in its bucket or moves to the same one of the new half. */
static void double_table(Transpositions *table) {
    size_t half = table->size;
    table->size *= 2;
    for (size_t i = 0; i < half; i++) {
        Bucket old = table->buckets[i];
        table->buckets[i] = table->buckets[half + i] = (Bucket){{0, 0}, {0, 0}};
        if (ply_of(old.nearest)) insert(table, old.nearest);
        if (ply_of(old.latest)) insert(table, old.latest);
    }
}

PT_INLINE void store(Transpositions *table, Key key, unsigned ply, pt_verdict verdict) {
    if (++table->stores > table->size && table->size <= table->capacity / 2) double_table(table);
    insert(table, (Entry){key.high, key.low | 2 * ply | (verdict == PT_WINS)});
}

#endif
