/* What a seat may see of a game of Toepen, and the checks that a table from outside must pass. */
#include "../common/refusal.h"
#include "interface.h"

uint64_t pt_toepen_hand_bytes(const State *state, int seat) {
    uint32_t hand = seat >= 0 && seat < PT_MAX_SEATS && has(state->live, seat) ? state->hands[seat] : 0;
    uint64_t bytes = 0;
    for (; hand; hand &= hand - 1) bytes = bytes << 8 | (uint64_t)(1 + lowest(hand));
    return bytes;
}

void pt_toepen_look(const Rules *rules, const pt_toepen_game *game, int viewer, View *view) {
    (void)rules;
    memset(view, 0, sizeof *view);
    view->state = game->state;
    view->seen = game->seen;
    view->seat = (int8_t)viewer;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        view->hand_sizes[seat] = (uint8_t)count_bits(game->state.hands[seat]);
        if (!sees(viewer, seat)) view->state.hands[seat] = view->seen.put_away[seat] = 0;
    }
    /* The array still holds the dealt cards beyond `stock_size`, so those are blanked for the host too. */
    size_t visible = viewer == PT_HOST ? game->state.stock_size : 0;
    memset(view->state.stock + visible, PT_NO_CARD, PT_TOEPEN_CARDS - visible);
}

void pt_toepen_view_state(const Rules *rules, const View *view, State *state) {
    (void)rules;
    *state = view->state;
}

int pt_toepen_standing(const Rules *rules, const View *view, int seat) {
    if (seat < 0 || seat >= rules->options.players) return 0;
    int place = 1;
    for (int other = 0; other < rules->options.players; other++) {
        int64_t theirs = merit(rules, &view->state, other), own = merit(rules, &view->state, seat);
        place += theirs > own || (theirs == own && view->seen.outlasted[other] > view->seen.outlasted[seat]);
    }
    return place;
}

static bool is_among(unsigned seats, int seat) { return seat >= 0 && seat < PT_MAX_SEATS && has(seats, seat); }

static pt_status verify_scores(const Rules *rules, const State *state, pt_why *why) {
    const pt_toepen_options *options = &rules->options;
    REQUIRE(state->round >= 1 && (!rules->last_round || state->round <= rules->last_round), "there is no round {}",
            state->round);
    /* A setup's most, and more than each round can add. At the end the pot has been shared out too. */
    int64_t rounds = options->pot ? state->round : 0;
    int64_t most_money = (1000000000000000 + 10000000000 * rounds) * (is_over(state) ? 3 : 1);
    int64_t sum = 0;
    for (int seat = 0; seat < options->players; seat++) {
        int64_t score = state->scores[seat];
        bool possible = options->pot ? score >= -most_money && score <= most_money
                                     : score >= rules->lowest_score && score <= options->limit;
        REQUIRE(possible, "seat {} has an impossible score", seat);
        REQUIRE(has(state->in_game, seat) == (options->pot || score < options->limit),
                "seat {}'s score does not agree with its being in or out", seat);
        bool may_have_bet = options->pot && !has(state->waiting, seat);
        uint32_t most = !may_have_bet ? 0 : is_over(state) ? (uint32_t)options->max_bet : highest_bet(rules, state);
        REQUIRE(state->bets[seat] <= most, "seat {} has an impossible bet", seat);
        sum += score;
    }
    REQUIRE(state->pot == (options->pot ? -sum : 0), "the pot does not agree with the scores", 0);
    REQUIRE(state->stake >= options->base_stake && state->stake % options->base_stake == 0 &&
                state->stake <= max_int(options->limit - rules->lowest_score + options->base_stake,
                                        options->blind_knock * options->base_stake),
            "the stake cannot be {}", state->stake);
    return PT_OK;
}

