/* Every name that pytoep.h declared in version 0.1.0. This must go on compiling and linking, as C and as C++, so never
 * change it. Constants' values, fields' widths and arrays' sizes may change, and are not checked. */
#include "pytoep.h"

int constants[] = {PT_MAX_SEATS,
                   PT_NOBODY,
                   PT_ON_TURN,
                   PT_SPECTATOR,
                   PT_HOST,
                   PT_NO_CARD,
                   PT_MAX_KEY,
                   PT_MAX_EVENTS,
                   PT_TOEPEN_CARDS,
                   PT_TOEPEN_HAND,
                   PT_TOEPEN_MAX_MOVES,
                   PT_TOEPEN_KNOCKING_ANY,
                   PT_TOEPEN_KNOCKING_TURN,
                   PT_TOEPEN_KNOCKING_OFF,
                   PT_TOEPEN_DEALER_WINNER,
                   PT_TOEPEN_DEALER_ROTATE,
                   PT_TOEPEN_ENDS_LAST_STANDING,
                   PT_TOEPEN_ENDS_FIRST_OUT,
                   PT_TOEPEN_JACK_OFF,
                   PT_TOEPEN_JACK_BONUS,
                   PT_TOEPEN_JACK_DOUBLE,
                   PT_TOCK_SEATS,
                   PT_TOCK_HAND,
                   PT_TOCK_RANKS,
                   PT_TOCK_JOKER,
                   PT_TOCK_ANY_SUIT,
                   PT_TOCK_MAX_CARDS,
                   PT_TOCK_LANE,
                   PT_TOCK_BASE,
                   PT_TOCK_GUARD,
                   PT_TOCK_MAX_NEXT_LEGS,
                   PT_TOCK_MAX_MOVES,
                   PT_TOCK_DEALER_SHUFFLE,
                   PT_TOCK_DEALER_DEAL,
                   PT_TOCK_JOKER_RUN,
                   PT_TOCK_JOKER_WILD,
                   PT_TOCK_ENTRY_FORCED,
                   PT_TOCK_ENTRY_OPTIONAL,
                   PT_TOCK_OVERSHOOT_LAP,
                   PT_TOCK_OVERSHOOT_ILLEGAL,
                   PT_TOCK_STUCK_DISCARD,
                   PT_TOCK_STUCK_FOLD,
                   PT_PAGE_MOVES,
                   PT_TOEPEN_LONGEST_LINE,
                   PT_TOCK_LONGEST_LINE,
                   PT_LAYOUT_VERSION,
                   PT_MAX_BATCH,
                   PT_MAX_ENTRY,
                   PT_TOEPEN_ACTIONS,
                   PT_TOCK_ACTION_GIVE,
                   PT_TOCK_ACTION_DISCARD,
                   PT_TOCK_ACTION_FOLD,
                   PT_TOCK_ACTION_WILD,
                   PT_TOCK_ACTION_OUT,
                   PT_TOCK_ACTION_STEP,
                   PT_TOCK_ACTION_LEG,
                   PT_TOCK_ACTION_SWAP,
                   PT_TOCK_ACTION_PUSH,
                   PT_TOCK_ACTIONS};

pt_status status_values[] = {PT_OK,
                             PT_BAD_RULES,
                             PT_BAD_POSITION,
                             PT_PAGE_FULL,
                             PT_GAME_OVER,
                             PT_NO_SUCH_SEAT,
                             PT_NOT_YOUR_TURN,
                             PT_MALFORMED_MOVE,
                             PT_CARD_NOT_HELD,
                             PT_AMBIGUOUS_CARD,
                             PT_MUST_FOLLOW_SUIT,
                             PT_MUST_PLAY_CARD,
                             PT_MUST_ANSWER,
                             PT_MUST_SHOW,
                             PT_MUST_DECLARE,
                             PT_MUST_TRUST_OR_CHECK,
                             PT_MUST_BET_OR_PASS,
                             PT_MUST_CALL,
                             PT_NOT_IN_RULES,
                             PT_NOT_LIVE,
                             PT_CANNOT_KNOCK_NOW,
                             PT_KNOCKED_LAST,
                             PT_PLAYING_FOR_LIFE,
                             PT_NEEDS_THREE_OF_A_KIND,
                             PT_STOCK_TOO_SMALL,
                             PT_BET_OUT_OF_RANGE,
                             PT_MUST_GIVE,
                             PT_NOT_GIVING,
                             PT_MUST_MOVE,
                             PT_MUST_DISCARD,
                             PT_MUST_FOLD,
                             PT_JOKER_NEEDS_RANK,
                             PT_NOT_WILD,
                             PT_CANNOT_COME_OUT,
                             PT_CANNOT_SWAP,
                             PT_CANNOT_SPLIT,
                             PT_BASE_EMPTY,
                             PT_NO_SUCH_PLACE,
                             PT_NO_PAWN,
                             PT_NOT_YOUR_PAWN,
                             PT_WRONG_DISTANCE,
                             PT_GUARD_BLOCKS,
                             PT_GUARD_PROTECTED,
                             PT_LANE_BLOCKED,
                             PT_LANE_FORWARD_ONLY,
                             PT_MUST_GO_HOME,
                             PT_CANNOT_PASS_GATE,
                             PT_PAWN_MOVED_TWICE,
                             PT_TOO_MANY_LEGS,
                             PT_NOT_SEVEN_STEPS,
                             PT_SWAP_IN_LANE,
                             PT_SWAP_OWN_PAWNS};
