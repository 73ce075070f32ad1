/* Tock's rule of thumb, and the rest of what search/tree.h asks for. */
#include "sample.h"
#include "worth.h"

enum { WORLD_DRAWS = 1, BRANCHES_ON_OTHERS = false };

enum { WEIGHED = 12 }; /* of a stranger's moves: a seven or a wild joker may have hundreds */

/* In the steps of worth.h, and tuned with it. What a card is worth in the hand, by rank; and on top of that, if it can
 * take a pawn home or back to its gate. */
static const float KEEPING[PT_TOCK_RANKS] = {30, 4, 0, 9, 1, -2, 20, -6, -10, -7, 15, -2, 22, 37};
static const float WAY_HOME = 28, WAY_BACK = 27;
static const float CHANCE_PER_STEP = 0.0003f; /* how far a search believes all this */
/* For choosing a gift: see `use_of`. */
static const float OUT_USE = 52, OUT_STUCK = 67, STEP_USE = 1.5f, SPECIAL_USE = 0.86f, OWN_USE = 1.5f;

typedef bool Notes; /* the board tells all that the rule of thumb needs */

static Notes first_notes(const pt_tock_view *view) { return (void)view, false; }
static void take_note(Notes *notes, const Move *move) { (void)notes, (void)move; }

/* What the cards still in hand can do next: bring a pawn home, or back from its start to near its gate. */
PT_INLINE float follow_up(const Rules *rules, const Board *board, int turn, uint64_t ranks) {
    int seat = played_seat(rules, board, turn);
    unsigned lane = lane_of(rules, board, seat);
    float worth = 0;
    for (int i = 0; i < PAWNS; i++) {
        int place = board->pawns[PAWNS * seat + i];
        if (!on_track(place)) continue;
        Reach way = reach(rules, board, seat, lane, place);
        if (can_back_up(rules, way.to_gate)) worth += WAY_BACK * has_rank(ranks, FOUR);
        if (way.to_gate > IN_RANGE) continue;
        bool enters = false;
        for (uint64_t left = ranks; left; left &= left - 1) {
            const int8_t *distances = rules->distances[rank_of(lowest(left))];
            enters |= fits(way, distances[0]) || fits(way, distances[1]);
        }
        worth += WAY_HOME * (enters || (has_rank(ranks, SEVEN) && way.to_gate < 7 && way.fits > way.to_gate));
    }
    return worth;
}

PT_INLINE float play_worth(const Rules *rules, const State *state, const Move *move) {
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

/* The card's use to the partner, less its use here unless another card would do as well. */
static float gift_worth(const Rules *rules, const State *state, int card) {
    int seat = state->turn, rank = rank_of(card);
    Hand rest = state->hands[seat];
    remove_card(&rest, card);
    bool spare = ranks_in(&rest) & (has_rank(rules->out_ranks, rank) ? rules->out_ranks : rank_bit(rank));
    return use_of(rules, &state->board, rules->partners[seat], rank) -
           (spare ? 0 : OWN_USE) * use_of(rules, &state->board, seat, rank);
}

PT_INLINE float move_worth(const Rules *rules, const State *state, const Move *move) {
    if (move->kind == PT_TOCK_GIVE) return gift_worth(rules, state, move->card);
    if (move->kind == PT_TOCK_FOLD) return 0;
    return (move->kind == PT_TOCK_DISCARD ? 0 : play_worth(rules, state, move)) - KEEPING[rank_of(move->card)];
}

/* The most promising of the first `most` moves and half as many others, drawn at random. */
PT_PER_CPU static Move best_among(const Rules *rules, const State *state, uint32_t most, Random *random) {
    Menu menu;
    uint32_t count = survey(rules, state, &menu), weighed = most + most / 2;
    Move best, move;
    pick(rules, state, &menu, 0, &best);
    float highest = count > 1 ? move_worth(rules, state, &best) : 0;
    for (uint32_t i = 1; i < count && i < weighed; i++) {
        pick(rules, state, &menu, i < most || count <= weighed ? i : most + random_below(random, count - most), &move);
        float worth = move_worth(rules, state, &move);
        if (worth > highest) highest = worth, best = move;
    }
    return best;
}

static Move rule_of_thumb(const Rules *rules, const State *state, const Notes *notes, Random *random) {
    (void)notes;
    return best_among(rules, state, PT_TOCK_MAX_MOVES, random);
}

static Move likely_move(const Rules *rules, const State *state, const Notes *notes, float temper, Random *random) {
    (void)notes, (void)temper;
    return best_among(rules, state, WEIGHED, random);
}

static float promise(const Rules *rules, const State *state, const Move *move) {
    return CHANCE_PER_STEP * move_worth(rules, state, move);
}

static bool rule_interjects(const State *state, const Notes *notes, int seat) {
    return (void)state, (void)notes, (void)seat, false;
}

static float plausibility(const Rules *rules, const pt_tock_view *view, const Notes *notes, const State *world) {
    return (void)rules, (void)view, (void)notes, (void)world, 1;
}

#include "../search/tree.h"
