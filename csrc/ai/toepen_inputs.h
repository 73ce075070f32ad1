/* What Toepen's network is told: one seat's cards, and all that is public. A change here needs a new LAYOUT and
 * new weights.
 *
 * Suits differ only in their cards, so they are sorted into slots, and a card is described by how many unseen ones beat
 * it. The other seats are sorted into roles. So one network serves every number of seats.
 */
#ifndef PT_TOEPEN_INPUTS_H
#define PT_TOEPEN_INPUTS_H

#include "toepen_eval.h"
#include "toepen_memory.h"

enum { HAND = PT_TOEPEN_HAND, SUIT_SLOTS = 1 + SUITS /* the first is for the suit led */, MOST_LIVES = 21 };
enum { LEVEL_LIVES = 10 };     /* stands for any score at which `max_rounds` will end the game before the limit does */
enum { LONG_GAME_LIVES = 15 }; /* under a limit above MOST_LIVES, the leader's lives are scaled down to this */

/* Live rivals, clockwise. The last knocker also has a role of its own. */
typedef enum { SOLE_RIVAL, FIRST_RIVAL, MIDDLE_RIVAL, LAST_RIVAL, KNOCKER, VIEWER, ROLES } Role;

typedef enum { HAS_PLAYED, HOLDS_TRICK, OWES_ANSWER, IS_DUE, IS_DEALER, KNOCKED_SOMETIME, FLAGS } SeatFlag;

/* Larger values share the input of these. */
enum { MOST_MARGIN = 3, MOST_STAKE = 8, MOST_PENALTY = LISTED_BETS + 1, MOST_LENGTH = 2 /* of a suit in hand */ };
enum { RULE_FLAGS = 16, RANK_PAIRS = RANKS / 2, OUT_OF_TURN = PT_TOEPEN_PHASE_DEAL + 1 /* counts as a phase */ };

/* The first input of each group that a role has. */
enum {
    SEAT_LIVES = 0,
    SEAT_MARGIN = SEAT_LIVES + MOST_LIVES + 1, /* lives left after losing the stake */
    SEAT_FLAGS = SEAT_MARGIN + MOST_MARGIN + 1,
    SEAT_KNOCKS = SEAT_FLAGS + FLAGS,
    SEAT_VOIDS = SEAT_KNOCKS + 2 * (1 + HAND),
    SEAT_RANKS = SEAT_VOIDS + SUIT_SLOTS, /* of the cards played, by trick */
    SEAT_SUITS = SEAT_RANKS + HAND * RANKS,
    SEAT_DECLARED = SEAT_SUITS + SUIT_SLOTS * RANK_PAIRS,
    SEAT_BET = SEAT_DECLARED + 1 + CAUGHT,
    SEAT_INPUTS = SEAT_BET + 1 + LISTED_BETS
};

/* The first input of each group. */
enum {
    IN_ALWAYS = 0,
    IN_RULES = IN_ALWAYS + 1,
    IN_STAGE = IN_RULES + RULE_FLAGS,
    IN_OWING = IN_STAGE + (OUT_OF_TURN + 1) * HAND,
    IN_SEATS = IN_OWING + (PT_MAX_SEATS + 1) * HAND,
    IN_LIVE = IN_SEATS + PT_MAX_SEATS + 1,
    IN_STAKE = IN_LIVE + PT_MAX_SEATS + 1,
    IN_PENALTY = IN_STAKE + MOST_STAKE + 1,
    IN_FOLDED_LIVES = IN_PENALTY + MOST_PENALTY + 1,
    IN_LAUNDRY = IN_FOLDED_LIVES + MOST_LIVES + 1,
    IN_ODD_RANK = IN_LAUNDRY + 1,
    IN_PICTURES = IN_ODD_RANK + RANKS,
    IN_TO_BEAT = IN_PICTURES + HAND + 1,
    IN_BEATS = IN_TO_BEAT + RANKS,
    IN_JACKS = IN_BEATS + HAND,
    IN_SUITS = IN_JACKS + SUIT_SLOTS,
    IN_CARDS = IN_SUITS + SUIT_SLOTS * (MOST_LENGTH + 1) * (RANKS + 1),
    IN_ROLES = IN_CARDS + SUIT_SLOTS * HAND * RANKS,
    INPUTS = IN_ROLES + ROLES * SEAT_INPUTS
};

