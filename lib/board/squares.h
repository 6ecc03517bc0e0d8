/* Lines and neighbourhoods on a grid of squares. */
#ifndef WGI_SQUARES_H
#define WGI_SQUARES_H

#include "board/cells.h"
#include "board/grid.h"

/*
 * A walk along the line between two centres, through the cells whose inside it crosses. Touching a
 * corner is not crossing. The grid must be a whole rectangle, numbered row by row.
 */
typedef struct wgi_beam {
    int32_t cell, end;
    int32_t to_column, to_row; /* what a step into the next of each adds to the cell */
    int32_t across, down;      /* the length, in columns and in rows */
    int32_t lead; /* positive if the line meets a column's side before a row's, and 0 at a corner */
} wgi_beam;

static inline wgi_beam wgi_beam_between(const wgi_grid *grid, int32_t from, int32_t to)
{
    const int32_t across = abs(grid->points[to].x - grid->points[from].x);
    const int32_t down = abs(grid->points[to].y - grid->points[from].y);
    const int32_t to_column = grid->points[to].x > grid->points[from].x ? 1 : -1;
    const int32_t to_row = to > from ? grid->width : -grid->width;
    return (wgi_beam){from, to, to_column, to_row, across, down, across - down};
}

/* Moves `cell` on to the next that is crossed. False at the far end, which is not one of them. */
static inline bool wgi_beam_goes_on(wgi_beam *beam)
{
    if (beam->cell == beam->end)
        return false;
    const bool leaves_column = beam->lead >= 0;
    const bool leaves_row = beam->lead <= 0;
    beam->cell += leaves_column * beam->to_column + leaves_row * beam->to_row;
    beam->lead += 2 * (leaves_row * beam->across - leaves_column * beam->down);
    return beam->cell != beam->end;
}

/*
 * A cell's eight neighbours, as two words of a set of cells. That is enough on a grid that is
 * numbered row by row and is at most 31 wide. A set used with it needs one spare word at its end.
 */
typedef struct wgi_ring {
    uint64_t bits[2];
    uint32_t word;
} wgi_ring;

wgi_ring wgi_ring_around(const wgi_grid *grid, int32_t cell);

static inline bool wgi_ring_meets(const wgi_ring *ring, const uint64_t *cells)
{
    return ((ring->bits[0] & cells[ring->word]) | (ring->bits[1] & cells[ring->word + 1])) != 0;
}

static inline void wgi_ring_add(const wgi_ring *ring, uint64_t *cells)
{
    cells[ring->word] |= ring->bits[0];
    cells[ring->word + 1] |= ring->bits[1];
}

#endif
