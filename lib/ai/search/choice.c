/*
 * Gumbel's method is that of Danihelka, Guez, Schrittwieser and Silver, "Policy improvement by
 * planning with Gumbel" (2022). Both methods give an untried action the "mixed" value of that
 * paper.
 */
#include "ai/search/choice.h"

#include <float.h>

#include "ai/search/arithmetic.h"

#define VISITS_AT_START 50 /* the paper's c_visit */
#define SMALLEST_SPREAD 1e-8

#define WGI_EACH_EDGE(edge, node)                                                                  \
    for (wgi_tree_edge *edge = (node)->edges; (edge) < (node)->edges + (node)->edge_count; (edge)++)

/* What a node's visits say about its actions. */
typedef struct outlook {
    double untried; /* the value of an action with no visits */
    double best;    /* of any action */
    double logits_a_value;
    int32_t most_visits;
} outlook;

static double value_of(const wgi_tree_edge *edge, const outlook *seen)
{
    return edge->visits > 0 ? edge->total / edge->visits : seen->untried;
}

static outlook look_at(const wg_search_settings *settings, const wgi_tree_node *node)
{
    outlook seen = {.untried = node->value, .best = -DBL_MAX};
    double worst = DBL_MAX;
    double priors = 0;
    double weighted = 0;
    int32_t tried = 0;
    WGI_EACH_EDGE (edge, node) {
        if (edge->visits == 0)
            continue;
        const double value = value_of(edge, &seen);
        tried++;
        priors += edge->prior;
        weighted += edge->prior * value;
        worst = wgi_lesser(worst, value);
        seen.best = wgi_greater(seen.best, value);
        seen.most_visits = wgi_max(seen.most_visits, edge->visits);
    }
    if (tried > 0)
        seen.untried = (node->value + node->visits * (weighted / priors)) / (node->visits + 1);

    const double top = wgi_greater(seen.best, seen.untried);
    const double spread = top - wgi_lesser(worst, seen.untried);
    seen.logits_a_value = (VISITS_AT_START + seen.most_visits) * settings->value_scale /
                          wgi_greater(spread, SMALLEST_SPREAD);

    /* That stretches even noise to the full gain. So it shrinks if all the values are close. */
    const double span = wgi_greater(seen.best, node->value) - wgi_lesser(worst, node->value);
    if (span < settings->least_spread)
        seen.logits_a_value *= span / settings->least_spread;
    if (tried < node->edge_count || node->left_out > 0)
        seen.best = top;
    return seen;
}

/* ---- Gumbel --------------------------------------------------------------------------------- */

/* The improved policy is each prior times this, over the sum of them all. */
static double boost(const outlook *seen, double value)
{
    return wgi_exp(wgi_lesser(value - seen->best, 0) * seen->logits_a_value);
}

static double weight_of(const wgi_tree_edge *edge, const outlook *seen, double untried_boost)
{
    return edge->prior * (edge->visits > 0 ? boost(seen, value_of(edge, seen)) : untried_boost);
}

static double sum_of_weights(const wgi_tree_node *node, const outlook *seen, double untried_boost)
{
    double sum = node->left_out * untried_boost;
    WGI_EACH_EDGE (edge, node)
        sum += weight_of(edge, seen, untried_boost);
    return sum;
}

/*
 * Sequential halving: each phase has an equal part of the budget, and half as many candidates as
 * the last. A round visits each once. Returns how many rounds come before the next simulation's.
 */
static int32_t rounds_done(const wg_search_settings *settings, const wgi_tree_node *root)
{
    int32_t candidates = wgi_min(settings->considered, root->edge_count);
    if (candidates == 1)
        return root->visits;
    int32_t phases = 1;
    while (1 << phases < candidates)
        phases++;
    for (int32_t done = 0, left = root->visits;; candidates = wgi_max(2, candidates / 2)) {
        const int32_t rounds = wgi_max(1, settings->simulations / (phases * candidates));
        if (left < rounds * candidates)
            return done + left / candidates;
        left -= rounds * candidates;
        done += rounds;
    }
}

/* The best of the root's edges that have just so many visits. */
static wgi_tree_edge *best_candidate(const wgi_tree_node *root, const outlook *seen,
                                     const double *merits, int32_t visits)
{
    wgi_tree_edge *best = root->edges;
    double best_score = -DBL_MAX;
    WGI_EACH_EDGE (edge, root) {
        if (edge->visits != visits)
            continue;
        const double score =
            merits[edge - root->edges] + (value_of(edge, seen) - seen->best) * seen->logits_a_value;
        if (score > best_score) {
            best = edge;
            best_score = score;
        }
    }
    return best;
}

