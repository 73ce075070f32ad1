/* What both games share. Part of pytoep.h. */

enum {
    PT_MAX_SEATS = 8,
    PT_NOBODY = -1,    /* a seat field that names no seat */
    PT_ON_TURN = -1,   /* as the seat that moves: whoever is on turn */
    PT_SPECTATOR = -1, /* as a viewer: sees what is face up */
    PT_HOST = -2,      /* as a viewer: sees everything */
    PT_NO_CARD = 255,  /* an empty slot, or a card that the viewer cannot see */
    PT_MAX_KEY = 256,  /* bytes in a position's key */
    PT_MAX_ITEMS = 26, /* of one event: the longest is a pawn's path */
    PT_MAX_EVENTS = 64 /* of one move: a seven with every capture and the next deal make fewer than 50 */
};

/* A state's `ended` is 0 unless the host ended the game: then PT_ENDED, or PT_RESIGNED plus the seat that resigned. */
enum { PT_ENDED = 1, PT_RESIGNED };

typedef enum {
    PT_OK,
    PT_BAD_RULES,
    PT_BAD_POSITION,
    PT_PAGE_FULL,
    /* Why a move is refused, in either game. */
    PT_GAME_OVER,
    PT_NO_SUCH_SEAT,
    PT_NOT_YOUR_TURN,
    PT_MALFORMED_MOVE,
    PT_CARD_NOT_HELD,
    /* In Toepen. */
    PT_AMBIGUOUS_CARD,
    PT_MUST_FOLLOW_SUIT,
    PT_MUST_PLAY_CARD,
    PT_MUST_ANSWER,
    PT_MUST_SHOW,
    PT_MUST_DECLARE,
    PT_MUST_TRUST_OR_CHECK,
    PT_MUST_BET_OR_PASS,
    PT_MUST_CALL,
    PT_NOT_IN_RULES,
    PT_NOT_LIVE,
    PT_CANNOT_KNOCK_NOW,
    PT_KNOCKED_LAST,
    PT_PLAYING_FOR_LIFE,
    PT_NEEDS_THREE_OF_A_KIND,
    PT_STOCK_TOO_SMALL,
    PT_BET_OUT_OF_RANGE,
    /* In Tock. */
    PT_MUST_GIVE,
    PT_NOT_GIVING,
    PT_MUST_MOVE,
    PT_MUST_DISCARD,
    PT_MUST_FOLD,
    PT_JOKER_NEEDS_RANK,
    PT_NOT_WILD,
    PT_CANNOT_COME_OUT,
    PT_CANNOT_SWAP,
    PT_CANNOT_SPLIT,
    PT_BASE_EMPTY,
    PT_NO_SUCH_PLACE,
    PT_NO_PAWN,
    PT_NOT_YOUR_PAWN,
    PT_WRONG_DISTANCE,
    PT_GUARD_BLOCKS,
    PT_GUARD_PROTECTED,
    PT_LANE_BLOCKED,
    PT_LANE_FORWARD_ONLY,
    PT_MUST_GO_HOME,
    PT_CANNOT_PASS_GATE,
    PT_PAWN_MOVED_TWICE,
    PT_TOO_MANY_LEGS,
    PT_NOT_SEVEN_STEPS,
    PT_SWAP_IN_LANE,
    PT_SWAP_OWN_PAWNS,
    PT_OWN_PAWN_BLOCKS,
    PT_MUST_BURN,
    PT_CANNOT_BURN,
    PT_NOTHING_TO_BURN,
    /* In Toepen again. */
    PT_MUST_LOOK_OR_KNOCK,
    /* At a table that is followed. */
    PT_NEEDS_CARDS,
    PT_NO_CARDS_DUE,
    PT_WRONG_CARD_COUNT,
    PT_NEEDS_SUIT,
    PT_NOT_IN_PACK,
    PT_CARD_SEEN,
    PT_SUIT_RULED_OUT,
    PT_RANK_RULED_OUT,
    PT_CANNOT_SHOW_NOW,
    PT_NOT_FOUR_OF_A_KIND,
    PT_NO_DEAL_FITS,
    /* Why a card of Tock has no move. */
    PT_NO_PAWN_ON_TRACK,
    PT_LANE_TOO_SHORT,
    PT_STEPS_LEFT_OVER,
    PT_TAKES_NO_STEPS,
    PT_NOTHING_TO_SWAP,
    PT_NOTHING_TO_PUSH,
    PT_NO_RANK_MOVES
} pt_status;

