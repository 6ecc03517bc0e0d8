/* Stopping long calls. Nothing is timed: a call that is not stopped ends well, or too late. */
#include <pthread.h>
#include <time.h>
#include <wargame/ai.h>

#include "variants/probe.h"

/* Gives a status of its own from some asking on. */
typedef struct {
    int askings, stop_at;
    pthread_t thread;
} caller;

static caller stopping_at(int asking)
{
    return (caller){.stop_at = asking, .thread = pthread_self()};
}

static wg_status interrupt(void *user)
{
    caller *own = user;
    REQUIRE(pthread_equal(own->thread, pthread_self()), "asked on another thread");
    REQUIRE(own->askings < own->stop_at, "asked again after it said to stop");
    return ++own->askings < own->stop_at ? WG_OK : WG_ERROR_LIMIT;
}

static void nap(long milliseconds)
{
    nanosleep(&(struct timespec){0, milliseconds * 1000000}, NULL);
}

static wg_status evaluate_slowly(void *calls, const wg_state *state, int32_t player, int32_t *value)
{
    if (++*(int *)calls == 1)
        nap(20);
    *value = wg_state_evaluate(state, player);
    return WG_OK;
}

TEST_EACH(a_bot_that_was_stopped_chooses_as_if_it_had_not_been_asked, 2)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, 0);
    int calls = 0;
    const wg_strategy strategy = {sizeof strategy, &calls, .evaluate = evaluate_slowly};
    wg_bot *bots[2];
    wg_error err;
    for (int at = 0; at < 2; at++)
        REQUIRE_OK(wg_bot_new(rules, "mcts:iterations=40", &strategy, 1, &bots[at], &err));
    caller own = stopping_at(1 + _i);
    wg_action actions[2] = {-7, -7};
    wg_bot_set_interrupt(bots[0], interrupt, &own);
    ck_assert_int_eq(wg_bot_choose(bots[0], state, actions, &err), WG_ERROR_LIMIT);
    ck_assert(err.status == WG_ERROR_LIMIT && actions[0] == -7 && calls <= _i);

    own = stopping_at(INT32_MAX);
    for (int step = 0; step < 30; step++) {
        for (int at = 0; at < 2; at++)
            REQUIRE_OK(wg_bot_choose(bots[at], state, &actions[at], &err));
        ck_assert_int_eq(actions[0], actions[1]);
        REQUIRE_OK(wg_state_apply(state, actions[0], &err));
    }
    wg_bot_free(bots[0]);
    wg_bot_free(bots[1]);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST_EACH(a_match_stops_in_the_middle_of_its_games, 3)
{
    wg_rules *rules = rules_from_spec("1815:campaign");
    caller own = stopping_at(6);
    wg_match_game games[16] = {0};
    const wg_match match = {.size = sizeof match,
                            .games = COUNT_OF(games),
                            .threads = (int32_t[]){1, 2, 16}[_i],
                            .bots = {"mcts:iterations=2000", "mcts:iterations=2000"},
                            .user = &own,
                            .interrupt = interrupt};
    wg_error err;
    ck_assert_int_eq(wg_match_play(rules, &match, games, &err), WG_ERROR_LIMIT);
    ck_assert_int_eq(err.status, WG_ERROR_LIMIT);
    for (int at = 0; at < COUNT_OF(games); at++)
        ck_assert_int_eq(games[at].ending, WG_PLAYING);
    wg_rules_free(rules);
}

static wg_status note_progress(void *user, int32_t played)
{
    ((caller *)user)->stop_at = INT32_MAX - played;
    return WG_OK;
}

TEST(an_interrupt_changes_no_game_and_progress_reaches_the_end)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    caller own = stopping_at(INT32_MAX);
    wg_match_game games[2][20];
    wg_match match = {
        .size = sizeof match, .games = 20, .threads = 1, .bots = {"greedy", "random"}};
    wg_error err;
    REQUIRE_OK(wg_match_play(rules, &match, games[0], &err));
    match.threads = 3;
    match.user = &own;
    match.interrupt = interrupt;
    match.progress = note_progress;
    REQUIRE_OK(wg_match_play(rules, &match, games[1], &err));
    ck_assert_mem_eq(games[0], games[1], sizeof games[0]);
    ck_assert_int_eq(own.stop_at, INT32_MAX - 20);
    wg_rules_free(rules);
}

/* The opponent opens one of the two games, so with two threads the caller may be only waiting. */
TEST_EACH(a_stopped_batch_is_as_it_was, 2)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_batch *batch = NULL;
    wg_error err;
    REQUIRE_OK(wg_batch_new(rules, 2, 1 + _i, 1, &batch, &err));
    wg_state *before[2];
    wg_action actions[2];
    for (int at = 0; at < 2; at++) {
        before[at] = clone_of(wg_batch_state(batch, at));
        wg_state_legal(before[at], &actions[at], 1);
    }
    caller own = stopping_at(2);
    wg_batch_set_interrupt(batch, interrupt, &own);
    ck_assert_int_eq(wg_batch_set_opponent(batch, "mcts:iterations=100000:horizon=1000", NULL,
                                           WG_ALTERNATE, &err),
                     WG_ERROR_LIMIT);
    own = stopping_at(1);
    const wg_batch_arrays arrays = {.size = sizeof arrays};
    ck_assert_int_eq(wg_batch_step(batch, actions, &arrays, &err), WG_ERROR_LIMIT);
    own = stopping_at(1);
    ck_assert_int_eq(wg_batch_restart(batch, 0, NULL, &err), WG_ERROR_LIMIT);
    for (int at = 0; at < 2; at++) {
        ck_assert(same_state(wg_batch_state(batch, at), before[at]));
        wg_state_free(before[at]);
    }
    wg_batch_set_interrupt(batch, NULL, NULL);
    REQUIRE_OK(wg_batch_step(batch, actions, &arrays, &err));
    wg_batch_free(batch);
    wg_rules_free(rules);
}

TEST(a_soak_stops_in_the_middle_of_a_game)
{
    wg_rules *rules = rules_from_spec("1776:campaign");
    caller own = stopping_at(3);
    const wg_soak soak = {.size = sizeof soak, .games = 1, .user = &own, .interrupt = interrupt};
    wg_soak_report report = {.size = sizeof report};
    ck_assert_int_eq(wg_soak_play(rules, &soak, &report, NULL), WG_ERROR_LIMIT);
    ck_assert(report.games == 0 && report.promise[0] == '\0');
    wg_rules_free(rules);
}

static wg_status play_slowly(void *cards, wg_context *context, int32_t card)
{
    (void)context;
    (void)card;
    ++*(int *)cards;
    nap(5);
    return WG_OK;
}

/* A whole playout plays dozens of cards. The first uses up the budget, which is seen in 8 steps. */
TEST(a_budget_in_time_is_kept_within_a_playout)
{
    static const wg_bc_hooks hooks = {.size = sizeof hooks, .card_played = play_slowly};
    int cards = 0;
    const wg_variant probe = {PROBE, .hooks = &hooks, .user = &cards};
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_bot *bot = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, &probe, &err));
    REQUIRE_OK(wg_builder_build(builder, "battle-cry+probe", &rules, &err));
    REQUIRE_OK(wg_bot_new(rules, "mcts:ms=4:horizon=1000", NULL, 1, &bot, &err));
    wg_state *state = new_state(rules, 1, 0);
    wg_action action;
    REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    ck_assert_int_le(cards, 8);
    REQUIRE_OK(wg_state_apply(state, action, &err));
    wg_state_free(state);
    wg_bot_free(bot);
    wg_rules_free(rules);
    wg_builder_free(builder);
}
