/* What a release stored opens, whole, in this one. tools/store_games.py wrote the folders here. */
#include <wargame/ai.h>

#include "support/test.h"

static wg_rules *rules_of_file(const char *path)
{
    char *text = read_file(path);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE(text != NULL, "there is no %s", path);
    REQUIRE_OK(wg_builder_load(NULL, text, strlen(text), &rules, &err));
    free(text);
    return rules;
}

static uint64_t open_scenario(const char *path, const char *text)
{
    wg_rules *rules = rules_of_file(path);
    char *again = scenario_text(rules);
    /* Edits are carried out before a scenario is written. */
    REQUIRE((strcmp(again, text) == 0) == (strstr(path, "-edited") == NULL),
            "it is written back otherwise");
    wg_state *state = new_state(rules, 0, WG_EXPLICIT_CHANCE);
    const uint64_t hash = wg_state_hash(state);
    wg_state_free(state);
    free(again);
    wg_rules_free(rules);
    return hash;
}

/* One that leaves out its scenario takes it from the full position in its folder. */
static uint64_t open_position(const char *path, const char *text)
{
    char *full = formatted("%.*s/position.txt", (int)(strrchr(path, '/') - path), path);
    wg_rules *rules = strcmp(full, path) != 0 ? rules_of_file(full) : NULL;
    wg_state *state = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(rules, text, strlen(text), &state, &err));
    char *again = saved_state(state);
    REQUIRE(strstr(again, strstr(text, "\nbegin position")) != NULL, "it is saved back otherwise");

    const uint64_t hash = wg_state_hash(state);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    ck_assert_int_gt(play_randomly(state, &rng, 20), 0);
    REQUIRE_OK(wg_state_check(state, &err));
    free(again);
    wg_state_free(state);
    wg_rules_free(rules);
    free(full);
    return hash;
}

static uint64_t open_record(const char *text)
{
    wg_record *record = NULL;
    wg_error err;
    REQUIRE_OK(wg_record_load(NULL, text, strlen(text), &record, &err));
    REQUIRE(wg_record_divergence(record, &err) == -1, "line %d: %s", err.line, err.message);
    char *again = saved_record(record);
    REQUIRE(strcmp(again, text) == 0, "it is saved back otherwise");
    const uint64_t hash = wg_state_hash(wg_record_state(record));

    /* An own file's earlier positions are read only when they are sought. */
    if (wg_state_known_to(wg_record_state(record)) != WG_REFEREE)
        for (int32_t cursor = 0; cursor < wg_record_length(record); cursor++)
            REQUIRE_OK(wg_record_seek(record, cursor, &err));
    free(again);
    wg_record_free(record);
    return hash;
}

static uint64_t open_file(const char *path)
{
    char *text = read_file(path);
    int32_t kind = 0;
    wg_error err;
    REQUIRE_OK(wg_text_kind(text, strlen(text), &kind, &err));
    const uint64_t hash = kind == WG_TEXT_SCENARIO   ? open_scenario(path, text)
                          : kind == WG_TEXT_POSITION ? open_position(path, text)
                                                     : open_record(text);
    free(text);
    return hash;
}

static json_t *stored_files(const char *game, const char *name)
{
    char *pattern = formatted("tests/stored/*/%s/%s", game, name);
    json_t *paths = files_matching(pattern);
    REQUIRE(json_array_size(paths) > 0, "nothing matches %s", pattern);
    free(pattern);
    return paths;
}

TEST_EACH(every_file_opens_whole_and_at_its_hash, wg_game_count())
{
    json_t *paths = stored_files(wg_game_name(_i), "*/*.txt");
    size_t at;
    json_t *entry;
    json_array_foreach (paths, at, entry) {
        const char *path = json_string_value(entry);
        const char *within = strchr(path + strlen("tests/stored/"), '/');
        set_context("%s", path);
        char *list = formatted("%.*s/hashes.txt", (int)(within - path), path);
        char *hashes = read_file(list);
        char *line = formatted("%016" PRIx64 " %s\n", open_file(path), within + 1);
        REQUIRE(strstr(hashes, line) != NULL, "%s has no line %s", list, line);
        free(line);
        free(hashes);
        free(list);
    }
    json_decref(paths);
}