pt_event_type event_type_values[] = {
    PT_EVENT_DEAL_STARTED,  PT_EVENT_CARDS_DEALT,   PT_EVENT_CARDS_DRAWN,     PT_EVENT_CARD_PLAYED,
    PT_EVENT_GAME_WON,      PT_EVENT_KNOCKED,       PT_EVENT_POVERTY_CALLED,  PT_EVENT_SAID,
    PT_EVENT_BET_PLACED,    PT_EVENT_CARDS_SHOWN,   PT_EVENT_CARDS_PUT_AWAY,  PT_EVENT_TRICK_TAKEN,
    PT_EVENT_SCORE_CHANGED, PT_EVENT_SEAT_OUT,      PT_EVENT_ROUND_WON,       PT_EVENT_SHUFFLED,
    PT_EVENT_CARD_GIVEN,    PT_EVENT_CARD_RECEIVED, PT_EVENT_CARDS_DISCARDED, PT_EVENT_PAWN_MOVED,
    PT_EVENT_PAWN_CAPTURED, PT_EVENT_PAWNS_SWAPPED};
pt_toepen_word toepen_word_values[] = {PT_TOEPEN_KNOCK, PT_TOEPEN_CALL, PT_TOEPEN_FOLD,    PT_TOEPEN_SHOW,
                                       PT_TOEPEN_KEEP,  PT_TOEPEN_DRAW, PT_TOEPEN_LAUNDRY, PT_TOEPEN_TRUST,
                                       PT_TOEPEN_CHECK, PT_TOEPEN_PASS, PT_TOEPEN_BET,     PT_TOEPEN_ANY_SUIT};
pt_toepen_phase toepen_phase_values[] = {PT_TOEPEN_PHASE_PLAY, PT_TOEPEN_PHASE_ANSWER,  PT_TOEPEN_PHASE_POVERTY,
                                         PT_TOEPEN_PHASE_SHOW, PT_TOEPEN_PHASE_DECLARE, PT_TOEPEN_PHASE_CHECK,
                                         PT_TOEPEN_PHASE_BET,  PT_TOEPEN_PHASE_OVER,    PT_TOEPEN_PHASE_DEAL};
pt_toepen_cause toepen_cause_values[] = {
    PT_TOEPEN_CAUSE_SETUP,          PT_TOEPEN_CAUSE_LOST_ROUND,   PT_TOEPEN_CAUSE_FOLDED,
    PT_TOEPEN_CAUSE_FOUR_OF_A_KIND, PT_TOEPEN_CAUSE_WRONG_CHECK,  PT_TOEPEN_CAUSE_FALSE_LAUNDRY,
    PT_TOEPEN_CAUSE_JACK_BONUS,     PT_TOEPEN_CAUSE_LOST_TO_JACK, PT_TOEPEN_CAUSE_ANTE,
    PT_TOEPEN_CAUSE_TOP_UP,         PT_TOEPEN_CAUSE_BET_WON,      PT_TOEPEN_CAUSE_BET_LOST,
    PT_TOEPEN_CAUSE_PASS_PENALTY,   PT_TOEPEN_CAUSE_POT_SHARED};
