/* How well a sampled world of Toepen explains what the others have done this round. */
#ifndef PT_TOEPEN_BELIEFS_H
#define PT_TOEPEN_BELIEFS_H

#include "toepen_heuristic.h"
#include "toepen_network.h"

/* A world's weight is divided by 1 plus these. All are mild, since an opponent may do anything. */
static const float ODD_CARD = 3;       /* a rival played a card that the heuristic would not have */
static const float WASTED_CHANCE = 30; /* times the chance of the round that this card threw away */
static const float MOST_WASTED = 0.1f; /* a card that threw away more counts as this */
static const float NO_KNOCK = 5;       /* a rival had a good hand and did not knock; nothing is added to this one */

/* A world's weight grows with the chance of the round that these rivals have in it. */
static const float KNOCKED = 18;        /* knocked or bet high */
static const float KNOCKED_SHORT = 360; /* the same with hands of one or two, where only the very best stand out */
static const float CALLED = 1.5f;       /* called a knock */
static const float GOOD_HAND = 0.7f;    /* a higher chance than this adds no more weight */

static const float TRUE_LAUNDRY = 20; /* the odds that a claim of laundry is true, against chance alone */
static const float LOOSENESS = 0.7f;  /* scales the network's logits: a rival follows it only loosely */
static const float ANY_MOVE = 0.05f;  /* added to each move's probability, so that no world is ruled out */

/* The likelihood of a move by the seat on turn in `past`, give or take a constant. */
typedef float Likelihood(const Situation *past, const Situation *world, Move move);

/* The heuristic's knocks and calls are weighed by `boldness`, so here only a knock that never came counts. */
static float heuristic_likelihood(const Situation *past, const Situation *world, Move move) {
    const State *state = &past->state;
    int seat = state->turn, card = (int)move.what, place = 0;
    float sign = winning_costs(past->rules, state) ? -1.0f : 1.0f;
    HandStrength hand = hand_strength(state, past->memory.gone, seat);
    CardChoice best = best_card(state, &hand, seat, sign);
    while (hand.cards[place] != card) place++;
    float wasted = best.card == card ? 0 : sign * (best.chance - chance_with(&hand, place));
    float penalty = 1 + ODD_CARD * (best.card != card) + WASTED_CHANCE * clamp(wasted, 0, MOST_WASTED);
    bool missed_knock = world->state.knocker == PT_NOBODY && may_knock(past->rules, state, seat) &&
                        best.chance > knock_threshold(past->rules, state, seat);
    return 1 / (missed_knock ? penalty * NO_KNOCK : penalty);
}

static float network_likelihood(const Situation *past, const Situation *world, Move move) {
    float probabilities[PT_TOEPEN_MAX_MOVES];
    Policy policy;
    (void)world;
    if (tricks_left(&past->state, past->state.turn) > HAND) return 1; /* the network is not shown every card */
    find_policy(past, past->state.turn, &policy);
    find_probabilities(&policy, LOOSENESS, probabilities);
    for (int i = 0; i < policy.count; i++)
        if (policy.moves[i].what == move.what) return ANY_MOVE + probabilities[i];
    return ANY_MOVE;
}

/* The world at the round's first lead, but with the present scores. */
static void rewind_round(const Situation *world, Situation *past) {
    const Rules *rules = world->rules;
    State *state = &past->state;
    unsigned poor = rules->options.poor_leads ? poor_seats(rules, &world->state) & world->state.live : 0;
    *past = *world;
    for (int seat = 0; seat < rules->options.players; seat++) {
        state->hands[seat] |= played_by(&world->memory, seat);
        if (world->memory.played[seat][0] != PT_NO_CARD) state->live |= (uint8_t)bit(seat);
    }
    clear_trick(state);
    state->phase = PT_TOEPEN_PHASE_PLAY;
    state->turn = (int8_t)(poor ? next_seat(poor, state->dealer) : next_seat(state->live, state->dealer));
    state->stake = (uint16_t)rules->options.base_stake;
    state->tricks = state->waiting = state->undeclared = 0;
    state->knocker = state->due = PT_NOBODY;
    memset(past->memory.played, PT_NO_CARD, sizeof past->memory.played);
    memset(past->memory.voids, 0, sizeof past->memory.voids);
    past->memory.gone = ~rules->pack_set;
    memset(past->memory.knocks, 0, sizeof past->memory.knocks);
}

/* A view does not tell when a seat folded: it is taken to have left at the first chance after its last card. */
PT_INLINE bool has_left(const Situation *past, const Situation *world, int seat) {
    int next = past->state.tricks + has(past->state.in_trick, seat);
    return !has(world->state.live, seat) &&
           (next >= PT_TOEPEN_MAX_HAND || world->memory.played[seat][next] == PT_NO_CARD);
}

