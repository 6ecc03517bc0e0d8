#include "common/statistics.h"

#include <math.h>

/* The 97.5th percentile of the normal distribution. */
static const double z = 1.959963984540054;

struct estimate estimate_rate(double successes, double trials)
{
    double centre = (successes + z * z / 2) / (trials + z * z);
    double spread = successes * (trials - successes) / trials;
    double reach = z * sqrt(spread + z * z / 4) / (trials + z * z);
    return (struct estimate){successes / trials, successes > 0 ? centre - reach : 0,
                             successes < trials ? centre + reach : 1};
}

/* The same percentile of Student's t. Past the table, Fisher's series is right to four figures. */
static double student(int freedom)
{
    static const double table[] = {12.7062, 4.30265, 3.18245, 2.77645,
                                   2.57058, 2.44691, 2.36462, 2.30600};
    if (freedom <= (int)(sizeof table / sizeof table[0]))
        return freedom > 0 ? table[freedom - 1] : INFINITY;
    double first = (pow(z, 3) + z) / 4;
    double second = (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / 96;
    double third = (3 * pow(z, 7) + 19 * pow(z, 5) + 17 * pow(z, 3) - 15 * z) / 384;
    return z + (first + (second + third / freedom) / freedom) / freedom;
}

struct estimate estimate_mean(const double *values, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    double mean = sum / count;
    double squares = 0;
    for (int i = 0; i < count; i++)
        squares += (values[i] - mean) * (values[i] - mean);
    double reach = student(count - 1) * sqrt(squares / (count - 1) / count);
    return (struct estimate){mean, mean - reach, mean + reach};
}

bool excludes_zero(struct estimate estimate)
{
    return estimate.low > 0 || estimate.high < 0;
}
