/* Dividing a batch's slots among its threads. */
#ifndef WGI_BATCH_SHARES_H
#define WGI_BATCH_SHARES_H

#include "ai/batch/batch.h"

/* What a call does to one slot. Its error goes in the share. */
typedef wg_status wgi_slot_task(wg_batch *batch, int32_t index, wgi_share *share);

/* Starts the threads. The caller stops them, whatever the status. */
wg_status wgi_start_shares(wg_batch *batch, int32_t threads, wg_error *err);
void wgi_stop_shares(wg_batch *batch);

/* Stops any half that is being stepped, and leaves its states as they happen to be. */
void wgi_abandon_runs(wg_batch *batch);

/* Refuses a call on the whole batch while a half of it is being stepped. */
wg_status wgi_require_idle(const wg_batch *batch, wg_error *err);

/* Readies a part's alarm for a call. Unless `can_stop`, the batch's interrupt is not asked. */
void wgi_arm_part(wgi_part *part, bool can_stop);

/* Sets the other threads going on a job, whose `user` is the part, unless it is stopped at once. */
wg_status wgi_start_run(wgi_part *part, wgi_job *job, bool can_stop, wg_error *err);

/* Does the caller's share, and waits. If any failed, and the job `changes` slots, all go back. */
wg_status wgi_finish_run(wgi_part *part, bool changes, wg_error *err);

/* Does a task that changes no slot on the caller's thread, while the others are busy. */
wg_status wgi_run_alone(wgi_part *part, wgi_slot_task *task, bool can_stop, wg_error *err);

/* How far it is from each slot that a worker visits to the next. */
int32_t wgi_stride_of(const wg_batch *batch, const wgi_share *share);

/* The arrays push the states out of the nearer caches. A state's start is the most used. */
static WGI_INLINE void wgi_fetch_ahead(const wg_batch *batch, const wgi_slot *slot, int32_t stride,
                                       int32_t slots_left)
{
    const size_t bytes = stride < slots_left ? batch->prefetched_bytes : 0;
    WGI_UNROLL(4)
    for (size_t at = 0; at < bytes; at += 64)
        WGI_PREFETCH((const char *)slot[stride].seat.state + at);
    if (2 * stride < slots_left) {
        WGI_UNROLL(3)
        for (size_t at = 0; at < sizeof *slot; at += 64)
            WGI_PREFETCH((const char *)(slot + stride + stride) + at);
    }
}

/*
 * The body of such a job. It is inline so that the task is too. After a failure it visits only
 * earlier slots, so the first that fails is the one reported, whatever the stride.
 */
static WGI_INLINE void wgi_work_share(const wgi_part *part, int32_t worker, wgi_slot_task *task)
{
    wg_batch *batch = part->batch;
    wgi_share *own = &part->shares[worker];
    const int32_t stride = wgi_stride_of(batch, own);
    int32_t end = own->end;
    uint32_t visits = 0;
    own->status = wgi_alarm_status(&part->alarm);
    if (own->status != WG_OK)
        return;

    for (int32_t start = own->first; start < own->first + stride; start++) {
        for (int32_t index = start; index < end; index += stride) {
            wgi_fetch_ahead(batch, &batch->slots[index], stride, end - index);
            batch->slots[index].last_run = part->run;
            const wg_status status = task(batch, index, own);
            if (status != WG_OK) {
                own->status = status;
                own->culprit = end = index;
            } else if (++visits % 64 == 0 && wgi_look(&own->watch) != WG_OK) {
                return;
            }
        }
    }
}

#endif
