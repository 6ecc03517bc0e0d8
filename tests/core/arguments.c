/* Every call of wargame.h, given NULL, an index out of range or a short buffer. */
#include "support/arguments.h"

#include <wargame/ai.h>
#include <wargame/variant.h>

typedef struct {
    wg_rules *rules;
    wg_state *state;
    wg_record *record;
    wg_builder *builder;
} handles;

static handles open_handles(void)
{
    handles h = {.rules = rules_from_text(small_scenario)};
    wg_rng rng;
    wg_error err;
    wg_rng_seed(&rng, 1);
    h.state = new_state(h.rules, 1, 0);
    h.record = new_record(h.rules, 1, 0);
    record_randomly(h.record, &rng, 5);
    REQUIRE_OK(wg_builder_new(NULL, &h.builder, &err));
    return h;
}

static void close_handles(handles h)
{
    wg_builder_free(h.builder);
    wg_record_free(h.record);
    wg_state_free(h.state);
    wg_rules_free(h.rules);
}

/* Each of these runs once with a wg_error and once without. */
TEST_EACH(making_rules_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    handles h = open_handles();
    const wg_allocator incomplete = {.size = sizeof incomplete};
    size_t length = strlen(small_scenario);
    wg_rules *rules = NULL;
    wg_builder *builder = NULL;
    int32_t kind;
    BAD_ARGUMENT(wg_rules_new(NULL, &rules, err));
    BAD_ARGUMENT(wg_rules_new("battle-cry", NULL, err));
    BAD_ARGUMENT(wg_rules_amend(NULL, "facing", &rules, err));
    BAD_ARGUMENT(wg_rules_amend(h.rules, NULL, &rules, err));
    BAD_ARGUMENT(wg_rules_amend(h.rules, "facing", NULL, err));
    BAD_ARGUMENT(wg_builder_new(NULL, NULL, err));
    BAD_ARGUMENT(wg_builder_new(&incomplete, &builder, err));
    BAD_ARGUMENT(wg_builder_set_scenario(NULL, small_scenario, length, err));
    BAD_ARGUMENT(wg_builder_build(h.builder, NULL, &rules, err));
    BAD_ARGUMENT(wg_builder_build(h.builder, "battle-cry", NULL, err));
    BAD_ARGUMENT(wg_builder_load(h.builder, NULL, 9, &rules, err));
    BAD_ARGUMENT(wg_builder_load(h.builder, small_scenario, length, NULL, err));
    BAD_ARGUMENT(wg_builder_build(NULL, "battle-cry", &rules, err));
    BAD_ARGUMENT(wg_builder_add_variant(NULL, &(wg_variant){.size = sizeof(wg_variant)}, err));
    BAD_ARGUMENT(wg_builder_add_variant(h.builder, NULL, err));
    BAD_ARGUMENT(wg_text_kind(NULL, 9, &kind, err));
    BAD_ARGUMENT(wg_text_kind(small_scenario, length, NULL, err));
    ck_assert(!rules && !builder);
    close_handles(h);
}

