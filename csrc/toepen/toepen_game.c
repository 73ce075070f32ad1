/* Starting and playing a game of Toepen. */
#include "check.h"
#include "seen.h"

#include "../generic/game.inc"
#include "../generic/journal.inc"
#include "../generic/microbench.inc"

static pt_status set_scores(const Rules *rules, State *state, const pt_toepen_setup *setup, pt_why *why) {
    const int64_t most_money = 1000000000000000; /* leaves room to play the longest game */
    state->pot = 0;
    for (int seat = 0; seat < rules->options.players; seat++) {
        int64_t score = state->scores[seat] = setup->scores[seat];
        if (rules->options.pot) {
            REQUIRE(score >= -most_money && score <= most_money, "seat {}'s balance is beyond 10**15", seat);
            state->pot -= score;
        } else {
            REQUIRE(score >= rules->lowest_score && score <= rules->options.limit,
                    rules->lowest_score ? "seat {}'s score is further from 0 than the limit"
                                        : "seat {}'s score is not from 0 to the limit",
                    seat);
            if (score == rules->options.limit) state->in_game &= (uint8_t)~bit(seat);
        }
    }
    REQUIRE(!rules->options.pot || state->pot > 0, "the balances leave {} in the pot: they must add up to less than 0",
            state->pot);
    REQUIRE(!is_decided(rules, state), "with these scores the game is already over", 0);
    return PT_OK;
}

static pt_status take_card(const Rules *rules, uint32_t *taken, int card, pt_why *why) {
    REQUIRE(card < PT_TOEPEN_CARDS, "there is no card number {}", card);
    if (!has(rules->pack_set, card)) return bad_position(why, "card", "{} is not in this pack", card);
    if (has(*taken, card)) return bad_position(why, "card", "{} is there twice", card);
    *taken |= bit(card);
    return PT_OK;
}

static const char *wrong_size(int due) {
#define MUST_HOLD(cards) "seat {} must hold " cards ", unless its score has put it out"
    static const char *const texts[PT_TOEPEN_MAX_HAND] = {
        MUST_HOLD("one card"),   MUST_HOLD("two cards"), MUST_HOLD("three cards"), MUST_HOLD("four cards"),
        MUST_HOLD("five cards"), MUST_HOLD("six cards"), MUST_HOLD("seven cards"), MUST_HOLD("eight cards")};
    return texts[due - 1];
}

static pt_status set_cards(const Rules *rules, Game *game, const pt_toepen_setup *setup, pt_why *why) {
    State *state = &game->state;
    uint32_t taken = 0;
    int due = hand_size_due(rules, state);
    for (int seat = 0; seat < rules->options.players; seat++) {
        int size = setup->hand_sizes[seat];
        REQUIRE(has(state->in_game, seat) || !size, "seat {} is out, and can hold no cards", seat);
        REQUIRE(!has(state->in_game, seat) || size == due, wrong_size(due), seat);
        for (int i = 0; i < size; i++) {
            TRY(take_card(rules, &taken, setup->hands[seat][i], why));
            state->hands[seat] |= bit(setup->hands[seat][i]);
        }
    }
    REQUIRE(setup->stock_size <= PT_TOEPEN_CARDS, "the stock cannot hold {} cards", setup->stock_size);
    for (int i = 0; i < setup->stock_size; i++) TRY(take_card(rules, &taken, setup->stock[i], why));
    for (uint32_t rest = rules->pack_set & ~taken; rest; rest &= rest - 1)
        state->stock[state->stock_size++] = (uint8_t)lowest(rest);
    pt_shuffle(&game->generator, state->stock, state->stock_size);
    for (int i = setup->stock_size; i > 0; i--) state->stock[state->stock_size++] = setup->stock[i - 1];
    return PT_OK;
}

static pt_status check_blind(const Rules *rules, const State *state, int seat, pt_why *why) {
    REQUIRE(rules->options.blind_knock, "these rules have no blind knock", 0);
    REQUIRE(seat >= 0 && seat < PT_MAX_SEATS && has(blind_seats(rules, state), seat),
            "seat {} is not asked at these scores, so it cannot have knocked blind", seat);
    return PT_OK;
}

