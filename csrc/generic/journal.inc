/* A game that remembers its moves, written once. Include it after game.inc. */

typedef GAME(journal) Journal;

static_assert(sizeof(Move) >= sizeof(uint64_t), "a binding may compare the start of a move as one word");

void GAME(journal_turn_page)(Journal *journal) {
    journal->page.top = journal->game;
    journal->page.count = journal->page.ended = 0;
}

void GAME(journal_start)(Journal *journal, const Rules *rules, const Game *game) {
    journal->rules = rules;
    journal->game = *game;
    GAME(journal_turn_page)(journal);
}

static int write_down(Journal *journal, int seat, const Move *move) {
    GAME(page) *page = &journal->page;
    if (page->count == PT_PAGE_MOVES) return PT_PAGE_FULL;
    page->seats[page->count] = (int8_t)seat;
    page->moves[page->count++] = *move;
    play_checked(journal->rules, &journal->game, seat, move, NULL);
    return PT_OK;
}

int GAME(journal_play)(void *untyped, const void *move, int seat) {
    Journal *journal = (Journal *)untyped;
    Move spelled;
    memcpy(&spelled, move, sizeof spelled);
    TRY(validate(journal->rules, &journal->game.state, &seat, &spelled, NULL));
    return write_down(journal, seat, &spelled);
}

static int journal_play_listed(void *journal, const void *move) {
    Move listed;
    memcpy(&listed, move, sizeof listed);
    return write_down((Journal *)journal, ((Journal *)journal)->game.state.turn, &listed);
}

int GAME(journal_end)(void *untyped, int resigned) {
    Journal *journal = (Journal *)untyped;
    TRY(GAME(end)(journal->rules, &journal->game, resigned, NULL, NULL));
    journal->page.ended = journal->game.state.ended;
    return PT_OK;
}

bool GAME(journal_undo)(Journal *journal) {
    GAME(page) *page = &journal->page;
    if (!page->count && !page->ended) return false;
    page->count -= !page->ended;
    page->ended = 0;
    journal->game = page->top;
    for (uint32_t i = 0; i < page->count; i++)
        play_checked(journal->rules, &journal->game, page->seats[i], &page->moves[i], NULL);
    return true;
}

uint32_t GAME(journal_list)(const void *untyped, void *moves, uint32_t capacity) {
    const Journal *journal = (const Journal *)untyped;
    return GAME(moves)(journal->rules, &journal->game.state, PT_ON_TURN, (Move *)moves, capacity);
}

static const void *journal_state(const void *journal) { return &((const Journal *)journal)->game.state; }
static void *journal_page(void *journal) { return &((Journal *)journal)->page; }
static uint32_t journal_moves_on_page(const void *journal) { return ((const Journal *)journal)->page.count; }
static bool journal_is_over(const void *journal) { return is_over(&((const Journal *)journal)->game.state); }
static void journal_turn_page(void *journal) { GAME(journal_turn_page)((Journal *)journal); }
static bool journal_undo(void *journal) { return GAME(journal_undo)((Journal *)journal); }

const pt_journal_table *GAME(journal_table)(void) {
    static const pt_journal_table table = {
        .journal_size = sizeof(Journal),
        .state_size = sizeof(State),
        .page_size = sizeof(GAME(page)),
        .move_size = sizeof(Move),
        .state = journal_state,
        .page = journal_page,
        .moves_on_page = journal_moves_on_page,
        .is_over = journal_is_over,
        .turn_page = journal_turn_page,
        .play = GAME(journal_play),
        .play_listed = journal_play_listed,
        .end = GAME(journal_end),
        .undo = journal_undo,
        .list = GAME(journal_list),
    };
    return &table;
}

uint32_t GAME(page_next_cards)(const Rules *rules, Game *game, const GAME(page) * page, uint32_t index, pt_log *log) {
    for (; index < page->count; index++) {
        if (GAME(play)(rules, game, page->seats[index], &page->moves[index], log, NULL) != PT_OK) continue;
        for (uint32_t i = 0; i < log->count; i++) {
            int type = log->events[i].type;
            if (type == PT_EVENT_DEAL_STARTED || type == PT_EVENT_CARDS_DEALT || type == PT_EVENT_CARDS_DRAWN)
                return index;
        }
    }
    return page->count;
}
