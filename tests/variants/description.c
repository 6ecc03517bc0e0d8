/* A variant's description: checked when it is added, able to grow, and named in saved games. */
#include "variants/probe.h"

static const wg_field inverted = {.size = sizeof(wg_field), .name = "f", .min = 2, .max = 1};
static const wg_field misnamed = {
    .size = sizeof(wg_field), .name = "f", .max = 2, .value_names = "a b"};
static const wg_field revealing = {
    .size = sizeof(wg_field), .name = "f", .flags = WG_FIELD_REVEALS};
static const wg_field unlike = {.size = sizeof(wg_field), .name = "shaken", .max = 9};
static const wg_step unanswered = {.size = sizeof(wg_step), .name = "s"};
static const wg_bc_hooks unsized = {.size = 0};

static const struct {
    wg_variant variant;
    const char *words;
} faulty[] = {
    {{.size = sizeof(wg_variant), .game = "battle-cry", .name = "Two Words"}, "lower-case"},
    {{.game = "battle-cry", .name = "probe"}, "its size"},
    {{.size = sizeof(wg_variant), .game = "chess", .name = "probe"}, "unknown game"},
    {{.size = sizeof(wg_variant), .game = "battle-cry", .name = "facing"}, "already has"},
    {{.size = sizeof(wg_variant), .game = "battle-cry", .name = "mulder"}, "already has"},
    {{PROBE, .field_count = 1}, "no fields"},
    {{PROBE, .fields = &inverted, .field_count = 1}, "outside its range"},
    {{PROBE, .fields = &misnamed, .field_count = 1}, "each value"},
    {{PROBE, .fields = &revealing, .field_count = 1}, "reveals secrets"},
    {{PROBE, .fields = &unlike, .field_count = 1}, "unlike another"},
    {{PROBE, .steps = &unanswered, .step_count = 1}, "without an answer"},
    {{PROBE, .hooks = &unsized}, "hook table"},
    {{PROBE, .keywords = "weather"}, "no read function"},
};

TEST_EACH(a_faulty_description_is_refused, COUNT_OF(faulty))
{
    wg_rules *rules = NULL;
    wg_error err;
    require_error(
        try_duel("battle-cry+probe+retreat-rally", "", &faulty[_i].variant, NULL, &rules, &err),
        &err, WG_ERROR_VARIANT, faulty[_i].words);
}

static wg_status count_arrival(void *user, wg_context *context, int32_t piece)
{
    (void)context;
    (void)piece;
    ++*(int *)user;
    return WG_OK;
}

/* Each struct is in a block of exactly its old size, so that the sanitizer sees any read past it.
 */
TEST(a_variant_from_an_earlier_release_has_shorter_structs)
{
    int arrivals = 0;
    const wg_bc_hooks hooks = {.size = offsetof(wg_bc_hooks, turn_started),
                               .arrived = count_arrival};
    void *old_hooks = memcpy(allocate(1, hooks.size), &hooks, hooks.size);
    const wg_variant probe = {.size = offsetof(wg_variant, configure),
                              .game = "battle-cry",
                              .name = "probe",
                              .hooks = old_hooks,
                              .user = &arrivals};
    void *old_probe = memcpy(allocate(1, probe.size), &probe, probe.size);

    wg_state *state = new_duel(old_probe);
    PLAY(state, "play probe-centre", "order 13,5");
    ck_assert_int_eq(arrivals, 2);
    wg_state_free(state);
    free(old_probe);
    free(old_hooks);
}

