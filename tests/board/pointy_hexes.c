/* Floods and arcs on boards of pointy hexes, against slow models that go hex by hex. */
#include "board/grids.h"
#include "board/hexflood.h"
#include "board/hexsight.h"
#include "support/test.h"

enum {
    MOST_WORDS = 8
};

/* In half hexes and rows: one word of hexes, two as on the standard board, and several. */
static const wgi_point sizes[] = {{9, 7}, {25, 9}, {77, 9}, {11, 31}};

static void draw_set(const wgi_grid *grid, wg_rng *rng, int32_t percent, uint64_t *cells)
{
    memset(cells, 0, MOST_WORDS * sizeof *cells);
    for (int32_t cell = 0; cell < grid->count; cell++)
        if (wg_rng_below(rng, 100) < percent)
            wgi_cells_add(cells, cell);
}

typedef struct move {
    int32_t directions;
    uint64_t open[MOST_WORDS], stops[MOST_WORDS];
} move;

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the move is long */
static void try_paths(const wgi_grid *grid, const move *terms, int32_t from, int32_t steps,
                      uint64_t *reached)
{
    for (int32_t direction = 0; steps > 0 && direction < 6; direction++) {
        const int32_t next = wgi_neighbour(grid, from, direction);
        if ((terms->directions >> direction & 1) == 0 || next == WGI_NO_CELL ||
            !wgi_cells_has(terms->open, next))
            continue;
        wgi_cells_add(reached, next);
        if (!wgi_cells_has(terms->stops, next))
            try_paths(grid, terms, next, steps - 1, reached);
    }
}

TEST_EACH(a_flood_reaches_the_ends_of_all_paths, COUNT_OF(sizes))
{
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    const wgi_grid grid = pointy_grid(&arena, sizes[_i].x, sizes[_i].y);
    wgi_ranges ranges;
    ck_assert(wgi_measure_ranges(&ranges, &grid, &arena, 1));
    wg_rng rng;
    wg_rng_seed(&rng, (uint64_t)_i);

    for (int32_t trial = 0; trial < 4 * grid.count; trial++) {
        const int32_t from = trial / 4;
        const int32_t steps = wg_rng_below(&rng, 5);
        move terms = {.directions = trial % 2 == 0 ? WGI_ALL_DIRECTIONS : wg_rng_below(&rng, 64)};
        draw_set(&grid, &rng, 80, terms.open);
        draw_set(&grid, &rng, 20, terms.stops);

        uint64_t expected[MOST_WORDS] = {0};
        uint64_t found[MOST_WORDS];
        memset(found, 0xff, sizeof found);
        try_paths(&grid, &terms, from, steps, expected);
        wgi_flood_hexes(&ranges, from, steps, terms.directions, terms.open, terms.stops, found);
        ck_assert_msg(memcmp(found, expected, (size_t)grid.words * sizeof *found) == 0,
                      "%d steps from %s, in directions %d", (int)steps, wgi_cell_label(&grid, from),
                      (int)terms.directions);
    }
    wgi_arena_free(&arena);
}

/* Within 45 degrees, a hex is farther ahead than it is to either side. */
static bool is_in_arc(const wgi_grid *grid, int32_t from, int32_t direction, int32_t to)
{
    const double row = 1.7320508075688772; /* its height, in half hexes */
    const double x = grid->points[to].x - grid->points[from].x;
    const double y = (grid->points[to].y - grid->points[from].y) * row;
    const double ahead_x = grid->offsets[direction].x;
    const double ahead_y = grid->offsets[direction].y * row;
    const double ahead = x * ahead_x + y * ahead_y;
    const double aside = x * ahead_y - y * ahead_x;
    return ahead > aside && ahead > -aside;
}

TEST_EACH(an_arc_holds_the_hexes_within_45_degrees, COUNT_OF(sizes))
{
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    const wgi_grid grid = pointy_grid(&arena, sizes[_i].x, sizes[_i].y);
    wgi_sight sight;
    ck_assert(wgi_trace_sight(&sight, &grid, &arena));
    wg_rng rng;
    wg_rng_seed(&rng, (uint64_t)_i);

    for (int32_t trial = 0; trial < 6 * grid.count; trial++) {
        const int32_t from = trial / 6;
        const int32_t direction = trial % 6;
        uint64_t given[MOST_WORDS];
        uint64_t kept[MOST_WORDS];
        draw_set(&grid, &rng, 50, given);
        memcpy(kept, given, sizeof kept);
        wgi_keep_arc(&sight, from, direction, kept, grid.words);

        int32_t wrong = 0;
        for (int32_t to = 0; to < grid.count; to++) {
            const bool is_in = is_in_arc(&grid, from, direction, to);
            wrong += (wgi_arcs_between(&sight, from, to) >> direction & 1) != is_in;
            wrong += wgi_cells_has(kept, to) != (is_in && wgi_cells_has(given, to));
        }
        ck_assert_msg(wrong == 0, "from %s in direction %d", wgi_cell_label(&grid, from),
                      (int)direction);
    }
    wgi_arena_free(&arena);
}
