/* Dividing a batch's slots among its threads. */
#ifndef WGI_BATCH_SHARES_H
#define WGI_BATCH_SHARES_H

#include "ai/batch/batch.h"

/* What a call does to one slot. Its error goes in the share. */
typedef wg_status wgi_task(wg_batch *batch, int32_t index, wgi_share *share);

/* Starts the threads. The caller stops them, whatever the status. */
wg_status wgi_start_shares(wg_batch *batch, int32_t threads, wg_error *err);
void wgi_stop_shares(wg_batch *batch);

/* Runs a job on every thread. If any share fails, and the job `changes` slots, all go back. */
wg_status wgi_run_shares(wg_batch *batch, wgi_job *job, bool changes, wg_error *err);

/* The body of such a job. It is inline so that the task is too. */
static WGI_INLINE void wgi_work_share(wg_batch *batch, int32_t worker, wgi_task *task)
{
    wgi_share *own = &batch->shares[worker];
    const int32_t end = own->end;

    wg_status status = batch->alarm.status;
    int32_t index = own->first;
    for (; status == WG_OK && index < end; index++) {
        /* The arrays push the states out of the nearer caches. A state's start is the most used. */
        const size_t bytes = index + 1 < end ? batch->prefetched_bytes : 0;
        WGI_UNROLL(4)
        for (size_t at = 0; at < bytes; at += 64)
            WGI_PREFETCH((const char *)batch->slots[index + 1].seat.state + at);

        status = task(batch, index, own);
        if (status == WG_OK && index % 64 == 63)
            status = wgi_look(&own->watch);
    }
    own->reached = index;
    own->status = status;
}

#endif
