/* xoshiro256** (Blackman and Vigna), with Lemire's unbiased bounded draw. */
#ifndef WGI_RNG_H
#define WGI_RNG_H

#include <wargame.h>

#include "base/compiler.h"

static inline uint64_t wgi_rotate(uint64_t bits, int by)
{
    return (bits << by) | (bits >> (64 - by));
}

static inline uint64_t wgi_rng_next(wg_rng *rng)
{
    uint64_t *word = rng->words;
    const uint64_t result = wgi_rotate(word[1] * 5, 7) * 9;
    const uint64_t shifted = word[1] << 17;
    word[2] ^= word[0];
    word[3] ^= word[1];
    word[1] ^= word[2];
    word[0] ^= word[3];
    word[2] ^= shifted;
    word[3] = wgi_rotate(word[3], 45);
    return result;
}

/* Redraws while `product` lies in the small range that would favour some results. */
uint64_t wgi_rng_debias(wg_rng *rng, uint32_t bound, uint64_t product);

/* A number below `bound`, which is at least 1. */
static inline int32_t wgi_rng_below(wg_rng *rng, int32_t bound)
{
    uint64_t product = (wgi_rng_next(rng) >> 32) * (uint32_t)bound;
    if (WGI_RARELY((uint32_t)product < (uint32_t)bound))
        product = wgi_rng_debias(rng, (uint32_t)bound, product);
    return (int32_t)(product >> 32);
}

/* Fills several generators from one run of SplitMix64. */
void wgi_rng_seed_streams(wg_rng *streams, int32_t count, uint64_t seed);

/* SplitMix64's finisher: a one-to-one scramble. */
static inline uint64_t wgi_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

#endif