/*
 * The edge whose share of the visits is furthest short of the improved policy. That alone would
 * give up an action for good after one bad roll, so where there is chance each edge is also owed
 * the square root of the visits that its prior would give it.
 */
static wgi_tree_edge *furthest_behind(const wgi_tree *tree, const outlook *seen)
{
    const wgi_tree_node *node = tree->at;
    const double untried_boost = boost(seen, seen->untried);
    const double weight_a_visit = sum_of_weights(node, seen, untried_boost) / (node->visits + 1);
    wgi_tree_edge *best = node->edges;
    double best_score = -DBL_MAX;
    WGI_EACH_EDGE (edge, node) {
        const double next = edge->visits + 1;
        if (tree->has_met_chance && next * next <= edge->prior * node->visits)
            return edge;
        const double score = weight_of(edge, seen, untried_boost) - edge->visits * weight_a_visit;
        if (score > best_score) {
            best = edge;
            best_score = score;
        }
    }
    return best;
}

/* ---- PUCT ----------------------------------------------------------------------------------- */

static wgi_tree_edge *highest_bound(const wg_search_settings *settings, const wgi_tree_node *node,
                                    const outlook *seen)
{
    const double urge = settings->exploration / wgi_exp(wgi_log(node->visits + 1) / -2);
    wgi_tree_edge *best = node->edges;
    double best_score = -DBL_MAX;
    WGI_EACH_EDGE (edge, node) {
        const double score = value_of(edge, seen) + urge * edge->prior / (edge->visits + 1);
        if (score > best_score) {
            best = edge;
            best_score = score;
        }
    }
    return best;
}

static void mix_in_dirichlet(const wg_search_settings *settings, wgi_tree_node *root, double *draws,
                             wg_rng *rng)
{
    double sum = 0;
    for (int32_t at = 0; at < root->edge_count; at++) {
        draws[at] = wgi_draw_gamma(rng, settings->dirichlet_alpha);
        sum += draws[at];
    }
    const double share = settings->dirichlet_share;
    WGI_EACH_EDGE (edge, root)
        edge->prior = (1 - share) * edge->prior + share * (draws[edge - root->edges] / sum);
}

/* ---- Either --------------------------------------------------------------------------------- */

void wgi_add_root_noise(const wg_search_settings *settings, wgi_tree *tree, double *merits,
                        uint64_t seed)
{
    wgi_tree_node *root = tree->nodes;
    wg_rng rng;
    wg_rng_seed(&rng, seed);
    if (settings->method == WG_SEARCH_PUCT && settings->dirichlet_share > 0)
        mix_in_dirichlet(settings, root, merits, &rng);

    /* Under PUCT, merits only help to settle a tie for the most visits. */
    const double scale = settings->method == WG_SEARCH_GUMBEL ? settings->gumbel_scale : 0;
    WGI_EACH_EDGE (edge, root)
        merits[edge - root->edges] =
            wgi_log(edge->prior) + (scale > 0 ? scale * wgi_draw_gumbel(&rng) : 0);
}

wgi_tree_edge *wgi_choose_edge(const wg_search_settings *settings, const wgi_tree *tree,
                               const double *merits)
{
    const wgi_tree_node *node = tree->at;
    const outlook seen = look_at(settings, node);
    if (settings->method == WG_SEARCH_PUCT)
        return highest_bound(settings, node, &seen);
    return node == tree->nodes ? best_candidate(node, &seen, merits, rounds_done(settings, node))
                               : furthest_behind(tree, &seen);
}

void wgi_advise(const wg_search_settings *settings, const wgi_tree *tree, const double *merits,
                wgi_advice *out)
{
    const wgi_tree_node *root = tree->nodes;
    const outlook seen = look_at(settings, root);
    const double untried_boost = boost(&seen, seen.untried);
    const double weights = sum_of_weights(root, &seen, untried_boost);
    out->action = best_candidate(root, &seen, merits, seen.most_visits)->action;
    out->value = 0;
    WGI_EACH_EDGE (edge, root) {
        const double share = settings->method == WG_SEARCH_PUCT
                                 ? (double)edge->visits / root->visits
                                 : weight_of(edge, &seen, untried_boost) / weights;
        out->value += share * value_of(edge, &seen);
        if (out->policy != NULL)
            out->policy[edge->action] = (float)share;
        if (out->action_values != NULL)
            out->action_values[edge->action] = (float)value_of(edge, &seen);
        if (out->visits != NULL)
            out->visits[edge->action] = edge->visits;
    }
}
