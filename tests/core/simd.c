/* Both ways of doing each inner loop, against its definition. */
#include "base/simd.h"

#include <math.h>

#include "support/test.h"

enum {
    MOST_BITS = 320,
    UNTOUCHED = 0xa5
};

static void check_expansion(const wgi_simd *simd, int32_t count, wg_rng *rng)
{
    uint64_t bits[MOST_BITS / 64] = {0};
    uint8_t expected[MOST_BITS + 1];
    uint8_t got[MOST_BITS + 1];
    memset(expected, UNTOUCHED, sizeof expected);
    memset(got, UNTOUCHED, sizeof got);
    int32_t ones = 0;
    for (int32_t at = 0; at < count; at++) {
        expected[at] = (uint8_t)wg_rng_below(rng, 2);
        bits[at / 64] |= (uint64_t)expected[at] << at % 64;
        ones += expected[at];
    }
    REQUIRE(simd->expand(bits, count, got) == ones, "the count of %d bits is wrong", count);
    REQUIRE(memcmp(got, expected, sizeof got) == 0, "%d bits are expanded wrongly", count);
}

TEST(bits_expand_to_bytes_at_every_length)
{
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (int32_t count = 0; count <= MOST_BITS; count++) {
        check_expansion(&wgi_portable_simd, count, &rng);
        check_expansion(wgi_best_simd(), count, &rng);
    }
}

TEST(clearing_writes_exactly_its_bytes_wherever_they_start)
{
    enum {
        ROOM = 700
    };
    const wgi_simd *ways[] = {&wgi_portable_simd, wgi_best_simd()};
    for (int32_t trial = 0; trial < 2 * 600; trial++) {
        const int32_t count = trial / 2;
        const int32_t first = count * 7 % 67;
        uint8_t expected[ROOM];
        uint8_t got[ROOM];
        memset(expected, UNTOUCHED, ROOM);
        memset(got, UNTOUCHED, ROOM);
        memset(expected + first, 0, (size_t)count);
        ways[trial % 2]->clear(got + first, count);
        REQUIRE(memcmp(got, expected, ROOM) == 0, "%d bytes are cleared wrongly", count);
    }
}

/* The bytes lie at the far end of the floats, as they do in an observation. */
static void check_scaling(const wgi_simd *simd, const uint8_t *bytes, int32_t count, int32_t max)
{
    float *floats = allocate((size_t)count, sizeof *floats);
    uint8_t *inside = (uint8_t *)(floats + count) - count;
    memcpy(inside, bytes, (size_t)count);
    simd->scale(inside, count, max, floats);
    for (int32_t at = 0; at < count; at++) {
        const float quotient = (float)bytes[at] / (float)max;
        REQUIRE(floats[at] == quotient, "%d / %d is %.9g", bytes[at], max, floats[at]);
    }
    free(floats);
}

TEST(every_byte_scales_to_the_exact_quotient_by_every_maximum)
{
    enum {
        ZEROS = 40
    };
    uint8_t bytes[ZEROS + 256 + ZEROS] = {0};
    for (int32_t value = 0; value < 256; value++)
        bytes[ZEROS + value] = (uint8_t)value;
    const wgi_simd *best = wgi_best_simd();
    for (int32_t max = 1; max <= 255; max++) {
        const int32_t count = COUNT_OF(bytes) - max % ZEROS;
        check_scaling(&wgi_portable_simd, bytes, count, max);
        check_scaling(best, bytes, count, max);
    }
}

static int16_t draw_number(wg_rng *rng, int32_t trial)
{
    if (trial < 2) /* the largest sums */
        return WGI_MAX_NUMBER;
    const int32_t most = trial % 3 == 0 ? WGI_MAX_NUMBER : 300;
    return (int16_t)(wg_rng_below(rng, 3) == 0 ? 0 : wg_rng_below(rng, 2 * most + 1) - most);
}

TEST_EACH(a_layer_rounds_and_bounds_each_weighted_sum, 2)
{
    const wgi_simd *simd = _i == 0 ? &wgi_portable_simd : wgi_best_simd();
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (int32_t trial = 0; trial < 66; trial++) {
        const int32_t count = trial < 2 ? 128 : 2 * (trial - 2);
        const int32_t outputs = trial % 5 < 3 ? 64 : 32;
        const int32_t least = trial % 2 == 0 ? 0 : -WGI_MAX_NUMBER;
        int16_t in[128], weights[128 * 64], biases[64], out[64];
        for (int32_t at = 0; at < COUNT_OF(weights); at++) {
            weights[at] = (int16_t)(draw_number(&rng, trial) * (trial == 1 ? -1 : 1));
            in[at % 128] = draw_number(&rng, trial);
            biases[at % 64] = draw_number(&rng, trial);
        }
        simd->layer(&(wgi_neurons){weights, biases, outputs, least}, in, count, out);
        for (int32_t output = 0; output < outputs; output++) {
            double sum = biases[output];
            for (int32_t input = 0; input < count; input++) {
                const int32_t place = (input / 2 * outputs + output) * 2 + input % 2;
                sum += in[input] * weights[place] / 1024.0;
            }
            const double expected = fmax(least, fmin(floor(sum + 0.5), WGI_MAX_NUMBER));
            REQUIRE(out[output] == expected, "%d inputs give %d, not %g", count, out[output],
                    expected);
        }
    }
}
