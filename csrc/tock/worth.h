/* What a board is worth to each team, in steps of one pawn. The weights were tuned on games of the rule of thumb. */
#ifndef PT_TOCK_WORTH_H
#define PT_TOCK_WORTH_H

#include "../search/odds.h"
#include "contract.h"

enum { IN_RANGE = 12 }; /* the squares that most hands can cover with one card */

static const float ON_TRACK = 74, GUARDING = 12, FOUR_FROM_GATE = 14, NEAR_GATE = 15, CAN_MOVE = 29;
static const float HOME = 107, LANE_GAP = 29, ALL_HOME = 55;
/* The part of a pawn's worth that is at risk for each rival in range behind it, and on a rival's start. */
static const float CHASED = 0.27f, ON_THEIR_START = 0.2f;
/* How much of that risk counts: for rivals, who move first; and between deals. */
static const float RIVALS_RISK = 0.33f, RESTING_RISK = 0.9f;
static const float ODDS_PER_STEP = 0.0025f;

/* By the set of filled lane squares: the empty ones that those pawns have yet to move up over. */
static const uint8_t LANE_GAPS[16] = {0, 3, 2, 2, 1, 2, 1, 1, 0, 2, 1, 1, 0, 1, 0, 0};

typedef struct {
    float held[PT_TOCK_SEATS], at_risk[PT_TOCK_SEATS]; /* by team */
} Worth;

PT_INLINE int team_count(const Rules *rules) { return rules->options.players >> rules->options.teams; }
PT_INLINE int team_number(const Rules *rules, int seat) { return lesser(seat, rules->partners[seat]); }

/* Whether going back four takes a pawn to its gate or just short of it. */
PT_INLINE bool can_back_up(const Rules *rules, int to_gate) { return to_gate >= rules->track - 4; }

PT_INLINE float track_worth(const Rules *rules, int seat, int place) {
    int to_gate = rules->squares[seat][place].to_gate;
    return ON_TRACK + (float)(rules->track - to_gate) + GUARDING * (float)(place / GUARD) +
           FOUR_FROM_GATE * can_back_up(rules, to_gate) + NEAR_GATE * (to_gate < IN_RANGE);
}

/* For each plain pawn, the rivals in range behind it and whether it is on a rival's start. The loops over all slots
 * become vector code. */
PT_INLINE void find_threats(const Rules *rules, const Board *board, unsigned walking, uint8_t *chasers,
                            uint8_t *exposed) {
    uint8_t teams[SLOTS], count = (uint8_t)team_count(rules), track = rules->track;
    for (uint8_t i = 0; i < SLOTS; i++) teams[i] = (uint8_t)(i / PAWNS - (i / PAWNS >= count ? count : 0));
    for (; walking; walking &= walking - 1) {
        uint8_t next = (uint8_t)(square_of(board->pawns[lowest(walking)]) + 1), team = teams[lowest(walking)];
        for (int i = 0; i < SLOTS; i++) {
            uint8_t ahead = (uint8_t)(board->pawns[i] - next), round = (uint8_t)(ahead + track);
            chasers[i] += ((ahead < IN_RANGE) | (round < IN_RANGE)) & (teams[i] != team);
        }
    }
    for (int seat = 0; seat < rules->options.players; seat++) {
        uint8_t start = rules->starts[seat], team = teams[PAWNS * seat];
        for (int i = 0; i < SLOTS; i++) exposed[i] |= (board->pawns[i] == start) & (teams[i] != team);
    }
}

PT_INLINE Worth worth_of(const Rules *rules, const Board *board) {
    Worth worth = {{0}, {0}};
    uint8_t chasers[SLOTS] = {0}, exposed[SLOTS] = {0};
    unsigned plain = plain_pawns(board), walking = plain | pawns_from(board, GUARD);
    find_threats(rules, board, walking, chasers, exposed);
    for (int seat = 0; seat < rules->options.players; seat++) {
        unsigned lane = lane_of(rules, board, seat);
        worth.held[team_number(rules, seat)] +=
            (float)count_bits(lane) * (ON_TRACK + rules->track + HOME) - LANE_GAP * LANE_GAPS[lane] +
            (ALL_HOME + CAN_MOVE) * (lane == FULL_LANE) + CAN_MOVE * !!(walking & pawns_of(seat));
    }
    for (; walking; walking &= walking - 1) {
        int pawn = lowest(walking), team = team_number(rules, owner_of(pawn));
        float own = track_worth(rules, owner_of(pawn), board->pawns[pawn]);
        worth.held[team] += own;
        worth.at_risk[team] += own * has(plain, pawn) * (CHASED * chasers[pawn] + ON_THEIR_START * exposed[pawn]);
    }
    return worth;
}

/* How far a seat's team is ahead of the average other, just after that seat has moved. */
PT_INLINE float lead_of(const Rules *rules, const Board *board, int seat) {
    Worth worth = worth_of(rules, board);
    int own = team_number(rules, seat);
    float theirs = 0;
    for (int team = 0; team < team_count(rules); team++)
        if (team != own) theirs += worth.held[team] - RIVALS_RISK * worth.at_risk[team];
    return worth.held[own] - worth.at_risk[own] - theirs / (float)(team_count(rules) - 1);
}

static inline float win_chance(const Rules *rules, const State *state, int seat) {
    if (is_over(state)) return has(state->winners, seat);
    Worth worth = worth_of(rules, &state->board);
    for (int team = 0; team < team_count(rules); team++)
        worth.held[team] = ODDS_PER_STEP * (worth.held[team] - RESTING_RISK * worth.at_risk[team]);
    return share_of(worth.held, all_seats(team_count(rules)), team_number(rules, seat));
}

#endif