pt_tock_kind tock_kind_values[] = {PT_TOCK_STEP, PT_TOCK_OUT,     PT_TOCK_SWAP,
                                   PT_TOCK_GIVE, PT_TOCK_DISCARD, PT_TOCK_FOLD};
pt_tock_phase tock_phase_values[] = {PT_TOCK_PHASE_PLAY, PT_TOCK_PHASE_GIVE, PT_TOCK_PHASE_OVER, PT_TOCK_PHASE_DEAL};
pt_drill drill_values[] = {PT_DRILL_GENERATE, PT_DRILL_CHECK, PT_DRILL_COPY, PT_DRILL_APPLY};

#define F(field) sizeof value->field
#define FIELDS(type, ...)                                                                                              \
    size_t fields_of_##type(const type *value) {                                                                       \
        size_t sizes[] = {__VA_ARGS__};                                                                                \
        return sizeof sizes;                                                                                           \
    }

FIELDS(pt_why, F(status), F(subject), F(text), F(value))
FIELDS(pt_generator, F(key), F(shuffles))
FIELDS(pt_event, F(amount), F(total), F(type), F(seat), F(other), F(detail), F(secret), F(count), F(items))
FIELDS(pt_log, F(count), F(events))
FIELDS(pt_toepen_options, F(players), F(limit), F(base_stake), F(knocking), F(dealer), F(ends), F(folded_cards_win),
       F(four_of_a_kind), F(toep_chance), F(dirty_laundry), F(poverty), F(laundry_seven), F(jack_win), F(pot), F(ante),
       F(floor), F(top_up), F(pass_penalty), F(rounds), F(max_bet))
FIELDS(pt_toepen_rules, F(options))
FIELDS(pt_toepen_move, F(what), F(amount))
FIELDS(pt_toepen_state, F(scores), F(pot), F(hands), F(bets), F(round), F(stock), F(stock_size), F(trick), F(phase),
       F(stake), F(tricks), F(turn), F(dealer), F(knocker), F(leader), F(due), F(in_game), F(live), F(winners),
       F(in_trick), F(waiting), F(undeclared), F(poor))
FIELDS(pt_toepen_seen, F(put_away), F(shown), F(put_away_sizes), F(played), F(voids), F(declared))
FIELDS(pt_toepen_game, F(state), F(seen), F(generator))
FIELDS(pt_toepen_view, F(state), F(seen), F(hand_sizes), F(seat))
FIELDS(pt_toepen_setup, F(scores), F(has_scores), F(hands), F(hand_sizes), F(stock), F(stock_size), F(dealer))
FIELDS(pt_tock_numbers, F(count), F(items))
FIELDS(pt_tock_options, F(players), F(teams), F(side), F(gate), F(decks), F(jokers), F(dealer_moves), F(exchange),
       F(joker), F(king_sweeps), F(seven_sweeps), F(seven_pawns), F(five_moves_any), F(swap_own), F(swap_guard),
       F(guard_returns), F(home_entry), F(overshoot), F(stuck), F(deals), F(ace), F(king), F(jack), F(four))
FIELDS(pt_tock_square, F(to_gate), F(depth), F(lap), F(lane))
FIELDS(pt_tock_rules, F(options), F(track), F(cards), F(starts), F(partners), F(step_kinds), F(distances), F(out_ranks),
       F(sweeping_ranks), F(ahead), F(behind), F(squares), F(clear))
FIELDS(pt_tock_leg, F(from), F(to))
FIELDS(pt_tock_move, F(kind), F(card), F(rank), F(leg_count), F(legs))
FIELDS(pt_tock_board, F(pawns), F(guards))
FIELDS(pt_tock_hand, F(held), F(twins))
FIELDS(pt_tock_state, F(hands), F(board), F(gifts), F(phase), F(cycle), F(turn), F(dealer), F(winners), F(stock_size),
       F(stock))
FIELDS(pt_tock_seen, F(deal), F(lacks), F(face_up), F(gave), F(last_seat), F(last_move))
FIELDS(pt_tock_game, F(state), F(seen), F(generator))
FIELDS(pt_tock_view, F(seen), F(pawns), F(scores), F(hands), F(hand_sizes), F(stock), F(stock_size), F(phase),
       F(winners), F(seat), F(turn), F(dealer))
