/* How well "expert" and "master" play. In each position the right move follows from the rules. */
#include <wargame/ai.h>
#include <wargame/variant.h>

#include "games/battle-cry/ai/tolls.h"
#include "support/test.h"

#define RESERVES "unit union infantry 1,7\nunit confederate infantry 23,1\n"
#define HANDS "hand union probe-centre probe-left probe-right skirmish-right\n"

static const char *const bots[] = {"expert", "master"};

static wg_rules *blank_with(const char *lines, const wg_variant *variant)
{
    char *blank = read_file("tests/cases/battle-cry/base.txt");
    char *text = formatted("%s%s", blank, lines);
    char *spec = formatted("battle-cry+%s", variant != NULL ? variant->name : "turn-cap=20");
    wg_error err;
    wg_builder *builder;
    wg_rules *rules;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    if (variant != NULL)
        REQUIRE_OK(wg_builder_add_variant(builder, variant, &err));
    REQUIRE_OK(wg_builder_set_scenario(builder, text, strlen(text), &err));
    REQUIRE_OK(wg_builder_build(builder, spec, &rules, &err));
    wg_builder_free(builder);
    free(spec);
    free(text);
    free(blank);
    return rules;
}

/* Gives a bot's actions, each ended by a semicolon, up to a roll or the other side's decision. */
static char *play_of(const char *spec, const wg_rules *rules, const char *const *opening)
{
    wg_error err;
    wg_bot *bot;
    REQUIRE_OK(wg_bot_new(rules, spec, NULL, 1, &bot, &err));
    wg_state *state = new_state(rules, 1, 0);
    REQUIRE_OK(wg_state_set_mode(state, EVERY_STEP, &err));
    for (; opening != NULL && *opening != NULL; opening++)
        REQUIRE_OK(wg_state_apply(state, action_named(state, *opening), &err));

    char *play = NULL;
    for (const int32_t player = wg_state_player(state); wg_state_player(state) == player;) {
        wg_action action;
        char text[ACTION_TEXT_SIZE];
        REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
        wg_state_action_text(state, action, text, sizeof text);
        append(&play, "%s;", text);
        REQUIRE_OK(wg_state_apply(state, action, &err));
    }
    wg_state_free(state);
    wg_bot_free(bot);
    return play;
}

static void require_play(const char *spec, const char *lines, const char *const *opening,
                         const char *wanted)
{
    wg_rules *rules = blank_with(lines, NULL);
    char *play = play_of(spec, rules, opening);
    REQUIRE(strstr(play, wanted) != NULL, "%s plays \"%s\", without \"%s\"", spec, play, wanted);
    free(play);
    wg_rules_free(rules);
}

/* BC-82 */
TEST_EACH(they_step_onto_the_objective_that_wins, 2)
{
    require_play(bots[_i],
                 RESERVES HANDS "victory union 1\nobjective union 10,6\nunit union infantry 11,5\n"
                                "unit confederate infantry 14,2\n",
                 NULL, "to 10,6;");
}

/* Four dice kill one figure 15 times in 16, and four figures once. */
TEST_EACH(they_play_the_card_that_can_take_the_last_flag, 2)
{
    require_play(bots[_i],
                 RESERVES HANDS "victory union 1\n"
                                "unit union infantry 11,5\nunit union infantry 13,5\n"
                                "unit confederate infantry 12,4\nunit union infantry 3,5\n"
                                "unit confederate infantry 2,4 figures 1\n",
                 NULL, "target 2,4;");
}

/* BC-75: one flag in four dice, which is an even chance, drives a unit off its home row. */
TEST_EACH(they_fire_at_the_unit_with_no_way_back, 2)
{
    static const char *const opening[] = {"play probe-centre", "order 13,1", "done", NULL};
    require_play(bots[_i],
                 RESERVES HANDS "unit union infantry 13,1\nunit confederate infantry 12,0\n"
                                "unit confederate infantry 12,2\n",
                 opening, "target 12,0;");
}

/* BC-74: from 11,3 the second step is blocked. */
TEST_EACH(they_retreat_clear_of_a_dead_end, 2)
{
    static const char *const opening[] = {"play probe-centre",
                                          "order 13,5",
                                          "done",
                                          "battle 13,5",
                                          "target 12,4",
                                          "roll cavalry cavalry flag flag",
                                          NULL};
    require_play(bots[_i],
                 RESERVES HANDS
                 "row 2  . . . . . x x . . . . . .\n"
                 "unit union infantry 13,5\nunit confederate infantry 12,4 figures 1\n",
                 opening, "retreat 13,3;retreat 14,2;");
}

