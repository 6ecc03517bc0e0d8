/* Writing a slot's rows of the caller's arrays. */
#ifndef WGI_BATCH_ROWS_H
#define WGI_BATCH_ROWS_H

#include "ai/batch/batch.h"

static inline bool wgi_asks_for_labels(const wg_batch_arrays *arrays)
{
    return arrays->bot_actions != NULL || arrays->bot_ratings != NULL;
}

/* Keeps the arrays for the call in progress, unless they ask for what the batch cannot give. */
wg_status wgi_take_arrays(wgi_part *part, const wg_batch_arrays *arrays, wg_error *err);

/* The rows that tell of a game that has just ended, before the next takes its place. */
void wgi_show_ending(const wgi_part *part, size_t index, int32_t ending);

/*
 * The rows that tell of the position. Unless its game `is_new`, those of an ending are written too,
 * to say that there was none. Only a label can fail.
 */
wg_status wgi_show_position(const wg_batch *batch, size_t index, bool is_new, wgi_share *share);

#endif