/* A logit for each card by its slot and its place from the top, and for each word; then the value. */
enum { OUT_WORDS = SUIT_SLOTS * HAND, OUT_WAIT = OUT_WORDS + PT_TOEPEN_LOOK + 1 - PT_TOEPEN_KNOCK, OUT_VALUE, OUTPUTS };

enum { MAX_MOVES = PT_TOEPEN_MAX_MOVES };
enum { LAYOUT = 0x0101, WIDE = 192, NARROW = 64, MAX_ACTIVE = 48 + (PT_MAX_SEATS + 1) * 32 };

#include "network.inc"

typedef struct {
    uint8_t slots[SUITS];
} SuitOrder;

PT_INLINE bool penalty_dwarfs_bets(const pt_toepen_options *options) {
    int64_t antes = (int64_t)options->players * options->ante, pot = antes > options->floor ? antes : options->floor;
    return options->pass_penalty > 100 * (pot < options->max_bet ? pot : options->max_bet);
}

/* The option under which the network does not beat the heuristic, or NULL. It was trained with hands of four from the
 * full pack, and misjudges those that are too unlike that. `python -m bench.strength --only rules` measures this. */
static inline const char *uncovered_option(const Rules *rules) {
    const pt_toepen_options *options = &rules->options;
    int suits = options->suits, ranks = options->ranks, hand = options->hand_size;
    if (options->pot) return penalty_dwarfs_bets(options) ? "pot" : NULL;
    /* In the longest rounds it gains only by its knocks and answers. */
    bool is_sudden_death = options->base_stake == options->limit;
    if (options->final && is_sudden_death) return "final";
    if (hand > 6 && (is_sudden_death || options->knocking == PT_TOEPEN_KNOCKING_OFF)) return "hand_size";
    if (hand == 1 || (hand == 2 && suits > 2)) return "hand_size";
    if (suits == 1) return hand > 3 ? "suits" : NULL;
    if (suits > 2 && ranks < 5) return "ranks";
    bool holds_much_of_pack = 4 * hand > rules->cards + 2;
    if (!holds_much_of_pack) return NULL;
    return hand > HAND ? "hand_size" : "ranks";
}

/* An amount of points in base stakes, rounded up. */
PT_INLINE int in_stakes(const Rules *rules, int points) {
    int base = rules->options.base_stake;
    return base == 1 ? points : (points + base - 1) / base;
}

/* Whether the network's value of the scores holds: it is a chance of winning, from lives that it can tell apart. */
PT_INLINE bool knows_scores(const Rules *rules) {
    return !pays_amounts(rules) && in_stakes(rules, rules->options.limit) <= MOST_LIVES;
}

/* The cards that the network is shown, and may play. It knows rounds of four tricks, so of a longer hand it gets one or
 * two of the lowest, which are the likeliest to go now, and the highest, which will decide the round. */
PT_INLINE uint32_t shown_cards(const State *state, int seat) {
    uint32_t hand = state->hands[seat];
    int surplus = tricks_left(state, seat) - HAND;
    if (surplus <= 0) return hand;
    uint32_t low = bit(lowest(has(state->in_trick, seat) ? hand : playable_cards(state, seat)));
    if (surplus > 2) low |= bit(lowest(hand & ~low));
    uint32_t high = hand & ~low;
    for (; surplus; surplus--) high &= high - 1;
    return low | high;
}

/* The trick that the network takes for the first of its four. It is negative in a round of fewer. */
PT_INLINE int first_trick(const State *state, int seat) {
    int left = min_int(tricks_left(state, seat), HAND);
    return left ? state->tricks + left - HAND : 0; /* a blind knock comes before the cards */
}

