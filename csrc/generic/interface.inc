/* The game interface: all that the templates in this folder, ai/ and training/ may ask of a game.
 *
 * A template names no game. Each game's .c file includes its own interface.h and then the template, so the template is
 * compiled once per game and every hot call is direct. That interface.h ends by including this file, which has the
 * compiler check it. It also defines:
 *
 *   GAME(name)  the public name, such as pt_tock_name
 *   Rules       has `options.players`
 *   State       has no pointers, and has `turn`, `winners`, `ended`, `stock` (top card last) and `stock_size`
 *   Move        is equal to another only if their bytes are
 *   MoveGen     the moves of one position, counted but not yet built
 *
 * and BUILT_TOGETHER, the number of moves that are best built at once by a search that will play them all.
 */

typedef GAME(game) Game;
typedef GAME(view) View;

/* Exactly one of these three holds. */
static inline bool in_play(const State *state);
static inline bool awaits_deal(const State *state);
static inline bool is_over(const State *state);

/* Whether a seat may make the moves that it would have on its turn, without waiting for that turn. */
static inline bool may_go_ahead(const State *state, int seat);

/* Counts the moves of the seat on turn. While the game is in play there is at least one. */
static inline uint32_t count_moves(const Rules *rules, const State *state, MoveGen *gen);
/* Builds one of those moves in place. Returning it would make the caller wait for the stores to its bytes. */
static inline void nth_move(const Rules *rules, const State *state, const MoveGen *gen, uint32_t index, Move *move);
/* Builds those from number `first` to just before `end`. */
static inline void build_moves(const Rules *rules, const State *state, const MoveGen *gen, uint32_t first, uint32_t end,
                               Move *moves);
/* Plays a legal move, without checking it or starting the next deal. `log` may be NULL. */
static inline void apply(const Rules *rules, State *state, int seat, const Move *move, pt_log *log);

/* Makes a zeroed state ready for its first deal. */
static inline void init_state(const Rules *rules, State *state);
/* Whether the stock as it lies may yet be drawn from. */
static inline bool needs_stock(const State *state);
/* Readies the stock for the next deal, and returns how many of its top cards must then be drawn at random from it. */
static inline uint32_t prepare_stock(const Rules *rules, State *state, pt_log *log);
/* Starts that deal, from the top of the stock. A game may leave the cards for a later move to deal. */
static inline void deal(const Rules *rules, State *state, pt_log *log);

/* Is 0 until the game is over, and adds up to 0 over the seats. */
static inline int64_t payoff(const Rules *rules, const State *state, int seat);