/* The cause of a refusal. It never holds a card that the refused seat cannot see. */
typedef struct {
    pt_status status;
    /* PT_BAD_RULES: the option at fault, or NULL for a combination; with "cards", `value` is the set of ranks at fault.
     * Otherwise what `value` is: "seat", "number", "card", "cards" (a set), "suit" or "place", or NULL if it means
     * nothing. */
    const char *subject;
    const char *text; /* PT_BAD_RULES, PT_BAD_POSITION: a sentence, where {} stands for `value` */
    int64_t value;
} pt_why;

/* One row of a game's table of options. */
typedef struct {
    const char *name;
    const char *range;    /* what a refusal says of it */
    const char *words;    /* the names of its values from 0 up, with spaces between; NULL for a number */
    uint32_t offset;      /* in the game's options */
    int32_t low, high;    /* of the value, or of each item of a list */
    int32_t step;         /* between values, if more than 1 */
    bool optional;        /* whether 0 is allowed too, for none or off */
    bool is_set;          /* whether the value has a bit for each of the words */
    int32_t fewest, most; /* items of a list, none of which is 0; both 0 if it is no list */
    bool distinct;        /* whether those items must differ */
    int32_t standard[9];  /* the default: a value, or a list's length and items */
} pt_option;

/* The source of a game's deals: ChaCha20 under `key`, with a stream of its own for each shuffle. Fill the key
 * from the operating system's random source for a real game; a guessable key gives every hand away. */
typedef struct {
    uint8_t key[32];
    uint64_t shuffles;
} pt_generator;

/* Each event's fields are named beside it. `cards`, `path` and `places` are its `items`. In the three events
 * of pawns, `total` is the seat that made the move, which need not own any of them. */
typedef enum {
    PT_EVENT_DEAL_STARTED,    /* seat deals deal or round number `amount` */
    PT_EVENT_CARDS_DEALT,     /* seat, cards */
    PT_EVENT_CARDS_DRAWN,     /* seat, cards */
    PT_EVENT_CARD_PLAYED,     /* seat, cards; in Tock `detail` is the rank it acts as */
    PT_EVENT_GAME_WON,        /* `detail` has a bit for each winner */
    PT_EVENT_KNOCKED,         /* seat, the new stake in `amount` */
    PT_EVENT_POVERTY_CALLED,  /* `detail` has a bit for each poor seat, the new stake in `amount` */
    PT_EVENT_SAID,            /* seat, the word in `detail` */
    PT_EVENT_BET_PLACED,      /* seat, amount */
    PT_EVENT_CARDS_SHOWN,     /* seat, cards */
    PT_EVENT_CARDS_PUT_AWAY,  /* seat, cards */
    PT_EVENT_TRICK_TAKEN,     /* seat, the winning card */
    PT_EVENT_SCORE_CHANGED,   /* seat, by `amount` to `total`, the pt_toepen_cause in `detail` */
    PT_EVENT_SEAT_OUT,        /* seat */
    PT_EVENT_ROUND_WON,       /* seat */
    PT_EVENT_SHUFFLED,        /* no fields */
    PT_EVENT_CARD_GIVEN,      /* seat, cards, to `other` */
    PT_EVENT_CARD_RECEIVED,   /* seat, cards, from `other` */
    PT_EVENT_CARDS_DISCARDED, /* seat, cards */
    PT_EVENT_PAWN_MOVED,      /* seat's pawn number `detail`; the path starts with where it stood */
    PT_EVENT_PAWN_CAPTURED,   /* seat's pawn number `detail`, on a place, by a pawn of `other` */
    PT_EVENT_PAWNS_SWAPPED,   /* seat's pawn `detail` and `other`'s pawn `amount`; their new places */
    PT_EVENT_BURN_DEMANDED,   /* seat makes `other` burn a card */
    PT_EVENT_CARD_BURNED,     /* seat, cards */
    PT_EVENT_GAME_ENDED       /* by the host; seat resigned, or is PT_NOBODY */
} pt_event_type;

typedef struct {
    int64_t amount, total;
    uint8_t type; /* a pt_event_type */
    int8_t seat, other;
    uint8_t detail;
    uint8_t secret; /* 0 if all may see the items, else a bit for each seat that may */
    uint8_t count;  /* of items */
    uint16_t items[PT_MAX_ITEMS];
} pt_event;

/* What one move made happen, in order. */
typedef struct {
    uint32_t count;
    pt_event events[PT_MAX_EVENTS];
} pt_log;

/* Whether `viewer` may see the event's items. */
bool pt_event_is_visible(const pt_event *event, int viewer);
/* Turns the cards that `viewer` did not see into PT_NO_CARD. */
void pt_log_blank(pt_log *log, int viewer);

/* A seat's payoff in a game without a pot: whole numbers that add up to 0, and all 0 while nobody has won. */
int pt_payoff(int players, unsigned winners, int seat);
