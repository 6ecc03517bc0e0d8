/* What the library says of itself: games, scenarios, variants, rules and action numbers. */
#include "support/test.h"

static void require_words(const json_t *entry, const char *key)
{
    REQUIRE(*string_at(entry, key), "\"%s\" has no %s", string_at(entry, "name"), key);
}

static void check_scenarios(const json_t *game)
{
    const char *name = string_at(game, "name");
    json_t *scenarios = json_object_get(game, "scenarios");
    size_t i;
    json_t *scenario;
    ck_assert_int_eq(wg_scenario_count(name), (int)json_array_size(scenarios));
    json_array_foreach (scenarios, i, scenario) {
        ck_assert_str_eq(wg_scenario_name(name, (int32_t)i), string_at(scenario, "name"));
        require_words(scenario, "title");
        require_words(scenario, "summary");
    }
    ck_assert_ptr_null(wg_scenario_name(name, wg_scenario_count(name)));

    wg_rules *rules = rules_from_spec(name);
    json_t *description = describe_json(rules);
    ck_assert_str_eq(string_at(description, "scenario"), wg_scenario_name(name, 0));
    ck_assert_int_eq(integer_at(description, "revision"), wg_rules_revision(rules));
    json_decref(description);
    wg_rules_free(rules);
}

static void check_variants(const json_t *game)
{
    size_t i;
    json_t *variant;
    json_array_foreach (json_object_get(game, "variants"), i, variant) {
        json_t *ids = json_object_get(variant, "rules");
        require_words(variant, "summary");
        require_words(variant, "author");
        REQUIRE(json_array_size(ids) > 0, "%s cites no rule", string_at(variant, "name"));
        for (size_t r = 0; r < json_array_size(ids); r++) {
            const char *id = json_string_value(json_array_get(ids, r));
            REQUIRE(wg_rule_text(id, NULL, 0) > 0, "there is no rule %s", id);
        }
    }
}

TEST(the_catalog_agrees_with_the_calls)
{
    json_t *catalog = catalog_json();
    json_t *games = json_object_get(catalog, "games");
    size_t i;
    json_t *game;
    ck_assert_str_eq(string_at(catalog, "version"), WG_VERSION);
    ck_assert_str_eq(wg_version(), WG_VERSION);
    ck_assert_int_eq(wg_game_count(), (int)json_array_size(games));
    json_array_foreach (games, i, game) {
        char *names = json_dumps(game, 0);
        REQUIRE(strstr(names, "\"x-") == NULL, "names that start with x- are the callers'");
        free(names);
        ck_assert_str_eq(wg_game_name((int32_t)i), string_at(game, "name"));
        require_words(game, "title");
        require_words(game, "credit");
        check_scenarios(game);
        check_variants(game);
    }
    json_decref(catalog);
}

TEST(a_games_name_gives_its_whole_reference)
{
    static char text[1 << 17];
    ck_assert_uint_lt(wg_rule_text("Battle-Cry", text, sizeof text), sizeof text);
    ck_assert_ptr_eq(strstr(text, "# Battle Cry"), text);
    ck_assert_ptr_nonnull(strstr(text, "\n- **BC-1** "));
    ck_assert_ptr_nonnull(strstr(text, "References\n"));
    for (int32_t game = 0; game < wg_game_count(); game++)
        ck_assert_uint_gt(wg_rule_text(wg_game_name(game), NULL, 0), 0);
    ck_assert_uint_eq(wg_rule_text("battle", NULL, 0), 0);
}

