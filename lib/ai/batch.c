/* Stepping many states in one call. */
#include <wargame/ai.h>

#include "ai/pool.h"
#include "ai/seeds.h"
#include "core/error.h"

#define MAX_STATES (1 << 20)

typedef struct slot {
    wg_state *state;
    wg_state *before; /* the call in progress, to go back to if any state fails */
    uint64_t games, games_before;
} slot;

/* A worker's run of slots, and how far it got. */
typedef struct share {
    int32_t first, reached;
    wg_status status;
    wg_error err;
} share;

struct wg_batch {
    wg_allocator allocator;
    wgi_pool *pool;
    share *shares;
    uint64_t seed;
    size_t observation_size, action_count;

    /* The call in progress. */
    wg_status (*change)(wg_batch *batch, int32_t index, wg_error *err);
    const wg_action *actions;
    wg_batch_arrays arrays;

    int32_t count;
    slot slots[];
};

/* A game can be over before its first decision, if its scenario is odd enough. Those are passed by.
 */
static wg_status next_game(wg_batch *batch, int32_t index, wg_error *err)
{
    slot *at = &batch->slots[index];
    for (int32_t tries = 0; tries < 1000; tries++) {
        const wg_status status =
            wg_state_reset(at->state, wgi_seed_for(batch->seed, (uint64_t)index, at->games++), err);
        if (status != WG_OK || wg_state_player(at->state) != WG_GAME_OVER)
            return status;
    }
    return wgi_fail(err, WG_ERROR_ARGUMENT, "games under these rules end before any decision");
}

static void write_ending(const wg_batch *batch, size_t index)
{
    const wg_batch_arrays *to = &batch->arrays;
    const wg_state *state = batch->slots[index].state;
    const int32_t ending = wg_state_ending(state);
    if (to->ended != NULL)
        to->ended[index] = ending != WG_PLAYING && ending != WG_CUT_SHORT;
    if (to->truncated != NULL)
        to->truncated[index] = ending == WG_CUT_SHORT;
    for (int32_t player = 0; player < 2; player++) {
        const size_t place = 2 * index + (size_t)player;
        if (to->rewards != NULL)
            to->rewards[place] = (float)wg_state_result(state, player);
        if (to->last_observations != NULL && ending != WG_PLAYING)
            wg_state_observe(state, player, to->last_observations + place * batch->observation_size,
                             (int32_t)batch->observation_size);
    }
}

static void write_position(const wg_batch *batch, size_t index)
{
    const wg_batch_arrays *to = &batch->arrays;
    const wg_state *state = batch->slots[index].state;
    const int32_t player = wg_state_player(state);
    const size_t size = batch->observation_size;
    if (to->players != NULL)
        to->players[index] = player;
    if (to->masks != NULL)
        wg_state_mask(state, to->masks + index * batch->action_count, (int32_t)batch->action_count);
    if (to->observations != NULL)
        wg_state_observe(state, player, to->observations + index * size, (int32_t)size);
    if (to->float_observations != NULL)
        wg_state_observe_floats(state, player, to->float_observations + index * size,
                                (int32_t)size);
}

static wg_status restart(wg_batch *batch, int32_t index, wg_error *err)
{
    batch->slots[index].games = 0;
    return next_game(batch, index, err);
}

/* Without actions it only writes the arrays. */
static wg_status step(wg_batch *batch, int32_t index, wg_error *err)
{
    wg_state *state = batch->slots[index].state;
    wg_status status =
        batch->actions != NULL ? wg_state_apply(state, batch->actions[index], err) : WG_OK;
    if (status != WG_OK)
        return status;
    write_ending(batch, (size_t)index);
    if (wg_state_player(state) == WG_GAME_OVER)
        status = next_game(batch, index, err);
    if (status == WG_OK)
        write_position(batch, (size_t)index);
    return status;
}

static void work(void *user, int32_t worker)
{
    wg_batch *batch = user;
    const int64_t workers = wgi_pool_workers(batch->pool);
    const int32_t first = (int32_t)(batch->count * (int64_t)worker / workers);
    const int32_t end = (int32_t)(batch->count * (int64_t)(worker + 1) / workers);
    share *own = &batch->shares[worker];

    wg_status status = WG_OK;
    int32_t index = first;
    for (; status == WG_OK && index < end; index++) {
        slot *at = &batch->slots[index];
        wg_state_copy(at->before, at->state, NULL);
        at->games_before = at->games;
        status = batch->change(batch, index, &own->err);
    }
    own->first = first;
    own->reached = index;
    own->status = status;
}

