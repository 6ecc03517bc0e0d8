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
