/* Records: undo, conceding, and logs that no longer replay. Conformance covers sound play. */
#include "support/test.h"

static void play(wg_record *record, const char *action)
{
    wg_error err;
    REQUIRE_OK(wg_record_apply(record, action_named(wg_record_state(record), action), &err));
}

/* Four actions, none of which leads to chance. */
static wg_record *opening(int32_t mode)
{
    char *text = formatted("%shand union probe-centre probe-left rally bombard\n"
                           "hand confederate probe-right probe-right attack-left leadership\n",
                           small_scenario);
    wg_rules *rules = rules_from_text(text);
    wg_record *record = new_record(rules, 1, mode);
    play(record, "play probe-centre");
    play(record, "order 14,6");
    play(record, "done");
    play(record, "move 14,6");
    wg_rules_free(rules);
    free(text);
    return record;
}

/* Seven actions, up to the roll of three dice. */
static wg_record *after_a_roll(int32_t mode)
{
    wg_record *record = opening(mode | WG_ASK_FORCED);
    play(record, "to 13,5");
    play(record, "battle 13,5");
    play(record, "target 12,4");
    return record;
}

static int line_of(const char *text, const char *part)
{
    const char *end = strstr(text, part);
    REQUIRE(end, "there is no \"%s\"", part);
    int line = 1;
    for (; text < end; text++)
        line += *text == '\n';
    return line;
}

TEST(undo_goes_back_to_the_start_of_the_turn)
{
    wg_record *record = opening(0);
    wg_error err;
    for (int cursor = 3; cursor >= 0; cursor--) {
        ck_assert_int_eq(wg_record_can_undo(record), 1);
        REQUIRE_OK(wg_record_undo(record, &err));
        ck_assert_int_eq(wg_record_cursor(record), cursor);
    }
    ck_assert_int_eq(wg_record_undo(record, &err), WG_ERROR_ILLEGAL);
    ck_assert_int_eq(wg_record_length(record), 4);
    wg_record_free(record);
}

TEST(a_new_action_drops_those_past_the_cursor_but_a_refused_one_does_not)
{
    wg_record *record = opening(0);
    wg_error err;
    REQUIRE_OK(wg_record_seek(record, 1, &err));
    wg_action illegal = action_named(wg_record_state(record), "order 12,4");
    ck_assert_int_eq(wg_record_apply(record, illegal, &err), WG_ERROR_ILLEGAL);
    ck_assert_int_eq(wg_record_length(record), 4);

    play(record, "order 12,6");
    ck_assert_int_eq(wg_record_length(record), 2);
    ck_assert_int_eq(wg_record_redo(record, &err), WG_ERROR_ILLEGAL);
    wg_record_free(record);
}

TEST(undo_stops_at_a_roll_and_redo_rolls_the_same)
{
    wg_record *record = after_a_roll(0);
    wg_state *rolled = clone_of(wg_record_state(record));
    wg_error err;
    ck_assert_int_eq(wg_record_undo(record, &err), WG_ERROR_ILLEGAL);
    REQUIRE_OK(wg_record_seek(record, 6, &err));
    REQUIRE_OK(wg_record_redo(record, &err));
    ck_assert(same_state(wg_record_state(record), rolled));
    wg_state_free(rolled);
    wg_record_free(record);
}

TEST(real_dice_are_actions_of_the_record_and_cannot_be_undone)
{
    wg_record *record = after_a_roll(WG_EXPLICIT_CHANCE);
    play(record, "roll cavalry cavalry sabers");
    ck_assert_int_eq(wg_record_player(record, 7), WG_CHANCE);
    ck_assert_int_eq(wg_record_can_undo(record), 0);

    char *text = saved_record(record);
    wg_record *loaded = loaded_record(NULL, text);
    ck_assert_int_eq(wg_record_divergence(loaded, NULL), -1);
    ck_assert(same_state(wg_record_state(loaded), wg_record_state(record)));
    wg_record_free(loaded);
    wg_record_free(record);
    free(text);
}

