/* Tock in lanes: the table, and how a game gets into it.
 *
 * All lanes share one *clock*: the seat on turn, the sizes of the hands and of the stock. A game can join when the
 * clock shows the time at which it starts, which comes round once with each shuffle. The dealer has moved on by then,
 * so the game's seats are turned to match.
 */
#ifndef PT_LANES_TOCK_TABLE_H
#define PT_LANES_TOCK_TABLE_H

#include "../tock/interface.h"
#include "dice.h"

enum { SEATS = 4, CARDS = 52, HAND = PT_TOCK_HAND };

/* A pawn that others can capture is stored as its square. Any other is SAFE plus its *progress*: the steps from its own
 * start, where its lane follows on from the last square of the track. So a guard is SAFE + 0. */
enum { SAFE = 128, WAITING = 127 /* the progress of a pawn in its base */ };

/* Seats count from the dealer's left here. */
typedef struct {
    uint8_t sizes[SEATS], turn, giving, cycle, stock_size;
} Clock;

/* A card is its rank plus 1, which for most is the distance that it moves. */
typedef struct {
    Bytes pawns[SEATS][PAWNS];
    Bytes has_guard[SEATS], is_home[SEATS], has_folded[SEATS]; /* masks. A seat without cards counts as folded */
    Bytes hands[SEATS][HAND], gifts[SEATS], stock[CARDS];
    Bytes in_play, is_turned; /* masks. A game is turned if its teams have changed places */
    Bytes winners;
    Clock clock, start;
    int first; /* the seat on the dealer's left */
} Table;

/* The rules. `keezen` is a constant to the compiler, which makes a version of the code for each. */
typedef struct {
    bool keezen;
    int side, track;
    const Rules *rules;
} House;

PT_INLINE bool is_keezen(const Rules *rules) { return rules->options.guard_returns; }
PT_INLINE House house_of(const Rules *rules, bool keezen) {
    return (House){keezen, keezen ? 16 : 18, keezen ? 64 : 72, rules};
}

PT_INLINE int seat_after(int seat, int steps) { return (seat + steps) & (SEATS - 1); }

/* The clock has no time for gifts that were given ahead of their turn. */
static inline bool fits_lane(const State *state) {
    for (int seat = state->turn; state->phase == PT_TOCK_PHASE_GIVE && seat != state->dealer;)
        if (!may_go_ahead(state, seat = seat_after(seat, 1))) return false;
    return true;
}

static inline int rows_in_use(const Rules *rules) { return (void)rules, 0; } /* each game is turned as it joins */
static inline bool may_join(const Table *table) { return !memcmp(&table->clock, &table->start, sizeof(Clock)); }

static inline void open_table(Table *table, const State *example) {
    int first = table->first = seat_after(example->dealer, 1);
    Clock clock = {{0}, 0, example->phase == PT_TOCK_PHASE_GIVE, example->cycle, example->stock_size};
    if (in_play(example)) {
        int on_turn = hand_size(&example->hands[example->turn]);
        clock.turn = (uint8_t)seat_after(example->turn, SEATS - first);
        for (int i = 0; i < SEATS; i++) {
            /* A seat that has folded gets the size that it would have had, so that this time can come round again. */
            int size = hand_size(&example->hands[seat_after(first, i)]);
            clock.sizes[i] = (uint8_t)(size || clock.giving ? size : on_turn - (i < clock.turn));
        }
    }
    table->clock = table->start = clock;
}

/* Writes a board, of which seat 0 becomes the table's seat `turned`. */
static inline void load_board(const Rules *rules, Table *table, int lane, const Board *board, int turned) {
    int track = rules->track, shift = turned * rules->options.side;
    for (int seat = 0; seat < SEATS; seat++) {
        int at = seat_after(seat, turned);
        for (int i = 0; i < PAWNS; i++) {
            int place = board->pawns[PAWNS * seat + i];
            int progress = place & GUARD ? 0 : place == BASE ? WAITING : track + place - LANE;
            table->pawns[at][i][lane] = (uint8_t)(place < LANE ? along_track(rules, place, shift) : SAFE + progress);
        }
        table->has_guard[at][lane] = (uint8_t)-has(board->guards, seat);
        table->is_home[at][lane] = (uint8_t)-is_home(board, seat);
    }
}

/* The reverse. */
static inline void read_board(const Rules *rules, const Table *table, int lane, Board *board, int turned) {
    int track = rules->track, shift = turned * rules->options.side;
    board->guards = 0;
    for (int pawn = PAWNS * SEATS; pawn < SLOTS; pawn++) board->pawns[pawn] = BASE;
    for (int seat = 0; seat < SEATS; seat++) {
        int at = seat_after(seat, turned);
        for (int i = 0; i < PAWNS; i++) {
            int stored = table->pawns[at][i][lane], progress = stored - SAFE;
            int safe = !progress ? rules->starts[seat] | GUARD : progress == WAITING ? BASE : LANE + progress - track;
            board->pawns[PAWNS * seat + i] = (uint16_t)(stored < SAFE ? along_track(rules, stored, -shift) : safe);
        }
        board->guards |= (uint8_t)((table->has_guard[at][lane] & 1) << seat);
    }
}

PT_INLINE uint8_t lane_card(int card) { return (uint8_t)(rank_of(card) + 1); }

static inline void load_game(const Rules *rules, Table *table, int lane, const State *state) {
    int turned = seat_after(table->first, SEATS - 1 - state->dealer);
    load_board(rules, table, lane, &state->board, turned);
    for (int seat = 0; seat < SEATS; seat++) {
        int at = seat_after(seat, turned), size = 0;
        for (uint64_t rest = state->hands[seat].held; rest; rest &= rest - 1)
            table->hands[at][size++][lane] = lane_card(lowest(rest));
        table->has_folded[at][lane] = (uint8_t)-(!size && state->phase != PT_TOCK_PHASE_GIVE);
        table->gifts[at][lane] = lane_card(state->gifts[seat]);
    }
    for (int i = 0; i < state->stock_size; i++) table->stock[i][lane] = lane_card(state->stock[i]);
    table->in_play[lane] = UINT8_MAX;
    table->is_turned[lane] = (uint8_t)-(turned % 2);
    table->winners[lane] = 0;
}

#endif
