/* The hook table, as a caller's variant uses and misuses it. */
#include <wargame/1815.h>

#include "support/test.h"

static const char scenario[] = "wargame scenario 1\n"
                               "game 1815\n"
                               "include tables\n"
                               "map 9 9\n"
                               "turns 1 2\n"
                               "phase movement\n"
                               "gate south 0509 french\n"
                               "unit a french infantry 8 at 0503\n"
                               "unit b french infantry 8 due 2 south\n"
                               "unit x prussian infantry 4 at 0505\n";

typedef struct {
    wg_w15_hooks hooks;
    int32_t answer;
    const char *rule_ids;
    wg_variant variant;
    wg_rules *rules;
    wg_state *state;
} game;

static void start(game *with)
{
    with->hooks.size = sizeof with->hooks;
    with->variant = (wg_variant){.size = sizeof(wg_variant),
                                 .game = "1815",
                                 .name = "mud",
                                 .rules = with->rule_ids,
                                 .hooks = &with->hooks,
                                 .user = &with->answer};
    wg_builder *builder;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, &with->variant, &err));
    REQUIRE_OK(wg_builder_set_scenario(builder, scenario, strlen(scenario), &err));
    REQUIRE_OK(wg_builder_build(builder, "1815+mud", &with->rules, &err));
    wg_builder_free(builder);
    with->state = new_state(with->rules, 1, EVERY_STEP);
}

static void finish(game *with)
{
    wg_state_free(with->state);
    wg_rules_free(with->rules);
}

static wg_status try_action(game *with, const char *text, wg_error *err)
{
    wg_action action;
    const wg_status status = wg_state_parse_action(with->state, text, &action, err);
    return status == WG_OK ? wg_state_apply(with->state, action, err) : status;
}

static void play(game *with, const char *const *actions)
{
    wg_error err;
    for (; *actions; actions++)
        REQUIRE_OK(try_action(with, *actions, &err));
}

#define PLAY(with, ...) play(with, (const char *const[]){__VA_ARGS__, NULL})

static void require_blame(game *with, const char *action, const char *fault)
{
    wg_state *before = clone_of(with->state);
    wg_error err;
    ck_assert_int_eq(try_action(with, action, &err), WG_ERROR_VARIANT);
    REQUIRE(strstr(err.message, "\"mud\"") && strstr(err.message, fault), "%s", err.message);
    ck_assert(same_state(before, with->state));
    wg_state_free(before);
}

static wg_status set_cost(void *user, wg_context *context, int32_t piece, int32_t from, int32_t to,
                          int32_t *cost)
{
    (void)piece;
    (void)from;
    wg_cite(context, "M-1", "the mud is too deep");
    *cost = to == wg_cell_named(context, "0504") ? WG_W15_NONE : *(int32_t *)user;
    return WG_OK;
}

TEST(a_variant_sets_costs_and_is_cited_for_a_barred_step)
{
    game with = {.hooks.step_cost = set_cost, .answer = 5};
    wg_error err;
    start(&with);
    PLAY(&with, "move a");
    ck_assert_int_eq(try_action(&with, "to 0504", &err), WG_ERROR_ILLEGAL);
    ck_assert_str_eq(err.rule, "M-1");
    ck_assert_str_eq(err.message, "the mud is too deep");
    PLAY(&with, "to 0502");
    ck_assert_int_eq(try_action(&with, "to 0501", &err), WG_ERROR_ILLEGAL);
    ck_assert_str_eq(err.rule, "W-23");
    finish(&with);
}

TEST(a_free_step_is_blamed_as_no_move_could_end)
{
    game with = {.hooks.step_cost = set_cost, .answer = 1};
    start(&with);
    with.answer = 0;
    require_blame(&with, "move a", "a cost of 0");
    finish(&with);
}

static wg_status set_number(void *user, wg_context *context, int32_t piece, int32_t *number)
{
    (void)context;
    (void)piece;
    *number = *(int32_t *)user;
    return WG_OK;
}

TEST(a_variant_opens_a_gate_early_but_not_one_that_is_not_there)
{
    game with = {.hooks.entry_gate = set_number};
    start(&with);
    with.answer = 1;
    require_blame(&with, "move b", "a gate of 1");
    with.answer = 0;
    PLAY(&with, "move b", "to 0509");
    finish(&with);
}

