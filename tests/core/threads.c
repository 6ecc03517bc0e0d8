/* Threads share rules, and read one state, without changing what any of them gets. */
#include "support/test.h"

#include <pthread.h>

enum {
    THREADS = 4,
    GAMES = 20,
    CLONES = 5000
};

typedef struct {
    const wg_state *shared;
    wg_state *own; /* the worker frees it */
    uint64_t seed;
    uint64_t digest;
} worker;

static void *play(void *argument)
{
    worker *w = argument;
    wg_rng rng;
    wg_rng_seed(&rng, w->seed);
    for (int i = 0; i < CLONES && w->shared; i++) {
        wg_state *clone = clone_of(w->shared);
        w->digest += wg_state_hash(clone) + (uint64_t)wg_state_legal(w->shared, NULL, 0);
        w->digest += i % 100 ? 0 : wg_state_view(w->shared, 0, NULL, 0);
        wg_state_free(clone);
    }
    for (int i = 0; i < GAMES; i++) {
        wg_state *state = new_state(wg_state_rules(w->own), wg_rng_next(&rng), 0);
        play_randomly(state, &rng, 2000);
        w->digest = w->digest * 31 + wg_state_hash(state);
        wg_state_free(state);
    }
    wg_state_free(w->own);
    return NULL;
}

/* Without a shared state, it is one of the workers that lets go of the rules last. */
static void compare_with_one_thread(const char *spec, bool share_a_state)
{
    wg_rules *rules = rules_from_spec(spec);
    wg_state *shared = share_a_state ? new_state(rules, 1, 0) : NULL;
    worker alone[THREADS];
    worker together[THREADS];
    for (int i = 0; i < THREADS; i++) {
        alone[i] = (worker){shared, new_state(rules, 1, 0), (uint64_t)i, 0};
        together[i] = (worker){shared, new_state(rules, 1, 0), (uint64_t)i, 0};
        play(&alone[i]);
    }
    wg_rules_free(rules);

    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_create(&threads[i], NULL, play, &together[i]) == 0, "no thread");
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < THREADS; i++)
        ck_assert_uint_eq(together[i].digest, alone[i].digest);
    wg_state_free(shared);
}

TEST(threads_share_rules_and_read_one_state)
{
    for (int32_t game = 0; game < wg_game_count(); game++)
        compare_with_one_thread(wg_game_name(game), true);
}

TEST(the_last_thread_frees_the_rules)
{
    compare_with_one_thread("battle-cry+stevenson", false);
}
