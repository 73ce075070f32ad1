/* A game that remembers its moves, written once. Include it after game.h. */

typedef GAME(journal) Journal;

void GAME(journal_turn_page)(Journal *journal) {
    journal->page.top = journal->game;
    journal->page.count = 0;
}

int GAME(journal_play)(Journal *journal, const void *move, int seat) {
    GAME(page) *page = &journal->page;
    Move spelled;
    memcpy(&spelled, move, sizeof spelled);
    TRY(judge(journal->rules, &journal->game.state, &seat, &spelled, NULL));
    if (page->count == PT_PAGE_MOVES) return PT_PAGE_FULL;
    carry_out(journal->rules, &journal->game, seat, &spelled, NULL);
    page->seats[page->count] = (int8_t)seat;
    page->moves[page->count++] = spelled;
    return PT_OK;
}

bool GAME(journal_undo)(Journal *journal) {
    GAME(page) *page = &journal->page;
    if (!page->count) return false;
    page->count--;
    journal->game = page->top;
    for (uint32_t i = 0; i < page->count; i++)
        carry_out(journal->rules, &journal->game, page->seats[i], &page->moves[i], NULL);
    return true;
}

int GAME(journal_list)(Journal *journal) {
    uint32_t count = GAME(moves)(journal->rules, &journal->game.state, PT_ON_TURN, journal->listed, PT_JOURNAL_LISTED);
    return (int)(count * sizeof(Move));
}
