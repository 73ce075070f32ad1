/* Toepen in lanes: from the deal to the first lead, under house rules. The scalar rules are in toepen/opening.h.
 *
 * A seat draws at most once in a round, and four seats cannot use up the stock. So each is dealt a *spare* hand, which
 * stands for the top of the stock at the time that it draws.
 */
#ifndef PT_LANES_TOEPEN_OPENING_H
#define PT_LANES_TOEPEN_OPENING_H

#include "toepen_table.h"

/* Sets of seats by the hands that they were dealt, and the best four of a kind. */
typedef struct {
    Bytes odd[PT_MAX_SEATS][HAND]; /* masks: the card beside three of a kind */
    Bytes has_three, draws_fourth, has_laundry, best_four;
} Hands;

PT_INLINE void judge_hands(House house, const Table *table, const Bytes *spares, Hands *hands) {
    Bytes best_rank = {0};
    hands->has_three = hands->draws_fourth = hands->has_laundry = hands->best_four = all(0);
    EACH(s, house.seats) {
        Bytes ranks[HAND], alike = {0}, plain = {0}, sevens = {0};
        EACH(i, HAND) ranks[i] = table->seats[s].cards[i] & RANK_BITS;
        Bytes kind = pick(same(ranks[0], ranks[1]), ranks[0], ranks[2]); /* the rank of any three of a kind */
        EACH(i, HAND) alike -= same(ranks[i], kind);
        Bytes three = is(alike, 3);
        EACH(i, HAND) hands->odd[s][i] = three & ~same(ranks[i], kind);
        hands->has_three |= as_seat(three, s);
        hands->draws_fourth |= as_seat(same(spares[HAND * s] & RANK_BITS, kind), s);
        Bytes is_best = is(alike, HAND) & holds(table->live, s) & ~less(kind, best_rank);
        best_rank = pick(is_best, kind, best_rank);
        hands->best_four = pick(is_best, all((int)bit(s)), hands->best_four);
        EACH(i, HAND) plain -= over(ranks[i], (SEVEN << 3) - 1), sevens -= is(ranks[i], SEVEN << 3);
        hands->has_laundry |= as_seat(same(plain, least(sevens, all(house.options->laundry_seven))), s);
    }
}

PT_INLINE Bytes includes(Bytes seats, Bytes seat) { return ~is(seats & seat, 0); }

/* Ends the round before its first lead. */
PT_INLINE void end_early(Table *table, Bytes ends, Bytes winner, int points) {
    table->in_round &= ~ends;
    table->turn = pick(ends, winner, table->turn);
    table->stake = pick(ends, all(points), table->stake);
}

/* The others trust a claim of laundry in turn, until one checks it. Returns that seat, if any. */
PT_INLINE Bytes ask_for_check(House house, const Table *table, Dice *dice, Bytes claimant, Bytes *moves) {
    Bytes would_check = (Bytes)roll(dice), waiting = table->live & ~claimant & ~is(claimant, 0), checker = {0};
    EACH(i, house.seats - 1) {
        Bytes seat = first_after(waiting, claimant);
        *moves -= ~is(seat, 0);
        checker |= seat & would_check;
        waiting &= ~seat & is(checker, 0);
        WATCH(check, table, seat, checker);
    }
    return checker;
}

/* Each seat keeps its hand, draws a card or claims laundry. The cards are changed at the end. */
PT_INLINE void make_declarations(House house, Table *table, Dice *dice, Bytes opens, const Hands *hands,
                                 const Bytes *spares, Bytes *moves) {
    Bytes undeclared = opens & table->live, drew = {0}, washed = {0};
    for (int i = 0; i < house.seats; i++) {
        Bytes seat = first_after(undeclared & table->live & table->in_round, table->dealer), declares = ~is(seat, 0);
        Bytes may_draw = includes(hands->has_three, seat) & all(-house.options->toep_chance);
        Bytes count = all(1 + house.options->dirty_laundry) - may_draw, index = draw_below(dice, count);
        Bytes draws = may_draw & is(index, 1), claimant = seat & ~draws & ~is(index, 0);
        WATCH(declaration, table, seat, count, index, spares);
        *moves -= declares;
        undeclared &= ~seat;
        drew |= draws & seat;
        end_early(table, draws & includes(hands->draws_fourth, seat), seat, FOUR_OF_A_KIND_POINTS);

        Bytes checker = ask_for_check(house, table, dice, claimant, moves);
        Bytes caught = claimant & ~hands->has_laundry & ~is(checker, 0);
        washed |= claimant ^ caught;
        charge(house, table, pick(is(caught, 0), checker, caught), all(CHECK_POINTS));
        end_early(table, declares & table->in_round & find_decided(house, table), seat, 0);
    }
    EACH(s, house.seats)
        EACH(i, HAND) {
            Bytes *card = &table->seats[s].cards[i];
            *card = pick(holds(drew, s) & hands->odd[s][i], spares[HAND * s], *card);
            *card = pick(holds(washed, s), spares[HAND * s + i], *card);
        }
}

/* Opens the rounds that have just been dealt, and returns the number of moves that this took. */
PT_INLINE Bytes open_rounds(House house, Table *table, Dice *dice, Bytes opens, const Bytes *spares) {
    const pt_toepen_options *options = house.options;
    Bytes poor = {0};
    Hands hands;
    judge_hands(house, table, spares, &hands);
    EACH(s, house.seats) poor |= as_seat(is(table->seats[s].room, 1), s);
    Bytes shows = opens & ~is(hands.best_four, 0) & all(-options->four_of_a_kind), moves = shows & 1;
    WATCH(show, table, shows);
    end_early(table, shows, hands.best_four, FOUR_OF_A_KIND_POINTS);
    if (options->toep_chance || options->dirty_laundry)
        make_declarations(house, table, dice, opens, &hands, spares, &moves);
    opens &= table->in_round;
    Bytes others = table->live & ~poor, leader = first_after(table->live, table->dealer);
    Bytes is_called = opens & includes(table->live, poor) & ~is(others, 0) & all(-options->poverty);
    table->stake -= is_called;
    table->waiting |= is_called & others;
    table->due = pick(opens, leader, table->due);
    table->turn = pick(is_called, first_after(others, table->dealer), pick(opens, leader, table->turn));
    return moves;
}

#endif
