/* A game that remembers its moves, written once. Include it after game.h, and define `journal_list`. */

typedef GAME(journal) Journal;

void GAME(journal_turn_page)(Journal *journal) {
    journal->page.top = journal->game;
    journal->page.count = 0;
}

int64_t GAME(journal_play)(Journal *journal, const void *move, int seat) {
    GAME(page) *page = &journal->page;
    Move spelled;
    memcpy(&spelled, move, sizeof spelled);
    pt_status status = judge(journal->rules, &journal->game.state, &seat, &spelled, NULL);
    if (status != PT_OK) return -(int64_t)status;
    if (page->count == PT_PAGE_MOVES) return -(int64_t)PT_PAGE_FULL;
    carry_out(journal->rules, &journal->game, seat, &spelled, NULL);
    page->seats[page->count] = (int8_t)seat;
    page->moves[page->count++] = spelled;
    return GAME(journal_list)(journal);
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
