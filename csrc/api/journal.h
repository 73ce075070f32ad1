/* A game that remembers its moves. Part of pytoep.h.
 *
 * Moves are written on a page that begins with a copy of the game, so undoing a move replays one page at
 * most. When `play` finds the page full, keep a copy of the page, call `turn_page` and play again. To undo
 * past the top of a page, put the kept one back first. Moves are passed as bytes, which is the quickest way
 * in from Python.
 */

enum { PT_PAGE_MOVES = 32, PT_JOURNAL_LISTED = 40 };

typedef struct {
    pt_toepen_game top;
    pt_toepen_move moves[PT_PAGE_MOVES];
    int8_t seats[PT_PAGE_MOVES];
    uint32_t count;
} pt_toepen_page;

typedef struct {
    const pt_toepen_rules *rules;
    pt_toepen_game game;
    pt_toepen_page page;
} pt_toepen_journal;

typedef struct {
    pt_tock_game top;
    pt_tock_move moves[PT_PAGE_MOVES];
    int8_t seats[PT_PAGE_MOVES];
    uint32_t count;
} pt_tock_page;

typedef struct {
    const pt_tock_rules *rules;
    pt_tock_game game;
    pt_tock_page page;
    pt_tock_move listed[PT_JOURNAL_LISTED];
} pt_tock_journal;

/* Also starts a journal, once its rules and game are set. */
void pt_toepen_journal_turn_page(pt_toepen_journal *journal);
/* Plays, and returns what `list` then would, so that a game loop takes one call a move; or a pt_status, negated. */
int64_t pt_toepen_journal_play(pt_toepen_journal *journal, const void *move, int seat);
/* False if the page is empty. */
bool pt_toepen_journal_undo(pt_toepen_journal *journal);
/* The moves of the seat on turn, as a bit for each card or word and one for each listed bet. 0 after the end. */
int64_t pt_toepen_journal_list(pt_toepen_journal *journal);

void pt_tock_journal_turn_page(pt_tock_journal *journal);
int64_t pt_tock_journal_play(pt_tock_journal *journal, const void *move, int seat);
bool pt_tock_journal_undo(pt_tock_journal *journal);
/* How many moves the seat on turn has. If they all fit, they are in `listed`. */
int64_t pt_tock_journal_list(pt_tock_journal *journal);
