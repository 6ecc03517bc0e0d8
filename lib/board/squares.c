#include "board/squares.h"

wgi_row_steps wgi_row_steps_of(const wgi_grid *grid)
{
    wgi_row_steps steps = {0};
    for (int32_t cell = 1; cell < grid->count; cell++) {
        if (cell % grid->width != 0) {
            wgi_cells_add(steps.east.words, cell);
            wgi_cells_add(steps.west.words, cell - 1);
        }
    }
    return steps;
}

wgi_ring wgi_ring_around(const wgi_grid *grid, int32_t cell)
{
    wgi_ring ring = {.word = wgi_word_of(wgi_max(cell - grid->width - 1, 0))};
    for (int32_t direction = 0; direction < grid->directions; direction++) {
        const int32_t next = wgi_neighbour(grid, cell, direction);
        if (next != WGI_NO_CELL)
            ring.bits[wgi_word_of(next) - ring.word] |= wgi_bit_of(next);
    }
    return ring;
}

static void draw_line(const wgi_diagonals *lines, const wgi_grid *grid, int32_t low, int32_t high)
{
    const wgi_diagonal line = wgi_diagonal_between(lines, low, high, grid->width);
    for (wgi_beam beam = wgi_beam_between(grid, low, high); wgi_beam_goes_on(&beam);)
        wgi_cells_add(line.bits, beam.cell - (int32_t)line.first);
}

/* Every line has its like among those from the two ends of the first row. */
bool wgi_draw_diagonals(wgi_diagonals *lines, const wgi_grid *grid, wgi_arena *arena)
{
    lines->words = (size_t)wgi_max(grid->words, 2);
    lines->bits = wgi_arena_take(arena, 2 * (size_t)grid->count * lines->words, sizeof(uint64_t));
    if (lines->bits == NULL)
        return false;
    for (int32_t cell = 0; cell < grid->count; cell++) {
        draw_line(lines, grid, 0, cell);
        if (cell >= grid->width)
            draw_line(lines, grid, grid->width - 1, cell);
    }
    return true;
}
