/* Every call of wargame/ai.h, given NULL, a bad player, a short array or a state of other rules. */
#include "support/arguments.h"

#include <wargame/ai.h>
#include <wargame/observer.h>

static wg_rules *rules;
static wg_state *state, *stranger;

static void open_states(void)
{
    wg_rules *other = rules_from_spec("travelbattle");
    rules = rules_from_text(small_scenario);
    state = new_state(rules, 1, 0);
    stranger = new_state(other, 1, 0);
    wg_rules_free(other);
}

static void close_states(void)
{
    wg_state_free(stranger);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST_EACH(observations_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    open_states();
    const int32_t size = wg_rules_observation_size(rules);
    uint8_t *bytes = allocate((size_t)size, sizeof *bytes);
    float *floats = allocate((size_t)size, sizeof *floats);
    wg_plane plane = {.size = sizeof plane};
    INVALID(wg_rules_observation_size(NULL));
    INVALID(wg_rules_plane_count(NULL));
    BAD_ARGUMENT(wg_rules_plane(NULL, 0, &plane, err));
    BAD_ARGUMENT(wg_rules_plane(rules, 0, NULL, err));
    BAD_ARGUMENT(wg_rules_plane(rules, -1, &plane, err));
    BAD_ARGUMENT(wg_rules_plane(rules, wg_rules_plane_count(rules), &plane, err));
    BAD_ARGUMENT(wg_rules_plane(rules, 0, &(wg_plane){.size = 0}, err));
    INVALID(wg_rules_cell_place(NULL, 0));
    INVALID(wg_rules_cell_place(rules, -1));
    INVALID(wg_rules_cell_place(rules, wg_rules_cell_count(rules)));
    INVALID(wg_state_observe(NULL, 0, bytes, size));
    INVALID(wg_state_observe(state, WG_SPECTATOR, bytes, size));
    INVALID(wg_state_observe(state, 0, NULL, size));
    INVALID(wg_state_observe(state, 0, bytes, size - 1));
    INVALID(wg_state_observe_floats(NULL, 0, floats, size));
    INVALID(wg_state_observe_floats(state, -1, floats, size));
    INVALID(wg_state_observe_floats(state, 0, NULL, size));
    INVALID(wg_state_observe_floats(state, 0, floats, size - 1));
    for (int32_t i = 0; i < size; i++)
        REQUIRE(bytes[i] == 0 && floats[i] == 0, "a call that failed wrote value %d", i);
    free(floats);
    free(bytes);
    close_states();
}

TEST_EACH(observers_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    open_states();
    wg_observer *observer = NULL;
    BAD_ARGUMENT(wg_observer_new(NULL, 0, &observer, err));
    BAD_ARGUMENT(wg_observer_new(rules, 8, &observer, err));
    BAD_ARGUMENT(wg_observer_new(rules, -1, &observer, err));
    BAD_ARGUMENT(wg_observer_new(rules, 0, NULL, err));
    BAD_ARGUMENT(wg_observer_for(NULL, rules, &observer, err));
    ck_assert_ptr_null(observer);
    ck_assert_int_eq(wg_observer_new(rules, WG_OBSERVE_ORIENTED, &observer, err), WG_OK);
    BAD_ARGUMENT(wg_observer_for(observer, NULL, &observer, err));
    BAD_ARGUMENT(wg_observer_for(observer, rules, NULL, err));

    const int32_t size = wg_observer_size(observer);
    const int32_t actions = wg_rules_action_count(rules);
    uint8_t *bytes = allocate((size_t)size, sizeof *bytes);
    int32_t *numbers = allocate((size_t)size, sizeof *numbers);
    wg_plane plane = {.size = sizeof plane};
    INVALID(wg_observer_size(NULL));
    INVALID(wg_observer_observe(NULL, state, 0, bytes, size));
    INVALID(wg_observer_observe(observer, NULL, 0, bytes, size));
    INVALID(wg_observer_observe(observer, stranger, 0, bytes, size));
    INVALID(wg_observer_observe(observer, state, WG_REFEREE, bytes, size));
    INVALID(wg_observer_observe(observer, state, 0, NULL, size));
    INVALID(wg_observer_observe(observer, state, 0, bytes, size - 1));
    INVALID(wg_observer_static(NULL, 0, bytes, size));
    INVALID(wg_observer_static(observer, 2, bytes, size));
    INVALID(wg_observer_static(observer, 0, bytes, 1));
    INVALID(wg_observer_plane_count(NULL, WG_ARRAY_DYNAMIC));
    INVALID(wg_observer_plane_count(observer, WG_ARRAY_ACTIONS));
    BAD_ARGUMENT(wg_observer_plane(NULL, WG_ARRAY_DYNAMIC, 0, &plane, err));
    BAD_ARGUMENT(wg_observer_plane(observer, WG_ARRAY_ACTIONS, 0, &plane, err));
    BAD_ARGUMENT(wg_observer_plane(observer, WG_ARRAY_DYNAMIC, -2, &plane, err));
    BAD_ARGUMENT(wg_observer_plane(observer, WG_ARRAY_STATIC, 99, &plane, err));
    BAD_ARGUMENT(wg_observer_plane(observer, WG_ARRAY_DYNAMIC, 0, NULL, err));
    BAD_ARGUMENT(
        wg_observer_plane(observer, WG_ARRAY_DYNAMIC, WG_IMAGE, &(wg_plane){.size = 0}, err));
    INVALID(wg_observer_action(NULL, 0, 0));
    INVALID(wg_observer_action(observer, WG_CHANCE, 0));
    INVALID(wg_observer_action(observer, 0, actions));
    INVALID(wg_observer_mask(NULL, state, bytes, size));
    INVALID(wg_observer_mask(observer, stranger, bytes, size));
    INVALID(wg_observer_mask(observer, state, NULL, size));
    INVALID(wg_observer_mask(observer, state, bytes, actions - 1));
    INVALID(wg_observer_table(NULL, WG_TABLE_CELL_PLACES, NULL, numbers, size));
    INVALID(wg_observer_table(observer, WG_TABLE_ACTION_PLACES + 1, NULL, numbers, size));
    INVALID(wg_observer_table(observer, WG_TABLE_ACTION_CELLS, stranger, numbers, size));
    INVALID(wg_observer_table(observer, WG_TABLE_ACTION_CELLS, state, numbers, actions - 1));
    INVALID(wg_observer_action_tokens(NULL, bytes, size, numbers, size));
    INVALID(wg_observer_action_tokens(observer, bytes, size, numbers, size)); /* it has planes */
    INVALID(wg_observer_symmetry_count(NULL));
    INVALID(wg_observer_symmetry(NULL, 0, WG_ARRAY_DYNAMIC, numbers, size));
    INVALID(wg_observer_symmetry(observer, 2, WG_ARRAY_DYNAMIC, numbers, size));
    INVALID(wg_observer_symmetry(observer, 1, WG_TOKEN_COLUMNS, numbers, size));
    INVALID(wg_observer_symmetry(observer, 1, WG_ARRAY_DYNAMIC, numbers, size - 1));
    for (int32_t i = 0; i < size; i++)
        REQUIRE(bytes[i] == 0 && numbers[i] == 0, "a call that failed wrote value %d", i);
    free(numbers);
    free(bytes);
    wg_observer_free(observer);
    wg_observer_free(NULL);
    close_states();
}

TEST_EACH(batches_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    open_states();
    wg_batch *batch = NULL;
    BAD_ARGUMENT(wg_batch_new(NULL, 1, 1, 1, &batch, err));
    BAD_ARGUMENT(wg_batch_new(rules, 0, 1, 1, &batch, err));
    BAD_ARGUMENT(wg_batch_new(rules, INT32_MAX, 1, 1, &batch, err));
    BAD_ARGUMENT(wg_batch_new(rules, 1, 0, 1, &batch, err));
    BAD_ARGUMENT(wg_batch_new(rules, 1, WG_MAX_THREADS + 1, 1, &batch, err));
    BAD_ARGUMENT(wg_batch_new(rules, 1, 1, 1, NULL, err));
    const wg_rules *const both[] = {rules, NULL};
    const wg_batch_settings sound = {
        .size = sizeof sound, .rules_count = 1, .rules = both, .count = 1, .threads = 1};
    wg_batch_settings faulty[] = {sound, sound, sound, sound, sound, sound, sound};
    faulty[0].size = 0;
    faulty[1].rules = NULL;
    faulty[2].rules_count = 0;
    faulty[3].rules_count = 2;
    faulty[4].rules_count = INT32_MAX;
    faulty[5].mode = WG_EXPLICIT_CHANCE;
    faulty[6].mode = 1 << 20;
    for (int at = 0; at < COUNT_OF(faulty); at++)
        BAD_ARGUMENT(wg_batch_new_with(&faulty[at], &batch, err));
    BAD_ARGUMENT(wg_batch_new_with(NULL, &batch, err));
    BAD_ARGUMENT(wg_batch_new_with(&sound, NULL, err));
    ck_assert_ptr_null(batch);
    wg_batch_set_interrupt(NULL, NULL, NULL);
    wg_batch_free(NULL);

    ck_assert_int_eq(wg_batch_new(rules, 1, 1, 1, &batch, err), WG_OK);
    wg_state *before = clone_of(wg_batch_state(batch, 0));
    const wg_batch_arrays arrays = {.size = sizeof arrays};
    const wg_action action = 0;
    BAD_ARGUMENT(wg_batch_reset(NULL, 1, err));
    BAD_ARGUMENT(wg_batch_restart(NULL, 0, NULL, err));
    BAD_ARGUMENT(wg_batch_restart(batch, -1, NULL, err));
    BAD_ARGUMENT(wg_batch_restart(batch, 1, NULL, err));
    BAD_ARGUMENT(wg_batch_restart(batch, 0, stranger, err));
    BAD_ARGUMENT(wg_batch_restart_with_seed(NULL, 0, NULL, 0, 1, err));
    BAD_ARGUMENT(wg_batch_restart_with_seed(batch, 1, NULL, 0, 1, err));
    BAD_ARGUMENT(wg_batch_restart_with_seed(batch, 0, stranger, 0, 1, err));
    BAD_ARGUMENT(wg_batch_restart_with_seed(batch, 0, before, -1, 1, err));
    BAD_ARGUMENT(wg_batch_restart_with_seed(batch, 0, before, VIEWERS, 1, err));
    BAD_ARGUMENT(wg_batch_set_opponent(NULL, "random", NULL, 0, err));
    BAD_ARGUMENT(wg_batch_set_opponent(batch, "random", NULL, 2, err));
    BAD_ARGUMENT(wg_batch_observe(NULL, &arrays, err));
    BAD_ARGUMENT(wg_batch_observe(batch, NULL, err));
    BAD_ARGUMENT(wg_batch_step(NULL, &action, &arrays, err));
    BAD_ARGUMENT(wg_batch_step(batch, NULL, &arrays, err));
    BAD_ARGUMENT(wg_batch_step(batch, &action, NULL, err));
    BAD_ARGUMENT(wg_batch_start_half(NULL, 0, &action, &arrays, err));
    BAD_ARGUMENT(wg_batch_start_half(batch, 2, &action, &arrays, err));
    BAD_ARGUMENT(wg_batch_start_half(batch, 1, NULL, &arrays, err));
    BAD_ARGUMENT(wg_batch_start_half(batch, 1, &action, NULL, err));
    BAD_ARGUMENT(wg_batch_finish_half(NULL, 0, err));
    BAD_ARGUMENT(wg_batch_finish_half(batch, -1, err));
    ck_assert_ptr_null(wg_batch_state(NULL, 0));
    ck_assert_ptr_null(wg_batch_state(batch, -1));
    ck_assert_ptr_null(wg_batch_state(batch, 1));
    ck_assert(same_state(wg_batch_state(batch, 0), before));
    wg_state_free(before);
    wg_batch_free(batch);
    close_states();
}

TEST_EACH(bots_and_matches_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    open_states();
    wg_bot *bot = NULL;
    wg_action action;
    BAD_ARGUMENT(wg_bot_new(NULL, "random", NULL, 1, &bot, err));
    BAD_ARGUMENT(wg_bot_new(rules, NULL, NULL, 1, &bot, err));
    BAD_ARGUMENT(wg_bot_new(rules, "random", NULL, 1, NULL, err));
    ck_assert_ptr_null(bot);
    wg_bot_seed(NULL, 1);
    wg_bot_set_interrupt(NULL, NULL, NULL);
    wg_bot_free(NULL);
    ck_assert_int_eq(wg_bot_new(rules, "random", NULL, 1, &bot, err), WG_OK);
    BAD_ARGUMENT(wg_bot_choose(NULL, state, &action, err));
    BAD_ARGUMENT(wg_bot_choose(bot, NULL, &action, err));
    BAD_ARGUMENT(wg_bot_choose(bot, state, NULL, err));
    BAD_ARGUMENT(wg_bot_choose(bot, stranger, &action, err));
    wg_bot_free(bot);

    const wg_match sound = {
        .size = sizeof sound, .games = 1, .threads = 1, .bots = {"random", "random"}};
    wg_match faulty[] = {sound, sound, sound, sound, sound};
    faulty[0].size = 0;
    faulty[1].games = -1;
    faulty[2].threads = WG_MAX_THREADS + 1;
    faulty[3].first_game = -1;
    faulty[4].bots[1] = NULL;
    wg_match_game game;
    for (int i = 0; i < COUNT_OF(faulty); i++)
        BAD_ARGUMENT(wg_match_play(rules, &faulty[i], &game, err));
    BAD_ARGUMENT(wg_match_play(NULL, &sound, &game, err));
    BAD_ARGUMENT(wg_match_play(rules, NULL, &game, err));
    BAD_ARGUMENT(wg_match_play(rules, &sound, NULL, err));
    close_states();
}

TEST_EACH(studies_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    open_states();
    const char *const faulty[] = {NULL, "facing=off", "facng"};
    wg_study *study = NULL;
    BAD_ARGUMENT(wg_study_new(NULL, NULL, 0, &study, err));
    BAD_ARGUMENT(wg_study_new(rules, NULL, 0, NULL, err));
    BAD_ARGUMENT(wg_study_new(rules, NULL, 1, &study, err));
    BAD_ARGUMENT(wg_study_new(rules, faulty, -2, &study, err));
    BAD_ARGUMENT(wg_study_new(rules, faulty, 1001, &study, err));
    BAD_ARGUMENT(wg_study_new(rules, faulty, 1, &study, err));
    BAD_ARGUMENT(wg_study_new(rules, faulty + 1, 1, &study, err));
    ck_assert_int_eq(wg_study_new(rules, faulty + 2, 1, &study, err), WG_ERROR_SPEC);
    ck_assert_ptr_null(study);
    wg_study_free(NULL);

    ck_assert_int_eq(wg_study_new(rules, (const char *const[]){"facing"}, 1, &study, err), WG_OK);
    const wg_match sound = {
        .size = sizeof sound, .games = 1, .threads = 1, .bots = {"random", "random"}};
    wg_match empty = sound, vast = sound;
    empty.games = 0;
    vast.games = 1 << 30;
    char text[8];
    BAD_ARGUMENT(wg_study_play(NULL, &sound, err));
    BAD_ARGUMENT(wg_study_play(study, NULL, err));
    BAD_ARGUMENT(wg_study_play(study, &empty, err));
    BAD_ARGUMENT(wg_study_play(study, &vast, err));
    NO_TEXT(wg_study_summary(NULL, WG_ALL_ROWS, text, sizeof text));
    NO_TEXT(wg_study_summary(study, 2, text, sizeof text));
    NO_TEXT(wg_study_summary(study, -2, text, sizeof text));

    const wg_match_game games[] = {{.seed = 1}, {.seed = 2}, {.winner = 2}};
    NO_TEXT(wg_match_summary(NULL, &sound, games, NULL, NULL, text, sizeof text, err));
    NO_TEXT(wg_match_summary(rules, NULL, games, NULL, NULL, text, sizeof text, err));
    NO_TEXT(wg_match_summary(rules, &sound, NULL, NULL, NULL, text, sizeof text, err));
    NO_TEXT(wg_match_summary(rules, &empty, games, NULL, NULL, text, sizeof text, err));
    NO_TEXT(wg_match_summary(rules, &sound, games + 2, NULL, NULL, text, sizeof text, err));
    NO_TEXT(wg_match_summary(rules, &sound, games, games + 1, NULL, text, sizeof text, err));
    wg_study_free(study);
    close_states();
}

TEST_EACH(a_tournament_with_bad_arguments, 2)
{
    wg_error *err = _i ? &(wg_error){0} : NULL;
    open_states();
    const char *const bots[] = {"random", "random", "gredy", NULL};
    const wg_match sound = {.size = sizeof sound, .games = 2, .threads = 1};
    wg_match faulty[] = {sound, sound, sound, sound, sound};
    faulty[0].games = 0;
    faulty[1].games = 1;
    faulty[2].games = 1 << 30;
    faulty[3].first_game = 1;
    faulty[4].keep_sides = 1;
    wg_match_game games[6] = {0};
    char text[8];
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        BAD_ARGUMENT(wg_tournament_play(rules, &faulty[i], bots, NULL, 3, games, err));
        NO_TEXT(wg_tournament_summary(rules, &faulty[i], bots, 3, games, text, sizeof text, err));
    }
    const int32_t counts[] = {-1, 1, 4, 33};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        BAD_ARGUMENT(wg_tournament_play(rules, &sound, bots, NULL, counts[i], games, err));
        NO_TEXT(
            wg_tournament_summary(rules, &sound, bots, counts[i], games, text, sizeof text, err));
    }
    BAD_ARGUMENT(wg_tournament_play(NULL, &sound, bots, NULL, 2, games, err));
    BAD_ARGUMENT(wg_tournament_play(rules, NULL, bots, NULL, 2, games, err));
    BAD_ARGUMENT(wg_tournament_play(rules, &sound, NULL, NULL, 2, games, err));
    BAD_ARGUMENT(wg_tournament_play(rules, &sound, bots, NULL, 2, NULL, err));
    ck_assert_int_eq(wg_tournament_play(rules, &sound, bots, NULL, 3, games, err), WG_ERROR_SPEC);
    NO_TEXT(wg_tournament_summary(NULL, &sound, bots, 2, games, text, sizeof text, err));
    NO_TEXT(wg_tournament_summary(rules, NULL, bots, 2, games, text, sizeof text, err));
    NO_TEXT(wg_tournament_summary(rules, &sound, NULL, 2, games, text, sizeof text, err));
    NO_TEXT(wg_tournament_summary(rules, &sound, bots, 2, NULL, text, sizeof text, err));
    games[0] = (wg_match_game){.ending = WG_WON, .winner = 2};
    NO_TEXT(wg_tournament_summary(rules, &sound, bots, 2, games, text, sizeof text, err));
    games[0] = (wg_match_game){.ending = WG_WON, .swapped = 1};
    NO_TEXT(wg_tournament_summary(rules, &sound, bots, 2, games, text, sizeof text, err));
    close_states();
}

