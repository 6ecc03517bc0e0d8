/*
 * Threads share rules, and read one state and one record, without changing what any of them gets.
 * `make check-threads` runs this file under ThreadSanitizer.
 */
#include "support/test.h"

#include <pthread.h>
#include <stdatomic.h>
#include <wargame/ai.h>
#include <wargame/variant.h>

enum {
    THREADS = 8,
    STEPS = 150,
    CLONES = 200,
    BATCH_STATES = 4,
    OWN_HANDLES = 5
};

typedef struct {
    const wg_record *shared; /* or NULL */
    wg_rng rng;
    uint64_t digest;

    /* The worker frees these, starting with a different one on each thread. */
    int first_freed;
    wg_rules *rules;
    wg_state *state;
    wg_record *record;
    wg_bot *bot;
    wg_batch *batch;
} worker;

static void note(worker *w, uint64_t value)
{
    w->digest = w->digest * 31 + value;
}

/* This comes first: a change to the count of holders orders threads, and so could hide a race. */
static void read_shared(worker *w)
{
    const wg_state *state = wg_record_state(w->shared);
    const int32_t size = wg_rules_observation_size(w->rules);
    uint8_t *observation = allocate((size_t)size, 1);
    wg_state_observe(state, 0, observation, size);
    for (int32_t at = 0; at < size; at++)
        note(w, observation[at]);
    free(observation);

    int32_t count;
    wg_action *actions = legal_actions(state, &count);
    int32_t *ratings = allocate((size_t)count + 1, sizeof *ratings);
    wg_state_rate(state, actions, ratings, count);
    for (int32_t at = 0; at < count; at++)
        note(w, (uint64_t)ratings[at] + wg_state_action_text(state, actions[at], NULL, 0));
    free(ratings);
    free(actions);

    note(w, (uint64_t)wg_state_evaluate(state, 0));
    note(w, wg_state_view(state, wg_rng_below(&w->rng, VIEWERS), NULL, 0));
    note(w, wg_state_save(state, NULL, 0));
    note(w, wg_record_save(w->shared, NULL, 0));
    note(w, wg_record_information(w->shared, 1, NULL, 0));
    note(w, wg_rules_describe(w->rules, NULL, 0));
    note(w, (uint64_t)wg_state_check(state, NULL));
    note(w, wg_state_odds(state, random_action(state, &w->rng), NULL, 0, NULL));
}

static void copy_shared(worker *w)
{
    wg_error err;
    for (int i = 0; i < CLONES; i++) {
        wg_state *clone = clone_of(wg_record_state(w->shared));
        note(w, wg_state_hash(clone));
        wg_state_free(clone);
    }
    wg_record *clone;
    REQUIRE_OK(wg_record_clone(w->shared, &clone, &err));
    REQUIRE_OK(wg_record_seek(clone, wg_record_length(clone) / 2, &err));
    note(w, wg_state_hash(wg_record_state(clone)));
    wg_record_free(clone);
}

static void play_with_bot(worker *w)
{
    wg_error err;
    play_randomly(w->state, &w->rng, STEPS);
    note(w, wg_state_hash(w->state));
    for (int i = 0; i < STEPS / 10 && wg_state_player(w->state) != WG_GAME_OVER; i++) {
        wg_action action;
        REQUIRE_OK(wg_bot_choose(w->bot, w->state, &action, &err));
        REQUIRE_OK(wg_state_apply(w->state, action, &err));
    }
    note(w, wg_state_hash(w->state));
}

static void save_and_load(worker *w)
{
    wg_error err;
    record_randomly(w->record, &w->rng, STEPS / 3);
    char *text = saved_record(w->record);
    wg_record *loaded;
    REQUIRE_OK(wg_record_load(w->rules, text, strlen(text), &loaded, &err));
    note(w, wg_state_hash(wg_record_state(loaded)));
    wg_record_free(loaded);
    free(text);
}

static void step_batch(worker *w)
{
    wg_error err;
    const size_t size = (size_t)wg_rules_observation_size(w->rules);
    int32_t players[BATCH_STATES];
    const wg_batch_arrays arrays = {
        .size = sizeof arrays, .observations = allocate(BATCH_STATES, size), .players = players};
    for (int step = 0; step < 3; step++) {
        wg_action actions[BATCH_STATES];
        for (int32_t at = 0; at < BATCH_STATES; at++)
            actions[at] = random_action(wg_batch_state(w->batch, at), &w->rng);
        REQUIRE_OK(wg_batch_step(w->batch, actions, &arrays, &err));
    }
    for (int32_t at = 0; at < BATCH_STATES; at++)
        note(w, wg_state_hash(wg_batch_state(w->batch, at)) + (uint64_t)players[at]);
    free(arrays.observations);
}

static void play_match(worker *w)
{
    wg_error err;
    wg_match_game games[2];
    const wg_match match = {.size = sizeof match,
                            .games = COUNT_OF(games),
                            .threads = 2,
                            .seed = wg_rng_next(&w->rng),
                            .bots = {"random", "random"}};
    REQUIRE_OK(wg_match_play(w->rules, &match, games, &err));
    for (int i = 0; i < COUNT_OF(games); i++)
        note(w, (uint64_t)games[i].decisions);
}

