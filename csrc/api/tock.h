/* Tock. Part of pytoep.h.
 *
 * A card is 4 * rank + suit, with ranks A 2 ... 10 J Q K and suits c d h s counted from 0. A joker has rank
 * 13 and suit 0. A place is a track square, PT_TOCK_LANE + 0..3 for the seat's own h1..h4, or PT_TOCK_BASE.
 * On the board, but never in a move, a guard's square has PT_TOCK_GUARD added.
 */

enum {
    PT_TOCK_SEATS = 8,
    PT_TOCK_PAWNS = 4, /* of one seat, and the squares of its lane */
    PT_TOCK_HAND = 6,
    PT_TOCK_RANKS = 14,
    PT_TOCK_JOKER = 52,
    PT_TOCK_ANY_SUIT = 64, /* plus a rank, as a move's card: the first such card held */
    PT_TOCK_MAX_CARDS = 110,
    PT_TOCK_MAX_TRACK = 144,
    PT_TOCK_MAX_FORWARD = 18, /* steps of one card */
    PT_TOCK_MAX_BACK = 13,
    PT_TOCK_LANE = 144,
    PT_TOCK_BASE = 159,
    PT_TOCK_GUARD = 256,
    PT_TOCK_MAX_LEGS = 7,
    PT_TOCK_ANY_PLACE = -1,
    PT_TOCK_MAX_OBSTACLES = 16,
    PT_TOCK_LAST_SETUP_DEAL = 1000000,
    PT_TOCK_MAX_NEXT_STEPS = 170,
    PT_TOCK_MAX_MOVES = 2500 /* tock/movegen.h adds this up */
};

enum { PT_TOCK_DEALER_SHUFFLE, PT_TOCK_DEALER_DEAL };
enum { PT_TOCK_JOKER_RUN, PT_TOCK_JOKER_WILD };
enum { PT_TOCK_ENTRY_FORCED, PT_TOCK_ENTRY_OPTIONAL };
enum { PT_TOCK_OVERSHOOT_LAP, PT_TOCK_OVERSHOOT_ILLEGAL };
enum { PT_TOCK_STUCK_DISCARD, PT_TOCK_STUCK_FOLD };
enum { PT_TOCK_BURNS_8 = 1, PT_TOCK_BURNS_10 = 2, PT_TOCK_BURNS_Q = 4 };
enum { PT_TOCK_BURN_INSTEAD, PT_TOCK_BURN_ALSO };
enum { PT_TOCK_OWN_CAPTURE, PT_TOCK_OWN_SPARE, PT_TOCK_OWN_BLOCK };

typedef struct {
    int32_t count, items[8];
} pt_tock_numbers;

enum {
    PT_TOCK_POWER_OUT = 1,
    PT_TOCK_POWER_SWEEP = 2, /* captures all that it passes, going forward */
    PT_TOCK_POWER_SWAP = 4,
    PT_TOCK_POWER_PUSH = 8, /* may move another seat's pawn instead, by its first distance */
    PT_TOCK_POWER_BURN = 16
};

/* What one rank can do. */
typedef struct {
    int32_t powers;
    pt_tock_numbers distances; /* of its plain moves: up to two, and negative for back */
} pt_tock_row;

/* Rows that replace what the other options say of their ranks. */
typedef struct {
    int32_t ranks; /* 1 << rank for each that has one */
    pt_tock_row rows[13];
} pt_tock_cards;

/* The house rules. Fill them with pt_tock_standard, and then change some. */
typedef struct {
#include "tock_options.inc"
} pt_tock_options;

/* What a place is to one seat. */
typedef struct {
    uint8_t to_gate; /* steps to the seat's gate; 0 in the lane */
    uint8_t lap;     /* the most steps along the track that `overshoot` allows */
    uint8_t depth;   /* 0 on the track, 1..4 in the lane, 5 in base */
    uint8_t lane;    /* the bit of the lane square that a pawn here fills; in base, the bit after those */
} pt_tock_square;

enum { PT_TOCK_CACHE_SLOTS = 65536, PT_TOCK_CACHE_WORDS = 491520 };
enum { PT_TOCK_CACHE_SHAPES = 65536, PT_TOCK_CACHE_EFFECTS = 917504 };

