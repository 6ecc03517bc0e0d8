/* The trainer's gradients and the library's integers, both against a plain model in doubles. */
#include <check.h>
#include <math.h>
#include <stdlib.h>

#include "learn.h"

enum {
    SAMPLES = 300, /* more than one group */
    CANDIDATES = 3,
    PIECES = 3
};

static const settings how = {.minibatch = SAMPLES, .entropy = {0.3, 0.3}, .anchor = {0.2, 0.2}};

static model net;
static sample samples[SAMPLES];
static wgi_candidate candidates[SAMPLES * CANDIDATES];
static wgi_features pieces[SAMPLES * PIECES];
static wg_rng rng;

static void apply(int32_t part, int32_t which, const double *in, double *out)
{
    layer_shape layers[MAX_LAYERS];
    layers_of(part, layers);
    const layer_shape of = layers[which];
    const float *weights = net.weights + of.start;
    for (int32_t output = 0; output < of.outputs; output++) {
        double sum = weights[of.inputs * of.outputs + output];
        for (int32_t input = 0; input < of.inputs; input++)
            sum += in[input] * weights[input * of.outputs + output];
        out[output] = of.outputs > 1 && sum < 0 ? 0 : sum;
    }
}

static void unpack(const wgi_features *list, int32_t width, double *out)
{
    for (int32_t at = 0; at < width; at++)
        out[at] = list->values[at] / 256.0;
}

static double score_of(const sample *one, int32_t place)
{
    double in[VALUE_INPUTS] = {0};
    double wide[VALUE_INPUTS] = {0};
    unpack(&one->situation, 32, in);
    unpack(&candidates[one->first_candidate + place].features, 64, in + 32);
    apply(one->head, 0, in, wide);
    apply(one->head, 1, wide, in);
    apply(one->head, 2, in, wide);
    return wide[0];
}

static double value_of(const sample *one)
{
    double joined[VALUE_INPUTS] = {0};
    double in[VALUE_INPUTS] = {0};
    double wide[VALUE_INPUTS] = {0};
    for (int32_t piece = 0; piece < PIECES; piece++) {
        unpack(&pieces[one->first_piece + piece], 48, in);
        apply(VALUE_PART, 0, in, wide);
        apply(VALUE_PART, 1, wide, in);
        for (int32_t at = 0; at < 32; at++)
            joined[(piece < one->piece_counts[0] ? 0 : 32) + at] += in[at] / 8;
    }
    unpack(&one->overall, 64, joined + 64);
    apply(VALUE_PART, 2, joined, wide);
    apply(VALUE_PART, 3, wide, in);
    return in[0];
}

static void find_chances(const sample *one, bool is_learned, double *chances)
{
    double total = 0;
    for (int32_t place = 0; place < CANDIDATES; place++) {
        const double guess = candidates[one->first_candidate + place].guess / 256.0;
        total += chances[place] = exp2(guess + (is_learned ? score_of(one, place) : 0));
    }
    for (int32_t place = 0; place < CANDIDATES; place++)
        chances[place] /= total;
}

static double loss(int32_t part)
{
    double sum = 0;
    for (const sample *one = samples; one < samples + SAMPLES; one++) {
        if (part == VALUE_PART)
            sum += pow(value_of(one) - one->correction, 2) / 2;
        if (part != one->head)
            continue;
        double chances[CANDIDATES];
        double guessed[CANDIDATES];
        find_chances(one, true, chances);
        find_chances(one, false, guessed);
        sum -= one->advantage * chances[one->chosen] / one->chance;
        for (int32_t at = 0; at < CANDIDATES; at++)
            sum += chances[at] * (0.3 * log(chances[at]) + 0.2 * log(chances[at] / guessed[at]));
    }
    return sum / SAMPLES;
}

static wgi_features random_features(int32_t count)
{
    wgi_features list = {0};
    while (list.count < count)
        wgi_feature(&list, wg_rng_below(&rng, 201) - 100, 100);
    return list;
}

