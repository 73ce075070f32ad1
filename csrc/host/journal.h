/* A game that remembers its moves, written once. Include it after game.h. */

typedef GAME(journal) Journal;

void GAME(journal_turn_page)(Journal *journal) {
    journal->page.top = journal->game;
    journal->page.count = 0;
}

int GAME(journal_play)(void *untyped, const void *move, int seat) {
    Journal *journal = (Journal *)untyped;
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

uint32_t GAME(journal_list)(const void *untyped, void *moves, uint32_t capacity) {
    const Journal *journal = (const Journal *)untyped;
    return GAME(moves)(journal->rules, &journal->game.state, PT_ON_TURN, (Move *)moves, capacity);
}

uint32_t GAME(page_next_cards)(const Rules *rules, Game *game, const GAME(page) * page, uint32_t index, pt_log *log) {
    for (; index < page->count; index++) {
        if (GAME(play)(rules, game, page->seats[index], &page->moves[index], log, NULL) != PT_OK) continue;
        for (uint32_t i = 0; i < log->count; i++)
            if (log->events[i].type == PT_EVENT_CARDS_DEALT || log->events[i].type == PT_EVENT_CARDS_DRAWN)
                return index;
    }
    return page->count;
}
