/* What the seats learn along a line of Toepen. generic/line.inc says what each function is for. */
#include "../toepen/seen.h"

#include "../generic/line.inc"

static inline void learn_own_cards(const Rules *rules, Line *line) {
    for (int seat = 0; seat < rules->options.players; seat++)
        absorb(&line->known.alone[seat], line->state.hands[seat] | (uint64_t)line->seen.put_away[seat] << 32);
}

/* Before the first lead, cards can be dealt, replaced and shown. */
PT_NOINLINE void learn_opening(const Rules *rules, Line *line, const State *before) {
    int holder = before->phase == PT_TOEPEN_PHASE_CHECK ? before->due : before->turn;
    if (line->seen.shown[holder]) absorb(&line->known.by_all, line->seen.shown[holder]);
    if (line->state.stock_size != before->stock_size) learn_deal(rules, line);
}

PT_INLINE void learn_move(const Rules *rules, Line *line, const State *before, const Move *move) {
    absorb(&line->known.by_all, move->what | (uint64_t)move->amount << 32);
    if (before->phase >= PT_TOEPEN_PHASE_SHOW) learn_opening(rules, line, before);
}

PT_INLINE void record_end(Game *game) { keep_round(&game->seen, &game->state); }