/* The suit led, and then the longest and highest first. */
PT_INLINE SuitOrder order_suits(const State *state, uint32_t hand, uint32_t unseen) {
    int led = state->in_trick ? suit_of(state->trick[state->leader]) : -1;
    uint64_t keys[SUITS] = {0};
    SuitOrder order;
    for (int suit = 0; suit < SUITS; suit++) {
        /* From the top bits down: the length, the cards in hand, the unseen cards, and the suit to break a tie. */
        uint64_t own = (hand >> suit) & suit_cards(0), others = (unseen >> suit) & suit_cards(0);
        uint64_t length = (uint64_t)count_bits(own) + 1;
        if (suit != led) keys[suit] = length << 60 | own << 31 | others << 2 | (uint64_t)suit;
    }
    for (int suit = 0; suit < SUITS; suit++) {
        int slot = 1;
        for (int other = 0; other < SUITS; other++) slot += keys[other] > keys[suit];
        order.slots[suit] = (uint8_t)(suit == led ? 0 : slot);
    }
    return order;
}

PT_INLINE int card_output(SuitOrder order, uint32_t hand, int card) {
    return order.slots[suit_of(card)] * HAND + count_higher(hand, card);
}

PT_INLINE int true_lives(const Rules *rules, const State *state, int seat) {
    return in_stakes(rules, rules->options.limit - (int)state->scores[seat]);
}

/* A seat's lives as the network is told them, which differ under rules that it was not trained for. */
PT_INLINE int lives_of(const Rules *rules, const State *state, int seat) {
    int lives = true_lives(rules, state, seat), most = LONG_GAME_LIVES;
    /* Under `max_rounds` every point costs the same, unless the seat is about to go out. Told that all seats are level,
     * the network plays for each point. */
    int rounds_to_survive =
        rules->options.ends == PT_TOEPEN_ENDS_FIRST_OUT ? 0 : (int)(rules->last_round - state->round);
    if (rules->options.max_rounds && lives > in_stakes(rules, state->stake) + rounds_to_survive) return LEVEL_LIVES;
    if (in_stakes(rules, rules->options.limit) <= MOST_LIVES) return min_int(lives, MOST_LIVES);
    for (int other = 0; other < rules->options.players; other++) most = max_int(most, true_lives(rules, state, other));
    return (lives * LONG_GAME_LIVES + most - 1) / most;
}

/* The live seat whose card leads the open trick so far, or PT_NOBODY. */
PT_INLINE int trick_holder(const State *state) {
    if (!state->in_trick) return PT_NOBODY;
    return highest_of_suit(state, state->in_trick & state->live, suit_of(state->trick[state->leader]));
}

static inline void add_rules(const Rules *rules, Inputs *inputs) {
    const pt_toepen_options *options = &rules->options;
    const bool flags[] = {options->knocking == PT_TOEPEN_KNOCKING_TURN,
                          options->knocking == PT_TOEPEN_KNOCKING_OFF,
                          options->dealer == PT_TOEPEN_DEALER_ROTATE,
                          options->ends == PT_TOEPEN_ENDS_FIRST_OUT,
                          options->folded_cards_win,
                          options->four_of_a_kind,
                          options->toep_chance,
                          options->dirty_laundry,
                          options->poverty,
                          !options->laundry_seven,
                          options->jack_win == PT_TOEPEN_JACK_BONUS || options->jack_win == PT_TOEPEN_JACK_CREDIT,
                          options->jack_win == PT_TOEPEN_JACK_DOUBLE,
                          options->pot,
                          options->blind_knock == 2,
                          options->blind_knock == 3,
                          options->poor_leads};
    static_assert(sizeof flags == RULE_FLAGS, "an input for each");
    add_input(inputs, IN_ALWAYS);
    for (int i = 0; i < (int)sizeof flags; i++) add_input_if(inputs, flags[i], IN_RULES + i);
}

/* An amount in eighths of the highest bet, rounded up. */
static inline int in_eighths(const Rules *rules, const State *state, uint64_t amount, int most) {
    uint64_t cap = highest_bet(rules, state) + !state->pot; /* never 0 */
    uint64_t eighths = (LISTED_BETS * amount + cap - 1) / cap;
    return eighths < (uint64_t)most ? (int)eighths : most;
}

