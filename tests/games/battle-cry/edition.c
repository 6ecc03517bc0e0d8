/* The 2010 edition, and what a scenario can define: whole games, secrets and bots. */
#include <wargame/ai.h>

#include "support/plugins.h"
#include "variants/probe.h"

static const char *const companions[] = {"", "+facing+turn-the-guns+rear-assault+strength-loss",
                                         "+plan-review+mulligan+sunken-road-all-sides"};

/* BC-N31 */
TEST_EACH(the_edition_keeps_the_promises_on_every_scenario_that_needs_no_variant,
          COUNT_OF(companions))
{
    static const char *const scenarios[] = {"antietam",    "first-bull-run", "pea-ridge",
                                            "shiloh",      "fredericksburg", "gettysburg",
                                            "chickamauga", "new-market",     "picket-duel"};
    for (int at = _i; at<COUNT_OF(scenarios); at += _i> 0 ? 3 : 1) {
        char *spec =
            formatted("battle-cry:%s+edition-2010%s+turn-cap=60", scenarios[at], companions[_i]);
        set_context("%s", spec);
        wg_rules *rules = rules_from_spec(spec);
        require_soak(rules, 1);
        wg_rules_free(rules);
        free(spec);
    }
}

static wg_rules *blank_with(const char *lines)
{
    char *blank = read_file("tests/cases/battle-cry/base.txt");
    char *scenario = formatted("%s%s", blank, lines);
    wg_rules *rules = rules_from_text(scenario);
    free(scenario);
    free(blank);
    return rules;
}

#define ARMIES                                                                                     \
    "unit union infantry 13,5\nunit union cavalry 3,5\ngeneral union 13,5\n"                       \
    "unit confederate infantry 12,4\nunit confederate cavalry 2,4\n"

TEST(the_most_cards_and_faces_keep_the_promises)
{
    char *lines = formatted("option turn-cap=40\nside-names Blue Grey\n" ARMIES
                            "objective grey at-turn-start 12,4\nmarker-kind redoubt cover -1\n"
                            "marker redoubt 12,4 se sw\n");
    for (int face = 0; face < 8; face++)
        append(&lines, "face f%d %s\n", face, face % 2 ? "flag" : "hits infantry cavalry");
    append(&lines, "die battle infantry sabers flag f0 f6 f7\n");
    static const char *const kinds[] = {"none", "all arm cavalry", "command section chosen",
                                        "2 section each", "1 section centre"};
    for (int card = 10; card < 35; card++)
        append(&lines, "order-card c%d%d orders %s\ncard c%d%d 2\n", card, card, kinds[card % 5],
               card, card);
    wg_rules *rules = blank_with(lines);
    wg_rules *plain = blank_with(ARMIES);
    require_soak(rules, 8);
    ck_assert_int_eq(wg_rules_observation_size(rules),
                     wg_rules_observation_size(plain) + 8 * 25 + 8);
    wg_rules_free(plain);
    wg_rules_free(rules);
    free(lines);
}

/* Plays as far as the defender's answer to an attack, asking only what ordinary play asks. */
static wg_state *attacked(const wg_rules *rules, const char *last_card)
{
    char *draw = formatted("draw %s", last_card);
    wg_state *state = new_state(rules, 1, WG_EXPLICIT_CHANCE);
    PLAY(state, draw, "play probe-centre", "order 13,5", "done", "done", "battle 13,5",
         "roll cavalry cavalry cavalry cavalry");
    free(draw);
    return state;
}

#define HANDS                                                                                      \
    "option edition-2010\nhand union probe-centre probe-left probe-left probe-left\n"              \
    "hand confederate probe-right probe-right probe-right\n"

static void require_alike(const wg_state *a, const wg_state *b)
{
    static const int32_t viewers[] = {0, WG_SPECTATOR};
    ck_assert_int_eq(wg_state_player(a), wg_state_player(b));
    for (int at = 0; at < COUNT_OF(viewers); at++) {
        char *views[] = {view_text(a, viewers[at]), view_text(b, viewers[at])};
        ck_assert_str_eq(views[0], views[1]);
        free(views[0]);
        free(views[1]);
    }
}

/* BC-N12 */
TEST(whether_the_defender_holds_fight_back_does_not_show)
{
    wg_rules *rules = blank_with(HANDS ARMIES);
    wg_state *with = attacked(rules, "fight-back");
    wg_state *without = attacked(rules, "bombard");
    ck_assert_int_eq(wg_state_player(without), 1);
    require_alike(with, without);
    PLAY(with, "done");
    PLAY(without, "done");
    require_alike(with, without);
    wg_state_free(without);
    wg_state_free(with);
    wg_rules_free(rules);
}

/* BC-N12 */
TEST(greedy_keeps_fight_back_for_an_answer_and_then_plays_it)
{
    wg_rules *rules = blank_with(HANDS ARMIES);
    wg_state *state = attacked(rules, "fight-back");
    wg_bot *bot = NULL;
    wg_action action = -1;
    wg_error err;
    REQUIRE_OK(wg_bot_new(rules, "greedy", NULL, 1, &bot, &err));
    REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    ck_assert_int_eq(action, action_named(state, "play fight-back"));
    PLAY(state, "done", "draw bombard");
    REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    ck_assert_int_eq(action, action_named(state, "play probe-right"));
    wg_bot_free(bot);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* BC-N12 */
TEST(a_bot_that_searches_takes_no_time_over_fight_back)
{
    wg_rules *rules = blank_with(HANDS ARMIES);
    wg_state *state = attacked(rules, "fight-back");
    wg_action actions[2];
    int32_t ratings[2];
    ck_assert_int_eq(wg_state_rate(state, actions, ratings, 2), 2);
    ck_assert_int_eq(ratings[0], WG_RULED_OUT);

    /* So short a search would often prefer the other answer. */
    wg_bot *bot = NULL;
    wg_error err;
    REQUIRE_OK(wg_bot_new(rules, "mcts:iterations=4", NULL, 1, &bot, &err));
    for (int round = 0; round < 50; round++) {
        wg_action action = -1;
        REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
        ck_assert_int_eq(action, actions[1]);
    }
    wg_bot_free(bot);
    wg_state_free(state);
    wg_rules_free(rules);
}
