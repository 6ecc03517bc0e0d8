/*
 * A board of hexes or squares, of any outline.
 *
 * x grows east and y south. Hex grids use doubled coordinates, in which x + y has one parity
 * throughout: pointy hexes have neighbours at x +- 2, flat ones at y +- 2. Directions run
 * clockwise, from north-east for pointy hexes and otherwise from north.
 */
#ifndef WGI_GRID_H
#define WGI_GRID_H

#include <stdlib.h>

#include "text/reader.h"

#define WGI_MAX_CELLS 32000
#define WGI_NO_CELL (-1)

typedef enum wgi_shape {
    WGI_HEX_POINTY,
    WGI_HEX_FLAT,
    WGI_SQUARE
} wgi_shape;

typedef struct wgi_point {
    int16_t x, y;
} wgi_point;

typedef struct wgi_label {
    char text[8];
} wgi_label;

struct wgi_grid;

/* A second way to write the cells of a game. */
typedef struct wgi_cell_spelling {
    /* Whether a word is written that way, on any board. If so, gives the cell's label. */
    bool (*label)(const char *word, wgi_label *out);

    /* Adds to an error about a word that is no cell. */
    void (*explain)(const struct wgi_grid *grid, const char *word, wg_error *err);
} wgi_cell_spelling;

typedef struct wgi_grid {
    wgi_shape shape;
    int32_t count, words; /* cells, and the words in a set of them */
    uint64_t past_last;   /* the bits of a set's last word that are no cell */
    int32_t width, height;
    int32_t directions;
    const char *const *direction_names;
    const wgi_point *offsets; /* of each direction */
    wgi_point *points;
    wgi_label *labels;
    int16_t *neighbours; /* eight for each cell */
    int16_t *by_point;
    int16_t *by_label;                 /* an open hash table of 4 * count slots */
    const wgi_cell_spelling *spelling; /* or NULL */
} wgi_grid;

/* Makes an empty grid with room for `capacity` cells, at most WGI_MAX_CELLS. False: no memory. */
bool wgi_grid_start(wgi_grid *grid, wgi_arena *arena, wgi_shape shape, int32_t width,
                    int32_t height, int32_t capacity);

/* Adds a cell at a free point, with a lower-case label of at most 7 bytes. Returns its number. */
int32_t wgi_grid_add(wgi_grid *grid, int32_t x, int32_t y, const char *label);

/* Works out neighbours and the index of labels, once every cell has been added. */
void wgi_grid_finish(wgi_grid *grid);

/* These three give WGI_NO_CELL for a place off the board. */
int32_t wgi_cell_at(const wgi_grid *grid, int32_t x, int32_t y);
int32_t wgi_cell_named(const wgi_grid *grid, const char *label);

static inline int32_t wgi_neighbour(const wgi_grid *grid, int32_t cell, int32_t direction)
{
    return grid->neighbours[(size_t)cell * 8 + (size_t)direction];
}

static inline const int16_t *wgi_neighbours(const wgi_grid *grid, int32_t cell)
{
    return &grid->neighbours[(size_t)cell * 8];
}

static inline const char *wgi_cell_label(const wgi_grid *grid, int32_t cell)
{
    return grid->labels[cell].text;
}

static inline int32_t wgi_opposite(const wgi_grid *grid, int32_t direction)
{
    return (direction + grid->directions / 2) % grid->directions;
}

/* The direction from a cell to its neighbour, or -1 if they are not neighbours. */
int32_t wgi_direction_to(const wgi_grid *grid, int32_t from, int32_t to);

/* The fewest steps across an offset, whatever lies between. */
static inline int32_t wgi_offset_distance(wgi_shape shape, int32_t dx, int32_t dy)
{
    const int32_t doubled = abs(shape == WGI_HEX_FLAT ? dy : dx);
    const int32_t single = abs(shape == WGI_HEX_FLAT ? dx : dy);
    return shape == WGI_SQUARE ? wgi_max(doubled, single)
                               : single + wgi_max(0, (doubled - single) / 2);
}

static inline int32_t wgi_distance(const wgi_grid *grid, int32_t from, int32_t to)
{
    const wgi_point a = grid->points[from];
    const wgi_point b = grid->points[to];
    return wgi_offset_distance(grid->shape, b.x - a.x, b.y - a.y);
}

/* Read a cell by its label, and a direction by its name. On failure they give 0. */
int32_t wgi_read_cell(wgi_reader *in, const wgi_grid *grid);
int32_t wgi_read_direction(wgi_reader *in, const wgi_grid *grid);

#endif
