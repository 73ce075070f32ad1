/* Toepen. Part of pytoep.h.
 *
 * A card is 4 * rank + suit, with ranks J Q K A 7 8 9 10 and suits c d h s counted from 0, so that within a
 * suit the higher number wins. A set of cards has one bit for each card, a set of seats one for each seat.
 */

enum {
    PT_TOEPEN_CARDS = 32,
    PT_TOEPEN_HAND = 4,     /* in the standard game */
    PT_TOEPEN_MAX_HAND = 8, /* and so the most tricks in a round */
    PT_TOEPEN_MAX_MOVES = 9 /* a whole hand and a knock, or eight bets and a pass */
};

enum { PT_TOEPEN_KNOCKING_ANY, PT_TOEPEN_KNOCKING_TURN, PT_TOEPEN_KNOCKING_OFF };
enum { PT_TOEPEN_DEALER_WINNER, PT_TOEPEN_DEALER_ROTATE };
enum { PT_TOEPEN_ENDS_LAST_STANDING, PT_TOEPEN_ENDS_FIRST_OUT };
enum { PT_TOEPEN_JACK_OFF, PT_TOEPEN_JACK_BONUS, PT_TOEPEN_JACK_DOUBLE, PT_TOEPEN_JACK_CREDIT };

/* The house rules. Fill them with pt_toepen_standard, and then change some. */
typedef struct {
#include "toepen_options.inc"
} pt_toepen_options;

/* Options that have been checked, and what follows from them. */
typedef struct {
    pt_toepen_options options;
    uint32_t pack_set;                    /* the cards in use */
    uint8_t cards, pack[PT_TOEPEN_CARDS]; /* how many they are, and the same cards in order */
    uint32_t last_round;                  /* 0 if the number of rounds is open */
    int32_t lowest_score;                 /* without a pot */
} pt_toepen_rules;

/* The moves that are not cards. */
typedef enum {
    PT_TOEPEN_KNOCK = 32,
    PT_TOEPEN_CALL,
    PT_TOEPEN_FOLD,
    PT_TOEPEN_SHOW,
    PT_TOEPEN_KEEP,
    PT_TOEPEN_DRAW,
    PT_TOEPEN_LAUNDRY,
    PT_TOEPEN_TRUST,
    PT_TOEPEN_CHECK,
    PT_TOEPEN_PASS,
    PT_TOEPEN_BET,
    PT_TOEPEN_LOOK = 50,    /* the numbers between are the listed bets' actions */
    PT_TOEPEN_ANY_SUIT = 64 /* plus a rank: the one such card that the seat can mean */
} pt_toepen_word;

typedef struct {
    uint32_t what;   /* a card or a pt_toepen_word */
    uint32_t amount; /* of a bet, else 0 */
} pt_toepen_move;

typedef enum {
    PT_TOEPEN_PHASE_PLAY,
    PT_TOEPEN_PHASE_ANSWER,
    PT_TOEPEN_PHASE_POVERTY,
    PT_TOEPEN_PHASE_SHOW,
    PT_TOEPEN_PHASE_DECLARE,
    PT_TOEPEN_PHASE_CHECK,
    PT_TOEPEN_PHASE_BET,
    PT_TOEPEN_PHASE_BLIND, /* before the cards are dealt */
    PT_TOEPEN_PHASE_OVER,
    PT_TOEPEN_PHASE_DEAL /* between rounds: a game never rests here */
} pt_toepen_phase;

typedef enum {
    PT_TOEPEN_CAUSE_SETUP,
    PT_TOEPEN_CAUSE_LOST_ROUND,
    PT_TOEPEN_CAUSE_FOLDED,
    PT_TOEPEN_CAUSE_FOUR_OF_A_KIND,
    PT_TOEPEN_CAUSE_WRONG_CHECK,
    PT_TOEPEN_CAUSE_FALSE_LAUNDRY,
    PT_TOEPEN_CAUSE_JACK_BONUS,
    PT_TOEPEN_CAUSE_LOST_TO_JACK,
    PT_TOEPEN_CAUSE_ANTE,
    PT_TOEPEN_CAUSE_TOP_UP,
    PT_TOEPEN_CAUSE_BET_WON,
    PT_TOEPEN_CAUSE_BET_LOST,
    PT_TOEPEN_CAUSE_PASS_PENALTY,
    PT_TOEPEN_CAUSE_POT_SHARED
} pt_toepen_cause;

