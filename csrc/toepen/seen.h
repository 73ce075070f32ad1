/* Recording what each move reveals about the hidden cards. */
#include "interface.h"

static inline void record_start(Game *game) {
    memset(&game->seen, 0, sizeof game->seen);
    memset(game->seen.played, PT_NO_CARD, sizeof game->seen.played);
}

static inline void record_deal(Game *game, bool shuffled, pt_log *log) {
    (void)shuffled, (void)log;
    record_start(game);
}

static inline void record_card(pt_toepen_seen *seen, const State *before, int seat, int card) {
    seen->played[seat][before->tricks] = (uint8_t)card;
    if (!before->in_trick) return;
    int led = suit_of(before->trick[before->leader]);
    if (suit_of(card) != led) seen->voids[seat] |= (uint8_t)bit(led);
}

static inline void record_opening(Game *game, const State *before, int seat, uint32_t word) {
    pt_toepen_seen *seen = &game->seen;
    int holder = before->phase == PT_TOEPEN_PHASE_CHECK ? before->due : seat;
    if (before->phase == PT_TOEPEN_PHASE_DECLARE) seen->declared[seat] = (uint8_t)word;
    seen->put_away[holder] = before->hands[holder] & ~game->state.hands[holder];
    seen->put_away_sizes[holder] = (uint8_t)count_bits(seen->put_away[holder]);
    if (word == PT_TOEPEN_CHECK)
        seen->shown[holder] = before->hands[holder];
    else if (!in_play(&game->state))
        seen->shown[holder] = game->state.hands[holder];
}

static inline void record_move(const Rules *rules, Game *game, const State *before, int seat, const Move *move) {
    (void)rules;
    if (move->what < PT_TOEPEN_CARDS)
        record_card(&game->seen, before, seat, (int)move->what);
    else if (move->what >= PT_TOEPEN_SHOW && move->what <= PT_TOEPEN_CHECK)
        record_opening(game, before, seat, move->what);
}
