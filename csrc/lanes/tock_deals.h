/* Tock in lanes: deals, gifts and turns, by the table's clock. The scalar rules are in tock/interface.h. */
#ifndef PT_LANES_TOCK_DEALS_H
#define PT_LANES_TOCK_DEALS_H

#include "tock_moves.h"

PT_NOINLINE void shuffle_stock(Table *restrict table, Dice *restrict dice) {
    for (int i = 0; i < CARDS; i++) table->stock[i] = draw_below(dice, all(CARDS - i));
    make_distinct(table->stock, CARDS);
    for (int i = 0; i < CARDS; i++) table->stock[i] = (table->stock[i] >> 2) + 1;
    table->clock.stock_size = CARDS;
}

static void deal_cards(const Rules *rules, Table *table, Dice *dice) {
    const pt_tock_options *options = &rules->options;
    Clock *clock = &table->clock;
    clock->cycle = (uint8_t)(clock->cycle + 1 == options->deals.count ? 0 : clock->cycle + 1);
    int size = options->deals.items[clock->cycle];
    bool runs_out = clock->stock_size < size * SEATS;
    if (runs_out || options->dealer_moves == PT_TOCK_DEALER_DEAL) table->first = seat_after(table->first, 1);
    if (runs_out) shuffle_stock(table, dice);
    for (int i = 0; i < size * SEATS; i++)
        table->hands[seat_after(table->first, i)][i / SEATS] = table->stock[--clock->stock_size];
    for (int seat = 0; seat < SEATS; seat++) table->has_folded[seat] = all(0), clock->sizes[seat] = (uint8_t)size;
    clock->giving = (uint8_t)options->exchange;
    WATCH(deal, table, runs_out);
}

/* These two return the lanes that moved. */
PT_NOINLINE Bytes give_card(Table *restrict table, Dice *restrict dice, int seat, int size) {
    Bytes counts[HAND], count = {0};
    for (int c = 0; c < size; c++) count += counts[c] = -is_first_of_rank(table->hands[seat], c);
    Bytes index = draw_below(dice, count);
    WATCH(gift, table, seat, size, counts, count, index);
    table->gifts[seat] = take_card(table->hands[seat], size, counts, &index);
    return table->in_play;
}

PT_INLINE Bytes take_turn(House house, Table *restrict table, Dice *restrict dice, int seat, int size) {
    Bytes moves = table->in_play & ~table->has_folded[seat];
    Turn turn;
    turn.seat = seat, turn.size = size;
    find_moves(house, table, &turn, moves);
    Bytes index = draw_below(dice, turn.count);
    WATCH(turn, house, table, &turn, moves, index);
    make_move(house, table, &turn, moves, index);
    Bytes wins = moves & table->is_home[seat] & table->is_home[seat ^ 2];
    table->winners |= wins & (all(seat % 2 ? 0xa : 0x5) ^ (table->is_turned & 0xf));
    table->in_play ^= wins;
    return moves;
}

PT_NOINLINE Bytes standard_turn(const Rules *rules, Table *restrict table, Dice *restrict dice, int seat, int size) {
    return take_turn(house_of(rules, false), table, dice, seat, size);
}

PT_NOINLINE Bytes keezen_turn(const Rules *rules, Table *restrict table, Dice *restrict dice, int seat, int size) {
    return take_turn(house_of(rules, true), table, dice, seat, size);
}

PT_INLINE bool has_cards(const Clock *clock) {
    return clock->sizes[0] | clock->sizes[1] | clock->sizes[2] | clock->sizes[3];
}

PT_INLINE void pass_clock(Table *table) {
    Clock *clock = &table->clock;
    if (clock->giving && clock->turn == SEATS - 1) {
        for (int i = 0; i < SEATS; i++) {
            int seat = seat_after(table->first, i);
            table->hands[seat][clock->sizes[i]++] = table->gifts[seat ^ 2];
        }
        clock->giving = false;
    }
    clock->turn = has_cards(clock) ? (uint8_t)seat_after(clock->turn, 1) : 0;
}

/* Plays to the end of the deal, or to the time at which games can join. */
static Bytes advance_table(const Rules *rules, Table *table, Dice *dice, uint32_t enough) {
    Clock *clock = &table->clock;
    Bytes moves = {0};
    if (!has_cards(clock)) {
        deal_cards(rules, table, dice);
        if (may_join(table)) return moves;
    }
    do {
        int seat = seat_after(table->first, clock->turn), size = clock->sizes[clock->turn];
        if (size && clock->giving)
            moves -= give_card(table, dice, seat, size);
        else if (size)
            moves -= (is_keezen(rules) ? keezen_turn : standard_turn)(rules, table, dice, seat, size);
        clock->sizes[clock->turn] -= size > 0;
        pass_clock(table);
    } while (has_cards(clock) && !may_join(table) && enough-- > 1);
    return moves;
}

#endif
