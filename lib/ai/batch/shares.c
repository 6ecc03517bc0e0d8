#include "ai/batch/shares.h"

#define FEWEST_TOGETHER 8

wg_status wgi_start_shares(wg_batch *batch, int32_t threads, wg_error *err)
{
    batch->pool = wgi_pool_new(&batch->allocator, wgi_min(threads, batch->count));
    if (batch->pool == NULL)
        return wgi_out_of_memory(err);
    const int64_t workers = wgi_pool_workers(batch->pool);
    batch->shares = wgi_allocate(&batch->allocator, (size_t)workers, sizeof *batch->shares);
    if (batch->shares == NULL)
        return wgi_out_of_memory(err);

    for (int64_t worker = 0; worker < workers; worker++)
        batch->shares[worker] =
            (wgi_share){.worker = (int32_t)worker,
                        .first = (int32_t)(batch->count * worker / workers),
                        .end = (int32_t)(batch->count * (worker + 1) / workers),
                        .watch = {.alarm = &batch->alarm, .is_callers = worker == 0}};
    return WG_OK;
}

void wgi_stop_shares(wg_batch *batch)
{
    wgi_pool_free(batch->pool);
    wgi_release(&batch->allocator, batch->shares);
}

/*
 * Cores differ in speed, and a call lasts as long as its slowest worker. So after each step a
 * worker hands a few slots to a neighbour who finished sooner. Most stay in their core's cache.
 */
static void even_out_shares(wg_batch *batch)
{
    const int32_t workers = wgi_pool_workers(batch->pool);
    const int32_t few = wgi_max(1, batch->count / workers / 128);
    for (int32_t worker = 0; worker + 1 < workers; worker++) {
        wgi_share *own = &batch->shares[worker];
        wgi_share *next = own + 1;
        const int32_t border =
            own->end + (wgi_pool_was_slower_than_next(batch->pool, worker) ? -few : few);
        if (own->first < border && border < next->end)
            own->end = next->first = border;
    }
}

static void look(void *user, int32_t worker)
{
    wg_batch *batch = user;
    (void)wgi_look(&batch->shares[worker].watch);
}

/*
 * Slots take the entries in turn. To visit those of one entry together keeps its tables in the
 * nearest cache. But where a caller's code may run, it must not be called again once it has failed.
 */
int32_t wgi_stride_of(const wg_batch *batch, const wgi_share *share)
{
    const bool may_call_back =
        batch->has_callers_variant || batch->opponent.bots != NULL || batch->labellers != NULL;
    const int32_t slots_each = (share->end - share->first) / batch->entry_count;
    return may_call_back || slots_each < FEWEST_TOGETHER ? 1 : batch->entry_count;
}

wg_status wgi_run_shares(wg_batch *batch, wgi_job *job, bool changes, wg_error *err)
{
    batch->runs++;
    wgi_set_alarm(&batch->alarm);
    wgi_pool_run(batch->pool, job, batch->alarm.interrupt != NULL ? look : NULL, batch);
    const wgi_share *end = batch->shares + wgi_pool_workers(batch->pool);
    const wgi_share *failed = batch->shares;
    while (failed < end && failed->status == WG_OK)
        failed++;
    if (failed == end && batch->alarm.status == WG_OK) {
        even_out_shares(batch);
        return WG_OK;
    }

    for (int32_t index = 0; changes && index < batch->count; index++)
        if (batch->slots[index].last_run == batch->runs)
            wgi_go_back(&batch->slots[index]);
    if (batch->alarm.status != WG_OK)
        return wgi_unless_stopped(&batch->alarm, WG_OK, err);
    wgi_fail(err, failed->status, "state %d of the batch: %s", (int)failed->culprit,
             failed->err.message);
    wgi_error_cite(err, failed->err.rule);
    return failed->status;
}
