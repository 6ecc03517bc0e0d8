#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "workloads.h"

static double seconds_on(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double cpu_seconds(void)
{
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double wall_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

static _Noreturn void give_up(const char *why)
{
    fprintf(stderr, "bench: %s\n", why);
    exit(EXIT_FAILURE);
}

void require(wg_status status, const wg_error *err)
{
    if (status != WG_OK)
        give_up(err->message);
}

void *allocate(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (block == NULL)
        give_up("out of memory");
    return block;
}

/* Goes before each of the library's blocks, so that its memory can be counted. */
typedef union header {
    size_t bytes;
    max_align_t alignment;
} header;

static void *count_in(void *user, size_t bytes)
{
    header *block = malloc(sizeof *block + bytes);
    if (block == NULL)
        return NULL;
    block->bytes = bytes;
    ((subject *)user)->bytes_held += bytes;
    return block + 1;
}

static void count_out(void *user, void *memory)
{
    header *block = (header *)memory - 1;
    ((subject *)user)->bytes_held -= block->bytes;
    free(block);
}

subject *new_subject(const char *spec, const char *scenario)
{
    subject *made = allocate(1, sizeof *made);
    made->spec = spec;
    wg_rng_seed(&made->rng, 1);

    wg_error err;
    const wg_allocator counting = {sizeof counting, made, count_in, count_out};
    require(wg_builder_new(&counting, &made->builder, &err), &err);
    if (scenario != NULL)
        require(wg_builder_set_scenario(made->builder, scenario, strlen(scenario), &err), &err);
    require(wg_builder_build(made->builder, spec, &made->rules, &err), &err);
    require(wg_state_new(made->rules, 1, &made->state, &err), &err);
    made->capacity = wg_rules_action_count(made->rules);
    made->legal = allocate((size_t)made->capacity, sizeof *made->legal);
    return made;
}

void play_on(subject *on, int32_t decisions)
{
    wg_error err;
    for (; decisions > 0 || wg_state_player(on->state) == WG_GAME_OVER; decisions--) {
        const wg_action action = pick(on, on->state);
        require(action >= 0 ? wg_state_apply(on->state, action, &err)
                            : wg_state_reset(on->state, wg_rng_next(&on->rng), &err),
                &err);
    }
}