/* Eight megabytes in which to remember how pawns that are close together can share a seven. Zero it first. */
typedef struct {
    uint64_t emptied;
    uint32_t slots[PT_TOCK_CACHE_SLOTS];
    uint64_t words[PT_TOCK_CACHE_WORDS], users;
    uint32_t used, writing;
    /* For playouts in lanes: see lanes/tock_sevens.h. */
    uint64_t effect_count, shapes[PT_TOCK_CACHE_SHAPES];
    uint32_t effects[PT_TOCK_CACHE_EFFECTS];
} pt_tock_cache;

/* Options that have been checked, and tables made from them. A set of ranks has the bit 4 * rank for each. */
typedef struct {
    pt_tock_options options;
    pt_tock_cache *cache; /* or NULL */
    uint64_t cache_user;  /* tells these rules' entries from those of others */
    uint8_t track, cards, starts[PT_TOCK_SEATS];
    /* The next partner clockwise, who gets a seat's gift, and the one before. Without teams a seat is its own. */
    uint8_t partners[PT_TOCK_SEATS], givers[PT_TOCK_SEATS];
    uint8_t team_count, team_numbers[PT_TOCK_SEATS],
        team_seats[PT_TOCK_SEATS]; /* by seat: its team, and that as a set */
    uint8_t step_kinds;            /* how many of the move generator's sets of steps these rules can fill */
    bool walks_sevens;             /* list sevens by trying every order of legs, instead of counting them */
    bool counts_wild; /* count a wild joker's moves where the board allows, instead of listing and comparing them */
    int8_t distances[PT_TOCK_RANKS][2]; /* each rank's plain moves, or 0 */
    /* The ranks that have each power: see tock/powers.h. */
    uint64_t out_ranks, sweeping_ranks, splitting_ranks, swapping_ranks, pushing_ranks, drawing_ranks, wild_ranks;
    uint64_t burning_ranks, also_burning_ranks, idling_ranks, two_way_ranks, backward_ranks;
    uint64_t pawnless_ranks; /* that never move a pawn */
    /* The ranks whose first or second plain move is at most so long. */
    uint64_t ahead[2][PT_TOCK_MAX_FORWARD + PT_TOCK_PAWNS + 1], behind[2][PT_TOCK_MAX_BACK + 1];
    uint8_t pack[PT_TOCK_MAX_CARDS], copies[PT_TOCK_JOKER + 1]; /* the cards in order, and how many there are of each */
    uint16_t room[1 << PT_TOCK_PAWNS]
                 [PT_TOCK_BASE + 1]; /* by filled lane squares and place: the free ones in a row ahead */
    pt_tock_square squares[PT_TOCK_SEATS][2 * PT_TOCK_GUARD];
    uint8_t clear[1 << PT_TOCK_SEATS][PT_TOCK_BASE + 1]
                 [2];                /* by set of guards and square: free steps forward and back */
    pt_tock_row rows[PT_TOCK_RANKS]; /* every rank's, whichever options made it */
    uint8_t likeness[PT_TOCK_RANKS]; /* the rank of the usual pack that the bots take each for */
    uint8_t swapper, pusher;         /* the rank that has the power, or that usually has if none does */
    uint8_t longest_back;
} pt_tock_rules;

typedef enum {
    PT_TOCK_STEP, /* a plain move, or a seven */
    PT_TOCK_OUT,
    PT_TOCK_SWAP, /* of the two ends of its one leg */
    PT_TOCK_GIVE,
    PT_TOCK_DISCARD,
    PT_TOCK_FOLD, /* has no card */
    PT_TOCK_BURN  /* makes the next seat burn a card, which that seat does with a discard */
} pt_tock_kind;

typedef struct {
    uint8_t from, to;
} pt_tock_leg;

typedef struct {
    uint8_t kind, card;
    uint8_t rank; /* the card's own, or the one that a wild joker acts as */
    uint8_t leg_count;
    pt_tock_leg legs[PT_TOCK_MAX_LEGS];
} pt_tock_move;

typedef enum {
    PT_TOCK_PHASE_PLAY,
    PT_TOCK_PHASE_GIVE,
    PT_TOCK_PHASE_BURN,
    PT_TOCK_PHASE_OVER,
    PT_TOCK_PHASE_DEAL /* between deals, or with `refill` before a shuffle: a game never rests here */
} pt_tock_phase;

typedef struct {
    uint16_t pawns[PT_TOCK_SEATS * PT_TOCK_PAWNS]; /* at 4 * seat + the pawn's number; those of no seat are in base */
    uint8_t guards;                                /* seats that have one */
} pt_tock_board;

