/*
 * The ratings are the Bradley-Terry model's, by maximum likelihood. An interval is a score
 * interval, as Wilson's is for one rate, and is scaled by how far the deals scatter from
 * independent games.
 */
#include "ai/tournament/elo.h"

#include "ai/search/arithmetic.h"

#define ELO_A_STRENGTH 173.71779276130073 /* 400 / ln 10 */
#define MOST_STEPS 500
#define HALVINGS 30

/* ---- Counting ------------------------------------------------------------------------------- */

/* Which of a pairing's bots won, or -1. */
static int32_t winning_bot(const wg_match_game *game)
{
    return game->winner < 0 ? -1 : game->winner ^ game->swapped;
}

static bool is_finished(const wg_match_game deal[2])
{
    return deal[0].ending != WG_PLAYING && deal[1].ending != WG_PLAYING;
}

static double points_in(const wg_match_game deal[2])
{
    double points = 0;
    for (const wg_match_game *game = deal; game < deal + 2; game++)
        points += winning_bot(game) < 0 ? 0.5 : winning_bot(game) == 0;
    return points;
}

static void count_games(wgi_pairing *pairing, const wg_match_game *games, int32_t count)
{
    for (const wg_match_game *deal = games; deal < games + count; deal += 2) {
        if (!is_finished(deal))
            continue;
        wgi_add_deal(&pairing->points, 2, points_in(deal));
        for (int32_t bot = 0; bot < 2; bot++)
            pairing->wins[bot] += (winning_bot(deal) == bot) + (winning_bot(deal + 1) == bot);
    }
}

/* `deal` is the first pairing's, and each other's is `stride` further on. */
static void add_scatter(wgi_ladder *ladder, const wg_match_game *deal, size_t stride)
{
    double luck[WGI_MOST_BOTS] = {0};
    for (int32_t at = 0; at < ladder->pairing_count; at++) {
        const wgi_pairing *pairing = &ladder->pairings[at];
        const wg_match_game *own = deal + (size_t)at * stride;
        if (!is_finished(own))
            continue;
        const double surplus = points_in(own) - pairing->points.totals / pairing->points.deals;
        luck[pairing->bots[0]] += surplus;
        luck[pairing->bots[1]] -= surplus;
    }
    for (int32_t row = 0; row < ladder->count; row++)
        for (int32_t column = 0; column < ladder->count; column++)
            ladder->scatter[row][column] += luck[row] * luck[column];
}

/* ---- Fitting -------------------------------------------------------------------------------- */

/* In each pairing. They come to one or two games a bot, and keep every rating finite. */
static double imaginary_draws(const wgi_ladder *ladder)
{
    return 2.0 / ladder->count;
}

static double gap_in(const double *values, const wgi_pairing *pairing)
{
    return values[pairing->bots[0]] - values[pairing->bots[1]];
}

/* The first bot's points over those that a gap in strength foretells, and their variance. */
typedef struct misfit {
    double surplus, variance;
} misfit;

static misfit misfit_at(const wgi_ladder *ladder, const wgi_pairing *pairing, double gap)
{
    const double games = pairing->points.sizes + imaginary_draws(ladder);
    const double points = pairing->points.totals + imaginary_draws(ladder) / 2;
    const double odds = wgi_exp(gap > 0 ? -gap : gap);
    const double upset = odds / (1 + odds);
    return (misfit){points - games * (gap > 0 ? 1 - upset : upset), games * upset * (1 - upset)};
}

