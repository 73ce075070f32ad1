/* What search/tree.h asks of Toepen beyond the rule of thumb: how strangers play, and what that gives away. */
#include "sample.h"
#include "thumb.h"

enum { WORLD_DRAWS = 6, BRANCHES_ON_OTHERS = true };

/* A stranger moves at random so often, and misjudges its chance by up to so much. So many tables never fold, and of
 * those some also never knock and always play their lowest card. */
static const float SLIPS = 0.03f, MOODS = 0.17f, NEVER_FOLD = 0.22f, PLAY_LOW = 0.1f;
/* How much less likely a world is for a card that the rule of thumb would not have played, for the chance that this
 * threw away, and for a good hand that did not knock. All are mild, since a stranger may do anything. */
static const float ODD_CARD = 3, WASTED = 30, SILENT = 5;
/* How much likelier it is for good hands with those who knocked or bet high, called, or claimed laundry. */
static const float KNOCKED = 18, CALLED = 1.5f, TRUE_LAUNDRY = 20;

static Move likely_move(const Rules *rules, const State *state, const Notes *played, float temper, Random *random) {
    if (state->phase == PT_TOEPEN_PHASE_ANSWER && temper < NEVER_FOLD) return say(PT_TOEPEN_CALL);
    if (state->phase == PT_TOEPEN_PHASE_PLAY && temper < PLAY_LOW)
        return say(lowest(playable_cards(state, state->turn)));
    if (random_fraction(random) >= SLIPS)
        return move_in_mood(rules, state, *played, MOODS * (2 * random_fraction(random) - 1), random);
    Menu menu;
    Move move;
    pick(rules, state, &menu, random_below(random, survey(rules, state, &menu)), &move);
    return move;
}

/* There are few enough moves to try them all. */
static float promise(const Rules *rules, const State *state, const Move *move) {
    return (void)rules, (void)state, (void)move, 0;
}

/* How likely the seat on turn was to play this card, and without a knock if the round has had none. */
static float card_plausibility(const Rules *rules, const State *past, Notes played, int card, bool silent) {
    int seat = past->turn, at = 0;
    float sign = winning_costs(rules, past) ? -1.0f : 1.0f;
    Outlook outlook = outlook_of(past, played, seat);
    Plan plan = best_card(past, &outlook, seat, sign);
    while (outlook.cards[at] != card) at++;
    float regret = plan.card == card ? 0 : sign * (plan.chance - chance_with(&outlook, at));
    silent = silent && may_knock(rules, past, seat) && plan.chance > chance_worth_a_knock(rules, past, seat);
    return 1 / ((1 + ODD_CARD * (plan.card != card) + WASTED * clamp(regret, 0, 0.1f)) * (silent ? SILENT : 1));
}

/* Replays the round's cards. A view does not tell when a seat folded: it is taken to have left between tricks. */
static float play_plausibility(const Rules *rules, const pt_toepen_view *view, const State *world) {
    const uint8_t (*cards)[PT_TOEPEN_HAND] = view->seen.played;
    State past = *world;
    Notes played = 0;
    float weight = 1;
    for (int seat = 0; seat < rules->options.players; seat++) past.hands[seat] |= played_by(view, seat);
    clear_trick(&past);
    for (int trick = past.tricks = 0, leader = world->dealer + 1; trick <= world->tricks; trick++, leader = past.turn) {
        past.live = world->live;
        for (int seat = 0; seat < rules->options.players; seat++)
            past.live |= (uint8_t)((cards[seat][trick] != PT_NO_CARD) << seat);
        past.turn = (int8_t)next_seat(past.live, leader - 1);
        while (past.tricks == trick) {
            int seat = past.turn, card = cards[seat][trick];
            if (card == PT_NO_CARD) return weight;
            if (seat != view->seat && has(world->live, seat) && world->hands[seat])
                weight *= card_plausibility(rules, &past, played, card, world->knocker == PT_NOBODY);
            played |= bit(card);
            play_card(rules, &past, seat, card, NULL);
        }
    }
    return weight;
}

static float plausibility(const Rules *rules, const pt_toepen_view *view, const Notes *played, const State *world) {
    if (world->phase == PT_TOEPEN_PHASE_CHECK) return is_laundry(rules, world->hands[world->due]) ? TRUE_LAUNDRY : 1;
    float weight = *played ? play_plausibility(rules, view, world) : 1;
    for (unsigned rivals = world->live & ~bit(view->seat); rivals; rivals &= rivals - 1) {
        int seat = lowest(rivals);
        bool bold = seat == world->knocker || world->bets[seat] > highest_bet(rules, world) / 2;
        if (!bold && (world->knocker == PT_NOBODY || has(world->waiting, seat))) continue;
        float chance = clamp(round_chance(world, *played, seat), 0, 0.7f);
        weight *= 1 + chance * (bold ? KNOCKED * chance : CALLED);
    }
    return weight;
}

#include "../search/tree.h"
