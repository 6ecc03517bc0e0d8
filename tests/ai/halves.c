/* Stepping a batch a half at a time. */
#include <time.h>

#include "ai/games.h"

enum {
    STATES = 7,
    MIDDLE = 3,
    STEPS = 120
};

typedef struct {
    wg_batch *batch;
    wg_batch_arrays arrays;
    wg_action advice[STATES], actions[STATES];
    int32_t players[STATES];
    float rewards[2 * STATES];
} stepper;

/* Its bot picks at random, so the advice shows whether the count of steps is right. */
static void start(stepper *s, int32_t threads)
{
    wg_rules *own = rules_from_spec("battle-cry:picket-duel");
    const wg_rules *rules = own;
    const wg_batch_settings settings = {.size = sizeof settings,
                                        .count = STATES,
                                        .threads = threads,
                                        .seed = 3,
                                        .rules = &rules,
                                        .rules_count = 1,
                                        .bot = "random"};
    s->arrays = (wg_batch_arrays){.size = sizeof s->arrays,
                                  .bot_actions = s->advice,
                                  .players = s->players,
                                  .rewards = s->rewards};
    wg_error err;
    REQUIRE_OK(wg_batch_new_with(&settings, &s->batch, &err));
    REQUIRE_OK(wg_batch_observe(s->batch, &s->arrays, &err));
    wg_rules_free(own);
}

static void start_half(stepper *s, int32_t half)
{
    for (int32_t at = half * MIDDLE; at < (half == 0 ? MIDDLE : STATES); at++)
        s->actions[at] = s->advice[at];
    wg_error err;
    REQUIRE_OK(wg_batch_start_half(s->batch, half, s->actions, &s->arrays, &err));
}

static void step_whole(stepper *s)
{
    wg_error err;
    memcpy(s->actions, s->advice, sizeof s->actions);
    REQUIRE_OK(wg_batch_step(s->batch, s->actions, &s->arrays, &err));
}

static void require_alike(const stepper *one, const stepper *other)
{
    for (int32_t at = 0; at < STATES; at++)
        ck_assert(same_state(wg_batch_state(one->batch, at), wg_batch_state(other->batch, at)));
    ck_assert_mem_eq(one->advice, other->advice, sizeof one->advice);
    ck_assert_mem_eq(one->players, other->players, sizeof one->players);
    ck_assert_mem_eq(one->rewards, other->rewards, sizeof one->rewards);
}

TEST_EACH(halves_play_the_games_of_whole_steps, 4)
{
    stepper whole;
    stepper split;
    start(&whole, 1);
    start(&split, 1 + _i);
    wg_error err;
    for (int32_t turn = 0; turn < 2 * STEPS; turn++) {
        start_half(&split, turn % 2);
        if (turn > 0)
            REQUIRE_OK(wg_batch_finish_half(split.batch, 1 - turn % 2, &err));
        if (turn % 2 == 0)
            step_whole(&whole);
    }
    REQUIRE_OK(wg_batch_finish_half(split.batch, 1, &err));
    require_alike(&whole, &split);

    step_whole(&whole);
    step_whole(&split);
    require_alike(&whole, &split);
    wg_batch_free(whole.batch);
    wg_batch_free(split.batch);
}

TEST(a_half_that_fails_goes_back_and_spares_the_other)
{
    stepper whole;
    stepper split;
    start(&whole, 1);
    start(&split, 2);
    wg_action first_advice[STATES];
    memcpy(first_advice, split.advice, sizeof first_advice);
    split.advice[MIDDLE - 1] = -1;
    start_half(&split, 0);
    start_half(&split, 1);
    wg_error err;
    ck_assert_int_ne(wg_batch_finish_half(split.batch, 0, &err), WG_OK);
    ck_assert_msg(strstr(err.message, "state 2 of the batch") != NULL, "%s", err.message);
    REQUIRE_OK(wg_batch_observe(split.batch, &split.arrays, &err));
    ck_assert_mem_eq(split.advice, first_advice, MIDDLE * sizeof *first_advice);

    start_half(&split, 0);
    REQUIRE_OK(wg_batch_finish_half(split.batch, 1, &err));
    REQUIRE_OK(wg_batch_finish_half(split.batch, 0, &err));
    step_whole(&whole);
    require_alike(&whole, &split);
    wg_batch_free(whole.batch);
    wg_batch_free(split.batch);
}

