/* Whether a move is legal, and if not, why. The move generator decides; the rest only finds the reason. */
#include "../common/refusal.h"
#include "interface.h"

static pt_status check_knock(const Rules *rules, const State *state, int seat, pt_why *why) {
    if (!has_knocks(rules)) return refuse(why, PT_NOT_IN_RULES);
    if (!has(state->live, seat)) return refuse(why, PT_NOT_LIVE);
    bool blind = state->phase == PT_TOEPEN_PHASE_BLIND;
    if (state->phase != PT_TOEPEN_PHASE_PLAY && !blind) return refuse(why, PT_CANNOT_KNOCK_NOW);
    if (seat != state->turn && (blind || rules->options.knocking == PT_TOEPEN_KNOCKING_TURN))
        return refuse_naming(why, PT_NOT_YOUR_TURN, "seat", state->turn);
    if (may_knock(rules, state, seat)) return PT_OK;
    return refuse(why, seat == state->knocker ? PT_KNOCKED_LAST : PT_PLAYING_FOR_LIFE);
}

static bool may_interject(const Rules *rules, const State *state, int seat, Move *move) {
    move->what = PT_TOEPEN_KNOCK;
    move->amount = 0;
    return check_knock(rules, state, seat, NULL) == PT_OK;
}

static pt_status check_card(const State *state, int seat, Move *move, pt_why *why) {
    int what = (int)move->what;
    uint32_t held = state->hands[seat] & (what < PT_TOEPEN_CARDS ? bit(what) : rank_cards(what - PT_TOEPEN_ANY_SUIT));
    uint32_t meant = held & playable_cards(state, seat);
    if (!held) return refuse(why, PT_CARD_NOT_HELD);
    if (!meant) return refuse_naming(why, PT_MUST_FOLLOW_SUIT, "suit", suit_of(state->trick[state->leader]));
    if (several(meant)) return refuse_naming(why, PT_AMBIGUOUS_CARD, "cards", meant);
    move->what = (uint32_t)lowest(meant);
    return PT_OK;
}

static pt_status why_not_declared(const Rules *rules, const State *state, uint32_t word) {
    if (word == PT_TOEPEN_LAUNDRY) return rules->options.dirty_laundry ? PT_STOCK_TOO_SMALL : PT_NOT_IN_RULES;
    if (word != PT_TOEPEN_DRAW) return PT_MUST_DECLARE;
    return stock_allows_draw(rules, state) ? PT_NEEDS_THREE_OF_A_KIND : PT_NOT_IN_RULES;
}

static pt_status why_not_said(const Rules *rules, const State *state, uint32_t word) {
    switch (state->phase) {
    case PT_TOEPEN_PHASE_PLAY: return PT_MUST_PLAY_CARD;
    case PT_TOEPEN_PHASE_SHOW: return PT_MUST_SHOW;
    case PT_TOEPEN_PHASE_DECLARE: return why_not_declared(rules, state, word);
    case PT_TOEPEN_PHASE_CHECK: return PT_MUST_TRUST_OR_CHECK;
    case PT_TOEPEN_PHASE_BLIND: return PT_MUST_LOOK_OR_KNOCK;
    case PT_TOEPEN_PHASE_BET: return PT_MUST_BET_OR_PASS;
    default: return word == PT_TOEPEN_FOLD ? PT_MUST_CALL : PT_MUST_ANSWER;
    }
}

static pt_status check_move(const Rules *rules, const State *state, int seat, Move *move, pt_why *why) {
    uint32_t what = move->what;
    bool is_card = what < PT_TOEPEN_CARDS || (what >= PT_TOEPEN_ANY_SUIT && what - PT_TOEPEN_ANY_SUIT < RANKS);
    if ((!is_card && what > PT_TOEPEN_BET && what != PT_TOEPEN_LOOK) || (move->amount && what != PT_TOEPEN_BET))
        return refuse(why, PT_MALFORMED_MOVE);
    if (what == PT_TOEPEN_KNOCK) return check_knock(rules, state, seat, why);
    if (seat != state->turn) return refuse_naming(why, PT_NOT_YOUR_TURN, "seat", state->turn);
    if (is_card && state->phase == PT_TOEPEN_PHASE_PLAY) return check_card(state, seat, move, why);
    MoveGen gen;
    count_moves(rules, state, &gen);
    if (is_card || !has(gen, (int)what)) return refuse(why, why_not_said(rules, state, what));
    if (what == PT_TOEPEN_BET && (move->amount < 1 || move->amount > highest_bet(rules, state)))
        return refuse_naming(why, PT_BET_OUT_OF_RANGE, "number", highest_bet(rules, state));
    return PT_OK;
}

/* A checked move has only one spelling. */
static Move listed_spelling(const Rules *rules, const State *state, const Move *move) {
    return (void)rules, (void)state, *move;
}
