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

/* A worker's run of slots, and how it went. */
typedef struct wgi_share {
    int32_t worker, first, end;
    int32_t culprit; /* the slot that `err` is about */
    wgi_watch watch;
    wg_status status;
    wg_error err;
} wgi_share;

struct wg_batch {
    wg_allocator allocator;
    wgi_pool *pool;
    wgi_share *shares;
    wgi_entry *entries;
    int32_t entry_count;
    bool has_callers_variant; /* in any entry */
    wgi_opponent opponent;
    wg_bot **labellers; /* for wgi_bot_for; may be NULL */
    uint64_t seed;
    uint64_t steps;                        /* since the last reset */
    uint64_t runs;                         /* of any job on the shares */
    size_t observation_size, action_count; /* the widths of rows */
    size_t prefetched_bytes;
    const wgi_simd *simd;
    wg_error unlike; /* why the entries' observations cannot share an array, if they cannot */

    /* The call in progress. */
    const wg_action *actions;
    wg_batch_arrays arrays;
    wgi_alarm alarm;

    int32_t count;
    wgi_slot slots[];
};

/* A bot serves one set of rules and one thread, so a batch has a table of them. */
static inline wg_bot *wgi_bot_for(const wg_batch *batch, wg_bot *const *bots, int32_t index,
                                  const wgi_share *share)
{
    return bots[share->worker * batch->entry_count + batch->slots[index].seat.entry->number];
}

#endif
