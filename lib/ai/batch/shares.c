#include "ai/batch/shares.h"

#define FEWEST_TOGETHER 8

static bool divide(wg_batch *batch, wgi_part *part, int32_t first, int32_t end)
{
    const int64_t workers = wgi_pool_workers(batch->pool);
    part->batch = batch;
    part->first = first;
    part->end = end;
    part->shares = wgi_allocate(&batch->allocator, (size_t)workers, sizeof *part->shares);
    for (int64_t worker = 0; part->shares != NULL && worker < workers; worker++)
        part->shares[worker] =
            (wgi_share){.part = part,
                        .worker = (int32_t)worker,
                        .first = first + (int32_t)((end - first) * worker / workers),
                        .end = first + (int32_t)((end - first) * (worker + 1) / workers),
                        .watch = {.alarm = &part->alarm, .is_callers = worker == 0}};
    return part->shares != NULL;
}

wg_status wgi_start_shares(wg_batch *batch, int32_t threads, wg_error *err)
{
    const int32_t middle = batch->count / 2;
    batch->pool = wgi_pool_new(&batch->allocator, wgi_min(threads, batch->count));
    const bool is_ready = batch->pool != NULL && divide(batch, &batch->whole, 0, batch->count) &&
                          divide(batch, &batch->halves[0], 0, middle) &&
                          divide(batch, &batch->halves[1], middle, batch->count);
    return is_ready ? WG_OK : wgi_out_of_memory(err);
}

void wgi_abandon_runs(wg_batch *batch)
{
    const wg_error why = {.status = WG_ERROR_STOPPED};
    for (int32_t half = 0; half < 2; half++)
        wgi_raise_alarm(&batch->halves[half].alarm, &why);
    const int32_t older = batch->halves[1].run < batch->halves[0].run;
    for (int32_t turn = 0; turn < 2; turn++)
        if (batch->halves[older ^ turn].job != NULL)
            (void)wgi_finish_run(&batch->halves[older ^ turn], false, NULL);
}

void wgi_stop_shares(wg_batch *batch)
{
    wgi_pool_free(batch->pool);
    wgi_release(&batch->allocator, batch->whole.shares);
    wgi_release(&batch->allocator, batch->halves[0].shares);
    wgi_release(&batch->allocator, batch->halves[1].shares);
}

wg_status wgi_require_idle(const wg_batch *batch, wg_error *err)
{
    for (int half = 0; half < 2; half++)
        if (batch->halves[half].job != NULL)
            return wgi_fail(err, WG_ERROR_ARGUMENT,
                            "half %d of the batch is being stepped; finish that step first", half);
    return WG_OK;
}

/*
 * Cores differ in speed, and a call lasts as long as its slowest worker. So after each step a
 * worker hands a few slots to a neighbour who finished sooner. Most stay in their core's cache.
 * The caller hands on none if it `keeps_its_own`.
 */
static void even_out_shares(const wgi_part *part, bool keeps_its_own)
{
    const wgi_pool *pool = part->batch->pool;
    const int32_t workers = wgi_pool_workers(pool);
    const int32_t few = wgi_max(1, (part->end - part->first) / workers / 128);
    for (int32_t worker = 0; worker + 1 < workers; worker++) {
        wgi_share *own = &part->shares[worker];
        wgi_share *next = own + 1;
        const bool was_slower = wgi_pool_was_slower_than_next(pool, worker);
        const int32_t border = own->end + (was_slower ? -few : few);
        if (own->first <= border && border <= next->end &&
            !(worker == 0 && was_slower && keeps_its_own))
            own->end = next->first = border;
    }
}

static void look(void *user, int32_t worker)
{
    const wgi_part *part = user;
    (void)wgi_look(&part->shares[worker].watch);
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

/* The caller may replace its interrupt while a half is being stepped, and free the old one. */
static wg_status ask_current(void *user)
{
    const wg_batch *batch = user;
    return batch->interrupt != NULL ? batch->interrupt(batch->user) : WG_OK;
}

void wgi_arm_part(wgi_part *part, bool can_stop)
{
    part->alarm.interrupt = can_stop && part->batch->interrupt != NULL ? ask_current : NULL;
    part->alarm.user = part->batch;
    wgi_set_alarm(&part->alarm);
}

wg_status wgi_start_run(wgi_part *part, wgi_job *job, bool can_stop, wg_error *err)
{
    wg_batch *batch = part->batch;
    wgi_arm_part(part, can_stop);
    if (wgi_alarm_status(&part->alarm) != WG_OK)
        return wgi_unless_stopped(&part->alarm, WG_OK, err);
    part->job = job;
    part->run = ++batch->runs;

    /* The caller is about to be busy with the other half, so the threads must not wait for it. */
    if (part != &batch->whole && part->alarm.interrupt != NULL)
        for (int32_t worker = 1; worker < wgi_pool_workers(batch->pool); worker++)
            part->shares[worker].watch.made_way_after = wgi_atomic_get(&part->alarm.asked);
    wgi_pool_start(batch->pool, job, part);
    return WG_OK;
}

/* The outcome of a run in which a share failed or the alarm was raised. */
static wg_status report(const wgi_part *part, const wgi_share *failed, wg_error *err)
{
    if (wgi_alarm_status(&part->alarm) != WG_OK)
        return wgi_unless_stopped(&part->alarm, WG_OK, err);
    wgi_fail(err, failed->status, "state %d of the batch: %s", (int)failed->culprit,
             failed->err.message);
    wgi_error_cite(err, failed->err.rule);
    return failed->status;
}

wg_status wgi_finish_run(wgi_part *part, bool changes, wg_error *err)
{
    /* With halves, nobody waits so long as the others finish while the caller does its share. */
    wg_batch *batch = part->batch;
    const bool keeps_its_own = part != &batch->whole && !wgi_pool_is_ahead(batch->pool);
    wgi_pool_finish(batch->pool, part->job, part->alarm.interrupt != NULL ? look : NULL, part);
    part->job = NULL;

    const wgi_share *end = part->shares + wgi_pool_workers(batch->pool);
    const wgi_share *failed = part->shares;
    while (failed < end && failed->status == WG_OK)
        failed++;
    if (failed == end && wgi_alarm_status(&part->alarm) == WG_OK) {
        even_out_shares(part, keeps_its_own);
        return WG_OK;
    }

    for (int32_t index = part->first; changes && index < part->end; index++)
        if (batch->slots[index].last_run == part->run)
            wgi_go_back(&batch->slots[index]);
    return report(part, failed, err);
}

wg_status wgi_run_alone(wgi_part *part, wgi_slot_task *task, bool can_stop, wg_error *err)
{
    wgi_share *own = &part->shares[0];
    wgi_arm_part(part, can_stop);
    own->status = wgi_alarm_status(&part->alarm);
    for (int32_t index = part->first; own->status == WG_OK && index < part->end; index++) {
        own->culprit = index;
        own->status = task(part->batch, index, own);
        if (own->status == WG_OK)
            own->status = wgi_tick(&own->watch);
    }
    return own->status == WG_OK ? WG_OK : report(part, own, err);
}