TEST_EACH(states_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    handles h = open_handles();
    handles other = open_handles();
    char *text = saved_state(h.state);
    wg_state *state = NULL;
    wg_action action;
    wg_state_legal(h.state, &action, 1);
    BAD_ARGUMENT(wg_state_new(NULL, 1, &state, err));
    BAD_ARGUMENT(wg_state_new(h.rules, 1, NULL, err));
    BAD_ARGUMENT(wg_state_new_in_mode(h.rules, 1, 1 << 20, &state, err));
    BAD_ARGUMENT(wg_state_reset(NULL, 1, err));
    BAD_ARGUMENT(wg_state_clone(NULL, &state, err));
    BAD_ARGUMENT(wg_state_clone(h.state, NULL, err));
    BAD_ARGUMENT(wg_state_copy(NULL, h.state, err));
    BAD_ARGUMENT(wg_state_copy(h.state, NULL, err));
    BAD_ARGUMENT(wg_state_copy(h.state, other.state, err));
    BAD_ARGUMENT(wg_state_apply(NULL, 0, err));
    BAD_ARGUMENT(wg_state_apply_and_listen(NULL, 0, 0, collect_event_text, NULL, err));
    BAD_ARGUMENT(wg_state_apply_and_listen(h.state, action, 4, collect_event_text, NULL, err));
    BAD_ARGUMENT(wg_state_apply_and_listen(h.state, action, -1, collect_event_text, NULL, err));
    BAD_ARGUMENT(wg_state_parse_action(NULL, "done", &action, err));
    BAD_ARGUMENT(wg_state_parse_action(h.state, NULL, &action, err));
    BAD_ARGUMENT(wg_state_parse_action(h.state, "play rally", NULL, err));
    BAD_ARGUMENT(wg_state_set_mode(NULL, 0, err));
    BAD_ARGUMENT(wg_state_set_mode(h.state, -1, err));
    BAD_ARGUMENT(wg_state_roll(NULL, NULL, err));
    BAD_ARGUMENT(wg_state_resample(NULL, 0, 1, err));
    BAD_ARGUMENT(wg_state_resample(h.state, WG_REFEREE + 1, 1, err));
    BAD_ARGUMENT(wg_state_resample(h.state, -1, 1, err));
    BAD_ARGUMENT(wg_state_load(h.rules, NULL, 9, &state, err));
    BAD_ARGUMENT(wg_state_load(h.rules, text, strlen(text), NULL, err));
    BAD_ARGUMENT(wg_state_check(NULL, err));
    ck_assert(!state && same_state(h.state, other.state));
    free(text);
    close_handles(other);
    close_handles(h);
}

TEST_EACH(records_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    handles h = open_handles();
    char *text = saved_record(h.record);
    wg_record *record = NULL;
    BAD_ARGUMENT(wg_record_new(NULL, 1, 0, &record, err));
    BAD_ARGUMENT(wg_record_new(h.rules, 1, 0, NULL, err));
    BAD_ARGUMENT(wg_record_new(h.rules, 1, -1, &record, err));
    BAD_ARGUMENT(wg_record_from_state(NULL, &record, err));
    BAD_ARGUMENT(wg_record_from_state(h.state, NULL, err));
    BAD_ARGUMENT(wg_record_clone(NULL, &record, err));
    BAD_ARGUMENT(wg_record_clone(h.record, NULL, err));
    BAD_ARGUMENT(wg_record_apply(NULL, 0, err));
    BAD_ARGUMENT(wg_record_concede(NULL, 0, WG_RESIGNED, err));
    BAD_ARGUMENT(wg_record_concede(h.record, 2, WG_RESIGNED, err));
    BAD_ARGUMENT(wg_record_concede(h.record, 0, WG_WON, err));
    BAD_ARGUMENT(wg_record_undo(NULL, err));
    BAD_ARGUMENT(wg_record_redo(NULL, err));
    BAD_ARGUMENT(wg_record_seek(NULL, 0, err));
    BAD_ARGUMENT(wg_record_seek(h.record, -1, err));
    BAD_ARGUMENT(wg_record_seek(h.record, 6, err));
    BAD_ARGUMENT(wg_record_submit(NULL, 0, 0, "undo", err));
    BAD_ARGUMENT(wg_record_submit(h.record, 0, 0, NULL, err));
    BAD_ARGUMENT(wg_record_submit(h.record, WG_SPECTATOR, 0, "resign", err));
    BAD_ARGUMENT(wg_record_set_tag(NULL, "date", "today", err));
    BAD_ARGUMENT(wg_record_set_tag(h.record, NULL, "today", err));
    BAD_ARGUMENT(wg_record_load(h.rules, NULL, 9, &record, err));
    BAD_ARGUMENT(wg_record_load(h.rules, text, strlen(text), NULL, err));

    char *after = saved_record(h.record);
    ck_assert(!record && strcmp(text, after) == 0);
    free(after);
    free(text);
    close_handles(h);
}

