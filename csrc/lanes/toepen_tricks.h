/* Toepen in lanes: one move in each, be it a card, a knock or an answer. The scalar rules are in toepen/tricks.h. */
#ifndef PT_LANES_TOEPEN_TRICKS_H
#define PT_LANES_TOEPEN_TRICKS_H

#include "toepen_table.h"

/* The moves of the seat on turn: its playable cards and then a knock, or else a call and then a fold. */
typedef struct {
    Bytes on_turn[PT_MAX_SEATS], hand[HAND], playable[HAND];
    Bytes answers, cards, count;
} Choices;

PT_INLINE void find_moves(House house, const Table *table, Choices *choices) {
    Bytes room = {0}, follows = {0}, *hand = choices->hand, *playable = choices->playable;
    EACH(i, HAND) hand[i] = all(0);
    EACH(s, house.seats) {
        Bytes on_turn = choices->on_turn[s] = is(table->turn, (int)bit(s));
        room |= on_turn & table->seats[s].room;
        EACH(i, HAND) hand[i] |= on_turn & table->seats[s].cards[i];
    }
    EACH(i, HAND) follows |= playable[i] = same(hand[i] & SUIT_BITS, table->led);
    choices->cards = all(0);
    EACH(i, HAND) choices->cards -= playable[i] |= ~follows & over(hand[i], 0);
    Bytes has_knocks = all(-(house.options->knocking != PT_TOEPEN_KNOCKING_OFF));
    Bytes may_knock = has_knocks & ~same(table->turn, table->knocker) & less(table->stake, room);
    Bytes must_call = less(room, table->stake);
    choices->answers = ~is(table->waiting, 0);
    choices->count = pick(choices->answers, 2 + must_call, choices->cards - may_knock);
}

/* Takes playable card number `index` out of the hand. */
PT_INLINE Bytes take_card(House house, Table *table, const Choices *choices, Bytes plays, Bytes index) {
    Bytes card = {0};
    EACH(i, HAND) {
        Bytes taken = plays & choices->playable[i] & is(index, 0);
        index += choices->playable[i];
        card |= taken & choices->hand[i];
        EACH(s, house.seats) table->seats[s].cards[i] &= ~(taken & choices->on_turn[s]);
    }
    return card;
}

/* The highest live card of the suit led; or if there is none, of the suit of the first live card. */
PT_INLINE Bytes find_trick_winner(House house, const Table *table, Bytes *best) {
    enum { OF_SUIT_LED = 128, OF_FIRST_SUIT = 64 };
    Bytes first = first_after(table->live, table->leader), first_suit = {0}, power[PT_MAX_SEATS], winner = {0};
    EACH(s, house.seats) first_suit |= is(first, (int)bit(s)) & table->seats[s].trick;
    first_suit &= SUIT_BITS;
    *best = all(0);
    EACH(s, house.seats) {
        Bytes card = table->seats[s].trick, suit = card & SUIT_BITS;
        power[s] = card | (same(suit, table->led) & OF_SUIT_LED) | (same(suit, first_suit) & OF_FIRST_SUIT);
        *best = most(*best, power[s]);
    }
    EACH(s, house.seats) winner |= as_seat(same(power[s], *best), s);
    return winner;
}

/* After a card or a last answer the trick goes on, unless it is complete or only one seat is left in the round. */
PT_INLINE void pass_turn(House house, Table *table, Bytes moves, Bytes answers) {
    Bytes asks = ~is(table->waiting, 0), goes_on = moves & ~asks, owing = table->live & ~table->in_trick, best;
    Bytes unopposed = goes_on & is_lone(table->live), closes = goes_on & ~unopposed & is(owing, 0);
    Bytes next = first_from(pick(asks, table->waiting, owing), pick(answers & goes_on, table->due, table->turn));
    next = pick(closes, find_trick_winner(house, table, &best), pick(unopposed, table->live, next));
    table->turn = pick(moves, next, table->turn);
    table->tricks_left += closes;
    table->in_trick &= ~closes;
    table->led = pick(closes, all(NOTHING_LED), table->led);
    Bytes was_last = closes & is(table->tricks_left, 0);
    table->in_round &= ~(unopposed | was_last);
    if (house.extras) table->won_by_jack |= was_last & is(best & RANK_BITS, JACK);
}

/* Makes move number `index` in the lanes of the mask `moves`. */
PT_INLINE void make_move(House house, Table *table, const Choices *choices, Bytes moves, Bytes index) {
    Bytes turn = table->turn, answers = moves & choices->answers, folds = answers & is(index, 1);
    Bytes knocks = (moves ^ answers) & same(index, choices->cards), plays = moves ^ answers ^ knocks;
    Bytes card = take_card(house, table, choices, plays, index), leads = plays & is(table->in_trick, 0);
    Bytes cost = folds & (table->stake - 1);
    EACH(s, house.seats) {
        Seat *seat = &table->seats[s];
        seat->trick = pick((plays | folds) & choices->on_turn[s], card, seat->trick);
        seat->room -= cost & choices->on_turn[s];
    }
    table->leader = pick(leads, turn, table->leader);
    table->led = pick(leads, card & SUIT_BITS, table->led);
    table->in_trick |= plays & turn;
    table->live ^= folds & turn;
    table->stake -= knocks;
    table->knocker = pick(knocks, turn, table->knocker);
    table->due = pick(knocks, turn, table->due);
    table->waiting = (table->waiting | (knocks & table->live)) & ~(moves & turn);
    pass_turn(house, table, moves, answers);
}

/* Returns the lanes that moved. */
PT_INLINE Bytes play_move(House house, Table *table, Dice *dice) {
    Choices choices;
    Bytes biased;
    find_moves(house, table, &choices);
    Bytes index = draw_small(dice, choices.count, &biased), moves = table->in_round & ~biased;
    make_move(house, table, &choices, moves, index);
    WATCH(move, table, moves, choices.count, index, choices.hand, choices.playable);
    return moves;
}

#endif
