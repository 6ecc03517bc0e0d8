/* The two methods: which edge a simulation takes, and what a finished tree advises. */
#ifndef WGI_SEARCH_CHOICE_H
#define WGI_SEARCH_CHOICE_H

#include <wargame/search.h>

#include "ai/search/tree.h"

/* One root's part of wg_search_results. The rows are by action, start as zeros, and may be NULL. */
typedef struct wgi_advice {
    wg_action action;
    double value;
    float *policy, *action_values;
    int32_t *visits;
} wgi_advice;

/*
 * Draws the root's noise, once it is expanded. `merits` has room for a number for each of its
 * edges, and goes to the other functions as this one leaves it.
 */
void wgi_add_root_noise(const wg_search_settings *settings, wgi_tree *tree, double *merits,
                        uint64_t seed);

/* An edge of the node at hand. */
wgi_tree_edge *wgi_choose_edge(const wg_search_settings *settings, const wgi_tree *tree,
                               const double *merits);

void wgi_advise(const wg_search_settings *settings, const wgi_tree *tree, const double *merits,
                wgi_advice *out);

#endif
