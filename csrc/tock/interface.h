/* Tock's side of the game interface: turns and deals. */
#ifndef PT_TOCK_INTERFACE_H
#define PT_TOCK_INTERFACE_H

#include "movegen.h"

PT_INLINE bool is_over(const State *state) { return state->phase == PT_TOCK_PHASE_OVER; }
PT_INLINE bool awaits_deal(const State *state) { return state->phase == PT_TOCK_PHASE_DEAL; }
PT_INLINE bool in_play(const State *state) { return state->phase < PT_TOCK_PHASE_OVER; }

/* Gifts are secret, so nobody need wait for another's. */
PT_INLINE bool may_go_ahead(const State *state, int seat) {
    return state->phase == PT_TOCK_PHASE_GIVE && state->gifts[seat] == PT_NO_CARD;
}

PT_INLINE void pass_turn(const Rules *rules, State *state, int seat) {
    for (int tries = rules->options.players; tries; tries--) {
        seat = left_of(rules, seat);
        if (!state->hands[seat].held) continue;
        state->turn = (int8_t)seat;
        return;
    }
    state->phase = PT_TOCK_PHASE_DEAL;
}

/* The partner does not see a gift until it arrives: it has its own still to choose. */
PT_INLINE void log_gift(pt_log *log, pt_event_type type, int seat, int partner, int card) {
    log_card(log, type, seat, card, type == PT_EVENT_CARD_GIVEN ? bit(seat) : bit(seat) | bit(partner));
    if (log) last_event(log)->other = (int8_t)partner;
}

PT_INLINE void give(const Rules *rules, State *state, int seat, int card, pt_log *log) {
    remove_card(&state->hands[seat], card);
    state->gifts[seat] = (uint8_t)card;
    log_gift(log, PT_EVENT_CARD_GIVEN, seat, rules->partners[seat], card);
    for (int next = state->dealer, tries = rules->options.players; tries; tries--) {
        next = left_of(rules, next);
        if (state->gifts[next] != PT_NO_CARD) continue;
        state->turn = (int8_t)next;
        return;
    }
    state->turn = (int8_t)left_of(rules, state->dealer);
    for (int taker = 0; taker < rules->options.players; taker++) {
        int gift = state->gifts[rules->givers[taker]];
        add_card(&state->hands[taker], gift);
        log_gift(log, PT_EVENT_CARD_RECEIVED, taker, rules->givers[taker], gift);
    }
    memset(state->gifts, PT_NO_CARD, sizeof state->gifts);
    state->phase = PT_TOCK_PHASE_PLAY;
}

/* The first of some seats from the dealer's left. */
static inline int first_after(const Rules *rules, unsigned seats, int dealer) {
    int seat = left_of(rules, dealer);
    while (seat != dealer && !has(seats, seat)) seat = left_of(rules, seat);
    return seat;
}

/* The seats of the teams that are in first place. */
static inline unsigned leading_seats(const Rules *rules, const pt_tock_view *view) {
    unsigned seats = 0;
    for (int seat = 0; seat < rules->options.players; seat++)
        if (pt_tock_standing(rules, view, seat) == 1) seats |= bit(seat);
    return seats;
}

PT_INLINE void spend_card(State *state, int seat, const Move *move, pt_log *log) {
    remove_card(&state->hands[seat], move->card);
    log_card(log, PT_EVENT_CARD_PLAYED, seat, move->card, PUBLIC);
    if (log) last_event(log)->detail = move->rank;
}

PT_INLINE void demand_burn(const Rules *rules, State *state, int seat, pt_log *log) {
    state->phase = PT_TOCK_PHASE_BURN;
    state->turn = (int8_t)left_of(rules, seat);
    log_event(log, PT_EVENT_BURN_DEMANDED, seat, 0, 0);
    if (log) last_event(log)->other = state->turn;
}

PT_INLINE void hand_over_turn(const Rules *rules, State *state, int seat, bool burns, pt_log *log) {
    if (burns)
        demand_burn(rules, state, seat, log);
    else
        pass_turn(rules, state, seat);
}

/* Draws what a seat is owed. If the stock runs out first, the rest of the turn waits for a shuffle. */
PT_RARE void refill_hand(const Rules *rules, State *state, pt_tock_owed owed, pt_log *log) {
    Hand drawn = {0, 0};
    for (; owed.cards && state->stock_size; owed.cards--) {
        int card = state->stock[--state->stock_size];
        add_card(&state->hands[owed.seat], card);
        add_card(&drawn, card);
    }
    if (drawn.held) log_hand(log, PT_EVENT_CARDS_DRAWN, owed.seat, &drawn, bit(owed.seat));
    state->owed = owed.cards ? owed : (pt_tock_owed){0, 0, false};
    state->phase = owed.cards ? PT_TOCK_PHASE_DEAL : PT_TOCK_PHASE_PLAY;
    if (!owed.cards) hand_over_turn(rules, state, owed.seat, owed.burns, log);
}

/* For a seat that has parted with `spent` cards in this turn. */
PT_INLINE void end_turn(const Rules *rules, State *state, int seat, int spent, bool burns, pt_log *log) {
    if (rules->options.refill)
        refill_hand(rules, state, (pt_tock_owed){(uint8_t)spent, (uint8_t)seat, burns}, log);
    else
        hand_over_turn(rules, state, seat, burns, log);
}

