/* The past of a setup: finding a legal play of the round so far that has the named cards and leads to the position.
 *
 * The cards that are not named are placed by a local search, which swaps two at a time and replays the tricks to count
 * the faults. It also likes every seat to follow suit, so that made-up cards tell a viewer as little as they can.
 */
#ifndef PT_TOEPEN_PAST_H
#define PT_TOEPEN_PAST_H

#include "../common/random.h"
#include "../common/refusal.h"
#include "interface.h"

enum { SPARE = PT_MAX_SEATS * PT_TOEPEN_MAX_HAND, FAULT_COST = 3, TRIES_PER_CARD = 16384, POLISH_PER_CARD = 1024 };

/* What the setup has fixed. */
typedef struct {
    int size;                     /* of a hand as it was dealt */
    uint8_t counts[PT_MAX_SEATS]; /* how many cards each seat has played */
    int leader, due;              /* of the open trick, and who is to play to it; PT_NOBODY if any seat will do */
    /* Where the cards that are not named lie in a Past: `gaps` of them with the seats, and then the spare ones. */
    uint8_t places[PT_TOEPEN_CARDS];
    uint32_t gaps, unnamed;
    unsigned undealt; /* seats whose hands are left empty for now, and are no gaps */
} Outline;

typedef struct {
    /* A row for each seat: the cards that it played, in order, and then its hand. From SPARE on, the stock. */
    uint8_t cards[SPARE + PT_TOEPEN_CARDS];
    /* What no position tells. A folded seat in this set folded before its last trick was taken, and a live one was
     * not poor until a check of laundry. */
    unsigned doubts;
    /* What a replay finds. */
    uint8_t voids[PT_MAX_SEATS], leaders[PT_TOEPEN_MAX_HAND];
    int leader, due, faults, cost;
    pt_why first_fault;
} Past;

static inline uint8_t *row_of(Past *past, int seat) { return &past->cards[seat * PT_TOEPEN_MAX_HAND]; }

/* The seats from `first` on clockwise, up to but without `end`. */
static inline unsigned seats_between(int first, int end) { return (uint8_t)(bit(end) - bit(first) - (end < first)); }

static inline void note_fault(Past *past, const char *text, int seat) {
    if (!past->faults++) bad_position(&past->first_fault, "number", text, seat);
    past->cost += FAULT_COST;
}

static inline int first_leader(const Rules *rules, const State *table, const Past *past) {
    unsigned poor = rules->options.poor_leads ? poor_seats(rules, table) & table->live : 0;
    if (rules->options.dirty_laundry) poor &= ~past->doubts;
    return next_seat(poor ? poor : table->in_game, table->dealer);
}

static inline void take_up_hands(const Rules *rules, const Outline *outline, Past *past, State *table) {
    for (unsigned seats = table->in_game; seats; seats &= seats - 1) {
        int seat = lowest(seats);
        table->hands[seat] = 0;
        for (int i = 0; i < outline->size; i++)
            if (row_of(past, seat)[i] != PT_NO_CARD) table->hands[seat] |= bit(row_of(past, seat)[i]);
        if (rules->options.four_of_a_kind && outline->size == PT_TOEPEN_HAND && is_four_of_a_kind(table->hands[seat]))
            note_fault(past, "seat {} was dealt four of a kind, which wins before any card is played", seat);
    }
}

static inline unsigned seats_in_trick(const Outline *outline, int trick) {
    unsigned seats = 0;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) seats |= (unsigned)(outline->counts[seat] > trick) << seat;
    return seats;
}

/* Plays the cards of `seats` to a trick. Those that folded without playing pass the lead on to the left. */
static inline void replay_trick(Past *past, State *table, int trick, unsigned seats, int leader) {
    table->in_trick = (uint8_t)seats;
    table->leader = (int8_t)next_seat(seats, leader - 1);
    past->leaders[trick] = (uint8_t)table->leader;
    for (unsigned rest = seats; rest; rest &= rest - 1) table->trick[lowest(rest)] = row_of(past, lowest(rest))[trick];
    int led = suit_of(table->trick[table->leader]);
    for (; seats; seats &= seats - 1) {
        int seat = lowest(seats), card = table->trick[seat];
        if (!has(playable_cards(table, seat), card)) note_fault(past, "seat {} did not follow suit, but could", seat);
        table->hands[seat] ^= bit(card);
        if (suit_of(card) == led) continue;
        past->voids[seat] |= (uint8_t)bit(led);
        past->cost++;
    }
}

