#include "ai/games.h"

static wg_plane plane_named(const wg_rules *rules, const char *name)
{
    wg_plane plane = {.size = sizeof plane};
    for (int32_t index = 0; wg_rules_plane(rules, index, &plane, NULL) == WG_OK; index++)
        if (strcmp(plane.name, name) == 0)
            return plane;
    fail_at(__FILE__, __LINE__, "there is no plane %s", name);
}

TEST_GAMES(floats_are_the_bytes_over_their_max)
{
    const int32_t size = wg_rules_observation_size(rules);
    wg_state *state = new_state(rules, 3, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 3);
    play_randomly(state, &rng, 60);
    uint8_t *bytes = allocate((size_t)size, 1);
    float *floats = allocate((size_t)size, sizeof *floats);
    ck_assert_int_eq(wg_state_observe(state, 1, bytes, size - 1), WG_INVALID);
    ck_assert_int_eq(wg_state_observe(state, WG_REFEREE, bytes, size), WG_INVALID);
    ck_assert_int_eq(wg_state_observe(state, 1, bytes, size), size);
    ck_assert_int_eq(wg_state_observe_floats(state, 1, floats, size), size);

    wg_plane plane = {.size = sizeof plane};
    for (int32_t index = 0; wg_rules_plane(rules, index, &plane, NULL) == WG_OK; index++)
        for (int32_t at = plane.offset;
             at < plane.offset + plane.layers * plane.rows * plane.columns; at++)
            REQUIRE((int)(floats[at] * (float)plane.max + 0.5F) == bytes[at], "%s differs",
                    plane.name);
    free(floats);
    free(bytes);
    wg_state_free(state);
}

static void require_same_layout(const wg_rules *base, const char *game, const char *term)
{
    if (strstr(term, "edition-2010")) /* its cards and steps take room while it is on */
        return;
    char *spec = formatted("%s+%s", game, term);
    wg_rules *rules = NULL;
    if (wg_rules_new(spec, &rules, NULL) == WG_OK) {
        REQUIRE(wg_rules_plane_count(rules) == wg_rules_plane_count(base), "%s has other planes",
                spec);
        wg_plane ours = {.size = sizeof ours};
        wg_plane theirs = {.size = sizeof theirs};
        for (int32_t index = 0; wg_rules_plane(base, index, &ours, NULL) == WG_OK &&
                                wg_rules_plane(rules, index, &theirs, NULL) == WG_OK;
             index++)
            REQUIRE(ours.offset == theirs.offset && ours.max == theirs.max &&
                        strcmp(ours.name, theirs.name) == 0,
                    "%s moves %s", spec, ours.name);
    }
    wg_rules_free(rules);
    free(spec);
}

TEST_GAMES(no_shipped_variant_moves_a_plane)
{
    json_t *catalog = catalog_json();
    size_t index;
    const json_t *entry;
    json_array_foreach (json_object_get(catalog, "games"), index, entry) {
        const json_t *variants =
            strcmp(string_at(entry, "name"), game) == 0 ? json_object_get(entry, "variants") : NULL;
        for (size_t at = 0; at < json_array_size(variants); at++) {
            const json_t *variant = json_array_get(variants, at);
            const char *value =
                json_string_value(json_array_get(json_object_get(variant, "values"), 0));
            char *term = formatted("%s=%s", string_at(variant, "name"),
                                   json_is_true(json_object_get(variant, "default")) ? "off"
                                   : value != NULL                                   ? value
                                                                                     : "on");
            require_same_layout(rules, game, term);
            free(term);
        }
    }
    json_decref(catalog);
}

TEST(a_unit_is_pictured_in_its_hex_and_its_owners_layer)
{
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel+facing");
    wg_state *state = new_state(rules, 1, 0);
    const wg_plane figures = plane_named(rules, "figures");
    ck_assert(figures.layers == 6 && figures.rows == 3 && figures.columns == 2);

    /* The Union picket is at 2,2: row 2, column 1. It faces north-west, which is 1 + 5. */
    uint8_t bytes[4096];
    ck_assert_int_eq(wg_rules_cell_place(rules, 4), 2 * 2 + 1);
    ck_assert_int_gt(wg_state_observe(state, 0, bytes, sizeof bytes), 0);
    ck_assert_int_eq(bytes[figures.offset + 5], 1);
    ck_assert_int_eq(bytes[plane_named(rules, "facing").offset + 5], 6);
    wg_state_observe(state, 1, bytes, sizeof bytes);
    ck_assert_int_eq(bytes[figures.offset + 5], 0);
    ck_assert_int_eq(bytes[figures.offset + 3 * 6 + 5], 1);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* No plane holds a piece's id, so the id among a variant's arguments does not tell which it is. */
TEST(the_piece_that_a_variants_step_is_about_is_selected)
{
    char *text = read_file("tests/cases/battle-cry/base.txt");
    append(&text, "option turn-the-guns\nunit union artillery 12,6\nhand union bombard\n"
                  "unit confederate infantry 12,2\n");
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, 1, WG_ASK_FORCED);
    wg_error err;
    static const char *const actions[] = {"play bombard", "move 12,6", "to 12,6"};
    for (int at = 0; at < COUNT_OF(actions); at++)
        REQUIRE_OK(wg_state_apply(state, action_named(state, actions[at]), &err));
    ck_assert_int_eq(wg_state_legal(state, NULL, 0), 6); /* the facings */

    uint8_t bytes[1 << 14];
    ck_assert_int_gt(wg_state_observe(state, 0, bytes, sizeof bytes), 0);
    ck_assert_int_eq(bytes[plane_named(rules, "selected").offset + 6 * 13 + 12 / 2], 1);
    wg_state_free(state);
    wg_rules_free(rules);
    free(text);
}
