/* Worlds that agree with a view. Part of pytoep.h.
 *
 * Makes a whole game from a view and a generator alone: the cards that the viewer cannot see are dealt at random,
 * each way that agrees with what it knows being equally likely. The stock is always shuffled, and later deals are
 * not those of a game started with the same generator. PT_BAD_POSITION if no world fits, which only a view from
 * outside can bring about. Toepen's takes about 64 kB of stack.
 */

pt_status pt_toepen_sample(const pt_toepen_rules *rules, pt_toepen_game *game, const pt_toepen_view *view,
                           const pt_generator *generator, pt_why *why);
/* Reads the view once for `count` games, `stride` bytes apart, and leaves their generators alone. False if no world
 * fits. `random` moves on; started from `sample_seed`, it first gives the world that `sample` does. */
bool pt_toepen_sample_many(const pt_toepen_rules *rules, const pt_toepen_view *view, uint64_t *random,
                           pt_toepen_game *games, size_t stride, size_t count);
uint64_t pt_toepen_sample_seed(const pt_generator *generator);

pt_status pt_tock_sample(const pt_tock_rules *rules, pt_tock_game *game, const pt_tock_view *view,
                         const pt_generator *generator, pt_why *why);
bool pt_tock_sample_many(const pt_tock_rules *rules, const pt_tock_view *view, uint64_t *random, pt_tock_game *games,
                         size_t stride, size_t count);
uint64_t pt_tock_sample_seed(const pt_generator *generator);
