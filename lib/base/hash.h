/* A 64-bit hash that is fed values, never memory, so that padding and byte order cannot matter. */
#ifndef WGI_HASH_H
#define WGI_HASH_H

#include "base/rng.h"

static inline uint64_t wgi_hash(uint64_t hash, uint64_t value)
{
    return wgi_scramble((hash ^ value) + 0x9e3779b97f4a7c15U);
}

/* For arrays of bytes, and structs whose members are all single bytes. */
static inline uint64_t wgi_hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    const uint8_t *byte = bytes;
    for (size_t start = 0; start < count; start += 8) {
        uint64_t word = 0;
        for (size_t at = start; at < start + 8 && at < count; at++)
            word = word << 8 | byte[at];
        hash = wgi_hash(hash, word);
    }
    return hash;
}

/* For arrays of 16-bit numbers, signed or not. */
static inline uint64_t wgi_hash_shorts(uint64_t hash, const void *shorts, size_t count)
{
    const uint16_t *value = shorts;
    for (size_t start = 0; start < count; start += 4) {
        uint64_t word = 0;
        for (size_t at = start; at < start + 4 && at < count; at++)
            word = word << 16 | value[at];
        hash = wgi_hash(hash, word);
    }
    return hash;
}

#endif