static pt_status verify_ending(const Rules *rules, const State *state, pt_why *why) {
    REQUIRE(state->ended < PT_RESIGNED + rules->options.players, "there is no seat {} to resign",
            state->ended - PT_RESIGNED);
    REQUIRE(!state->ended || !is_decided(rules, state), "the game was over before it was ended", 0);
    bool ended = state->ended || is_decided(rules, state) || (is_over(state) && state->round == rules->last_round);
    if (rules->options.pot) {
        REQUIRE(state->pot >= 0, "the pot cannot be {}", state->pot);
        ended = !state->pot && (state->ended || state->round == (uint32_t)rules->options.rounds);
        REQUIRE(ended || state->pot, "the pot is empty before the end", 0);
    }
    REQUIRE(is_over(state) == ended && (ended || !state->ended),
            "the scores do not agree with the game's being over or not", 0);
    REQUIRE(state->winners == (ended ? best_seats(rules, state) : 0), "the winners do not agree with the scores", 0);
    REQUIRE(ended ? state->turn == PT_NOBODY : is_among(state->live, state->turn) && several(state->live),
            "the turn cannot be seat {}'s", state->turn);
    return PT_OK;
}

/* Whether the stake and the knocker are a blind knock's, and no card has been played. */
static bool follows_blind_knock(const Rules *rules, const State *state) {
    return state->stake == rules->options.blind_knock * rules->options.base_stake && state->knocker != PT_NOBODY &&
           !state->tricks && !state->in_trick && !state->poor;
}

static bool is_sound_blind_knock(const Rules *rules, const State *state) {
    return follows_blind_knock(rules, state) && state->undeclared == state->live && state->due == PT_NOBODY &&
           is_among(state->waiting, state->turn);
}

static bool may_show(const Rules *rules, const View *view, int seat) {
    return rules->options.four_of_a_kind && is_among(view->state.live, seat) && !view->seen.declared[seat] &&
           (!sees(view->seat, seat) || is_four_of_a_kind(view->state.hands[seat]));
}

/* Whether the rules have this phase, and its fields describe one. */
static bool is_sound_phase(const Rules *rules, const View *view) {
    const State *state = &view->state;
    const pt_toepen_options *options = &rules->options;
    bool idle = !state->waiting && state->due == PT_NOBODY, asking = is_among(state->waiting, state->turn);
    bool declared = !state->undeclared && !state->poor, raised = state->stake > options->base_stake;
    bool unled = !state->tricks && !state->in_trick && state->knocker == PT_NOBODY;
    bool fresh = unled && !raised && state->live == state->in_game;
    bool declaring = fresh || follows_blind_knock(rules, state);
    bool resumable = asking && declared && raised && is_among(state->in_game & ~state->in_trick, state->due);
    if (state->poor && !options->poverty) return false;
    switch (state->phase) {
    case PT_TOEPEN_PHASE_PLAY: return idle && declared && !has(state->in_trick, state->turn);
    case PT_TOEPEN_PHASE_ANSWER:
        return (is_blind(state) ? is_sound_blind_knock(rules, state) : resumable) && has_knocks(rules) &&
               is_among(state->live & ~state->waiting, state->knocker);
    case PT_TOEPEN_PHASE_POVERTY: return resumable && unled && options->poverty && (state->live & ~state->waiting);
    case PT_TOEPEN_PHASE_SHOW: return idle && declared && fresh && may_show(rules, view, state->turn);
    case PT_TOEPEN_PHASE_DECLARE:
        return idle && declaring && has(state->undeclared, state->turn) &&
               (stock_allows_draw(rules, state) || stock_allows_laundry(rules, state));
    case PT_TOEPEN_PHASE_CHECK:
        return asking && declaring && stock_allows_laundry(rules, state) &&
               is_among(state->live & ~state->waiting, state->due) &&
               view->seen.declared[state->due] == PT_TOEPEN_LAUNDRY && !view->seen.put_away_sizes[state->due] &&
               !view->seen.shown[state->due];
    case PT_TOEPEN_PHASE_BET: return asking && declared && fresh && options->pot && state->due == PT_NOBODY;
    case PT_TOEPEN_PHASE_BLIND:
        return asking && declared && fresh && state->due == PT_NOBODY && !(state->waiting & ~blind_seats(rules, state));
    default:
        return declared && (idle || (state->ended && fresh && !state->waiting && may_show(rules, view, state->due)));
    }
}

