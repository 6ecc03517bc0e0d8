/* Estimates with 95% intervals. */
#ifndef STATISTICS_H
#define STATISTICS_H

#include <stdbool.h>

struct estimate {
    double value, low, high;
};

/* Wilson's score interval for a rate. A draw may count as half a success. */
struct estimate estimate_rate(double successes, double trials);

/* Student's interval for the mean of two or more values. */
struct estimate estimate_mean(const double *values, int count);

bool excludes_zero(struct estimate estimate);

#endif
