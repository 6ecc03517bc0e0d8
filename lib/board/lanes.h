/*
 * Up to 64 pieces by column, or by row: either is a lane. The pieces in any run of lanes are two
 * loads away, and those in a rectangle are the common part of two runs.
 */
#ifndef WGI_LANES_H
#define WGI_LANES_H

#include <stdlib.h>

#include "base/compiler.h"

#define WGI_MAX_LANES 20
#define WGI_NO_LANE (WGI_MAX_LANES + 1)

/* All zero while it holds no piece. */
typedef struct wgi_lanes {
    uint64_t before[WGI_MAX_LANES + 3]; /* the pieces in lower lanes than each, from lane -1 on */
} wgi_lanes;

/* Moves pieces that share a lane. Either `from` or `to` may be WGI_NO_LANE, but not both. */
static inline void wgi_lanes_move(wgi_lanes *lanes, uint64_t pieces, int32_t from, int32_t to)
{
    /* Most moves cross no more than two lanes, and those take no branch. */
    uint64_t *crossed = &lanes->before[wgi_min(from, to) + 2];
    const int32_t count = abs(to - from);
    crossed[0] ^= pieces & -(uint64_t)(count > 0);
    crossed[1] ^= pieces & -(uint64_t)(count > 1);
    for (int32_t at = 2; at < count; at++)
        crossed[at] ^= pieces;
}

/* The pieces from one lane to another. The run may reach one lane past either edge. */
static inline uint64_t wgi_lanes_between(const wgi_lanes *lanes, ptrdiff_t first, ptrdiff_t last)
{
    return lanes->before[last + 2] ^ lanes->before[first + 1];
}

/* The pieces that are no further than `distance` from a lane. It is 0 or more. */
static inline uint64_t wgi_lanes_near(const wgi_lanes *lanes, int32_t lane, int32_t distance)
{
    return wgi_lanes_between(lanes, wgi_max(lane - distance, 0),
                             wgi_min(lane + distance, WGI_MAX_LANES));
}

#endif
