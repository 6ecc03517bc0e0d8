/* Lines and neighbourhoods on a grid of squares. */
#ifndef WGI_SQUARES_H
#define WGI_SQUARES_H

#include "board/cells.h"
#include "board/grid.h"

/*
 * Lists, in order, the cells whose inside is crossed by the line between two centres, other than
 * its ends. Touching a corner is not crossing. The grid must be a whole rectangle. Returns the
 * count, which is less than twice the distance.
 */
int32_t wgi_square_line(const wgi_grid *grid, int32_t from, int32_t to, int16_t *out);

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
