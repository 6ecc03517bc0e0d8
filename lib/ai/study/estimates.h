/* Estimates with 95% intervals, from games of which two may share a deal. */
#ifndef WGI_ESTIMATES_H
#define WGI_ESTIMATES_H

#include "base/compiler.h"

#define WGI_NORMAL_PERCENTILE 1.959963984540054 /* the 97.5th */

/* An end of the interval is DBL_MAX, or its negative, where the games set no bound. */
typedef struct wgi_estimate {
    double value, low, high;
} wgi_estimate;

/* Sums over deals, each of which has a size in games and the total of those games' values. */
typedef struct wgi_sample {
    double deals, sizes, totals;
    double sizes_squared, products, totals_squared;
} wgi_sample;

void wgi_add_deal(wgi_sample *sample, int32_t size, double total);

/* Wilson's score interval, for values from 0 to 1. */
wgi_estimate wgi_estimate_rate(const wgi_sample *sample);

/* Student's interval, cut down to the values that are possible. */
wgi_estimate wgi_estimate_mean(const wgi_sample *sample, double least, double most);

#endif
