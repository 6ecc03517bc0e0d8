#include "board/zones.h"

void wgi_occupy(const wgi_grid *grid, wgi_force force, int32_t cell)
{
    const int16_t *neighbours = wgi_neighbours(grid, cell);
    wgi_cells_add(force.held, cell);
    WGI_UNROLL(6)
    for (int32_t direction = 0; direction < WGI_HEX_SIDES; direction++)
        if (neighbours[direction] != WGI_NO_CELL)
            wgi_cells_add(force.zone, neighbours[direction]);
}

WGI_NOINLINE static void shrink_zone_at_edge(const wgi_grid *grid, wgi_force force, int32_t cell)
{
    for (int32_t direction = 0; direction < WGI_HEX_SIDES; direction++) {
        const int32_t next = wgi_neighbour(grid, cell, direction);
        if (next != WGI_NO_CELL && wgi_ways_into(grid, force.held, next) == 0)
            wgi_cells_remove(force.zone, next);
    }
}

/* A strip is up to five hexes of a column, as bits from its northern one. */
static inline uint64_t strip_from(const uint64_t *cells, int32_t first)
{
    return wgi_bit_window(cells, first, first + 4);
}

static inline void remove_strip(uint64_t *cells, int32_t first, uint64_t strip)
{
    const uint32_t shift = (uint32_t)first % 64;
    cells[wgi_word_of(first)] &= ~(strip << shift);
    if (WGI_RARELY(shift > 64 - 5))
        cells[wgi_word_of(first + 4)] &= ~(strip >> (64 - shift));
}

/*
 * Whether a neighbour stays in the zone depends on five strips round the hex. The second and the
 * fourth start half a hex further south, so their hex n touches hexes n and n + 1 of the others.
 */
void wgi_vacate(const wgi_grid *grid, wgi_force force, int32_t cell)
{
    const wgi_point point = grid->points[cell];
    const int32_t rows = grid->height / 2;
    wgi_cells_remove(force.held, cell);
    if (point.x < 2 || point.x >= grid->width - 2 || point.y < 4 || point.y >= grid->height - 4) {
        shrink_zone_at_edge(grid, force, cell);
        return;
    }
    const int32_t top = cell - 2;
    const int32_t side_top = top + (point.x & 1);
    const uint64_t middle = strip_from(force.held, top);
    const uint64_t west = strip_from(force.held, side_top - rows);
    const uint64_t east = strip_from(force.held, side_top + rows);
    const uint64_t by_west = middle | strip_from(force.held, top - 2 * rows);
    const uint64_t by_east = middle | strip_from(force.held, top + 2 * rows);
    const uint64_t by_middle = west | east;
    remove_strip(force.zone, top, 0xA & ~(middle << 1 | middle >> 1 | by_middle | by_middle << 1));
    remove_strip(force.zone, side_top - rows,
                 6 & ~(west << 1 | west >> 1 | by_west | by_west >> 1));
    remove_strip(force.zone, side_top + rows,
                 6 & ~(east << 1 | east >> 1 | by_east | by_east >> 1));
}