/* Gauss-Jordan, in place. A positive definite matrix needs no choice of pivot. */
static void invert(double matrix[][WGI_MOST_BOTS], int32_t size)
{
    for (int32_t pivot = 0; pivot < size; pivot++) {
        const double divisor = matrix[pivot][pivot];
        matrix[pivot][pivot] = 1;
        for (int32_t column = 0; column < size; column++)
            matrix[pivot][column] /= divisor;
        for (int32_t row = 0; row < size; row++) {
            if (row == pivot)
                continue;
            const double factor = matrix[row][pivot];
            matrix[row][pivot] = 0;
            for (int32_t column = 0; column < size; column++)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
}

static double dot(const double *one, const double *other, int32_t size)
{
    double sum = 0;
    for (int32_t at = 0; at < size; at++)
        sum += one[at] * other[at];
    return sum;
}

/* Adds the likelihood's slope to `slope`, and sets the inverse of its curvature. */
static void differentiate(wgi_ladder *ladder, double *slope)
{
    /* Games fix only the gaps. These ones hold the mean where it is. */
    for (int32_t row = 0; row < ladder->count; row++)
        for (int32_t column = 0; column < ladder->count; column++)
            ladder->inverse[row][column] = 1;

    for (int32_t at = 0; at < ladder->pairing_count; at++) {
        const wgi_pairing *pairing = &ladder->pairings[at];
        const misfit miss = misfit_at(ladder, pairing, gap_in(ladder->strengths, pairing));
        for (int32_t side = 0; side < 2; side++) {
            const int32_t bot = pairing->bots[side];
            slope[bot] += side == 0 ? miss.surplus : -miss.surplus;
            ladder->inverse[bot][bot] += miss.variance;
            ladder->inverse[bot][pairing->bots[1 - side]] -= miss.variance;
        }
    }
    invert(ladder->inverse, ladder->count);
}

/* Newton's method. A step that changes no gap by more than 1 always improves the fit. */
static void fit(wgi_ladder *ladder)
{
    double span = 1;
    for (int32_t steps = 0; steps < MOST_STEPS && span > 1e-7; steps++) {
        double slope[WGI_MOST_BOTS] = {0};
        double step[WGI_MOST_BOTS] = {0};
        double least = 0;
        double most = 0;
        differentiate(ladder, slope);
        for (int32_t bot = 0; bot < ladder->count; bot++) {
            step[bot] = dot(ladder->inverse[bot], slope, ladder->count);
            least = wgi_lesser(least, step[bot]);
            most = wgi_greater(most, step[bot]);
        }
        span = most - least;
        for (int32_t bot = 0; bot < ladder->count; bot++)
            ladder->strengths[bot] += step[bot] / wgi_greater(span, 1);
    }
}

/* ---- Intervals ------------------------------------------------------------------------------ */

/* The misfit of all pairings along a direction, with the strengths moved some way along it. */
static misfit misfit_along(const wgi_ladder *ladder, const double *direction, double distance)
{
    misfit sum = {0};
    for (int32_t at = 0; at < ladder->pairing_count; at++) {
        const wgi_pairing *pairing = &ladder->pairings[at];
        const double weight = gap_in(direction, pairing);
        const misfit own =
            misfit_at(ladder, pairing, gap_in(ladder->strengths, pairing) + distance * weight);
        sum.surplus += weight * own.surplus;
        sum.variance += weight * weight * own.variance;
    }
    return sum;
}

/* The deals' variance over that of independent games, steadied as in wgi_estimate_rate. */
static double inflation_along(const wgi_ladder *ladder, const double *direction)
{
    double scatter = 0;
    for (int32_t bot = 0; bot < ladder->count; bot++)
        scatter += direction[bot] * dot(ladder->scatter[bot], direction, ladder->count);
    double steadying = 0;
    for (int32_t at = 0; at < ladder->pairing_count; at++) {
        const double weight = gap_in(direction, &ladder->pairings[at]);
        steadying += weight * weight * imaginary_draws(ladder);
    }
    return (scatter + 2 * steadying) / (misfit_along(ladder, direction, 0).variance + steadying);
}

static bool is_plausible(misfit miss, double inflation)
{
    return miss.surplus * miss.surplus <=
           WGI_NORMAL_PERCENTILE * WGI_NORMAL_PERCENTILE * inflation * miss.variance;
}

/* How far the strengths can move before the games reject them. `far` is a first guess. */
static double reach_along(const wgi_ladder *ladder, const double *direction, double far)
{
    const double inflation = inflation_along(ladder, direction);
    double near = 0;
    while (is_plausible(misfit_along(ladder, direction, far), inflation)) {
        near = far;
        far *= 2;
    }
    for (int32_t halving = 0; halving < HALVINGS; halving++) {
        const double middle = (near + far) / 2;
        if (is_plausible(misfit_along(ladder, direction, middle), inflation))
            near = middle;
        else
            far = middle;
    }
    return far;
}

/* A sum of ratings, by weights that add up to 0. */
static wgi_estimate estimate(const wgi_ladder *ladder, const double *weights)
{
    /* The way of changing the sum that harms the fit least. */
    double direction[WGI_MOST_BOTS] = {0};
    for (int32_t bot = 0; bot < ladder->count; bot++)
        direction[bot] = dot(ladder->inverse[bot], weights, ladder->count);
    const double pace = dot(weights, direction, ladder->count);
    const double value = dot(weights, ladder->strengths, ladder->count);
    const double low = value + pace * reach_along(ladder, direction, -1 / pace);
    const double high = value + pace * reach_along(ladder, direction, 1 / pace);
    return (wgi_estimate){ELO_A_STRENGTH * value, ELO_A_STRENGTH * low, ELO_A_STRENGTH * high};
}

static wgi_estimate estimate_rating(const wgi_ladder *ladder, int32_t bot)
{
    double weights[WGI_MOST_BOTS] = {0};
    for (int32_t other = 0; other < ladder->count; other++)
        weights[other] = (other == bot) - 1.0 / ladder->count;
    return estimate(ladder, weights);
}

static wgi_estimate estimate_lead(const wgi_ladder *ladder, const wgi_pairing *pairing)
{
    double weights[WGI_MOST_BOTS] = {0};
    weights[pairing->bots[0]] = 1;
    weights[pairing->bots[1]] = -1;
    return estimate(ladder, weights);
}

void wgi_rate_bots(wgi_ladder *ladder, int32_t count, const wg_match_game *games,
                   int32_t games_a_pairing)
{
    const size_t stride = (size_t)games_a_pairing;
    ladder->count = count;
    for (int32_t first = 0; first < count; first++)
        for (int32_t second = first + 1; second < count; second++)
            ladder->pairings[ladder->pairing_count++] = (wgi_pairing){.bots = {first, second}};
    for (int32_t at = 0; at < ladder->pairing_count; at++)
        count_games(&ladder->pairings[at], games + (size_t)at * stride, games_a_pairing);
    for (int32_t at = 0; at < games_a_pairing; at += 2)
        add_scatter(ladder, games + at, stride);

    fit(ladder);
    for (int32_t bot = 0; bot < count; bot++)
        ladder->ratings[bot] = estimate_rating(ladder, bot);
    for (int32_t at = 0; at < ladder->pairing_count; at++)
        ladder->pairings[at].lead = estimate_lead(ladder, &ladder->pairings[at]);
}
