/* Rules say that they have secrets exactly if resampling can change a position. */
#include <wargame/variant.h>

#include "conformance/conformance.h"
#include "support/plugins.h"

enum {
    STEPS_WITHOUT = 400,   /* that rules without secrets are played for */
    STEPS_TO_FIND = 200000 /* at most, for rules that have some */
};

static bool says_secrets(const wg_rules *rules)
{
    json_t *description = describe_json(rules);
    const json_t *secrets = json_object_get(description, "secrets");
    REQUIRE(json_is_boolean(secrets), "the description does not say");
    const bool says = json_is_true(secrets);
    json_decref(description);
    return says;
}

static bool resampling_finds_a_secret(const wg_rules *rules, long steps)
{
    wg_state *state = new_state(rules, 1, 0);
    wg_state *twin = clone_of(state);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    wg_error err;
    bool is_found = false;
    for (long step = 0; step < steps && !is_found; step++) {
        if (play_randomly(state, &rng, 1) == 0)
            REQUIRE_OK(wg_state_reset(state, (uint64_t)step, &err));
        for (int32_t viewer = 0; viewer < 2; viewer++) {
            REQUIRE_OK(wg_state_copy(twin, state, &err));
            REQUIRE_OK(wg_state_resample(twin, viewer, (uint64_t)step, &err));
            is_found |= wg_state_hash(twin) != wg_state_hash(state);
        }
    }
    wg_state_free(twin);
    wg_state_free(state);
    return is_found;
}

TEST_EACH(secrets_are_told_as_resampling_finds_them, 4)
{
    if (!game_is_selected(wg_game_name(_i)))
        return;
    json_t *specs = specs_of_each_switch(wg_game_name(_i));
    for (size_t at = 0; at < json_array_size(specs); at++) {
        wg_rules *rules = rules_from_spec(json_string_value(json_array_get(specs, at)));
        const bool says = says_secrets(rules);
        REQUIRE(resampling_finds_a_secret(rules, says ? STEPS_TO_FIND : scaled(STEPS_WITHOUT)) ==
                    says,
                "%s says that it has %s", wg_rules_spec(rules), says ? "secrets" : "none");
        wg_rules_free(rules);
    }
    json_decref(specs);
}

static wg_status redraw_nothing(void *user, wg_context *context, int32_t viewer, wg_rng *rng)
{
    (void)user, (void)context, (void)viewer, (void)rng;
    return WG_OK;
}

TEST(a_callers_variant_has_secrets_by_a_field_a_step_or_resampling)
{
    const struct {
        uint32_t field_flags, step_flags;
        bool resamples, has_secrets;
    } cases[] = {{0, 0, false, false},
                 {WG_FIELD_UNLISTED, 0, false, false},
                 {WG_FIELD_SECRET, 0, false, true},
                 {0, WG_STEP_VEILED, false, true},
                 {0, 0, true, true}};
    for (int at = 0; at < COUNT_OF(cases); at++) {
        const wg_field field = {sizeof field, "plan", WG_PER_SIDE, .max = 3,
                                .flags = cases[at].field_flags};
        const wg_step step = {.size = sizeof step,
                              .name = "scheme",
                              .prompt = "Scheme.",
                              .flags = cases[at].step_flags,
                              .offer = do_nothing,
                              .answer = do_nothing};
        const wg_variant variant = {.size = sizeof variant,
                                    .game = "travelbattle",
                                    .name = "x-plans",
                                    .summary = "Each side has a plan.",
                                    .fields = &field,
                                    .field_count = 1,
                                    .steps = &step,
                                    .step_count = 1,
                                    .resample = cases[at].resamples ? redraw_nothing : NULL};
        wg_rules *rules = rules_with_variant("travelbattle+x-plans", &variant);
        REQUIRE(says_secrets(rules) == cases[at].has_secrets, "case %d", at);
        wg_rules_free(rules);
    }
}