TEST_EACH(either_player_may_concede_at_any_time, 4)
{
    int32_t loser = _i % 2;
    int32_t ending = _i / 2 ? WG_TIMED_OUT : WG_RESIGNED;
    wg_record *record = opening(0);
    int32_t events = wg_record_event_count(record, WG_SPECTATOR);
    wg_error err;
    REQUIRE_OK(wg_record_concede(record, loser, ending, &err));
    ck_assert_int_eq(wg_record_concede(record, !loser, ending, &err), WG_ERROR_ILLEGAL);
    ck_assert_int_eq(wg_record_can_undo(record), 0);

    char *text = saved_record(record);
    wg_record *loaded = loaded_record(NULL, text);
    const wg_state *state = wg_record_state(loaded);
    ck_assert_int_eq(wg_record_divergence(loaded, NULL), -1);
    ck_assert_int_eq(wg_record_length(loaded), 5);
    ck_assert_int_eq(wg_record_player(loaded, 4), loser);
    ck_assert_int_eq(wg_record_event_count(loaded, WG_SPECTATOR), events + 1);
    ck_assert_int_eq(wg_state_player(state), WG_GAME_OVER);
    ck_assert_int_eq(wg_state_legal(state, NULL, 0), 0);
    ck_assert_int_eq(wg_state_ending(state), ending);
    ck_assert_int_eq(wg_state_result(state, loser), -1);
    ck_assert_int_eq(wg_state_result(state, !loser), 1);

    REQUIRE_OK(wg_record_seek(loaded, 4, &err));
    ck_assert_int_eq(wg_state_ending(state), WG_PLAYING);
    wg_record_free(loaded);
    wg_record_free(record);
    free(text);
}

static const struct {
    const char *old;
    const char *with;
    int32_t replayed;
    const char *at; /* the start of the line to blame */
} edits[] = {
    {"union order 14,6", "union order 12,4", 1, "union order 12,4"},
    {"union to 13,5", "union to 0,0", 4, "union to 0,0"},
    {"union to 13,5", "confederate to 13,5", 4, "confederate to 13,5"},
    {"union to 13,5", "union fly 13,5", 4, "union fly"},
    {"  - roll ", "  - roll flag ", 6, "  - roll"},
};

TEST_EACH(an_edited_log_opens_at_the_stored_position_and_says_where, COUNT_OF(edits))
{
    wg_record *record = after_a_roll(0);
    char *sound = saved_record(record);
    char *text = replaced(sound, edits[_i].old, edits[_i].with);
    wg_record *loaded = loaded_record(NULL, text);
    wg_error err = {0};
    ck_assert_int_eq(wg_record_divergence(loaded, &err), edits[_i].replayed);
    ck_assert_int_eq(err.line, line_of(text, edits[_i].at));
    ck_assert_str_ne(err.message, "");
    ck_assert(same_state(wg_record_state(loaded), wg_record_state(record)));

    char last[ACTION_TEXT_SIZE];
    ck_assert_int_eq(wg_record_length(loaded), 7);
    wg_record_action_text(loaded, 6, last, sizeof last);
    ck_assert_str_eq(last, "target 12,4");

    /* The part that replays and the stored position can be reached, but nothing between. */
    REQUIRE_OK(wg_record_seek(loaded, edits[_i].replayed, &err));
    if (edits[_i].replayed < 6)
        ck_assert_int_eq(wg_record_seek(loaded, 6, &err), WG_ERROR_ILLEGAL);
    REQUIRE_OK(wg_record_seek(loaded, 7, &err));
    ck_assert(same_state(wg_record_state(loaded), wg_record_state(record)));
    wg_record_free(loaded);
    wg_record_free(record);
    free(text);
    free(sound);
}

