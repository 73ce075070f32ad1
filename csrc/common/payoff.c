#include "payoff.h"

int pt_payoff(int players, unsigned winners, int seat) { return payoff_by_winners(players, winners, seat); }
