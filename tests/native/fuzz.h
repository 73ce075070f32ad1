/* What the two games' halves of the fuzz targets share. */
#include <stddef.h>
#include <stdint.h>

typedef enum { TARGET_rules, TARGET_setups, TARGET_moves, TARGET_views, TARGET_cards, TARGET_piles } Target;

typedef struct {
    const uint8_t *data;
    size_t size;
} Input;

/* The next byte, or 0 when there are no more. */
static inline unsigned take(Input *input) { return input->size ? (input->size--, *input->data++) : 0; }

void pt_toepen_fuzz_prepare(void);
void pt_tock_fuzz_prepare(void);
void pt_toepen_fuzz(Target target, Input *input);
void pt_tock_fuzz(Target target, Input *input);