FIELDS(pt_tock_setup, F(pawns), F(hands), F(hand_sizes), F(stock), F(stock_size), F(giving), F(turn))
FIELDS(pt_toepen_page, F(top), F(moves), F(seats), F(count))
FIELDS(pt_toepen_journal, F(rules), F(game), F(page))
FIELDS(pt_tock_page, F(top), F(moves), F(seats), F(count))
FIELDS(pt_tock_journal, F(rules), F(game), F(page))
FIELDS(pt_perft, F(leaves), F(moves), F(depth), F(level))
FIELDS(pt_playouts, F(seed), F(next), F(end), F(max_moves), F(moves), F(unfinished), F(wins), F(random), F(played))
FIELDS(pt_tally, F(gain), F(squares), F(visits), F(promise))
FIELDS(pt_search, F(tallies), F(count), F(usual), F(usual_total), F(iterations), F(nodes), F(most_nodes))
FIELDS(pt_toepen_observation, F(hand), F(put_away), F(trick), F(shown), F(played), F(led), F(voids), F(phase), F(turn),
       F(dealer), F(leader), F(knocker), F(due), F(in_game), F(live), F(waiting), F(hand_sizes), F(declared), F(points),
       F(gains), F(losses), F(bets), F(stake), F(tricks), F(stock_size), F(pot), F(rounds_left))
FIELDS(pt_tock_observation, F(hand), F(given), F(received), F(seen), F(lacks), F(track), F(squares), F(to_gate),
       F(lane), F(moved), F(guards), F(turn), F(dealer), F(hand_sizes), F(giving), F(wild), F(steps_left),
       F(stock_size), F(cycle))
FIELDS(pt_toepen_slot, F(legal), F(random), F(moves), F(draft), F(game))
FIELDS(pt_tock_slot, F(legal), F(random), F(moves), F(draft), F(game))
FIELDS(pt_batch, F(size), F(max_moves), F(slots), F(observations), F(masks), F(turns), F(rewards), F(terminated),
       F(truncated))
FIELDS(pt_supply, F(count), F(cards), F(pool_size), F(pool))

/* A pointer of the function's released type, which the linker has to fill in. */
#define FUNCTION(result, name, ...) result (*pointer_to_##name)(__VA_ARGS__) = name

FUNCTION(void, pt_log_blank, pt_log *, int);
FUNCTION(int, pt_payoff, int, unsigned, int);
FUNCTION(void, pt_toepen_standard, pt_toepen_options *);
FUNCTION(pt_status, pt_toepen_make_rules, pt_toepen_rules *, const pt_toepen_options *, pt_why *);
FUNCTION(void, pt_toepen_start, const pt_toepen_rules *, pt_toepen_game *, const pt_generator *);
FUNCTION(pt_status, pt_toepen_set_up, const pt_toepen_rules *, pt_toepen_game *, const pt_toepen_setup *,
         const pt_generator *, pt_why *);
FUNCTION(pt_status, pt_toepen_restore, const pt_toepen_rules *, pt_toepen_game *, const pt_toepen_view *,
         const pt_generator *, pt_why *);
FUNCTION(void, pt_toepen_opening, const pt_toepen_rules *, const pt_toepen_game *, pt_log *);
FUNCTION(uint32_t, pt_toepen_moves, const pt_toepen_rules *, const pt_toepen_state *, int, pt_toepen_move *, uint32_t);
FUNCTION(pt_status, pt_toepen_check, const pt_toepen_rules *, const pt_toepen_state *, int, const pt_toepen_move *,
         pt_why *);
FUNCTION(pt_status, pt_toepen_play, const pt_toepen_rules *, pt_toepen_game *, int, const pt_toepen_move *, pt_log *,
         pt_why *);
FUNCTION(size_t, pt_toepen_key, const pt_toepen_rules *, const pt_toepen_state *, uint8_t *);
FUNCTION(void, pt_toepen_look, const pt_toepen_rules *, const pt_toepen_game *, int, pt_toepen_view *);
FUNCTION(pt_status, pt_toepen_verify, const pt_toepen_rules *, const pt_toepen_view *, pt_why *);
FUNCTION(void, pt_toepen_view_state, const pt_toepen_rules *, const pt_toepen_view *, pt_toepen_state *);
FUNCTION(void, pt_tock_standard, pt_tock_options *);
FUNCTION(pt_status, pt_tock_make_rules, pt_tock_rules *, const pt_tock_options *, pt_why *);
FUNCTION(void, pt_tock_start, const pt_tock_rules *, pt_tock_game *, const pt_generator *);
FUNCTION(pt_status, pt_tock_set_up, const pt_tock_rules *, pt_tock_game *, const pt_tock_setup *, const pt_generator *,
         pt_why *);
