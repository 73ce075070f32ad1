#include "contract.h"

/* Keeps its high cards, and stays in the round on a ten. */
bool pt_toepen_rule_move(const Rules *rules, const pt_toepen_view *view, uint64_t seed, Move *move) {
    Menu menu;
    (void)seed;
    if (view->seat != view->state.turn) return false;
    survey(rules, &view->state, &menu);
    bool folds = has(menu, PT_TOEPEN_FOLD) && !(view->state.hands[view->seat] & rank_cards(RANKS - 1));
    *move = pick(rules, &view->state, &menu, folds);
    return true;
}
