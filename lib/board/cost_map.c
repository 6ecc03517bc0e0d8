#include "board/cost_map.h"

#include <string.h>

static void step_from(const wgi_grid *grid, int32_t cell, uint8_t *costs,
                      wgi_map_step_cost *cost_of, const void *user)
{
    for (int32_t direction = 0; direction < grid->directions; direction++) {
        const int32_t next = wgi_neighbour(grid, cell, direction);
        if (next == WGI_NO_CELL || costs[next] <= costs[cell])
            continue;
        const int32_t cost = cost_of != NULL ? cost_of(user, cell, direction) : 1;
        costs[next] = (uint8_t)wgi_min(costs[next], costs[cell] + cost);
    }
}

/* Dijkstra's method with no queue: costs are bytes, so memchr finds the cells of each in turn. */
void wgi_fill_cost_map(const wgi_grid *grid, uint8_t *costs, wgi_map_step_cost *cost_of,
                       const void *user)
{
    const uint8_t *end = costs + grid->count;
    for (int32_t cost = 0; cost < WGI_UNREACHED; cost++)
        for (const uint8_t *at = costs; (at = memchr(at, cost, (size_t)(end - at))) != NULL; at++)
            step_from(grid, (int32_t)(at - costs), costs, cost_of, user);
}
