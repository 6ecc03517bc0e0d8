/* Specs: their one canonical spelling, and what is said of a bad one. */
#include "support/test.h"

static const char *const spellings[][2] = {
    {"battle-cry", "battle-cry:antietam"},
    {"Battle-Cry:SHILOH", "battle-cry:shiloh"},
    {"battle-cry+turn-cap=77", "battle-cry:antietam+turn-cap=77"},
    {"battle-cry+mulligan+FACING", "battle-cry:antietam+facing+mulligan"},
    {"battle-cry+facing+facing", "battle-cry:antietam+facing"},
    {"battle-cry+facing=off", "battle-cry:antietam"},
    {"battle-cry+turn-the-guns+turn-cap=77+charges",
     "battle-cry:antietam+charges+turn-cap=77+turn-the-guns"},
    {"battle-cry+edge-retreat=Lateral+edge-retreat=figures",
     "battle-cry:antietam+edge-retreat=figures+edge-retreat=lateral"},
    {"battle-cry:gaines-mill+extra-terrain", "battle-cry:gaines-mill"},
    {"battle-cry+facing=off+stevenson+mulligan=off",
     "battle-cry:antietam+capturing-the-guns+officer-initiative+retreat-rally+strength-loss"
     "+turn-the-guns"},
};

TEST_EACH(a_spec_has_one_canonical_spelling, COUNT_OF(spellings))
{
    wg_rules *given = rules_from_spec(spellings[_i][0]);
    wg_rules *canonical = rules_from_spec(spellings[_i][1]);
    ck_assert_str_eq(wg_rules_spec(given), spellings[_i][1]);
    ck_assert_str_eq(wg_rules_spec(canonical), spellings[_i][1]);
    wg_rules_free(given);
    wg_rules_free(canonical);
}

static uint64_t hash_after_play(const char *spec)
{
    wg_rules *rules = rules_from_spec(spec);
    wg_state *state = new_state(rules, 5, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 5);
    play_randomly(state, &rng, 1000);
    uint64_t hash = wg_state_hash(state);
    wg_state_free(state);
    wg_rules_free(rules);
    return hash;
}

TEST(the_order_of_variants_does_not_change_the_game)
{
    ck_assert_uint_eq(hash_after_play("battle-cry+facing+retreat-rally+strength-loss+mulligan"),
                      hash_after_play("battle-cry+mulligan+strength-loss+retreat-rally+facing"));
}

static const struct {
    const char *spec;
    int column; /* 0 if no one place is at fault */
    const char *mention;
} faults[] = {
    {"", 0, "game"},
    {"batle-cry", 1, "battle-cry"},
    {"battle-cry:antietem", 12, "antietam"},
    {"battle-cry:tables", 12, "tables"},
    {"battle-cry+facnig", 12, "facing"},
    {"battle-cry+stevensen", 12, "stevenson"},
    {"battle-cry+turncap=9", 12, "turn-cap"},
    {"battle-cry+edge-retreat=latteral", 12, "lateral"},
    {"battle-cry+edge-retreat", 12, "figures"},
    {"battle-cry+facing=north", 12, "facing"},
    {"battle-cry+turn-cap", 12, "turn-cap"},
    {"battle-cry+turn-cap=0", 12, "turn-cap"},
    {"battle-cry+turn-cap=-5", 12, "turn-cap"},
    {"battle-cry+turn-cap=ten", 12, "turn-cap"},
    {"battle-cry+turn-cap=4294967396", 12, "turn-cap"},
    {"battle-cry+turn-cap=99999999999999999999999", 12, "turn-cap"},
    {"battle-cry+boards=2+boards=3", 0, "boards"},
    {"battle-cry+", 0, ""},
    {"battle-cry++facing", 0, ""},
    {"battle-cry:gaines-mill+extra-terrain=off", 0, "extra-terrain"},
    {"battle-cry+mulder+stevenson", 0, "capturing-the-guns"},
    {"1815:waterloo+wellingtons-reputation", 0, "quatre-bras"},
};

TEST_EACH(a_bad_spec_is_explained, COUNT_OF(faults))
{
    wg_rules *rules = NULL;
    wg_error err = {0};
    wg_status status = wg_rules_new(faults[_i].spec, &rules, &err);
    set_context("%s: column %d: %s", faults[_i].spec, err.column, err.message);
    REQUIRE(status == WG_ERROR_SPEC && err.status == status && !rules, "status %d", status);
    REQUIRE(*err.message && strstr(err.message, faults[_i].mention), "no %s", faults[_i].mention);
    REQUIRE(!faults[_i].column || err.column == faults[_i].column, "not at %d", faults[_i].column);
}

TEST(a_huge_spec_gets_a_message_that_fits)
{
    char *spec = formatted("battle-cry+");
    for (int i = 0; i < 2000; i++)
        append(&spec, "é€");
    wg_rules *rules = NULL;
    wg_error err;
    ck_assert_int_ne(wg_rules_new(spec, &rules, &err), WG_OK);
    ck_assert_ptr_nonnull(memchr(err.message, '\0', sizeof err.message));
    json_t *message = json_string(err.message);
    ck_assert_msg(message, "the message is cut inside a character");
    json_decref(message);
    free(spec);
}

static int turn_cap(const char *spec, const char *scenario)
{
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules(spec, scenario, NULL, &rules, &err));
    json_t *description = describe_json(rules);
    int cap = integer_at(json_object_get(description, "parameters"), "turn-cap");
    json_decref(description);
    wg_rules_free(rules);
    return cap;
}

TEST(a_spec_overrides_the_parameters_of_a_scenario)
{
    char *text = formatted("%soption turn-cap=55\n", small_scenario);
    ck_assert_int_eq(turn_cap(NULL, text), 55);
    ck_assert_int_eq(turn_cap("battle-cry+turn-cap=66", text), 66);
    free(text);
}

TEST(off_switches_off_what_a_scenario_switches_on)
{
    char *text = formatted("%soption mulligan\n", small_scenario);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules("battle-cry+mulligan=off", text, NULL, &rules, &err));
    json_t *description = describe_json(rules);
    ck_assert_uint_eq(json_array_size(json_object_get(description, "variants")), 0);
    ck_assert_str_eq(wg_rules_spec(rules), "battle-cry:small+mulligan=off");
    json_decref(description);
    wg_rules_free(rules);
    free(text);
}
