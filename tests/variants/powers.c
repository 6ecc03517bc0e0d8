/* What a caller's variant can add that no shipped one shows: secrets, scenario lines, sight,
 * victory. */
#include "variants/probe.h"

static int dice_of(const wg_state *state, const char *question)
{
    json_t *answer = query_json(state, 0, question, NULL);
    const int dice = integer_at(answer, "dice");
    json_decref(answer);
    return dice;
}

static wg_status scale_dice(void *user, wg_context *context, const wg_bc_attack *attack,
                            int32_t *dice)
{
    (void)context;
    (void)attack;
    *dice = user != NULL ? *dice * 2 : *dice + 1;
    return WG_OK;
}

TEST_EACH(hooks_run_by_priority_and_then_by_name, 2)
{
    static const wg_bc_hooks hooks = {.size = sizeof hooks, .base_dice = scale_dice};
    const wg_variant adding = {PROBE, .hooks = &hooks};
    const wg_variant doubling = {.size = sizeof doubling,
                                 .game = "battle-cry",
                                 .name = "double",
                                 .priority = _i,
                                 .hooks = &hooks,
                                 .user = &_i};
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry+probe+double", "", &adding, &doubling, &rules, &err));
    wg_state *state = new_state(rules, 1, 0);
    ck_assert_int_eq(dice_of(state, "attack 13,5 12,4"), _i == 0 ? 4 * 2 + 1 : (4 + 1) * 2);
    wg_state_free(state);
    wg_rules_free(rules);
}

static wg_status define_craters(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "terrain crater letter c cover -1\nkind sappers arm infantry dice 6 1\n");
    return WG_OK;
}

TEST(a_variant_brings_terrain_and_kinds_that_a_scenario_can_change)
{
    const wg_variant probe = {PROBE, .configure = define_craters};
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry+probe",
                        "hexes crater 12,4\nterrain crater cover -3\nunit union sappers 11,5\n",
                        &probe, NULL, &rules, &err));
    wg_state *state = new_state(rules, 1, 0);
    ck_assert_int_eq(dice_of(state, "attack 11,5 12,4"), 6 - 3);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* Smoke: a scenario line names a hex that obstructs sight, and is worth two flags to its holder. */
static wg_status read_smoke(void *user, wg_context *context, const char *const *words,
                            int32_t count)
{
    (void)user;
    const int32_t cell = count == 2 ? wg_cell_named(context, words[1]) : -1;
    if (cell < 0)
        return wg_fail(context, NULL, "smoke needs one hex");
    wg_field_set(context, 0, cell, 1000);
    return WG_OK;
}

static wg_status add_smoke(void *user, wg_context *context, int32_t from, wg_cells *cells)
{
    (void)user;
    (void)from;
    for (int32_t cell = 0; cell < 113; cell++)
        if (wg_field_get(context, 0, cell) > 0)
            wg_cells_add(cells, cell);
    return WG_OK;
}

static wg_status score_smoke(void *user, wg_context *context, int32_t player, int32_t *flags)
{
    (void)user;
    uint64_t words[WG_BC_MAX_WORDS] = {0};
    wg_cells units = {words, wg_bc_game(context, WG_BC_WORDS)};
    wg_bc_cells(context, WG_BC_UNITS, player, &units);
    WG_EACH_CELL (cell, &units)
        *flags += 2 * (wg_field_get(context, 0, cell) > 0);
    return WG_OK;
}

TEST(a_variant_reads_its_own_lines_and_changes_sight_and_victory)
{
    static const wg_field field = {
        .size = sizeof field, .name = "smoke", .scope = WG_PER_CELL, .max = 1000};
    static const wg_bc_hooks hooks = {
        .size = sizeof hooks, .obstacles = add_smoke, .victory_flags = score_smoke};
    const wg_variant probe = {
        PROBE,          .keywords = "smoke", .read = read_smoke, .fields = &field, .field_count = 1,
        .hooks = &hooks};
    wg_rules *rules = NULL;
    wg_error err;
    ck_assert_int_eq(try_duel("battle-cry+probe", "smoke 99,99\n", &probe, NULL, &rules, &err),
                     WG_ERROR_TEXT);
    ck_assert_int_eq(err.line, 14);

    const char *lines = "SMOKE 15,5\nunit confederate infantry 17,5\n";
    REQUIRE_OK(try_duel("battle-cry", lines, &probe, NULL, &rules, &err));
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    ck_assert_int_eq(dice_of(state, "attack 13,5 17,5"), 3);
    wg_state_free(state);
    wg_rules_free(rules);

    REQUIRE_OK(try_duel("battle-cry+probe", lines, &probe, NULL, &rules, &err));
    state = new_state(rules, 1, EVERY_STEP);
    ck_assert_uint_eq(wg_state_query(state, 0, "attack 13,5 17,5", NULL, 0, &err), 0);
    ck_assert_str_eq(err.rule, "BC-54");

    char *text = saved_state(state);
    wg_state *loaded = NULL;
    REQUIRE_OK(wg_state_load(rules, text, strlen(text), &loaded, &err));
    ck_assert(wg_state_hash(loaded) == wg_state_hash(state));
    PLAY(loaded, "play probe-centre", "order 13,5", "move 13,5", "to 15,5");
    ck_assert_int_eq(wg_state_result(loaded, 0), 1);
    free(text);
    wg_state_free(loaded);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* A secret: before the game, the Confederate rolls two dice that only he sees. */
static wg_status push_secret(void *user, wg_context *context)
{
    (void)user;
    wg_push_step(context, 0, 1, 0, 0, 0);
    return WG_OK;
}

static wg_status two_coins(void *user, wg_context *context, const wg_pending *pending,
                           wg_roll *roll)
{
    (void)user;
    (void)context;
    roll->faces = roll->dice = 2;
    roll->weights[0] = 1;
    roll->weights[1] = 3;
    roll->seen_by = 1 << pending->player;
    return WG_OK;
}

static wg_status keep_secret(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, 0, pending->player, pending->tally[1]);
    return WG_OK;
}

