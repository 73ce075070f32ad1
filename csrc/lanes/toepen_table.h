/* Toepen in lanes: the table, and how a game gets into it. The fields are those of the State, but each seat is its bit
 * in a set of seats. */
#ifndef PT_LANES_TOEPEN_TABLE_H
#define PT_LANES_TOEPEN_TABLE_H

#include "../toepen/interface.h"
#include "dice.h"

enum { HAND = PT_TOEPEN_HAND };

/* A card is twice the core's number plus 1, which leaves 0 for none, with a suit that no card has. */
enum { SUIT_BITS = 7, RANK_BITS = 7 << 3, NOTHING_LED = 8 };

typedef struct {
    Bytes cards[HAND];
    Bytes trick; /* its card in the open trick, if it is live */
    Bytes room;  /* the points that it can take until it is out */
} Seat;

typedef struct {
    Bytes in_round, awaits_deal; /* masks */
    Bytes turn;                  /* after a round, its winner */
    Bytes dealer, knocker, due, leader;
    Bytes in_game, live, in_trick, waiting, winners;
    Bytes led, stake, tricks_left;
    Bytes won_by_jack; /* a mask, from the last trick until it is scored */
    Seat seats[PT_MAX_SEATS];
} Table;

/* The rules. `seats` and `extras` are constants to the compiler, which makes a version of the code for each. */
typedef struct {
    int seats;   /* of the table: any beyond the players are out */
    bool extras; /* whether the options below `knocking` need reading */
    const pt_toepen_options *options;
} House;

PT_INLINE House house_of(const Rules *rules) {
    const pt_toepen_options *options = &rules->options;
    bool extras =
        options->ends | options->four_of_a_kind | options->dirty_laundry | options->poverty | options->jack_win;
    return (House){extras ? 4 : options->players + (options->players > 4 && options->players % 2), extras, options};
}

/* Sets of seats. */
PT_INLINE Bytes holds(Bytes seats, int seat) { return is(seats & (uint8_t)bit(seat), (int)bit(seat)); }
PT_INLINE Bytes as_seat(Bytes mask, int seat) { return mask & (uint8_t)bit(seat); }
PT_INLINE Bytes is_lone(Bytes seats) { return is(seats & (seats - 1), 0); }

/* The first of `seats` clockwise from a seat, which itself comes first; and the same with it last. */
PT_INLINE Bytes first_from(Bytes seats, Bytes seat) {
    Bytes later = seats & -seat;
    later |= seats & is(later, 0);
    return later & -later;
}

PT_INLINE Bytes first_after(Bytes seats, Bytes seat) { return first_from(seats, seat + seat); }

/* Points for some seats, which may put them out. */
PT_INLINE void charge(House house, Table *table, Bytes seats, Bytes points) {
    EACH(s, house.seats) {
        Bytes *room = &table->seats[s].room;
        *room -= least(*room, holds(seats, s) & points);
        table->in_game &= ~as_seat(is(*room, 0), s);
    }
    table->live &= table->in_game;
}

/* Where enough seats are out to end the game. */
PT_INLINE Bytes find_decided(House house, const Table *table) {
    if (!house.extras || house.options->ends == PT_TOEPEN_ENDS_LAST_STANDING) return is_lone(table->in_game);
    return ~is(table->in_game, (int)all_seats(house.options->players));
}

static inline bool fits_lane(const State *state) {
    return state->phase == PT_TOEPEN_PHASE_PLAY || is_answering(state) || awaits_deal(state);
}

/* Each lane is at its own point of a round, so a game can join at any time. */
static inline void open_table(Table *table, const State *example) { (void)table, (void)example; }
static inline bool may_join(const Table *table) { return (void)table, true; }

static inline int rows_in_use(const Rules *rules) {
    return (int)((offsetof(Table, seats) + (size_t)house_of(rules).seats * sizeof(Seat)) / sizeof(Bytes));
}

PT_INLINE uint8_t seat_bit(int seat) { return seat == PT_NOBODY ? 0 : (uint8_t)bit(seat); }
PT_INLINE uint8_t lane_card(int card) { return (uint8_t)(2 * card + 1); }

static inline void load_game(const Rules *rules, Table *table, int lane, const State *state) {
    int some_live = lowest(state->live);
    table->in_round[lane] = (uint8_t)-!awaits_deal(state);
    table->awaits_deal[lane] = (uint8_t)-awaits_deal(state);
    table->turn[lane] = seat_bit(state->turn);
    table->dealer[lane] = seat_bit(state->dealer);
    table->knocker[lane] = seat_bit(state->knocker);
    table->due[lane] = seat_bit(state->due);
    table->leader[lane] = seat_bit(state->leader);
    table->in_game[lane] = state->in_game;
    table->live[lane] = state->live;
    table->in_trick[lane] = state->in_trick;
    table->waiting[lane] = state->waiting;
    table->winners[lane] = table->won_by_jack[lane] = 0;
    table->led[lane] = state->in_trick ? lane_card(state->trick[state->leader]) & SUIT_BITS : NOTHING_LED;
    table->stake[lane] = (uint8_t)state->stake;
    table->tricks_left[lane] = (uint8_t)(count_bits(state->hands[some_live]) + has(state->in_trick, some_live));
    for (int s = 0; s < rules->options.players; s++) {
        Seat *seat = &table->seats[s];
        uint32_t hand = state->hands[s];
        for (int i = 0; i < HAND; i++, hand &= hand - 1) seat->cards[i][lane] = hand ? lane_card(lowest(hand)) : 0;
        seat->trick[lane] = has(state->in_trick & state->live, s) ? lane_card(state->trick[s]) : 0;
        seat->room[lane] = (uint8_t)(rules->options.limit - state->scores[s]);
    }
}

#endif
