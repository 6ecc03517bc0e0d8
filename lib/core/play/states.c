#include "core/play/states.h"

#include <string.h>

#include "base/hash.h"
#include "core/play/engine.h"
#include "core/state/fields.h"
#include "core/variant/context.h"

void wgi_state_clear(wg_state *state, const wg_rules *rules)
{
    memset(state, 0, rules->state_bytes);
    state->rules = rules;
    state->tables = rules->tables;
    state->legal_offset = (uint32_t)rules->legal_offset;
    state->winner = WGI_NO_WINNER;
    state->revision = rules->game->revision;
    wgi_fields_reset(state);
}

wg_state *wgi_state_allocate(const wg_rules *rules)
{
    const size_t copies = rules->on_count > 0 ? 2 : 1;
    wg_state *state = wgi_allocate(&rules->arena.allocator, copies, rules->state_bytes);
    if (state != NULL)
        wgi_state_clear(state, wg_rules_hold(rules));
    return state;
}

void wg_state_free(wg_state *state)
{
    if (state == NULL)
        return;
    wg_rules *rules = (wg_rules *)state->rules;
    wgi_release(&rules->arena.allocator, state);
    wg_rules_free(rules);
}

wg_status wg_state_new_in_mode(const wg_rules *rules, uint64_t seed, int32_t mode, wg_state **out,
                               wg_error *err)
{
    if (rules == NULL || out == NULL)
        return wgi_null_argument(err, "wg_state_new");
    if (wgi_check_mode(mode, err) != WG_OK)
        return WG_ERROR_ARGUMENT;
    wg_state *state = wgi_state_allocate(rules);
    if (state == NULL)
        return wgi_out_of_memory(err);

    wgi_call call;
    wgi_open_call(&call, err);
    const wg_status status = wgi_start(state, rules->game->revision, seed, mode, &call);
    if (status == WG_OK)
        *out = state;
    else
        wg_state_free(state);
    return status;
}

wg_status wg_state_new(const wg_rules *rules, uint64_t seed, wg_state **out, wg_error *err)
{
    return wg_state_new_in_mode(rules, seed, 0, out, err);
}

wg_status wg_state_reset(wg_state *state, uint64_t seed, wg_error *err)
{
    if (state == NULL)
        return wgi_null_argument(err, __func__);
    wgi_call call;
    wgi_open_call(&call, err);
    return wgi_start(state, state->rules->game->revision, seed, state->mode, &call);
}

wg_status wg_state_clone(const wg_state *state, wg_state **out, wg_error *err)
{
    if (state == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    wg_state *clone = wgi_state_allocate(state->rules);
    if (clone == NULL)
        return wgi_out_of_memory(err);
    *out = memcpy(clone, state, state->rules->state_bytes);
    return WG_OK;
}

wg_status wg_state_copy(wg_state *dst, const wg_state *src, wg_error *err)
{
    if (dst == NULL || src == NULL)
        return wgi_null_argument(err, __func__);
    if (dst->rules != src->rules)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the two states belong to different rules handles");
    if (dst != src)
        memcpy(dst, src, src->rules->state_bytes);
    return WG_OK;
}

uint64_t wg_state_hash(const wg_state *state)
{
    if (state == NULL)
        return 0;
    uint64_t hash = wgi_hash(state->ending, (uint64_t)(uint8_t)state->winner << 8);
    WGI_EACH_STEP (step, state) {
        const int16_t words[] = {(int16_t)(step->kind * 2 + step->player), step->args[0],
                                 step->args[1], step->args[2]};
        hash = wgi_hash_shorts(hash, words, 4);
    }
    return wgi_fields_hash(state, state->rules->game->hash(state, hash));
}

static void restart_secret_steps(wg_state *state, int32_t viewer)
{
    for (uint8_t at = 0; at < state->depth; at++) {
        wgi_step *step = &state->steps[at];
        const wgi_variant_step *own = state->rules->steps[step->kind].own;
        if (own != NULL && (own->def.flags & WG_STEP_RESTARTS) != 0 && step->player != viewer) {
            memset(step->args, 0, sizeof step->args);
            state->depth = at + 1;
        }
    }
}

static void resample_variants(wg_state *state, int32_t player, wg_rng *rng)
{
    for (wg_context context = wgi_all_variants(state, WGI_WRITE); wgi_next_in_chain(&context);) {
        const wg_variant *def = &context.variant->def;
        if (def->resample != NULL)
            wgi_returned(&context, def->resample(def->user, &context, player, rng));
    }
}

wg_status wg_state_resample(wg_state *state, int32_t viewer, uint64_t seed, wg_error *err)
{
    if (state == NULL)
        return wgi_null_argument(err, __func__);
    if (viewer == WG_REFEREE) {
        wgi_rng_seed_streams(state->streams, WGI_COUNT(state->streams), seed);
        return WG_OK;
    }
    if (!wgi_is_viewer(viewer))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "there is no viewer %d", (int)viewer);

    wgi_call call;
    wgi_open_call(&call, err);
    wgi_begin_change(state, &call);
    wg_rng streams[3];
    wgi_rng_seed_streams(streams, WGI_COUNT(streams), seed);
    memcpy(state->streams, streams, sizeof state->streams);

    wg_rng *rng = &streams[2];
    wgi_fields_forget(state, viewer);
    restart_secret_steps(state, viewer);
    if (state->rules->game->resample != NULL)
        state->rules->game->resample(state, viewer, rng);
    if (viewer == WG_SPECTATOR) {
        /* Variants redraw for a player, so they do it for each in turn. */
        resample_variants(state, 0, rng);
        wgi_fields_forget(state, 1);
        resample_variants(state, 1, rng);
    } else {
        resample_variants(state, viewer, rng);
    }
    return wgi_end_change(state);
}

int32_t wg_state_known_to(const wg_state *state)
{
    return state != NULL ? wgi_known_to(state) : WG_INVALID;
}

wg_status wgi_inspect_copy(const wg_state *state,
                           wg_status (*ask)(const wg_state *state, void *user), void *user,
                           wg_error *err)
{
    wg_state *copy = NULL;
    wg_status status = wg_state_clone(state, &copy, err);
    if (copy == NULL)
        return status;

    /* What `ask` says after a fault is not to be trusted, so the fault is reported last. */
    wg_error fault;
    wgi_call call;
    wgi_open_call(&call, &fault);
    copy->call = &call;
    status = ask(copy, user);
    wg_state_free(copy);
    if (call.status != WG_OK && err != NULL)
        *err = fault;
    return call.status != WG_OK ? call.status : status;
}

wg_status wgi_inspect(const wg_state *state, wg_status (*ask)(const wg_state *state, void *user),
                      void *user, wg_error *err)
{
    return state->rules->has_callers_variant ? wgi_inspect_copy(state, ask, user, err)
                                             : ask(state, user);
}
