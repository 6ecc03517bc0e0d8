/*
 * Zones of control. A force is two sets of cells: those that it holds, and its zone, which is every
 * cell next to one of them. The zone is kept up as pieces move, so that asking costs one test.
 *
 * The grid is a whole rectangle of flat hexes, numbered down each column in turn. Its first column
 * lies half a hex north of its second.
 */
#ifndef WGI_ZONES_H
#define WGI_ZONES_H

#include "board/cells.h"
#include "board/grid.h"

#define WGI_HEX_SIDES 6

/* The sets lie in the game's state. Both start empty. */
typedef struct wgi_force {
    uint64_t *held, *zone;
} wgi_force;

/* A piece has entered a cell. */
void wgi_occupy(const wgi_grid *grid, wgi_force force, int32_t cell);

/* The last piece has left a cell. */
void wgi_vacate(const wgi_grid *grid, wgi_force force, int32_t cell);

/* The directions, as bits, in which a cell's neighbour is one of a set. */
static inline uint64_t wgi_ways_into(const wgi_grid *grid, const uint64_t *cells, int32_t cell)
{
    const int16_t *neighbours = wgi_neighbours(grid, cell);
    uint64_t ways = 0;
    WGI_UNROLL(6)
    for (int32_t direction = 0; direction < WGI_HEX_SIDES; direction++)
        if (neighbours[direction] != WGI_NO_CELL && wgi_cells_has(cells, neighbours[direction]))
            ways |= wgi_bit_of(direction);
    return ways;
}

#endif
