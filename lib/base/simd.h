/* The inner loops of masks, observations and networks, for any processor and for AVX2. */
#ifndef WGI_SIMD_H
#define WGI_SIMD_H

#include "base/compiler.h"

enum {
    WGI_WEIGHT_BITS = 10,
    WGI_WEIGHT_ONE = 1 << WGI_WEIGHT_BITS,

    /* The bound of an input, weight, bias or output. A sum of 128 products then fits in 32 bits. */
    WGI_MAX_NUMBER = 4000
};

/* A layer of a network. */
typedef struct wgi_neurons {
    const int16_t *weights; /* for each pair of inputs, and each neuron, the pair's two */
    const int16_t *biases;
    int32_t count; /* 32 or 64 */
    int32_t least; /* output */
} wgi_neurons;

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

    /*
     * Gives each neuron its bias plus the weighted sum of an even count of inputs, rounded half up
     * and kept from `least` to WGI_MAX_NUMBER.
     */
    void (*layer)(const wgi_neurons *neurons, const int16_t *in, int32_t count, int16_t *out);
} wgi_simd;

extern const wgi_simd wgi_portable_simd;

/* The fastest that this processor can run. Asking it is slow, so the rules keep the answer. */
const wgi_simd *wgi_best_simd(void);

#endif
