/* One game's half of the fuzz targets. Random bytes seldom get past a check, so an input chooses a position from real
 * games, and its other bytes are edits to something valid that is made from that position. */
#include "fuzz.h"
#include "table.h"

/* Toepen's games are short, and few of them reach a final. */
#ifdef IS_tock
enum { HOUSES = 64 };
#else
enum { HOUSES = 256 };
#endif

enum { MOMENTS = 40, LONGEST_GAME = 1500 };

static Rules houses[HOUSES];
static Game moments[HOUSES][MOMENTS];

/* Keeps each game's first moments, its last, and a fair draw of the others, of which the host ends a few. */
void GAME(fuzz_prepare)(void) {
    for (uint32_t house = 0; house < HOUSES; house++) {
        Game game, *kept = moments[house];
        house_rules(&houses[house], house);
        start(&houses[house], &game);
        for (uint32_t ply = 0; ply < LONGEST_GAME && !is_over(&game); ply++) {
            uint32_t place = ply < MOMENTS ? ply : 4 + roll(ply);
            if (place < MOMENTS) kept[place] = game;
            play_some_move(&houses[house], &game, NULL);
            for (uint32_t rest = ply + 1; rest < MOMENTS; rest++) kept[rest] = game;
        }
        kept[MOMENTS - 1] = game;
        for (int place = 4; place < MOMENTS; place += 10)
            if (!is_over(&kept[place])) end_somehow(&houses[house], &kept[place]);
    }
}

static void edit(Input *input, void *thing, size_t size) {
    uint8_t *bytes = thing;
    while (input->size) {
        unsigned how = take(input), at = (unsigned)((how >> 3 << 8 | take(input)) % size), value = take(input);
        uint8_t old = bytes[at], *other = &bytes[(at + value) % size];
        switch (how % 8) {
        case 0: bytes[at] ^= (uint8_t)(1 << value % 8); break;
        case 1: bytes[at] += value % 2 ? 1 : -1; break;
        case 2: bytes[at] = *other, *other = old; break;
        case 3: bytes[at]--, ++*other; break; /* moves a card from one count to another */
        case 4: memset(bytes + at, (int)value, size - at < 4 ? size - at : 4); break;
        case 5: bytes[at] = (uint8_t)(value % 8); break;
        default: bytes[at] = (uint8_t)value;
        }
    }
}

static void check_refusal(pt_status status, const pt_why *why, const Game *game, const Game *before) {
    CHECK(why->status == status && (why->text || status > PT_BAD_POSITION));
    CHECK(!memcmp(game, before, sizeof *game));
}

static void use_position(const Rules *rules, const Game *game) {
    View view;
    GAME(look)(rules, game, roll(2) || is_over(game) ? some_viewer(rules) : game->state.turn, &view);
    CHECK(GAME(verify)(rules, &view, NULL) == PT_OK && use_view(rules, &view, 1));
}

static void fuzz_rules(Input *input, const Rules *house, Game *game) {
    Options options = house->options;
    Rules rules;
    pt_why why;
    edit(input, &options, sizeof options);
    pt_status status = GAME(make_rules)(&rules, &options, &why);
    if (status != PT_OK) {
        CHECK(status == PT_BAD_RULES && why.text);
        return;
    }
    start(&rules, game);
    for (uint32_t left = roll(100); left && !is_over(game); left--) play_some_move(&rules, game, NULL);
    use_position(&rules, game);
}