TEST(a_combat_value_of_nothing_is_blamed)
{
    game with = {.hooks.combat_value = set_number, .answer = 0};
    start(&with);
    PLAY(&with, "move a", "to 0504", "done", "done", "attack 0505", "with a", "done", "done",
         "done", "resolve 0505");
    require_blame(&with, "roll 1", "a combat value of 0");
    finish(&with);
}

static wg_status shift_odds(void *user, wg_context *context, wg_w15_odds *odds)
{
    wg_cite(context, "M-2", "for mud");
    odds->shift += *(int32_t *)user;
    odds->modifier--;
    return WG_OK;
}

TEST(a_variant_shifts_the_odds_and_explains_it)
{
    game with = {.hooks.odds = shift_odds, .answer = 2};
    wg_error err;
    start(&with);
    PLAY(&with, "move a", "to 0504");
    json_t *answer = query_json(with.state, WG_REFEREE, "attack 0505 with a", &err);
    ck_assert_str_eq(string_at(answer, "base"), "2:1");
    ck_assert_str_eq(string_at(answer, "odds"), "1:1");
    ck_assert_str_eq(json_string_value(json_array_get(json_object_get(answer, "results"), 4)),
                     "EX");
    ck_assert_str_eq(string_at(json_array_get(json_object_get(answer, "modifiers"), 0), "rule"),
                     "M-2");
    json_decref(answer);

    PLAY(&with, "done", "done", "attack 0505", "with a", "done", "done", "done", "resolve 0505");
    with.answer = 100;
    require_blame(&with, "roll 1", "a shift of 100");
    finish(&with);
}

static wg_status misuse(void *user, wg_context *context, int32_t piece)
{
    switch (*(int32_t *)user) {
    case 0:
        wg_w15_hide(context, piece, 0);
        break;
    case 1:
        wg_w15_reveal(context, piece, NULL);
        break;
    case 2:
        wg_w15_commit(context, wg_w15_piece_named(context, "B"));
        break;
    case 3:
        wg_w15_offer_hiding(context, wg_w15_piece_named(context, "b"), 81, 0);
        break;
    case 4:
        (void)wg_w15_piece(context, 3, WG_W15_CELL);
        break;
    case 5:
        (void)wg_w15_game(context, 99);
        break;
    case 6:
        (void)wg_w15_name(context, WG_W15_GATE_NAME, 1);
        break;
    default:
        wg_w15_disrupt(context, piece, NULL);
    }
    return WG_OK;
}

TEST(misuse_of_a_function_is_blamed_and_changes_nothing)
{
    static const char *const faults[] = {"due or absent", "hidden",      "on the map", "cell 81",
                                         "piece 3",       "question 99", "gate 1"};
    game with = {.hooks.picked = misuse};
    start(&with);
    for (; with.answer < COUNT_OF(faults); with.answer++)
        require_blame(&with, "move a", faults[with.answer]);

    wg_error err;
    PLAY(&with, "move a");
    ck_assert_int_eq(try_action(&with, "to 0504", &err), WG_ERROR_ILLEGAL);
    ck_assert_str_eq(err.rule, "W-31");
    finish(&with);
}

static wg_status allow(void *user, wg_context *context, int32_t piece, int32_t cell, int32_t *may)
{
    (void)user, (void)context, (void)piece, (void)cell;
    *may = 1;
    return WG_OK;
}

static wg_status hide_b(void *user, wg_context *context, int32_t piece, int32_t from)
{
    (void)user, (void)piece;
    wg_w15_hide(context, wg_w15_piece_named(context, "b"), from);
    return WG_OK;
}

static void note_rules(void *rules_by_type, const char *json, size_t length)
{
    json_t *event = json_loadb(json, length, 0, NULL);
    json_object_set(rules_by_type, string_at(event, "type"),
                    json_array_get(json_object_get(event, "rules"), 0));
    json_decref(event);
}

/* W-9 and W-25 forbid these things, so they are no reason to give for them. */
TEST(what_only_a_variant_allows_is_reported_under_its_rule)
{
    game with = {.hooks = {.may_leave = allow, .left = hide_b}, .rule_ids = "M-1"};
    start(&with);
    PLAY(&with, "move a");
    json_t *heard = json_object();
    wg_error err;
    REQUIRE_OK(wg_state_apply_and_listen(with.state, action_named(with.state, "leave"), WG_REFEREE,
                                         note_rules, heard, &err));
    ck_assert_str_eq(string_at(heard, "left"), "M-1");
    ck_assert_str_eq(string_at(heard, "hidden"), "M-1");
    json_decref(heard);
    finish(&with);
}
