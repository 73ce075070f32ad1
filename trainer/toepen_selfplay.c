/* Toepen's self-play. At each of a learner's decisions, every choice is played to the end of the round with the same
 * cards and the same random numbers. That leaves far less noise in the policy's gradient than one line of play would.
 */
#include "ai/toepen_bots.c"
#include "toepen/seen.h"

#include "selfplay.inc"

/* So many tables have guests, who keep the network from relying on opponents like itself. */
static const float MIXED_TABLES = 0.35f, GUESTS = 0.6f, BEGINNERS = 0.1f;
static const float FORGETFUL = 0.15f;    /* the share of rounds played as from views without events */
static const float EARLY_KNOCKS = 0.15f; /* how often a guest thinks of knocking just after its card */
static const float MAX_GAIN = 10;        /* in decision units */

enum { MAX_DECISIONS = 256 };

typedef enum { LEARNER, RIVAL, GUEST, BEGINNER } Player;

typedef struct {
    const Network *learner, *rival;
    Player players[PT_MAX_SEATS];
    float styles[PT_MAX_SEATS];
    bool forgetful;
} Seating;

/* A round under way. `asked` is the seat on turn, or one that may first knock out of turn. */
typedef struct {
    Situation now;
    int asked;
} Round;

typedef struct {
    int sample, seat, count, chosen;
    uint8_t outputs[PT_TOEPEN_MAX_MOVES];
    float probabilities[PT_TOEPEN_MAX_MOVES], unit, guess;
    double results[PT_TOEPEN_MAX_MOVES];
} Decision;

static bool is_with(const Rules *rules, int seat, int other) {
    (void)rules;
    return seat == other;
}

/* NULL declines to knock out of turn. */
static void make_move(const Seating *seating, Round *round, const Move *move) {
    State *state = &round->now.state;
    int seat = round->asked;
    if (move) play_on(&round->now, seat, move);
    if (seating->forgetful) memset(round->now.memory.knocks, 0, sizeof round->now.memory.knocks);
    round->asked = state->turn;
    if (!move || move->what >= PT_TOEPEN_CARDS || !in_play(state)) return;
    bool thinks = random_fraction(&round->now.random) < EARLY_KNOCKS && seating->players[seat] == GUEST;
    Move knock;
    if (late_knocker(round->now.rules, state) != PT_NOBODY)
        round->asked = late_knocker(round->now.rules, state);
    else if (thinks && seat != state->turn && GAME(moves)(round->now.rules, state, seat, &knock, 1))
        round->asked = seat;
}

static void make_choice(const Seating *seating, Round *round, const Policy *policy, int choice) {
    bool waits = round->asked != round->now.state.turn && choice == 1;
    make_move(seating, round, waits ? NULL : &policy->moves[choice]);
}

static void play_guest(const Seating *seating, Round *round) {
    Situation *now = &round->now;
    int seat = round->asked;
    Move move = say(PT_TOEPEN_KNOCK);
    if (seat != now->state.turn) {
        bool knocks = round_chance(&now->state, now->memory.gone, seat) > 0.5f + random_fraction(&now->random) / 2;
        make_move(seating, round, knocks && seating->players[seat] == GUEST ? &move : NULL);
        return;
    }
    move = seating->players[seat] == BEGINNER ? habit(now) : heuristic_opponent(now, seating->styles[seat]);
    make_move(seating, round, &move);
}

static void play_step(const Seating *seating, Round *round) {
    Player player = seating->players[round->asked];
    Policy policy;
    if (player >= GUEST) {
        play_guest(seating, round);
        return;
    }
    round->now.network = player == RIVAL ? seating->rival : seating->learner;
    find_policy(&round->now, round->asked, &policy);
    float sharpness = player == RIVAL ? sharpness_at(&round->now) : 1;
    make_choice(seating, round, &policy, draw_choice(&policy, sharpness, &round->now.random));
    round->now.network = seating->learner;
}

static double result_for(const Situation *end, int seat) {
    return end->rules->options.pot ? expected_payoff(end, seat) : network_evaluate(end, seat);
}

