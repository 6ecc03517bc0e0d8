/* Jobs on a batch: stepping it, and writing its observations. */
#include <stdlib.h>
#include <string.h>

#include "workloads.h"

static size_t values_in(const subject *on)
{
    return (size_t)on->batch_size * (size_t)wg_rules_observation_size(on->rules);
}

static void pick_all(subject *on, const wg_batch *batch, wg_action *picks)
{
    for (int32_t at = 0; at < on->batch_size; at++)
        picks[at] = pick(on, wg_batch_state(batch, at));
}

static void step_unobserved(wg_batch *batch, const wg_action *picks)
{
    const wg_batch_arrays none = {.size = sizeof none};
    wg_error err;
    require(wg_batch_step(batch, picks, &none, &err), &err);
}

/* Every batch of one size has the same games. */
static wg_batch *open_batch(subject *on, int32_t threads)
{
    enum {
        OPENING = 1000 /* decisions */
    };
    wg_error err;
    wg_batch *batch;
    require(wg_batch_new(on->rules, on->batch_size, threads, 1, &batch, &err), &err);
    wg_rng_seed(&on->rng, 1);
    for (int32_t step = 0; step < OPENING; step++) {
        pick_all(on, batch, on->picks);
        step_unobserved(batch, on->picks);
    }
    return batch;
}

void add_batch(subject *to, int32_t size, int32_t threads)
{
    to->batch_size = size;
    to->picks = allocate((size_t)size, sizeof *to->picks);
    to->batch = open_batch(to, threads);
    to->arrays = (wg_batch_arrays){.size = sizeof to->arrays};

    /* One buffer serves for the bytes and for the floats. */
    to->arrays.observations = allocate(values_in(to), sizeof(float));
    to->arrays.masks = allocate((size_t)size, (size_t)to->capacity);
    to->arrays.players = allocate((size_t)size, sizeof *to->arrays.players);
    to->arrays.rewards = allocate((size_t)size, 2 * sizeof *to->arrays.rewards);
    to->arrays.ended = allocate((size_t)size, 1);
    to->arrays.truncated = allocate((size_t)size, 1);
}

/* The caller's picks are timed too. */
void play_batch(subject *on, int64_t repeats, sample *out)
{
    wg_error err;
    const double start = cpu_seconds();
    for (int64_t step = 0; step < repeats; step++) {
        pick_all(on, on->batch, on->picks);
        require(wg_batch_step(on->batch, on->picks, &on->arrays, &err), &err);
    }
    *out = (sample){.seconds = cpu_seconds() - start, .count = repeats * on->batch_size};
}

/* All is timed, by the wall clock: the caller's picks too. */
void play_batch_on_threads(subject *on, int64_t repeats, sample *out)
{
    const double start = wall_seconds();
    play_batch(on, repeats, out);
    out->seconds = wall_seconds() - start;
}

/* The same, but the caller picks for one half while the other steps. */
void play_in_halves(subject *on, int64_t repeats, sample *out)
{
    wg_error err;
    const int32_t size = on->batch_size / 2;
    const double start = wall_seconds();
    for (int64_t turn = 0; turn < 2 * repeats; turn++) {
        const int32_t half = (int32_t)(turn % 2);
        for (int32_t at = half * size; at < (half + 1) * size; at++)
            on->picks[at] = pick(on, wg_batch_state(on->batch, at));
        require(wg_batch_start_half(on->batch, half, on->picks, &on->arrays, &err), &err);
        if (turn > 0)
            require(wg_batch_finish_half(on->batch, 1 - half, &err), &err);
    }
    require(wg_batch_finish_half(on->batch, 1, &err), &err);
    *out = (sample){.seconds = wall_seconds() - start, .count = repeats * on->batch_size};
}

static void observe(subject *on, const wg_batch_arrays *arrays, int64_t repeats, sample *out)
{
    wg_error err;
    const double start = cpu_seconds();
    for (int64_t left = repeats; left > 0; left--)
        require(wg_batch_observe(on->batch, arrays, &err), &err);
    *out = (sample){.seconds = cpu_seconds() - start, .count = repeats * on->batch_size};
}

void observe_bytes(subject *on, int64_t repeats, sample *out)
{
    const wg_batch_arrays arrays = {.size = sizeof arrays, .observations = on->arrays.observations};
    observe(on, &arrays, repeats, out);
    out->bytes = wg_rules_observation_size(on->rules);
}

void observe_floats(subject *on, int64_t repeats, sample *out)
{
    const wg_batch_arrays arrays = {.size = sizeof arrays,
                                    .float_observations = (void *)on->arrays.observations};
    observe(on, &arrays, repeats, out);
}

static void clear(subject *on, size_t value_size, int64_t repeats, sample *out)
{
    void *(*volatile const unoptimised_memset)(void *, int, size_t) = memset;
    const double start = cpu_seconds();
    for (int64_t left = repeats; left > 0; left--)
        unoptimised_memset(on->arrays.observations, 0, values_in(on) * value_size);
    *out = (sample){.seconds = cpu_seconds() - start, .count = repeats * on->batch_size};
}

void clear_bytes(subject *on, int64_t repeats, sample *out)
{
    clear(on, 1, repeats, out);
}

void clear_floats(subject *on, int64_t repeats, sample *out)
{
    clear(on, sizeof(float), repeats, out);
}
