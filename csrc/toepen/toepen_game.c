/* Starting and playing a game of Toepen. */
#include "check.h"
#include "seen.h"

#include "../generic/game.inc"
#include "../generic/journal.inc"
#include "../generic/microbench.inc"

/* The round is void, and its cards stay where they are. */
static void break_off(const Rules *rules, Game *game, pt_log *log) {
    State *state = &game->state;
    int shower = state->phase == PT_TOEPEN_PHASE_SHOW ? state->turn : PT_NOBODY, resigned = state->ended - PT_RESIGNED;
    end_game(rules, state, log);
    state->due = (int8_t)shower; /* everybody knows that it holds four of a kind, so samples must too */
    if (resigned < 0 || has(state->in_game, resigned)) return;
    /* A seat that was out already now counts as the first to have gone. */
    uint8_t *outlasted = game->seen.outlasted, before = outlasted[resigned];
    for (int seat = 0; seat < rules->options.players; seat++)
        outlasted[seat] += !has(state->in_game, seat) && outlasted[seat] <= before;
    outlasted[resigned] = 0;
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
    if (state->ended) *end++ = state->ended;
    return (size_t)(end - key);
}
