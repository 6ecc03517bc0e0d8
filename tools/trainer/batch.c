#include "batch.h"

#include <math.h>

void soften(float *ratings, int32_t count)
{
    float best = ratings[0];
    for (int32_t at = 1; at < count; at++)
        best = fmaxf(best, ratings[at]);
    float total = 0;
    for (int32_t at = 0; at < count; at++) {
        ratings[at] = exp2f(fmaxf(ratings[at] - best, -40)); /* never 0, so that it has a log */
        total += ratings[at];
    }
    for (int32_t at = 0; at < count; at++)
        ratings[at] /= total;
}