FUNCTION(pt_status, pt_tock_restore, const pt_tock_rules *, pt_tock_game *, const pt_tock_view *, const pt_generator *,
         pt_why *);
FUNCTION(void, pt_tock_opening, const pt_tock_rules *, const pt_tock_game *, pt_log *);
FUNCTION(uint32_t, pt_tock_moves, const pt_tock_rules *, const pt_tock_state *, int, pt_tock_move *, uint32_t);
FUNCTION(pt_status, pt_tock_check, const pt_tock_rules *, const pt_tock_state *, int, const pt_tock_move *, pt_why *);
FUNCTION(pt_status, pt_tock_play, const pt_tock_rules *, pt_tock_game *, int, const pt_tock_move *, pt_log *, pt_why *);
FUNCTION(size_t, pt_tock_key, const pt_tock_rules *, const pt_tock_state *, uint8_t *);
FUNCTION(void, pt_tock_look, const pt_tock_rules *, const pt_tock_game *, int, pt_tock_view *);
FUNCTION(pt_status, pt_tock_verify, const pt_tock_rules *, const pt_tock_view *, pt_why *);
FUNCTION(void, pt_tock_view_state, const pt_tock_rules *, const pt_tock_view *, pt_tock_state *);
FUNCTION(pt_status, pt_tock_next_legs, const pt_tock_rules *, const pt_tock_state *, int, const pt_tock_move *,
         pt_tock_leg *, uint32_t *, pt_why *);
FUNCTION(pt_status, pt_tock_played_seat, const pt_tock_rules *, const pt_tock_state *, const pt_tock_move *, int *,
         pt_why *);
FUNCTION(void, pt_toepen_journal_turn_page, pt_toepen_journal *);
FUNCTION(int, pt_toepen_journal_play, void *, const void *, int);
FUNCTION(bool, pt_toepen_journal_undo, pt_toepen_journal *);
FUNCTION(uint32_t, pt_toepen_journal_list, const void *, void *, uint32_t);
FUNCTION(uint32_t, pt_toepen_page_next_cards, const pt_toepen_rules *, pt_toepen_game *, const pt_toepen_page *,
         uint32_t, pt_log *);
FUNCTION(void, pt_tock_journal_turn_page, pt_tock_journal *);
FUNCTION(int, pt_tock_journal_play, void *, const void *, int);
FUNCTION(bool, pt_tock_journal_undo, pt_tock_journal *);
FUNCTION(uint32_t, pt_tock_journal_list, const void *, void *, uint32_t);
FUNCTION(uint32_t, pt_tock_page_next_cards, const pt_tock_rules *, pt_tock_game *, const pt_tock_page *, uint32_t,
         pt_log *);
FUNCTION(size_t, pt_toepen_perft_bytes, uint32_t);
FUNCTION(bool, pt_toepen_perft_run, const pt_toepen_rules *, const pt_toepen_state *, pt_perft *, void *, uint64_t);
FUNCTION(bool, pt_toepen_playouts_run, const pt_toepen_rules *, const pt_toepen_state *, pt_playouts *,
         pt_toepen_state *, uint64_t);
FUNCTION(bool, pt_toepen_descend, const pt_toepen_rules *, pt_toepen_state *, const pt_toepen_move *);
FUNCTION(uint64_t, pt_toepen_drill_run, const pt_toepen_rules *, const pt_toepen_state *, pt_drill, pt_toepen_move *,
         uint32_t, uint64_t);
FUNCTION(size_t, pt_tock_perft_bytes, uint32_t);
FUNCTION(bool, pt_tock_perft_run, const pt_tock_rules *, const pt_tock_state *, pt_perft *, void *, uint64_t);
FUNCTION(bool, pt_tock_playouts_run, const pt_tock_rules *, const pt_tock_state *, pt_playouts *, pt_tock_state *,
         uint64_t);
FUNCTION(bool, pt_tock_descend, const pt_tock_rules *, pt_tock_state *, const pt_tock_move *);
FUNCTION(uint64_t, pt_tock_drill_run, const pt_tock_rules *, const pt_tock_state *, pt_drill, pt_tock_move *, uint32_t,
         uint64_t);
