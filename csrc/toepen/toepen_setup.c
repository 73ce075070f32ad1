/* Setting up a position of Toepen. What a setup leaves out is inferred here, and the verifier has the last word. */
#include "unknown.h"

typedef pt_toepen_setup Setup;

static pt_status set_scores(const Rules *rules, State *state, const Setup *setup, pt_why *why) {
    const int64_t most_money = 1000000000000000; /* leaves room to play the longest game */
    state->pot = 0;
    for (int seat = 0; seat < rules->options.players; seat++) {
        int64_t score = state->scores[seat] = setup->scores[seat];
        if (rules->options.pot) {
            REQUIRE(score >= -most_money && score <= most_money, "seat {}'s balance is beyond 10**15", seat);
            state->pot -= score;
        } else {
            REQUIRE(score >= rules->lowest_score && score <= rules->options.limit,
                    rules->lowest_score ? "seat {}'s score is further from 0 than the limit"
                                        : "seat {}'s score is not from 0 to the limit",
                    seat);
            if (score == rules->options.limit) state->in_game &= (uint8_t)~bit(seat);
        }
    }
    REQUIRE(!rules->options.pot || state->pot > 0, "the balances leave {} in the pot: they must add up to less than 0",
            state->pot);
    REQUIRE(!is_decided(rules, state), "with these scores the game is already over", 0);
    return PT_OK;
}

static pt_status check_ranges(const Rules *rules, const Setup *setup, pt_why *why) {
    int players = rules->options.players;
    REQUIRE(setup->stock_size <= PT_TOEPEN_CARDS, "the stock cannot hold {} cards", setup->stock_size);
    REQUIRE(setup->trick_size <= players, "a trick cannot have {} cards", setup->trick_size);
    REQUIRE(!setup->has_knocker || setup->knocker < players, "there is no seat {} to knock", setup->knocker);
    REQUIRE(!setup->has_turn || setup->turn < players, "the turn cannot be seat {}'s", setup->turn);
    for (int i = 0; setup->has_trick_seats && i < setup->trick_size; i++)
        REQUIRE(setup->trick_seats[i] < players, "there is no seat {}", setup->trick_seats[i]);
    return PT_OK;
}

static int longest_hand(const Setup *setup, unsigned seats) {
    int longest = 0;
    for (; seats; seats &= seats - 1) longest = max_int(longest, setup->hand_sizes[lowest(seats)]);
    return longest;
}

/* The cards. */

static pt_status take_card(const Rules *rules, uint32_t *taken, int card, pt_why *why) {
    REQUIRE(card < PT_TOEPEN_CARDS, "there is no card number {}", card);
    if (!has(rules->pack_set, card)) return bad_position(why, "card", "{} is not in this pack", card);
    if (has(*taken, card)) return bad_position(why, "card", "{} is there twice", card);
    *taken |= bit(card);
    return PT_OK;
}

/* Lays the cards that the setup does not name in the gaps of the seats' rows, and the rest in the stock. */
static pt_status lay_unnamed(const Rules *rules, Game *game, const Setup *setup, Outline *outline, Past *past,
                             pt_why *why) {
    uint32_t taken = 0;
    uint8_t rest[PT_TOEPEN_CARDS];
    for (int place = 0; place < SPARE; place++) {
        int seat = place / PT_TOEPEN_MAX_HAND;
        int length = has(outline->undealt, seat) ? outline->counts[seat] : outline->size;
        if (!has(game->state.in_game, seat) || place % PT_TOEPEN_MAX_HAND >= length) continue;
        if (past->cards[place] == PT_NO_CARD)
            outline->places[outline->gaps++] = (uint8_t)place;
        else
            TRY(take_card(rules, &taken, past->cards[place], why));
    }
    for (int i = 0; i < setup->stock_size; i++) TRY(take_card(rules, &taken, setup->stock[i], why));
    for (uint32_t cards = rules->pack_set & ~taken; cards; cards &= cards - 1)
        rest[outline->unnamed++] = (uint8_t)lowest(cards);
    REQUIRE(outline->gaps <= outline->unnamed, "the stock cannot hold {} cards", setup->stock_size);
    pt_shuffle(&game->generator, rest, (int)outline->unnamed);
    for (uint32_t i = 0; i < outline->unnamed; i++) {
        if (i >= outline->gaps) outline->places[i] = (uint8_t)(SPARE + i - outline->gaps);
        past->cards[outline->places[i]] = rest[i];
    }
    return PT_OK;
}

