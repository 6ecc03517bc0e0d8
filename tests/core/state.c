/* States: modes, action text, queries, and the end of the game. */
#include "support/test.h"

/* The Union's infantry is about to roll three dice at the enemy's. */
static wg_state *at_the_dice(void)
{
    static const char *const actions[] = {"play assault-centre", "done", "battle 12,6",
                                          "target 12,4"};
    char *text =
        formatted("%shand union assault-centre probe-left rally bombard\n", small_scenario);
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, 1, 0);
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(state, EVERY_STEP, &err));
    for (int i = 0; i < COUNT_OF(actions); i++)
        REQUIRE_OK(wg_state_apply(state, action_named(state, actions[i]), &err));
    wg_rules_free(rules);
    free(text);
    return state;
}

static uint64_t weight_of(const wg_state *state, const char *roll)
{
    wg_action outcomes[64];
    uint64_t weights[64];
    int32_t count = wg_state_outcomes(state, outcomes, weights, COUNT_OF(outcomes));
    for (int i = 0; i < count && i < COUNT_OF(outcomes); i++)
        if (outcomes[i] == action_named(state, roll))
            return weights[i];
    return 0;
}

/* Three dice with five symbols make 35 sets. Of the 216 throws, infantry has two faces a die. */
TEST(dice_in_any_order_are_one_outcome)
{
    wg_state *state = at_the_dice();
    ck_assert_int_eq(wg_state_outcomes(state, NULL, NULL, 0), 35);
    uint64_t one_throw = weight_of(state, "roll flag flag flag");
    ck_assert_uint_gt(one_throw, 0);
    ck_assert_uint_eq(weight_of(state, "roll infantry infantry infantry"), 8 * one_throw);
    ck_assert_uint_eq(weight_of(state, "roll flag infantry sabers"), 12 * one_throw);
    ck_assert_int_eq(action_named(state, "  ROLL Sabers\tflag   infantry "),
                     action_named(state, "roll flag infantry sabers"));
    wg_state_free(state);
}

TEST(text_that_is_no_answer_is_explained)
{
    static const char *const texts[] = {"",
                                        "roll",
                                        "roll flag",
                                        "roll flag flag flag flag",
                                        "roll flag flag drum",
                                        "retreat 11,3",
                                        "\xFF"};
    wg_state *state = at_the_dice();
    wg_action action = -7;
    wg_error err;
    for (int i = 0; i < COUNT_OF(texts); i++)
        REQUIRE(wg_state_parse_action(state, texts[i], &action, &err) == WG_ERROR_TEXT &&
                    action == -7,
                "\"%s\" is read", texts[i]);

    REQUIRE_OK(wg_state_apply(state, action_named(state, "roll flag cavalry cavalry"), &err));
    ck_assert_int_eq(wg_state_parse_action(state, "retraet 13,3", &action, &err), WG_ERROR_TEXT);
    ck_assert_ptr_nonnull(strstr(err.message, "retreat 13,3"));
    wg_state_free(state);
}

TEST(leaving_explicit_chance_rolls_at_once)
{
    wg_state *state = at_the_dice();
    wg_state *rolled = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(state, WG_ASK_FORCED, &err));
    ck_assert_int_eq(wg_state_mode(state), WG_ASK_FORCED);
    ck_assert_int_ge(wg_state_player(state), 0);
    ck_assert_int_eq(wg_state_roll(state, NULL, &err), WG_ERROR_ILLEGAL);

    while (wg_state_player(rolled) == WG_CHANCE)
        REQUIRE_OK(wg_state_roll(rolled, NULL, &err));
    ck_assert_uint_eq(wg_state_hash(rolled), wg_state_hash(state));
    wg_state_free(rolled);
    wg_state_free(state);
}

TEST(the_hash_leaves_out_the_generator_and_the_mode)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_state *a = new_state(rules, 1, WG_EXPLICIT_CHANCE);
    wg_state *b = new_state(rules, UINT64_MAX, EVERY_STEP);
    wg_error err;
    ck_assert_uint_eq(wg_state_hash(a), wg_state_hash(b));
    REQUIRE_OK(wg_state_reset(b, 2, &err));
    ck_assert_int_eq(wg_state_mode(b), EVERY_STEP);
    ck_assert_uint_eq(wg_state_hash(a), wg_state_hash(b));
    wg_state_free(a);
    wg_state_free(b);
    wg_rules_free(rules);
}

