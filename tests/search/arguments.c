/* Every call of wargame/search.h, given NULL, a setting out of range or a state that it cannot use.
 */
#include "support/arguments.h"

#include <math.h>

#include "driver.h"

TEST_EACH(searches_with_bad_settings, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    wg_rules *rules = rules_from_text(small_scenario);
    wg_rules *stranger = rules_from_spec("travelbattle");
    const wg_rules *all[] = {rules, stranger, NULL};
    wg_observer *observer = NULL;
    wg_observer_new(stranger, 0, &observer, NULL);
    const wg_search_settings good = {
        .size = sizeof good, .rules_count = 1, .rules = all, .roots = 2, .simulations = 4};
    wg_search *search = NULL;
    BAD_ARGUMENT(wg_search_new(NULL, &search, err));
    BAD_ARGUMENT(wg_search_new(&good, NULL, err));

#define BAD_SETTING(member, value)                                                                 \
    do {                                                                                           \
        wg_search_settings bad = good;                                                             \
        bad.member = value;                                                                        \
        require_reported(wg_search_new(&bad, &search, err), err, #member " = " #value);            \
    } while (0)

    BAD_SETTING(size, 0);
    BAD_SETTING(rules, NULL);
    BAD_SETTING(rules, all + 2);
    BAD_SETTING(rules_count, 0);
    BAD_SETTING(rules_count, 2);
    BAD_SETTING(observer, observer);
    BAD_SETTING(roots, 0);
    BAD_SETTING(roots, 65537);
    BAD_SETTING(simulations, 0);
    BAD_SETTING(simulations, (1 << 22) + 1);
    BAD_SETTING(method, 2);
    BAD_SETTING(threads, WG_MAX_THREADS + 1);
    BAD_SETTING(considered, -1);
    BAD_SETTING(gumbel_scale, -1);
    BAD_SETTING(value_scale, NAN);
    BAD_SETTING(least_spread, 3);
    BAD_SETTING(exploration, INFINITY);
    BAD_SETTING(dirichlet_share, 1.5F);
    BAD_SETTING(dirichlet_alpha, 0.001F);
    BAD_SETTING(reserved, 1);

    struct {
        wg_search_settings settings;
        uint64_t more;
    } later = {good, 1};
    later.settings.size = sizeof later;
    ck_assert_int_eq(wg_search_new(&later.settings, &search, err), WG_ERROR_VERSION);
    ck_assert_ptr_null(search);
    wg_search_free(NULL);
    wg_observer_free(observer);
    wg_rules_free(stranger);
    wg_rules_free(rules);
}

/* The calls that are refused come in the middle of a search, which must end as if they had not. */
TEST_EACH(running_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel");
    wg_rules *shorter = rules_from_spec("battle-cry:picket-duel+turn-cap=2");
    wg_rules *larger = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, 0);
    wg_state *fitting = new_state(shorter, 1, 0);
    wg_state *unusable[] = {NULL, clone_of(state), new_state(rules, 1, WG_EXPLICIT_CHANCE),
                            new_state(larger, 1, 0)};
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    play_randomly(unusable[1], &rng, 1000);
    const wg_state *states[] = {state, state, state};
    driver d = open_driver(rules, (wg_search_settings){.roots = 2, .simulations = 50});
    wg_search *search = d.search;
    wg_search_leaves *leaves = &d.leaves;

    BAD_ARGUMENT(wg_search_advance(search, d.logits, d.values, leaves, err));
    BAD_ARGUMENT(wg_search_finish(search, &d.results, err));
    ck_assert_ptr_null(wg_search_leaf(search, 0));
    drive(&d, &state, 1, 7, know_nothing);
    const float value = d.results.values[0];
    BAD_ARGUMENT(wg_search_advance(search, d.logits, d.values, leaves, err));
    BAD_ARGUMENT(wg_search_finish(NULL, &d.results, err));
    BAD_ARGUMENT(wg_search_finish(search, NULL, err));
    BAD_ARGUMENT(wg_search_finish(search, &(wg_search_results){0}, err));

    ck_assert_int_eq(wg_search_start(search, states, 1, 7, leaves, err), WG_OK);
    BAD_ARGUMENT(wg_search_start(NULL, states, 1, 1, leaves, err));
    BAD_ARGUMENT(wg_search_start(search, NULL, 1, 1, leaves, err));
    BAD_ARGUMENT(wg_search_start(search, states, 0, 1, leaves, err));
    BAD_ARGUMENT(wg_search_start(search, states, 3, 1, leaves, err));
    BAD_ARGUMENT(wg_search_start(search, states, 1, 1, NULL, err));
    BAD_ARGUMENT(wg_search_start(search, states, 1, 1, &(wg_search_leaves){0}, err));
    for (int at = 0; at < COUNT_OF(unusable); at++) {
        const wg_state *pair[] = {fitting, unusable[at]};
        BAD_ARGUMENT(wg_search_start(search, pair, 2, 1, leaves, err));
        wg_state_free(unusable[at]);
    }
    BAD_ARGUMENT(wg_search_advance(NULL, d.logits, d.values, leaves, err));
    BAD_ARGUMENT(wg_search_advance(search, NULL, d.values, leaves, err));
    BAD_ARGUMENT(wg_search_advance(search, d.logits, NULL, leaves, err));
    BAD_ARGUMENT(wg_search_advance(search, d.logits, d.values, NULL, err));
    BAD_ARGUMENT(wg_search_advance(search, d.logits, &(float){NAN}, leaves, err));
    BAD_ARGUMENT(wg_search_advance(search, d.logits, &(float){-1.01F}, leaves, err));
    wg_action legal;
    wg_state_legal(state, &legal, 1);
    d.logits[legal] = NAN;
    BAD_ARGUMENT(wg_search_advance(search, d.logits, d.values, leaves, err));
    d.logits[legal] = INFINITY;
    BAD_ARGUMENT(wg_search_advance(search, d.logits, d.values, leaves, err));
    d.logits[legal] = 0;
    BAD_ARGUMENT(wg_search_finish(search, &d.results, err));
    ck_assert_ptr_null(wg_search_leaf(NULL, 0));
    ck_assert_ptr_null(wg_search_leaf(search, -1));
    ck_assert_ptr_null(wg_search_leaf(search, 1));

    while (!leaves->is_finished)
        ck_assert_int_eq(wg_search_advance(search, d.logits, d.values, leaves, err), WG_OK);
    ck_assert_int_eq(wg_search_finish(search, &d.results, err), WG_OK);
    ck_assert(d.results.values[0] == value);

    close_driver(&d);
    wg_state_free(fitting);
    wg_state_free(state);
    wg_rules_free(larger);
    wg_rules_free(shorter);
    wg_rules_free(rules);
}
