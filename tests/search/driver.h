/* Runs a search as a caller would. */
#ifndef TESTS_SEARCH_DRIVER_H
#define TESTS_SEARCH_DRIVER_H

#include <wargame/search.h>

#include "support/test.h"

typedef struct driver {
    wg_search *search;
    int32_t size, width; /* of an observation, and of a row for actions */
    wg_search_leaves leaves;
    wg_search_results results;
    float *logits, *values;
    uint64_t digest; /* of every leaf and result of the last run */
} driver;

/* Fills in the logits and the value of a row where a leaf waits. */
typedef void evaluator(driver *d, int32_t row);

evaluator know_nothing, scramble_observation, ask_heuristic;

/* The settings need no size, and if they list no rules, they get `rules`. */
driver open_driver(const wg_rules *rules, wg_search_settings settings);
void close_driver(driver *d);

void drive(driver *d, wg_state *const *states, int32_t count, uint64_t seed, evaluator *evaluate);

#endif
