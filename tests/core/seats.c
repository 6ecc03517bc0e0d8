/* Serials, moves from clients, and catching up. Conformance has them in every game, with twins. */
#include "support/test.h"

enum {
    UNION = 0,
    CONFEDERATE = 1,
    BRITISH = 0,
    AMERICAN = 1
};

static wg_record *opening(void)
{
    char *text = formatted("%shand union probe-centre skirmish-centre rally bombard\n"
                           "hand confederate probe-right probe-right attack-left leadership\n",
                           small_scenario);
    wg_rules *rules = rules_from_text(text);
    wg_record *record = new_record(rules, 1, 0);
    wg_rules_free(rules);
    free(text);
    return record;
}

static json_t *news_since(const wg_record *record, int32_t viewer, int32_t serial)
{
    char *text = catch_up_text(record, viewer, serial);
    json_t *news = parse_json(text);
    free(text);
    return news;
}

static wg_record *reloaded(wg_record *record)
{
    char *text = saved_record(record);
    wg_record_free(record);
    record = loaded_record(NULL, text);
    free(text);
    return record;
}

TEST_EACH(a_client_learns_that_one_card_was_taken_back_for_another, 2)
{
    wg_record *record = opening();
    const int32_t before = wg_record_event_count(record, CONFEDERATE);
    submit(record, UNION, "play skirmish-centre");
    const int32_t serial = wg_record_serial(record, CONFEDERATE);
    const int32_t count = wg_record_event_count(record, CONFEDERATE);
    submit(record, UNION, " Undo\n");
    submit(record, UNION, "play probe-centre");
    ck_assert_int_eq(wg_record_event_count(record, CONFEDERATE), count);
    if (_i == 1)
        record = reloaded(record);

    json_t *news = news_since(record, CONFEDERATE, serial);
    ck_assert_int_gt(integer_at(news, "serial"), serial);
    ck_assert_int_eq(integer_at(news, "keep"), before);
    ck_assert_str_eq(string_at(json_array_get(json_object_get(news, "events"), 0), "card"),
                     "probe-centre");
    ck_assert(json_is_false(json_object_get(news, "can-undo")));
    json_decref(news);
    wg_record_free(record);
}

TEST_EACH(a_serial_survives_a_save_after_an_undo_that_no_seat_submitted, 2)
{
    wg_record *record = opening();
    const wg_state *state = wg_record_state(record);
    wg_error err;
    REQUIRE_OK(wg_record_apply(record, action_named(state, "play skirmish-centre"), &err));
    if (_i == 0) {
        REQUIRE_OK(wg_record_undo(record, &err));
    } else {
        REQUIRE_OK(wg_record_seek(record, 0, &err));
        REQUIRE_OK(wg_record_apply(record, action_named(state, "play probe-centre"), &err));
    }
    const int32_t serial = wg_record_serial(record, CONFEDERATE);
    record = reloaded(record);
    ck_assert_int_eq(wg_record_serial(record, CONFEDERATE), serial);
    wg_record_free(record);
}

TEST(a_seat_marches_to_a_far_hex_in_one_move)
{
    wg_rules *rules = rules_from_spec("1815:quatre-bras");
    wg_record *record = new_record(rules, 1, 0);
    const wg_state *state = wg_record_state(record);
    ck_assert_int_eq(
        wg_record_submit(record, 0, wg_record_serial(record, 0), "march to 1942", NULL),
        WG_ERROR_TEXT);
    submit(record, 0, "move Ney");
    submit(record, 0, "March  to 1942");
    ck_assert_int_eq(wg_record_cursor(record), 3);
    char *text = saved_state(state);
    ck_assert_ptr_nonnull(strstr(text, "Ney at 1942"));
    free(text);
    wg_record_free(record);
    wg_rules_free(rules);
}

TEST_EACH(a_file_does_not_tell_how_far_a_secret_deployment_has_got, 2)
{
    const int32_t viewer = _i == 0 ? 0 : WG_SPECTATOR;
    wg_rules *rules = rules_from_spec("1815:quatre-bras+wellingtons-reputation");
    wg_record *record = new_record(rules, 1, 0);
    char *first = exported_record(record, viewer);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    while (record_randomly(record, &rng, 1) > 0 && wg_state_player(wg_record_state(record)) == 1) {
        char *later = exported_record(record, viewer);
        REQUIRE(strcmp(first, later) == 0, "the file changes at step %d", wg_record_cursor(record));
        free(later);
    }
    ck_assert_int_gt(wg_record_cursor(record), 2);
    free(first);
    wg_record_free(record);
    wg_rules_free(rules);
}

