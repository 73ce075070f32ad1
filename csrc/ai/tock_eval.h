/* Tock's evaluation: a board's value to each team, in steps of one pawn. */
#ifndef PT_TOCK_EVAL_H
#define PT_TOCK_EVAL_H

#include "approx.h"
#include "../tock/interface.h"

enum { IN_RANGE = 12 }; /* the squares that most hands can cover with one card */

/* A pawn on the track is worth ON_TRACK, the steps that it has come, and those of the next three that apply. */
static const float ON_TRACK = 75;
static const float GUARDING = 10;       /* it guards its start */
static const float BACK_FROM_GATE = 15; /* a card takes it back to its gate */
static const float NEAR_GATE = 15;      /* its gate is in range */

static const float HOME = 110;    /* for a pawn in its lane, on top of a whole lap */
static const float LANE_GAP = 30; /* taken off for each of the LANE_GAPS */
static const float CAN_MOVE = 30; /* for a seat with a pawn on the track, or with all home */
static const float ALL_HOME = 50; /* for a seat with a full lane */

static const float CHASED = 0.3f;         /* share of a pawn's value at risk for each rival in range behind it */
static const float ON_THEIR_START = 0.2f; /* share at risk on a rival's start */
static const float RIVALS_RISK = 0.3f;    /* how much of a rival's risk counts, since it moves first */
static const float RESTING_RISK = 0.9f;   /* how much of any risk counts between deals */

static const float ODDS_PER_STEP = 0.0025f; /* log odds of winning for a lead of one step */

/* By the set of filled lane squares: the empty ones that those pawns have yet to move up over. */
static const uint8_t LANE_GAPS[16] = {0, 3, 2, 2, 1, 2, 1, 1, 0, 2, 1, 1, 0, 1, 0, 0};

typedef struct {
    float held[PT_TOCK_SEATS], at_risk[PT_TOCK_SEATS]; /* by team */
} Evaluation;

/* Whether the longest move back takes a pawn to its gate or just short of it. */
PT_INLINE bool can_back_up(const Rules *rules, int to_gate) { return to_gate >= rules->track - rules->longest_back; }

PT_INLINE float track_value(const Rules *rules, int seat, int place) {
    int to_gate = rules->squares[seat][place].to_gate;
    return ON_TRACK + (float)(rules->track - to_gate) + GUARDING * (place >= GUARD) +
           BACK_FROM_GATE * can_back_up(rules, to_gate) + NEAR_GATE * (to_gate < IN_RANGE);
}

/* For each plain pawn, the rivals in range behind it and whether it is on a rival's start. The loops over all slots
 * become vector code. */
PT_INLINE void find_threats(const Rules *rules, const Board *board, unsigned walking, uint8_t *chasers,
                            uint8_t *exposed) {
    uint8_t teams[SLOTS], squares[SLOTS], track = rules->track;
    for (int seat = 0; seat < PT_TOCK_SEATS; seat++) memset(teams + PAWNS * seat, rules->team_numbers[seat], PAWNS);
    for (int i = 0; i < SLOTS; i++) squares[i] = (uint8_t)board->pawns[i];
    for (; walking; walking &= walking - 1) {
        uint8_t next = (uint8_t)(squares[lowest(walking)] + 1), team = teams[lowest(walking)];
        for (int i = 0; i < SLOTS; i++) {
            uint8_t ahead = (uint8_t)(squares[i] - next + (squares[i] < next ? track : 0));
            chasers[i] += (ahead < IN_RANGE) & (teams[i] != team);
        }
    }
    for (int seat = 0; seat < rules->options.players; seat++) {
        uint8_t start = rules->starts[seat], team = teams[PAWNS * seat];
        for (int i = 0; i < SLOTS; i++) exposed[i] |= (squares[i] == start) & (teams[i] != team);
    }
}

PT_INLINE Evaluation evaluate_board(const Rules *rules, const Board *board) {
    Evaluation eval = {{0}, {0}};
    uint8_t chasers[SLOTS] = {0}, exposed[SLOTS] = {0};
    unsigned plain = plain_pawns(board), walking = plain | guard_pawns(board);
    find_threats(rules, board, walking, chasers, exposed);
    for (int seat = 0; seat < rules->options.players; seat++) {
        unsigned lane = lane_of(rules, board, seat);
        bool all_home = lane == FULL_LANE, can_move = all_home | ((walking & pawns_of(seat)) != 0);
        float at_home = (float)count_bits(lane) * (ON_TRACK + rules->track + HOME) - LANE_GAP * LANE_GAPS[lane];
        eval.held[rules->team_numbers[seat]] += at_home + ALL_HOME * all_home + CAN_MOVE * can_move;
    }
    for (; walking; walking &= walking - 1) {
        int pawn = lowest(walking), team = rules->team_numbers[owner_of(pawn)];
        float own = track_value(rules, owner_of(pawn), board->pawns[pawn]);
        eval.held[team] += own;
        eval.at_risk[team] += own * has(plain, pawn) * (CHASED * chasers[pawn] + ON_THEIR_START * exposed[pawn]);
    }
    return eval;
}

/* How far a seat's team is ahead of the average other, just after that seat has moved. */
static inline float lead_of(const Rules *rules, const Board *board, int seat) {
    Evaluation eval = evaluate_board(rules, board);
    int own = rules->team_numbers[seat];
    float theirs = 0;
    for (int team = 0; team < rules->team_count; team++)
        if (team != own) theirs += eval.held[team] - RIVALS_RISK * eval.at_risk[team];
    return eval.held[own] - eval.at_risk[own] - theirs / (float)(rules->team_count - 1);
}

static inline float evaluate(const Rules *rules, const State *state, int seat) {
    if (is_over(state)) return has(state->winners, seat);
    Evaluation eval = evaluate_board(rules, &state->board);
    for (int team = 0; team < rules->team_count; team++)
        eval.held[team] = ODDS_PER_STEP * (eval.held[team] - RESTING_RISK * eval.at_risk[team]);
    return softmax(eval.held, all_seats(rules->team_count), rules->team_numbers[seat]);
}

#endif
