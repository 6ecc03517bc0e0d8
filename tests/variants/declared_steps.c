/* A variant's step that declares where it can be pending. */
#include "variants/probe.h"

enum {
    UNIT,
    HEXES,
    TARGET
};

/* What the probe pushes when an attack is declared, on top of the game's step "dice". */
typedef struct {
    bool is_defenders, names_target;
    int32_t hexes, cell, times;
} push;

static wg_status declared(void *user, wg_context *context, const wg_bc_attack *attack)
{
    const push *how = user;
    for (int32_t pushed = 0; pushed < how->times; pushed++)
        wg_push_step(context, 0, how->is_defenders,
                     how->names_target ? attack->target : attack->attacker, how->hexes, how->cell);
    return WG_OK;
}

static wg_status offer(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    return WG_OK;
}

static wg_status answer(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)context;
    (void)pending;
    return WG_OK;
}

static wg_status check(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->args[TARGET] == 7)
        return wg_fail(context, "P-7", "that hex is unlucky");
    return pending->args[TARGET] == 8 ? WG_ERROR_ILLEGAL : WG_OK;
}

static const wg_bc_hooks hooks = {.size = sizeof hooks, .declared = declared};

static const wg_step aim = {.size = sizeof aim,
                            .name = "aim",
                            .offer = offer,
                            .answer = answer,
                            .flags = WG_STEP_ON_TOP,
                            .lies_on = "dice flags",
                            .whose = WG_ACTIVE_PLAYER,
                            .args = {[UNIT] = {"unit", WG_ARG_OWN_PIECE, 0, 0},
                                     [HEXES] = {"hexes", WG_ARG_NUMBER, 1, 2},
                                     [TARGET] = {"target", WG_ARG_CELL_OR_NONE, 0, 0}},
                            .check = check};

static wg_variant probe_with(const wg_step *step, const push *how)
{
    return (wg_variant){PROBE, .steps = step, .step_count = 1, .hooks = &hooks,
                        .user = (void *)how};
}

static const push sound = {.hexes = 2, .cell = -1, .times = 1};

/* Plays up to the choice of a target. */
static void come_to_blows(wg_state *state)
{
    PLAY(state, "play probe-centre", "order 13,5", "move 13,5", "to 13,5", "battle 13,5");
}

static const struct {
    push how;
    const char *cause;
} faults[] = {
    {{.hexes = 0, .times = 1}, "its argument \"hexes\" cannot be 0"},
    {{.hexes = 3, .times = 1}, "its argument \"hexes\" cannot be 3, which is not from 1 to 2"},
    {{.hexes = 1, .cell = -2, .times = 1}, "its argument \"target\" cannot be -2"},
    {{.hexes = 1, .cell = 113, .times = 1}, "its argument \"target\" cannot be 113"},
    {{.hexes = 1, .names_target = true, .times = 1}, "its argument \"unit\" cannot be"},
    {{.hexes = 1, .is_defenders = true, .names_target = true, .times = 1}, "that player's"},
    {{.hexes = 1, .times = 2}, "another step lies above it"},
    {{.hexes = 1, .cell = 7, .times = 1}, "that hex is unlucky"},
    {{.hexes = 1, .cell = 8, .times = 1}, "\"probe/aim\" cannot be pending"},
};

TEST_EACH(an_action_that_would_leave_it_elsewhere_fails_and_changes_nothing, COUNT_OF(faults))
{
    const wg_variant probe = probe_with(&aim, &faults[_i].how);
    wg_state *state = new_duel(&probe);
    come_to_blows(state);
    wg_state *before = clone_of(state);
    wg_error err;
    require_error(wg_state_apply(state, action_named(state, "target 12,4"), &err), &err,
                  WG_ERROR_VARIANT, faults[_i].cause);
    ck_assert_ptr_nonnull(strstr(err.message, "the variant \"probe\""));
    ck_assert(same_state(state, before));
    wg_state_free(before);
    wg_state_free(state);
}

/* Saves the position at the probe's step, with one piece of text replaced, and loads it. */
static wg_status load_edited(const wg_variant *other, const char *old, const char *with,
                             wg_error *why)
{
    const wg_variant probe = probe_with(&aim, &sound);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_duel(other != NULL ? "battle-cry+probe+other" : "battle-cry+probe", "", &probe,
                        other, &rules, &err));
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    come_to_blows(state);
    PLAY(state, "target 12,4");
    char *saved = saved_state(state);
    char *text = replaced(saved, old, with);
    wg_state *loaded = NULL;
    const wg_status status = wg_state_load(rules, text, strlen(text), &loaded, why);

    if (status != WG_OK) {
        const char *line = text;
        for (int32_t number = 1; number < why->line; number++)
            line = strchr(line, '\n') + 1;
        ck_assert_int_eq(strncmp(line, "step probe/aim", strlen("step probe/aim")), 0);
    }
    wg_state_free(loaded);
    free(text);
    free(saved);
    wg_state_free(state);
    wg_rules_free(rules);
    return status;
}

