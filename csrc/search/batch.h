/* Moves as numbered actions, and many games stepped at once. Beyond the contract, a game defines:
 *
 *   ACTIONS, and the types GAME(slot) and Observation
 *   void offer(rules, state, draft, uint64_t *set)  adds to an empty set each action from which a move can be completed
 *   bool enter(rules, state, Move *draft, action)   takes one of those; true if the move is complete
 *   bool leads_to(draft, move)                      whether the draft begins that legal move, however it is spelled
 *   int64_t payoff(rules, state, seat)              of a game that is over
 *   void observe_game(rules, game, seat, draft, out) what GAME(observe) makes of that seat's view
 */
#include "../common/random.h"
#include "../common/spread.h"

#include <assert.h>

typedef GAME(slot) Slot;

enum { WORDS = (ACTIONS + 63) / 64, SHUFFLES_OF_A_SLOT = 40 /* as a power of two */ };

static_assert(sizeof((Slot *)0)->legal == WORDS * sizeof(uint64_t), "a slot holds one set of actions");

PT_PER_CPU static void find_legal(const Rules *rules, const State *state, const Move *draft, uint64_t *legal) {
    memset(legal, 0, WORDS * sizeof *legal);
    if (!is_over(state)) offer(rules, state, draft, legal);
}

PT_INLINE bool is_offered(const uint64_t *legal, int64_t action) {
    return action >= 0 && action < ACTIONS && has(legal[action / 64], (int)(action % 64));
}

uint32_t GAME(actions)(const Rules *rules, const State *state, const Move *draft, uint16_t *actions) {
    uint64_t legal[WORDS];
    uint32_t count = 0;
    find_legal(rules, state, draft, legal);
    for (int word = 0; word < WORDS; word++)
        for (uint64_t rest = legal[word]; rest; rest &= rest - 1)
            actions[count++] = (uint16_t)(64 * word + lowest(rest));
    return count;
}

int GAME(enter)(const Rules *rules, const State *state, Move *draft, int action) {
    uint64_t legal[WORDS];
    find_legal(rules, state, draft, legal);
    return is_offered(legal, action) ? enter(rules, state, draft, action) : -1;
}

uint32_t GAME(spell)(const Rules *rules, const State *state, const Move *move, uint16_t *actions) {
    uint16_t listed[ACTIONS];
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
        slots[i].game.generator.shuffles += (uint64_t)i << SHUFFLES_OF_A_SLOT;
        slots[i].random = random_stream(seed, i);
    }
}

uint32_t GAME(batch_check)(const pt_batch *batch, const int64_t *actions) {
    const Slot *slots = (const Slot *)batch->slots;
    uint32_t i = 0;
    while (i < batch->size && is_offered(slots[i].legal, actions[i])) i++;
    return i;
}

PT_INLINE int random_action(Slot *slot) {
    uint32_t before[WORDS + 1] = {0};
    int word = 0;
    for (int i = 0; i < WORDS; i++) before[i + 1] = before[i] + (uint32_t)count_bits(slot->legal[i]);
    uint32_t index = random_below(&slot->random, before[WORDS]);
    for (int i = 1; i < WORDS; i++) word += index >= before[i];
    return 64 * word + nth_bit(slot->legal[word], index - before[word]);
}

PT_PER_CPU static void random_actions(const pt_batch *batch, int64_t *actions) {
    for (uint32_t i = 0; i < batch->size; i++) actions[i] = random_action((Slot *)batch->slots + i);
}

void GAME(batch_random)(const pt_batch *batch, int64_t *actions) { random_actions(batch, actions); }

static void take_action(const Rules *rules, Slot *slot, int action) {
    if (!enter(rules, &slot->game.state, &slot->draft, action)) return;
    GAME(play_legal)(rules, &slot->game, &slot->draft);
    memset(&slot->draft, 0, sizeof slot->draft);
    slot->moves++;
}

static void restart(const Rules *rules, Slot *slot) {
    GAME(start)(rules, &slot->game, &slot->game.generator);
    memset(&slot->draft, 0, sizeof slot->draft);
    slot->moves = 0;
}

/* Writes how the step ended for game `i`. True if the game ended with it. */
static bool settle(const Rules *rules, const pt_batch *batch, size_t i, const Slot *slot) {
    int players = rules->options.players;
    bool over = is_over(&slot->game.state), capped = !over && slot->moves >= batch->max_moves;
    double *rewards = batch->rewards + i * (size_t)players;
    for (int seat = 0; seat < players; seat++)
        rewards[seat] = over ? (double)payoff(rules, &slot->game.state, seat) : 0;
    batch->terminated[i] = over;
    batch->truncated[i] = capped;
    return over || capped;
}

/* Writes what the seat on turn in game `i` sees, and may do. */
static void present(const Rules *rules, const pt_batch *batch, size_t i, Slot *slot) {
    const State *state = &slot->game.state;
    uint8_t *mask = batch->masks + i * ACTIONS;
    observe_game(rules, &slot->game, state->turn, &slot->draft, (Observation *)batch->observations + i);
    batch->turns[i] = state->turn;
    find_legal(rules, state, &slot->draft, slot->legal);
    for (int word = 0; word < WORDS - 1; word++) spread(mask + 64 * word, slot->legal[word], 64);
    spread(mask + 64 * (WORDS - 1), slot->legal[WORDS - 1], ACTIONS - 64 * (WORDS - 1));
}

static void keep_final(const Rules *rules, const pt_batch_finals *finals, size_t i, const Slot *slot, int mover) {
    int viewer = is_over(&slot->game.state) ? mover : slot->game.state.turn;
    observe_game(rules, &slot->game, viewer, &slot->draft, (Observation *)finals->observations + i);
    finals->turns[i] = (int8_t)viewer;
}

void GAME(batch_step_run)(const Rules *rules, const pt_batch *batch, const int64_t *actions,
                          const pt_batch_finals *finals, uint32_t first, uint32_t end) {
    for (size_t i = first; i < end; i++) {
        Slot *slot = (Slot *)batch->slots + i;
        int mover = actions ? slot->game.state.turn : PT_NOBODY;
        if (actions) take_action(rules, slot, (int)actions[i]);
        bool ended = actions && settle(rules, batch, i, slot);
        if (ended && finals) keep_final(rules, finals, i, slot, mover);
        if (ended || !actions) restart(rules, slot);
        present(rules, batch, i, slot);
    }
}

void GAME(batch_run)(const Rules *rules, const pt_batch *batch, const int64_t *actions, uint32_t first, uint32_t end) {
    GAME(batch_step_run)(rules, batch, actions, NULL, first, end);
}