TEST_EACH(a_soak_with_bad_arguments, 2)
{
    open_states();
    wg_error *err = _i ? &(wg_error){0} : NULL;
    const wg_soak sound = {.size = sizeof sound, .games = 1};
    const wg_soak empty = {.size = sizeof empty};
    BAD_ARGUMENT(wg_soak_play(NULL, &sound, NULL, err));
    BAD_ARGUMENT(wg_soak_play(rules, NULL, NULL, err));
    BAD_ARGUMENT(wg_soak_play(rules, &empty, NULL, err));
    close_states();
}

TEST(advice_and_odds_with_bad_arguments)
{
    open_states();
    wg_record *record = new_record(rules, 1, 0);
    wg_action actions[1] = {-7};
    int32_t ratings[1] = {-7};
    char text[8];
    wg_error err;
    INVALID(wg_state_rate(NULL, actions, ratings, 1));
    INVALID(wg_state_rate(state, NULL, ratings, 1));
    INVALID(wg_state_rate(state, actions, NULL, 1));
    INVALID(wg_state_rate(state, actions, ratings, -1));
    ck_assert_int_gt(wg_state_rate(state, actions, ratings, 1), 1);
    ck_assert_int_eq(ratings[0], -7);
    ck_assert_int_eq(wg_state_evaluate(NULL, 0), 0);
    ck_assert_int_eq(wg_state_evaluate(state, 2), 0);
    INVALID(wg_state_expert_rate(NULL, actions, ratings, 1));
    INVALID(wg_state_expert_rate(state, NULL, ratings, 1));
    INVALID(wg_state_expert_rate(state, actions, NULL, 1));
    INVALID(wg_state_expert_rate(state, actions, ratings, -1));
    ck_assert_int_gt(wg_state_expert_rate(state, actions, ratings, 1), 1);
    ck_assert_int_eq(ratings[0], -7);
    ck_assert_int_eq(wg_state_expert_evaluate(NULL, 0), 0);
    ck_assert_int_eq(wg_state_expert_evaluate(state, 2), 0);
    INVALID(wg_state_clock(NULL));
    INVALID(wg_rules_search_budget(NULL));
    INVALID(wg_state_attack_stage(NULL));
    NO_TEXT(wg_state_odds(NULL, 0, text, sizeof text, &err));
    ck_assert_int_eq(err.status, WG_ERROR_ARGUMENT);
    NO_TEXT(wg_state_odds(state, INT32_MIN, text, sizeof text, &err));
    ck_assert_int_eq(err.status, WG_ERROR_ILLEGAL);
    NO_TEXT(wg_state_odds_summary(NULL, 0, NULL, text, sizeof text, &err));
    ck_assert_int_eq(err.status, WG_ERROR_ARGUMENT);
    NO_TEXT(wg_state_odds_summary(state, INT32_MIN, NULL, text, sizeof text, &err));
    ck_assert_int_eq(err.status, WG_ERROR_ILLEGAL);
    const wg_odds_settings faulty[] = {{.size = 0}, {.size = sizeof *faulty, .trials = -1}};
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        NO_TEXT(wg_state_odds_summary(state, 0, &faulty[i], text, sizeof text, &err));
        ck_assert_int_eq(err.status, WG_ERROR_ARGUMENT);
    }
    NO_TEXT(wg_record_information(NULL, 0, text, sizeof text));
    NO_TEXT(wg_record_information(record, WG_SPECTATOR, text, sizeof text));
    wg_record_free(record);
    close_states();
}
