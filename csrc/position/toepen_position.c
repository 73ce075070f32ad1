/* What an evaluation can read of a Toepen position. */
#include "toepen_line.h"

enum { MAX_ACTIONS = PT_TOEPEN_MAX_ACTIONS };

#include "../generic/position.inc"
#include "../generic/position_array.inc"

static int64_t read_own(const Rules *rules, const Game *game, int field, int seat, int64_t index) {
    const State *state = &game->state;
    uint32_t hand = has(state->live, seat) ? state->hands[seat] : 0;
    (void)rules;
    switch (field) {
    case PT_FIELD_TEAM: return seat;
    case PT_FIELD_SCORE: return state->scores[seat];
    case PT_FIELD_CARDS: return hand;
    case PT_FIELD_HAND_SIZE: return count_bits(hand);
    case PT_FIELD_CARD: return index < count_bits(hand) ? nth_bit(hand, (uint32_t)index) : NO_INDEX;
    case PT_FIELD_ROUND: return state->round;
    case PT_FIELD_STAKE: return state->stake;
    case PT_FIELD_POT: return state->pot;
    case PT_FIELD_TRICKS: return state->tricks;
    case PT_FIELD_LEADER: return state->leader;
    case PT_FIELD_KNOCKER: return state->knocker;
    case PT_FIELD_TRICK_CARD: return has(state->in_trick, seat) ? state->trick[seat] : -1;
    case PT_FIELD_IS_LIVE: return has(state->live, seat);
    case PT_FIELD_BET: return state->bets[seat];
    default: return NO_FIELD;
    }
}

static int64_t move_key(const Move *move) { return move->what | (int64_t)move->amount << 8; }

static size_t list_draws(const Rules *rules, const State *state, uint8_t *draws) {
    bool declaring = state->undeclared || state->phase == PT_TOEPEN_PHASE_CHECK;
    bool replaces = rules->options.toep_chance || rules->options.dirty_laundry;
    if (state->phase != PT_TOEPEN_PHASE_BLIND && !(declaring && replaces)) return 0;
    memcpy(draws, state->stock, state->stock_size);
    return state->stock_size;
}