/* Writes cards that the setup names into a row, where PT_NO_CARD would pass for a gap. */
static pt_status name_cards(uint8_t *row, const uint8_t *cards, int count, pt_why *why) {
    for (int i = 0; i < count; i++) REQUIRE(cards[i] < PT_TOEPEN_CARDS, "there is no card number {}", cards[i]);
    memcpy(row, cards, (size_t)count);
    return PT_OK;
}

static void hand_out(Game *game, const Setup *setup, const Outline *outline, Past *past) {
    State *state = &game->state;
    memset(game->seen.played, PT_NO_CARD, sizeof game->seen.played);
    memcpy(game->seen.voids, past->voids, sizeof past->voids);
    for (unsigned seats = state->in_game; seats; seats &= seats - 1) {
        int seat = lowest(seats);
        const uint8_t *row = row_of(past, seat);
        memcpy(game->seen.played[seat], row, outline->counts[seat]);
        for (int i = outline->counts[seat]; i < outline->size; i++) state->hands[seat] |= bit(row[i]);
        if (has(state->in_trick, seat)) state->trick[seat] = row[state->tricks];
    }
    state->stock_size = (uint8_t)(outline->unnamed - outline->gaps);
    memcpy(state->stock, past->cards + SPARE, state->stock_size);
    for (int i = setup->stock_size; i > 0; i--) state->stock[state->stock_size++] = setup->stock[i - 1];
}

/* The moment after the deal. */

static const char *wrong_size(int due) {
#define MUST_HOLD(cards) "seat {} must hold " cards ", unless its score has put it out"
    static const char *const texts[PT_TOEPEN_MAX_HAND] = {
        MUST_HOLD("one card"),   MUST_HOLD("two cards"), MUST_HOLD("three cards"), MUST_HOLD("four cards"),
        MUST_HOLD("five cards"), MUST_HOLD("six cards"), MUST_HOLD("seven cards"), MUST_HOLD("eight cards")};
    return texts[due - 1];
}

static pt_status check_blind(const Rules *rules, const State *state, int seat, pt_why *why) {
    REQUIRE(rules->options.blind_knock, "these rules have no blind knock", 0);
    REQUIRE(seat >= 0 && seat < PT_MAX_SEATS && has(blind_seats(rules, state), seat),
            "seat {} is not asked at these scores, so it cannot have knocked blind", seat);
    return PT_OK;
}

static pt_status set_deal(const Rules *rules, Game *game, const Setup *setup, Past *past, pt_why *why) {
    State *state = &game->state;
    Outline outline = {.size = hand_size_due(rules, state)};
    if (setup->has_blind) TRY(check_blind(rules, state, setup->blind, why));
    for (unsigned seats = state->in_game; seats; seats &= seats - 1) {
        int seat = lowest(seats);
        REQUIRE(setup->hand_sizes[seat] == outline.size, wrong_size(outline.size), seat);
        if (!has(setup->unknown, seat)) TRY(name_cards(row_of(past, seat), setup->hands[seat], outline.size, why));
    }
    TRY(lay_unnamed(rules, game, setup, &outline, past, why));
    hand_out(game, setup, &outline, past);
    open_round(rules, state, setup->has_blind ? setup->blind : PT_NOBODY, NULL);
    return PT_OK;
}

/* A round that is under way. */

/* A trick without seats was played by those whose hands are a card short. */
static pt_status find_trick_seats(const State *state, const Setup *setup, uint8_t *order, pt_why *why) {
    unsigned seats = setup->live ? setup->live & state->in_game : state->in_game, short_seats = 0;
    int longest = longest_hand(setup, seats), seat = 0;
    for (; seats; seats &= seats - 1) {
        if (setup->hand_sizes[lowest(seats)] == longest) seat = lowest(seats);
        if (setup->hand_sizes[lowest(seats)] == longest - 1) short_seats |= bit(lowest(seats));
    }
    REQUIRE(count_bits(short_seats) == setup->trick_size,
            "the hands do not tell who played to the open trick: name the seats", 0);
    for (int i = 0; i < setup->trick_size; i++) order[i] = (uint8_t)(seat = next_seat(short_seats, seat));
    return PT_OK;
}

static pt_status set_trick(State *state, const Setup *setup, Outline *outline, pt_why *why) {
    uint8_t order[PT_MAX_SEATS];
    if (!setup->trick_size) return PT_OK;
    memcpy(order, setup->trick_seats, sizeof order);
    if (!setup->has_trick_seats) TRY(find_trick_seats(state, setup, order, why));
    outline->leader = order[0];
    for (int i = 0; i < setup->trick_size; i++) {
        int seat = order[i];
        REQUIRE(has(state->in_game, seat), "seat {} is out, and can have played no cards", seat);
        REQUIRE(!(state->in_trick & ~seats_between(order[0], seat)), "seat {} is out of order in the open trick", seat);
        TRY(name_cards(&state->trick[seat], &setup->trick[i], 1, why));
        state->in_trick |= (uint8_t)bit(seat);
    }
    return PT_OK;
}

