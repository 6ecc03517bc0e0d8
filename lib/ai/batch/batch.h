/* The inside of a wg_batch. */
#ifndef WGI_BATCH_H
#define WGI_BATCH_H

#include "ai/batch/entry.h"
#include "ai/batch/slot.h"
#include "ai/pool.h"
#include "base/simd.h"

/* Who plays the side that the caller does not. */
typedef struct wgi_opponent {
    wg_bot **bots;        /* for wgi_bot_for; NULL if the caller plays both sides */
    int32_t callers_side; /* a player, or WG_ALTERNATE */
} wgi_opponent;

/* A worker's slots in a part of the batch, and how it went. */
typedef struct wgi_share {
    const struct wgi_part *part;
    int32_t worker, first, end;
    int32_t culprit; /* the slot that `err` is about */
    wgi_watch watch;
    wg_status status;
    wg_error err;
} wgi_share;

/* The whole batch or a half of it, and the job that is being run on it. */
typedef struct wgi_part {
    wg_batch *batch;
    int32_t first, end;
    wgi_share *shares;
    uint64_t steps; /* of a half, since the last reset; a step of the whole counts for both */

    wgi_job *job; /* NULL between runs */
    uint64_t run; /* its number among the batch's */
    const wg_action *actions;
    wg_batch_arrays arrays;
    wgi_alarm alarm;
} wgi_part;

struct wg_batch {
    wg_allocator allocator;
    wgi_pool *pool;
    wgi_batch_entry *entries;
    int32_t entry_count;
    bool has_callers_variant; /* in any entry */
    wgi_opponent opponent;
    wg_bot **labellers; /* for wgi_bot_for; may be NULL */
    uint64_t seed;
    size_t observation_size, action_count; /* the widths of rows */
    size_t prefetched_bytes;
    const wgi_simd *simd;
    wg_error unlike; /* why the entries' observations cannot share an array, if they cannot */

    /* The threads read what is above at every slot, so it lies apart from what each run writes. */
    wg_interrupt interrupt;
    void *user;
    uint64_t runs; /* of any job on any part */
    wgi_part whole, halves[2];

    int32_t count;
    wgi_slot slots[];
};

static inline const wgi_part *wgi_half_of(const wg_batch *batch, int32_t index)
{
    return &batch->halves[index >= batch->halves[1].first];
}

/* A bot serves one set of rules and one thread, so a batch has a table of them. */
static inline wg_bot *wgi_bot_for(const wg_batch *batch, wg_bot *const *bots, int32_t index,
                                  const wgi_share *share)
{
    return bots[share->worker * batch->entry_count + batch->slots[index].seat.entry->number];
}

#endif