TEST(a_game_goes_on_from_a_log_that_does_not_replay)
{
    wg_record *record = after_a_roll(0);
    char *sound = saved_record(record);
    char *text = replaced(sound, "union to 13,5", "union to 0,0");
    wg_record *loaded = loaded_record(NULL, text);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    ck_assert_int_eq(record_randomly(loaded, &rng, 10), 10);

    char *later = saved_record(loaded);
    wg_record *again = loaded_record(NULL, later);
    ck_assert_int_eq(wg_record_length(again), 17);
    ck_assert_int_eq(wg_record_divergence(again, NULL), 4);
    ck_assert(same_state(wg_record_state(again), wg_record_state(loaded)));
    wg_record_free(again);
    wg_record_free(loaded);
    wg_record_free(record);
    free(later);
    free(text);
    free(sound);
}

TEST(a_log_that_replays_to_another_position_is_not_sound)
{
    wg_record *record = opening(WG_ASK_FORCED);
    play(record, "to 13,5");
    char *sound = saved_record(record);
    char *text = replaced(sound, "union to 13,5", "union to 14,4");
    wg_record *loaded = loaded_record(NULL, text);
    ck_assert_int_eq(wg_record_divergence(loaded, NULL), 5);
    ck_assert(same_state(wg_record_state(loaded), wg_record_state(record)));
    wg_record_free(loaded);
    wg_record_free(record);
    free(text);
    free(sound);
}

TEST(a_record_in_a_newer_format_is_refused_with_both_versions)
{
    wg_record *record = opening(0);
    char *sound = saved_record(record);
    char *text = replaced(sound, "wargame record 1", "wargame record 77");
    wg_record *loaded = NULL;
    wg_error err;
    ck_assert_int_eq(wg_record_load(NULL, text, strlen(text), &loaded, &err), WG_ERROR_VERSION);
    ck_assert(strstr(err.message, "version 77") && strstr(err.message, "version 1"));
    wg_record_free(record);
    free(text);
    free(sound);
}

TEST(a_record_cut_short_never_passes_for_a_shorter_game)
{
    wg_record *record = after_a_roll(0);
    char *text = saved_record(record);
    for (size_t length = (size_t)(strstr(text, "end scenario") - text); text[length]; length++) {
        wg_record *loaded = NULL;
        if (wg_record_load(NULL, text, length, &loaded, NULL) == WG_OK)
            REQUIRE(same_state(wg_record_state(loaded), wg_record_state(record)),
                    "%zu bytes load as another game", length);
        wg_record_free(loaded);
    }
    wg_record_free(record);
    free(text);
}

TEST(a_clone_has_the_log_and_cursor_and_goes_its_own_way)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_record *original = new_record(rules, 3, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 3);
    record_randomly(original, &rng, 300);
    const uint64_t last = wg_state_hash(wg_record_state(original));
    wg_error err;
    REQUIRE_OK(wg_record_seek(original, 140, &err));
    char *before = saved_record(original);

    wg_record *clone = NULL;
    REQUIRE_OK(wg_record_clone(original, &clone, &err));
    record_randomly(original, &rng, 5);
    wg_record_free(original);
    char *after = saved_record(clone);
    REQUIRE(strcmp(before, after) == 0, "the clone saves otherwise");
    while (wg_record_cursor(clone) < 300) {
        const int32_t index = wg_record_cursor(clone);
        wg_state *state = clone_of(wg_record_state(clone));
        REQUIRE_OK(wg_state_apply(state, wg_record_action(clone, index), &err));
        REQUIRE_OK(wg_record_redo(clone, &err));
        REQUIRE(wg_state_hash(state) == wg_state_hash(wg_record_state(clone)), "action %d", index);
        wg_state_free(state);
    }
    ck_assert_uint_eq(wg_state_hash(wg_record_state(clone)), last);
    REQUIRE_OK(wg_record_concede(clone, 0, WG_RESIGNED, &err));
    ck_assert_int_eq(wg_record_action(clone, 300), WG_INVALID);
    free(before);
    free(after);
    wg_record_free(clone);
    wg_rules_free(rules);
}
