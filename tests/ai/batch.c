#include "ai/games.h"

enum {
    STATES = 5
};

typedef struct {
    wg_batch *batch;
    wg_batch_arrays arrays;
    size_t size, actions;
    int32_t players[STATES];
    float rewards[2 * STATES];
    uint8_t ended[STATES], truncated[STATES];
} stepper;

static void start(stepper *s, const wg_rules *rules, int32_t count, int32_t threads)
{
    wg_error err;
    s->size = (size_t)wg_rules_observation_size(rules);
    s->actions = (size_t)wg_rules_action_count(rules);
    s->arrays = (wg_batch_arrays){.size = sizeof s->arrays,
                                  .observations = allocate(STATES, s->size),
                                  .masks = allocate(STATES, s->actions),
                                  .last_observations = allocate((size_t)2 * STATES, s->size),
                                  .players = s->players,
                                  .rewards = s->rewards,
                                  .ended = s->ended,
                                  .truncated = s->truncated};
    REQUIRE_OK(wg_batch_new(rules, count, threads, 11, &s->batch, &err));
    REQUIRE_OK(wg_batch_observe(s->batch, &s->arrays, &err));
}

static void stop(stepper *s)
{
    wg_batch_free(s->batch);
    free(s->arrays.observations);
    free(s->arrays.last_observations);
    free(s->arrays.masks);
}

static void pick(const stepper *s, wg_rng *rng, wg_action *actions)
{
    for (int32_t at = 0; at < STATES; at++) {
        actions[at] = random_action(wg_batch_state(s->batch, at), rng);
        REQUIRE(s->arrays.masks[(size_t)at * s->actions + (size_t)actions[at]] == 1,
                "the mask is stale");
    }
}

TEST_GAMES(results_depend_on_neither_threads_nor_the_size_of_the_batch)
{
    stepper one;
    stepper three;
    stepper fewer;
    start(&one, rules, STATES, 1);
    start(&three, rules, STATES, 3);
    start(&fewer, rules, 2, 2);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    wg_error err;
    for (int step = 0; step < 100; step++) {
        wg_action actions[STATES];
        pick(&one, &rng, actions);
        REQUIRE_OK(wg_batch_step(one.batch, actions, &one.arrays, &err));
        REQUIRE_OK(wg_batch_step(three.batch, actions, &three.arrays, &err));
        REQUIRE_OK(wg_batch_step(fewer.batch, actions, &fewer.arrays, &err));
        REQUIRE(memcmp(one.arrays.observations, three.arrays.observations, STATES * one.size) ==
                        0 &&
                    memcmp(one.arrays.masks, three.arrays.masks, STATES * one.actions) == 0 &&
                    memcmp(one.arrays.observations, fewer.arrays.observations, 2 * one.size) == 0,
                "step %d differs", step);
    }
    ck_assert(!same_state(wg_batch_state(one.batch, 0), wg_batch_state(one.batch, 1)));
    stop(&one);
    stop(&three);
    stop(&fewer);
}

TEST(a_finished_game_is_reported_and_replaced)
{
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel");
    stepper s;
    start(&s, rules, STATES, 2);
    uint8_t *expected = allocate(s.size, 1);
    wg_rng rng;
    wg_rng_seed(&rng, 2);
    wg_error err;
    int endings[WG_CUT_SHORT + 1] = {0};
    for (int step = 0; step < 400; step++) {
        wg_action actions[STATES];
        pick(&s, &rng, actions);
        wg_state *alone = clone_of(wg_batch_state(s.batch, 4));
        REQUIRE_OK(wg_state_apply(alone, actions[4], &err));
        REQUIRE_OK(wg_batch_step(s.batch, actions, &s.arrays, &err));

        const int32_t ending = wg_state_ending(alone);
        endings[ending]++;
        REQUIRE(s.ended[4] == (ending == WG_WON) && s.truncated[4] == (ending == WG_CUT_SHORT),
                "wrong flags");
        REQUIRE((int)s.rewards[8] == wg_state_result(alone, 0) &&
                    (int)s.rewards[9] == wg_state_result(alone, 1),
                "wrong rewards");
        wg_state_observe(alone, ending == WG_PLAYING ? s.players[4] : 1, expected, (int32_t)s.size);
        const uint8_t *found = ending == WG_PLAYING ? s.arrays.observations + 4 * s.size
                                                    : s.arrays.last_observations + 9 * s.size;
        REQUIRE(memcmp(found, expected, s.size) == 0 && s.players[4] >= 0, "wrong observation");
        wg_state_free(alone);
    }
    ck_assert(endings[WG_WON] > 0 && endings[WG_CUT_SHORT] > 0);
    free(expected);
    stop(&s);
    wg_rules_free(rules);
}

