#include "board/squares.h"

int32_t wgi_square_line(const wgi_grid *grid, int32_t from, int32_t to, int16_t *out)
{
    int32_t x = grid->points[from].x;
    int32_t y = grid->points[from].y;
    const wgi_point end = grid->points[to];
    const int32_t across = abs(end.x - x);
    const int32_t down = abs(end.y - y);

    /* Positive if the line meets a column's side before a row's, and 0 at a corner. */
    int32_t lead = across - down;
    int32_t count = 0;
    for (;;) {
        const int32_t side = lead;
        if (side >= 0) {
            x += (end.x > x) - (end.x < x);
            lead -= 2 * down;
        }
        if (side <= 0) {
            y += (end.y > y) - (end.y < y);
            lead += 2 * across;
        }
        if (x == end.x && y == end.y)
            return count;
        out[count++] = grid->by_point[y * grid->width + x];
    }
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