static pt_status verify_seats(const Rules *rules, const View *view, pt_why *why) {
    const State *state = &view->state;
    unsigned seats = all_seats(rules->options.players);
    REQUIRE(view->seat >= PT_HOST && view->seat < rules->options.players, "there is no seat {}", view->seat);
    REQUIRE(state->phase <= PT_TOEPEN_PHASE_OVER, "there is no phase {}", state->phase);
    REQUIRE(!((state->in_game | state->in_trick | state->poor) & ~seats) && !(state->live & ~state->in_game) &&
                !((state->waiting | state->undeclared) & ~state->live),
            "a seat takes part in a round that it is not in", 0);
    REQUIRE(is_among(seats, state->dealer), "there is no seat {} to deal", state->dealer);
    REQUIRE(state->knocker == PT_NOBODY || is_among(seats, state->knocker), "there is no seat {} to knock",
            state->knocker);
    REQUIRE(state->in_trick ? is_among(state->in_trick, state->leader) : state->leader == PT_NOBODY,
            "the trick has no leader", 0);
    return PT_OK;
}

/* How many cards each seat was dealt this round, by the largest hand. */
static int dealt_size(const View *view) {
    int most = 0;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        int size = view->hand_sizes[seat];
        for (int i = 0; i < PT_TOEPEN_MAX_HAND; i++) size += view->seen.played[seat][i] != PT_NO_CARD;
        most = max_int(most, size);
    }
    return most;
}

static pt_status verify_deal(const Rules *rules, const View *view, int size, pt_why *why) {
    const State *state = &view->state;
    bool final = rules->options.final && size == PT_TOEPEN_MAX_HAND &&
                 (is_over(state) || (is_final(rules, state) && state->phase == PT_TOEPEN_PHASE_PLAY));
    bool undealt = state->phase == PT_TOEPEN_PHASE_BLIND || (state->ended && rules->options.blind_knock && !size);
    REQUIRE(undealt ? !size : final || size == rules->options.hand_size, "a seat holds the wrong number of cards", 0);
    REQUIRE(state->tricks < max_int(size, 1) || (state->tricks == size && is_over(state) && !state->in_trick),
            "{} tricks cannot have been taken", state->tricks);
    for (int seat = 0; (size != PT_TOEPEN_HAND || rules->cards != PT_TOEPEN_CARDS) && seat < PT_MAX_SEATS; seat++)
        REQUIRE(!view->seen.declared[seat] && !view->seen.shown[seat], "seat {} cannot have declared or shown cards",
                seat);
    return PT_OK;
}

static pt_status place_cards(uint32_t *placed, uint32_t cards, pt_why *why) {
    REQUIRE(!(*placed & cards), "a card is there twice", 0);
    *placed |= cards;
    return PT_OK;
}

/* Checks one seat's played cards, and collects them. */
static pt_status verify_played(const View *view, int seat, int size, uint32_t *played, pt_why *why) {
    const State *state = &view->state;
    const uint8_t *cards = view->seen.played[seat];
    int count = 0, due = state->tricks + has(state->in_trick, seat);
    for (int i = 0; i < PT_TOEPEN_MAX_HAND; i++) {
        if (cards[i] == PT_NO_CARD) continue;
        REQUIRE(cards[i] < PT_TOEPEN_CARDS && count++ == i, "seat {} has played an impossible card", seat);
        TRY(place_cards(played, bit(cards[i]), why));
    }
    bool complete = has(state->live | state->in_trick, seat);
    REQUIRE(complete ? count == due : count <= due, "seat {} has played the wrong number of cards", seat);
    REQUIRE(state->trick[seat] == (has(state->in_trick, seat) ? cards[state->tricks] : PT_NO_CARD),
            "seat {}'s card in the trick is not the one it played", seat);
    int dealt = count + view->hand_sizes[seat];
    REQUIRE(dealt == size || (!dealt && !has(state->in_game, seat)), "seat {} holds the wrong number of cards", seat);
    return PT_OK;
}

