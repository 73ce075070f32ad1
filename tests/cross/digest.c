/* Prints digests of games, searches and batches that every machine must agree on. It uses pytoep.h alone.
 *
 * Values are hashed as numbers and never as memory, so byte order and padding count only if they change a result.
 */
#include "pytoep.h"

#include "presets.h" /* written by __main__.py */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 20, MOST_MOVES = 3000, SEARCHES = 12, ITERATIONS = 400, BATCH = 16, BATCH_STEPS = 1500 };

static uint64_t digest;

/* FNV-1a, with a shift that lets the high bits count too. */
static void add(uint64_t value) {
    digest = (digest ^ value) * 0x100000001b3u;
    digest ^= digest >> 32;
}

static void add_real(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    add(bits);
}

static void add_bytes(const void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) add(((const uint8_t *)bytes)[i]);
}

static void add_log(const pt_log *log) {
    for (const pt_event *event = log->events; event < log->events + log->count; event++) {
        const int64_t fields[] = {event->type,   event->seat,   event->other, event->detail,
                                  event->secret, event->amount, event->total};
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) add((uint64_t)fields[i]);
        for (int i = 0; i < event->count; i++) add(event->items[i]);
    }
}

static void report(const char *preset, const char *part) {
    printf("%s %s %016" PRIx64 "\n", preset, part, digest);
    digest = 0;
}

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "failed to %s\n", what);
    exit(1);
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    require(memory, "allocate");
    return memory;
}

static uint32_t choose(uint32_t *random, uint32_t count) {
    *random = *random * 1664525u + 1013904223u;
    return (*random >> 16) % count;
}

static void toepen_use_cache(pt_toepen_rules *rules) { (void)rules; }

static void tock_use_cache(pt_tock_rules *rules) {
    static pt_tock_cache cache;
    pt_tock_use_cache(rules, &cache);
}

#define GAME(name) pt_toepen_##name
#define CONSTANT(name) PT_TOEPEN_##name
#define OWN(name) toepen_##name
#include "game.inc"

#define GAME(name) pt_tock_##name
#define CONSTANT(name) PT_TOCK_##name
#define OWN(name) tock_##name
#include "game.inc"

int main(void) {
    toepen_digest_presets();
    tock_digest_presets();
    return 0;
}
