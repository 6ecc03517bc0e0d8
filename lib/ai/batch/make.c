/* Making a batch, and choosing its bots. */

#include "ai/batch/shares.h"

#define MAX_STATES (1 << 20)
#define MAX_ENTRIES (1 << 16)

static int32_t bots_in_table(const wg_batch *batch)
{
    return wgi_pool_workers(batch->pool) * batch->entry_count;
}

static void free_bots(const wg_batch *batch, wg_bot **bots)
{
    for (int32_t at = 0; bots != NULL && at < bots_in_table(batch); at++)
        wg_bot_free(bots[at]);
    wgi_release(&batch->allocator, bots);
}

/* The caller frees `out`, whatever the status. */
static wg_status make_bots(const wg_batch *batch, const char *spec, const wg_strategy *strategy,
                           wg_bot ***out, wg_error *err)
{
    const int32_t count = bots_in_table(batch);
    wg_bot **bots = *out = wgi_allocate(&batch->allocator, (size_t)count, sizeof(wg_bot *));
    if (bots == NULL)
        return wgi_out_of_memory(err);
    wg_status status = WG_OK;
    for (int32_t at = 0; status == WG_OK && at < count; at++) {
        const wg_rules *rules = batch->entries[at % batch->entry_count].rules;
        status = wg_bot_new(rules, spec, strategy, 0, &bots[at], err);
    }
    return status;
}

wg_status wg_batch_set_opponent(wg_batch *batch, const char *bot, const wg_strategy *strategy,
                                int32_t player, wg_error *err)
{
    if (batch == NULL)
        return wgi_null_argument(err, __func__);
    if (player != WG_ALTERNATE && !wgi_below(player, 2))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the caller is player 0, 1 or WG_ALTERNATE, not %d",
                        (int)player);
    if (wgi_require_idle(batch, err) != WG_OK)
        return WG_ERROR_ARGUMENT;
    const wgi_opponent old = batch->opponent;
    wgi_opponent chosen = {.callers_side = player};
    wg_status status = bot != NULL ? make_bots(batch, bot, strategy, &chosen.bots, err) : WG_OK;
    if (status == WG_OK) {
        batch->opponent = chosen;
        status = wg_batch_reset(batch, batch->seed, err);
    }
    batch->opponent = status == WG_OK ? chosen : old;
    free_bots(batch, status == WG_OK ? old.bots : chosen.bots);
    return status;
}

void wg_batch_set_interrupt(wg_batch *batch, wg_interrupt interrupt, void *user)
{
    if (batch != NULL) {
        batch->interrupt = interrupt;
        batch->user = user;
    }
}

const wg_state *wg_batch_state(const wg_batch *batch, int32_t index)
{
    if (batch == NULL || !wgi_below(index, batch->count))
        return NULL;
    return wgi_half_of(batch, index)->job == NULL ? batch->slots[index].seat.state : NULL;
}

void wg_batch_free(wg_batch *batch)
{
    if (batch == NULL)
        return;
    wgi_abandon_runs(batch);
    free_bots(batch, batch->opponent.bots);
    free_bots(batch, batch->labellers);
    wgi_stop_shares(batch);
    for (int32_t index = 0; index < batch->count; index++)
        wgi_free_slot(&batch->slots[index], &batch->allocator);
    for (int32_t at = 0; at < batch->entry_count; at++)
        wgi_close_entry(&batch->entries[at]);
    const wg_allocator allocator = batch->allocator;
    wgi_release(&allocator, batch->entries);
    wgi_release(&allocator, batch);
}

static wg_status check_settings(const wg_batch_settings *settings, wg_error *err)
{
    if (settings->size == 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the settings need their size");
    if (settings->count < 1 || settings->count > MAX_STATES || settings->threads < 1 ||
        settings->threads > WG_MAX_THREADS)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "a batch has from 1 to %d states, and from 1 to %d threads, not %d and %d",
                        MAX_STATES, WG_MAX_THREADS, (int)settings->count, (int)settings->threads);
    if (settings->rules == NULL || settings->rules_count < 1 || settings->rules_count > MAX_ENTRIES)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a batch has from 1 to %d rules", MAX_ENTRIES);
    for (int32_t at = 0; at < settings->rules_count; at++)
        if (settings->rules[at] == NULL)
            return wgi_fail(err, WG_ERROR_ARGUMENT, "rules %d of the batch are NULL", (int)at);
    if ((settings->mode & WG_EXPLICIT_CHANCE) != 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "a batch rolls its own dice, so its mode cannot have WG_EXPLICIT_CHANCE");
    return WG_OK;
}