static bool is_sound_declaration(const View *view, int seat) {
    const pt_toepen_seen *seen = &view->seen;
    int away = seen->put_away_sizes[seat], shown = count_bits(seen->shown[seat]);
    if (shown && (shown != PT_TOEPEN_HAND || (seen->declared[seat] != PT_TOEPEN_LAUNDRY && !is_over(&view->state))))
        return false;
    if (seen->declared[seat] && has(view->state.undeclared, seat)) return false;
    switch (seen->declared[seat]) {
    case 0:
    case PT_TOEPEN_KEEP: return !away;
    case PT_TOEPEN_DRAW: return away == 1;
    case PT_TOEPEN_LAUNDRY: return !away || away == PT_TOEPEN_HAND;
    default: return false;
    }
}

static pt_status verify_hand(const View *view, int seat, int size, uint32_t *placed, pt_why *why) {
    const pt_toepen_seen *seen = &view->seen;
    uint32_t hand = view->state.hands[seat], away = seen->put_away[seat], shown = seen->shown[seat], played = 0;
    bool known = sees(view->seat, seat);
    TRY(verify_played(view, seat, size, &played, why));
    REQUIRE(count_bits(hand) == (known ? view->hand_sizes[seat] : 0) &&
                count_bits(away) == (known ? seen->put_away_sizes[seat] : 0),
            "seat {}'s cards do not agree with their number", seat);
    REQUIRE(is_sound_declaration(view, seat), "seat {}'s declaration does not agree with its cards", seat);
    if (shown) {
        bool replaced = seen->put_away_sizes[seat] == PT_TOEPEN_HAND;
        uint32_t *pile = replaced ? &away : &hand, left = replaced ? shown : shown & ~played;
        REQUIRE((!known || *pile == left) && (replaced || count_bits(left) == view->hand_sizes[seat]),
                "seat {} has other cards than it showed", seat);
        *pile = left;
    }
    REQUIRE(seen->voids[seat] < 16, "seat {} lacks a suit that does not exist", seat);
    REQUIRE(played || !seen->voids[seat], "seat {} has played no card, so it has not failed to follow suit", seat);
    REQUIRE(!(hand & (uint32_t)CLUBS * seen->voids[seat]), "seat {} holds a suit that it did not follow", seat);
    TRY(place_cards(placed, played, why));
    TRY(place_cards(placed, hand, why));
    return place_cards(placed, away, why);
}

/* Code that loops over all eight seats counts on this of those that the rules do not have. */
static bool is_empty_seat(const View *view, int seat) {
    const State *state = &view->state;
    const pt_toepen_seen *seen = &view->seen;
    for (int i = 0; i < PT_TOEPEN_MAX_HAND; i++)
        if (seen->played[seat][i] != PT_NO_CARD) return false;
    return state->trick[seat] == PT_NO_CARD && !state->scores[seat] &&
           !(state->hands[seat] | state->bets[seat] | view->hand_sizes[seat] | seen->put_away[seat] |
             seen->shown[seat] | seen->put_away_sizes[seat] | seen->voids[seat] | seen->declared[seat]);
}

static pt_status verify_cards(const Rules *rules, const View *view, pt_why *why) {
    const State *state = &view->state;
    uint32_t placed = 0;
    int total = state->stock_size, size = dealt_size(view);
    TRY(verify_deal(rules, view, size, why));
    for (int seat = 0; seat < rules->options.players; seat++) {
        TRY(verify_hand(view, seat, size, &placed, why));
        bool dealt = view->hand_sizes[seat] || view->seen.played[seat][0] != PT_NO_CARD;
        total += dealt * size + view->seen.put_away_sizes[seat];
    }
    for (int seat = rules->options.players; seat < PT_MAX_SEATS; seat++)
        REQUIRE(is_empty_seat(view, seat), "there is no seat {} to hold cards or a score", seat);
    REQUIRE(total == rules->cards, "the pack does not have {} cards", total);
    for (int i = 0; view->seat == PT_HOST && i < state->stock_size; i++) {
        REQUIRE(state->stock[i] < PT_TOEPEN_CARDS, "the stock holds an impossible card", 0);
        TRY(place_cards(&placed, bit(state->stock[i]), why));
    }
    REQUIRE(!(placed & ~rules->pack_set), "a card is not in this pack", 0);
    return PT_OK;
}