static void set_up(void)
{
    wg_rng_seed(&rng, 1);
    start_model(&net, &rng);
    for (int32_t at = 0; at < WGI_NETWORK_SIZE; at++)
        net.weights[at] += (draw_fraction(&rng) - 0.5F) / 5;
    for (int32_t at = 0; at < SAMPLES * CANDIDATES; at++)
        candidates[at] = (wgi_candidate){0, wg_rng_below(&rng, 512), random_features(61)};
    for (int32_t at = 0; at < SAMPLES * PIECES; at++)
        pieces[at] = random_features(45);
    for (int32_t at = 0; at < SAMPLES; at++) {
        sample *one = &samples[at];
        *one = (sample){.head = at % 3 == 0 ? WGI_MAX_HEADS - 1 : 0,
                        .count = CANDIDATES,
                        .chosen = at % 2,
                        .situation = random_features(31),
                        .first_candidate = (size_t)at * CANDIDATES,
                        .advantage = draw_fraction(&rng) - 0.5F,
                        .teaches_value = true,
                        .overall = random_features(64),
                        .first_piece = (size_t)at * PIECES,
                        .piece_counts = {at % 4, PIECES - at % 4},
                        .correction = draw_fraction(&rng)};
        double chances[CANDIDATES];
        find_chances(one, true, chances);
        one->chance = (float)chances[one->chosen];
    }
}

static const int32_t parts[] = {0, WGI_MAX_HEADS - 1, VALUE_PART};

/* At a rate of 0 nothing moves, and Adam's first mean is a tenth of the gradient. */
START_TEST(each_layers_gradient_is_the_slope_of_the_loss)
{
    const batch lessons = {samples, candidates, pieces, .count = SAMPLES};
    learn(&net, &lessons, &how, 0, &rng, &(gauges){0});
    layer_shape layers[MAX_LAYERS];
    const int32_t count = layers_of(parts[_i], layers);
    for (const layer_shape *of = layers; of < layers + count; of++) {
        const int32_t end = of->start + (of->inputs + 1) * of->outputs;
        double expected = 0;
        const model before = net;
        for (int32_t at = of->start; at < end; at++) {
            net.weights[at] +=
                (wg_rng_below(&rng, 2) == 0 ? 1e-5F : 3e-5F) * (net.means[at] < 0 ? -1.0F : 1.0F);
            expected += 10.0 * net.means[at] * (net.weights[at] - before.weights[at]);
        }
        const double after = loss(parts[_i]);
        net = before;
        ck_assert_double_gt(expected, 0);
        ck_assert_double_eq_tol(after - loss(parts[_i]), expected, expected / 50);
    }
}
END_TEST

START_TEST(the_librarys_integers_give_what_the_floats_do)
{
    static int16_t weights[WGI_NETWORK_SIZE];
    for (int32_t part = 0; part < PARTS; part++)
        net.steps[part] = 1;
    quantise(&net, weights);
    const wgi_network network = {weights, wgi_best_simd()};
    for (const sample *one = samples; one < samples + SAMPLES; one++) {
        const wgi_scorer scorer = wgi_scorer_for(&network, one->head, &one->situation);
        const int32_t score =
            wgi_network_score(&scorer, &candidates[one->first_candidate].features);
        ck_assert_double_eq_tol(score / 256.0, score_of(one, 0), 0.02);

        const wgi_features *first = pieces + one->first_piece;
        const wgi_features *const sides[] = {first, first + one->piece_counts[0]};
        const int32_t value =
            wgi_network_value(&network, sides, one->piece_counts, &one->overall, 10000);
        ck_assert_double_eq_tol(value / 10000.0, value_of(one), 0.02);
    }
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("gradients");
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_set_timeout(tests, 0);
    tcase_add_loop_test(tests, each_layers_gradient_is_the_slope_of_the_loss, 0, WGI_COUNT(parts));
    tcase_add_test(tests, the_librarys_integers_give_what_the_floats_do);
    Suite *suite = suite_create("trainer");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