TEST(counting_calls_with_bad_arguments)
{
    handles h = open_handles();
    int32_t actions = wg_rules_action_count(h.rules);
    uint8_t *mask = allocate((size_t)actions - 1, 1);
    INVALID(wg_scenario_count(NULL));
    INVALID(wg_scenario_count("chess"));
    INVALID(wg_part_version(-1));
    INVALID(wg_rules_part_version(NULL, WG_PART_HASH));
    INVALID(wg_rules_part_version(h.rules, INT32_MAX));
    INVALID(wg_rules_revision(NULL));
    INVALID(wg_rules_action_count(NULL));
    INVALID(wg_rules_outcome_count(NULL));
    INVALID(wg_rules_cell_count(NULL));
    INVALID(wg_rules_state_size(NULL));
    INVALID(wg_rules_has_callers_variant(NULL));
    INVALID(wg_rules_cell_named(NULL, "0,0"));
    INVALID(wg_rules_cell_named(h.rules, NULL));
    INVALID(wg_rules_cell_named(h.rules, ""));
    ck_assert_ptr_null(wg_rules_warning(NULL, 0));
    ck_assert_ptr_null(wg_rules_warning(h.rules, -1));
    ck_assert_ptr_null(wg_rules_warning(h.rules, INT32_MAX));
    ck_assert_ptr_null(wg_rules_variant(NULL, 0));
    INVALID(wg_rules_decode(NULL, 0, NULL));
    INVALID(wg_rules_decode(h.rules, -1, NULL));
    INVALID(wg_rules_decode(h.rules, actions, NULL));
    INVALID(wg_state_player(NULL));
    INVALID(wg_state_legal(NULL, NULL, 0));
    INVALID(wg_state_legal(h.state, NULL, 5));
    INVALID(wg_state_legal(h.state, &actions, -1));
    INVALID(wg_state_mask(NULL, mask, actions));
    INVALID(wg_state_mask(h.state, NULL, actions));
    INVALID(wg_state_mask(h.state, mask, actions - 1));
    INVALID(wg_state_mode(NULL));
    INVALID(wg_state_outcomes(NULL, NULL, NULL, 0));
    INVALID(wg_state_ending(NULL));
    INVALID(wg_state_score(NULL, 0));
    INVALID(wg_state_score(h.state, 2));
    INVALID(wg_state_known_to(NULL));
    INVALID(wg_record_serial(NULL, 0));
    INVALID(wg_record_serial(h.record, 4));
    INVALID(wg_record_length(NULL));
    INVALID(wg_record_cursor(NULL));
    INVALID(wg_record_action(NULL, 0));
    INVALID(wg_record_action(h.record, -1));
    INVALID(wg_record_action(h.record, 5));
    INVALID(wg_record_player(NULL, 0));
    INVALID(wg_record_player(h.record, -1));
    INVALID(wg_record_player(h.record, 5));
    INVALID(wg_record_event_count(NULL, 0));
    INVALID(wg_record_event_count(h.record, 4));
    INVALID(wg_record_divergence(NULL, NULL));
    ck_assert_int_eq(wg_state_result(NULL, 0), 0);
    ck_assert_int_eq(wg_state_result(h.state, 2), 0);
    ck_assert_int_eq(wg_record_can_undo(NULL), 0);
    ck_assert_uint_eq(wg_state_hash(NULL), 0);
    wg_rng_seed(NULL, 1);
    ck_assert_uint_eq(wg_rng_next(NULL), 0);
    INVALID(wg_rng_below(NULL, 6));
    INVALID(wg_rng_below(&(wg_rng){{1}}, 0));
    free(mask);
    close_handles(h);
}

