/* A built-in bot's move. Include it after mcts.inc and the game's `habit`. */

static size_t bot_bytes(const pt_bot *bot) {
    uint64_t bytes =
        sizeof(Search) + MAX_MOVES * (sizeof(pt_tally) + sizeof(Node)) + (uint64_t)bot->iterations * sizeof(Node);
    if (!bot->iterations) return 0;
    return bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX;
}

static uint32_t searched_index(Search *search, const pt_bot *bot) {
    const uint32_t at_a_time = 1024;
    for (uint32_t left = search->head.count > 1 ? bot->iterations : 0; left && !(bot->stop && *bot->stop);) {
        uint32_t some = left < at_a_time ? left : at_a_time;
        search_run(&search->head, some);
        left -= some;
    }
    return pt_search_best(&search->head);
}

static bool searched_move(const Rules *rules, const View *view, const pt_bot *bot, uint64_t seed, void *work,
                          Move *move) {
    Search *search = (Search *)search_start_with(rules, view, bot->network, seed, 0, work, bot_bytes(bot));
    if (!search) return false;
    uint32_t best = searched_index(search, bot);
    *move = search->nodes[best].move;
    return view->seat == search->root.state.turn || best + 1 < search->head.count;
}

static bool bot_move_run(const Rules *rules, const View *view, const pt_bot *bot, uint64_t seed, void *work,
                         Move *move) {
    Situation now;
    const Evaluator *evaluator = take_in(rules, view, bot->network, seed, &now);
    bool lapses = bot->lapses > 0 && random_fraction(&now.random) < bot->lapses;
    if (!lapses && !bot->is_random)
        return bot->iterations ? searched_move(rules, view, bot, seed, work, move)
                               : policy_move(evaluator, &now, view->seat, move);
    if (view->seat != now.state.turn) return false;
    *move = lapses ? habit(&now) : random_move(&now);
    return true;
}

/* Gives a search that has not run yet other moves at its root. `bot_bytes` leaves room for the longest list. */
static void replace_root_moves(Search *search, const Move *moves, uint32_t count, uint32_t usual, uint32_t iterations) {
    pt_search *head = &search->head;
    head->count = head->nodes = count;
    head->most_nodes = count + (iterations < INT32_MAX ? iterations : INT32_MAX);
    head->usual = usual;
    search->nodes = (Node *)(head->tallies + count);
    memset(head->tallies, 0, count * (sizeof(pt_tally) + sizeof(Node)));
    for (uint32_t i = 0; i < count; i++) search->nodes[i].move = moves[i];
    set_priors(search);
}

static uint32_t bot_pick_run(const Rules *rules, const View *view, const pt_bot *bot, uint64_t seed, void *work,
                             const Move *moves, uint32_t count) {
    Situation now;
    const Evaluator *evaluator = take_in(rules, view, bot->network, seed, &now);
    if (bot->is_random) return random_below(&now.random, count);
    uint32_t best = 0;
    float highest = -FLT_MAX;
    for (uint32_t i = 0; i < count; i++) {
        float prior = evaluator->prior(&now, view->seat, &moves[i]);
        if (prior > highest) highest = prior, best = i;
    }
    if (!bot->iterations) return best;
    Search *search = (Search *)search_start_with(rules, view, bot->network, seed, 0, work, bot_bytes(bot));
    if (!search) return best;
    replace_root_moves(search, moves, count, best, bot->iterations);
    return searched_index(search, bot);
}

DISPATCHED(uint32_t, bot_pick_run,
           (const Rules *rules, const View *view, const pt_bot *bot, uint64_t seed, void *work, const Move *moves,
            uint32_t count),
           (rules, view, bot, seed, work, moves, count))
DISPATCHED(size_t, bot_bytes, (const pt_bot *bot), (bot))
DISPATCHED(bool, bot_move_run,
           (const Rules *rules, const View *view, const pt_bot *bot, uint64_t seed, void *work, Move *move),
           (rules, view, bot, seed, work, move))

#ifndef PT_V3
#include "weights.inc"

bool GAME(bot_move)(const Rules *rules, const View *view, const pt_bot *bot, uint64_t seed, void *work, Move *move) {
    return GAME(bot_move_run)(rules, view, bot, seed, work, move);
}

void GAME(search_compare)(pt_search *head, const Move *first, const Move *second) {
    Search *search = (Search *)head;
    search->nodes[0].move = *first;
    search->nodes[1].move = *second;
    head->count = 2;
    head->prior_visits = head->tallies[0].prior = head->tallies[1].prior = 0;
    head->usual = 0;
}
#endif
