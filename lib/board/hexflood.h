/*
 * Ranges and floods on a rectangle of pointy hexes, whose rows are long and short in turn and whose
 * hexes are numbered row by row.
 */
#ifndef WGI_HEXFLOOD_H
#define WGI_HEXFLOOD_H

#include "board/grid.h"
#include "board/wordwise.h"

#define WGI_MAX_FLOOD_WORDS 32
#define WGI_ALL_DIRECTIONS 63

/* One word of the sets of hexes at the west and east ends of all rows, and of the long ones. */
typedef struct wgi_row_ends {
    uint64_t all[2], of_long[2];
} wgi_row_ends;

typedef struct wgi_ranges {
    const wgi_grid *grid;
    int32_t words, farthest;
    uint64_t *within; /* by distance and then by hex, so that the most used lie together */
    wgi_row_ends *ends;
} wgi_ranges;

/* Works out the hexes within each distance up to `farthest`. False if memory ran out. */
bool wgi_measure_ranges(wgi_ranges *ranges, const wgi_grid *grid, wgi_arena *arena,
                        int32_t farthest);

/* The other hexes within a distance, which is from 1 to `farthest`. */
static inline const uint64_t *wgi_within(const wgi_ranges *ranges, int32_t cell, int32_t distance)
{
    const int32_t set = (distance - 1) * ranges->grid->count + cell;
    return &ranges->within[(size_t)(set * ranges->words)];
}

/* The two longer ways of wgi_flood_hexes. The second goes on from the hexes in `cells`. */
void wgi_flood_towards(const wgi_ranges *ranges, int32_t from, int32_t steps, int32_t directions,
                       const uint64_t *open, const uint64_t *stops, uint64_t *cells);
void wgi_flood_further(const wgi_ranges *ranges, int32_t steps, const uint64_t *open,
                       const uint64_t *stops, uint64_t *cells);

/* Writes the hexes within some steps, in `directions`, through `open` hexes but not past `stops`.
 */
static WGI_INLINE void wgi_flood_hexes(const wgi_ranges *ranges, int32_t from, int32_t steps,
                                       int32_t directions, const uint64_t *open,
                                       const uint64_t *stops, uint64_t *cells)
{
    if (steps == 0 || directions != WGI_ALL_DIRECTIONS) {
        wgi_flood_towards(ranges, from, steps, directions, open, stops, cells);
        return;
    }
    const uint64_t *around = wgi_within(ranges, from, 1);
    WGI_FOR_WORDS(word, ranges->words, cells[word] = around[word] & open[word]);
    if (steps > 1)
        wgi_flood_further(ranges, steps - 1, open, stops, cells);
}

#endif
