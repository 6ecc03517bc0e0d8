/* Both ways of clearing bytes, expanding bits and scaling bytes, against their definitions. */
#include "base/simd.h"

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
