/* Many games stepped at once. Beyond the game interface, a game defines MAX_ACTIONS, action_count, observation_size
 * and the functions below. */
#include "slots.h"
#include "unpack.h"

/* Adds to an empty set each action from which the draft can become a legal move. */
static inline void add_legal_actions(const Rules *rules, const State *state, const Move *draft, uint64_t *set);
/* Adds one of those to the draft. True if the move is then complete. */
static inline bool enter(const Rules *rules, const State *state, Move *draft, int action);
/* The observation of a view, and the same from a game, without making the view. */
static inline void observe(const Rules *rules, const View *view, const Move *draft, void *out);
static inline void observe_game(const Rules *rules, const Game *game, int viewer, const Move *draft, void *out);

static_assert(MAX_ACTIONS % 64, "the last word of a mask is only partly used");
static_assert(sizeof((Slot *)0)->legal == WORDS * sizeof(uint64_t), "a slot holds one set of actions");

static void find_legal_actions(const Rules *rules, const State *state, const Move *draft, uint64_t *legal) {
    memset(legal, 0, WORDS * sizeof *legal);
    if (!is_over(state)) add_legal_actions(rules, state, draft, legal);
}

PT_INLINE int random_action(Slot *slot) {
    uint32_t before[WORDS + 1] = {0};
    int word = 0;
    for (int i = 0; i < WORDS; i++) before[i + 1] = before[i] + (uint32_t)count_bits(slot->legal[i]);
    uint32_t index = random_below(&slot->random, before[WORDS]);
    for (int i = 1; i < WORDS; i++) word += index >= before[i];
    return 64 * word + nth_bit(slot->legal[word], index - before[word]);
}

static void batch_random(const pt_batch *batch, int64_t *actions) {
    for (uint32_t i = 0; i < batch->size; i++) actions[i] = random_action((Slot *)batch->slots + i);
}

static void play_in_slot(const Rules *rules, Slot *slot, const Move *move) {
    GAME(play_legal)(rules, &slot->game, move);
    slot->moves++;
}

PT_INLINE bool awaits_opponent(const pt_batch_options *options, const Slot *slot) {
    return options->opponents && !is_over(&slot->game.state) && !has(slot->seating.team, slot->game.state.turn);
}

static void play_opponents(const Rules *rules, const pt_batch_options *options, void *work, Slot *slot,
                           uint64_t until) {
    while (awaits_opponent(options, slot) && slot->moves < until && !is_stopped(options)) {
        pt_bot bot = options->opponents[slot->seating.bots[slot->game.state.turn]];
        bot.stop = options->stop;
        View view;
        GAME(look)(rules, &slot->game, slot->game.state.turn, &view);
        Move move = move_of_bot(rules, &view, &bot, random_word(&slot->seating.random), work);
        play_in_slot(rules, slot, &move);
    }
}

static void take_action(const Rules *rules, Slot *slot, int action) {
    if (!enter(rules, &slot->game.state, &slot->draft, action)) return;
    play_in_slot(rules, slot, &slot->draft);
    memset(&slot->draft, 0, sizeof slot->draft);
}

PT_INLINE uint8_t draw_index(pt_seating *seating, uint32_t count) {
    return (uint8_t)(count > 1 ? random_below(&seating->random, count) : 0);
}

static void draw_seating(const Rules *rules, const pt_batch_options *options, pt_seating *seating) {
    seating->team = options->teams[draw_index(seating, options->team_count)];
    for (int seat = 0; seat < rules->options.players; seat++)
        seating->bots[seat] = draw_index(seating, options->opponent_count);
}

/* A game that the opponents finish before the caller's first turn is passed over. */
static void restart(const Rules *rules, const pt_batch_options *options, void *work, size_t i, Slot *slot) {
    do {
        pt_generator generator = slot->game.generator;
        if (options->starts) {
            slot->game = ((const Game *)options->starts)[i % options->start_count];
            slot->game.generator = generator;
            /* Nobody has seen the stock, and draws and Tock's next deals come from it. */
            pt_shuffle(&slot->game.generator, slot->game.state.stock, slot->game.state.stock_size);
        } else {
            GAME(start)(rules, &slot->game, &generator);
        }
        slot->moves = 0;
        if (options->opponents) draw_seating(rules, options, &slot->seating);
        play_opponents(rules, options, work, slot, UINT64_MAX);
    } while (is_over(&slot->game.state));
    memset(&slot->draft, 0, sizeof slot->draft);
}