#define REFUSED(call, words)                                                                       \
    REQUIRE((call) == WG_ERROR_ARGUMENT && strstr(err.message, words) != NULL, "%s: %s", #call,    \
            err.message)

TEST(a_half_that_is_being_stepped_is_left_alone)
{
    stepper s;
    start(&s, 2);
    wg_error err;
    REFUSED(wg_batch_finish_half(s.batch, 1, &err), "half 1 of the batch is not being stepped");
    start_half(&s, 1);
    REFUSED(wg_batch_start_half(s.batch, 1, s.actions, &s.arrays, &err), "already");
    REFUSED(wg_batch_step(s.batch, s.actions, &s.arrays, &err), "half 1");
    REFUSED(wg_batch_reset(s.batch, 1, &err), "half 1");
    REFUSED(wg_batch_restart(s.batch, 0, NULL, &err), "half 1");
    REFUSED(wg_batch_set_opponent(s.batch, "random", NULL, 0, &err), "half 1");
    ck_assert_ptr_nonnull(wg_batch_state(s.batch, MIDDLE - 1));
    ck_assert_ptr_null(wg_batch_state(s.batch, MIDDLE));

    start_half(&s, 0);
    REFUSED(wg_batch_observe(s.batch, &s.arrays, &err), "both halves");
    REFUSED(wg_batch_finish_half(s.batch, 0, &err), "half 1 was started first");
    wg_batch_free(s.batch); /* with both under way */
}

static wg_status stop_if_told(void *is_told)
{
    return *(const bool *)is_told ? WG_ERROR_STOPPED : WG_OK;
}

TEST(a_half_that_is_stopped_at_once_is_not_started)
{
    stepper idle;
    stepper s;
    start(&idle, 1);
    start(&s, 2);
    bool is_told = true;
    wg_batch_set_interrupt(s.batch, stop_if_told, &is_told);
    ck_assert_int_eq(wg_batch_start_half(s.batch, 1, s.advice, &s.arrays, NULL), WG_ERROR_STOPPED);
    is_told = false;
    step_whole(&idle);
    step_whole(&s);
    require_alike(&idle, &s);
    wg_batch_free(idle.batch);
    wg_batch_free(s.batch);
}

/* The batch is long enough that its thread looks at the alarm, and by then it is time to ask. */
TEST_EACH(a_half_asks_the_interrupt_that_replaced_its_own, 2)
{
    enum {
        MANY = 128
    };
    const bool is_replaced = _i == 1;
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel");
    wg_batch *batch = NULL;
    wg_error err;
    REQUIRE_OK(wg_batch_new(rules, MANY, 1, 3, &batch, &err));
    wg_action actions[MANY];
    for (int32_t at = 0; at < MANY; at++)
        wg_state_legal(wg_batch_state(batch, at), &actions[at], 1);
    const uint64_t before = wg_state_hash(wg_batch_state(batch, 0));

    const wg_batch_arrays arrays = {.size = sizeof arrays};
    bool is_told = false;
    bool never = false;
    wg_batch_set_interrupt(batch, stop_if_told, &is_told);
    REQUIRE_OK(wg_batch_start_half(batch, 0, actions, &arrays, &err));
    is_told = true;
    if (is_replaced)
        wg_batch_set_interrupt(batch, stop_if_told, &never);
    for (const clock_t began = clock(); clock() - began < CLOCKS_PER_SEC / 50;)
        continue;
    ck_assert_int_eq(wg_batch_finish_half(batch, 0, &err), is_replaced ? WG_OK : WG_ERROR_STOPPED);
    ck_assert((wg_state_hash(wg_batch_state(batch, 0)) != before) == is_replaced);
    wg_batch_free(batch);
    wg_rules_free(rules);
}
