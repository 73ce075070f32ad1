/* A built-in bot's move. Include it after mcts.inc and the game's `habit`. */

static size_t bot_bytes(const pt_bot *bot) {
    uint64_t bytes =
        sizeof(Search) + MAX_MOVES * (sizeof(pt_tally) + sizeof(Node)) + (uint64_t)bot->iterations * sizeof(Node);
    if (!bot->iterations) return 0;
    return bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX;
}

static bool searched_move(const Rules *rules, const View *view, const pt_bot *bot, uint64_t seed, void *work,
                          Move *move) {
    Search *search = (Search *)search_start_with(rules, view, bot->network, seed, 0, work, bot_bytes(bot));
    if (!search) return false;
    if (search->head.count > 1) search_run(&search->head, bot->iterations);
    uint32_t best = pt_search_best(&search->head);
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
