#include "base/rng.h"

WGI_COLD uint64_t wgi_rng_debias(wg_rng *rng, uint32_t bound, uint64_t product)
{
    const uint32_t sliver = (0U - bound) % bound;
    while ((uint32_t)product < sliver)
        product = (wgi_rng_next(rng) >> 32) * bound;
    return product;
}

void wgi_rng_seed_streams(wg_rng *streams, int32_t count, uint64_t seed)
{
    for (int32_t stream = 0; stream < count; stream++) {
        for (int32_t word = 0; word < WGI_COUNT(streams->words); word++) {
            seed += 0x9e3779b97f4a7c15U;
            streams[stream].words[word] = wgi_scramble(seed);
        }
    }
}

void wg_rng_seed(wg_rng *rng, uint64_t seed)
{
    if (rng != NULL)
        wgi_rng_seed_streams(rng, 1, seed);
}

uint64_t wg_rng_next(wg_rng *rng)
{
    return rng != NULL ? wgi_rng_next(rng) : 0;
}

WGI_COLD static int32_t redraw(wg_rng *rng, uint32_t bound, uint64_t product)
{
    /* A generator that was never seeded gives only zeros, and would be redrawn for ever. */
    if ((rng->words[0] | rng->words[1] | rng->words[2] | rng->words[3]) == 0)
        return WG_INVALID;
    return (int32_t)(wgi_rng_debias(rng, bound, product) >> 32);
}

int32_t wg_rng_below(wg_rng *rng, int32_t bound)
{
    if (WGI_RARELY(rng == NULL || bound < 1))
        return WG_INVALID;
    const uint64_t product = (wgi_rng_next(rng) >> 32) * (uint32_t)bound;
    if (WGI_RARELY((uint32_t)product < (uint32_t)bound))
        return redraw(rng, (uint32_t)bound, product);
    return (int32_t)(product >> 32);
}
