/* Victory, where the shipped rules alone cannot bring the position about. */
#include <wargame/battle-cry.h>

#include "support/test.h"

/* Both sides have flags to spare once the hex 12,4 is empty. */
static wg_status victory_flags(void *user, wg_context *context, int32_t player, int32_t *flags)
{
    (void)user;
    (void)player;
    if (wg_bc_unit_at(context, wg_cell_named(context, "12,4")) == WG_BC_NONE)
        *flags = 100;
    return WG_OK;
}

static const wg_bc_hooks hooks = {.size = sizeof hooks, .victory_flags = victory_flags};
static const wg_variant dead_heat = {
    .size = sizeof dead_heat, .game = "battle-cry", .name = "x-dead-heat", .hooks = &hooks};

/* BC-82 */
TEST_EACH(if_both_sides_would_win_at_once_the_side_whose_turn_it_is_does, 2)
{
    static const char *const sides[] = {"union", "confederate"};
    static const char *const actions[] = {"play probe-centre", "order 13,5", "battle 13,5",
                                          "target 12,4",
                                          "roll infantry infantry infantry infantry"};
    char *base = read_file("tests/cases/battle-cry/base.txt");
    char *text =
        formatted("%sfirst %s\nhand %s probe-centre probe-left rally bombard\n"
                  "hand %s probe-right probe-right attack-left leadership\n"
                  "unit %s infantry 13,5\nunit %s infantry 12,4\nunit %s infantry 0,4\n",
                  base, sides[_i], sides[_i], sides[!_i], sides[_i], sides[!_i], sides[!_i]);
    wg_error err;
    wg_builder *builder;
    wg_rules *rules;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, &dead_heat, &err));
    REQUIRE_OK(wg_builder_set_scenario(builder, text, strlen(text), &err));
    REQUIRE_OK(wg_builder_build(builder, "battle-cry+x-dead-heat", &rules, &err));

    wg_state *state = new_state(rules, 1, EVERY_STEP);
    for (int i = 0; i < COUNT_OF(actions); i++) {
        wg_action action;
        while (wg_state_parse_action(state, actions[i], &action, NULL) != WG_OK)
            REQUIRE_OK(wg_state_apply(state, action_named(state, "done"), &err));
        REQUIRE_OK(wg_state_apply(state, action, &err));
    }
    ck_assert_int_eq(wg_state_score(state, !_i), 100);
    ck_assert_int_eq(wg_state_result(state, _i), 1);
    wg_state_free(state);
    wg_rules_free(rules);
    wg_builder_free(builder);
    free(text);
    free(base);
}
