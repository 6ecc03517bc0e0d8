/* The calls that march. tests/conformance/marching.c tries every hex in reach. */
#include "support/arguments.h"

/* The road to Brussels runs straight up column 19, so it is the one cheapest path. */
static const char on_the_road[] = "wargame position 1\n"
                                  "rules 1815:campaign+wellingtons-reputation\n"
                                  "phase movement\n"
                                  "piece F2-2 at 1941\n"
                                  "piece F2-1 at 2440\n"
                                  "piece Ney at 1941\n"
                                  "piece A2-1 due 9 brussels hidden %s\n";

static wg_record *with_enemy_hidden_at(const char *hex)
{
    char *text = formatted(on_the_road, hex);
    wg_state *state;
    wg_record *record;
    wg_error err;
    REQUIRE_OK(wg_state_load(NULL, text, strlen(text), &state, &err));
    while (wg_state_player(state) == 1) /* he hides no more */
        REQUIRE_OK(wg_state_apply(state, action_named(state, "done"), &err));
    REQUIRE_OK(wg_record_from_state(state, &record, &err));
    REQUIRE_OK(wg_record_apply(record, action_named(state, "move F2-2"), &err));
    wg_state_free(state);
    free(text);
    return record;
}

static void require_last_action(const wg_record *record, const char *expected)
{
    char text[ACTION_TEXT_SIZE];
    wg_record_action_text(record, wg_record_cursor(record) - 1, text, sizeof text);
    ck_assert_str_eq(text, expected);
}

TEST(each_step_of_a_march_is_an_action_of_the_record)
{
    wg_record *record = with_enemy_hidden_at("1420");
    wg_error why = {.status = WG_ERROR_TEXT};
    ck_assert_int_eq(wg_record_march(record, " 1938 ", &why), 3);
    ck_assert_int_eq(why.status, WG_OK);
    ck_assert_int_eq(wg_record_cursor(record), 4);
    require_last_action(record, "to 1938");

    ck_assert_int_eq(wg_record_march(record, "1938", &why), 0);
    ck_assert_str_eq(why.message, "the march is at Quatre Bras already");
    ck_assert_int_eq(wg_record_march(record, "1901", &why), 0);
    ck_assert_str_eq(why.rule, "W-22");
    ck_assert_int_eq(wg_record_march(record, "Atlantis", &why), 0);
    ck_assert_int_eq(why.status, WG_ERROR_TEXT);
    ck_assert_int_eq(wg_record_cursor(record), 4);
    wg_record_free(record);
}

TEST(a_hidden_unit_stops_a_march_that_was_planned_through_it)
{
    wg_record *record = with_enemy_hidden_at("1938");
    wg_error why;
    ck_assert_int_eq(wg_record_march(record, "1937", &why), 2);
    ck_assert(why.status == WG_ERROR_ILLEGAL && strstr(why.message, "1939") != NULL);
    require_last_action(record, "to 1939");
    wg_record_free(record);
}

TEST(a_march_gives_as_many_steps_as_fit)
{
    wg_record *record = with_enemy_hidden_at("1420");
    wg_state *state = clone_of(wg_record_state(record));
    const wg_action first = action_named(state, "to 1940");
    wg_action steps[] = {-1, -1};
    ck_assert_int_eq(wg_state_march(state, "1938", steps, 1, NULL), 3);
    ck_assert(steps[0] == first && steps[1] == -1);
    wg_state_free(state);
    wg_record_free(record);
}