PT_INLINE void add_stage(const Rules *rules, const State *state, int seat, Inputs *inputs) {
    int phase = seat == state->turn ? state->phase : OUT_OF_TURN;
    unsigned owing = state->phase == PT_TOEPEN_PHASE_PLAY ? state->live & ~state->in_trick : state->waiting;
    int trick = state->phase == PT_TOEPEN_PHASE_POVERTY ? 0 : state->tricks - first_trick(state, seat);
    add_input(inputs, IN_STAGE + phase * HAND + trick);
    add_input(inputs, IN_OWING + count_bits(owing) * HAND + trick);
    add_input(inputs, IN_LIVE + count_bits(state->live));
    if (rules->options.pot) {
        add_input(inputs, IN_PENALTY + in_eighths(rules, state, (uint64_t)rules->options.pass_penalty, MOST_PENALTY));
        return;
    }
    add_input(inputs, IN_SEATS + count_bits(state->in_game));
    add_input(inputs, IN_STAKE + min_int(in_stakes(rules, state->stake), MOST_STAKE));
    for (unsigned folded = state->in_game & ~state->live; folded; folded &= folded - 1)
        add_input(inputs, IN_FOLDED_LIVES + lives_of(rules, state, lowest(folded)));
}

PT_INLINE void add_hand(const Rules *rules, const State *state, uint32_t hand, uint32_t unseen, SuitOrder order,
                        Inputs *inputs) {
    int to_beat = card_to_beat(state);
    for (int suit = 0; suit < SUITS; suit++) {
        int length = min_int(count_bits(hand & suit_cards(suit)), MOST_LENGTH);
        int holding = order.slots[suit] * (MOST_LENGTH + 1) + length;
        add_input(inputs, IN_SUITS + holding * (RANKS + 1) + count_bits(unseen & suit_cards(suit)));
    }
    for (uint32_t rest = hand; rest; rest &= rest - 1) {
        int card = lowest(rest), output = card_output(order, hand, card);
        add_input(inputs, IN_CARDS + output * RANKS + count_higher(unseen, card));
        bool is_suit_led = output < HAND;
        add_input_if(inputs, is_suit_led & (card >= to_beat), IN_BEATS + output % HAND);
        add_input_if(inputs, rules->options.jack_win && rank_of(card) == JACK, IN_JACKS + output / HAND);
    }
    if (state->in_trick) add_input(inputs, IN_TO_BEAT + count_higher(unseen, to_beat));
    if (state->phase != PT_TOEPEN_PHASE_DECLARE && state->phase != PT_TOEPEN_PHASE_CHECK) return;
    add_input_if(inputs, is_laundry(rules, hand), IN_LAUNDRY);
    if (odd_card(hand)) add_input(inputs, IN_ODD_RANK + rank_of(lowest(odd_card(hand))));
    add_input(inputs, IN_PICTURES + count_bits(hand & PICTURES));
}

/* A seat's knocks as the network is told them: bit 0 for a blind one, and then the four tricks from `start` on. */
PT_INLINE unsigned shown_knocks(unsigned knocks, int start) {
    unsigned blind = knocks & 1, by_trick = knocks >> 1;
    by_trick = start < 0 ? by_trick << -start : by_trick >> start;
    return blind | (by_trick & (bit(HAND) - 1)) << 1;
}

/* What a seat has done this round. `start` is the `first_trick`, and `first` the first input of the seat's role. */
PT_INLINE void add_history(const State *state, const Memory *memory, SuitOrder order, int start, int seat, int first,
                           Inputs *inputs) {
    unsigned knocks = shown_knocks(memory->knocks[seat], start);
    /* A setup does not say when its knock was made. */
    add_input_if(inputs, seat == state->knocker && !knocks, first + SEAT_FLAGS + KNOCKED_SOMETIME);
    for (; knocks; knocks &= knocks - 1) {
        bool in_open_trick = lowest(knocks) == 1 + state->tricks - start;
        add_input(inputs, first + SEAT_KNOCKS + 2 * lowest(knocks) + in_open_trick);
    }
    for (unsigned voids = memory->voids[seat]; voids; voids &= voids - 1)
        add_input(inputs, first + SEAT_VOIDS + order.slots[lowest(voids)]);
    for (int trick = max_int(start, 0); trick < start + HAND && memory->played[seat][trick] != PT_NO_CARD; trick++) {
        int card = memory->played[seat][trick];
        add_input(inputs, first + SEAT_RANKS + (trick - start) * RANKS + rank_of(card));
        add_input(inputs, first + SEAT_SUITS + order.slots[suit_of(card)] * RANK_PAIRS + rank_of(card) / 2);
    }
    add_input_if(inputs, memory->declared[seat], first + SEAT_DECLARED + memory->declared[seat]);
}

