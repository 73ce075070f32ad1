/* Who took the latest trick. A view keeps neither who led it nor when a seat folded, so both are worked out. */
#include "interface.h"

/* Whether every seat that played another suit is known to lack the leader's. */
static bool could_have_led(const View *view, const State *trick) {
    int suit = suit_of(trick->trick[trick->leader]);
    for (unsigned seats = trick->in_trick; seats; seats &= seats - 1)
        if (suit_of(trick->trick[lowest(seats)]) != suit && !has(view->seen.voids[lowest(seats)], suit)) return false;
    return true;
}

/* Those in `stayed` were live when the trick closed. Any other seat may have folded before that. */
static unsigned possible_takers(const Rules *rules, State trick, unsigned stayed) {
    for (unsigned takers = 0;;) {
        int taker = trick_winner(rules, &trick);
        takers |= bit(taker);
        if (has(stayed, taker) || rules->options.folded_cards_win) return takers;
        trick.live &= (uint8_t)~bit(taker);
    }
}

/* Leaves out the takers after which the next lead would have been another seat's. */
static unsigned before_next_lead(const State *state, unsigned takers, unsigned stayed) {
    int next = state->in_trick ? state->leader : state->phase == PT_TOEPEN_PHASE_ANSWER ? state->due : state->turn;
    for (unsigned rest = takers; rest && next != PT_NOBODY; rest &= rest - 1)
        if (next_seat(stayed | bit(next), lowest(rest) - 1) != next) takers &= ~bit(lowest(rest));
    return takers;
}

int pt_toepen_trick_taker(const Rules *rules, const View *view) {
    const State *state = &view->state;
    State trick = {0};
    unsigned takers = 0;
    for (int seat = 0; seat < rules->options.players && state->tricks; seat++) {
        trick.trick[seat] = view->seen.played[seat][state->tricks - 1];
        trick.in_trick |= (uint8_t)((trick.trick[seat] != PT_NO_CARD) << seat);
    }
    unsigned stayed = (state->live | state->in_trick | (unsigned)~state->in_game) & trick.in_trick;
    if (!stayed) return PT_NOBODY;
    bool was_last = !state->in_trick && !view->hand_sizes[lowest(stayed)];
    trick.live = (uint8_t)(was_last ? stayed : trick.in_trick);
    for (unsigned leaders = trick.in_trick; leaders; leaders &= leaders - 1) {
        trick.leader = (int8_t)lowest(leaders);
        if (could_have_led(view, &trick)) takers |= possible_takers(rules, trick, stayed);
    }
    takers = before_next_lead(state, takers, stayed);
    return takers && !several(takers) ? lowest(takers) : PT_NOBODY;
}
