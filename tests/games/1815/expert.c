/* How well "expert" plays 1815, and that it uses the whole game. */
#include <wargame/ai.h>

#include "support/test.h"

/* Lets a bot take the pending step, and gives every die a 6. */
static void play_step(wg_state *state, wg_bot *bot, char **log)
{
    wg_error err;
    wg_action action;
    if (wg_state_player(state) == WG_CHANCE) {
        int32_t count;
        wg_action *faces = legal_actions(state, &count);
        action = faces[count - 1];
        free(faces);
    } else {
        REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    }
    REQUIRE_OK(wg_state_apply_and_listen(state, action, WG_REFEREE, collect_event_text, log, &err));
}

/* The events of the rest of the French turn, on a blank map with more lines. */
static char *french_turn(const char *lines)
{
    char *text = read_file("tests/cases/1815/base.txt");
    append(&text, "%s", lines);
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    wg_bot *bot;
    wg_error err;
    char *log = formatted("%s", "");
    REQUIRE_OK(wg_bot_new(rules, "expert", NULL, 1, &bot, &err));
    while (strstr(log, "the Allied side.") == NULL)
        play_step(state, bot, &log);
    wg_bot_free(bot);
    wg_state_free(state);
    wg_rules_free(rules);
    free(text);
    return log;
}

static const struct {
    const char *lines, *happens, *never;
} positions[] = {
    /* W-52, W-74: only an advance can take the objective in this turn. */
    {"phase combat\nobjective 1010 15\nunit a french infantry 12 at 1011\n"
     "unit x prussian infantry 3 at 1010\n",
     "a advances from 1011 to 1010", NULL},

    /* W-61: at 1:1, a shock of 2 turns two repulses into two defeats of a large unit. */
    {"phase combat\nunit a french cavalry 3 shock 2 at 1011\nunit b french infantry 12 at 1011\n"
     "unit x prussian infantry 14 at 1010\n",
     "1:1, die +2", NULL},

    /* W-63: a charge blows cavalry, and the Guard's shock, which is free, is the higher. */
    {"phase combat\nunit a french cavalry 6 shock 1 at 1011\n"
     "unit b french infantry 12 shock 2 at 1011\nunit x prussian infantry 8 at 1010\n",
     "die +2", "a is blown"},

    /* W-56, W-E3: from two hexes, guns risk nothing. */
    {"phase movement\nunit a french foot-artillery 6 at 1014\n"
     "unit x prussian infantry 4 at 1010\n",
     "a will bombard x", "to 1011"},

    /* W-50, W-51: a 6 at 1:1 is only a retreat, but units on opposite sides leave no way out. */
    {"phase movement\nunit a french infantry 8 at 1011\nunit b french cavalry 4 at 1208\n"
     "unit x prussian infantry 10 at 1010\n",
     "x is eliminated", NULL},

    /* W-36, W-41: next to the town it would have to attack, at 1:4. */
    {"phase movement\nobjective 1010 5\nhexes town 1010\nunit a french infantry 4 at 1013\n"
     "unit x prussian infantry 15 at 1010\n",
     "the Allied side", "will attack"},

    /* W-87: the exit is three hexes away, for 7 of its 8 points. */
    {"phase movement\nexit 1001\nunit a french infantry 9 at 1004\n", "a exits at 1001", NULL},

    /* W-17: his units are beyond his radius, and he has the points to reach them. */
    {"phase movement\nunit a french infantry 9 at 1020 held 9\n"
     "leader Napoleon french radius 3 at 1026\n",
     "Napoleon moves", NULL},
};

TEST_EACH(the_expert_does_what_the_rules_reward, COUNT_OF(positions))
{
    char *log = french_turn(positions[_i].lines);
    REQUIRE(strstr(log, positions[_i].happens) != NULL, "no \"%s\" in:\n%s", positions[_i].happens,
            log);
    REQUIRE(positions[_i].never == NULL || strstr(log, positions[_i].never) == NULL,
            "\"%s\" in:\n%s", positions[_i].never, log);
    free(log);
}

/* What the French do in a game. */
typedef struct {
    int advances, charges, exited;
} deeds;

static void count_deed(void *user, const char *json, size_t length)
{
    deeds *french = user;
    if (strstr(json, "\"moved\"") != NULL)
        return;
    json_t *event = json_loadb(json, length, 0, NULL);
    const char *type = string_at(event, "type");
    if (integer_at(event, "side") == 0) {
        french->advances += strcmp(type, "advanced") == 0;
        french->charges += strcmp(type, "blown") == 0;
        french->exited += strcmp(type, "exited") == 0 ? integer_at(event, "points") : 0;
    }
    json_decref(event);
}

/* Plays the French as "expert" against "greedy", and gives their result. */
static int32_t play_french(const wg_rules *rules, uint64_t seed, deeds *french)
{
    wg_state *state = new_state(rules, seed, 0);
    wg_bot *bots[2];
    wg_error err;
    for (int side = 0; side < 2; side++)
        REQUIRE_OK(wg_bot_new(rules, side == 0 ? "expert" : "greedy", NULL, 1, &bots[side], &err));
    for (wg_action action; wg_state_player(state) >= 0;) {
        REQUIRE_OK(wg_bot_choose(bots[wg_state_player(state)], state, &action, &err));
        REQUIRE_OK(wg_state_apply_and_listen(state, action, WG_REFEREE, count_deed, french, &err));
    }
    const int32_t result = wg_state_result(state, 0);
    for (int side = 0; side < 2; side++)
        wg_bot_free(bots[side]);
    wg_state_free(state);
    return result;
}

/* The exits are nearly 60 hexes from where the French enter, with 296 points of strength. */
TEST(in_the_campaign_the_expert_fights_its_way_to_brussels)
{
    const int games = 4;
    wg_rules *rules = rules_from_spec("1815:campaign");
    deeds french = {0};
    int wins = 0;
    for (int game = 1; game <= games; game++)
        wins += play_french(rules, (uint64_t)game, &french) > 0;
    ck_assert_int_ge(wins, games - 1);
    ck_assert_int_gt(french.exited, games * 296 / 3);
    ck_assert_int_gt(french.advances, games * 10);
    ck_assert_int_gt(french.charges, games * 5);
    wg_rules_free(rules);
}

/* It scores about 75%, and the bound is two standard errors below that. */
TEST(the_expert_beats_greedy_at_quatre_bras)
{
    wg_match_game games[80];
    wg_rules *rules = rules_from_spec("1815:quatre-bras");
    const wg_match match = {.size = sizeof match,
                            .games = COUNT_OF(games),
                            .threads = 1,
                            .seed = 1,
                            .bots = {"expert", "greedy"}};
    wg_error err;
    REQUIRE_OK(wg_match_play(rules, &match, games, &err));
    int wins = 0;
    for (int at = 0; at < match.games; at++)
        wins += games[at].winner == games[at].swapped;
    ck_assert_int_ge(wins, match.games * 65 / 100);
    wg_rules_free(rules);
}
