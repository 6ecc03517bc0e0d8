/*
 * A small map that is drawn at random, one letter a cell, for a game's generator.
 *
 * A seed must give the same map everywhere, so no expression may draw twice: C leaves the order of
 * arguments, operands and initialisers open.
 */
#ifndef WGI_SKETCH_H
#define WGI_SKETCH_H

#include "base/rng.h"
#include "board/grid.h"

#define WGI_SKETCH_STRIDE 32
#define WGI_SKETCH_ROWS 10
#define WGI_SKETCH_CELLS ((WGI_SKETCH_ROWS + 2) * WGI_SKETCH_STRIDE)
#define WGI_OPEN '.'

/* Coordinates and directions are a wgi_grid's. A margin of NULs makes every step safe to take. */
typedef struct wgi_sketch {
    wg_rng rng;
    int32_t directions;
    const int32_t *steps;
    char ground[WGI_SKETCH_CELLS];
} wgi_sketch;

/* Open ground of pointy hexes or of squares, up to 28 wide and 10 high. */
void wgi_sketch_start(wgi_sketch *sketch, uint64_t seed, wgi_shape shape, int32_t width,
                      int32_t height);

static inline int32_t wgi_sketch_cell(int32_t x, int32_t y)
{
    return (y + 1) * WGI_SKETCH_STRIDE + x + 2;
}

static inline int32_t wgi_sketch_x(int32_t cell)
{
    return cell % WGI_SKETCH_STRIDE - 2;
}

static inline int32_t wgi_sketch_y(int32_t cell)
{
    return cell / WGI_SKETCH_STRIDE - 1;
}

static inline int32_t wgi_sketch_step(const wgi_sketch *sketch, int32_t cell, int32_t direction)
{
    return cell + sketch->steps[direction];
}

#define WGI_EACH_SKETCHED(cell, sketch)                                                            \
    for (int32_t cell = 0; (cell) < WGI_SKETCH_CELLS; (cell)++)                                    \
        if ((sketch)->ground[cell] != '\0')

/* A number from `least` to `most`. */
static inline int32_t wgi_sketch_roll(wgi_sketch *sketch, int32_t least, int32_t most)
{
    return least + wgi_rng_below(&sketch->rng, most - least + 1);
}

static inline bool wgi_sketch_chance(wgi_sketch *sketch, int32_t percent)
{
    return wgi_rng_below(&sketch->rng, 100) < percent;
}

/* A weighted draw among choices that are offered one by one. It stays 0 if none has weight. */
typedef struct wgi_pick {
    int32_t choice, total;
} wgi_pick;

void wgi_sketch_offer(wgi_sketch *sketch, wgi_pick *pick, int32_t choice, int32_t weight);

/* Whether a cell has one of some letters, and how many of its neighbours do. */
bool wgi_sketch_is(const wgi_sketch *sketch, int32_t cell, const char *letters);
int32_t wgi_sketch_count_around(const wgi_sketch *sketch, int32_t cell, const char *letters);

/* An open cell in these rows, most often one with open ground around it; or 0. */
int32_t wgi_sketch_find_room(wgi_sketch *sketch, int32_t first_row, int32_t last_row);

/* An open neighbour of a cell; or 0. */
int32_t wgi_sketch_find_beside(wgi_sketch *sketch, int32_t cell);

/* Covers up to `size` open cells in a clump that grows from `cell`, which may be 0. */
void wgi_sketch_clump(wgi_sketch *sketch, int32_t cell, char letter, int32_t size);

/* The same wherever there is room, with a size from `least` to `most`. */
void wgi_sketch_scatter(wgi_sketch *sketch, char letter, int32_t least, int32_t most);

/* Whether all cells but the barriers are joined, on squares without a diagonal step. */
bool wgi_sketch_is_connected(const wgi_sketch *sketch, const char *barriers);

#endif
