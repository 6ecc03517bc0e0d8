/* Cheapest paths, against a slow search of the whole board. */
#include "board/paths.h"

#include "board/grids.h"
#include "support/test.h"

enum {
    SIDE = 20,
    CELLS = SIDE * SIDE,
    FAR = 1000000
};

static int32_t cost_in_table(void *user, const wgi_path *from, int32_t direction)
{
    return ((const int32_t *)user)[from->cell * 8 + direction];
}

static void search_slowly(const wgi_grid *grid, const int32_t *costs, int32_t start, int32_t *best)
{
    for (int32_t cell = 0; cell < CELLS; cell++)
        best[cell] = cell == start ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t step = 0; step < CELLS * 8; step++) {
            const int32_t to = wgi_neighbour(grid, step / 8, step % 8);
            if (to >= 0 && costs[step] >= 0 && best[step / 8] + costs[step] < best[to]) {
                best[to] = best[step / 8] + costs[step];
                changed = true;
            }
        }
    }
}

TEST(paths_are_the_cheapest_within_the_budget)
{
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    const wgi_grid grid = square_grid(&arena, SIDE, SIDE);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (int32_t budget = 0; budget < 30; budget++) {
        int32_t costs[CELLS * 8];
        int32_t best[CELLS];
        for (int32_t step = 0; step < CELLS * 8; step++)
            costs[step] = wg_rng_below(&rng, 10) - 1;
        const int32_t start = wg_rng_below(&rng, CELLS);
        search_slowly(&grid, costs, start, best);

        wgi_path nodes[CELLS];
        wgi_paths paths;
        wgi_paths_start(&paths, &grid, nodes, CELLS);
        wgi_paths_add(&paths, start, 0);
        ck_assert(wgi_paths_search(&paths, budget, cost_in_table, costs));
        for (int32_t cell = 0; cell < CELLS; cell++) {
            const wgi_path *path = wgi_path_to(&paths, cell);
            ck_assert_int_eq(path ? path->cost : FAR, best[cell] <= budget ? best[cell] : FAR);
        }
    }
    wgi_arena_free(&arena);
}

TEST(a_search_that_does_not_fit_says_so)
{
    static int32_t free_steps[CELLS * 8];
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    const wgi_grid grid = square_grid(&arena, SIDE, SIDE);
    wgi_path nodes[CELLS - 1];
    wgi_paths paths;
    wgi_paths_start(&paths, &grid, nodes, CELLS - 1);
    wgi_paths_add(&paths, 0, 0);
    ck_assert(!wgi_paths_search(&paths, 0, cost_in_table, free_steps));
    wgi_arena_free(&arena);
}
