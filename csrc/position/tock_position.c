/* What an evaluation can read of a Tock position. */
#include "tock_line.h"

enum { MAX_ACTIONS = PT_TOCK_MAX_ACTIONS };

#include "../generic/position.inc"
#include "../generic/position_array.inc"

/* The steps forward that take a pawn into its lane. Coming out counts as one. */
static int distance_home(const Rules *rules, int seat, int place) {
    if (place == BASE) return 1 + distance_home(rules, seat, rules->starts[seat] | GUARD);
    return in_lane(place) ? 0 : rules->squares[seat][place].to_gate + 1;
}

static int64_t read_pawn(const Rules *rules, int field, int seat, int place) {
    switch (field) {
    case PT_FIELD_SQUARE: return on_track(place) ? square_of(place) : -1;
    case PT_FIELD_LANE: return in_lane(place) ? place - LANE + 1 : 0;
    case PT_FIELD_IS_GUARD: return place >= GUARD;
    case PT_FIELD_DISTANCE: return distance_home(rules, seat, place);
    default: return NO_FIELD;
    }
}

static int64_t read_own(const Rules *rules, const Game *game, int field, int seat, int64_t index) {
    const State *state = &game->state;
    uint8_t cards[PT_TOCK_HAND];
    switch (field) {
    case PT_FIELD_TEAM: return rules->team_numbers[seat];
    case PT_FIELD_SCORE: return count_bits(lane_of(rules, &state->board, seat));
    case PT_FIELD_CARDS: return (int64_t)state->hands[seat].held;
    case PT_FIELD_HAND_SIZE: return hand_size(&state->hands[seat]);
    case PT_FIELD_CARD: return index < list_cards(state->hands[seat], cards) ? cards[index] : NO_INDEX;
    case PT_FIELD_DEAL: return game->seen.deal;
    case PT_FIELD_GIFT: return state->gifts[seat] == PT_NO_CARD ? -1 : state->gifts[seat];
    default: return index < PAWNS ? read_pawn(rules, field, seat, state->board.pawns[PAWNS * seat + index]) : NO_INDEX;
    }
}

/* A hash, since a seven's legs do not fit in a word. It leaves out the suit. */
static int64_t move_key(const Move *move) {
    uint8_t bytes[sizeof *move + sizeof(uint64_t)] = {0};
    memcpy(bytes, move, sizeof *move);
    bytes[offsetof(Move, card)] = (uint8_t)rank_of(move->card);
    return (int64_t)(hash_bytes(bytes, sizeof *move) >> 1);
}

/* Each joker draws at most once in a deal. */
static size_t list_draws(const Rules *rules, const State *state, uint8_t *draws) {
    int count = rules->drawing_ranks ? min_int(rules->options.jokers, state->stock_size) : 0;
    for (int i = 0; i < count; i++) draws[i] = (uint8_t)rank_of(state->stock[state->stock_size - 1 - i]);
    return (size_t)count;
}
