/* The question "deployment". */
#include "support/test.h"

enum {
    BRIGADES = 6
};

static bool is_at(const wg_state *state, const char *step)
{
    json_t *view = view_json(state, WG_SPECTATOR);
    const bool is = same_name(string_at(view, "step"), step);
    json_decref(view);
    return is;
}

static void apply(wg_state *state, wg_action action)
{
    wg_error err;
    REQUIRE_OK(wg_state_apply(state, action, &err));
}

static void apply_first(wg_state *state)
{
    wg_action first;
    wg_state_legal(state, &first, 1);
    apply(state, first);
}

static void go_on_to_placing(wg_state *state)
{
    while (!is_at(state, "place"))
        apply_first(state);
}

static json_t *ask(const wg_state *state, const char *question)
{
    wg_error err;
    json_t *answer = query_json(state, WG_SPECTATOR, question, &err);
    REQUIRE(answer != NULL, "%s: %s", question, err.message);
    return answer;
}

static void place_as_answered(wg_state *state, const json_t *answer)
{
    const json_t *cells = json_object_get(answer, "cells");
    for (size_t at = 0; at < json_array_size(cells); at++) {
        char *text = formatted("place %s", json_string_value(json_array_get(cells, at)));
        apply(state, action_named(state, text));
        free(text);
    }
}

static void require_continuity(const wg_state *state, const char *question)
{
    json_t *answer = ask(state, question);
    ck_assert_uint_eq(json_array_size(json_object_get(answer, "out")), 0);
    json_decref(answer);
}

/* TB-20, TB-26 */
TEST(six_answers_deploy_both_armies_in_continuity)
{
    wg_rules *rules = rules_from_spec("travelbattle:pitched-battle");
    wg_state *state = new_state(rules, 1, WG_ASK_FORCED);
    for (int brigade = 0; brigade < BRIGADES; brigade++) {
        go_on_to_placing(state);
        json_t *answer = ask(state, "deployment");
        ck_assert_int_eq(integer_at(answer, "placed"), 0);
        place_as_answered(state, answer);
        json_decref(answer);
    }
    ck_assert(is_at(state, "move"));
    require_continuity(state, "continuity red");
    require_continuity(state, "continuity blue");
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(a_deployment_starts_at_the_cell_named_or_is_refused_by_its_rule)
{
    wg_rules *rules = rules_from_spec("travelbattle:pitched-battle");
    wg_state *state = new_state(rules, 1, WG_ASK_FORCED);
    wg_error err;
    ck_assert_ptr_null(query_json(state, WG_SPECTATOR, "deployment", &err));
    ck_assert_str_eq(err.rule, "TB-20");

    go_on_to_placing(state);
    ck_assert_ptr_null(query_json(state, WG_SPECTATOR, "deployment j5", &err));
    ck_assert_str_eq(err.rule, "TB-21");

    const char *corner = wg_state_player(state) == 0 ? "a1" : "a10";
    char *question = formatted("deployment %s", corner);
    json_t *whole = ask(state, question);
    const json_t *cells = json_object_get(whole, "cells");
    ck_assert_str_eq(json_string_value(json_array_get(cells, 0)), corner);

    apply_first(state);
    json_t *rest = ask(state, "deployment");
    ck_assert_int_eq(integer_at(rest, "placed"), 1);
    ck_assert_uint_eq(json_array_size(json_object_get(rest, "cells")), json_array_size(cells) - 1);
    json_decref(rest);
    json_decref(whole);
    free(question);
    wg_state_free(state);
    wg_rules_free(rules);
}
