#include "bits.h"

/* Each loser pays each winner alike, in the smallest whole numbers. */
int pt_payoff(int players, unsigned winners, int seat) {
    int won = count_bits(winners), lost = players - won;
    if (!won || !lost) return 0;
    if (won == 1) return has(winners, seat) ? lost : -1; /* the usual end of a playout, without dividing */
    int unit = min_int(won, lost);
    while (won % unit || lost % unit) unit--;
    return (has(winners, seat) ? lost : -won) / unit;
}
