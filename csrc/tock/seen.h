/* Recording what each move reveals about the hidden cards. */
#include "interface.h"

static inline void record_start(Game *game) { game->seen.last_seat = PT_NOBODY; }

static inline void forget_hands(pt_tock_seen *seen) {
    memset(seen->lacks, 0, sizeof seen->lacks);
    memset(seen->gave, PT_NO_CARD, sizeof seen->gave);
}

static inline void forget_pile(pt_tock_seen *seen) {
    memset(seen->face_up, 0, sizeof seen->face_up);
    seen->face_down = 0;
}

/* With `refill` a shuffle leaves the hands as they are, and nothing is dealt. */
static inline void record_deal(Game *game, bool shuffled, pt_log *log) {
    if (shuffled) forget_pile(&game->seen);
    game->seen.deal += game->seen.deal < UINT32_MAX;
    if (game->state.owed.cards) return;
    forget_hands(&game->seen);
    log_event(log, PT_EVENT_DEAL_STARTED, game->state.dealer, 0, game->seen.deal);
}

/* The card may have been any of the seat's that could be of its rank. Taking it for the most bound of those
 * leaves exactly the hands that are still possible. */
static inline void record_card(const Rules *rules, pt_tock_seen *seen, int seat, int card) {
    uint16_t *lacks = seen->lacks[seat];
    int slot = 0;
    while (slot < PT_TOCK_HAND - 1 && has(lacks[slot], rank_of(card))) slot++;
    for (; slot < PT_TOCK_HAND - 1; slot++) lacks[slot] = lacks[slot + 1];
    lacks[slot] = 0;
    seen->face_up[card]++;
    if (seen->gave[rules->givers[seat]] == card) seen->gave[rules->givers[seat]] = PT_NO_CARD;
}

/* Whether the move is a discard for want of a move. A burned card tells nothing of the rest. */
static inline bool is_stuck(const State *before, const Move *move) {
    return move->kind == PT_TOCK_DISCARD && before->phase == PT_TOCK_PHASE_PLAY;
}

static inline void record_stuck(const Rules *rules, pt_tock_seen *seen, const State *before, int seat) {
    uint16_t ruled_out = 0;
    for (uint64_t ranks = movable_ranks(rules, before, ALL_RANKS); ranks; ranks &= ranks - 1)
        ruled_out |= (uint16_t)bit(lowest_rank(ranks));
    for (int slot = hand_size(&before->hands[seat]) - 2; slot >= 0; slot--) seen->lacks[seat][slot] |= ruled_out;
}

static inline void record_move(const Rules *rules, Game *game, const State *before, int seat, const Move *move) {
    pt_tock_seen *seen = &game->seen;
    uint8_t cards[PT_TOCK_HAND];
    if (move->kind == PT_TOCK_GIVE) {
        seen->gave[seat] = move->card;
    } else if (move->kind == PT_TOCK_FOLD) {
        for (int i = list_cards(before->hands[seat], cards) - 1; i >= 0; i--) record_card(rules, seen, seat, cards[i]);
    } else if (move->kind == PT_TOCK_DISCARD) {
        record_card(rules, seen, seat, move->card);
        if (is_stuck(before, move) && game->state.hands[seat].held) record_stuck(rules, seen, before, seat);
    } else if (move->kind == PT_TOCK_BURN) {
        record_card(rules, seen, seat, move->card);
    } else {
        record_card(rules, seen, seat, move->card);
        seen->last_seat = (int8_t)seat;
        seen->last_move = *move;
    }
}
