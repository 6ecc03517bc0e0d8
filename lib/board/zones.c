#include "board/zones.h"

void wgi_occupy(const wgi_grid *grid, wgi_force force, int32_t cell)
{
    wgi_cells_add(force.held, cell);
    for (int32_t direction = 0; direction < grid->directions; direction++) {
        const int32_t next = wgi_neighbour(grid, cell, direction);
        if (next != WGI_NO_CELL)
            wgi_cells_add(force.zone, next);
    }
}

static bool is_next_to(const wgi_grid *grid, const uint64_t *cells, int32_t cell)
{
    for (int32_t direction = 0; direction < grid->directions; direction++) {
        const int32_t next = wgi_neighbour(grid, cell, direction);
        if (next != WGI_NO_CELL && wgi_cells_has(cells, next))
            return true;
    }
    return false;
}

void wgi_vacate(const wgi_grid *grid, wgi_force force, int32_t cell)
{
    wgi_cells_remove(force.held, cell);
    for (int32_t direction = 0; direction < grid->directions; direction++) {
        const int32_t next = wgi_neighbour(grid, cell, direction);
        if (next != WGI_NO_CELL && !is_next_to(grid, force.held, next))
            wgi_cells_remove(force.zone, next);
    }
}
