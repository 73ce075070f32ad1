/* What Tock's network is told: the board after a seat's move, and what that seat's other cards can do on it. A change
 * here needs a new LAYOUT and new weights.
 *
 * The seats are sorted into roles, and places are counted from a pawn's own start and gate. So one network serves every
 * number of seats.
 */
#ifndef PT_TOCK_INPUTS_H
#define PT_TOCK_INPUTS_H

#include "tock_memory.h"

/* The played seat, the rest of its team, the first and the other seats of the leading rival team, and all others. */
typedef enum { PLAYED, PARTNER, FIRST_RIVAL, OTHER_RIVAL, OUTSIDER, ROLES } Role;

/* How the seat's turn ended. */
typedef enum { MOVED, GAVE, PLAYS_AGAIN, BURNED, RESTS /* the deal is over */, ENDINGS } Ending;

enum { NEAR_GATE_ZONES = 20, NEAR_START_ZONES = 16, MIDDLE_ZONES = 20 };
enum { ZONES = NEAR_GATE_ZONES + NEAR_START_ZONES + MIDDLE_ZONES + 1 /* a guard */, QUARTERS = 4, GAPS = 15 };

/* The first input of each group that says what some cards can do: the seat's own, or its gift to the partner. */
enum {
    CARDS_RANKS = 0,
    CARDS_ENTER = CARDS_RANKS + PT_TOCK_RANKS, /* with one card, with several, by going back first; or none can */
    CARDS_CAPTURE = CARDS_ENTER + 5,
    CARDS_TIDY = CARDS_CAPTURE + QUARTERS, /* a pawn can move up its lane */
    CARDS_OUT = CARDS_TIDY + 1,
    CARDS_STUCK = CARDS_OUT + 3 * 3,
    CARDS_INPUTS = CARDS_STUCK + 4
};

enum {
    IN_TABLE = 0, /* one of these is always on */
    IN_RULES = IN_TABLE + (PT_TOCK_SEATS - 1) * 4,
    IN_ENDING = IN_RULES + 24,
    IN_ORDER = IN_ENDING + ENDINGS * (PT_TOCK_HAND + 1),
    IN_EMPTY_HANDED = IN_ORDER + PT_TOCK_SEATS,
    IN_CARDS = IN_EMPTY_HANDED + ROLES,
    IN_LANES = IN_CARDS + 2 * CARDS_INPUTS,
    IN_PLACES = IN_LANES + ROLES * (FULL_LANE + 1) * (PAWNS + 1),
    IN_ON_START = IN_PLACES + ROLES * ZONES,
    IN_CHASED = IN_ON_START + ROLES * QUARTERS,
    IN_FOLLOWED = IN_CHASED + ROLES * QUARTERS * GAPS,
    IN_BLOCKED = IN_FOLLOWED + ROLES * GAPS,
    INPUTS = IN_BLOCKED + ROLES * GAPS
};

/* At most so many inputs describe pairs of pawns, which only a crowd on a few squares can reach. */
enum { MAX_PAIRS = 128 };
enum { OUT_VALUE, OUTPUTS }; /* the logit of the team's chance of winning */
enum { MAX_MOVES = PT_TOCK_MAX_MOVES };
enum { LAYOUT = 0x0201, WIDE = 128, NARROW = 32, MAX_ACTIVE = 96 + 2 * SLOTS + 2 * PAWNS * SLOTS + MAX_PAIRS };

#include "network.inc"

/* A position just after a seat's move, as far as that seat knows it. */
typedef struct {
    Board board;
    Hand hand;
    int seat, gift;
    Ending ending;
} Afterstate;

/* The pawns on the track. */
typedef struct {
    int count;
    uint8_t squares[SLOTS], teams[SLOTS], roles[SLOTS], quarters[SLOTS], guards[SLOTS];
} Walkers;

/* The network is told what the cards can reach, and takes a row for the usual rank most like it. That serves for a few
 * rows. It knows no card that never moves a pawn, and would fill a hand that is refilled with those. */
static inline const char *uncovered_option(const Rules *rules) {
    enum { MOST_CHANGED_RANKS = 4 };
    int changed = 0;
    for (int rank = 0; rank < PT_TOCK_RANKS; rank++) changed += rules->likeness[rank] != rank;
    if (changed > MOST_CHANGED_RANKS) return "cards";
    return rules->options.refill && rules->pawnless_ranks ? "refill" : NULL;
}