TEST(a_rule_has_its_own_text_and_table_only)
{
    char text[4096];
    ck_assert_uint_gt(wg_rule_text("bc-5", text, sizeof text), 0);
    ck_assert_ptr_nonnull(strstr(text, "three sections"));
    ck_assert_ptr_null(strstr(text, "**BC-6**"));
    ck_assert_uint_gt(wg_rule_text("BC-46", text, sizeof text), 0);
    ck_assert_ptr_nonnull(strstr(text, "| Artillery on a hill |"));

    static const char *const unknown[] = {"BC-999", "BC-", "BC", "", "5", "BC-5**"};
    for (int i = 0; i < COUNT_OF(unknown); i++)
        ck_assert_uint_eq(wg_rule_text(unknown[i], text, sizeof text), 0);
}

TEST(statuses_and_parts_have_names_and_versions)
{
    for (wg_status a = WG_OK; a <= WG_ERROR_STALE; a++)
        for (wg_status b = -1; b < a; b++)
            ck_assert_str_ne(wg_status_name(a), wg_status_name(b));
    ck_assert_str_eq(wg_status_name(WG_ERROR_ILLEGAL), "illegal");
    ck_assert_str_eq(wg_status_name(1000), "unknown");
    for (int32_t part = WG_PART_ABI; part <= WG_PART_HASH; part++)
        ck_assert_int_ge(wg_part_version(part), 0);
    ck_assert_int_eq(wg_part_version(1000), WG_INVALID);
}

static json_t *legend_of(const char *spec)
{
    wg_rules *rules = rules_from_spec(spec);
    json_t *description = describe_json(rules);
    json_t *legend = json_incref(json_object_get(description, "legend"));
    json_decref(description);
    wg_rules_free(rules);
    return legend;
}

static const char *last_of(const json_t *legend, const char *key)
{
    const json_t *names = json_object_get(legend, key);
    return json_string_value(json_array_get(names, json_array_size(names) - 1));
}

TEST(the_legend_has_the_names_of_the_tables_and_of_the_variants_that_are_on)
{
    json_t *legend = legend_of("battle-cry+edition-2010");
    ck_assert_str_eq(string_at(json_object_get(legend, "terrains"), "river"), "~");
    ck_assert_str_eq(string_at(json_object_get(legend, "terrains"), "homestead"), "d");
    ck_assert_ptr_null(json_object_get(json_object_get(legend, "terrains"), "swamp"));
    ck_assert_str_eq(last_of(legend, "kinds"), "cadets");
    ck_assert_str_eq(last_of(legend, "markers"), "entrenchment");
    json_decref(legend);

    legend = legend_of("travelbattle+skirmishers");
    ck_assert_str_eq(last_of(legend, "kinds"), "skirmisher");
    json_decref(legend);

    legend = legend_of("1776");
    ck_assert_str_eq(string_at(json_object_get(legend, "terrains"), "lake"), "l");
    ck_assert_str_eq(string_at(json_object_get(legend, "areas"), "deep-south"), "d");
    json_decref(legend);
}

TEST(the_described_blocks_are_what_actions_decode_to)
{
    static const char *const kinds[] = {"choice", "card", "direction", "number", "piece", "cell"};
    for (int32_t game = 0; game < wg_game_count(); game++) {
        wg_rules *rules = rules_from_spec(wg_game_name(game));
        json_t *description = describe_json(rules);
        int32_t used = 0;
        size_t i;
        json_t *block;
        json_array_foreach (json_object_get(description, "actions"), i, block) {
            for (int32_t place = 0; place < integer_at(block, "count"); place++, used++) {
                int32_t value = -1;
                int32_t kind = wg_rules_decode(rules, integer_at(block, "first") + place, &value);
                REQUIRE(kind >= 0 && kind < COUNT_OF(kinds) && value == place &&
                            strcmp(kinds[kind], string_at(block, "kind")) == 0,
                        "%s %d decodes as %d %d", string_at(block, "name"), place, kind, value);
            }
        }
        for (wg_action action = 0; action < wg_rules_action_count(rules); action++)
            used -= wg_rules_decode(rules, action, NULL) != WG_ACTION_UNUSED;
        ck_assert_int_eq(used, 0);
        json_decref(description);
        wg_rules_free(rules);
    }
}