TEST(a_variant_from_a_later_release_works_unless_it_uses_what_is_new)
{
    struct {
        wg_bc_hooks known;
        wg_status (*new_hook)(void *, wg_context *, int32_t);
    } hooks = {.known.size = sizeof hooks};
    struct {
        wg_variant known;
        const char *new_member;
    } probe = {{PROBE, .hooks = &hooks}, NULL};
    probe.known.size = sizeof probe;
    wg_state_free(new_duel(&probe.known));

    wg_rules *rules = NULL;
    wg_error err;
    hooks.new_hook = count_arrival;
    require_error(try_duel("battle-cry", "", &probe.known, NULL, &rules, &err), &err,
                  WG_ERROR_VERSION, "\"probe\"");
    hooks.new_hook = NULL;
    probe.new_member = "";
    require_error(try_duel("battle-cry", "", &probe.known, NULL, &rules, &err), &err,
                  WG_ERROR_VERSION, "\"probe\"");
}

static wg_status load_with(const wg_variant *variant, const char *text, wg_error *err)
{
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_state *state = NULL;
    ck_assert_int_eq(wg_builder_new(NULL, &builder, err), WG_OK);
    ck_assert_int_eq(wg_builder_add_variant(builder, variant, err), WG_OK);
    wg_status status = wg_builder_load(builder, text, strlen(text), &rules, err);
    if (status == WG_OK)
        status = wg_state_load(rules, text, strlen(text), &state, err);
    wg_state_free(state);
    wg_rules_free(rules);
    wg_builder_free(builder);
    return status;
}

TEST(a_saved_game_names_its_variants_and_their_versions)
{
    wg_variant probe = {PROBE, .version = 3};
    wg_state *state = new_duel(&probe);
    char *text = saved_state(state);
    wg_state_free(state);
    ck_assert_ptr_nonnull(strstr(text, "\nvariant probe 3\n"));

    wg_error err;
    require_error(wg_state_load(NULL, text, strlen(text), &state, &err), &err, WG_ERROR_SPEC,
                  "\"probe\", which is missing");
    ck_assert_int_eq(err.line, 4);
    probe.version = 2;
    require_error(load_with(&probe, text, &err), &err, WG_ERROR_VERSION,
                  "version 3 of the variant \"probe\"");
    probe.version = 4;
    REQUIRE_OK(load_with(&probe, text, &err));
    free(text);
}

TEST(values_needs_and_conflicts_are_enforced)
{
    const wg_variant probe = {PROBE, .values = "light heavy", .needs = "facing",
                              .conflicts = "mulligan", .conflict_rule = "P-2"};
    wg_rules *rules = NULL;
    wg_error err;
    require_error(try_duel("battle-cry+facing+probe", "", &probe, NULL, &rules, &err), &err,
                  WG_ERROR_SPEC, "light or heavy");
    require_error(
        try_duel("battle-cry+facing+probe=light+probe=heavy", "", &probe, NULL, &rules, &err), &err,
        WG_ERROR_SPEC, "twice");
    require_error(try_duel("battle-cry+probe=light", "", &probe, NULL, &rules, &err), &err,
                  WG_ERROR_SPEC, "needs \"facing\"");
    require_error(try_duel("battle-cry+stevenson+probe=light", "", &probe, NULL, &rules, &err),
                  &err, WG_ERROR_SPEC, "\"probe\" and \"mulligan\"");
    ck_assert_str_eq(err.rule, "P-2");
    REQUIRE_OK(try_duel("battle-cry+probe=heavy+facing", "", &probe, NULL, &rules, &err));
    ck_assert_str_eq(wg_rules_spec(rules), "battle-cry:duel+facing+probe=heavy");
    wg_rules_free(rules);
}

TEST(a_callers_actions_follow_the_shipped_ones)
{
    const wg_variant probe = {PROBE, .choices = "bugle parley"};
    wg_rules *off = NULL;
    wg_rules *on = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry", "", &probe, NULL, &off, &err));
    REQUIRE_OK(try_duel("battle-cry+probe", "", &probe, NULL, &on, &err));
    ck_assert_int_eq(wg_rules_action_count(on), wg_rules_action_count(off) + 2);
    wg_state *state = new_state(on, 1, 0);
    ck_assert_int_eq(action_named(state, "bugle"), wg_rules_action_count(off));
    wg_state_free(state);
    wg_rules_free(on);
    wg_rules_free(off);
}