TEST(a_move_that_is_sent_again_after_an_undo_is_stale)
{
    wg_record *record = opening();
    const int32_t serial = wg_record_serial(record, UNION);
    submit(record, UNION, "play skirmish-centre");
    submit(record, UNION, "undo");
    record = reloaded(record);
    ck_assert_int_eq(wg_record_submit(record, UNION, serial, "play skirmish-centre", NULL),
                     WG_ERROR_STALE);
    ck_assert_int_eq(wg_record_cursor(record), 0);
    wg_record_free(record);
}

TEST(the_waiting_player_can_only_resign_and_is_told_no_card)
{
    static const char *const moves[] = {"play ralli", "play rally", "play leadership", "undo", ""};
    wg_record *record = opening();
    char *before = saved_record(record);
    const int32_t serial = wg_record_serial(record, CONFEDERATE);
    for (int i = 0; i < COUNT_OF(moves); i++) {
        wg_error err;
        ck_assert_int_eq(wg_record_submit(record, CONFEDERATE, serial, moves[i], &err),
                         WG_ERROR_ILLEGAL);
        ck_assert_str_eq(err.message, "it is not the Confederate side's decision");
    }
    char *after = saved_record(record);
    ck_assert_str_eq(before, after);

    submit(record, CONFEDERATE, "resign");
    ck_assert_int_eq(wg_state_ending(wg_record_state(record)), WG_RESIGNED);
    ck_assert_int_eq(wg_state_result(wg_record_state(record), UNION), 1);
    free(after);
    free(before);
    wg_record_free(record);
}

TEST(a_serial_that_the_record_has_not_reached_gets_everything)
{
    wg_record *record = opening();
    json_t *news = news_since(record, UNION, wg_record_serial(record, UNION) + 1);
    ck_assert_int_eq(integer_at(news, "keep"), 0);
    ck_assert_int_eq(json_array_size(json_object_get(news, "events")),
                     wg_record_event_count(record, UNION));
    json_decref(news);
    wg_record_free(record);
}

TEST(seeking_never_lowers_a_serial_and_what_is_played_again_is_sent_again)
{
    wg_record *record = opening();
    const int32_t before = wg_record_event_count(record, WG_SPECTATOR);
    submit(record, UNION, "play probe-centre");
    const int32_t serial = wg_record_serial(record, WG_SPECTATOR);
    ck_assert_int_eq(wg_record_seek(record, 0, NULL), WG_OK);
    ck_assert_int_eq(wg_record_serial(record, WG_SPECTATOR), serial + 1);
    ck_assert_int_eq(wg_record_redo(record, NULL), WG_OK);
    json_t *news = news_since(record, WG_SPECTATOR, serial + 1);
    ck_assert_int_eq(integer_at(news, "keep"), before);
    ck_assert_uint_gt(json_array_size(json_object_get(news, "events")), 0);
    json_decref(news);
    wg_record_free(record);
}

TEST(clients_start_afresh_when_a_loaded_log_tells_another_story)
{
    wg_record *record = opening();
    submit(record, UNION, "play probe-centre");
    const int32_t serial = wg_record_serial(record, CONFEDERATE);
    char *text = saved_record(record);
    char *edited = replaced(text, "union play probe-centre", "union play probe-left");
    wg_record *loaded = loaded_record(NULL, edited);
    json_t *news = news_since(loaded, CONFEDERATE, serial);
    ck_assert_int_gt(integer_at(news, "serial"), serial);
    ck_assert_int_eq(integer_at(news, "keep"), 0);
    json_decref(news);
    wg_record_free(loaded);
    wg_record_free(record);
    free(edited);
    free(text);
}