FUNCTION(pt_status, pt_toepen_sample, const pt_toepen_rules *, pt_toepen_game *, const pt_toepen_view *,
         const pt_generator *, pt_why *);
FUNCTION(pt_status, pt_tock_sample, const pt_tock_rules *, pt_tock_game *, const pt_tock_view *, const pt_generator *,
         pt_why *);
FUNCTION(bool, pt_toepen_rule_move, const pt_toepen_rules *, const pt_toepen_view *, uint64_t, pt_toepen_move *);
FUNCTION(uint64_t, pt_toepen_search_bytes, const pt_toepen_rules *, const pt_toepen_view *, uint32_t);
FUNCTION(pt_search *, pt_toepen_search_start, const pt_toepen_rules *, const pt_toepen_view *, uint64_t, uint32_t,
         void *, size_t);
FUNCTION(void, pt_toepen_search_run, pt_search *, uint64_t);
FUNCTION(bool, pt_tock_rule_move, const pt_tock_rules *, const pt_tock_view *, uint64_t, pt_tock_move *);
FUNCTION(uint64_t, pt_tock_search_bytes, const pt_tock_rules *, const pt_tock_view *, uint32_t);
FUNCTION(pt_search *, pt_tock_search_start, const pt_tock_rules *, const pt_tock_view *, uint64_t, uint32_t, void *,
         size_t);
FUNCTION(void, pt_tock_search_run, pt_search *, uint64_t);
FUNCTION(uint32_t, pt_toepen_actions, const pt_toepen_rules *, const pt_toepen_state *, const pt_toepen_move *,
         uint16_t *);
FUNCTION(int, pt_toepen_enter, const pt_toepen_rules *, const pt_toepen_state *, pt_toepen_move *, int);
FUNCTION(uint32_t, pt_toepen_spell, const pt_toepen_rules *, const pt_toepen_state *, const pt_toepen_move *,
         uint16_t *);
FUNCTION(void, pt_toepen_play_legal, const pt_toepen_rules *, pt_toepen_game *, const pt_toepen_move *);
FUNCTION(void, pt_toepen_batch_seed, const pt_batch *, const pt_generator *, uint64_t);
FUNCTION(uint32_t, pt_toepen_batch_check, const pt_batch *, const int64_t *);
FUNCTION(void, pt_toepen_batch_random, const pt_batch *, int64_t *);
FUNCTION(void, pt_toepen_batch_run, const pt_toepen_rules *, const pt_batch *, const int64_t *, uint32_t, uint32_t);
FUNCTION(void, pt_toepen_play_supplied, const pt_toepen_rules *, pt_toepen_game *, const pt_toepen_move *, pt_supply *,
         pt_log *);
FUNCTION(uint32_t, pt_tock_actions, const pt_tock_rules *, const pt_tock_state *, const pt_tock_move *, uint16_t *);
FUNCTION(int, pt_tock_enter, const pt_tock_rules *, const pt_tock_state *, pt_tock_move *, int);
FUNCTION(uint32_t, pt_tock_spell, const pt_tock_rules *, const pt_tock_state *, const pt_tock_move *, uint16_t *);
FUNCTION(void, pt_tock_play_legal, const pt_tock_rules *, pt_tock_game *, const pt_tock_move *);
FUNCTION(void, pt_tock_batch_seed, const pt_batch *, const pt_generator *, uint64_t);
FUNCTION(uint32_t, pt_tock_batch_check, const pt_batch *, const int64_t *);
FUNCTION(void, pt_tock_batch_random, const pt_batch *, int64_t *);
FUNCTION(void, pt_tock_batch_run, const pt_tock_rules *, const pt_batch *, const int64_t *, uint32_t, uint32_t);
FUNCTION(void, pt_tock_play_supplied, const pt_tock_rules *, pt_tock_game *, const pt_tock_move *, pt_supply *,
         pt_log *);

/* These two take any pointer for the observation, so only a call is checked. */
void toepen_observe(const pt_toepen_rules *rules, const pt_toepen_view *view, const pt_toepen_move *draft,
                    pt_toepen_observation *observation) {
    pt_toepen_observe(rules, view, draft, observation);
}

void tock_observe(const pt_tock_rules *rules, const pt_tock_view *view, const pt_tock_move *draft,
                  pt_tock_observation *observation) {
    pt_tock_observe(rules, view, draft, observation);
}
