/* Recording what each move reveals about the hidden cards, and what is kept of earlier rounds. */
#include "interface.h"

static inline void forget_round(pt_toepen_seen *seen) {
    memset(seen, 0, offsetof(pt_toepen_seen, outlasted));
    memset(seen->played, PT_NO_CARD, sizeof seen->played);
}

static inline void record_start(Game *game) {
    memset(&game->seen, 0, sizeof game->seen);
    forget_round(&game->seen);
}

static inline void keep_round(pt_toepen_seen *seen, const State *ended) {
    pt_toepen_round *round = &seen->last_round;
    memcpy(round->played, seen->played, sizeof round->played);
    round->shown = seen->shown[ended->turn];
    round->stake = ended->stake;
    round->live = ended->live;
    round->winner = (uint8_t)ended->turn;
}

static inline void record_deal(Game *game, bool shuffled, pt_log *log) {
    (void)shuffled, (void)log;
    /* A new game has no stake yet, and a position keeps no turn between rounds. */
    if (game->state.stake && game->state.turn != PT_NOBODY) keep_round(&game->seen, &game->state);
    forget_round(&game->seen);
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
    for (unsigned out = before->in_game & ~game->state.in_game; out; out &= out - 1)
        game->seen.outlasted[lowest(out)] = (uint8_t)(rules->options.players - count_bits(before->in_game));
    if (move->what < PT_TOEPEN_CARDS)
        record_card(&game->seen, before, seat, (int)move->what);
    else if (move->what == PT_TOEPEN_KNOCK)
        game->seen.knocks[seat] |= knock_bit(before);
    else if (move->what >= PT_TOEPEN_SHOW && move->what <= PT_TOEPEN_CHECK)
        record_opening(game, before, seat, move->what);
}