static wg_status guess_secret(void *user, wg_context *context, int32_t viewer, wg_rng *rng)
{
    (void)user;
    if (viewer == 0)
        wg_field_set(context, 0, 1, wg_field_get(context, 0, 1) + wg_rng_below(rng, 2));
    return WG_OK;
}

static void require_alike(const wg_state *a, const wg_state *b, int32_t viewer, bool alike)
{
    char *first = view_text(a, viewer);
    char *second = view_text(b, viewer);
    ck_assert_int_eq(strcmp(first, second) == 0, alike);
    free(first);
    free(second);
}

TEST(a_secret_roll_stays_secret)
{
    static const wg_field field = {.size = sizeof field,
                                   .name = "heads",
                                   .scope = WG_PER_SIDE,
                                   .max = 2,
                                   .flags = WG_FIELD_SECRET};
    static const wg_step step = {.size = sizeof step,
                                 .name = "toss",
                                 .verb = "toss",
                                 .faces = "tails heads",
                                 .roll = two_coins,
                                 .answer = keep_secret};
    const wg_variant probe = {
        PROBE,           .fields = &field,     .field_count = 1,        .steps = &step,
        .step_count = 1, .start = push_secret, .resample = guess_secret};
    wg_state *lucky = new_duel(&probe);
    wg_state *unlucky = clone_of(lucky);

    uint64_t weights[3];
    ck_assert_int_eq(wg_state_outcomes(lucky, NULL, weights, 3), 3);
    ck_assert(weights[0] == 1 && weights[1] == 6 && weights[2] == 9); /* (1 + 3) squared */

    char *heard[2] = {NULL, NULL};
    wg_state_apply_and_listen(lucky, action_named(lucky, "toss heads heads"), 0, collect_event_text,
                              &heard[0], NULL);
    wg_state_apply_and_listen(unlucky, action_named(unlucky, "toss heads tails"), 1,
                              collect_event_text, &heard[1], NULL);
    ck_assert_ptr_null(strstr(heard[0], "heads"));
    ck_assert_ptr_nonnull(strstr(heard[1], "tails heads"));
    require_alike(lucky, unlucky, 0, true);
    require_alike(lucky, unlucky, WG_SPECTATOR, true);
    require_alike(lucky, unlucky, 1, false);
    ck_assert(wg_state_hash(lucky) != wg_state_hash(unlucky));

    ck_assert_int_eq(wg_state_resample(lucky, 0, 7, NULL), WG_OK);
    ck_assert_int_eq(wg_state_resample(unlucky, 0, 7, NULL), WG_OK);
    ck_assert(same_state(lucky, unlucky));
    free(heard[0]);
    free(heard[1]);
    wg_state_free(lucky);
    wg_state_free(unlucky);
}

static wg_status offer_nothing(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user, (void)context, (void)pending;
    return WG_OK;
}

/* "advance" is also a choice of `charges`, which is off. */
static const struct {
    const char *text, *rule;
} misplaced[] = {{"dig-in", "P-1"}, {"advance", "P-2"}, {"aim 12,4", "P-3"}, {"rally 13,5", "P-4"}};

TEST_EACH(an_action_at_the_wrong_step_is_refused_by_its_variants_rule, COUNT_OF(misplaced))
{
    const wg_step aim = {.size = sizeof aim,
                         .name = "aim",
                         .rule = "P-3",
                         .verb = "aim",
                         .offer = offer_nothing,
                         .answer = offer_nothing};
    const wg_variant probe = {PROBE,
                              .rules = "P-1 P-2 P-3 P-4",
                              .choices = "dig-in advance",
                              .action_rules = "P-2 advance\nP-4 rally",
                              .steps = &aim,
                              .step_count = 1};
    wg_state *state = new_duel(&probe);
    wg_action action;
    wg_error err;
    wg_status status = wg_state_parse_action(state, misplaced[_i].text, &action, &err);
    if (status == WG_OK)
        status = wg_state_apply(state, action, &err);
    require_error(status, &err, WG_ERROR_ILLEGAL, "the variant \"probe\"");
    ck_assert_str_eq(err.rule, misplaced[_i].rule);
    ck_assert_int_eq(wg_state_parse_action(state, "aimless", &action, &err), WG_ERROR_TEXT);
    wg_state_free(state);
}

TEST(a_line_of_action_rules_needs_an_id_and_an_action)
{
    const wg_variant probe = {PROBE, .action_rules = "advance"};
    wg_rules *rules = NULL;
    wg_error err;
    require_error(try_duel("battle-cry+probe", "", &probe, NULL, &rules, &err), &err,
                  WG_ERROR_VARIANT, "action_rules");
}