/* A setup does not say when its knocks were made, so a knocker may have none. Four of a kind overtakes a blind knock,
 * so that may have no knocker. */
static pt_status verify_knocks(const Rules *rules, const View *view, pt_why *why) {
    unsigned in_tricks = view->state.knocker == PT_NOBODY ? 0 : (unsigned)bit(view->state.tricks + 2) - 2;
    unsigned moments = in_tricks | (rules->options.blind_knock ? 1 : 0);
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        bool may_have_knocked = seat < rules->options.players;
        REQUIRE(!(view->seen.knocks[seat] & ~(may_have_knocked ? moments : 0)), "seat {} cannot have knocked then",
                seat);
    }
    return PT_OK;
}

static pt_status verify_outlasted(const Rules *rules, const View *view, pt_why *why) {
    unsigned out = all_seats(rules->options.players) & ~view->state.in_game;
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        int earlier = 0;
        for (unsigned others = has(out, seat) ? out : 0; others; others &= others - 1)
            earlier += view->seen.outlasted[lowest(others)] < view->seen.outlasted[seat];
        REQUIRE(view->seen.outlasted[seat] == earlier, "seat {} cannot have this place", seat);
    }
    return PT_OK;
}

static pt_status verify_last_round(const Rules *rules, const View *view, pt_why *why) {
    static const pt_toepen_round none;
    const pt_toepen_round *round = &view->seen.last_round;
    unsigned seats = all_seats(rules->options.players);
    uint32_t played = 0;
    if (!memcmp(round, &none, sizeof none)) return PT_OK;
    REQUIRE(view->state.round > 1 && round->stake && !(round->live & ~seats) && is_among(seats, round->winner),
            "the last round cannot have ended so", 0);
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        for (int i = 0, count = 0; i < PT_TOEPEN_MAX_HAND; i++) {
            int card = round->played[seat][i];
            if (card == PT_NO_CARD) continue;
            REQUIRE(has(seats, seat) && card < PT_TOEPEN_CARDS && count++ == i && !has(played, card),
                    "seat {} has played an impossible card in the last round", seat);
            played |= bit(card);
        }
    }
    REQUIRE(!((played | round->shown) & ~rules->pack_set), "a card of the last round is not in this pack", 0);
    REQUIRE(!round->shown || count_bits(round->shown) == PT_TOEPEN_HAND, "the last round's winner showed no hand", 0);
    return PT_OK;
}

pt_status pt_toepen_verify(const Rules *rules, const View *view, pt_why *why) {
    TRY(verify_seats(rules, view, why));
    TRY(verify_scores(rules, &view->state, why));
    TRY(verify_ending(rules, &view->state, why));
    REQUIRE(is_sound_phase(rules, view), "the phase does not agree with the rules or with the table", 0);
    TRY(verify_cards(rules, view, why));
    TRY(verify_knocks(rules, view, why));
    TRY(verify_outlasted(rules, view, why));
    return verify_last_round(rules, view, why);
}

pt_status pt_toepen_restore(const Rules *rules, pt_toepen_game *game, const View *view, const pt_generator *generator,
                            pt_why *why) {
    REQUIRE(view->seat == PT_HOST, "only the host's view holds a whole game", 0);
    TRY(pt_toepen_verify(rules, view, why));
    game->state = view->state;
    game->seen = view->seen;
    game->generator = *generator;
    return PT_OK;
}