TEST(lending_and_freeing_calls_with_bad_arguments)
{
    handles h = open_handles();
    ck_assert_ptr_null(wg_game_name(-1));
    ck_assert_ptr_null(wg_game_name(wg_game_count()));
    ck_assert_ptr_null(wg_scenario_name(NULL, 0));
    ck_assert_ptr_null(wg_scenario_name("battle-cry", -1));
    ck_assert_str_eq(wg_status_name(-1), "unknown");
    ck_assert_ptr_null(wg_rules_hold(NULL));
    ck_assert_ptr_null(wg_rules_allocator(NULL));
    ck_assert_ptr_null(wg_state_prompt(NULL, 0));
    ck_assert_ptr_null(wg_state_prompt(h.state, 4));
    ck_assert_ptr_null(wg_rules_spec(NULL));
    ck_assert_ptr_null(wg_rules_cell_label(NULL, 0));
    ck_assert_ptr_null(wg_rules_cell_label(h.rules, -1));
    ck_assert_ptr_null(wg_rules_cell_label(h.rules, wg_rules_cell_count(h.rules)));
    ck_assert_ptr_null(wg_rules_side_name(NULL, 0));
    ck_assert_ptr_null(wg_rules_side_name(h.rules, 2));
    ck_assert_ptr_null(wg_state_rules(NULL));
    ck_assert_ptr_null(wg_record_state(NULL));
    ck_assert_ptr_null(wg_record_tag(NULL, "date"));
    ck_assert_ptr_null(wg_record_tag(h.record, NULL));
    ck_assert_ptr_null(wg_record_tag_name(NULL, 0));
    ck_assert_ptr_null(wg_record_tag_name(h.record, -1));
    close_handles((handles){0});
    close_handles(h);
}

TEST(text_calls_with_bad_arguments)
{
    handles h = open_handles();
    char buf[8];
    NO_TEXT(wg_rule_text(NULL, buf, sizeof buf));
    NO_TEXT(wg_rules_rule_text(NULL, "BC-1", buf, sizeof buf));
    NO_TEXT(wg_builder_rule_text(NULL, "BC-1", buf, sizeof buf));
    NO_TEXT(wg_rules_scenario_text(NULL, buf, sizeof buf));
    NO_TEXT(wg_rules_describe(NULL, buf, sizeof buf));
    NO_TEXT(wg_state_action_text(NULL, 0, buf, sizeof buf));
    NO_TEXT(wg_state_action_text(h.state, -1, buf, sizeof buf));
    NO_TEXT(wg_state_action_text(h.state, INT32_MAX, buf, sizeof buf));
    NO_TEXT(wg_state_view(NULL, 0, buf, sizeof buf));
    NO_TEXT(wg_state_view(h.state, -1, buf, sizeof buf));
    NO_TEXT(wg_state_view(h.state, 4, buf, sizeof buf));
    NO_TEXT(wg_state_query(NULL, 0, "sections 0,0", buf, sizeof buf, NULL));
    NO_TEXT(wg_state_query(h.state, 4, "sections 0,0", buf, sizeof buf, NULL));
    NO_TEXT(wg_state_query(h.state, 0, NULL, buf, sizeof buf, NULL));
    NO_TEXT(wg_state_save(NULL, buf, sizeof buf));
    NO_TEXT(wg_record_action_text(NULL, 0, buf, sizeof buf));
    NO_TEXT(wg_record_action_text(h.record, -1, buf, sizeof buf));
    NO_TEXT(wg_record_action_text(h.record, 5, buf, sizeof buf));
    NO_TEXT(wg_record_event(NULL, 0, 0, buf, sizeof buf));
    NO_TEXT(wg_record_event(h.record, 4, 0, buf, sizeof buf));
    NO_TEXT(wg_record_event(h.record, 0, -1, buf, sizeof buf));
    NO_TEXT(wg_record_event(h.record, 0, wg_record_event_count(h.record, 0), buf, sizeof buf));
    NO_TEXT(wg_record_save(NULL, buf, sizeof buf));
    NO_TEXT(wg_scenario_generate(NULL, 1, buf, sizeof buf, NULL));
    NO_TEXT(wg_scenario_generate("1815", 1, buf, sizeof buf, NULL));
    NO_TEXT(wg_rules_map(NULL, buf, sizeof buf));
    NO_TEXT(wg_state_view_without_map(NULL, 0, buf, sizeof buf));
    NO_TEXT(wg_state_view_without_map(h.state, 4, buf, sizeof buf));
    NO_TEXT(wg_record_catch_up(NULL, 0, 0, buf, sizeof buf));
    NO_TEXT(wg_record_catch_up(h.record, 4, 0, buf, sizeof buf));
    NO_TEXT(wg_record_catch_up(h.record, 0, -1, buf, sizeof buf));
    NO_TEXT(wg_record_export(NULL, 0, buf, sizeof buf, NULL));
    NO_TEXT(wg_record_export(h.record, WG_REFEREE, buf, sizeof buf, NULL));
    close_handles(h);
}

