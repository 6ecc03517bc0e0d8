/* The search's own arithmetic, against libm and the moments of each distribution. */
#include <math.h>

#include "ai/search/arithmetic.h"
#include "support/test.h"

TEST(exp_and_log_agree_with_libm)
{
    for (int step = 0; step < 6000; step++) {
        const double x = -step * 0.0997;
        REQUIRE(fabs(wgi_exp(x) / exp(x) - 1) < 1e-8, "exp(%g) is %g", x, wgi_exp(x));
        REQUIRE(fabs(wgi_log(exp(x)) - x) < 1e-10, "log(%g) is %g", exp(x), wgi_log(exp(x)));
        REQUIRE(fabs(wgi_log(step + 1) - log(step + 1)) < 1e-10, "log(%d) is wrong", step + 1);
    }
    ck_assert(wgi_exp(0) == 1 && wgi_log(1) == 0);
    ck_assert(wgi_exp(-INFINITY) > 0 && wgi_exp(-INFINITY) < 1e-200);
}

/* A gamma's mean and variance are both its shape. Each bound is five standard errors. */
TEST_EACH(gamma_has_its_mean_and_variance, 4)
{
    const double shape = (const double[]){0.03, 0.3, 1, 2.5}[_i];
    const int draws = 50000;
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    double sum = 0;
    double squares = 0;
    for (int at = 0; at < draws; at++) {
        const double draw = wgi_draw_gamma(&rng, shape);
        REQUIRE(draw > 0, "a draw is %g", draw);
        sum += draw;
        squares += (draw - shape) * (draw - shape);
    }
    ck_assert_double_eq_tol(sum / draws, shape, 5 * sqrt(shape / draws));
    ck_assert_double_eq_tol(squares / draws, shape, 5 * sqrt((2 * shape + 6) * shape / draws));
}