pt_status pt_toepen_set_up(const Rules *rules, Game *game, const pt_toepen_setup *setup, const pt_generator *generator,
                           pt_why *why) {
    Game made;
    memset(&made, 0, sizeof made);
    made.generator = *generator;
    init_state(rules, &made.state);
    REQUIRE(setup->dealer >= 0 && setup->dealer < rules->options.players, "there is no seat {} to deal", setup->dealer);
    if (setup->has_scores)
        TRY(set_scores(rules, &made.state, setup, why));
    else if (rules->options.pot)
        top_up_pot(rules, &made.state, NULL);
    if (setup->has_blind) TRY(check_blind(rules, &made.state, setup->blind, why));
    clear_round(rules, &made.state);
    TRY(set_cards(rules, &made, setup, why));
    made.state.dealer = setup->dealer;
    made.state.round = 1;
    record_start(&made);
    open_round(rules, &made.state, setup->has_blind ? setup->blind : PT_NOBODY, NULL);
    check_invariants(rules, &made);
    *game = made;
    return PT_OK;
}

void pt_toepen_opening(const Rules *rules, const Game *game, pt_log *log) {
    const State *state = &game->state;
    bool anted = rules->options.pot && state->round == 1;
    log->count = 0;
    for (int seat = 0; seat < rules->options.players; seat++) {
        if (!state->scores[seat]) continue;
        log_event(log, PT_EVENT_SCORE_CHANGED, seat, anted ? PT_TOEPEN_CAUSE_ANTE : PT_TOEPEN_CAUSE_SETUP,
                  state->scores[seat]);
        last_event(log)->total = state->scores[seat];
        if (!has(state->in_game, seat)) log_event(log, PT_EVENT_SEAT_OUT, seat, 0, 0);
    }
    log_event(log, PT_EVENT_DEAL_STARTED, state->dealer, 0, state->round);
    for (int i = 1; i <= rules->options.players; i++) {
        int seat = (state->dealer + i) % rules->options.players;
        if (state->hands[seat]) log_cards(log, PT_EVENT_CARDS_DEALT, seat, state->hands[seat], bit(seat));
    }
    if (state->phase == PT_TOEPEN_PHASE_ANSWER && is_blind(state))
        log_event(log, PT_EVENT_KNOCKED, state->knocker, 0, state->stake);
    if (state->phase != PT_TOEPEN_PHASE_POVERTY) return;
    unsigned poor = 0;
    for (int seat = 0; seat < rules->options.players; seat++)
        if (has(state->live & ~state->waiting, seat) && !may_fold(rules, state, seat)) poor |= bit(seat);
    log_event(log, PT_EVENT_POVERTY_CALLED, PT_NOBODY, poor, state->stake);
}

static uint8_t *append(uint8_t *key, uint64_t value, int bytes) {
    for (int i = 0; i < bytes; i++) *key++ = (uint8_t)(value >> (8 * i));
    return key;
}

size_t pt_toepen_key(const Rules *rules, const State *state, uint8_t *key) {
    bool pot = rules->options.pot, declaring = state->undeclared || state->phase == PT_TOEPEN_PHASE_CHECK;
    const int fields[] = {state->phase,
                          state->turn,
                          state->dealer,
                          state->knocker,
                          state->leader,
                          state->due,
                          state->stake,
                          state->stake >> 8,
                          state->live,
                          state->waiting,
                          state->undeclared,
                          state->poor,
                          declaring ? state->stock_size : 0};
    uint8_t *end = key;
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) *end++ = (uint8_t)fields[i];
    for (int seat = 0; seat < rules->options.players; seat++) {
        *end++ = state->trick[seat];
        end = append(end, has(state->live, seat) ? state->hands[seat] : 0, 4);
        end = append(end, (uint64_t)state->scores[seat], pot ? 8 : 1);
        if (pot) end = append(end, state->bets[seat], 4);
    }
    if (rules->last_round) end = append(end, state->round, 4);
    return (size_t)(end - key);
}