static inline void add_seat(const Rules *rules, const State *state, const Memory *memory, SuitOrder order, int holder,
                            int start, int seat, Role role, Inputs *inputs) {
    int first = IN_ROLES + (int)role * SEAT_INPUTS;
    bool due = seat == (state->phase == PT_TOEPEN_PHASE_PLAY ? state->turn : state->due);
    add_input_if(inputs, has(state->in_trick, seat), first + SEAT_FLAGS + HAS_PLAYED);
    add_input_if(inputs, seat == holder, first + SEAT_FLAGS + HOLDS_TRICK);
    add_input_if(inputs, has(state->waiting, seat), first + SEAT_FLAGS + OWES_ANSWER);
    add_input_if(inputs, due, first + SEAT_FLAGS + IS_DUE);
    add_input_if(inputs, seat == state->dealer, first + SEAT_FLAGS + IS_DEALER);
    if (rules->options.pot) {
        add_input(inputs, first + SEAT_BET + in_eighths(rules, state, state->bets[seat], LISTED_BETS));
    } else {
        int lives = lives_of(rules, state, seat);
        add_input(inputs, first + SEAT_LIVES + lives);
        add_input(inputs,
                  first + SEAT_MARGIN + min_int(max_int(lives - in_stakes(rules, state->stake), 0), MOST_MARGIN));
    }
    add_history(state, memory, order, start, seat, first, inputs);
}

PT_INLINE Role role_of(unsigned rivals, int viewer, int rival) {
    if (!several(rivals)) return SOLE_RIVAL;
    if (rival == next_seat(rivals, viewer)) return FIRST_RIVAL;
    return next_seat(rivals | bit(viewer), rival) == viewer ? LAST_RIVAL : MIDDLE_RIVAL;
}

/* For a live seat, during a round. */
static SuitOrder describe_round(const Rules *rules, const State *state, const Memory *memory, int seat,
                                Inputs *inputs) {
    uint32_t hand = shown_cards(state, seat), unseen = ~(memory->gone | state->hands[seat]);
    unsigned rivals = state->live & ~bit(seat);
    SuitOrder order = order_suits(state, hand, unseen);
    int holder = trick_holder(state), start = first_trick(state, seat);
    inputs->count = 0;
    add_rules(rules, inputs);
    add_stage(rules, state, seat, inputs);
    add_hand(rules, state, hand, unseen, order, inputs);
    add_seat(rules, state, memory, order, holder, start, seat, VIEWER, inputs);
    for (unsigned rest = rivals; rest; rest &= rest - 1)
        add_seat(rules, state, memory, order, holder, start, lowest(rest), role_of(rivals, seat, lowest(rest)), inputs);
    if (state->knocker != PT_NOBODY && has(rivals, state->knocker))
        add_seat(rules, state, memory, order, holder, start, state->knocker, KNOCKER, inputs);
    return order;
}

/* For a seat that is still in a game for points, between rounds. */
static inline void describe_scores(const Rules *rules, const State *state, int seat, Inputs *inputs) {
    inputs->count = 0;
    add_rules(rules, inputs);
    add_input(inputs, IN_STAGE + PT_TOEPEN_PHASE_DEAL * HAND);
    add_input(inputs, IN_SEATS + count_bits(state->in_game));
    for (unsigned rest = state->in_game; rest; rest &= rest - 1) {
        int other = lowest(rest);
        Role role = other == seat ? VIEWER : role_of(state->in_game & ~bit(seat), seat, other);
        add_input(inputs, IN_ROLES + (int)role * SEAT_INPUTS + SEAT_LIVES + lives_of(rules, state, other));
        add_input_if(inputs, other == state->dealer, IN_ROLES + (int)role * SEAT_INPUTS + SEAT_FLAGS + IS_DEALER);
    }
}

#endif
