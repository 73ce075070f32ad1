/* Following a game with real cards, from one seat. Part of pytoep.h.
 *
 * All that is kept from move to move is the seat's view. Whatever cards a move brings into its sight are told with
 * the move, as piles in the order in which they appear. If a pile is missing, the call leaves the view alone and writes
 * the event that lacks its cards to `need`, and those before it to `log`: add that pile and call again. Otherwise
 * `need->count` is 0, and `log` has the move's events as the seat saw them.
 *
 * Nobody is taken to have four of a kind unless that is announced, by an empty pile with the holder's seat. It comes
 * first for a draw that won, and last for a deal. Any card will do for another seat's gift.
 */

typedef struct {
    int8_t seat; /* of an empty pile */
    uint8_t count, cards[PT_TOEPEN_MAX_HAND];
} pt_pile;

/* What the table tells of one move, and what comes of it. */
typedef struct {
    const pt_pile *piles;
    uint32_t pile_count;
    pt_event need;
    pt_log log;
} pt_report;

/* Writes the first view of a seat or PT_SPECTATOR. `game` has just been started, or set up at the start of any deal.
 * Its cards are ignored, and those of earlier deals count as unseen. */
pt_status pt_toepen_follow_start(const pt_toepen_rules *rules, pt_toepen_view *view, const pt_toepen_game *game,
                                 int viewer, pt_report *report, pt_why *why);
/* Checks that the move and its piles can be, and changes the view to the one after it. */
pt_status pt_toepen_follow(const pt_toepen_rules *rules, pt_toepen_view *view, int seat, const pt_toepen_move *move,
                           pt_report *report, pt_why *why);

pt_status pt_tock_follow_start(const pt_tock_rules *rules, pt_tock_view *view, const pt_tock_game *game, int viewer,
                               pt_report *report, pt_why *why);
pt_status pt_tock_follow(const pt_tock_rules *rules, pt_tock_view *view, int seat, const pt_tock_move *move,
                         pt_report *report, pt_why *why);