/* Writes how the step ended for game `i`. True if the game ended with it. */
static bool write_result(const Rules *rules, const pt_batch *batch, size_t i, const Slot *slot) {
    int players = rules->options.players;
    bool over = is_over(&slot->game.state), capped = !over && slot->moves >= batch->max_moves && !is_paused(batch, i);
    double *rewards = batch->rewards + i * (size_t)players;
    for (int seat = 0; seat < players; seat++)
        rewards[seat] = over ? (double)payoff(rules, &slot->game.state, seat) : 0;
    batch->terminated[i] = over;
    batch->truncated[i] = capped;
    return over || capped;
}

static void *observation_row(const Rules *rules, void *observations, size_t i) {
    return (char *)observations + i * observation_size(rules);
}

/* Writes what the seat on turn in game `i` sees, and may do. */
static void write_outputs(const Rules *rules, const pt_batch *batch, size_t i, Slot *slot) {
    const State *state = &slot->game.state;
    unsigned count = action_count(rules);
    uint8_t *mask = batch->masks + i * count;
    observe_game(rules, &slot->game, state->turn, &slot->draft, observation_row(rules, batch->observations, i));
    batch->turns[i] = state->turn;
    find_legal_actions(rules, state, &slot->draft, slot->legal);
    for (unsigned word = 0; word < count / 64; word++) unpack_bits(mask + 64 * word, slot->legal[word], 64);
    unpack_bits(mask + count / 64 * 64, slot->legal[count / 64], count % 64);
}

static void keep_final(const Rules *rules, const pt_batch_options *options, size_t i, const Slot *slot, int mover) {
    const State *state = &slot->game.state;
    int viewer = is_over(state) || awaits_opponent(options, slot) ? mover : state->turn;
    observe_game(rules, &slot->game, viewer, &slot->draft, observation_row(rules, options->final_observations, i));
    options->final_turns[i] = (int8_t)viewer;
}

/* A large batch does not fit the processor's caches, so each game is asked for a little before its turn. */
enum { LOOK_AHEAD = 2 };

PT_INLINE void prefetch_game(const Rules *rules, const pt_batch *batch, size_t i) {
    prefetch((Slot *)batch->slots + i, sizeof(Slot));
    prefetch(observation_row(rules, batch->observations, i), observation_size(rules));
    prefetch(batch->masks + i * action_count(rules), action_count(rules));
}

static void batch_step_run(const Rules *rules, const pt_batch *batch, const int64_t *actions,
                           const pt_batch_options *options, void *work, uint32_t first, uint32_t end) {
    for (size_t i = first; i < end; i++) {
        Slot *slot = (Slot *)batch->slots + i;
        if (i + LOOK_AHEAD < end) prefetch_game(rules, batch, i + LOOK_AHEAD);
        if (is_paused(batch, i)) {
            if (actions) write_result(rules, batch, i, slot);
            continue;
        }
        int mover = actions ? slot->game.state.turn : PT_NOBODY;
        if (actions) take_action(rules, slot, (int)actions[i]);
        if (actions && options->opponents) play_opponents(rules, options, work, slot, batch->max_moves);
        bool ended = actions && write_result(rules, batch, i, slot);
        if (ended && options->final_turns) keep_final(rules, options, i, slot, mover);
        if (ended || !actions) restart(rules, options, work, i, slot);
        write_outputs(rules, batch, i, slot);
    }
}

DISPATCHED_VOID(find_legal_actions, (const Rules *rules, const State *state, const Move *draft, uint64_t *legal),
                (rules, state, draft, legal))
DISPATCHED_VOID(observe, (const Rules *rules, const View *view, const Move *draft, void *out),
                (rules, view, draft, out))
DISPATCHED_VOID(batch_random, (const pt_batch *batch, int64_t *actions), (batch, actions))
DISPATCHED_VOID(batch_step_run,
                (const Rules *rules, const pt_batch *batch, const int64_t *actions, const pt_batch_options *options,
                 void *work, uint32_t first, uint32_t end),
                (rules, batch, actions, options, work, first, end))
