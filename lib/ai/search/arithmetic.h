/* What a search needs of libm, by the four operations alone, and its random numbers. */
#ifndef WGI_SEARCH_ARITHMETIC_H
#define WGI_SEARCH_ARITHMETIC_H

#include "base/rng.h"
#include "base/unfused.h"

/* For x up to 0. It is never 0 itself: anything below -600 counts as that. */
double wgi_exp(double x);

/* For x above 0, and not subnormal. */
double wgi_log(double x);

double wgi_draw_gumbel(wg_rng *rng);

/* From the gamma distribution with a scale of 1. The result is above 0. */
double wgi_draw_gamma(wg_rng *rng, double shape);

static inline double wgi_lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double wgi_greater(double a, double b)
{
    return a > b ? a : b;
}

#endif
