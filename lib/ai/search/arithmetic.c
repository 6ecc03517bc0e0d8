#include "ai/search/arithmetic.h"

#include <string.h>

#define EXPONENT_BIAS 1023
#define FRACTION_BITS 52

static const double log_of_two = 0.6931471805599453;

static double power_of_two(int32_t exponent)
{
    const uint64_t bits = (uint64_t)(exponent + EXPONENT_BIAS) << FRACTION_BITS;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

/* A power of two, times Taylor's series for what is left. It is right to eight figures. */
double wgi_exp(double x)
{
    x = wgi_greater(x, -600);
    const int32_t exponent = (int32_t)(x * (1 / log_of_two) - 0.5);
    const double r = x - exponent * log_of_two;
    const double rr = r * r;
    const double even = 1 + rr * (1.0 / 2 + rr * (1.0 / 24 + rr * (1.0 / 720)));
    const double odd = 1 + rr * (1.0 / 6 + rr * (1.0 / 120 + rr * (1.0 / 5040)));
    return (even + r * odd) * power_of_two(exponent);
}

/* Takes out the nearest power of two, and sums the series of artanh. It is right to ten figures. */
double wgi_log(double x)
{
    const double shifted = x * 1.4142135623730951;
    uint64_t bits;
    memcpy(&bits, &shifted, sizeof bits);
    const int32_t exponent = (int32_t)(bits >> FRACTION_BITS) - EXPONENT_BIAS;
    const double left = x * power_of_two(-exponent);
    const double s = (left - 1) / (left + 1);
    const double ss = s * s;
    const double tail = 1.0 / 7 + ss * (1.0 / 9 + ss * (1.0 / 11));
    return exponent * log_of_two + 2 * s * (1 + ss * (1.0 / 3 + ss * (1.0 / 5 + ss * tail)));
}

/* Between 0 and 1, and neither of them. */
static double draw_uniform(wg_rng *rng)
{
    return ((double)(wgi_rng_next(rng) >> 12) + 0.5) * 0x1p-52;
}

static double draw_exponential(wg_rng *rng)
{
    return -wgi_log(draw_uniform(rng));
}

double wgi_draw_gumbel(wg_rng *rng)
{
    return -wgi_log(draw_exponential(rng));
}

/* Joehnk's method, for a shape between 0 and 1. */
static double draw_small_gamma(wg_rng *rng, double shape)
{
    for (;;) {
        const double x = wgi_exp(-draw_exponential(rng) / shape);
        const double y = wgi_exp(-draw_exponential(rng) / (1 - shape));
        if (x + y <= 1)
            return draw_exponential(rng) * x / (x + y);
    }
}

double wgi_draw_gamma(wg_rng *rng, double shape)
{
    const int32_t whole = (int32_t)shape;
    double sum = shape > whole ? draw_small_gamma(rng, shape - whole) : 0;
    for (int32_t count = 0; count < whole; count++)
        sum += draw_exponential(rng);
    return sum;
}