enum {
    TEXT_CALLS = 19
};

static size_t text_call(int which, const handles *h, char *buf, size_t capacity)
{
    switch (which) {
    case 0:
        return wg_catalog(buf, capacity);
    case 1:
        return wg_rule_text("BC-1", buf, capacity);
    case 2:
        return wg_rules_scenario_text(h->rules, buf, capacity);
    case 3:
        return wg_rules_describe(h->rules, buf, capacity);
    case 4:
        return wg_state_action_text(h->state, action_named(h->state, "play rally"), buf, capacity);
    case 5:
        return wg_state_view(h->state, 0, buf, capacity);
    case 6:
        return wg_state_query(h->state, 0, "sections 7,3", buf, capacity, NULL);
    case 7:
        return wg_state_save(h->state, buf, capacity);
    case 8:
        return wg_record_action_text(h->record, 0, buf, capacity);
    case 9:
        return wg_record_event(h->record, 0, 0, buf, capacity);
    case 10:
        return wg_builder_catalog(h->builder, buf, capacity);
    case 11:
        return wg_record_information(h->record, 0, buf, capacity);
    case 12:
        return wg_state_odds(h->state, random_action(h->state, &(wg_rng){{1}}), buf, capacity,
                             NULL);
    case 13:
        return wg_rules_map(h->rules, buf, capacity);
    case 14:
        return wg_state_view_without_map(h->state, 0, buf, capacity);
    case 15:
        return wg_record_catch_up(h->record, 0, 0, buf, capacity);
    case 16:
        return wg_record_export(h->record, 0, buf, capacity, NULL);
    case 17:
        return wg_scenario_generate("battle-cry", 1, buf, capacity, NULL);
    default:
        return wg_record_save(h->record, buf, capacity);
    }
}

TEST_EACH(a_text_call_works_like_snprintf, TEXT_CALLS)
{
    handles h = open_handles();
    size_t length = text_call(_i, &h, NULL, 0);
    char *whole = allocate(length + 1, 1);
    ck_assert_uint_gt(length, 4);
    ck_assert_uint_eq(text_call(_i, &h, whole, length + 1), length);
    ck_assert_uint_eq(strlen(whole), length);

    const size_t capacities[] = {0, 1, 2, length / 2, length - 1, length};
    char *buf = allocate(length + 1, 1);
    for (int i = 0; i < COUNT_OF(capacities); i++) {
        size_t capacity = capacities[i];
        memset(buf, '~', length + 1);
        ck_assert_uint_eq(text_call(_i, &h, buf, capacity), length);
        for (size_t at = 0; at <= length; at++)
            REQUIRE(buf[at] == (at >= capacity       ? '~'
                                : at + 1 == capacity ? '\0'
                                                     : whole[at]),
                    "byte %zu is wrong, given room for %zu", at, capacity);
    }
    ck_assert_uint_eq(text_call(_i, &h, NULL, 10), length);
    free(buf);
    free(whole);
    close_handles(h);
}

