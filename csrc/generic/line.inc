/* What all code on positions shares: their seal, and what the seats know. Include it after the game's seen.h. */
#include "../position/hash.h"

typedef GAME(line) Line;
typedef GAME(position) Position;
typedef GAME(children) Children;

static_assert(sizeof(Position) <= sizeof(pt_position) && sizeof(Children) <= sizeof(pt_children), "both have room");
static_assert(offsetof(Line, known) == offsetof(Game, generator), "a line is a game but for its last member");

/* From the game. Has each seat absorb the cards that its view shows and a spectator's does not. */
static inline void learn_own_cards(const Rules *rules, Line *line);
/* Has the seats absorb what they saw of a move that has been applied and recorded. */
static inline void learn_move(const Rules *rules, Line *line, const State *before, const Move *move);
/* Records what needs the turn when a round or deal has ended, since the position then forgets it. */
static inline void record_end(Game *game);

/* After cards have left the stock. Who is on turn can tell something about them, as when it has four of a kind. */
PT_NOINLINE void learn_deal(const Rules *rules, Line *line) {
    absorb(&line->known.by_all, (uint8_t)line->state.turn | (uint64_t)line->state.phase << 8);
    learn_own_cards(rules, line);
}

PT_INLINE void forget_move(Position *position) { memset(&position->move, 0xff, sizeof position->move); }

/* The seal tells a position from zeroed or stray memory, which compiled Python can hand over after a failed lookup. */
PT_INLINE uint64_t seal_of(const Rules *rules) { return (uintptr_t)rules ^ 0x9e3779b97f4a7c15u; }
PT_INLINE bool is_sealed(const Position *position) { return position->seal == seal_of(position->rules); }
