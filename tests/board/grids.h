/* Whole rectangles of cells, for the tests of lib/board. */
#ifndef TESTS_GRIDS_H
#define TESTS_GRIDS_H

#include "board/grid.h"
#include "support/test.h"

static inline void add_cell(wgi_grid *grid, int32_t x, int32_t y)
{
    char label[16];
    snprintf(label, sizeof label, "%d", (int)grid->count);
    wgi_grid_add(grid, x, y, label);
}

/* Numbered along each row. */
static inline wgi_grid square_grid(wgi_arena *arena, int32_t columns, int32_t rows)
{
    wgi_grid grid;
    ck_assert(wgi_grid_start(&grid, arena, WGI_SQUARE, columns, rows, columns * rows));
    for (int32_t cell = 0; cell < columns * rows; cell++)
        add_cell(&grid, cell % columns, cell / columns);
    wgi_grid_finish(&grid);
    return grid;
}

/* Numbered down each column. */
static inline wgi_grid hex_grid(wgi_arena *arena, int32_t columns, int32_t rows)
{
    wgi_grid grid;
    ck_assert(wgi_grid_start(&grid, arena, WGI_HEX_FLAT, columns, 2 * rows, columns * rows));
    for (int32_t cell = 0; cell < columns * rows; cell++)
        add_cell(&grid, cell / rows, 2 * (cell % rows) + cell / rows % 2);
    wgi_grid_finish(&grid);
    return grid;
}

/* Numbered along each row, of which the first is long. `width` is in half hexes, and odd. */
static inline wgi_grid pointy_grid(wgi_arena *arena, int32_t width, int32_t rows)
{
    wgi_grid grid;
    ck_assert(wgi_grid_start(&grid, arena, WGI_HEX_POINTY, width, rows, (width * rows + 1) / 2));
    for (int32_t y = 0; y < rows; y++)
        for (int32_t x = y % 2; x < width; x += 2)
            add_cell(&grid, x, y);
    wgi_grid_finish(&grid);
    return grid;
}

#endif
