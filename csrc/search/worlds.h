/* Sampling worlds, written once. A game's sample.h includes this after:
 *
 *   Sampler                                           what is worked out once for a view; it has no pointers
 *   bool read_view(rules, view, sampler)              fills it; false if it is plain that no world fits
 *   bool try_world(rules, sampler, random, state, n)  try number n. It may fail, but favours no world
 *   MOST_TRIES                                        so many that a view with any world all but surely gets one
 *
 * Sampling writes to the Sampler, so each thread needs its own.
 */

PT_INLINE bool find_world(const Rules *rules, Sampler *sampler, Random *random, State *state) {
    for (uint32_t tries = 0; tries < MOST_TRIES; tries++)
        if (try_world(rules, sampler, random, state, tries)) return true;
    return false;
}

/* The same world every time, which proves that there is one. */
static inline bool find_witness(const Rules *rules, Sampler *sampler, State *state) {
    Random fixed = 0;
    return find_world(rules, sampler, &fixed, state);
}

/* False if no world fits the view. */
static inline bool prepare_sampler(const Rules *rules, const GAME(view) * view, Sampler *sampler) {
    State witness;
    return read_view(rules, view, sampler) && find_witness(rules, sampler, &witness);
}

/* Writes a whole state, with a shuffled stock. The witness puts a hard limit on the time that this takes. */
static inline void sample_world(const Rules *rules, Sampler *sampler, Random *random, State *state) {
    if (!find_world(rules, sampler, random, state)) find_witness(rules, sampler, state);
}