static inline void check_open_trick(const State *state, const Outline *outline, Past *past, int leader) {
    unsigned owing = state->live & ~state->in_trick;
    past->leader = leader = next_seat(state->live | state->in_trick, leader - 1);
    /* While a knock is answered, all the seats that were still to play may have folded. */
    past->due = next_seat(owing ? owing : state->in_game & ~state->in_trick, leader - 1);
    if (outline->leader != PT_NOBODY && outline->leader != leader)
        note_fault(past, "the lead to the open trick was seat {}'s", leader);
    else if (owing && (state->in_trick & ~seats_between(leader, past->due)))
        note_fault(past, "the open trick has passed over seat {}", past->due);
    else if (outline->due != PT_NOBODY && outline->due != past->due)
        note_fault(past, "seat {} is the one to play", past->due);
}

/* The faults that no past could mend. The gaps are still PT_NO_CARD. */
static inline pt_status check_present(const Rules *rules, const State *state, const Outline *outline, Past past,
                                      pt_why *why) {
    State table = *state;
    take_up_hands(rules, outline, &past, &table);
    if (outline->leader != PT_NOBODY) {
        for (unsigned seats = state->in_trick; seats; seats &= seats - 1)
            for (int i = 0, seat = lowest(seats); i < state->tricks; i++)
                if (row_of(&past, seat)[i] != PT_NO_CARD) table.hands[seat] &= ~bit(row_of(&past, seat)[i]);
        check_open_trick(state, outline, &past, outline->leader);
        replay_trick(&past, &table, state->tricks, state->in_trick, outline->leader);
    }
    REQUIRE(!past.faults, past.first_fault.text, past.first_fault.value);
    return PT_OK;
}

static inline void replay(const Rules *rules, const State *state, const Outline *outline, Past *past) {
    State table = *state;
    int leader = first_leader(rules, state, past);
    past->faults = past->cost = 0;
    memset(past->voids, 0, sizeof past->voids);
    take_up_hands(rules, outline, past, &table);
    for (int trick = 0; trick < state->tricks; trick++) {
        replay_trick(past, &table, trick, seats_in_trick(outline, trick), leader);
        table.live = (uint8_t)(state->live | seats_in_trick(outline, trick + 1) | (table.in_trick & ~past->doubts));
        leader = trick_winner(rules, &table);
    }
    check_open_trick(state, outline, past, leader);
    if (state->in_trick) replay_trick(past, &table, state->tricks, state->in_trick, leader);
}

static inline void vary(const Outline *outline, Past *past, Random *random) {
    if (!outline->gaps || !random_below(random, 16)) {
        past->doubts = random_below(random, 1 << PT_MAX_SEATS);
        return;
    }
    uint32_t gap = random_below(random, outline->gaps), other = random_below(random, outline->unnamed);
    swap_cards(past->cards, outline->places[gap], outline->places[other]);
}

static inline bool is_better(const Past *past, const Past *than) {
    return past->faults != than->faults ? past->faults < than->faults : past->cost < than->cost;
}

/* Rearranges `best` until it has no fault, or gives up. False then, and `best` is the nearest that was found. */
static inline bool find_past(const Rules *rules, const State *state, const Outline *outline, Past *best) {
    Random random = 0; /* the cards come shuffled */
    replay(rules, state, outline, best);
    Past past = *best;
    for (uint32_t tries = 0; tries < 1024 + TRIES_PER_CARD * outline->gaps; tries++) {
        if (!best->faults && (!best->cost || tries >= POLISH_PER_CARD * outline->gaps)) break;
        Past next = past;
        vary(outline, &next, &random);
        replay(rules, state, outline, &next);
        if (is_better(&next, best)) *best = next;
        /* Metropolis's rule: each unit of extra cost makes a step four times less likely. Wanting suits followed can
         * hide a past in which few are, so once the polishing is over only faults count. */
        int extra = tries < POLISH_PER_CARD * outline->gaps ? next.cost - past.cost : 2 * (next.faults - past.faults);
        if (extra <= lowest(random_word(&random) | bit64(63)) / 2) past = next;
    }
    return !best->faults;
}

#endif
