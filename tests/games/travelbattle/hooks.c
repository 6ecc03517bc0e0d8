/* A caller's variant on TravelBattle's hooks. A faulty one is named, and changes nothing. */
#include <string.h>
#include <wargame/travelbattle.h>

#include "support/test.h"

/* Pieces 0 and 1 are Red's, and 32 to 34 Blue's. */
static const char scenario[] = "wargame scenario 1\ngame travelbattle\nfirst red\n"
                               "unit red line e5\nunit red artillery a2\nunit blue line e6\n"
                               "unit blue line a5 brigade 1\nbrigadier blue t10 brigade 1\n";

static wg_status add_a_piece(void *user, wg_context *context, uint64_t *pieces)
{
    (void)user;
    (void)context;
    *pieces |= (uint64_t)1 << 34;
    return WG_OK;
}

static wg_status add_an_enemy(void *user, wg_context *context, int32_t unit, uint64_t *enemies)
{
    (void)unit;
    return add_a_piece(user, context, enemies);
}

static wg_status move_too_far(void *user, wg_context *context, wg_tb_move *move)
{
    (void)user;
    (void)context;
    move->allowance = 10;
    return WG_OK;
}

static wg_status enter_any_cell(void *user, wg_context *context, wg_tb_move *move)
{
    (void)user;
    move->yielding = wg_tb_pieces(context, WG_TB_SIDE, move->piece < 32);
    return WG_OK;
}

static wg_status fire_too_far(void *user, wg_context *context, wg_tb_fire *fire)
{
    (void)user;
    (void)context;
    fire->range = 21;
    return WG_OK;
}

static wg_status aim_too_high(void *user, wg_context *context, wg_tb_shot *shot)
{
    (void)user;
    (void)context;
    shot->highest = 7;
    return WG_OK;
}

static wg_status modify_too_often(void *user, wg_context *context, int32_t unit, uint64_t enemies)
{
    (void)user;
    (void)unit;
    (void)enemies;
    for (int count = 0; count < 9; count++)
        wg_tb_modify(context, 1, "TB-63", "for luck");
    return WG_OK;
}

static wg_status place_on_the_enemy(void *user, wg_context *context, int32_t player)
{
    (void)user;
    (void)player;
    wg_tb_place(context, 0, wg_cell_named(context, "e6"));
    return WG_OK;
}

static wg_status destroy_a_brigadier(void *user, wg_context *context, int32_t player)
{
    (void)user;
    (void)player;
    wg_tb_destroy(context, 34, "TB-85");
    return WG_OK;
}

static wg_status empty_a_brigade(void *user, wg_context *context, int32_t player)
{
    (void)user;
    (void)player;
    wg_tb_refit(context, 33, wg_tb_kind_named(context, "guard"), 0);
    return WG_OK;
}

static const struct {
    wg_tb_hooks hooks;
    const char *actions[6]; /* the last fails; with none, the game cannot start */
    const char *complaint;
} faults[] = {
    {{.ready = add_a_piece}, {NULL}, "ready"},
    {{.mustered = empty_a_brigade}, {NULL}, "left a brigade with no unit"},
    {{.mustered = place_on_the_enemy}, {NULL}, "during set-up"},
    {{.turn_started = place_on_the_enemy}, {NULL}, "no room"},
    {{.turn_started = destroy_a_brigadier}, {NULL}, "destroyed a brigadier"},
    {{.turn_started = empty_a_brigade}, {NULL}, "changed an army"},
    {{.plan_move = move_too_far}, {"move e5"}, "planned a move"},
    {{.plan_move = enter_any_cell}, {"move e5", "to e6"}, "both sides at e6"},
    {{.obstacles = add_a_piece}, {"done"}, "obstacles"},
    {{.exposed = add_an_enemy}, {"done"}, "a gun can harm"},
    {{.plan_fire = fire_too_far}, {"done"}, "planned fire"},
    {{.aim = aim_too_high}, {"done", "fire a2", "target a5", "roll 6"}, "highest die"},
    {{.contacts = add_an_enemy}, {"done", "done"}, "contacts"},
    {{.fight_dice = modify_too_often}, {"done", "done", "fight e5"}, "more than 8 modifiers"},
};

static wg_rules *rules_with(const wg_variant *variant)
{
    wg_error err;
    wg_builder *builder;
    wg_rules *rules;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, variant, &err));
    REQUIRE_OK(wg_builder_set_scenario(builder, scenario, strlen(scenario), &err));
    REQUIRE_OK(wg_builder_build(builder, "travelbattle+odd", &rules, &err));
    wg_builder_free(builder);
    return rules;
}

static wg_variant variant_of(const wg_tb_hooks *hooks)
{
    return (wg_variant){
        .size = sizeof(wg_variant), .game = "travelbattle", .name = "odd", .hooks = hooks};
}

TEST_EACH(a_faulty_hook_is_named_and_changes_nothing, sizeof faults / sizeof *faults)
{
    wg_tb_hooks hooks = faults[_i].hooks;
    hooks.size = sizeof hooks;
    const wg_variant variant = variant_of(&hooks);
    wg_rules *rules = rules_with(&variant);

    wg_error err;
    wg_state *state = NULL;
    wg_status status = wg_state_new_in_mode(rules, 1, EVERY_STEP, &state, &err);
    for (const char *const *action = faults[_i].actions; *action != NULL; action++) {
        REQUIRE_OK(status);
        wg_state *before = clone_of(state);
        status = wg_state_apply(state, action_named(state, *action), &err);
        ck_assert(status == WG_OK || same_state(state, before));
        wg_state_free(before);
    }
    ck_assert_int_eq(status, WG_ERROR_VARIANT);
    REQUIRE(strstr(err.message, "\"odd\"") && strstr(err.message, faults[_i].complaint), "%s",
            err.message);
    wg_state_free(state);
    wg_rules_free(rules);
}

static wg_status hold_the_guns(void *user, wg_context *context, uint64_t *pieces)
{
    (void)user;
    *pieces &= ~wg_tb_pieces(context, WG_TB_ARM, WG_TB_ARTILLERY);
    wg_cite(context, "TB-999", "the guns are stuck in the mud");
    return WG_OK;
}

TEST(a_piece_that_a_variant_holds_is_refused_in_its_words)
{
    const wg_tb_hooks hooks = {.size = sizeof hooks, .ready = hold_the_guns};
    const wg_variant variant = variant_of(&hooks);
    wg_rules *rules = rules_with(&variant);
    wg_state *state = new_state(rules, 1, EVERY_STEP);

    wg_error err;
    ck_assert_int_eq(wg_state_apply(state, action_named(state, "move a2"), &err), WG_ERROR_ILLEGAL);
    ck_assert_str_eq(err.rule, "TB-999");
    ck_assert_str_eq(err.message, "the guns are stuck in the mud");
    REQUIRE_OK(wg_state_apply(state, action_named(state, "move e5"), &err));
    wg_state_free(state);
    wg_rules_free(rules);
}
