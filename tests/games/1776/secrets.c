/* What one side cannot know leaves no trace in what it is shown (AR-99). */
#include "games/1776/trial.h"

enum {
    BRITISH,
    AMERICAN
};

static void require_same_view(const wg_state *a, const wg_state *b, int32_t viewer)
{
    char *first = view_text(a, viewer);
    char *second = view_text(b, viewer);
    REQUIRE(strcmp(first, second) == 0, "viewer %d can tell the games apart", viewer);
    free(first);
    free(second);
}

static void resample(wg_state *state, int32_t viewer, uint64_t seed)
{
    wg_error err;
    REQUIRE_OK(wg_state_resample(state, viewer, seed, &err));
    REQUIRE_OK(wg_state_check(state, &err));
}

/* AR-47 */
TEST(the_defender_learns_nothing_of_the_first_card)
{
    ar_trial trial =
        ar_set_up("unit british 5,5 9 br\nunit american 5,5 9 ca\nphase combat british");
    ar_play(&trial, "attack 5,5");
    wg_state *other = clone_of(trial.state);
    ck_assert_int_eq(wg_state_apply(other, action_named(other, "play withdraw"), NULL), WG_OK);
    ar_play(&trial, "play frontal-assault");
    require_same_view(trial.state, other, AMERICAN);
    require_same_view(trial.state, other, WG_SPECTATOR);

    json_t *drawn = json_object();
    for (uint64_t seed = 0; seed < 100; seed++) {
        resample(trial.state, AMERICAN, seed);
        resample(other, AMERICAN, seed);
        REQUIRE(same_state(trial.state, other), "the resample depends on the card");
        char *view = view_text(other, BRITISH);
        json_object_set_new(drawn, view, json_true());
        free(view);
    }
    ck_assert_int_eq(json_object_size(drawn), 8);
    json_decref(drawn);
    wg_state_free(other);
    ar_clear_away(&trial);
}

static int sp_in_first_stack(const json_t *view)
{
    const json_t *pieces = json_object_get(view, "pieces");
    int cell = -1;
    int sp = 0;
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        const json_t *piece = json_array_get(pieces, i);
        if (integer_at(piece, "side") == AMERICAN && cell < 0)
            cell = integer_at(piece, "cell");
        if (integer_at(piece, "side") == AMERICAN && integer_at(piece, "cell") == cell)
            sp += integer_at(piece, "strength");
    }
    return sp;
}

/* The fewest and most SP that the British imagine in the first stack. They know the total. */
static void require_imagined(const ar_trial *trial, int fewest, int most)
{
    int low = 1000;
    int high = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        wg_state *imagined = clone_of(trial->state);
        resample(imagined, BRITISH, seed);
        json_t *view = view_json(imagined, WG_REFEREE);
        const int sp = sp_in_first_stack(view);
        low = sp < low ? sp : low;
        high = sp > high ? sp : high;
        json_decref(view);
        wg_state_free(imagined);
    }
    ck_assert_int_eq(low, fewest);
    ck_assert_int_eq(high, most);
}

/* AR-E21, AR-E25. A report of 10 fits 8 to 13 SP, and class B is 9 to 14. */
TEST(resampled_stacks_fit_their_class_and_the_report)
{
    ar_trial trial =
        ar_set_up("option inverted-counters group-markers=standard intelligence-checks\n"
                  "unit british 1,1 1 br\nunit american 5,5 12 ca\nunit american 9,9 17 ca");
    require_imagined(&trial, 9, 14);
    ar_play(&trial, "check");
    ar_play(&trial, "check 5,5");
    ar_play(&trial, "report 10");
    require_imagined(&trial, 9, 13);
    ar_clear_away(&trial);
}

/* AR-74 */
TEST(resampled_stacks_fit_what_was_seen)
{
    ar_trial trial = ar_set_up("option inverted-counters\nunit british 5,5 1 br\nunit american 5,5 "
                               "7 ca\nunit american 9,9 7 ca");
    ar_play(&trial, "select 5,5");
    ar_play(&trial, "all");
    ar_play(&trial, "to 6,5");
    require_imagined(&trial, 7, 7);
    ar_clear_away(&trial);
}