/* Unless `live` says otherwise, a seat without cards has folded, or else has played to the last trick. */
static pt_status set_live(const Rules *rules, State *state, const Setup *setup, pt_why *why) {
    bool last_trick = longest_hand(setup, state->in_game) <= 1;
    state->live = setup->live;
    for (unsigned seats = setup->live ? 0 : state->in_game; seats; seats &= seats - 1) {
        int seat = lowest(seats);
        bool played_out = has(state->in_trick, seat) || setup->played_sizes[seat] == hand_size_due(rules, state);
        if (setup->hand_sizes[seat] || (last_trick && played_out)) state->live |= (uint8_t)bit(seat);
    }
    unsigned out = state->live & ~state->in_game;
    REQUIRE(!out, "seat {} is out, and cannot be live", lowest(out));
    REQUIRE(several(state->live), "fewer than two seats are live, so the round is over", 0);
    return PT_OK;
}

static pt_status set_stake(const Rules *rules, State *state, const Setup *setup, pt_why *why) {
    int base = rules->options.base_stake, knocker = setup->knocker;
    unsigned folded = state->in_game & ~state->live, poor = poor_seats(rules, state) & state->live;
    int raises = (rules->options.poverty && poor && poor != state->in_game) + !!setup->has_knocker;
    state->stake = setup->stake ? setup->stake : (uint16_t)(base * (1 + max_int(raises, folded != 0)));
    bool raised = state->stake > base, may_raise = has_knocks(rules) || (rules->options.poverty && poor);
    REQUIRE(!folded || (raised && may_raise), "seat {} has folded, but nothing has raised the stake", lowest(folded));
    REQUIRE(has_knocks(rules) || (!setup->has_knocker && state->stake <= base * (1 + may_raise)),
            "these rules have no knocks to raise the stake", 0);
    if (!setup->has_knocker) return PT_OK;
    REQUIRE(raised, "seat {} has knocked, so the stake must be higher", knocker);
    REQUIRE(!has(folded, knocker), "seat {} knocked last, so it cannot have folded", knocker);
    REQUIRE(state->stake == base * rules->options.blind_knock ||
                state->scores[knocker] + state->stake - base < rules->options.limit,
            "seat {} was playing for its life, so it cannot have knocked", knocker);
    state->knocker = (int8_t)knocker;
    return PT_OK;
}

/* Scores may have become those of a final since the deal, through folds or checks. */
static int size_dealt(const Rules *rules, const State *state, const Setup *setup, int held) {
    int usual = rules->options.hand_size, named = 0;
    for (unsigned seats = state->live; seats; seats &= seats - 1)
        if (setup->played_sizes[lowest(seats)])
            named = max_int(named, setup->played_sizes[lowest(seats)] + setup->hand_sizes[lowest(seats)]);
    bool is_usual =
        state->stake > rules->options.base_stake || (setup->has_tricks ? setup->tricks + held : named) == usual;
    return is_usual ? usual : hand_size_due(rules, state);
}

/* Writes a seat's named cards into its row, and counts those that it has played. */
static pt_status set_row(State *state, const Setup *setup, int seat, Outline *outline, uint8_t *row, pt_why *why) {
    int held = setup->hand_sizes[seat], named = setup->played_sizes[seat], tricks = state->tricks;
    bool in_trick = has(state->in_trick, seat), live = has(state->live, seat);
    REQUIRE(named <= tricks + 1, "seat {} has played more cards than there have been tricks", seat);
    if (in_trick && named && setup->played[seat][named - 1] == state->trick[seat]) named--;
    REQUIRE(named <= tricks || !setup->trick_size, "seat {}'s played cards do not agree with the open trick", seat);
    int due = tricks + (in_trick || named > tricks);
    int count = live || held ? outline->size - held : in_trick ? due : named;
    REQUIRE(count <= due, "seat {} holds too few cards, unless it has played to the open trick", seat);
    REQUIRE(count >= (live || in_trick ? due : named), "seat {} holds too many cards for those that it has played",
            seat);
    TRY(name_cards(row, setup->played[seat], named, why));
    if (!has(setup->unknown, seat)) TRY(name_cards(row + count, setup->hands[seat], held, why));
    if (in_trick) row[tricks] = state->trick[seat];
    if (count > tricks) state->in_trick |= (uint8_t)bit(seat);
    outline->counts[seat] = (uint8_t)count;
    return PT_OK;
}