/* Also finds the widths of the rows. */
static wg_status open_entries(wg_batch *batch, const wg_batch_settings *settings, wg_error *err)
{
    const size_t count = (size_t)settings->rules_count;
    batch->entries = wgi_allocate(&batch->allocator, count, sizeof *batch->entries);
    if (batch->entries == NULL)
        return wgi_out_of_memory(err);
    batch->entry_count = settings->rules_count;

    int32_t widest = 0;
    int32_t prefetched = 1024;
    for (int32_t at = 0; at < batch->entry_count; at++) {
        wgi_batch_entry *entry = &batch->entries[at];
        const wg_status status = wgi_open_entry(entry, settings, at, err);
        if (status != WG_OK)
            return status;
        batch->has_callers_variant |= wg_rules_has_callers_variant(entry->rules);
        widest = wgi_max(widest, entry->action_count);
        prefetched = wgi_min(prefetched, wg_rules_state_size(entry->rules));
        if (at > 0 && settings->observer == NULL && batch->unlike.status == WG_OK)
            (void)wgi_compare_layouts(entry, &batch->entries[0], &batch->unlike);
    }
    batch->action_count = (size_t)widest;
    batch->prefetched_bytes = (size_t)prefetched;
    batch->observation_size =
        (size_t)(settings->observer != NULL ? wg_observer_size(settings->observer)
                                            : wg_rules_observation_size(settings->rules[0]));
    return WG_OK;
}

static wg_status fill(wg_batch *batch, const wg_batch_settings *settings, wg_error *err)
{
    wg_status status = open_entries(batch, settings, err);
    if (status == WG_OK)
        status = wgi_start_shares(batch, settings->threads, err);
    if (status == WG_OK && settings->bot != NULL)
        status = make_bots(batch, settings->bot, settings->strategy, &batch->labellers, err);
    for (int32_t index = 0; status == WG_OK && index < batch->count; index++)
        status = wgi_seat_slot(&batch->slots[index], &batch->entries[index % batch->entry_count],
                               &batch->allocator, err);
    return status == WG_OK ? wg_batch_reset(batch, settings->seed, err) : status;
}

wg_status wg_batch_new_with(const wg_batch_settings *settings, wg_batch **out, wg_error *err)
{
    if (settings == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    wg_batch_settings own;
    if (!wgi_copy_sized(&own, sizeof own, settings))
        return wgi_fail(err, WG_ERROR_VERSION, "the settings include some from a later release");
    wg_status status = check_settings(&own, err);
    if (status != WG_OK)
        return status;

    const wg_allocator *allocator = wg_rules_allocator(own.rules[0]);
    const size_t bytes = sizeof(wg_batch) + (size_t)own.count * sizeof(wgi_slot);
    wg_batch *batch = wgi_allocate(allocator, 1, bytes);
    if (batch == NULL)
        return wgi_out_of_memory(err);
    batch->allocator = *allocator;
    batch->count = own.count;
    batch->simd = wgi_best_simd();
    status = fill(batch, &own, err);
    if (status == WG_OK)
        *out = batch;
    else
        wg_batch_free(batch);
    return status;
}

wg_status wg_batch_new(const wg_rules *rules, int32_t count, int32_t threads, uint64_t seed,
                       wg_batch **out, wg_error *err)
{
    if (rules == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    const wg_batch_settings settings = {.size = sizeof settings,
                                        .rules = &rules,
                                        .rules_count = 1,
                                        .count = count,
                                        .threads = threads,
                                        .seed = seed};
    return wg_batch_new_with(&settings, out, err);
}
