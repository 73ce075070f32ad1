/* Bots. Part of pytoep.h. Each is given the view of a seat that has a legal move. */

/* The rule of thumb's move. False if a seat that is not on turn had better wait. */
bool pt_toepen_rule_move(const pt_toepen_rules *rules, const pt_toepen_view *view, uint64_t seed, pt_toepen_move *move);
bool pt_tock_rule_move(const pt_tock_rules *rules, const pt_tock_view *view, uint64_t seed, pt_tock_move *move);
