/* The generator, against the outputs of its authors' reference code. */
#include "support/test.h"

TEST(xoshiro256_star_star_matches_the_reference)
{
    static const uint64_t expected[] = {11520U,
                                        0U,
                                        1509978240U,
                                        1215971899390074240U,
                                        1216172134540287360U,
                                        607988272756665600U,
                                        16172922978634559625U,
                                        8476171486693032832U,
                                        10595114339597558777U,
                                        2904607092377533576U};
    wg_rng rng = {{1, 2, 3, 4}};
    for (int i = 0; i < COUNT_OF(expected); i++)
        ck_assert_uint_eq(wg_rng_next(&rng), expected[i]);
}

TEST(seeding_matches_the_splitmix64_reference)
{
    static const uint64_t from_0[] = {0xE220A8397B1DCDAFU, 0x6E789E6AA1B965F4U, 0x06C45D188009454FU,
                                      0xF88BB8A8724C81ECU};
    static const uint64_t from_1234567[] = {6457827717110365317U, 3203168211198807973U,
                                            9817491932198370423U, 4593380528125082431U};
    wg_rng rng;
    wg_rng_seed(&rng, 0);
    ck_assert_mem_eq(rng.words, from_0, sizeof from_0);
    wg_rng_seed(&rng, 1234567);
    ck_assert_mem_eq(rng.words, from_1234567, sizeof from_1234567);
}

static void require_near(long count, long expected)
{
    /* A count of this kind has a standard deviation below the root of its mean. */
    REQUIRE((count - expected) * (count - expected) < 25 * expected, "%ld is far from %ld", count,
            expected);
}

TEST(a_die_is_fair)
{
    long counts[6] = {0};
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (int i = 0; i < 60000; i++) {
        int32_t face = wg_rng_below(&rng, 6);
        REQUIRE(face >= 0 && face < 6, "a die showed %d", face);
        counts[face]++;
    }
    for (int face = 0; face < 6; face++)
        require_near(counts[face], 10000);
}

/* At 3/8 of 2^32, a remainder would favour the low two thirds, and scaling two numbers in three. */
TEST(a_large_bound_has_no_bias)
{
    enum {
        THIRD = 1 << 29
    };
    long by_size[3] = {0};
    long by_remainder[3] = {0};
    wg_rng rng;
    wg_rng_seed(&rng, 2);
    for (int i = 0; i < 60000; i++) {
        int32_t number = wg_rng_below(&rng, 3 * THIRD);
        REQUIRE(number >= 0 && number < 3 * THIRD, "%d is out of bounds", number);
        by_size[number / THIRD]++;
        by_remainder[number % 3]++;
    }
    for (int i = 0; i < 3; i++) {
        require_near(by_size[i], 20000);
        require_near(by_remainder[i], 20000);
    }
}

TEST(bounds_at_and_past_the_ends)
{
    wg_rng rng;
    wg_rng_seed(&rng, 3);
    ck_assert_int_eq(wg_rng_below(&rng, 1), 0);
    ck_assert_int_ge(wg_rng_below(&rng, INT32_MAX), 0);
    ck_assert_int_eq(wg_rng_below(&rng, 0), WG_INVALID);
    ck_assert_int_eq(wg_rng_below(&rng, INT32_MIN), WG_INVALID);
    ck_assert_int_eq(wg_rng_below(NULL, 6), WG_INVALID);
    ck_assert_uint_eq(wg_rng_next(NULL), 0);
    wg_rng_seed(NULL, 1);
}