static void count_release(void *releases)
{
    ++*(int *)releases;
}

TEST(a_variant_is_released_with_the_last_handle_that_may_use_it)
{
    int releases[2] = {0};
    const wg_variant early = {PROBE, .user = &releases[0], .release = count_release};
    wg_variant late = early;
    late.user = &releases[1];
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, &early, &err));
    REQUIRE_OK(wg_builder_build(builder, "battle-cry+probe", &rules, &err));
    ck_assert_int_eq(wg_builder_add_variant(builder, &late, &err), WG_ERROR_VARIANT);
    late.name = "late";
    REQUIRE_OK(wg_builder_add_variant(builder, &late, &err));

    wg_state *state = new_state(rules, 1, 0);
    wg_rules_free(rules);
    ck_assert(releases[0] == 0 && releases[1] == 0);
    wg_builder_free(builder);
    ck_assert(releases[0] == 0 && releases[1] == 1);
    wg_state_free(state);
    ck_assert(releases[0] == 1 && releases[1] == 1);
}

TEST_EACH(a_flag_from_a_later_release_is_refused, 3)
{
    const wg_field field = {.size = sizeof field, .name = "f", .flags = _i == 0 ? 1U << 20 : 0};
    const wg_step step = {.size = sizeof step, .name = "s", .flags = 1U << 20};
    const wg_variant probe = {
        PROBE,          .fields = &field,      .field_count = 1,
        .steps = &step, .step_count = _i == 1, .flags = _i == 2 ? 1U << 20 : 0};
    wg_rules *rules = NULL;
    wg_error err;
    require_error(try_duel("battle-cry+probe", "", &probe, NULL, &rules, &err), &err,
                  WG_ERROR_VERSION, "flags");
}

TEST(a_variant_brings_its_rule_text)
{
    const wg_variant probe = {PROBE,
                              .rule_text = "P-10 The tenth.\n\nP-1 The first.\nBC-5 Not ours."};
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_error err;
    char text[512];
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, &probe, &err));
    REQUIRE_OK(wg_builder_build(builder, "battle-cry+probe", &rules, &err));

    ck_assert_uint_eq(wg_builder_rule_text(builder, "p-1", text, sizeof text),
                      strlen("The first."));
    ck_assert_str_eq(text, "The first.");
    wg_builder_free(builder);
    wg_rules_rule_text(rules, "P-10", text, sizeof text);
    ck_assert_str_eq(text, "The tenth.");
    ck_assert_uint_eq(wg_rules_rule_text(rules, "BC-5", NULL, 0), wg_rule_text("BC-5", NULL, 0));
    ck_assert_uint_eq(wg_rules_rule_text(rules, "P-", text, sizeof text), 0);
    ck_assert_uint_eq(wg_rules_rule_text(rules, "", text, sizeof text), 0);
    ck_assert_uint_eq(wg_rule_text("P-1", text, sizeof text), 0);
    wg_rules_free(rules);
}

TEST_EACH(a_line_of_rule_text_needs_an_id_and_a_text, 3)
{
    static const char *const texts[] = {"P-1 Sound.\nP-2\n", " indented",
                                        "AN-ID-OF-TWENTY-BYTES is long"};
    const wg_variant probe = {PROBE, .rule_text = texts[_i]};
    wg_rules *rules = NULL;
    wg_error err;
    require_error(try_duel("battle-cry+probe", "", &probe, NULL, &rules, &err), &err,
                  WG_ERROR_VARIANT, "rule_text");
}

TEST(a_line_for_a_plug_in_that_is_missing_says_so)
{
    wg_rules *rules = NULL;
    wg_error err;
    require_error(try_duel("battle-cry", "x-capital 12,4\n", NULL, NULL, &rules, &err), &err,
                  WG_ERROR_TEXT, "a plug-in's, which is not loaded");
}
