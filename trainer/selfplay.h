/* What the trainer calls in C. cffi reads this file too, so it has no preprocessor lines. */

/* Training samples, in the layout of torch's EmbeddingBag. The caller sets the first six. */
typedef struct {
    int32_t capacity, input_capacity;
    int32_t *inputs, *offsets; /* sample i has the inputs from offsets[i] to before offsets[i + 1] */
    float *targets;            /* a row for each sample, with a column for each output */
    bool *trained;             /* likewise: which of the targets are set */
    int32_t count;
} Samples;

typedef struct {
    uint32_t layout, inputs, wide, narrow, outputs, max_active;
} NetworkShape;

NetworkShape network_shape(void);
/* Aligns the network in `memory`, which must have `network_bytes`. NULL if the core refuses the file. */
size_t network_bytes(void);
const void *load_network(const void *file, size_t size, void *memory);

/* Fills `samples` from whole games, each at one of the `tables`, which are the game's rules. With a `rival`, which only
 * Toepen takes, the learner has one seat and that network plays the others. */
void self_play(const void *const *tables, uint32_t table_count, const void *learner, const void *rival, uint64_t seed,
               Samples *samples);
/* The share of games that a network's team wins against a rival, or with NULL against the heuristic. */
double win_rate(const void *table, const void *network, const void *rival, uint64_t seed, uint32_t games);
