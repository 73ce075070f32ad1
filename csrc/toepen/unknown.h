/* The hands that a setup leaves unknown: how many cards they have, and drawing those. */
#ifndef PT_TOEPEN_UNKNOWN_H
#define PT_TOEPEN_UNKNOWN_H

#include "past.h"
#include "sample.h"

/* The seats that have played to an open trick whose seats are not named: those that have played most, if that fits. */
static inline unsigned seats_ahead(const pt_toepen_setup *setup, unsigned live, const int *played) {
    unsigned ahead = 0, named = 0;
    int most = 1;
    for (unsigned seats = live; seats; seats &= seats - 1) most = max_int(most, played[lowest(seats)]);
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        if (has(live, seat) && played[seat] == most) ahead |= bit(seat);
        if (setup->played_sizes[seat] == most) named |= bit(seat);
    }
    bool fits = setup->trick_size ? count_bits(ahead) == setup->trick_size : ahead != live && !(ahead & ~named);
    return fits ? ahead : 0;
}

/* Gives each unknown hand the most cards that the rest of the setup allows. */
static inline void size_unknown_hands(const Rules *rules, const State *state, pt_toepen_setup *setup) {
    unsigned live = 0, in_trick = 0;
    bool raised = setup->stake > rules->options.base_stake || setup->has_knocker ||
                  (setup->live && setup->live != state->in_game);
    int dealt = raised ? rules->options.hand_size : hand_size_due(rules, state), played[PT_MAX_SEATS], tricks = 0;
    setup->unknown &= state->in_game;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        bool unknown = has(setup->unknown, seat);
        played[seat] = unknown ? setup->played_sizes[seat] : dealt - setup->hand_sizes[seat];
        if (setup->live ? has(setup->live, seat) : unknown || setup->hand_sizes[seat]) live |= bit(seat);
    }
    for (int i = 0; setup->has_trick_seats && i < setup->trick_size; i++) in_trick |= bit(setup->trick_seats[i]);
    unsigned ahead = in_trick ? in_trick : seats_ahead(setup, live, played);
    for (unsigned seats = live; seats; seats &= seats - 1)
        tricks = max_int(tricks, played[lowest(seats)] - has(ahead, lowest(seats)));
    if (setup->has_tricks) tricks = setup->tricks;
    for (unsigned seats = setup->unknown; seats; seats &= seats - 1) {
        int seat = lowest(seats), least = has(in_trick, seat) ? tricks + 1 : has(live, seat) ? tricks : 0;
        setup->hand_sizes[seat] = (uint8_t)max_int(dealt - max_int(played[seat], least), 0);
    }
}

/* The suits that seats lack whatever the cards that are not `named` are. `found` is a past that has the named ones. */
static inline void find_sure_voids(const State *state, const Outline *outline, Past *named, const Past *found,
                                   uint8_t *voids) {
    bool all_named = true; /* the tricks so far, which then tell who leads */
    for (int trick = 0; trick < state->tricks + !!state->in_trick; trick++) {
        bool leader_known = all_named || (trick == state->tricks && outline->leader != PT_NOBODY);
        int led = row_of(named, found->leaders[trick])[trick];
        for (unsigned seats = seats_in_trick(outline, trick); seats; seats &= seats - 1) {
            int seat = lowest(seats), card = row_of(named, seat)[trick];
            if (card == PT_NO_CARD)
                all_named = false;
            else if (leader_known && led != PT_NO_CARD && suit_of(card) != suit_of(led))
                voids[seat] |= (uint8_t)bit(suit_of(led));
        }
    }
}

/* Prepares to draw the undealt hands from the cards that are not `named`. False if their voids allow none. */
static inline bool prepare_hands(const State *state, const Outline *outline, Past *named, const Past *found,
                                 Sampler *sampler) {
    int spare = (int)outline->unnamed - (int)outline->gaps;
    memset(sampler, 0, offsetof(Sampler, shapes));
    memset(sampler->ways, 0xff, sizeof sampler->ways);
    find_sure_voids(state, outline, named, found, sampler->seen.voids);
    for (uint32_t i = 0; i < outline->unnamed; i++) sampler->unseen |= bit(found->cards[outline->places[i]]);
    for (unsigned seats = outline->undealt; seats; seats &= seats - 1) {
        int seat = lowest(seats);
        sampler->hidden[seat] = (uint8_t)(outline->size - outline->counts[seat]);
        if ((spare -= sampler->hidden[seat]) < 0) return false;
        if (sampler->hidden[seat] && sampler->seen.voids[seat]) bind_hand(sampler, seat, 0);
    }
    return count_ways(sampler, 0, count_suits(sampler->unseen)) > 0;
}

/* Writes the undealt hands into their rows. All hands that keep to the voids are equally likely. */
static inline void draw_hands(Sampler *sampler, const Outline *outline, pt_generator *generator, Past *past) {
    State drawn = {0};
    uint32_t unseen = sampler->unseen;
    uint8_t order[PT_TOEPEN_CARDS];
    Random random = 0;
    for (uint8_t i = 0; i < PT_TOEPEN_CARDS; i++) order[i] = i;
    pt_shuffle(generator, order, PT_TOEPEN_CARDS); /* the only way to draw from a generator */
    for (int i = 0; i < PT_TOEPEN_CARDS; i++) random = random_stream(random, order[i]);
    deal_bound_hands(sampler, &random, &drawn, &unseen);
    for (; unseen; unseen &= unseen - 1) drawn.stock[drawn.stock_size++] = (uint8_t)lowest(unseen);
    pt_shuffle(generator, drawn.stock, drawn.stock_size);
    for (unsigned seats = outline->undealt; seats; seats &= seats - 1) {
        int seat = lowest(seats);
        uint8_t *card = row_of(past, seat) + outline->counts[seat];
        for (uint32_t hand = drawn.hands[seat] | take_top(&drawn, sampler->hidden[seat]); hand; hand &= hand - 1)
            *card++ = (uint8_t)lowest(hand);
    }
}

#endif