/* A position: all that a search copies. */
typedef struct {
    int64_t scores[PT_MAX_SEATS], pot;
    uint32_t hands[PT_MAX_SEATS], bets[PT_MAX_SEATS], round;
    uint8_t stock[PT_TOEPEN_CARDS], stock_size; /* the top card is the last */
    uint8_t trick[PT_MAX_SEATS];                /* by seat */
    uint16_t stake;
    uint8_t phase, tricks; /* `tricks` counts those taken this round */
    int8_t turn;           /* between rounds, the winner of the last */
    int8_t dealer, knocker;
    int8_t leader; /* who led the open trick */
    int8_t due;    /* who waits on the answers: the seat due to play, or the claimant of laundry */
    uint8_t in_game, live, winners;
    uint8_t in_trick;   /* seats that have played to the open trick */
    uint8_t waiting;    /* seats yet to answer, check, bet or look */
    uint8_t undeclared; /* seats yet to declare; while a knock is answered, some only if it was blind */
    uint8_t poor;       /* seats that were poor at the deal, until poverty is called */
    uint8_t ended;      /* see PT_ENDED */
} pt_toepen_state;

/* A round as it ended, all of which was public. It is all zero if there is none. */
typedef struct {
    uint8_t played[PT_MAX_SEATS][PT_TOEPEN_MAX_HAND];
    uint32_t shown; /* by the winner */
    uint16_t stake;
    uint8_t live, winner;
} pt_toepen_round;

/* What the round has given away so far, by seat, and what is kept of earlier ones. */
typedef struct {
    uint32_t put_away[PT_MAX_SEATS]; /* known to that seat alone */
    uint32_t shown[PT_MAX_SEATS];    /* laundry that was checked, or four of a kind */
    uint16_t knocks[PT_MAX_SEATS];   /* bit 0 for a blind knock, and then a bit for each trick */
    uint8_t put_away_sizes[PT_MAX_SEATS];
    uint8_t played[PT_MAX_SEATS][PT_TOEPEN_MAX_HAND]; /* by trick */
    uint8_t voids[PT_MAX_SEATS];                      /* a bit for each suit that the seat did not follow */
    uint8_t declared[PT_MAX_SEATS];                   /* keep, draw, laundry, or 0 */
    uint8_t outlasted[PT_MAX_SEATS];                  /* for a seat that is out, how many went out before it */
    pt_toepen_round last_round;
} pt_toepen_seen;

/* A game in progress: the host's secret. */
typedef struct {
    pt_toepen_state state;
    pt_toepen_seen seen;
    pt_generator generator;
} pt_toepen_game;

/* What one viewer knows. Sets of cards that it cannot see are empty, and the stock is all PT_NO_CARD. */
typedef struct {
    pt_toepen_state state;
    pt_toepen_seen seen;
    uint8_t hand_sizes[PT_MAX_SEATS];
    int8_t seat;
} pt_toepen_view;

/* The moment after a deal, or with `under_way` or short hands a later one. Zero it first. */
typedef struct {
    int64_t scores[PT_MAX_SEATS];
    uint8_t has_scores; /* 0: the scores of a new game */
    uint8_t hands[PT_MAX_SEATS][PT_TOEPEN_MAX_HAND], hand_sizes[PT_MAX_SEATS];
    uint8_t stock[PT_TOEPEN_CARDS], stock_size; /* the top cards, top first; the rest are shuffled beneath */
    int8_t dealer;
    uint8_t has_blind; /* 1 if the seat `blind` has knocked blind */
    int8_t blind;
    uint32_t round;    /* 0: the first */
    uint8_t under_way; /* 1: the declarations are over. What the fields below leave at 0 follows from the rest */
    uint8_t played[PT_MAX_SEATS][PT_TOEPEN_MAX_HAND], played_sizes[PT_MAX_SEATS]; /* each seat's first cards */
    uint8_t trick[PT_MAX_SEATS], trick_size;                                      /* the open trick, in order */
    uint8_t has_trick_seats, trick_seats[PT_MAX_SEATS];
    uint8_t has_tricks, tricks, has_knocker, knocker, has_turn, turn;
    uint8_t live, waiting; /* sets of seats */
    uint8_t any_dealer;    /* 1: another seat has dealt if the first trick rules `dealer` out */
    uint16_t stake;
    uint32_t bets[PT_MAX_SEATS];
    uint8_t unknown; /* a set of seats whose hands are dealt at random, as full as the rest allows */
} pt_toepen_setup;

