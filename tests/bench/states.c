/* Jobs on one state: random play and copies. */
#include <stdbool.h>
#include <string.h>

#include "workloads.h"

void play_games(subject *on, int64_t repeats, sample *out)
{
    wg_error err;
    int64_t decisions = 0;
    const double start = cpu_seconds();
    for (int64_t game = 0; game < repeats; game++) {
        wg_status status = wg_state_reset(on->state, wg_rng_next(&on->rng), &err);
        for (wg_action action; status == WG_OK && (action = pick(on, on->state)) >= 0; decisions++)
            status = wg_state_apply(on->state, action, &err);
        require(status, &err);
    }
    *out = (sample){.seconds = cpu_seconds() - start, .count = decisions, .games = repeats};
}

/* How fast bytes are copied depends on where they lie, so both jobs copy between two states. */
static void copy(subject *on, int64_t repeats, bool by_memcpy, sample *out)
{
    wg_error err;
    wg_state *spare;
    require(wg_state_clone(on->state, &spare, &err), &err);
    const size_t bytes = (size_t)wg_rules_state_size(on->rules);
    void *(*volatile const unoptimised_memcpy)(void *, const void *, size_t) = memcpy;

    const double start = cpu_seconds();
    for (int64_t left = by_memcpy ? repeats : 0; left > 0; left--)
        unoptimised_memcpy(spare, on->state, bytes);
    for (int64_t left = by_memcpy ? 0 : repeats; left > 0; left--)
        wg_state_copy(spare, on->state, NULL);
    *out = (sample){.seconds = cpu_seconds() - start, .count = repeats, .bytes = (int64_t)bytes};
    wg_state_free(spare);
}

void copy_states(subject *on, int64_t repeats, sample *out)
{
    copy(on, repeats, false, out);
}

void copy_bytes(subject *on, int64_t repeats, sample *out)
{
    copy(on, repeats, true, out);
}
