/* A game that remembers its moves. Part of pytoep.h.
 *
 * Moves are written on a page that begins with a copy of the game, so undoing a move replays one page at
 * most. When `play` answers PT_PAGE_FULL, keep a copy of the page, call `turn_page` and play again. To undo
 * past the top of a page, put the kept one back first.
 */

enum { PT_PAGE_MOVES = 32 };

typedef struct {
    pt_toepen_game top;
    pt_toepen_move moves[PT_PAGE_MOVES];
    int8_t seats[PT_PAGE_MOVES];
    uint32_t count;
    uint8_t ended; /* the state's, if the game was ended after these moves */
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
    uint8_t ended; /* the state's, if the game was ended after these moves */
} pt_tock_page;

typedef struct {
    const pt_tock_rules *rules;
    pt_tock_game game;
    pt_tock_page page;
} pt_tock_journal;

/* One game's journal, for a binding that serves both games with the same code. */
typedef struct {
    size_t journal_size, state_size, page_size, move_size;
    const void *(*state)(const void *journal);
    void *(*page)(void *journal);
    uint32_t (*moves_on_page)(const void *journal);
    bool (*is_over)(const void *journal);
    /* As `play` for the seat on turn, but unchecked: the move must be one that `list` gave for this position. */
    int (*play_listed)(void *journal, const void *move);
    /* As the functions of the same names below. */
    void (*turn_page)(void *journal);
    int (*play)(void *journal, const void *move, int seat);
    int (*end)(void *journal, int resigned);
    bool (*undo)(void *journal);
    uint32_t (*list)(const void *journal, void *moves, uint32_t capacity);
} pt_journal_table;

const pt_journal_table *pt_toepen_journal_table(void);
/* Starts a journal with no moves. The rules must outlive it. */
void pt_toepen_journal_start(pt_toepen_journal *journal, const pt_toepen_rules *rules, const pt_toepen_game *game);
/* Also starts a journal, once its rules and game are set. */
void pt_toepen_journal_turn_page(pt_toepen_journal *journal);
/* Returns a pt_status. */
int pt_toepen_journal_play(void *journal, const void *move, int seat);
/* As pt_toepen_end. It takes no room on the page. */
int pt_toepen_journal_end(void *journal, int resigned);
/* Takes back the ending, or else the last move. False if the page has neither. */
bool pt_toepen_journal_undo(pt_toepen_journal *journal);
/* As pt_toepen_moves, for the seat on turn. */
uint32_t pt_toepen_journal_list(const void *journal, void *moves, uint32_t capacity);
/* Plays a page's moves on `game` from number `index`, until one starts a deal or takes cards from the stock. Returns
 * the number of that move, whose events are in the log; or else the page's count. */
uint32_t pt_toepen_page_next_cards(const pt_toepen_rules *rules, pt_toepen_game *game, const pt_toepen_page *page,
                                   uint32_t index, pt_log *log);

const pt_journal_table *pt_tock_journal_table(void);
void pt_tock_journal_start(pt_tock_journal *journal, const pt_tock_rules *rules, const pt_tock_game *game);
void pt_tock_journal_turn_page(pt_tock_journal *journal);
int pt_tock_journal_play(void *journal, const void *move, int seat);
int pt_tock_journal_end(void *journal, int resigned);
bool pt_tock_journal_undo(pt_tock_journal *journal);
uint32_t pt_tock_journal_list(const void *journal, void *moves, uint32_t capacity);
uint32_t pt_tock_page_next_cards(const pt_tock_rules *rules, pt_tock_game *game, const pt_tock_page *page,
                                 uint32_t index, pt_log *log);
