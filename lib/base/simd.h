/* The inner loops of masks and observations, each written for any processor and for AVX2. */
#ifndef WGI_SIMD_H
#define WGI_SIMD_H

#include "base/compiler.h"

typedef struct wgi_simd {
    void (*clear)(uint8_t *out, int32_t count);

    /*
     * Writes a byte, 0 or 1, for each of the first `count` bits of a set, and returns how many are
     * 1. The rest of the set's last word must be 0.
     */
    int32_t (*expand)(const uint64_t *bits, int32_t count, uint8_t *out);

    /*
     * Writes exactly (float)byte / (float)max for each byte, in order. The two arrays may overlap
     * if no float covers a later byte.
     */
    void (*scale)(const uint8_t *bytes, int32_t count, int32_t max, float *out);
} wgi_simd;

extern const wgi_simd wgi_portable_simd;

/* The fastest that this processor can run. Asking it is slow, so the rules keep the answer. */
const wgi_simd *wgi_best_simd(void);

#endif