static pt_status set_rows(const Rules *rules, State *state, const Setup *setup, Outline *outline, Past *past,
                          pt_why *why) {
    int held = longest_hand(setup, state->live & ~state->in_trick); /* before the open trick */
    if (!(state->live & ~state->in_trick)) held = longest_hand(setup, state->live) + 1;
    outline->size = size_dealt(rules, state, setup, held);
    REQUIRE(held <= outline->size, "a hand is dealt only {} cards", outline->size);
    state->tricks = setup->has_tricks ? setup->tricks : (uint8_t)(outline->size - held);
    REQUIRE(state->tricks < outline->size, "after {} tricks the round is over", state->tricks);
    for (unsigned seats = state->in_game; seats; seats &= seats - 1)
        TRY(set_row(state, setup, lowest(seats), outline, row_of(past, lowest(seats)), why));
    REQUIRE((setup->waiting ? state->in_game : state->live) & ~state->in_trick,
            "every seat has played to the open trick, so it has been taken", 0);
    return PT_OK;
}

static pt_status set_due(const Rules *rules, const State *state, const Setup *setup, Outline *outline, pt_why *why) {
    if (setup->has_turn && !setup->waiting) outline->due = setup->turn;
    if (setup->has_knocker && setup->waiting && rules->options.knocking == PT_TOEPEN_KNOCKING_TURN)
        outline->due = setup->knocker;
    REQUIRE(outline->due == PT_NOBODY || has(state->live & ~state->in_trick, outline->due),
            "seat {} has no card to play to this trick, so it cannot be on turn", outline->due);
    return PT_OK;
}

/* Tries each dealer that the setup allows. Made-up cards can suit any dealer, so only named ones rule one out. */
static pt_status set_past(const Rules *rules, State *state, const Setup *setup, const Outline *outline, Past *past,
                          pt_why *why) {
    unsigned made_up = 0; /* the tricks with a card that is not named */
    for (uint32_t i = 0; i < outline->gaps; i++) {
        int seat = outline->places[i] / PT_TOEPEN_MAX_HAND, trick = outline->places[i] % PT_TOEPEN_MAX_HAND;
        if (trick < outline->counts[seat]) made_up |= bit(trick);
    }
    int players = rules->options.players, dealers = setup->any_dealer && !has(made_up, 0) ? players : 1;
    pt_why fault = {0};
    for (int i = 0; i < dealers; i++) {
        state->dealer = (int8_t)((setup->dealer + i) % players);
        if (find_past(rules, state, outline, past)) return PT_OK;
        if (!i) fault = past->first_fault;
    }
    REQUIRE(!made_up, "no play of the cards that are left over was found that leads to this position", 0);
    return bad_position(why, fault.subject, fault.text, fault.value);
}

/* If nothing tells whose lead it is, it goes to the dealer's left, as long as the cards allow that. */
static pt_status set_lead(const Rules *rules, State *state, const Setup *setup, Outline *outline, Past *past,
                          pt_why *why) {
    if (outline->due == PT_NOBODY && state->tricks && !state->in_trick && outline->gaps) {
        outline->due = next_seat(state->live, state->dealer);
        if (find_past(rules, state, outline, past)) return PT_OK;
        outline->due = PT_NOBODY;
    }
    return set_past(rules, state, setup, outline, past, why);
}

/* Fills in all cards that are not named. Unknown hands are drawn first, again and again until some past leads to them:
 * if they were made up with the past, they would lean towards the hands that are easy to explain. */
static pt_status set_cards(const Rules *rules, Game *game, const Setup *setup, Outline *outline, Past *past,
                           pt_why *why) {
    enum { MOST_DRAWS = 100 };
    const Outline blank = *outline;
    Past named = *past;
    TRY(lay_unnamed(rules, game, setup, outline, past, why));
    TRY(set_lead(rules, &game->state, setup, outline, past, why));
    if (!blank.undealt) return PT_OK;
    Sampler sampler;
    for (int draws = prepare_hands(&game->state, outline, &named, past, &sampler) ? MOST_DRAWS : 0; draws; draws--) {
        *outline = blank, *past = named;
        draw_hands(&sampler, outline, &game->generator, past);
        outline->undealt = 0;
        TRY(lay_unnamed(rules, game, setup, outline, past, why));
        if (set_lead(rules, &game->state, setup, outline, past, why) == PT_OK) return PT_OK;
    }
    return bad_position(why, "number", "the cards that are left over make no unknown hands that agree with the play",
                        0);
}

