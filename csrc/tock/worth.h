/* What a board is worth to each seat, in steps of one pawn. The weights were tuned on games of the rule of thumb. */
#ifndef PT_TOCK_WORTH_H
#define PT_TOCK_WORTH_H

#include "../search/odds.h"
#include "contract.h"

enum { IN_RANGE = 12 }; /* squares that most cards can cover */

static const float ON_TRACK = 30, GUARDING = 5, FOUR_FROM_GATE = 8, NEAR_GATE = 5, LATE = 0, AT_GATE = 0;
static const float HOME = 40, LANE_GAP = 5, ALL_HOME = 10, ONLY_PAWN = 5, HOME_SQUARED = 0;
static const float CHASED = 0.12f, ON_THEIR_START = 0.2f, CHASING = 0.5f;
static const float STEPS_TO_ODDS = 0.01f;

PT_INLINE float track_worth(const Rules *rules, int seat, int place) {
    int to_gate = rules->squares[seat][place].to_gate, gone = rules->track - to_gate;
    return ON_TRACK + (float)gone * (1 + LATE * (float)gone / 1024) + GUARDING * (place >= GUARD) +
           FOUR_FROM_GATE * (gone <= 4) + NEAR_GATE * (to_gate < IN_RANGE) + AT_GATE * (to_gate < 3);
}

/* The empty squares that a pawn in the lane has yet to move up over, by the set of filled ones. */
static const uint8_t LANE_GAPS[16] = {0, 3, 2, 2, 1, 2, 1, 1, 0, 2, 1, 1, 0, 1, 0, 0};

/* The chance that a plain pawn is captured soon. */
PT_INLINE float danger(const Rules *rules, const Board *board, const uint8_t *rivals, int square) {
    uint8_t chasers = 0, here = (uint8_t)(square - 1), wrapped = (uint8_t)(here + rules->track);
    for (int i = 0; i < SLOTS; i++) {
        uint8_t place = board->pawns[i] & (GUARD - 1);
        bool behind = ((uint8_t)(here - place) < IN_RANGE) | ((uint8_t)(wrapped - place) < IN_RANGE);
        chasers += behind & (place < LANE) & rivals[i];
    }
    return CHASED * chasers;
}

typedef struct {
    float held, at_risk;
} Worth;

PT_INLINE Worth seat_worth(const Rules *rules, const Board *board, int seat) {
    uint8_t rivals[SLOTS];
    memset(rivals, 1, sizeof rivals);
    memset(rivals + PAWNS * seat, 0, PAWNS);
    memset(rivals + PAWNS * rules->partners[seat], 0, PAWNS);
    unsigned lane = lane_of(rules, board, seat);
    float home = (float)count_bits(lane);
    Worth worth = {home * (ON_TRACK + rules->track + HOME + HOME_SQUARED * home) - LANE_GAP * LANE_GAPS[lane] +
                       ALL_HOME * (lane == FULL_LANE),
                   0};
    bool any = lane == FULL_LANE;
    for (int i = 0; i < PAWNS; i++) {
        int place = board->pawns[PAWNS * seat + i];
        if (!on_track(place)) continue;
        any = true;
        float own = track_worth(rules, seat, place);
        worth.held += own;
        if (place >= GUARD) continue;
        bool on_start = false;
        for (int other = 0; other < rules->options.players; other++)
            on_start |= (place == rules->starts[other]) & rivals[PAWNS * other];
        worth.at_risk += own * (danger(rules, board, rivals, place) + ON_THEIR_START * on_start);
    }
    worth.held += ONLY_PAWN * any;
    return worth;
}

/* How far a seat's team is ahead of the average other, just after that seat has moved. */
static inline float lead_of(const Rules *rules, const Board *board, int seat) {
    unsigned team = team_of(rules, seat);
    float ours = 0, theirs = 0;
    for (int other = 0; other < rules->options.players; other++) {
        Worth worth = seat_worth(rules, board, other);
        if (has(team, other))
            ours += worth.held - worth.at_risk;
        else
            theirs += worth.held - CHASING * worth.at_risk;
    }
    return ours - theirs / (float)((rules->options.players >> rules->options.teams) - 1);
}

static const float LEAF_RISK = 0.7f;

static inline float win_chance(const Rules *rules, const State *state, int seat) {
    if (is_over(state)) return has(state->winners, seat);
    int teams = rules->options.players >> rules->options.teams;
    float strengths[PT_TOCK_SEATS] = {0};
    for (int other = 0; other < rules->options.players; other++) {
        Worth worth = seat_worth(rules, &state->board, other);
        strengths[other % teams] += STEPS_TO_ODDS * (worth.held - LEAF_RISK * worth.at_risk);
    }
    return share_of(strengths, all_seats(teams), seat % teams);
}

#endif
