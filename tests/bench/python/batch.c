/* Drives a batch from C, for compare.py to measure the vector environment against. */
#include <stdlib.h>
#include <time.h>
#include <wargame/ai.h>

static double cpu_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static wg_batch_arrays allocate_arrays(const wg_rules *rules, size_t count, int32_t floats)
{
    const size_t size = (size_t)wg_rules_observation_size(rules);
    return (wg_batch_arrays){
        .size = sizeof(wg_batch_arrays),
        .observations = floats ? NULL : calloc(count, size),
        .float_observations = floats ? calloc(count, size * sizeof(float)) : NULL,
        .masks = calloc(count, (size_t)wg_rules_action_count(rules)),
        .players = calloc(count, sizeof(int32_t)),
        .rewards = calloc(count, 2 * sizeof(float)),
        .ended = calloc(count, 1),
        .truncated = calloc(count, 1),
        .last_observations = calloc(count, 2 * size),
    };
}

static void free_arrays(const wg_batch_arrays *arrays)
{
    free(arrays->observations);
    free(arrays->float_observations);
    free(arrays->masks);
    free(arrays->players);
    free(arrays->rewards);
    free(arrays->ended);
    free(arrays->truncated);
    free(arrays->last_observations);
}

/*
 * Plays `steps` rows of `count` actions against the random bot, writing one set of arrays or two by
 * turns. Gives the time, or -1 on failure.
 */
double replay(const char *spec, uint64_t seed, const wg_action *actions, int32_t steps,
              int32_t count, int32_t floats, int32_t sets)
{
    wg_rules *rules = NULL;
    if (wg_rules_new(spec, &rules, NULL) != WG_OK)
        return -1;
    const wg_batch_arrays arrays[2] = {allocate_arrays(rules, (size_t)count, floats),
                                       allocate_arrays(rules, (size_t)count, floats)};
    wg_batch *batch = NULL;
    wg_status status = wg_batch_new(rules, count, 1, seed, &batch, NULL);
    if (status == WG_OK)
        status = wg_batch_set_opponent(batch, "random", NULL, WG_ALTERNATE, NULL);
    for (int32_t set = 0; status == WG_OK && set < sets; set++)
        status = wg_batch_observe(batch, &arrays[set], NULL);

    const double start = cpu_seconds();
    for (int32_t step = 0; status == WG_OK && step < steps; step++)
        status = wg_batch_step(batch, actions + (size_t)step * (size_t)count, &arrays[step % sets],
                               NULL);
    const double seconds = cpu_seconds() - start;

    wg_batch_free(batch);
    free_arrays(&arrays[0]);
    free_arrays(&arrays[1]);
    wg_rules_free(rules);
    return status == WG_OK ? seconds : -1;
}
