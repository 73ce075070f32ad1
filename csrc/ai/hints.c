/* Reads the result of a search, in either game. */
#include "approx.h"

void pt_search_merge(pt_search *search, const pt_search *other) {
    search->usual_total += other->usual_total;
    search->usual_squares += other->usual_squares;
    search->iterations += other->iterations;
    for (uint32_t i = 0; i < search->count; i++) {
        pt_tally *tally = &search->tallies[i];
        tally->gain += other->tallies[i].gain;
        tally->squares += other->tallies[i].squares;
        tally->products += other->tallies[i].products;
        tally->chances += other->tallies[i].chances;
        tally->visits += other->tallies[i].visits;
        for (int at = 0; at < PT_MEASURES; at++) tally->measures[at] += other->tallies[i].measures[at];
    }
}

static double mean(double total, double count) { return count > 0 ? total / count : 0; }

/* The prior counts for some visits, so that a few lucky results cannot make a move the best. */
static double expected_gain(const pt_search *search, uint32_t index) {
    const pt_tally *tally = &search->tallies[index];
    double prior_visits = tally->visits ? search->prior_visits : 1;
    return (tally->gain + prior_visits * tally->prior) / ((double)tally->visits + prior_visits);
}

uint32_t pt_search_best(const pt_search *search) {
    uint32_t best = search->usual;
    for (uint32_t i = 0; i < search->count; i++)
        if (expected_gain(search, i) > expected_gain(search, best)) best = i;
    return best;
}

/* Before any result, utility is taken to vary by this much. */
static const double FIRST_SQUARE = 0.01;
/* Results are not independent: a likely world is searched several times running, and the tree changes as it grows. This
 * factor on the variance brings the errors to the spread between seeds, which bench/test_analysis.py measures. */
static const double DEPENDENCE = 1.5;

/* The variance of a mean. A few results could agree by chance, so one more of a `typical` size is added. */
static double variance_of_mean(double total, double squares, double count, double typical) {
    double spread = squares - total * mean(total, count);
    return DEPENDENCE * ((spread > 0 ? spread : 0) + typical) / (count > 1 ? count * count : 1);
}

static double typical_square(const pt_search *search) {
    double squares = FIRST_SQUARE, visits = 1;
    for (uint32_t i = 0; i < search->count; i++) {
        if (i == search->usual) continue;
        squares += search->tallies[i].squares;
        visits += (double)search->tallies[i].visits;
    }
    return squares / visits;
}

/* What the prior adds to the measured gain counts as error, so that the prior alone cannot tell two moves apart. */
static double gain_variance(const pt_search *search, uint32_t index, double typical) {
    const pt_tally *tally = &search->tallies[index];
    if (index == search->usual) return 0;
    double visits = (double)tally->visits, added = visits ? expected_gain(search, index) - tally->gain / visits : 0;
    return variance_of_mean(tally->gain, tally->squares, visits, typical) + added * added;
}

/* The covariance of the policy move's mean utility with another move's mean gain. It is mostly negative: where the
 * policy's move is unlucky, the others tend to gain. */
static double covariance(const pt_search *search, const pt_tally *tally) {
    double worlds = (double)search->tallies[search->usual].visits;
    double centred = tally->products - tally->gain * mean(search->usual_total, worlds);
    return DEPENDENCE * mean(mean(centred, (double)tally->visits), worlds);
}

/* The part of a hint that does not depend on which move is best. */
static pt_hint estimate(const pt_search *search, uint32_t index) {
    const pt_tally *usual = &search->tallies[search->usual], *tally = &search->tallies[index];
    double utility = mean(search->usual_total, (double)usual->visits) + expected_gain(search, index);
    pt_hint hint = {.chance = utility < 0 ? 0 : utility > 1 ? 1 : utility, .visits = tally->visits};
    for (int at = 0; at < PT_MEASURES; at++) hint.measures[at] = mean(tally->measures[at], (double)tally->visits);
    if (!search->unit) return hint;
    const pt_tally *tried = tally->visits ? tally : usual;
    hint.chance = mean(tried->chances, (double)tried->visits);
    hint.payoff = search->origin + search->unit * utility;
    return hint;
}

void pt_search_hints(const pt_search *search, pt_hint *hints) {
    uint32_t best = pt_search_best(search);
    double unit = search->unit ? search->unit : 1, typical = typical_square(search);
    double worlds = (double)search->tallies[search->usual].visits;
    double shared = variance_of_mean(search->usual_total, search->usual_squares, worlds, FIRST_SQUARE);
    for (uint32_t i = 0; i < search->count; i++) {
        double own = gain_variance(search, i, typical);
        double both = shared + own + 2 * covariance(search, &search->tallies[i]);
        hints[i] = estimate(search, i);
        hints[i].error = unit * square_root((float)(both > 0 ? both : shared + own));
        hints[i].loss = unit * (expected_gain(search, best) - expected_gain(search, i));
        if (i != best) hints[i].loss_error = unit * square_root((float)(own + gain_variance(search, best, typical)));
    }
}