static inline void add_rules(const Rules *rules, Inputs *inputs) {
    const pt_tock_options *options = &rules->options;
    uint64_t stepping = rules->ahead[0][PT_TOCK_MAX_FORWARD] | rules->backward_ranks;
    const bool flags[] = {options->side == 16,
                          options->gate == 0,
                          options->gate == 2,
                          options->jokers && options->joker == PT_TOCK_JOKER_RUN,
                          options->jokers && options->joker == PT_TOCK_JOKER_WILD,
                          !options->exchange,
                          (rules->sweeping_ranks & ~rules->splitting_ranks) != 0,
                          !options->seven_sweeps,
                          options->seven_pawns < PAWNS,
                          rules->pushing_ranks != 0,
                          !options->swap_own,
                          options->swap_guard,
                          options->guard_returns,
                          options->home_entry == PT_TOCK_ENTRY_OPTIONAL,
                          options->overshoot == PT_TOCK_OVERSHOOT_ILLEGAL,
                          options->stuck == PT_TOCK_STUCK_FOLD,
                          (rules->out_ranks & rules->two_way_ranks) != 0,
                          (rules->out_ranks & ~stepping) != 0,
                          (rules->backward_ranks & rules->two_way_ranks) != 0,
                          rules->burning_ranks != 0,
                          rules->also_burning_ranks != 0,
                          options->own_pawns == PT_TOCK_OWN_SPARE,
                          options->own_pawns == PT_TOCK_OWN_BLOCK,
                          options->idle_jack};
    static_assert(sizeof flags == IN_ENDING - IN_RULES, "an input for each");
    add_input(inputs, IN_TABLE + (options->players - 2) * 4 + count_bits(rules->team_seats[0]) - 1);
    for (int i = 0; i < (int)sizeof flags; i++) add_input_if(inputs, flags[i], IN_RULES + i);
}

/* The rival team that has come farthest. */
static inline int leading_team(const Rules *rules, const Board *board, int own) {
    int progress[PT_TOCK_SEATS] = {0}, leader = own == 0 ? 1 : 0;
    for (int pawn = 0; rules->team_count > 2 && pawn < PAWNS * rules->options.players; pawn++) {
        int place = board->pawns[pawn], to_gate = rules->squares[owner_of(pawn)][place].to_gate;
        progress[rules->team_numbers[owner_of(pawn)]] +=
            place == BASE ? 0 : (2 + in_lane(place)) * rules->track - to_gate;
    }
    for (int team = 0; team < rules->team_count; team++)
        if (team != own && progress[team] > progress[leader]) leader = team;
    return leader;
}

/* The leading team is taken from the board before the move, so that all of a turn's moves are described alike. */
PT_INLINE void assign_roles(const Rules *rules, const Board *before, int seat, int played, uint8_t *roles) {
    int own = rules->team_numbers[seat], leader = leading_team(rules, before, own), rival = FIRST_RIVAL;
    for (int i = 0; i < rules->options.players; i++, seat = left_of(rules, seat)) {
        int team = rules->team_numbers[seat];
        if (team == own)
            roles[seat] = seat == played ? PLAYED : PARTNER;
        else
            roles[seat] = (uint8_t)(team == leader ? rival : OUTSIDER);
        if (team == leader) rival = OTHER_RIVAL;
    }
}

/* Each square near the start or the gate is a zone. The rest of the track, however long, shares MIDDLE_ZONES. */
PT_INLINE int zone_of(const Rules *rules, int to_gate) {
    int from_start = rules->track - 1 - to_gate, middle = rules->track - NEAR_GATE_ZONES - NEAR_START_ZONES;
    if (from_start < NEAR_START_ZONES) return NEAR_GATE_ZONES + from_start;
    if (to_gate < NEAR_GATE_ZONES) return to_gate;
    return NEAR_GATE_ZONES + NEAR_START_ZONES + (to_gate - NEAR_GATE_ZONES) * MIDDLE_ZONES / middle;
}

/* How much of the way a pawn has come: just out, under half, over half, or within a card of its gate. */
PT_INLINE int quarter_of(const Rules *rules, int to_gate) {
    return (to_gate < rules->track - 12) + (2 * to_gate < rules->track) + (to_gate < 14);
}

PT_INLINE void add_pawns(const Rules *rules, const Board *board, const uint8_t *roles, Walkers *walkers,
                         Inputs *inputs) {
    unsigned out = pawns_below(board, BASE) | guard_pawns(board);
    for (int seat = 0; seat < rules->options.players; seat++) {
        int lane = roles[seat] * (FULL_LANE + 1) + (int)lane_of(rules, board, seat);
        add_input(inputs, IN_LANES + lane * (PAWNS + 1) + count_bits(out & pawns_of(seat)));
    }
    walkers->count = 0;
    for (unsigned rest = track_pawns(board); rest; rest &= rest - 1) {
        int seat = owner_of(lowest(rest)), place = board->pawns[lowest(rest)], at = walkers->count++;
        int to_gate = rules->squares[seat][place].to_gate, quarter = quarter_of(rules, to_gate);
        bool exposed = false;
        for (int host = 0; host < rules->options.players; host++)
            exposed |= (place == rules->starts[host]) & (host != seat) & ((~out & pawns_of(host)) != 0);
        add_input(inputs, IN_PLACES + roles[seat] * ZONES + (place & GUARD ? ZONES - 1 : zone_of(rules, to_gate)));
        add_input_if(inputs, exposed, IN_ON_START + roles[seat] * QUARTERS + quarter);
        walkers->squares[at] = (uint8_t)place;
        walkers->guards[at] = place >= GUARD;
        walkers->teams[at] = rules->team_numbers[seat];
        walkers->roles[at] = roles[seat];
        walkers->quarters[at] = (uint8_t)quarter;
    }
}

