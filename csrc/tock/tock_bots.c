/* Tock's rule of thumb, and the rest of what search/tree.h asks for. */
#include "sample.h"
#include "worth.h"

enum { WORLD_DRAWS = 1, BRANCHES_ON_OTHERS = false };

/* What a card is worth in the hand, by rank. */
static const float KEEPING[14] = {8, 2, 2, 10, 0, 0, 10, 0, 0, 0, 8, 0, 5, 20};
static const float WAY_HOME = 15, WAY_BACK = 10;
static const float GIFT_GAIN = 1, GIFT_LOSS = 1, GIFT_SPARE = 0.3f, GIFT_KEEP = 0.1f;
static const float OUT_USE = 15, OUT_STUCK = 25, STEP_USE = 0.5f, SPECIAL_USE = 0.5f;
static const float WEIGHED = 16;

typedef bool Notes; /* the board tells all that the rule of thumb needs */

static Notes first_notes(const pt_tock_view *view) { return (void)view, false; }
static void take_note(Notes *notes, const State *state, const Move *move) { (void)notes, (void)state, (void)move; }

/* What the cards still in hand can do next: bring a pawn home, or back from its start to near its gate. */
static float follow_up(const Rules *rules, const Board *board, int turn, uint64_t ranks) {
    int seat = played_seat(rules, board, turn);
    unsigned lane = lane_of(rules, board, seat);
    float worth = 0;
    for (int i = 0; i < PAWNS; i++) {
        int place = board->pawns[PAWNS * seat + i];
        if (!on_track(place)) continue;
        Reach way = reach(rules, board, seat, lane, place);
        if (rules->track - way.to_gate <= 4) worth += WAY_BACK * has_rank(ranks, FOUR);
        if (way.to_gate > IN_RANGE) continue;
        bool enters = false;
        for (uint64_t left = ranks; left; left &= left - 1) {
            const int8_t *distances = rules->distances[rank_of(lowest(left))];
            enters |= fits(way, distances[0]) | fits(way, distances[1]);
        }
        worth += WAY_HOME * (enters || (has_rank(ranks, SEVEN) && way.to_gate < 7 && way.fits > way.to_gate));
    }
    return worth;
}

static float play_worth(const Rules *rules, const State *state, const Move *move) {
    Board board = state->board;
    Hand hand = state->hands[state->turn];
    move_pawns(rules, &board, state->turn, move, NULL);
    if (has_won(rules, &board, state->turn)) return 1e4f;
    remove_card(&hand, move->card);
    return lead_of(rules, &board, state->turn) + follow_up(rules, &board, state->turn, ranks_in(&hand));
}

/* Roughly what one card could do for a seat now, leaving other pawns aside. */
static float use_of(const Rules *rules, const Board *board, int turn, int rank) {
    int seat = played_seat(rules, board, turn), waiting = 0, walking = 0;
    for (int i = 0; i < PAWNS; i++) {
        waiting += board->pawns[PAWNS * seat + i] == BASE;
        walking += on_track(board->pawns[PAWNS * seat + i]);
    }
    bool comes_out = waiting && (has_rank(rules->out_ranks, rank) || rank == JOKER);
    return follow_up(rules, board, turn, rank_bit(rank)) + comes_out * (OUT_USE + OUT_STUCK * !walking) +
           (walking > 0) * (STEP_USE * rules->distances[rank][0] + SPECIAL_USE * KEEPING[rank]);
}

static float gift_worth(const Rules *rules, const State *state, int card) {
    int seat = state->turn, rank = rank_of(card);
    Hand rest = state->hands[seat];
    remove_card(&rest, card);
    bool spare = ranks_in(&rest) & (has_rank(rules->out_ranks, rank) ? rules->out_ranks : rank_bit(rank));
    return GIFT_GAIN * use_of(rules, &state->board, rules->partners[seat], rank) -
           (spare ? GIFT_SPARE : GIFT_LOSS) * use_of(rules, &state->board, seat, rank) - GIFT_KEEP * KEEPING[rank];
}

static float promise(const Rules *rules, const State *state, const Move *move) {
    if (move->kind == PT_TOCK_GIVE) return gift_worth(rules, state, move->card);
    if (move->kind == PT_TOCK_FOLD) return 0;
    return (move->kind == PT_TOCK_DISCARD ? 0 : play_worth(rules, state, move)) - KEEPING[rank_of(move->card)];
}

/* The most promising of the first `most` moves and half as many others, drawn at random. */
static Move best_among(const Rules *rules, const State *state, uint32_t most, Random *random) {
    Menu menu;
    uint32_t count = survey(rules, state, &menu), weighed = most + most / 2;
    Move best = pick(rules, state, &menu, 0);
    float highest = count > 1 ? promise(rules, state, &best) : 0;
    for (uint32_t i = 1; i < count && i < weighed; i++) {
        Move move =
            pick(rules, state, &menu, i < most || count <= weighed ? i : most + random_below(random, count - most));
        float worth = promise(rules, state, &move);
        if (worth > highest) highest = worth, best = move;
    }
    return best;
}

static Move rule_of_thumb(const Rules *rules, const State *state, const Notes *notes, Random *random) {
    (void)notes;
    return best_among(rules, state, PT_TOCK_MAX_MOVES, random);
}

static Move likely_move(const Rules *rules, const State *state, const Notes *notes, Random *random) {
    (void)notes;
    return best_among(rules, state, (uint32_t)WEIGHED, random);
}

static bool rule_interjects(const Rules *rules, const State *state, const Notes *notes, int seat) {
    return (void)rules, (void)state, (void)notes, (void)seat, false;
}

static float plausibility(const Rules *rules, const pt_tock_view *view, const State *world) {
    return (void)rules, (void)view, (void)world, 1;
}

#include "../search/tree.h"