/* Adds to a set the scenario of a file, and each variant and value that is on in it. */
static void note_rules(const char *path, json_t *seen)
{
    wg_rules *rules = rules_of_file(path);
    json_t *description = describe_json(rules);
    json_object_set(seen, string_at(description, "scenario"), json_true());
    size_t at;
    json_t *variant;
    json_array_foreach (json_object_get(description, "variants"), at, variant) {
        json_object_set(seen, string_at(variant, "name"), json_true());
        size_t place;
        json_t *value;
        json_array_foreach (json_object_get(variant, "values"), place, value)
            json_object_set(seen, json_string_value(value), json_true());
    }
    json_decref(description);
    wg_rules_free(rules);
}

static void require_seen(const json_t *seen, const json_t *items)
{
    size_t at;
    json_t *item;
    json_array_foreach (items, at, item) {
        REQUIRE(json_object_get(seen, string_at(item, "name")) != NULL, "none has %s",
                string_at(item, "name"));
        size_t place;
        json_t *value;
        json_array_foreach (json_object_get(item, "values"), place, value)
            REQUIRE(json_object_get(seen, json_string_value(value)) != NULL, "none has %s=%s",
                    string_at(item, "name"), json_string_value(value));
    }
}

TEST_EACH(every_scenario_and_variant_has_a_position_and_a_record, 2 * wg_game_count())
{
    json_t *catalog = catalog_json();
    const json_t *game = json_array_get(json_object_get(catalog, "games"), (size_t)_i / 2);
    json_t *paths =
        stored_files(string_at(game, "name"), _i % 2 == 0 ? "*/position.txt" : "*/record.txt");
    json_t *seen = json_object();
    size_t at;
    json_t *path;
    json_array_foreach (paths, at, path)
        note_rules(json_string_value(path), seen);
    require_seen(seen, json_object_get(game, "scenarios"));
    require_seen(seen, json_object_get(game, "variants"));
    json_decref(seen);
    json_decref(paths);
    json_decref(catalog);
}

/* A policy that was trained on a shipped scenario must still fit it. */
TEST_EACH(a_shipped_scenario_keeps_its_actions_and_its_observation, wg_game_count())
{
    json_t *paths = stored_files(wg_game_name(_i), "*/scenario.txt");
    size_t at;
    json_t *path;
    json_array_foreach (paths, at, path) {
        wg_rules *then = rules_of_file(json_string_value(path));
        json_t *description = describe_json(then);
        char *spec = formatted("%s:%s", wg_game_name(_i), string_at(description, "scenario"));
        wg_rules *now = rules_from_spec(spec);
        set_context("%s", json_string_value(path));
        ck_assert_int_eq(wg_rules_action_count(now), wg_rules_action_count(then));
        ck_assert_int_eq(wg_rules_observation_size(now), wg_rules_observation_size(then));
        wg_rules_free(now);
        wg_rules_free(then);
        json_decref(description);
        free(spec);
    }
    json_decref(paths);
}

TEST_EACH(a_newer_format_is_refused_by_name, 3)
{
    static const char *const kinds[] = {"scenario", "position", "record"};
    char *path = formatted("tests/stored/1.0/1776/saratoga/%s.txt", kinds[_i]);
    char *text = read_file(path);
    char *newer = replaced(text, " 1\n", " 77\n");
    wg_rules *rules = NULL;
    wg_error err;
    ck_assert_int_eq(wg_builder_load(NULL, newer, strlen(newer), &rules, &err), WG_ERROR_VERSION);
    ck_assert_msg(strstr(err.message, "version 77") && strstr(err.message, "version 1"), "%s",
                  err.message);
    free(newer);
    free(text);
    free(path);
}
