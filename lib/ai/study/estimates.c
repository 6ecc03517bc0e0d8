/* Only the four operations are used, so every platform gives the same figures. */
#include "ai/study/estimates.h"

#include <float.h>

#include "base/unfused.h"

static const double z = WGI_NORMAL_PERCENTILE;

/* Newton's method falls toward the root, until rounding stops it. */
static double square_root(double value)
{
    if (value <= 0)
        return 0;
    for (double root = value + 1;;) {
        const double next = (root + value / root) / 2;
        if (next >= root)
            return root;
        root = next;
    }
}

/* The 97.5th percentile of Student's t. Past the table, Fisher's series is right to four figures.
 */
static double student(double freedom)
{
    static const double table[] = {12.7062, 4.30265, 3.18245, 2.77645,
                                   2.57058, 2.44691, 2.36462, 2.30600};
    if ((int32_t)freedom <= WGI_COUNT(table))
        return table[(int32_t)freedom - 1];
    const double zz = z * z;
    const double first = z * (zz + 1) / 4;
    const double second = z * ((5 * zz + 16) * zz + 3) / 96;
    const double third = z * (((3 * zz + 19) * zz + 17) * zz - 15) / 384;
    return z + (first + (second + third / freedom) / freedom) / freedom;
}

void wgi_add_deal(wgi_sample *sample, int32_t size, double total)
{
    sample->deals++;
    sample->sizes += size;
    sample->totals += total;
    sample->sizes_squared += size * size;
    sample->products += size * total;
    sample->totals_squared += total * total;
}

/* The squares of how far each deal's total is from what the mean would give it. */
static double scatter(const wgi_sample *sample, double mean)
{
    return sample->totals_squared - mean * (2 * sample->products - mean * sample->sizes_squared);
}

/*
 * Where games share deals, they count as the number of independent games that would scatter as the
 * deals do. Two imaginary deals, one won twice and one lost twice, steady that ratio in a small
 * sample. With them, games that all end one way count once a deal.
 */
wgi_estimate wgi_estimate_rate(const wgi_sample *sample)
{
    const double games = sample->sizes;
    const double rate = sample->totals / games;
    const double variance = rate * (1 - rate);
    const double trials = sample->deals < games
                              ? games * (games * variance + 1) / (scatter(sample, rate) + 2)
                              : games;
    const double centre = (rate * trials + z * z / 2) / (trials + z * z);
    const double reach = z * square_root(trials * variance + z * z / 4) / (trials + z * z);
    return (wgi_estimate){rate, rate > 0 ? centre - reach : 0, rate < 1 ? centre + reach : 1};
}

wgi_estimate wgi_estimate_mean(const wgi_sample *sample, double least, double most)
{
    const double mean = sample->totals / sample->sizes;
    const double freedom = sample->deals - 1;
    const double reach = freedom > 0
                             ? student(freedom) *
                                   square_root(scatter(sample, mean) * sample->deals / freedom) /
                                   sample->sizes
                             : DBL_MAX;
    return (wgi_estimate){mean, mean - reach > least ? mean - reach : least,
                          mean + reach < most ? mean + reach : most};
}