TEST(one_illegal_action_leaves_every_state_as_it_was)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    stepper s;
    start(&s, rules, STATES, 2);
    wg_rng rng;
    wg_rng_seed(&rng, 3);
    wg_action actions[STATES];
    pick(&s, &rng, actions);
    wg_state *first = clone_of(wg_batch_state(s.batch, 0));
    wg_state *last = clone_of(wg_batch_state(s.batch, 4));
    actions[3] = 0; /* "done", where a card must be played */

    wg_error err;
    ck_assert_int_eq(wg_batch_step(s.batch, actions, &s.arrays, &err), WG_ERROR_ILLEGAL);
    ck_assert_ptr_nonnull(strstr(err.message, "state 3"));
    ck_assert_str_eq(err.rule, "BC-20");
    ck_assert(same_state(first, wg_batch_state(s.batch, 0)) &&
              same_state(last, wg_batch_state(s.batch, 4)));

    wg_batch *none = NULL;
    ck_assert_int_eq(wg_batch_new(rules, 0, 1, 0, &none, &err), WG_ERROR_ARGUMENT);
    ck_assert_int_eq(wg_batch_new(rules, 1, 0, 0, &none, &err), WG_ERROR_ARGUMENT);
    wg_state_free(first);
    wg_state_free(last);
    stop(&s);
    wg_rules_free(rules);
}

/* A failure is undone by replaying from a checkpoint, so it is tried at every distance from one. */
TEST_EACH(a_batch_that_fails_before_each_step_keeps_up_with_one_that_does_not, 2)
{
    wg_rules *rules =
        rules_from_spec(_i ? "battle-cry+stevenson+turn-cap=5" : "battle-cry+turn-cap=9");
    stepper sound;
    stepper failing;
    start(&sound, rules, STATES, 1);
    start(&failing, rules, STATES, 2);
    wg_rng rng;
    wg_rng_seed(&rng, 3);
    wg_error err;
    for (int step = 0; step < 150; step++) {
        wg_action actions[STATES];
        wg_action spoilt[STATES];
        pick(&sound, &rng, actions);
        memcpy(spoilt, actions, sizeof spoilt);
        spoilt[step % STATES] = -1;
        ck_assert_int_eq(wg_batch_step(failing.batch, spoilt, &failing.arrays, &err),
                         WG_ERROR_ILLEGAL);
        for (int32_t at = 0; at < STATES; at++)
            REQUIRE(same_state(wg_batch_state(sound.batch, at), wg_batch_state(failing.batch, at)),
                    "state %d differs at step %d", at, step);
        REQUIRE_OK(wg_batch_step(sound.batch, actions, &sound.arrays, &err));
        REQUIRE_OK(wg_batch_step(failing.batch, actions, &failing.arrays, &err));
    }
    stop(&sound);
    stop(&failing);
    wg_rules_free(rules);
}

/* Counts the games that the caller, who plays at random, wins and loses. */
static void play_against_greedy(stepper *s, int32_t side, int results[2])
{
    wg_rng rng;
    wg_rng_seed(&rng, 4);
    wg_error err;
    REQUIRE_OK(wg_batch_set_opponent(s->batch, "greedy", NULL, side, &err));
    REQUIRE_OK(wg_batch_observe(s->batch, &s->arrays, &err));
    int games[STATES] = {0};
    for (int step = 0; step < 300; step++) {
        wg_action actions[STATES];
        int32_t callers[STATES];
        pick(s, &rng, actions);
        memcpy(callers, s->players, sizeof callers);
        REQUIRE_OK(wg_batch_step(s->batch, actions, &s->arrays, &err));
        for (int at = 0; at < STATES; at++) {
            REQUIRE(callers[at] == (side == WG_ALTERNATE ? (at + games[at]) % 2 : side),
                    "the caller was asked to play the bot's side");
            games[at] += s->ended[at] + s->truncated[at];
            results[s->rewards[2 * at + callers[at]] < 0] += s->ended[at];
        }
    }
}