/* Seats that are waiting owe a bet, or an answer to the knocker or else to poverty. */
static pt_status set_question(const Rules *rules, State *state, const Setup *setup, pt_why *why) {
    bool knocked = setup->has_knocker, pot = rules->options.pot;
    int asker = knocked ? setup->knocker : state->dealer;
    unsigned asked = state->live & ~(knocked ? bit(asker) : pot ? 0 : poor_seats(rules, state) & ~setup->waiting);
    unsigned unasked = setup->waiting & ~asked;
    REQUIRE(!unasked, "seat {} has nothing to answer", lowest(unasked));
    REQUIRE(knocked || ((pot || rules->options.poverty) && !state->tricks && !state->in_trick),
            "seats are waiting to answer, but no seat has knocked", 0);
    if (!pot) state->due = state->turn;
    ask(state,
        knocked ? PT_TOEPEN_PHASE_ANSWER
        : pot   ? PT_TOEPEN_PHASE_BET
                : PT_TOEPEN_PHASE_POVERTY,
        setup->waiting, asker);
    unsigned early = asked & ~setup->waiting & ~seats_between((asker + 1) % PT_MAX_SEATS, state->turn);
    REQUIRE(!early, "seat {} has answered before its turn", lowest(early));
    REQUIRE(!setup->has_turn || setup->turn == state->turn, "seat {} is the one to answer", state->turn);
    return PT_OK;
}

static pt_status set_play(const Rules *rules, Game *game, const Setup *setup, Past *past, pt_why *why) {
    State *state = &game->state;
    Outline outline = {.leader = PT_NOBODY, .due = PT_NOBODY, .undealt = setup->unknown};
    REQUIRE(!setup->has_blind, "blind is for the moment after the deal: later, give the stake and the knocker", 0);
    TRY(set_trick(state, setup, &outline, why));
    TRY(set_live(rules, state, setup, why));
    TRY(set_stake(rules, state, setup, why));
    TRY(set_rows(rules, state, setup, &outline, past, why));
    TRY(set_due(rules, state, setup, &outline, why));
    TRY(check_present(rules, state, &outline, *past, why));
    TRY(set_cards(rules, game, setup, &outline, past, why));
    hand_out(game, setup, &outline, past);
    memcpy(state->bets, setup->bets, sizeof state->bets);
    state->phase = PT_TOEPEN_PHASE_PLAY;
    state->leader = (int8_t)(state->in_trick ? past->leader : PT_NOBODY);
    state->turn = (int8_t)past->due;
    return setup->waiting ? set_question(rules, state, setup, why) : PT_OK;
}

static pt_status set_table(const Rules *rules, State *state, const Setup *setup, pt_why *why) {
    init_state(rules, state);
    REQUIRE(setup->dealer >= 0 && setup->dealer < rules->options.players, "there is no seat {} to deal", setup->dealer);
    if (setup->has_scores)
        TRY(set_scores(rules, state, setup, why));
    else if (rules->options.pot)
        top_up_pot(rules, state, NULL);
    clear_round(rules, state);
    state->dealer = setup->dealer;
    state->round = setup->round ? setup->round : 1;
    for (int seat = 0; seat < rules->options.players; seat++) {
        REQUIRE(has(state->in_game, seat) || !setup->hand_sizes[seat], "seat {} is out, and can hold no cards", seat);
        REQUIRE(has(state->in_game, seat) || !setup->played_sizes[seat], "seat {} is out, and can have played no cards",
                seat);
    }
    return PT_OK;
}

pt_status pt_toepen_set_up(const Rules *rules, Game *game, const Setup *given, const pt_generator *generator,
                           pt_why *why) {
    Setup sized = *given, *setup = &sized;
    Game made;
    View view;
    Past past = {0};
    memset(past.cards, PT_NO_CARD, sizeof past.cards);
    memset(&made, 0, sizeof made);
    made.generator = *generator;
    TRY(check_ranges(rules, setup, why));
    TRY(set_table(rules, &made.state, setup, why));
    size_unknown_hands(rules, &made.state, setup);
    int longest = longest_hand(setup, made.state.in_game);
    bool under_way = setup->under_way || (longest && longest < hand_size_due(rules, &made.state));
    TRY((under_way ? set_play : set_deal)(rules, &made, setup, &past, why));
    pt_toepen_look(rules, &made, PT_HOST, &view);
    TRY(pt_toepen_verify(rules, &view, why));
    *game = made;
    return PT_OK;
}
