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
