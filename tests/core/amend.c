/* Building rules again, with other options. */
#include "variants/probe.h"

/* A spec, the options that amend it, and a spec for what they give. */
static const char *const amendments[][3] = {
    {"battle-cry:shiloh+facing", "", "battle-cry:shiloh+facing"},
    {"battle-cry+facing+turn-cap=9", " +Turn-Cap = 7+charges",
     "battle-cry+facing+charges+turn-cap=7"},
    {"battle-cry+facing+charges", "facing=off", "battle-cry+charges"},
    {"battle-cry+edge-retreat=lateral", "edge-retreat=figures", "battle-cry+edge-retreat=figures"},
    {"battle-cry+stevenson+turn-cap=9", "stevenson=off", "battle-cry+turn-cap=9"},
    {"battle-cry+facing", "facing=off+stevenson", "battle-cry+stevenson+facing=off"},
    {"1815+w-e3=off", "w-e3", "1815"},
};

TEST_EACH(options_take_the_place_of_the_rules_own, COUNT_OF(amendments))
{
    wg_rules *base = rules_from_spec(amendments[_i][0]);
    wg_rules *wanted = rules_from_spec(amendments[_i][2]);
    wg_rules *amended = NULL;
    wg_error err;
    REQUIRE_OK(wg_rules_amend(base, amendments[_i][1], &amended, &err));
    ck_assert_str_eq(wg_rules_spec(amended), wg_rules_spec(wanted));
    wg_rules_free(amended);
    wg_rules_free(wanted);
    wg_rules_free(base);
}

TEST(a_fault_is_placed_in_the_options)
{
    wg_rules *base = rules_from_spec("battle-cry+facing");
    wg_rules *none = NULL;
    wg_error err;
    require_error(wg_rules_amend(base, "charges+mulligen", &none, &err), &err, WG_ERROR_SPEC,
                  "mulligan");
    ck_assert_int_eq(err.column, 9);
    require_error(wg_rules_amend(base, "turn-cap=1+turn-cap=2", &none, &err), &err, WG_ERROR_SPEC,
                  "twice");
    ck_assert_ptr_null(none);
    wg_rules_free(base);
}

static void count_release(void *count)
{
    ++*(int *)count;
}

TEST(amended_rules_keep_the_scenario_and_a_callers_variant_that_was_off)
{
    int releases = 0;
    const wg_variant probe = {PROBE, .user = &releases, .release = count_release};
    wg_rules *base = NULL;
    wg_rules *amended = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry", "# a remark\n", &probe, NULL, &base, &err));
    REQUIRE_OK(wg_rules_amend(base, "probe", &amended, &err));
    char *texts[] = {scenario_text(base), scenario_text(amended)};
    ck_assert_str_eq(texts[0], texts[1]);
    wg_rules_free(base);
    ck_assert(wg_rules_has_callers_variant(amended) && releases == 0);
    wg_rules_free(amended);
    ck_assert_int_eq(releases, 1);
    free(texts[0]);
    free(texts[1]);
}