TEST(a_short_array_gets_the_first_actions_and_the_whole_count)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_state *state = new_state(rules, 1, WG_EXPLICIT_CHANCE);
    int32_t count;
    wg_action *all = legal_actions(state, &count);
    wg_action few[3] = {-7, -7, -7};
    uint64_t weights[3] = {0};
    ck_assert_int_eq(wg_state_legal(state, few, 2), count);
    ck_assert(few[0] == all[0] && few[1] == all[1] && few[2] == -7);
    ck_assert_int_eq(wg_state_outcomes(state, few + 1, NULL, 1), count);
    ck_assert(few[1] == all[0] && few[2] == -7);
    ck_assert_int_eq(wg_state_outcomes(state, NULL, weights, 2), count);
    ck_assert(weights[1] > 0 && weights[2] == 0);
    free(all);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(a_call_that_succeeds_leaves_the_error_alone)
{
    wg_error err;
    wg_error before;
    memset(&err, 'x', sizeof err);
    memset(&before, 'x', sizeof before);
    wg_rules *rules = NULL;
    wg_state *state = NULL;
    wg_state *loaded = NULL;
    wg_action first;
    ck_assert_int_eq(wg_rules_new("battle-cry", &rules, &err), WG_OK);
    ck_assert_int_eq(wg_state_new(rules, 1, &state, &err), WG_OK);
    wg_state_legal(state, &first, 1);
    ck_assert_int_eq(wg_state_apply(state, first, &err), WG_OK);
    char *text = saved_state(state);
    ck_assert_int_eq(wg_state_load(NULL, text, strlen(text), &loaded, &err), WG_OK);
    ck_assert_mem_eq(&err, &before, sizeof err);
    free(text);
    wg_state_free(loaded);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(marching_with_bad_arguments)
{
    wg_rules *rules = rules_from_spec("1815");
    wg_record *record = new_record(rules, 1, 0);
    wg_state *state = clone_of(wg_record_state(record));
    wg_error *err = &(wg_error){0};
    wg_action step;
    BAD_ARGUMENT(wg_state_march(NULL, "1938", NULL, 0, err) == 0 ? err->status : WG_OK);
    BAD_ARGUMENT(wg_state_march(state, NULL, NULL, 0, err) == 0 ? err->status : WG_OK);
    BAD_ARGUMENT(wg_state_march(state, "1938", NULL, 1, err) == 0 ? err->status : WG_OK);
    BAD_ARGUMENT(wg_state_march(state, "1938", &step, -1, err) == 0 ? err->status : WG_OK);
    BAD_ARGUMENT(wg_record_march(NULL, "1938", err) == 0 ? err->status : WG_OK);
    BAD_ARGUMENT(wg_record_march(record, NULL, err) == 0 ? err->status : WG_OK);
    ck_assert(same_state(state, wg_record_state(record)));
    wg_state_free(state);
    wg_record_free(record);
    wg_rules_free(rules);
}

TEST(every_exported_function_is_given_bad_arguments)
{
    /* These take no argument. */
    char *tests = formatted("wg_version( wg_game_count(");
    json_t *paths = files_matching("tests/*/arguments.c");
    for (size_t i = 0; i < json_array_size(paths); i++) {
        char *source = read_file(json_string_value(json_array_get(paths, i)));
        append(&tests, "%s", source);
        free(source);
    }

    char *exports = read_file("lib/libwargame.map");
    ck_assert(exports && strstr(exports, " wg_state_apply;"));
    for (const char *name = exports; (name = strstr(name + 1, " wg_")) != NULL;) {
        char *call = formatted("%.*s(", (int)strcspn(name + 1, ";"), name + 1);
        REQUIRE(strstr(tests, call), "no tests/*/arguments.c has %s", call);
        free(call);
    }
    free(exports);
    json_decref(paths);
    free(tests);
}