static wg_status spare_the_weak(void *user, wg_context *context, const wg_effect *effect,
                                int32_t *rating)
{
    (void)user;
    if (effect->type == WG_EFFECT_ATTACK && effect->to == wg_cell_named(context, "12,4"))
        *rating = WG_RULED_OUT;
    return WG_OK;
}

TEST(the_expert_makes_no_attack_that_a_variant_rules_out)
{
    static const char *const opening[] = {"play probe-centre", "order 13,5", "done", NULL};
    const wg_variant mercy = {
        .size = sizeof mercy, .game = "battle-cry", .name = "mercy", .rate_effect = spare_the_weak};
    const char *lines = RESERVES HANDS "unit union infantry 13,5\nunit confederate infantry 14,4\n"
                                       "unit confederate infantry 12,4 figures 1\n";
    require_play("expert", lines, opening, "target 12,4;");
    wg_rules *rules = blank_with(lines, &mercy);
    char *play = play_of("expert", rules, opening);
    ck_assert_str_eq(play, "battle 13,5;target 14,4;");
    free(play);
    wg_rules_free(rules);
}

/* A survey has room for 64 pieces of a side. */
TEST_EACH(the_largest_armies_keep_the_promises, 2)
{
    char *lines = formatted("limit union infantry 70\nunit confederate infantry 12,2\n");
    for (int placed = 0, cell = 0; placed < 64 + _i; cell += 2, placed++)
        append(&lines, "unit union infantry %d,%d\n", cell % 25, 8 - cell / 25);
    wg_rules *rules = blank_with(lines, NULL);
    require_soak(rules, 1);
    char *play = play_of("master:iterations=4", rules, NULL);
    ck_assert_ptr_eq(strstr(play, "play "), play);
    free(play);
    free(lines);
    wg_rules_free(rules);
}

/* Of four dice, out of 6 * 6 * 6 * 6. A die hits infantry on 3 sides, and is a flag on 1. */
static const struct {
    int arm, figures, way, kills;
} kills[] = {
    {WG_BC_INFANTRY, 4, BC_OPEN, 81},
    {WG_BC_INFANTRY, 1, BC_OPEN, 1296 - 81},
    {WG_BC_INFANTRY, 4, BC_BLOCKED, 256},
    {WG_BC_INFANTRY, 4, BC_NEARLY_BLOCKED, 81},
    {WG_BC_INFANTRY, 4, BC_AT_EDGE, 1296 - 625 + 81},
    {WG_BC_INFANTRY, 4, BC_NEAR_EDGE, 1296 - 625 - 4 * 125 + 81},
    {WG_BC_ARTILLERY, 2, BC_OPEN, 1296 - 256 - 4 * 2 * 64},
    {WG_BC_GENERAL, 1, BC_OPEN, 1296 - 625},
};

TEST(the_chances_of_a_kill_follow_from_the_die)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    const bc_almanac *almanac = ((const bc_tables *)rules->tables)->almanac;
    for (int at = 0; at < COUNT_OF(kills); at++) {
        const int kill = almanac->tolls[kills[at].arm][kills[at].figures][kills[at].way][4].kill;
        REQUIRE(abs(kill - kills[at].kills * BC_SURE / 1296) <= 3, "row %d gives %d", at, kill);
    }
    ck_assert_int_eq(almanac->tolls[WG_BC_INFANTRY][4][BC_OPEN][4].loss, 2 * BC_SURE);
    wg_rules_free(rules);
}

/* It wins about 79%, and by its guesses alone about 70%. */
TEST(the_expert_wins_74_percent_against_greedy)
{
    const wg_match match = {
        .size = sizeof match, .games = 600, .threads = 1, .seed = 1, .bots = {"expert", "greedy"}};
    wg_match_game *games = allocate((size_t)match.games, sizeof *games);
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_error err;
    REQUIRE_OK(wg_match_play(rules, &match, games, &err));
    int wins = 0;
    for (int at = 0; at < match.games; at++)
        wins += games[at].winner == games[at].swapped;
    ck_assert_int_ge(wins, 444);
    wg_rules_free(rules);
    free(games);
}
