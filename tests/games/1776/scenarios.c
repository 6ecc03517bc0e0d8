/* The shipped map and forces. */
#include "games/1776/trial.h"

static int cells_with(const json_t *view, const char *key, const char *name)
{
    const json_t *cells = json_object_get(view, "cells");
    int count = 0;
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *names = json_object_get(json_array_get(cells, i), key);
        for (size_t j = 0; j < json_array_size(names); j++)
            count += same_name(json_string_value(json_array_get(names, j)), name);
    }
    return count;
}

/* AR-3, AR-4 */
TEST(the_map_has_24_strategic_towns_and_about_1020_land_hexes)
{
    wg_rules *rules = rules_from_spec("1776:campaign");
    wg_state *state = new_state(rules, 1, 0);
    json_t *view = view_json(state, WG_SPECTATOR);
    ck_assert_int_eq(cells_with(view, "features", "town"), 63);
    ck_assert_int_eq(cells_with(view, "features", "strategic"), 24);
    ck_assert_int_eq(cells_with(view, "features", "port"), 21);
    const int land =
        cells_with(view, "zones", "canada") + cells_with(view, "zones", "new-england") +
        cells_with(view, "zones", "middle-states") + cells_with(view, "zones", "south-central") +
        cells_with(view, "zones", "deep-south");
    ck_assert_int_le(abs(land - 1020), 10);
    json_decref(view);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* AR-19 */
TEST(the_main_routes_cost_what_the_map_was_drawn_for)
{
    static const struct {
        const char *question;
        int cost;
    } routes[] = {
        {"route Boston Cambridge", 1},     {"route \"New York\" Philadelphia", 10},
        {"route \"New York\" Albany", 11}, {"route Montreal Quebec", 9},
        {"route Norfolk Richmond", 7},     {"route Charleston Camden", 9},
    };
    wg_rules *rules = rules_from_spec("1776:campaign");
    wg_state *state = new_state(rules, 1, 0);
    for (int i = 0; i < COUNT_OF(routes); i++) {
        wg_error err;
        json_t *answer = query_json(state, WG_SPECTATOR, routes[i].question, &err);
        REQUIRE(answer, "%s: %s", routes[i].question, err.message);
        ck_assert_int_eq(integer_at(answer, "cost"), routes[i].cost);
        json_decref(answer);
    }
    wg_state_free(state);
    wg_rules_free(rules);
}

static const struct {
    const char *spec;
    int turns;
    int british, american; /* SP after the set-up */
} scenarios[] = {
    {"1776:canada", 9, 7, 8},           /* AR-S1 */
    {"1776:saratoga", 6, 43, 31},       /* AR-S2 */
    {"1776:greene", 5, 19, 15},         /* AR-S3 */
    {"1776:yorktown", 9, 3, 4},         /* AR-S4 */
    {"1776:boston", 10, 8, 16},         /* AR-S5 */
    {"1776:campaign", 60, 18, 59},      /* AR-S6 */
    {"1776:campaign-short", 9, 18, 59}, /* AR-S7 */
};

static json_t *view_after_set_up(wg_state *state)
{
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    json_t *view = view_json(state, WG_REFEREE);
    while (strcmp(string_at(view, "phase"), "set-up") == 0) {
        json_decref(view);
        play_randomly(state, &rng, 1);
        view = view_json(state, WG_REFEREE);
    }
    return view;
}

TEST_EACH(each_scenario_opens_with_its_forces, COUNT_OF(scenarios))
{
    wg_rules *rules = rules_from_spec(scenarios[_i].spec);
    wg_state *state = new_state(rules, 1, 0);
    json_t *view = view_after_set_up(state);
    ck_assert_int_eq(ar_count(view, 0, "br") + ar_count(view, 0, "tm") + ar_count(view, 0, "in"),
                     scenarios[_i].british);
    ck_assert_int_eq(ar_count(view, 1, "ca") + ar_count(view, 1, "rm"), scenarios[_i].american);
    json_decref(view);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* AR-97. Players who do as little as they can win nothing early. */
TEST_EACH(each_scenario_runs_to_its_last_month, COUNT_OF(scenarios))
{
    wg_rules *rules = rules_from_spec(scenarios[_i].spec);
    wg_state *state = new_state(rules, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    while (wg_state_ending(state) == WG_PLAYING) {
        wg_action done;
        if (wg_state_parse_action(state, "done", &done, NULL) != WG_OK ||
            wg_state_apply(state, done, NULL) != WG_OK)
            play_randomly(state, &rng, 1);
    }
    json_t *view = view_json(state, WG_SPECTATOR);
    ck_assert_int_eq(integer_at(view, "turn"), scenarios[_i].turns);
    json_decref(view);
    wg_state_free(state);
    wg_rules_free(rules);
}
