/* Reads the result of a search, in either game. */
#include "approx.h"

void pt_search_merge(pt_search *search, const pt_search *other) {
    search->usual_total += other->usual_total;
    search->iterations += other->iterations;
    for (uint32_t i = 0; i < search->count; i++) {
        pt_tally *tally = &search->tallies[i];
        tally->gain += other->tallies[i].gain;
        tally->squares += other->tallies[i].squares;
        tally->chances += other->tallies[i].chances;
        tally->visits += other->tallies[i].visits;
    }
}

static double mean(double total, double count) { return count > 0 ? total / count : 0; }

/* The prior counts for some visits, so that a few lucky results cannot make a move the best. */
static double expected_gain(const pt_search *search, uint32_t index) {
    const pt_tally *tally = &search->tallies[index];
    double prior_visits = tally->visits ? search->prior_visits : 1;
    return (tally->gain + prior_visits * tally->prior) / ((double)tally->visits + prior_visits);
}

pt_hint pt_search_hint(const pt_search *search, uint32_t index) {
    const pt_tally *usual = &search->tallies[search->usual], *tally = &search->tallies[index];
    double gain = expected_gain(search, index), utility = mean(search->usual_total, (double)usual->visits) + gain;
    pt_hint hint = {.gain = gain, .chance = utility < 0 ? 0 : utility > 1 ? 1 : utility, .visits = tally->visits};
    if (!search->unit) return hint;
    hint.chance =
        tally->visits ? mean(tally->chances, (double)tally->visits) : mean(usual->chances, (double)usual->visits);
    hint.payoff = search->origin + search->unit * utility;
    return hint;
}

uint32_t pt_search_best(const pt_search *search) {
    uint32_t best = search->usual;
    for (uint32_t i = 0; i < search->count; i++)
        if (expected_gain(search, i) > expected_gain(search, best)) best = i;
    return best;
}
