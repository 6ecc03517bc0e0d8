/* Sets of bits in arrays of 64-bit words. */
#ifndef WGI_BITS_H
#define WGI_BITS_H

#include "base/compiler.h"

#ifdef _MSC_VER
#include <intrin.h>
#endif

/* The place of the lowest set bit. `bits` is not 0. */
static inline int32_t wgi_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#elif defined(_MSC_VER) && defined(_WIN64)
    unsigned long place;
    _BitScanForward64(&place, bits);
    return (int32_t)place;
#else
    int32_t place = 0;
    for (; (bits & 1) == 0; bits >>= 1)
        place++;
    return place;
#endif
}

static inline int32_t wgi_words_for(int32_t bits)
{
    return (bits + 63) / 64;
}

static inline uint32_t wgi_word_of(int32_t bit)
{
    return (uint32_t)bit / 64;
}

static inline uint64_t wgi_bit_of(int32_t bit)
{
    return (uint64_t)1 << ((uint32_t)bit % 64);
}

/* Up to 64 bits of a set, from `first` as bit 0 to `last`. The bits after that are unspecified. */
static inline uint64_t wgi_bit_window(const uint64_t *bits, int32_t first, int32_t last)
{
    const uint32_t shift = (uint32_t)first % 64;
    return bits[wgi_word_of(first)] >> shift | bits[wgi_word_of(last)] << (64 - shift) % 64;
}

/* Visits the place of each set bit of one word, lowest first. */
#define WGI_EACH_BIT(place, bits)                                                                  \
    for (uint64_t place##_left = (bits), place;                                                    \
         place##_left != 0 && ((place) = (uint64_t)wgi_lowest_bit(place##_left), true);            \
         place##_left &= place##_left - 1)

#endif
