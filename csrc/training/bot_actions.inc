/* A built-in bot's next action in the games of a batch. Include it after actions.inc. */
#include "../position/hash.h"

enum { NO_ACTION = -1 };

/* The ways to finish a draft, one for each position that they lead to. */
typedef struct {
    uint32_t count;
    Move moves[MAX_MOVES];
    uint64_t outcomes[MAX_MOVES];
    uint16_t first_actions[MAX_MOVES];
} Completions;

static void add_completion(const Rules *rules, const State *state, const Move *move, int first, Completions *found) {
    uint8_t key[PT_MAX_KEY] = {0};
    State after = *state;
    apply(rules, &after, state->turn, move, NULL);
    uint64_t outcome = hash_bytes(key, GAME(key)(rules, &after, key));
    for (uint32_t i = 0; i < found->count; i++)
        if (found->outcomes[i] == outcome) return;
    found->moves[found->count] = *move;
    found->outcomes[found->count] = outcome;
    found->first_actions[found->count++] = (uint16_t)first;
}

static void find_completions(const Rules *rules, const State *state, const Move *draft, int first, Completions *found) {
    uint16_t listed[MAX_ACTIONS];
    uint32_t count = GAME(actions)(rules, state, draft, listed);
    for (uint32_t i = 0; i < count && found->count < MAX_MOVES; i++) {
        Move next = *draft;
        int opening = first == NO_ACTION ? listed[i] : first;
        if (enter(rules, state, &next, listed[i]))
            add_completion(rules, state, &next, opening, found);
        else
            find_completions(rules, state, &next, opening, found);
    }
}

/* For a move that somebody else has begun. The list of legal moves will not do: it has one order of a seven's legs. */
PT_NOINLINE int best_completion(const Rules *rules, const Slot *slot, const View *view, const pt_bot *bot,
                                uint64_t seed, void *work) {
    Completions found;
    found.count = 0;
    find_completions(rules, &slot->game.state, &slot->draft, NO_ACTION, &found);
    return found.first_actions[GAME(bot_pick_run)(rules, view, bot, seed, work, found.moves, found.count)];
}

static int bot_action(const Rules *rules, const Slot *slot, const pt_bot *bot, void *work) {
    uint16_t listed[MAX_ACTIONS];
    uint32_t count = list_actions(slot->legal, listed);
    if (count == 1) return listed[0];
    /* The seed stays the same within a move, so a bot that has begun one comes to that move again. */
    uint64_t seed = random_stream(slot->seating.random + slot->moves, slot->game.generator.shuffles);
    View view;
    GAME(look)(rules, &slot->game, slot->game.state.turn, &view);
    Move move = move_of_bot(rules, &view, bot, seed, work);
    while (count--) {
        Move next = slot->draft;
        enter(rules, &slot->game.state, &next, listed[count]);
        if (leads_to(&next, &move)) return listed[count];
    }
    return best_completion(rules, slot, &view, bot, seed, work);
}

bool GAME(bot_part)(const pt_batch_part *part, int64_t *actions) {
    const Slot *slots = (const Slot *)part->batch->slots;
    pt_bot bot = *part->bot;
    bot.stop = part->options->stop;
    for (uint32_t i = part->first; i < part->end && !is_stopped(part->options); i++) {
        if (i + 1 < part->end) prefetch(&slots[i + 1], sizeof *slots);
        actions[i] = bot_action((const Rules *)part->rules, &slots[i], &bot, part->work);
    }
    return true;
}