/* A bit for each card held. `twins` adds that bit again for each further copy. */
typedef struct {
    uint64_t held, twins;
} pt_tock_hand;

/* With `refill`, while a shuffle is due: the cards that a seat has yet to draw, and whether its move burns a card. */
typedef struct {
    uint8_t cards, seat;
    bool burns;
} pt_tock_owed;

/* A position: all that a search copies. */
typedef struct {
    pt_tock_hand hands[PT_TOCK_SEATS];
    pt_tock_board board;
    uint8_t gifts[PT_TOCK_SEATS]; /* by giver, while on their way */
    uint8_t phase, cycle;         /* `cycle` is this deal's place in the option `deals` */
    int8_t turn, dealer;
    uint8_t winners;
    uint8_t hidden_hands;                         /* in the state of a view: the other seats that hold cards */
    uint8_t stock_size, stock[PT_TOCK_MAX_CARDS]; /* the top card is the last */
    uint8_t ended;                                /* see PT_ENDED */
    pt_tock_owed owed;
} pt_tock_state;

/* What the game has given away so far. */
typedef struct {
    uint32_t deal;
    uint32_t face_down; /* how many cards were played since the last shuffle, but before a follower joined */
    /* For each card in a hand, a bit for each rank that its seat's discards rule out. All are alike, except
     * that a card drawn after a discard is not bound by it; the most bound come first. */
    uint16_t lacks[PT_TOCK_SEATS][PT_TOCK_HAND];
    uint8_t face_up[PT_TOCK_JOKER + 1]; /* copies of each card seen since the last shuffle */
    uint8_t gave[PT_TOCK_SEATS]; /* each seat's gift, until its partner plays that card; known to the two alone */
    int8_t last_seat;            /* who last moved pawns, and how */
    pt_tock_move last_move;
} pt_tock_seen;

/* A game in progress: the host's secret. */
typedef struct {
    pt_tock_state state;
    pt_tock_seen seen;
    pt_generator generator;
} pt_tock_game;

/* What one viewer knows. Cards that it cannot see are PT_NO_CARD. */
typedef struct {
    pt_tock_seen seen;
    uint16_t pawns[PT_TOCK_SEATS][PT_TOCK_PAWNS];
    uint8_t scores[PT_TOCK_SEATS];
    uint8_t hands[PT_TOCK_SEATS][PT_TOCK_HAND], hand_sizes[PT_TOCK_SEATS];
    uint8_t stock[PT_TOCK_MAX_CARDS], stock_size;
    uint8_t phase, winners, ended;
    uint8_t waiting; /* seats that have yet to give */
    int8_t seat, turn, dealer;
} pt_tock_view;

/* A position. Zero it first. */
typedef struct {
    uint16_t pawns[PT_TOCK_SEATS][PT_TOCK_PAWNS];
    uint8_t hands[PT_TOCK_SEATS][PT_TOCK_HAND], hand_sizes[PT_TOCK_SEATS];
    uint8_t stock[PT_TOCK_MAX_CARDS], stock_size; /* the top cards, top first; the rest are shuffled beneath */
    uint8_t giving;
    int8_t turn;
    /* With `deal` or `seen`, the stock is as large as in that deal of a real game, and more cards count as seen to
     * make it so. With neither, this is the first deal. Then, and with `refill`, the stock has every card that is not
     * held or seen. */
    uint32_t deal; /* up to PT_TOCK_LAST_SETUP_DEAL */
    uint8_t has_seen, seen[PT_TOCK_MAX_CARDS], seen_size;
    uint8_t has_dealer, dealer;
    uint8_t any_turn; /* 1: instead of `turn`, the first seat from the dealer's left among those with most cards */
    uint8_t burning;  /* 1: the seat on turn must burn a card */
    uint8_t givers, gifts[PT_TOCK_SEATS]; /* a set of seats, and by seat the card that each of them gave */
    uint8_t unknown;                      /* a set of seats whose hands are filled at random, to the size of the deal */
} pt_tock_setup;

/* These mirror Toepen's, which say what they do. */
const pt_option *pt_tock_option(uint32_t index);
void pt_tock_standard(pt_tock_options *options);
pt_status pt_tock_make_rules(pt_tock_rules *rules, const pt_tock_options *options, pt_why *why);
void pt_tock_start(const pt_tock_rules *rules, pt_tock_game *game, const pt_generator *generator);
pt_status pt_tock_start_with_dealer(const pt_tock_rules *rules, pt_tock_game *game, int dealer,
                                    const pt_generator *generator, pt_why *why);
