/* A viewer's own file. Conformance replays them in every game, and compares those of twins. */
#include "support/test.h"

/* The Union plays Probe and orders a unit. */
static wg_record *opening(void)
{
    char *text =
        formatted("%shand union probe-centre skirmish-centre rally bombard\n", small_scenario);
    wg_rules *rules = rules_from_text(text);
    wg_record *record = new_record(rules, 987654321, 0);
    submit(record, 0, "play probe-centre");
    submit(record, 0, "order 14,6");
    wg_rules_free(rules);
    free(text);
    return record;
}

static wg_record *own_record(int32_t viewer)
{
    wg_record *record = opening();
    char *text = exported_record(record, viewer);
    wg_record_free(record);
    record = loaded_record(NULL, text);
    free(text);
    return record;
}

TEST_EACH(it_has_no_seed_and_only_its_owners_actions, 3)
{
    wg_record *record = opening();
    char *text = exported_record(record, _i);
    ck_assert(!strstr(text, "987654321") && !strstr(text, "seed") && !strstr(text, "generator"));
    wg_record *own = loaded_record(NULL, text);
    char action[ACTION_TEXT_SIZE];
    wg_record_action_text(own, 0, action, sizeof action);
    ck_assert_str_eq(action, _i == 0 ? "play probe-centre" : "(unseen)");
    ck_assert_int_eq(wg_record_player(own, 0), 0);
    ck_assert_int_eq(wg_record_event_count(own, (_i + 1) % 3), 0);
    ck_assert_int_eq(wg_record_divergence(own, NULL), -1);
    ck_assert(!wg_record_can_undo(own));
    wg_record_free(own);
    wg_record_free(record);
    free(text);
}

TEST(the_mark_of_a_guess_is_kept_by_copies_views_and_saves_until_a_reset)
{
    wg_record *own = own_record(1);
    wg_state *guess = clone_of(wg_record_state(own));
    ck_assert_int_eq(wg_state_resample(guess, 1, 5, NULL), WG_OK);
    ck_assert_uint_ne(wg_state_hash(guess), wg_state_hash(wg_record_state(own)));
    char *text = saved_state(guess);
    wg_state *loaded = NULL;
    ck_assert_int_eq(wg_state_load(NULL, text, strlen(text), &loaded, NULL), WG_OK);
    ck_assert_int_eq(wg_state_known_to(loaded), 1);

    json_t *view = view_json(loaded, WG_REFEREE);
    ck_assert_int_eq(integer_at(view, "guess-for"), 1);
    ck_assert_str_eq(string_at(json_array_get(json_object_get(view, "info"), 0), "name"), "Guess");
    ck_assert_int_eq(wg_state_reset(loaded, 1, NULL), WG_OK);
    ck_assert_int_eq(wg_state_known_to(loaded), WG_REFEREE);
    json_decref(view);
    wg_state_free(loaded);
    wg_state_free(guess);
    wg_record_free(own);
    free(text);
}

TEST(a_guess_rolls_its_own_dice)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_record *record = new_record(rules, 1, WG_EXPLICIT_CHANCE);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    while (wg_state_player(wg_record_state(record)) == WG_CHANCE)
        record_randomly(record, &rng, 1);
    char *text = exported_record(record, 0);
    wg_record *own = loaded_record(rules, text);
    ck_assert_int_eq(wg_state_mode(wg_record_state(own)), 0);
    wg_record_free(own);
    wg_record_free(record);
    wg_rules_free(rules);
    free(text);
}

TEST(a_deal_that_is_finished_on_a_guess_is_saved_as_no_action_of_the_owners)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_record *record = new_record(rules, 1, WG_EXPLICIT_CHANCE);
    char *text = exported_record(record, 0);
    wg_record *own = loaded_record(rules, text);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    record_randomly(own, &rng, 1);
    char *again = saved_record(own);
    wg_record *loaded = loaded_record(rules, again);
    char action[ACTION_TEXT_SIZE];
    wg_record_action_text(loaded, 0, action, sizeof action);
    ck_assert_str_eq(action, "(unseen)");
    wg_record_free(loaded);
    wg_record_free(own);
    wg_record_free(record);
    wg_rules_free(rules);
    free(again);
    free(text);
}

TEST(it_cannot_be_exported_for_anyone_else)
{
    wg_record *own = own_record(0);
    wg_error err;
    ck_assert_uint_eq(wg_record_export(own, WG_SPECTATOR, NULL, 0, &err), 0);
    ck_assert_str_eq(err.message, "this game holds only what the Union side knows");
    wg_record_free(own);
}

