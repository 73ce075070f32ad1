/* Toepen's evaluator for the tree search: the heuristic, an opponent model, and the weight of a sampled world. */
#include "../common/dispatch.h"
#include "../toepen/sample.h"
#include "toepen_heuristic.h"

#include "evaluator.inc"

/* An opponent moves at random so often, and misjudges its chance by up to so much. So many tables never fold, and of
 * those some also never knock and always play their lowest card. */
static const float RANDOM_MOVES = 0.03f, MAX_BIAS = 0.17f, NEVER_FOLD = 0.22f, PLAY_LOW = 0.1f;
/* How much less likely a world is for a card that the heuristic would not have played, for the chance that this
 * threw away, and for a good hand that did not knock. All are mild, since an opponent may do anything. */
static const float ODD_CARD = 3, WASTED = 30, SILENT = 5;
/* How much likelier it is for good hands with those who knocked or bet high, called, or claimed laundry. */
static const float KNOCKED = 18, CALLED = 1.5f, TRUE_LAUNDRY = 20;

static Move opponent_move(const Rules *rules, const State *state, PublicMemory played, float style, Random *random) {
    if (state->phase == PT_TOEPEN_PHASE_ANSWER && style < NEVER_FOLD) return say(PT_TOEPEN_CALL);
    if (state->phase == PT_TOEPEN_PHASE_PLAY && style < PLAY_LOW)
        return say(lowest(playable_cards(state, state->turn)));
    if (random_fraction(random) >= RANDOM_MOVES)
        return biased_move(rules, state, played, MAX_BIAS * (2 * random_fraction(random) - 1), random);
    MoveGen gen;
    Move move;
    nth_move(rules, state, &gen, random_below(random, count_moves(rules, state, &gen)), &move);
    return move;
}

/* How likely the seat on turn was to play this card, and without a knock if the round has had none. */
static float card_likelihood(const Rules *rules, const State *past, PublicMemory played, int card, bool silent) {
    int seat = past->turn, at = 0;
    float sign = winning_costs(rules, past) ? -1.0f : 1.0f;
    HandStrength hand = hand_strength(past, played, seat);
    CardChoice best = best_card(past, &hand, seat, sign);
    while (hand.cards[at] != card) at++;
    float regret = best.card == card ? 0 : sign * (best.chance - chance_with(&hand, at));
    silent = silent && may_knock(rules, past, seat) && best.chance > knock_threshold(rules, past, seat);
    return 1 / ((1 + ODD_CARD * (best.card != card) + WASTED * clamp(regret, 0, 0.1f)) * (silent ? SILENT : 1));
}

/* Replays the round's cards. A view does not tell when a seat folded: it is taken to have left between tricks. */
static float play_likelihood(const Rules *rules, const View *view, const State *world) {
    const uint8_t (*cards)[PT_TOEPEN_MAX_HAND] = view->seen.played;
    State past = *world;
    PublicMemory played = ~rules->pack_set;
    unsigned poor = rules->options.poor_leads ? poor_seats(rules, world) & world->live : 0;
    int leader = poor ? next_seat(poor, world->dealer) : world->dealer + 1;
    float weight = 1;
    for (int seat = 0; seat < rules->options.players; seat++) past.hands[seat] |= played_by(view, seat);
    clear_trick(&past);
    for (int trick = past.tricks = 0; trick <= world->tricks; trick++, leader = past.turn) {
        past.live = world->live;
        for (int seat = 0; seat < rules->options.players; seat++)
            past.live |= (uint8_t)((cards[seat][trick] != PT_NO_CARD) << seat);
        past.turn = (int8_t)next_seat(past.live, leader - 1);
        while (past.tricks == trick) {
            int seat = past.turn, card = cards[seat][trick];
            if (card == PT_NO_CARD) return weight;
            if (seat != view->seat && has(world->live, seat) && world->hands[seat])
                weight *= card_likelihood(rules, &past, played, card, world->knocker == PT_NOBODY);
            played |= bit(card);
            play_card(rules, &past, seat, card, NULL);
        }
    }
    return weight;
}

static float world_weight(const Rules *rules, const View *view, PublicMemory played, const State *world) {
    if (world->phase == PT_TOEPEN_PHASE_CHECK) return is_laundry(rules, world->hands[world->due]) ? TRUE_LAUNDRY : 1;
    float weight = played & rules->pack_set ? play_likelihood(rules, view, world) : 1;
    for (unsigned rivals = world->live & ~bit(view->seat); rivals; rivals &= rivals - 1) {
        int seat = lowest(rivals);
        if (seat == world->knocker && is_blind(world)) continue;
        bool bold = seat == world->knocker || world->bets[seat] > highest_bet(rules, world) / 2;
        if (!bold && (world->knocker == PT_NOBODY || has(world->waiting, seat))) continue;
        float chance = clamp(round_chance(world, played, seat), 0, 0.7f);
        weight *= 1 + chance * (bold ? KNOCKED * chance : CALLED);
    }
    return weight;
}

static const Evaluator HEURISTIC = {
    .evaluate = evaluate,
    .policy = heuristic_move,
    .interjects = heuristic_interjects,
    .opponent = opponent_move,
    .world_weight = world_weight,
    .world_draws = 6,
    .branches_on_opponents = true,
    .recall = initial_memory,
    .remember = update_memory,
};

#include "mcts.inc"
