/* How "expert" plays: whole games, and positions where the rules leave one sensible move. */
#include <wargame/ai.h>

#include "support/test.h"

#define MOST_GAMES 160

/* Requires that every game is won by someone, and gives the number that the first bot wins. */
static int wins_of(const char *spec, const char *bot, const char *other, int count)
{
    wg_rules *rules = rules_from_spec(spec);
    const wg_match match = {
        .size = sizeof match, .games = count, .threads = 1, .seed = 20, .bots = {bot, other}};
    wg_match_game games[MOST_GAMES];
    wg_error err;
    REQUIRE_OK(wg_match_play(rules, &match, games, &err));
    int wins = 0;
    for (int at = 0; at < count; at++) {
        REQUIRE(games[at].ending == WG_WON, "game %d of %s has no winner", at, spec);
        wins += games[at].winner == games[at].swapped;
    }
    wg_rules_free(rules);
    return wins;
}

TEST(the_expert_wins_three_games_in_four_against_greedy)
{
    ck_assert_int_ge(wins_of("travelbattle", "expert", "greedy", MOST_GAMES), MOST_GAMES * 3 / 4);
}

TEST(the_expert_sets_up_and_wins_with_both_variants)
{
    const char *spec = "travelbattle:pitched-battle+horse-artillery+skirmishers";
    ck_assert_int_ge(wins_of(spec, "expert", "greedy", 40), 26);
}

TEST(two_experts_do_not_stand_off)
{
    (void)wins_of("travelbattle:ridge-line", "expert", "expert", 4);
    (void)wins_of("travelbattle:rearguard", "expert", "expert", 4);
}

static wg_state *typed(const char *spec, const char *lines)
{
    char *base = read_file("tests/cases/travelbattle/base.txt");
    char *text = formatted("%s%s", base, lines);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules(spec, text, NULL, &rules, &err));
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    wg_rules_free(rules);
    free(text);
    free(base);
    return state;
}

static wg_action experts_choice(const wg_state *state)
{
    wg_bot *bot = NULL;
    wg_action action = -1;
    wg_error err;
    REQUIRE_OK(wg_bot_new(wg_state_rules(state), "expert", NULL, 1, &bot, &err));
    REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    wg_bot_free(bot);
    return action;
}

#define GUARD_AND_LINE "phase fight\nunit red guard e5\nunit blue line e6\n"

static const struct {
    const char *why, *position, *before[5], *answer;
} answers[] = {
    {"TB-55, TB-58: a stack is easier to hit, and loses twice as much",
     "phase artillery\nunit red artillery h3\nunit blue line e6\nunit blue line k6\n"
     "unit blue line k6\n",
     {"fire h3"},
     "target k6"},
    {"TB-71: a 4 loses to a 6 by two, and a new die does better on average",
     GUARD_AND_LINE,
     {"fight e5", "roll 4", "roll 6"},
     "re-roll e5"},
    {"TB-71: a 3 beats a 1 by two, and a new die does worse on average",
     GUARD_AND_LINE,
     {"fight e5", "roll 3", "roll 1"},
     "done"},
    {"TB-75: to push back the unit at e5 would destroy it",
     "phase fight\nunit red line e5\nunit red guard f5\nunit blue line e4\n",
     {"fight e5", "roll 2", "roll 2", "roll 3", "done"},
     "lose f5"},
    {"TB-90: to lose the line would break a brigade, and end the game",
     "phase fight\nvictory blue 1\nbrigadier red e3 brigade 1\nunit red line e5 brigade 1\n"
     "brigadier red g3 brigade 2\nunit red light-cavalry f5 brigade 2\n"
     "unit red light-cavalry g4 brigade 2\nunit red light-cavalry h4 brigade 2\n"
     "unit blue artillery e6\n",
     {"fight e5", "roll 1", "roll 1", "roll 6"},
     "lose f5"},
};

TEST_EACH(the_expert_gives_the_right_answer, COUNT_OF(answers))
{
    set_context("%s", answers[_i].why);
    wg_state *state = typed("travelbattle", answers[_i].position);
    wg_error err;
    for (int at = 0; at < COUNT_OF(answers[_i].before) && answers[_i].before[at] != NULL; at++)
        REQUIRE_OK(wg_state_apply(state, action_named(state, answers[_i].before[at]), &err));
    REQUIRE(experts_choice(state) == action_named(state, answers[_i].answer), "it is not \"%s\"",
            answers[_i].answer);
    wg_state_free(state);
}

/* Red's move phase has an event with the words `wanted`, and none with `unwanted`. */
static const struct {
    const char *why, *position, *wanted, *unwanted;
} phases[] = {
    {"TB-F13: with a unit behind it, the line is destroyed by any lost fight",
     "unit red light-cavalry c6\nunit red light-cavalry d5\nunit red heavy-cavalry e4\n"
     "unit blue line e6\n",
     "to e7", NULL},
    {"TB-65: it cannot escape, and a Square has two dice to each rider's one",
     "unit red line e5\nunit blue light-cavalry d7\nunit blue light-cavalry f7\n"
     "unit blue light-cavalry c5\nunit blue light-cavalry g4\n",
     "e5 forms Square", NULL},
    {"TB-47: the gun has a shot that cannot miss, and would lose it by moving",
     "unit red artillery e4\nunit blue line e6 turned\nunit blue line e6 turned\n", NULL,
     "from e4"},
    {"TB-26: only from e4 can the brigadier link both units",
     "brigadier red e2 brigade 1\nunit red line d5 brigade 1\nunit red line f5 brigade 1\n"
     "cells woods e5\n",
     "to e4", NULL},
    {"TB-91: after a long deadlock even the last unit attacks at bad odds",
     "turn 600\nvictory blue 1\nbrigadier red e3 brigade 1\nunit red line e4 brigade 1\n"
     "unit blue guard e6 turned\nunit blue guard e6 turned\n",
     "from e4 to e5", NULL},
    {"TB-K12: cavalry destroys a base by entering its cell",
     "unit red light-cavalry e4\nunit blue skirmisher c5\n", "to c5", NULL},
};

TEST_EACH(the_expert_makes_the_right_move, COUNT_OF(phases))
{
    set_context("%s", phases[_i].why);
    wg_state *state = typed("travelbattle+skirmishers", phases[_i].position);
    char *events = formatted("%s", "");
    wg_error err;
    for (const int32_t stage = wg_state_clock(state); wg_state_clock(state) == stage;)
        REQUIRE_OK(wg_state_apply_and_listen(state, experts_choice(state), WG_REFEREE,
                                             collect_event_text, &events, &err));
    REQUIRE(phases[_i].wanted == NULL || strstr(events, phases[_i].wanted) != NULL,
            "nothing says \"%s\" in:\n%s", phases[_i].wanted, events);
    REQUIRE(phases[_i].unwanted == NULL || strstr(events, phases[_i].unwanted) == NULL,
            "something says \"%s\" in:\n%s", phases[_i].unwanted, events);
    free(events);
    wg_state_free(state);
}
