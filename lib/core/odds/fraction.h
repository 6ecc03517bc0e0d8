/* Exact chances. A denominator is kept as its prime factors, so that sums need no long division. */
#ifndef WGI_FRACTION_H
#define WGI_FRACTION_H

#include "text/json.h"

#define WGI_LIMBS 16
#define WGI_MAX_PRIMES 16
#define WGI_BILLION 1000000000

/* A zeroed fraction is 0. */
typedef struct wgi_fraction {
    uint32_t numerator[WGI_LIMBS]; /* lowest limb first */
    uint32_t primes[WGI_MAX_PRIMES];
    int32_t powers[WGI_MAX_PRIMES];
    int32_t prime_count;
    bool overflowed; /* it sticks, and passes to sums */
} wgi_fraction;

#define WGI_CERTAINTY ((wgi_fraction){.numerator = {1}})

/* Multiplies by weight / total. No prime factor of the total is above 2^32. */
void wgi_fraction_scale(wgi_fraction *fraction, uint64_t weight, uint64_t total);
void wgi_fraction_add(wgi_fraction *sum, wgi_fraction term);

/* Rounded down, for a fraction below 2^32; or -1 if it overflowed. */
int64_t wgi_fraction_billionths(wgi_fraction fraction);

/* In lowest terms, as the members "numerator" and "denominator". False if it overflowed. */
bool wgi_json_fraction(wgi_json *json, wgi_fraction fraction);

#endif
