/* Moves as numbered actions, and the parts of a batch that are no hot loop. Include it after the game's actions and
 * observation. */
#include "slots.h"

/* Adds a legal action to the draft. True if the move is then complete. */
static inline bool enter(const Rules *rules, const State *state, Move *draft, int action);
/* Whether the draft begins that legal move, however it is spelled. */
static inline bool leads_to(const Move *draft, const Move *move);
/* From batch.inc. */
void GAME(find_legal_actions)(const Rules *rules, const State *state, const Move *draft, uint64_t *legal);

enum { SLOT_SHUFFLE_BITS = 40 }; /* slot i starts at shuffle number i << this, so no two slots share a deal */

uint32_t GAME(action_count)(const Rules *rules) { return action_count(rules); }

size_t GAME(observation_size)(const Rules *rules) { return observation_size(rules); }

PT_INLINE bool is_legal_action(const uint64_t *legal, int64_t action) {
    return action >= 0 && action < MAX_ACTIONS && has(legal[action / 64], (int)(action % 64));
}

PT_INLINE uint32_t list_actions(const uint64_t *legal, uint16_t *actions) {
    uint32_t count = 0;
    for (int word = 0; word < WORDS; word++)
        for (uint64_t rest = legal[word]; rest; rest &= rest - 1)
            actions[count++] = (uint16_t)(64 * word + lowest(rest));
    return count;
}

uint32_t GAME(actions)(const Rules *rules, const State *state, const Move *draft, uint16_t *actions) {
    uint64_t legal[WORDS];
    GAME(find_legal_actions)(rules, state, draft, legal);
    return list_actions(legal, actions);
}

int GAME(enter)(const Rules *rules, const State *state, Move *draft, int action) {
    uint64_t legal[WORDS];
    GAME(find_legal_actions)(rules, state, draft, legal);
    return is_legal_action(legal, action) ? enter(rules, state, draft, action) : -1;
}

uint32_t GAME(spell)(const Rules *rules, const State *state, const Move *move, uint16_t *actions) {
    uint16_t listed[MAX_ACTIONS];
    uint32_t count = 0;
    Move draft;
    memset(&draft, 0, sizeof draft);
    for (uint32_t left = GAME(actions)(rules, state, &draft, listed); left;) {
        Move next = draft;
        bool complete = enter(rules, state, &next, listed[--left]);
        if (!leads_to(&next, move)) continue;
        actions[count++] = listed[left];
        draft = next;
        left = complete ? 0 : GAME(actions)(rules, state, &draft, listed);
    }
    return count;
}

void GAME(batch_seed)(const pt_batch *batch, const pt_generator *generator, uint64_t seed) {
    Slot *slots = (Slot *)batch->slots;
    for (uint32_t i = 0; i < batch->size; i++) {
        slots[i].game.generator = *generator;
        slots[i].game.generator.shuffles += (uint64_t)i << SLOT_SHUFFLE_BITS;
        slots[i].random = random_stream(seed, i);
        slots[i].seating.random = random_stream(~seed, i);
    }
}

uint32_t GAME(batch_check)(const pt_batch *batch, const int64_t *actions) {
    const Slot *slots = (const Slot *)batch->slots;
    uint32_t i = 0;
    while (i < batch->size && (is_legal_action(slots[i].legal, actions[i]) || is_paused(batch, i))) i++;
    return i;
}

static pt_batch slots_of(const pt_batch_part *part) {
    const bool *paused = part->batch->paused;
    return (pt_batch){.size = part->end - part->first,
                      .slots = (Slot *)part->batch->slots + part->first,
                      .paused = paused ? paused + part->first : NULL};
}

bool GAME(check_part)(const pt_batch_part *part, int64_t *actions) {
    pt_batch some = slots_of(part);
    return GAME(batch_check)(&some, actions + part->first) == some.size;
}

bool GAME(random_part)(const pt_batch_part *part, int64_t *actions) {
    pt_batch some = slots_of(part);
    GAME(batch_random)(&some, actions + part->first);
    return true;
}

bool GAME(step_part)(const pt_batch_part *part, int64_t *actions) {
    GAME(batch_step_run)((const Rules *)part->rules, part->batch, actions, part->options, part->work, part->first,
                         part->end);
    return true;
}