#ifdef IS_tock
static void describe_table(const Rules *rules, const View *view, bool in_play, GAME(setup) * setup) {
    memcpy(setup->pawns, view->pawns, sizeof setup->pawns);
    memcpy(setup->hands, view->hands, sizeof setup->hands);
    memcpy(setup->hand_sizes, view->hand_sizes, sizeof setup->hand_sizes);
    setup->turn = view->turn;
    setup->giving = view->phase == PT_TOCK_PHASE_GIVE;
    if (!in_play) return;
    setup->burning = view->phase == PT_TOCK_PHASE_BURN;
    setup->deal = roll(4) ? view->seen.deal : 0;
    setup->has_dealer = roll(2), setup->dealer = (uint8_t)view->dealer;
    setup->any_turn = !roll(4);
    setup->has_seen = roll(4) > 0;
    for (uint8_t card = 0; setup->has_seen && card <= PT_TOCK_JOKER; card++)
        for (int copy = 0; copy < view->seen.face_up[card]; copy++) setup->seen[setup->seen_size++] = card;
    memcpy(setup->gifts, view->seen.gave, sizeof setup->gifts);
    for (int seat = 0; seat < rules->options.players; seat++)
        setup->givers |= (uint8_t)((view->seen.gave[seat] != PT_NO_CARD) << seat);
}
#else
static void describe_play(const pt_toepen_state *state, GAME(setup) * setup) {
    setup->under_way = 1;
    setup->any_dealer = !roll(4);
    setup->round = state->round;
    setup->stake = roll(4) ? state->stake : 0;
    setup->live = roll(4) ? state->live : 0;
    setup->waiting = state->waiting;
    setup->has_tricks = roll(2), setup->tricks = state->tricks;
    setup->has_turn = roll(2), setup->turn = (uint8_t)state->turn;
    setup->has_knocker = state->knocker != PT_NOBODY, setup->knocker = (uint8_t)state->knocker;
    setup->has_trick_seats = roll(4) > 0;
    memcpy(setup->bets, state->bets, sizeof setup->bets);
    for (int i = 0; state->in_trick && i < PT_MAX_SEATS; i++) {
        uint8_t seat = (uint8_t)((state->leader + i) % PT_MAX_SEATS);
        if (!(state->in_trick >> seat & 1)) continue;
        setup->trick_seats[setup->trick_size] = seat;
        setup->trick[setup->trick_size++] = state->trick[seat];
    }
}

static void describe_table(const Rules *rules, const View *view, bool in_play, GAME(setup) * setup) {
    bool names_played = !in_play || roll(4);
    for (int seat = 0; seat < rules->options.players; seat++) {
        /* For the moment after the deal, the played cards go back to the hand. */
        uint8_t *pile = in_play ? setup->played[seat] : setup->hands[seat];
        uint8_t *size = in_play ? &setup->played_sizes[seat] : &setup->hand_sizes[seat];
        for (int i = 0; names_played && i < PT_TOEPEN_MAX_HAND && view->seen.played[seat][i] != PT_NO_CARD; i++)
            pile[(*size)++] = view->seen.played[seat][i];
        for (uint8_t card = 0; card < PT_TOEPEN_CARDS; card++)
            if (view->state.hands[seat] >> card & 1) setup->hands[seat][setup->hand_sizes[seat]++] = card;
        setup->scores[seat] = view->state.scores[seat];
    }
    setup->has_scores = roll(4) > 0;
    setup->dealer = view->state.dealer;
    setup->has_blind = !in_play && rules->options.blind_knock && roll(2);
    setup->blind = view->state.turn;
    if (in_play) describe_play(&view->state, setup);
}
#endif

/* A setup that is close to the game, and names some of its stock. */
static void describe(const Rules *rules, const Game *game, GAME(setup) * setup) {
    View view;
    GAME(look)(rules, game, PT_HOST, &view);
    memset(setup, 0, sizeof *setup);
    describe_table(rules, &view, roll(4) > 0, setup);
    setup->stock_size = (uint8_t)roll(game->state.stock_size + 1u);
    memcpy(setup->stock, game->state.stock, setup->stock_size);
}

static void fuzz_setups(Input *input, const Rules *rules, Game *game) {
    GAME(setup) setup;
    Game before = *game;
    pt_why why;
    describe(rules, game, &setup);
    edit(input, &setup, sizeof setup);
    pt_status status = GAME(set_up)(rules, game, &setup, &before.generator, &why);
    if (status == PT_OK)
        use_position(rules, game);
    else
        check_refusal(status, &why, game, &before);
}

