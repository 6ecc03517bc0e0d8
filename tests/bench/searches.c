/* Jobs that search: the bot `mcts`, and the batched search. */
#include <stdlib.h>

#include "workloads.h"

/* A search may stop short of its budget, so the estimates that end iterations are counted. */
static wg_status count_estimate(void *user, const wg_state *state, int32_t player, int32_t *value)
{
    ++*(int64_t *)user;
    *value = wg_state_evaluate(state, player);
    return WG_OK;
}

/* Every round searches the same positions, which lie along one random game. */
void search_by_bot(subject *on, int64_t repeats, sample *out)
{
    enum {
        DECISIONS_APART = 101
    };
    *out = (sample){0};
    const wg_strategy counter = {
        .size = sizeof counter, .user = &out->count, .evaluate = count_estimate};
    wg_error err;
    wg_bot *bot;
    require(wg_bot_new(on->rules, "mcts:iterations=32", &counter, 1, &bot, &err), &err);
    require(wg_state_reset(on->state, 1, &err), &err);
    wg_rng_seed(&on->rng, 1);
    for (int64_t position = 0; position < repeats; position++) {
        play_on(on, DECISIONS_APART);
        wg_action chosen;
        const double start = cpu_seconds();
        require(wg_bot_choose(bot, on->state, &chosen, &err), &err);
        out->seconds += cpu_seconds() - start;
    }
    wg_bot_free(bot);
}

void add_search(subject *to, int32_t simulations, int32_t observer_flags)
{
    wg_error err;
    wg_observer *observer;
    require(wg_observer_new(to->rules, observer_flags, &observer, &err), &err);
    const wg_rules *rules = to->rules;
    const wg_search_settings settings = {.size = sizeof settings,
                                         .rules_count = 1,
                                         .rules = &rules,
                                         .roots = to->batch_size,
                                         .simulations = simulations,
                                         .observer = observer,
                                         .gumbel_scale = 1};
    require(wg_search_new(&settings, &to->search, &err), &err);
    to->leaves = (wg_search_leaves){
        .size = sizeof to->leaves,
        .observations = allocate((size_t)to->batch_size, (size_t)wg_observer_size(observer)),
        .masks = to->arrays.masks};
    wg_observer_free(observer);
}

/* The roots are the batch's games, and every logit and value is 0. It counts simulations. */
void search_batch(subject *on, int64_t repeats, sample *out)
{
    const size_t count = (size_t)on->batch_size;
    const wg_state **roots = allocate(count, sizeof(const wg_state *));
    for (int32_t at = 0; at < on->batch_size; at++)
        roots[at] = wg_batch_state(on->batch, at);
    float *zeros = allocate(count * (size_t)on->capacity, sizeof *zeros);
    const wg_search_results results = {
        .size = sizeof results,
        .actions = on->picks,
        .policy = allocate(count * (size_t)on->capacity, sizeof *results.policy)};

    wg_error err;
    wg_search_leaves *leaves = &on->leaves;
    int64_t advances = 0;
    const double start = cpu_seconds();
    for (int64_t left = repeats; left > 0; left--) {
        require(wg_search_start(on->search, roots, on->batch_size, 1, leaves, &err), &err);
        for (; !leaves->is_finished; advances++)
            require(wg_search_advance(on->search, zeros, zeros, leaves, &err), &err);
        require(wg_search_finish(on->search, &results, &err), &err);
    }

    /* One advance of each search only evaluates the roots. */
    *out =
        (sample){.seconds = cpu_seconds() - start, .count = (advances - repeats) * on->batch_size};
    free(results.policy);
    free(zeros);
    free((void *)roots);
}