static wg_status run(wg_batch *batch, wg_error *err)
{
    wgi_pool_run(batch->pool, work, batch);
    const share *end = batch->shares + wgi_pool_workers(batch->pool);
    const share *failed = batch->shares;
    while (failed < end && failed->status == WG_OK)
        failed++;
    if (failed == end)
        return WG_OK;

    for (const share *done = batch->shares; done < end; done++) {
        for (slot *at = batch->slots + done->first; at < batch->slots + done->reached; at++) {
            wg_state_copy(at->state, at->before, NULL);
            at->games = at->games_before;
        }
    }
    wgi_fail(err, failed->status, "state %d of the batch: %s", (int)failed->reached - 1,
             failed->err.message);
    wgi_error_cite(err, failed->err.rule);
    return failed->status;
}

wg_status wg_batch_reset(wg_batch *batch, uint64_t seed, wg_error *err)
{
    if (batch == NULL)
        return wgi_null_argument(err, __func__);
    const uint64_t old_seed = batch->seed;
    batch->seed = seed;
    batch->change = restart;
    const wg_status status = run(batch, err);
    if (status != WG_OK)
        batch->seed = old_seed;
    return status;
}

static wg_status step_all(wg_batch *batch, const wg_action *actions, const wg_batch_arrays *arrays,
                          wg_error *err)
{
    if (!wgi_copy_sized(&batch->arrays, sizeof batch->arrays, arrays))
        return wgi_fail(err, WG_ERROR_VERSION, "the arrays include some from a later release");
    if (batch->arrays.size == 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the arrays need their size");
    batch->actions = actions;
    batch->change = step;
    return run(batch, err);
}

wg_status wg_batch_observe(wg_batch *batch, const wg_batch_arrays *arrays, wg_error *err)
{
    return batch != NULL && arrays != NULL ? step_all(batch, NULL, arrays, err)
                                           : wgi_null_argument(err, __func__);
}

wg_status wg_batch_step(wg_batch *batch, const wg_action *actions, const wg_batch_arrays *arrays,
                        wg_error *err)
{
    return batch != NULL && actions != NULL && arrays != NULL
               ? step_all(batch, actions, arrays, err)
               : wgi_null_argument(err, __func__);
}

const wg_state *wg_batch_state(const wg_batch *batch, int32_t index)
{
    return batch != NULL && wgi_below(index, batch->count) ? batch->slots[index].state : NULL;
}

void wg_batch_free(wg_batch *batch)
{
    if (batch == NULL)
        return;
    wgi_pool_free(batch->pool);
    for (int32_t index = 0; index < batch->count; index++) {
        wg_state_free(batch->slots[index].state);
        wg_state_free(batch->slots[index].before);
    }
    const wg_allocator allocator = batch->allocator;
    wgi_release(&allocator, batch->shares);
    wgi_release(&allocator, batch);
}

wg_status wg_batch_new(const wg_rules *rules, int32_t count, int32_t threads, uint64_t seed,
                       wg_batch **out, wg_error *err)
{
    if (rules == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    if (count < 1 || count > MAX_STATES || threads < 1 || threads > WG_MAX_THREADS)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "a batch has from 1 to %d states, and from 1 to %d threads", MAX_STATES,
                        WG_MAX_THREADS);
    const wg_allocator *allocator = wg_rules_allocator(rules);
    wg_batch *batch = wgi_allocate(allocator, 1, sizeof *batch + (size_t)count * sizeof(slot));
    if (batch == NULL)
        return wgi_out_of_memory(err);
    batch->allocator = *allocator;
    batch->count = count;
    batch->observation_size = (size_t)wg_rules_observation_size(rules);
    batch->action_count = (size_t)wg_rules_action_count(rules);
    batch->pool = wgi_pool_new(allocator, wgi_min(threads, count));
    batch->shares = wgi_allocate(allocator, (size_t)threads, sizeof *batch->shares);

    wg_status status =
        batch->pool != NULL && batch->shares != NULL ? WG_OK : wgi_out_of_memory(err);
    for (slot *at = batch->slots; status == WG_OK && at < batch->slots + count; at++) {
        status = wg_state_new(rules, 0, &at->state, err);
        if (status == WG_OK)
            status = wg_state_clone(at->state, &at->before, err);
    }
    if (status == WG_OK)
        status = wg_batch_reset(batch, seed, err);
    if (status == WG_OK)
        *out = batch;
    else
        wg_batch_free(batch);
    return status;
}
