/* The odds that the library lists, the planes that it writes, and the sense of its advice. */
#include <wargame/ai.h>

#include "support/test.h"

#define GUN "phase artillery\nunit red artillery e2\n"

static wg_state *state_with(const char *lines)
{
    char *base = read_file("tests/cases/travelbattle/base.txt");
    char *text = formatted("%s%s", base, lines);
    wg_state *state = new_state(rules_from_text(text), 1, EVERY_STEP);
    free(text);
    free(base);
    return state;
}

static void free_with_rules(wg_state *state)
{
    wg_rules *rules = (wg_rules *)wg_state_rules(state);
    wg_state_free(state);
    wg_rules_free(rules);
}

enum {
    CASES = 216 /* a multiple of every denominator below */
};

/* Of CASES equally likely ones, those in which an action leads to an event of a type. */
static long cases_with(const wg_state *state, const char *action, const char *type)
{
    static char text[1 << 17];
    wg_error err;
    const size_t length =
        wg_state_odds(state, action_named(state, action), text, sizeof text, &err);
    REQUIRE(length > 0 && length < sizeof text, "there are no odds");
    json_t *odds = parse_json(text);
    const json_t *table = json_array_get(json_object_get(odds, "tables"), 0);
    long cases = 0;
    size_t index;
    const json_t *result;
    json_array_foreach (json_object_get(table, "results"), index, result) {
        const json_t *events = json_object_get(result, "events");
        for (size_t at = 0; at < json_array_size(events); at++)
            if (same_name(string_at(json_array_get(events, at), "type"), type))
                cases += CASES * strtol(string_at(result, "numerator"), NULL, 10) /
                         strtol(string_at(result, "denominator"), NULL, 10);
    }
    json_decref(odds);
    return cases;
}

/* TB-54 to TB-57: the faces that hit, times the one face of each effect, times 6. */
static const struct {
    const char *lines, *action;
    long pushed, retreated, destroyed;
} shots[] = {
    {GUN "unit blue line e5\n", "target e5", 24, 24, 24},
    {GUN "unit blue line e8\n", "target e8", 6, 6, 6},
    {GUN "unit blue line e5 square\n", "target e5", 30, 30, 30},
    {GUN "cells woods e5\nunit blue line e5\n", "target e5", 24, 24, 0},
};

TEST_EACH(a_shot_has_the_odds_of_its_two_dice, COUNT_OF(shots))
{
    wg_state *state = state_with(shots[_i].lines);
    wg_error err;
    REQUIRE_OK(wg_state_apply(state, action_named(state, "fire e2"), &err));
    ck_assert_int_eq(cases_with(state, shots[_i].action, "pushed-back"), shots[_i].pushed);
    ck_assert_int_eq(cases_with(state, shots[_i].action, "retreated"), shots[_i].retreated);
    ck_assert_int_eq(cases_with(state, shots[_i].action, "destroyed"), shots[_i].destroyed);
    free_with_rules(state);
}

/*
 * TB-64, TB-71: the better of two dice is n in 2n - 1 ways. It beats one die by 1, 2 and more in
 * 35, 32 and 58 ways of 216, and loses by as much in 25, 16 and 14.
 */
TEST(a_charge_has_the_odds_of_two_dice_against_one)
{
    wg_state *state = state_with("phase fight\nunit red light-cavalry e5\nunit blue line e6\n");
    ck_assert_int_eq(cases_with(state, "fight e5", "pushed-back"), 35 + 25);
    ck_assert_int_eq(cases_with(state, "fight e5", "retreated"), 32 + 16);
    ck_assert_int_eq(cases_with(state, "fight e5", "destroyed"), 58 + 14);
    free_with_rules(state);
}

static int observed(const wg_state *state, int32_t player, const char *name, int layer, int place)
{
    static uint8_t bytes[1 << 15];
    ck_assert_int_gt(wg_state_observe(state, player, bytes, sizeof bytes), 0);
    wg_plane plane = {.size = sizeof plane, .name = ""};
    for (int32_t index = 0; !same_name(plane.name, name); index++)
        ck_assert_int_eq(wg_rules_plane(wg_state_rules(state), index, &plane, NULL), WG_OK);
    return bytes[plane.offset + layer * plane.rows * plane.columns + place];
}

TEST(a_stack_is_pictured_for_each_player)
{
    const int c4 = (10 - 4) * 20 + 2; /* north is at the top */
    wg_state *state = state_with("cells hill c4\nunit red line c4\nunit red guard c4\n");
    ck_assert_int_eq(observed(state, 0, "terrain", 2, c4), 1);
    ck_assert_int_eq(observed(state, 0, "arms", 0, c4), 2);
    ck_assert_int_eq(observed(state, 1, "arms", 0, c4), 0);
    ck_assert_int_eq(observed(state, 1, "arms", 5, c4), 2);
    ck_assert_int_eq(observed(state, 0, "re-rolls", 0, c4), 1);
    ck_assert_int_eq(observed(state, 0, "piece-place", 1, 2), 4);
    free_with_rules(state);
}

/* TB-K15: the base stays in the cell until its owner has picked a rear one. */
TEST(enemies_in_one_cell_are_both_pictured)
{
    const int e6 = (10 - 6) * 20 + 4;
    char *base = read_file("tests/cases/travelbattle/base.txt");
    char *text =
        formatted("%sunit red guard e5\nunit blue skirmisher e6\nunit blue artillery e7\n", base);
    wg_rules *rules;
    ck_assert_int_eq(try_rules("travelbattle+skirmishers", text, NULL, &rules, NULL), WG_OK);
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    ck_assert_int_eq(wg_state_apply(state, action_named(state, "move e5"), NULL), WG_OK);
    ck_assert_int_eq(wg_state_apply(state, action_named(state, "to e6"), NULL), WG_OK);
    ck_assert_int_eq(wg_state_player(state), 1);
    ck_assert_int_eq(observed(state, 0, "arms", 0, e6), 1);
    ck_assert_int_eq(observed(state, 0, "re-rolls", 0, e6), 1);
    free_with_rules(state);
    free(text);
    free(base);
}

/* Random play leaves units stranded all over the field, and they must be hunted down. */
TEST(greedy_beats_a_passive_enemy_in_every_scenario)
{
    for (int32_t i = 0; i < wg_scenario_count("travelbattle"); i++) {
        char *spec = formatted("travelbattle:%s", wg_scenario_name("travelbattle", i));
        wg_rules *rules = rules_from_spec(spec);
        wg_match_game games[10];
        const wg_match match = {.size = sizeof match,
                                .games = COUNT_OF(games),
                                .threads = 1,
                                .seed = 1,
                                .bots = {"greedy", "random"}};
        wg_error err;
        REQUIRE_OK(wg_match_play(rules, &match, games, &err));
        int wins = 0;
        for (int game = 0; game < COUNT_OF(games); game++)
            wins += games[game].winner == games[game].swapped;
        REQUIRE(wins >= 8, "greedy won only %d of 10 games of %s", wins, spec);
        wg_rules_free(rules);
        free(spec);
    }
}
