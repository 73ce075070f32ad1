/* What the seats learn along a line of Tock. generic/line.inc says what each function is for. */
#include "../tock/seen.h"

#include "../generic/line.inc"

static inline void absorb_hand(uint64_t *hash, const Hand *hand) {
    absorb(hash, hand->held);
    absorb(hash, hand->twins);
}

static inline void learn_own_cards(const Rules *rules, Line *line) {
    for (int seat = 0; seat < rules->options.players; seat++) {
        unsigned received = line->state.phase == PT_TOCK_PHASE_GIVE ? 0 : line->seen.gave[rules->givers[seat]];
        absorb_hand(&line->known.alone[seat], &line->state.hands[seat]);
        absorb(&line->known.alone[seat], line->seen.gave[seat] | received << 8);
    }
}

/* The giver's key changes with its card, and the others' only with the fact that it has given. */
PT_INLINE void learn_gift(const Rules *rules, Line *line, int giver, int card) {
    absorb(&line->known.by_all, PT_TOCK_GIVE);
    absorb(&line->known.alone[giver], (uint64_t)card);
    if (line->state.phase == PT_TOCK_PHASE_GIVE) return;
    for (int seat = 0; seat < rules->options.players; seat++)
        absorb(&line->known.alone[seat], line->seen.gave[rules->givers[seat]]);
}

PT_NOINLINE void learn_later_legs(Line *line, const Move *move) {
    for (int i = 2; i < move->leg_count; i++)
        absorb(&line->known.by_all, move->legs[i].from | (uint64_t)move->legs[i].to << 8);
}

PT_INLINE void learn_move(const Rules *rules, Line *line, const State *before, const Move *move) {
    static_assert(offsetof(Move, legs[2]) == sizeof(uint64_t), "a move's first word ends with its second leg");
    if (move->kind == PT_TOCK_GIVE) {
        learn_gift(rules, line, before->turn, move->card);
        return;
    }
    absorb(&line->known.by_all, little_endian((const uint8_t *)move));
    if (move->leg_count > 2) learn_later_legs(line, move);
    if (move->kind == PT_TOCK_FOLD) absorb_hand(&line->known.by_all, &before->hands[before->turn]);
    if (line->state.stock_size != before->stock_size) learn_deal(rules, line);
}

PT_INLINE void record_end(Game *game) { (void)game; }
