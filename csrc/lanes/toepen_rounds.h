/* Toepen in lanes: dealing and scoring. Both cost as much for one lane as for all, so a lane whose round has ended
 * waits for them, and they come once in a few moves. */
#ifndef PT_LANES_TOEPEN_ROUNDS_H
#define PT_LANES_TOEPEN_ROUNDS_H

#include "toepen_opening.h"
#include "toepen_tricks.h"

/* Draws `count` cards in each lane, and returns the lanes in which that was fair. */
PT_INLINE Bytes draw_cards(Dice *dice, Bytes *cards, int count) {
    Bytes biased = {0};
    EACH(i, count / 2) {
        int last = count - 1 - i;
        draw_two(dice, PT_TOEPEN_CARDS - i, PT_TOEPEN_CARDS - last, &cards[i], &cards[last], &biased);
    }
    make_distinct(cards, count);
    EACH(i, count) cards[i] += cards[i] + 1;
    return ~biased;
}

/* Returns the number of moves from the deal to the first lead. */
PT_INLINE Bytes deal_rounds(House house, Table *table, Dice *dice) {
    Bytes cards[PT_TOEPEN_CARDS];
    Bytes deals = table->awaits_deal & draw_cards(dice, cards, HAND * house.seats * (house.extras ? 2 : 1));
    EACH(s, house.seats) {
        Seat *seat = &table->seats[s];
        EACH(i, HAND) seat->cards[i] = pick(deals, cards[HAND * s + i], seat->cards[i]);
        seat->trick &= ~deals;
    }
    table->awaits_deal ^= deals;
    table->in_round |= deals;
    table->live = pick(deals, table->in_game, table->live);
    table->turn = pick(deals, first_after(table->in_game, table->dealer), table->turn);
    table->knocker &= ~deals;
    table->in_trick &= ~deals;
    table->led = pick(deals, all(NOTHING_LED), table->led);
    table->stake = pick(deals, all(1), table->stake);
    table->tricks_left = pick(deals, all(HAND), table->tricks_left);
    WATCH(deal, table, deals);
    return house.extras ? open_rounds(house, table, dice, deals, cards + HAND * house.seats) : all(0);
}

PT_INLINE Bytes find_best_seats(House house, const Table *table) {
    Bytes most_room = {0}, seats = {0};
    if (!house.extras) return table->in_game;
    EACH(s, house.seats) most_room = most(most_room, table->seats[s].room);
    EACH(s, house.seats) seats |= as_seat(same(table->seats[s].room, most_room), s);
    return seats;
}

PT_INLINE void give_jack_bonus(House house, Table *table) {
    EACH(s, house.seats) {
        Bytes *room = &table->seats[s].room;
        *room -= table->won_by_jack & is(table->turn, (int)bit(s)) & under(*room, house.options->limit);
    }
    table->won_by_jack = all(0);
}

PT_INLINE void score_rounds(House house, Table *table, Bytes ended) {
    charge(house, table, ended & table->live & ~table->turn, table->stake);
    if (house.extras && house.options->jack_win) give_jack_bonus(house, table);
    Bytes decided = ended & find_decided(house, table);
    table->winners |= decided & find_best_seats(house, table);
    table->awaits_deal |= ended ^ decided;
    table->dealer = pick(ended, table->turn, table->dealer);
    WATCH(score, table, ended);
}

PT_INLINE Bytes advance_house(House house, Table *restrict table, Dice *restrict dice, int steps) {
    Bytes was_idle = ~(table->in_round | table->awaits_deal), moves = deal_rounds(house, table, dice);
#pragma GCC unroll 1
    for (; steps; steps--) moves -= play_move(house, table, dice);
    score_rounds(house, table, ~(was_idle | table->in_round | table->awaits_deal));
    return moves;
}

/* The dearer a deal and the longer a round, the more moves there are between deals. */
static Bytes advance_table(const Rules *rules, Table *table, Dice *dice, uint32_t enough) {
    const pt_toepen_options *options = &rules->options;
    House house = house_of(rules);
    (void)enough;
    if (house.extras) return advance_house((House){4, true, options}, table, dice, 8);
    switch (house.seats) {
    case 2: return advance_house((House){2, false, options}, table, dice, 4);
    case 3: return advance_house((House){3, false, options}, table, dice, 5);
    case 4: return advance_house((House){4, false, options}, table, dice, 6);
    case 6: return advance_house((House){6, false, options}, table, dice, 8);
    default: return advance_house((House){8, false, options}, table, dice, 10);
    }
}

#endif
