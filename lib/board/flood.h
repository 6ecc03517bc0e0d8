/*
 * A breadth-first search of a grid, in the caller's memory. `closed` is a set of cells: it starts
 * as those that block the way, and each cell that is visited joins it. `queue` has room for all.
 */
#ifndef WGI_FLOOD_H
#define WGI_FLOOD_H

#include "board/cells.h"
#include "board/grid.h"

typedef struct wgi_flood {
    const wgi_grid *grid;
    uint64_t *closed;
    int16_t *queue;
    int32_t head, tail;
} wgi_flood;

/* Queues a cell, unless it is closed or is WGI_NO_CELL. Returns whether it did. */
static inline bool wgi_flood_visit(wgi_flood *flood, int32_t cell)
{
    if (cell == WGI_NO_CELL || wgi_cells_has(flood->closed, cell))
        return false;
    wgi_cells_add(flood->closed, cell);
    flood->queue[flood->tail++] = (int16_t)cell;
    return true;
}

/* Takes the next cell from the queue, or gives WGI_NO_CELL. */
static inline int32_t wgi_flood_next(wgi_flood *flood)
{
    return flood->head < flood->tail ? flood->queue[flood->head++] : WGI_NO_CELL;
}

/* Whether one of `goals` is from 1 to `steps` steps away from the cells that are queued. */
static inline bool wgi_flood_reaches(wgi_flood *flood, const uint64_t *goals, int32_t steps)
{
    for (; steps > 0; steps--) {
        for (const int32_t end = flood->tail; flood->head < end; flood->head++) {
            for (int32_t direction = 0; direction < flood->grid->directions; direction++) {
                const int32_t next =
                    wgi_neighbour(flood->grid, flood->queue[flood->head], direction);
                if (wgi_flood_visit(flood, next) && wgi_cells_has(goals, next))
                    return true;
            }
        }
    }
    return false;
}

/* The directions, as bits, in which roads leave a cell. A road runs both ways, on the board. */
typedef uint32_t wgi_roads_of(const void *map, int32_t cell);

/* Closes the cells of a road as far as its next fork, which is queued. */
static WGI_INLINE void wgi_flood_follow(wgi_flood *flood, int32_t cell, uint32_t way,
                                        wgi_roads_of *roads_of, const void *map)
{
    const int32_t half = flood->grid->directions / 2;
    do {
        cell = wgi_neighbour(flood->grid, cell, wgi_lowest_bit(way));
        if (wgi_cells_has(flood->closed, cell))
            return;
        wgi_cells_add(flood->closed, cell);
        way = roads_of(map, cell) & ~(way << half | way >> half);
    } while (way != 0 && (way & (way - 1)) == 0);
    flood->queue[flood->tail++] = (int16_t)cell;
}

/* Visits every cell that roads join to those that are queued, in no useful order. */
static WGI_INLINE void wgi_flood_roads(wgi_flood *flood, wgi_roads_of *roads_of, const void *map)
{
    for (int32_t cell; (cell = wgi_flood_next(flood)) != WGI_NO_CELL;)
        WGI_EACH_BIT (direction, roads_of(map, cell))
            wgi_flood_follow(flood, cell, 1U << direction, roads_of, map);
}

#endif