/* Makes a learner's move, after trying each of the others on a copy. False if it had no choice. */
static bool decide(const Seating *seating, Round *round, Decision *decision, Samples *samples) {
    Situation *now = &round->now;
    int seat = round->asked;
    Policy policy;
    find_policy(now, seat, &policy);
    int chosen = draw_choice(&policy, 1, &now->random);
    if (policy.count > 1) {
        *decision = (Decision){
            .sample = add_sample(samples, &policy.inputs), .seat = seat, .count = policy.count, .chosen = chosen};
        decision->unit = decision_unit(now->rules, &now->state, seat);
        decision->guess = heuristic_evaluate(now, seat);
        memcpy(decision->outputs, policy.outputs, sizeof policy.outputs);
        find_probabilities(&policy, 1, decision->probabilities);
    }
    for (int i = 0; i < policy.count; i++) {
        if (i == chosen) continue;
        Round other = *round;
        for (make_choice(seating, &other, &policy, i); in_play(&other.now.state);) play_step(seating, &other);
        decision->results[i] = result_for(&other.now, seat);
    }
    make_choice(seating, round, &policy, chosen);
    return policy.count > 1;
}

static void set_value(Samples *samples, int sample, float guess, double chance) {
    set_target(samples, sample, OUT_VALUE, clamp((float)(chance - guess) / value_unit(guess), -3, 3));
}

static void set_gains(const Situation *end, Decision *decision, Samples *samples) {
    double expected = 0;
    decision->results[decision->chosen] = result_for(end, decision->seat);
    for (int i = 0; i < decision->count; i++) expected += decision->probabilities[i] * decision->results[i];
    for (int i = 0; i < decision->count; i++) {
        float gain = (float)(decision->results[i] - expected) / decision->unit;
        set_target(samples, decision->sample, decision->outputs[i], clamp(gain, -MAX_GAIN, MAX_GAIN));
    }
    if (!end->rules->options.pot) set_value(samples, decision->sample, decision->guess, expected);
}

static void play_round(const Seating *seating, Situation *now, Samples *samples) {
    Decision decisions[MAX_DECISIONS];
    Round round = {*now, now->state.turn};
    int count = 0;
    while (in_play(&round.now.state)) {
        if (seating->players[round.asked] == LEARNER && count < MAX_DECISIONS)
            count += decide(seating, &round, &decisions[count], samples);
        else
            play_step(seating, &round);
    }
    *now = round.now;
    for (int i = 0; i < count; i++) set_gains(now, &decisions[i], samples);
}

/* One step of temporal differences, from the scores before a round to those after it. */
static void learn_scores(const Seating *seating, const Situation *before, const Situation *after, Samples *samples) {
    for (unsigned seats = before->state.in_game; seats && !before->rules->options.pot; seats &= seats - 1) {
        int seat = lowest(seats);
        Inputs inputs;
        if (seating->players[seat] != LEARNER) continue;
        describe_scores(before->rules, &before->state, seat, &inputs);
        set_value(samples, add_sample(samples, &inputs), heuristic_evaluate(before, seat),
                  network_evaluate(after, seat));
    }
}

static Seating seat_players(Situation *now, const Network *rival) {
    Seating seating = {.learner = now->network, .rival = rival};
    int host = (int)random_below(&now->random, (uint32_t)now->rules->options.players);
    bool mixed = random_fraction(&now->random) < MIXED_TABLES;
    for (int seat = 0; seat < now->rules->options.players; seat++) {
        float draw = random_fraction(&now->random);
        Player guest = draw < GUESTS * BEGINNERS ? BEGINNER : draw < GUESTS ? GUEST : LEARNER;
        seating.players[seat] = seat == host ? LEARNER : rival ? RIVAL : mixed ? guest : LEARNER;
        seating.styles[seat] = random_fraction(&now->random);
    }
    return seating;
}

static void play_game(Situation *now, const Network *rival, Samples *samples) {
    Seating seating = seat_players(now, rival);
    play_round(&seating, now, samples);
    while (!is_over(&now->state) && !is_full(samples)) {
        Situation before = *now;
        seating.forgetful = !rival && random_fraction(&now->random) < FORGETFUL;
        deal_again(now);
        play_round(&seating, now, samples);
        learn_scores(&seating, &before, now, samples);
    }
}
