/* The shipped scenarios, and the board that they are played on. */
#include "support/test.h"

static void note_values(json_t *seen, const json_t *view, const char *list, const char *key)
{
    json_t *items = json_object_get(view, list);
    for (size_t i = 0; i < json_array_size(items); i++)
        json_object_set_new(seen, string_at(json_array_get(items, i), key), json_true());
}

static void require_used(bool with_variants, const char *const *names, int count)
{
    json_t *seen = json_object();
    for (int32_t i = 0; i < wg_scenario_count("battle-cry"); i++) {
        char *spec = formatted("battle-cry:%s", wg_scenario_name("battle-cry", i));
        wg_rules *rules = rules_from_spec(spec);
        wg_state *state = new_state(rules, 1, 0);
        json_t *description = describe_json(rules);
        json_t *view = view_json(state, WG_REFEREE);
        if (with_variants || json_array_size(json_object_get(description, "variants")) == 0) {
            note_values(seen, view, "cells", "terrain");
            note_values(seen, view, "edges", "kind");
            note_values(seen, view, "pieces", "kind");
        }
        json_decref(view);
        json_decref(description);
        wg_state_free(state);
        wg_rules_free(rules);
        free(spec);
    }
    for (int i = 0; i < count; i++)
        REQUIRE(json_object_get(seen, names[i]), "no scenario uses %s", names[i]);
    json_decref(seen);
}

TEST(the_base_scenarios_use_every_terrain_and_kind)
{
    static const char *const names[] = {
        "clear",       "woods",           "orchard",  "field",   "hill",
        "buildings",   "river",           "bridge",   "rough",   "fence",
        "sunken-road", "fieldworks",      "infantry", "cavalry", "artillery",
        "general",     "horse-artillery", "cadets"};
    require_used(false, names, COUNT_OF(names));
}

TEST(the_scenarios_use_every_terrain_and_kind_of_the_variants)
{
    static const char *const names[] = {"road",  "forest-road", "hill-road", "lake",
                                        "swamp", "railroad",    "wall",      "dismounted"};
    require_used(true, names, COUNT_OF(names));
}

/* BC-5, BC-6 */
TEST(the_sections_hold_36_49_and_36_hexes)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, 0);
    json_t *view = view_json(state, WG_SPECTATOR);
    int west = 0;
    int centre = 0;
    int east = 0;
    size_t i;
    json_t *cell;
    json_array_foreach (json_object_get(view, "cells"), i, cell) {
        char *zones = json_dumps(json_object_get(cell, "zones"), 0);
        west += strstr(zones, "west") != NULL;
        centre += strstr(zones, "centre") != NULL;
        east += strstr(zones, "east") != NULL;
        free(zones);
    }
    ck_assert_int_eq(west, 36);
    ck_assert_int_eq(centre, 49);
    ck_assert_int_eq(east, 36);
    json_decref(view);
    wg_state_free(state);
    wg_rules_free(rules);
}
