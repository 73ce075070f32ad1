/* What each move gives away. */
#include "contract.h"

static void forget_round(pt_toepen_seen *seen) {
    memset(seen, 0, sizeof *seen);
    memset(seen->played, PT_NO_CARD, sizeof seen->played);
}

static void remember_deal(pt_toepen_game *game, bool shuffled, pt_log *log) {
    (void)shuffled, (void)log;
    forget_round(&game->seen);
}

static void remember_card(pt_toepen_seen *seen, const State *before, int seat, int card) {
    seen->played[seat][before->tricks] = (uint8_t)card;
    if (!before->in_trick) return;
    int led = suit_of(before->trick[before->leader]);
    if (suit_of(card) != led) seen->voids[seat] |= (uint8_t)bit(led);
}

static void remember_opening(pt_toepen_game *game, const State *before, int seat, uint32_t word) {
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

static void remember(const Rules *rules, pt_toepen_game *game, const State *before, int seat, const Move *move) {
    (void)rules;
    if (move->what < PT_TOEPEN_CARDS)
        remember_card(&game->seen, before, seat, (int)move->what);
    else if (move->what >= PT_TOEPEN_SHOW && move->what <= PT_TOEPEN_CHECK)
        remember_opening(game, before, seat, move->what);
}