TEST_EACH(an_opponent_plays_its_side_alike_on_any_threads, 3)
{
    wg_rules *rules = rules_from_spec("battle-cry:antietam+turn-cap=60");
    stepper one;
    stepper three;
    start(&one, rules, STATES, 1);
    start(&three, rules, STATES, 3);
    int results[2] = {0};
    play_against_greedy(&one, _i + WG_ALTERNATE, results);
    play_against_greedy(&three, _i + WG_ALTERNATE, results);
    REQUIRE(results[1] > 2 * results[0], "random won %d and lost %d", results[0], results[1]);
    for (int32_t at = 0; at < STATES; at++)
        ck_assert(same_state(wg_batch_state(one.batch, at), wg_batch_state(three.batch, at)));
    stop(&one);
    stop(&three);
    wg_rules_free(rules);
}

static wg_status refuse(void *user, wg_state *state, wg_rng *rng, wg_action *out)
{
    (void)user, (void)state, (void)rng;
    *out = 0;
    return WG_ERROR_LIMIT;
}

TEST(an_opponent_that_fails_leaves_the_batch_as_it_was)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    stepper s;
    start(&s, rules, STATES, 2);
    wg_state *first = clone_of(wg_batch_state(s.batch, 0));
    const wg_strategy strategy = {.size = sizeof strategy, .choose = refuse};
    wg_error err;
    ck_assert_int_eq(wg_batch_set_opponent(s.batch, "custom", &strategy, WG_ALTERNATE, &err),
                     WG_ERROR_LIMIT);
    ck_assert_int_eq(wg_batch_set_opponent(s.batch, "gredy", NULL, 0, &err), WG_ERROR_SPEC);
    ck_assert_int_eq(wg_batch_set_opponent(s.batch, "greedy", NULL, 2, &err), WG_ERROR_ARGUMENT);
    ck_assert(same_state(first, wg_batch_state(s.batch, 0)));

    const int32_t second = 1 - wg_state_player(first);
    REQUIRE_OK(wg_batch_set_opponent(s.batch, "random", NULL, second, &err));
    ck_assert_int_eq(wg_state_player(wg_batch_state(s.batch, 0)), second);
    REQUIRE_OK(wg_batch_set_opponent(s.batch, NULL, NULL, 0, &err));
    ck_assert(same_state(first, wg_batch_state(s.batch, 0)));
    wg_state_free(first);
    stop(&s);
    wg_rules_free(rules);
}

TEST(one_place_restarts_with_its_next_game_or_a_given_position)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    stepper s;
    stepper twin;
    start(&s, rules, STATES, 2);
    start(&twin, rules, STATES, 1);
    wg_state *explicit = new_state(rules, 5, WG_EXPLICIT_CHANCE);
    wg_state *sampled = new_state(rules, 5, 0);
    wg_error err;
    REQUIRE_OK(wg_batch_restart(s.batch, 3, explicit, &err));
    ck_assert(same_state(wg_batch_state(s.batch, 3), sampled));
    ck_assert(same_state(wg_batch_state(s.batch, 2), wg_batch_state(twin.batch, 2)));

    REQUIRE_OK(wg_batch_restart(s.batch, 3, NULL, &err));
    REQUIRE_OK(wg_batch_restart(twin.batch, 3, NULL, &err));
    ck_assert(!same_state(wg_batch_state(s.batch, 3), wg_batch_state(twin.batch, 3)));
    REQUIRE_OK(wg_batch_restart(twin.batch, 3, NULL, &err));

    wg_rules *other = rules_from_spec("battle-cry:picket-duel");
    wg_state *stranger = new_state(other, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    play_randomly(sampled, &rng, 1000000);
    ck_assert_int_eq(wg_batch_restart(s.batch, 3, stranger, &err), WG_ERROR_ARGUMENT);
    ck_assert_int_eq(wg_batch_restart(s.batch, 3, sampled, &err), WG_ERROR_ILLEGAL);
    ck_assert_int_eq(wg_batch_restart(s.batch, STATES, NULL, &err), WG_ERROR_ARGUMENT);
    ck_assert(same_state(wg_batch_state(s.batch, 3), wg_batch_state(twin.batch, 3)));
    wg_state_free(stranger);
    wg_state_free(sampled);
    wg_state_free(explicit);
    stop(&s);
    stop(&twin);
    wg_rules_free(other);
    wg_rules_free(rules);
}