TEST(a_plan_can_be_undone_and_is_saved_with_the_history_and_tags)
{
    wg_record *own = own_record(0);
    submit(own, 0, "done");
    submit(own, 0, "move 14,6");
    submit(own, 0, "undo");
    ck_assert_int_eq(wg_record_set_tag(own, "plan", "the centre", NULL), WG_OK);
    char *text = saved_record(own);
    wg_record *loaded = loaded_record(NULL, text);
    ck_assert_int_eq(wg_record_length(loaded), 3);
    ck_assert_str_eq(wg_record_tag(loaded, "plan"), "the centre");
    char *views[] = {view_text(wg_record_state(own), 0), view_text(wg_record_state(loaded), 0)};
    ck_assert(strcmp(views[0], views[1]) == 0);
    ck_assert_int_eq(wg_record_seek(loaded, 1, NULL), WG_OK);
    free(text);
    text = saved_record(loaded);
    wg_record_free(loaded);
    loaded = loaded_record(NULL, text);
    ck_assert(wg_record_cursor(loaded) == 1 && wg_record_length(loaded) == 3);
    submit(loaded, 0, "order 14,6");
    submit(loaded, 0, "undo");
    free(views[0]);
    free(views[1]);
    free(text);
    wg_record_free(loaded);
    wg_record_free(own);
}

/* No action replays, yet the stored position is given only as the viewer knows it. */
TEST(a_log_that_diverges_exports_no_secret)
{
    wg_record *record = opening();
    char *text = saved_record(record);
    char *edited = replaced(text, "union play probe-centre", "union play probe-left");
    wg_record *loaded = loaded_record(NULL, edited);
    ck_assert_int_eq(wg_record_divergence(loaded, NULL), 0);
    char *files[] = {exported_record(record, 1), exported_record(loaded, 1)};
    ck_assert_str_eq(strstr(files[0], "begin position"), strstr(files[1], "begin position"));
    free(files[0]);
    free(files[1]);
    free(edited);
    free(text);
    wg_record_free(loaded);
    wg_record_free(record);
}

static const struct {
    const char *old, *with, *cause;
} damage[] = {{"end history", "", "cut short"},
              {"event \"{", "event \"[", "not an event"},
              {"\\\"text\\\":\\\"", "\\\"text\\\":\\\"<b>", "not an event"},
              {"\\\"type\\\"", "\\\"kind\\\"", "not an event"},
              {"cut 1 0", "cut 2 0", "line"},
              {"cut 1 0", "cut 1 1", "number of lines"},
              {"cut 1 0", "", "must say where"},
              {"cut 1 0", "cut 1 0\nmore x", "right after"},
              {"cut 1 0", "cut 1 0\nwhole", "must come before"},
              {"by union", "by onion", "unknown side"},
              {"position\nguess-for union", "position", "guess-for"}};

TEST_EACH(damage_is_refused_with_its_line, COUNT_OF(damage))
{
    wg_record *record = opening();
    char *text = exported_record(record, 0);
    char *edited = replaced(text, damage[_i].old, damage[_i].with);
    wg_error err;
    ck_assert_int_eq(try_loading(edited, strlen(edited), &err), WG_ERROR_TEXT);
    ck_assert_msg(strstr(err.message, damage[_i].cause) && err.line > 0, "%s", err.message);
    free(edited);
    free(text);
    wg_record_free(record);
}

TEST(a_damaged_earlier_position_fails_only_the_seek)
{
    wg_record *record = opening();
    char *text = exported_record(record, 0);
    char *edited = replaced(text, "+ unit union", "+ unit onion");
    wg_record *own = loaded_record(NULL, edited);
    const uint64_t hash = wg_state_hash(wg_record_state(own));
    wg_error err;
    ck_assert_int_eq(wg_record_seek(own, 0, &err), WG_ERROR_TEXT);
    ck_assert_ptr_nonnull(strstr(err.message, "after action 0"));
    ck_assert_uint_eq(wg_state_hash(wg_record_state(own)), hash);
    wg_record_free(own);
    wg_record_free(record);
    free(edited);
    free(text);
}

TEST(an_event_too_long_for_a_line_is_split_and_joined)
{
    char *sentence = NULL;
    for (int i = 0; i < 700; i++)
        append(&sentence, "\xc3\xab\\\\\\\"");
    char *padding =
        formatted("\\\"a\\\":\\\"%s\"\nmore \"%s\\\",\\\"type", sentence + 3600, sentence + 1200);
    wg_record *record = opening();
    char *text = exported_record(record, 0);
    char *edited = replaced(text, "\\\"type", padding);
    wg_record *own = loaded_record(NULL, edited);
    char *again = saved_record(own);
    ck_assert_ptr_nonnull(strstr(again, "\n  more \""));
    wg_record *loaded = loaded_record(NULL, again);
    char *events[] = {catch_up_text(own, 0, 0), catch_up_text(loaded, 0, 0)};
    ck_assert(strcmp(events[0], events[1]) == 0);
    char *texts[] = {sentence, padding, text, edited, again, events[0], events[1]};
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    wg_record_free(loaded);
    wg_record_free(own);
    wg_record_free(record);
}