/* One input for each pawn that another is close behind. Gap 0 stands for a pawn four ahead, which may go back. */
PT_INLINE void add_pair(const Walkers *walkers, int front, int back, int gap, Inputs *inputs) {
    int role = walkers->roles[front];
    if (walkers->guards[front])
        add_input(inputs, IN_BLOCKED + walkers->roles[back] * GAPS + gap);
    else if (walkers->teams[front] == walkers->teams[back])
        add_input(inputs, IN_FOLLOWED + role * GAPS + gap);
    else
        add_input(inputs, IN_CHASED + (role * QUARTERS + walkers->quarters[front]) * GAPS + gap);
}

/* Two walkers and the gap between them, packed so that one store writes a pair. */
enum { WALKER_BITS = 5 };
static_assert(SLOTS == 1 << WALKER_BITS, "a walker's number fills its bits");

PT_INLINE uint16_t packed_pair(int gap, int front, int back) {
    return (uint16_t)((gap << WALKER_BITS | front) << WALKER_BITS | back);
}

/* Every pair is written, and only a close one counted: a branch on that would be unpredictable. */
PT_INLINE void add_pairs(const Rules *rules, const Walkers *walkers, Inputs *inputs) {
    uint16_t pairs[SLOTS * SLOTS];
    int count = 0;
    for (int a = 1; a < walkers->count; a++) {
        for (int b = 0; b < a; b++) {
            int ahead = distance(rules, walkers->squares[b], walkers->squares[a]), behind = rules->track - ahead;
            pairs[count] = ahead < behind ? packed_pair(ahead, a, b) : packed_pair(behind, b, a);
            count += min_int(ahead, behind) < GAPS;
        }
    }
    for (int i = 0; i < min_int(count, MAX_PAIRS / 2); i++) {
        int gap = pairs[i] >> 2 * WALKER_BITS, front = (pairs[i] >> WALKER_BITS) % SLOTS, back = pairs[i] % SLOTS;
        add_pair(walkers, front, back, gap, inputs);
        if (gap == 4) add_pair(walkers, back, front, 0, inputs);
    }
}

/* Sets of the distances that some cards can carry one pawn forward. */
typedef struct {
    uint64_t single, combined, after_going_back;
} Distances;

PT_INLINE uint64_t distances_of(const Rules *rules, int rank) {
    if (has_rank(rules->wild_ranks, rank)) return bit64(14) - 2;
    if (has_rank(rules->splitting_ranks, rank)) return bit64(8) - 2;
    return (bit64(max_int(rules->distances[rank][0], 0)) | bit64(max_int(rules->distances[rank][1], 0))) & ~(uint64_t)1;
}

PT_INLINE uint64_t sums_with(uint64_t sums, uint64_t distances) {
    uint64_t more = sums;
    for (; distances; distances &= distances - 1) more |= sums << lowest(distances);
    return more;
}

PT_INLINE Distances add_ranks(const Rules *rules, uint64_t counts, int first, Inputs *inputs) {
    Distances found = {0, 1, 1};
    for (; counts; counts -= rank_bit(lowest_rank(counts))) {
        int rank = lowest_rank(counts);
        uint64_t distances = distances_of(rules, rank);
        add_input(inputs, first + CARDS_RANKS + rules->likeness[rank]);
        found.single |= distances;
        found.combined = sums_with(found.combined, distances);
        if (!has_rank(rules->backward_ranks, rank))
            found.after_going_back = sums_with(found.after_going_back, distances);
    }
    return found;
}

/* Whether one of the distances ends on the `room` free squares of a lane that is `to_gate` away. */
PT_INLINE bool ends_in_lane(uint64_t distances, int to_gate, int room) {
    return to_gate + 1 + PAWNS < 64 && (distances >> (to_gate + 1) & (bit64(room) - 1));
}