/* More undos than a file lists. A client from before them may fetch more, but never keeps more. */
TEST(the_oldest_of_very_many_undos_are_merged_safely)
{
    wg_rules *rules = rules_from_spec("1815:campaign");
    wg_record *record = new_record(rules, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    submit(record, 0, "done");
    int32_t early = 0;
    for (int undos = 0; undos < 4100 && record_randomly(record, &rng, 1) > 0;) {
        if (wg_record_undo(record, NULL) == WG_OK && wg_record_redo(record, NULL) == WG_OK)
            undos++;
        early = undos == 50 ? wg_record_serial(record, WG_REFEREE) : early;
    }
    const int32_t now = wg_record_serial(record, WG_REFEREE);
    json_t *exact = news_since(record, WG_REFEREE, early);
    record = reloaded(record);
    json_t *merged = news_since(record, WG_REFEREE, early);
    ck_assert_int_eq(integer_at(merged, "serial"), now);
    ck_assert_int_lt(integer_at(merged, "keep"), integer_at(exact, "keep"));
    json_decref(merged);
    json_decref(exact);
    wg_record_free(record);
    wg_rules_free(rules);
}

/* How many rolls an action leads to may be a secret, as in a concealed force's forced march. */
TEST(chance_steps_add_nothing_to_a_seats_serial)
{
    wg_rules *rules = rules_from_spec("1776:saratoga+inverted-counters");
    wg_record *sampled = new_record(rules, 3, 0);
    wg_record *told = new_record(rules, 3, WG_EXPLICIT_CHANCE);
    wg_state *dice = new_state(rules, 3, WG_EXPLICIT_CHANCE);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    wg_error err;
    for (;;) {
        wg_action action;
        while (wg_state_roll(dice, &action, NULL) == WG_OK)
            REQUIRE_OK(wg_record_apply(told, action, &err));
        for (int32_t viewer = 0; viewer <= WG_SPECTATOR; viewer++)
            REQUIRE(wg_record_serial(told, viewer) == wg_record_serial(sampled, viewer),
                    "viewer %d counts chance steps", viewer);
        if (record_randomly(sampled, &rng, 1) == 0)
            break;
        action = wg_record_action(sampled, wg_record_cursor(sampled) - 1);
        REQUIRE_OK(wg_state_apply(dice, action, &err));
        REQUIRE_OK(wg_record_apply(told, action, &err));
    }
    ck_assert_int_gt(wg_record_length(told), wg_record_length(sampled));
    wg_state_free(dice);
    wg_record_free(told);
    wg_record_free(sampled);
    wg_rules_free(rules);
}

static wg_record *after_american_moves(const char *stack, const char *moves)
{
    char *text = formatted("wargame position 1\nrules 1776:saratoga+inverted-counters\n"
                           "phase move american\nunit british 24,20 5 br\nunit american 24,27 %s\n",
                           stack);
    wg_state *state = NULL;
    wg_record *record = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(NULL, text, strlen(text), &state, &err));
    REQUIRE_OK(wg_record_from_state(state, &record, &err));
    char *list = formatted("%s", moves);
    for (const char *move = strtok(list, ";"); move != NULL; move = strtok(NULL, ";"))
        submit(record, AMERICAN, move);
    wg_state_free(state);
    free(list);
    free(text);
    return record;
}

TEST_EACH(a_decoy_and_an_army_that_look_alike_give_the_same_serial_and_file, 2)
{
    static const char stack[] = "12 ca 1 art 1 sup 1 dec";
    const int32_t viewer = _i == 0 ? BRITISH : WG_SPECTATOR;
    wg_record *decoy = after_american_moves(stack, "select 24,27;pick dec;to 24,26");
    wg_record *army = after_american_moves(
        stack, "select 24,27;pick ca;count 8;undo;count 9;pick art;pick sup;to 24,26");
    ck_assert_int_gt(wg_record_cursor(army), wg_record_cursor(decoy));
    char *texts[] = {catch_up_text(decoy, viewer, 0), catch_up_text(army, viewer, 0),
                     exported_record(decoy, viewer), exported_record(army, viewer)};
    ck_assert_int_gt(wg_record_event_count(army, viewer), 0);
    ck_assert_str_eq(texts[0], texts[1]);
    ck_assert(strcmp(texts[2], texts[3]) == 0);
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    wg_record_free(decoy);
    wg_record_free(army);
}

TEST(an_1815_view_without_its_map_is_under_40_kilobytes)
{
    wg_rules *rules = rules_from_spec("1815:campaign");
    wg_state *state = new_state(rules, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    do
        ck_assert_uint_lt(wg_state_view_without_map(state, WG_REFEREE, NULL, 0), 40000);
    while (play_randomly(state, &rng, 97) > 0);
    wg_state_free(state);
    wg_rules_free(rules);
}
