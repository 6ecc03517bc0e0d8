/*
 * A cost map holds a byte for each cell: the least cost of the way to it from any of some starts.
 * It suits a table of the whole board that is made once. For one move's reach, see paths.h.
 */
#ifndef WGI_COST_MAP_H
#define WGI_COST_MAP_H

#include "board/grid.h"

#define WGI_UNREACHED UINT8_MAX /* also for any cost above it */

/* The cost, 1 or more, of a step to a neighbour that is on the board. */
typedef int32_t wgi_map_step_cost(const void *user, int32_t from, int32_t direction);

/*
 * Completes a map in which the starts are 0 and the other cells are WGI_UNREACHED. If `cost_of` is
 * NULL, each step costs 1.
 */
void wgi_fill_cost_map(const wgi_grid *grid, uint8_t *costs, wgi_map_step_cost *cost_of,
                       const void *user);

#endif