static void free_handles(const worker *w)
{
    for (int i = 0; i < OWN_HANDLES; i++) {
        const int turn = (w->first_freed + i) % OWN_HANDLES;
        wg_rules_free(turn == 0 ? w->rules : NULL);
        wg_state_free(turn == 1 ? w->state : NULL);
        wg_record_free(turn == 2 ? w->record : NULL);
        wg_bot_free(turn == 3 ? w->bot : NULL);
        wg_batch_free(turn == 4 ? w->batch : NULL);
    }
}

static void *work(void *argument)
{
    worker *w = argument;
    if (w->shared) {
        read_shared(w);
        copy_shared(w);
    }
    play_with_bot(w);
    save_and_load(w);
    step_batch(w);
    play_match(w);
    free_handles(w);
    return NULL;
}

static worker new_worker(const wg_rules *rules, const wg_record *shared, int number)
{
    wg_error err;
    const uint64_t seed = (uint64_t)number;
    worker w = {.shared = shared,
                .first_freed = number,
                .rules = wg_rules_hold(rules),
                .state = new_state(rules, seed, 0),
                .record = new_record(rules, seed, 0)};
    wg_rng_seed(&w.rng, seed);
    const char *bot = number == 0 ? "mcts:iterations=2:horizon=1" : "greedy";
    REQUIRE_OK(wg_bot_new(rules, bot, NULL, seed, &w.bot, &err));
    REQUIRE_OK(wg_batch_new(rules, BATCH_STATES, 2, seed, &w.batch, &err));
    if (number % 2 == 1)
        REQUIRE_OK(wg_batch_set_opponent(w.batch, "random", NULL, WG_ALTERNATE, &err));
    return w;
}

static void run_on_threads(void *(*job)(void *), void *items, size_t item_size)
{
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        REQUIRE(pthread_create(&threads[i], NULL, job, (char *)items + i * item_size) == 0,
                "no thread");
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

/* Without a shared record, it is one of the workers that lets go of the rules last. */
static void compare_with_one_thread(const char *spec, bool share_a_record)
{
    set_context("%s", spec);
    wg_rules *rules = rules_from_spec(spec);
    wg_record *shared = share_a_record ? new_record(rules, 1, 0) : NULL;
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    if (shared)
        record_randomly(shared, &rng, 40);

    /* The threads go first, so that they would be the ones to fill any cache. */
    worker together[THREADS];
    for (int i = 0; i < THREADS; i++)
        together[i] = new_worker(rules, shared, i);
    wg_rules_free(rules);
    run_on_threads(work, together, sizeof *together);

    rules = rules_from_spec(spec);
    for (int i = 0; i < 2; i++) {
        worker alone = new_worker(rules, shared, i);
        work(&alone);
        ck_assert_uint_eq(together[i].digest, alone.digest);
    }
    wg_rules_free(rules);
    wg_record_free(shared);
}

static const char *const specs[] = {
    "battle-cry+turn-cap=20",
    "battle-cry+turn-cap=20+mulder+stevenson+charges=off",
    "travelbattle+turn-cap=6+horse-artillery+skirmishers",
    "1815:quatre-bras+off-board-movement+wellingtons-reputation",
    "1776:boston+einhorn",
};

TEST_EACH(threads_share_rules_and_read_one_record, COUNT_OF(specs))
{
    compare_with_one_thread(specs[_i], true);
}

TEST(the_last_thread_frees_the_rules)
{
    compare_with_one_thread("battle-cry+turn-cap=20+stevenson", false);
}

typedef struct {
    const wg_builder *builder;
    wg_rules *rules;
} build_job;

static void *build(void *argument)
{
    wg_error err;
    build_job *job = argument;
    REQUIRE_OK(wg_builder_build(job->builder, "battle-cry+x-idle", &job->rules, &err));
    return NULL;
}

static void *free_built(void *argument)
{
    wg_rules_free(((build_job *)argument)->rules);
    return NULL;
}

static void count_release(void *user)
{
    atomic_fetch_add((atomic_int *)user, 1);
}

TEST(threads_build_from_one_builder_and_its_variant_is_released_once)
{
    wg_error err;
    atomic_int releases = 0;
    const wg_variant idle = {.size = sizeof idle,
                             .game = "battle-cry",
                             .name = "x-idle",
                             .user = &releases,
                             .release = count_release};
    wg_builder *builder;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, &idle, &err));

    build_job jobs[THREADS];
    for (int i = 0; i < THREADS; i++)
        jobs[i] = (build_job){builder, NULL};
    run_on_threads(build, jobs, sizeof *jobs);
    wg_builder_free(builder);
    ck_assert_int_eq(releases, 0);
    run_on_threads(free_built, jobs, sizeof *jobs);
    ck_assert_int_eq(releases, 1);
}
