/* W-O6, W-O7, W-O8: every cell of the pursuit table, T6, reached by play. */
#include <wargame/ai.h>

#include "support/test.h"

/* For totals of 0 to 6 on each turn of pursuit: search on, found or lost. */
static const char *const table[] = {"sssssff", "lsssfff", "llsffff", "lllffff"};

static void note_result(void *result, const char *json, size_t length)
{
    json_t *event = json_loadb(json, length, 0, NULL);
    if (strcmp(string_at(event, "type"), "pursuit") == 0)
        *(char *)result = string_at(event, "result")[0];
    json_decref(event);
}

/* Says "done" until the action is wanted, and returns the result of any pursuit roll. */
static char play(wg_state *state, const char *text)
{
    wg_action action;
    wg_error err;
    char result = '\0';
    while (wg_state_parse_action(state, text, &action, NULL) != WG_OK)
        REQUIRE_OK(wg_state_apply(state, action_named(state, "done"), &err));
    REQUIRE_OK(wg_state_apply_and_listen(state, action, WG_REFEREE, note_result, &result, &err));
    return result;
}

/* The French leave by a gate, and the Prussians go after them at once or a game turn late. */
static wg_state *start_pursuit(const wg_rules *rules, bool late)
{
    static const char *const flight[] = {"move a", "leave",       "done",
                                         "march",  "return 3020", "wait 6"};
    static const char *const chase[] = {"move x", "to 3021", "to 3020", "leave",
                                        "done",   "pursue",  "pursue a"};
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    for (int i = 0; i < COUNT_OF(flight); i++)
        play(state, flight[i]);
    for (int i = 0; late && i < 5; i++)
        play(state, "done");
    for (int i = 0; i < COUNT_OF(chase); i++)
        play(state, chase[i]);
    return state;
}

static wg_rules *rules_for_pursuit(void)
{
    char *text = read_file("tests/cases/1815/base.txt");
    append(&text, "option off-board-movement\ngate east 3020 prussian\n"
                  "unit a french infantry 4 at 3020\nunit x prussian cavalry 4 at 3022\n"
                  "leader Blucher prussian radius 99 at 0101\n");
    wg_rules *rules = rules_from_text(text);
    free(text);
    return rules;
}

TEST_EACH(a_pursuit_reads_its_total_on_the_column_of_its_turn, 2)
{
    int penalty = 2 * _i;
    wg_rules *rules = rules_for_pursuit();
    wg_state *state = start_pursuit(rules, penalty > 0);
    for (int column = 0; column < COUNT_OF(table); column++) {
        for (int roll = 1; roll <= 6; roll++) {
            char *action = formatted("roll %d", roll);
            wg_state *trial = clone_of(state);
            REQUIRE(play(trial, action) == table[column][roll > penalty ? roll - penalty : 0],
                    "%s on column %d", action, column + 1);
            wg_state_free(trial);
            free(action);
        }
        play(state, penalty > 0 ? "roll 4" : "roll 2");
    }
    wg_state_free(state);
    wg_rules_free(rules);
}

/* The largest value that a player's observation has in the plane of sightings. */
static int turn_sighted(const wg_state *state, int32_t player)
{
    const wg_rules *rules = wg_state_rules(state);
    uint8_t *bytes = allocate((size_t)wg_rules_observation_size(rules), 1);
    wg_state_observe(state, player, bytes, wg_rules_observation_size(rules));
    wg_error err;
    wg_plane plane = {.size = sizeof plane, .name = ""};
    for (int index = 0; strstr(plane.name, "quarry-back-on") == NULL; index++)
        REQUIRE_OK(wg_rules_plane(rules, index, &plane, &err));
    int turn = 0;
    for (int column = 0; column < plane.columns; column++)
        if (bytes[plane.offset + column] > turn)
            turn = bytes[plane.offset + column];
    free(bytes);
    return turn;
}

/* W-O3: the French left on turn 1, to come back by the same gate, and wait 6. W-O9 */
TEST(a_pursuer_observes_when_its_quarry_returns_once_it_has_found_it)
{
    wg_rules *rules = rules_for_pursuit();
    wg_state *state = start_pursuit(rules, false);
    ck_assert_int_eq(play(state, "roll 2"), 's');
    ck_assert_int_eq(turn_sighted(state, 1), 0);
    ck_assert_int_eq(play(state, "roll 6"), 'f');
    ck_assert_int_eq(turn_sighted(state, 1), 1 + 2 + 6);
    wg_state_free(state);
    wg_rules_free(rules);
}
