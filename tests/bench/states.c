/* Jobs on one state: random play, copies and search. */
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

/* A search may stop short of its budget, so iterations are counted by the estimates that end them.
 */
static wg_status count_estimate(void *user, const wg_state *state, int32_t player, int32_t *value)
{
    ++*(int64_t *)user;
    *value = wg_state_evaluate(state, player);
    return WG_OK;
}

/* Every round searches the same positions, which lie along one random game. */
void search(subject *on, int64_t repeats, sample *out)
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