TEST(a_view_never_holds_the_seed)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_state *a = new_state(rules, 1, EVERY_STEP);
    wg_state *b = new_state(rules, 2, EVERY_STEP);
    char *first = view_text(a, WG_REFEREE);
    char *second = view_text(b, WG_REFEREE);
    ck_assert_int_eq(strcmp(first, second), 0);
    free(first);
    free(second);
    wg_state_free(a);
    wg_state_free(b);
    wg_rules_free(rules);
}

/* Otherwise one extra roll would spoil the pairing of games with and without a variant. */
TEST(dice_do_not_disturb_the_cards)
{
    wg_state *states[2] = {at_the_dice(), at_the_dice()};
    wg_action drawn[2];
    wg_error err;
    REQUIRE_OK(wg_state_roll(states[0], NULL, &err));
    REQUIRE_OK(wg_state_apply(states[1], action_named(states[1], "roll flag flag cavalry"), &err));
    for (int i = 0; i < 2; i++) {
        wg_action first;
        while (wg_state_player(states[i]) >= 0 && wg_state_legal(states[i], &first, 1))
            REQUIRE_OK(wg_state_apply(states[i], first, &err));
        REQUIRE_OK(wg_state_roll(states[i], &drawn[i], &err));
        wg_state_free(states[i]);
    }
    ck_assert_int_eq(drawn[0], drawn[1]);
}

TEST(a_bad_question_is_explained_and_changes_nothing)
{
    static const char *const questions[][2] = {{"", ""},
                                               {"distence 0,0 2,0", "distance"},
                                               {"distance 0,0", ""},
                                               {"distance 0,0 1,0", "1,0"},
                                               {"distance 0,0 2,0 4,0", "4,0"}};
    wg_state *state = at_the_dice();
    wg_state *before = clone_of(state);
    for (int i = 0; i < COUNT_OF(questions); i++) {
        wg_error err = {0};
        REQUIRE(!query_json(state, 0, questions[i][0], &err) && err.status == WG_ERROR_TEXT &&
                    strstr(err.message, questions[i][1]),
                "\"%s\": %s", questions[i][0], err.message);
    }
    ck_assert_uint_gt(wg_state_query(state, 0, " ATTACK 12,6\t12,4", NULL, 0, NULL), 0);
    ck_assert(same_state(state, before));
    wg_state_free(before);
    wg_state_free(state);
}

TEST(a_finished_game_takes_no_action)
{
    wg_rules *rules = rules_from_spec("battle-cry+turn-cap=2");
    wg_state *state = new_state(rules, 1, 0);
    wg_action action;
    wg_rng rng;
    wg_error err;
    wg_rng_seed(&rng, 1);
    play_randomly(state, &rng, 1000);
    ck_assert_int_eq(wg_state_ending(state), WG_CUT_SHORT);
    ck_assert_int_eq(wg_state_apply(state, 0, &err), WG_ERROR_ILLEGAL);
    ck_assert_int_eq(wg_state_parse_action(state, "done", &action, &err), WG_ERROR_ILLEGAL);
    ck_assert_int_eq(wg_state_roll(state, NULL, &err), WG_ERROR_ILLEGAL);
    ck_assert_uint_eq(wg_state_action_text(state, 0, NULL, 0), 0);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(a_one_board_state_fits_a_kilobyte)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    ck_assert_int_gt(wg_rules_state_size(rules), 0);
    ck_assert_int_le(wg_rules_state_size(rules), 1024);
    wg_rules_free(rules);
}

TEST(resampling_for_the_referee_redraws_only_the_generator)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, 0);
    wg_state *copy = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_resample(copy, WG_REFEREE, 2, &err));
    ck_assert_uint_eq(wg_state_hash(copy), wg_state_hash(state));
    ck_assert(!same_state(copy, state));
    REQUIRE_OK(wg_state_resample(state, WG_REFEREE, 2, &err));
    ck_assert(same_state(copy, state));
    wg_state_free(copy);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(lent_rules_can_be_held_past_their_state)
{
    wg_rules *rules = rules_from_spec("battle-cry:shiloh");
    wg_state *state = new_state(rules, 1, 0);
    wg_rules_free(rules);
    wg_rules *held = wg_rules_hold(wg_state_rules(state));
    wg_state_free(state);
    ck_assert_str_eq(wg_rules_spec(held), "battle-cry:shiloh");
    for (int32_t part = WG_PART_ABI; part <= WG_PART_BOTS; part++) {
        ck_assert_int_ge(wg_rules_part_version(held, part), 1);
        ck_assert_int_le(wg_rules_part_version(held, part), wg_part_version(part));
    }
    ck_assert_int_eq(wg_rules_part_version(held, -1), WG_INVALID);
    ck_assert_ptr_null(wg_rules_hold(NULL));
    wg_rules_free(held);
}