static char *heard_by_british(ar_trial *trial, const char *const *actions, int count)
{
    char *heard = formatted("%s", "");
    for (int i = 0; i < count; i++) {
        wg_error err;
        REQUIRE_OK(wg_state_apply_and_listen(trial->state, action_named(trial->state, actions[i]),
                                             BRITISH, collect_event_text, &heard, &err));
    }
    return heard;
}

/* AR-71, AR-72 */
TEST_EACH(a_march_by_decoys_sounds_like_one_by_an_army, 3)
{
    static const char *const forces[] = {"2 dec", "1 sup", "30 rm 2 art"};
    static const char *const actions[] = {"select 5,5", "all", "to 6,5", "to 7,5", "done"};
    const char *const lines = "option inverted-counters\ndecoys 2\nphase move american";
    ar_trial army = ar_set_up("%s\nunit american 5,5 4 ca", lines);
    ar_trial other = ar_set_up("%s\nunit american 5,5 %s", lines, forces[_i]);
    char *expected = heard_by_british(&army, actions, COUNT_OF(actions));
    char *heard = heard_by_british(&other, actions, COUNT_OF(actions));
    ck_assert_ptr_nonnull(strstr(heard, "7,5"));
    ck_assert_str_eq(heard, expected);
    require_same_view(army.state, other.state, BRITISH);
    free(heard);
    free(expected);
    ar_clear_away(&other);
    ar_clear_away(&army);
}

/* Counts the different numbers of MP that resamples leave the American's one stack. */
static size_t count_guesses_at_mp(const char *phase)
{
    ar_trial trial = ar_set_up("option inverted-counters\nunit british 2,2 1 br\n"
                               "unit american 9,9 4 ca\nphase %s american",
                               phase);
    json_t *guesses = json_object();
    for (uint64_t seed = 0; seed < 200; seed++) {
        resample(trial.state, BRITISH, seed);
        char *saved = saved_state(trial.state);
        const char *spent = strstr(saved, " spent ");
        json_object_setn_new(guesses, spent != NULL ? spent : "none",
                             spent != NULL ? strcspn(spent, "\n") : 4, json_true());
        free(saved);
    }
    const size_t count = json_object_size(guesses);
    json_decref(guesses);
    ar_clear_away(&trial);
    return count;
}

/* AR-18, T1: a CA has 8 MP, and the British cannot tell how many it has spent. */
TEST(a_resampled_stack_may_have_moved_once_the_american_is_moving)
{
    ck_assert_int_eq(count_guesses_at_mp("build"), 1);
    ck_assert_int_eq(count_guesses_at_mp("move"), 1 + 8);
}

/* AR-78, AR-99 */
TEST_EACH(a_few_stores_at_sea_look_like_an_army, 2)
{
    static const char *const forces[] = {"1 sup", "5 ca 2 art"};
    static const char *const actions[] = {"select 4,1", "all", "to zone 3", "done"};
    const char *const lines = "option inverted-counters\ntown 3,1 Three port 3\n"
                              "town 4,1 Four port 4\nfrance in\nfrench-fleet 4\nphase sea american";
    ar_trial army = ar_set_up("%s\nunit american 4,1 4 fr", lines);
    ar_trial other = ar_set_up("%s\nunit american 4,1 %s", lines, forces[_i]);
    char *expected = heard_by_british(&army, actions, COUNT_OF(actions));
    char *heard = heard_by_british(&other, actions, COUNT_OF(actions));
    ck_assert_ptr_nonnull(strstr(heard, "to sea zone 3"));
    ck_assert_str_eq(heard, expected);
    require_same_view(army.state, other.state, BRITISH);
    for (uint64_t seed = 0; seed < 20; seed++) {
        resample(other.state, BRITISH, seed);
        require_same_view(army.state, other.state, BRITISH);
    }
    free(heard);
    free(expected);
    ar_clear_away(&other);
    ar_clear_away(&army);
}
