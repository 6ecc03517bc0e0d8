/*
 * Straight lines between the centres of pointy hexes, in exact integers.
 *
 * Hex (x, y) has its centre at (x, 3y) and its corners at (x +- 1, 3y +- 1) and (x, 3y +- 2). For
 * flat hexes, swap x and y.
 */
#ifndef WGI_HEXLINE_H
#define WGI_HEXLINE_H

#include "board/grid.h"

/* A hexside that a line runs along, as its two hexes; or a hex that it crosses, given twice. */
typedef struct wgi_crossing {
    wgi_point a, b;
} wgi_crossing;

/*
 * Lists what the line from (0, 0) to (dx, dy) crosses, other than its two ends. Touching a corner
 * is not crossing. Returns the count, which is at most twice the distance.
 */
int32_t wgi_hex_line(int32_t dx, int32_t dy, wgi_crossing *out);

/* The side through which that line leaves (0, 0), as a bit; two bits if it leaves by a corner. */
uint8_t wgi_hex_exit_sides(int32_t dx, int32_t dy);

/* The true dot product of two offsets, on a scale where neighbours are 2 apart. */
static inline int32_t wgi_hex_dot(int32_t ax, int32_t ay, int32_t bx, int32_t by)
{
    return ax * bx + 3 * ay * by;
}

#endif
