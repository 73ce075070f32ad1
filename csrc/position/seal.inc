/* Telling a position from zeroed or stray memory, which compiled Python can hand over after a failed lookup. */

typedef GAME(position) Position;
typedef GAME(children) Children;

static_assert(sizeof(Position) <= sizeof(pt_position) && sizeof(Children) <= sizeof(pt_children), "both have room");

PT_INLINE uint64_t seal_of(const Rules *rules) { return (uintptr_t)rules ^ 0x9e3779b97f4a7c15u; }
PT_INLINE bool is_sealed(const Position *position) { return position->seal == seal_of(position->rules); }