static void fuzz_moves(Input *input, const Rules *rules, Game *game) {
    struct {
        Move move;
        int seat, action;
    } asked = {.seat = game->state.turn, .action = (int)roll(MOST_ACTIONS)};
    Game before = *game;
    Move draft;
    pt_log log;
    pt_why why;
    if (!is_over(game)) some_move(rules, &game->state, asked.seat, &asked.move);
    edit(input, &asked, sizeof asked);
    memset(&draft, 0, sizeof draft);
    GAME(enter)(rules, &game->state, &draft, asked.action);
    CHECK(GAME(moves)(rules, &game->state, asked.seat, NULL, 0) <= MOST_MOVES);
#ifdef IS_tock
    Move next[PT_TOCK_MAX_NEXT_STEPS];
    uint32_t count;
    int played;
    pt_tock_played_seat(rules, &game->state, &asked.move, &played, NULL);
    pt_tock_next_steps(rules, &game->state, asked.seat, &asked.move, next, &count, NULL);
#endif
    Game ended = before;
    if (GAME(end)(rules, &ended, asked.seat, &log, &why) != PT_OK) check_refusal(why.status, &why, &ended, &before);
    pt_status status = GAME(play)(rules, game, asked.seat, &asked.move, &log, &why);
    CHECK(status == GAME(check)(rules, &before.state, asked.seat, &asked.move, NULL));
    if (status == PT_OK)
        check_log(&log, some_viewer(rules)), play_on(rules, game, 2);
    else
        check_refusal(status, &why, game, &before);
}

static void fuzz_views(Input *input, const Rules *rules, Game *game) {
    View view;
    pt_why why;
    GAME(look)(rules, game, roll(2) || is_over(game) ? some_viewer(rules) : game->state.turn, &view);
    edit(input, &view, sizeof view);
    if (GAME(verify)(rules, &view, &why) == PT_OK)
        use_view(rules, &view, 1);
    else
        CHECK(why.status == PT_BAD_POSITION && why.text);
}

/* Supplies cards from the pool until no more are asked for, and then plays again with those cards edited. */
static void supply_cards(Input *input, const Rules *rules, Game *game, const Move *move) {
    pt_chance chance = {0};
    pt_log log;
    Game before = *game, honest = *game;
    while (GAME(play_chance)(rules, &honest, move, &chance, &log), chance.pool_size) {
        CHECK(chance.count < sizeof chance.cards);
        chance.cards[chance.count++] = chance.pool[roll(chance.pool_size)];
    }
    if (chance.count) edit(input, &chance, 1 + sizeof chance.cards);
    GAME(play_chance)(rules, game, move, &chance, &log);
    check_log(&log, PT_SPECTATOR);
    CHECK(!chance.pool_size || !memcmp(game, &before, sizeof before));
}

static void fuzz_cards(Input *input, const Rules *rules, Game *game) {
    Move move;
    if (is_over(game)) supply_cards(input, rules, game, NULL);
    for (int left = 30; left && input->size && !is_over(game); left--) {
        some_move(rules, &game->state, game->state.turn, &move);
        supply_cards(input, rules, game, &move);
    }
    use_position(rules, game);
}

/* Follows a real move, with the move and its piles edited. */
static void fuzz_piles(Input *input, const Rules *rules, Game *game) {
    struct {
        Move move;
        int8_t seat;
        uint8_t count;
        pt_pile piles[MOST_PILES];
    } told = {.seat = game->state.turn};
    int viewer = PT_SPECTATOR + (int)roll((uint32_t)rules->options.players + 1);
    View view, before;
    pt_log log;
    pt_why why;
    GAME(look)(rules, game, viewer, &before);
    if (!is_over(game)) {
        some_move(rules, &game->state, told.seat, &told.move);
        GAME(play)(rules, game, told.seat, &told.move, &log, NULL);
        told.count = (uint8_t)piles_of(&log, &told.move, &game->state, viewer, told.piles);
    }
    edit(input, &told, sizeof told);
    pt_report report = {.piles = told.piles, .pile_count = told.count % (MOST_PILES + 1u)};
    memcpy(&view, &before, sizeof view);
    pt_status status = GAME(follow)(rules, &view, told.seat, &told.move, &report, &why);
    if (status == PT_OK && !report.need.count)
        CHECK(GAME(verify)(rules, &view, NULL) == PT_OK && use_view(rules, &view, 1));
    else
        CHECK((status == PT_OK || why.status == status) && !memcmp(&view, &before, sizeof view));
}

void GAME(fuzz)(Target target, Input *input) {
    static void (*const targets[])(Input *, const Rules *, Game *) = {fuzz_rules, fuzz_setups, fuzz_moves,
                                                                      fuzz_views, fuzz_cards,  fuzz_piles};
    unsigned house = take(input) % HOUSES;
    Game game = moments[house][take(input) % MOMENTS];
    dice = take(input);
    targets[target](input, &houses[house], &game);
}
