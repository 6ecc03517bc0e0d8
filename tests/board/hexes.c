/* Zones of control and floods along roads, against looking at each hex in turn. */
#include "board/flood.h"
#include "board/grids.h"
#include "board/zones.h"

enum {
    MOST_CELLS = 640,
    WORDS = MOST_CELLS / 64
};

static const struct {
    int32_t columns, rows;
} sizes[] = {{1, 1}, {4, 4}, {5, 5}, {16, 8}, {13, 11}, {9, 70}};

static bool is_next_to_any(const wgi_grid *grid, const uint64_t *cells, int32_t cell)
{
    for (int32_t direction = 0; direction < grid->directions; direction++) {
        const int32_t next = wgi_neighbour(grid, cell, direction);
        if (next != WGI_NO_CELL && wgi_cells_has(cells, next))
            return true;
    }
    return false;
}

TEST_EACH(a_zone_is_every_hex_next_to_a_held_one, COUNT_OF(sizes))
{
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    const wgi_grid grid = hex_grid(&arena, sizes[_i].columns, sizes[_i].rows);
    uint64_t held[WORDS] = {0};
    uint64_t zone[WORDS] = {0};
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (int32_t change = 0; change < 12 * grid.count; change++) {
        const int32_t changed = wg_rng_below(&rng, grid.count);
        if (wgi_cells_has(held, changed))
            wgi_vacate(&grid, (wgi_force){held, zone}, changed);
        else if (wg_rng_below(&rng, 4) == 0)
            wgi_occupy(&grid, (wgi_force){held, zone}, changed);
        else
            continue;
        for (int32_t cell = 0; cell < grid.count; cell++)
            REQUIRE(wgi_cells_has(zone, cell) == is_next_to_any(&grid, held, cell),
                    "hex %d, after a change to %d", (int)cell, (int)changed);
    }
    wgi_arena_free(&arena);
}

static uint32_t roads_in_table(const void *roads, int32_t cell)
{
    return ((const uint32_t *)roads)[cell];
}

static void lay_roads(const wgi_grid *grid, wg_rng *rng, uint32_t *roads)
{
    for (int32_t road = 0; road < 3 * grid->count / 2; road++) {
        const int32_t from = wg_rng_below(rng, grid->count);
        const int32_t direction = wg_rng_below(rng, grid->directions);
        const int32_t to = wgi_neighbour(grid, from, direction);
        if (to != WGI_NO_CELL) {
            roads[from] |= 1U << direction;
            roads[to] |= 1U << wgi_opposite(grid, direction);
        }
    }
}

static void walk_roads(const wgi_grid *grid, const uint32_t *roads, int32_t cell, uint64_t *closed)
{
    if (wgi_cells_has(closed, cell))
        return;
    wgi_cells_add(closed, cell);
    for (int32_t direction = 0; direction < grid->directions; direction++)
        if ((roads[cell] >> direction & 1) != 0)
            walk_roads(grid, roads, wgi_neighbour(grid, cell, direction), closed);
}

TEST_EACH(a_flood_along_roads_reaches_all_that_they_join, COUNT_OF(sizes))
{
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    const wgi_grid grid = hex_grid(&arena, sizes[_i].columns, sizes[_i].rows);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (int32_t trial = 0; trial < 50; trial++) {
        uint32_t roads[MOST_CELLS] = {0};
        uint64_t closed[WORDS] = {0};
        lay_roads(&grid, &rng, roads);
        for (int32_t block = 0; block < grid.count / 16; block++)
            wgi_cells_add(closed, wg_rng_below(&rng, grid.count));
        uint64_t expected[WORDS];
        memcpy(expected, closed, sizeof expected);

        int16_t queue[MOST_CELLS];
        wgi_flood flood = {.grid = &grid, .closed = closed, .queue = queue};
        for (int32_t source = 0; source < 2; source++) {
            const int32_t cell = wg_rng_below(&rng, grid.count);
            wgi_flood_visit(&flood, cell);
            walk_roads(&grid, roads, cell, expected);
        }
        wgi_flood_roads(&flood, roads_in_table, roads);
        ck_assert_mem_eq(closed, expected, sizeof closed);
    }
    wgi_arena_free(&arena);
}