pt_status pt_tock_set_up(const pt_tock_rules *rules, pt_tock_game *game, const pt_tock_setup *setup,
                         const pt_generator *generator, pt_why *why);
pt_status pt_tock_restore(const pt_tock_rules *rules, pt_tock_game *game, const pt_tock_view *view,
                          const pt_generator *generator, pt_why *why);
void pt_tock_opening(const pt_tock_rules *rules, const pt_tock_game *game, pt_log *log);
uint32_t pt_tock_moves(const pt_tock_rules *rules, const pt_tock_state *state, int seat, pt_tock_move *moves,
                       uint32_t capacity);
pt_status pt_tock_check(const pt_tock_rules *rules, const pt_tock_state *state, int seat, const pt_tock_move *move,
                        pt_why *why);
pt_status pt_tock_listed(const pt_tock_rules *rules, const pt_tock_state *state, int seat, const pt_tock_move *move,
                         pt_tock_move *listed, pt_why *why);
pt_status pt_tock_play(const pt_tock_rules *rules, pt_tock_game *game, int seat, const pt_tock_move *move, pt_log *log,
                       pt_why *why);
pt_status pt_tock_end(const pt_tock_rules *rules, pt_tock_game *game, int resigned, pt_log *log, pt_why *why);
int64_t pt_tock_payoff(const pt_tock_rules *rules, const pt_tock_state *state, int seat);
size_t pt_tock_key(const pt_tock_rules *rules, const pt_tock_state *state, uint8_t *key);
uint64_t pt_tock_hand_bytes(const pt_tock_state *state, int seat);
void pt_tock_look(const pt_tock_rules *rules, const pt_tock_game *game, int viewer, pt_tock_view *view);
pt_status pt_tock_verify(const pt_tock_rules *rules, const pt_tock_view *view, pt_why *why);
int pt_tock_standing(const pt_tock_rules *rules, const pt_tock_view *view, int seat);
void pt_tock_view_state(const pt_tock_rules *rules, const pt_tock_view *view, pt_tock_state *state);

/* Makes counting and listing moves under these rules faster, and lets playouts use lanes, which play other games from
 * a seed. Any number of rules and threads may share one cache, which must outlive them. Only 64-bit builds by gcc or
 * clang list moves from it. */
void pt_tock_use_cache(pt_tock_rules *rules, pt_tock_cache *cache);

/* Checks a `draft`: a PT_TOCK_STEP with a card, its rank, and a seven's legs so far or none. Then writes each way to go
 * on, at most PT_TOCK_MAX_NEXT_STEPS: every move of that card in every spelling, or for a seven the draft with one more
 * leg after which it can be completed. */
pt_status pt_tock_next_steps(const pt_tock_rules *rules, const pt_tock_state *state, int seat,
                             const pt_tock_move *draft, pt_tock_move *moves, uint32_t *count, pt_why *why);
/* Why the card of `draft`, a PT_TOCK_STEP with a seven's legs so far or with none, has no move: for the pawn on
 * `place`, for those in PT_TOCK_BASE, or with PT_TOCK_ANY_PLACE at all. Writes at most PT_TOCK_MAX_OBSTACLES causes and
 * returns how many, which is 0 if there is a move. */
uint32_t pt_tock_obstacles(const pt_tock_rules *rules, const pt_tock_state *state, int seat, const pt_tock_move *draft,
                           int place, pt_why *found);
/* Checks the legs of a seven, of which there may be none, and writes whose pawns the seat on turn moves after them. */
pt_status pt_tock_played_seat(const pt_tock_rules *rules, const pt_tock_state *state, const pt_tock_move *seven,
                              int *played, pt_why *why);
/* Checks them likewise, and writes how many of the seven steps they leave. */
pt_status pt_tock_steps_left(const pt_tock_rules *rules, const pt_tock_state *state, const pt_tock_move *seven,
                             int *left, pt_why *why);
/* Whose lane a leg of a view's last move means, or with leg 0 whose pawn came out. There must be a last move. */
int pt_tock_last_move_owner(const pt_tock_rules *rules, const pt_tock_view *view, int leg);
