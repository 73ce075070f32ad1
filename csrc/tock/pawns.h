/* What a legal move does to the board, and its events. */
#ifndef PT_TOCK_PAWNS_H
#define PT_TOCK_PAWNS_H

#include "board.h"

static inline void log_capture(pt_log *log, const Board *before, const Board *after, int square, int mover) {
    int pawn = pawn_on(before, 0, square);
    if (pawn == NO_PAWN || after->pawns[pawn] != BASE) return;
    log_card(log, PT_EVENT_PAWN_CAPTURED, owner_of(pawn), square, PUBLIC);
    last_event(log)->detail = (uint8_t)(pawn % PAWNS);
    last_event(log)->other = (int8_t)owner_of(mover);
}

static_assert(1 + PT_TOCK_MAX_FORWARD <= PT_MAX_ITEMS, "an event holds the longest path");

/* Writes the places from `from` to `to`, both included, and returns how many. */
static inline int trace_path(const Rules *rules, int seat, int from, int to, uint16_t *path) {
    int count = 0;
    path[count++] = (uint16_t)from;
    if (from != BASE) {
        int steps = track_steps(rules, seat, from, square_of(to)), way = steps < 0 ? -1 : 1;
        for (int step = way; step != steps + way; step += way)
            path[count++] = (uint16_t)along_track(rules, square_of(from), step);
        for (int place = in_lane(from) ? from + 1 : LANE; in_lane(to) && place <= to; place++)
            path[count++] = (uint16_t)place;
        count--;
    }
    path[count++] = (uint16_t)to;
    return count;
}

PT_NOINLINE void log_pawn_move(const Rules *rules, const Board *before, const Board *after, int pawn, pt_log *log) {
    log_event(log, PT_EVENT_PAWN_MOVED, owner_of(pawn), (unsigned)pawn % PAWNS, 0);
    pt_event *event = last_event(log);
    event->count = (uint8_t)trace_path(rules, owner_of(pawn), before->pawns[pawn], after->pawns[pawn], event->items);
    for (int i = 1; i < event->count; i++)
        if (on_track(event->items[i])) log_capture(log, before, after, square_of(event->items[i]), pawn);
}

PT_INLINE void come_out(const Rules *rules, Board *board, int seat, pt_log *log) {
    Board before = *board;
    int pawn = own_pawn_on(board, seat, BASE);
    land(rules, board, pawn, rules->starts[seat] | GUARD);
    if (log) log_pawn_move(rules, &before, board, pawn, log);
}

PT_INLINE void swap_pawns(const Rules *rules, Board *board, int seat, Leg pair, pt_log *log) {
    int first = pawn_on(board, seat, pair.from), second = pawn_on(board, seat, pair.to);
    land(rules, board, first, arriving(rules, first, pair.to));
    land(rules, board, second, arriving(rules, second, pair.from));
    if (!log) return;
    log_event(log, PT_EVENT_PAWNS_SWAPPED, owner_of(first), (unsigned)first % PAWNS, second % PAWNS);
    pt_event *event = last_event(log);
    event->other = (int8_t)owner_of(second);
    event->items[event->count++] = board->pawns[first];
    event->items[event->count++] = board->pawns[second];
}

PT_INLINE void walk_legs(const Rules *rules, Board *board, int turn, const Move *move, pt_log *log) {
    for (int i = 0; i < move->leg_count; i++) {
        Board before = *board;
        int seat = played_seat(rules, board, turn), pawn = pawn_on(board, seat, move->legs[i].from);
        advance(rules, board, pawn, move->legs[i].to, has_rank(rules->sweeping_ranks, move->rank));
        if (log) log_pawn_move(rules, &before, board, pawn, log);
    }
}

PT_INLINE void move_pawns(const Rules *rules, Board *board, int turn, const Move *move, pt_log *log) {
    uint32_t first = log ? log->count : 0;
    if (move->kind == PT_TOCK_STEP)
        walk_legs(rules, board, turn, move, log);
    else if (move->kind == PT_TOCK_OUT)
        come_out(rules, board, played_seat(rules, board, turn), log);
    else
        swap_pawns(rules, board, played_seat(rules, board, turn), move->legs[0], log);
    for (uint32_t i = first; log && i < log->count; i++) log->events[i].total = turn;
}

#endif
