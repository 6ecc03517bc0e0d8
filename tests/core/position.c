/* Loading positions: those typed by hand, those that cannot arise, and those of other rules. */
#include "support/test.h"

/* The Union is about to play its first card. */
static char *sound_position(const char *spec)
{
    char *scenario =
        formatted("%shand union probe-centre probe-left rally bombard\n", small_scenario);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules(spec, scenario, NULL, &rules, &err));
    wg_state *state = new_state(rules, 1, 0);
    char *text = saved_state(state);
    wg_state_free(state);
    wg_rules_free(rules);
    free(scenario);
    return text;
}

static wg_error refusal_of(const wg_rules *rules, const char *text)
{
    wg_state *state = NULL;
    wg_error err;
    REQUIRE(wg_state_load(rules, text, strlen(text), &state, &err) != WG_OK && !state, "it loads");
    return err;
}

/* Lines that are added at the end of the position. */
static const struct {
    const char *lines;
    const char *rule; /* or "" if no one rule forbids it */
} impossible[] = {
    {"unit union infantry 12,6", "BC-9"},
    {"general union 10,2", "BC-9"},
    {"general union 0,8\ngeneral union 2,8\ngeneral union 4,8\ngeneral union 6,8", "BC-12"},
    {"unit confederate infantry 0,0 ordered", "BC-17"},
    {"unit union infantry 0,8 may-battle", "BC-17"},
    {"discards rally", "BC-25"},
    {"flags union 3", "BC-81"},
    {"hand union leadership", "BC-13"},
    {"step dice union", "BC-15"},
    {"unit union infantry 0,8 figures 0", ""},
    {"known union leadership", ""},
    {"step parley union", ""},
    {"ending won", ""},
    {"ending cut-short union", ""},
    {"generator dice 0 0 0 0", ""},
};

TEST_EACH(a_position_that_cannot_arise_is_refused, COUNT_OF(impossible))
{
    char *sound = sound_position(NULL);
    char *ending = formatted("%s\nend position", impossible[_i].lines);
    char *text = replaced(sound, "end position", ending);
    set_context("%s", impossible[_i].lines);
    wg_error err = refusal_of(NULL, text);
    REQUIRE(err.status == WG_ERROR_TEXT && err.line > 0 && err.column > 0 &&
                (!*impossible[_i].rule || strcmp(err.rule, impossible[_i].rule) == 0),
            "%s at %d:%d: %s %s", wg_status_name(err.status), err.line, err.column, err.rule,
            err.message);
    free(text);
    free(ending);
    free(sound);
}

TEST(a_position_cut_short_is_refused)
{
    char *text = sound_position(NULL);
    for (size_t length = strlen(text) - 2; length > 0; length--) {
        text[length] = '\0';
        refusal_of(NULL, text);
    }
    free(text);
}

TEST(a_position_needs_the_rules_that_it_was_saved_under)
{
    char *text = sound_position("battle-cry+turn-cap=9");
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_error err = refusal_of(rules, text);
    ck_assert_int_eq(err.status, WG_ERROR_SPEC);
    ck_assert(strstr(err.message, "battle-cry:small+turn-cap=9") &&
              strstr(err.message, "antietam"));
    wg_rules_free(rules);
    free(text);

    /* These have the same spec, but not the same scenario. */
    text = sound_position(NULL);
    rules = rules_from_text(small_scenario);
    ck_assert_int_eq(refusal_of(rules, text).status, WG_ERROR_SPEC);
    wg_rules_free(rules);
    free(text);
}

TEST(a_variant_that_is_missing_or_too_old_is_named)
{
    char *sound = sound_position("battle-cry+mulligan");
    char *missing = replaced(sound, "variant mulligan", "variant fog");
    char *newer = replaced(sound, "variant mulligan ", "variant mulligan 9");
    wg_error err = refusal_of(NULL, missing);
    ck_assert(err.status == WG_ERROR_SPEC && strstr(err.message, "fog"));
    err = refusal_of(NULL, newer);
    ck_assert(err.status == WG_ERROR_VERSION && strstr(err.message, "mulligan"));
    free(newer);
    free(missing);
    free(sound);
}

TEST(a_position_may_be_typed_with_only_its_pieces)
{
    static const char text[] = "wargame position 1\n"
                               "rules battle-cry:antietam\n"
                               "unit union infantry 12,6\n"
                               "unit confederate cavalry 12,4 figures 1\n";
    wg_state *state = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(NULL, text, strlen(text), &state, &err));
    json_t *view = view_json(state, 0);
    ck_assert_uint_eq(json_array_size(json_object_get(view, "pieces")), 2);
    ck_assert_str_eq(string_at(view, "step"), "card");
    json_decref(view);
    wg_state_free(state);
}
