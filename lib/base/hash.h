/* A 64-bit hash that is fed values, never memory, so that padding and byte order cannot matter. */
#ifndef WGI_HASH_H
#define WGI_HASH_H

#include "base/rng.h"

static inline uint64_t wgi_hash(uint64_t hash, uint64_t value)
{
    return wgi_scramble((hash ^ value) + 0x9e3779b97f4a7c15U);
}

/* Unrolled, these become a load or two where the count is known. */
static WGI_INLINE uint64_t wgi_word_of_bytes(const uint8_t *bytes, size_t count)
{
    uint64_t word = 0;
    WGI_UNROLL(8)
    for (size_t at = 0; at < count; at++)
        word |= (uint64_t)bytes[at] << 8 * (count - 1 - at);
    return word;
}

static WGI_INLINE uint64_t wgi_word_of_shorts(const uint16_t *shorts, size_t count)
{
    uint64_t word = 0;
    WGI_UNROLL(4)
    for (size_t at = 0; at < count; at++)
        word |= (uint64_t)shorts[at] << 16 * (count - 1 - at);
    return word;
}

/* For arrays of bytes, and structs whose members are all single bytes. */
static inline uint64_t wgi_hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    const uint8_t *byte = bytes;
    for (; count >= 8; count -= 8, byte += 8)
        hash = wgi_hash(hash, wgi_word_of_bytes(byte, 8));
    return count > 0 ? wgi_hash(hash, wgi_word_of_bytes(byte, count)) : hash;
}

/* For arrays of 16-bit numbers, signed or not. */
static inline uint64_t wgi_hash_shorts(uint64_t hash, const void *shorts, size_t count)
{
    const uint16_t *value = shorts;
    for (; count >= 4; count -= 4, value += 4)
        hash = wgi_hash(hash, wgi_word_of_shorts(value, 4));
    return count > 0 ? wgi_hash(hash, wgi_word_of_shorts(value, count)) : hash;
}

#endif