static const struct {
    const char *old, *with, *cause;
} edits[] = {
    {" 2 -1\n", " 9 -1\n", "its argument \"hexes\" cannot be 9"},
    {" 2 -1\n", " 2 7\n", "that hex is unlucky"},
    {" 2 -1\n", " 2 8\n", "\"probe/aim\" cannot be pending"},
    {"probe/aim union", "probe/aim confederate", "that player's"},
    {"step dice union\n", "", "cannot lie on the step below it"},
};

TEST_EACH(a_position_that_has_it_elsewhere_is_refused_at_its_line, COUNT_OF(edits))
{
    wg_error err;
    require_error(load_edited(NULL, edits[_i].old, edits[_i].with, &err), &err, WG_ERROR_TEXT,
                  edits[_i].cause);
}

TEST(a_position_that_fits_loads)
{
    wg_error err;
    REQUIRE_OK(load_edited(NULL, " 2 -1\n", " 1 112\n", &err));
}

TEST_EACH(nothing_is_checked_beside_another_callers_variant, COUNT_OF(edits))
{
    const wg_variant other = {.size = sizeof other, .game = "battle-cry", .name = "other"};
    wg_error err;
    REQUIRE_OK(load_edited(&other, edits[_i].old, edits[_i].with, &err));
}

TEST(a_step_of_the_size_that_1_0_had_declares_nothing)
{
    wg_step old = aim;
    old.size = offsetof(wg_step, lies_on);
    old.flags = 0;
    const wg_variant probe = probe_with(&old, &(push){.is_defenders = true, .cell = 7, .times = 2});
    wg_state *state = new_duel(&probe);
    come_to_blows(state);
    PLAY(state, "target 12,4");
    ck_assert_int_eq(wg_state_player(state), 1);
    wg_state_free(state);
}

static const struct {
    wg_step step;
    const char *cause;
} descriptions[] = {
    {{.lies_on = "dice dyce"}, "lies on \"dyce\", which is no step of battle-cry"},
    {{.lies_on = "dice,flags"}, "lies_on"},
    {{.whose = 3}, "whose"},
    {{.args = {{"unit", 7, 0, 0}}}, "unknown type"},
    {{.args = {{"hexes", WG_ARG_NUMBER, 2, 1}}}, "empty range"},
    {{.args = {{NULL, WG_ARG_CELL, 0, 0}}}, "no plain name"},
};

TEST_EACH(a_faulty_declaration_is_refused, COUNT_OF(descriptions))
{
    wg_step step = descriptions[_i].step;
    step.size = sizeof step;
    step.name = "aim";
    step.answer = answer;
    const wg_variant probe = probe_with(&step, &sound);
    wg_rules *rules = NULL;
    wg_error err;
    require_error(try_duel("battle-cry+probe", "", &probe, NULL, &rules, &err), &err,
                  WG_ERROR_VARIANT, descriptions[_i].cause);
}

TEST(rules_tell_whether_a_callers_variant_is_on)
{
    static const char *const specs[] = {"battle-cry", "battle-cry+facing", "battle-cry+probe"};
    const wg_variant probe = {PROBE};
    for (int at = 0; at < COUNT_OF(specs); at++) {
        wg_rules *rules = NULL;
        wg_error err;
        REQUIRE_OK(try_duel(specs[at], "", &probe, NULL, &rules, &err));
        ck_assert_int_eq(wg_rules_has_callers_variant(rules), strstr(specs[at], "probe") != NULL);
        wg_rules_free(rules);
    }
}

static wg_status remove_target(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    wg_push_step(context, 0, 0, attack->target, 0, 0);
    wg_bc_eliminate(context, attack->target, "P-1");
    return WG_OK;
}

TEST(a_piece_that_has_left_the_board_is_still_a_sound_argument)
{
    const wg_bc_hooks removing = {.size = sizeof removing, .declared = remove_target};
    const wg_step step = {.size = sizeof step,
                          .name = "aim",
                          .offer = offer,
                          .answer = answer,
                          .args = {{"target", WG_ARG_ENEMY_PIECE, 0, 0}}};
    const wg_variant probe = {PROBE, .steps = &step, .step_count = 1, .hooks = &removing};
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry+probe", "unit confederate infantry 2,0\n", &probe, NULL, &rules,
                        &err));
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    come_to_blows(state);
    PLAY(state, "target 12,4");
    ck_assert_int_eq(wg_state_player(state), 0);
    REQUIRE_OK(wg_state_check(state, &err));
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(a_shipped_step_that_1_0_did_not_check_beside_a_callers_variant_still_loads)
{
    const wg_variant probe = {PROBE};
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry+probe+turn-the-guns", "", &probe, NULL, &rules, &err));
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    char *saved = saved_state(state);
    char *text =
        replaced(saved, "end position", "step turn-the-guns/face union 124 0 0\nend position");
    wg_state *loaded = NULL;
    REQUIRE_OK(wg_state_load(rules, text, strlen(text), &loaded, &err));
    wg_state_free(loaded);
    free(text);
    free(saved);
    wg_state_free(state);
    wg_rules_free(rules);
}