PT_INLINE void add_entry(const Rules *rules, Distances distances, int back, int to_gate, int room, int first,
                         Inputs *inputs) {
    int after_back = to_gate + back - rules->track;
    if (ends_in_lane(distances.combined, to_gate, room))
        add_input(inputs, first + CARDS_ENTER + !ends_in_lane(distances.single, to_gate, room));
    else if (after_back >= 0 && back)
        add_input(inputs, first + CARDS_ENTER + 2 + ends_in_lane(distances.after_going_back, after_back, room));
    else if (to_gate < GAPS)
        add_input(inputs, first + CARDS_ENTER + 4);
}

PT_INLINE void add_captures(const Rules *rules, const Walkers *walkers, int team, int square, uint64_t distances,
                            int first, Inputs *inputs) {
    for (int i = 0; i < walkers->count; i++) {
        bool hit = has(distances, min_int(distance(rules, square, walkers->squares[i]), 63));
        add_input_if(inputs, hit & (walkers->teams[i] != team) & !walkers->guards[i],
                     first + CARDS_CAPTURE + walkers->quarters[i]);
    }
}

/* What a hand can do with a seat's pawns. It is an estimate: each pawn is taken to have all the cards to itself. */
static inline void add_cards(const Rules *rules, const Board *board, const Walkers *walkers, int seat, const Hand *hand,
                             int first, Inputs *inputs) {
    uint64_t counts = count_by_rank(hand), ranks = ranks_in(hand), usable = 0;
    Distances distances = add_ranks(rules, counts, first, inputs);
    unsigned lane = lane_and_base(rules, board, seat);
    int back = ranks & rules->wild_ranks ? rules->longest_back : longest_back(rules, ranks);
    int walking = 0, outs = count_ranks(counts & (rules->out_ranks | rules->wild_ranks) * 15);
    for (int pawn = PAWNS * seat; pawn < PAWNS * seat + PAWNS; pawn++) {
        int place = board->pawns[pawn];
        if (place == BASE) continue;
        Reach way = reach(rules, board, seat, lane & FULL_LANE, place);
        int most = min_int(farthest(way), PT_TOCK_MAX_FORWARD);
        usable |= rules->ahead[0][most] | rules->ahead[1][most] |
                  (on_track(place) ? ~rules->ahead[0][PT_TOCK_MAX_FORWARD] : 0);
        add_input_if(inputs, in_lane(place) && ends_in_lane(distances.single, 0, way.fits), first + CARDS_TIDY);
        if (in_lane(place)) continue;
        walking++;
        add_entry(rules, distances, back, way.to_gate, rules->room[lane & FULL_LANE][square_of(place)], first, inputs);
        add_captures(rules, walkers, rules->team_numbers[seat], square_of(place),
                     distances.single & (bit64(min_int(way.lap, 62) + 1) - 1), first, inputs);
    }
    usable |= rules->wild_ranks | (lane & IN_BASE ? rules->out_ranks : 0);
    add_input(inputs, first + CARDS_OUT + 3 * (lane & IN_BASE ? min_int(outs, 2) : 0) + min_int(walking, 2));
    add_input(inputs, first + CARDS_STUCK + min_int(count_ranks(counts & (~usable & ALL_RANKS) * 15), 3));
}

PT_INLINE void add_turn(const Rules *rules, const State *before, const Afterstate *after, const uint8_t *roles,
                        Inputs *inputs) {
    int players = rules->options.players, later = before->dealer - after->seat;
    add_input(inputs, IN_ENDING + (int)after->ending * (PT_TOCK_HAND + 1) + hand_size(&after->hand));
    add_input(inputs, IN_ORDER + later + (later < 0) * players);
    for (int seat = 0; after->ending != RESTS && seat < players; seat++) {
        bool holds = seat == after->seat || before->hands[seat].held || has(before->hidden_hands, seat);
        add_input_if(inputs, !holds, IN_EMPTY_HANDED + roles[seat]);
    }
}

static void describe(const Rules *rules, const State *before, const Afterstate *after, Inputs *inputs) {
    const Board *board = &after->board;
    int played = played_seat(rules, board, after->seat);
    uint8_t roles[PT_TOCK_SEATS];
    Walkers walkers;
    assign_roles(rules, &before->board, after->seat, played, roles);
    inputs->count = 0;
    add_rules(rules, inputs);
    add_turn(rules, before, after, roles, inputs);
    add_pawns(rules, board, roles, &walkers, inputs);
    add_pairs(rules, &walkers, inputs);
    if (after->hand.held) add_cards(rules, board, &walkers, played, &after->hand, IN_CARDS, inputs);
    if (after->gift == PT_NO_CARD) return;
    Hand gift = {bit64(after->gift), 0};
    add_cards(rules, board, &walkers, played_seat(rules, board, rules->partners[after->seat]), &gift,
              IN_CARDS + CARDS_INPUTS, inputs);
}

#endif