/* The next move of the round as it was played, with each of `knocks` made on the seat's turn. False at the present. */
static bool replay_move(Situation *past, const Situation *world, const uint16_t *knocks, Move *move) {
    State *state = &past->state;
    int seat = state->turn;
    if (state->phase == PT_TOEPEN_PHASE_ANSWER) {
        *move = say(has_left(past, world, seat) ? PT_TOEPEN_FOLD : PT_TOEPEN_CALL);
        bool all_made = !memcmp(knocks, past->memory.knocks, sizeof past->memory.knocks);
        return !(all_made && has(world->state.waiting, seat));
    }
    while (state->phase == PT_TOEPEN_PHASE_PLAY && has_left(past, world, state->turn)) {
        state->live &= (uint8_t)~bit(state->turn);
        continue_trick(past->rules, state, state->turn, NULL);
    }
    seat = state->turn;
    if (state->phase != PT_TOEPEN_PHASE_PLAY) return false;
    bool knocks_now = knocks[seat] & ~past->memory.knocks[seat] & knock_bit(state);
    *move = say(knocks_now ? PT_TOEPEN_KNOCK : world->memory.played[seat][state->tricks]);
    return move->what != PT_NO_CARD;
}

/* Replays the round up to the present, which it leaves in `past`, and weighs the moves of the live rivals. */
PT_INLINE float play_likelihood(const Situation *world, int viewer, const uint16_t *knocks, Likelihood *likelihood,
                                Situation *past) {
    float weight = 1;
    Move move;
    rewind_round(world, past);
    while (in_play(&past->state) && replay_move(past, world, knocks, &move)) {
        int seat = past->state.turn;
        if (seat != viewer && has(world->state.live, seat) && world->state.hands[seat])
            weight *= likelihood(past, world, move);
        play_on(past, seat, &move);
    }
    return weight;
}

PT_INLINE float knock_likelihood(const Rules *rules, float chance) {
    bool is_short = rules->options.hand_size <= 2;
    chance = clamp(chance, 0, is_short ? 1 : GOOD_HAND);
    float square = chance * chance;
    return 1 + (is_short ? KNOCKED_SHORT * square * square * square : KNOCKED * square);
}

/* Favours good hands for the seats that have knocked, bet high or called. */
static float boldness(const Situation *world, int viewer) {
    const State *state = &world->state;
    float weight = 1;
    for (unsigned rivals = state->live & ~bit(viewer); rivals; rivals &= rivals - 1) {
        int seat = lowest(rivals);
        if (seat == state->knocker && is_blind(state)) continue;
        bool bold = seat == state->knocker || state->bets[seat] > highest_bet(world->rules, state) / 2;
        bool has_called = state->knocker != PT_NOBODY && !has(state->waiting, seat);
        if (!bold && !has_called) continue;
        float chance = round_chance(state, world->memory.gone, seat);
        weight *= bold ? knock_likelihood(world->rules, chance) : 1 + CALLED * clamp(chance, 0, GOOD_HAND);
    }
    return weight;
}

PT_INLINE float laundry_weight(const Situation *world) {
    return is_laundry(world->rules, world->state.hands[world->state.due]) ? TRUE_LAUNDRY : 1;
}

static float heuristic_world_weight(const Situation *world, int viewer) {
    static const uint16_t no_knocks[PT_MAX_SEATS];
    Situation past;
    if (world->state.phase == PT_TOEPEN_PHASE_CHECK) return laundry_weight(world);
    bool has_begun = world->memory.gone & world->rules->pack_set;
    float by_cards = has_begun ? play_likelihood(world, viewer, no_knocks, heuristic_likelihood, &past) : 1;
    return by_cards * boldness(world, viewer);
}

/* The heuristic weighs what the replay cannot: bets, and a last knock that was out of turn or is not remembered. */
static float network_world_weight(const Situation *world, int viewer) {
    Situation past;
    if (world->state.phase == PT_TOEPEN_PHASE_CHECK) return laundry_weight(world);
    if (world->state.phase > PT_TOEPEN_PHASE_ANSWER || is_blind(&world->state)) return boldness(world, viewer);
    uint16_t knocks[PT_MAX_SEATS]; /* without a blind one (bit 0), which came before the cards */
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) knocks[seat] = world->memory.knocks[seat] & (uint16_t)~bit(0);
    float weight = play_likelihood(world, viewer, knocks, network_likelihood, &past);
    bool explained = past.state.knocker == world->state.knocker && !world->rules->options.pot;
    return explained ? weight : weight * boldness(world, viewer);
}

#endif