/* A row of the table of options, or NULL past the last. */
const pt_option *pt_toepen_option(uint32_t index);
void pt_toepen_standard(pt_toepen_options *options);
pt_status pt_toepen_make_rules(pt_toepen_rules *rules, const pt_toepen_options *options, pt_why *why);

/* Ways to start: the last seat shuffles and deals; `dealer` does; from a setup; from a PT_HOST view. */
void pt_toepen_start(const pt_toepen_rules *rules, pt_toepen_game *game, const pt_generator *generator);
pt_status pt_toepen_start_with_dealer(const pt_toepen_rules *rules, pt_toepen_game *game, int dealer,
                                      const pt_generator *generator, pt_why *why);
pt_status pt_toepen_set_up(const pt_toepen_rules *rules, pt_toepen_game *game, const pt_toepen_setup *setup,
                           const pt_generator *generator, pt_why *why);
pt_status pt_toepen_restore(const pt_toepen_rules *rules, pt_toepen_game *game, const pt_toepen_view *view,
                            const pt_generator *generator, pt_why *why);
/* The events that lead up to a game that has just been started. */
void pt_toepen_opening(const pt_toepen_rules *rules, const pt_toepen_game *game, pt_log *log);

/* Returns how many moves `seat` has, and writes the first `capacity` of them. */
uint32_t pt_toepen_moves(const pt_toepen_rules *rules, const pt_toepen_state *state, int seat, pt_toepen_move *moves,
                         uint32_t capacity);
pt_status pt_toepen_check(const pt_toepen_rules *rules, const pt_toepen_state *state, int seat,
                          const pt_toepen_move *move, pt_why *why);
/* Checks a move, and writes the listed one with the same outcome. A legal bet that is not listed gives itself. */
pt_status pt_toepen_listed(const pt_toepen_rules *rules, const pt_toepen_state *state, int seat,
                           const pt_toepen_move *move, pt_toepen_move *listed, pt_why *why);
/* Checks and plays a move, and deals if that ends the round. `log` may be NULL. */
pt_status pt_toepen_play(const pt_toepen_rules *rules, pt_toepen_game *game, int seat, const pt_toepen_move *move,
                         pt_log *log, pt_why *why);
/* Ends the game now, by its standings, with the team of `resigned` last unless that is PT_NOBODY. `log` may be NULL. */
pt_status pt_toepen_end(const pt_toepen_rules *rules, pt_toepen_game *game, int resigned, pt_log *log, pt_why *why);
/* 0 until the end, and then higher is better and the seats' add up to 0. */
int64_t pt_toepen_payoff(const pt_toepen_rules *rules, const pt_toepen_state *state, int seat);
/* Writes up to PT_MAX_KEY bytes that are equal for equal positions, and returns how many. */
size_t pt_toepen_key(const pt_toepen_rules *rules, const pt_toepen_state *state, uint8_t *key);

/* A byte for each card that a seat holds, which is 1 + the card. A seat that has left the round holds none. */
uint64_t pt_toepen_hand_bytes(const pt_toepen_state *state, int seat);

/* `viewer` is a seat, PT_SPECTATOR or PT_HOST. */
void pt_toepen_look(const pt_toepen_rules *rules, const pt_toepen_game *game, int viewer, pt_toepen_view *view);
/* Checks a view that came from outside. No other function may be given one before this has passed it. */
pt_status pt_toepen_verify(const pt_toepen_rules *rules, const pt_toepen_view *view, pt_why *why);
/* A seat's place as the game stands: 1, plus one for each team that is ahead of its own. 0 if there is no such seat. */
int pt_toepen_standing(const pt_toepen_rules *rules, const pt_toepen_view *view, int seat);
/* The seat that took this round's latest trick. PT_NOBODY before the first, or if folds leave it in doubt. */
int pt_toepen_trick_taker(const pt_toepen_rules *rules, const pt_toepen_view *view);
/* The state as far as the viewer knows it: enough to list and check its own moves, not to play them. */
void pt_toepen_view_state(const pt_toepen_rules *rules, const pt_toepen_view *view, pt_toepen_state *state);