PT_INLINE void play_card(const Rules *rules, State *state, int seat, const Move *move, pt_log *log) {
    spend_card(state, seat, move, log);
    move_pawns(rules, &state->board, seat, move, log);
    if (has_won(rules, &state->board, seat)) {
        state->phase = PT_TOCK_PHASE_OVER;
        state->turn = PT_NOBODY;
        state->winners = rules->team_seats[seat];
        log_event(log, PT_EVENT_GAME_WON, PT_NOBODY, state->winners, 0);
    } else if (has_rank(rules->drawing_ranks, move->rank) && state->stock_size) {
        int card = state->stock[--state->stock_size];
        add_card(&state->hands[seat], card);
        log_card(log, PT_EVENT_CARDS_DRAWN, seat, card, bit(seat));
    } else if (also_burns(rules, state, move->rank, &state->board)) { /* as one call, perft is slower */
        end_turn(rules, state, seat, 1, true, log);
    } else {
        end_turn(rules, state, seat, 1, false, log);
    }
}

PT_INLINE void apply(const Rules *rules, State *state, int seat, const Move *move, pt_log *log) {
    Hand *hand = &state->hands[seat];
    if (move->kind < PT_TOCK_GIVE) {
        play_card(rules, state, seat, move, log);
    } else if (move->kind == PT_TOCK_GIVE) {
        give(rules, state, seat, move->card, log);
    } else if (move->kind == PT_TOCK_DISCARD) {
        remove_card(hand, move->card);
        log_card(log, state->phase == PT_TOCK_PHASE_BURN ? PT_EVENT_CARD_BURNED : PT_EVENT_CARDS_DISCARDED, seat,
                 move->card, PUBLIC);
        state->phase = PT_TOCK_PHASE_PLAY;
        end_turn(rules, state, seat, 1, false, log);
    } else if (move->kind == PT_TOCK_FOLD) {
        log_hand(log, PT_EVENT_CARDS_DISCARDED, seat, hand, PUBLIC);
        int size = hand_size(hand);
        hand->held = hand->twins = 0;
        end_turn(rules, state, seat, size, false, log);
    } else {
        spend_card(state, seat, move, log);
        end_turn(rules, state, seat, 1, true, log);
    }
}

/* As if the deal before the first had emptied the stock, so that the last seat shuffles and deals. */
static inline void init_state(const Rules *rules, State *state) {
    for (int pawn = 0; pawn < SLOTS; pawn++) state->board.pawns[pawn] = BASE;
    memset(state->gifts, PT_NO_CARD, sizeof state->gifts);
    state->cycle = (uint8_t)(rules->options.deals.count - 1);
    state->dealer = (int8_t)(rules->options.players - 2);
}

static inline bool needs_stock(const State *state) { return state->stock_size; }

/* Makes an empty stock of all the cards that nobody holds, in order and with the copies of a card together. */
PT_NOINLINE uint32_t gather_face_up(const Rules *rules, State *state, pt_log *log) {
    uint8_t face_up[PT_TOCK_JOKER + 1], cards[PT_TOCK_HAND];
    memcpy(face_up, rules->copies, sizeof face_up);
    for (int seat = 0; seat < rules->options.players; seat++)
        for (int i = list_cards(state->hands[seat], cards) - 1; i >= 0; i--) face_up[cards[i]]--;
    for (int card = 0; card <= PT_TOCK_JOKER; card++)
        for (int copy = 0; copy < face_up[card]; copy++) state->stock[state->stock_size++] = (uint8_t)card;
    log_event(log, PT_EVENT_SHUFFLED, PT_NOBODY, 0, 0);
    return state->stock_size;
}

PT_INLINE uint32_t prepare_stock(const Rules *rules, State *state, pt_log *log) {
    if (state->owed.cards) return gather_face_up(rules, state, log);
    const pt_tock_options *options = &rules->options;
    state->cycle = (uint8_t)(state->cycle + 1 == options->deals.count ? 0 : state->cycle + 1);
    bool runs_out = state->stock_size < options->deals.items[state->cycle] * options->players;
    if (runs_out || options->dealer_moves == PT_TOCK_DEALER_DEAL) state->dealer = (int8_t)left_of(rules, state->dealer);
    if (!runs_out) return 0;
    log_event(log, PT_EVENT_SHUFFLED, PT_NOBODY, 0, 0);
    memcpy(state->stock, rules->pack, sizeof state->stock);
    return state->stock_size = rules->cards;
}

/* One card at a time from the dealer's left, so a seat's cards lie `players` apart. */
PT_INLINE void deal(const Rules *rules, State *state, pt_log *log) {
    if (state->owed.cards) {
        refill_hand(rules, state, state->owed, log);
        return;
    }
    int players = rules->options.players, size = rules->options.deals.items[state->cycle], seat = state->dealer;
    for (int top = state->stock_size - 1; top >= state->stock_size - players; top--) {
        Hand hand = {0, 0};
        for (int i = 0; i < size; i++) add_card(&hand, state->stock[top - i * players]);
        seat = left_of(rules, seat);
        state->hands[seat] = hand;
        log_hand(log, PT_EVENT_CARDS_DEALT, seat, &hand, bit(seat));
    }
    state->stock_size = (uint8_t)(state->stock_size - size * players);
    state->phase = rules->options.exchange ? PT_TOCK_PHASE_GIVE : PT_TOCK_PHASE_PLAY;
    state->turn = (int8_t)left_of(rules, state->dealer);
}

static inline int64_t payoff(const Rules *rules, const State *state, int seat) {
    return pt_payoff(rules->options.players, state->winners, seat);
}

#include "../generic/interface.inc"

#endif
